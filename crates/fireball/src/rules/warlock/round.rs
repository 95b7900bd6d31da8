//! From the shop to the fight and back, and who is ahead.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Seat, Vec2};

use super::{Fighter, Happening, Warlock};
use crate::rules::{Event, MOST_ONLINE};

pub(crate) const POINTS_PER_KNOCKOUT: u32 = 1;
pub(crate) const POINTS_PER_ROUND: u32 = 2;
/// The tuning's ground is for this many.
const USUAL_FIGHTERS: f32 = 4.0;
/// As shares of the ground's radius: where fighters start, and between which pillars stand.
const STARTING_RING: f32 = 0.74;
const PILLAR_BELT: std::ops::Range<f32> = 0.3..0.52;
/// Points that each turn this far from the last fill a disc evenly, as a sunflower's seeds do.
const GOLDEN_ANGLE: f32 = PI * 0.763_932;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Shop,
    Countdown,
    Fight,
    /// This team has won the round, if any has.
    Aftermath(Option<u16>),
    Over,
}

impl Warlock {
    /// The ground's radius as a round begins.
    pub(crate) fn full_radius(&self) -> f32 {
        self.tuning().ground.radius * (f32::from(self.terms.fighters) / USUAL_FIGHTERS).max(1.0).sqrt()
    }

    /// 1 for the leading team, by points and then by damage dealt. Equal teams share a place.
    pub(crate) fn place(&self, seat: Seat) -> Option<usize> {
        let scores = self.team_scores();
        let own = scores[usize::from(self.fighters.get(seat.index())?.team)];
        Some(1 + scores.iter().filter(|score| **score > own).count())
    }

    /// Each team's points and damage dealt. A round that it wins counts once, whatever its size.
    pub(crate) fn team_scores(&self) -> Vec<(u32, f32)> {
        let score = |team: &[Fighter]| {
            let knockouts: u32 = team.iter().map(|fighter| fighter.knockouts).sum();
            let points = team[0].rounds_won * POINTS_PER_ROUND + knockouts * POINTS_PER_KNOCKOUT;
            (points, team.iter().map(|fighter| fighter.damage_dealt).sum())
        };
        self.fighters.chunk_by(|a, b| a.team == b.team).map(score).collect()
    }

    /// Sets the ground, pillars and fighters up for a round.
    pub(super) fn lay_out(&mut self) {
        let (radius, tuning, count) =
            (self.full_radius(), &self.terms.tuning, f32::from(self.terms.fighters));
        let (turn, is_crowd) = (self.rng.float(0.0..TAU), self.terms.fighters > MOST_ONLINE);
        let seed =
            |index: f32, of: f32| Vec2::from_angle(turn + index * GOLDEN_ANGLE) * ((index + 0.5) / of).sqrt();
        for fighter in &mut self.fighters {
            let index = f32::from(fighter.seat.0);
            let on_ring = Vec2::from_angle(turn + index / count * TAU) * STARTING_RING;
            fighter.revive(
                if is_crowd { seed(index, count) * 0.92 } else { on_ring } * radius,
                tuning.fighter.health,
            );
        }
        let pillars = (f32::from(tuning.ground.pillars) * (count / USUAL_FIGHTERS).max(1.0)) as u16;
        let turn = self.rng.float(0.0..TAU);
        self.pillars.clear();
        for index in (0..pillars).map(f32::from) {
            let spoke =
                Vec2::from_angle(turn + (index + self.rng.float(0.0..0.3)) / f32::from(pillars) * TAU);
            let out = if is_crowd { self.rng.float(0.0..0.9).sqrt() } else { self.rng.float(PILLAR_BELT) };
            self.pillars.push(spoke * (out * radius));
        }
        self.pillars.sort_by(|a, b| a.length().total_cmp(&b.length()));
        self.nearby.pillars.rebuild(self.pillars.iter().map(|&at| (at, tuning.ground.pillar_radius, at)));
        self.ground_radius = radius;
        self.projectiles.clear();
        self.zones.clear();
        self.index_fighters();
    }

    pub(super) fn shrink_ground(&mut self, events: &mut Vec<Event>) {
        let ground = self.tuning().ground;
        if self.phase == Phase::Fight {
            let gone = ((self.seconds - ground.calm) / ground.shrink).clamp(0.0, 1.0);
            self.ground_radius = self.full_radius() * (1.0 - gone);
        }
        while let Some(pillar) = self.pillars.pop_if(|pillar| pillar.length() > self.ground_radius) {
            Happening::Sank(pillar).raise(events);
        }
    }

    pub(super) fn turn_phase(&mut self, events: &mut Vec<Event>) {
        let times = self.tuning().round;
        self.phase = match self.phase {
            Phase::Shop
                if self.seconds >= times.shop || self.fighters.iter().all(|fighter| fighter.is_ready) =>
            {
                Phase::Countdown
            }
            Phase::Countdown if self.seconds >= times.countdown => {
                Happening::FightBegan.raise(events);
                Phase::Fight
            }
            Phase::Fight => {
                let winner = self.all_living().next().map(|fighter| fighter.team);
                if self.all_living().any(|fighter| Some(fighter.team) != winner) {
                    return;
                }
                self.pay_out(winner);
                Happening::RoundEnded.raise(events);
                Phase::Aftermath(winner)
            }
            Phase::Aftermath(_) if self.seconds < times.aftermath => return,
            Phase::Aftermath(_) if self.round >= self.terms.rounds => Phase::Over,
            Phase::Aftermath(_) => {
                self.round += 1;
                self.lay_out();
                Phase::Shop
            }
            _ => return,
        };
        self.seconds = 0.0;
    }

    fn pay_out(&mut self, winner: Option<u16>) {
        let gold = self.tuning().gold;
        for fighter in &mut self.fighters {
            let wins = u32::from(Some(fighter.team) == winner);
            fighter.gold += u32::from(gold.round) + wins * u32::from(gold.win);
            fighter.rounds_won += wins;
            fighter.points += wins * POINTS_PER_ROUND;
        }
    }
}

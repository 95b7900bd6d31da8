//! From the shop to the fight and back, and who is ahead.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Seat, Vec2};
use serde::{Deserialize, Serialize};

use super::ground::BASE_FIGHTERS;
use super::{ArenaKind, Fighter, Tile, Warlock, WarlockEvent, WornTiles};
use crate::rules::Event;

pub(super) const POINTS_PER_KNOCKOUT: u32 = 1;
const POINTS_PER_ROUND: u32 = 2;
/// Where fighters start and pillars stand, as fractions of the ground's radius.
const STARTING_RING: f32 = 0.74;
const PILLAR_BELT: std::ops::Range<f32> = 0.3..0.52;
/// Points on a spiral that are this angle apart fill a disc evenly.
const GOLDEN_ANGLE: f32 = PI * 0.763_932;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Shop,
    Countdown,
    Fight,
    /// This team has won the round, if any has.
    Aftermath(Option<u16>),
    Over,
}

impl Warlock {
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
    pub(super) fn set_up_round(&mut self) {
        let radius = self.full_radius();
        let kind = self.kind();
        let tuning = &self.config.tuning;
        let hole = tuning.arenas().ring.hole;
        // A place on the disc becomes one that is as far across the ring, and so outside its portals.
        let fit = |at: Vec2| match kind {
            ArenaKind::Ring => at * (1.0 - hole) + at.direction().unwrap_or(Vec2::X) * hole,
            _ => at,
        };
        let count = f32::from(self.config.fighters);
        let angle = self.rng.float(0.0..TAU);
        let is_crowd = self.config.is_crowd();
        let on_spiral =
            |index: f32| Vec2::from_angle(angle + index * GOLDEN_ANGLE) * ((index + 0.5) / count).sqrt();
        for fighter in &mut self.fighters {
            let index = f32::from(fighter.seat.0);
            let on_ring = Vec2::from_angle(angle + index / count * TAU) * STARTING_RING;
            fighter.revive(
                fit(if is_crowd { on_spiral(index) * 0.92 } else { on_ring }) * radius,
                tuning.fighter.health,
            );
        }
        let pillars = (f32::from(tuning.ground.pillars) * (count / BASE_FIGHTERS).max(1.0)) as u16;
        let pillars = if kind == ArenaKind::Ring { 0 } else { pillars };
        let tile_width = tuning.arenas().tiles.width;
        let angle = self.rng.float(0.0..TAU);
        self.pillars.clear();
        for index in (0..pillars).map(f32::from) {
            let spoke =
                Vec2::from_angle(angle + (index + self.rng.float(0.0..0.3)) / f32::from(pillars) * TAU);
            let distance =
                if is_crowd { self.rng.float(0.0..0.9).sqrt() } else { self.rng.float(PILLAR_BELT) };
            let at = spoke * (distance * radius);
            self.pillars.push(if kind == ArenaKind::Tiles {
                Tile::at(at, tile_width).center(tile_width)
            } else {
                at
            });
        }
        self.pillars.sort_by(|a, b| a.length().total_cmp(&b.length()));
        self.grids.pillars.rebuild(self.pillars.iter().map(|&at| (at, tuning.ground.pillar_radius, at)));
        self.ground_radius = radius;
        self.worn_tiles = WornTiles::default();
        self.clear_spells();
        self.index_fighters();
    }

    pub(super) fn advance_phase(&mut self, events: &mut Vec<Event>) {
        let times = self.tuning().round;
        self.phase = match self.phase {
            Phase::Shop
                if self.seconds >= times.shop || self.fighters.iter().all(|fighter| fighter.is_ready) =>
            {
                for fighter in &mut self.fighters {
                    fighter.purchases.clear();
                }
                Phase::Countdown
            }
            Phase::Countdown if self.seconds >= times.countdown => {
                WarlockEvent::FightBegan.emit(events);
                Phase::Fight
            }
            Phase::Fight => {
                let winner = self.all_living().next().map(|fighter| fighter.team);
                if self.all_living().any(|fighter| Some(fighter.team) != winner) {
                    return;
                }
                self.pay_out(winner);
                WarlockEvent::RoundEnded.emit(events);
                Phase::Aftermath(winner)
            }
            Phase::Aftermath(_) if self.seconds < times.aftermath => return,
            Phase::Aftermath(_) if self.round >= self.config.rounds => Phase::Over,
            Phase::Aftermath(_) => {
                self.round += 1;
                self.set_up_round();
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

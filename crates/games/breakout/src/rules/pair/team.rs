//! Together: two bats in one field, who earn gifts by taking turns at a ball.

use parlor_engine::{Rng, Seat, StateHasher};

use super::{Pair, walls};
use crate::levels::Bonus;
use crate::rules::contest::in_field;
use crate::rules::{Action, Ball, Bat, Court, Phase, Refusal, Report};

pub(crate) const PASSES_PER_GIFT: u32 = 6;
const POINTS_PER_PASS: u64 = 250;
/// In turn, while both balls are in play. Otherwise the gift is a second ball.
const GIFTS: [Bonus; 3] = [Bonus::Energy, Bonus::Explosive, Bonus::Floor];
/// With this few bricks left the bats have guns, so that a wall does not end in a long hunt.
const BRICKS_LEFT_FOR_GUNS: u32 = 8;

/// A match of Together.
#[derive(Clone, Debug)]
pub struct Team {
    pub(crate) pair: Pair,
    pub(crate) court: Court,
    /// How often each seat has returned a ball that came from the other.
    pub(crate) passes: [u32; 2],
    held_ticks: u32,
}

impl Team {
    pub(in crate::rules) fn new(pair: Pair, mut rng: Rng, revision: u32) -> Result<Self, Refusal> {
        let mut court = Court::of_pair(pair, walls::for_team(&mut rng), rng, revision)?;
        let bat = court.bat;
        let at = |share: f32| {
            let x = court.field.at(share, 0.0).x;
            Bat { x, previous_x: x, goal: x, ..bat }
        };
        court.partner = Some(Bat { seat: Seat(1), ..at(0.75) });
        court.bat = at(0.25);
        court.serve();
        Ok(Self { pair, court, passes: [0; 2], held_ticks: 0 })
    }

    pub(crate) fn pass_count(&self) -> u32 {
        self.passes[0] + self.passes[1]
    }

    pub(in crate::rules) fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        reports: &mut Vec<Report>,
    ) -> Result<(), Refusal> {
        in_field(0, reports, |events| self.court.act_in_pair(seat, action, events))
    }

    pub(in crate::rules) fn tick(&mut self, dt: f32, reports: &mut Vec<Report>) {
        let before =
            Vec::from_iter(self.court.balls.iter::<Ball>().map(|(handle, ball)| (handle, ball.seat)));
        in_field(0, reports, |events| {
            self.court.serve_if_due(&mut self.held_ticks, events);
            self.court.tick(dt, events);
        });
        for (handle, seat) in before {
            if let Some(&ball) = self.court.balls.get(handle).filter(|ball| ball.seat != seat) {
                self.count_pass(ball, reports);
            }
        }
        let court = &mut self.court;
        if court.phase == Phase::Playing
            && court.bricks_left <= BRICKS_LEFT_FOR_GUNS
            && !court.effects.has(Bonus::Gun)
        {
            in_field(0, reports, |events| court.collect(Bonus::Gun, court.field.at(0.5, 0.9), events));
        }
    }

    fn count_pass(&mut self, ball: Ball, reports: &mut Vec<Report>) {
        self.passes[ball.seat.index()] += 1;
        self.court.score += POINTS_PER_PASS;
        reports.push(Report::Passed(ball.seat));
        if self.pass_count().is_multiple_of(PASSES_PER_GIFT) {
            let turn = (self.pass_count() / PASSES_PER_GIFT - 1) as usize % GIFTS.len();
            let gift = if self.court.balls().count() < 2 { Bonus::ExtraBall } else { GIFTS[turn] };
            in_field(0, reports, |events| self.court.collect(gift, ball.position, events));
        }
    }

    pub(in crate::rules) fn hash(&self, hasher: &mut StateHasher) {
        self.court.hash(hasher);
        hasher.int(self.passes[0]).int(self.passes[1]).int(self.held_ticks);
        for bat in self.court.bats() {
            hasher
                .float(bat.x)
                .float(bat.goal)
                .int(bat.is_gliding)
                .int(bat.still_ticks)
                .int(bat.reload_ticks);
        }
        for ball in self.court.balls() {
            hasher.int(ball.seat.0);
        }
    }
}

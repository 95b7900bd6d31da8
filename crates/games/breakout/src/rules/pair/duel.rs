//! Against: a field each, in which broken bricks push the other's wall down toward a line.

use parlor_engine::{Rng, Seat, StateHasher};

use super::{Pair, SEATS, other, walls};
use crate::levels::{BonusKind, CELLS, COLUMNS};
use crate::rules::contest::in_field;
use crate::rules::grid::Cell;
use crate::rules::{
    ARCADE_CELL, ARCADE_FIELD, Action, Court, Event, Phase, Refusal, Report, TICKS_PER_SECOND,
};

pub(crate) const ROUNDS_TO_WIN: u32 = 2;
/// Breaking this many sends a row.
pub(crate) const BRICKS_PER_ROW: u32 = 6;
/// A brick in this row loses the round.
pub(super) const FATAL_ROW: usize = 16;
/// The top of that row, in field units.
pub(crate) const DANGER_LINE: f32 = ARCADE_FIELD.y + FATAL_ROW as f32 * ARCADE_CELL.y;
/// A row is announced this long before it comes, and rows come no faster.
pub(super) const WARNING_TICKS: u32 = TICKS_PER_SECOND;
/// From here on both walls also come down by the clock, so that every round ends.
pub(super) const HURRY_TICKS: u32 = 60 * TICKS_PER_SECOND;
const HURRY_ROW_TICKS: u32 = 4 * TICKS_PER_SECOND;
const ROUND_PAUSE_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// One player's half of a duel. Between rounds its court is won or lost.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub(crate) court: Court,
    pub(crate) rounds_won: u32,
    /// Bricks broken toward the next row that it sends.
    pub(crate) charge: u32,
    /// Rows that are on their way to it.
    pub(crate) incoming: u32,
    pub(crate) rows_sent: u32,
    /// How long the first of the incoming rows has been announced.
    warned_ticks: u32,
    held_ticks: u32,
    /// Both sides start a round with the same seed, and so get the same rows.
    row_rng: Rng,
}

/// A match of Against.
#[derive(Clone, Debug)]
pub struct Duel {
    pub(crate) pair: Pair,
    pub(crate) sides: [Side; 2],
    /// Ticks of play in all rounds.
    pub(crate) ticks: u32,
    round_ticks: u32,
    /// Ticks since the round ended.
    pause_ticks: u32,
    /// Seeds each round's rows.
    rng: Rng,
}

impl Side {
    /// How many more rows it can take.
    pub(crate) fn room(&self) -> usize {
        let rows = self.court.grid.bricks().last().map_or(0, |(cell, _)| cell / COLUMNS + 1);
        FATAL_ROW.saturating_sub(rows)
    }

    pub(crate) fn is_overrun(&self) -> bool {
        self.court.grid.cells[FATAL_ROW * COLUMNS..].iter().any(|cell| cell.brick.is_some())
    }

    /// Moves the wall down, under a new row. A brick that would land on a ball crumbles.
    pub(super) fn take_row(&mut self, events: &mut Vec<Event>) {
        let court = &mut self.court;
        court.grid.cells.rotate_right(COLUMNS);
        for (cell, (brick, bonus)) in court.grid.cells.iter_mut().zip(walls::row(&mut self.row_rng)) {
            *cell = Cell { brick, bonus, healing_ticks: 0 };
        }
        for blast in &mut court.blasts {
            blast.cell += COLUMNS;
        }
        court.blasts.retain(|blast| blast.cell < CELLS);
        for at in court.ball_positions() {
            for cell in 0..CELLS {
                let area = court.grid.area(cell);
                if at.distance(area.clamp(at)) < court.ball_radius
                    && let Some(brick) = std::mem::take(&mut court.grid.cells[cell]).brick
                {
                    events.push(Event::Broke { area, brick, combo: 0 });
                }
            }
        }
        court.bricks_left = court.grid.count_breakable();
    }
}

impl Duel {
    pub(in crate::rules) fn new(pair: Pair, mut rng: Rng, revision: u32) -> Result<Self, Refusal> {
        let row_rng = Rng::new(rng.bits());
        let own_rng = Rng::new(rng.bits());
        let mut court = Court::of_pair(pair, walls::for_duel(&mut rng), rng, revision)?;
        court.throws_bad_bonuses = true;
        let side = Side {
            court,
            rounds_won: 0,
            charge: 0,
            incoming: 0,
            rows_sent: 0,
            warned_ticks: 0,
            held_ticks: 0,
            row_rng,
        };
        Ok(Self { pair, sides: [side.clone(), side], ticks: 0, round_ticks: 0, pause_ticks: 0, rng: own_rng })
    }

    pub(crate) fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }

    /// Counted from 1.
    pub(crate) fn round(&self) -> usize {
        self.sides[0].court.level_index + 1
    }

    pub(crate) fn is_hurried(&self) -> bool {
        self.round_ticks >= HURRY_TICKS
    }

    pub(crate) fn is_over(&self) -> bool {
        self.sides.iter().any(|side| side.rounds_won >= ROUNDS_TO_WIN)
    }

    /// Nobody while the match goes on, or if it is drawn.
    pub(crate) fn winner(&self) -> Option<Seat> {
        let leads = |seat: &Seat| self.side(*seat).rounds_won > self.side(other(*seat)).rounds_won;
        SEATS.into_iter().find(leads).filter(|_| self.is_over())
    }

    pub(in crate::rules) fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        reports: &mut Vec<Report>,
    ) -> Result<(), Refusal> {
        let court = &mut self.sides[seat.index()].court;
        in_field(seat.index(), reports, |events| court.act_in_pair(seat, action, events))
    }

    pub(in crate::rules) fn tick(&mut self, dt: f32, reports: &mut Vec<Report>) {
        if self.sides[0].court.is_over() {
            return self.pause(dt, reports);
        }
        self.ticks += 1;
        self.round_ticks += 1;
        // Both fields move before either affects the other, so neither seat is ahead.
        let events = self.sides.each_mut().map(|side| {
            let mut events = Vec::new();
            // A miss costs a row, and never the last life.
            side.court.lives = 2;
            side.court.serve_if_due(&mut side.held_ticks, &mut events);
            side.court.tick(dt, &mut events);
            events
        });
        for (seat, events) in SEATS.into_iter().zip(events) {
            for event in events {
                self.handle_event(seat, event, reports);
            }
        }
        for seat in SEATS {
            self.lower_wall(seat, reports);
        }
        self.judge(reports);
    }

    fn handle_event(&mut self, seat: Seat, event: Event, reports: &mut Vec<Report>) {
        let [first, second] = &mut self.sides;
        let (own, rival) = if seat == Seat(0) { (first, second) } else { (second, first) };
        match event {
            Event::Collected { bonus, .. } if bonus.kind() == BonusKind::Bad => {
                reports.push(Report::Threw(seat, bonus));
                let at = rival.court.bat.area().center();
                return in_field(other(seat).index(), reports, |events| {
                    rival.court.collect(bonus, at, events)
                });
            }
            Event::Broke { .. } => {
                own.charge = (own.charge + 1) % BRICKS_PER_ROW;
                if own.charge == 0 {
                    own.rows_sent += 1;
                    rival.incoming += 1;
                    reports.push(Report::SentRow(seat));
                }
            }
            Event::LifeLost => own.incoming += 1,
            _ => {}
        }
        reports.push(Report::Field(seat.index(), event));
    }

    fn lower_wall(&mut self, seat: Seat, reports: &mut Vec<Report>) {
        let is_due = self.is_hurried() && (self.round_ticks - HURRY_TICKS).is_multiple_of(HURRY_ROW_TICKS);
        let side = &mut self.sides[seat.index()];
        side.incoming += u32::from(is_due);
        side.warned_ticks += u32::from(side.incoming > 0);
        if side.warned_ticks >= WARNING_TICKS && side.court.phase == Phase::Playing {
            side.warned_ticks = 0;
            side.incoming -= 1;
            reports.push(Report::TookRow(seat));
            in_field(seat.index(), reports, |events| side.take_row(events));
        }
    }

    /// If both win in one tick, the round counts for both.
    fn judge(&mut self, reports: &mut Vec<Report>) {
        let has_won =
            SEATS.map(|seat| self.side(seat).court.bricks_left == 0 || self.side(other(seat)).is_overrun());
        if has_won == [false; 2] {
            return;
        }
        for (side, has_won) in self.sides.iter_mut().zip(has_won) {
            side.rounds_won += u32::from(has_won);
            side.incoming = 0;
            side.court.phase = if has_won { Phase::Won } else { Phase::Lost };
            side.court.end_rally();
        }
        reports.push(Report::RoundOver);
    }

    fn pause(&mut self, dt: f32, reports: &mut Vec<Report>) {
        self.pause_ticks += 1;
        for (index, side) in self.sides.iter_mut().enumerate() {
            in_field(index, reports, |events| side.court.tick(dt, events));
        }
        if self.pause_ticks < ROUND_PAUSE_TICKS {
            return;
        }
        self.pause_ticks = 0;
        self.round_ticks = 0;
        let row_seed = self.rng.bits();
        for (index, side) in self.sides.iter_mut().enumerate() {
            side.charge = 0;
            side.warned_ticks = 0;
            side.held_ticks = 0;
            side.row_rng = Rng::new(row_seed);
            in_field(index, reports, |events| side.court.next_level(events));
        }
    }

    pub(in crate::rules) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.round_ticks).int(self.pause_ticks).rng(&self.rng);
        for side in &self.sides {
            side.court.hash(hasher);
            hasher.int(side.rounds_won).int(side.charge).int(side.incoming);
            hasher.int(side.warned_ticks).int(side.held_ticks).rng(&side.row_rng);
        }
    }
}

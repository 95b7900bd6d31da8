//! A whole match, as the engine runs it.

use std::borrow::Borrow;

use parlor_engine::{Rng, Rules, Seat, StateHasher};

use super::pair::{Duel, Team};
use super::{Action, Court, Event, Refusal, Setup, TICKS_PER_SECOND};
use crate::levels::Bonus;

/// Breakout's rules, for a server to run: the state of a match of any mode.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "a match has one, and a box would cost each snapshot an allocation"
)]
pub enum Contest {
    /// Any mode for one player.
    Solo(Court),
    /// Two bats in one field.
    Together(Team),
    /// A field each.
    Against(Duel),
}

/// Something that happened in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Report {
    /// It happened in the field with this index.
    Field(usize, Event),
    /// This seat returned a ball that came from its partner.
    Passed(Seat),
    /// This seat has broken enough bricks to send its rival a row.
    SentRow(Seat),
    /// This seat's wall came down a row.
    TookRow(Seat),
    /// This seat caught a bad bonus, which befalls its rival.
    Threw(Seat, Bonus),
    /// A round of a duel is decided.
    RoundOver,
}

impl Report {
    /// The events of one field.
    pub(crate) fn events_in(field: usize, reports: &[Self]) -> Vec<Event> {
        let event = |report: &Self| match *report {
            Self::Field(index, event) if index == field => Some(event),
            _ => None,
        };
        reports.iter().filter_map(event).collect()
    }
}

impl Contest {
    /// The first seat's field.
    pub(crate) fn court(&self) -> &Court {
        self.court_of(Seat(0))
    }

    pub(crate) fn court_of(&self, seat: Seat) -> &Court {
        match self {
            Self::Solo(court) => court,
            Self::Together(team) => &team.court,
            Self::Against(duel) => &duel.side(seat).court,
        }
    }

    pub(crate) fn is_solo(&self) -> bool {
        matches!(self, Self::Solo(_))
    }
}

/// Runs `change`, and reports its events as those of the field with this index.
pub(super) fn in_field<T>(
    field: usize,
    reports: &mut Vec<Report>,
    change: impl FnOnce(&mut Vec<Event>) -> T,
) -> T {
    let mut events = Vec::new();
    let result = change(&mut events);
    reports.extend(events.into_iter().map(|event| Report::Field(field, event)));
    result
}

impl Rules for Contest {
    const GAME: &'static str = "breakout";
    /// In revision 2, bonuses, growing bricks and idle balls follow LBreakout.
    const REVISION: u32 = 2;
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;
    type Setup = Setup;
    type Action = Action;
    type Event = Report;
    type Refusal = Refusal;
    type Seen = Self;

    fn new(setup: &Setup, rng: Rng, revision: u32) -> Result<Self, Refusal> {
        Ok(match setup {
            Setup::Together(pair) => Self::Together(Team::new(*pair, rng, revision)?),
            Setup::Against(pair) => Self::Against(Duel::new(*pair, rng, revision)?),
            Setup::Classic => Self::Solo(Court::classic(rng, revision)),
            Setup::Arcade(run) => Self::Solo(Court::arcade(run, rng, revision)?),
            Setup::Campaign(route) => Self::Solo(Court::on_route(route, rng, revision)?),
        })
    }

    fn seats(&self) -> u16 {
        if self.is_solo() { 1 } else { 2 }
    }

    fn act(&mut self, seat: Seat, action: &Action, reports: &mut Vec<Report>) -> Result<(), Refusal> {
        match self {
            Self::Solo(court) => in_field(0, reports, |events| court.act(seat, action, events)),
            Self::Together(team) => team.act(seat, action, reports),
            Self::Against(duel) => duel.act(seat, action, reports),
        }
    }

    fn tick(&mut self, dt: f32, reports: &mut Vec<Report>) {
        match self {
            Self::Solo(court) => in_field(0, reports, |events| court.tick(dt, events)),
            Self::Together(team) => team.tick(dt, reports),
            Self::Against(duel) => duel.tick(dt, reports),
        }
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Solo(court) => court.is_over(),
            Self::Together(team) => team.court.is_over(),
            Self::Against(duel) => duel.is_over(),
        }
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        match self {
            Self::Solo(court) => court.hash(hasher),
            Self::Together(team) => team.hash(hasher),
            Self::Against(duel) => duel.hash(hasher),
        }
    }
}

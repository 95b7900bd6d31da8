//! A whole match, as the engine runs it.

use std::borrow::Borrow;

use parlor_engine::{Rng, Rules, Seat, StateHasher};

use super::{Action, Court, Event, Refusal, Setup, TICKS_PER_SECOND};

/// Breakout's rules, for a server to run: the state of a match of any mode.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contest {
    /// Classic or Arcade.
    Solo(Court),
}

/// Something that happened in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Report {
    /// It happened in the field with this index.
    Field(usize, Event),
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
        match self {
            Self::Solo(court) => court,
        }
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
    /// 2: bonuses, seeds and idle balls follow LBreakout.
    const REVISION: u32 = 2;
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;
    type Setup = Setup;
    type Action = Action;
    type Event = Report;
    type Refusal = Refusal;
    type Seen = Self;

    fn new(setup: &Setup, rng: Rng, revision: u32) -> Result<Self, Refusal> {
        Ok(match setup {
            Setup::Classic => Self::Solo(Court::classic(rng, revision)),
            Setup::Arcade(campaign) => Self::Solo(Court::arcade(campaign, rng, revision)?),
            Setup::Campaign(route) => Self::Solo(Court::on_route(route, rng, revision)?),
        })
    }

    fn act(&mut self, seat: Seat, action: &Action, reports: &mut Vec<Report>) -> Result<(), Refusal> {
        match self {
            Self::Solo(court) => in_field(0, reports, |events| court.act(seat, action, events)),
        }
    }

    fn tick(&mut self, dt: f32, reports: &mut Vec<Report>) {
        match self {
            Self::Solo(court) => in_field(0, reports, |events| court.tick(dt, events)),
        }
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Solo(court) => court.is_over(),
        }
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        match self {
            Self::Solo(court) => court.hash(hasher),
        }
    }
}

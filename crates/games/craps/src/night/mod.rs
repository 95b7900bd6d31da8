//! A night out: many shooters' turns on one buy-in, and then an account of it.

mod account;

pub(crate) use account::{Account, Entry};
use parlor_engine::{Rng, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::rules::{Action, Bet, Chips, Event, House, Mode, Refusal, Setup, Table, Turn};

/// The table closes after this many rolls: three hours at a usual pace.
pub(crate) const MAX_ROLLS: u32 = 300;
/// Or after this many actions, which keeps the profile small.
const MAX_ACTIONS: usize = 10_000;

/// All that is stored of a night. The rest follows from playing it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Night {
    pub(crate) seed: u64,
    revision: u32,
    pub(crate) buy_in: Chips,
    #[serde(default, skip_serializing_if = "House::is_usual")]
    house: House,
    pub(crate) actions: Vec<Action>,
}

/// A night, and the table that it has come to.
#[derive(Clone, Debug)]
pub(crate) struct NightInPlay {
    night: Night,
    turn: Turn,
}

impl Night {
    pub(crate) fn new(seed: u64, buy_in: Chips, house: House) -> Self {
        Self { seed, revision: Turn::REVISION, buy_in, house, actions: Vec::new() }
    }

    pub(crate) fn rolls(&self) -> usize {
        self.actions.iter().filter(|&&action| action == Action::Roll).count()
    }

    /// Plays it as far as it has come. Only an edited file is refused.
    pub(crate) fn resume(&self) -> Result<NightInPlay, Refusal> {
        let mut play = self.at_start()?;
        for &action in self.actions.iter().take(MAX_ACTIONS) {
            play.act(action)?;
        }
        Ok(play)
    }

    /// Plays it again and on until the table is bare, and accounts for every chip.
    pub(crate) fn close(&self) -> Result<Account, Refusal> {
        let mut play = self.at_start()?;
        let mut books = account::Books::default();
        let mut actions = self.actions.iter().copied().take(MAX_ACTIONS);
        while let Some(action) = actions.next().or_else(|| closing_action(play.table())) {
            let before = play.table().clone();
            let events = play.act(action)?;
            books.enter(&before, &events, play.table());
        }
        Ok(books.close(self.buy_in, play.table()))
    }

    fn at_start(&self) -> Result<NightInPlay, Refusal> {
        let setup = Setup::new(Mode::Casino, self.buy_in).in_house(self.house);
        let turn = Turn::new(&setup, Rng::new(self.seed), self.revision)?;
        Ok(NightInPlay { night: Self { actions: Vec::new(), ..*self }, turn })
    }
}

/// Takes down what loses nothing by it, and rolls for the rest. A don't bet on its number is worth more than its stake.
fn closing_action(table: &Table) -> Option<Action> {
    let is_played_out = |bet: Bet| match bet {
        Bet::DontPass => table.point().is_some(),
        Bet::DontComeOn(_) => true,
        _ => table.must_stay(bet) || bet.flat().is_some(),
    };
    match table.bets().find(|&(bet, _)| !is_played_out(bet)) {
        Some((bet, _)) => Some(Action::TakeDown(bet)),
        None => (table.staked() > 0).then_some(Action::Roll),
    }
}

impl NightInPlay {
    pub(crate) fn night(&self) -> &Night {
        &self.night
    }

    pub(crate) fn table(&self) -> &Table {
        self.turn.table().expect("a night is spent in the casino")
    }

    pub(crate) fn rolls(&self) -> u32 {
        self.turn.rolls
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.turn.act(Seat(0), &action, &mut events)?;
        self.night.actions.push(action);
        Ok(events)
    }

    /// Whether the table has closed, or the chips have run out.
    pub(crate) fn is_over(&self) -> bool {
        self.rolls() >= MAX_ROLLS
            || self.night.actions.len() >= MAX_ACTIONS
            || !Mode::Casino.can_start_with(self.table().worth())
    }
}

//! Where the walkers stand, and what a roll does to them.

use crate::board::{Cell, Destination, RollResult, Situation};
use crate::setup::{MAX_WALKERS, Setup};

/// How a walker's match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Home,
    PastHome,
    InPit,
    OutOfRolls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walker {
    pub(crate) situation: Situation,
    pub(crate) fate: Option<Fate>,
    /// It is in the mud, and misses its next turn.
    pub(crate) is_stuck: bool,
    pub(crate) rolls: u32,
    pub(crate) hints: u32,
}

impl Walker {
    /// Whether it still stands on a cell: it is neither home nor lost, though it may be out of rolls.
    pub(crate) fn is_on_path(&self) -> bool {
        matches!(self.fate, None | Some(Fate::OutOfRolls))
    }

    /// The start is safe, and so is a head start until its walker has rolled.
    pub(crate) fn can_be_bumped(&self) -> bool {
        self.fate.is_none() && self.rolls > 0 && self.situation.cell > 0
    }

    /// A bump also frees it from the mud.
    pub(crate) fn bumped(self, setup: &Setup) -> Self {
        let situation = Situation { cell: setup.bumped_to(self.situation.cell), ..self.situation };
        Self { situation, is_stuck: false, ..self }
    }
}

/// Where everyone stands, and who is to roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standings {
    pub(super) walkers: [Walker; MAX_WALKERS],
    pub(super) count: usize,
    pub(crate) turn: usize,
}

impl Standings {
    pub(crate) fn walkers(&self) -> &[Walker] {
        &self.walkers[..self.count]
    }

    pub(crate) fn mover(&self) -> &Walker {
        &self.walkers[self.turn]
    }

    pub(crate) fn is_race(&self) -> bool {
        self.count > 1
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        self.walkers().iter().position(|walker| walker.fate == Some(Fate::Home))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.winner().is_some() || self.walkers().iter().all(|walker| walker.fate.is_some())
    }

    /// Moves whoever is to roll, and anyone that it bumps. The turn does not pass.
    pub(crate) fn roll(&mut self, setup: &Setup, die: usize, face: u8) -> Turn {
        let draft = setup.board.draft();
        let before = *self;
        let walker = &mut self.walkers[self.turn];
        let situation = &mut walker.situation;
        let result = draft.resolve_roll(situation.cell, face.into());

        if let Some(spare) = die.checked_sub(1) {
            situation.uses[spare] -= 1;
        }
        match result.special_cell {
            Some((_, Cell::Crow)) => situation.uses.fill(0),
            Some((_, Cell::Mud)) => walker.is_stuck = true,
            _ => {}
        }
        walker.rolls += 1;
        situation.rolls_left =
            situation.rolls_left.map(|left| left.saturating_sub(1 + u32::from(walker.is_stuck)));
        situation.cell = match result.destination {
            Destination::At(cell) => cell,
            Destination::Home => draft.home(),
            Destination::PastHome | Destination::InPit => situation.cell,
        };
        walker.fate = match result.destination {
            Destination::At(_) => (situation.rolls_left == Some(0)).then_some(Fate::OutOfRolls),
            Destination::Home => Some(Fate::Home),
            Destination::PastHome => Some(Fate::PastHome),
            Destination::InPit => Some(Fate::InPit),
        };
        let mut bumped = [false; MAX_WALKERS];
        let cell = walker.situation.cell;
        if setup.has_bumping && cell != before.mover().situation.cell {
            for (seat, other) in self.walkers[..self.count].iter_mut().enumerate() {
                if seat != self.turn && other.situation.cell == cell && other.can_be_bumped() {
                    *other = other.bumped(setup);
                    bumped[seat] = true;
                }
            }
        }
        Turn { before, die, face, result, bumped }
    }

    /// The place of each seat from 0, by how near home it is. The lost come last, and ties share a place.
    pub(crate) fn place(&self, seat: usize) -> usize {
        let progress = |walker: &Walker| {
            (!matches!(walker.fate, Some(Fate::PastHome | Fate::InPit))).then_some(walker.situation.cell)
        };
        self.walkers().iter().filter(|other| progress(other) > progress(&self.walkers[seat])).count()
    }

    pub(super) fn pass_turn(&mut self) {
        while !self.is_over() {
            self.turn = (self.turn + 1) % self.count;
            let walker = &mut self.walkers[self.turn];
            if !std::mem::take(&mut walker.is_stuck) && walker.fate.is_none() {
                break;
            }
        }
    }
}

/// One roll, as the view and the review need it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) before: Standings,
    pub(crate) die: usize,
    pub(crate) face: u8,
    pub(crate) result: RollResult,
    /// By seat.
    pub(crate) bumped: [bool; MAX_WALKERS],
}

//! Keeps the match in play saved, and files it when it ends.

use super::library::{self, Save};
use super::records::Record;
use super::{Outcome, View};
use crate::storage::shelf::{Shelf, Trouble};
use crate::{Match, Pending, Rules, Tick};

pub(super) type Chore = Box<dyn FnOnce(&mut Shelf) + Send>;

/// Storage jobs, from when they are wanted until their troubles are heard.
#[derive(Default)]
pub(super) struct Chores {
    waiting: Vec<Chore>,
    running: Vec<Pending<Vec<Trouble>>>,
}

impl Chores {
    pub(super) fn add(&mut self, chore: impl FnOnce(&mut Shelf) + Send + 'static) {
        self.waiting.push(Box::new(chore));
    }

    /// Adds a chore whose result is wanted.
    pub(super) fn ask<T: Send + 'static>(
        &mut self,
        chore: impl FnOnce(&mut Shelf) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, answer) = Pending::pair();
        self.add(move |shelf| answer(chore(shelf)));
        pending
    }

    /// Sends the waiting chores off as one job, and gives the troubles of those that have run.
    pub(super) fn exchange(&mut self, tick: &mut Tick) -> Vec<Trouble> {
        if !self.waiting.is_empty() {
            let chores = std::mem::take(&mut self.waiting);
            self.running.push(tick.storage(|files| {
                let mut shelf = Shelf::new(files);
                chores.into_iter().for_each(|chore| chore(&mut shelf));
                shelf.troubles
            }));
        }
        let mut troubles = Vec::new();
        self.running.retain(|job| job.take().map(|found| troubles.extend(found)).is_none());
        troubles
    }
}

/// The stored side of a match that counts.
pub(super) struct Keeper {
    /// Unique to this run, so that two games that resume the same save do not write over each other.
    id: String,
    /// The tick and the number of actions at the last save.
    saved_at: Option<(u32, usize)>,
}

impl Keeper {
    pub(super) fn new(id: String) -> Self {
        Self { id, saved_at: None }
    }

    /// How many ticks have run since the last save, and whether any action has.
    pub(super) fn unsaved<R: Rules>(&self, game: &Match<R>) -> (u32, bool) {
        let (tick, actions) = self.saved_at.unwrap_or_default();
        (game.tick().abs_diff(tick), game.entries().len() != actions)
    }

    /// Saves the match in place of the earlier saves of its mode. One in which nothing was done is not worth them.
    pub(super) fn save<R: Rules>(&mut self, game: &Match<R>, saves: &mut Vec<Save<R>>, chores: &mut Chores) {
        self.saved_at = Some((game.tick(), game.entries().len()));
        if game.entries().is_empty() {
            return;
        }
        let (file, log) = (library::save_file::<R>(&self.id), game.log());
        let replaced = take_saves_of(game.mode(), saves);
        saves.push(Save { file: file.clone(), log: log.clone() });
        chores.add(move |shelf| {
            if shelf.write(&file, log.to_bytes()) {
                replaced.iter().filter(|old| **old != file).for_each(|old| shelf.remove(old));
            }
        });
    }

    /// Drops the match's save and, given an outcome, files it. The answer tells whether that is a new best.
    pub(super) fn close<V: View>(
        self,
        game: &Match<V::Rules>,
        outcome: Option<Outcome>,
        saves: &mut Vec<Save<V::Rules>>,
        chores: &mut Chores,
    ) -> Pending<bool> {
        let stale = if game.entries().is_empty() { Vec::new() } else { take_saves_of(game.mode(), saves) };
        let filing = outcome.map(|Outcome { verdict, score, board, .. }| {
            let (mode, ticks, assisted) = (game.mode().to_owned(), game.tick(), game.is_assisted());
            (Record { id: self.id, time: 0, mode, board, verdict, score, ticks, assisted }, game.log())
        });
        chores.ask(move |shelf| {
            let is_best = filing.is_some_and(|(record, log)| library::add_record(shelf, record, &log));
            stale.iter().for_each(|file| shelf.remove(file));
            is_best
        })
    }
}

fn take_saves_of<R: Rules>(mode: &str, saves: &mut Vec<Save<R>>) -> Vec<String> {
    saves.extract_if(.., |save| save.log.mode() == mode).map(|save| save.file).collect()
}

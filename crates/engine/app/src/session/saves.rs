//! The unfinished matches that a running game knows of, and how far each has come.

use std::borrow::Borrow;

use crate::driver::people;
use crate::{Texts, View};
use parlor_core::figures::clock;
use parlor_core::{Log, Match, ReplayError, Rules};
use parlor_runtime::{Pending, Tick};

pub(crate) struct Save<R: Rules> {
    pub(crate) id: String,
    pub(crate) log: Log<R>,
    state: FinalState<R>,
}

/// The state that a log ends in. Finding it can mean playing the whole log, so that is done in the background.
enum FinalState<R> {
    Unknown,
    Loading(Pending<Option<R>>),
    /// `None` if the log does not play.
    Known(Option<R>),
}

impl<R: Rules> Save<R> {
    /// How far the match has come, in the view's words or else in moves or minutes.
    pub(crate) fn progress<V: View<Rules = R>>(&self, view: &V, texts: &Texts) -> String {
        if let FinalState::Known(Some(state)) = &self.state {
            let seat = people(view, self.log.setup(), state.seats()).next().unwrap_or_default();
            if let Some(text) = view.progress(state.seen_by(Some(seat)).borrow(), seat, texts) {
                return text;
            }
        }
        match R::TAKES_TURNS {
            true => texts.with("progress-moves", &[("count", self.log.entries().len().into())]),
            false => {
                texts.with("progress-time", &[("time", clock(self.log.ticks() / R::TICKS_PER_SECOND).into())])
            }
        }
    }
}

/// The match that was played last comes last.
pub(crate) struct Saves<R: Rules>(Vec<Save<R>>);

impl<R: Rules> Saves<R> {
    pub(super) fn new(stored: Vec<(String, Log<R>)>) -> Self {
        Self(stored.into_iter().map(|(id, log)| Save { id, log, state: FinalState::Unknown }).collect())
    }

    /// Takes the saves that are stored now, and keeps what it knows of those that have not changed.
    pub(super) fn replace(&mut self, stored: Self) {
        for old in std::mem::replace(self, stored).0 {
            if let Some(new) =
                self.0.iter_mut().find(|new| new.id == old.id && new.log.end() == old.log.end())
            {
                new.state = old.state;
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn newest_first(&self) -> impl Iterator<Item = &Save<R>> {
        self.0.iter().rev()
    }

    pub(super) fn of_mode<'a>(&'a self, mode: &str) -> impl Iterator<Item = &'a Save<R>> {
        self.newest_first().filter(move |save| save.log.mode() == mode)
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Save<R>> {
        self.0.iter().find(|save| save.id == id)
    }

    /// The match that a save holds, if there is such a save.
    pub(super) fn restore(&mut self, id: &str) -> Option<Result<Match<R>, ReplayError>> {
        let save = self.0.iter_mut().find(|save| save.id == id)?;
        // Screens know a save by its final hash, which changes if the state has gained a field.
        Some(Match::resume(save.log.clone()).inspect(|game| save.log = game.save()))
    }

    pub(super) fn put(&mut self, id: &str, log: Log<R>, state: R) {
        self.remove(id);
        self.0.push(Save { id: id.to_owned(), log, state: FinalState::Known(Some(state)) });
    }

    pub(super) fn remove(&mut self, id: &str) {
        self.0.retain(|save| save.id != id);
    }

    /// Works out the final states that [`Save::progress`] needs, one at a time.
    pub(super) fn load_progress(&mut self, tick: &mut Tick) {
        for save in self.0.iter_mut().rev() {
            if let FinalState::Unknown = save.state {
                let log = save.log.clone();
                let finish = move || Some(Match::resume(log).ok()?.state().clone());
                save.state = FinalState::Loading(tick.background(finish));
            }
            if let FinalState::Loading(pending) = &save.state {
                let Some(state) = pending.take() else { return };
                save.state = FinalState::Known(state);
            }
        }
    }
}

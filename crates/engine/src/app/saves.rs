//! The unfinished matches that a running game knows of, and how far each has come.

use std::borrow::Borrow;

use super::View;
use super::table::first_person;
use crate::figures::clock;
use crate::{Log, Match, Pending, Replay, ReplayError, Rules, Texts, Tick};

pub(super) struct Save<R: Rules> {
    pub(super) id: String,
    pub(super) log: Log<R>,
    state: State<R>,
}

/// The state that a log ends in. Finding it means playing the whole log, so that is done in the background.
enum State<R> {
    Unknown,
    Sought(Pending<Option<R>>),
    /// `None` if the log does not play.
    Known(Option<R>),
}

impl<R: Rules> Save<R> {
    pub(super) fn restore(&self) -> Result<Match<R>, ReplayError> {
        Replay::new(self.log.clone())?.finish()
    }

    /// How far the match has come, in the view's words or else in moves or minutes.
    pub(super) fn progress<V: View<Rules = R>>(&self, view: &V, texts: &Texts) -> String {
        if let State::Known(Some(state)) = &self.state {
            let seat = first_person(view, self.log.setup(), state.seats()).unwrap_or_default();
            if let Some(words) = view.progress(state.seen_by(Some(seat)).borrow(), seat, texts) {
                return words;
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
pub(super) struct Saves<R: Rules>(Vec<Save<R>>);

impl<R: Rules> Saves<R> {
    pub(super) fn new(stored: Vec<(String, Log<R>)>) -> Self {
        Self(stored.into_iter().map(|(id, log)| Save { id, log, state: State::Unknown }).collect())
    }

    /// Takes the saves that are stored now, and keeps what it knows of those that have not changed.
    pub(super) fn replace(&mut self, stored: Vec<(String, Log<R>)>) {
        for old in std::mem::replace(self, Self::new(stored)).0 {
            if let Some(new) =
                self.0.iter_mut().find(|new| new.id == old.id && new.log.end() == old.log.end())
            {
                new.state = old.state;
            }
        }
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn newest_first(&self) -> impl Iterator<Item = &Save<R>> {
        self.0.iter().rev()
    }

    pub(super) fn of_mode<'a>(&'a self, mode: &str) -> impl Iterator<Item = &'a Save<R>> {
        self.newest_first().filter(move |save| save.log.mode() == mode)
    }

    pub(super) fn get(&self, id: &str) -> Option<&Save<R>> {
        self.0.iter().find(|save| save.id == id)
    }

    pub(super) fn put(&mut self, id: &str, log: Log<R>, state: R) {
        self.remove(id);
        self.0.push(Save { id: id.to_owned(), log, state: State::Known(Some(state)) });
    }

    pub(super) fn remove(&mut self, id: &str) {
        self.0.retain(|save| save.id != id);
    }

    /// Call it in each tick while [`Save::progress`] is on show. It seeks one state at a time.
    pub(super) fn seek_states(&mut self, tick: &mut Tick) {
        for save in self.0.iter_mut().rev() {
            if let State::Unknown = save.state {
                let log = save.log.clone();
                let finish = move || Some(Replay::new(log).and_then(Replay::finish).ok()?.state().clone());
                save.state = State::Sought(tick.background(finish));
            }
            if let State::Sought(pending) = &save.state {
                let Some(state) = pending.take() else { return };
                save.state = State::Known(state);
            }
        }
    }
}

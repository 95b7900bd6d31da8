//! A client's side of a match of turns.

use std::collections::VecDeque;

use parlor_core::Match;

use crate::{Client, Link, Mirror, Online, SyncEvent, Table, TurnMatch, Unsent};

/// A view that falls this many moves behind jumps to the latest.
const MAX_BACKLOG: usize = 16;

/// The moves of a match of turns, given to a view one at a time, however fast they come.
#[derive(Debug)]
pub struct Turns<R: Online> {
    shown: Option<TurnMatch<R>>,
    /// The moves that are yet to be shown, with their events.
    backlog: VecDeque<(TurnMatch<R>, Vec<R::Event>)>,
    /// A state that does not follow from the one that is shown.
    jump: Option<TurnMatch<R>>,
    events: Vec<R::Event>,
    unsent: VecDeque<R::Action>,
    /// Whether the player saw the latest state as this tick began, and nothing of theirs was unanswered.
    is_ready: bool,
    /// Whether events may have been missed since the latest table.
    was_cut_off: bool,
}

impl<R: Online> Default for Turns<R> {
    fn default() -> Self {
        Self {
            shown: None,
            backlog: VecDeque::new(),
            jump: None,
            events: Vec::new(),
            unsent: VecDeque::new(),
            is_ready: false,
            was_cut_off: false,
        }
    }
}

impl<R: Online> Mirror<R> for Turns<R> {
    fn note_table(&mut self, table: &Table<R>, events: Vec<R::Event>) {
        let was_cut_off = std::mem::take(&mut self.was_cut_off);
        let Some(deal) = table.deal.clone() else { return };
        let has_room = self.backlog.len() < MAX_BACKLOG;
        let latest =
            self.backlog.back_mut().map(|move_| &mut move_.0).or(self.jump.as_mut()).or(self.shown.as_mut());
        match latest.filter(|latest| latest.round == deal.round) {
            Some(latest) if latest.step == deal.step && events.is_empty() => *latest = deal,
            Some(_) if has_room && !was_cut_off => self.backlog.push_back((deal, events)),
            _ => {
                self.backlog.clear();
                self.unsent.clear();
                self.jump = Some(deal);
            }
        }
    }

    fn receive(&mut self, client: &mut Client<R>) -> Option<SyncEvent> {
        self.was_cut_off |= *client.link() != Link::Up;
        self.is_ready = !client.is_waiting() && self.backlog.is_empty() && self.unsent.is_empty();
        self.shown = Some(self.jump.take()?);
        self.events.clear();
        Some(SyncEvent::Loaded)
    }

    fn seen(&self) -> Option<&R::Seen> {
        self.shown.as_ref().map(|deal| &deal.seen)
    }

    fn round(&self) -> Option<u32> {
        self.shown.as_ref().map(|deal| deal.round)
    }

    fn progress(&self) -> u32 {
        self.shown.as_ref().map_or(0, |deal| deal.step)
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }

    fn act(&mut self, action: R::Action) -> Result<(), Unsent> {
        if self.shown.is_none() || self.is_final() {
            return Err(Unsent::NoSeat);
        } else if !self.is_ready {
            return Err(Unsent::TooFast);
        }
        self.unsent.push_back(action);
        Ok(())
    }

    fn step(&mut self, client: &mut Client<R>, is_busy: bool) -> Vec<R::Refusal> {
        if let Some(action) = self.unsent.pop_front_if(|_| !client.is_waiting()) {
            client.act(action);
        }
        if let Some((deal, mut events)) = self.backlog.pop_front_if(|_| !is_busy) {
            self.shown = Some(deal);
            self.events.append(&mut events);
        }
        Vec::new()
    }

    fn drain_events(&mut self, events: &mut Vec<R::Event>) {
        events.append(&mut self.events);
    }

    fn is_final(&self) -> bool {
        self.shown.as_ref().is_some_and(|deal| deal.ending.is_some())
    }

    fn finished_match(&self, table: &Table<R>) -> Option<Match<R>> {
        table.finished_match().filter(|_| self.is_final())
    }
}

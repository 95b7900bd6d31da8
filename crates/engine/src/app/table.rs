//! A match or a replay, joined to a view.

use std::borrow::Borrow;

use super::view::{Seen, Setup};
use super::{Cause, Drawing, Forfeit, Opening, Pace, Play, Settings, View};
use crate::{ActionError, Bots, Canvas, Frame, Match, Replay, ReplayError, Rng, Rules, Seat, Texts};

pub(super) enum Source<R: Rules> {
    Live(Match<R>, Bots<R>),
    Recorded(Replay<R>),
}

pub(super) struct Table<R: Rules> {
    pub(super) source: Source<R>,
    /// The seat that the match is shown from.
    pub(super) seat: Seat,
    pub(super) has_person: bool,
    events: Vec<R::Event>,
    /// The latest tick found nothing to do, so the next would not either.
    is_settled: bool,
}

pub(super) fn first_person<V: View>(view: &V, setup: &Setup<V>, seats: u16) -> Option<Seat> {
    (0..seats).map(Seat).find(|&seat| view.is_person(setup, seat))
}

impl<R: Rules> Table<R> {
    /// With `autoplay`, bots take the people's seats too.
    pub(super) fn live<V: View<Rules = R>>(view: &V, game: Match<R>, autoplay: bool) -> Self {
        let setup = game.setup();
        let bots = Bots::new(&game, |seat| {
            (autoplay || !view.is_person(setup, seat)).then(|| view.bot(setup, seat))
        });
        let person = first_person(view, setup, game.state().seats());
        Self::new(Source::Live(game, bots), person.unwrap_or_default(), person.is_some() && !autoplay)
    }

    pub(super) fn recorded<V: View<Rules = R>>(view: &V, replay: Replay<R>) -> Self {
        let person = first_person(view, replay.game().setup(), replay.game().state().seats());
        Self::new(Source::Recorded(replay), person.unwrap_or_default(), false)
    }

    fn new(source: Source<R>, seat: Seat, has_person: bool) -> Self {
        Self { source, seat, has_person, events: Vec::with_capacity(32), is_settled: false }
    }

    pub(super) fn game(&self) -> &Match<R> {
        match &self.source {
            Source::Live(game, _) => game,
            Source::Recorded(replay) => replay.game(),
        }
    }

    pub(super) fn with_seen<T>(&self, read: impl FnOnce(&R::Seen) -> T) -> T {
        read(self.game().state().seen_by(Some(self.seat)).borrow())
    }

    pub(super) fn pace<V: View<Rules = R>>(&self, view: &V) -> Pace {
        match self.with_seen(|seen| view.pace(seen)) {
            Pace::Still if !self.is_settled || !self.has_person => Pace::Live,
            pace => pace,
        }
    }

    /// Whether the outcome is settled for the player.
    pub(super) fn is_decided<V: View<Rules = R>>(&self, view: &V) -> bool {
        self.game().is_over() || self.with_seen(|seen| view.is_decided(seen, self.seat))
    }

    pub(super) fn forfeit<V: View<Rules = R>>(&self, view: &V, texts: &Texts) -> Option<Forfeit> {
        self.with_seen(|seen| view.forfeit(seen, self.seat, texts))
    }

    /// Whether there is nothing more to play, and the view has shown it all.
    pub(super) fn has_ended<V: View<Rules = R>>(&self, view: &V) -> bool {
        let is_over = match &self.source {
            Source::Live(game, _) => game.is_over(),
            Source::Recorded(replay) => replay.is_done(),
        };
        is_over && self.pace(view) != Pace::Busy
    }

    pub(super) fn begin<V: View<Rules = R>>(&mut self, view: &mut V, cause: Cause) {
        let (game, stream) = (self.game(), "decoration");
        let rng = Rng::stream(game.seed().wrapping_add(game.tick().into()), stream);
        self.with_seen(|seen| view.begin(seen, Opening { setup: game.setup(), rng, cause }));
        self.is_settled = false;
    }

    /// One tick: the person acts, then the bots, time passes, and the view hears what happened.
    pub(super) fn advance<V: View<Rules = R>>(
        &mut self,
        view: &mut V,
        play: &mut Play<V>,
    ) -> Result<(), ReplayError> {
        let actions_before = self.game().entries().len();
        if self.has_person && !self.game().is_over() {
            self.with_seen(|seen: &Seen<V>| view.control(seen, play));
        }
        let mut is_waiting = self.pace(view) == Pace::Busy;
        self.events.clear();
        match &mut self.source {
            Source::Live(game, bots) => {
                let mut actions = std::mem::take(&mut play.wishes.actions);
                for (seat, action) in actions.drain(..).filter(|_| self.has_person) {
                    if view.is_person(game.setup(), seat)
                        && let Err(ActionError::Refused(refusal)) = game.act(seat, action)
                    {
                        view.refused(refusal, play);
                    }
                }
                play.wishes.actions = actions;
                is_waiting = is_waiting || !bots.step(game);
                self.events.extend(game.take_events());
            }
            Source::Recorded(replay) => {
                if !is_waiting {
                    replay.step()?;
                }
                self.events.extend(replay.take_events());
            }
        }
        self.with_seen(|seen| view.update(seen, &self.events, play));
        self.is_settled =
            !is_waiting && self.events.is_empty() && self.game().entries().len() == actions_before;
        Ok(())
    }

    pub(super) fn draw<V: View<Rules = R>>(
        &self,
        view: &V,
        canvas: &mut Canvas,
        frame: Frame,
        texts: &Texts,
        settings: &Settings,
    ) {
        let (seat, is_playing) = (self.seat, self.has_person);
        // After its last tick a match has no next one to blend toward.
        let blend = if self.game().is_over() { 1.0 } else { frame.blend };
        let drawing = Drawing {
            blend,
            pointer: frame.pointer.filter(|_| is_playing),
            seat,
            is_playing,
            texts,
            settings,
        };
        canvas.scope(|canvas| self.with_seen(|seen| view.draw(seen, canvas, &drawing)));
    }
}

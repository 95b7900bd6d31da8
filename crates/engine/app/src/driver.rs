//! Runs a match or a replay for a view.

use std::borrow::Borrow;

use crate::session::daily::is_daily;
use crate::view::{People, Seen, Setup};
use crate::{Cause, Drawing, Forfeit, Opening, Outcome, Pace, Play, Settings, Texts, Theme, View};
use parlor_canvas::Canvas;
use parlor_core::{ActionError, Bots, Match, Replay, ReplayError, Rng, Rules, Seat};
use parlor_runtime::{Frame, Music};

enum Source<R: Rules> {
    Live(Match<R>, Bots<R>),
    Replay(Replay<R>),
}

/// A match with its bots, or a replay, and the calls that pass it to a view.
pub(crate) struct MatchDriver<R: Rules> {
    source: Source<R>,
    /// The seat that the match is shown from.
    seat: Seat,
    /// The seats of people, in order. The view is asked only once, since by default it makes a bot to answer.
    people: Vec<Seat>,
    /// Whether a person is playing, rather than watching.
    has_person: bool,
    events: Vec<R::Event>,
    /// The latest tick found nothing to do, so the next would not either.
    is_idle: bool,
}

/// The seats of people, in order.
pub(crate) fn people<V: View>(view: &V, setup: &Setup<V>, seats: u16) -> impl Iterator<Item = Seat> {
    (0..seats).map(Seat).filter(move |&seat| view.is_person(setup, seat))
}

impl<R: Rules> MatchDriver<R> {
    /// With `autoplay`, bots take the people's seats too.
    pub(crate) fn live<V: View<Rules = R>>(view: &V, game: Match<R>, autoplay: bool) -> Self {
        let setup = game.setup();
        let people: Vec<_> = people(view, setup, game.state().seats()).collect();
        let bots = Bots::new(&game, |seat| {
            (autoplay || people.binary_search(&seat).is_err()).then(|| view.bot(setup, seat))
        });
        Self::new(Source::Live(game, bots), people, !autoplay)
    }

    pub(crate) fn of_replay<V: View<Rules = R>>(view: &V, replay: Replay<R>) -> Self {
        let game = replay.current_match();
        let people = people(view, game.setup(), game.state().seats()).collect();
        Self::new(Source::Replay(replay), people, false)
    }

    fn new(source: Source<R>, people: Vec<Seat>, may_play: bool) -> Self {
        let first = people.first().copied();
        let has_person = may_play && first.is_some();
        Self {
            source,
            seat: first.unwrap_or_default(),
            people,
            has_person,
            events: Vec::with_capacity(32),
            is_idle: false,
        }
    }

    pub(crate) fn people(&self) -> People {
        self.people.iter().copied().collect()
    }

    pub(crate) fn current_match(&self) -> &Match<R> {
        match &self.source {
            Source::Live(game, _) => game,
            Source::Replay(replay) => replay.current_match(),
        }
    }

    pub(crate) fn shown_from(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn is_daily<V: View<Rules = R>>(&self) -> bool {
        is_daily::<V>(self.current_match().mode())
    }

    pub(crate) fn has_person(&self) -> bool {
        self.has_person
    }

    pub(crate) fn replay(&self) -> Option<&Replay<R>> {
        match &self.source {
            Source::Live(..) => None,
            Source::Replay(replay) => Some(replay),
        }
    }

    /// The match, if a person is playing it.
    pub(crate) fn played_match_mut(&mut self) -> Option<&mut Match<R>> {
        match &mut self.source {
            Source::Live(game, _) if self.has_person => Some(game),
            _ => None,
        }
    }

    /// Moves a replay to `tick`. A live match stays where it is.
    pub(crate) fn seek<V: View<Rules = R>>(&mut self, view: &mut V, tick: u32) -> Result<(), ReplayError> {
        let Source::Replay(replay) = &mut self.source else { return Ok(()) };
        let result = replay.seek(tick);
        self.begin(view, if tick == 0 { Cause::Start } else { Cause::Jump });
        result
    }

    pub(crate) fn with_seen<T>(&self, read: impl FnOnce(&R::Seen) -> T) -> T {
        read(self.current_match().state().seen_by(Some(self.seat)).borrow())
    }

    pub(crate) fn pace<V: View<Rules = R>>(&self, view: &V) -> Pace {
        match self.with_seen(|seen| view.pace(seen)) {
            Pace::Still if !self.is_idle || !self.has_person => Pace::Live,
            pace => pace,
        }
    }

    /// Whether the outcome is settled for the player.
    pub(crate) fn is_decided<V: View<Rules = R>>(&self, view: &V) -> bool {
        self.current_match().is_over() || self.with_seen(|seen| view.is_decided(seen, self.seat))
    }

    pub(crate) fn outcome<V: View<Rules = R>>(&self, view: &V, texts: &Texts) -> Outcome {
        self.with_seen(|seen| view.outcome(seen, self.seat, texts))
    }

    pub(crate) fn music<V: View<Rules = R>>(&self, view: &V) -> Option<Music> {
        self.with_seen(|seen| view.music(Some(seen)))
    }

    pub(crate) fn forfeit<V: View<Rules = R>>(&self, view: &V, texts: &Texts) -> Option<Forfeit> {
        self.with_seen(|seen| view.forfeit(seen, self.seat, texts)).filter(|_| !self.is_daily::<V>())
    }

    /// Whether there is nothing more to play, and the view has shown it all.
    pub(crate) fn has_ended<V: View<Rules = R>>(&self, view: &V) -> bool {
        let is_over = match &self.source {
            Source::Live(game, _) => game.is_over(),
            Source::Replay(replay) => replay.is_done(),
        };
        is_over && self.pace(view) != Pace::Busy
    }

    pub(crate) fn begin<V: View<Rules = R>>(&mut self, view: &mut V, cause: Cause) {
        let game = self.current_match();
        let rng = Rng::stream(game.seed().wrapping_add(game.ticks().into()), "decoration");
        let is_daily = is_daily::<V>(game.mode());
        self.with_seen(|seen| view.begin(seen, Opening { setup: game.setup(), rng, cause, is_daily }));
        self.is_idle = false;
    }

    /// One tick: the person acts, then the bots, time passes, and the view gets the events.
    pub(crate) fn advance<V: View<Rules = R>>(
        &mut self,
        view: &mut V,
        play: &mut Play<V>,
    ) -> Result<(), ReplayError> {
        let actions_before = self.current_match().entries().len();
        if self.has_person && !self.current_match().is_over() {
            self.with_seen(|seen: &Seen<V>| view.control(seen, play));
        }
        let mut is_waiting = self.pace(view) == Pace::Busy;
        self.events.clear();
        match &mut self.source {
            Source::Live(game, bots) => {
                let mut actions = std::mem::take(&mut play.commands.actions);
                for (seat, action) in actions.drain(..).filter(|_| self.has_person) {
                    if self.people.binary_search(&seat).is_ok()
                        && let Err(ActionError::Refused(refusal)) = game.act(seat, action)
                    {
                        view.refused(refusal, play);
                    }
                }
                play.commands.actions = actions;
                is_waiting = is_waiting || !bots.step(game);
                self.events.extend(game.take_events());
            }
            Source::Replay(replay) => {
                if !is_waiting {
                    replay.step()?;
                }
                self.events.extend(replay.take_events());
            }
        }
        self.with_seen(|seen| view.update(seen, &self.events, play));
        self.is_idle =
            !is_waiting && self.events.is_empty() && self.current_match().entries().len() == actions_before;
        Ok(())
    }

    pub(crate) fn draw<V: View<Rules = R>>(
        &self,
        view: &V,
        canvas: &mut Canvas,
        frame: Frame,
        texts: &Texts,
        settings: &Settings,
        theme: &Theme,
    ) {
        let seat = self.seat;
        let is_playing = self.has_person;
        // After its last tick a match has no next one to blend toward.
        let blend = if self.current_match().is_over() { 1.0 } else { frame.blend };
        let drawing = Drawing {
            blend,
            pointer: frame.pointer.filter(|_| is_playing),
            seat,
            is_playing,
            texts,
            settings,
            stage: frame.stage,
            theme,
        };
        self.with_seen(|seen| draw_view(view, seen, canvas, &drawing));
    }
}

pub(crate) fn draw_view<V: View>(view: &V, seen: &Seen<V>, canvas: &mut Canvas, drawing: &Drawing) {
    let draw = |canvas: &mut Canvas| view.draw(seen, canvas, drawing);
    if V::STAGE.is_pixelated() { canvas.pixelated(drawing.stage, draw) } else { canvas.scope(draw) }
}

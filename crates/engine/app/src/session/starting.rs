//! The ways into a match: a new one, a saved one, a new one in place of a saved one, or a replay.

use super::autosave::Autosave;
use super::daily::is_daily;
use crate::driver::MatchDriver;
use crate::screens::{GiveUpScreen, PlayScreen};
use crate::storage::Resource;
use crate::view::Setup;
use crate::{Cause, LaunchError, Next, Session, View};
use parlor_core::figures::clock;
use parlor_core::{Match, Replay, Rules};

/// Who plays a match, and whether it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchKind {
    /// People play, and it is saved and recorded.
    Counted,
    /// Bots take the people's seats.
    Autoplay,
    /// An editor's test. See [`Session::try_out`].
    Trial,
}

impl<V: View> Session<V> {
    /// Starts a match of `mode`, set up by [`View::setup`].
    ///
    /// If one of that mode is unfinished, the player is first asked whether to continue it or give it up.
    pub fn play(&mut self, mode: &str) -> Next<Self> {
        self.save_or_conclude();
        if let Some(next) = self.before_new_match(mode) {
            return next;
        }
        self.start_new(mode).map_or(Next::Stay, Next::reset)
    }

    /// Plays `setup` on top of this screen, as an editor's test: nothing is saved or recorded.
    ///
    /// It becomes the [current match](Self::current_match), so no other may lie under this screen.
    pub fn try_out(&mut self, mode: &str, setup: Setup<V>) -> Next<Self> {
        self.leave_match();
        self.start(mode, setup, MatchKind::Trial, Cause::Start).map_or(Next::Stay, Next::push)
    }

    /// Plays what the player was sent, such as a level from a [link](Self::share), by calling `play`. If that would ask
    /// them to give up a saved match of `mode`, `setup` is only [tried out](Self::try_out).
    pub fn play_received(
        &mut self,
        mode: &str,
        setup: Setup<V>,
        play: impl FnOnce(&mut Self) -> Next<Self>,
    ) -> Next<Self> {
        if self.current_match().is_none() && self.saved_setup(mode).is_some() {
            self.try_out(mode, setup)
        } else {
            play(self)
        }
    }

    /// The setup of the latest unfinished match of `mode`, if there is one.
    pub fn saved_setup(&self, mode: &str) -> Option<&Setup<V>> {
        self.stored.saves().of_mode(mode).next().map(|save| save.log.setup())
    }

    /// Continues the latest unfinished match of `mode`, if there is one. If it no longer plays, the player is
    /// told why.
    pub fn resume(&mut self, mode: &str) -> Next<Self> {
        let id = self.stored.saves().of_mode(mode).next().map(|save| save.id.clone());
        id.map_or(Next::Stay, |id| self.resume_save(&id))
    }

    /// Continues the match that was played last, or else goes to the title screen.
    pub(crate) fn resume_latest(&mut self) -> Next<Self> {
        let id = self.stored.saves().newest_first().next().map(|save| save.id.clone());
        match id.map_or(Next::Stay, |id| self.resume_save(&id)) {
            Next::Stay => self.title(),
            next => next,
        }
    }

    /// The setup of a match that follows one of `mode` with `seed`. A daily challenge is the same day's again.
    pub(crate) fn setup_again(&mut self, mode: &str, seed: u64) -> Setup<V> {
        if is_daily::<V>(mode) {
            self.seeds.request(seed);
        }
        self.setup(mode)
    }

    pub(crate) fn resume_save(&mut self, id: &str) -> Next<Self> {
        let Some(save) = self.stored.saves().get(id) else { return Next::Stay };
        let resource = Resource::of_match::<V>(id, save.log.mode());
        if self.stored.is_elsewhere(&resource) {
            return self.ask_to_take_over(resource);
        }
        self.save_or_conclude();
        let Some(game) = self.stored.restore(id) else { return Next::Stay };
        self.seeds.forget_requested();
        self.load_match(id, game);
        if let Some(driver) = self.in_play.driver_mut() {
            driver.begin(&mut self.view, Cause::Jump);
        }
        Next::reset(PlayScreen::resumed())
    }

    /// The first screen when the command line or the page's address names a mode, a seed or autoplay.
    pub(crate) fn launch(&mut self, mode: &str, autoplay: bool) -> Result<Next<Self>, LaunchError> {
        let setup = self.setup(mode);
        if !autoplay {
            if let Some(id) = self.save_for_launch(mode, &setup) {
                match self.resume_save(&id) {
                    Next::Stay => {}
                    next => return Ok(next),
                }
            }
            if V::ONE_MATCH_PER_MODE
                && let Some(next) = self.before_new_match(mode)
            {
                return Ok(next);
            }
        }
        let kind = if autoplay { MatchKind::Autoplay } else { MatchKind::Counted };
        let game = self.new_match(mode, setup).map_err(LaunchError::Setup)?;
        Ok(Next::push(self.begin_match(game, kind, Cause::Start)))
    }

    /// The id of the save that a launch continues. Asking for a seed asks for a new match.
    fn save_for_launch(&self, mode: &str, setup: &Setup<V>) -> Option<String> {
        if self.seeds.requested().is_some() {
            return None;
        }
        if is_daily::<V>(mode) {
            return self.todays_save().map(str::to_owned);
        }
        let json = |setup| serde_json::to_string(setup).ok();
        let is_wanted = |saved| !self.view.has_setup_flags() || json(saved) == json(setup);
        let save = self.stored.saves().of_mode(mode).find(|save| is_wanted(save.log.setup()))?;
        Some(save.id.clone())
    }

    /// The screen that has to come before a new match of `mode`, or in place of it.
    pub(crate) fn before_new_match(&mut self, mode: &str) -> Option<Next<Self>> {
        let resource = Resource::Mode(mode.to_owned());
        if self.stored.is_elsewhere(&resource) {
            return Some(self.ask_to_take_over(resource));
        }
        loop {
            let id = self
                .stored
                .saves()
                .of_mode(mode)
                .find(|save| !self.stored.is_save_elsewhere(save))?
                .id
                .clone();
            let Some(game) = self.stored.restore_to_replace(&id) else { continue };
            if V::ONE_MATCH_PER_MODE && self.seeds.requested().is_none() && !is_daily::<V>(mode) {
                return Some(self.resume_save(&id));
            }
            let driver = MatchDriver::live(&self.view, game, false);
            if !driver.is_decided(&self.view) {
                return Some(Next::push(GiveUpScreen::before_new_match(id, driver)));
            }
            // The game was killed between the last move and the result.
            self.close_save(&id, driver.current_match().clone());
        }
    }

    /// Ends a saved match without showing it. Unless it is decided, that gives it up.
    pub(crate) fn close_save(&mut self, id: &str, game: Match<V::Rules>) {
        self.load_match(id, game);
        self.conclude();
        self.in_play.clear();
    }

    pub(crate) fn start_new(&mut self, mode: &str) -> Option<PlayScreen<V>> {
        let setup = self.setup(mode);
        self.start(mode, setup, MatchKind::Counted, Cause::Start)
    }

    /// If the rules refuse the setup, the player is told why.
    pub(crate) fn start(
        &mut self,
        mode: &str,
        setup: Setup<V>,
        kind: MatchKind,
        cause: Cause,
    ) -> Option<PlayScreen<V>> {
        match self.new_match(mode, setup) {
            Ok(game) => Some(self.begin_match(game, kind, cause)),
            Err(cause) => {
                self.notify(self.texts.with("notice-cannot-start", &[("cause", cause.into())]));
                None
            }
        }
    }

    pub(crate) fn show_replay(&mut self, replay: Replay<V::Rules>) {
        self.leave_match();
        let cause = if replay.first_tick() == 0 { Cause::Start } else { Cause::Jump };
        if replay.first_tick() > 0 {
            let time = clock(replay.first_tick() / V::Rules::TICKS_PER_SECOND);
            self.notify(self.texts.with("notice-replay-starts-late", &[("time", time.into())]));
        }
        self.in_play.show(MatchDriver::of_replay(&self.view, replay)).begin(&mut self.view, cause);
    }

    fn new_match(&mut self, mode: &str, setup: Setup<V>) -> Result<Match<V::Rules>, String> {
        let seed = self.seeds.for_new_match(is_daily::<V>(mode).then(|| self.today().digits()));
        Match::new(mode, setup, seed).map_err(|refusal: <V::Rules as Rules>::Refusal| refusal.to_string())
    }

    fn begin_match(&mut self, game: Match<V::Rules>, kind: MatchKind, cause: Cause) -> PlayScreen<V> {
        self.leave_match();
        let id = self.seeds.new_match_id(&|id| self.stored.saves().get(id).is_some());
        let claim = self.stored.claim(Resource::of_match::<V>(&id, game.mode()));
        let driver = self.in_play.show(MatchDriver::live(&self.view, game, kind == MatchKind::Autoplay));
        driver.begin(&mut self.view, cause);
        if kind == MatchKind::Counted && driver.has_person() {
            self.in_play.start_autosave(Autosave::new(id, claim), &mut self.stored);
            self.save();
        }
        PlayScreen::new(kind)
    }

    /// Makes a saved match the one in play, and claims it.
    fn load_match(&mut self, id: &str, game: Match<V::Rules>) {
        self.leave_match();
        let claim = self.stored.claim(Resource::of_match::<V>(id, game.mode()));
        let mut autosave = Autosave::new(id.to_owned(), claim);
        autosave.mark_saved(&game);
        self.in_play.start_autosave(autosave, &mut self.stored);
        self.in_play.show(MatchDriver::live(&self.view, game, false));
    }
}

//! The ways into a match: a new one, a saved one, or a new one in place of a saved one.

use super::autosave::Autosave;
use super::screens::{GiveUpScreen, PlayScreen};
use super::stored::{self, Edit, Subject};
use super::table::Table;
use super::view::Setup;
use super::{Cause, LaunchError, Session, View};
use crate::{Match, Next, Rules};

/// Who plays a match, and whether it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seating {
    Counted,
    Autoplay,
    Trial,
}

impl<V: View> Session<V> {
    /// Starts a match of `mode`, set up by [`View::setup`].
    ///
    /// If one of that mode is unfinished, the player is first asked whether to continue it or give it up.
    pub fn play(&mut self, mode: &str) -> Next<Self> {
        self.settle_match();
        if let Some(detour) = self.detour(mode) {
            return detour;
        }
        self.start_new(mode).map_or(Next::Stay, Next::reset)
    }

    /// Plays `setup` on top of this screen, as an editor's test: nothing is saved or recorded.
    pub fn try_out(&mut self, mode: &str, setup: Setup<V>) -> Next<Self> {
        self.set_match_down();
        self.start(mode, setup, Seating::Trial, Cause::Start).map_or(Next::Stay, Next::push)
    }

    /// The setup of the latest unfinished match of `mode`, if there is one.
    pub fn saved_setup(&self, mode: &str) -> Option<&Setup<V>> {
        self.saves.of_mode(mode).next().map(|save| save.log.setup())
    }

    /// Continues the latest unfinished match of `mode`, if there is one. One that no longer plays is set aside.
    pub fn resume(&mut self, mode: &str) -> Next<Self> {
        let id = self.saves.of_mode(mode).next().map(|save| save.id.clone());
        id.map_or(Next::Stay, |id| self.resume_save(&id))
    }

    pub(super) fn resume_save(&mut self, id: &str) -> Next<Self> {
        let Some(save) = self.saves.get(id) else { return Next::Stay };
        let subject = Subject::of_match::<V>(id, save.log.mode());
        if self.ownership.is_elsewhere(&subject) {
            return self.ask_to_take_over(subject);
        }
        self.settle_match();
        let Some(game) = self.restore(id) else { return Next::Stay };
        self.next_seed = None;
        self.seat_saved(id, game);
        if let Some(table) = &mut self.table {
            table.begin(&mut self.view, Cause::Jump);
        }
        Next::reset(PlayScreen::new(Seating::Counted).paused_if_live())
    }

    /// Where the command line or an address leads that names a mode, a seed or autoplay.
    pub(super) fn launch(&mut self, mode: &str, autoplay: bool) -> Result<Next<Self>, LaunchError> {
        let setup = self.view.setup(mode, &self.profile);
        if !autoplay {
            if self.next_seed.is_none() {
                let json = |setup| serde_json::to_string(setup).ok();
                let is_meant = |saved| !self.view.has_setup_flags() || json(saved) == json(&setup);
                let id = self
                    .saves
                    .of_mode(mode)
                    .find(|save| is_meant(save.log.setup()))
                    .map(|save| save.id.clone());
                match id.map(|id| self.resume_save(&id)) {
                    None | Some(Next::Stay) => {}
                    Some(next) => return Ok(next),
                }
            }
            if V::ONE_MATCH_PER_MODE
                && let Some(detour) = self.detour(mode)
            {
                return Ok(detour);
            }
        }
        let seating = if autoplay { Seating::Autoplay } else { Seating::Counted };
        let game = self.new_match(mode, setup).map_err(LaunchError::Setup)?;
        Ok(Next::push(self.seat(game, seating, Cause::Start)))
    }

    /// What has to come before a new match of `mode`, or in place of it.
    pub(super) fn detour(&mut self, mode: &str) -> Option<Next<Self>> {
        let subject = Subject::Mode(mode.to_owned());
        if self.ownership.is_elsewhere(&subject) {
            return Some(self.ask_to_take_over(subject));
        }
        loop {
            let is_here = |id: &str| !self.ownership.is_elsewhere(&Subject::of_match::<V>(id, mode));
            let id = self.saves.of_mode(mode).find(|save| is_here(&save.id))?.id.clone();
            let Some(game) = self.restore(&id) else { continue };
            if V::ONE_MATCH_PER_MODE && self.next_seed.is_none() {
                return Some(self.resume_save(&id));
            }
            let table = Table::live(&self.view, game, false);
            if !table.is_decided(&self.view) {
                return Some(Next::push(GiveUpScreen::before_new_match(id, table)));
            }
            // The game was killed between the last move and the result.
            self.close_save(&id, table.game().clone());
        }
    }

    /// Ends a saved match without showing it. Unless it is decided, that gives it up.
    pub(super) fn close_save(&mut self, id: &str, game: Match<V::Rules>) {
        self.seat_saved(id, game);
        self.conclude();
        self.table = None;
    }

    /// The match that a save holds. One that no longer plays is set aside.
    pub(super) fn restore(&mut self, id: &str) -> Option<Match<V::Rules>> {
        let error = match self.saves.get(id)?.restore() {
            Ok(game) => return Some(game),
            Err(error) => error.to_string(),
        };
        self.saves.remove(id);
        let file = stored::save_file::<V::Rules>(id);
        self.queue.read(move |shelf| _ = shelf.set_aside::<()>(&file, error));
        None
    }

    pub(super) fn start_new(&mut self, mode: &str) -> Option<PlayScreen<V>> {
        let setup = self.view.setup(mode, &self.profile);
        self.start(mode, setup, Seating::Counted, Cause::Start)
    }

    pub(super) fn start(
        &mut self,
        mode: &str,
        setup: Setup<V>,
        seating: Seating,
        cause: Cause,
    ) -> Option<PlayScreen<V>> {
        match self.new_match(mode, setup) {
            Ok(game) => Some(self.seat(game, seating, cause)),
            Err(cause) => {
                self.notify(self.texts.with("notice-cannot-start", &[("cause", cause.into())]));
                None
            }
        }
    }

    fn new_match(&mut self, mode: &str, setup: Setup<V>) -> Result<Match<V::Rules>, String> {
        let seed = self.next_seed.take().unwrap_or_else(|| self.seed());
        Match::new(mode, setup, seed).map_err(|refusal: <V::Rules as Rules>::Refusal| refusal.to_string())
    }

    fn seat(&mut self, game: Match<V::Rules>, seating: Seating, cause: Cause) -> PlayScreen<V> {
        self.set_match_down();
        let id = self.new_match_id();
        let claim = self.ownership.claim(Subject::of_match::<V>(&id, game.mode()));
        let table = self.table.insert(Table::live(&self.view, game, seating == Seating::Autoplay));
        table.begin(&mut self.view, cause);
        if seating == Seating::Counted && table.has_person {
            let autosave = self.autosave.insert(Autosave::new(id, claim));
            if autosave.needs_claim() {
                self.queue.add(Some(&autosave.claim), Edit::Hold);
            }
            self.save();
        }
        PlayScreen::new(seating)
    }

    fn seat_saved(&mut self, id: &str, game: Match<V::Rules>) {
        self.set_match_down();
        let claim = self.ownership.claim(Subject::of_match::<V>(id, game.mode()));
        let autosave = self.autosave.insert(Autosave::new(id.to_owned(), claim));
        autosave.mark_saved(&game);
        self.queue.add(Some(&autosave.claim), Edit::Hold);
        self.table = Some(Table::live(&self.view, game, false));
    }
}

//! The question before a saved match is given up.

use super::mode_name;
use crate::driver::MatchDriver;
use crate::{Forfeit, Next, Scene, Session, Texts, Ui, View};
use parlor_runtime::Tick;

/// Asks before a saved match is given up, and says what that costs.
pub(crate) struct GiveUpScreen<V: View> {
    id: String,
    driver: MatchDriver<V::Rules>,
    /// The save's last tick and hash, which change if another window plays on.
    end: (u32, u64),
    starts_new_match: bool,
}

impl<V: View> GiveUpScreen<V> {
    pub(super) fn new(id: String, driver: MatchDriver<V::Rules>) -> Self {
        let end = (driver.current_match().ticks(), driver.current_match().state_hash());
        Self { id, driver, end, starts_new_match: false }
    }

    pub(crate) fn before_new_match(id: String, driver: MatchDriver<V::Rules>) -> Self {
        Self { starts_new_match: true, ..Self::new(id, driver) }
    }
}

/// What giving up a match costs, as a sentence.
pub(super) fn describe_cost(forfeit: Option<Forfeit>, texts: &Texts) -> String {
    forfeit.map_or_else(|| texts.get("give-up-cost").into_owned(), |forfeit| forfeit.cost)
}

impl<V: View> Scene<Session<V>> for GiveUpScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        session.stored.load_progress(tick);
        let texts = &session.texts;
        let mode = self.driver.current_match().mode();
        let Some(save) = session.stored.saves().get(&self.id) else { return Next::Pop };
        if save.log.end() != self.end || session.stored.is_save_elsewhere(save) {
            return Next::Pop;
        }
        let details = [
            ("mode", mode_name(texts, mode).into()),
            ("progress", save.progress(&session.view, texts).into()),
            ("cost", describe_cost(self.driver.forfeit(&session.view, texts), texts).into()),
        ];
        let body = texts.with("unfinished-body", &details);
        if !self.starts_new_match {
            let answers = ["give-up", "cancel"].map(|key| texts.get(key));
            let Some(answer) = ui.warning(&texts.get("give-up-title"), &body, &answers) else {
                return Next::Stay;
            };
            if answer == 0 {
                session.close_save(&self.id, self.driver.current_match().clone());
            }
            return Next::Pop;
        }
        let answers = ["continue", "give-up-and-start", "cancel"].map(|key| texts.get(key));
        match ui.dialog(&texts.get("unfinished-title"), &body, &answers) {
            Some(0) => session.resume_save(&self.id),
            Some(1) => {
                session.close_save(&self.id, self.driver.current_match().clone());
                session.start_new(mode).map_or_else(|| session.title(), Next::reset)
            }
            Some(_) => Next::Pop,
            None => Next::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

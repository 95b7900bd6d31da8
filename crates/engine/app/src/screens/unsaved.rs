//! The question before quitting with unsaved progress.

use crate::{Next, Scene, Session, Ui, View};
use parlor_runtime::{Request, Tick};

/// Asks before the game quits with progress that storage has refused.
pub(crate) struct UnsavedScreen;

impl<V: View> Scene<Session<V>> for UnsavedScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let Some(body) = session.stored.describe_unsaved(&session.texts) else { return Next::Pop };
        let answers = ["quit-anyway", "cancel"].map(|key| session.texts.get(key));
        match ui.warning(&session.texts.get("not-saved-title"), &body, &answers) {
            Some(0) => {
                tick.request(Request::Quit);
                Next::Stay
            }
            Some(_) => Next::Pop,
            None => Next::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

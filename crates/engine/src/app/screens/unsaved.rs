use crate::{Next, Request, Scene, Session, Tick, Ui, View};

/// Asks before the game quits with progress that storage has refused.
pub(in crate::app) struct UnsavedScreen;

impl<V: View> Scene<Session<V>> for UnsavedScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let Some(body) = session.unsaved() else { return Next::Pop };
        let answers = ["quit-anyway", "cancel"].map(|key| session.texts.get(key));
        match ui.dialog(&session.texts.get("not-saved-title"), &body, &answers) {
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

//! The question before this window takes over from another.

use crate::session::Freshness;
use crate::storage::Resource;
use crate::{Next, Scene, Session, Ui, View};
use parlor_runtime::Tick;

/// Shown in place of a match or an editor that another window holds, or has changed.
pub(crate) struct TakeOverScreen {
    resource: Resource,
    /// False while the stored files are read, to see whether the other window is still there.
    is_asking: bool,
}

impl TakeOverScreen {
    pub(crate) fn new(resource: Resource) -> Self {
        Self { resource, is_asking: false }
    }

    /// Opens the match or the editor as it is stored now.
    fn open<V: View>(&self, session: &mut Session<V>) -> Next<Session<V>> {
        let next = match &self.resource {
            Resource::Mode(mode) => session.play(mode),
            Resource::Draft => session.open_editor(),
            Resource::Match(id) if session.stored.saves().get(id).is_some() => session.resume_save(id),
            Resource::Match(_) => {
                session.notify(session.texts.get("notice-ended-elsewhere").into_owned());
                Next::Stay
            }
        };
        next.instead()
    }
}

impl<V: View> Scene<Session<V>> for TakeOverScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, _: &mut Tick) -> Next<Session<V>> {
        if !self.is_asking {
            match session.stored.freshness() {
                Freshness::Stale => return Next::Stay,
                Freshness::Fresh if !session.stored.is_elsewhere(&self.resource) => {
                    return self.open(session);
                }
                _ => self.is_asking = true,
            }
        }
        let kind = if self.resource == Resource::Draft { "draft" } else { "match" };
        let text = |part| session.texts.get(&format!("elsewhere-{kind}-{part}"));
        match ui.dialog(&text("title"), &text("body"), &[text("take"), session.texts.get("cancel")]) {
            Some(0) => {
                session.stored.take_over(self.resource.clone());
                self.is_asking = false;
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

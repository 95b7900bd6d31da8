use crate::app::stored::Subject;
use crate::app::syncing::Freshness;
use crate::{Next, Scene, Session, Tick, Ui, View};

/// Stands in for a match or an editor that another window has, or has had.
pub(in crate::app) struct TakeOverScreen {
    subject: Subject,
    /// False while the stored files are read, to see whether the other window is still there.
    is_asking: bool,
}

impl TakeOverScreen {
    pub(in crate::app) fn new(subject: Subject) -> Self {
        Self { subject, is_asking: false }
    }

    /// Goes on from what is stored now.
    fn open<V: View>(&self, session: &mut Session<V>) -> Next<Session<V>> {
        let next = match &self.subject {
            Subject::Mode(mode) => session.play(mode),
            Subject::Draft => session.open_editor(),
            Subject::Match(id) if session.saves.get(id).is_some() => session.resume_save(id),
            Subject::Match(_) => {
                session.notify(session.texts.get("notice-ended-elsewhere").into_owned());
                Next::Stay
            }
        };
        match next {
            Next::Stay => Next::Pop,
            Next::Push(screen) => Next::Replace(screen),
            next => next,
        }
    }
}

impl<V: View> Scene<Session<V>> for TakeOverScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, _: &mut Tick) -> Next<Session<V>> {
        if !self.is_asking {
            match session.freshness {
                Freshness::Stale => return Next::Stay,
                Freshness::Fresh if !session.ownership.is_elsewhere(&self.subject) => {
                    return self.open(session);
                }
                _ => self.is_asking = true,
            }
        }
        let kind = if self.subject == Subject::Draft { "draft" } else { "match" };
        let text = |part| session.texts.get(&format!("elsewhere-{kind}-{part}"));
        match ui.dialog(&text("title"), &text("body"), &[text("take"), session.texts.get("cancel")]) {
            Some(0) => {
                session.take_over(self.subject.clone());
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

//! Gives an editor's draft one owner.

use std::rc::{Rc, Weak};

use super::documents::Folder;
use super::stored::{AddDocument, Claim, Edit, Subject};
use super::{Session, View};
use crate::{Canvas, Frame, Next, NextFrame, Scene, Tick, Ui};

type Make<V> = Rc<dyn Fn(&mut Session<V>) -> Box<dyn Scene<Session<V>>>>;
type Rescue<V> = Rc<dyn Fn(&<V as View>::Profile) -> Option<AddDocument>>;

/// The editor that is open, or was last.
pub(super) struct Editing<V: View> {
    claim: Option<Claim>,
    /// Dangles once the editor has left the stack of screens, by whichever way.
    screen: Weak<()>,
    hooks: Option<(Make<V>, Rescue<V>)>,
}

impl<V: View> Default for Editing<V> {
    fn default() -> Self {
        Self { claim: None, screen: Weak::new(), hooks: None }
    }
}

impl<V: View> Editing<V> {
    pub(super) fn claim(&self) -> Option<&Claim> {
        self.claim.as_ref()
    }

    /// Forgets the claim without releasing it, as when another window has taken the draft.
    pub(super) fn abandon(&mut self) {
        self.claim = None;
    }
}

impl<V: View> Session<V> {
    /// Opens an editor that keeps its draft in the profile. One window at a time has it open: a second is
    /// told so and may take over, and the first then stops.
    ///
    /// `make` builds the editor's screen once the profile is up to date. `draft` gives the draft's name and
    /// contents. They are added to `folder` only if this window loses the draft while it has edits that are
    /// not stored.
    pub fn edit<S: Scene<Self> + 'static, T: 'static>(
        &mut self,
        make: impl Fn(&mut Self) -> S + 'static,
        folder: Folder<T>,
        draft: fn(&V::Profile) -> Option<(String, String)>,
    ) -> Next<Self> {
        let rescue = move |profile: &V::Profile| -> Option<AddDocument> {
            let (name, contents) = draft(profile)?;
            Some(Box::new(move |files| folder.add(files, &name, contents.as_bytes())))
        };
        self.editing.hooks = Some((Rc::new(move |session| Box::new(make(session))), Rc::new(rescue)));
        match self.ownership.is_elsewhere(&Subject::Draft) {
            true => self.ask_to_take_over(Subject::Draft),
            false => self.open_editor(),
        }
    }

    pub(super) fn open_editor(&mut self) -> Next<Self> {
        let Some((make, _)) = self.editing.hooks.clone() else { return Next::Stay };
        self.save();
        let claim = self.editing.claim.insert(self.ownership.claim(Subject::Draft));
        self.queue.add(Some(claim), Edit::Hold);
        let alive = Rc::new(());
        self.editing.screen = Rc::downgrade(&alive);
        Next::push(EditorScreen { inner: make(self), _alive: alive })
    }

    /// Releases the draft if its editor has closed, or in any case if the game is ending.
    pub(super) fn release_draft(&mut self, is_ending: bool) {
        if let Some(claim) =
            self.editing.claim.take_if(|_| is_ending || self.editing.screen.strong_count() == 0)
        {
            self.queue.add(Some(&claim), Edit::Release);
        }
    }

    /// Keeps this window's copy of the draft as a file of its own.
    pub(super) fn rescue_draft(&mut self) {
        if let Some(add) = self.editing.hooks.as_ref().and_then(|(_, rescue)| rescue(&self.profile)) {
            self.queue.add(None, Edit::Keep(add));
            self.notify(self.texts.get("notice-draft-rescued").into_owned());
        }
    }
}

struct EditorScreen<S> {
    inner: Box<dyn Scene<S>>,
    _alive: Rc<()>,
}

impl<S> Scene<S> for EditorScreen<S> {
    fn update(&mut self, shared: &mut S, ui: &mut Ui, tick: &mut Tick) -> Next<S> {
        self.inner.update(shared, ui, tick)
    }

    fn draw(&self, shared: &S, canvas: &mut Canvas, frame: Frame) {
        self.inner.draw(shared, canvas, frame);
    }

    fn draw_over(&self, shared: &S, canvas: &mut Canvas, frame: Frame) {
        self.inner.draw_over(shared, canvas, frame);
    }

    fn is_overlay(&self) -> bool {
        self.inner.is_overlay()
    }

    fn next_frame(&self, shared: &S) -> NextFrame {
        self.inner.next_frame(shared)
    }
}

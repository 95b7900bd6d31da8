//! Gives an editor's draft one owner.

use std::rc::{Rc, Weak};

use crate::documents::Folder;
use crate::storage::{AddDocument, Claim, Operation, Resource};
use crate::{Next, Scene, Session, Ui, View};
use parlor_canvas::Canvas;
use parlor_runtime::{Frame, NextFrame, Tick};

type MakeScreen<V> = Rc<dyn Fn(&mut Session<V>) -> Box<dyn Scene<Session<V>>>>;
type RescueDraft<V> = Rc<dyn Fn(&<V as View>::Profile) -> Option<AddDocument>>;

/// The editor that is open, or else the last one.
pub(super) struct Editing<V: View> {
    claim: Option<Claim>,
    /// Has no strong references once the editor has left the stack of screens.
    screen: Weak<()>,
    hooks: Option<(MakeScreen<V>, RescueDraft<V>)>,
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

    /// The claim to release, once the editor has closed or the game is exiting.
    pub(super) fn take_finished_claim(&mut self, is_exiting: bool) -> Option<Claim> {
        self.claim.take_if(|_| is_exiting || self.screen.strong_count() == 0)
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
        match self.stored.is_elsewhere(&Resource::Draft) {
            true => self.ask_to_take_over(Resource::Draft),
            false => self.open_editor(),
        }
    }

    /// Whether such an editor is open, perhaps under a dialog or a match that tries its draft out.
    pub fn is_editing(&self) -> bool {
        self.editing.screen.strong_count() > 0
    }

    pub(crate) fn open_editor(&mut self) -> Next<Self> {
        let Some((make, _)) = self.editing.hooks.clone() else { return Next::Stay };
        self.save();
        let claim = self.editing.claim.insert(self.stored.claim(Resource::Draft));
        self.stored.enqueue(Some(claim), Operation::Hold);
        let alive = Rc::new(());
        self.editing.screen = Rc::downgrade(&alive);
        Next::push(EditorScreen { inner: make(self), _alive: alive })
    }

    /// Keeps this window's copy of the draft as a file of its own.
    pub(super) fn rescue_draft(&mut self) {
        if let Some(add) = self.editing.hooks.as_ref().and_then(|(_, rescue)| rescue(&self.profile)) {
            self.stored.enqueue(None, Operation::AddDocument(add));
            self.notify(self.texts.get("notice-draft-rescued").into_owned());
        }
    }
}

/// The game's editor, wrapped so that the session can tell when it is dropped.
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

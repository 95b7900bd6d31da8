//! The screens that rename, delete and take in a document.

use super::{DocumentError, Folder, Stamp, names};
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::{Canvas, Frame, Next, Pending, Rect, STAGE, Scene, Session, Tick, Ui, View};

const PANEL: Rect = STAGE.centered(600.0, 290.0);

type Job<T> = Option<Pending<Result<T, DocumentError>>>;

impl<T: 'static> Folder<T> {
    /// Asks for a new name for the document in `file`, which the player knows as `title`, and
    /// [renames](Self::rename) it. `renamed` then gets its new stamp.
    pub fn rename_dialog<V: View>(
        self,
        file: &Stamp,
        title: &str,
        renamed: impl Fn(&mut Session<V>, Stamp) + 'static,
    ) -> Next<Session<V>> {
        let (file, name) = (file.name.clone(), title.to_owned());
        Next::push(Rename {
            folder: self,
            file,
            name,
            renamed,
            is_new: true,
            job: None,
            problem: String::new(),
        })
    }

    /// Asks whether to delete `file`, which the player knows as `title`. `deleted` runs once it is gone.
    pub fn delete_dialog<V: View>(
        self,
        file: &Stamp,
        title: &str,
        deleted: impl Fn(&mut Session<V>) + 'static,
    ) -> Next<Session<V>> {
        Next::push(Delete { folder: self, file: file.clone(), title: title.to_owned(), deleted, job: None })
    }

    /// A scene to push, which keeps a file that the player has brought, says so, and leaves.
    ///
    /// The file is [added](Self::add) unless the folder has it already, under any name. `then` gets its
    /// stamp, or `None` if it could not be stored, and says where to go.
    pub fn import<V: View, F>(
        self,
        wanted: &str,
        contents: &[u8],
        then: F,
    ) -> impl Scene<Session<V>> + use<T, V, F>
    where
        F: Fn(&mut Session<V>, Option<Stamp>) -> Next<Session<V>>,
    {
        Import { folder: self, file: Some((wanted.to_owned(), contents.to_vec())), then, job: None }
    }
}

/// The parts of a dialog's panel.
struct Parts {
    heading: Rect,
    body: Rect,
    buttons: [Rect; 2],
}

impl Parts {
    fn new() -> Self {
        let mut content = PANEL.inset(MARGIN);
        let heading = content.cut_top(36.0);
        let buttons = content.cut_bottom(CONTROL_HEIGHT).columns(GAP);
        Self { heading, body: content.inset_by(0.0, GAP), buttons }
    }
}

struct Rename<T, F> {
    folder: Folder<T>,
    file: String,
    name: String,
    renamed: F,
    is_new: bool,
    job: Job<Stamp>,
    problem: String,
}

impl<T: 'static, V: View, F: Fn(&mut Session<V>, Stamp)> Scene<Session<V>> for Rename<T, F> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        match self.job.as_ref().and_then(Pending::take) {
            Some(Ok(stamp)) => {
                (self.renamed)(session, stamp);
                return Next::Pop;
            }
            Some(Err(error)) => {
                self.job = None;
                self.problem = error.describe(&session.texts);
                tick.play(theme::REFUSAL);
            }
            None => {}
        }
        let Parts { heading, mut body, buttons: [confirm, cancel] } = Parts::new();
        let texts = &session.texts;
        ui.label(heading, &texts.get("document-rename"), theme::HEADING.size(28.0));
        let edit = ui.text_field(body.cut_top(CONTROL_HEIGHT), "", &mut self.name, names::MAX_CHARACTERS);
        if std::mem::take(&mut self.is_new) {
            ui.focus_last();
        }
        if edit.changed {
            self.problem.clear();
        }
        body.cut_top(GAP / 2.0);
        ui.paragraph(body, &self.problem, theme::CAPTION.color(theme::BAD));

        let name = self.name.trim();
        let is_confirmed =
            ui.enabled(!name.is_empty()).primary_button(confirm, &texts.get("document-rename"))
                || edit.submitted;
        let is_cancelled = ui.button(cancel, &texts.get("cancel")) || ui.back();
        // Once the job is on its way, the game has to hear how it went.
        if self.job.is_none() && is_cancelled {
            return Next::Pop;
        }
        if self.job.is_none() && is_confirmed && !name.is_empty() {
            let (folder, from, to) = (self.folder, self.file.clone(), name.to_owned());
            self.job = Some(tick.storage(move |files| folder.rename(files, &from, &to)));
        }
        Next::Stay
    }

    fn draw(&self, _: &Session<V>, canvas: &mut Canvas, _: Frame) {
        theme::panel(canvas, PANEL);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

struct Delete<T, F> {
    folder: Folder<T>,
    file: Stamp,
    title: String,
    deleted: F,
    job: Job<()>,
}

impl<T: 'static, V: View, F: Fn(&mut Session<V>)> Scene<Session<V>> for Delete<T, F> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        if let Some(outcome) = self.job.as_ref().and_then(Pending::take) {
            match outcome {
                Ok(()) => (self.deleted)(session),
                Err(error) => session.notify(error.describe(&session.texts)),
            }
            return Next::Pop;
        }
        let Parts { heading, body, buttons: [confirm, cancel] } = Parts::new();
        let texts = &session.texts;
        ui.label(heading, &texts.get("document-delete-title"), theme::HEADING.size(28.0));
        let warning = texts.with("document-delete-body", &[("name", self.title.as_str().into())]);
        ui.paragraph(body, &warning, theme::BODY.color(theme::MUTED));
        let is_confirmed = ui.button(confirm, &texts.get("document-delete"));
        // Cancel has the focus, so that Enter pressed twice deletes nothing.
        let is_cancelled = ui.primary_button(cancel, &texts.get("cancel")) || ui.back();
        if self.job.is_none() && is_cancelled {
            return Next::Pop;
        }
        if self.job.is_none() && is_confirmed {
            let (folder, file) = (self.folder, self.file.clone());
            self.job = Some(tick.storage(move |files| folder.delete(files, &file)));
        }
        Next::Stay
    }

    fn draw(&self, _: &Session<V>, canvas: &mut Canvas, _: Frame) {
        theme::panel(canvas, PANEL);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

struct Import<T, F> {
    folder: Folder<T>,
    /// The wanted name and the contents, until the job has them.
    file: Option<(String, Vec<u8>)>,
    then: F,
    job: Job<(Stamp, bool)>,
}

impl<T: 'static, V: View, F> Scene<Session<V>> for Import<T, F>
where
    F: Fn(&mut Session<V>, Option<Stamp>) -> Next<Session<V>>,
{
    fn update(&mut self, session: &mut Session<V>, _: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        if let Some((wanted, contents)) = self.file.take() {
            let folder = self.folder;
            self.job = Some(tick.storage(move |files| folder.keep(files, &wanted, &contents)));
        }
        let Some(outcome) = self.job.as_ref().and_then(Pending::take) else { return Next::Stay };
        let texts = &session.texts;
        session.notify(match &outcome {
            Ok((stamp, true)) => texts.with("document-kept", &[("name", stamp.name().into())]),
            Ok((stamp, false)) => texts.with("document-already-kept", &[("name", stamp.name().into())]),
            Err(error) => texts.with("document-not-kept", &[("cause", error.describe(texts).into())]),
        });
        // Whatever comes next takes this scene's place.
        match (self.then)(session, outcome.ok().map(|(stamp, _)| stamp)) {
            Next::Stay => Next::Pop,
            Next::Push(scene) => Next::Replace(scene),
            next => next,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

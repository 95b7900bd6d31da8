//! The screens that rename, delete and import a document.

use super::forms::{self, Answer, RenameForm};
use super::{DocumentError, Folder, Stamp};
use crate::{Next, Scene, Session, Ui, View, page};
use parlor_canvas::Canvas;
use parlor_runtime::{Frame, Pending, Tick};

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
        Next::push(Rename {
            folder: self,
            file: file.name.clone(),
            form: RenameForm::new(title),
            renamed,
            job: None,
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

struct Rename<T, F> {
    folder: Folder<T>,
    file: String,
    form: RenameForm,
    renamed: F,
    job: Job<Stamp>,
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
                self.form.set_error(error.describe(&session.texts));
                tick.play(session.theme.refusal.clone());
            }
            None => {}
        }
        // Once the job has started, the dialog stays until the game has its result.
        match self.form.show(ui, &session.texts).filter(|_| self.job.is_none()) {
            Some(Answer::Cancel) => return Next::Pop,
            Some(Answer::Confirm) => {
                let folder = self.folder;
                let from = self.file.clone();
                let to = self.form.name().to_owned();
                self.job = Some(tick.storage(move |files| folder.rename(files, &from, &to)));
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        page::draw(canvas, frame.stage, |canvas, page| session.theme.draw_panel(canvas, forms::panel(page)));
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
        if let Some(result) = self.job.as_ref().and_then(Pending::take) {
            match result {
                Ok(()) => (self.deleted)(session),
                Err(error) => session.notify(error.describe(&session.texts)),
            }
            return Next::Pop;
        }
        match forms::ask_to_delete(ui, &session.texts, &self.title).filter(|_| self.job.is_none()) {
            Some(Answer::Cancel) => return Next::Pop,
            Some(Answer::Confirm) => {
                let folder = self.folder;
                let file = self.file.clone();
                self.job = Some(tick.storage(move |files| folder.delete(files, &file)));
            }
            None => {}
        }
        Next::Stay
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
            self.job = Some(tick.storage(move |files| folder.add_if_new(files, &wanted, &contents)));
        }
        let Some(result) = self.job.as_ref().and_then(Pending::take) else { return Next::Stay };
        let texts = &session.texts;
        session.notify(match &result {
            Ok((stamp, true)) => texts.with("document-kept", &[("name", stamp.name().into())]),
            Ok((stamp, false)) => texts.with("document-already-kept", &[("name", stamp.name().into())]),
            Err(error) => texts.with("document-not-kept", &[("cause", error.describe(texts).into())]),
        });
        (self.then)(session, result.ok().map(|(stamp, _)| stamp)).instead()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

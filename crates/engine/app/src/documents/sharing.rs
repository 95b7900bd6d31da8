//! The dialogs by which a document leaves the game, and by which one comes in.

use super::{code, names};
use crate::screens::open_own_format;
use crate::{Next, Scene, Session, Texts, Ui, View};
use parlor_core::Rules;
use parlor_runtime::{DroppedFile, Event, Request, Tick};

/// A document to hand out as a link or code, or as a file. Either comes back to [`View::open_file`].
#[derive(Clone, Debug)]
pub struct Share {
    title: String,
    about: Option<String>,
    /// A name and contents for each way.
    code: (String, Vec<u8>),
    file: (String, Vec<u8>),
}

impl Share {
    /// The `contents` of a file called `file_name`, which the player knows as `title`.
    pub fn new(title: &str, file_name: &str, contents: impl Into<Vec<u8>>) -> Self {
        let file = (names::well_formed(file_name), contents.into());
        Self { title: title.to_owned(), about: None, code: file.clone(), file }
    }

    /// With something else in the file than in the link, such as all the levels of a set. `about` tells the player so.
    pub fn with_file(self, file_name: &str, contents: impl Into<Vec<u8>>, about: &str) -> Self {
        Self { file: (names::well_formed(file_name), contents.into()), about: Some(about.to_owned()), ..self }
    }
}

impl<V: View> Session<V> {
    /// Offers to copy a link that holds a document, or to save it as a file. Outside a browser the link is only its code.
    pub fn share(&self, Share { title, about, code: (name, contents), file }: Share) -> Next<Self> {
        let code = code::encode(V::Rules::GAME, &name, &contents);
        let (text, copy, body) = match (code, &self.address) {
            (None, _) => (None, "", "share-too-large"),
            (Some(code), Some(address)) => {
                (Some(format!("{address}#{code}")), "share-copy-link", "share-link")
            }
            (code, None) => (code, "share-copy-code", "share-code"),
        };
        let body = [Some(self.texts.get(body).into_owned()), about.filter(|_| text.is_some())];
        Next::push(ShareDialog {
            title: self.texts.with("share-title", &[("name", title.into())]),
            body: Vec::from_iter(body.into_iter().flatten()).join("\n"),
            link: text.map(|text| (copy, text)),
            file,
        })
    }

    /// Asks for a file, a link or a code, and hands the document to `open`, such as [`View::open_file`].
    pub fn import(&self, open: fn(&mut Self, &DroppedFile) -> Next<Self>) -> Next<Self> {
        Next::push(ImportDialog { open, form: ImportForm::default() })
    }

    /// A screen that opens the code that the game was started with.
    pub(crate) fn open_code(&self, code: &str) -> Next<Self> {
        let mut form = ImportForm::default();
        form.read_code(V::Rules::GAME, code, &self.texts);
        Next::push(ImportDialog { open: V::open_file, form })
    }
}

struct ShareDialog {
    title: String,
    body: String,
    /// Its button's message, and the text to copy.
    link: Option<(&'static str, String)>,
    file: (String, Vec<u8>),
}

impl<V: View> Scene<Session<V>> for ShareDialog {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let keys: Vec<_> = self.link.iter().map(|link| link.0).chain(["share-save", "done"]).collect();
        let answers: Vec<_> = keys.iter().map(|key| session.texts.get(key)).collect();
        match (ui.dialog(&self.title, &self.body, &answers).map(|index| keys[index]), &self.link) {
            (Some("done"), _) => return Next::Pop,
            (Some("share-save"), _) => {
                let (name, contents) = self.file.clone();
                tick.request(Request::SaveFile { name, contents });
            }
            (Some(_), Some((_, text))) => {
                session.copy(text.clone(), session.texts.get("share-copied").into_owned(), tick);
            }
            _ => {}
        }
        Next::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// The part of the dialog that is compiled once for all games.
#[derive(Default)]
struct ImportForm {
    /// What went wrong last, in place of the dialog's usual text.
    error: Option<String>,
    is_pasting: bool,
    document: Option<DroppedFile>,
}

impl ImportForm {
    fn read_code(&mut self, game: &str, text: &str, texts: &Texts) {
        match code::decode(game, text) {
            Ok(document) => self.document = Some(document),
            Err(error) => self.error = Some(error.describe(texts)),
        }
    }

    /// Returns whether to close.
    fn show(&mut self, game: &str, ui: &mut Ui, tick: &mut Tick, texts: &Texts) -> bool {
        for event in tick.input.events() {
            if let Event::Text(text) = event
                && std::mem::take(&mut self.is_pasting)
            {
                self.read_code(game, text, texts);
            }
        }
        if let Some(file) = tick.input.dropped_file() {
            self.document = Some(file.clone());
        }
        if self.document.is_some() {
            return false;
        }
        let usual = texts.get(if self.is_pasting { "import-copy-first" } else { "import-body" });
        let answers = ["import-paste", "import-file", "cancel"].map(|key| texts.get(key));
        let answer = ui.dialog(&texts.get("import"), self.error.as_deref().unwrap_or(&usual), &answers);
        if answer == Some(0) || tick.input.shortcut('V') {
            self.is_pasting = true;
            self.error = None;
            tick.request(Request::Paste);
        } else if answer == Some(1) {
            tick.request(Request::OpenFile);
        }
        answer == Some(2)
    }
}

struct ImportDialog<S> {
    open: fn(&mut S, &DroppedFile) -> Next<S>,
    form: ImportForm,
}

impl<V: View> Scene<Session<V>> for ImportDialog<Session<V>> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let is_closed = self.form.show(V::Rules::GAME, ui, tick, &session.texts);
        match self.form.document.take() {
            Some(file) => {
                open_own_format(session, &file).unwrap_or_else(|| (self.open)(session, &file)).instead()
            }
            None if is_closed => Next::Pop,
            None => Next::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

//! The player's own boards, in the data folder.

use parlor_engine::documents::{Document, DocumentError, Folder, Share, Stamp};
use parlor_engine::{DroppedFile, Event, Next, Pending, Session, Texts, Tick};

use super::{Homeward, labels};
use crate::board::{Draft, MAX_FILE_BYTES};

pub(super) const BOARDS: Folder<Draft> =
    Folder::new("homeward/boards", MAX_FILE_BYTES, |_, bytes| parse(bytes))
        .extension(".toml")
        .named_inside(retitle);
const PREFIX: &str = "board";
const MAX_STEM: usize = 40;

pub(super) type NextScene = Next<Session<Homeward>>;

fn parse(bytes: &[u8]) -> Result<Draft, String> {
    Draft::parse(bytes).map_err(|error| error.to_string())
}

fn retitle(bytes: &[u8], name: &str) -> Result<Vec<u8>, String> {
    Ok(Draft { name: name.to_owned(), ..parse(bytes)? }.to_toml(bytes).into_bytes())
}

/// The file name, without its extension, for a new board called `name`.
pub(super) fn stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(MAX_STEM).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    [PREFIX].into_iter().chain(words).collect::<Vec<_>>().join("-")
}

fn without_extension(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// A board of the folder.
pub(super) struct OwnBoard {
    /// Its name, numbered if an earlier board has the same.
    pub(super) title: String,
    pub(super) file: Document<Draft>,
}

/// An unnamed board takes the name of its file, unless the editor generated that.
fn name_of(file: &Document<Draft>, texts: &Texts) -> String {
    let stem = without_extension(file.stamp.name());
    match &file.value {
        Err(_) => file.stamp.name().to_owned(),
        Ok(draft) if !draft.name.trim().is_empty() => draft.name.trim().to_owned(),
        Ok(_) if stem.split('-').next() == Some(PREFIX) => texts.get("untitled").into_owned(),
        Ok(_) => stem.to_owned(),
    }
}

fn sorted_by_title(files: Vec<Document<Draft>>, texts: &Texts) -> Vec<OwnBoard> {
    let own = |file| OwnBoard { title: labels::shortened(&name_of(&file, texts)), file };
    let mut boards: Vec<_> = files.into_iter().map(own).collect();
    boards.sort_by_cached_key(|board| (board.title.to_lowercase(), board.file.stamp.name().len()));
    for same_name in boards.chunk_by_mut(|a, b| a.title.to_lowercase() == b.title.to_lowercase()) {
        for (board, number) in same_name.iter_mut().zip(1..).skip(1) {
            board.title += &format!(" ({number})");
        }
    }
    boards
}

/// Lists the boards for a screen, and again whenever they may have changed.
#[derive(Default)]
pub(super) struct BoardLister {
    has_started: bool,
    job: Option<Pending<Result<Vec<Document<Draft>>, DocumentError>>>,
}

impl BoardLister {
    /// Call it in every tick. Returns a fresh list when there is one.
    pub(super) fn update(
        &mut self,
        session: &mut Session<Homeward>,
        tick: &mut Tick,
    ) -> Option<Vec<OwnBoard>> {
        if !self.has_started || tick.input.events().contains(&Event::StorageChanged) {
            self.has_started = true;
            self.job = Some(tick.storage(|files| BOARDS.list(files)));
        }
        let listed = self.job.as_ref()?.take()?;
        match listed {
            Ok(files) => Some(sorted_by_title(files, &session.texts)),
            Err(error) => {
                session.notify(error.describe(&session.texts));
                None
            }
        }
    }
}

pub(super) fn share(draft: &Draft, session: &Session<Homeward>) -> NextScene {
    let title = match draft.name.trim() {
        "" => session.texts.get("untitled").into_owned(),
        name => labels::shortened(name),
    };
    session.share(Share::new(&title, &BOARDS.file_name(&stem(&draft.name)), draft.to_toml(b"")))
}

/// Stores a dropped board and calls `then`, or shows the error that `read` finds in it.
///
/// `then` gets the board, and its file and contents unless it could not be stored.
pub(super) fn import_dropped<T: Clone + 'static, E: ToString>(
    session: &mut Session<Homeward>,
    file: &DroppedFile,
    read: fn(&[u8]) -> Result<T, E>,
    then: impl Fn(&mut Session<Homeward>, T, Option<(Stamp, &[u8])>) -> NextScene + 'static,
) -> NextScene {
    let contents = file.contents.clone();
    match contents.and_then(|bytes| Ok((read(&bytes).map_err(|error| error.to_string())?, bytes))) {
        Ok((board, bytes)) => Next::push(BOARDS.import(
            without_extension(&file.name),
            &bytes.clone(),
            move |session: &mut Session<Homeward>, stored| {
                then(session, board.clone(), stored.map(|stamp| (stamp, &*bytes)))
            },
        )),
        Err(cause) => {
            session.notify(labels::bad_file(&file.name, cause, &session.texts));
            Next::Stay
        }
    }
}

//! The player's own boards, in the data folder.

use parlor_engine::documents::{Document, DocumentError, Folder, Stamp};
use parlor_engine::{DroppedFile, Event, Next, Pending, Session, Texts, Tick};

use super::{Homeward, words};
use crate::board::{Board, Draft};

pub(super) const BOARDS: Folder<Draft> =
    Folder::new("homeward/boards", Board::MAX_BYTES, |_, bytes| parse(bytes))
        .extension(".toml")
        .named_inside(retitle);
const PREFIX: &str = "board";
const MAX_STEM: usize = 40;

type Step = Next<Session<Homeward>>;

pub(super) fn parse(bytes: &[u8]) -> Result<Draft, String> {
    Draft::parse(bytes).map_err(|error| error.to_string())
}

fn retitle(bytes: &[u8], name: &str) -> Result<Vec<u8>, String> {
    Ok(Draft { name: name.to_owned(), ..parse(bytes)? }.written_over(bytes).into_bytes())
}

/// What the file of a new board is named after.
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

/// A board with no name goes by that of its file, unless the editor made that up.
fn name_of(file: &Document<Draft>, texts: &Texts) -> String {
    let stem = without_extension(file.stamp.name());
    match &file.value {
        Err(_) => file.stamp.name().to_owned(),
        Ok(draft) if !draft.name.trim().is_empty() => draft.name.trim().to_owned(),
        Ok(_) if stem.split('-').next() == Some(PREFIX) => texts.get("untitled").into_owned(),
        Ok(_) => stem.to_owned(),
    }
}

fn by_name(files: Vec<Document<Draft>>, texts: &Texts) -> Vec<OwnBoard> {
    let own = |file| OwnBoard { title: words::shortened(&name_of(&file, texts)), file };
    let mut boards: Vec<_> = files.into_iter().map(own).collect();
    boards.sort_by_cached_key(|board| (board.title.to_lowercase(), board.file.stamp.name().len()));
    for namesakes in boards.chunk_by_mut(|a, b| a.title.to_lowercase() == b.title.to_lowercase()) {
        for (board, number) in namesakes.iter_mut().zip(1..).skip(1) {
            board.title += &format!(" ({number})");
        }
    }
    boards
}

/// Lists the boards for a screen, and again whenever they may have changed.
#[derive(Default)]
pub(super) struct Search {
    has_begun: bool,
    job: Option<Pending<Result<Vec<Document<Draft>>, DocumentError>>>,
}

impl Search {
    /// Call it in every tick. Gives a fresh list when there is one.
    pub(super) fn update(
        &mut self,
        session: &mut Session<Homeward>,
        tick: &mut Tick,
    ) -> Option<Vec<OwnBoard>> {
        if !self.has_begun || tick.input.events().contains(&Event::StorageChanged) {
            self.has_begun = true;
            self.job = Some(tick.storage(|files| BOARDS.list(files)));
        }
        let listed = self.job.as_ref()?.take()?;
        let files = listed.map_err(|error| session.notify(error.describe(&session.texts))).ok()?;
        Some(by_name(files, &session.texts))
    }
}

/// Keeps a dropped board and goes where `then` says, or tells the player what `read` finds wrong with it.
///
/// `then` gets the board, and its file and contents unless it could not be stored.
pub(super) fn take_in<T: Clone + 'static, E: ToString>(
    session: &mut Session<Homeward>,
    file: &DroppedFile,
    read: fn(&[u8]) -> Result<T, E>,
    then: impl Fn(&mut Session<Homeward>, T, Option<(Stamp, &[u8])>) -> Step + 'static,
) -> Step {
    let contents = file.contents.clone();
    match contents.and_then(|bytes| Ok((read(&bytes).map_err(|error| error.to_string())?, bytes))) {
        Ok((board, bytes)) => Next::push(BOARDS.import(
            without_extension(&file.name),
            &bytes.clone(),
            move |session: &mut Session<Homeward>, kept| {
                then(session, board.clone(), kept.map(|stamp| (stamp, &*bytes)))
            },
        )),
        Err(cause) => {
            session.notify(words::bad_file(&file.name, cause, &session.texts));
            Next::Stay
        }
    }
}

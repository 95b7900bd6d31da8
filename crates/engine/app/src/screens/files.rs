//! Where a file leads that the player has dropped or chosen.

use super::ReplayScreen;
use super::data::ImportScreen;
use crate::storage::Backup;
use crate::{Next, Session, View};
use parlor_core::{Log, Replay};
use parlor_runtime::{DroppedFile, Tick};

pub(super) const REPLAY_EXTENSION: &str = ".replay";
/// A file that has been through a chat program may have lost its extension.
const START_OF_LOG: &[u8] = br#"{"format":"parlor-log""#;

/// Where a file that came in this tick leads.
pub(super) fn open_dropped_file<V: View>(session: &mut Session<V>, tick: &Tick) -> Option<Next<Session<V>>> {
    let file = tick.input.dropped_file()?;
    Some(open_own_format(session, file).unwrap_or_else(|| V::open_file(session, file)))
}

/// Where a replay or a backup leads. `None` for a file that is the game's business.
pub(crate) fn open_own_format<V: View>(
    session: &mut Session<V>,
    file: &DroppedFile,
) -> Option<Next<Session<V>>> {
    let is = |extension, start| {
        file.name.ends_with(extension) || file.contents.as_ref().is_ok_and(|bytes| bytes.starts_with(start))
    };
    if is(REPLAY_EXTENSION, START_OF_LOG) {
        Some(open_replay(session, file))
    } else if is(Backup::EXTENSION, Backup::START) {
        Some(open_backup(session, file))
    } else {
        None
    }
}

/// For a screen that has asked for a replay or a backup.
pub(super) fn open_chosen_file<V: View>(session: &mut Session<V>, file: &DroppedFile) -> Next<Session<V>> {
    open_own_format(session, file).unwrap_or_else(|| refuse_unknown_file(session, file))
}

pub(crate) fn refuse_unknown_file<V: View>(session: &mut Session<V>, file: &DroppedFile) -> Next<Session<V>> {
    let cause = file.contents.clone().err().unwrap_or_else(|| session.texts.get("file-unknown").into_owned());
    refuse(session, file, &cause)
}

fn open_replay<V: View>(session: &mut Session<V>, file: &DroppedFile) -> Next<Session<V>> {
    let log =
        file.contents.clone().and_then(|bytes| Log::from_bytes(&bytes).map_err(|error| error.to_string()));
    match log.and_then(|log| Replay::new(log).map_err(|error| error.to_string())) {
        Ok(replay) => {
            session.soundtrack.leave_match();
            session.show_replay(replay);
            Next::reset(ReplayScreen::alone())
        }
        Err(cause) => refuse(session, file, &cause),
    }
}

fn open_backup<V: View>(session: &mut Session<V>, file: &DroppedFile) -> Next<Session<V>> {
    match file
        .contents
        .clone()
        .and_then(|bytes| Backup::read(&bytes, V::DATA_FOLDER).map_err(|error| error.to_string()))
    {
        Ok(backup) => session.title_then(Next::push(ImportScreen::importing(backup))),
        Err(cause) => refuse(session, file, &cause),
    }
}

fn refuse<V: View>(session: &mut Session<V>, file: &DroppedFile, cause: &str) -> Next<Session<V>> {
    let details = [("file", file.name.as_str().into()), ("cause", cause.into())];
    session.notify(session.texts.with("notice-bad-file", &details));
    Next::Stay
}

//! Changes to several files that take effect together or not at all.
//!
//! A commit first writes all its changes to one journal file. That write is atomic, so it is the moment
//! at which they take effect. They are then copied to their own files and the journal is removed. If a kill
//! or a full disk stops the copying, the next transaction reads through the journal and finishes the job.

use std::collections::BTreeMap;
use std::io;

use xxhash_rust::xxh64::xxh64;

use super::store::{FileProblem, Opened, Store};
use parlor_core::FormatError;
use parlor_core::sealed::{self, Format, Hex};
use parlor_runtime::{Files, folders_among};

const JOURNAL: Format = Format { name: "parlor-journal", version: 1 };
const MAX_JOURNAL_BYTES: u64 = 4 * sealed::MAX_BYTES;

/// New contents by file name. `None` removes the file.
type Changes = BTreeMap<String, Option<Vec<u8>>>;

/// [`Files`] whose writes and removals are held back until [`commit`](Self::commit).
pub(super) struct Transaction<'a> {
    files: &'a mut dyn Files,
    journal: String,
    changes: Changes,
    has_journal: bool,
    /// A journal is there but cannot be read, so the files may be half-way through a commit.
    is_blocked: bool,
    is_changed: bool,
}

impl<'a> Transaction<'a> {
    pub(super) fn begin(files: &'a mut dyn Files, journal: String, problems: &mut Vec<FileProblem>) -> Self {
        let mut store = Store::new(files);
        let left_over = store.open(&journal, MAX_JOURNAL_BYTES, decode);
        problems.append(&mut store.problems);
        let is_blocked = matches!(left_over, Opened::Blocked);
        let changes = left_over.found();
        let has_journal = changes.is_some();
        Self {
            files,
            journal,
            changes: changes.unwrap_or_default(),
            has_journal,
            is_blocked,
            is_changed: false,
        }
    }

    /// The files themselves, for a write that is not part of the transaction.
    pub(super) fn outside(&mut self) -> &mut dyn Files {
        self.files
    }

    /// After an error, none of the changes has taken effect.
    pub(super) fn commit(self) -> Result<(), FileProblem> {
        let Self { files, journal, changes, mut has_journal, is_blocked, is_changed } = self;
        if is_changed {
            let only = changes.first_key_value().filter(|_| changes.len() == 1 && !has_journal);
            // The journal means nothing to a player, so its folder is named.
            let name = only.map_or(journal.rsplit_once('/').map_or("", |split| split.0), |(name, _)| name);
            let outcome = match only {
                _ if is_blocked => Err(io::Error::other("the journal cannot be read")),
                Some((name, contents)) => apply(files, name, contents.as_deref()),
                None => encode(&changes).and_then(|bytes| apply(files, &journal, Some(&bytes))),
            };
            outcome.map_err(|error| FileProblem::NotWritten {
                file: files.locate(name),
                cause: error.to_string(),
            })?;
            has_journal = only.is_none();
        }
        if has_journal
            && changes.iter().all(|(name, contents)| apply(files, name, contents.as_deref()).is_ok())
        {
            files.remove(&journal).ok();
        }
        Ok(())
    }

    fn stage(&mut self, name: &str, contents: Option<Vec<u8>>) {
        self.changes.insert(name.to_owned(), contents);
        self.is_changed = true;
    }
}

/// An error may come after the change was made, as from syncing the folder. Trying again would then make
/// it twice, so the file is read back to see what happened.
fn apply(files: &mut dyn Files, name: &str, contents: Option<&[u8]>) -> io::Result<()> {
    let outcome = match contents {
        Some(contents) => files.write(name, contents),
        None => files.remove(name),
    };
    outcome.or_else(|error| match files.read(name, MAX_JOURNAL_BYTES) {
        Ok(found) if found.as_deref() == contents => Ok(()),
        _ => Err(error),
    })
}

impl Files for Transaction<'_> {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        match self.changes.get(name) {
            Some(Some(contents)) if contents.len() as u64 > limit => Err(io::ErrorKind::FileTooLarge.into()),
            Some(contents) => Ok(contents.clone()),
            None => self.files.read(name, limit),
        }
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.stage(name, Some(contents.to_vec()));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.stage(name, None);
        Ok(())
    }

    /// Only damaged files are renamed, and that need not wait for the commit.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        match self.changes.get(from).cloned() {
            Some(contents) => {
                self.stage(to, Some(contents.ok_or(io::ErrorKind::NotFound)?));
                self.remove(from)
            }
            None => self.files.rename(from, to),
        }
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = self.files.list(folder)?;
        names.retain(|name| !self.changes.contains_key(name));
        let written = self.changes.iter().filter(|(_, contents)| contents.is_some()).map(|(name, _)| name);
        names.extend(
            written.filter(|name| name.rsplit_once('/').map_or("", |split| split.0) == folder).cloned(),
        );
        names.sort();
        Ok(names)
    }

    fn folders(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = self.files.folders(folder)?;
        names.extend(folders_among(&mut self.changes.keys(), folder));
        names.sort();
        names.dedup();
        Ok(names)
    }

    fn locate(&self, name: &str) -> String {
        self.files.locate(name)
    }

    fn now(&self) -> u64 {
        self.files.now()
    }

    fn window(&self) -> u64 {
        self.files.window()
    }

    fn is_open(&mut self, window: u64) -> bool {
        self.files.is_open(window)
    }
}

/// Each file's name, with the length and hash of its contents unless it is removed.
type Index = Vec<(String, Option<(usize, Hex)>)>;

/// A sealed index, a zero byte, and the files' contents end to end.
fn encode(changes: &Changes) -> io::Result<Vec<u8>> {
    let describe = |contents: &Vec<u8>| (contents.len(), Hex(xxh64(contents, 0)));
    let index: Index =
        changes.iter().map(|(name, contents)| (name.clone(), contents.as_ref().map(describe))).collect();
    let mut bytes = sealed::write(JOURNAL, &index).map_err(io::Error::other)?;
    bytes.push(0);
    for contents in changes.values().flatten() {
        bytes.extend_from_slice(contents);
    }
    if bytes.len() as u64 > MAX_JOURNAL_BYTES {
        return Err(io::Error::other(FormatError::TooLarge(MAX_JOURNAL_BYTES)));
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<Changes, FormatError> {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let index: Index = sealed::read(parts.next().unwrap_or_default(), JOURNAL, |lines| lines.read())?;
    let mut rest = parts.next().unwrap_or_default();
    let mut changes = Changes::new();
    for (name, entry) in index {
        let contents = entry.map(|(length, Hex(hash))| match rest.split_off(..length) {
            Some(contents) if xxh64(contents, 0) == hash => Ok(contents.to_vec()),
            _ => Err(FormatError::Damaged {
                line: 4,
                cause: format!("its copy of {name} is cut off or changed"),
            }),
        });
        changes.insert(name, contents.transpose()?);
    }
    Ok(changes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use parlor_runtime::MemoryFiles;

    fn begin(files: &mut MemoryFiles) -> Transaction<'_> {
        Transaction::begin(files, "journal".to_owned(), &mut Vec::new())
    }

    fn everything(files: &mut dyn Files) -> BTreeMap<String, Vec<u8>> {
        let names = files.list("game").unwrap();
        names.into_iter().map(|name| (name.clone(), files.read(&name, 99).unwrap().unwrap())).collect()
    }

    fn any_changes() -> impl Strategy<Value = Changes> {
        prop::collection::btree_map(
            "game/[a-d]",
            prop::option::of(prop::collection::vec(0..3_u8, 0..4)),
            0..4,
        )
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn a_commit_is_whole_or_absent_wherever_the_disk_fails(
            commits in prop::collection::vec((any_changes(), 0..7_u32), 1..8)
        ) {
            let mut files = MemoryFiles::default();
            let mut expected = BTreeMap::new();
            for (changes, writes) in commits {
                files.changes_left = Some(writes);
                let mut transaction = begin(&mut files);
                for (name, contents) in &changes {
                    transaction.stage(name, contents.clone());
                }
                if transaction.commit().is_ok() {
                    expected.retain(|name, _| !changes.contains_key(name));
                    expected.extend(changes.into_iter().filter_map(|(name, contents)| Some((name, contents?))));
                }
                prop_assert_eq!(&everything(&mut begin(&mut files)), &expected);
            }
            files.changes_left = None;
            begin(&mut files).commit().unwrap();
            prop_assert_eq!(files.contents, expected);
        }

        #[test]
        fn a_cut_or_changed_journal_is_never_misread(changes in any_changes(), at: prop::sample::Index, byte: u8) {
            let mut bytes = encode(&changes).unwrap();
            let at = at.index(bytes.len());
            prop_assert!(decode(&bytes[..at]).ok().is_none_or(|read| read == changes));
            bytes[at] = byte;
            prop_assert!(decode(&bytes).ok().is_none_or(|read| read == changes));
        }
    }
}

//! Stores a seat's ticket on disk, for the next run.
//!
//! Each running game locks a numbered folder of its own. Two windows on one computer can then play
//! each other, and a restarted one finds only a ticket that nobody is using.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use parlor_net::Ticket;
use parlor_shell::{Failure, write_file};
use serde::{Deserialize, Serialize};

const MAX_FOLDERS: u32 = 32;
const TICKET_FILE: &str = "ticket.json";
const MAX_TICKET_BYTES: u64 = 16 << 10;
const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredSeat {
    version: u32,
    /// Whether the server was this program's own.
    pub(crate) is_hosted: bool,
    pub(crate) ticket: Ticket,
}

impl StoredSeat {
    pub(crate) fn new(is_hosted: bool, ticket: Ticket) -> Self {
        Self { version: FORMAT_VERSION, is_hosted, ticket }
    }
}

#[derive(Debug)]
pub(crate) struct SeatStore {
    /// The parent of the numbered folders. Without one, nothing is stored.
    root: Option<PathBuf>,
    /// This game's folder, and the lock on it, which the system releases when the process ends.
    held: Option<(PathBuf, File)>,
    seat: Option<StoredSeat>,
}

impl SeatStore {
    /// Locks a folder that an earlier run left a ticket in, if there is one. It creates nothing.
    pub(crate) fn find(game_dir: Option<PathBuf>) -> Self {
        let root = game_dir.map(|dir| dir.join("seats"));
        let left = root.iter().flat_map(|root| folders(root)).filter(|folder| has_ticket(folder)).find_map(
            |folder| {
                let lock = lock(&folder).ok()??;
                let seat = read(&folder.join(TICKET_FILE))?;
                Some(((folder, lock), seat))
            },
        );
        let (held, seat) = left.unzip();
        Self { root, held, seat }
    }

    pub(crate) fn seat(&self) -> Option<&StoredSeat> {
        self.seat.as_ref()
    }

    /// This game's own folder, claimed now if need be.
    pub(crate) fn folder(&mut self) -> Result<Option<&Path>, String> {
        if let (Some(root), None) = (&self.root, &self.held) {
            let mut free = folders(root).filter(|folder| !has_ticket(folder));
            let claimed = free.find_map(|folder| lock(&folder).transpose().map(|lock| Ok((folder, lock?))));
            let claimed = claimed.unwrap_or_else(|| Err(io::Error::other("too many games are running")));
            self.held = Some(claimed.map_err(|error| format!("{}: {error}", root.display()))?);
        }
        Ok(self.held.as_ref().map(|held| held.0.as_path()))
    }

    /// Stores a seat, or forgets it.
    pub(crate) fn save(&mut self, seat: Option<StoredSeat>) -> Result<(), String> {
        if self.seat == seat {
            return Ok(());
        }
        self.seat = seat;
        let Some(path) = self.folder()?.map(|folder| folder.join(TICKET_FILE)) else { return Ok(()) };
        let outcome = match &self.seat {
            Some(seat) => write(&path, seat),
            None if !path.exists() => Ok(()),
            None => fs::remove_file(&path).map_err(|error| Failure::in_file(&path, error)),
        };
        outcome.map_err(|failure| failure.to_string())
    }
}

fn folders(root: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=MAX_FOLDERS).map(|number| root.join(number.to_string()))
}

fn has_ticket(folder: &Path) -> bool {
    folder.join(TICKET_FILE).exists()
}

/// None if another game holds it.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    if let Some(parent) = folder.parent() {
        fs::create_dir_all(parent)?;
    }
    let mut builder = DirBuilder::new();
    // The ticket is a secret.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn write(path: &Path, seat: &StoredSeat) -> Result<(), Failure> {
    write_file(path, &serde_json::to_vec(seat).map_err(|error| Failure::in_file(path, error))?)
}

/// A damaged ticket is set aside and reported, and one from a later release is left alone.
fn read(path: &Path) -> Option<StoredSeat> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let mut bytes = Vec::new();
    let cause = match File::open(path).and_then(|file| file.take(MAX_TICKET_BYTES).read_to_end(&mut bytes)) {
        Ok(_)
            if serde_json::from_slice(&bytes).is_ok_and(|Versioned { version }| version > FORMAT_VERSION) =>
        {
            return None;
        }
        Ok(_) => match serde_json::from_slice(&bytes) {
            Ok(seat) => return Some(seat),
            Err(error) => error.to_string(),
        },
        Err(error) => error.to_string(),
    };
    let aside = path.with_extension("damaged");
    if fs::rename(path, &aside).is_ok() {
        writeln!(
            io::stderr(),
            "warning: {}: {cause}; it was set aside as {}",
            path.display(),
            aside.display()
        )
        .ok();
    }
    None
}

#[cfg(test)]
mod tests {
    use parlor_net::{Name, Token};

    use super::*;

    fn seat(secret: u128) -> StoredSeat {
        let server = "ws://127.0.0.1:1".parse().unwrap();
        StoredSeat::new(false, Ticket::new(server, Name::tidy("South"), Token::from_bits(secret)))
    }

    #[test]
    fn a_restarted_game_finds_its_own_ticket_and_not_that_of_one_still_running() {
        let data = tempfile::tempdir().unwrap();
        let find = || SeatStore::find(Some(data.path().to_owned()));
        let mut first = find();
        assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0, "looking creates nothing");
        first.save(Some(seat(1))).unwrap();
        let mut second = find();
        assert_eq!(second.seat(), None);
        second.save(Some(seat(2))).unwrap();
        drop(second);

        let mut restarted = find();
        assert_eq!(restarted.seat(), Some(&seat(2)));
        restarted.save(None).unwrap();
        drop((first, restarted));
        let again = find();
        assert_eq!((again.seat(), find().seat()), (Some(&seat(1)), None));
    }

    #[test]
    fn a_damaged_ticket_is_set_aside_and_a_newer_one_is_left_alone() {
        let data = tempfile::tempdir().unwrap();
        let file = |name: &str| data.path().join("seats").join(name);
        for (name, text) in [("1/ticket.json", "{\"vers"), ("2/ticket.json", "{\"version\":2}")] {
            fs::create_dir_all(file(name).parent().unwrap()).unwrap();
            fs::write(file(name), text).unwrap();
        }
        let mut seat_store = SeatStore::find(Some(data.path().to_owned()));
        assert_eq!(seat_store.seat(), None);
        seat_store.save(Some(seat(3))).unwrap();
        assert_eq!(fs::read_to_string(file("1/ticket.damaged")).unwrap(), "{\"vers");
        assert_eq!(fs::read_to_string(file("2/ticket.json")).unwrap(), "{\"version\":2}");
    }
}

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_core::Rng;
use redb::{BackendError, ReadableDatabase};

use super::folder::NEW_FILE_NAME;
use super::*;
use crate::messages::{Outbox, Outgoing, Peer, PeerId};

/// Runs the store on one batch: these records, and a letter that acknowledges them.
fn write(store: Store, records: &[(&str, Option<&str>)]) -> (Result<(), HostError>, Outbox) {
    let (peer, outbox) = Peer::new(PeerId(0));
    let change = |&(code, record): &(&str, Option<&str>)| Change {
        game: "nim",
        code: code.parse().unwrap(),
        record: record.map(str::to_owned),
    };
    let (sender, queue) = mpsc::channel(1);
    let messages = vec![(peer, Outgoing::Text("done".into()))];
    sender.try_send(Batch { changes: records.iter().map(change).collect(), messages }).unwrap();
    drop(sender);
    (store.run(queue), outbox)
}

fn read(store: &Store, game: &str) -> Vec<String> {
    let mut records = Vec::new();
    let outcome = store.load(game, |record| {
        records.push(record.to_owned());
        if record == "bad" { Err("bad".into()) } else { Ok(()) }
    });
    outcome.map(|()| records).unwrap()
}

fn complaint(folder: &Path) -> String {
    Store::open(Some(folder)).err().expect("it opened").to_string()
}

#[test]
fn records_outlive_the_store_and_unusable_ones_are_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::open(Some(folder.path())).unwrap();
    let records = [("AAAAA", Some("a")), ("BBBBB", Some("b")), ("CCCCC", Some("bad")), ("BBBBB", None)];
    let (outcome, mut outbox) = write(open(), &records);
    assert!(outcome.is_ok() && outbox.receiver.try_recv().is_ok());

    let store = open();
    assert_eq!(read(&store, "another game"), [""; 0]);
    assert_eq!(read(&store, "nim"), ["a", "bad"]);
    assert_eq!(read(&store, "nim"), ["a"]);
    let transaction = store.database.begin_read().unwrap();
    assert_eq!(
        transaction.open_table(SET_ASIDE).unwrap().get(("nim", "CCCCC")).unwrap().unwrap().value(),
        "bad"
    );
}

#[derive(Debug)]
struct FailingDisk(InMemoryBackend, Arc<AtomicBool>);

impl StorageBackend for FailingDisk {
    fn len(&self) -> Result<u64, BackendError> {
        self.0.len()
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        self.0.read(offset, out)
    }

    fn set_len(&self, len: u64) -> Result<(), BackendError> {
        self.0.set_len(len)
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        if self.1.load(Ordering::Relaxed) { Err(io::Error::other("the disk is full").into()) } else { Ok(()) }
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.0.write(offset, data)
    }
}

#[test]
fn nothing_is_acknowledged_that_the_disk_did_not_take() {
    let is_full = Arc::new(AtomicBool::new(false));
    let disk = FailingDisk(InMemoryBackend::new(), Arc::clone(&is_full));
    let store = Store::on(disk, None, "here".into()).unwrap();
    is_full.store(true, Ordering::Relaxed);
    let (outcome, mut outbox) = write(store, &[("AAAAA", Some("a"))]);
    assert!(outcome.unwrap_err().to_string().contains("the disk is full"));
    assert!(outbox.receiver.try_recv().is_err());
}

#[test]
fn a_database_that_is_in_use_or_newer_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path())).unwrap();
    assert!(complaint(folder.path()).contains("another server is using it"));

    let transaction = store.database.begin_write().unwrap();
    transaction.open_table(ABOUT).unwrap().insert("version", 2).unwrap();
    transaction.commit().unwrap();
    drop(store);
    assert!(complaint(folder.path()).contains("it has format 2"));
}

#[test]
fn a_damaged_database_is_reported_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    write(Store::open(Some(folder.path())).unwrap(), &[("AAAAA", Some("a precious record"))]).0.unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0);

    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.windows(8).position(|bytes| bytes == b"precious").unwrap()] ^= 1;
    for damaged in [b"not a database".to_vec(), whole[..whole.len() / 2].to_vec(), flipped] {
        fs::write(&path, &damaged).unwrap();
        let complaint = complaint(folder.path());
        assert!(complaint.contains(FILE_NAME) && complaint.contains("move the file away"), "{complaint}");
        assert!(fs::read(&path).unwrap() == damaged, "{complaint}");
    }
}

/// Commits the records "1" to "3" in turn, and gives the file after each, as a kill would leave it.
fn three_moves(folder: &Path) -> [Vec<u8>; 3] {
    let mut store = Store::open(Some(folder)).unwrap();
    ["1", "2", "3"].map(|record| {
        let change = Change { game: "nim", code: "AAAAA".parse().unwrap(), record: Some(record.into()) };
        store.commit([&change].into_iter()).unwrap();
        fs::read(folder.join(FILE_NAME)).unwrap()
    })
}

#[test]
fn a_flipped_bit_after_a_kill_never_loses_a_move_silently() {
    const FLAGS_BYTE: usize = 9;
    let folder = tempfile::tempdir().unwrap();
    let [_, before, whole] = three_moves(folder.path());
    let last_written = Vec::from_iter((0..whole.len()).filter(|&at| before.get(at) != Some(&whole[at])));
    let mut rng = Rng::new(1);
    let mut flips = Vec::from_iter((0..4).map(|bit| (FLAGS_BYTE, bit)));
    for bit in 0..64 {
        flips.push((*rng.pick(&last_written).unwrap(), bit % 8));
    }
    let mut refusals = 0;
    for (at, bit) in flips {
        let mut flipped = whole.clone();
        flipped[at] ^= 1 << bit;
        fs::write(folder.path().join(FILE_NAME), flipped).unwrap();
        match Store::open(Some(folder.path())) {
            Ok(store) => assert_eq!(read(&store, "nim"), ["3"], "bit {bit} of byte {at}"),
            Err(_) => refusals += 1,
        }
    }
    assert!(refusals > 0);
}

#[test]
fn an_older_or_emptied_database_is_refused_until_its_advice_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    let records = || read(&Store::open(Some(folder.path())).unwrap(), "nim");
    let [_, older, _] = three_moves(folder.path());
    fs::write(&path, older).unwrap();
    for _ in 0..2 {
        assert!(complaint(folder.path()).contains("delete tables.commit"));
    }
    fs::remove_file(folder.path().join(COMMIT_FILE_NAME)).unwrap();
    assert_eq!(records(), ["2"]);

    fs::write(&path, "").unwrap();
    assert!(complaint(folder.path()).contains("emptied; move the file away"));
    fs::remove_file(&path).unwrap();
    for _ in 0..2 {
        assert_eq!(records(), [""; 0]);
    }
}

#[test]
fn what_an_unfinished_first_start_leaves_does_not_stop_the_next() {
    let mut no_magic = vec![0; 1 << 20];
    no_magic[9..320].fill(7);
    for (name, content) in [
        (NEW_FILE_NAME, b"half a database".to_vec()),
        (COMMIT_FILE_NAME, vec![0; 21]),
        (FILE_NAME, Vec::new()),
        (FILE_NAME, no_magic),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), content).unwrap();
        write(Store::open(Some(folder.path())).unwrap(), &[("AAAAA", Some("a"))]).0.unwrap();
        assert_eq!(read(&Store::open(Some(folder.path())).unwrap(), "nim"), ["a"], "{name}");
    }
}

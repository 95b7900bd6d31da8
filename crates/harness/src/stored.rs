//! Checks the saves and records that two windows have stored.

use std::collections::BTreeMap;

use parlor_engine::embed::Saved;
use parlor_engine::{Log, MemoryFiles, Replay, Rules, View};

/// What two windows have stored between them, as a third would find it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Stored<R: Rules> {
    /// The files.
    pub files: MemoryFiles,
    /// Every match that was ever recorded, oldest first.
    pub finished: Vec<Log<R>>,
    /// The saved matches, by their seeds.
    pub unfinished: BTreeMap<u64, Log<R>>,
    /// How often a window took something over from the other.
    pub takeovers: u32,
    /// The seed of each recorded match, by its id.
    recorded: BTreeMap<String, u64>,
}

impl<R: Rules> Stored<R> {
    pub(crate) fn new() -> Self {
        Self {
            files: MemoryFiles::default(),
            finished: Vec::new(),
            unfinished: BTreeMap::new(),
            takeovers: 0,
            recorded: BTreeMap::new(),
        }
    }

    /// Reads `disk` again, and fails if a save or a record was lost or duplicated.
    #[track_caller]
    pub(crate) fn reload<V: View<Rules = R>>(&mut self, disk: &MemoryFiles, was_asked: bool) {
        let mut files = disk.clone();
        files.changes_left = None;
        Saved::<V>::load(&mut files);
        if files.contents == self.files.contents {
            return;
        }
        self.files = files;
        self.reload_records();
        let saves =
            self.files.contents.keys().filter(|name| name.ends_with(".save")).map(|name| self.log(name));
        let mut unfinished = BTreeMap::new();
        for (seed, log) in saves {
            assert!(!self.recorded.values().any(|&known| known == seed), "a recorded match is still saved");
            assert!(unfinished.insert(seed, log).is_none(), "a match has two saves");
        }
        for (seed, old) in &self.unfinished {
            match unfinished.get(seed) {
                Some(new) => assert!(new.entries().len() >= old.entries().len(), "a save went back in time"),
                None => {
                    let is_recorded = self.recorded.values().any(|known| known == seed);
                    assert!(
                        was_asked || is_recorded,
                        "a save of {} vanished, at its tick {}",
                        old.mode(),
                        old.ticks()
                    );
                }
            }
        }
        self.unfinished = unfinished;
    }

    #[track_caller]
    fn reload_records(&mut self) {
        let Some(file) = self.files.contents.get(&format!("{}/records.jsonl", R::GAME)) else { return };
        let line = file.split(|&byte| byte == b'\n').nth(1).unwrap_or_default();
        let records: serde_json::Value = serde_json::from_slice(line).expect("the records are JSON");
        for id in
            records["matches"].as_array().into_iter().flatten().filter_map(|record| record["id"].as_str())
        {
            if !self.recorded.contains_key(id) {
                let (seed, log) = self.log(&format!("{}/replays/{id}.replay", R::GAME));
                assert!(!self.recorded.values().any(|&known| known == seed), "a match is recorded twice");
                self.recorded.insert(id.to_owned(), seed);
                self.finished.push(log);
            }
        }
        assert_eq!(records["played"], self.recorded.len(), "a match is counted twice");
    }

    /// A stored log and its seed, by which a match is known whatever its files are called.
    #[track_caller]
    fn log(&self, name: &str) -> (u64, Log<R>) {
        let bytes = self.files.contents.get(name).unwrap_or_else(|| panic!("{name} is missing"));
        let log = Log::from_bytes(bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        let replay = Replay::new(log.clone()).unwrap_or_else(|error| panic!("{name}: {error}"));
        (replay.current_match().seed(), log)
    }
}

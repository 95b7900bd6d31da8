//! Two copies of a game on one set of files, with kills and a disk that fills.

use std::collections::BTreeMap;

use parlor_engine::embed::Saved;
use parlor_engine::{App, Event, Game, Key, Log, MemoryFiles, Replay, Rng, Rules, View};

use crate::Harness;
use crate::monkey::questions_about_giving_up;

/// The common buttons that start, continue, take over and end matches, as their English labels begin.
const BUTTONS: [&str; 9] = [
    "Continue",
    "Play",
    "Edit here",
    "Resume",
    "Give up",
    "Start again",
    "Save and leave",
    "Title screen",
    "Cancel",
];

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

/// Plays a game in two windows on one set of files, for `steps` random steps. Windows are closed, or killed
/// between any two writes, and the disk fills and frees.
///
/// `play` makes a move or two, whatever screen is up. `check` sees what is stored after each step. It fails by
/// itself if a match is recorded twice, a save goes back in time or vanishes unasked, or anything stays unsaved
/// once the disk has room.
#[track_caller]
pub fn shake_two_windows<V: View>(
    seed: u64,
    steps: u32,
    view: impl Fn() -> V,
    mut play: impl FnMut(&mut Harness<App<V>>, &mut Rng),
    mut check: impl FnMut(&Stored<V::Rules>),
) -> Stored<V::Rules> {
    let mut rng = Rng::stream(seed, "two windows");
    let mut disk = MemoryFiles::default();
    let mut windows = [(); 2].map(|()| Window::open(view(), &mut disk, &mut rng));
    let mut stored = Stored {
        files: MemoryFiles::default(),
        finished: Vec::new(),
        unfinished: BTreeMap::new(),
        takeovers: 0,
        recorded: BTreeMap::new(),
    };
    let mut turn = 0;
    for _ in 0..steps {
        turn ^= usize::from(rng.int(0..=5) == 0);
        let window = &mut windows[turn];
        let (room, fate) = (disk.changes_left, rng.int(0..=59));
        if fate < 6 {
            disk.changes_left = Some(room.unwrap_or(u32::MAX).min(rng.int(0..=5) as u32));
        }
        window.with(&mut disk, |game| act(game, &mut rng, &mut play, &mut stored.takeovers));
        if fate == 6 {
            window.with(&mut disk, |game| {
                game.runner.exit();
                game.serve();
            });
        }
        stored.review::<V>(&disk, window.was_asked);
        match fate {
            0..4 | 6 => {
                disk.changes_left = room;
                disk.open_windows.remove(&window.id);
                *window = Window::open(view(), &mut disk, &mut rng);
            }
            7..14 => disk.changes_left = None,
            _ => {}
        }
        check(&stored);
    }
    disk.changes_left = None;
    for window in &mut windows {
        window.with(&mut disk, |game| _ = game.run(3 * V::Rules::TICKS_PER_SECOND));
        assert_eq!(window.game.game().unsaved(), None, "the disk has room again");
        stored.review::<V>(&disk, window.was_asked);
        check(&stored);
    }
    stored
}

fn act<V: View>(
    game: &mut Harness<App<V>>,
    rng: &mut Rng,
    play: &mut impl FnMut(&mut Harness<App<V>>, &mut Rng),
    takeovers: &mut u32,
) {
    // News of the other window may come late, or after the player has acted.
    if rng.int(0..=2) == 0 {
        game.send(Event::StorageChanged).run(4);
    }
    let texts = &game.game().session().texts;
    let modes =
        V::MODES.iter().map(|mode| texts.get(&format!("mode-{mode}")).into_owned()).collect::<Vec<_>>();
    let mut labels = game.transcript();
    labels.retain(|(text, _)| modes.contains(text) || BUTTONS.iter().any(|button| text.starts_with(button)));
    match (rng.int(0..=19), rng.pick(&labels)) {
        (0, _) => _ = game.press(Key::Escape),
        (1..14, Some((label, area))) => {
            *takeovers += u32::from(label.ends_with(" here"));
            game.click(area.center());
        }
        _ => play(game, rng),
    }
    game.run(8);
}

struct Window<V: View> {
    id: u64,
    game: Harness<App<V>>,
    /// Whether the player has been asked about giving up since all was last stored.
    was_asked: bool,
    questions: Vec<String>,
}

impl<V: View> Window<V> {
    fn open(view: V, disk: &mut MemoryFiles, rng: &mut Rng) -> Self {
        let id = rng.bits();
        disk.open_windows.insert(id);
        disk.window = id;
        disk.time += 1;
        let mut game = Harness::launch(view, std::mem::take(disk), |launch| {
            launch.entropy = id;
            launch.language = Some(parlor_engine::Language::English);
            launch.mode = rng.pick(V::MODES).filter(|_| id.is_multiple_of(2)).map(|&mode| mode.to_owned());
        });
        game.resize(160, 90);
        *disk = std::mem::take(&mut game.files);
        Self { id, game, was_asked: false, questions: questions_about_giving_up() }
    }

    fn with(&mut self, disk: &mut MemoryFiles, work: impl FnOnce(&mut Harness<App<V>>)) {
        self.was_asked &= self.game.game().unsaved().is_some();
        self.was_asked |= self.game.text().iter().any(|line| self.questions.contains(line));
        disk.window = self.id;
        self.game.files = std::mem::take(disk);
        work(&mut self.game);
        *disk = std::mem::take(&mut self.game.files);
    }
}

impl<R: Rules> Stored<R> {
    #[track_caller]
    fn review<V: View<Rules = R>>(&mut self, disk: &MemoryFiles, was_asked: bool) {
        let mut files = disk.clone();
        files.changes_left = None;
        Saved::<V>::load(&mut files);
        if files.contents == self.files.contents {
            return;
        }
        self.files = files;
        self.review_records();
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
                    assert!(was_asked || self.recorded.values().any(|known| known == seed), "a save vanished")
                }
            }
        }
        self.unfinished = unfinished;
    }

    #[track_caller]
    fn review_records(&mut self) {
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
        (replay.game().seed(), log)
    }
}

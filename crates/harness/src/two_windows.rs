//! Two copies of a game on one set of files, with kills and a disk that fills.

use parlor_engine::{App, Event, Game, Key, MemoryFiles, Rng, Rules, View};

use crate::app::give_up_dialog_titles;
use crate::{Harness, Stored};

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
    let mut stored = Stored::new();
    let mut active = 0;
    for _ in 0..steps {
        active ^= usize::from(rng.int(0..=5) == 0);
        let window = &mut windows[active];
        let changes_left = disk.changes_left;
        let incident = Incident::pick(&mut rng);
        if matches!(incident, Some(Incident::Kill | Incident::FillDisk)) {
            disk.changes_left = Some(changes_left.unwrap_or(u32::MAX).min(rng.int(0..=5) as u32));
        }
        window.with_disk(&mut disk, |game| act(game, &mut rng, &mut play, &mut stored.takeovers));
        // Closing the window would forget a question that this step has answered.
        let was_asked = window.was_asked;
        if incident == Some(Incident::Close) {
            window.with_disk(&mut disk, |game| {
                game.runner.exit();
                game.handle_requests();
            });
        }
        stored.reload::<V>(&disk, was_asked);
        match incident {
            Some(Incident::Kill | Incident::Close) => {
                disk.changes_left = changes_left;
                disk.open_windows.remove(&window.id);
                *window = Window::open(view(), &mut disk, &mut rng);
            }
            Some(Incident::FreeDisk) => disk.changes_left = None,
            Some(Incident::FillDisk) | None => {}
        }
        check(&stored);
    }
    disk.changes_left = None;
    for window in &mut windows {
        window.with_disk(&mut disk, |game| {
            game.run(3 * V::Rules::TICKS_PER_SECOND);
        });
        assert_eq!(window.game.game().unsaved(), None, "the disk has room again");
        stored.reload::<V>(&disk, window.was_asked);
        check(&stored);
    }
    stored
}

/// What happens in a step besides play.
#[derive(Clone, Copy, PartialEq)]
enum Incident {
    /// The window dies after a few more writes, and is opened again.
    Kill,
    /// The window exits normally, and is opened again.
    Close,
    FillDisk,
    FreeDisk,
}

impl Incident {
    fn pick(rng: &mut Rng) -> Option<Self> {
        match rng.int(0..=59) {
            0..4 => Some(Self::Kill),
            4..6 => Some(Self::FillDisk),
            6 => Some(Self::Close),
            7..14 => Some(Self::FreeDisk),
            _ => None,
        }
    }
}

fn act<V: View>(
    game: &mut Harness<App<V>>,
    rng: &mut Rng,
    play: &mut impl FnMut(&mut Harness<App<V>>, &mut Rng),
    takeovers: &mut u32,
) {
    // A window may learn of the other's changes late, after its player has acted.
    if rng.int(0..=2) == 0 {
        game.send(Event::StorageChanged).run(4);
    }
    let texts = &game.game().session().texts;
    let modes =
        V::MODES.iter().map(|mode| texts.get(&format!("mode-{mode}")).into_owned()).collect::<Vec<_>>();
    let mut labels = game.transcript();
    labels.retain(|(text, _)| modes.contains(text) || BUTTONS.iter().any(|button| text.starts_with(button)));
    match (rng.int(0..=19), rng.pick(&labels)) {
        (0, _) => {
            game.press(Key::Escape);
        }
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
    /// Whether the player has been asked about giving up since everything was last saved.
    was_asked: bool,
    dialog_titles: Vec<String>,
}

impl<V: View> Window<V> {
    fn open(view: V, disk: &mut MemoryFiles, rng: &mut Rng) -> Self {
        let id = rng.bits();
        disk.open_windows.insert(id);
        disk.window = id;
        disk.time += 1;
        let mut game = Harness::launch(view, std::mem::take(disk), |launch| {
            launch.entropy = id;
            launch.language = Some(parlor_engine::Language::ENGLISH);
            launch.mode = rng.pick(V::MODES).filter(|_| id.is_multiple_of(2)).map(|&mode| mode.to_owned());
        });
        game.resize(160, 90);
        *disk = std::mem::take(&mut game.files);
        Self { id, game, was_asked: false, dialog_titles: give_up_dialog_titles() }
    }

    fn with_disk(&mut self, disk: &mut MemoryFiles, work: impl FnOnce(&mut Harness<App<V>>)) {
        self.was_asked &= self.game.game().unsaved().is_some();
        self.was_asked |= self.game.text().iter().any(|line| self.dialog_titles.contains(line));
        disk.window = self.id;
        self.game.files = std::mem::take(disk);
        work(&mut self.game);
        *disk = std::mem::take(&mut self.game.files);
    }
}

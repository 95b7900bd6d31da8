//! Records, profiles and settings.

use parlor_breakout::Breakout;
use parlor_craps::Craps;
use parlor_engine::embed::{Saved, Setting};
use parlor_engine::{Key, Language, MemoryFiles, Rng, Rules, Settings, View};
use parlor_fireball::Fireball;
use parlor_guanpai::CardRoom;
use parlor_homeward::Homeward;

use crate::player::{Player, folder_with, rng_for};
use crate::sealed::seal;

const SETTINGS: &str = "settings.toml";
/// From the title screen's first button to its last.
const MAX_TABS: i32 = 9;

/// The first line names the game, and the rest is its file.
pub fn profile(input: &[u8]) {
    let Some(end) = input.iter().position(|&byte| byte == b'\n') else { return };
    let (game, file) = input.split_at(end);
    let Ok(game) = str::from_utf8(game) else { return };
    visit_game(game, folder_with(&format!("{game}/profile.jsonl"), seal(file)), rng_for(input));
}

/// The screen and the file are the same for every game, and a match of Craps is soon over.
pub fn records(input: &[u8]) {
    let files = folder_with("craps/records.jsonl", seal(input));
    let mut player = Player::launch(Craps::default(), files, rng_for(input), |launch| {
        launch.language = Some(Language::ENGLISH);
    });
    player.game.click_on("Records").run(30);
    player.look().fidget(6);
    let mut player = Player::launch(Craps::default(), player.leave(), rng_for(input), |launch| {
        launch.mode = Some("classic".to_owned());
    });
    player.game.run_until(2_000, |game| game.press(Key::Space).current_match().is_over());
    player.leave();
}

pub fn settings(input: &[u8]) {
    let (mut files, mut rng) = (folder_with(SETTINGS, input.to_vec()), rng_for(input));
    let game = *rng.pick(&["breakout", "craps", "fireball", "guanpai", "homeward"]).expect("there are games");
    if rng.chance(0.05) {
        visit_game(game, files.clone(), rng);
    }
    let mut expected = Settings::peek(&mut files, game);
    for change in
        [Setting::Volume(7), Setting::Key("arm".into(), Key::Q), Setting::Switch("odds".into(), true)]
    {
        if Settings::store(&mut files, game, change.clone()).is_err() {
            return;
        }
        expected.apply(change);
        assert_eq!(Settings::peek(&mut files, game), expected, "storing one setting changed another");
    }
}

fn visit_game(game: &str, files: MemoryFiles, rng: Rng) {
    match game {
        "breakout" => visit::<Breakout>(files, rng),
        "craps" => visit::<Craps>(files, rng),
        "fireball" => visit::<Fireball>(files, rng),
        "guanpai" => visit::<CardRoom>(files, rng),
        "homeward" => visit::<Homeward>(files, rng),
        _ => {}
    }
}

/// Takes one of the title screen's buttons. Whatever the game then stores, it must be able to read.
fn visit<V: View>(files: MemoryFiles, mut rng: Rng) {
    // The modes come first, and matter most.
    let tabs = rng.int(0..=MAX_TABS).min(rng.int(0..=MAX_TABS));
    let mut player = Player::launch(V::default(), files, rng, |_| {});
    player.press(Key::Tab, tabs).press(Key::Enter, 1).watch(20).fidget(20);
    let mut files = player.leave();
    let names = |files: &MemoryFiles| files.contents.keys().cloned().collect::<Vec<_>>();
    let stored = names(&files);
    Saved::<V>::load(&mut files);
    assert_eq!(names(&files), stored, "{} set aside a file that it wrote", V::Rules::GAME);
}

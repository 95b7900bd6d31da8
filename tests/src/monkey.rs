//! Random input through every screen of every game. `PARLOR_MONKEY_EVENTS` says how much each game gets.

use parlor_engine::embed::modes;
use parlor_engine::{Language, MemoryFiles, Request, View};
use parlor_harness::{Harness, assert_deterministic};

const USUAL_EVENTS: u32 = 7_000;
const EVENTS_A_VISIT: u32 = 500;
/// Then the data folder is emptied, so that first visits come up again.
const VISITS_A_PLAYER: u32 = 100;
/// Two visits in five are made on one of these.
const PHONES: [(u32, u32); 2] = [(390, 844), (844, 390)];

/// Each visit finds what the ones before it stored, which must all open. Its match must replay.
fn shake<V: View>(view: impl Fn() -> V) {
    let events = std::env::var("PARLOR_MONKEY_EVENTS")
        .map_or(USUAL_EVENTS, |events| events.parse().expect("PARLOR_MONKEY_EVENTS is a whole number"));
    let modes = Vec::from_iter(modes::<V>());
    let (mut files, mut actions) = (MemoryFiles::default(), 0);
    for visit in 0..events.div_ceil(EVENTS_A_VISIT) {
        println!("visit {visit}");
        if visit.is_multiple_of(VISITS_A_PLAYER) {
            files.contents.clear();
        }
        let mode = modes[visit as usize / 2 % modes.len()];
        let mut game = Harness::launch(view(), files, |launch| {
            launch.language = Some(Language::BUILT_IN[visit as usize % 3 % 2]);
            launch.mode = (visit % 2 == 1).then(|| mode.to_owned());
            launch.autoplay = visit % 4 == 3;
        });
        if let Some(&(width, height)) = PHONES.get(visit as usize % 5) {
            game.on_phone(width, height);
        }
        // Bots reach the late screens, which a monkey seldom does.
        game.run(if visit % 4 == 3 { visit * 617 % 4000 } else { 0 }).monkey(visit.into(), EVENTS_A_VISIT);
        let warnings = game.requests.iter().filter(|request| matches!(request, Request::Warn(_)));
        assert_eq!(format!("{:?}", Vec::from_iter(warnings)), "[]");
        if let Some(played) = game.game().session().current_match().filter(|played| played.ticks() > 0) {
            assert_deterministic(played);
            actions += played.entries().len();
        }
        files = game.exit();
    }
    assert!(actions > 0, "the monkey never played");
}

#[test]
fn fireball() {
    shake(parlor_fireball::Fireball::default);
}

#[test]
fn breakout() {
    shake(parlor_breakout::Breakout::default);
}

#[test]
fn craps() {
    shake(parlor_craps::Craps::default);
}

#[test]
fn homeward() {
    shake(parlor_homeward::Homeward::default);
}

#[test]
fn guanpai() {
    shake(parlor_guanpai::CardRoom::default);
}

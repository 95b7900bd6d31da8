use parlor_engine::embed::Mixer;

use super::*;

type Game = Harness<App<Track<OLD_SCREEN>>>;

/// Whether music or a loop is still heard, two seconds after the game's requests so far.
fn is_audible(game: &mut Game, mixer: &mut Mixer) -> bool {
    for request in game.run(5).requests.drain(..) {
        mixer.handle(&request);
    }
    let mut frames = vec![[0.0; 2]; 24_000];
    mixer.fill(&mut frames);
    frames[16_000..].iter().any(|frame| frame[0].abs() > 0.001)
}

#[test]
fn music_and_loops_follow_the_pause_and_end_with_the_match() {
    let mut game = at_title::<OLD_SCREEN>(MemoryFiles::default());
    let mixer = &mut Mixer::new(8000);
    assert!(!is_audible(&mut game, mixer), "the demo is silent");
    assert!(is_audible(game.click_on("Classic"), mixer));
    assert!(!is_audible(game.press(Key::Escape), mixer));
    assert!(is_audible(game.click_on("Resume"), mixer));
    game.press(Key::Escape).run(20).click_on("Save and leave");
    assert!(!is_audible(&mut game, mixer));
}

#[test]
fn the_volume_of_music_is_offered_only_with_music_and_is_heard_and_kept() {
    assert!(!at_title::<SQUARE>(MemoryFiles::default()).click_on("Settings").shows("Music"));
    at_title::<OLD_SCREEN>(MemoryFiles::default()).click_on("Settings").assert_shows("Music");

    let mut game: Game = Harness::playing(Track::default(), "classic", 1);
    let mixer = &mut Mixer::new(8000);
    assert!(!is_audible(game.press(Key::Escape).run(20).click_on("Settings").run(20), mixer));
    let row = game.find("Music").unwrap().center().y;
    let start_of_track = game.find("English").unwrap().x - 30.0;
    assert!(is_audible(game.click(Vec2 { x: start_of_track, y: row }), mixer));
    let chosen = game.game().session().settings().music_volume();
    assert!((1..50).contains(&chosen), "{chosen}");
    assert!(!is_audible(game.click_on("Done"), mixer));
    assert_eq!(at_title::<OLD_SCREEN>(game.exit()).game().session().settings().music_volume(), chosen);
}

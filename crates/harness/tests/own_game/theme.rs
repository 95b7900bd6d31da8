use parlor_engine::theme;

use super::*;

#[test]
fn the_common_screens_use_none_of_the_default_colours_or_its_click() {
    let mut game = at_title::<PIXELS>(MemoryFiles::default());
    for button in ["How to play", "Records", "Settings"] {
        let picture = game.click_on(button).run(20).screenshot();
        let defaults = [theme::ROOM, theme::PANEL, theme::RAISED, theme::IVORY, theme::MUTED, theme::ACCENT];
        assert!(picture.colors().all(|color| !defaults.contains(&color)), "{button}");
        game.press(Key::Escape).run(20);
    }
    assert_eq!(game.sounds, [BEEP; 3]);
}

#[test]
fn the_room_is_that_of_the_game_that_is_being_drawn() {
    let mut game = Harness::playing(Track::<PIXELS>::default(), "classic", 1);
    assert_eq!(game.screenshot().pixel(1279, 719), Some(PAPER));
    let mut canvas = Canvas::new(1280, 720);
    theme::room(&mut canvas);
    assert!(canvas.pixel(1279, 719).is_some_and(|color| color.r < 40 && color.a == 255));
}

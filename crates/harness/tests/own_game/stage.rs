use parlor_engine::{App, Image, Key, Language, MemoryFiles, vec2};
use parlor_harness::{Harness, assert_picture};

use super::*;

/// Goes through the common screens, and calls `look` on each.
fn tour<const STAGE: usize>(
    game: &mut Harness<App<Track<STAGE>>>,
    mut look: impl FnMut(&mut Harness<App<Track<STAGE>>>),
) {
    let mut look = |game: &mut Harness<_>| look(game.run(70));
    look(game);
    look(game.click_on("How to play"));
    look(game.click_on("Next"));
    look(game.click_on("Done").click_on("Settings"));
    look(game.click_on("Done").click_on("Duel"));
    look(game.click_on("Back").run(20).click_on("Classic").run(20).press(Key::Space).press(Key::Escape));
    look(game.click_on("Start again"));
    game.click_on("Cancel").click_on("Save and leave").run(20);
    look(game.click_on("Classic"));
    game.click_on("Continue").run(20).click_on("Resume").run(5).press(Key::Space).press(Key::Space);
    look(game.run(100));
    look(game.click_on("Watch replay"));
    look(game.press(Key::Escape).run(20).click_on("Records"));
    game.assert_shows("1 played");
}

/// No line of text leaves the stage, meets another, or is under `min_size` pixels.
fn assert_fits<const STAGE: usize>(width: u32, height: u32, min_size: f32) {
    let mut game = at_title::<STAGE>(MemoryFiles::default());
    // An overlay's panel may cut through a line of the dimmed title screen or match below it.
    let title = game.text();
    tour(game.resize(width, height), |game| {
        let stage = game.runner.stage_area();
        let lines = Canvas::new(width, height).transcribe(|canvas| game.runner.draw_latest(canvas));
        assert!(lines.len() > 1);
        for (index, (text, area)) in lines.iter().enumerate() {
            assert!(area.x > stage.x && area.right() < stage.right(), "{text:?} is cut off at {area:?}");
            assert!(area.y > stage.y && area.bottom() < stage.bottom(), "{text:?} is cut off at {area:?}");
            assert!(
                area.height >= min_size || text.contains("step"),
                "{text:?} is {} pixels high",
                area.height
            );
            let met = lines[index + 1..].iter().find(|(_, other)| other.overlaps(*area));
            let is_below = |text: &String| title.contains(text) || text.contains("step");
            assert!(
                met.is_none_or(|(other, _)| is_below(text) && !is_below(other)),
                "{text:?} meets {met:?}"
            );
        }
    });
}

#[test]
fn the_common_screens_fit_any_stage() {
    assert_fits::<PIXELS>(1280, 720, 12.0);
    assert_fits::<EITHER_WAY>(390, 844, 11.0);
    assert_fits::<SQUARE>(720, 720, 11.0);
    assert_fits::<STRIP>(1920, 320, 6.0);
    assert_fits::<OLD_SCREEN>(800, 600, 9.0);
}

#[test]
fn the_screens_of_a_phone_look_right() {
    for (name, width, height, columns) in [("upright", 390, 844, 7), ("sideways", 844, 390, 3)] {
        let mut screens = Vec::new();
        phone::tour(Language::ENGLISH, width / 2, height / 2, |game| screens.push(game.screenshot()));
        assert_picture(&side_by_side(&screens, columns), format!("tests/own_game/{name}.png"));
    }
}

#[test]
fn the_screens_of_a_pixel_stage_look_right_in_its_theme() {
    let mut game = at_title::<PIXELS>(MemoryFiles::default());
    let mut screens = Vec::new();
    tour(game.resize(320, 180), |game| screens.push(game.screenshot()));
    assert_picture(&side_by_side(&screens, 4), "tests/own_game/themed.png");
}

fn side_by_side(screens: &[Image], columns: usize) -> Image {
    let size = screens[0].size() + vec2(4.0, 4.0);
    let rows = screens.len().div_ceil(columns);
    let mut canvas = Canvas::new(size.x as u32 * columns as u32, size.y as u32 * rows as u32);
    canvas.clear(Color::hex(0x808080));
    for (index, screen) in screens.iter().enumerate() {
        let corner = vec2((index % columns) as f32 * size.x, (index / columns) as f32 * size.y);
        canvas.image(screen, Rect::new(corner.x, corner.y, size.x - 4.0, size.y - 4.0));
    }
    canvas.to_image()
}

#[test]
fn a_pixel_stage_is_enlarged_by_a_whole_number_and_menus_stay_sharp() {
    let mut game = Harness::playing(Track::<PIXELS>::default(), "classic", 1);
    let picture = game.resize(1100, 700).run(1).screenshot();
    assert_eq!(game.runner.stage_area(), Rect::new(70.0, 80.0, 960.0, 540.0));
    let is_blocky = |columns: std::ops::Range<u32>, rows: std::ops::Range<u32>| {
        let at = |x: u32, y: u32| picture.pixel(70 + x, 80 + y);
        columns
            .flat_map(|x| rows.clone().map(move |y| (x, y)))
            .all(|(x, y)| at(x, y) == at(x / 3 * 3, y / 3 * 3))
    };
    assert!(is_blocky(300..660, 0..540));
    assert!(!is_blocky(0..240, 405..540), "the button is drawn at the window's resolution");

    game.resize(160, 120);
    assert_eq!(game.runner.stage_area(), Rect::new(0.0, 15.0, 160.0, 90.0));
}

#[test]
fn a_view_gets_the_pointer_and_its_controls_in_stage_units() {
    let mut game = Harness::playing(Track::<SQUARE>::default(), "classic", 1);
    game.click(vec2(2.6, 9.0));
    assert!(game.view().last_click.unwrap().distance(vec2(2.6, 9.0)) < 0.001);
    assert_eq!(game.view().button_clicks, 0);
    assert_eq!(game.click(vec2(2.4, 9.0)).view().button_clicks, 1);
    game.click(vec2(9.5, 0.5)).assert_shows("Paused");
}

#[test]
fn turning_the_window_changes_the_layout_even_of_a_sleeping_screen() {
    let mut game = at_title::<EITHER_WAY>(MemoryFiles::default());
    game.click_on("Settings").settle();
    assert_eq!(game.runner.layout().width, 1280.0);
    game.resize(600, 1000);
    assert_eq!(game.runner.next_frame(), parlor_engine::NextFrame::Now);
    game.runner.advance(0.0);
    let done = game.find("Done").unwrap();
    assert!(game.runner.layout().width == 390.0 && done.right() < 390.0 && done.y > 700.0, "{done:?}");
}

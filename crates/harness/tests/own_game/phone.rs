use parlor_engine::{Frame, Game, Icon, Language, STAGE, Tick, Ui, theme, vec2};

use super::*;

type Phone = Harness<App<Track<PHONE>>>;

/// Goes through the common screens by touch, and calls `look` on each.
pub(super) fn tour(language: Language, width: u32, height: u32, mut look: impl FnMut(&mut Phone)) {
    let mut look = |game: &mut Phone| look(game.run(70));
    let start = |files| Phone::launch(Track::default(), files, |launch| launch.language = Some(language));
    let mut game = start(MemoryFiles::default());
    look(game.on_phone(width, height));
    look(game.tap_on_message("how-to-play"));
    look(game.tap_on_message("done").tap_on_message("settings"));
    look(game.tap_on_message("done").tap_on_message("records"));
    look(game.press(Key::Escape).tap_on_message("mode-duel"));
    game.tap_on_message("back").run(20).tap_on_message("mode-classic").run(20).press(Key::Space);
    look(game.tap(vec2(game.runner.layout().right() - 38.0, 38.0)));
    look(game.tap_on_message("restart"));
    game.tap_on_message("cancel").tap_on_message("save-and-leave").run(20);
    look(game.tap_on_message("mode-classic"));
    game.tap_on_message("continue")
        .run(20)
        .tap_on_message("resume")
        .run(5)
        .press(Key::Space)
        .press(Key::Space);
    look(game.run(100));
    look(game.tap_on_message("watch-replay"));
    look(game.press(Key::Escape).run(20).tap_on_message("records"));

    let mut game = start(with_three_saves(game.exit()));
    look(game.on_phone(width, height));
    let more = game.game().session().texts.with("more-unfinished", &[("count", 2.into())]);
    look(game.tap_on(&more));
    look(game.send(parlor_engine::Event::Screenshot(Err("the disk is full; ".repeat(9)))));
}

#[test]
fn the_common_screens_fit_a_phone() {
    for &language in Language::BUILT_IN {
        tour(language, 390, 844, |game| {
            game.assert_fits_phone();
        });
    }
}

#[test]
fn keys_fit_a_phone_that_has_a_keyboard() {
    for (width, height) in [(390, 844), (844, 390)] {
        let mut game = at_title::<PHONE>(MemoryFiles::default());
        game.on_phone(width, height).click_on("How to play").click_on("Next").run(20).assert_shows("Esc");
        assert_eq!(game.phone_faults(), [""; 0]);
        game.click_on("Done").click_on("Settings").run(20).click_on("Step").press(Key::J).assert_shows("J");
        assert_eq!(game.phone_faults(), [""; 0]);
    }
}

#[test]
fn only_a_small_or_upright_window_gets_a_phones_layout() {
    let mut game = at_title::<PHONE>(MemoryFiles::default());
    assert_eq!(game.resize(1688, 780).runner.layout(), STAGE);
    assert_eq!(game.resize(820, 1180).runner.layout().max(), vec2(500.0, 860.0));
    assert_eq!(game.on_phone(1688, 780).runner.layout(), STAGE);
    assert_eq!(game.on_phone(667, 375).runner.layout().max(), vec2(889.0, 500.0));
    assert_eq!(game.on_phone(390, 844).runner.stage_area(), Rect::new(0.0, 0.0, 390.0, 844.0));
    game.monkey(1, 300);
}

#[test]
#[should_panic(expected = "390×844: \"Classic\" is 6.0 pixels high, under 12")]
fn a_game_with_no_layout_for_phones_fails_the_check() {
    at_title::<PIXELS>(MemoryFiles::default()).assert_fits_phone();
}

/// A screen of 400×800 units with these controls.
struct Sketch(Ui, fn(&mut Ui));

impl Game for Sketch {
    fn update(&mut self, tick: &mut Tick) {
        self.0.begin(tick);
        self.1(&mut self.0);
        self.0.end(tick);
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        self.0.draw(canvas);
    }

    fn stage(&self) -> Stage {
        Stage::smooth(400, 800)
    }
}

fn faults(declare: fn(&mut Ui)) -> Vec<String> {
    Harness::new(Sketch(Ui::default(), declare)).on_phone(400, 800).phone_faults()
}

#[test]
fn a_covered_screen_leaves_no_controls_astray_when_the_phone_is_turned() {
    let mut game = at_title::<PHONE>(MemoryFiles::default());
    game.on_phone(390, 844).tap_on("Classic").run(20).press(Key::Escape).run(20).assert_shows("Paused");
    let corner = |game: &mut Harness<_>| game.screenshot().pixel(360, 12);
    let turned = corner(game.on_phone(844, 390));
    game.tap_on("Resume").run(20).press(Key::Escape).run(20);
    assert_eq!(turned, corner(&mut game));
}

#[test]
fn the_check_finds_each_fault_of_text() {
    let found = faults(|ui| {
        ui.label(Rect::new(10.0, 10.0, 200.0, 30.0), "small", theme::BODY.size(11.0));
        ui.label(Rect::new(10.0, 50.0, 200.0, 30.0), "enough", theme::BODY.size(12.0));
        ui.label(Rect::new(380.0, 100.0, 200.0, 30.0), "outside", theme::BODY);
        ui.label(Rect::new(10.0, 200.0, 200.0, 30.0), "under", theme::BODY);
        ui.label(Rect::new(30.0, 210.0, 200.0, 30.0), "over", theme::BODY);
        ui.label(Rect::new(10.0, 300.0, 200.0, 30.0), "too long", theme::BODY);
        ui.icon_button(Rect::new(70.0, 290.0, 50.0, 50.0), Icon::Close);
    });
    let expected = [
        "\"small\" is 11.0 pixels high, under 12",
        "\"outside\" is cut off by the edge of the stage",
        "\"under\" overlaps \"over\"",
        "\"too long\" overlaps the icon button at (70, 290)",
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_check_finds_each_fault_of_controls() {
    let found = faults(|ui| {
        ui.button(Rect::new(10.0, 10.0, 200.0, 39.0), "Low");
        ui.region(Rect::new(10.0, 60.0, 40.0, 40.0));
        ui.region(Rect::new(370.0, 60.0, 40.0, 40.0));
        ui.region(Rect::new(10.0, 200.0, 100.0, 100.0));
        ui.region(Rect::new(100.0, 200.0, 100.0, 100.0));
        for x in [10.0, 34.0, 54.0] {
            ui.dense().region(Rect::new(x, 400.0, 70.0, 100.0));
        }
    });
    let expected = [
        "the control \"Low\" is 200.0×39.0 pixels, under 40",
        "the control at (370, 60) is cut off by the edge of the stage",
        "the control at (100, 200) overlaps the control at (10, 200)",
        "the control at (34, 400) is 20.0×100.0 pixels, under 24",
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_check_passes_over_rows_that_scroll_out_and_what_a_dialog_hides() {
    let in_list = faults(|ui| {
        ui.list(Rect::new(10.0, 10.0, 380.0, 125.0), 9, 50.0, |ui, _, row| ui.label(row, "Row", theme::BODY));
        ui.button(Rect::new(10.0, 140.0, 380.0, 50.0), "Below");
    });
    let in_dialog = faults(|ui| {
        ui.button(Rect::new(10.0, 10.0, 20.0, 20.0), "Tiny");
        ui.dialog("Sure?", "It is for good.", &["Yes", "No"]);
    });
    assert_eq!([in_list, in_dialog], [[""; 0]; 2]);
}

#[test]
fn a_notice_leaves_the_top_buttons_of_an_upright_phone_in_view() {
    let mut game = at_title::<PHONE>(MemoryFiles::default());
    game.on_phone(390, 844).tap_on("Records").run(20);
    game.send(parlor_engine::Event::Screenshot(Err("the disk is full".into()))).run(30);
    game.assert_shows("the disk is full").assert_shows("Open a replay");
}

use parlor_engine::{Catalog, Event, Frame, Game, Response, STAGE, Tick, TouchPhase, Ui, theme, vec2};
use parlor_harness::assert_messages_complete;

use super::*;

const LIST: Rect = Rect::new(0.0, 0.0, 400.0, 500.0);
const SETTINGS: Rect = Rect::new(450.0, 0.0, 400.0, 300.0);
const CARD: Rect = Rect::new(900.0, 0.0, 100.0, 100.0);
const BUTTON: Rect = Rect::new(900.0, 200.0, 100.0, 100.0);

#[derive(Default)]
struct Desk {
    ui: Ui,
    top_of_list: f32,
    top_of_settings: f32,
    volume: f32,
    card: Response,
    clicks: Vec<String>,
    is_covered: bool,
}

impl Game for Desk {
    fn update(&mut self, tick: &mut Tick) {
        let ui = &mut self.ui;
        ui.begin(tick);
        let row = ui.list(LIST, 100, 50.0, |_, index, row| self.top_of_list = row.y - 50.0 * index as f32);
        self.clicks.extend(row.map(|index| format!("row {index}")));
        ui.scroll_area(SETTINGS, 900.0, |ui, area| {
            self.top_of_settings = area.y;
            ui.slider(Rect { height: 200.0, ..area }, "", &mut self.volume);
            ui.button(area.down(0.0).take_last(50.0), "Last");
        });
        self.card = ui.region(CARD);
        self.clicks.extend(self.card.clicked.then(|| "card".to_owned()));
        self.clicks.extend(ui.button(BUTTON, "Button").then(|| "button".to_owned()));
        if self.is_covered {
            ui.panel(STAGE);
        }
        ui.end(tick);
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        theme::room(canvas);
        self.ui.draw(canvas);
    }

    fn next_frame(&self) -> parlor_engine::NextFrame {
        self.ui.next_frame()
    }
}

#[test]
fn a_list_follows_a_finger_and_no_row_is_clicked() {
    let mut desk = Harness::new(Desk::default());
    desk.touch(0, vec2(200.0, 420.0)).slide(0, vec2(210.0, 120.0));
    assert_eq!(desk.game().top_of_list, -300.0);
    desk.run(30).lift(0, vec2(210.0, 120.0)).settle();
    assert!((desk.game().top_of_list + 300.0).abs() < 0.1, "a finger that had stopped leaves it there");
    assert!(desk.game().clicks.is_empty());
    desk.touch(0, vec2(200.0, 25.0)).lift(0, vec2(203.0, 30.0));
    assert_eq!(desk.game().clicks, ["row 6"], "a tap may wobble");
}

#[test]
fn a_flicked_list_coasts_until_it_is_caught_or_ends() {
    let mut desk = Harness::new(Desk::default());
    desk.swipe(vec2(395.0, 400.0), vec2(395.0, 200.0)).run(10);
    let caught = desk.tap(LIST.center()).game().top_of_list;
    assert!(caught < -350.0 && desk.settle().game().top_of_list == caught, "{caught}");
    assert!(desk.game().clicks.is_empty());
    assert_eq!(desk.swipe(vec2(200.0, 50.0), vec2(200.0, 450.0)).settle().game().top_of_list, 0.0);
}

#[test]
fn neither_the_mouse_nor_a_finger_on_a_panel_above_swipes_a_list() {
    let mut desk = Harness::new(Desk::default());
    assert_eq!(desk.drag(vec2(200.0, 400.0), vec2(200.0, 200.0)).game().top_of_list, 0.0);
    desk.runner.game.is_covered = true;
    assert_eq!(desk.swipe(vec2(200.0, 400.0), vec2(200.0, 200.0)).game().top_of_list, 0.0);
}

#[test]
fn a_slider_in_a_scroll_area_takes_only_taps_and_sideways_drags() {
    let mut desk = Harness::new(Desk::default());
    desk.touch(0, vec2(650.0, 150.0)).slide(0, vec2(650.0, 100.0)).run(30).lift(0, vec2(650.0, 100.0));
    assert_eq!((desk.game().volume, desk.game().top_of_settings.round()), (0.0, -50.0));
    assert_eq!(desk.swipe(vec2(650.0, 50.0), vec2(850.0, 90.0)).game().volume, 1.0);
    assert_eq!(desk.tap(vec2(641.0, 50.0)).game().volume, 0.5);
    assert_eq!(desk.game().top_of_settings.round(), -50.0);
}

#[test]
fn a_scroll_area_follows_the_focus() {
    let mut desk = Harness::new(Desk::default());
    while desk.press(Key::Tab).game().top_of_settings == 0.0 {
        assert!(desk.runner.ticks() < 1000);
    }
    assert_eq!(desk.settle().game().top_of_settings, -600.0);
}

#[test]
fn a_long_press_points_at_a_region_without_clicking_it() {
    let mut desk = Harness::new(Desk::default());
    assert!(!desk.touch(0, CARD.center()).game().card.long_pressed);
    assert!(desk.run(40).game().card.long_pressed);
    let card = desk.lift(0, CARD.center()).game().card;
    assert!(card.hovered && !card.long_pressed && desk.game().clicks.is_empty());
    desk.long_press(BUTTON.center()).tap(CARD.center());
    desk.point_at(CARD.center()).hold(Mouse::Left).run(60).release(Mouse::Left);
    assert_eq!(desk.game().clicks, ["button", "card", "card"], "a plain button and the mouse may be slow");
}

#[test]
fn a_swipe_leaves_nothing_pointed_at() {
    let mut desk = Harness::new(Desk::default());
    desk.touch(0, vec2(200.0, 450.0)).slide(0, vec2(200.0, 50.0));
    assert!(!desk.slide(0, CARD.center()).lift(0, CARD.center()).game().card.hovered);
}

#[test]
fn a_pinch_or_a_cancelled_touch_clicks_nothing() {
    let mut desk = Harness::new(Desk::default());
    let at = BUTTON.center();
    desk.touch(0, at).touch(1, CARD.center()).lift(1, CARD.center()).lift(0, at);
    desk.touch(0, at).send(Event::Touch { id: 0, phase: TouchPhase::Cancelled, position: at });
    assert!(desk.release(Mouse::Left).game().clicks.is_empty());
    desk.touch(1, CARD.center()).tap(at);
    assert_eq!(desk.game().clicks, ["button"], "a thumb that was there before does not matter");
}

#[test]
fn any_finger_holds_a_control_in_its_area_of_the_layout() {
    let mut game = Harness::playing(Track::<PHONE>::default(), "classic", 1);
    let middle = game.on_phone(390, 844).runner.layout().center();
    assert!(!game.touch(0, vec2(9.0, 9.0)).slide(0, middle).view().is_step_held);
    assert!(game.touch(1, middle).slide(1, vec2(9.0, 9.0)).view().is_step_held);
    assert!(!game.lift(1, middle).view().is_step_held);
}

#[test]
fn a_finger_presses_a_control_once() {
    let mut game = Harness::playing(Track::<PHONE>::default(), "classic", 1);
    let middle = game.on_phone(390, 844).runner.layout().center();
    assert_eq!(game.touch(1, middle).run(30).lift(1, middle).state().0, [1]);
}

/// A stick over a whole small stage, with a thumb button and a plain one in it.
#[derive(Default)]
struct Pads {
    ui: Ui,
    tilt: Vec2,
    drag: Option<Vec2>,
}

impl Game for Pads {
    fn update(&mut self, tick: &mut Tick) {
        self.ui.begin(tick);
        self.ui.button(Rect::new(0.0, 0.0, 100.0, 50.0), "Menu");
        let touch = self.ui.thumb_button(Rect::new(500.0, 200.0, 100.0, 30.0));
        self.drag = touch.map(|touch| touch.position - touch.start);
        self.tilt = self.ui.thumb_stick(tick.stage, vec2(100.0, 300.0));
        self.ui.end(tick);
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        self.ui.draw(canvas);
    }

    fn stage(&self) -> Stage {
        Stage::smooth(640, 360)
    }
}

#[test]
fn thumb_controls_keep_their_own_fingers_and_a_stick_trails_its_one() {
    let mut pads = Harness::new(Pads::default());
    let at = |x| vec2(x, 210.0);
    assert_eq!(pads.touch(0, vec2(9.0, 9.0)).slide(0, at(300.0)).game().tilt, Vec2::ZERO, "it is the menu's");
    pads.touch(1, at(550.0)).slide(1, at(450.0)).touch(2, at(200.0));
    assert_eq!(pads.slide(2, at(203.0)).game().tilt, Vec2::ZERO);
    assert_eq!(pads.slide(2, at(212.0)).game().tilt, Vec2::X * 0.5);
    assert!(pads.slide(2, at(550.0)).game().tilt.distance(Vec2::X) < 0.001);
    assert!(pads.slide(2, at(500.0)).game().tilt.distance(-Vec2::X) < 0.001);
    assert_eq!(pads.game().drag, Some(Vec2::X * -100.0));
    let lifted = pads.lift(1, at(450.0)).lift(2, at(500.0)).game();
    assert_eq!((lifted.tilt, lifted.drag), (Vec2::ZERO, None));
}

#[test]
fn the_check_for_phones_measures_thumb_buttons() {
    let faults = Harness::new(Pads::default()).on_phone(640, 360).phone_faults();
    assert_eq!(faults, ["the control at (500, 200) is 100.0×30.0 pixels, under 40"]);
}

#[test]
fn help_is_worded_for_the_device_in_use() {
    let mut game = at_title::<PHONE>(MemoryFiles::default());
    game.click_on("How to play").assert_shows("Press Space three times.").assert_shows("Next");
    game.on_phone(390, 844).assert_shows("Tap three times.").assert_shows("Done");
    game.press(Key::A).assert_shows("Press Space three times.").assert_shows("Next");
}

#[test]
#[should_panic(expected = "go.touch is missing in zh")]
fn a_translation_needs_the_words_for_each_device() {
    assert_messages_complete(Catalog::new("go = Click\n .touch = Tap").chinese("go = OK"));
}

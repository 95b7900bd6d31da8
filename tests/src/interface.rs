//! Each control, by pointer, keyboard and gamepad.

use parlor_engine::{
    Ease, Event, Key, Mouse, Next, NextFrame, Pad, Rect, Request, Response, Scene, Scenes, Stick, Tick,
    Tween, Ui, Vec2, theme, vec2,
};
use parlor_harness::Harness;

const SLIDER: Rect = Rect::new(100.0, 240.0, 420.0, 50.0);
const LIST: Rect = Rect::new(700.0, 100.0, 300.0, 200.0);
const DISC: Rect = Rect::new(700.0, 400.0, 200.0, 200.0);

#[derive(Default)]
struct Form {
    heard: Vec<String>,
    is_on: bool,
    level: f32,
    name: String,
    is_asking: bool,
    disc: Response,
}

struct FormScreen;

impl Scene<Form> for FormScreen {
    fn update(&mut self, form: &mut Form, ui: &mut Ui, _: &mut Tick) -> Next<Form> {
        let row = |index: u8| Rect::new(100.0, 60.0 * f32::from(index), 420.0, 50.0);
        let mut hear = |what: &str, happened: bool| form.heard.extend(happened.then(|| what.to_owned()));
        hear("first", ui.primary_button(row(1), "First"));
        hear("disabled", ui.enabled(false).button(row(2), "Disabled"));
        ui.toggle(row(3), "Switch", &mut form.is_on);
        ui.slider(SLIDER, "", &mut form.level);
        hear("submitted", ui.text_field(row(5), "Name", &mut form.name, 8).submitted);
        form.is_asking |= ui.button(row(6), "Ask");
        let clicked =
            ui.list(LIST, 1000, 40.0, |ui, index, area| ui.label(area, &format!("Row {index}"), theme::BODY));
        hear(&format!("{clicked:?}"), clicked.is_some());
        hear("square", ui.region(DISC).clicked);
        form.disc = ui.shape(DISC, |at| at.distance(DISC.center()) < 100.0);
        hear("disc", form.disc.clicked);
        if let Some(answer) = form.is_asking.then(|| ui.dialog("Sure?", "", &["Yes", "No"])).flatten() {
            hear(&format!("answer {answer}"), true);
            form.is_asking = false;
        }
        if ui.back() { Next::Pop } else { Next::Stay }
    }
}

type Tester = Harness<Scenes<Form>>;

fn tester() -> Tester {
    Harness::new(Scenes::new(Form::default(), FormScreen))
}

fn form(tester: &Tester) -> &Form {
    &tester.game().shared
}

#[test]
fn a_button_needs_the_press_and_the_release_and_to_be_enabled() {
    let mut tester = tester();
    let first = tester.find("First").unwrap().center();
    tester.drag(first, vec2(5.0, 5.0)).drag(vec2(5.0, 5.0), first).click_on("Disabled");
    assert!(form(&tester).heard.is_empty() && tester.sounds.is_empty());
    tester.click(first).press(Key::Enter).press(Pad::South);
    assert_eq!(
        (form(&tester).heard.as_slice(), tester.sounds.len()),
        (&["first"; 3].map(String::from)[..], 3)
    );
}

#[test]
fn the_focus_moves_by_arrows_tab_and_stick_and_skips_the_disabled() {
    let mut tester = tester();
    tester.press(Key::Down).press(Key::Space).press(Key::Tab).press(Key::Right).press(Pad::Right);
    assert_eq!((form(&tester).is_on, form(&tester).level), (true, 0.1));
    tester
        .hold(Key::ShiftLeft)
        .press(Key::Tab)
        .release(Key::ShiftLeft)
        .send(Event::Stick(Stick::Left, -Vec2::Y))
        .run(30)
        .press(Key::Enter);
    assert_eq!(form(&tester).heard, ["first"]);
}

#[test]
fn a_slider_follows_clicks_and_drags_and_stays_in_range() {
    let mut tester = tester();
    assert_eq!(form(tester.click(vec2(210.0, 260.0))).level, 0.25);
    assert_eq!(form(tester.drag(SLIDER.center(), vec2(2000.0, 0.0))).level, 1.0);
}

#[test]
fn a_text_field_edits_by_character_and_uses_the_clipboard_and_input_methods() {
    let mut tester = tester();
    tester
        .type_text("lost")
        .click_on("Name")
        .type_text("a语e\u{301}\n")
        .press(Key::Backspace)
        .press(Key::Left)
        .type_text("b");
    assert_eq!(form(&tester).name, "ab语");
    assert!(matches!(tester.requests[..], [Request::TextInput(Some(_))]));
    tester
        .send(Event::Composing("yan".into()))
        .run(1)
        .assert_shows("abyan语")
        .send(Event::Composing(String::new()))
        .type_text("言");
    tester.hold(Key::ControlLeft).press(Key::A).press(Key::X);
    assert_eq!((tester.clipboard.as_str(), form(&tester).name.as_str()), ("ab言语", ""));
    tester
        .press(Key::V)
        .press(Key::V)
        .press(Key::V)
        .release(Key::ControlLeft)
        .press(Key::Space)
        .press(Key::Enter);
    assert_eq!((form(&tester).name.as_str(), form(&tester).heard.len()), ("ab言语ab言语", 1));
    tester.click(vec2(101.0, 325.0)).press(Key::Delete).settle();
    assert_eq!(form(&tester).name, "b言语ab言语");
    assert!(matches!(tester.runner.next_frame(), NextFrame::In(_)), "only the caret blinks");
    assert!(matches!(tester.click(Vec2::ZERO).requests.last(), Some(Request::TextInput(None))));
}

#[test]
fn a_list_scrolls_by_wheel_bar_and_focus() {
    let mut tester = tester();
    tester.point_at(LIST.center()).send(Event::Scroll(5.0)).settle();
    assert!(tester.find("Row 5").is_none());
    tester.click_on("Row 6").drag(LIST.at(0.98, 0.5), LIST.at(0.98, 2.0)).settle().click_on("Row 999");
    tester.click(LIST.at(0.5, -0.1)).click(LIST.at(0.98, 0.0)).settle().press(Key::Right);
    (0..9).for_each(|_| _ = tester.press(Key::Down));
    tester.settle().assert_shows("Row 9").press(Key::Enter);
    assert_eq!(form(&tester).heard, ["Some(6)", "Some(999)", "Some(9)"]);
}

#[test]
fn the_topmost_shape_under_the_pointer_gets_the_click_and_the_drag() {
    let mut tester = tester();
    tester.click(DISC.center()).click(DISC.at(0.02, 0.02));
    assert_eq!(form(&tester).heard, ["disc", "square"]);
    tester.point_at(DISC.center()).hold(Mouse::Left).point_at(DISC.center() + vec2(300.0, 7.0));
    assert_eq!((form(&tester).disc.held, form(&tester).disc.drag), (true, vec2(300.0, 7.0)));
}

#[test]
fn a_dialog_blocks_what_is_under_it_and_takes_escape() {
    let mut tester = tester();
    tester.click_on("Ask").click_on("First").press(Key::Escape).click_on("Ask").press(Key::Enter);
    assert_eq!(form(&tester).heard, ["answer 1", "answer 0"]);
    assert!(!tester.has_quit() && tester.press(Key::Escape).has_quit());
}

#[test]
fn every_ease_runs_from_start_to_end_and_a_tween_turns_without_a_jump() {
    for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Back, Ease::Bounce] {
        assert_eq!([-1.0, 0.0, 1.0, 2.0].map(|t| ease.at(t)), [0.0, 0.0, 1.0, 1.0]);
        assert!(
            (0..1000).all(
                |step| (ease.at((step + 1) as f32 / 1000.0) - ease.at(step as f32 / 1000.0)).abs() < 0.01
            ),
            "{ease:?}"
        );
    }
    let mut tween = Tween::new(0.0_f32, 8.0, 1.0, Ease::Linear).after(0.5);
    tween.update(1.0);
    tween.go_to(0.0, 1.0, Ease::Out);
    assert_eq!((tween.value(), tween.is_moving()), (4.0, true));
}

/// A button that fills the stage, and so lies under both answers of the warning that it opens.
struct Eraser {
    is_asking: bool,
}

impl Scene<Vec<usize>> for Eraser {
    fn update(&mut self, answers: &mut Vec<usize>, ui: &mut Ui, _: &mut Tick) -> Next<Vec<usize>> {
        if self.is_asking {
            let answer = ui.warning("Sure?", "", &["Erase", "Keep"]);
            self.is_asking = answer.is_none();
            answers.extend(answer);
        } else {
            self.is_asking = ui.button(parlor_engine::STAGE, "Ask");
        }
        Next::Stay
    }
}

#[test]
fn a_double_click_does_not_answer_a_warning() {
    let mut tester = Harness::new(Scenes::new(Vec::new(), Eraser { is_asking: false }));
    tester.click_on("Ask").run(2);
    let erase = tester.find("Erase").unwrap().center();
    tester.click_on("Keep").run(2);
    tester.click(erase).run(2).click(erase).run(2);
    assert_eq!(tester.game().shared, [1]);
    tester.run(40).click(erase).run(2);
    assert_eq!(tester.game().shared, [1, 0]);
}

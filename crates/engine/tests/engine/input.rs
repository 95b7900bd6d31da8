use parlor_engine::embed::Runner;
use parlor_engine::{Button, Canvas, Event, Frame, Game, Input, Key, Mouse, Rect, Stick, Tick, Vec2, vec2};
use proptest::prelude::*;

/// Keeps what every tick saw.
#[derive(Default)]
struct Witness(Vec<Input>);

impl Game for Witness {
    fn update(&mut self, tick: &mut Tick) {
        self.0.push(tick.input.clone());
    }

    fn draw(&self, _: &mut Canvas, _: Frame) {}
}

fn after(runner: &mut Runner<Witness>, events: impl IntoIterator<Item = Event>) -> Input {
    events.into_iter().for_each(|event| runner.handle(event));
    runner.step();
    runner.game.0.last().unwrap().clone()
}

fn tap(button: impl Into<Button> + Copy) -> [Event; 2] {
    [Event::Down(button.into()), Event::Up(button.into())]
}

#[test]
fn a_key_is_pressed_then_held_then_released() {
    let mut runner = Runner::new(Witness::default());
    let [down, up] = tap(Key::W);
    let seen = [vec![down], vec![], vec![up], vec![]].map(|events| after(&mut runner, events));
    let seen = seen.map(|input| (input.pressed(Key::W), input.held(Key::W), input.released(Key::W)));
    assert_eq!(
        seen,
        [(true, true, false), (false, true, false), (false, false, true), (false, false, false)]
    );
}

#[test]
fn clicks_shorter_than_a_tick_keep_their_own_places() {
    let moved = |x| [Event::PointerMoved(vec2(x, 0.0))];
    let events = moved(1.0)
        .into_iter()
        .chain(tap(Mouse::Right))
        .chain(moved(2.0))
        .chain(tap(Mouse::Left))
        .chain(moved(3.0));
    let input = after(&mut Runner::new(Witness::default()), events);
    assert_eq!(
        [input.click(Mouse::Right), input.click(Mouse::Left), input.pointer()],
        [1.0, 2.0, 3.0].map(|x| Some(vec2(x, 0.0)))
    );
}

#[test]
fn the_pointer_is_in_stage_units_under_a_letterbox() {
    let mut runner = Runner::new(Witness::default());
    runner.set_viewport(Rect::new(0.0, 0.0, 640.0, 560.0));
    assert_eq!(
        after(&mut runner, [Event::PointerMoved(vec2(160.0, 190.0))]).pointer(),
        Some(vec2(320.0, 180.0))
    );
    runner.set_viewport(Rect::new(0.0, 0.0, 1480.0, 720.0));
    assert_eq!(
        after(&mut runner, [Event::PointerMoved(Vec2::splat(f32::NAN))]).pointer(),
        Some(vec2(60.0, 190.0))
    );
}

#[test]
fn losing_focus_lets_go_of_everything() {
    let mut runner = Runner::new(Witness::default());
    assert_ne!(
        after(&mut runner, [Event::Down(Key::A.into()), Event::Stick(Stick::Right, Vec2::X)]).direction(),
        Vec2::ZERO
    );
    let input = after(&mut runner, [Event::Focus(false)]);
    assert!(input.released(Key::A) && !input.held(Key::A) && !input.has_focus());
    assert_eq!(input.stick(Stick::Right), Vec2::ZERO);
}

#[test]
fn a_drag_keeps_the_pointer_outside_the_window() {
    let mut runner = Runner::new(Witness::default());
    let [down, up] = tap(Mouse::Left);
    assert!(after(&mut runner, [Event::PointerMoved(Vec2::X), down, Event::PointerLeft]).pointer().is_some());
    assert!(after(&mut runner, [up, Event::PointerLeft]).pointer().is_none());
}

#[test]
fn text_lasts_one_tick_and_a_held_key_repeats() {
    let mut runner = Runner::new(Witness::default());
    assert_eq!(
        after(
            &mut runner,
            [Event::Text("é".into()), Event::Text("火".into()), Event::Down(Key::Left.into())]
        )
        .text(),
        "é火"
    );
    let second: Vec<_> = (0..60).map(|_| after(&mut runner, [])).collect();
    assert!(
        second.iter().all(|input| input.text().is_empty())
            && !second[..20].iter().any(|input| input.repeated(Key::Left))
    );
    assert!((12..=13).contains(&second.iter().filter(|input| input.repeated(Key::Left)).count()));
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn every_press_is_seen_exactly_once_and_in_order(frames in prop::collection::vec((prop::collection::vec(0..3_usize, 0..5), 0.0..0.08), 1..30)) {
        let buttons: [Button; 3] = [Key::Q.into(), Key::Space.into(), Mouse::Left.into()];
        let (mut runner, mut is_down, mut presses) = (Runner::new(Witness::default()), [false; 3], Vec::new());
        for (toggles, seconds) in frames {
            for index in toggles {
                is_down[index] ^= true;
                presses.extend(is_down[index].then_some(buttons[index]));
                runner.handle(if is_down[index] { Event::Down(buttons[index]) } else { Event::Up(buttons[index]) });
            }
            runner.advance(seconds);
        }
        (0..150).for_each(|_| runner.step());
        prop_assert_eq!(runner.game.0.iter().flat_map(Input::presses).map(|press| press.0).collect::<Vec<_>>(), presses);
        prop_assert_eq!(buttons.map(|button| runner.game.0.last().unwrap().held(button)), is_down);
    }
}

#[test]
fn a_shortcut_that_fits_into_one_tick_keeps_its_modifiers() {
    let mut runner = Runner::new(Witness::default());
    let ([control_down, control_up], [down, up]) = (tap(Key::ControlLeft), tap(Key::V));
    let input = after(&mut runner, [control_down, down, up, control_up]);
    assert!(input.command() && input.pressed(Key::V) && !input.shift());
    assert!(!after(&mut runner, tap(Key::V)).command());
}

#[test]
fn a_shortcut_goes_by_the_letter_on_the_key() {
    for (key, cap, letter) in [(Key::Y, 'Z', 'Z'), (Key::W, 'Z', 'Z'), (Key::Z, 'Y', 'Y'), (Key::Z, 'Я', 'Z')]
    {
        let events = [Event::Down(Key::ControlLeft.into()), Event::KeyCap(key, cap), Event::Down(key.into())];
        let input = after(&mut Runner::new(Witness::default()), events);
        assert_eq!(('A'..='Z').filter(|&any| input.shortcut(any)).collect::<Vec<_>>(), [letter]);
    }
}

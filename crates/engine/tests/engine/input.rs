use parlor_engine::embed::Runner;
use parlor_engine::{
    Button, Canvas, Controller, Device, Event, Frame, Game, GamepadEvent, Input, Key, MAX_GAMEPADS, Mouse,
    NextFrame, Pad, Rect, Seat, Seating, Stick, Tick, TouchPhase, Vec2, vec2,
};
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

const FIRST: Controller = Controller::Gamepad(0);
const SECOND: Controller = Controller::Gamepad(1);

fn down(gamepad: u8, button: Pad) -> Event {
    Event::Gamepad(gamepad, GamepadEvent::Down(button))
}

fn up(gamepad: u8, button: Pad) -> Event {
    Event::Gamepad(gamepad, GamepadEvent::Up(button))
}

fn tilt(gamepad: u8, tilt: Vec2) -> Event {
    Event::Gamepad(gamepad, GamepadEvent::Stick(Stick::Left, tilt))
}

fn unplug(gamepad: u8) -> Event {
    Event::Gamepad(gamepad, GamepadEvent::Disconnected)
}

fn touch(id: u64, phase: TouchPhase, x: f32) -> Event {
    Event::Touch { id, phase, position: vec2(x, 0.0) }
}

fn tap_on(controller: Controller, button: Pad) -> [Event; 2] {
    match controller {
        Controller::Gamepad(number) => [down(number, button), up(number, button)],
        half => tap(half.key(button).unwrap()),
    }
}

/// Sleeps until there is input, and keeps a copy of the latest as a `Ui` does.
#[derive(Default)]
struct Sleeper(Input);

impl Game for Sleeper {
    fn update(&mut self, tick: &mut Tick) {
        self.0.clone_from(tick.input);
    }

    fn draw(&self, _: &mut Canvas, _: Frame) {}

    fn next_frame(&self) -> NextFrame {
        NextFrame::OnEvent
    }
}

#[test]
fn gamepads_are_read_apart_and_as_one() {
    let mut runner = Runner::new(Witness::default());
    after(&mut runner, [down(0, Pad::South), tilt(0, Vec2::X)]);
    let input = after(&mut runner, [down(1, Pad::South), tilt(1, vec2(0.0, 0.6))]);
    assert_eq!([FIRST, SECOND].map(|pad| input.controller(pad).pressed(Pad::South)), [false, true]);
    assert!(input.controller(SECOND).direction().distance(vec2(0.0, 0.5)) < 1e-6);
    assert!(input.held(Pad::South) && !input.pressed(Pad::South));
    assert_eq!(input.direction(), Vec2::X);

    let input = after(&mut runner, [unplug(0)]);
    let first = input.controller(FIRST);
    assert!(first.released(Pad::South) && !first.held(Pad::South) && first.direction() == Vec2::ZERO);
    assert_eq!(input.controllers().skip(2).collect::<Vec<_>>(), [SECOND]);
    assert!(input.held(Pad::South) && input.direction().y > 0.0);

    let input = after(&mut runner, [up(1, Pad::South)]);
    assert_eq!(input.events(), [up(1, Pad::South), Event::Up(Pad::South.into())]);
}

#[test]
fn gamepads_stay_plugged_in_but_do_nothing_without_the_focus() {
    let mut runner = Runner::new(Witness::default());
    after(&mut runner, [down(1, Pad::Left)]);
    let input = after(&mut runner, [Event::Focus(false), down(1, Pad::South), tilt(1, Vec2::X)]);
    let pad = input.controller(SECOND);
    assert!(pad.is_connected() && pad.released(Pad::Left) && pad.direction() == Vec2::ZERO);
    assert!(!pad.held(Pad::South) && !input.held(Pad::South));
}

#[test]
fn each_key_of_a_half_is_one_button_of_that_half_alone() {
    let halves = [Controller::KeyboardLeft, Controller::KeyboardRight];
    let buttons = || halves.into_iter().flat_map(|half| Pad::ALL.iter().map(move |&button| (half, button)));
    let keys: Vec<_> =
        buttons().filter_map(|(half, button)| Some((half, button, half.key(button)?))).collect();
    assert_eq!(keys.len(), 16);
    for (half, button, key) in keys {
        let input = after(&mut Runner::new(Witness::default()), tap(key));
        let held: Vec<_> = buttons().filter(|&(half, button)| input.controller(half).held(button)).collect();
        assert_eq!(held, [(half, button)]);
        assert!(input.controller(half).pressed(button) && input.controller(half).released(button));
        assert!(!input.held(button));
    }
    let input =
        after(&mut Runner::new(Witness::default()), [Key::W, Key::Right].map(|key| Event::Down(key.into())));
    assert_eq!(halves.map(|half| input.controller(half).direction()), [-Vec2::Y, Vec2::X]);
}

#[test]
fn a_key_is_labelled_as_the_layout_has_it() {
    let caps = [Event::KeyCap(Key::W, 'Z'), Event::KeyCap(Key::Slash, '-'), Event::KeyCap(Key::E, 'У')];
    let input = after(&mut Runner::new(Witness::default()), caps);
    let labels = [Key::W, Key::Slash, Key::E, Key::Space].map(|key| input.key_label(key));
    assert_eq!(labels, ["Z", "-", "E", "Space"]);
}

#[test]
fn people_join_and_leave_without_moving_the_others() {
    let mut runner = Runner::new(Witness::default());
    let mut seating = Seating::new(2);
    let mut press = |controller, button| seating.update(&after(&mut runner, tap_on(controller, button)));
    assert!(press(SECOND, Pad::South) && !press(SECOND, Pad::South));
    assert!(press(Controller::KeyboardRight, Pad::South));
    assert!(!press(FIRST, Pad::South) && !press(FIRST, Pad::East));
    assert!(press(SECOND, Pad::East));
    assert_eq!(seating.iter().collect::<Vec<_>>(), [(Seat(1), Controller::KeyboardRight)]);
    seating.close_gaps();
    assert_eq!(seating.controller(Seat(0)), Some(Controller::KeyboardRight));
    seating.leave(Seat(u16::MAX));
    assert_eq!((seating.len(), seating.controller(Seat(u16::MAX))), (1, None));
    assert_eq!((Seating::new(usize::MAX).capacity(), Seating::new(0).join(FIRST)), (10, None));
}

#[test]
fn an_unplugged_seat_waits_for_its_gamepad_or_a_spare_one() {
    let mut runner = Runner::new(Witness::default());
    let mut seating = Seating::new(2);
    seating.update(&after(&mut runner, tap_on(FIRST, Pad::South)));
    assert!(!seating.replace_unplugged(&after(&mut runner, tap_on(SECOND, Pad::South))));
    assert!(seating.unplugged(&after(&mut runner, [unplug(0)])).eq([Seat(0)]));
    let input = after(&mut runner, [Event::Gamepad(0, GamepadEvent::Connected)]);
    assert_eq!(seating.unplugged(&input).count(), 0);

    after(&mut runner, [unplug(0)]);
    let mut in_match = seating;
    let input = after(&mut runner, tap_on(SECOND, Pad::South));
    assert!(in_match.replace_unplugged(&input) && seating.update(&input));
    assert_eq!([in_match.seat_of(SECOND), seating.seat_of(SECOND)], [Some(Seat(0)), Some(Seat(1))]);
    seating.update(&after(&mut runner, tap(Key::Space)));
    assert_eq!(seating.controller(Seat(0)), Some(Controller::KeyboardLeft));
}

#[test]
fn touches_are_in_stage_units_and_are_cancelled_with_the_focus() {
    let mut runner = Runner::new(Witness::default());
    runner.set_viewport(Rect::new(0.0, 0.0, 640.0, 360.0));
    after(&mut runner, [touch(u64::MAX, TouchPhase::Began, 10.0), touch(3, TouchPhase::Began, 20.0)]);
    let moves = [touch(u64::MAX, TouchPhase::Moved, 15.0), touch(3, TouchPhase::Ended, f32::NAN)];
    let summary = |input: Input| -> Vec<_> {
        let touches = input.touches().iter();
        touches
            .map(|touch| (touch.start.x, touch.position.x, touch.began, touch.ended, touch.cancelled))
            .collect()
    };
    let expected = [(20.0, 30.0, false, false, false), (40.0, 40.0, false, true, false)];
    assert_eq!(summary(after(&mut runner, moves)), expected);
    assert_eq!(summary(after(&mut runner, [Event::Focus(false)])), [(20.0, 30.0, false, true, true)]);
    assert_eq!(summary(after(&mut runner, [touch(u64::MAX, TouchPhase::Moved, 1.0)])), []);
}

#[test]
fn the_device_changes_only_when_one_is_used_on_purpose() {
    let mut runner = Runner::new(Witness::default());
    let mut device_after = |events: &[Event]| {
        events.iter().map(|event| after(&mut runner, [event.clone()]).device()).last().unwrap()
    };
    let stroke = |xs: &[f32]| xs.iter().map(|&x| Event::PointerMoved(vec2(x, 0.0))).collect::<Vec<_>>();
    let pause = vec![Event::Answered; 30];

    assert_eq!(device_after(&[tilt(1, vec2(0.3, 0.1))]), Device::Keyboard);
    assert_eq!(device_after(&[tilt(1, Vec2::X)]), Device::Gamepad);
    assert_eq!(device_after(&stroke(&[0.0, 4.0, -3.0, 5.0, 0.0, 6.0])), Device::Gamepad);
    assert_eq!(device_after(&[pause, stroke(&[300.0, 500.0])].concat()), Device::Gamepad);
    assert_eq!(device_after(&stroke(&[510.0, 520.0])), Device::Mouse);
    assert_eq!(device_after(&[tilt(1, vec2(0.45, 0.0)), tilt(1, vec2(0.9, 0.0))]), Device::Mouse);
    assert_eq!(device_after(&tap(Key::A)), Device::Keyboard);

    let finger = [touch(0, TouchPhase::Began, 0.0), Event::Touched, Event::Down(Mouse::Left.into())];
    assert_eq!(
        device_after(&[&finger[..], &stroke(&[0.0, 50.0, 100.0, 150.0, 200.0])].concat()),
        Device::Touch
    );
    assert_eq!(
        device_after(&[Event::Up(Mouse::Left.into()), touch(0, TouchPhase::Ended, 0.0)]),
        Device::Touch
    );
    assert_eq!(device_after(&tap(Mouse::Left)), Device::Mouse);
}

#[test]
fn both_taps_of_a_quick_double_tap_are_a_fingers() {
    let mut runner = Runner::new(Witness::default());
    let [down, up] = tap(Mouse::Left);
    let one_tap = [Event::Touched, down, up];
    for input in [after(&mut runner, [one_tap.clone(), one_tap].concat()), after(&mut runner, [])] {
        assert!(input.pressed(Mouse::Left) && input.touched());
    }
}

#[test]
fn a_game_stays_awake_while_any_stick_tilts_or_a_finger_is_down() {
    let aim = |tilt| Event::Gamepad(MAX_GAMEPADS - 1, GamepadEvent::Stick(Stick::Right, tilt));
    let finger = [touch(1, TouchPhase::Began, 0.0), touch(1, TouchPhase::Ended, 0.0)];
    for events in [[aim(Vec2::Y), aim(vec2(0.1, 0.0))], [tilt(2, Vec2::X), unplug(2)], finger] {
        let mut runner = Runner::new(Sleeper::default());
        let next_frames = events.map(|event| {
            runner.handle(event);
            runner.advance(10.0);
            runner.next_frame()
        });
        assert_eq!(next_frames, [NextFrame::Now, NextFrame::OnEvent]);
    }
}

#[test]
fn a_steady_tick_and_its_copy_allocate_nothing() {
    let mut runner = Runner::new(Sleeper::default());
    let mut play = || {
        for number in 0..MAX_GAMEPADS {
            let id = number.into();
            for event in [down(number, Pad::South), tilt(number, Vec2::X), touch(id, TouchPhase::Began, 0.0)]
            {
                runner.handle(event);
            }
            runner.step();
            runner.handle(unplug(number));
            runner.handle(touch(id, TouchPhase::Ended, 1.0));
        }
    };
    play();
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[test]
fn a_flood_stays_bounded_and_leaves_nothing_stuck() {
    let mut runner = Runner::new(Sleeper::default());
    runner.handle(Event::Down(Key::A.into()));
    runner.step();
    let usage = allocation_counter::measure(|| {
        runner.handle(Event::Up(Key::A.into()));
        for id in 0..20_000 {
            runner.handle(touch(id, TouchPhase::Began, 0.0));
            for event in tap_on(Controller::Gamepad(id as u8), Pad::South) {
                runner.handle(event);
            }
        }
    });
    assert!(usage.bytes_max < 200_000, "{usage:?}");
    for _ in 0..1024 {
        runner.step();
    }
    let input = &runner.game.0;
    assert!(input.events().is_empty() && !input.held(Key::A) && !input.held(Pad::South));
    assert_eq!((input.touches().len(), input.controllers().count()), (10, 12));
    assert!(!input.controller(Controller::Gamepad(u8::MAX)).is_connected());
}

/// Batches of events in which three gamepads and twelve fingers each go down and up in turn.
fn toggles() -> impl Strategy<Value = Vec<Vec<Event>>> {
    prop::collection::vec(prop::collection::vec(0..15_u8, 0..12), 1..20).prop_map(|ticks| {
        let mut is_down = [false; 15];
        let mut toggle = |index: u8| {
            let fingers = is_down[3..].iter().filter(|&&is_down| is_down).count();
            let was_down = is_down[usize::from(index)];
            let event = match (index, was_down) {
                (0..3, false) => down(index, Pad::South),
                (0..3, true) => up(index, Pad::South),
                (_, false) if fingers == 10 => return tilt(0, Vec2::X),
                (_, false) => touch(index.into(), TouchPhase::Began, 0.0),
                (_, true) => touch(index.into(), TouchPhase::Ended, 0.0),
            };
            is_down[usize::from(index)] = !was_down;
            event
        };
        ticks.into_iter().map(|indices| indices.into_iter().map(&mut toggle).collect()).collect()
    })
}

/// What every tick saw, until the queue was empty.
fn witness(batches: &[Vec<Event>]) -> Vec<Input> {
    let mut runner = Runner::new(Witness::default());
    for batch in batches.iter().cloned().chain(vec![vec![]; 120]) {
        after(&mut runner, batch);
    }
    runner.game.0
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn every_gamepad_press_and_touch_is_seen_exactly_once(batches in toggles()) {
        let seen = witness(&batches);
        let sent = |event: Event| batches.iter().flatten().filter(|sent| **sent == event).count();
        for number in 0..3 {
            let pads = || seen.iter().map(|input| input.controller(Controller::Gamepad(number)));
            prop_assert_eq!(pads().filter(|pad| pad.pressed(Pad::South)).count(), sent(down(number, Pad::South)));
            prop_assert_eq!(pads().filter(|pad| pad.released(Pad::South)).count(), sent(up(number, Pad::South)));
        }
        for id in 3..15 {
            let touches = || seen.iter().flat_map(Input::touches).filter(|touch| touch.id == id);
            prop_assert_eq!(touches().filter(|touch| touch.began).count(), sent(touch(id, TouchPhase::Began, 0.0)));
            prop_assert_eq!(touches().filter(|touch| touch.ended).count(), sent(touch(id, TouchPhase::Ended, 0.0)));
        }
    }

    #[test]
    fn a_runner_that_is_handed_each_ticks_events_sees_the_same(batches in toggles()) {
        let mut inner = Runner::new(Witness::default());
        for outer in witness(&batches) {
            let seen = after(&mut inner, outer.events().to_vec());
            prop_assert_eq!((seen.events(), seen.touches()), (outer.events(), outer.touches()));
        }
    }
}

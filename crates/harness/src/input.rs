//! Simulates a player's input.

use parlor_engine::{
    Button, Controller, Event, Game, GamepadEvent, MAX_GAMEPADS, Mouse, Pad, Stick, TouchPhase, Vec2,
};

use crate::Harness;

/// Enough for the `Ui` to resolve a click, report it to the game, and lay out its effect.
const TICKS_TO_RESPOND: u32 = 3;

impl<G: Game> Harness<G> {
    /// Queues an event for the next tick, and runs none. A button or stick that names no gamepad is gamepad 0's.
    pub fn send(&mut self, event: Event) -> &mut Self {
        let event = match event {
            Event::Down(Button::Pad(button)) => Event::Gamepad(0, GamepadEvent::Down(button)),
            Event::Up(Button::Pad(button)) => Event::Gamepad(0, GamepadEvent::Up(button)),
            Event::Stick(stick, tilt) => Event::Gamepad(0, GamepadEvent::Stick(stick, tilt)),
            other => other,
        };
        let to_window = self.runner.stage_transform();
        self.runner.handle(event.map_position(|at| to_window.apply(at)));
        self
    }

    /// Puts a button down and leaves it there.
    pub fn hold(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Down(button.into())).run(TICKS_TO_RESPOND)
    }

    /// Lets a button go.
    pub fn release(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Up(button.into())).run(TICKS_TO_RESPOND)
    }

    /// Presses a button and lets it go, within one tick.
    pub fn press(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.send(Event::Down(button)).release(button)
    }

    /// Plugs in the gamepad with this number. Using one plugs it in too.
    pub fn plug_in(&mut self, gamepad: u8) -> &mut Self {
        self.send_from(gamepad, GamepadEvent::Connected).run(TICKS_TO_RESPOND)
    }

    /// Unplugs a gamepad, whatever it is holding.
    pub fn unplug(&mut self, gamepad: u8) -> &mut Self {
        self.send_from(gamepad, GamepadEvent::Disconnected).run(TICKS_TO_RESPOND)
    }

    /// Tilts one gamepad's stick and leaves it there.
    pub fn tilt(&mut self, gamepad: u8, stick: Stick, tilt: Vec2) -> &mut Self {
        self.send_from(gamepad, GamepadEvent::Stick(stick, tilt)).run(TICKS_TO_RESPOND)
    }

    /// Like [`hold`](Self::hold), on one controller. It fails if that is a keyboard half with no such button.
    #[track_caller]
    pub fn hold_on(&mut self, controller: Controller, button: Pad) -> &mut Self {
        self.send_button(controller, button, true).run(TICKS_TO_RESPOND)
    }

    /// Like [`release`](Self::release), on one controller.
    #[track_caller]
    pub fn release_on(&mut self, controller: Controller, button: Pad) -> &mut Self {
        self.send_button(controller, button, false).run(TICKS_TO_RESPOND)
    }

    /// Like [`press`](Self::press), on one controller.
    #[track_caller]
    pub fn press_on(&mut self, controller: Controller, button: Pad) -> &mut Self {
        self.send_button(controller, button, true).release_on(controller, button)
    }

    /// Puts a finger on the screen and leaves it there. Finger 0 also acts as the mouse, as a first finger does.
    pub fn touch(&mut self, finger: u64, at: Vec2) -> &mut Self {
        self.send_touch(finger, TouchPhase::Began, at).run(TICKS_TO_RESPOND)
    }

    /// Moves a finger that is on the screen.
    pub fn slide(&mut self, finger: u64, to: Vec2) -> &mut Self {
        self.send_touch(finger, TouchPhase::Moved, to).run(TICKS_TO_RESPOND)
    }

    /// Lifts a finger at a point.
    pub fn lift(&mut self, finger: u64, at: Vec2) -> &mut Self {
        self.send_touch(finger, TouchPhase::Ended, at).run(TICKS_TO_RESPOND)
    }

    /// Touches a point with finger 0 and lifts it, within one tick.
    pub fn tap(&mut self, at: Vec2) -> &mut Self {
        self.send_touch(0, TouchPhase::Began, at).lift(0, at)
    }

    /// Rests finger 0 on a point for a second, and lifts it.
    pub fn long_press(&mut self, at: Vec2) -> &mut Self {
        let ticks = 1.0 / self.game().timestep().nominal_dt();
        self.touch(0, at).run(ticks as u32).lift(0, at)
    }

    /// Moves finger 0 across the screen in a few ticks, and lifts it while it is still moving.
    pub fn swipe(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.touch(0, from);
        for step in 1..8 {
            self.send_touch(0, TouchPhase::Moved, from.lerp(to, step as f32 / 8.0)).run(1);
        }
        self.lift(0, to)
    }

    /// Types text, as a keyboard or an input method would deliver it.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(Event::Text(text.to_owned())).run(TICKS_TO_RESPOND)
    }

    /// Moves the pointer.
    pub fn point_at(&mut self, at: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(at)).run(TICKS_TO_RESPOND)
    }

    /// Clicks the left button at a point.
    pub fn click(&mut self, at: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(at)).press(Mouse::Left)
    }

    /// Clicks the right button at a point.
    pub fn right_click(&mut self, at: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(at)).press(Mouse::Right)
    }

    /// Drags with the left button, in a few steps.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(from)).hold(Mouse::Left);
        for step in 1..=8 {
            self.send(Event::PointerMoved(from.lerp(to, step as f32 / 8.0))).run(1);
        }
        self.release(Mouse::Left)
    }

    /// Clicks on the topmost line of text that reads `text`, and fails if there is none.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.middle_of(text);
        self.click(at)
    }

    /// Like [`click_on`](Self::click_on), with a finger.
    #[track_caller]
    pub fn tap_on(&mut self, text: &str) -> &mut Self {
        let at = self.middle_of(text);
        self.tap(at)
    }

    #[track_caller]
    fn middle_of(&mut self, text: &str) -> Vec2 {
        let Some(area) = self.find(text) else {
            panic!("{text:?} is not on the screen, which shows {:?}", self.text())
        };
        area.center()
    }

    #[track_caller]
    fn send_from(&mut self, gamepad: u8, event: GamepadEvent) -> &mut Self {
        assert!(gamepad < MAX_GAMEPADS, "there is no gamepad {gamepad}: numbers are below {MAX_GAMEPADS}");
        self.send(Event::Gamepad(gamepad, event))
    }

    #[track_caller]
    fn send_button(&mut self, controller: Controller, button: Pad, is_down: bool) -> &mut Self {
        match (controller, controller.key(button)) {
            (Controller::Gamepad(number), _) if is_down => self.send_from(number, GamepadEvent::Down(button)),
            (Controller::Gamepad(number), _) => self.send_from(number, GamepadEvent::Up(button)),
            (_, Some(key)) if is_down => self.send(Event::Down(key.into())),
            (_, Some(key)) => self.send(Event::Up(key.into())),
            (_, None) => panic!("{controller:?} has no key for {button:?}"),
        }
    }

    /// Sends what a shell does, in the same order.
    pub(crate) fn send_touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = Event::Touch { id, phase, position };
        let moved = Event::PointerMoved(position);
        let left = Mouse::Left.into();
        match phase {
            _ if id != 0 => self.send(touch),
            TouchPhase::Began => self.send(touch).send(moved).send(Event::Touched).send(Event::Down(left)),
            TouchPhase::Moved => self.send(touch).send(moved),
            TouchPhase::Ended | TouchPhase::Cancelled => self.send(moved).send(Event::Up(left)).send(touch),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlor_engine::{Canvas, Device, Frame, Input, Rect, Seating, Stage, Tick, vec2};

    use super::*;

    const AREA: Rect = Rect::new(0.0, 0.0, 90.0, 160.0);

    /// Keeps what every tick saw, on a small upright stage.
    #[derive(Default)]
    struct Witness(Vec<Input>);

    impl Game for Witness {
        fn update(&mut self, tick: &mut Tick) {
            self.0.push(tick.input.clone());
        }

        fn draw(&self, _: &mut Canvas, _: Frame) {}

        fn stage(&self) -> Stage {
            Stage::pixels(AREA.width as u32, AREA.height as u32)
        }
    }

    #[test]
    fn presses_come_from_the_controller_that_is_named() {
        let mut harness = Harness::new(Witness::default());
        let [first, second] = [Controller::Gamepad(2), Controller::KeyboardRight];
        harness
            .plug_in(1)
            .press_on(first, Pad::South)
            .press_on(second, Pad::South)
            .press(Pad::South)
            .unplug(2);
        let mut seating = Seating::new(4);
        for input in &harness.game().0 {
            seating.update(input);
        }
        assert!(seating.iter().map(|(_, seated)| seated).eq([first, second, Controller::Gamepad(0)]));
        let connected = harness.game().0.last().unwrap().controllers().skip(2);
        assert!(connected.eq([0, 1].map(Controller::Gamepad)));
    }

    #[test]
    fn fingers_are_in_stage_units_and_only_the_first_is_the_mouse() {
        let mut harness = Harness::new(Witness::default());
        let [a, b, c] = [vec2(10.0, 20.0), vec2(30.0, 40.0), vec2(50.0, 60.0)];
        let input = harness.touch(0, a).touch(1, b).slide(1, c).game().0.last().unwrap();
        assert!(input.touches().iter().map(|touch| (touch.start, touch.position)).eq([(a, a), (b, c)]));
        assert!(input.pointer() == Some(a) && input.held(Mouse::Left) && input.device() == Device::Touch);
        let input = harness.lift(0, a).game().0.last().unwrap();
        assert!(input.touches().len() == 1 && !input.held(Mouse::Left));
    }

    #[test]
    fn the_monkey_uses_every_device_on_the_games_own_stage() {
        let mut harness = Harness::new(Witness::default());
        let seen = &harness.monkey(1, 600).game().0;
        assert_eq!(seen.iter().map(Input::device).collect::<HashSet<_>>().len(), 4);
        assert!(seen.iter().any(|input| input.touches().len() > 2));
        assert!(seen.iter().any(|input| input.controller(Controller::Gamepad(2)).pressed(Pad::South)));
        assert!(seen.windows(2).any(|pair| pair[1].controllers().count() < pair[0].controllers().count()));
        let mut clicks = seen.iter().filter_map(|input| input.click(Mouse::Left));
        assert!(clicks.all(|at| AREA.inset(-21.0).contains(at)));
        let last = seen.last().unwrap();
        assert!(last.touches().iter().all(|touch| touch.ended) && last.stick(Stick::Left) == Vec2::ZERO);
    }
}

//! Monkey testing: random input, with checks that hold for any game.

use parlor_engine::{
    Button, Color, Controller, DroppedFile, Event, Game, Key, Mouse, NextFrame, Pad, Rng, Stick, TouchPhase,
    Vec2,
};

use crate::Harness;
#[cfg(feature = "app")]
use crate::app::give_up_dialog_titles;

const MENU_BUTTONS: [Button; 12] = [
    Button::Key(Key::Enter),
    Button::Key(Key::Space),
    Button::Key(Key::Escape),
    Button::Key(Key::Tab),
    Button::Key(Key::Up),
    Button::Key(Key::Down),
    Button::Key(Key::Left),
    Button::Key(Key::Right),
    Button::Pad(Pad::South),
    Button::Pad(Pad::East),
    Button::Pad(Pad::Start),
    Button::Mouse(Mouse::Right),
];
const GAMEPADS: [u8; 3] = [0, 1, 2];
const SIZES: [(u32, u32); 6] = [(1, 1), (0, 0), (7, 300), (320, 180), (400, 300), (333, 111)];
const TYPED: [&str; 6] = ["a", "7", " ", "é…", "中文", "\n\t"];

impl<G: Game> Harness<G> {
    /// Sends random clicks, keys, touches, gamepad input, text, dropped files and resizes, and draws now and
    /// then. The same seed sends the same input.
    ///
    /// It fails if the game panics, draws a missing message or glyph, or asks to sleep before its picture
    /// has come to rest; or if a save disappears, unless its match has finished or the player was asked.
    #[track_caller]
    pub fn monkey(&mut self, seed: u64, events: u32) -> &mut Self {
        let mut rng = Rng::stream(seed, "monkey");
        let original_width = self.canvas.width();
        let original_height = self.canvas.height();
        self.resize(320, 180);
        self.allows_sleep = true;
        let dialog_titles = give_up_dialog_titles();
        // A choice in a dialog takes effect a few ticks after the dialog has gone.
        let mut events_since_asked = u32::MAX;
        for _ in 0..events {
            let saves = self.saves();
            // A window of no size shows no text, even if a dialog is open.
            let may_ask = |lines: Vec<String>| {
                lines.is_empty() || lines.iter().any(|line| dialog_titles.contains(line))
            };
            let is_asked = !saves.is_empty() && may_ask(self.text());
            events_since_asked = if is_asked { 0 } else { events_since_asked.saturating_add(1) };
            let stage = self.runner.layout();
            let point = rng.point_in(stage.inset(-20.0));
            let key = pick(&mut rng, Key::ALL);
            match rng.int(0..=111) {
                0..22 => self.click(point),
                22..26 => self.right_click(point),
                26..31 => self.click_on_any_text(&mut rng),
                31..55 => self.press(pick(&mut rng, &MENU_BUTTONS)),
                55..58 => {
                    let modifier = pick(&mut rng, &[Key::ControlLeft, Key::ShiftLeft]);
                    let key =
                        pick(&mut rng, &[key, Key::A, Key::C, Key::S, Key::V, Key::Y, Key::Z, Key::Tab]);
                    self.hold(modifier).press(key).release(modifier)
                }
                58 => self.send(Event::Composing(pick(&mut rng, &["", "ni hao"]).to_owned())),
                59 => {
                    let contents =
                        pick(&mut rng, &[Ok(&b""[..]), Ok(b"version = 1\n"), Err("it is a folder")]);
                    let contents = contents.map(Into::into).map_err(str::to_owned);
                    self.send(Event::FileDropped(DroppedFile::new("dropped.toml", contents)))
                }
                60..70 => self.press(key),
                70..73 => self.hold(key).run(rng.int(0..=30) as u32).release(key),
                73..78 => self.drag(point, rng.point_in(stage)),
                78..83 => self.point_at(point),
                83..86 => self.send(Event::Scroll(rng.float(-9.0..9.0))),
                86..89 => self.type_text(pick(&mut rng, &TYPED)),
                89 => self.flick_any_stick(&mut rng),
                90 => self.send(Event::Focus(false)).run(1).send(Event::Focus(true)),
                91 => self.send(Event::PointerLeft),
                92 => {
                    let (width, height) = pick(&mut rng, &SIZES);
                    self.resize(width, height)
                }
                93..95 => self.run(rng.int(1..=120) as u32),
                95..98 => self.tap(point),
                98..100 => self.touch_with_several_fingers(&mut rng),
                100..105 => self.press_on_any_controller(&mut rng),
                105 => self.plug_in(pick(&mut rng, &GAMEPADS)),
                106 => {
                    let gamepad = pick(&mut rng, &GAMEPADS);
                    self.hold_on(Controller::Gamepad(gamepad), pick(&mut rng, Pad::ALL)).unplug(gamepad)
                }
                _ => self.run(rng.int(0..=20) as u32).assert_no_frame_is_stale(),
            };
            if events_since_asked > 2 {
                self.assert_saves_are_kept_or_finished(&saves);
            }
        }
        self.allows_sleep = false;
        self.resize(original_width, original_height)
    }

    fn saves(&self) -> Vec<String> {
        self.files.contents.keys().filter(|name| name.ends_with(".save")).cloned().collect()
    }

    #[track_caller]
    fn assert_saves_are_kept_or_finished(&mut self, saves: &[String]) {
        for save in saves {
            let replay = save.replace("/saves/", "/replays/").replace(".save", ".replay");
            let is_there =
                self.files.contents.contains_key(save) || self.files.contents.contains_key(&replay);
            assert!(is_there, "{save} disappeared unasked; the screen shows {:?}", self.text());
        }
    }

    #[track_caller]
    fn assert_no_frame_is_stale(&mut self) -> &mut Self {
        let hash_before = self.hash_of_fresh_frame();
        if self.runner.next_frame() == NextFrame::OnEvent {
            self.runner.step();
            let is_still = self.hash_of_fresh_frame() == hash_before;
            assert!(is_still, "the game asked to sleep, but a tick changed its picture: {:?}", self.text());
        }
        self
    }

    #[track_caller]
    fn hash_of_fresh_frame(&mut self) -> u64 {
        self.canvas.clear(Color::BLACK);
        self.screenshot();
        self.canvas.frame_hash()
    }

    /// The stick comes back to rest, or the game would never be seen asleep again.
    fn flick_any_stick(&mut self, rng: &mut Rng) -> &mut Self {
        let gamepad = pick(rng, &GAMEPADS);
        let stick = pick(rng, &[Stick::Left, Stick::Right]);
        self.tilt(gamepad, stick, rng.direction()).run(rng.int(0..=30) as u32).tilt(
            gamepad,
            stick,
            Vec2::ZERO,
        )
    }

    fn press_on_any_controller(&mut self, rng: &mut Rng) -> &mut Self {
        let gamepad = Controller::Gamepad(pick(rng, &GAMEPADS));
        let controller = pick(rng, &[Controller::KeyboardLeft, Controller::KeyboardRight, gamepad, gamepad]);
        let any = pick(rng, Pad::ALL);
        let has_it = controller == gamepad || controller.key(any).is_some();
        self.press_on(controller, if has_it && rng.int(0..=2) > 0 { any } else { Pad::South })
    }

    fn touch_with_several_fingers(&mut self, rng: &mut Rng) -> &mut Self {
        let stage = self.runner.layout();
        let fingers = rng.int(1..=4) as u64;
        let end = pick(rng, &[TouchPhase::Ended, TouchPhase::Ended, TouchPhase::Cancelled]);
        for phase in [TouchPhase::Began, TouchPhase::Moved, end] {
            let first = rng.int(0..=3) as u64;
            for finger in first..first + fingers {
                self.send_touch(finger % fingers, phase, rng.point_in(stage)).run(rng.int(0..=2) as u32);
            }
        }
        self.run(1)
    }

    /// Finds the small buttons that clicks at random seldom hit.
    fn click_on_any_text(&mut self, rng: &mut Rng) -> &mut Self {
        match rng.pick(&self.transcript()) {
            Some((_, area)) => self.click(area.center()),
            None => self,
        }
    }
}

/// Without an `App` there are no saves to ask about.
#[cfg(not(feature = "app"))]
fn give_up_dialog_titles() -> Vec<String> {
    Vec::new()
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.pick(choices).expect("there are choices")
}

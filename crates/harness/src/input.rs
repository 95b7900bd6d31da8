//! Simulates a player's input.

use parlor_engine::{Button, Event, Game, Mouse, Vec2};

use crate::Harness;

/// Enough for the `Ui` to resolve a click, report it to the game, and lay out its effect.
const TICKS_TO_RESPOND: u32 = 3;

impl<G: Game> Harness<G> {
    /// Queues an event for the next tick, and runs none.
    pub fn send(&mut self, event: Event) -> &mut Self {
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
        let Some(area) = self.find(text) else {
            panic!("{text:?} is not on the screen, which shows {:?}", self.text())
        };
        self.click(area.center())
    }
}

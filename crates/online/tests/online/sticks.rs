//! A game of turns with no bot and no way to give up, whose rules use `tick`. Whoever takes the last stick wins.

use parlor_engine::{
    Canvas, Catalog, Drawing, Key, Outcome, Pace, Play, Rng, Rules, Seat, Stage, StateFormat, Texts, Verdict,
    View, theme,
};
use parlor_online::{Online, OnlineView};
use serde::{Deserialize, Serialize};

/// Sticks leave one by one, and nobody acts meanwhile.
const TICKS_PER_STICK: u8 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sticks {
    left: u8,
    turn: Seat,
    ticks_to_go: u8,
}

impl Rules for Sticks {
    const GAME: &'static str = "sticks";
    const TAKES_TURNS: bool = true;
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    /// How many sticks there are.
    type Setup = u8;
    type Action = u8;
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new(&left: &u8, _: Rng, _: u32) -> Result<Self, &'static str> {
        Ok(Self { left, turn: Seat(0), ticks_to_go: 0 })
    }

    fn seats(&self) -> u16 {
        2
    }

    fn act(&mut self, seat: Seat, &count: &u8, _: &mut Vec<()>) -> Result<(), &'static str> {
        if seat != self.turn || self.ticks_to_go > 0 || !(1..=self.left.min(3)).contains(&count) {
            return Err("there are not so many sticks");
        }
        self.ticks_to_go = count * TICKS_PER_STICK;
        Ok(())
    }

    fn tick(&mut self, _: f32, _: &mut Vec<()>) {
        let Some(ticks_to_go) = self.ticks_to_go.checked_sub(1) else { return };
        self.ticks_to_go = ticks_to_go;
        self.left -= u8::from(ticks_to_go.is_multiple_of(TICKS_PER_STICK));
        if ticks_to_go == 0 {
            self.turn = Seat(1 - self.turn.0);
        }
    }

    fn is_over(&self) -> bool {
        self.left == 0
    }

    fn seen_by(&self, _: Option<Seat>) -> impl std::borrow::Borrow<Self> {
        self
    }
}

impl Online for Sticks {
    fn to_move(&self) -> Seat {
        self.turn
    }
}

#[derive(Default)]
pub(crate) struct SticksView;

impl View for SticksView {
    type Rules = Sticks;
    type Profile = ();
    const STAGE: Stage = Stage::DEFAULT.or_phone();
    const MODES: &[&str] = &["short", "long"];
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Sticks\ngame-tagline = Take the last.\nmode-short = Short\nmode-long = Long\nleft = Left",
    )
    .chinese("");

    fn setup(&mut self, mode: &str, (): &()) -> u8 {
        if mode == "long" { 7 } else { 5 }
    }

    fn control(&mut self, sticks: &Sticks, play: &mut Play<Self>) {
        for (key, count) in [(Key::Digit1, 1), (Key::Digit2, 2), (Key::Digit3, 3)] {
            if play.input.pressed(key) {
                play.act_as(sticks.turn, count);
            }
        }
    }

    fn pace(&self, _: &Sticks) -> Pace {
        Pace::Still
    }

    fn draw(&self, sticks: &Sticks, canvas: &mut Canvas, drawing: &Drawing) {
        theme::room(canvas);
        let whose = if drawing.is_playing && drawing.seat == sticks.turn { "yours" } else { "theirs" };
        if sticks.ticks_to_go == 0 {
            // Clear of every panel, so that no check takes it for their text.
            canvas.text(
                &format!("{} {whose}", sticks.left),
                drawing.stage.at(0.01, 0.0) + parlor_engine::Vec2::Y * 10.0,
                theme::CAPTION,
            );
        }
    }

    fn outcome(&self, sticks: &Sticks, seat: Seat, texts: &Texts) -> Outcome {
        let has_won = seat != sticks.turn;
        Outcome::new(Verdict::won_if(has_won), has_won.into()).fact(texts.get("left"), sticks.left)
    }
}

impl OnlineView for SticksView {
    type Kind = Sticks;
}

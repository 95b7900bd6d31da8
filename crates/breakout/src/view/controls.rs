//! Keys, pointer and gamepad become actions.

use parlor_engine::{
    Button, Control, Drawing, Input, Key, Mouse, Pad, Play, Settings, Stick, Switch, Vec2, lerp,
};

use super::field::Lens;
use super::{Breakout, hud};
use crate::levels::Bonus;
use crate::rules::{Action, Court, Phase};

const LEFT: Control = Control::new("left", Key::Left).or(&[Button::Key(Key::A), Button::Pad(Pad::Left)]);
const RIGHT: Control = Control::new("right", Key::Right).or(&[Button::Key(Key::D), Button::Pad(Pad::Right)]);
pub(super) const FIRE: Control =
    Control::new("fire", Key::Space).or(&[Button::Key(Key::Up), Button::Pad(Pad::South)]);
pub(super) const SKIP: Control = Control::new("skip", Key::N).or(&[Button::Pad(Pad::North)]);
pub(super) const REWIND: Control =
    Control::REWIND.or(&[Button::Mouse(Mouse::Right), Button::Pad(Pad::LeftBumper)]);
pub(super) const ALL: &[Control] = &[LEFT, RIGHT, FIRE, SKIP, REWIND];

const FOLLOW_IN_CLASSIC: Switch = Switch::new("follow-classic", false);
const FOLLOW_IN_ARCADE: Switch = Switch::new("follow-arcade", true);
pub(super) const SWITCHES: &[Switch] = &[FOLLOW_IN_CLASSIC, FOLLOW_IN_ARCADE];

/// A tap moves the bat a little, and a held key soon moves it fast. In units a second.
const FIRST_KEY_SPEED: f32 = 240.0;
const TOP_KEY_SPEED: f32 = 720.0;
const KEY_RAMP_SECONDS: f32 = 0.16;
/// A pointer that was left on a button has to move this far to lead the bat, in stage units. A click can shake it less.
const POINTER_SLACK: f32 = 8.0;

pub(super) fn follows_pointer(court: &Court, settings: &Settings) -> bool {
    settings.is_on(if court.is_classic() { FOLLOW_IN_CLASSIC } else { FOLLOW_IN_ARCADE })
}

#[derive(Debug, Default)]
pub(super) struct Hands {
    /// How far the bat's middle is from the pointer, while the pointer leads it.
    grip: Option<f32>,
    /// Which way a key is held, and for how long.
    steering: (f32, f32),
    /// Where the pointer was in the last tick of play.
    last_pointer: Option<Vec2>,
    /// Where a menu left the pointer, until it moves away.
    parked_at: Option<Vec2>,
}

impl Hands {
    pub(super) fn control(&mut self, court: &Court, play: &mut Play<Breakout>) {
        play.ui.ignore_keyboard();
        self.watch_pointer(play.input);
        if hud::offer_skip(court, play) || play.pressed(SKIP) {
            play.act(Action::Skip);
            return;
        }
        let (lens, input) = (Lens::on(court), play.input);
        let click = input.click(Mouse::Left).filter(|_| !play.ui.has_pointer());
        let mut is_firing = play.pressed(FIRE) || click.is_some();
        if follows_pointer(court, play.settings) {
            let has_moved = input.pointer_moved() && self.parked_at.is_none();
            self.grip = (has_moved || self.grip.is_some()).then_some(0.0);
        } else if let Some(at) = click {
            self.grip = Some(court.bat.x - lens.field_x(at.x));
            // Taking hold of the bat is not yet a launch.
            is_firing &= !lens.rect(court.bat.area()).contains(at);
        } else if !input.held(Mouse::Left) && !input.released(Mouse::Left) {
            self.grip = None;
        }

        let pointed = || Some(lens.field_x(input.pointer()?.x));
        let goal = self.steer(play).map(|step| court.bat.x + step).or_else(|| Some(pointed()? + self.grip?));
        if let Some(goal) = goal.map(|goal| court.bat.kept_in(court.field, goal).round())
            && goal != court.bat.goal
        {
            play.act(Action::Move(goal as i16));
        }
        let is_holding = play.held(FIRE) || input.held(Mouse::Left);
        if (is_firing && (court.has_ball_to_launch() || court.phase != Phase::Playing))
            || (is_holding && court.can_shoot())
        {
            play.act(Action::Fire);
        }
    }

    /// A pointer that moved while play stood still was working a menu, so it lets go of the bat.
    fn watch_pointer(&mut self, input: &Input) {
        if input.previous_pointer() != self.last_pointer {
            self.grip = None;
            self.parked_at = input.previous_pointer();
        }
        self.last_pointer = input.pointer();
        let is_near = |parked: &Vec2| input.pointer().is_some_and(|at| at.distance(*parked) < POINTER_SLACK);
        self.parked_at = self.parked_at.filter(is_near);
    }

    /// How far keys or a stick move the bat in this tick. They take it from the pointer.
    fn steer(&mut self, play: &Play<Breakout>) -> Option<f32> {
        let way = f32::from(play.held(RIGHT)) - f32::from(play.held(LEFT));
        self.steering = (way, if way == self.steering.0 { self.steering.1 + play.dt } else { 0.0 });
        let speed = way * lerp(FIRST_KEY_SPEED, TOP_KEY_SPEED, (self.steering.1 / KEY_RAMP_SECONDS).min(1.0));
        let speed = if way == 0.0 { play.input.stick(Stick::Left).x * TOP_KEY_SPEED } else { speed };
        self.grip = self.grip.filter(|_| speed == 0.0);
        (speed != 0.0).then_some(speed * play.dt)
    }

    /// Where the bat is by the pointer's latest position, which may be newer than the latest tick.
    pub(super) fn bat_under_pointer(&self, court: &Court, drawing: &Drawing) -> Option<f32> {
        let bat = &court.bat;
        let is_free = !court.effects.has(Bonus::Frozen) && bat.x == bat.kept_in(court.field, bat.goal);
        let x = Lens::on(court).field_x(drawing.pointer?.x) + self.grip?;
        (is_free && !matches!(court.phase, Phase::Won | Phase::Lost)).then(|| bat.kept_in(court.field, x))
    }
}

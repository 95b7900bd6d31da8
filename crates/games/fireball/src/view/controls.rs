//! The keys and sticks that both modes use.

use std::f32::consts::TAU;

use parlor_engine::{Button, Control, Device, Key, Mouse, Pad, Play, Player, Steering, Stick, Vec2};

use super::Fireball;
use super::thumbs::Thumbs;
use crate::rules::warlock::SLOTS;

pub(super) const ARM: Control = Control::new("arm", Key::Q);
pub(super) const SHOOT: Control = Control::new("shoot", Key::Space).or(&[
    Button::Pad(Pad::RightTrigger),
    Button::Pad(Pad::RightBumper),
    Button::Pad(Pad::South),
]);
pub(super) const UP: Control = Control::new("up", Key::W).or(&[Button::Key(Key::Up), Button::Pad(Pad::Up)]);
pub(super) const LEFT: Control =
    Control::new("left", Key::A).or(&[Button::Key(Key::Left), Button::Pad(Pad::Left)]);
pub(super) const DOWN: Control =
    Control::new("down", Key::S).or(&[Button::Key(Key::Down), Button::Pad(Pad::Down)]);
pub(super) const RIGHT: Control =
    Control::new("right", Key::D).or(&[Button::Key(Key::Right), Button::Pad(Pad::Right)]);
pub(super) const STEERING: Steering = Steering::new(LEFT, RIGHT, UP, DOWN);
/// What casts each of a warlock's spells.
pub(super) const SPELLS: [Control; SLOTS] = [
    SHOOT,
    Control::new("spell1", Key::E).or(&[Button::Key(Key::Digit1), Button::Pad(Pad::LeftTrigger)]),
    Control::new("spell2", Key::R).or(&[Button::Key(Key::Digit2), Button::Pad(Pad::LeftBumper)]),
    Control::new("spell3", Key::F).or(&[Button::Key(Key::Digit3), Button::Pad(Pad::West)]),
    Control::new("spell4", Key::C).or(&[Button::Key(Key::Digit4), Button::Pad(Pad::North)]),
];
pub(super) const ALL: &[Control] =
    &[ARM, SHOOT, UP, LEFT, DOWN, RIGHT, SPELLS[1], SPELLS[2], SPELLS[3], SPELLS[4]];

/// The mouse counts as in use for this long after it last did anything.
const MOUSE_IN_USE_SECONDS: f32 = 5.0;
/// A stick steers in this many directions, so that its jitter does not fill the log.
const STICK_DIRECTIONS: f32 = 32.0;

/// What the player is aiming with.
#[derive(Debug, Default)]
pub(super) struct Aim {
    /// Where the right stick points, while it does.
    pub(super) stick: Option<Vec2>,
    mouse_seconds_left: f32,
}

impl Aim {
    pub(super) fn update(&mut self, play: &Play<Fireball>) {
        let input = play.input;
        let used_mouse = input.device() != Device::Touch
            && (input.pointer_moved() || input.held(Mouse::Left) || input.held(Mouse::Right));
        self.mouse_seconds_left =
            if used_mouse { MOUSE_IN_USE_SECONDS } else { self.mouse_seconds_left - play.dt };
        self.stick = input.stick(Stick::Right).direction();
    }

    /// For one of several people, who has no pointer.
    pub(super) fn update_for(&mut self, player: Player, play: &Play<Fireball>) {
        self.stick =
            player.controller.and_then(|own| play.input.controller(own).stick(Stick::Right).direction());
    }

    /// Whether what `button` casts goes to the pointer.
    pub(super) fn follows_pointer(&self, button: Button) -> bool {
        self.mouse_seconds_left > 0.0 && !matches!(button, Button::Pad(_))
    }
}

/// Where on the stage the keys or a stick say to walk: a unit vector, or zero.
pub(super) fn wanted_direction(thumbs: &Thumbs, play: &Play<Fireball>) -> Vec2 {
    rounded(thumbs.walk.unwrap_or_else(|| play.direction(STEERING)))
}

/// Where one of several people wants to walk: a unit vector, or zero.
pub(super) fn direction_of(player: Player) -> Vec2 {
    rounded(player.direction(STEERING))
}

/// Snaps a direction to the nearest of [`STICK_DIRECTIONS`].
fn rounded(wanted: Vec2) -> Vec2 {
    if wanted == Vec2::ZERO {
        return Vec2::ZERO;
    }
    let rounded =
        Vec2::from_angle((wanted.angle() / TAU * STICK_DIRECTIONS).round() * TAU / STICK_DIRECTIONS);
    // The keys' eight directions are exact already, and the sine and cosine would only add noise to the log.
    if rounded.distance(wanted) < 1e-6 { wanted } else { rounded }
}

//! From mouse, keys and gamepad to actions.

use std::f32::consts::TAU;

use parlor_engine::{Button, Control, Key, Mouse, Pad, Play, Rect, Stick, Vec2, vec2};

use super::{Fireball, SCALE, hud, sounds};
use crate::rules::{Action, Arena, Fighter, Motion};

pub(super) const ARM: Control = Control::new("arm", Key::Q);
pub(super) const SHOOT: Control = Control::new("shoot", Key::Space).or(&[
    Button::Pad(Pad::RightTrigger),
    Button::Pad(Pad::RightBumper),
    Button::Pad(Pad::South),
]);
const UP: Control = Control::new("up", Key::W).or(&[Button::Key(Key::Up), Button::Pad(Pad::Up)]);
const LEFT: Control = Control::new("left", Key::A).or(&[Button::Key(Key::Left), Button::Pad(Pad::Left)]);
const DOWN: Control = Control::new("down", Key::S).or(&[Button::Key(Key::Down), Button::Pad(Pad::Down)]);
const RIGHT: Control = Control::new("right", Key::D).or(&[Button::Key(Key::Right), Button::Pad(Pad::Right)]);
pub(super) const ALL: &[Control] = &[ARM, SHOOT, UP, LEFT, DOWN, RIGHT];

/// The mouse counts as in use for this long after it last did anything.
const MOUSE_IN_USE_SECONDS: f32 = 5.0;
/// A stick steers in this many directions, so that its tremble does not fill the log.
const STICK_DIRECTIONS: f32 = 32.0;

#[derive(Debug, Default)]
pub(super) struct Hands {
    pub(super) is_armed: bool,
    /// How lit the flame button is by the pointer.
    pub(super) flame_highlight: f32,
    /// Where the right stick points, while it does.
    pub(super) stick_aim: Option<Vec2>,
    mouse_seconds_left: f32,
    /// The direction that was last asked for, or zero if none holds.
    steering: Vec2,
}

impl Hands {
    pub(super) fn control(&mut self, arena: &Arena, me: &Fighter, play: &mut Play<Fireball>) {
        let input = play.input;
        play.ui.ignore_keyboard();
        // Once armed, a click there is a shot like any other.
        let flame = play.ui.region(if self.is_armed { Rect::default() } else { hud::FLAME_BUTTON });
        self.flame_highlight = flame.highlight;
        if flame.clicked {
            self.arm(play);
        }
        let used_mouse = input.pointer_moved() || input.held(Mouse::Left) || input.held(Mouse::Right);
        self.mouse_seconds_left =
            if used_mouse { MOUSE_IN_USE_SECONDS } else { self.mouse_seconds_left - play.dt };
        self.stick_aim = input.stick(Stick::Right).direction();

        for (button, pointer) in input.presses() {
            match (button, pointer.map(|at| at / SCALE)) {
                (Button::Mouse(Mouse::Right), Some(target)) => play.act(Action::Walk(target)),
                (Button::Mouse(Mouse::Left), Some(target)) if self.is_armed && !play.ui.has_pointer() => {
                    self.cast(arena, target, play)
                }
                _ if play.settings.binds(ARM, button) => self.arm(play),
                (_, pointer) if play.settings.binds(SHOOT, button) => {
                    let pointer = pointer
                        .filter(|_| self.mouse_seconds_left > 0.0 && !matches!(button, Button::Pad(_)));
                    let nearest = arena
                        .foes(me.seat)
                        .map(|foe| foe.position)
                        .min_by(|a, b| a.distance(me.position).total_cmp(&b.distance(me.position)));
                    if let Some(target) = self.stick_aim.map(|aim| me.position + aim).or(pointer).or(nearest)
                    {
                        self.cast(arena, target, play);
                    }
                }
                _ => {}
            }
        }
        self.steer(me, play);
    }

    fn arm(&mut self, play: &mut Play<Fireball>) {
        if !std::mem::replace(&mut self.is_armed, true) {
            play.tick.play(sounds::ARM);
        }
    }

    /// A shot that comes too early is refused, and leaves the fireball armed.
    fn cast(&mut self, arena: &Arena, target: Vec2, play: &mut Play<Fireball>) {
        play.act(Action::Cast(target));
        self.is_armed &= !arena.allows_casting();
    }

    fn steer(&mut self, me: &Fighter, play: &mut Play<Fireball>) {
        let axis = |less, more| f32::from(play.held(more)) - f32::from(play.held(less));
        let stick = play.input.stick(Stick::Left).direction();
        let stick = stick.map(|lean| {
            Vec2::from_angle((lean.angle() / TAU * STICK_DIRECTIONS).round() * TAU / STICK_DIRECTIONS)
        });
        let wanted = vec2(axis(LEFT, RIGHT), axis(UP, DOWN)).direction().or(stick).unwrap_or_default();
        let has_changed = match me.motion {
            Motion::Knocked(_) => false,
            // A key that is held through a knock, or a walk, takes over again when that ends.
            Motion::Standing => wanted != Vec2::ZERO,
            Motion::Walking(_) => wanted != Vec2::ZERO && wanted != self.steering,
            Motion::Steering(_) => wanted == Vec2::ZERO || wanted != self.steering,
        };
        if has_changed {
            play.act(Action::Steer(wanted));
        }
        self.steering = wanted;
    }
}

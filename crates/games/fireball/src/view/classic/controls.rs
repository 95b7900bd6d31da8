//! From mouse, keys and gamepad to Classic's actions.

use parlor_engine::{Button, Mouse, Play, Rect, STAGE, Vec2, vec2};

use crate::rules::Action;
use crate::rules::classic::{Classic, Fighter, Motion};
use crate::view::camera::FollowCamera;
use crate::view::controls::{ARM, Aim, SHOOT, wanted_direction};
use crate::view::{Fireball, sounds};

pub(super) const FLAME_BUTTON: Rect = Rect::around(vec2(STAGE.width / 2.0, STAGE.height - 50.0), 60.0, 60.0);

#[derive(Debug, Default)]
pub(super) struct Controls {
    pub(super) is_armed: bool,
    /// How lit the flame button is by the pointer.
    pub(super) flame_highlight: f32,
    pub(super) aim: Aim,
    /// The direction that was last asked for, or zero for none.
    steering: Vec2,
}

impl Controls {
    pub(super) fn control(
        &mut self,
        arena: &Classic,
        me: &Fighter,
        camera: &FollowCamera,
        play: &mut Play<Fireball>,
    ) {
        let input = play.input;
        play.ui.ignore_keyboard();
        // Once armed, a click there is a shot like any other.
        let flame = play.ui.region(if self.is_armed { Rect::default() } else { FLAME_BUTTON });
        self.flame_highlight = flame.highlight;
        if flame.clicked {
            self.arm(play);
        }
        self.aim.update(play);

        for (button, pointer) in input.presses() {
            match (button, pointer.map(|at| camera.to_field(at))) {
                (Button::Mouse(Mouse::Right), Some(target)) => play.act(Action::Walk(target)),
                (Button::Mouse(Mouse::Left), Some(target)) if self.is_armed && !play.ui.has_pointer() => {
                    self.cast(arena, target, play)
                }
                (Button::Mouse(Mouse::Left), Some(target)) if input.touched() && !play.ui.has_pointer() => {
                    play.act(Action::Walk(target))
                }
                _ if play.settings.binds(ARM, button) => self.arm(play),
                (_, pointer) if play.settings.binds(SHOOT, button) => {
                    let pointer = pointer.filter(|_| self.aim.follows_pointer(button));
                    let nearest = arena
                        .foes(me.seat)
                        .map(|foe| foe.position)
                        .min_by(|a, b| a.distance(me.position).total_cmp(&b.distance(me.position)));
                    if let Some(target) = self.aim.stick.map(|aim| me.position + aim).or(pointer).or(nearest)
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
    fn cast(&mut self, arena: &Classic, target: Vec2, play: &mut Play<Fireball>) {
        play.act(Action::Cast(target));
        self.is_armed &= !arena.allows_casting();
    }

    fn steer(&mut self, me: &Fighter, play: &mut Play<Fireball>) {
        let wanted = wanted_direction(play);
        let has_changed = match me.motion {
            Motion::Knocked(_) => false,
            // A key that is held through knockback, or a walk, takes over again when that ends.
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

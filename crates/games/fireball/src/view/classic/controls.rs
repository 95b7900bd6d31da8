//! From mouse, keys, gamepad and thumbs to Classic's actions.

use parlor_engine::{Button, Mouse, Play, Player, Rect, Vec2};

use crate::rules::Action;
use crate::rules::classic::{Classic, Fighter, Motion};
use crate::view::camera::FollowCamera;
use crate::view::controls::{ARM, Aim, SHOOT, direction_of, wanted_direction};
use crate::view::layout::Layout;
use crate::view::thumbs::{ThumbAim, Thumbs};
use crate::view::{Fireball, sounds};

/// How far a thumb's line of aim is drawn, in field heights.
const THUMB_AIM_LENGTH: f32 = 0.6;

pub(super) fn flame_button(layout: Layout) -> Rect {
    if layout.has_corner_buttons() {
        layout.corner_button(0)
    } else {
        Rect::around(layout.stage.at(0.5, 1.0) - Vec2::Y * 50.0, 60.0, 60.0)
    }
}

fn nearest_foe(arena: &Classic, me: &Fighter) -> Option<Vec2> {
    let foes = arena.foes(me.seat).map(|foe| foe.position);
    foes.min_by(|a, b| a.distance(me.position).total_cmp(&b.distance(me.position)))
}

/// Where a thumb's shot goes, if anywhere.
pub(super) fn thumb_target(
    aim: ThumbAim,
    arena: &Classic,
    me: &Fighter,
    camera: &FollowCamera,
) -> Option<Vec2> {
    match aim {
        ThumbAim::Automatic => nearest_foe(arena, me),
        ThumbAim::Toward(direction, _) => {
            Some(me.position + camera.direction_on_field(direction) * THUMB_AIM_LENGTH)
        }
        ThumbAim::Cancelled => None,
    }
}

#[derive(Debug, Default)]
pub(super) struct Controls {
    pub(super) is_armed: bool,
    /// How lit the flame button is by the pointer.
    pub(super) flame_highlight: f32,
    pub(super) aim: Aim,
    pub(super) thumbs: Thumbs,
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
        let layout = Layout::of_tick(play);
        play.ui.ignore_keyboard();
        self.aim.update(play);
        self.thumbs.update(1, layout, play);
        if layout.has_thumbs {
            self.follow_thumbs(arena, me, camera, play);
        } else {
            self.follow_buttons(arena, me, camera, layout, play);
        }
        self.steer(me, camera.direction_on_field(wanted_direction(&self.thumbs, play)), play);
    }

    /// For one of several people, who shoots by the right stick or else at the nearest foe.
    pub(super) fn control_for(
        &mut self,
        player: Player,
        arena: &Classic,
        me: &Fighter,
        camera: &FollowCamera,
        play: &mut Play<Fireball>,
    ) {
        self.aim.update_for(player, play);
        let by_stick = self.aim.stick.map(|aim| me.position + camera.direction_on_field(aim));
        if player.pressed(SHOOT)
            && let Some(target) = by_stick.or_else(|| nearest_foe(arena, me))
        {
            play.act_as(me.seat, Action::Cast(target));
        }
        self.steer(me, camera.direction_on_field(direction_of(player)), play);
    }

    fn follow_thumbs(
        &mut self,
        arena: &Classic,
        me: &Fighter,
        camera: &FollowCamera,
        play: &mut Play<Fireball>,
    ) {
        self.is_armed = false;
        let released = self.thumbs.presses[0].filter(|press| press.touch.ended);
        if let Some(target) = released.and_then(|press| thumb_target(press.aim, arena, me, camera)) {
            self.cast(arena, target, play);
        }
        if let Some(spot) =
            self.thumbs.tap.map(|at| camera.to_field(at)).filter(|at| arena.field().contains(*at))
        {
            play.act(Action::Walk(spot));
        }
    }

    fn follow_buttons(
        &mut self,
        arena: &Classic,
        me: &Fighter,
        camera: &FollowCamera,
        layout: Layout,
        play: &mut Play<Fireball>,
    ) {
        let input = play.input;
        // Once armed, a click there is a shot like any other.
        let flame = play.ui.region(if self.is_armed { Rect::default() } else { flame_button(layout) });
        self.flame_highlight = flame.highlight;
        if flame.clicked {
            self.arm(play);
        }
        for (button, pointer) in input.presses() {
            match (button, pointer.map(|at| camera.to_field(at))) {
                (Button::Mouse(Mouse::Right), Some(target)) => play.act(Action::Walk(target)),
                (Button::Mouse(Mouse::Left), Some(target)) if self.is_armed && !play.ui.has_pointer() => {
                    self.cast(arena, target, play)
                }
                _ if play.settings.binds(ARM, button) => self.arm(play),
                (_, pointer) if play.settings.binds(SHOOT, button) => {
                    let pointer = pointer.filter(|_| self.aim.follows_pointer(button));
                    let by_stick = self.aim.stick.map(|aim| me.position + camera.direction_on_field(aim));
                    if let Some(target) = by_stick.or(pointer).or_else(|| nearest_foe(arena, me)) {
                        self.cast(arena, target, play);
                    }
                }
                _ => {}
            }
        }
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

    fn steer(&mut self, me: &Fighter, wanted: Vec2, play: &mut Play<Fireball>) {
        let has_changed = match me.motion {
            Motion::Knocked(_) => false,
            // A key that is held through knockback, or a walk, takes over again when that ends.
            Motion::Standing => wanted != Vec2::ZERO,
            Motion::Walking(_) => wanted != Vec2::ZERO && wanted != self.steering,
            Motion::Steering(_) => wanted == Vec2::ZERO || wanted != self.steering,
        };
        if has_changed {
            play.act_as(me.seat, Action::Steer(wanted));
        }
        self.steering = wanted;
    }
}

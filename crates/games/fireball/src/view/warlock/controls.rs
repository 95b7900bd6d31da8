//! From mouse, keys, gamepad and thumbs to Warlock's actions.

use parlor_engine::{Button, Canvas, Drawing, Mouse, Play, Player, Rect, Vec2};

use super::{bar, hue, icons, panels};
use crate::rules::Action;
use crate::rules::warlock::{Fighter, Movement, Phase, SLOTS, Slot, Spell, Warlock};
use crate::view::camera::FollowCamera;
use crate::view::controls::{ARM, Aim, SPELLS, direction_of, wanted_direction};
use crate::view::layout::Layout;
use crate::view::thumbs::{ThumbAim, Thumbs};
use crate::view::{Fireball, SCALE, art, controllers, sounds};

/// A spell that is asked for this shortly before it is ready is cast when it is.
const INPUT_BUFFER_SECONDS: f32 = 0.2;
/// How far around the player the keyboard finds a foe to aim at, in field heights.
const AUTO_AIM_REACH: f32 = 1.5;

#[derive(Debug, Default)]
pub(super) struct Controls {
    /// The slot that the next click casts.
    pub(super) armed: Option<usize>,
    /// How lit each slot is by the pointer.
    pub(super) highlights: [f32; SLOTS],
    aim: Aim,
    pub(super) thumbs: Thumbs,
    /// A slot and a target that wait for the end of a cooldown.
    queued: Option<(usize, Vec2)>,
    /// The direction that the keys or a stick gave in the latest tick.
    steering: Vec2,
}

impl Controls {
    pub(super) fn control(
        &mut self,
        arena: &Warlock,
        me: &Fighter,
        camera: &FollowCamera,
        play: &mut Play<Fireball>,
    ) {
        let layout = Layout::of_tick(play);
        play.ui.ignore_keyboard();
        self.aim.update(play);
        let slots = if bar::is_shown(arena, layout) { me.slots.iter().flatten().count() } else { 0 };
        self.thumbs.update(slots, layout, play);
        if let Some((index, target)) = self.queued.take() {
            self.cast(arena, me, index, target, play);
        }
        let wanted = wanted_direction(&self.thumbs, play);
        let before = std::mem::replace(&mut self.steering, wanted);
        if layout.has_thumbs {
            self.follow_thumbs(arena, me, camera, play);
        } else {
            self.follow_buttons(arena, me, camera, layout, play);
        }
        self.steer(me, before, play);
    }

    /// For one of several people. A finger casts by the icons of their `panel`.
    pub(super) fn control_for(
        &mut self,
        player: Player,
        arena: &Warlock,
        me: &Fighter,
        panel: Rect,
        play: &mut Play<Fireball>,
    ) {
        self.aim.update_for(player, play);
        if let Some((index, target)) = self.queued.take() {
            self.cast(arena, me, index, target, play);
        }
        let before = std::mem::replace(&mut self.steering, direction_of(player));
        let input = play.input;
        let on_panel = input.touches().iter().find(|touch| panel.contains(touch.start));
        for (index, slot) in me.slots.into_iter().enumerate() {
            let is_pressed = match on_panel {
                Some(touch) => touch.began && panels::slot_area(panel, index).contains(touch.start),
                None => controllers::casts(player, index, input),
            };
            if is_pressed {
                let target = slot.map_or(Vec2::ZERO, |slot| self.target(arena, me, slot, None));
                self.cast(arena, me, index, target, play);
            }
        }
        self.steer(me, before, play);
    }

    /// Nothing is ever armed, so a spell that is not ready leaves every other touch alone.
    fn follow_thumbs(
        &mut self,
        arena: &Warlock,
        me: &Fighter,
        camera: &FollowCamera,
        play: &mut Play<Fireball>,
    ) {
        self.armed = None;
        self.highlights = [0.0; SLOTS];
        for (index, (press, slot)) in self.thumbs.presses.into_iter().zip(me.slots).enumerate() {
            let (Some(press), Some(slot)) = (press, slot) else { continue };
            // Shield needs no aim, and cannot wait.
            let is_due = if slot.spell == Spell::Shield { press.touch.began } else { press.touch.ended };
            if is_due && let Some(target) = self.thumb_target(arena, me, slot, press.aim) {
                self.cast(arena, me, index, target, play);
            }
        }
        if let Some(spot) = self.thumbs.tap.map(|at| camera.to_field(at)).filter(|at| !arena.is_lava(*at)) {
            play.act(Action::Walk(spot));
        }
    }

    fn follow_buttons(
        &mut self,
        arena: &Warlock,
        me: &Fighter,
        camera: &FollowCamera,
        layout: Layout,
        play: &mut Play<Fireball>,
    ) {
        let input = play.input;
        for (index, slot) in me.slots.into_iter().enumerate() {
            let icon =
                play.ui.region(if slot.is_some() { bar::slot_area(index, layout) } else { Rect::default() });
            self.highlights[index] = icon.highlight;
            match slot.filter(|_| icon.clicked) {
                Some(Slot { spell: Spell::Shield, .. }) => self.cast(arena, me, index, me.position, play),
                Some(_) => self.arm(index, play),
                None => {}
            }
        }
        for (button, pointer) in input.presses() {
            let pressed_slot = SPELLS.iter().position(|control| play.settings.binds(*control, button));
            match (button, pointer.map(|at| camera.to_field(at)), pressed_slot) {
                (Button::Mouse(Mouse::Right), Some(target), _) => play.act(Action::Walk(target)),
                (Button::Mouse(Mouse::Left), Some(target), _) if !play.ui.has_pointer() => {
                    self.cast(arena, me, self.armed.unwrap_or(0), target, play)
                }
                (_, pointer, Some(index)) => {
                    let pointer = pointer.filter(|_| self.aim.follows_pointer(button));
                    let target =
                        me.slots[index].map_or(Vec2::ZERO, |slot| self.target(arena, me, slot, pointer));
                    self.cast(arena, me, index, target, play);
                }
                _ if play.settings.binds(ARM, button) => self.arm(0, play),
                _ => {}
            }
        }
    }

    /// Arming what is armed disarms it.
    fn arm(&mut self, index: usize, play: &mut Play<Fireball>) {
        self.armed = (self.armed != Some(index)).then_some(index);
        play.tick.play(sounds::ARM.semitones(if self.armed.is_some() { 0.0 } else { -7.0 }));
    }

    fn cast(&mut self, arena: &Warlock, me: &Fighter, index: usize, target: Vec2, play: &mut Play<Fireball>) {
        let Some(slot) = me.slots[index] else { return play.tick.play(sounds::REFUSED) };
        if arena.phase == Phase::Fight && slot.cooldown <= INPUT_BUFFER_SECONDS {
            self.armed.take_if(|armed| *armed == index);
            if slot.cooldown > 0.0 {
                self.queued = Some((index, target));
                return;
            }
        }
        play.act_as(
            me.seat,
            if slot.spell == Spell::Fireball {
                Action::Cast(target)
            } else {
                Action::Spell(slot.spell, target)
            },
        );
    }

    /// Aims by the stick, or else the pointer. With neither, Blink goes the way you walk or to the middle, and
    /// other spells go at the nearest foe.
    fn target(&self, arena: &Warlock, me: &Fighter, slot: Slot, pointer: Option<Vec2>) -> Vec2 {
        let stats = arena.tuning().spell(slot.spell, slot.level);
        let foe = arena
            .colliders()
            .nearest_foe(me.team, me.position, AUTO_AIM_REACH)
            .filter(|_| slot.spell != Spell::Blink);
        if let Some(stick) = self.aim.stick {
            return me.position + stick * foe.map_or(stats.range, |foe| foe.position.distance(me.position));
        }
        let ahead = self.steering.direction().map(|direction| me.position + direction * stats.range);
        // Leading by half is fair against a pointer, and can still be dodged.
        let lead = |foe: &Fighter| {
            if slot.spell.is_projectile() {
                arena.footing().position_in(foe, 0.5 * foe.position.distance(me.position) / stats.speed)
            } else {
                foe.position
            }
        };
        pointer.or(foe.map(lead)).or(ahead).unwrap_or_else(|| arena.refuge(me.position))
    }

    /// Where a thumb's spell goes, if anywhere. One that flies straight on is aimed at its full range.
    fn thumb_target(&self, arena: &Warlock, me: &Fighter, slot: Slot, aim: ThumbAim) -> Option<Vec2> {
        let range = arena.tuning().spell(slot.spell, slot.level).range;
        let is_straight = matches!(slot.spell, Spell::Fireball | Spell::Lightning | Spell::Swap);
        match aim {
            ThumbAim::Automatic => Some(self.target(arena, me, slot, None)),
            ThumbAim::Toward(direction, _) if is_straight => Some(me.position + direction * range),
            ThumbAim::Toward(direction, share) => Some(me.position + direction * range * share),
            ThumbAim::Cancelled => None,
        }
    }

    /// `before` is the direction of the last tick.
    fn steer(&self, me: &Fighter, before: Vec2, play: &mut Play<Fireball>) {
        let wanted = self.steering;
        let has_changed = match me.movement {
            Movement::Standing => wanted != Vec2::ZERO,
            // A click overrides keys that were already down.
            Movement::Walking(_) => wanted != Vec2::ZERO && wanted != before,
            Movement::Steering(direction) => direction.distance(wanted) > 0.01,
        };
        if has_changed {
            play.act_as(me.seat, Action::Steer(wanted));
        }
    }

    /// Where you are walking to, and where an armed or held spell would go. `center` is in field heights.
    pub(super) fn draw_aim(
        &self,
        arena: &Warlock,
        me: &Fighter,
        center: Vec2,
        camera: &FollowCamera,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        if let Movement::Walking(target) = me.movement {
            art::destination(canvas, target * SCALE);
        }
        let clearance = arena.tuning().fighter.radius * SCALE;
        if let Some(stick) = self.aim.stick {
            let color = if arena.config.people > 1 { art::color(hue(arena, me.seat)) } else { art::FLAME };
            art::aim(canvas, center * SCALE, clearance, (center + stick * 0.22) * SCALE, color);
        }
        let held = self.thumbs.held();
        let index = held.map(|(index, _)| index).or(self.armed);
        let Some(slot) = index.and_then(|index| me.slots[index]) else { return };
        let target = match held {
            Some(_) if slot.spell == Spell::Shield => return,
            Some((_, press)) => self.thumb_target(arena, me, slot, press.aim),
            None => drawing.pointer.map(|pointer| camera.to_field(pointer)),
        };
        let stats = arena.tuning().spell(slot.spell, slot.level);
        let color = icons::color(slot.spell);
        canvas.ring(center * SCALE, stats.range * SCALE, 1.5, color.alpha(0.35));
        canvas.ring(center * SCALE, clearance + 7.0, 2.5, color);
        if let Some(target) = target {
            let target = center.move_toward(target, stats.range) * SCALE;
            if held.is_some() {
                canvas.line(center * SCALE, target, 14.0, color.alpha(0.22));
            }
            art::aim(canvas, center * SCALE, clearance, target, color);
            if let Spell::Meteor | Spell::Well = slot.spell {
                canvas.ring(target, stats.radius * SCALE, 2.0, color.alpha(0.6));
            }
        }
    }
}

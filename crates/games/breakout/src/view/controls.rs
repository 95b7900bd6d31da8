//! Keys, pointer and gamepad become actions.

use parlor_engine::{
    Button, Control, Controller, Device, Drawing, Input, Key, Mouse, Pad, Play, Player, Settings, Steering,
    Switch, Vec2, lerp,
};

use super::camera::Camera;
use super::classic_start::awaits_bat;
use super::layout::{Layout, launch_button, rewind_button};
use super::touch::{self, Thumb};
use super::{Breakout, hud};
use crate::levels::Bonus;
use crate::rules::{Action, Court, Phase};

const STEERING: Steering = Steering::horizontal(Control::LEFT, Control::RIGHT);
pub(super) const FIRE: Control =
    Control::new("fire", Key::Space).or(&[Button::Key(Key::Up), Button::Pad(Pad::South)]);
pub(super) const SKIP: Control = Control::new("skip", Key::N).or(&[Button::Pad(Pad::North)]);
pub(super) const REWIND: Control =
    Control::REWIND.or(&[Button::Mouse(Mouse::Right), Button::Pad(Pad::LeftBumper)]).or_touch(rewind_button);
pub(super) const ALL: &[Control] = &[Control::LEFT, Control::RIGHT, FIRE, SKIP, REWIND];

const HALVES: [Controller; 2] = [Controller::ScreenLeft, Controller::ScreenRight];

const FOLLOW_IN_CLASSIC: Switch = Switch::new("follow-classic", false);
const FOLLOW_IN_ARCADE: Switch = Switch::new("follow-arcade", true);
pub(super) const SWITCHES: &[Switch] = &[FOLLOW_IN_CLASSIC, FOLLOW_IN_ARCADE];

/// A tap moves the bat a little, and a held key soon moves it fast. In units per second.
const MIN_SPEED: f32 = 240.0;
const MAX_SPEED: f32 = 720.0;
const KEY_RAMP_SECONDS: f32 = 0.16;
/// After a menu, the pointer must move this far to control the bat, in stage units. A click jitters it by less.
const POINTER_THRESHOLD: f32 = 8.0;

pub(super) fn follows_pointer(court: &Court, settings: &Settings) -> bool {
    settings.is_on(if court.is_classic() { FOLLOW_IN_CLASSIC } else { FOLLOW_IN_ARCADE })
}

#[derive(Debug, Default)]
pub(super) struct Controls {
    /// How far the bat's middle is from the pointer, while the pointer controls it.
    grab_offset: Option<f32>,
    /// -1 or 1 while a key steers, and otherwise 0.
    key_direction: f32,
    /// How long that has been so.
    key_seconds: f32,
    /// Where the pointer was in the last tick of play.
    last_pointer: Option<Vec2>,
    /// Where a menu left the pointer, until it moves away.
    parked_at: Option<Vec2>,
    thumb: Option<Thumb>,
    /// Where keys or a stick sent the bat in the last tick. Online, the action may still be waiting its turn.
    steered_to: Option<f32>,
}

impl Controls {
    pub(super) fn control(&mut self, court: &Court, play: &mut Play<Breakout>) {
        play.ui.ignore_keyboard();
        self.watch_pointer(play.input);
        let Some(player) = play.players().next() else { return };
        if hud::skip_button(court, play) || play.pressed(SKIP) {
            play.act(Action::Skip);
            return;
        }
        let layout = &Layout::of(court, play.stage);
        if play.input.device() == Device::Touch {
            // Only the button launches, so a finger can land anywhere else to steer.
            let buttons = [rewind_button(play.stage), launch_button(play.stage)];
            let is_launching = play.ui.thumb_button(buttons[1]).is_some_and(|touch| touch.began);
            let is_free = |at| !buttons.iter().any(|button| button.contains(at));
            self.steer_by_touch(court, layout, &is_free, player, play);
            // A gun shoots while any finger is down.
            let is_shooting = !play.input.touches().is_empty() && court.can_shoot(player.seat);
            if (is_launching && touch::can_launch(court)) || is_shooting {
                play.act(Action::Fire);
            }
            return;
        }
        let is_firing = self.steer_by_hand(court, layout, player, play);
        let is_holding = player.held(FIRE) || play.input.held(Mouse::Left);
        if (is_firing && !awaits_bat(court) && (court.has_ball_to_launch() || court.phase != Phase::Playing))
            || (is_holding && court.can_shoot(play.seat))
        {
            play.act(Action::Fire);
        }
    }

    /// For one of two players. There are no buttons on the screen: a tap launches.
    pub(super) fn control_in_pair(
        &mut self,
        court: &Court,
        layout: &Layout,
        player: Player,
        play: &mut Play<Breakout>,
    ) {
        let input = play.input;
        self.watch_pointer(input);
        let halves: &[Controller] = match player.controller {
            Some(Controller::ScreenLeft) => &HALVES[..1],
            Some(Controller::ScreenRight) => &HALVES[1..],
            None if input.device() == Device::Touch => &HALVES,
            _ => &[],
        };
        let (is_firing, is_holding) = if halves.is_empty() {
            let is_clicking = player.controller.is_none() && input.held(Mouse::Left);
            (self.steer_by_hand(court, layout, player, play), player.held(FIRE) || is_clicking)
        } else {
            let middle = play.stage.center().x;
            let is_own = |at: Vec2| halves.contains(&HALVES[usize::from(at.x >= middle)]);
            self.steer_by_touch(court, layout, &is_own, player, play);
            (halves.iter().any(|half| input.controller(*half).pressed(Pad::South)), self.has_thumb())
        };
        if (is_firing && court.is_held_by(player.seat)) || (is_holding && court.can_shoot(player.seat)) {
            play.act_as(player.seat, Action::Fire);
        }
    }

    /// By keys or a stick, or for someone who plays alone by the pointer. Returns whether they ask to launch.
    fn steer_by_hand(
        &mut self,
        court: &Court,
        layout: &Layout,
        player: Player,
        play: &mut Play<Breakout>,
    ) -> bool {
        self.thumb = None;
        let input = play.input;
        let bat = court.bat_of(player.seat);
        let click =
            input.click(Mouse::Left).filter(|_| player.controller.is_none() && !play.ui.has_pointer());
        let mut is_firing = player.pressed(FIRE) || click.is_some();
        if player.controller.is_none() && follows_pointer(court, play.settings) {
            let has_moved = input.pointer_moved() && self.parked_at.is_none();
            self.grab_offset = (has_moved || self.grab_offset.is_some()).then_some(0.0);
        } else if let Some(at) = click {
            self.grab_offset = Some(bat.x - layout.field_x(court, at.x));
            // Taking hold of the bat is not yet a launch. In Classic the mark sees to that, and the pointer
            // that has dragged the bat there is still on it.
            let is_on_bat = layout.placement.bounds_of(Camera::of(court).rect(bat.area())).contains(at);
            is_firing &= court.is_classic() || !is_on_bat;
        } else if !input.held(Mouse::Left) && !input.released(Mouse::Left) {
            self.grab_offset = None;
        }

        let pointed = || Some(layout.field_x(court, input.pointer()?.x));
        let within = |x: f32| bat.clamp_x(court.field, x).round();
        let from = self.steered_to.filter(|_| !court.effects.has(Bonus::Frozen)).unwrap_or(bat.x);
        self.steered_to = self.steer(player, play.dt).map(|step| within(from + step));
        let goal = self.steered_to.or_else(|| Some(within(pointed()? + self.grab_offset?)));
        if let Some(goal) = goal.filter(|&goal| goal != bat.goal) {
            play.act_as(player.seat, Action::Move(goal as i16));
        }
        is_firing
    }

    fn steer_by_touch(
        &mut self,
        court: &Court,
        layout: &Layout,
        may_steer: &dyn Fn(Vec2) -> bool,
        player: Player,
        play: &mut Play<Breakout>,
    ) {
        self.grab_offset = None;
        self.steered_to = None;
        self.thumb = Thumb::follow(self.thumb, play.input, may_steer, court, player.seat, layout);
        let goal = self.thumb.map(|thumb| thumb.goal.round());
        if let Some(goal) = goal.filter(|&goal| goal != court.bat_of(player.seat).goal) {
            play.act_as(player.seat, Action::Move(goal as i16));
        }
    }

    pub(super) fn has_thumb(&self) -> bool {
        self.thumb.is_some()
    }

    /// A pointer that moved while the match was paused was used in a menu, so it releases the bat.
    fn watch_pointer(&mut self, input: &Input) {
        if input.previous_pointer() != self.last_pointer {
            self.grab_offset = None;
            self.parked_at = input.previous_pointer();
        }
        self.last_pointer = input.pointer();
        let is_near =
            |parked: &Vec2| input.pointer().is_some_and(|at| at.distance(*parked) < POINTER_THRESHOLD);
        self.parked_at = self.parked_at.filter(is_near);
    }

    /// How far keys or a stick move the bat in this tick. They override the pointer.
    fn steer(&mut self, player: Player, dt: f32) -> Option<f32> {
        let direction = player.direction(STEERING).x;
        // Only keys ramp up: a stick gives fine control by how far it leans.
        let is_by_key = player.held(Control::LEFT) != player.held(Control::RIGHT);
        let key_direction = if is_by_key { direction } else { 0.0 };
        self.key_seconds = if key_direction == self.key_direction { self.key_seconds + dt } else { 0.0 };
        self.key_direction = key_direction;
        if direction == 0.0 {
            return None;
        }
        self.grab_offset = None;
        let ramp = if is_by_key { (self.key_seconds / KEY_RAMP_SECONDS).min(1.0) } else { 1.0 };
        Some(direction * lerp(MIN_SPEED, MAX_SPEED, ramp) * dt)
    }

    /// Where the bat is by the pointer's latest position, which may be newer than the latest tick.
    pub(super) fn bat_under_pointer(&self, court: &Court, layout: &Layout, drawing: &Drawing) -> Option<f32> {
        let bat = court.bat_of(drawing.seat);
        let is_free = !court.effects.has(Bonus::Frozen) && bat.x == bat.clamp_x(court.field, bat.goal);
        let x = layout.field_x(court, drawing.pointer?.x) + self.grab_offset?;
        (is_free && !matches!(court.phase, Phase::Won | Phase::Lost)).then(|| bat.clamp_x(court.field, x))
    }
}

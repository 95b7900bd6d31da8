//! Works out, once all controls are declared, which of them the pointer and the keyboard are on.

use super::finger::Gesture;
use super::{Role, Ui, Widget};
use parlor_core::{Rect, Vec2, vec2};
use parlor_runtime::{Button, Device, Key, Mouse, Pad, Stick};

/// How far a stick must tilt to count as an arrow key.
const STICK_THRESHOLD: f32 = 0.6;
/// How much worse a control is for lying off to the side than for lying further on.
const SIDEWAYS_PENALTY: f32 = 4.0;
/// Space and the south button fire in games and confirm in menus. While no control is showing, they count as
/// firing for this long after their last use.
const FIRING_SECONDS: f32 = 3.0;
/// Once controls are showing, a button that was firing confirms nothing until it has been up for this long.
const REST_SECONDS: f32 = 0.8;
/// A second press this soon and this near is the rest of a double click.
const DOUBLE_CLICK_SECONDS: f32 = 0.5;
const DOUBLE_CLICK_DISTANCE: f32 = 8.0;

impl Role {
    pub(super) fn takes_focus(self) -> bool {
        !matches!(self, Self::PointerOnly | Self::Inert)
    }
}

impl Ui {
    pub(super) fn focused_widget(&self) -> Option<Widget> {
        self.focusable().find(|widget| Some(widget.id) == self.focus)
    }

    pub(super) fn track_double_click(&mut self) {
        // An answer may lead straight to another question.
        let has_opened = self.pass.has_dialog && (!self.had_dialog || self.interactions.clicked.is_some());
        self.double_click = if has_opened {
            self.input_to_page(self.input.pointer()).map(|at| (at, DOUBLE_CLICK_SECONDS))
        } else {
            let later = self.double_click.map(|(at, seconds)| (at, seconds - self.dt));
            later.filter(|(_, seconds)| self.pass.has_dialog && *seconds > 0.0)
        };
        self.pass.is_moving |= self.double_click.is_some();
    }

    fn is_double_click(&self, at: Vec2) -> bool {
        self.double_click.is_some_and(|(first, _)| first.distance(at) < DOUBLE_CLICK_DISTANCE)
    }

    pub(super) fn resolve_pointer(&mut self) {
        let top = self
            .widgets
            .iter()
            .rfind(|widget| widget.is_under_pointer)
            .filter(|widget| widget.role != Role::Inert)
            .copied();
        let under = top.map(|widget| widget.id);
        if self.input.pointer_moved()
            || self.input.presses().any(|(button, _)| matches!(button, Button::Mouse(_)))
        {
            self.shows_focus = false;
        }
        if let Some(at) =
            self.input_to_page(self.input.click(Mouse::Left)).filter(|at| !self.is_double_click(*at))
        {
            self.active = under;
            self.interactions.pressed = under;
            self.press_position = at;
            self.finger = self.input.touched().then(|| self.land_finger(at));
            // Other controls leave the focus where it is, so that Enter keeps its meaning.
            if top.is_some_and(|widget| widget.role == Role::Text) || self.is_typing() {
                self.focus = under;
            }
        }
        let is_released = self.input.released(Mouse::Left) || !self.input.held(Mouse::Left);
        let has_tooltip = under.is_some() && under == self.pass.explained.get();
        self.follow_finger(has_tooltip, is_released);
        let is_long_press = self.gesture() == Some(Gesture::LongPress);
        if is_released {
            if let Some(gesture) = self.gesture() {
                self.last_touched = under.filter(|_| !matches!(gesture, Gesture::Swipe | Gesture::Cancelled));
                self.finger = None;
                self.pass.is_moving = true;
            }
            self.interactions.released = self.active.take();
            let is_meant = self.input.has_focus() && !is_long_press;
            self.interactions.clicked =
                self.interactions.released.filter(|id| under == Some(*id) && is_meant);
        }
        if self.input.pressed(Mouse::Right) {
            self.interactions.secondary_clicked = under;
        }
        let is_touch = self.input.device() == Device::Touch;
        let hovers = match self.gesture() {
            Some(Gesture::LongPress) => true,
            Some(Gesture::Swipe | Gesture::Cancelled) => false,
            _ if self.active.is_some() => self.active == under,
            // What a finger has left stays lit only so that its explanation can be read.
            _ => !is_touch || (has_tooltip && under == self.last_touched),
        };
        self.hovered = under.filter(|_| hovers);
    }

    pub(super) fn resolve_keyboard(&mut self) {
        let arrow = self.arrow();
        self.has_seen_press |= arrow != Vec2::ZERO;
        self.stick_direction = self.stick_arrow();
        let is_firing = self.update_firing();
        if self.pass.ignores_keyboard {
            return;
        }
        if self.focused_widget().is_none() {
            self.focus =
                self.widgets.iter().find(|widget| widget.role == Role::Primary).map(|widget| widget.id);
        }
        let focused = self.focused_widget();
        let role = focused.map(|widget| widget.role);
        let keeps_arrow = arrow.x != 0.0 && matches!(role, Some(Role::Adjustable | Role::Text));
        let is_tab = self.input.repeated(Key::Tab) && !self.input.held(Key::AltLeft);
        self.shows_focus |= is_tab || arrow != Vec2::ZERO;

        let next = match focused {
            _ if !is_tab && (arrow == Vec2::ZERO || keeps_arrow) => None,
            None => self.focusable().next(),
            Some(from) if is_tab => self.tab_neighbour(from),
            Some(from) => self.arrow_neighbour(from, arrow),
        };
        if let Some(next) = next {
            self.focus = Some(next.id);
            self.interactions.focus_moved = true;
        }
        let input = &self.input;
        let is_text = role == Some(Role::Text);
        let is_triggered = input.pressed(Pad::South) || (input.pressed(Key::Space) && !is_text);
        let is_entered = input.pressed(Key::Enter) && !(is_firing && self.enter_fires);
        if is_entered || (is_triggered && !is_firing) {
            self.interactions.clicked = self.focus.filter(|_| !is_text);
        }
        self.shows_focus |= is_triggered || input.pressed(Key::Enter);
        if self.shows_focus
            && !is_text
            && [Key::Delete.into(), Key::Backspace.into(), Button::Pad(Pad::West)]
                .into_iter()
                .any(|button| input.pressed(button))
        {
            self.interactions.secondary_clicked = self.focus;
        }
    }

    /// Whether Space or the gamepad's south button is still being used for play, as when a round has just ended.
    fn update_firing(&mut self) -> bool {
        let is_playing = self.pass.ignores_keyboard || self.focusable().next().is_none();
        let is_down = self.input.held(Key::Space)
            || self.input.held(Pad::South)
            || (self.enter_fires && self.input.held(Key::Enter));
        let is_firing = is_down && (is_playing || self.firing_seconds > 0.0);
        let limit = if is_playing { FIRING_SECONDS } else { REST_SECONDS };
        self.firing_seconds =
            if is_firing { limit } else { (self.firing_seconds - self.dt).clamp(0.0, limit) };
        self.pass.is_moving |= !is_playing && self.firing_seconds > 0.0;
        is_firing
    }

    /// The arrow that was pressed or repeats in this tick, as a unit vector; or zero.
    pub(super) fn arrow(&self) -> Vec2 {
        let arrows = [
            (Key::Up, Pad::Up, -Vec2::Y),
            (Key::Down, Pad::Down, Vec2::Y),
            (Key::Left, Pad::Left, -Vec2::X),
            (Key::Right, Pad::Right, Vec2::X),
        ];
        let acts =
            |button| self.input.pressed(button) || (self.has_seen_press && self.input.repeated(button));
        let pressed =
            arrows.into_iter().find(|&(key, pad, _)| acts(Button::Key(key)) || acts(Button::Pad(pad)));
        let flicked = Some(self.stick_arrow()).filter(|arrow| *arrow != self.stick_direction);
        pressed.map(|(_, _, arrow)| arrow).or(flicked).unwrap_or_default()
    }

    fn stick_arrow(&self) -> Vec2 {
        let tilt = self.input.stick(Stick::Left);
        match tilt.x.abs() > tilt.y.abs() {
            _ if tilt.length() < STICK_THRESHOLD => Vec2::ZERO,
            true => vec2(tilt.x.signum(), 0.0),
            false => vec2(0.0, tilt.y.signum()),
        }
    }

    fn focusable(&self) -> impl DoubleEndedIterator<Item = Widget> + Clone {
        self.widgets.iter().copied().filter(|widget| widget.role.takes_focus())
    }

    fn tab_neighbour(&self, from: Widget) -> Option<Widget> {
        let twice = self.focusable().chain(self.focusable());
        let is_before = |widget: &Widget| widget.id != from.id;
        if self.input.shift() {
            twice.rev().skip_while(is_before).nth(1)
        } else {
            twice.skip_while(is_before).nth(1)
        }
    }

    /// Right leads from a list's row to the first control inside it, and Left from that back to the row.
    fn arrow_neighbour(&self, from: Widget, arrow: Vec2) -> Option<Widget> {
        let holds = |row: &Widget, inner: &Widget| {
            row.clip.is_some()
                && row.clip == inner.clip
                && row.area.width > inner.area.width
                && row.area.contains(inner.area.center())
        };
        let inner = self.focusable().find(|inner| arrow == Vec2::X && holds(&from, inner));
        let row = || self.focusable().find(|row| arrow == -Vec2::X && holds(row, &from));
        inner.or_else(|| self.spatial_neighbour(from, arrow)).or_else(row)
    }

    fn spatial_neighbour(&self, from: Widget, arrow: Vec2) -> Option<Widget> {
        let extent = |area: Rect, axis: Vec2| {
            let a = area.min().dot(axis);
            let b = area.max().dot(axis);
            (a.min(b), a.max(b))
        };
        let side = arrow.perpendicular();
        let own = extent(from.area, arrow);
        let own_side = extent(from.area, side);
        let cost = |widget: &Widget| {
            let ahead = extent(widget.area, arrow);
            let aside = extent(widget.area, side);
            let sideways = (aside.0 - own_side.1).max(own_side.0 - aside.1).max(0.0);
            let off_center = (widget.area.center() - from.area.center()).dot(side).abs();
            (ahead.0 - own.0) + sideways * SIDEWAYS_PENALTY + off_center * 0.05
        };
        let is_ahead = |widget: &Widget| {
            let ahead = extent(widget.area, arrow);
            ahead.0 > own.0 + 1.0 && ahead.1 > own.1 + 1.0
        };
        self.focusable().filter(is_ahead).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }
}

//! Works out, once all controls are declared, which of them the pointer and the keyboard are on.

use super::{Role, Ui, Widget};
use crate::{Button, Key, Mouse, Pad, Rect, Stick, Vec2, vec2};

/// How far a stick must lean to count as an arrow key.
const STICK_THRESHOLD: f32 = 0.6;
/// How much worse a control is for lying off to the side than for lying further on.
const SIDEWAYS_PENALTY: f32 = 4.0;
/// A key that was firing counts as still firing for this long while no control is up.
const FIRING_SECONDS: f32 = 3.0;
/// Once controls are up, it confirms nothing until it has rested this long.
const REST_SECONDS: f32 = 0.8;

impl Role {
    pub(super) fn takes_focus(self) -> bool {
        !matches!(self, Self::PointerOnly | Self::Inert)
    }
}

impl Ui {
    pub(super) fn focused_widget(&self) -> Option<Widget> {
        self.focusable().find(|widget| Some(widget.id) == self.focus)
    }

    pub(super) fn follow_pointer(&mut self) {
        let top = self
            .widgets
            .iter()
            .rfind(|widget| widget.is_under_pointer)
            .filter(|widget| widget.role != Role::Inert)
            .copied();
        let under = top.map(|widget| widget.id);
        if self.input.pointer_moved() || self.input.presses().any(|press| matches!(press.0, Button::Mouse(_)))
        {
            self.shows_focus = false;
        }
        if let Some(at) = self.input.click(Mouse::Left) {
            (self.active, self.outcome.pressed, self.press_position) = (under, under, at);
            // Other controls leave the focus where it is, so that Enter keeps its meaning.
            if top.is_some_and(|widget| widget.role == Role::Text) || self.is_typing() {
                self.focus = under;
            }
        }
        if self.input.released(Mouse::Left) || !self.input.held(Mouse::Left) {
            self.outcome.released = self.active.take();
            self.outcome.clicked =
                self.outcome.released.filter(|id| under == Some(*id) && self.input.has_focus());
        }
        if self.input.pressed(Mouse::Right) {
            self.outcome.secondary_clicked = under;
        }
        self.hovered = under.filter(|_| self.active.is_none() || self.active == under);
    }

    pub(super) fn follow_keyboard(&mut self) {
        let arrow = self.arrow();
        self.stick_direction = self.stick_arrow();
        let is_firing = self.follow_firing();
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
            Some(from) => self.spatial_neighbour(from, arrow),
        };
        if let Some(next) = next {
            (self.focus, self.outcome.focus_moved) = (Some(next.id), true);
        }
        let (input, is_text) = (&self.input, role == Some(Role::Text));
        let is_triggered = input.pressed(Pad::South) || (input.pressed(Key::Space) && !is_text);
        if input.pressed(Key::Enter) || (is_triggered && !is_firing) {
            self.outcome.clicked = self.focus.filter(|_| !is_text);
        }
        self.shows_focus |= is_triggered || input.pressed(Key::Enter);
        if self.shows_focus
            && !is_text
            && [Key::Delete.into(), Key::Backspace.into(), Button::Pad(Pad::West)]
                .into_iter()
                .any(|button| input.pressed(button))
        {
            self.outcome.secondary_clicked = self.focus;
        }
    }

    /// Whether Space or the gamepad's south button is still being used for play, as when a round has just ended.
    fn follow_firing(&mut self) -> bool {
        let is_playing = self.pass.ignores_keyboard || self.focusable().next().is_none();
        let is_down = self.input.held(Key::Space) || self.input.held(Pad::South);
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
        let pressed =
            arrows.into_iter().find(|(key, pad, _)| self.input.repeated(*key) || self.input.repeated(*pad));
        let flicked = Some(self.stick_arrow()).filter(|arrow| *arrow != self.stick_direction);
        pressed.map(|arrow| arrow.2).or(flicked).unwrap_or_default()
    }

    fn stick_arrow(&self) -> Vec2 {
        let lean = self.input.stick(Stick::Left);
        match lean.x.abs() > lean.y.abs() {
            _ if lean.length() < STICK_THRESHOLD => Vec2::ZERO,
            true => vec2(lean.x.signum(), 0.0),
            false => vec2(0.0, lean.y.signum()),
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

    fn spatial_neighbour(&self, from: Widget, arrow: Vec2) -> Option<Widget> {
        let extent = |area: Rect, axis: Vec2| {
            let (a, b) = (area.min().dot(axis), area.max().dot(axis));
            (a.min(b), a.max(b))
        };
        let side = arrow.perpendicular();
        let (own, own_side) = (extent(from.area, arrow), extent(from.area, side));
        let cost = |widget: &Widget| {
            let (ahead, aside) = (extent(widget.area, arrow), extent(widget.area, side));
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

//! What every control has: an identity from tick to tick, a place, and a response to the player.

use std::hash::BuildHasher;
use std::panic::Location;

use rustc_hash::FxBuildHasher;

use super::Ui;
use super::finger::Gesture;
use crate::page;
use parlor_core::{Rect, Vec2};

/// How long a highlight or a switch takes to change.
const TRANSITION_SECONDS: f32 = 0.12;

/// Identifies a control from tick to tick: where it is declared, and how many were declared there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Id {
    site: u64,
    repeat: u32,
}

/// What the pointer and the keyboard did to a control or [region](Ui::region).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Response {
    /// The pointer is on it, and on nothing declared later.
    pub hovered: bool,
    /// The keyboard or a gamepad is in use, and is on it.
    pub focused: bool,
    /// The left button went down on it.
    pub pressed: bool,
    /// The left button went down on it and is still down, wherever the pointer is now.
    pub held: bool,
    /// How far the pointer has moved since it was pressed.
    pub drag: Vec2,
    /// It was clicked, or confirmed with Enter, Space or a gamepad.
    pub clicked: bool,
    /// A finger has rested on it for half a second, to learn about it, and is still down. Lifting it is no click.
    pub long_pressed: bool,
    /// It was right-clicked, or had Delete or Backspace pressed on it.
    pub secondary_clicked: bool,
    /// Eases from 0 to 1 while it is hovered or focused.
    pub highlight: f32,
}

/// A control as this tick declared it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Widget {
    pub(super) id: Id,
    pub(super) area: Rect,
    /// The list that it scrolls in.
    pub(super) clip: Option<Rect>,
    pub(super) is_under_pointer: bool,
    pub(super) is_dense: bool,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// Has the focus when nothing else does.
    Primary,
    /// Uses left and right itself.
    Adjustable,
    /// Uses left, right and Space itself, and takes the focus when clicked.
    Text,
    /// Cannot have the focus.
    PointerOnly,
    /// Only hides what lies under it from the pointer.
    Inert,
}

/// What a control keeps between ticks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WidgetState {
    pub(super) highlight: f32,
    /// A switch's or a list's position, and the position that a list is scrolling to.
    pub(super) position: Option<f32>,
    pub(super) target: f32,
    /// How fast a list coasts after a swipe, in page units per second.
    pub(super) speed: f32,
    /// The finger on a thumb stick, and where that has brought its centre.
    pub(super) stick: Option<(u64, Vec2)>,
    pub(super) is_declared: bool,
}

/// What the end of one tick found, for the next to report. Only then is it known what lies on top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Interactions {
    pub(super) pressed: Option<Id>,
    pub(super) released: Option<Id>,
    pub(super) clicked: Option<Id>,
    pub(super) secondary_clicked: Option<Id>,
    pub(super) focus_moved: bool,
}

impl Ui {
    /// Makes something that you draw yourself answer the pointer and take the focus.
    #[track_caller]
    pub fn region(&mut self, area: Rect) -> Response {
        self.shape(area, |_| true)
    }

    /// A [`region`](Self::region) of any shape inside `bounds`, such as `|at| path.contains(at)`.
    #[track_caller]
    pub fn shape(&mut self, bounds: Rect, contains: impl FnOnce(Vec2) -> bool) -> Response {
        let scale = self.scale();
        let (_, response) = self.declare(self.to_page(bounds), Role::Plain, |at| contains(at / scale));
        self.mark_last_as_explained();
        Response { drag: response.drag / scale, ..response }
    }

    /// Moves the focus to the control that was declared last.
    pub fn focus_last(&mut self) {
        if let Some(widget) = self.widgets.last().filter(|widget| widget.role.takes_focus()) {
            self.focus = Some(widget.id);
        }
    }

    /// Whether the pointer or the focus is on the control that was declared last, as for a tooltip.
    ///
    /// A finger can then [rest](Response::long_pressed) on that control without clicking it.
    pub fn last_is_highlighted(&self) -> bool {
        self.mark_last_as_explained();
        let highlighted = if self.shows_focus { self.focus } else { self.hovered };
        self.widgets.last().is_some_and(|widget| Some(widget.id) == highlighted)
    }

    fn mark_last_as_explained(&self) {
        if let Some(widget) = self.widgets.last().filter(|widget| widget.is_under_pointer) {
            self.pass.explained.set(Some(widget.id));
        }
    }

    #[track_caller]
    fn next_id(&self) -> Id {
        let site = FxBuildHasher.hash_one((Location::caller(), self.pass.row.map(|(_, number)| number)));
        let earlier = self.widgets.iter().rfind(|widget| widget.id.site == site);
        Id { site, repeat: earlier.map_or(0, |widget| widget.id.repeat + 1) }
    }

    #[track_caller]
    pub(super) fn declare(
        &mut self,
        area: Rect,
        role: Role,
        contains: impl FnOnce(Vec2) -> bool,
    ) -> (Id, Response) {
        let id = self.next_id();
        let role = if std::mem::take(&mut self.pass.disables_next) { Role::Inert } else { role };
        let is_dense = std::mem::take(&mut self.pass.is_next_dense);
        let clip = self.pass.row.map(|(area, _)| area);
        let visible = clip.unwrap_or(page::area(self.stage));
        let is_under_pointer =
            self.pointer().is_some_and(|at| area.contains(at) && visible.contains(at) && contains(at));
        self.widgets.push(Widget { id, area, clip, is_under_pointer, is_dense, role });
        if role == Role::Inert {
            return (id, Response::default());
        }
        let is = |other: Option<Id>| other == Some(id);
        let held = is(self.active);
        let focused = is(self.focus) && self.shows_focus && !self.pass.ignores_keyboard;
        let hovered = is(self.hovered) && !self.shows_focus;
        let dragged_to =
            self.input_to_page(self.input.pointer()).filter(|_| held || is(self.interactions.released));
        let mut response = Response {
            hovered,
            focused,
            held,
            pressed: is(self.interactions.pressed),
            drag: dragged_to.map_or(Vec2::ZERO, |at| at - self.press_position),
            clicked: is(self.interactions.clicked),
            long_pressed: hovered && self.gesture() == Some(Gesture::LongPress),
            secondary_clicked: is(self.interactions.secondary_clicked),
            highlight: self.memory(id).highlight,
        };
        response.highlight = self.approach(response.highlight, f32::from(hovered || focused || held));
        self.memory(id).highlight = response.highlight;
        (id, response)
    }

    pub(super) fn approach(&mut self, value: f32, target: f32) -> f32 {
        self.pass.is_moving |= value != target;
        let step = self.dt / TRANSITION_SECONDS;
        if (target - value).abs() <= step { target } else { value + step.copysign(target - value) }
    }

    pub(super) fn memory(&mut self, id: Id) -> &mut WidgetState {
        let index = self.memory.iter().position(|(known, _)| *known == id).unwrap_or_else(|| {
            self.memory.push((id, WidgetState::default()));
            self.memory.len() - 1
        });
        let memory = &mut self.memory[index].1;
        memory.is_declared = true;
        memory
    }
}

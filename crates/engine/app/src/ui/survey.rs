//! Tells a test where the controls are.

use std::cell::RefCell;

use super::draw::DrawCommand;
use super::{Role, Ui};
use crate::page;
use parlor_canvas::Canvas;
use parlor_core::Rect;

/// The controls of a frame that a player can reach, in stage units.
#[derive(Debug, Default)]
pub struct Survey {
    /// From the bottom layer up.
    pub targets: Vec<Target>,
    /// The areas of lists, at whose top and bottom rows are cut off.
    pub lists: Vec<Rect>,
    /// Stage units per page unit.
    scale: f32,
}

/// A control that answers the pointer.
#[derive(Debug)]
pub struct Target {
    /// All of it.
    pub area: Rect,
    /// The part that is not scrolled out of its list.
    pub shown: Rect,
    /// See [`Ui::dense`].
    pub is_dense: bool,
    /// Whether it is an icon button in full view, with which no text should share its place.
    pub shows_icon: bool,
}

thread_local! {
    /// A game's `Ui` is private to it, and drawing is the one call that reaches it from outside.
    static SURVEY: RefCell<Option<Survey>> = const { RefCell::new(None) };
}

/// Leaves what has been drawn in `area` of the page out of a survey and its transcript: it is covered, or only a picture.
pub(crate) fn set_aside(canvas: &mut Canvas, area: Rect) {
    SURVEY.with_borrow_mut(|survey| {
        let Some(survey) = survey else { return };
        canvas.cover(area);
        for target in &mut survey.targets {
            target.shows_icon &= !target.shown.overlaps(page::scaled(area, survey.scale));
        }
    });
}

/// Leaves all that has been drawn out of a survey, as a screen opens over it.
pub(crate) fn set_screen_aside(canvas: &mut Canvas, stage: Rect) {
    set_aside(canvas, stage);
    SURVEY.with_borrow_mut(|survey| *survey = survey.as_ref().map(|_| Survey::default()));
}

impl Ui {
    /// Runs `draw`, and lists the controls that it drew. It is for `parlor-harness`.
    #[doc(hidden)]
    pub fn survey(draw: impl FnOnce()) -> Survey {
        SURVEY.set(Some(Survey::default()));
        draw();
        SURVEY.take().unwrap_or_default()
    }

    pub(super) fn add_to_survey(&self) {
        SURVEY.with_borrow_mut(|survey| {
            let Some(survey) = survey else { return };
            let scale = 1.0 / page::scale(self.stage);
            let on_stage = |area| page::scaled(area, scale);
            survey.scale = scale;
            survey.lists.extend(self.lists.iter().map(|list| on_stage(list.area)));
            for own in &self.own_targets {
                let area = on_stage(own.area);
                survey.targets.push(Target { area, shown: area, is_dense: own.is_dense, shows_icon: false });
            }
            for widget in &self.widgets {
                let area = on_stage(widget.area);
                let shown = widget.clip.map_or(area, |clip| area.intersect(on_stage(clip)));
                let is_scrollbar = self.lists.iter().any(|list| list.id == widget.id);
                if widget.role == Role::Inert {
                    survey.targets.retain(|below| !shown.contains(below.shown.center()));
                } else if shown.has_area() && !is_scrollbar {
                    let mut commands = self.draw_list.iter().filter(|(place, _)| *place == widget.area);
                    let shows_icon = commands.any(|(_, command)| matches!(command, DrawCommand::Icon(_)));
                    survey.targets.push(Target { area, shown, is_dense: widget.is_dense, shows_icon });
                }
            }
        });
    }
}

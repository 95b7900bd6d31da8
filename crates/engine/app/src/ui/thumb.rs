//! Controls that each follow a finger of their own, so that two thumbs can play at once.

use super::draw::DrawCommand;
use super::{Role, Ui};
use crate::{Theme, page};
use parlor_canvas::Canvas;
use parlor_core::{Rect, Vec2};
use parlor_runtime::Touch;

/// How far a thumb moves to tilt a stick fully, in page units.
const STICK_TRAVEL: f32 = 48.0;
/// A stick that tilts less than this is at rest.
const DEAD_ZONE: f32 = 0.2;
const KNOB_RADIUS: f32 = 30.0;

/// An area whose fingers or clicks the `Ui` does not resolve.
#[derive(Clone, Copy, Debug)]
pub(super) struct OwnTarget {
    pub(super) area: Rect,
    pub(super) is_dense: bool,
}

impl Ui {
    /// A button for any finger, whatever the others are doing. You draw it.
    ///
    /// It gives the finger that landed on it, from the tick in which that [began](Touch::began) to the one in which it
    /// [ended](Touch::ended), wherever it has slid to. A control that was declared earlier keeps its own fingers.
    pub fn thumb_button(&mut self, area: Rect) -> Option<Touch> {
        let mut touch = self.finger_from(self.to_page(area));
        self.own_target(area);
        if let Some(touch) = &mut touch {
            touch.start /= self.scale();
            touch.position /= self.scale();
        }
        touch
    }

    /// A stick that waits at `rest`, and moves under a finger that lands anywhere in `area`. It gives its tilt, with a
    /// length of at most 1.
    ///
    /// It trails a finger that slides past its rim, so turning back is always a short move. Declare it after any
    /// buttons that lie in its area.
    #[track_caller]
    pub fn thumb_stick(&mut self, area: Rect, rest: Vec2) -> Vec2 {
        let area = self.to_page(area);
        let touch = self.finger_from(area).filter(|touch| !touch.ended);
        // It has no area, since the pointer is not what works it.
        let (id, _) = self.declare(Rect::default(), Role::Inert, |_| false);
        self.own_targets.insert(0, OwnTarget { area, is_dense: false });
        let mut center = rest * self.scale();
        let mut tilt = Vec2::ZERO;
        let before = self.memory(id).stick.take();
        if let Some(touch) = touch {
            let trailing = before.filter(|(finger, _)| *finger == touch.id && !touch.began);
            center = touch.position.move_toward(trailing.map_or(touch.start, |(_, at)| at), STICK_TRAVEL);
            tilt = (touch.position - center) / STICK_TRAVEL;
            self.memory(id).stick = Some((touch.id, center));
        }
        self.draw_list.push((Rect::around(center, 0.0, 0.0), DrawCommand::Stick(touch.map(|_| tilt))));
        if tilt.length() < DEAD_ZONE { Vec2::ZERO } else { tilt }
    }

    /// Notes an area whose clicks or touches you read yourself, so that the harness's check for phones measures it, and
    /// thumb controls that are declared later leave it alone.
    pub fn own_target(&mut self, area: Rect) {
        let is_dense = std::mem::take(&mut self.pass.is_next_dense);
        self.own_targets.push(OwnTarget { area: self.to_page(area), is_dense });
    }

    /// The oldest finger that landed in `area` and on nothing declared so far. Both are in page units.
    fn finger_from(&self, area: Rect) -> Option<Touch> {
        let scale = page::scale(self.stage);
        let is_taken = |at| {
            self.pass.has_dialog
                || self.widgets.iter().any(|widget| widget.area.contains(at))
                || self.own_targets.iter().any(|target| target.area.contains(at))
        };
        let is_own = |touch: &&Touch| area.contains(touch.start * scale) && !is_taken(touch.start * scale);
        let mut touch = *self.input.touches().iter().find(is_own)?;
        touch.start *= scale;
        touch.position *= scale;
        Some(touch)
    }
}

impl Theme {
    /// Draws a [thumb stick](Ui::thumb_stick), as for a help page. It has a `tilt` while a finger is on it.
    pub fn draw_stick(&self, canvas: &mut Canvas, center: Vec2, tilt: Option<Vec2>) {
        let radius = STICK_TRAVEL + KNOB_RADIUS / 2.0;
        let strength = if tilt.is_some() { 0.7 } else { 0.35 };
        canvas.circle(center, radius, self.background.alpha(0.55));
        canvas.ring(center, radius, 2.0, self.text.alpha(0.7 * strength));
        let knob = center + tilt.unwrap_or_default() * STICK_TRAVEL;
        canvas.circle(knob, KNOB_RADIUS, self.text.alpha(strength));
    }
}

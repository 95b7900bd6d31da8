//! Play by two thumbs: a stick walks, and a button casts when it is let go, aimed by how it was dragged.

use parlor_engine::{Canvas, Color, Icon, Play, Texts, Touch, Vec2, theme};

use super::layout::Layout;
use super::{Fireball, signs};
use crate::rules::warlock::SLOTS;

/// A thumb that is nearer than this to where it landed does not aim.
const CANCEL_RADIUS: f32 = 22.0;
/// A drag this long aims at a spell's full range.
const FULL_DRAG: f32 = 78.0;
/// The stick turns only by more than this many radians, so that a trembling thumb does not fill the log.
const MIN_TURN: f32 = 0.12;

/// What letting a button go would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ThumbAim {
    /// It has not been dragged, so the spell finds its own target.
    Automatic,
    /// In a direction on the stage, and at a share of the spell's range.
    Toward(Vec2, f32),
    /// It was dragged out and back, or the system took the touch.
    Cancelled,
}

/// A thumb on a button.
#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    pub(super) touch: Touch,
    pub(super) aim: ThumbAim,
}

impl Press {
    fn new(touch: Touch, before: Option<Self>) -> Self {
        let drag = touch.position - touch.start;
        let has_aimed = before.is_some_and(|before| !before.touch.ended && before.aim != ThumbAim::Automatic);
        let aim = match drag.direction().filter(|_| drag.length() > CANCEL_RADIUS) {
            _ if touch.cancelled => ThumbAim::Cancelled,
            Some(direction) => ThumbAim::Toward(direction, (drag.length() / FULL_DRAG).min(1.0)),
            None if has_aimed && !touch.began => ThumbAim::Cancelled,
            None => ThumbAim::Automatic,
        };
        Self { touch, aim }
    }

    /// A pad round the thumb, and above the buttons what letting go will do. `name` is the spell's.
    pub(super) fn draw(self, name: &str, color: Color, layout: Layout, canvas: &mut Canvas, texts: &Texts) {
        let (text, color) = match self.aim {
            ThumbAim::Automatic => (name.into(), color),
            ThumbAim::Toward(..) => (texts.get("thumb-aiming"), color),
            ThumbAim::Cancelled => (texts.get("thumb-cancelled"), theme::MUTED),
        };
        draw_pad(canvas, self.touch.start, self.touch.position, color);
        signs::banner(&text, layout.buttons().at(0.5, 0.0) - Vec2::Y * 26.0, 16.0, color, layout, canvas);
    }
}

/// How far a thumb that landed at `start` can drag, with a cross where it cancels.
pub(super) fn draw_pad(canvas: &mut Canvas, start: Vec2, thumb: Vec2, color: Color) {
    canvas.circle(start, FULL_DRAG, theme::ROOM.alpha(0.6));
    canvas.ring(start, FULL_DRAG, 2.0, color.alpha(0.7));
    canvas.circle(start, CANCEL_RADIUS, theme::ROOM.alpha(0.8));
    Icon::Close.draw(canvas, start, theme::MUTED);
    canvas.circle(start.move_toward(thumb, FULL_DRAG), 26.0, color.alpha(0.85));
}

#[derive(Debug, Default)]
pub(super) struct Thumbs {
    /// Where the stick points on the stage.
    pub(super) walk: Option<Vec2>,
    /// By slot. One is still here in the tick in which it is let go.
    pub(super) presses: [Option<Press>; SLOTS],
    /// A spot that was tapped in this tick, away from the controls and while the stick was at rest.
    pub(super) tap: Option<Vec2>,
}

impl Thumbs {
    /// Declares the stick, and buttons for the first `slots`.
    pub(super) fn update(&mut self, slots: usize, layout: Layout, play: &mut Play<Fireball>) {
        if !layout.has_thumbs {
            *self = Self::default();
            return;
        }
        for (slot, press) in self.presses.iter_mut().enumerate() {
            let touch = if slot < slots { play.ui.thumb_button(layout.corner_button(slot)) } else { None };
            *press = touch.map(|touch| Press::new(touch, *press));
        }
        let wanted = play.ui.thumb_stick(layout.stick_area(), layout.stick_rest()).direction();
        if wanted.zip(self.walk).is_none_or(|(new, old)| new.distance(old) > MIN_TURN) {
            self.walk = wanted;
        }
        let is_tap = |touch: &&Touch| {
            touch.ended && !touch.cancelled && touch.start.distance(touch.position) < CANCEL_RADIUS
        };
        let is_free = |at: &Vec2| !layout.stick_area().contains(*at) && !layout.buttons().contains(*at);
        let tap = play.input.touches().iter().find(is_tap).map(|touch| touch.start).filter(is_free);
        self.tap = tap.filter(|_| self.walk.is_none() && !play.ui.has_pointer());
    }

    /// The button that a thumb is on, and its slot.
    pub(super) fn held(&self) -> Option<(usize, Press)> {
        let mut presses = self.presses.iter().enumerate();
        presses.find_map(|(slot, press)| Some((slot, press.filter(|press| !press.touch.ended)?)))
    }
}

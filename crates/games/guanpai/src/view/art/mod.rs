//! Cards, felt and portraits, drawn by code.

mod courts;
mod faces;
mod fan;
mod felt;
mod portraits;
mod pose;
mod suits;
mod tiles;

pub(super) use faces::Face;
pub(super) use fan::Fan;
pub(super) use felt::felt;
use parlor_engine::{Canvas, Rect, Vec2, theme, vec2};
pub(super) use portraits::{Mood, portrait, robot};
pub(super) use pose::{Pose, Row};
pub(super) use suits::sign;
pub(super) use tiles::{rank, tile};

use crate::rules::Card;

/// A card at full size, about its centre.
pub(super) const CARD: Rect = Rect::around(Vec2::ZERO, 112.0, 156.0);
const CARD_CORNER: f32 = 9.0;
const SHADOW_BLUR: f32 = 8.0;
const WITH_SHADOW: Rect = CARD.inset(-SHADOW_BLUR);

/// Draws a card that keeps its size and angle. One that is not known shows its back.
pub(super) fn card(canvas: &mut Canvas, card: Option<Card>, pose: Pose, face: Face) {
    let card = card.filter(|_| pose.facing > 0.0);
    let shape = pose.shape();
    canvas.cover(pose.placement().bounds_of(CARD));
    canvas.scope(|canvas| {
        canvas.translate(pose.at);
        canvas.cached(("card", card, face, pose.angle.to_bits()), shape.bounds_of(WITH_SHADOW), |canvas| {
            canvas.transform(shape);
            faces::draw(canvas, card, face);
        });
    });
    shade(canvas, pose);
}

/// Draws a card whose size or angle changes from frame to frame.
pub(super) fn flying_card(canvas: &mut Canvas, card: Option<Card>, pose: Pose, face: Face) {
    let card = card.filter(|_| pose.facing > 0.0);
    canvas.cover(pose.placement().bounds_of(CARD));
    canvas.cached_in_motion(("flying card", card, face), WITH_SHADOW, pose.placement(), |canvas| {
        faces::draw(canvas, card, face)
    });
    shade(canvas, pose);
}

/// Draws `cards` face up.
pub(super) fn row(canvas: &mut Canvas, cards: &[Card], row: Row, face: Face) {
    for (index, &each) in cards.iter().enumerate() {
        card(canvas, Some(each), row.face_up(index, cards.len()), face);
    }
}

/// Marks the card that the keyboard is on.
pub(super) fn cursor(canvas: &mut Canvas, pose: Pose) {
    let card = pose.placement().bounds_of(CARD);
    canvas.outline(card.inset(1.0), CARD_CORNER * pose.scale, 4.0, theme::ACCENT);
    let tip = card.at(0.17, 1.0) - Vec2::Y * 26.0;
    canvas.polygon(&[tip, tip + vec2(10.0, 15.0), tip + vec2(-10.0, 15.0)], theme::ACCENT.darken(0.25));
}

/// The strip of a card that `next` leaves visible, if the two lie level in a row.
pub(super) fn uncovered(pose: Pose, next: Pose) -> Option<Rect> {
    let is_level = pose.has_shape_of(next) && next.at.y == pose.at.y;
    let area = pose.placement().bounds_of(WITH_SHADOW);
    // The next card's shadow and round corners are not opaque.
    let width = next.at.x - pose.at.x + (SHADOW_BLUR + CARD_CORNER) * pose.scale;
    (is_level && pose.angle == 0.0 && next.at.x > pose.at.x)
        .then_some(Rect { width, ..area }.inset_by(0.0, -1.0))
}

fn shade(canvas: &mut Canvas, pose: Pose) {
    if pose.shade > 0.0 {
        canvas.scope(|canvas| {
            canvas.transform(pose.placement());
            canvas.rounded_rect(CARD, CARD_CORNER, theme::FELT.darken(0.6).alpha(0.42 * pose.shade));
        });
    }
}

//! Where the cards lie, and how one looks.

use parlor_engine::theme::{self, ACCENT, INK, IVORY, MUTED, PANEL, RAISED};
use parlor_engine::{Canvas, Color, Frame, Icon, Rect, STAGE, Settings, Transform, Vec2, vec2};

use crate::offer::Offer;

const GAP: f32 = 24.0;
/// The frame around a preview, which also rounds its corners.
const BEZEL: f32 = 8.0;
const RADIUS: f32 = 18.0;
const PREVIEW: Vec2 = vec2(368.0, 207.0);
const SIZE: Vec2 = vec2(PREVIEW.x + 2.0 * BEZEL, 316.0);
/// Narrower than a card, so that no tagline leaves one word for its second line.
const TAGLINE_WIDTH: f32 = 270.0;
const GRID: Rect = STAGE.centered(3.0 * SIZE.x + 2.0 * GAP, 2.0 * SIZE.y + GAP);

/// The grid's first cell, which holds the launcher's name and buttons.
pub(crate) const MASTHEAD: Rect = Rect::new(GRID.x, GRID.y, SIZE.x, SIZE.y);

/// Where the card of the game at `index` lies.
pub(crate) fn area(index: usize) -> Rect {
    let cell = index + 1;
    GRID.row(cell / 3, 2, GAP).column(cell % 3, 3, GAP)
}

pub(crate) fn draw_shadow(canvas: &mut Canvas, card: Rect) {
    canvas.shadow(card.offset(Vec2::Y * 12.0), RADIUS, 44.0, Color::BLACK.alpha(0.55));
}

/// `highlight` goes from 0 to 1 as the pointer or the focus comes to the card.
pub(crate) fn draw(
    canvas: &mut Canvas,
    card: Rect,
    offer: &dyn Offer,
    highlight: f32,
    frame: Frame,
    settings: &Settings,
) {
    let face = PANEL.mix(RAISED, 0.35 + 0.65 * highlight);
    canvas.rounded_rect(card, RADIUS, face);
    let mut inside = card.inset(BEZEL);
    let preview = inside.cut_top(PREVIEW.y);
    canvas.scope(|canvas| {
        canvas.clip(preview);
        canvas.transform(Transform::fitting(STAGE, preview));
        offer.draw_preview(canvas, frame, settings);
    });
    canvas.outline(preview.inset(-2.0), RADIUS - BEZEL + 3.0, 6.0, face);
    let edge = IVORY.alpha(0.1).mix(ACCENT, highlight);
    canvas.outline(card.inset(0.5), RADIUS, 1.0 + 2.0 * highlight, edge);

    let (texts, mut words) = (offer.texts(), inside.inset_by(10.0, 0.0));
    let mut heading = words.cut_top(42.0).cut_bottom(34.0);
    let name = theme::HEADING.size(24.0).color(IVORY.mix(ACCENT, highlight));
    heading.cut_left(canvas.label(&texts.get("game-name"), heading, name) + 12.0);
    let modes: Vec<_> = offer.modes().iter().map(|mode| texts.get(&format!("mode-{mode}"))).collect();
    let small = theme::CAPTION.size(13.0).color(MUTED.darken(0.15)).right();
    canvas.label(&modes.join(" · "), heading.offset(Vec2::Y * 2.0), small);
    let (tagline, style) = (texts.get("game-tagline"), theme::CAPTION.size(15.0));
    let is_one_line = canvas.text_width(&tagline, style) <= words.width;
    canvas.paragraph(&tagline, if is_one_line { words } else { words.cut_left(TAGLINE_WIDTH) }, style);

    canvas.scope(|canvas| {
        let center = preview.max() - vec2(34.0, 26.0 + 8.0 * highlight);
        canvas.opacity(highlight);
        canvas.glow(center + Vec2::Y * 4.0, 44.0, Color::BLACK.alpha(0.6));
        canvas.circle(center, 22.0, ACCENT);
        Icon::Play.draw(canvas, center + Vec2::X, INK);
    });
}

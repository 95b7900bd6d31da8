//! The layout and drawing of the menu's cards.

use parlor_engine::theme::{self, ACCENT, INK, IVORY, MUTED, PANEL, RAISED};
use parlor_engine::{Canvas, Color, FILL, Frame, Icon, Path, Rect, STAGE, Settings, Transform, Vec2, vec2};

use crate::entry::{GameEntry, Progress};

const GAP: f32 = 24.0;
/// The frame around a preview, which also rounds its corners.
const BEZEL: f32 = 8.0;
const RADIUS: f32 = 18.0;
const PREVIEW: Vec2 = vec2(368.0, 207.0);
const SIZE: Vec2 = vec2(PREVIEW.x + 2.0 * BEZEL, 316.0);
/// Narrower than a card, so that no tagline leaves one word for its second line.
const TAGLINE_WIDTH: f32 = 270.0;
const BUTTON: Vec2 = vec2(124.0, 42.0);
const BUTTON_MARGIN: f32 = 12.0;
const GRID: Rect = STAGE.centered(3.0 * SIZE.x + 2.0 * GAP, 2.0 * SIZE.y + GAP);

/// The grid's first cell, which holds the launcher's name and buttons.
pub(crate) const HEADER: Rect = Rect::new(GRID.x, GRID.y, SIZE.x, SIZE.y);

/// The card of the game at `index`.
pub(crate) fn area(index: usize) -> Rect {
    let cell = index + 1;
    GRID.row(cell / 3, 2, GAP).column(cell % 3, 3, GAP)
}

pub(crate) fn continue_button(card: Rect) -> Rect {
    let corner = card.max() - BUTTON - Vec2::splat(BUTTON_MARGIN);
    Rect::new(corner.x, corner.y, BUTTON.x, BUTTON.y)
}

/// The part of a card that opens its game. A Continue button reaches below it, so that Down leads from one to the other.
pub(crate) fn control(card: Rect, has_continue: bool) -> Rect {
    if has_continue { Rect { height: card.height - BUTTON_MARGIN - 2.0, ..card } } else { card }
}

pub(crate) fn draw_shadow(canvas: &mut Canvas, card: Rect) {
    canvas.shadow(card.offset(Vec2::Y * 12.0), RADIUS, 44.0, Color::BLACK.alpha(0.55));
}

/// `highlight` goes from 0 to 1 as the pointer or the focus comes to the card.
pub(crate) fn draw(
    canvas: &mut Canvas,
    card: Rect,
    entry: &dyn GameEntry,
    highlight: f32,
    frame: Frame,
    settings: &Settings,
) {
    let face = PANEL.mix(RAISED, 0.35 + 0.65 * highlight);
    canvas.rounded_rect(card, RADIUS, face);
    let [preview, caption] = card.inset(BEZEL).rows_of([PREVIEW.y, FILL], 8.0);
    canvas.scope(|canvas| {
        canvas.clip(preview);
        canvas.transform(Transform::fitting(STAGE, preview));
        entry.draw_preview(canvas, frame, settings);
    });
    canvas.outline(preview.inset(-2.0), RADIUS - BEZEL + 3.0, 6.0, face);
    let edge = IVORY.alpha(0.1).mix(ACCENT, highlight);
    canvas.outline(card.inset(0.5), RADIUS, 1.0 + 2.0 * highlight, edge);
    draw_caption(canvas, caption.inset_by(10.0, 0.0), entry, highlight);
    if let Some((streak, is_done)) = &entry.progress().streak {
        draw_streak(canvas, preview, streak, *is_done);
    }

    canvas.scope(|canvas| {
        let center = preview.max() - vec2(34.0, 26.0 + 8.0 * highlight);
        canvas.opacity(highlight);
        canvas.glow(center + Vec2::Y * 4.0, 44.0, Color::BLACK.alpha(0.6));
        canvas.circle(center, 22.0, ACCENT);
        Icon::Play.draw(canvas, center + Vec2::X, INK);
    });
}

/// Its star is filled once today's challenge is done.
fn draw_streak(canvas: &mut Canvas, preview: Rect, streak: &str, is_done: bool) {
    let style = theme::STRONG.size(15.0);
    let pill =
        Rect::new(preview.x + 8.0, preview.bottom() - 38.0, canvas.text_width(streak, style) + 46.0, 30.0);
    canvas.rounded_rect(pill, 15.0, theme::ROOM.alpha(0.88));
    let star = Path::star(vec2(pill.x + 18.0, pill.center().y), 5, 9.0, 4.0);
    if is_done {
        canvas.fill_path(&star, ACCENT);
    } else {
        canvas.stroke_path(&star, 1.5, MUTED);
    }
    canvas.text(streak, vec2(pill.x + 34.0, pill.center().y), style);
}

fn draw_caption(canvas: &mut Canvas, area: Rect, entry: &dyn GameEntry, highlight: f32) {
    let texts = entry.texts();
    let [heading, body] = area.rows_of([34.0, FILL], 0.0);

    let name_style = theme::HEADING.size(24.0).color(IVORY.mix(ACCENT, highlight));
    let name_width = canvas.label(&texts.get("game-name"), heading, name_style);
    let [_, beside_name] = heading.columns_of([name_width + 12.0, FILL], 0.0);
    let mut modes: Vec<_> = entry.modes().iter().map(|mode| texts.get(&format!("mode-{mode}"))).collect();
    let modes_style = theme::CAPTION.size(13.0).color(MUTED.darken(0.15)).right();
    while modes.len() > 1 && canvas.text_width(&modes.join(" · "), modes_style) > beside_name.width - 16.0 {
        modes.pop();
    }
    canvas.label(&modes.join(" · "), beside_name.offset(Vec2::Y * 2.0), modes_style);

    let Progress { summary, unfinished, .. } = entry.progress();
    if summary.is_some() || unfinished.is_some() {
        let width = if unfinished.is_some() { body.width - BUTTON.x - 4.0 } else { body.width };
        let mut rows = Rect { width, ..body }.offset(Vec2::Y * 3.0).down(0.0);
        for (line, color) in [(summary, IVORY), (unfinished, MUTED)] {
            if let Some(line) = line {
                canvas.label(line, rows.take(22.0), theme::CAPTION.size(15.0).color(color));
            }
        }
        return;
    }
    let tagline = texts.get("game-tagline");
    let style = theme::CAPTION.size(15.0);
    let is_one_line = canvas.text_width(&tagline, style) <= body.width;
    let [narrow, _] = body.columns_of([TAGLINE_WIDTH, FILL], 0.0);
    canvas.paragraph(&tagline, if is_one_line { body } else { narrow }, style);
}

//! The player's spells along the bottom of the stage, with their keys and cooldowns.

use std::f32::consts::{FRAC_PI_2, TAU};

use parlor_engine::{Canvas, Color, Drawing, FILL, Path, Rect, STAGE, Vec2, theme, vec2};

use super::{PLATE, icons};
use crate::rules::warlock::{Fighter, Phase, SLOTS, Slot, Warlock};
use crate::view::controls::SPELLS;
use crate::view::signs;

const ICON_SIZE: f32 = 56.0;
const SPACING: f32 = 12.0;
const ROW: Rect = Rect::around(
    vec2(STAGE.width / 2.0, STAGE.height - 44.0),
    SLOTS as f32 * (ICON_SIZE + SPACING) - SPACING,
    ICON_SIZE,
);
/// The hints have faded out by this time into the first fight.
const HINT_SECONDS: f32 = 12.0;

pub(super) fn slot_area(index: usize) -> Rect {
    ROW.column(index, SLOTS, SPACING)
}

/// `armed` is the slot that the next click casts, and `highlights` how lit each is by the pointer.
pub(super) fn draw(
    arena: &Warlock,
    me: &Fighter,
    armed: Option<usize>,
    highlights: &[f32; SLOTS],
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    let texts = drawing.texts;
    canvas.rounded_rect(ROW.inset(-10.0), 20.0, PLATE);
    for (index, slot) in me.slots.into_iter().enumerate() {
        let area = slot_area(index);
        let Some(slot) = slot else {
            canvas.outline(area.inset(1.0), 12.0, 1.5, theme::IVORY.alpha(0.1));
            continue;
        };
        icon(canvas, area, slot, arena.tuning().spell(slot.spell, slot.level).cooldown);
        let is_armed = armed == Some(index);
        let color = icons::color(slot.spell);
        canvas.outline(
            area.inset(-2.0),
            14.0,
            2.5,
            color.lighten(0.4).alpha(if is_armed { 1.0 } else { 0.6 * highlights[index] }),
        );
        if drawing.is_playing {
            key_tag(canvas, area, &drawing.settings.key_label(SPELLS[index], texts));
        }
        if is_armed || (armed.is_none() && highlights[index] > 0.5) {
            let name = icons::name(slot.spell, texts);
            let text = if is_armed { texts.with("spell-armed", &[("spell", name.into())]) } else { name };
            signs::banner(&text, area.at(0.5, 0.0) - Vec2::Y * 38.0, 15.0, color, canvas);
        }
    }
    let knockback = format!("×{:.1}", me.knockback_factor(&arena.tuning().fighter));
    for (side, figure, label) in
        [(-1.0, me.health.ceil().to_string(), "bar-health"), (1.0, knockback, "bar-knockback")]
    {
        let plate = Rect::around(ROW.center() + Vec2::X * side * (ROW.width / 2.0 + 70.0), 100.0, ICON_SIZE);
        let [figure_row, label_row] = plate.rows_of([FILL, 26.0], 0.0);
        canvas.rounded_rect(plate, 14.0, PLATE);
        canvas.label(&texts.get(label), label_row.inset_by(6.0, 0.0), theme::CAPTION.size(13.0).centered());
        canvas.label(&figure, figure_row.offset(Vec2::Y * 5.0), theme::STRONG.tabular().centered());
    }
    if drawing.is_playing && arena.round == 1 && matches!(arena.phase, Phase::Countdown | Phase::Fight) {
        canvas.opacity(if arena.phase == Phase::Fight { HINT_SECONDS - arena.seconds } else { 1.0 });
        let plate = Rect::new(STAGE.width - 266.0, STAGE.height - 124.0, 250.0, 108.0);
        canvas.rounded_rect(plate, 14.0, PLATE);
        let rows = plate.inset_by(16.0, 12.0).rows::<3>(0.0);
        for (row, hint) in rows.into_iter().zip(["hint-walk", "hint-fireball", "hint-spells"]) {
            canvas.label(&texts.get(hint), row, theme::CAPTION.color(theme::IVORY));
        }
    }
}

/// A spell's tile, with a shadow that sweeps away as it cools.
pub(super) fn icon(canvas: &mut Canvas, area: Rect, slot: Slot, full_cooldown: f32) {
    icons::tile(canvas, slot.spell, area);
    if slot.cooldown > 0.0 {
        let left = TAU * (slot.cooldown / full_cooldown).min(1.0);
        let shadow = Color::BLACK.alpha(0.55);
        canvas.rounded_rect(area, area.width * 0.22, shadow);
        let sweep = Path::new().arc(area.center(), area.width * 0.38, -FRAC_PI_2, -left);
        canvas.stroke_path(&sweep, 3.5, icons::color(slot.spell));
        let seconds = if slot.cooldown < 0.95 {
            format!("{:.1}", slot.cooldown)
        } else {
            format!("{:.0}", slot.cooldown.ceil())
        };
        canvas.text(&seconds, area.center(), theme::STRONG.size(18.0).tabular().centered());
    }
    icons::pips(canvas, area.at(0.5, 1.0) + Vec2::Y * 4.5, slot.level, icons::color(slot.spell));
}

/// The key of a slot, on its top edge.
pub(super) fn key_tag(canvas: &mut Canvas, area: Rect, key: &str) {
    let style = theme::STRONG.size(12.0).centered();
    let tag = Rect::around(
        area.at(0.5, 0.0) - Vec2::Y * 3.0,
        (canvas.text_width(key, style) + 12.0).min(area.width),
        17.0,
    );
    canvas.rounded_rect(tag, 5.0, theme::RAISED.lighten(0.1));
    canvas.label(key, tag.inset_by(3.0, 0.0), style);
}

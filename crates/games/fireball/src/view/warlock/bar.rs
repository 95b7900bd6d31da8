//! The player's spells along the bottom of the stage or under a thumb, with their keys and cooldowns.

use std::f32::consts::{FRAC_PI_2, TAU};

use parlor_engine::{Canvas, Color, Drawing, FILL, Path, Rect, STAGE, Texts, Vec2, theme, vec2};

use super::controls::Controls;
use super::{PLATE, icons};
use crate::rules::warlock::{Fighter, Phase, SLOTS, Slot, Spell, Warlock};
use crate::view::controls::SPELLS;
use crate::view::layout::Layout;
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

/// Corner buttons go when the round ends, so that no thumb is still tapping where the shop is about to open.
pub(super) fn is_shown(arena: &Warlock, layout: Layout) -> bool {
    match arena.phase {
        Phase::Over => false,
        Phase::Aftermath(_) => !layout.has_corner_buttons(),
        Phase::Shop | Phase::Countdown | Phase::Fight => true,
    }
}

pub(super) fn slot_area(index: usize, layout: Layout) -> Rect {
    if layout.has_corner_buttons() { layout.corner_button(index) } else { ROW.column(index, SLOTS, SPACING) }
}

pub(super) fn draw(
    arena: &Warlock,
    me: &Fighter,
    controls: &Controls,
    layout: Layout,
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    let texts = drawing.texts;
    let Controls { armed, highlights, .. } = *controls;
    let is_in_corner = layout.has_corner_buttons();
    if !is_in_corner {
        canvas.rounded_rect(ROW.inset(-10.0), 20.0, PLATE);
    }
    let mut banner = None;
    for (index, slot) in me.slots.into_iter().enumerate() {
        let mut area = slot_area(index, layout);
        let Some(slot) = slot else {
            if !is_in_corner {
                canvas.outline(area.inset(1.0), 12.0, 1.5, theme::IVORY.alpha(0.1));
            }
            continue;
        };
        if is_in_corner {
            canvas.rounded_rect(area, area.width * 0.24, PLATE);
            area = area.inset(7.0).offset(-Vec2::Y * 3.0);
        }
        icon(canvas, area, slot, arena.tuning().spell(slot.spell, slot.level).cooldown);
        let is_armed = armed == Some(index);
        let color = icons::color(slot.spell);
        canvas.outline(
            area.inset(-2.0),
            area.width / 4.0,
            2.5,
            color.lighten(0.4).alpha(if is_armed { 1.0 } else { 0.6 * highlights[index] }),
        );
        if drawing.is_playing && !layout.has_thumbs {
            key_tag(canvas, area, &drawing.settings.key_label(SPELLS[index], texts));
        }
        if is_armed || (armed.is_none() && highlights[index] > 0.5) {
            let name = icons::name(slot.spell, texts);
            let text = if is_armed { texts.with("spell-armed", &[("spell", name.into())]) } else { name };
            banner = Some((text, area.at(0.5, 0.0) - Vec2::Y * 38.0, color));
        }
    }
    if let Some((text, at, color)) = banner {
        signs::banner(&text, at, 15.0, color, layout, canvas);
    }
    if let Some((index, press)) = controls.thumbs.held()
        && let Some(Slot { spell, .. }) = me.slots[index].filter(|slot| slot.spell != Spell::Shield)
    {
        press.draw(&icons::name(spell, texts), icons::color(spell), layout, canvas, texts);
        // The thumb hides the button's own count.
        if let Some(slot) = me.slots[index].filter(|slot| slot.cooldown > 0.0) {
            let at = layout.buttons().at(0.5, 0.0) - Vec2::Y * 68.0;
            let text = texts.with("thumb-cooling", &[("seconds", seconds_left(slot).into())]);
            signs::banner(&text, at, 16.0, theme::IVORY, layout, canvas);
        }
    }
    if !layout.is_phone {
        let distance = if is_in_corner { 56.0 } else { ROW.width / 2.0 + 70.0 };
        for (side, (label, figure)) in [-1.0, 1.0].into_iter().zip(vitals(arena, me, texts)) {
            let plate = Rect::around(ROW.center() + Vec2::X * side * distance, 100.0, ICON_SIZE);
            let [figure_row, label_row] = plate.rows_of([FILL, 26.0], 0.0);
            canvas.rounded_rect(plate, 14.0, PLATE);
            canvas.label(&label, label_row.inset_by(6.0, 0.0), theme::CAPTION.size(13.0).centered());
            canvas.label(&figure, figure_row.offset(Vec2::Y * 5.0), theme::STRONG.tabular().centered());
        }
    }
    let opacity = match arena.phase {
        Phase::Countdown => 1.0,
        Phase::Fight => HINT_SECONDS - arena.seconds,
        _ => 0.0,
    };
    if drawing.is_playing && arena.round == 1 && arena.lesson.is_none() && opacity > 0.0 {
        canvas.opacity(opacity);
        let beside_bar = Rect::new(STAGE.width - 266.0, STAGE.height - 124.0, 250.0, 108.0);
        let [walk, fireball, spells] =
            ["hint-walk", "hint-fireball", "hint-spells"].map(|key| texts.get(key));
        signs::hints(
            [&walk, &fireball, &spells],
            if is_in_corner { layout.hints() } else { beside_bar },
            canvas,
        );
    }
}

/// The player's health and knockback, each as a label and a figure.
pub(super) fn vitals(arena: &Warlock, me: &Fighter, texts: &Texts) -> [(String, String); 2] {
    [
        (texts.get("bar-health").into_owned(), me.health.ceil().to_string()),
        (
            texts.get("bar-knockback").into_owned(),
            format!("×{:.1}", me.knockback_factor(&arena.tuning().fighter)),
        ),
    ]
}

fn seconds_left(slot: Slot) -> String {
    if slot.cooldown < 0.95 {
        format!("{:.1}", slot.cooldown)
    } else {
        format!("{:.0}", slot.cooldown.ceil())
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
        let style = theme::STRONG.size((area.width * 0.28).max(18.0)).tabular().centered();
        canvas.text(&seconds_left(slot), area.center(), style);
    }
    icons::pips(canvas, area.at(0.5, 1.0) + Vec2::Y * 4.5, slot.level, icons::color(slot.spell));
}

/// The key of a slot, on its top edge.
pub(in crate::view) fn key_tag(canvas: &mut Canvas, area: Rect, key: &str) {
    let style = theme::STRONG.size(12.0).centered();
    let tag = Rect::around(
        area.at(0.5, 0.0) - Vec2::Y * 3.0,
        (canvas.text_width(key, style) + 12.0).min(area.width),
        17.0,
    );
    canvas.rounded_rect(tag, 5.0, theme::RAISED.lighten(0.1));
    if let "." | "," = key {
        // At the size of a letter they would be specks.
        canvas.text(key, tag.center() - Vec2::Y * 8.0, style.size(26.0));
    } else {
        canvas.label(key, tag.inset_by(3.0, 0.0), style);
    }
}

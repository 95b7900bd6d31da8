//! Warlock's pictures in How to play.

use parlor_engine::{Canvas, Device, FILL, Rect, Texts, Vec2, theme, vec2};

use super::{bar, icons, scenery};
use crate::rules::Hue;
use crate::rules::warlock::{Slot, Spell};
use crate::view::art::{self, Portrait};
use crate::view::thumbs;

pub(in crate::view) fn lava(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let middle = area.at(0.3, 0.62);
    let window = area.offset(-middle);
    canvas.translate(middle);
    scenery::lava(canvas, window, 215.0, 0.0);
    scenery::ground(canvas, 215.0, window);
    scenery::pillar(canvas, vec2(-60.0, -110.0), 26.0);
    let you = vec2(-10.0, 20.0);
    let foe = vec2(215.0, -130.0);
    let direction = (foe - you).direction().unwrap_or_default();
    for ghost in 1..6_u8 {
        canvas.circle(foe - direction * 14.0 * f32::from(ghost), 24.0, art::color(Hue::Blue).alpha(0.12));
    }
    art::fireball(canvas, you.lerp(foe, 0.5), 9.0);
    Portrait::looking(Hue::White, direction).draw(canvas, you, 24.0);
    Portrait { is_wincing: true, ..Portrait::looking(Hue::Blue, -direction) }.draw(canvas, foe, 24.0);
}

pub(in crate::view) fn bar(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let you = area.at(0.22, 0.45);
    let foe = area.at(0.72, 0.28);
    canvas.ring(foe, 70.0, 2.0, icons::color(Spell::Meteor).alpha(0.6));
    Portrait::looking(Hue::Green, -Vec2::X).draw(canvas, foe + vec2(26.0, 20.0), 22.0);
    art::aim(canvas, you, 22.0, foe, icons::color(Spell::Meteor));
    Portrait::looking(Hue::White, Vec2::X).draw(canvas, you, 22.0);
    if texts.device() == Device::Touch {
        let button = area.at(0.7, 0.76);
        icons::tile(canvas, Spell::Meteor, Rect::around(button, 96.0, 96.0));
        return thumbs::draw_pad(canvas, button, button + (foe - you) / 4.0, icons::color(Spell::Meteor));
    }
    let owned =
        [(Spell::Fireball, 2, 0.0), (Spell::Meteor, 1, 0.0), (Spell::Blink, 3, 3.0), (Spell::Shield, 1, 0.0)];
    let row = Rect::around(area.at(0.5, 0.79), 4.0 * 78.0 - 14.0, 64.0);
    for ((spell, level, cooldown), tile) in owned.into_iter().zip(row.columns::<4>(14.0)) {
        bar::icon(canvas, tile, Slot { spell, level, cooldown }, 5.0);
    }
}

pub(in crate::view) fn spell_list(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let columns = ((area.width / 320.0) as usize).clamp(1, 3);
    let rows = Spell::ALL.len().div_ceil(columns);
    let area = Rect { height: area.height.min(rows as f32 * 112.0 + 68.0), ..area };
    for spell in Spell::ALL {
        let row = area.inset(24.0).row(spell as usize / columns, rows, 16.0);
        let entry = row.column(spell as usize % columns, columns, 20.0);
        let [icon, text] = entry.columns_of([60.0, FILL], 14.0);
        let [name, about] = text.rows_of([28.0, FILL], 0.0);
        icons::tile(canvas, spell, Rect { height: icon.width, ..icon });
        canvas.label(&icons::name(spell, texts), name, theme::STRONG.color(icons::color(spell)));
        canvas.paragraph(&icons::about(spell, texts), about, theme::BODY.size(16.0));
    }
}

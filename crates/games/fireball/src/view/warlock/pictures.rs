//! Warlock's pictures in How to play.

use parlor_engine::{Canvas, FILL, Rect, Texts, Vec2, theme, vec2};

use super::{bar, icons, scenery};
use crate::rules::Hue;
use crate::rules::warlock::{Slot, Spell};
use crate::view::art::{self, Portrait};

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

pub(in crate::view) fn bar(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let you = area.at(0.22, 0.45);
    let foe = area.at(0.72, 0.28);
    canvas.ring(foe, 70.0, 2.0, icons::color(Spell::Meteor).alpha(0.6));
    Portrait::looking(Hue::Green, -Vec2::X).draw(canvas, foe + vec2(26.0, 20.0), 22.0);
    art::aim(canvas, you, 22.0, foe, icons::color(Spell::Meteor));
    Portrait::looking(Hue::White, Vec2::X).draw(canvas, you, 22.0);
    let owned =
        [(Spell::Fireball, 2, 0.0), (Spell::Meteor, 1, 0.0), (Spell::Blink, 3, 3.0), (Spell::Shield, 1, 0.0)];
    let row = Rect::around(area.at(0.5, 0.79), 4.0 * 78.0 - 14.0, 64.0);
    for ((spell, level, cooldown), tile) in owned.into_iter().zip(row.columns::<4>(14.0)) {
        bar::icon(canvas, tile, Slot { spell, level, cooldown }, 5.0);
    }
}

pub(in crate::view) fn spell_list(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    for spell in Spell::ALL {
        let entry = area.inset(24.0).row(spell as usize / 3, 3, 16.0).column(spell as usize % 3, 3, 20.0);
        let [icon, text] = entry.columns_of([60.0, FILL], 14.0);
        let [name, about] = text.rows_of([28.0, FILL], 0.0);
        icons::tile(canvas, spell, Rect { height: icon.width, ..icon });
        canvas.label(&icons::name(spell, texts), name, theme::STRONG.color(icons::color(spell)));
        canvas.paragraph(&icons::about(spell, texts), about, theme::BODY.size(16.0));
    }
}

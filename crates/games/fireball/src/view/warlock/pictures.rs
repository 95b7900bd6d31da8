//! Warlock's pictures in How to play and the options.

use parlor_engine::{Canvas, Device, FILL, Rect, Rng, Rules, Seat, Texts, Vec2, theme, vec2};

use super::{bar, icons, scenery};
use crate::rules::warlock::{ArenaKind, Slot, Spell, Warlock};
use crate::rules::{Action, Arena, Hue, Mode, Setup, WarlockConfig};
use crate::view::art::{self, Portrait};
use crate::view::{SCALE, thumbs};

pub(in crate::view) fn lava(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let middle = area.at(0.3, 0.62);
    let window = area.offset(-middle);
    canvas.translate(middle);
    scenery::surroundings(canvas, ArenaKind::Disc, window, 215.0, 0.0);
    scenery::ground(canvas, 215.0, window);
    scenery::pillar(canvas, ArenaKind::Disc, vec2(-60.0, -110.0), 26.0);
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

/// The opening of a round in which each fighter stands for a moment and then walks on, so that some tiles have fallen.
fn sample_round(kind: ArenaKind) -> Option<Warlock> {
    let mut config = WarlockConfig { arena: kind, ..WarlockConfig::default() };
    config.tuning.round.shop = 1.0;
    config.tuning.round.countdown = 0.0;
    let mut state = Arena::new(&Setup::Warlock(config), Rng::new(4), Arena::REVISION).ok()?;
    let events = &mut Vec::new();
    for tick in 0..290 {
        for seat in (0..4).filter(|seat| tick == 145 + 22 * seat && kind == ArenaKind::Tiles) {
            let Mode::Warlock(arena) = &state.0 else { return None };
            let at = arena.fighters[usize::from(seat)].position;
            state.act(Seat(seat), &Action::Walk(at * 0.6 + at.perpendicular() * 0.4), events).ok()?;
        }
        state.tick(1.0 / 60.0, events);
    }
    if let Mode::Warlock(arena) = state.0 { Some(arena) } else { None }
}

/// An arena from above, filling `area`.
pub(in crate::view) fn arena(canvas: &mut Canvas, kind: ArenaKind, area: Rect) {
    canvas.cached(("warlock arena", kind), area, |canvas| {
        let Some(arena) = sample_round(kind) else { return };
        let zoom = 0.45 * area.width.min(area.height) / (scenery::outer_radius(&arena) * SCALE);
        canvas.scope(|canvas| {
            canvas.translate(area.center());
            canvas.scale(zoom);
            let window = Rect::around(Vec2::ZERO, area.width / zoom, area.height / zoom);
            scenery::floor(canvas, &arena, arena.ground_radius, window.inset(-40.0), 0.0);
            for &pillar in &arena.pillars {
                scenery::pillar(canvas, kind, pillar * SCALE, arena.tuning().ground.pillar_radius * SCALE);
            }
            for (fighter, hue) in arena.fighters.iter().zip(Hue::ALL) {
                let gaze = (-fighter.position).direction().unwrap_or_default();
                Portrait::looking(hue, gaze).draw(
                    canvas,
                    fighter.position * SCALE,
                    1.2 * arena.tuning().fighter.radius * SCALE,
                );
            }
        });
        canvas.outline(area.inset(0.75), 0.0, 1.5, theme::IVORY.alpha(0.15));
    });
}

pub(in crate::view) fn arena_list(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let columns = if area.width > area.height { 2 } else { 1 };
    for kind in ArenaKind::ALL {
        let row = area.inset(20.0).row(kind as usize / columns, ArenaKind::ALL.len() / columns, 16.0);
        let entry = row.column(kind as usize % columns, columns, 20.0);
        let side = entry.height.min(0.42 * entry.width);
        let [picture, text] = entry.centered(entry.width, side).columns_of([side, FILL], 14.0);
        let [name, about] = text.rows_of([28.0, FILL], 0.0);
        arena(canvas, kind, picture);
        let style = theme::STRONG.color(scenery::hazard_color(kind));
        canvas.label(&scenery::name(kind, texts), name, style);
        canvas.paragraph(&scenery::about(kind, texts), about, theme::BODY.size(16.0));
    }
}

//! Each spell's colour and emblem.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Texts, Vec2, theme, vec2};

use crate::rules::warlock::{MAX_LEVELS, Spell};
use crate::view::art;

pub(super) const GOLD: Color = Color::hex(0xffd05a);

pub(super) fn color(spell: Spell) -> Color {
    match spell {
        Spell::Fireball => art::FLAME,
        Spell::Blink => Color::hex(0x6fe6ff),
        Spell::Shield => Color::hex(0xffe08a),
        Spell::Lightning => Color::hex(0x8fb4ff),
        Spell::Homing => Color::hex(0xff6fd8),
        Spell::Boomerang => Color::hex(0x9bef62),
        Spell::Meteor => Color::hex(0xff5f45),
        Spell::Well => Color::hex(0xb184ff),
        Spell::Swap => Color::hex(0x55f0c0),
    }
}

pub(super) fn name(spell: Spell, texts: &Texts) -> String {
    texts.get(&format!("spell-{}", spell.name())).into_owned()
}

pub(super) fn about(spell: Spell, texts: &Texts) -> String {
    texts.get(&format!("spell-{}-about", spell.name())).into_owned()
}

/// The emblem on a square of its colour.
pub(in crate::view) fn tile(canvas: &mut Canvas, spell: Spell, area: Rect) {
    canvas.cached(("spell", spell, area.width as u32), area.inset(-2.0), |canvas| {
        let color = color(spell);
        let corner = area.width * 0.22;
        let light = Gradient::linear(
            area.min(),
            area.max(),
            theme::ROOM.mix(color, 0.36),
            theme::ROOM.mix(color, 0.08),
        );
        canvas.rounded_rect(area, corner, &light);
        canvas.glow(area.center(), area.width * 0.5, color.alpha(0.3));
        canvas.outline(area.inset(0.75), corner, 1.5, color.alpha(0.55));
        canvas.translate(area.center());
        canvas.scale(area.width * 0.64);
        emblem(canvas, spell, color.lighten(0.15));
    });
}

/// Within a square of side 1 around the origin.
fn emblem(canvas: &mut Canvas, spell: Spell, ink: Color) {
    let shape = |corners: &[(f32, f32)]| Path::through(corners.iter().map(|&(x, y)| vec2(x, y)));
    let bright = ink.lighten(0.7);
    match spell {
        Spell::Fireball => art::flame(canvas, Vec2::ZERO, 1.0, art::FLAME, art::FLAME_CORE),
        Spell::Blink => {
            canvas.ring(vec2(-0.33, 0.33), 0.13, 0.06, ink.alpha(0.7));
            canvas.circle(vec2(-0.12, 0.12), 0.04, ink);
            let ray = |index: u8| {
                Vec2::from_angle(f32::from(index) / 8.0 * TAU)
                    * if index.is_multiple_of(2) { 0.4 } else { 0.12 }
            };
            canvas.fill_path(&Path::through((0..8).map(|index| vec2(0.14, -0.14) + ray(index))), bright);
        }
        Spell::Shield => {
            let half = |side: f32| {
                let top = Path::new()
                    .move_to(vec2(0.0, -0.5))
                    .quad_to(vec2(0.18 * side, -0.36), vec2(0.41 * side, -0.35));
                top.cubic_to(vec2(0.45 * side, 0.1), vec2(0.28 * side, 0.36), vec2(0.0, 0.52)).close()
            };
            canvas.fill_path(&half(-1.0), bright);
            canvas.fill_path(&half(1.0), ink.darken(0.18));
        }
        Spell::Lightning => {
            let bolt = [(0.2, -0.54), (-0.34, 0.1), (-0.04, 0.1), (-0.2, 0.54), (0.34, -0.12), (0.04, -0.12)];
            canvas.fill_path(&shape(&bolt), bright);
        }
        Spell::Homing => {
            canvas.ring(vec2(0.2, -0.2), 0.24, 0.07, ink);
            canvas.circle(vec2(0.2, -0.2), 0.09, bright);
            let chase = Path::new().move_to(vec2(-0.44, 0.44)).cubic_to(
                vec2(0.3, 0.56),
                vec2(-0.72, -0.04),
                vec2(-0.18, -0.18),
            );
            canvas.stroke_path(&chase, 0.08, bright);
        }
        Spell::Boomerang => {
            canvas.rotate(-0.6);
            boomerang(canvas, ink, bright);
        }
        Spell::Meteor => {
            for (from, to) in
                [((-0.24, 0.0), (0.14, -0.42)), ((-0.1, 0.1), (0.45, -0.45)), ((0.0, 0.24), (0.42, -0.14))]
            {
                canvas.line(vec2(from.0, from.1), vec2(to.0, to.1), 0.08, ink);
            }
            canvas.circle(vec2(-0.18, 0.18), 0.3, ink.lighten(0.35));
            canvas.circle(vec2(-0.26, 0.14), 0.07, ink.darken(0.4));
            canvas.circle(vec2(-0.1, 0.3), 0.05, ink.darken(0.4));
        }
        Spell::Well => {
            for arm in 0..3_u8 {
                let point = |step: u8| {
                    Vec2::from_angle(f32::from(arm) / 3.0 * TAU + f32::from(step) * 0.25)
                        * (0.12 + f32::from(step) * 0.03)
                };
                canvas.stroke_path(&Path::through((0..13).map(point)), 0.08, ink);
            }
            canvas.circle(Vec2::ZERO, 0.13, bright);
        }
        Spell::Swap => {
            for color in [bright, ink] {
                canvas.stroke_path(&Path::new().arc(Vec2::ZERO, 0.34, PI + 0.3, FRAC_PI_2 + 0.6), 0.1, color);
                canvas.fill_path(&shape(&[(0.42, -0.4), (0.44, -0.02), (0.09, -0.13)]), color);
                canvas.rotate(PI);
            }
        }
    }
}

/// About 1 across, around the origin.
pub(super) fn boomerang(canvas: &mut Canvas, wood: Color, band: Color) {
    let arms = Path::new().move_to(vec2(-0.42, 0.22)).cubic_to(
        vec2(-0.04, -0.38),
        vec2(0.04, -0.38),
        vec2(0.42, 0.22),
    );
    canvas.stroke_path(&arms, 0.22, wood);
    for x in [-0.4, 0.4] {
        canvas.circle(vec2(x, 0.19), 0.06, band);
    }
    canvas.circle(vec2(0.0, -0.23), 0.06, band);
}

pub(super) fn coin(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.circle(center, radius, GOLD);
    canvas.ring(center, radius * 0.62, radius * 0.18, GOLD.darken(0.3));
}

/// A pip for each level, filled as far as `level`.
pub(super) fn pips(canvas: &mut Canvas, center: Vec2, level: u8, color: Color) {
    for pip in 0..MAX_LEVELS {
        let at = center + Vec2::X * 11.0 * (f32::from(pip) - 1.0);
        if pip < level {
            canvas.circle(at, 3.4, color)
        } else {
            canvas.ring(at, 2.8, 1.2, theme::MUTED.alpha(0.5))
        }
    }
}

//! How spells look on the field, in stage units.

use std::f32::consts::TAU;

use parlor_engine::{Blend, Canvas, Color, Ease, Path, Rng, Vec2, theme, vec2};

use super::icons::{self, color};
use crate::rules::warlock::{Perk, Projectile, Spell, Stats, Tuning, Zone};
use crate::view::{SCALE, art};

/// Where a meteor starts, from where it lands.
const METEOR_START: Vec2 = vec2(330.0, -620.0);

fn additive(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    canvas.scope(|canvas| {
        canvas.blend(Blend::Add);
        draw(canvas);
    });
}

pub(super) fn projectile(
    canvas: &mut Canvas,
    projectile: &Projectile,
    tuning: &Tuning,
    blend: f32,
    seconds: f32,
) {
    let &Projectile { spell, direction, force, .. } = projectile;
    let center = projectile.previous.lerp(projectile.position, blend) * SCALE;
    let radius = projectile.stats(tuning).radius * SCALE * if force.is_some() { 0.7 } else { 1.0 };
    let has = |perk| projectile.perk(perk, tuning).is_some();
    let color = color(spell);
    if (has(Perk::Blast) && force.is_none()) || has(Perk::Cleave) {
        // A spinning crown of flame, or of blades.
        canvas.scope(|canvas| {
            canvas.translate(center);
            canvas.rotate(seconds * 14.0);
            canvas.fill_path(
                &Path::star(Vec2::ZERO, 7, radius + 9.0, radius + 1.0),
                color.lighten(0.4).alpha(0.55),
            );
        });
    }
    if has(Perk::Leech) {
        canvas.ring(center, radius * 1.9, 1.5, theme::GOOD);
    }
    if spell == Spell::Fireball {
        return art::fireball(canvas, center, radius);
    }
    additive(canvas, |canvas| canvas.glow(center, radius * 4.0, color.alpha(0.55)));
    let aside = direction.perpendicular();
    match spell {
        Spell::Homing => {
            let corner = |ahead: f32, out: f32| center + (direction * ahead + aside * out) * radius;
            canvas.polygon(
                &[corner(1.7, 0.0), corner(-1.2, 1.1), corner(-0.5, 0.0), corner(-1.2, -1.1)],
                color,
            );
            canvas.circle(corner(0.2, 0.0), radius * 0.4, Color::WHITE);
        }
        Spell::Boomerang => canvas.scope(|canvas| {
            canvas.translate(center);
            canvas.rotate(seconds * 19.0);
            canvas.scale(radius * 2.5);
            icons::boomerang(canvas, color, Color::WHITE);
        }),
        _ => {
            let orbit = Vec2::from_angle(seconds * 24.0) * radius * 0.75;
            canvas.circle(center + orbit, radius * 0.55, color);
            canvas.circle(center - orbit, radius * 0.55, Color::WHITE);
        }
    }
}

pub(super) fn shield(canvas: &mut Canvas, center: Vec2, radius: f32, seconds_left: f32, seconds: f32) {
    let color = color(Spell::Shield).alpha((seconds_left / 0.2).min(1.0));
    additive(canvas, |canvas| {
        canvas.circle(center, radius, color.alpha(0.14));
        canvas.ring(center, radius - 3.0, 7.0, color.alpha(0.2));
        canvas.ring(center, radius, 2.0, color);
        let corner =
            |index: u8| center + Vec2::from_angle(f32::from(index) / 6.0 * TAU + 2.0 * seconds) * radius;
        for index in 0..6 {
            canvas.line(corner(index), corner(index + 1), 1.2, color.alpha(0.6));
            canvas.circle(corner(index), 2.6, color);
        }
    });
}

/// The gilded floor that a fighter in a sanctuary stands on.
pub(super) fn sanctuary(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.fill_path(&Path::star(center, 12, radius * 1.3, radius), color(Spell::Shield).alpha(0.6));
    canvas.circle(center, radius, color(Spell::Shield).darken(0.55));
}

/// Stars that circle a fighter who cannot walk.
pub(super) fn stun(canvas: &mut Canvas, center: Vec2, radius: f32, seconds: f32) {
    for star in 0..3_u8 {
        let spoke = Vec2::from_angle(f32::from(star) / 3.0 * TAU + 9.0 * seconds);
        let at = center + vec2(1.15 * spoke.x, 0.4 * spoke.y - 0.7) * radius;
        canvas.fill_path(&Path::star(at, 4, 8.0, 3.0), color(Spell::Lightning).lighten(0.6));
    }
}

/// A ring that runs out with the time left for a second blink, from 1 to 0.
pub(super) fn echo(canvas: &mut Canvas, center: Vec2, radius: f32, left: f32) {
    canvas.stroke_path(
        &Path::new().arc(center, radius + 9.0, -TAU / 4.0, TAU * left.min(1.0)),
        3.0,
        color(Spell::Blink),
    );
}

fn crater(canvas: &mut Canvas, center: Vec2, radius: f32, seconds_left: f32, seconds: f32) {
    let mut rng = Rng::new(center.x.to_bits().into());
    canvas.scope(|canvas| {
        canvas.opacity(seconds_left / 0.3);
        canvas.circle(center, radius, Color::hex(0x2a0804).alpha(0.25));
        canvas.ring(center, radius, 2.5, art::FLAME.alpha(0.7));
        additive(canvas, |canvas| canvas.glow(center, radius * 1.2, color(Spell::Meteor).alpha(0.35)));
        for index in (0..12_u8).map(f32::from) {
            let at = center + Vec2::from_angle(index * 2.4) * (0.85 * radius * ((index + 0.5) / 12.0).sqrt());
            let height = 19.0 + 5.0 * libm::sinf(seconds * rng.float(7.0..12.0) + index);
            art::flame(canvas, at - Vec2::Y * 0.3 * height, height, art::FLAME.alpha(0.85), art::FLAME_CORE);
        }
    });
}

/// How much of its time has passed, from 0 to 1.
fn progress(zone: &Zone, stats: Stats, blend: f32) -> f32 {
    (1.0 - (zone.seconds_left + (1.0 - blend) / 60.0) / stats.time.max(0.01)).clamp(0.0, 1.0)
}

/// A meteor's warning or crater, or a well.
pub(super) fn zone_on_floor(canvas: &mut Canvas, zone: &Zone, stats: Stats, blend: f32, seconds: f32) {
    let center = zone.center * SCALE;
    let color = color(zone.spell);
    let progress = progress(zone, stats, blend);
    if zone.is_crater {
        return crater(canvas, center, stats.radius * SCALE, zone.seconds_left, seconds);
    } else if zone.spell == Spell::Meteor {
        let radius = stats.radius * SCALE;
        canvas.circle(center, radius, color.alpha(0.12));
        canvas.circle(center, radius * progress, color.alpha(0.22));
        canvas.ring(center, radius, 2.5, color);
        for spoke in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            canvas.line(center + spoke * (radius - 12.0), center + spoke * (radius + 6.0), 2.5, color);
        }
        return;
    }
    let radius = stats.radius * SCALE * Ease::Out.at(progress.min(1.0 - progress) / 0.1);
    canvas.circle(center, radius, Color::hex(0x14062e).alpha(0.45));
    additive(canvas, |canvas| {
        canvas.glow(center, radius, color.alpha(0.45));
        canvas.ring(center, radius, 1.5, color.alpha(0.6));
        for arm in 0..5_u8 {
            let point = |step: u8| {
                let out = f32::from(step) / 14.0;
                center
                    + Vec2::from_angle(f32::from(arm) / 5.0 * TAU + 2.6 * out.sqrt() - 3.0 * seconds)
                        * radius
                        * out
            };
            for step in 1..14 {
                canvas.line(
                    point(step),
                    point(step + 1),
                    3.5 - 0.2 * f32::from(step),
                    color.alpha(0.6 - 0.04 * f32::from(step)),
                );
            }
        }
    });
    canvas.circle(center, radius * 0.12, Color::BLACK);
    canvas.ring(center, radius * 0.12, 2.0, color.lighten(0.5));
    if stats.perk(Perk::Collapse).is_some() {
        // It bursts when this ring closes.
        canvas.ring(center, stats.radius * SCALE * (1.0 - progress), 3.0, color.lighten(0.6).alpha(progress));
    }
}

/// A meteor on its way down.
pub(super) fn zone_in_air(canvas: &mut Canvas, zone: &Zone, stats: Stats, blend: f32) {
    if zone.spell != Spell::Meteor || zone.is_crater {
        return;
    }
    let height = 1.0 - progress(zone, stats, blend);
    let center = zone.center * SCALE + METEOR_START * height;
    let radius = 15.0 + 9.0 * height;
    additive(canvas, |canvas| {
        for puff in (0..9_u8).map(f32::from) {
            let color = art::FLAME.mix(color(Spell::Meteor), puff / 8.0).alpha(0.8 - 0.08 * puff);
            canvas.glow(center + METEOR_START * (0.02 * puff), radius * (2.8 - 0.2 * puff), color);
        }
    });
    canvas.circle(center, radius, art::FLAME_CORE);
    canvas.circle(center + vec2(1.5, -2.5), radius - 2.5, Color::hex(0x3b1d16));
    canvas.circle(center + vec2(-0.25, 0.1) * radius, radius * 0.22, art::FLAME);
    canvas.circle(center + vec2(0.35, -0.35) * radius, radius * 0.14, art::FLAME);
}

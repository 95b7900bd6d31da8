//! The disc of paving.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Gradient, Rect, Rng, Vec2, theme};

use super::{HALO_WIDTH, MOLTEN, RIM_WIDTH, in_steps};
use crate::rules::warlock::ArenaKind;
use crate::view::art;

pub(in crate::view::warlock) const STONE: Color = Color::hex(0x2a2c38);
const JOINT: Color = Color::hex(0x191a22);
/// The width of one ring of paving.
const RING_WIDTH: f32 = 42.0;

/// It glows at its rim.
pub(in crate::view::warlock) fn ground(canvas: &mut Canvas, radius: f32, window: Rect) {
    if radius < 1.0 {
        return;
    }
    in_steps(canvas, (ArenaKind::Disc, 0), radius, window, &disc);
    canvas.ring(Vec2::ZERO, radius - RIM_WIDTH / 2.0, RIM_WIDTH, Color::hex(0x1b0b09));
    canvas.ring(Vec2::ZERO, radius + RIM_WIDTH / 2.0, RIM_WIDTH, art::FLAME_CORE.mix(art::FLAME, 0.45));
}

fn disc(canvas: &mut Canvas, radius: f32, window: Rect) {
    let center = Vec2::ZERO;
    let halo = Gradient::radial(center, radius + HALO_WIDTH, Color::TRANSPARENT, art::FLAME.alpha(0.0))
        .stop(radius / (radius + HALO_WIDTH), art::FLAME.alpha(0.7))
        .stop((radius + 0.3 * HALO_WIDTH) / (radius + HALO_WIDTH), MOLTEN.alpha(0.3));
    canvas.ring(center, radius + HALO_WIDTH / 2.0, HALO_WIDTH, &halo);
    canvas.circle(center, radius, STONE);
    paving(canvas, radius, window);
    let inlay = theme::ACCENT.alpha(0.22);
    if radius > 2.0 * RING_WIDTH {
        let ray = |index: u8| {
            let length = if index.is_multiple_of(2) { 2.0 * RING_WIDTH - 12.0 } else { RING_WIDTH * 0.85 };
            Vec2::from_angle(f32::from(index) / 24.0 * TAU) * length
        };
        for index in 0..24 {
            canvas.line(ray(index), ray(index + 1), 1.5, inlay);
        }
        canvas.ring(center, 2.0 * RING_WIDTH - 8.0, 2.0, inlay);
    }
    canvas.ring(center, (RING_WIDTH * 0.6).min(radius), 2.0, inlay);
    for (width, color) in [(30.0, MOLTEN.alpha(0.05)), (20.0, MOLTEN.alpha(0.07)), (12.0, MOLTEN.alpha(0.1))]
    {
        canvas.ring(center, radius - radius.min(width) / 2.0, radius.min(width), color);
    }
}

/// Rings of stones, as far as they show in `window`.
fn paving(canvas: &mut Canvas, radius: f32, window: Rect) {
    let distance = window.center().length();
    let reach = window.center().distance(window.min());
    let spread = if distance > reach { libm::asinf(reach / distance) } else { PI };
    let rings = ((distance - reach) / RING_WIDTH).max(2.0) as u32
        ..=(radius.min(distance + reach) / RING_WIDTH) as u32;
    for ring in rings {
        let inner = ring as f32 * RING_WIDTH;
        let stones = 4 * ring + 4;
        let outer = (inner + RING_WIDTH).min(radius);
        let step = TAU / stones as f32;
        let first = ((window.center().angle() - spread) / step).floor() as i32;
        for stone in first..first + ((2.0 * spread / step) as i32 + 2).min(stones as i32) {
            let spoke =
                |share: f32| Vec2::from_angle((stone as f32 + 0.37 * (ring % 3) as f32 + share) * step);
            let joint = spoke(0.0);
            if !window.contains(joint * inner) {
                continue;
            }
            let mut rng = Rng::new(u64::from(ring) << 32 | stone.rem_euclid(stones as i32) as u64);
            let stain = if rng.chance(0.5) { Color::WHITE.alpha(0.05) } else { Color::BLACK.alpha(0.2) };
            let middle = inner + RING_WIDTH / 2.0;
            canvas.glow(
                spoke(0.5) * middle,
                (radius - middle).min(RING_WIDTH * 0.8),
                stain.alpha(rng.float(0.3..1.0)),
            );
            canvas.line(joint * inner, joint * (outer - 1.0).max(inner), 2.0, JOINT);
        }
        canvas.ring(Vec2::ZERO, inner, 2.0, JOINT);
    }
}

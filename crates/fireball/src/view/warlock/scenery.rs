//! The lava, the ground and its pillars, in stage units from the middle of the ground.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use parlor_engine::{Blend, Canvas, Color, Gradient, Image, Rect, Rng, Vec2, theme, vec2};

use crate::view::art;

pub(super) const MOLTEN: Color = Color::hex(0xff5a14);
pub(super) const STONE: Color = Color::hex(0x2a2c38);
const JOINT: Color = Color::hex(0x191a22);
/// The lava repeats every tile, which has this many plates of crust and this many pixels a side.
const TILE: f32 = 640.0;
const PLATES: usize = 9;
const TILE_PIXELS: u32 = TILE as u32;
/// It is drawn once in patches of this size, and is darkest this far from the ground.
const PATCH: f32 = TILE / 2.0;
const DUSK: f32 = 440.0;
/// Each patch lands on a whole pixel, so it goes on for this many of its own under its neighbours.
const OVERLAP: u32 = 8;
static LAVA_TILE: LazyLock<Image> = LazyLock::new(lava_tile);
/// The width of one ring of paving.
const COURSE: f32 = 42.0;
/// How far the glow of the rim reaches into the lava.
const HALO: f32 = 48.0;
const RIM: f32 = 4.0;

/// Points on a jittered grid that wraps around.
struct Plates([[Vec2; PLATES]; PLATES]);

impl Plates {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self([(); PLATES].map(|()| [(); PLATES].map(|()| rng.point_in(Rect::new(0.08, 0.08, 0.84, 0.84)))))
    }

    /// About how far a point is from the nearest crack, in plates.
    fn crack(&self, at: Vec2) -> f32 {
        let (mut nearest, mut next) = (f32::MAX, f32::MAX);
        for (across, down) in (-1..=1_i8).flat_map(|across| (-1..=1_i8).map(move |down| (across, down))) {
            let cell = vec2(at.x.floor() + f32::from(across), at.y.floor() + f32::from(down));
            let wrap = |index: f32| (index as i32).rem_euclid(PLATES as i32) as usize;
            let distance = (cell + self.0[wrap(cell.y)][wrap(cell.x)]).distance(at);
            (nearest, next) = (nearest.min(distance), next.min(nearest.max(distance)));
        }
        next - nearest
    }
}

/// Dark plates of crust, with fire between them.
fn lava_tile() -> Image {
    const HEAT: [Color; 6] = [
        Color::hex(0x1d0807),
        Color::hex(0x40100a),
        Color::hex(0x8f1f0b),
        Color::hex(0xe24a10),
        Color::hex(0xff9426),
        Color::hex(0xffd970),
    ];
    let (large, small) = (Plates::new(3), Plates::new(4));
    let waves = |cycles: f32| {
        Vec::from_iter((0..TILE_PIXELS).map(|at| libm::sinf(at as f32 / TILE_PIXELS as f32 * TAU * cycles)))
    };
    let (broad, middling, fine) = (waves(2.0), waves(7.0), waves(23.0));
    Image::from_fn(TILE_PIXELS + OVERLAP, TILE_PIXELS + OVERLAP, |x, y| {
        let wave = |table: &[f32], at: u32| table[(at % TILE_PIXELS) as usize];
        let bend = vec2(
            wave(&middling, y + x) + 0.3 * wave(&fine, y),
            wave(&middling, x + 90) + 0.3 * wave(&fine, x),
        );
        let at = vec2(x as f32, y as f32) * (PLATES as f32 / TILE_PIXELS as f32) + bend * 0.07;
        let warmth = 0.72 + 0.28 * wave(&broad, x + 40) * wave(&broad, y + 130 + x);
        let (crack, craze) = (large.crack(at) / warmth, small.crack(at * 3.0));
        let heat = warmth * (0.72 / (1.0 + 130.0 * crack * crack) + 0.42 / (1.0 + 7.0 * crack))
            + 0.1 / (1.0 + 14.0 * craze);
        let heat = (heat - 0.04).clamp(0.0, 0.999) * (HEAT.len() - 1) as f32;
        HEAT[heat as usize].mix(HEAT[heat as usize + 1], heat.fract())
    })
}

/// Fills `window` with lava that wells up here and there, and darkens away from a ground of this `radius`.
pub(super) fn lava(canvas: &mut Canvas, window: Rect, radius: f32, seconds: f32) {
    let span = |from: f32, to: f32| (from / PATCH).floor() as i32..=(to / PATCH).floor() as i32;
    let patches = || {
        span(window.y, window.bottom())
            .flat_map(|row| span(window.x, window.right()).map(move |column| (column, row)))
    };
    for (column, row) in patches() {
        let (corner, side) = (vec2(column as f32, row as f32) * PATCH, PATCH + OVERLAP as f32);
        let patch = Rect::new(corner.x, corner.y, side, side).inset(2.0);
        canvas.cached(("warlock lava", radius.to_bits()), patch, |canvas| {
            let [x, y] = [corner.x, corner.y].map(|edge| (edge / TILE).floor() * TILE);
            canvas.image(&LAVA_TILE, Rect::new(x, y, TILE + OVERLAP as f32, TILE + OVERLAP as f32));
            let dusk = Gradient::radial(
                Vec2::ZERO,
                radius + DUSK,
                Color::TRANSPARENT,
                theme::ROOM.darken(0.6).alpha(0.72),
            );
            canvas.rect(patch.inset(-2.0), &dusk.stop(radius / (radius + DUSK), Color::TRANSPARENT));
        });
    }
    canvas.scope(|canvas| {
        canvas.blend(Blend::Add);
        for (column, row) in patches() {
            let mut rng = Rng::new((i64::from(column) * 7919 + i64::from(row)) as u64);
            let center =
                (vec2(column as f32, row as f32) + rng.point_in(Rect::new(0.2, 0.2, 0.6, 0.6))) * PATCH;
            let swell = libm::sinf(seconds * rng.float(0.5..1.1) + rng.float(0.0..TAU));
            if swell > 0.0 {
                canvas.glow(center, 110.0, MOLTEN.alpha(0.3 * swell));
            }
        }
    });
}

/// A disc of paving, glowing at its rim.
pub(super) fn ground(canvas: &mut Canvas, radius: f32, window: Rect) {
    if radius < 1.0 {
        return;
    } else if radius > window.height {
        disc(canvas, radius, window);
    } else {
        // The disc is drawn anew only when it has shrunk by a step. The rim moves smoothly, and hides the steps.
        let stepped = (radius / RIM).round() * RIM;
        let whole = Rect::around(Vec2::ZERO, 2.0 * (stepped + HALO), 2.0 * (stepped + HALO));
        canvas.cached("warlock ground", whole, |canvas| disc(canvas, stepped, whole));
    }
    canvas.ring(Vec2::ZERO, radius - RIM / 2.0, RIM, Color::hex(0x1b0b09));
    canvas.ring(Vec2::ZERO, radius + RIM / 2.0, RIM, art::FLAME_CORE.mix(art::FLAME, 0.45));
}

fn disc(canvas: &mut Canvas, radius: f32, window: Rect) {
    let center = Vec2::ZERO;
    let halo = Gradient::radial(center, radius + HALO, Color::TRANSPARENT, art::FLAME.alpha(0.0))
        .stop(radius / (radius + HALO), art::FLAME.alpha(0.7))
        .stop((radius + 0.3 * HALO) / (radius + HALO), MOLTEN.alpha(0.3));
    canvas.ring(center, radius + HALO / 2.0, HALO, &halo);
    canvas.circle(center, radius, STONE);
    paving(canvas, radius, window);
    let inlay = theme::ACCENT.alpha(0.22);
    if radius > 2.0 * COURSE {
        let ray = |index: u8| {
            let length = if index.is_multiple_of(2) { 2.0 * COURSE - 12.0 } else { COURSE * 0.85 };
            Vec2::from_angle(f32::from(index) / 24.0 * TAU) * length
        };
        (0..24).for_each(|index| canvas.line(ray(index), ray(index + 1), 1.5, inlay));
        canvas.ring(center, 2.0 * COURSE - 8.0, 2.0, inlay);
    }
    canvas.ring(center, (COURSE * 0.6).min(radius), 2.0, inlay);
    for (width, color) in [(30.0, MOLTEN.alpha(0.05)), (20.0, MOLTEN.alpha(0.07)), (12.0, MOLTEN.alpha(0.1))]
    {
        canvas.ring(center, radius - radius.min(width) / 2.0, radius.min(width), color);
    }
}

/// Rings of stones, as far as they show in `window`.
fn paving(canvas: &mut Canvas, radius: f32, window: Rect) {
    let (distance, reach) = (window.center().length(), window.center().distance(window.min()));
    let spread = if distance > reach { libm::asinf(reach / distance) } else { PI };
    let courses =
        ((distance - reach) / COURSE).max(2.0) as u32..=(radius.min(distance + reach) / COURSE) as u32;
    for course in courses {
        let (inner, stones) = (course as f32 * COURSE, 4 * course + 4);
        let (outer, step) = ((inner + COURSE).min(radius), TAU / stones as f32);
        let first = ((window.center().angle() - spread) / step).floor() as i32;
        for stone in first..first + ((2.0 * spread / step) as i32 + 2).min(stones as i32) {
            let spoke =
                |share: f32| Vec2::from_angle((stone as f32 + 0.37 * (course % 3) as f32 + share) * step);
            let joint = spoke(0.0);
            if !window.contains(joint * inner) {
                continue;
            }
            let mut rng = Rng::new(u64::from(course) << 32 | stone.rem_euclid(stones as i32) as u64);
            let stain = if rng.chance(0.5) { Color::WHITE.alpha(0.05) } else { Color::BLACK.alpha(0.2) };
            let middle = inner + COURSE / 2.0;
            canvas.glow(
                spoke(0.5) * middle,
                (radius - middle).min(COURSE * 0.8),
                stain.alpha(rng.float(0.3..1.0)),
            );
            canvas.line(joint * inner, joint * (outer - 1.0).max(inner), 2.0, JOINT);
        }
        canvas.ring(Vec2::ZERO, inner, 2.0, JOINT);
    }
}

pub(super) fn pillar(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(radius);
        canvas.cached("warlock pillar", Rect::around(Vec2::ZERO, 5.0, 5.0), |canvas| {
            let (top, stone) = (vec2(0.0, -0.22), Color::hex(0x7d8092));
            canvas.glow(vec2(0.15, 0.35), 2.0, Color::BLACK.alpha(0.9));
            canvas.circle(Vec2::ZERO, 1.0, stone.darken(0.55));
            canvas.line(Vec2::ZERO, top, 1.8, stone.darken(0.4));
            canvas.circle(
                top,
                0.9,
                &Gradient::linear(vec2(-0.7, -1.0), vec2(0.7, 0.7), stone.lighten(0.25), stone.darken(0.25)),
            );
            for flute in 0..12_u8 {
                let spoke = Vec2::from_angle(f32::from(flute) / 12.0 * TAU);
                canvas.line(top + spoke * 0.66, top + spoke * 0.86, 0.07, stone.darken(0.4));
            }
            canvas.ring(top, 0.56, 0.07, stone.darken(0.4));
            canvas.polygon(
                &[vec2(0.0, -0.34), vec2(0.22, 0.0), vec2(0.0, 0.34), vec2(-0.22, 0.0)].map(|at| top + at),
                theme::ACCENT,
            );
        });
    });
}

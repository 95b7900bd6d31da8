//! The lava, the ground and its pillars, in stage units from the middle of the ground.

use std::array::from_fn;
use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use parlor_engine::{Blend, Canvas, Color, Gradient, Image, Rect, Rng, Vec2, theme, vec2};

use crate::view::art;

pub(super) const MOLTEN: Color = Color::hex(0xff5a14);
pub(super) const STONE: Color = Color::hex(0x2a2c38);
const JOINT: Color = Color::hex(0x191a22);
/// The lava repeats at this distance.
const TILE_SIZE: f32 = 640.0;
/// How many plates of crust lie along each side of a tile.
const PLATES: usize = 9;
const TILE_PIXELS: u32 = TILE_SIZE as u32;
/// The lava is cached in patches of this size.
const PATCH_SIZE: f32 = TILE_SIZE / 2.0;
/// The lava is darkest this far from the ground.
const SHADE_DISTANCE: f32 = 440.0;
/// Patches snap to whole pixels, so they overlap by this many to hide the seams.
const OVERLAP: u32 = 8;
static LAVA_TILE: LazyLock<Image> = LazyLock::new(lava_tile);
/// The width of one ring of paving.
const RING_WIDTH: f32 = 42.0;
/// How far the glow of the rim reaches into the lava.
const HALO_WIDTH: f32 = 48.0;
const RIM_WIDTH: f32 = 4.0;

/// Points on a jittered grid that wraps around. Each cell has its own and its eight neighbours', within their cells.
struct Plates([[[Vec2; 9]; PLATES]; PLATES]);

/// How far across and down one of the nine cells is from the middle one.
fn neighbour(index: usize) -> Vec2 {
    vec2((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0)
}

impl Plates {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let points =
            [(); PLATES].map(|()| [(); PLATES].map(|()| rng.point_in(Rect::new(0.08, 0.08, 0.84, 0.84))));
        let around = |column: usize, row: usize| {
            from_fn(|index| {
                points[(row + index / 3 + PLATES - 1) % PLATES][(column + index % 3 + PLATES - 1) % PLATES]
            })
        };
        Self(from_fn(|row| from_fn(|column| around(column, row))))
    }

    /// About how far a point is from the nearest crack, in plates.
    fn crack(&self, at: Vec2) -> f32 {
        // This runs for each pixel of the first frame's lava, and `floor` and `min` would take most of the time.
        let floor = |value: f32| value as i32 - i32::from(value < 0.0);
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        let wrap = |index: i32| index.rem_euclid(PLATES as i32) as usize;
        let [column, row] = [at.x, at.y].map(floor);
        let mut nearest = f32::MAX;
        let mut next = f32::MAX;
        for (index, point) in self.0[wrap(row)][wrap(column)].iter().enumerate() {
            let offset = at - (vec2(column as f32, row as f32) + neighbour(index) + *point);
            let squared = offset.dot(offset);
            next = lesser(next, if nearest > squared { nearest } else { squared });
            nearest = lesser(nearest, squared);
        }
        next.sqrt() - nearest.sqrt()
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
    let large = Plates::new(3);
    let small = Plates::new(4);
    let waves = |cycles: f32| {
        Vec::from_iter((0..TILE_PIXELS).map(|at| libm::sinf(at as f32 / TILE_PIXELS as f32 * TAU * cycles)))
    };
    let broad = waves(2.0);
    let medium = waves(7.0);
    let fine = waves(23.0);
    Image::from_fn(TILE_PIXELS + OVERLAP, TILE_PIXELS + OVERLAP, |x, y| {
        let wave = |table: &[f32], at: u32| table[(at % TILE_PIXELS) as usize];
        let bend =
            vec2(wave(&medium, y + x) + 0.3 * wave(&fine, y), wave(&medium, x + 90) + 0.3 * wave(&fine, x));
        let at = vec2(x as f32, y as f32) * (PLATES as f32 / TILE_PIXELS as f32) + bend * 0.07;
        let warmth = 0.72 + 0.28 * wave(&broad, x + 40) * wave(&broad, y + 130 + x);
        let crack = large.crack(at) / warmth;
        let fine_crack = small.crack(at * 3.0);
        let heat = warmth * (0.72 / (1.0 + 130.0 * crack * crack) + 0.42 / (1.0 + 7.0 * crack))
            + 0.1 / (1.0 + 14.0 * fine_crack);
        let heat = (heat - 0.04).clamp(0.0, 0.999) * (HEAT.len() - 1) as f32;
        HEAT[heat as usize].mix(HEAT[heat as usize + 1], heat.fract())
    })
}

/// Fills `window` with lava that wells up here and there, and darkens away from a ground of this `radius`.
pub(super) fn lava(canvas: &mut Canvas, window: Rect, radius: f32, seconds: f32) {
    let span = |from: f32, to: f32| (from / PATCH_SIZE).floor() as i32..=(to / PATCH_SIZE).floor() as i32;
    let patches = || {
        span(window.y, window.bottom())
            .flat_map(|row| span(window.x, window.right()).map(move |column| (column, row)))
    };
    for (column, row) in patches() {
        let corner = vec2(column as f32, row as f32) * PATCH_SIZE;
        let side = PATCH_SIZE + OVERLAP as f32;
        let patch = Rect::new(corner.x, corner.y, side, side).inset(2.0);
        canvas.cached(("warlock lava", radius.to_bits()), patch, |canvas| {
            let [x, y] = [corner.x, corner.y].map(|edge| (edge / TILE_SIZE).floor() * TILE_SIZE);
            canvas.image(&LAVA_TILE, Rect::new(x, y, TILE_SIZE + OVERLAP as f32, TILE_SIZE + OVERLAP as f32));
            let shade = Gradient::radial(
                Vec2::ZERO,
                radius + SHADE_DISTANCE,
                Color::TRANSPARENT,
                theme::ROOM.darken(0.6).alpha(0.72),
            );
            canvas
                .rect(patch.inset(-2.0), &shade.stop(radius / (radius + SHADE_DISTANCE), Color::TRANSPARENT));
        });
    }
    canvas.scope(|canvas| {
        canvas.blend(Blend::Add);
        for (column, row) in patches() {
            let mut rng = Rng::new((i64::from(column) * 7919 + i64::from(row)) as u64);
            let center =
                (vec2(column as f32, row as f32) + rng.point_in(Rect::new(0.2, 0.2, 0.6, 0.6))) * PATCH_SIZE;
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
        // The disc is redrawn only when it has shrunk by a step. The rim moves smoothly, and hides the steps.
        let stepped = (radius / RIM_WIDTH).round() * RIM_WIDTH;
        let whole = Rect::around(Vec2::ZERO, 2.0 * (stepped + HALO_WIDTH), 2.0 * (stepped + HALO_WIDTH));
        canvas.cached("warlock ground", whole, |canvas| disc(canvas, stepped, whole));
    }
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

pub(super) fn pillar(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(radius);
        canvas.cached("warlock pillar", Rect::around(Vec2::ZERO, 5.0, 5.0), |canvas| {
            let top = vec2(0.0, -0.22);
            let stone = Color::hex(0x7d8092);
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

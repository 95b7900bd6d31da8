//! What lies round the ground: lava, black water, the void or acid.

use std::array::from_fn;
use std::f32::consts::TAU;
use std::sync::OnceLock;

use parlor_engine::{Blend, Canvas, Color, Gradient, Image, Rect, Rng, Vec2, theme, vec2};

use super::{MOLTEN, hazard_color};
use crate::rules::warlock::ArenaKind;

/// The texture repeats at this distance.
const TILE_SIZE: f32 = 640.0;
/// How many plates of crust lie along each side of a tile.
const PLATES: usize = 9;
const TILE_PIXELS: u32 = TILE_SIZE as u32;
/// It is cached in patches of this size.
const PATCH_SIZE: f32 = TILE_SIZE / 2.0;
/// It is darkest this far from the ground.
const SHADE_DISTANCE: f32 = 440.0;
/// Patches snap to whole pixels, so they overlap by this many to hide the seams.
const OVERLAP: u32 = 8;
/// Each arena's colours, from the darkest.
const PALETTES: [[u32; 6]; 4] = [
    [0x1d0807, 0x40100a, 0x8f1f0b, 0xe24a10, 0xff9426, 0xffd970],
    [0x030a16, 0x061629, 0x0a2540, 0x103a5c, 0x1b5a80, 0x3f8fb0],
    [0x040209, 0x090418, 0x150930, 0x27104c, 0x431a68, 0x6b2a80],
    [0x07140a, 0x0f2a0e, 0x1f4d10, 0x3a7d14, 0x6cb81e, 0xb8f04a],
];
static TEXTURES: [OnceLock<Image>; 4] = [const { OnceLock::new() }; 4];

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

/// Plates with cracks between them: crust on lava, ripples of light on water, or scum on acid. The void has only mist.
fn texture(kind: ArenaKind) -> Image {
    let palette = PALETTES[kind as usize].map(Color::hex);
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
        let at = vec2(x as f32, y as f32) * (PLATES as f32 / TILE_PIXELS as f32);
        let warmth = 0.72 + 0.28 * wave(&broad, x + 40) * wave(&broad, y + 130 + x);
        let heat = match kind {
            ArenaKind::Disc => {
                let at = at + bend * 0.07;
                let crack = large.crack(at) / warmth;
                warmth * (0.72 / (1.0 + 130.0 * crack * crack) + 0.42 / (1.0 + 7.0 * crack))
                    + 0.1 / (1.0 + 14.0 * small.crack(at * 3.0))
            }
            ArenaKind::Ice => {
                let ripple = large.crack(vec2(at.x, 3.0 * at.y) + bend * 0.16);
                warmth * (0.3 + 0.4 / (1.0 + 9.0 * ripple))
            }
            ArenaKind::Ring => {
                let shift = (60.0 + 50.0 * wave(&broad, y + 90) + 9.0 * wave(&medium, x + y)) as u32;
                0.1 + warmth * warmth * (0.36 + 0.2 * wave(&broad, x + y + shift))
            }
            ArenaKind::Tiles => {
                let scum = large.crack(at + bend * 0.22).min(0.8);
                warmth * (0.78 - 0.42 * scum) + 0.1 * small.crack(at * 3.0 + bend * 0.3)
            }
        };
        let heat = (heat - 0.04).clamp(0.0, 0.999) * (palette.len() - 1) as f32;
        palette[heat as usize].mix(palette[heat as usize + 1], heat.fract())
    })
}

/// Splinters of ice, stars or bubbles, all well inside `patch`.
fn flotsam(canvas: &mut Canvas, kind: ArenaKind, patch: Rect, mut rng: Rng) {
    for _ in 0..[0, 4, 46, 9][kind as usize] {
        let size = rng.float(0.0..1.0);
        match kind {
            ArenaKind::Ice => {
                let at = rng.point_in(patch.inset(24.0));
                let corner = |index: usize| {
                    at + Vec2::from_angle(index as f32 / 5.0 * TAU + size * TAU)
                        * rng.float(3.0..6.0 + 8.0 * size)
                };
                canvas.polygon(&from_fn::<_, 5, _>(corner), Color::hex(0x9fd0e8).alpha(0.3));
            }
            ArenaKind::Ring => {
                let at = rng.point_in(patch.inset(8.0));
                canvas.circle(
                    at,
                    0.6 + 1.3 * size * size * size,
                    Color::hex(0xe6dcff).alpha(0.3 + 0.7 * size),
                );
            }
            _ => {
                let at = rng.point_in(patch.inset(18.0));
                let radius = 2.5 + 7.0 * size * size;
                canvas.circle(at, radius, hazard_color(kind).alpha(0.16));
                canvas.ring(at, radius, 1.2, hazard_color(kind).alpha(0.5));
            }
        }
    }
}

/// Fills `window`. It wells up here and there, and darkens away from a ground of this `radius`.
pub(in crate::view::warlock) fn surroundings(
    canvas: &mut Canvas,
    kind: ArenaKind,
    window: Rect,
    radius: f32,
    seconds: f32,
) {
    let rng_of = |column: i32, row: i32| Rng::new((i64::from(column) * 7919 + i64::from(row)) as u64);
    let glow = if kind == ArenaKind::Disc { MOLTEN.alpha(0.3) } else { hazard_color(kind).alpha(0.12) };
    let span = |from: f32, to: f32| (from / PATCH_SIZE).floor() as i32..=(to / PATCH_SIZE).floor() as i32;
    let patches = || {
        span(window.y, window.bottom())
            .flat_map(|row| span(window.x, window.right()).map(move |column| (column, row)))
    };
    for (column, row) in patches() {
        let corner = vec2(column as f32, row as f32) * PATCH_SIZE;
        let side = PATCH_SIZE + OVERLAP as f32;
        let patch = Rect::new(corner.x, corner.y, side, side).inset(2.0);
        canvas.cached(("warlock surroundings", kind, radius.to_bits()), patch, |canvas| {
            let [x, y] = [corner.x, corner.y].map(|edge| (edge / TILE_SIZE).floor() * TILE_SIZE);
            canvas.image(
                TEXTURES[kind as usize].get_or_init(|| texture(kind)),
                Rect::new(x, y, TILE_SIZE + OVERLAP as f32, TILE_SIZE + OVERLAP as f32),
            );
            flotsam(canvas, kind, patch, rng_of(column, row));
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
            let mut rng = rng_of(column, row);
            let center =
                (vec2(column as f32, row as f32) + rng.point_in(Rect::new(0.2, 0.2, 0.6, 0.6))) * PATCH_SIZE;
            let swell = libm::sinf(seconds * rng.float(0.5..1.1) + rng.float(0.0..TAU));
            if swell > 0.0 {
                canvas.glow(center, 110.0, glow.alpha(swell));
            }
        }
    });
}

//! Each world's backdrop, for an area of any shape. It is dark and quiet, so that a ball stands out on it.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Rng, Vec2, vec2};

use super::look;
use crate::rules::wave;
use crate::worlds::World;

/// Scenery is drawn on a sheet of this height, and as wide as its area needs.
const HEIGHT: f32 = 700.0;

/// The part that stands still, which is worth caching.
pub(in crate::view) fn draw(canvas: &mut Canvas, world: World, area: Rect) {
    canvas.scope(|canvas| {
        canvas.clip(area);
        canvas.translate(area.min());
        canvas.scale(area.height / HEIGHT);
        let sheet = Rect::new(0.0, 0.0, area.width * HEIGHT / area.height, HEIGHT);
        let [top, bottom] = look(world).sky;
        canvas.rect(sheet, &Gradient::linear(sheet.min(), sheet.at(0.0, 1.0), top, bottom));
        let paint = [bay, wood, sky, forge][world as usize];
        paint(canvas, sheet, &mut Rng::new(7));
    });
}

/// Bubbles, leaves, twinkling stars or embers. They are too faint to be taken for a ball.
pub(in crate::view) fn draw_motes(canvas: &mut Canvas, world: World, area: Rect, time: f32) {
    let mut rng = Rng::new(3);
    let color = look(world).accent;
    for _ in 0..22 {
        let start = rng.point_in(Rect::new(0.0, 0.0, 1.0, 1.0));
        let size = rng.float(0.4..1.0);
        let beat = wave(time * (1.0 + size) + start.x * 40.0);
        let rise = [0.05, -0.03, 0.0, 0.09][world as usize] * size;
        let at = area.at(start.x, (start.y - rise * time).rem_euclid(1.0));
        let swaying = at + Vec2::X * 9.0 * beat;
        match world {
            World::Bay => canvas.ring(swaying, 6.0 * size, 1.2, color.alpha(0.2)),
            World::Wood => {
                canvas.line(swaying, swaying + vec2(5.0, 3.0 * beat), 3.5 * size, color.alpha(0.18))
            }
            World::Sky => canvas.circle(at, 1.8 * size, Color::WHITE.alpha(0.3 + 0.25 * beat)),
            World::Forge => canvas.circle(swaying, 2.2 * size, color.alpha(0.4 + 0.15 * beat)),
        }
    }
}

/// Places from left to right, about `gap` apart.
fn spread(sheet: Rect, gap: f32, rng: &mut Rng) -> Vec<f32> {
    (0..=(sheet.width / gap) as u32).map(|index| gap * (index as f32 + rng.float(0.1..0.9))).collect()
}

/// Rolling ground whose top is near `y`.
fn ground(canvas: &mut Canvas, sheet: Rect, y: f32, swell: f32, color: Color) {
    let top = (0..=(sheet.width / 16.0) as u32 + 1).map(|index| {
        let x = index as f32 * 16.0;
        vec2(x, y + swell * (wave(x / 130.0 + y) + 0.4 * wave(x / 47.0 + 2.0 * y)))
    });
    canvas.fill_path(&Path::through(top.chain([sheet.max() + Vec2::X * 16.0, sheet.at(0.0, 1.0)])), color);
}

/// A pointed oval.
pub(super) fn leaf(from: Vec2, to: Vec2, fullness: f32) -> Path {
    let middle = from.lerp(to, 0.5);
    let side = (to - from).perpendicular() * fullness;
    Path::new().move_to(from).quad_to(middle + side, to).quad_to(middle - side, from)
}

fn bay(canvas: &mut Canvas, sheet: Rect, rng: &mut Rng) {
    let light = Color::hex(0x9fefff);
    for x in spread(sheet, 190.0, rng) {
        let width = rng.float(24.0..70.0);
        let fading = Gradient::linear(Vec2::ZERO, Vec2::Y * 560.0, light.alpha(0.1), light.alpha(0.0));
        let shaft = [
            vec2(x, 0.0),
            vec2(x + width, 0.0),
            vec2(x + 2.6 * width - 150.0, 560.0),
            vec2(x - 150.0, 560.0),
        ];
        canvas.polygon(&shaft, &fading);
    }
    for x in spread(sheet, 420.0, rng) {
        let school = vec2(x, rng.float(330.0..480.0));
        for _ in 0..7 {
            let at = school + rng.point_in(Rect::around(Vec2::ZERO, 130.0, 60.0));
            canvas.fill_path(&leaf(at, at + Vec2::X * 22.0, 0.4), light.alpha(0.07));
            canvas.polygon(&[at + Vec2::X, at + vec2(-7.0, -5.0), at + vec2(-7.0, 5.0)], light.alpha(0.07));
        }
    }
    for (y, gap, weed, sand) in [(610.0, 95.0, 0x0a2f3a, 0x0a2835), (665.0, 170.0, 0x0c4044, 0x12303a)] {
        for x in spread(sheet, gap, rng) {
            let sway = rng.float(0.0..TAU);
            let stem =
                |joint: i32| vec2(x + 9.0 * wave(joint as f32 * 0.7 + sway), y + 24.0 - 20.0 * joint as f32);
            for joint in 0..rng.int(4..=10) {
                let side = if joint % 2 == 0 { 22.0 } else { -22.0 };
                canvas.line(stem(joint), stem(joint + 1), 4.0, Color::hex(weed));
                canvas.fill_path(
                    &leaf(stem(joint + 1), stem(joint + 1) + vec2(side, -24.0), 0.35),
                    Color::hex(weed),
                );
            }
        }
        ground(canvas, sheet, y, 14.0, Color::hex(sand));
    }
    for x in spread(sheet, 260.0, rng) {
        let root = vec2(x, 700.0);
        for branch in -2..=2 {
            let heading = Vec2::from_angle(-PI / 2.0 + branch as f32 * 0.42);
            let fork = root + heading * rng.float(26.0..44.0);
            for end in [root, fork + vec2(-7.0, -16.0), fork + vec2(9.0, -13.0)] {
                canvas.line(fork, end, 6.0, Color::hex(0x3d3048));
            }
        }
    }
}

fn wood(canvas: &mut Canvas, sheet: Rect, rng: &mut Rng) {
    canvas.glow(sheet.at(0.62, 0.42), 480.0, Color::hex(0x9fd8a0).alpha(0.16));
    for (y, gap, width, shade) in
        [(560.0, 85.0, 9.0, 0x122d24), (615.0, 170.0, 17.0, 0x0c2019), (670.0, 380.0, 30.0, 0x07140f)]
    {
        let shade = Color::hex(shade);
        for x in spread(sheet, gap, rng) {
            let lean = rng.float(-30.0..30.0);
            let trunk = Path::new()
                .move_to(vec2(x - 2.4 * width, y + 24.0))
                .quad_to(vec2(x - width, y), vec2(x - width, y - 110.0))
                .line_to(vec2(x + lean - 0.6 * width, 0.0))
                .line_to(vec2(x + lean + 0.6 * width, 0.0))
                .line_to(vec2(x + width, y - 110.0))
                .quad_to(vec2(x + width, y), vec2(x + 2.4 * width, y + 24.0));
            canvas.fill_path(&trunk, shade);
            for side in [-1.0, 1.0] {
                let fork = vec2(x + 0.6 * lean, rng.float(130.0..330.0));
                let bough = Path::new()
                    .move_to(fork)
                    .quad_to(fork + vec2(side * 70.0, -40.0), vec2(x + side * 100.0, 0.0));
                canvas.stroke_path(&bough, 0.5 * width, shade);
            }
        }
        for x in spread(sheet, 46.0, rng) {
            canvas.circle(vec2(x, (670.0 - y) * 0.5 - 10.0), rng.float(28.0..56.0), shade);
        }
        ground(canvas, sheet, y, 12.0, shade);
    }
    for x in spread(sheet, 150.0, rng) {
        for frond in -3..=3 {
            let tip = Vec2::from_angle(-PI / 2.0 + frond as f32 * 0.4) * rng.float(36.0..66.0);
            canvas.fill_path(&leaf(vec2(x, 702.0), vec2(x, 702.0) + tip, 0.2), Color::hex(0x143222));
        }
        let cap = vec2(x + 70.0, rng.float(625.0..690.0));
        canvas.glow(cap, 34.0, Color::hex(0x6fe0c0).alpha(0.14));
        canvas.line(cap, cap + Vec2::Y * 10.0, 3.5, Color::hex(0x23473c));
        canvas.fill_path(&Path::new().move_to(cap).arc(cap, 9.0, PI, PI), Color::hex(0x2f6f5e));
    }
}

fn sky(canvas: &mut Canvas, sheet: Rect, rng: &mut Rng) {
    for x in spread(sheet, 120.0, rng) {
        let tint = if rng.chance(0.5) { 0x9a3fd0 } else { 0x2f6fe0 };
        let y = 480.0 - 380.0 * x / sheet.width + rng.float(-70.0..70.0);
        canvas.glow(vec2(x, y), rng.float(170.0..300.0), Color::hex(tint).alpha(0.13));
    }
    for _ in 0..(sheet.width / 4.0) as u32 {
        canvas.circle(rng.point_in(sheet), rng.float(0.5..1.4), Color::WHITE.alpha(rng.float(0.1..0.45)));
    }
    let planet = sheet.at(0.72, 0.88);
    let ring = |from: f32| {
        Path::through((0..=24).map(|step| {
            let turn = Vec2::from_angle(from + PI * step as f32 / 24.0);
            planet + vec2(92.0 * turn.x, 20.0 * turn.y - 26.0 * turn.x)
        }))
    };
    canvas.stroke_path(&ring(PI), 7.0, Color::hex(0x3a2f66));
    canvas.circle(
        planet,
        48.0,
        &Gradient::radial(planet - Vec2::splat(22.0), 80.0, Color::hex(0x47306f), Color::hex(0x1a1236)),
    );
    canvas.stroke_path(&ring(0.0), 7.0, Color::hex(0x463878));
    let radius = sheet.width.max(700.0) * 1.1;
    let below = vec2(sheet.width * 0.35, 615.0 + radius);
    for (width, opacity) in [(60.0, 0.04), (30.0, 0.06), (8.0, 0.2)] {
        canvas.ring(below, radius, width, Color::hex(0x6f9fff).alpha(opacity));
    }
    canvas.circle(
        below,
        radius,
        &Gradient::linear(Vec2::Y * 615.0, Vec2::Y * 700.0, Color::hex(0x1a1f4d), Color::hex(0x0a0a20)),
    );
}

fn forge(canvas: &mut Canvas, sheet: Rect, rng: &mut Rng) {
    let lava = Color::hex(0xff6a1f);
    for x in spread(sheet, 330.0, rng) {
        let hub = vec2(x, rng.float(90.0..330.0));
        let radius = rng.float(70.0..130.0);
        let iron = Color::hex(0x281615);
        canvas.ring(hub, radius, 0.24 * radius, iron);
        canvas.circle(hub, 0.22 * radius, iron);
        for tooth in 0..12 {
            let out = Vec2::from_angle(x + TAU * tooth as f32 / 12.0) * radius;
            let side = out.perpendicular() * 0.12;
            let from = if tooth % 2 == 0 { hub } else { hub + out };
            canvas.polygon(
                &[from - side, hub + out * 1.3 - side * 0.7, hub + out * 1.3 + side * 0.7, from + side],
                iron,
            );
        }
    }
    for x in spread(sheet, 270.0, rng) {
        for link in 0..rng.int(10..=20) {
            let width = if link % 2 == 0 { 14.0 } else { 4.0 };
            canvas.outline(
                Rect::around(vec2(x, link as f32 * 19.0), width, 26.0),
                7.0,
                3.5,
                Color::hex(0x35201c),
            );
        }
    }
    canvas
        .rect(sheet, &Gradient::linear(Vec2::Y * 380.0, Vec2::Y * 640.0, lava.alpha(0.0), lava.alpha(0.24)));
    for (low, high, gap, shade) in [(470.0, 590.0, 70.0, 0x2c110d), (590.0, 660.0, 48.0, 0x150909)] {
        let peaks = spread(sheet, gap, rng).into_iter().map(|x| vec2(x, rng.float(low..high)));
        let ridge: Vec<_> =
            [vec2(0.0, high)].into_iter().chain(peaks).chain([vec2(sheet.width + gap, high)]).collect();
        canvas.fill_path(
            &Path::through(ridge.iter().copied().chain([sheet.max(), sheet.at(0.0, 1.0)])),
            Color::hex(shade),
        );
        canvas.stroke_path(&Path::through(ridge), 1.5, lava.alpha(0.22));
    }
}

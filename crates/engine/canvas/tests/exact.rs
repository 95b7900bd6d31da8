//! The kernels against slow and plain arithmetic.

use parlor_canvas::{Canvas, Color, Draw, Filter, Image, Path, Sprite};
use parlor_core::{Object, Rect, Rng, Transform, Vec2, World, vec2};

const WIDTH: u32 = 61;
const HEIGHT: u32 = 43;
/// Reaches beyond the canvas on every side.
const AROUND: Rect = Rect::new(-15.0, -15.0, 90.0, 75.0);

fn pixels() -> impl Iterator<Item = (u32, u32, Vec2)> {
    (0..WIDTH * HEIGHT)
        .map(|at| (at % WIDTH, at / WIDTH))
        .map(|(x, y)| (x, y, vec2(x as f32 + 0.5, y as f32 + 0.5)))
}

fn alpha(canvas: &Canvas, x: u32, y: u32) -> f32 {
    canvas.pixel(x, y).unwrap().a.into()
}

/// The area of a polygon that is inside the pixel at `center`, by cutting it with each side in turn.
fn area_in_pixel(corners: &[Vec2], center: Vec2) -> f32 {
    let sides = |corners: &[Vec2]| {
        (0..corners.len()).map(|at| (corners[at], corners[(at + 1) % corners.len()])).collect::<Vec<_>>()
    };
    let mut corners: Vec<_> = corners.iter().map(|corner| *corner - center).collect();
    for outward in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
        for (from, to) in sides(&std::mem::take(&mut corners)) {
            let [a, b] = [from, to].map(|point| point.dot(outward) - 0.5);
            corners.extend((a <= 0.0).then_some(from));
            corners.extend(((a <= 0.0) != (b <= 0.0)).then(|| from.lerp(to, a / (a - b))));
        }
    }
    sides(&corners).iter().map(|(from, to)| from.perpendicular().dot(*to)).sum::<f32>().abs() / 2.0
}

fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / (to - from).dot(to - from).max(1e-12);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

#[test]
fn a_polygon_covers_each_pixel_by_its_exact_area() {
    let mut rng = Rng::new(1);
    for round in 0..60 {
        let center = rng.point_in(AROUND.inset(15.0));
        let count = 3 + round % 9;
        let turn = if round % 2 == 0 { 1.0 } else { -1.0 } * std::f32::consts::TAU / count as f32;
        let corner = |index| center + Vec2::from_angle(turn * index as f32) * rng.float(0.5..70.0);
        let corners: Vec<_> = (0..count).map(corner).collect();
        let mut canvas = Canvas::new(WIDTH, HEIGHT);
        canvas.polygon(&corners, Color::WHITE);
        for (x, y, center) in pixels() {
            let exact = area_in_pixel(&corners, center) * 255.0;
            assert!((alpha(&canvas, x, y) - exact).abs() <= 1.5, "({x}, {y}) of {corners:?}");
        }
    }
}

#[test]
fn a_wide_shape_keeps_its_hole_and_its_level_edges() {
    let outer = Rect::new(3.0, 1.5, 2900.0, 20.0).corners();
    let [a, b, c, d] = Rect::new(700.0, 6.0, 1000.0, 5.0).corners();
    let path = Path::through(outer).move_to(d).line_to(c).line_to(b).line_to(a);
    let mut canvas = Canvas::new(3000, 24);
    canvas.fill_path(&path, Color::WHITE);
    let found = [(2, 8), (600, 8), (1200, 8), (2000, 8), (1200, 1), (1200, 12), (2903, 8)];
    assert_eq!(found.map(|(x, y)| alpha(&canvas, x, y)), [0.0, 255.0, 0.0, 255.0, 128.0, 255.0, 0.0]);
}

#[test]
fn hard_triangles_that_share_edges_cover_each_pixel_once() {
    let mut rng = Rng::new(2);
    for round in 0..100 {
        let hub = if round < 20 { Vec2::splat(round as f32 / 2.0) } else { rng.point_in(AROUND) };
        let rim = AROUND.corners();
        let mut canvas = Canvas::new(WIDTH, HEIGHT);
        canvas.hard_edges(true);
        for side in 0..4 {
            canvas.polygon(&[hub, rim[side], rim[(side + 1) % 4]], Color::rgba(0, 0, 0, 100));
        }
        assert!(canvas.to_image().colors().all(|color| color.a == 100), "about {hub:?}");
    }
}

#[test]
fn a_stroke_covers_what_is_within_half_its_width() {
    let mut rng = Rng::new(3);
    for round in 0..120 {
        let [a, b, c, d] = [(); 4].map(|()| rng.point_in(AROUND));
        let on_curve = |t: f32| {
            let middle = b.lerp(c, t);
            a.lerp(b, t).lerp(middle, t).lerp(middle.lerp(c.lerp(d, t), t), t)
        };
        let (path, points) = match round % 6 {
            0 => (Path::through([a, b, c, d]), vec![a, b, c, d]),
            1 => (Path::through([a, b, c]).close(), vec![a, b, c, a]),
            2 => (Path::through([a, b, b, a]), vec![a, b]),
            3 if round < 30 => (Path::through([a, a]), vec![a, a]),
            3 => (Path::through([a, b]), vec![a, b]),
            _ => (
                Path::new().move_to(a).cubic_to(b, c, d),
                (0..=80).map(|step| on_curve(step as f32 / 80.0)).collect(),
            ),
        };
        let radius = if round % 5 == 0 { rng.float(8.0..25.0) } else { rng.float(1.0..6.0) };
        let mut canvas = Canvas::new(WIDTH, HEIGHT);
        if round % 12 == 9 {
            canvas.line(points[0], points[1], 2.0 * radius, Color::WHITE);
        } else {
            canvas.stroke_path(&path, 2.0 * radius, Color::WHITE);
        }
        for (x, y, center) in pixels() {
            let distances = points.windows(2).map(|pair| distance_to_line(center, pair[0], pair[1]));
            let depth = radius - distances.fold(f32::MAX, f32::min);
            let found = alpha(&canvas, x, y);
            // Where a stroke overlaps itself, edge pixels may come out fuller.
            let least = if depth > 0.85 { 255.0 } else { (depth + 0.3).min(0.8) * 255.0 };
            assert!(found >= least && (depth > -0.85 || found == 0.0), "{found} at {depth} in round {round}");
        }
    }
}

/// Premultiplied, with the edge pixels going on for ever.
fn texel(image: &Image, at: Vec2) -> [f32; 4] {
    let color =
        image.pixel((at.x as u32).min(image.width() - 1), (at.y as u32).min(image.height() - 1)).unwrap();
    [color.r, color.g, color.b, 255].map(|channel| f32::from(channel) * f32::from(color.a) / 255.0)
}

fn bilinear(image: &Image, at: Vec2) -> [f32; 4] {
    let at = (at - Vec2::splat(0.5)).max(Vec2::ZERO);
    let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::splat(1.0)].map(|step| texel(image, at + step));
    let mix =
        |from: [f32; 4], to: [f32; 4], t: f32| std::array::from_fn(|at| from[at] + (to[at] - from[at]) * t);
    mix(mix(a, b, at.x.fract()), mix(c, d, at.x.fract()), at.y.fract())
}

#[test]
fn a_sprite_is_sampled_tinted_and_blended_alike_by_every_kernel() {
    let mut rng = Rng::new(4);
    let sheet = Image::from_fn(140, 40, |_, _| Color {
        a: [0, 128, 255, 255][rng.bits() as usize % 4],
        ..Color::hex(rng.bits() as u32)
    });
    let mut compared = 0;
    for round in 0..600 {
        let filter = if rng.chance(0.5) { Filter::Smooth } else { Filter::Nearest };
        let image = sheet.region(3, 2, rng.int(1..=137) as u32, rng.int(1..=38) as u32).with_filter(filter);
        let flips = [rng.chance(0.5), rng.chance(0.5)];
        let tint = if rng.chance(0.5) { Color::WHITE } else { Color::rgba(250, 128, 30, 200) };
        let at = rng.point_in(AROUND.inset(10.0));
        let stretch = vec2(rng.float(0.2..3.0), rng.float(0.2..3.0));
        let (at, scale, angle) = match round % 5 {
            0 => (vec2(at.x.round(), at.y.round()), Vec2::splat(1.0), 0.0),
            1 => (at, Vec2::splat(1.0), 0.0),
            2 => (at, stretch, 0.0),
            3 => (at, stretch, std::f32::consts::FRAC_PI_2),
            _ => (at, stretch, rng.float(-3.0..3.0)),
        };
        let mut canvas = Canvas::new(WIDTH, HEIGHT);
        canvas.clear(Color::hex(0x646464));
        let sprite = Sprite::new().pivot(Vec2::ZERO).flip_x(flips[0]).flip_y(flips[1]).tint(tint);
        canvas.sprite(&image, at, sprite.stretch(scale).rotation(angle));

        let placement =
            Transform { origin: at, ..Transform::scaling(scale.x, scale.y).then(Transform::rotation(angle)) };
        let size = image.size();
        for (x, y, center) in pixels() {
            let at = placement.inverse().unwrap().apply(center);
            let depth = (at.x.min(size.x - at.x) * scale.x).min(at.y.min(size.y - at.y) * scale.y);
            let at = vec2(
                if flips[0] { size.x - at.x } else { at.x },
                if flips[1] { size.y - at.y } else { at.y },
            );
            let is_on_a_boundary = [at.x, at.y].iter().any(|at| (at - at.round()).abs() < 0.11);
            let found = canvas.pixel(x, y).unwrap();
            if depth < -0.55 {
                assert_eq!(found, Color::hex(0x646464), "({x}, {y}) in round {round}");
            } else if depth > 0.55 && !(filter == Filter::Nearest && is_on_a_boundary) {
                let color = if filter == Filter::Nearest { texel(&image, at) } else { bilinear(&image, at) };
                let opacity = f32::from(tint.a) / 255.0;
                for (channel, (found, tint)) in
                    [(found.r, tint.r), (found.g, tint.g), (found.b, tint.b)].into_iter().enumerate()
                {
                    let exact = color[channel] * f32::from(tint) / 255.0 * opacity
                        + 100.0 * (1.0 - color[3] / 255.0 * opacity);
                    assert!((f32::from(found) - exact).abs() <= 3.0, "{found} for {exact} in round {round}");
                }
                assert_eq!(found.a, 255);
                compared += 1;
            }
        }
    }
    assert!(compared > 100_000);
}

/// Writes its number in the first free pixel.
#[derive(Clone)]
struct Numbered<const KIND: u8>(u32, i32);

impl<const KIND: u8> Object for Numbered<KIND> {}

impl<const KIND: u8> Draw for Numbered<KIND> {
    fn draw(&self, canvas: &mut Canvas, (): &(), _: f32) {
        let free = canvas.rgba().as_chunks::<4>().0.partition_point(|pixel| pixel[3] > 0);
        canvas.set_pixel(free as u32, 0, Color::hex(self.0));
    }

    fn layer(&self) -> i32 {
        self.1
    }
}

#[test]
fn objects_are_drawn_by_layer_then_type_then_age() {
    let mut rng = Rng::new(5);
    for (count, layers) in [(9, &[0, 1][..]), (5000, &[0]), (700, &[i32::MIN, -1, 0, 3, 900, i32::MAX])] {
        let mut world = World::new(());
        let mut expected = Vec::new();
        let mut doomed = Vec::new();
        for number in 0..count {
            let layer = layers[rng.bits() as usize % layers.len()];
            doomed.push(world.spawn(Numbered::<0>(0, 0)));
            let is_second = rng.chance(0.3);
            if is_second {
                world.spawn(Numbered::<1>(number, layer));
            } else {
                world.spawn(Numbered::<0>(number, layer));
            }
            expected.push((layer, is_second, number));
        }
        world.flush();
        for handle in doomed {
            world.destroy(handle);
        }
        world.flush();
        let mut canvas = Canvas::new(count, 1);
        canvas.objects::<(Numbered<0>, Numbered<1>)>(&world, 1.0);
        expected.sort();
        assert!(canvas.to_image().colors().eq(expected.iter().map(|object| Color::hex(object.2))));
    }
}

//! Every instruction set draws the same pixels, and those are the pixels that plain arithmetic gives.

use std::f32::consts::FRAC_PI_2;

use fearless_simd::{Level, Simd};
use proptest::prelude::*;

use super::raster::LANES;
use crate::{Blend, Canvas, Color, Filter, Gradient, Image, Paint, Path, Sprite, TextStyle};
use parlor_core::{Rect, Transform, Vec2, vec2};

const SIZE: (u32, u32) = (67, 45);

/// All that this CPU has, and with the feature `compare-scalar` the scalar path.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser =
        [best.as_sse2().map(Simd::level), best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [None];
    #[cfg(feature = "compare-scalar")]
    let lesser = lesser.into_iter().chain([Some(Level::fallback())]);
    lesser.into_iter().flatten().chain([best]).collect()
}

#[derive(Clone, Debug)]
struct Stroke {
    kind: u8,
    numbers: [f32; 8],
    colors: [Color; 2],
    switches: [bool; 6],
    transform: [f32; 3],
}

fn color() -> impl Strategy<Value = Color> {
    (any::<u32>(), prop_oneof![Just(255), any::<u8>()]).prop_map(|(rgb, a)| Color { a, ..Color::hex(rgb) })
}

fn tame() -> BoxedStrategy<f32> {
    prop_oneof![-20.0..90.0_f32, 0.0..6.0_f32, (0..40).prop_map(|whole| whole as f32)].boxed()
}

fn wild() -> BoxedStrategy<f32> {
    let odd = [
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        f32::MIN,
        1e-42,
        -0.0,
        1e5,
        -1e5,
        6e4,
        1e9,
        1e20,
        -1e20,
        1e-20,
    ];
    prop_oneof![3 => tame(), 2 => prop::sample::select(odd.to_vec()), 1 => any::<u32>().prop_map(f32::from_bits)].boxed()
}

fn strokes(number: BoxedStrategy<f32>) -> impl Strategy<Value = Vec<Stroke>> {
    let parts = (
        0..19_u8,
        prop::array::uniform8(number.clone()),
        [color(), color()],
        any::<[bool; 6]>(),
        prop::array::uniform3(number),
    );
    prop::collection::vec(
        parts.prop_map(|(kind, numbers, colors, switches, transform)| Stroke {
            kind,
            numbers,
            colors,
            switches,
            transform,
        }),
        1..6,
    )
}

fn apply(canvas: &mut Canvas, stroke: &Stroke) {
    let Stroke { kind, numbers: [a, b, c, d, e, f, g, h], colors: [color, other], .. } = *stroke;
    let ([adds, is_gradient, turns, stretches, variant, is_hard], [angle, across, down]) =
        (stroke.switches, stroke.transform);
    let (from, to, rect) = (vec2(a, b), vec2(c, d), Rect::new(a, b, c, d));
    let gradient = if variant {
        Gradient::radial(vec2(e, f), g, color, other)
    } else {
        Gradient::linear(vec2(e, f), to, color, other)
    };
    let gradient = gradient.stop(h / 50.0, Color::WHITE);
    let paint = if is_gradient { Paint::from(&gradient) } else { color.into() };
    let path = Path::new()
        .move_to(from)
        .quad_to(vec2(e, f), to)
        .cubic_to(vec2(g, h), vec2(h, a), vec2(f, e))
        .arc(to, g, h, e);
    let image = Image::from_fn(9, 5, |x, y| color.mix(other, (x * y) as f32 / 32.0)).region(1, 0, 99, 4);
    let image = image.with_filter(if variant { Filter::Nearest } else { Filter::Smooth });
    canvas.scope(|canvas| {
        canvas.blend(if adds { Blend::Add } else { Blend::Alpha });
        canvas.hard_edges(is_hard);
        canvas.rotate(if turns { angle / 50.0 } else { 0.0 });
        canvas.transform(if stretches && variant {
            Transform::scaling(across / 20.0, down / 20.0)
        } else {
            Transform::IDENTITY
        });
        canvas.opacity(if stretches && !variant { across / 50.0 } else { 1.0 });
        match kind {
            0 | 1 => canvas.circle(from, c, paint),
            2 => canvas.ring(from, c, d, paint),
            3 => canvas.glow(from, c, color),
            4 => canvas.line(from, to, e, paint),
            5 => canvas.rect(rect, paint),
            6 => canvas.rounded_rect(rect, e, paint),
            7 => canvas.outline(rect, e, f, paint),
            8 => canvas.shadow(rect, e, f, color),
            9 => canvas.fill_path(&path, paint),
            10 => canvas.stroke_path(&path, c, paint),
            11 => canvas.image(&image, rect),
            12 => canvas.image(&image, Rect::new(a.round(), b.round(), 8.0, 4.0)),
            13 => _ = canvas.paragraph("Wavy 语言 text", Rect::new(a, b, d, e), TextStyle::new(c, color)),
            14 if variant => {
                let motion = Transform::rotation(e).then(Transform::scaling(f / 20.0, 1.0));
                canvas.cached_in_motion((), rect, motion, |canvas| canvas.circle(from, 9.0, Color::WHITE));
            }
            14 => canvas.cached((), rect, |canvas| canvas.circle(from, 9.0, Color::WHITE)),
            16 => {
                let sprite = Sprite::new().flip_x(e > 9.0).flip_y(f > 9.0).tint(other);
                canvas.sprite(&image, from, sprite.stretch(to / 8.0).rotation(g.floor() * FRAC_PI_2));
            }
            17 => canvas.sprite(&image, from, Sprite::new().flip_x(e > 9.0).flip_y(f > 9.0).tint(other)),
            18 => {
                canvas.pixelated(Rect::new(a, b, c % 99.0, d % 99.0), |canvas| canvas.ring(to, e, f, color))
            }
            _ => {
                canvas.clip(rect);
                canvas.fade(if variant { Color::BLACK } else { color }, e / 50.0);
            }
        }
    });
}

fn paint_with(level: Level, clip: Option<Rect>, strokes: &[Stroke]) -> Canvas {
    let mut canvas = Canvas::new(SIZE.0, SIZE.1);
    canvas.surface.level = level;
    canvas.clear(Color::hex(0x305070));
    if let Some(clip) = clip {
        canvas.clip(clip);
    }
    for stroke in strokes {
        apply(&mut canvas, stroke);
    }
    canvas
}

fn check_levels_agree(strokes: &[Stroke]) -> Result<(), TestCaseError> {
    let first = paint_with(levels()[0], None, strokes);
    prop_assert!(first.surface.pixels.ends_with(&[0; LANES]), "the spare pixels were drawn on");
    prop_assert!(first.rgba().len() == (SIZE.0 * SIZE.1 * 4) as usize);
    for level in levels() {
        prop_assert!(paint_with(level, None, strokes).rgba() == first.rgba(), "{:?} differs", level);
    }
    Ok(())
}

/// Even rows are opaque, and odd ones are too but for one texel.
fn speckled(width: u32, height: u32) -> Image {
    Image::from_fn(width, height, |x, y| {
        let color = Color::hex((x * 7919 + y * 104_729 + 1).wrapping_mul(2_654_435_761) >> 8);
        if y % 2 == 1 && x == y * 5 % width { color.alpha(0.4) } else { color }
    })
}

fn drawn_with(level: Level, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(120, 37);
    canvas.surface.level = level;
    canvas.clear(Color::hex(0x305070));
    draw(&mut canvas);
    canvas
}

#[test]
fn a_sprite_of_any_width_is_its_columns_side_by_side() {
    let tints = [
        (Color::WHITE, Blend::Alpha),
        (Color::rgba(255, 120, 60, 200), Blend::Alpha),
        (Color::WHITE, Blend::Add),
    ];
    for (width, (tint, blend)) in (1..=110).flat_map(|width| tints.map(|tint| (width, tint))) {
        let image = speckled(width, 11);
        for is_flipped in [false, true] {
            let look = Sprite::new().pivot(Vec2::ZERO).tint(tint).flip_x(is_flipped).flip_y(width % 3 == 0);
            let columns = drawn_with(levels()[0], |canvas| {
                canvas.blend(blend);
                for x in 0..width {
                    let place = if is_flipped { width - 1 - x } else { x };
                    canvas.sprite(&image.region(x, 0, 1, 11), vec2(3.0 + place as f32, 2.0), look);
                }
            });
            for level in levels() {
                let whole = drawn_with(level, |canvas| {
                    canvas.blend(blend);
                    canvas.sprite(&image, vec2(3.0, 2.0), look);
                });
                assert!(whole.rgba() == columns.rgba(), "{width} wide with {look:?} at {level:?}");
            }
        }
    }
}

#[test]
fn enlarged_pixel_art_repeats_each_texel() {
    let image = speckled(21, 6).with_filter(Filter::Nearest);
    for (factor, is_flipped) in (2..=14).flat_map(|factor| [(factor, false), (factor, true)]) {
        let large =
            Image::from_fn(21 * factor, 6 * factor, |x, y| image.pixel(x / factor, y / factor).unwrap());
        let look = Sprite::new().pivot(Vec2::ZERO).flip_x(is_flipped).flip_y(is_flipped);
        let draw = |level, image: &Image, look| {
            drawn_with(level, |canvas| {
                canvas.clip(Rect::new(2.0, 1.0, 109.0, 36.0));
                canvas.sprite(image, vec2(-3.0, 0.0), look);
            })
        };
        let expected = draw(levels()[0], &large, look);
        for level in levels() {
            let found = draw(level, &image, look.scale(factor as f32));
            assert!(found.rgba() == expected.rgba(), "{factor} times with {look:?} at {level:?}");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn every_instruction_set_draws_the_same_pixels(strokes in strokes(tame())) {
        check_levels_agree(&strokes)?;
    }

    #[test]
    fn absurd_numbers_neither_panic_nor_hang_nor_differ(strokes in strokes(wild())) {
        check_levels_agree(&strokes)?;
    }

    /// A narrow clip also takes the kernels' other route, which finds no spans.
    #[test]
    fn a_clip_only_hides(mut strokes in strokes(tame()), x in 0..60_u32, width in 1..60_u32) {
        for stroke in &mut strokes {
            // With hard edges, rounding a path differently would change a whole pixel.
            stroke.switches[5] &= ![4, 9, 10, 13].contains(&stroke.kind) && !stroke.switches[2] && !stroke.switches[3];
        }
        let clip = Rect::new(x as f32, 3.0, width as f32, 30.0);
        let (whole, clipped) = (paint_with(Level::new(), None, &strokes), paint_with(Level::new(), Some(clip), &strokes));
        for (x, y) in (0..SIZE.0).flat_map(|x| (0..SIZE.1).map(move |y| (x, y))) {
            let (found, is_inside) = (clipped.pixel(x, y).unwrap(), clip.contains(vec2(x as f32, y as f32)));
            let expected = if is_inside { whole.pixel(x, y).unwrap() } else { Color::hex(0x305070) };
            // A path is cut where it leaves the clip, which rounds its edges a little differently.
            let has_path = strokes.iter().any(|stroke| (9..=10).contains(&stroke.kind) || stroke.kind == 13 || stroke.switches[3] || stroke.kind == 15);
            let slack = if is_inside && has_path { 8 } else { u8::from(is_inside) };
            prop_assert!(found.g.abs_diff(expected.g) <= slack || found.a < 255, "({}, {}) is {:?}, not {:?}", x, y, found, expected);
        }
    }

    #[test]
    fn blending_is_within_one_of_exact(below in any::<u32>(), color in color(), adds: bool) {
        let (mut canvas, below) = (Canvas::new(1, 1), Color::hex(below));
        canvas.clear(below);
        canvas.blend(if adds { Blend::Add } else { Blend::Alpha });
        canvas.rect(Rect::new(0.0, 0.0, 1.0, 1.0), color);
        let (found, alpha) = (canvas.pixel(0, 0).unwrap(), f32::from(color.a) / 255.0);
        for (found, below, above) in [(found.r, below.r, color.r), (found.g, below.g, color.g), (found.b, below.b, color.b)] {
            let exact = f32::from(above) * alpha + f32::from(below) * if adds { 1.0 } else { 1.0 - alpha };
            prop_assert!((f32::from(found) - exact.min(255.0)).abs() <= 1.0);
        }
        prop_assert_eq!(found.a, 255);
    }

    #[test]
    fn circle_edges_are_within_16_of_a_supersampled_reference(x in 20.0..21.0_f32, y in 20.0..21.0_f32, radius in prop_oneof![1.0..4.0_f32, 4.0..19.0_f32]) {
        let mut canvas = Canvas::new(42, 42);
        canvas.circle(vec2(x, y), radius, Color::WHITE);
        for (column, row) in (0..42).flat_map(|column| (0..42).map(move |row| (column, row))) {
            let corner = vec2(column as f32, row as f32) - vec2(x, y);
            let is_inside = |sample: &u32| (corner + vec2((sample % 32) as f32 + 0.5, (sample / 32) as f32 + 0.5) / 32.0).length() < radius;
            let depth = radius - (corner + Vec2::splat(0.5)).length();
            let exact = if depth.abs() > 0.75 { f32::from(depth > 0.0) } else { (0..1024).filter(is_inside).count() as f32 / 1024.0 };
            let found = f32::from(canvas.pixel(column, row).unwrap().a);
            prop_assert!((found - exact * 255.0).abs() <= 16.0, "{} for {} at ({}, {})", found, exact * 255.0, column, row);
        }
    }
}

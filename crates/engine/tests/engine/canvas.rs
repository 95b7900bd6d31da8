use std::f32::consts::PI;

use parlor_engine::{
    Camera, Canvas, Color, Filter, Font, Gradient, Image, Path, Rect, TextStyle, Transform, Vec2, theme, vec2,
};
use proptest::prelude::*;

const WHITE: Color = Color::WHITE;
const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// How many pixels' worth of a 100×100 canvas `draw` covers.
fn area(draw: impl FnOnce(&mut Canvas)) -> f32 {
    let mut canvas = Canvas::new(100, 100);
    draw(&mut canvas);
    canvas.to_image().colors().map(|color| f32::from(color.a) / 255.0).sum()
}

#[track_caller]
fn assert_area(expected: f32, draw: impl FnOnce(&mut Canvas)) {
    let found = area(draw);
    assert!((found - expected).abs() <= 0.1 + expected * 0.015, "covers {found}, not {expected}");
}

#[test]
fn each_shape_covers_its_area() {
    let (middle, rect) = (vec2(50.3, 49.6), Rect::new(10.25, 20.5, 60.5, 30.25));
    assert_area(PI * 900.0, |canvas| canvas.circle(middle, 30.0, WHITE));
    assert_area(PI * 0.09, |canvas| canvas.circle(middle, 0.3, WHITE));
    assert_area(2.0 * PI * 30.0 * 4.0, |canvas| canvas.ring(middle, 30.0, 4.0, WHITE));
    assert_area(2.0 * PI * 30.0 * 0.25, |canvas| canvas.ring(middle, 30.0, 0.25, WHITE));
    assert_area(50.0 * 6.0 + PI * 9.0, |canvas| canvas.line(vec2(20.0, 20.0), vec2(50.0, 60.0), 6.0, WHITE));
    assert_area(60.5 * 30.25, |canvas| canvas.rect(rect, WHITE));
    assert_area(60.5 * 30.25 - (4.0 - PI) * 100.0, |canvas| canvas.rounded_rect(rect, 10.0, WHITE));
    assert_area(2.0 * (2.0 * 90.75 - (8.0 - 2.0 * PI) * 10.0), |canvas| {
        canvas.outline(rect, 10.0, 2.0, WHITE)
    });
    assert_area(800.0, |canvas| {
        canvas.polygon(&[vec2(10.0, 10.0), vec2(50.0, 10.0), vec2(30.0, 50.0)], WHITE)
    });
    let disc = Path::new().arc(middle, 20.0, 0.0, 2.0 * PI).close();
    assert_area(PI * 400.0, |canvas| canvas.fill_path(&disc, WHITE));
    assert_area(2.0 * PI * 20.0 * 3.0, |canvas| canvas.stroke_path(&disc, 3.0, WHITE));
    assert!(disc.contains(middle) && !disc.contains(middle + Vec2::splat(15.0)));
}

#[test]
fn transforms_scale_areas_and_end_with_their_scope() {
    let square = Rect::around(Vec2::ZERO, 20.0, 20.0);
    for transform in [
        Transform::rotation(0.6),
        Transform::scaling(-2.0, 0.5),
        Transform::scaling(2.0, 0.5).then(Transform::rotation(1.0)),
    ] {
        let placed =
            |canvas: &mut Canvas| canvas.transform(transform.then(Transform::translation(vec2(50.0, 50.0))));
        assert_area(400.0, |canvas| (placed(canvas), canvas.rect(square, WHITE)).1);
        assert_area(PI * 225.0, |canvas| (placed(canvas), canvas.circle(Vec2::ZERO, 15.0, WHITE)).1);
        assert_area(400.0, |canvas| {
            (placed(canvas), canvas.image(&Image::from_fn(3, 3, |_, _| WHITE), square)).1
        });
        assert_area(100.0, |canvas| (canvas.scope(placed), canvas.rect(square, WHITE)).1);
    }
    let camera = Camera { target: vec2(500.0, 500.0), zoom: 2.0, rotation: 1.0 };
    assert_area(PI * 100.0, |canvas| {
        canvas.transform(camera.transform(Rect::new(0.0, 0.0, 100.0, 100.0)));
        canvas.circle(vec2(505.0, 500.0), 5.0, WHITE);
    });
}

#[test]
fn senseless_shapes_draw_nothing_and_huge_ones_cover_all() {
    let middle = vec2(50.0, 50.0);
    for bad in [f32::NAN, f32::INFINITY, -5.0, 0.0] {
        assert_area(0.0, |canvas| {
            canvas.circle(middle, bad, WHITE);
            canvas.ring(middle, 9.0, bad, WHITE);
            canvas.glow(middle, bad, WHITE);
            canvas.line(Vec2::ZERO, middle, bad, WHITE);
            canvas.rect(Rect::new(50.0, 50.0, bad, 9.0), WHITE);
            canvas.rounded_rect(Rect::new(50.0, 50.0, 9.0, bad), 2.0, WHITE);
            canvas.text("text", middle, TextStyle::new(bad, WHITE));
        });
    }
    assert_area(10_000.0, |canvas| canvas.circle(middle, 1e30, WHITE));
    assert_area(10_000.0, |canvas| canvas.rect(Rect::around(middle, 1e30, 1e30), WHITE));
    assert_area(5_000.0, |canvas| {
        canvas.polygon(&[vec2(-1e9, -1e9), vec2(1e9, 1e9), vec2(-1e9, 1e9)], WHITE)
    });
    assert_area(200.0, |canvas| canvas.line(vec2(-1e6, 50.0), vec2(1e6, 50.0), 2.0, WHITE));
    assert_area(0.0, |canvas| canvas.circle(vec2(-1e7, 0.0), 1e6, WHITE));
    Canvas::new(0, 0).circle(Vec2::ZERO, 5.0, WHITE);
}

#[test]
fn a_fade_dims_by_its_amount_and_leaves_no_ghost() {
    for goal in [Color::BLACK, Color::hex(0x40c080), Color::TRANSPARENT] {
        let mut canvas = Canvas::new(19, 1);
        canvas.clear(Color::hex(0xc800ff));
        canvas.fade(goal, 0.2);
        assert!(goal != Color::BLACK || canvas.pixel(18, 0) == Some(Color::hex(0xa000cc)));
        (0..30).for_each(|_| canvas.fade(goal, 0.2));
        assert!(canvas.to_image().colors().all(|color| color == goal));
    }
}

#[test]
fn a_gradient_passes_through_its_stops() {
    let mut canvas = Canvas::new(101, 1);
    canvas.rect(
        Rect::new(0.0, 0.0, 101.0, 1.0),
        &Gradient::linear(vec2(10.5, 0.0), vec2(90.5, 0.0), RED, BLUE).stop(0.5, WHITE),
    );
    assert_eq!([0, 10, 50, 90, 100].map(|x| canvas.pixel(x, 0).unwrap()), [RED, RED, WHITE, BLUE, BLUE]);
    assert!(canvas.pixel(30, 0).unwrap().g.abs_diff(128) <= 1);
}

#[test]
fn a_sheets_frames_never_bleed_and_filters_differ() {
    let sheet = Image::from_fn(4, 2, |x, _| if x < 2 { RED } else { BLUE });
    let stretched = |image: &Image| {
        Canvas::new(0, 0).offscreen(40, 20, |canvas| canvas.image(image, Rect::new(0.0, 0.0, 40.0, 20.0)))
    };
    assert!(stretched(&sheet.frames(2, 1)[1]).colors().all(|color| color == BLUE));
    assert!(
        stretched(&sheet.clone().with_filter(Filter::Nearest))
            .colors()
            .all(|color| color == RED || color == BLUE)
    );
    assert!(stretched(&sheet).colors().any(|color| color.r > 100 && color.b > 100));
}

#[test]
fn a_cached_drawing_runs_once_a_scale_and_looks_the_same() {
    let (area, mut runs) = (Rect::new(0.0, 0.0, 40.0, 40.0), 0);
    let picture = |canvas: &mut Canvas| {
        canvas.rect(area, BLUE);
        canvas.circle(area.center(), 9.0, RED);
    };
    let (mut cached, mut direct) = (Canvas::new(90, 90), Canvas::new(90, 90));
    for scale in [1.0, 1.0, 2.0, 1.0] {
        cached.scope(|canvas| {
            (canvas.scale(scale), canvas.cached("key", area, |canvas| (runs += 1, picture(canvas)).1))
        });
        direct.scope(|canvas| (canvas.scale(scale), picture(canvas)));
        assert_eq!(cached.frame_hash(), direct.frame_hash());
    }
    assert_eq!(runs, 2);
}

#[test]
fn a_drawing_in_motion_runs_once_and_covers_what_it_should() {
    let (mut canvas, square, mut runs) = (Canvas::new(100, 100), Rect::around(Vec2::ZERO, 30.0, 30.0), 0);
    for (angle, width) in [(0.0, 1.0), (0.7, 0.5), (2.0, 1.6)] {
        let shape = Transform::scaling(width, 1.0).then(Transform::rotation(angle));
        canvas.clear(Color::BLACK);
        canvas.cached_in_motion(
            "key",
            square.inset(-4.0),
            shape.then(Transform::translation(vec2(50.0, 50.0))),
            |canvas| {
                runs += 1;
                canvas.rect(square, RED);
            },
        );
        let covered: f32 = canvas.to_image().colors().map(|color| f32::from(color.r) / 255.0).sum();
        assert!((covered / (900.0 * width) - 1.0).abs() < 0.02, "{covered} at {angle}");
    }
    assert_eq!(runs, 1);
}

#[test]
fn an_image_on_whole_pixels_blends_as_a_sampled_one_does() {
    // Clear, translucent and opaque stretches, in rows both short and long.
    let sheet = Image::from_fn(150, 6, |x, y| {
        Color::rgba(x as u8, 200, 40 * y as u8, [0, 90, 255][x as usize / 20 % 3])
    });
    for (width, left) in [(5, 3.0), (37, -9.0), (131, 2.0), (149, 40.0)] {
        let image = sheet.region(1, 1, width, 4);
        let [aligned, sampled] = [0.0, 1e-4].map(|nudge| {
            let mut canvas = Canvas::new(140, 4);
            canvas.clear(BLUE);
            canvas.image(&image, Rect::new(left + nudge, -1.0, width as f32, 4.0));
            canvas.frame_hash()
        });
        assert_eq!(aligned, sampled, "{width} wide");
    }
}

#[test]
fn text_is_kerned_aligned_and_the_same_from_the_cache() {
    let style = TextStyle::new(30.0, WHITE);
    assert!(style.width("AV") < style.width("A") + style.width("V") - 0.5);
    let mut canvas = Canvas::new(200, 50);
    canvas.add_fallback_fonts(theme::fonts());
    let hashes = [(); 2].map(|()| {
        canvas.clear(Color::BLACK);
        let lines =
            canvas.transcribe(|canvas| _ = canvas.text("Ag 语言", vec2(100.0, 25.0), style.centered()));
        assert!((lines[0].1.center().x - 100.0).abs() < 0.01);
        canvas.frame_hash()
    });
    assert_eq!(hashes[0], hashes[1]);
    assert!(canvas.to_image().colors().filter(|color| *color == WHITE).count() > 200);
    assert_eq!(canvas.take_missing_characters().count(), 0);
    canvas.text("Ж", Vec2::ZERO, style);
    assert_eq!(canvas.take_missing_characters().collect::<String>(), "Ж");
}

#[test]
fn a_font_of_ones_own_is_used() {
    let own = Font::from_bytes(include_bytes!("../../canvas/fonts/latin-bold.otf").to_vec(), 0).unwrap();
    let style = TextStyle::new(30.0, WHITE);
    assert_eq!(style.font(&own).width("Wide"), style.bold().width("Wide"));
    assert!(style.font(&own).width("Wide") > style.width("Wide"));
    assert!(Font::from_bytes(b"no font".to_vec(), 0).is_err());
}

fn sample_png() -> Vec<u8> {
    Image::from_fn(13, 7, |x, y| Color::rgba(x as u8 * 19, y as u8 * 36, 7, if x == 0 { 0 } else { 255 }))
        .to_png()
        .unwrap()
}

#[test]
fn a_png_comes_back_as_it_went_and_a_cut_one_is_refused() {
    let png = sample_png();
    assert_eq!(Image::from_png(&png).unwrap().to_png().unwrap(), png);
    assert_eq!(Image::from_png(&png).unwrap().colors().nth(14), Some(Color::rgba(19, 36, 7, 255)));
    (0..png.len()).for_each(|length| assert!(Image::from_png(&png[..length]).is_err(), "cut at {length}"));
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_changed_png_is_refused_without_a_huge_allocation(at: prop::sample::Index, flip in 1..=255_u8) {
        let mut png = sample_png();
        *at.get_mut(&mut png) ^= flip;
        let usage = allocation_counter::measure(|| assert!(Image::from_png(&png).is_err()));
        prop_assert!(usage.bytes_max < 1 << 20);
    }

    #[test]
    fn a_changed_font_never_panics(changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..40), cut: prop::sample::Index, is_cut: bool) {
        let mut file = include_bytes!("../../canvas/fonts/latin-regular.otf").to_vec();
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut file) = *byte);
        file.truncate(if is_cut { cut.index(file.len()) } else { file.len() });
        if let Ok(font) = Font::from_bytes(file, 0) {
            prop_assert!(Canvas::new(99, 30).text("Avg 12é", vec2(0.0, 15.0), TextStyle::new(20.0, WHITE).font(&font)).is_finite());
        }
    }
}

#[test]
fn a_line_has_one_weight() {
    let regular = TextStyle::new(20.0, Color::WHITE);
    let is_bold_with = |fonts: &[Font]| {
        let mut canvas = Canvas::new(1, 1);
        canvas.add_fallback_fonts(fonts);
        canvas.text_width("Wang 语", regular.bold()) != canvas.text_width("Wang 语", regular)
    };
    assert!(is_bold_with(theme::fonts()));
    assert!(!is_bold_with(&theme::fonts()[..1]));
}

//! Raw pixels, sprites, hard edges, tiles and low-resolution framebuffers.

use std::f32::consts::FRAC_PI_2;

use parlor_canvas::{Animation, Canvas, Color, Filter, Image, Path, Sprite, TextStyle};
use parlor_core::{Rect, Rng, Transform, Vec2, vec2};

const WHITE: Color = Color::WHITE;
const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// What `draw` leaves with hard edges, row by row. `?` is a pixel that is partly covered.
fn picture(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> String {
    let mut canvas = Canvas::new(width, height);
    canvas.hard_edges(true);
    draw(&mut canvas);
    let letter = |x, y| match canvas.pixel(x, y).unwrap() {
        Color::TRANSPARENT => '.',
        WHITE => '#',
        RED => 'r',
        BLUE => 'b',
        _ => '?',
    };
    (0..height).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect::<Vec<String>>().join(" ")
}

#[test]
fn pixels_are_written_premultiplied_and_only_inside_the_clip() {
    let drawn = picture(4, 2, |canvas| {
        canvas.clip(Rect::new(1.0, 0.0, 2.0, 2.0));
        canvas.scale(9.0);
        canvas.set_pixels(|x, _| if x == 1 { RED } else { BLUE });
        for x in [0, 2, 3, u32::MAX] {
            canvas.set_pixel(x, 1, WHITE);
        }
    });
    assert_eq!(drawn, ".rb. .r#.");
    let mut canvas = Canvas::new(1, 1);
    canvas.set_pixel(0, 0, Color::rgba(255, 0, 0, 128));
    assert_eq!(canvas.rgba(), [128, 0, 0, 128]);
}

#[test]
fn raw_pixels_must_have_the_right_length() {
    let image = Image::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 255]).unwrap();
    assert_eq!([0, 1, 2].map(|x| image.pixel(x, 0)), [Some(RED), Some(BLUE), None]);
    let error = Image::from_rgba(2, 3, &[0; 18]).unwrap_err();
    assert_eq!(error.to_string(), "an RGBA image of 2×3 takes 24 bytes, not 18");
    assert!(Image::from_rgba(u32::MAX, u32::MAX, &[]).is_err() && Image::from_rgba(0, 0, &[]).is_err());
}

#[test]
fn changing_an_image_leaves_those_that_shared_its_pixels() {
    let sheet = Image::from_fn(4, 2, |_, _| RED);
    let mut part = sheet.region(1, 1, 3, 1);
    part.set_pixel(1, 0, Color::TRANSPARENT);
    part.set_pixel(3, 0, BLUE);
    let mut copy = part.clone();
    copy.set_pixels(|_, _| WHITE);
    assert!(sheet.colors().all(|color| color == RED) && copy.colors().eq([WHITE; 3]));
    let over_blue = picture(3, 1, |canvas| {
        canvas.clear(BLUE);
        canvas.image(&part, Rect::new(0.0, 0.0, 3.0, 1.0));
    });
    assert_eq!(over_blue, "rbr");
}

#[test]
fn a_sprite_flips_in_place_and_turns_about_its_pivot() {
    let image = Image::from_fn(2, 2, |x, y| [[RED, WHITE], [BLUE, WHITE]][y as usize][x as usize]);
    let drawn = |sprite| picture(4, 4, |canvas| canvas.sprite(&image, vec2(2.2, 1.9), sprite));
    let corner = Sprite::new().pivot(Vec2::ZERO);
    assert_eq!(drawn(Sprite::new()), ".... .r#. .b#. ....");
    assert_eq!(drawn(corner.flip_x(true)), ".... .... ..#r ..#b");
    assert_eq!(drawn(corner.flip_y(true).tint(RED)), ".... .... ..?r ..rr");
    assert_eq!(drawn(corner.rotation(FRAC_PI_2)), ".... .... br.. ##..");
    assert_eq!(drawn(corner.stretch(vec2(-1.0, 1.0))), ".... .... #r.. #b..");
    assert_eq!(drawn(Sprite::new().scale(2.0)), "rr## rr## bb## bb##");
}

#[test]
fn an_animation_changes_frame_on_the_exact_tick() {
    let frames = Image::from_fn(7, 1, |x, _| Color::hex(x)).frames(7, 1);
    let shown = |animation: &Animation, seconds| u32::from(animation.frame(seconds).pixel(0, 0).unwrap().b);
    for rate in [5, 10, 12, 30, 60] {
        let walk = Animation::new(frames.clone(), rate as f32);
        for tick in 0..50_000 {
            assert_eq!(shown(&walk, tick as f32 / 60.0), tick * rate / 60 % 7, "tick {tick} at {rate}");
        }
    }
    let fall = Animation::new(frames, 7.0).once();
    assert_eq!([-1.0, f32::NAN, 0.5, 9.0, f32::INFINITY].map(|time| shown(&fall, time)), [0, 0, 3, 6, 6]);
    assert!(!fall.is_finished(0.99) && fall.is_finished(fall.duration()));
    assert_eq!(Animation::new([], f32::NAN).frame(1.0).width(), 0);
}

#[test]
fn hard_shapes_look_like_pixel_art() {
    let middle = vec2(3.0, 3.0);
    assert_eq!(picture(3, 3, |canvas| canvas.circle(vec2(1.2, 1.7), 1.5, WHITE)), ".#. ### .#.");
    assert_eq!(
        picture(7, 7, |canvas| canvas.ring(middle, 3.0, 1.0, WHITE)),
        "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###.."
    );
    assert_eq!(
        picture(6, 3, |canvas| canvas.line(vec2(5.0, 2.0), Vec2::ZERO, 1.0, WHITE)),
        "##.... ..##.. ....##"
    );
    let square = Rect::new(0.0, 0.0, 3.0, 2.0);
    assert_eq!(picture(4, 3, |canvas| canvas.outline(square, 0.0, 1.0, WHITE)), "#### #..# ####");
    assert_eq!(picture(4, 3, |canvas| canvas.rect(square.offset(vec2(0.6, 0.4)), WHITE)), ".### .### ....");
    let smooth_again = picture(4, 4, |canvas| {
        canvas.hard_edges(false);
        canvas.scope(|canvas| canvas.hard_edges(true));
        canvas.circle(middle, 2.0, WHITE);
    });
    assert!(smooth_again.contains('?'));
}

#[test]
fn no_hard_shape_covers_part_of_a_pixel() {
    let mut rng = Rng::new(1);
    let image = Image::from_fn(3, 3, |x, _| if x == 1 { RED } else { BLUE });
    for _ in 0..200 {
        let [a, b, c] = [(); 3].map(|()| rng.point_in(Rect::new(5.0, 5.0, 30.0, 30.0)));
        let size = rng.float(0.2..9.0);
        let drawn = picture(40, 40, |canvas| {
            canvas.rotate(if size < 4.0 { 0.0 } else { size / 30.0 });
            canvas.circle(a, size, WHITE);
            canvas.ring(b, 7.3, size, RED);
            canvas.line(a, c, size, BLUE);
            canvas.rounded_rect(Rect::spanning(b, c), size, WHITE);
            canvas.outline(Rect::spanning(a, b), 3.0, size, RED);
            canvas.polygon(&[a, b, c], BLUE);
            canvas.stroke_path(&Path::new().move_to(a).quad_to(b, c), size, WHITE);
            canvas.sprite(&image, c, Sprite::new().scale(size));
        });
        assert!(!drawn.contains('?') && drawn.contains('b'), "{drawn}");
    }
}

#[test]
fn tiles_show_neither_the_background_nor_their_neighbours_in_the_sheet() {
    let sheet = Image::from_fn(24, 24, |x, y| if x / 8 == 1 && y / 8 == 1 { BLUE } else { RED });
    let mut rng = Rng::new(2);
    for round in 0..600 {
        let filter = if round % 2 == 0 { Filter::Smooth } else { Filter::Nearest };
        let tile = sheet.region(8, 8, 8, 8).with_filter(filter);
        let mut canvas = Canvas::new(40, 40);
        canvas.hard_edges(round % 5 == 0);
        canvas.translate(Vec2::splat(20.0 + if round % 3 == 0 { 0.5 } else { rng.float(0.0..1.0) }));
        canvas.rotate(if filter == Filter::Nearest && round % 7 == 0 { rng.float(0.0..6.0) } else { 0.0 });
        canvas.scale([1.0, 1.5, rng.float(0.8..4.0), 3.0][round / 2 % 4]);
        for at in 0..144 {
            canvas.scope(|canvas| {
                canvas.translate(vec2((at % 12 - 6) as f32, (at / 12 - 6) as f32) * 8.0);
                canvas.rotate((at % 4) as f32 * FRAC_PI_2);
                canvas.transform(Transform::scaling(if at % 3 == 0 { -1.0 } else { 1.0 }, 1.0));
                canvas.image(&tile, Rect::around(Vec2::ZERO, 8.0, 8.0));
            });
        }
        assert!(canvas.to_image().colors().all(|color| color == BLUE), "round {round}");
    }
}

#[test]
fn a_pixelated_area_is_kept_enlarged_clipped_and_apart_from_others() {
    let area = Rect::new(10.0, 10.0, 3.0, 1.0);
    let drawn = picture(6, 4, |canvas| {
        for frame in 0..3 {
            canvas.clear(Color::TRANSPARENT);
            for (top, color) in [(0.0, RED), (2.0, BLUE)] {
                canvas.scope(|canvas| {
                    canvas.clip(Rect::new(0.0, 0.0, 5.0, 4.0));
                    canvas.transform(Transform::fitting(area, Rect::new(0.0, top, 6.0, 2.0)));
                    canvas.pixelated(area, |canvas| {
                        if frame != 1 {
                            canvas.rect(Rect::new(10.2 + frame as f32, 10.0, 1.0, 1.0), color);
                        }
                    });
                });
            }
        }
    });
    assert_eq!(drawn, "rr..r. rr..r. bb..b. bb..b.");
}

#[test]
fn the_cache_keeps_hard_and_smooth_drawings_apart() {
    let area = Rect::new(0.0, 0.0, 8.0, 8.0);
    let ball = |canvas: &mut Canvas| canvas.cached((), area, |canvas| canvas.circle(area.center(), 3.0, RED));
    let drawn = picture(8, 8, |canvas| {
        canvas.hard_edges(false);
        ball(canvas);
        canvas.clear(Color::TRANSPARENT);
        canvas.pixelated(area, ball);
    });
    assert!(drawn.contains('r') && !drawn.contains('?'));
}

#[test]
fn a_huge_background_is_cached_as_it_scrolls() {
    let level = Rect::new(0.0, 0.0, 100_000.0, 3000.0);
    let scenery = |canvas: &mut Canvas| {
        canvas.rect(level, BLUE);
        for post in 0..100 {
            canvas.rect(Rect::new(post as f32 * 37.0, 200.0 + post as f32, 9.0, 50.0), RED);
        }
    };
    let mut cached = Canvas::new(300, 100);
    let mut direct = Canvas::new(300, 100);
    let mut runs = 0;
    for step in (0..100).chain((0..100).rev()) {
        let camera = vec2(step as f32 * -7.0, -200.0);
        cached.scope(|canvas| {
            canvas.translate(camera);
            canvas.cached((), level, |canvas| {
                runs += 1;
                scenery(canvas);
            });
        });
        direct.scope(|canvas| {
            canvas.translate(camera);
            scenery(canvas);
        });
        assert_eq!(cached.frame_hash(), direct.frame_hash());
    }
    assert_eq!(runs, 3);
}

#[test]
fn text_in_a_pixelated_area_is_transcribed_where_it_is_shown() {
    let area = Rect::new(10.0, 20.0, 80.0, 40.0);
    let style = TextStyle::new(10.0, WHITE).centered();
    let lines = Canvas::new(400, 200).transcribe(|canvas| {
        canvas.text("before", vec2(30.0, 10.0), style);
        canvas.translate(vec2(7.0, 0.0));
        canvas.scale(3.0);
        canvas.pixelated(area, |canvas| {
            canvas.cover(area);
            canvas.text("inside", area.center(), style);
        });
    });
    assert_eq!(lines.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>(), ["before", "inside"]);
    assert!(lines[1].1.center().distance(vec2(157.0, 120.0)) < 0.01 && lines[1].1.height == 30.0);
}

#[test]
fn a_full_cache_drops_what_was_unused_for_longest() {
    let mut canvas = Canvas::new(8, 8);
    let mut is_drawn = |key: u32| {
        let mut is_drawn = false;
        canvas.cached(key, Rect::new(0.0, 0.0, 2.0, 2.0), |_| is_drawn = true);
        is_drawn
    };
    assert!(is_drawn(0));
    for key in 1..5000 {
        assert!(is_drawn(key) && !is_drawn(0));
    }
    assert!((2000..5000).all(|key| !is_drawn(key)));
    assert!(is_drawn(1));
}

#[test]
fn an_offscreen_drawing_of_any_size_is_an_image_like_any_other() {
    // The last is large enough for huge pages.
    for (width, height) in [(0, 3), (3, 0), (1, 1), (13, 7), (1100, 1000)] {
        let mut image = Canvas::new(1, 1).offscreen(width, height, |canvas| canvas.clear(Color::WHITE));
        let original = image.clone();
        image.set_pixel(width.max(1) - 1, height.max(1) - 1, Color::TRANSPARENT);
        let count = (width * height) as usize;
        assert_eq!(original.colors().filter(|color| *color == Color::WHITE).count(), count);
        assert_eq!(image.colors().filter(|color| *color == Color::WHITE).count(), count.max(1) - 1);
    }
}

use proptest::prelude::*;

use crate::{Align, Canvas, Color, Font, Image, TextStyle};
use parlor_core::{Rect, Vec2, vec2};

const WHITE: TextStyle = TextStyle::new(8.0, Color::WHITE);

/// The rows of the smallest box around what was drawn: `#` where solid, and `?` where blurred.
fn ink(canvas: &Canvas) -> Vec<String> {
    let symbol = |x, y| match canvas.pixel(x, y).unwrap().a {
        0 => '.',
        255 => '#',
        _ => '?',
    };
    let rows: Vec<String> =
        (0..canvas.height()).map(|y| (0..canvas.width()).map(|x| symbol(x, y)).collect()).collect();
    let inked = |row: &String| row.contains(['#', '?']);
    let left = rows.iter().filter_map(|row| row.find(['#', '?'])).min().unwrap();
    let right = rows.iter().filter_map(|row| row.rfind(['#', '?'])).max().unwrap();
    let rows = &rows[rows.iter().position(inked).unwrap()..=rows.iter().rposition(inked).unwrap()];
    rows.iter().map(|row| row[left..=right].to_owned()).collect()
}

fn drawn(text: &str, style: TextStyle) -> Canvas {
    let mut canvas = Canvas::new(200, 40);
    canvas.text(text, vec2(4.3, 20.2), style);
    canvas
}

fn sheet(rows: &[&str], paper: Color) -> Image {
    Image::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        match rows[y as usize].as_bytes()[x as usize] {
            b'#' => Color::BLACK,
            b'o' => Color::WHITE,
            _ => paper,
        }
    })
}

#[test]
fn the_default_font_serves_styles_that_name_none_until_it_ends() {
    let mut canvas = Canvas::new(200, 40);
    let plain = canvas.text_width("Wide", WHITE);
    canvas.with_font(Font::pixel(), |canvas| {
        assert_eq!(canvas.text_width("Wide", WHITE), 18.0);
        assert_eq!(canvas.text_width("Wide", WHITE.bold()), 18.0);
        assert_eq!(canvas.text_width("Wide", WHITE.font(Font::regular())), plain);
        canvas.offscreen(9, 9, |canvas| assert_eq!(canvas.text_width("Wide", WHITE), 18.0));
        canvas.text("Ħ火", Vec2::ZERO, WHITE);
    });
    assert_eq!(canvas.take_missing_characters().collect::<String>(), "火");
    assert_eq!(canvas.text_width("Wide", WHITE), plain);
}

#[test]
fn bold_text_uses_the_companion() {
    let font = Font::pixel().with_bold(Font::regular());
    assert_eq!(WHITE.font(&font).width("Wide"), 18.0);
    assert_eq!(WHITE.font(&font).bold().width("Wide"), WHITE.width("Wide"));
}

#[test]
fn the_pixel_font_has_latin_1_and_the_interface_s_signs() {
    for character in (' '..='~').chain('\u{a0}'..='ÿ').chain("„“”‚‘’–—…•−←↑→↓◀▶✓✗★€".chars())
    {
        assert!(Font::pixel().face(false).has(character), "{character}");
    }
    let style = WHITE.font(Font::pixel());
    let expected =
        ["#..#.....", ".........", "#..#..###", "#..#.#..#", "#..#.#..#", "#..#.#..#", ".###..###"];
    assert_eq!(ink(&drawn("üg", style))[..7], expected);
    assert_eq!(style.tabular().width("111"), style.tabular().width("808"));
}

#[test]
fn a_sheet_gives_proportional_glyphs_on_any_background() {
    for paper in [Color::TRANSPARENT, Color::hex(0xff00ff)] {
        let font =
            Font::from_sheet(&sheet(&["#.#...#.", "###...#.", "#.#...#.", "........"], paper), 4, 4, "HI");
        let font = font.unwrap();
        let canvas = drawn("Hi I", WHITE.size(4.0).font(&font));
        assert_eq!(ink(&canvas), ["#.#.#...#", "###.#...#", "#.#.#...#"]);
        assert_eq!(canvas.pixel(4, 20), Some(Color::WHITE));
    }
}

#[test]
fn a_sheet_of_several_colours_is_tinted() {
    let font = Font::from_sheet(&sheet(&["o#."], Color::TRANSPARENT), 3, 1, "A").unwrap();
    let red = Color::hex(0xff0000);
    let canvas = drawn("A", TextStyle::new(1.0, red).font(&font));
    assert_eq!([canvas.pixel(4, 20), canvas.pixel(5, 20)], [Some(red), Some(Color::BLACK)]);
}

#[test]
fn a_bad_sheet_or_size_is_refused_with_its_cause() {
    let image = sheet(&["#.#."], Color::TRANSPARENT);
    let error = |width, characters| Font::from_sheet(&image, width, 1, characters).unwrap_err().to_string();
    assert_eq!(error(2, "abc"), "the font's sheet has 2 cells, and 3 characters were named");
    assert_eq!(error(0, "a"), "a pixel font's size is 1 to 128 pixels, not 0");
    assert!(Font::regular().with_pixel_size(129).is_err());
}

#[test]
fn a_pixel_font_stays_crisp_when_huge_mirrored_or_at_a_right_angle() {
    for (size, angle, scale) in
        [(400.0, 0.0, 1.0), (8.0, 0.0, -1.3), (16.0, std::f32::consts::FRAC_PI_2, 1.0)]
    {
        let mut canvas = Canvas::new(400, 400);
        canvas.translate(vec2(200.4, 200.3));
        canvas.rotate(angle);
        canvas.scale(scale);
        canvas.text("R", Vec2::ZERO, WHITE.size(size).centered().font(Font::pixel()));
        assert!(!ink(&canvas).concat().contains('?'), "{size}");
    }
}

#[test]
fn a_pixel_paragraph_is_evenly_spaced_and_as_high_as_measured() {
    let mut canvas = Canvas::new(200, 200);
    canvas.scale(1.3);
    let style = WHITE.size(14.0).font(Font::pixel());
    let text = "one two three four five";
    let measured = canvas.paragraph_height(text, 50.0, style);
    let area = Rect::new(0.0, 0.0, 50.0, 150.0);
    let lines = canvas.transcribe(|canvas| assert_eq!(canvas.paragraph(text, area, style), measured));
    assert_eq!(lines.len(), 5);
    assert!(lines.windows(2).all(|pair| pair[1].1.y - pair[0].1.y == 24.0), "{lines:?}");
    assert!(lines.iter().all(|(_, line)| line.width <= 65.0));
}

#[test]
fn turned_text_has_as_much_ink_as_upright_text() {
    let total = |angle| {
        let mut canvas = Canvas::new(200, 200);
        canvas.translate(vec2(100.0, 100.0));
        canvas.rotate(angle);
        canvas.text("Turned text", Vec2::ZERO, WHITE.size(24.0).centered());
        canvas.to_image().colors().map(|color| f32::from(color.a)).sum::<f32>()
    };
    for angle in [0.01, 0.7, 2.0, -1.0] {
        assert!((total(angle) / total(0.0) - 1.0).abs() < 0.03, "{angle}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(96))]
    #[test]
    fn a_pixel_label_is_an_enlarged_copy_inside_its_box(
        size in 4.0f32..68.0,
        scale in 0.4f32..2.5,
        left in 2.0f32..9.0,
        width in 10.0f32..150.0,
        align in prop::sample::select(vec![Align::Left, Align::Center, Align::Right]),
        is_file in any::<bool>(),
    ) {
        let file = Font::regular().with_pixel_size(11).unwrap();
        let (font, native) = if is_file { (&file, 11.0) } else { (Font::pixel(), 8.0) };
        let style = WHITE.font(font);
        let small = ink(&drawn("Hog1", style.size(native)));
        let native_width = style.size(native).width("Hog1").round();

        let mut canvas = Canvas::new(500, 240);
        canvas.translate(vec2(40.0, 120.0));
        canvas.scale(scale);
        let style = style.size(size).align(align);
        let measured = canvas.text_width("Hog1", style.fit(width));
        let lines = canvas.transcribe(|canvas| {
            assert_eq!(canvas.label("Hog1", Rect::new(left, -10.0, width, 20.0), style), measured);
        });
        let large = ink(&canvas);
        let multiple = large.len() / small.len();
        let widen = |row: &String| row.chars().flat_map(|c| vec![c; multiple]).collect::<String>();
        prop_assert_eq!(&large, &small.iter().flat_map(|row| vec![widen(row); multiple]).collect::<Vec<_>>());
        prop_assert!(!large.concat().contains('?'));
        prop_assert_eq!(lines[0].1.width, native_width * multiple as f32);
        prop_assert!((measured * scale - lines[0].1.width).abs() < 0.01);
        prop_assert!(multiple == 1 || measured <= width + 0.01);
    }
}

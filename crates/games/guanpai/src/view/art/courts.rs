//! The figures on the court cards and jokers. Each is drawn about the card's centre.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Path, Rect, Vec2, theme, vec2};

use super::suits::{self, RED};
use crate::rules::Suit;

pub(super) const GOLD: Color = Color::hex(0xe0a730);
pub(super) const BLUE: Color = Color::hex(0x2c4f86);
const GREEN: Color = Color::hex(0x2c7256);
const SKIN: Color = Color::hex(0xf8dcb8);
const SILVER: Color = Color::hex(0xb9bcc4);
const CHESTNUT: Color = Color::hex(0x7a4522);
const PARCHMENT: Color = Color::hex(0xf3e4c0);
const FRAME: Rect = Rect::around(Vec2::ZERO, 56.0, 128.0);
const HEAD: Vec2 = vec2(0.0, -35.0);

#[derive(Clone, Copy)]
pub(super) enum Court {
    Jack,
    Queen,
    King,
}

/// A two-headed figure in its frame.
pub(super) fn court(canvas: &mut Canvas, court: Court, suit: Suit) {
    let (robe, lining) = match suit {
        Suit::Spades => (BLUE, RED),
        Suit::Hearts => (RED, BLUE),
        Suit::Clubs => (GREEN, RED),
        Suit::Diamonds => (RED, GREEN),
    };
    canvas.rounded_rect(FRAME, 4.0, PARCHMENT);
    for turn in [0.0, PI] {
        canvas.scope(|canvas| {
            canvas.rotate(turn);
            match court {
                Court::Jack => jack(canvas, robe, lining),
                Court::Queen => queen(canvas, robe, lining),
                Court::King => king(canvas, robe, lining),
            }
        });
    }
    canvas.rect(Rect::around(Vec2::ZERO, FRAME.width, 4.0), GOLD);
    canvas.circle(Vec2::ZERO, 10.0, GOLD);
    canvas.circle(Vec2::ZERO, 8.5, theme::IVORY);
    suits::sign(canvas, suit, Vec2::ZERO, 11.0, suits::color(suit));
    canvas.outline(FRAME, 4.0, 1.2, robe.darken(0.2));
}

fn polygon(canvas: &mut Canvas, corners: &[(f32, f32)], color: Color) {
    canvas.fill_path(&Path::through(corners.iter().map(|&(x, y)| vec2(x, y))), color);
}

fn shoulders(canvas: &mut Canvas, robe: Color, lining: Color) {
    let cloak = Path::new()
        .move_to(vec2(-28.0, 0.0))
        .cubic_to(vec2(-28.0, -18.0), vec2(-16.0, -22.0), vec2(0.0, -25.0))
        .cubic_to(vec2(16.0, -22.0), vec2(28.0, -18.0), vec2(28.0, 0.0));
    canvas.fill_path(&cloak, robe);
    polygon(canvas, &[(-11.0, -22.5), (11.0, -22.5), (7.0, 0.0), (-7.0, 0.0)], lining);
    for side in [-1.0, 1.0] {
        canvas.line(vec2(11.5 * side, -21.5), vec2(7.5 * side, -1.0), 2.4, GOLD);
        for (x, y) in [(17.0, -14.0), (22.0, -7.0), (15.0, -6.5)] {
            canvas.circle(vec2(x * side, y), 1.2, GOLD);
        }
    }
}

fn face(canvas: &mut Canvas, at: Vec2) {
    canvas.rounded_rect(Rect::around(at, 19.0, 23.0), 9.5, SKIN);
    for side in [-1.0, 1.0] {
        canvas.circle(at + vec2(4.0 * side, -1.0), 1.25, theme::INK);
        canvas.circle(at + vec2(6.0 * side, 3.2), 2.0, RED.alpha(0.22));
    }
    canvas.stroke_path(&Path::new().arc(at + Vec2::Y * 3.2, 3.6, 0.25 * PI, 0.5 * PI), 1.1, RED.darken(0.1));
}

fn king(canvas: &mut Canvas, robe: Color, lining: Color) {
    polygon(
        canvas,
        &[(19.0, -20.0), (19.0, -53.0), (21.0, -59.0), (23.0, -53.0), (23.0, -20.0)],
        SILVER.darken(0.15),
    );
    canvas.line(vec2(16.5, -24.0), vec2(25.5, -24.0), 2.4, GOLD);
    canvas.line(vec2(21.0, -23.0), vec2(21.0, -14.0), 2.6, CHESTNUT);
    shoulders(canvas, robe, lining);
    canvas.rounded_rect(Rect::around(HEAD, 27.0, 22.0), 7.0, SILVER);
    face(canvas, HEAD);
    let beard = Path::new()
        .move_to(vec2(-10.0, -33.0))
        .quad_to(vec2(-5.0, -28.0), vec2(0.0, -32.5))
        .quad_to(vec2(5.0, -28.0), vec2(10.0, -33.0))
        .quad_to(vec2(11.0, -20.0), vec2(0.0, -13.0))
        .quad_to(vec2(-11.0, -20.0), vec2(-10.0, -33.0));
    canvas.fill_path(&beard, Color::WHITE);
    canvas.stroke_path(&beard, 0.7, SILVER.darken(0.2));
    canvas.line(vec2(-2.0, -27.0), vec2(2.0, -27.0), 1.2, RED);
    let crown = [
        (-12.0, -42.0),
        (-15.0, -56.0),
        (-7.0, -50.0),
        (0.0, -59.0),
        (7.0, -50.0),
        (15.0, -56.0),
        (12.0, -42.0),
    ];
    polygon(canvas, &crown, GOLD);
    for x in [-7.0, 0.0, 7.0] {
        canvas.circle(vec2(x, -45.5), 1.7, if x == 0.0 { RED } else { BLUE });
    }
}

fn queen(canvas: &mut Canvas, robe: Color, lining: Color) {
    shoulders(canvas, robe, lining);
    canvas.rounded_rect(Rect::around(HEAD + Vec2::Y * 2.0, 28.0, 32.0), 13.0, CHESTNUT);
    polygon(canvas, &[(-4.0, -26.0), (4.0, -26.0), (7.0, -19.0), (0.0, -13.0), (-7.0, -19.0)], SKIN);
    face(canvas, HEAD);
    for side in [-1.0, 1.0] {
        let fringe = Path::new()
            .move_to(vec2(0.0, -47.0))
            .quad_to(vec2(3.0 * side, -39.0), vec2(11.0 * side, -37.0))
            .line_to(vec2(10.0 * side, -46.0));
        canvas.fill_path(&fringe, CHESTNUT);
    }
    polygon(
        canvas,
        &[
            (-9.0, -46.0),
            (-11.0, -54.0),
            (-4.5, -51.0),
            (0.0, -57.0),
            (4.5, -51.0),
            (11.0, -54.0),
            (9.0, -46.0),
        ],
        GOLD,
    );
    for (x, y) in [(-11.0, -55.0), (0.0, -58.0), (11.0, -55.0)] {
        canvas.circle(vec2(x, y), 1.8, RED);
    }
    let flower = vec2(21.0, -33.0);
    canvas.line(flower, vec2(19.0, -17.0), 1.3, GREEN);
    for petal in 0..5 {
        canvas.circle(flower + Vec2::from_angle(TAU * petal as f32 / 5.0) * 3.0, 2.3, RED);
    }
    canvas.circle(flower, 1.8, GOLD);
}

fn jack(canvas: &mut Canvas, robe: Color, lining: Color) {
    canvas.line(vec2(-21.0, -52.0), vec2(-21.0, -12.0), 1.6, CHESTNUT);
    polygon(canvas, &[(-21.0, -61.0), (-17.5, -51.0), (-21.0, -47.0), (-24.5, -51.0)], SILVER.darken(0.15));
    shoulders(canvas, robe, lining);
    canvas.rounded_rect(Rect::around(HEAD, 26.0, 19.0), 6.0, GOLD.darken(0.15));
    polygon(
        canvas,
        &[(-10.0, -25.0), (10.0, -25.0), (8.0, -16.0), (0.0, -21.0), (-8.0, -16.0)],
        Color::WHITE,
    );
    face(canvas, HEAD);
    let feather = Path::new()
        .move_to(vec2(6.0, -47.0))
        .quad_to(vec2(9.0, -61.0), vec2(24.0, -60.0))
        .quad_to(vec2(20.0, -49.0), vec2(6.0, -47.0));
    canvas.fill_path(&feather, lining);
    let cap = Path::new().move_to(vec2(-13.0, -42.0)).cubic_to(
        vec2(-20.0, -55.0),
        vec2(11.0, -58.0),
        vec2(13.0, -43.0),
    );
    canvas.fill_path(&cap, robe);
    canvas.line(vec2(-12.0, -42.0), vec2(12.0, -43.0), 2.6, GOLD);
}

/// The jokers' figure, in two colours.
pub(super) fn jester(canvas: &mut Canvas, main: Color, other: Color) {
    let head = vec2(0.0, -1.0);
    for (side, color) in [(-1.0, other), (1.0, main)] {
        let tunic = Path::new()
            .move_to(vec2(0.0, 8.0))
            .quad_to(vec2(17.0 * side, 10.0), vec2(17.0 * side, 30.0))
            .line_to(vec2(0.0, 42.0));
        canvas.fill_path(&tunic, color);
    }
    for point in -2..=2 {
        let x = point as f32;
        let tip = vec2(x * 9.0, 26.0 - x * x * 2.2);
        canvas.polygon(&[vec2(x * 3.0 - 5.5, 8.0), vec2(x * 3.0 + 5.5, 8.0), tip], PARCHMENT);
        canvas.circle(tip, 1.9, GOLD);
    }
    face(canvas, head);
    canvas.circle(head + Vec2::Y * 2.2, 1.7, RED);
    let peak = Path::new()
        .move_to(vec2(-7.0, -9.0))
        .quad_to(vec2(-7.0, -28.0), vec2(2.0, -38.0))
        .quad_to(vec2(3.0, -24.0), vec2(7.0, -9.0));
    canvas.fill_path(&peak, other);
    canvas.circle(vec2(2.0, -39.0), 2.6, GOLD);
    for side in [-1.0, 1.0] {
        let horn = Path::new()
            .move_to(vec2(0.0, -8.0))
            .cubic_to(vec2(3.0 * side, -28.0), vec2(20.0 * side, -32.0), vec2(21.0 * side, -15.0))
            .quad_to(vec2(12.0 * side, -22.0), vec2(10.0 * side, -7.0));
        canvas.fill_path(&horn, main);
        canvas.circle(vec2(21.0 * side, -13.0), 2.6, GOLD);
    }
    canvas.line(vec2(-9.5, -8.0), vec2(9.5, -8.0), 3.0, GOLD);
}

/// The big joker's mark.
pub(super) fn sun(canvas: &mut Canvas, at: Vec2, color: Color) {
    canvas.circle(at, 5.5, color);
    for ray in 0..8 {
        let out = Vec2::from_angle(TAU * ray as f32 / 8.0);
        canvas.line(at + out * 8.0, at + out * 10.0, 1.8, color);
    }
}

/// The small joker's mark.
pub(super) fn moon(canvas: &mut Canvas, at: Vec2, color: Color) {
    let start = at + Vec2::from_angle(-0.45 * PI) * 9.0;
    let crescent = Path::new().arc(at, 9.0, -0.45 * PI, -1.4 * PI).cubic_to(
        at + vec2(0.0, 7.0),
        at + vec2(-5.0, -3.0),
        start,
    );
    canvas.fill_path(&crescent, color);
}

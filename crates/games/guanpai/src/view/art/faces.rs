//! The faces and the back of a card, at full size about its centre.

use std::f32::consts::PI;

use parlor_engine::{Canvas, Color, Rect, Stage, TextStyle, Transform, Vec2, theme, vec2};

use super::courts::{self, BLUE, Court, GOLD};
use super::suits::{self, RED, sign};
use super::{CARD, CARD_CORNER, SHADOW_BLUR};
use crate::rules::{Card, Rank, Suit};

/// The middle of the strip that stays in view when cards overlap.
const INDEX_X: f32 = -41.0;
const BACK: Color = Color::hex(0x9c2a2c);
/// The middle of the rank on a [`Face::LargeIndex`].
const LARGE_INDEX: Vec2 = vec2(-37.0, -54.0);

/// How a card's face is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::view) enum Face {
    Full,
    /// One large corner and no pips, to be read at a phone's size.
    LargeIndex,
}

impl Face {
    pub(in crate::view) fn on(stage: Rect) -> Self {
        if Stage::is_phone(stage) { Self::LargeIndex } else { Self::Full }
    }
}

/// Draws the face of `card`, or the back for `None`.
pub(super) fn draw(canvas: &mut Canvas, card: Option<Card>, face: Face) {
    canvas.shadow(CARD.offset(vec2(-1.0, 2.0)), CARD_CORNER, SHADOW_BLUR, Color::BLACK.alpha(0.36));
    canvas.rounded_rect(CARD, CARD_CORNER, theme::IVORY.darken(0.3));
    canvas.rounded_rect(CARD.inset(0.8), CARD_CORNER - 0.8, theme::IVORY.lighten(0.55));
    match card.map(|card| (card.rank(), card.suit())) {
        Some((rank, Some(suit))) => suited(canvas, rank, suit, face),
        Some((rank, None)) => joker(canvas, rank == Rank::BIG_JOKER, face),
        None => back(canvas),
    }
}

/// Draws something upright and again upside down.
fn both_ways(canvas: &mut Canvas, draw: impl Fn(&mut Canvas)) {
    draw(canvas);
    canvas.scope(|canvas| {
        canvas.rotate(PI);
        draw(canvas);
    });
}

fn suited(canvas: &mut Canvas, rank: Rank, suit: Suit, face: Face) {
    let color = suits::color(suit);
    let letter = rank.letter();
    let index = if letter == 'T' { "10".to_owned() } else { letter.to_string() };
    let style = TextStyle::new(27.0, color).bold().centered();
    match face {
        Face::Full => both_ways(canvas, |canvas| {
            canvas.text(&index, vec2(INDEX_X, -60.0), style.fit(24.0));
            sign(canvas, suit, vec2(INDEX_X, -35.0), 18.0, color);
        }),
        Face::LargeIndex => {
            canvas.scope(|canvas| {
                canvas.translate(LARGE_INDEX);
                // Narrower, since a smaller 10 would be hard to read.
                canvas.transform(Transform::scaling(if letter == 'T' { 0.66 } else { 0.94 }, 1.0));
                canvas.text(&index, Vec2::ZERO, style.size(42.0));
            });
            sign(canvas, suit, LARGE_INDEX + Vec2::Y * 35.0, 26.0, color);
        }
    }
    canvas.scope(|canvas| picture(canvas, letter, suit, face));
}

fn picture(canvas: &mut Canvas, letter: char, suit: Suit, face: Face) {
    let color = suits::color(suit);
    if face == Face::LargeIndex {
        canvas.translate(Vec2::X * 18.0);
    }
    match letter {
        'J' => courts::court(canvas, Court::Jack, suit),
        'Q' => courts::court(canvas, Court::Queen, suit),
        'K' => courts::court(canvas, Court::King, suit),
        _ if face == Face::LargeIndex => sign(canvas, suit, Vec2::Y * 38.0, 52.0, color),
        'A' => {
            canvas.ring(Vec2::ZERO, 31.0, 1.0, GOLD);
            sign(canvas, suit, Vec2::ZERO, 42.0, color);
        }
        _ => pips(canvas, letter, suit),
    }
}

fn pips(canvas: &mut Canvas, letter: char, suit: Suit) {
    const THIRD: f32 = 1.0 / 3.0;
    // Heights from −1 to 1, in the outer columns and in the middle one.
    let (outer, middle): (&[f32], &[f32]) = match letter {
        '2' => (&[], &[-1.0, 1.0]),
        '3' => (&[], &[-1.0, 0.0, 1.0]),
        '4' => (&[-1.0, 1.0], &[]),
        '5' => (&[-1.0, 1.0], &[0.0]),
        '6' => (&[-1.0, 0.0, 1.0], &[]),
        '7' => (&[-1.0, 0.0, 1.0], &[-0.5]),
        '8' => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        '9' => (&[-1.0, -THIRD, THIRD, 1.0], &[0.0]),
        _ => (&[-1.0, -THIRD, THIRD, 1.0], &[-2.0 * THIRD, 2.0 * THIRD]),
    };
    for (x, heights) in [(-15.5, outer), (0.0, middle), (15.5, outer)] {
        for &y in heights {
            sign(canvas, suit, vec2(x, y * 50.0), if y > 0.0 { -20.0 } else { 20.0 }, suits::color(suit));
        }
    }
}

/// The sun is the big joker's and the moon the small one's, so colour is not all that tells them apart.
fn joker(canvas: &mut Canvas, is_big: bool, face: Face) {
    let (color, other) =
        if is_big { (RED, GOLD.darken(0.1)) } else { (BLUE.darken(0.3), theme::MUTED.darken(0.2)) };
    let emblem = if is_big { courts::sun } else { courts::moon };
    if face == Face::LargeIndex {
        canvas.scope(|canvas| {
            canvas.translate(LARGE_INDEX);
            canvas.scale(1.4);
            emblem(canvas, Vec2::ZERO, color);
        });
        return canvas.scope(|canvas| {
            canvas.translate(vec2(8.0, 16.0));
            canvas.scale(1.25);
            courts::jester(canvas, color, other);
        });
    }
    both_ways(canvas, |canvas| {
        emblem(canvas, vec2(INDEX_X, -61.0), color);
        for (line, letter) in ["J", "O", "K", "E", "R"].into_iter().enumerate() {
            let at = vec2(INDEX_X, -39.0 + 15.0 * line as f32);
            canvas.text(letter, at, TextStyle::new(16.0, color).bold().centered());
        }
    });
    canvas.scope(|canvas| {
        canvas.scale(1.25);
        courts::jester(canvas, color, other);
    });
}

fn back(canvas: &mut Canvas) {
    let field = CARD.inset(6.0);
    let thread = BACK.mix(GOLD, 0.38);
    canvas.rounded_rect(field, 5.0, BACK);
    let lattice = field.inset(7.0);
    for step in 0..5 {
        // Nested diamonds, and their mirror in the corners.
        let reach = (step as f32 + 1.0) / 5.0;
        let x = lattice.width / 2.0;
        let y = lattice.height / 2.0;
        for (across, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let at = |a: f32, b: f32| vec2(a * x * across, b * y * down);
            canvas.line(at(reach, 0.0), at(0.0, reach), 1.2, thread);
            canvas.line(at(reach, 1.0), at(1.0, reach), 1.2, thread);
        }
    }
    canvas.outline(lattice.inset(-1.5), 3.0, 1.4, GOLD.mix(BACK, 0.2));
    canvas.circle(Vec2::ZERO, 19.0, GOLD);
    canvas.circle(Vec2::ZERO, 17.0, BACK.darken(0.25));
    sign(canvas, Suit::Spades, Vec2::ZERO, 20.0, GOLD);
}

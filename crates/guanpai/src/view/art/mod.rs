//! Cards and felt, drawn by code.

mod courts;
mod suits;

use std::f32::consts::PI;

use courts::{BLUE, Court, GOLD};
use parlor_engine::{
    Canvas, Color, Gradient, Lerp, Rect, STAGE, TextStyle, Transform, Vec2, lerp, theme, vec2,
};
use suits::RED;
pub(super) use suits::sign;

use crate::{Card, Rank, Suit};

/// A card at full size, about its centre.
pub(super) const CARD: Rect = Rect::around(Vec2::ZERO, 112.0, 156.0);
pub(super) const CARD_CORNER: f32 = 9.0;
const SHADOW_BLUR: f32 = 8.0;
const WITH_SHADOW: Rect = CARD.inset(-SHADOW_BLUR);
/// The middle of the strip that stays in view when cards overlap.
const INDEX_X: f32 = -41.0;
const BACK: Color = Color::hex(0x9c2a2c);

/// Where a card lies, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub(super) at: Vec2,
    pub(super) angle: f32,
    pub(super) scale: f32,
    /// From −1, face down, through 0, on edge, to 1, face up.
    pub(super) facing: f32,
    /// How far it is in shade, from 0 to 1.
    pub(super) shade: f32,
}

impl Pose {
    pub(super) fn face_up(at: Vec2, scale: f32) -> Self {
        Self { at, angle: 0.0, scale, facing: 1.0, shade: 0.0 }
    }

    pub(super) fn face_down(at: Vec2, scale: f32) -> Self {
        Self { facing: -1.0, ..Self::face_up(at, scale) }
    }

    fn shape(self) -> Transform {
        Transform::scaling(self.scale * self.facing.abs().max(0.02), self.scale)
            .then(Transform::rotation(self.angle))
    }

    fn placement(self) -> Transform {
        self.shape().then(Transform::translation(self.at))
    }
}

impl Lerp for Pose {
    fn lerp(self, to: Self, t: f32) -> Self {
        Self {
            at: self.at.lerp(to.at, t),
            angle: lerp(self.angle, to.angle, t),
            scale: lerp(self.scale, to.scale, t),
            facing: lerp(self.facing, to.facing, t),
            shade: lerp(self.shade, to.shade, t),
        }
    }
}

/// A centred row of overlapping cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) center: Vec2,
    pub(super) scale: f32,
    /// From one card to the next, unless the row would then be wider than `width`.
    pub(super) step: f32,
    pub(super) width: f32,
}

impl Row {
    pub(super) fn slot(self, index: usize, count: usize) -> Vec2 {
        let gaps = count.saturating_sub(1) as f32;
        let step = self.step.min((self.width - CARD.width * self.scale) / gaps.max(1.0));
        self.center + Vec2::X * step * (index as f32 - gaps / 2.0)
    }

    pub(super) fn area(self, index: usize, count: usize) -> Rect {
        Rect::around(self.slot(index, count), CARD.width * self.scale, CARD.height * self.scale)
    }

    /// What `count` cards cover.
    pub(super) fn bounds(self, count: usize) -> Rect {
        Rect::spanning(self.area(0, count).min(), self.area(count.saturating_sub(1), count).max())
    }

    pub(super) fn draw(self, canvas: &mut Canvas, cards: &[Card]) {
        for (index, &each) in cards.iter().enumerate() {
            card(canvas, Some(each), Pose::face_up(self.slot(index, cards.len()), self.scale));
        }
    }
}

/// Draws a card that keeps its size and angle. One that is not known shows its back.
pub(super) fn card(canvas: &mut Canvas, card: Option<Card>, pose: Pose) {
    let (card, shape) = (card.filter(|_| pose.facing > 0.0), pose.shape());
    canvas.scope(|canvas| {
        canvas.translate(pose.at);
        canvas.cached(("card", card, pose.angle.to_bits()), shape.bounds_of(WITH_SHADOW), |canvas| {
            canvas.transform(shape);
            side(canvas, card);
        });
    });
    shade(canvas, pose);
}

/// Draws a card whose size or angle changes from frame to frame.
pub(super) fn flying_card(canvas: &mut Canvas, card: Option<Card>, pose: Pose) {
    let card = card.filter(|_| pose.facing > 0.0);
    canvas
        .cached_in_motion(("flying card", card), WITH_SHADOW, pose.placement(), |canvas| side(canvas, card));
    shade(canvas, pose);
}

/// What is left to see of a card at `pose` once the next one is on it, if that lies level with it.
pub(super) fn uncovered(pose: Pose, next: Pose) -> Option<Rect> {
    let is_level = Pose { at: pose.at, shade: pose.shade, ..next } == pose && next.at.y == pose.at.y;
    let area = pose.placement().bounds_of(WITH_SHADOW);
    // The next card's shadow and round corners are not opaque.
    let width = next.at.x - pose.at.x + (SHADOW_BLUR + CARD_CORNER) * pose.scale;
    (is_level && pose.angle == 0.0 && next.at.x > pose.at.x)
        .then_some(Rect { width, ..area }.inset_by(0.0, -1.0))
}

fn shade(canvas: &mut Canvas, pose: Pose) {
    if pose.shade > 0.0 {
        canvas.scope(|canvas| {
            canvas.transform(pose.placement());
            canvas.rounded_rect(CARD, CARD_CORNER, theme::FELT.darken(0.6).alpha(0.42 * pose.shade));
        });
    }
}

fn side(canvas: &mut Canvas, card: Option<Card>) {
    canvas.shadow(CARD.offset(vec2(-1.0, 2.0)), CARD_CORNER, SHADOW_BLUR, Color::BLACK.alpha(0.36));
    canvas.rounded_rect(CARD, CARD_CORNER, theme::IVORY.darken(0.3));
    canvas.rounded_rect(CARD.inset(0.8), CARD_CORNER - 0.8, theme::IVORY.lighten(0.55));
    match card.map(|card| (card.rank(), card.suit())) {
        Some((rank, Some(suit))) => suited(canvas, rank, suit),
        Some((rank, None)) => joker(canvas, rank == Rank::BIG_JOKER),
        None => back(canvas),
    }
}

fn both_ways(canvas: &mut Canvas, draw: impl Fn(&mut Canvas)) {
    draw(canvas);
    canvas.scope(|canvas| {
        canvas.rotate(PI);
        draw(canvas);
    });
}

fn suited(canvas: &mut Canvas, rank: Rank, suit: Suit) {
    let (color, letter) = (suits::color(suit), rank.letter());
    let index = if letter == 'T' { "10".to_owned() } else { letter.to_string() };
    both_ways(canvas, |canvas| {
        canvas.text(&index, vec2(INDEX_X, -60.0), TextStyle::new(27.0, color).bold().centered().fit(24.0));
        sign(canvas, suit, vec2(INDEX_X, -35.0), 18.0, color);
    });
    match letter {
        'J' => courts::court(canvas, Court::Jack, suit),
        'Q' => courts::court(canvas, Court::Queen, suit),
        'K' => courts::court(canvas, Court::King, suit),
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
fn joker(canvas: &mut Canvas, is_big: bool) {
    let (color, other) =
        if is_big { (RED, GOLD.darken(0.1)) } else { (BLUE.darken(0.3), theme::MUTED.darken(0.2)) };
    both_ways(canvas, |canvas| {
        (if is_big { courts::sun } else { courts::moon })(canvas, vec2(INDEX_X, -61.0), color);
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
    let (field, thread) = (CARD.inset(6.0), BACK.mix(GOLD, 0.38));
    canvas.rounded_rect(field, 5.0, BACK);
    let lattice = field.inset(7.0);
    for step in 0..5 {
        // Nested diamonds, and their mirror in the corners.
        let reach = (step as f32 + 1.0) / 5.0;
        let (x, y) = (lattice.width / 2.0, lattice.height / 2.0);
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

/// The table from the near seat: its near edge is out of sight.
pub(super) fn felt(canvas: &mut Canvas) {
    canvas.cached("guanpai felt", STAGE, |canvas| {
        let wood = Color::hex(0x4a2e1d);
        let rim = Rect::new(-70.0, 44.0, STAGE.width + 140.0, 1100.0);
        let cloth = rim.inset(22.0);
        canvas
            .rect(STAGE, &Gradient::radial(STAGE.at(0.5, 0.1), 800.0, theme::PANEL, theme::ROOM.darken(0.3)));
        canvas.shadow(rim, 340.0, 50.0, Color::BLACK.alpha(0.6));
        canvas.rounded_rect(
            rim,
            340.0,
            &Gradient::radial(STAGE.at(0.5, 0.0), 900.0, wood.lighten(0.1), wood.darken(0.45)),
        );
        canvas.outline(rim.inset(2.0), 338.0, 1.5, theme::IVORY.alpha(0.12));
        let lamp =
            Gradient::radial(STAGE.at(0.5, 0.45), 820.0, theme::FELT.lighten(0.04), theme::FELT.darken(0.55));
        canvas.rounded_rect(cloth, 318.0, &lamp);
        for width in [3.0, 8.0, 16.0] {
            canvas.outline(cloth.inset(width / 2.0), 318.0 - width / 2.0, width, Color::BLACK.alpha(0.12));
        }
        canvas.outline(cloth.inset(34.0), 284.0, 1.5, GOLD.alpha(0.16));
    });
}

//! The four suit signs, as outlines that stay sharp at any size.

use parlor_engine::{Canvas, Color, Path, Vec2, theme, vec2};

use crate::rules::Suit;

pub(super) const RED: Color = Color::hex(0xc42f2b);

pub(super) fn color(suit: Suit) -> Color {
    match suit {
        Suit::Hearts | Suit::Diamonds => RED,
        Suit::Spades | Suit::Clubs => theme::INK,
    }
}

/// Draws a sign `size` high. A negative size turns it upside down.
pub(in crate::view) fn sign(canvas: &mut Canvas, suit: Suit, center: Vec2, size: f32, color: Color) {
    let at = |x, y| center + vec2(x, y) * size;
    let stem = || {
        Path::new()
            .move_to(at(-0.03, 0.05))
            .quad_to(at(-0.03, 0.38), at(-0.19, 0.5))
            .line_to(at(0.19, 0.5))
            .quad_to(at(0.03, 0.38), at(0.03, 0.05))
    };
    let outline = match suit {
        Suit::Hearts => Path::new()
            .move_to(at(0.0, 0.5))
            .cubic_to(at(-0.14, 0.24), at(-0.47, 0.04), at(-0.47, -0.22))
            .cubic_to(at(-0.47, -0.54), at(-0.07, -0.57), at(0.0, -0.24))
            .cubic_to(at(0.07, -0.57), at(0.47, -0.54), at(0.47, -0.22))
            .cubic_to(at(0.47, 0.04), at(0.14, 0.24), at(0.0, 0.5)),
        Suit::Diamonds => Path::new()
            .move_to(at(0.0, -0.54))
            .quad_to(at(0.17, -0.23), at(0.41, 0.0))
            .quad_to(at(0.17, 0.23), at(0.0, 0.54))
            .quad_to(at(-0.17, 0.23), at(-0.41, 0.0))
            .quad_to(at(-0.17, -0.23), at(0.0, -0.54)),
        Suit::Spades => {
            canvas.fill_path(&stem(), color);
            Path::new()
                .move_to(at(0.0, -0.52))
                .cubic_to(at(-0.14, -0.28), at(-0.45, -0.12), at(-0.45, 0.11))
                .cubic_to(at(-0.45, 0.38), at(-0.1, 0.41), at(0.0, 0.14))
                .cubic_to(at(0.1, 0.41), at(0.45, 0.38), at(0.45, 0.11))
                .cubic_to(at(0.45, -0.12), at(0.14, -0.28), at(0.0, -0.52))
        }
        Suit::Clubs => {
            for (x, y, radius) in
                [(0.0, -0.27, 0.23), (-0.26, 0.1, 0.23), (0.26, 0.1, 0.23), (0.0, 0.0, 0.12)]
            {
                canvas.circle(at(x, y), radius * size.abs(), color);
            }
            stem()
        }
    };
    canvas.fill_path(&outline, color);
}

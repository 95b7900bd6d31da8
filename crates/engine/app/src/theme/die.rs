//! An ivory die.

use super::{BAD, INK, IVORY, STRONG};
use parlor_canvas::{Canvas, Color, Gradient};
use parlor_core::{Rect, Vec2, vec2};

/// Draws a die that shows `face`, turned by `angle`. Faces above 6 show as a numeral.
pub fn die(canvas: &mut Canvas, center: Vec2, size: f32, angle: f32, face: u8) {
    const PIPS: [&[(f32, f32)]; 7] = [
        &[],
        &[(0.0, 0.0)],
        &[(-1.0, 1.0), (1.0, -1.0)],
        &[(-1.0, 1.0), (0.0, 0.0), (1.0, -1.0)],
        &[(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)],
        &[(-1.0, -1.0), (1.0, -1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, 1.0)],
        &[(-1.0, -1.0), (-1.0, 0.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 0.0), (1.0, 1.0)],
    ];
    let body = Rect::around(Vec2::ZERO, size, size);
    let radius = size * 0.2;
    // Each layer drops straight down, however the die is turned.
    let mut layer = |drop: f32, draw: &dyn Fn(&mut Canvas)| {
        canvas.scope(|canvas| {
            canvas.translate(center + Vec2::Y * size * drop);
            canvas.rotate(angle);
            draw(canvas);
        });
    };
    layer(0.14, &|canvas| canvas.shadow(body, radius, size * 0.3, Color::BLACK.alpha(0.45)));
    layer(0.06, &|canvas| canvas.rounded_rect(body, radius, IVORY.darken(0.28)));
    layer(0.0, &|canvas| {
        canvas.rounded_rect(
            body,
            radius,
            &Gradient::linear(body.min(), body.max(), Color::WHITE, IVORY.darken(0.06)),
        );
        let Some(pips) = PIPS.get(usize::from(face)) else {
            canvas.label(
                &face.to_string(),
                body.inset(size * 0.1),
                STRONG.size(size * 0.6).color(INK).centered(),
            );
            return;
        };
        let (pip, color) = if face == 1 { (0.14, BAD.darken(0.2)) } else { (0.09, INK) };
        for &(x, y) in *pips {
            canvas.circle(vec2(x, y) * size * 0.25, size * pip, color);
        }
    });
}

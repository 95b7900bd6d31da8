//! Icons for buttons.

use parlor_canvas::{Canvas, Color, Path};
use parlor_core::{Rect, Vec2, vec2};

/// A small picture for a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Icon {
    /// Two bars.
    Pause,
    /// A triangle.
    Play,
    /// A cross.
    Close,
    /// A chevron that points left.
    Previous,
    /// A chevron that points right.
    Next,
    /// An eye.
    Look,
    /// A speech bubble.
    Speech,
    /// An arrow that points down into a tray.
    Save,
}

impl Icon {
    /// Draws it about 18 units across.
    pub fn draw(self, canvas: &mut Canvas, center: Vec2, color: Color) {
        let at = |x, y| center + vec2(x, y);
        let mut strokes = |lines: [(Vec2, Vec2); 2]| {
            for (from, to) in lines {
                canvas.line(from, to, 2.6, color);
            }
        };
        match self {
            Self::Close => strokes([(at(-6.5, -6.5), at(6.5, 6.5)), (at(6.5, -6.5), at(-6.5, 6.5))]),
            Self::Previous => strokes([(at(3.0, -6.5), at(-3.5, 0.0)), (at(3.0, 6.5), at(-3.5, 0.0))]),
            Self::Next => strokes([(at(-3.0, -6.5), at(3.5, 0.0)), (at(-3.0, 6.5), at(3.5, 0.0))]),
            Self::Play => canvas.polygon(&[at(-5.5, -8.5), at(8.5, 0.0), at(-5.5, 8.5)], color),
            Self::Look => {
                let left = at(-11.0, 0.0);
                let right = at(11.0, 0.0);
                let lids =
                    Path::new().move_to(left).quad_to(at(0.0, -13.0), right).quad_to(at(0.0, 13.0), left);
                canvas.stroke_path(&lids.close(), 2.0, color);
                canvas.circle(center, 3.2, color);
            }
            Self::Speech => {
                canvas.rounded_rect(Rect::around(at(0.0, -2.0), 21.0, 15.0), 5.0, color);
                canvas.polygon(&[at(-6.0, 4.0), at(1.0, 4.0), at(-6.0, 10.5)], color);
            }
            Self::Save => {
                strokes([(at(-5.0, -1.5), at(0.0, 3.5)), (at(5.0, -1.5), at(0.0, 3.5))]);
                strokes([(at(0.0, -8.5), at(0.0, 3.5)), (at(-8.0, 8.5), at(8.0, 8.5))]);
            }
            Self::Pause => {
                for x in [-4.5, 4.5] {
                    canvas.rounded_rect(Rect::around(at(x, 0.0), 5.0, 16.0), 1.5, color);
                }
            }
        }
    }
}

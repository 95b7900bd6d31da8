//! What the gauntlet's rivals wear, on a head of radius 1 at the origin.

use parlor_engine::{Canvas, Color, Path, Rect, Vec2, theme, vec2};

use crate::rules::gauntlet::Hat;

const GOLD: Color = Color::hex(0xffcf4d);
const STRAW: Color = Color::hex(0xe2bd6b);
const STEEL: Color = Color::hex(0xb9c4d6);
const CLOTH: Color = Color::hex(0xd8433c);
const FELT: Color = Color::hex(0x584aa8);

/// The top of the head, above the brow.
fn dome() -> Path {
    Path::new().move_to(vec2(-1.0, -0.34)).cubic_to(vec2(-0.8, -1.36), vec2(0.8, -1.36), vec2(1.0, -0.34))
}

fn shape(canvas: &mut Canvas, corners: &[(f32, f32)], color: Color) {
    canvas.fill_path(&Path::through(corners.iter().map(|&(x, y)| vec2(x, y))), color);
}

fn band(canvas: &mut Canvas, y: f32, reach: f32, width: f32, color: Color) {
    canvas.line(vec2(-reach, y), vec2(reach, y), width, color);
}

pub(super) fn draw(canvas: &mut Canvas, hat: Hat) {
    match hat {
        Hat::Straw => {
            canvas.rounded_rect(Rect::new(-0.62, -1.3, 1.24, 0.8), 0.34, STRAW);
            band(canvas, -0.76, 0.54, 0.18, CLOTH);
            band(canvas, -0.55, 1.22, 0.24, STRAW.darken(0.12));
            band(canvas, 0.56, 0.32, 0.05, theme::INK);
            for x in [-0.2, 0.0, 0.2] {
                canvas.line(vec2(x, 0.47), vec2(x, 0.65), 0.05, theme::INK);
            }
        }
        Hat::Cone => {
            shape(canvas, &[(-0.7, -0.55), (-0.1, -1.55), (0.72, -1.62), (0.32, -1.3), (0.7, -0.55)], FELT);
            band(canvas, -0.54, 1.05, 0.24, FELT.lighten(0.15));
            canvas.fill_path(&Path::star(vec2(0.0, -0.98), 5, 0.22, 0.1), GOLD);
        }
        Hat::Bandana => {
            canvas.fill_path(&dome(), CLOTH);
            shape(canvas, &[(0.9, -0.45), (1.5, -0.85), (1.36, -0.42), (1.55, 0.0)], CLOTH.darken(0.15));
            for (x, y) in [(-0.5, -0.58), (-0.1, -0.86), (0.15, -0.54), (0.52, -0.7)] {
                canvas.circle(vec2(x, y), 0.08, theme::IVORY);
            }
        }
        Hat::Spikes => {
            let tips =
                [(-1.2, -1.1), (-0.55, -0.92), (-0.5, -1.55), (0.0, -1.02), (0.4, -1.62), (0.55, -0.95)];
            let brow =
                [(1.25, -1.15), (0.92, -0.36), (0.35, -0.6), (0.0, -0.32), (-0.35, -0.6), (-0.92, -0.36)];
            shape(canvas, &[tips, brow].concat(), Color::hex(0x9fd4ff));
        }
        Hat::Helmet => {
            canvas.line(vec2(0.0, -1.15), vec2(0.34, -1.42), 0.34, CLOTH);
            canvas.fill_path(&dome(), STEEL);
            band(canvas, -0.36, 0.94, 0.2, STEEL.darken(0.25));
            canvas.line(vec2(0.0, -1.04), vec2(0.0, -0.1), 0.16, STEEL.darken(0.25));
        }
        Hat::Cap => {
            canvas.fill_path(&dome(), theme::IVORY);
            band(canvas, -0.4, 0.92, 0.2, FELT);
            canvas.line(-Vec2::Y, vec2(0.0, -1.36), 0.08, STEEL);
            canvas.line(vec2(-0.5, -1.32), vec2(0.5, -1.44), 0.15, GOLD);
        }
        Hat::Horns => {
            for side in [-1.0, 1.0] {
                let at = |x: f32, y| vec2(x * side, y);
                let horn = Path::new()
                    .move_to(at(0.32, -0.8))
                    .quad_to(at(0.85, -1.0), at(0.86, -1.55))
                    .quad_to(at(1.4, -0.85), at(0.76, -0.42));
                canvas.fill_path(&horn, theme::IVORY);
            }
        }
        Hat::Topper => {
            canvas.rounded_rect(Rect::new(-0.58, -1.58, 1.16, 1.0), 0.12, FELT.darken(0.2));
            canvas.rect(Rect::new(-0.58, -0.95, 1.16, 0.24), Color::hex(0xff6fd8));
            band(canvas, -0.6, 0.95, 0.2, FELT);
        }
        Hat::Crown => {
            let points = [(-0.92, -1.4), (-0.4, -1.0), (0.0, -1.58), (0.4, -1.0), (0.92, -1.4)];
            shape(canvas, &[&points[..], &[(0.74, -0.52), (-0.74, -0.52)]].concat(), GOLD);
            band(canvas, -0.55, 0.72, 0.16, GOLD.darken(0.25));
            canvas.circle(vec2(0.0, -0.9), 0.14, CLOTH);
        }
    }
}

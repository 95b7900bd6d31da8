//! The ornaments of each world's walls.

use parlor_engine::{Canvas, Color, Rect, Vec2};

use super::look;
use super::scenery::leaf;
use crate::worlds::World;

/// Decorates the left, top and right of a frame, along the edges of `middle`.
pub(in crate::view) fn draw(canvas: &mut Canvas, world: World, middle: Rect) {
    let look = look(world);
    let corners = [middle.at(0.0, 1.0), middle.min(), middle.at(1.0, 0.0), middle.max()];
    for side in corners.windows(2) {
        let count = (side[0].distance(side[1]) / [9.0, 22.0, 44.0, 36.0][world as usize]) as u32;
        let step = (side[1] - side[0]) / count as f32;
        let across = step.direction().unwrap_or(Vec2::X).perpendicular();
        for index in 0..count {
            let at = side[0] + step * index as f32;
            let swing = across * if index % 2 == 0 { 1.0 } else { -1.0 };
            match world {
                World::Bay => {
                    canvas.line(at - across * 3.0, at + step * 0.7 + across * 3.0, 4.5, Color::hex(0xc9a876))
                }
                World::Wood => {
                    canvas.line(at + swing * 3.0, at + step - swing * 3.0, 2.2, Color::hex(0x4f8a3c));
                    let green = Color::hex(0x5fa845).mix(look.accent, (index % 3) as f32 * 0.25);
                    canvas.fill_path(&leaf(at + swing * 3.0, at + step * 0.75 + swing * 8.0, 0.45), green);
                }
                World::Sky => {
                    canvas.line(at + step * 0.25, at + step * 0.75, 7.0, look.accent.alpha(0.2));
                    canvas.line(at + step * 0.25, at + step * 0.75, 2.2, look.accent);
                    canvas.circle(at, 2.0, Color::hex(0x6fe3ff));
                }
                World::Forge => {
                    let seam = at + step * 0.5;
                    canvas.line(seam - across * 4.5, seam + across * 4.5, 2.0, look.accent.alpha(0.8));
                    canvas.circle(at + Vec2::Y, 3.0, look.wall.darken(0.6));
                    canvas.circle(at, 2.6, look.wall.lighten(0.35));
                }
            }
        }
    }
}

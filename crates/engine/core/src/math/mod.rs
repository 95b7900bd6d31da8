//! Points, rectangles and transforms that give the same bits on every CPU.

mod layout;
mod rect;
mod transform;
mod vec2;

pub use layout::{FILL, Flow};
pub use rect::Rect;
pub use transform::{Camera, Transform};
pub use vec2::{Vec2, vec2};

/// The value a fraction `t` of the way from `from` to `to`.
#[inline]
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

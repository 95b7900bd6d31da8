//! Sprites and their animations.

use super::Canvas;
use crate::{Color, Image};
use parlor_core::{Rect, Transform, Vec2, vec2};

/// How [`Canvas::sprite`] draws an image: mirrored, tinted, scaled and turned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Sprite {
    flip_x: bool,
    flip_y: bool,
    tint: Color,
    pivot: Vec2,
    rotation: f32,
    scale: Vec2,
}

impl Sprite {
    /// The image as it is, one unit for each pixel, with the pivot at its centre.
    pub const fn new() -> Self {
        Self {
            flip_x: false,
            flip_y: false,
            tint: Color::WHITE,
            pivot: Vec2::splat(0.5),
            rotation: 0.0,
            scale: Vec2::splat(1.0),
        }
    }

    /// Swaps left and right, in the same place.
    pub const fn flip_x(self, flip_x: bool) -> Self {
        Self { flip_x, ..self }
    }

    /// Swaps top and bottom, in the same place.
    pub const fn flip_y(self, flip_y: bool) -> Self {
        Self { flip_y, ..self }
    }

    /// Multiplies each pixel by `tint`, opacity included. White changes nothing.
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// The point that is placed, and about which the sprite turns and grows, as fractions of its size:
    /// `vec2(0.0, 0.0)` is the top left corner, and `vec2(0.5, 1.0)` a character's feet.
    pub const fn pivot(self, pivot: Vec2) -> Self {
        Self { pivot, ..self }
    }

    /// Turns it clockwise, in radians.
    pub const fn rotation(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Multiplies its size.
    pub const fn scale(self, factor: f32) -> Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Multiplies its width and height apart. A negative factor mirrors it about the pivot.
    pub const fn stretch(self, factors: Vec2) -> Self {
        Self { scale: vec2(self.scale.x * factors.x, self.scale.y * factors.y), ..self }
    }
}

impl Default for Sprite {
    fn default() -> Self {
        Self::new()
    }
}

impl Canvas {
    /// Draws an image with its [pivot](Sprite::pivot) at `at`. Its edges are as for [`image`](Self::image).
    ///
    /// ```
    /// use parlor_engine::{Canvas, Color, Image, Sprite, vec2};
    ///
    /// let hero = Image::from_fn(2, 2, |x, _| if x == 0 { Color::WHITE } else { Color::BLACK });
    /// let red = Color::hex(0xff0000);
    /// let mut canvas = Canvas::new(8, 8);
    /// canvas.sprite(&hero, vec2(4.0, 8.0), Sprite::new().pivot(vec2(0.5, 1.0)).flip_x(true).tint(red));
    /// assert_eq!(canvas.pixel(4, 7), Some(red));
    /// ```
    #[inline]
    pub fn sprite(&mut self, image: &Image, at: Vec2, sprite: Sprite) {
        let size = image.size();
        let direction = if sprite.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(sprite.rotation) };
        let mut placement = Transform {
            x_axis: direction * sprite.scale.x,
            y_axis: direction.perpendicular() * sprite.scale.y,
            origin: at,
        };
        let mut pivot = sprite.pivot;
        // Multiplying takes no branch, which a crowd facing both ways would mispredict.
        let across = 1.0 - 2.0 * f32::from(sprite.flip_x);
        let down = 1.0 - 2.0 * f32::from(sprite.flip_y);
        pivot.x = pivot.x * across + f32::from(sprite.flip_x);
        pivot.y = pivot.y * down + f32::from(sprite.flip_y);
        placement.x_axis *= across;
        placement.y_axis *= down;
        let area = Rect::new(-pivot.x * size.x, -pivot.y * size.y, size.x, size.y);
        let transform = placement.then(self.surface.state.transform);
        self.surface.image(&image.texels(), area, transform, sprite.tint);
    }
}

/// Frames that are shown in turn. It holds no clock, so it is the same in a replay and many objects can share it.
///
/// ```
/// use parlor_engine::{Animation, Color, Image};
///
/// let sheet = Image::from_fn(4, 1, |x, _| Color::hex(x));
/// let walk = Animation::new(sheet.frames(4, 1), 10.0);
/// let ticks_walked = 30;
/// assert_eq!(walk.frame(ticks_walked as f32 / 60.0).pixel(0, 0), Some(Color::hex(1)));
/// assert!(walk.once().is_finished(0.4));
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    /// There is at least one.
    frames: Vec<Image>,
    frames_per_second: f32,
    loops: bool,
}

impl Animation {
    /// A loop of `frames`. With none it shows nothing, and at a rate that is not positive it stays on the first.
    pub fn new(frames: impl Into<Vec<Image>>, frames_per_second: f32) -> Self {
        let mut frames = frames.into();
        if frames.is_empty() {
            frames.push(Image::from_fn(0, 0, |_, _| Color::TRANSPARENT));
        }
        Self { frames, frames_per_second: frames_per_second.max(0.0), loops: true }
    }

    /// Plays once, and then stays on its last frame.
    #[must_use]
    pub fn once(self) -> Self {
        Self { loops: false, ..self }
    }

    /// The frame to show this many `seconds` after the start.
    pub fn frame(&self, seconds: f32) -> &Image {
        let count = self.frames.len() as u64;
        let passed = self.frames_passed(seconds);
        &self.frames[if self.loops { passed % count } else { passed.min(count - 1) } as usize]
    }

    /// Whether it has played to its end after this many `seconds`. A loop never has.
    pub fn is_finished(&self, seconds: f32) -> bool {
        !self.loops && self.frames_passed(seconds) >= self.frames.len() as u64
    }

    /// The seconds that it takes to show each frame once.
    pub fn duration(&self) -> f32 {
        self.frames.len() as f32 / self.frames_per_second
    }

    fn frames_passed(&self, seconds: f32) -> u64 {
        // A time worked out from ticks may be rounded to just before the frame that starts on that tick.
        const MARGIN: f64 = 1.0 + 2.0 * f32::EPSILON as f64;
        (f64::from(seconds) * f64::from(self.frames_per_second) * MARGIN) as u64
    }
}

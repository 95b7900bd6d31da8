//! Drawing into an RGBA framebuffer.

mod buffer;
mod color;
mod hard;
mod image;
mod layers;
mod objects;
mod outline;
mod paint;
mod path;
mod pixelated;
mod placement;
mod raster;
mod shapes;
mod sprite;
mod stroke;
#[cfg(test)]
mod tests;
mod text;

use buffer::PixelBuffer;
pub use color::Color;
use fearless_simd::Level;
use image::MAX_SIDE;
pub use image::{Filter, Image, ImageError};
pub use objects::{Draw, DrawList};
pub use paint::{Blend, Gradient, Paint};
pub use path::Path;
use raster::ramp::Ramp;
use raster::shader::Solid;
use raster::{Figure, PixelRect, Target};
pub use sprite::{Animation, Sprite};

use parlor_core::{Rect, Transform, Vec2};

/// An RGBA framebuffer, and everything that draws into it.
///
/// Units are pixels until a transform says otherwise; a game's `draw` gets a canvas already set up
/// in stage units. Shapes are anti-aliased unless they have [hard edges](Self::hard_edges), and every CPU draws the same
/// pixels. A shape with a NaN or infinite number, or a size that is not positive, draws nothing.
///
/// ```
/// use parlor_engine::{Canvas, Color, vec2};
///
/// let mut canvas = Canvas::new(64, 64);
/// canvas.clear(Color::BLACK);
/// canvas.scope(|canvas| {
///     canvas.translate(vec2(32.0, 32.0));
///     canvas.circle(vec2(0.0, 0.0), 10.0, Color::WHITE);
/// });
/// assert_eq!(canvas.pixel(32, 32), Some(Color::WHITE));
/// ```
pub struct Canvas {
    surface: Surface,
    rasterizer: outline::PathRasterizer,
    stroker: stroke::Stroker,
    text_cache: text::TextCache,
    layers: layers::LayerCache,
    framebuffers: pixelated::Framebuffers,
    /// Kept between frames so that drawing objects allocates nothing.
    draw_order: objects::DrawOrder,
}

/// The pixels and how to draw on them, apart from the caches so that both can be borrowed at once.
struct Surface {
    level: Level,
    pixels: PixelBuffer,
    width: u32,
    height: u32,
    state: State,
    scratch: raster::Scratch,
}

/// What [`Canvas::scope`] puts back.
#[derive(Clone, Copy)]
struct State {
    transform: Transform,
    /// The transform's scale if it keeps circles round, and NaN if not.
    scale: f32,
    clip: PixelRect,
    opacity: f32,
    blend: Blend,
    hard_edges: bool,
}

impl State {
    fn new(width: u32, height: u32) -> Self {
        Self {
            transform: Transform::IDENTITY,
            scale: 1.0,
            clip: PixelRect::of_size(width, height),
            opacity: 1.0,
            blend: Blend::Alpha,
            hard_edges: false,
        }
    }
}

impl Surface {
    fn new(level: Level, width: u32, height: u32, allocate: fn(u32, u32) -> PixelBuffer) -> Self {
        let width = width.min(MAX_SIDE);
        let height = height.min(MAX_SIDE);
        let state = State::new(width, height);
        Self { level, pixels: allocate(width, height), width, height, state, scratch: Default::default() }
    }

    #[inline(always)]
    fn target(&mut self) -> Target<'_> {
        Target {
            level: self.level,
            pixels: &mut self.pixels,
            stride: self.width as usize,
            clip: self.state.clip,
            scratch: &mut self.scratch,
        }
    }

    #[inline(always)]
    fn fill(&mut self, figure: impl Figure, paint: Paint) {
        let State { opacity, blend, transform, .. } = self.state;
        let color = match paint {
            Paint::Solid(color) => color,
            Paint::Gradient(gradient) => match Ramp::new(gradient, transform, blend, opacity) {
                Some(ramp) => return figure.fill(self.target(), ramp.shader()),
                None => gradient.stops[gradient.stops.len() - 1].1,
            },
        };
        match blend {
            _ if color.a == 0 => {}
            Blend::Alpha => figure.fill(self.target(), Solid::<false>::new(color, opacity)),
            Blend::Add => figure.fill(self.target(), Solid::<true>::new(color, opacity)),
        }
    }
}

impl Canvas {
    /// A transparent canvas of this many pixels. Sides are cut to 16,384.
    pub fn new(width: u32, height: u32) -> Self {
        let surface = Surface::new(Level::new(), width, height, PixelBuffer::for_screen);
        Self {
            layers: layers::LayerCache::new(surface.pixels.len()),
            surface,
            rasterizer: Default::default(),
            stroker: Default::default(),
            text_cache: Default::default(),
            draw_order: Default::default(),
            framebuffers: Default::default(),
        }
    }

    /// Changes the size, which clears the canvas. The same size changes nothing.
    pub fn resize(&mut self, width: u32, height: u32) {
        if (width.min(MAX_SIDE), height.min(MAX_SIDE)) != (self.width(), self.height()) {
            self.surface = Surface::new(self.surface.level, width, height, PixelBuffer::for_screen);
            self.layers = layers::LayerCache::new(self.surface.pixels.len());
            self.framebuffers.forget_places();
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.surface.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.surface.height
    }

    /// The framebuffer: red, green, blue and alpha for each pixel, row by row, premultiplied.
    pub fn rgba(&self) -> &[u8] {
        bytemuck::cast_slice(self.surface.pixels.visible())
    }

    /// The colour of one pixel, if it is on the canvas.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        let inside = x < self.width() && y < self.height();
        inside
            .then(|| Color::from_pixel(self.surface.pixels[y as usize * self.width() as usize + x as usize]))
    }

    /// Replaces one pixel of the framebuffer, if it is inside the clip. The transform, opacity and blending do not apply.
    ///
    /// In [`pixelated`](Self::pixelated), and so on a stage of pixels, the framebuffer is the low-resolution one.
    #[inline]
    pub fn set_pixel(&mut self, x: u32, y: u32, color: Color) {
        let PixelRect { left, top, right, bottom } = self.surface.state.clip;
        if (left as u32..right as u32).contains(&x) && (top as u32..bottom as u32).contains(&y) {
            self.surface.pixels[y as usize * self.surface.width as usize + x as usize] = color.to_pixel();
        }
    }

    /// Replaces every pixel inside the clip with `color(x, y)`, row by row, as [`set_pixel`](Self::set_pixel) would.
    ///
    /// ```
    /// use parlor_engine::{Canvas, Color};
    ///
    /// let mut canvas = Canvas::new(8, 8);
    /// canvas.set_pixels(|x, y| if (x + y) % 2 == 0 { Color::WHITE } else { Color::BLACK });
    /// assert_eq!(canvas.pixel(2, 1), Some(Color::BLACK));
    /// ```
    pub fn set_pixels(&mut self, mut color: impl FnMut(u32, u32) -> Color) {
        let PixelRect { left, top, right, bottom } = self.surface.state.clip;
        for y in top as u32..bottom as u32 {
            let row = &mut self.surface.pixels[y as usize * self.surface.width as usize..];
            for (x, pixel) in (left as u32..).zip(&mut row[left as usize..right as usize]) {
                *pixel = color(x, y).to_pixel();
            }
        }
    }

    /// A copy of the pixels, to draw with or to save.
    pub fn to_image(&self) -> Image {
        Image::from_buffer(self.width(), self.height(), self.surface.pixels.clone())
    }

    /// The XXH64 of [`rgba`](Self::rgba), with seed 0.
    pub fn frame_hash(&self) -> u64 {
        xxhash_rust::xxh64::xxh64(self.rgba(), 0)
    }

    /// Replaces everything inside the clip with `color`.
    pub fn clear(&mut self, color: Color) {
        self.surface.target().clear(color.to_pixel());
    }

    /// Moves everything inside the clip toward `color` by `amount`, from 0 to 1.
    ///
    /// Done every frame in place of [`clear`](Self::clear), it leaves trails that die out fully.
    pub fn fade(&mut self, color: Color, amount: f32) {
        if amount > 0.0 {
            self.surface.target().fade(color.to_pixel(), ((amount * 256.0 + 0.5) as u16).clamp(1, 256));
        }
    }

    /// Runs `draw`, then puts back the transform, clip, opacity, blending and kind of edges as they were.
    pub fn scope<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let saved = self.surface.state;
        let result = draw(self);
        // `draw` may have resized the canvas.
        let clip = PixelRect::of_size(self.width(), self.height()).within(saved.clip.to_rect());
        self.surface.state = State { clip, ..saved };
        result
    }

    /// Applies `transform` to all that is drawn from now on, before the transforms already set.
    pub fn transform(&mut self, transform: Transform) {
        let state = &mut self.surface.state;
        state.transform = transform.then(state.transform);
        state.scale = state.transform.uniform_scale().unwrap_or(f32::NAN);
    }

    /// Moves the origin to `offset`.
    pub fn translate(&mut self, offset: Vec2) {
        self.transform(Transform::translation(offset));
    }

    /// Turns clockwise about the origin.
    pub fn rotate(&mut self, radians: f32) {
        self.transform(Transform::rotation(radians));
    }

    /// Grows or shrinks about the origin.
    pub fn scale(&mut self, factor: f32) {
        self.transform(Transform::scaling(factor, factor));
    }

    /// Draws only inside `area` from now on. The clip is upright, in whole pixels, and only shrinks.
    pub fn clip(&mut self, area: Rect) {
        let state = &mut self.surface.state;
        let area = if area.has_area() { state.transform.bounds_of(area) } else { Rect::default() };
        state.clip = state.clip.within(area);
    }

    /// Multiplies the opacity of each thing drawn from now on by `factor`, from 0 to 1.
    pub fn opacity(&mut self, factor: f32) {
        self.surface.state.opacity *= if factor > 0.0 { factor.min(1.0) } else { 0.0 };
    }

    /// Sets how things drawn from now on combine with what is there.
    pub fn blend(&mut self, blend: Blend) {
        self.surface.state.blend = blend;
    }

    /// Turns anti-aliasing off or on for what is drawn from now on.
    ///
    /// With hard edges a pixel is covered wholly or not at all. Thin lines and outlines are one pixel wide with no
    /// gaps, and images are placed on whole pixels and read by [`Filter::Nearest`]. Glows and shadows stay soft.
    pub fn hard_edges(&mut self, hard: bool) {
        self.surface.state.hard_edges = hard;
    }

    /// Draws on a fresh, transparent canvas that shares this one's fonts, glyphs and kind of edges.
    pub fn offscreen(&mut self, width: u32, height: u32, draw: impl FnOnce(&mut Self)) -> Image {
        let mut fresh = Surface::new(self.surface.level, width, height, PixelBuffer::zeroed);
        fresh.state.hard_edges = self.surface.state.hard_edges;
        let screen = std::mem::replace(&mut self.surface, fresh);
        draw(self);
        let Surface { width, height, pixels, .. } = std::mem::replace(&mut self.surface, screen);
        Image::from_buffer(width, height, pixels)
    }
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Canvas({}×{})", self.width(), self.height())
    }
}

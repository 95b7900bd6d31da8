//! Images, and their PNG files.

use std::io::Cursor;
use std::sync::Arc;

use super::buffer::PixelBuffer;
use crate::Color;
use parlor_core::{Vec2, vec2};

/// The longest side of an image or canvas, in pixels.
pub(super) const MAX_SIDE: u32 = 16_384;
pub(super) const MAX_PIXELS: u64 = 1 << 26;
/// Deflate cannot do better than this, so a header that promises more is lying.
const MAX_COMPRESSION: u64 = 1_100;

/// How an image is read when it is scaled or turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// Blends neighbouring pixels.
    #[default]
    Smooth,
    /// Keeps hard pixels, for pixel art.
    Nearest,
}

/// Why an image could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// The bytes are not a PNG, or are a damaged one.
    #[error("not a readable PNG: {0}")]
    Unreadable(String),
    /// The width and height are beyond the limits.
    #[error("an image of {0}×{1} is outside the limits: 1 to 16,384 a side, and 64 megapixels")]
    BadSize(u32, u32),
    /// Raw pixels are not four bytes each.
    #[error("an RGBA image of {width}×{height} takes {} bytes, not {length}", 4 * u64::from(*width) * u64::from(*height))]
    WrongLength {
        /// The width that was asked for.
        width: u32,
        /// The height that was asked for.
        height: u32,
        /// How many bytes were given.
        length: usize,
    },
}

/// Premultiplied pixels as a kernel reads them, with `LANES` to spare after the last.
#[derive(Clone, Copy)]
pub(super) struct Texels<'a> {
    /// From the top left one on.
    pub(super) pixels: &'a [u32],
    pub(super) stride: usize,
    pub(super) width: u32,
    pub(super) height: u32,
    /// Whether all are known to be opaque.
    pub(super) opaque: bool,
    pub(super) filter: Filter,
}

/// Pixels to draw with. Clones and regions share them, until one is changed and gets a copy of its own.
#[derive(Clone)]
pub struct Image {
    pixels: Arc<PixelBuffer>,
    start: usize,
    stride: usize,
    width: u32,
    height: u32,
    opaque: bool,
    filter: Filter,
}

impl Image {
    /// Decodes a PNG of any colour type and depth.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ImageError> {
        let unreadable = |error: png::DecodingError| ImageError::Unreadable(error.to_string());
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder
            .set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        let count = u64::from(width) * u64::from(height);
        if width.max(height) > MAX_SIDE || count > MAX_PIXELS {
            return Err(ImageError::BadSize(width, height));
        }
        if reader.info().raw_bytes() as u64 > bytes.len() as u64 * MAX_COMPRESSION {
            return Err(ImageError::Unreadable(format!("too short to hold {width}×{height} pixels")));
        }
        let samples = reader.output_color_type().0.samples();
        let mut data = vec![0; count as usize * samples];
        reader.next_frame(&mut data).map_err(unreadable)?;
        reader.finish().map_err(unreadable)?;
        let color = |sample: &[u8]| match *sample {
            [r, g, b, a] => Color::rgba(r, g, b, a),
            [r, g, b] => Color::rgba(r, g, b, 255),
            [grey, a] => Color::rgba(grey, grey, grey, a),
            _ => Color::rgba(sample[0], sample[0], sample[0], 255),
        };
        Ok(Self::from_pixels(
            width,
            height,
            data.chunks_exact(samples).map(|sample| color(sample).to_pixel()),
        ))
    }

    /// From red, green, blue and alpha for each pixel, row by row, not premultiplied.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Result<Self, ImageError> {
        let count = u64::from(width) * u64::from(height);
        if width.max(height) > MAX_SIDE || !(1..=MAX_PIXELS).contains(&count) {
            return Err(ImageError::BadSize(width, height));
        }
        if bytes.len() as u64 != 4 * count {
            return Err(ImageError::WrongLength { width, height, length: bytes.len() });
        }
        let pixels = bytes.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a).to_pixel());
        Ok(Self::from_pixels(width, height, pixels))
    }

    /// An image with `color(x, y)` at each pixel. Sides are cut to 16,384.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let width = width.min(MAX_SIDE);
        let height = height.min(MAX_SIDE);
        Self::from_rows(width, height, |y, row| {
            for (x, pixel) in (0..).zip(row) {
                *pixel = color(x, y).to_pixel();
            }
        })
    }

    fn from_pixels(width: u32, height: u32, mut pixels: impl Iterator<Item = u32>) -> Self {
        Self::from_rows(width, height, |_, row| {
            for (place, pixel) in row.iter_mut().zip(&mut pixels) {
                *place = pixel;
            }
        })
    }

    fn from_rows(width: u32, height: u32, mut fill: impl FnMut(u32, &mut [u32])) -> Self {
        let mut pixels = PixelBuffer::zeroed(width, height);
        for y in 0..if width == 0 { 0 } else { height } {
            fill(y, &mut pixels[y as usize * width as usize..][..width as usize]);
        }
        Self::from_buffer(width, height, pixels)
    }

    pub(super) fn from_buffer(width: u32, height: u32, pixels: PixelBuffer) -> Self {
        // In chunks, so that it is vectorised and still stops early.
        let is_opaque = |chunk: &[u32]| chunk.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 255;
        let opaque = pixels.visible().chunks(1024).all(is_opaque);
        let pixels = Arc::new(pixels);
        Self { pixels, start: 0, stride: width as usize, width, height, opaque, filter: Filter::Smooth }
    }

    /// Encodes it as a PNG, which fails only for an image with no pixels.
    pub fn to_png(&self) -> Result<Vec<u8>, ImageError> {
        let channels = if self.opaque { 3 } else { 4 };
        let mut data = Vec::with_capacity(self.width as usize * self.height as usize * channels);
        for color in self.colors() {
            data.extend_from_slice(&[color.r, color.g, color.b, color.a][..channels]);
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(if self.opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&data));
        written.map_err(|_| ImageError::BadSize(self.width, self.height))?;
        Ok(file)
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The width and height in pixels.
    #[inline]
    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// Every pixel's colour, row by row.
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        let rows = if self.width == 0 { 0 } else { self.height };
        (0..rows).flat_map(|y| self.row(y)).copied().map(Color::from_pixel)
    }

    /// The colour of one pixel, if it is in the image. Translucent colours come back rounded, being kept premultiplied.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        (x < self.width && y < self.height).then(|| Color::from_pixel(self.pixels[self.index(x, y)]))
    }

    /// Replaces one pixel, if it is in the image.
    pub fn set_pixel(&mut self, x: u32, y: u32, color: Color) {
        if x < self.width && y < self.height {
            self.stop_sharing();
            let index = self.index(x, y);
            Arc::make_mut(&mut self.pixels)[index] = color.to_pixel();
            self.opaque &= color.a == 255;
        }
    }

    /// Replaces every pixel with `color(x, y)`, row by row.
    pub fn set_pixels(&mut self, mut color: impl FnMut(u32, u32) -> Color) {
        self.stop_sharing();
        let pixels = &mut Arc::make_mut(&mut self.pixels)[self.start..];
        let mut all = u32::MAX;
        for y in 0..self.height {
            for x in 0..self.width {
                let pixel = color(x, y).to_pixel();
                pixels[y as usize * self.stride + x as usize] = pixel;
                all &= pixel;
            }
        }
        self.opaque = all >> 24 == 255;
    }

    /// The same pixels, read through `filter`.
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// A part of the image, cut to what lies inside it.
    pub fn region(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let width = width.min(self.width.saturating_sub(x));
        let height = height.min(self.height.saturating_sub(y));
        let offset = if width == 0 || height == 0 { 0 } else { y as usize * self.stride + x as usize };
        Self { start: self.start + offset, width, height, ..self.clone() }
    }

    /// The frames of a sprite sheet with this many `columns` and `rows`, row by row.
    pub fn frames(&self, columns: u32, rows: u32) -> Vec<Self> {
        let columns = columns.min(self.width);
        let rows = rows.min(self.height);
        let width = self.width / columns.max(1);
        let height = self.height / rows.max(1);
        (0..columns * rows)
            .map(|at| self.region(at % columns * width, at / columns * height, width, height))
            .collect()
    }

    #[inline(always)]
    pub(super) fn texels(&self) -> Texels<'_> {
        let Self { stride, width, height, opaque, filter, .. } = *self;
        Texels { pixels: &self.pixels[self.start..], stride, width, height, opaque, filter }
    }

    /// A copy that keeps none of a sheet's other pixels alive.
    pub(super) fn unshared(&self) -> Self {
        Self::from_rows(self.width, self.height, |y, row| row.copy_from_slice(self.row(y)))
            .with_filter(self.filter)
    }

    fn stop_sharing(&mut self) {
        if Arc::strong_count(&self.pixels) > 1 {
            *self = self.unshared();
        }
    }

    fn index(&self, x: u32, y: u32) -> usize {
        self.start + y as usize * self.stride + x as usize
    }

    fn row(&self, y: u32) -> &[u32] {
        &self.pixels[self.index(0, y)..][..self.width as usize]
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image({}×{})", self.width, self.height)
    }
}

/// An sRGB colour with an opacity that is not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 255 is solid.
    pub a: u8,
}

impl Color {
    /// Solid black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Solid white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    /// From its four channels.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// A solid colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgba(r, g, b, 255)
    }

    /// With its opacity multiplied by `opacity`.
    #[inline]
    pub const fn alpha(self, opacity: f32) -> Self {
        Self { a: (self.a as f32 * opacity + 0.5) as u8, ..self }
    }

    /// The colour a fraction `t` of the way to `other`, channel by channel.
    #[inline]
    pub const fn mix(self, other: Self, t: f32) -> Self {
        const fn channel(from: u8, to: u8, t: f32) -> u8 {
            (from as f32 + (to as f32 - from as f32) * t + 0.5) as u8
        }
        Self {
            r: channel(self.r, other.r, t),
            g: channel(self.g, other.g, t),
            b: channel(self.b, other.b, t),
            a: channel(self.a, other.a, t),
        }
    }

    /// Mixed with white, at the same opacity.
    pub const fn lighten(self, amount: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::WHITE }, amount)
    }

    /// Mixed with black, at the same opacity.
    pub const fn darken(self, amount: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::BLACK }, amount)
    }

    /// As the framebuffer holds it.
    #[inline]
    pub(crate) fn to_pixel(self) -> u32 {
        let scale = |channel: u8| ((u32::from(channel) * u32::from(self.a) + 127) / 255) as u8;
        u32::from_le_bytes([scale(self.r), scale(self.g), scale(self.b), self.a])
    }

    #[inline]
    pub(crate) fn to_solid_pixel(self) -> u32 {
        u32::from_le_bytes([self.r, self.g, self.b, 255])
    }

    pub(crate) fn from_pixel(pixel: u32) -> Self {
        let [r, g, b, a] = pixel.to_le_bytes();
        let alpha = u32::from(a);
        let unscale = |channel: u8| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8;
        match a {
            0 => Self::TRANSPARENT,
            255 => Self::rgba(r, g, b, a),
            _ => Self::rgba(unscale(r), unscale(g), unscale(b), a),
        }
    }
}

impl parlor_core::Lerp for Color {
    fn lerp(self, other: Self, t: f32) -> Self {
        self.mix(other, t)
    }
}

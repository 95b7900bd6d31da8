//! Arithmetic on eight premultiplied pixels, two channels of each at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u8x32, u16x16, u32x8};

use super::lanes::{self, join};
use crate::{Blend, Color};

/// A factor for each pixel, in both halves of its lane.
pub(super) type Weights<S> = u16x16<S>;

/// Rounds factors from 0 to 256.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn weights<S: Simd>(factors: f32x8<S>) -> Weights<S> {
    lanes::paired((factors + 0.5).to_int())
}

/// Red and blue, then green and alpha.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn split<S: Simd>(pixels: u32x8<S>) -> (u16x16<S>, u16x16<S>) {
    let halves: u16x16<S> = pixels.bitcast();
    (halves & 0xff, halves >> 8)
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn scale<S: Simd>(pixels: u32x8<S>, weights: Weights<S>) -> u32x8<S> {
    let (red_blue, green_alpha) = split(pixels);
    join(red_blue * weights + 128, green_alpha * weights + 128)
}

/// The same result as [`mix`], in fewer steps where the weights or `to` vary.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn lerp<S: Simd>(from: u32x8<S>, to: u32x8<S>, weights: Weights<S>) -> u32x8<S> {
    let (from_rb, from_ga) = split(from);
    let (to_rb, to_ga) = split(to);
    // A negative change wraps, and wraps back when it is added.
    let change = join((to_rb - from_rb) * weights + 128, (to_ga - from_ga) * weights + 128);
    (from.bitcast::<u8x32<S>>() + change.bitcast::<u8x32<S>>()).bitcast()
}

/// Exactly `from` at a weight of 0, and exactly `to` at 256.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn mix<S: Simd>(from: u32x8<S>, to: u32x8<S>, weights: Weights<S>) -> u32x8<S> {
    let (from_rb, from_ga) = split(from);
    let (to_rb, to_ga) = split(to);
    // Along a run of one colour and weight, all that does not involve `from` is worked out once.
    let kept = u16x16::splat(weights.simd, 256) - weights;
    join(from_rb * kept + (to_rb * weights + 128), from_ga * kept + (to_ga * weights + 128))
}

/// The sum of four pixels, each times its weight. The weights add up to at most 256.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn weighted_sum<S: Simd>(terms: [(u32x8<S>, Weights<S>); 4]) -> u32x8<S> {
    let mut sums = [u16x16::splat(terms[0].0.simd, 128); 2];
    for (pixels, weights) in terms {
        let (red_blue, green_alpha) = split(pixels);
        sums[0] += red_blue * weights;
        sums[1] += green_alpha * weights;
    }
    join(sums[0], sums[1])
}

/// Like [`mix`], but rounded toward `goal`: rounding to nearest would stall short of it.
///
/// With `EXTREME`, each channel of `goal` is 0 or 255, so which way to round is known beforehand.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn approach<S: Simd, const EXTREME: bool>(from: S::u32s, goal: S::u32s, weight: u16) -> S::u32s {
    let from: S::u16s = from.bitcast();
    let goal: S::u16s = goal.bitcast();
    let mut channels = [from & 0xff, from >> 8];
    for (channel, goal) in channels.iter_mut().zip([goal & 0xff, goal >> 8]) {
        let rounding = if EXTREME { goal } else { (*channel - goal) >> 8 };
        *channel = *channel * (256 - weight) + (goal * weight + rounding);
    }
    ((channels[0] >> 8) | (channels[1] & 0xff00)).bitcast()
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn add<S: Simd>(a: u32x8<S>, b: u32x8<S>) -> u32x8<S> {
    a.bitcast::<u8x32<S>>().saturating_add(b.bitcast::<u8x32<S>>()).bitcast()
}

/// Porter and Duff's "over".
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn over<S: Simd>(source: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
    add(source, lanes::dim(below, !source))
}

#[inline(always)]
pub(super) fn is_opaque<S: Simd>(pixels: u32x8<S>) -> bool {
    (pixels >> 24).simd_eq(255).all_true()
}

/// How an image's pixels are changed and put down.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Ink {
    /// Premultiplied, with the canvas's opacity.
    tint: u32,
    pub(super) adds: bool,
}

impl Ink {
    #[inline(always)]
    pub(in crate::canvas) fn new(tint: Color, opacity: f32, blend: Blend) -> Self {
        let tint = if opacity < 1.0 { tint.alpha(opacity) } else { tint };
        Self {
            tint: if tint.a == 255 { tint.to_solid_pixel() } else { tint.to_pixel() },
            adds: blend == Blend::Add,
        }
    }

    #[inline(always)]
    pub(super) fn is_tinted(self) -> bool {
        self.tint != u32::MAX
    }

    #[inline(always)]
    pub(super) fn is_plain(self) -> bool {
        !self.is_tinted() && !self.adds
    }

    /// Whether drawing `texel` twice in one place would show.
    #[inline(always)]
    pub(in crate::canvas) fn builds_up(self, texel: u32) -> bool {
        self.adds || self.tint >> 24 < 255 || !matches!(texel >> 24, 0 | 255)
    }
}

/// An [`Ink`] in vectors.
#[derive(Clone, Copy)]
pub(super) struct Tint<S: Simd> {
    red_blue: Weights<S>,
    green_alpha: Weights<S>,
    /// All ones if what is below shows through undimmed.
    adds: u32x8<S>,
}

impl<S: Simd> Tint<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, ink: Ink) -> Self {
        let (red_blue, green_alpha) = split(u32x8::splat(simd, ink.tint));
        let adds = u32x8::splat(simd, if ink.adds { u32::MAX } else { 0 });
        Self { red_blue: red_blue + (red_blue >> 7), green_alpha: green_alpha + (green_alpha >> 7), adds }
    }

    #[inline(always)]
    pub(super) fn simd(self) -> S {
        self.adds.simd
    }

    #[inline(always)]
    pub(super) fn apply(self, pixels: u32x8<S>) -> u32x8<S> {
        let (red_blue, green_alpha) = split(pixels);
        join(red_blue * self.red_blue + 128, green_alpha * self.green_alpha + 128)
    }

    /// [`apply`](Self::apply) and [`blend`](Self::blend) with one rounding, for pixels that are [`split`].
    #[inline(always)]
    pub(super) fn apply_and_blend(
        self,
        (red_blue, green_alpha): (u16x16<S>, u16x16<S>),
        below: u32x8<S>,
    ) -> u32x8<S> {
        let red_blue = red_blue * self.red_blue;
        let green_alpha = green_alpha * self.green_alpha;
        let kept = Weights::splat(below.simd, 256) - lanes::alphas_unless(green_alpha.bitcast(), self.adds);
        let (below_rb, below_ga) = split(below);
        join(red_blue.saturating_add(below_rb * kept), green_alpha.saturating_add(below_ga * kept))
    }

    #[inline(always)]
    pub(super) fn blend(self, source: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
        add(source, lanes::dim(below, !source | self.adds))
    }
}

/// Limits to 0..=1. CPUs differ over NaN, so the canvas keeps it out of the kernels.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn saturate<S: Simd>(values: f32x8<S>) -> f32x8<S> {
    values.max(0.0).min(1.0)
}

//! Arithmetic on eight premultiplied pixels, two channels of each at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u8x32, u16x16, u32x8};

/// A factor for each pixel, in both halves of its lane.
pub(super) type Weights<S> = u16x16<S>;

/// Rounds factors from 0 to 256.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn weights<S: Simd>(factors: f32x8<S>) -> Weights<S> {
    let whole: i32x8<S> = (factors + 0.5).to_int();
    (whole | (whole << 16)).bitcast()
}

/// Red and blue, then green and alpha.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn split<S: Simd>(pixels: u32x8<S>) -> (u16x16<S>, u16x16<S>) {
    let halves: u16x16<S> = pixels.bitcast();
    (halves & 0xff, halves >> 8)
}

/// The reverse of [`split`], for channels that are 256 times too large.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn join<S: Simd>(red_blue: u16x16<S>, green_alpha: u16x16<S>) -> u32x8<S> {
    ((red_blue >> 8) | (green_alpha & 0xff00)).bitcast()
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn scale<S: Simd>(pixels: u32x8<S>, weights: Weights<S>) -> u32x8<S> {
    let (red_blue, green_alpha) = split(pixels);
    join(red_blue * weights + 128, green_alpha * weights + 128)
}

/// Multiplies by a premultiplied colour, channel by channel.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn tint<S: Simd>(pixels: u32x8<S>, color: u32) -> u32x8<S> {
    let (red_blue, green_alpha) = split(pixels);
    let (by_rb, by_ga) = split(u32x8::splat(pixels.simd, color));
    join(red_blue * (by_rb + (by_rb >> 7)) + 128, green_alpha * (by_ga + (by_ga >> 7)) + 128)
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

/// Porter and Duff's "over", with an exact division by 255.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn over<S: Simd>(source: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
    let clear = (source >> 24) ^ 0xff;
    let clear: u16x16<S> = (clear | (clear << 16)).bitcast();
    let (red_blue, green_alpha) = split(below);
    let red_blue = red_blue * clear + 128;
    let green_alpha = green_alpha * clear + 128;
    add(source, join(red_blue + (red_blue >> 8), green_alpha + (green_alpha >> 8)))
}

/// Limits to 0..=1. CPUs differ over NaN, so the canvas keeps it out of the kernels.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn saturate<S: Simd>(values: f32x8<S>) -> f32x8<S> {
    values.max(0.0).min(1.0)
}

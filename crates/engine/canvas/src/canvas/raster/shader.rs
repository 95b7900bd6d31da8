//! What a kernel puts on the pixels that a shape covers.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::pixel::{self, Weights};
use super::{Group, LANES};
use crate::Color;

/// `Copy`, so that a kernel holds it in registers: what is behind a reference is read again after each store.
pub(in crate::canvas) trait Shader: Copy {
    /// The weight of a pixel that is fully covered, from 0 to 256.
    fn strength(&self) -> f32;

    /// A weight of 0 must give `below` back unchanged.
    fn blend<S: Simd>(&self, below: u32x8<S>, group: Group<S>, weights: Weights<S>) -> u32x8<S>;

    /// The pixel that this weight gives whatever is below, if there is one.
    #[inline(always)]
    fn opaque_pixel(&self, _weight: u16) -> Option<u32> {
        None
    }

    /// Blends groups that all have the same weight.
    fn fill_run<S: Simd>(&self, run: &mut [[u32; LANES]], first: Group<S>, weight: u16);
}

/// One colour, alpha-blended or, with `ADD`, added.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Solid<const ADD: bool> {
    pixel: u32,
    strength: f32,
}

impl<const ADD: bool> Solid<ADD> {
    #[inline(always)]
    pub(in crate::canvas) fn new(color: Color, opacity: f32) -> Self {
        Self { pixel: color.to_solid_pixel(), strength: f32::from(color.a) * (256.0 / 255.0) * opacity }
    }
}

impl<const ADD: bool> Shader for Solid<ADD> {
    #[inline(always)]
    fn strength(&self) -> f32 {
        self.strength
    }

    #[inline(always)]
    fn blend<S: Simd>(&self, below: u32x8<S>, group: Group<S>, weights: Weights<S>) -> u32x8<S> {
        let color = u32x8::splat(group.simd, self.pixel);
        if ADD { pixel::add(below, pixel::scale(color, weights)) } else { pixel::lerp(below, color, weights) }
    }

    #[inline(always)]
    fn opaque_pixel(&self, weight: u16) -> Option<u32> {
        (!ADD && weight == 256).then_some(self.pixel)
    }

    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn fill_run<S: Simd>(&self, run: &mut [[u32; LANES]], first: Group<S>, weight: u16) {
        let color = u32x8::splat(first.simd, self.pixel);
        let weights = Weights::splat(first.simd, weight);
        for pixels in run {
            let below = u32x8::load_array_ref(first.simd, pixels);
            let blended =
                if ADD { self.blend(below, first, weights) } else { pixel::mix(below, color, weights) };
            blended.store_array(pixels);
        }
    }
}

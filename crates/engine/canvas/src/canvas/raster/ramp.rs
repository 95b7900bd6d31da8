//! Gradients as a shader.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u16x16, u32x8};
use smallvec::SmallVec;

use super::pixel::{self, Weights};
use super::shader::Shader;
use super::{Group, LANES, Mapping, lanes};
use crate::canvas::paint::Geometry;
use crate::{Blend, Color, Gradient};
use parlor_core::{Transform, vec2};

/// From one stop to the next.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Segment {
    start: f32,
    /// 256 divided by its length.
    steepness: f32,
    /// How much it changes red and blue, and green and alpha, as wrapping 16-bit numbers.
    change: [u32; 2],
}

/// A [`Gradient`] made ready for one transform. A colour is the first, plus each segment's change so far.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Ramp<Segments> {
    /// To a space where the gradient runs from 0 to 1: along x, or away from the origin.
    mapping: Mapping,
    radial: bool,
    first_color: u32,
    /// Apart from the others, which most gradients lack, so that it stays in registers.
    first: Segment,
    others: Segments,
    opaque: bool,
    blend: Blend,
    opacity: f32,
}

impl Ramp<SmallVec<[Segment; 4]>> {
    /// `None` for a gradient with no extent.
    pub(in crate::canvas) fn new(
        gradient: &Gradient,
        transform: Transform,
        blend: Blend,
        opacity: f32,
    ) -> Option<Self> {
        let (origin, x_axis, radial) = match gradient.geometry {
            Geometry::Linear { start, end } => (start, end - start, false),
            Geometry::Radial { center, radius } => (center, vec2(radius, 0.0), true),
        };
        let unit = Transform { x_axis, y_axis: x_axis.perpendicular(), origin };
        let segment = |pair: &[(f32, Color)]| {
            let [from, to] =
                [pair[0].1, pair[1].1].map(|color| color.to_pixel().to_le_bytes().map(u16::from));
            let change = |channel: usize| u32::from(to[channel].wrapping_sub(from[channel]));
            Segment {
                start: pair[0].0,
                steepness: 256.0 / (pair[1].0 - pair[0].0).max(1e-6),
                change: [change(0) | change(2) << 16, change(1) | change(3) << 16],
            }
        };
        let mut segments = gradient.stops.windows(2).map(segment);
        Some(Self {
            mapping: Mapping::new(unit.then(transform).inverse()?)?,
            radial,
            first_color: gradient.stops[0].1.to_pixel(),
            first: segments.next()?,
            others: segments.collect(),
            opaque: gradient.stops.iter().all(|stop| stop.1.a == 255),
            blend,
            opacity,
        })
    }

    pub(in crate::canvas) fn shader(&self) -> Ramp<&[Segment]> {
        let Self { mapping, radial, first_color, first, ref others, opaque, blend, opacity } = *self;
        Ramp { mapping, radial, first_color, first, others, opaque, blend, opacity }
    }
}

/// A 4×4 Bayer matrix in 256ths, in both halves of a lane, repeated across so that a group can start at any column.
const DITHER: [[u32; 12]; 4] = {
    let order = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    let mut rows = [[0; 12]; 4];
    let mut cell = 0;
    while cell < 48 {
        rows[cell / 12][cell % 12] = (order[cell / 12][cell % 4] * 16 + 8) * 0x1_0001;
        cell += 1;
    }
    rows
};

/// Red and blue, and green and alpha, in 256ths.
type Channels<S> = [u16x16<S>; 2];

/// `across * slope + offset` of the way along the gradient. Only `across` changes along a row.
#[derive(Clone, Copy)]
struct Position<S: Simd> {
    across: f32x8<S>,
    slope: f32,
    offset: f32,
}

impl Segment {
    #[inline(always)]
    fn add_to<S: Simd>(&self, [red_blue, green_alpha]: Channels<S>, position: Position<S>) -> Channels<S> {
        let Position { across, slope, offset } = position;
        let progress = across * (slope * self.steepness) + ((offset - self.start) * self.steepness + 0.5);
        let progress = progress.max(0.0).min(256.0);
        let weights = lanes::paired(progress.to_int());
        [
            red_blue + u32x8::splat(across.simd, self.change[0]).bitcast::<u16x16<S>>() * weights,
            green_alpha + u32x8::splat(across.simd, self.change[1]).bitcast::<u16x16<S>>() * weights,
        ]
    }
}

impl Ramp<&[Segment]> {
    /// The first colour with dither, which is the same for all groups of a run.
    #[inline(always)]
    fn base<S: Simd>(&self, group: Group<S>) -> Channels<S> {
        let noise = &DITHER[group.row as usize % 4][group.column as usize % 4..][..LANES];
        let noise = u32x8::from_slice(group.simd, noise);
        [
            (noise | ((self.first_color << 8) & 0xff00_ff00)).bitcast(),
            (noise | (self.first_color & 0xff00_ff00)).bitcast(),
        ]
    }

    /// `SIMPLE` promises a linear gradient of two colours.
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn colors<S: Simd, const SIMPLE: bool>(&self, base: Channels<S>, group: Group<S>) -> u32x8<S> {
        let position = if !SIMPLE && self.radial {
            let (u, v) = self.mapping.apply(group);
            Position { across: (u * u + v * v).sqrt(), slope: 1.0, offset: 0.0 }
        } else {
            let Transform { x_axis, y_axis, origin } = self.mapping.0;
            Position { across: group.x, slope: x_axis.x, offset: y_axis.x * group.y + origin.x }
        };
        let mut channels = self.first.add_to(base, position);
        if !SIMPLE {
            for segment in self.others {
                channels = segment.add_to(channels, position);
            }
        }
        lanes::join(channels[0], channels[1])
    }

    #[inline(always)]
    fn put<S: Simd>(&self, colors: u32x8<S>, below: u32x8<S>) -> u32x8<S> {
        match self.blend {
            Blend::Alpha => pixel::over(colors, below),
            Blend::Add => pixel::add(colors, below),
        }
    }
}

impl Shader for Ramp<&[Segment]> {
    #[inline(always)]
    fn strength(&self) -> f32 {
        256.0 * self.opacity
    }

    #[inline(always)]
    fn blend<S: Simd>(&self, below: u32x8<S>, group: Group<S>, weights: Weights<S>) -> u32x8<S> {
        self.put(pixel::scale(self.colors::<S, false>(self.base(group), group), weights), below)
    }

    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn fill_run<S: Simd>(&self, run: &mut [[u32; LANES]], mut group: Group<S>, weight: u16) {
        let simd = group.simd;
        let base = self.base(group);
        let replaces = self.opaque && weight == 256 && self.blend == Blend::Alpha;
        if replaces && !self.radial && self.mapping.0.x_axis.x == 0.0 {
            run.fill(self.colors::<S, false>(base, group).to_array());
        } else if replaces && !self.radial && self.others.is_empty() {
            for pixels in run {
                self.colors::<S, true>(base, group).store_array(pixels);
                group = group.next();
            }
        } else {
            for pixels in run {
                let mut colors = self.colors::<S, false>(base, group);
                if weight < 256 {
                    colors = pixel::scale(colors, Weights::splat(simd, weight));
                }
                if !replaces {
                    colors = self.put(colors, u32x8::load_array_ref(simd, pixels));
                }
                colors.store_array(pixels);
                group = group.next();
            }
        }
    }
}

//! What a kernel puts on the pixels that a shape covers.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};
use smallvec::SmallVec;

use super::pixel::{self, saturate};
use super::{Group, LANES};
use crate::canvas::image::Texels;
use crate::canvas::paint::Geometry;
use crate::{Blend, Color, Filter, Gradient};
use parlor_core::{Transform, Vec2, vec2};

/// `Copy`, so that a kernel holds it in registers: what is behind a reference is read again after each store.
pub(in crate::canvas) trait Shader: Copy {
    /// No coverage must give `below` back unchanged.
    fn blend<S: Simd>(&self, below: u32x8<S>, group: Group<S>, coverage: f32x8<S>) -> u32x8<S>;

    /// The pixel that this coverage gives whatever is below, if there is one.
    #[inline(always)]
    fn opaque_pixel(&self, _coverage: f32) -> Option<u32> {
        None
    }

    /// Blends groups that all have the same coverage.
    #[inline(always)]
    fn fill_run<S: Simd>(&self, run: &mut [[u32; LANES]], first: Group<S>, coverage: f32) {
        blend_run(self, run, first, coverage);
    }
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn blend_run<S: Simd>(shader: &impl Shader, run: &mut [[u32; LANES]], first: Group<S>, coverage: f32) {
    for (index, pixels) in run.iter_mut().enumerate() {
        let group = Group::at(first.simd, first.column + (index * LANES) as i32, first.row);
        shader
            .blend(u32x8::load_array_ref(first.simd, pixels), group, first.splat(coverage))
            .store_array(pixels);
    }
}

/// One colour, alpha-blended or, with `ADD`, added.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Solid<const ADD: bool> {
    pixel: u32,
    /// From 0 to 256.
    weight: f32,
}

impl<const ADD: bool> Solid<ADD> {
    #[inline(always)]
    pub(in crate::canvas) fn new(color: Color, opacity: f32) -> Self {
        Self { pixel: color.to_solid_pixel(), weight: f32::from(color.a) * (256.0 / 255.0) * opacity }
    }
}

impl<const ADD: bool> Shader for Solid<ADD> {
    #[inline(always)]
    fn blend<S: Simd>(&self, below: u32x8<S>, group: Group<S>, coverage: f32x8<S>) -> u32x8<S> {
        let color = u32x8::splat(group.simd, self.pixel);
        let weights = pixel::weights(coverage * self.weight);
        if ADD { pixel::add(below, pixel::scale(color, weights)) } else { pixel::mix(below, color, weights) }
    }

    #[inline(always)]
    fn opaque_pixel(&self, coverage: f32) -> Option<u32> {
        (!ADD && coverage * self.weight >= 255.5).then_some(self.pixel)
    }
}

/// Something with a premultiplied colour of its own at each pixel.
pub(in crate::canvas) trait Source: Copy {
    fn colors<S: Simd>(&self, group: Group<S>) -> u32x8<S>;

    fn is_opaque(&self) -> bool;

    /// Whether all groups of a run get the same colours.
    #[inline(always)]
    fn repeats_across(&self) -> bool {
        false
    }
}

/// A [`Source`] as a shader.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct SourceShader<T> {
    pub(in crate::canvas) source: T,
    pub(in crate::canvas) blend: Blend,
    pub(in crate::canvas) opacity: f32,
}

impl<T: Source> Shader for SourceShader<T> {
    #[inline(always)]
    fn blend<S: Simd>(&self, below: u32x8<S>, group: Group<S>, coverage: f32x8<S>) -> u32x8<S> {
        let colors =
            pixel::scale(self.source.colors(group), pixel::weights(coverage * (256.0 * self.opacity)));
        match self.blend {
            Blend::Alpha => pixel::over(colors, below),
            Blend::Add => pixel::add(colors, below),
        }
    }

    #[inline(always)]
    fn fill_run<S: Simd>(&self, run: &mut [[u32; LANES]], first: Group<S>, coverage: f32) {
        if self.blend != Blend::Alpha || coverage * self.opacity < 1.0 {
            return blend_run(self, run, first, coverage);
        }
        let simd = first.simd;
        let opaque = self.source.is_opaque();
        if opaque && self.source.repeats_across() {
            let colors = self.source.colors(first);
            for pixels in run {
                colors.store_array(pixels);
            }
            return;
        }
        for (index, pixels) in run.iter_mut().enumerate() {
            let colors =
                self.source.colors(Group::at(simd, first.column + (index * LANES) as i32, first.row));
            let blended =
                if opaque { colors } else { pixel::over(colors, u32x8::load_array_ref(simd, pixels)) };
            blended.store_array(pixels);
        }
    }
}

/// A transform from the framebuffer that cannot overflow on any pixel.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Mapping(pub(super) Transform);

impl Mapping {
    pub(in crate::canvas) fn new(transform: Transform) -> Option<Self> {
        let Transform { x_axis, y_axis, origin } = transform;
        [x_axis, y_axis, origin].iter().all(|part| part.length() < 1e12).then_some(Self(transform))
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(self, group: Group<S>) -> (f32x8<S>, f32x8<S>) {
        let row = self.0.y_axis * group.y + self.0.origin;
        (group.x * self.0.x_axis.x + row.x, group.x * self.0.x_axis.y + row.y)
    }
}

/// Where a segment of a gradient starts, the inverse of its length, and how much it changes each channel.
type Segment = (f32, f32, [f32; 4]);

/// A [`Gradient`] made ready for one transform.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Ramp<Segments> {
    /// To a space where the gradient runs from 0 to 1: along x, or away from the origin.
    mapping: Mapping,
    radial: bool,
    first: [f32; 4],
    segments: Segments,
    opaque: bool,
}

impl Ramp<SmallVec<[Segment; 5]>> {
    pub(in crate::canvas) fn source(&self) -> Ramp<&[Segment]> {
        let Self { mapping, radial, first, ref segments, opaque } = *self;
        Ramp { mapping, radial, first, segments, opaque }
    }

    /// `None` for a gradient with no extent.
    pub(in crate::canvas) fn new(gradient: &Gradient, transform: Transform) -> Option<Self> {
        let (origin, x_axis, radial) = match gradient.geometry {
            Geometry::Linear { start, end } => (start, end - start, false),
            Geometry::Radial { center, radius } => (center, vec2(radius, 0.0), true),
        };
        let unit = Transform { x_axis, y_axis: x_axis.perpendicular(), origin };
        let channels = |color: Color| color.to_pixel().to_le_bytes().map(f32::from);
        let segment = |pair: &[(f32, Color)]| {
            let from = channels(pair[0].1);
            let to = channels(pair[1].1);
            (pair[0].0, 1.0 / (pair[1].0 - pair[0].0).max(1e-6), std::array::from_fn(|i| to[i] - from[i]))
        };
        Some(Self {
            mapping: Mapping::new(unit.then(transform).inverse()?)?,
            radial,
            first: channels(gradient.stops[0].1),
            segments: gradient.stops.windows(2).map(segment).collect(),
            opaque: gradient.stops.iter().all(|stop| stop.1.a == 255),
        })
    }
}

/// A 4×4 Bayer matrix, repeated across so that eight lanes can start at any column.
const DITHER: [[f32; 12]; 4] = {
    let order = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    let mut rows = [[0.0; 12]; 4];
    let mut cell = 0;
    while cell < 48 {
        rows[cell / 12][cell % 12] = (order[cell / 12][cell % 4] as f32 + 0.5) / 16.0;
        cell += 1;
    }
    rows
};

impl Source for Ramp<&[Segment]> {
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn colors<S: Simd>(&self, group: Group<S>) -> u32x8<S> {
        let (u, v) = self.mapping.apply(group);
        let position = if self.radial { (u * u + v * v).sqrt() } else { u };
        let noise = f32x8::from_slice(
            group.simd,
            &DITHER[group.row as usize % 4][group.column as usize % 4..][..LANES],
        );
        let [r, g, b, a] = self.first;
        let mut channels = [noise + r, noise + g, noise + b, noise + a];
        for (start, inverse_length, change) in self.segments {
            let progress = saturate((position - *start) * *inverse_length);
            for (channel, change) in channels.iter_mut().zip(change) {
                *channel += progress * *change;
            }
        }
        let [r, g, b, a] = channels;
        let r: i32x8<S> = r.to_int();
        let g: i32x8<S> = g.to_int();
        let b: i32x8<S> = b.to_int();
        let a: i32x8<S> = a.to_int();
        (r | (g << 8) | (b << 16) | (a << 24)).bitcast()
    }

    fn is_opaque(&self) -> bool {
        self.opaque
    }

    #[inline(always)]
    fn repeats_across(&self) -> bool {
        !self.radial && self.mapping.0.x_axis.x == 0.0
    }
}

/// An image under any transform. Its edge pixels go on for ever, so a sheet's frames never bleed.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Sampled<'a> {
    pub(in crate::canvas) texels: &'a Texels<'a>,
    pub(in crate::canvas) tint: u32,
    pub(in crate::canvas) mapping: Mapping,
}

impl Sampled<'_> {
    /// The pixels at whole coordinates inside the image.
    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, x: f32x8<S>, y: f32x8<S>) -> u32x8<S> {
        let Texels { pixels, stride, .. } = *self.texels;
        let offsets = y.to_int::<i32x8<S>>() * stride as i32 + x.to_int::<i32x8<S>>();
        u32x8::from_fn(simd, |lane| pixels[offsets[lane] as usize])
    }
}

impl Source for Sampled<'_> {
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn colors<S: Simd>(&self, group: Group<S>) -> u32x8<S> {
        let simd = group.simd;
        let (u, v) = self.mapping.apply(group);
        let last = vec2(self.texels.width as f32, self.texels.height as f32) - Vec2::splat(1.0);
        if self.texels.filter == Filter::Nearest {
            return pixel::tint(self.gather(simd, u.max(0.0).min(last.x), v.max(0.0).min(last.y)), self.tint);
        }
        let u = (u - 0.5).max(0.0).min(last.x);
        let v = (v - 0.5).max(0.0).min(last.y);
        let left: f32x8<S> = u.to_int::<i32x8<S>>().to_float();
        let top: f32x8<S> = v.to_int::<i32x8<S>>().to_float();
        let right = (left + 1.0).min(last.x);
        let bottom = (top + 1.0).min(last.y);
        let across = pixel::weights((u - left) * 256.0);
        let upper = pixel::mix(self.gather(simd, left, top), self.gather(simd, right, top), across);
        let lower = pixel::mix(self.gather(simd, left, bottom), self.gather(simd, right, bottom), across);
        pixel::tint(pixel::mix(upper, lower, pixel::weights((v - top) * 256.0)), self.tint)
    }

    fn is_opaque(&self) -> bool {
        self.texels.opaque && self.tint >> 24 == 255
    }
}

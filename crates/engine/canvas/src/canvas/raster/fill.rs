//! Fills a shape row by row: edges get coverage pixel by pixel, and the span between them has constant coverage.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::shader::Shader;
use super::shape::Shape;
use super::{Group, LANES, PixelRect, centres_between, lanes, pixel};

const STEP: i32 = LANES as i32;
/// Spans are found this many rows ahead, so that no branch has to wait for a square root.
const BATCH: usize = 8;

/// [`Spans`](super::shape::Spans) in whole pixels.
#[derive(Clone, Copy)]
struct Columns {
    outer: (i32, i32),
    even: (i32, i32),
    level: f32,
}

#[inline(always)]
pub(super) fn fill<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    stride: usize,
    window: PixelRect,
    shape: impl Shape,
    shader: impl Shader,
) {
    if window.right - window.left <= 3 * STEP {
        // Finding the spans of so short a row costs more than covering all of it.
        let mut column = window.left;
        while column < window.right {
            let mut group = Group::at(simd, column, window.top);
            while group.row < window.bottom {
                fill_edge(&mut pixels[group.row as usize * stride..], group, window.right, &shape, &shader);
                group.row += 1;
                group.y += 1.0;
            }
            column += STEP;
        }
        return;
    }
    for first in (window.top..window.bottom).step_by(BATCH) {
        // An array for each value lets the compiler work on all the rows at once.
        let mut ends = [[0.0; BATCH]; 4];
        let mut levels = [0.0; BATCH];
        for index in 0..BATCH {
            let spans = shape.spans((first + index as i32) as f32 + 0.5);
            (ends[0][index], ends[1][index]) = spans.outer;
            (ends[2][index], ends[3][index]) = spans.even;
            levels[index] = spans.level;
        }
        let mut outer = [[0; BATCH]; 2];
        let mut even = [[0; BATCH]; 2];
        for index in 0..BATCH {
            (outer[0][index], outer[1][index]) =
                centres_between((ends[0][index], ends[1][index]), window.left, window.right);
            (even[0][index], even[1][index]) =
                centres_between((ends[2][index], ends[3][index]), window.left, window.right);
        }
        for (row, index) in (first..window.bottom).zip(0..BATCH) {
            let columns = Columns {
                outer: (outer[0][index], outer[1][index]),
                even: (even[0][index], even[1][index]),
                level: levels[index],
            };
            lanes::prefetch(pixels, (row as usize + 4) * stride + columns.outer.0 as usize);
            lanes::prefetch(pixels, (row as usize + 4) * stride + columns.outer.1 as usize);
            fill_row(simd, &mut pixels[row as usize * stride..], row, columns, &shape, &shader);
        }
    }
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn fill_row<S: Simd>(
    simd: S,
    line: &mut [u32],
    row: i32,
    columns: Columns,
    shape: &impl Shape,
    shader: &impl Shader,
) {
    let Columns { outer: (mut column, end), even: (even_start, even_end), level } = columns;
    let even_end = even_end.min(end);
    while column < even_start.min(end) {
        fill_edge(line, Group::at(simd, column, row), end, shape, shader);
        column += STEP;
    }
    let mut run = (even_end - column).max(0) / STEP * STEP;
    if run > 0 && level > 0.0 {
        let weight = (level * shader.strength() + 0.5) as u16;
        if let Some(pixel) = shader.opaque_pixel(weight) {
            // Stores may overlap here, so the run goes right up to the edge.
            let color = u32x8::splat(simd, pixel);
            let span = &mut line[column as usize..even_end as usize];
            for pixels in span.as_chunks_mut().0 {
                color.store_array(pixels);
            }
            if let Some(pixels) = span.last_chunk_mut() {
                color.store_array(pixels);
            }
            run = even_end - column;
        } else {
            let (groups, _) = line[column as usize..][..run as usize].as_chunks_mut();
            shader.fill_run(groups, Group::at(simd, column, row), weight);
        }
    }
    column += run;
    while column < end {
        fill_edge(line, Group::at(simd, column, row), end, shape, shader);
        column += STEP;
    }
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn fill_edge<S: Simd>(line: &mut [u32], group: Group<S>, end: i32, shape: &impl Shape, shader: &impl Shader) {
    let pixels = &mut line[group.column as usize..][..LANES];
    let coverage = group.x.simd_lt(end as f32).select(shape.coverage(group), group.splat(0.0));
    let weights = pixel::weights(coverage * shader.strength());
    shader.blend(u32x8::from_slice(group.simd, pixels), group, weights).store_slice(pixels);
}

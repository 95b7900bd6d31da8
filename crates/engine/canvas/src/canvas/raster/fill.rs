//! Fills a shape row by row: edges get coverage pixel by pixel, and the span between them has constant coverage.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::shader::Shader;
use super::shape::Shape;
use super::{Group, LANES, PixelRect, centres_between, lanes, pixel};

const STEP: i32 = LANES as i32;
/// Spans are found this many rows ahead, so that no branch has to wait for a square root.
const BATCH: usize = 8;
const ROWS_AHEAD: usize = 4;

/// Rows that are covered alike.
#[derive(Clone, Copy)]
struct Rows {
    stride: usize,
    count: usize,
}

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
                let rows = Rows { stride, count: 1 };
                fill_edge(
                    &mut pixels[group.row as usize * stride..],
                    rows,
                    group,
                    window.right,
                    &shape,
                    &shader,
                );
                group.row += 1;
                group.y += 1.0;
            }
            column += STEP;
        }
        return;
    }
    let mut row = window.top;
    while row < window.bottom {
        let first = row;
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
        while row < window.bottom.min(first + BATCH as i32) {
            let index = (row - first) as usize % BATCH;
            let columns = Columns {
                outer: (outer[0][index], outer[1][index]),
                even: (even[0][index], even[1][index]),
                level: levels[index],
            };
            let count = shape.rows_alike(row as f32 + 0.5).min((window.bottom - row) as usize);
            lanes::prefetch(pixels, (row as usize + ROWS_AHEAD) * stride + columns.outer.0 as usize);
            lanes::prefetch(pixels, (row as usize + ROWS_AHEAD) * stride + columns.outer.1 as usize);
            let rows = Rows { stride, count };
            fill_rows(simd, &mut pixels[row as usize * stride..], rows, row, columns, &shape, &shader);
            row += count as i32;
        }
    }
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn fill_rows<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    rows: Rows,
    top: i32,
    columns: Columns,
    shape: &impl Shape,
    shader: &impl Shader,
) {
    let Columns { outer: (mut column, end), even: (even_start, even_end), level } = columns;
    let even_end = even_end.min(end);
    while column < even_start.min(end) {
        fill_edge(pixels, rows, Group::at(simd, column, top), end, shape, shader);
        column += STEP;
    }
    let mut run = (even_end - column).max(0) / STEP * STEP;
    if run > 0 && level > 0.0 {
        let weight = lanes::floor_within(level * shader.strength() + 0.5, 256) as u16;
        for row in 0..rows.count {
            let line = &mut pixels[row * rows.stride..];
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
                shader.fill_run(groups, Group::at(simd, column, top + row as i32), weight);
            }
        }
    }
    column += run;
    while column < end {
        fill_edge(pixels, rows, Group::at(simd, column, top), end, shape, shader);
        column += STEP;
    }
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn fill_edge<S: Simd>(
    pixels: &mut [u32],
    rows: Rows,
    mut group: Group<S>,
    end: i32,
    shape: &impl Shape,
    shader: &impl Shader,
) {
    let coverage = group.x.simd_lt(end as f32).select(shape.coverage(group), group.splat(0.0));
    let weights = pixel::weights(coverage * shader.strength());
    for row in 0..rows.count {
        let target = &mut pixels[row * rows.stride + group.column as usize..][..LANES];
        shader.blend(u32x8::from_slice(group.simd, target), group, weights).store_slice(target);
        group.row += 1;
        group.y += 1.0;
    }
}

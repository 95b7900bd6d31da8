//! Fills polygons by the non-zero rule, with exact areas.
//!
//! It works down the polygon in bands of eight rows, one row to a lane. For each column that it crosses, an edge
//! adds to that column's *cell* how much it changes coverage from the column before. Summing the cells from the left
//! then gives each pixel's coverage. Only the 8×8 *tiles* that an edge touched are summed and blended pixel by pixel;
//! between them each row has one coverage, and is skipped or filled as a run.
//!
//! ```text
//! ........|..../###|########|########|##\.....|........
//! ........|../#####|########|########|####\...|........
//!  skipped   tile          a run         tile   skipped
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};

use super::shader::Shader;
use super::{Group, LANES, PixelRect, greater, lanes, lesser};
use parlor_core::Vec2;

const NO_EDGE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Edge {
    top: f32,
    bottom: f32,
    /// At the top.
    x: f32,
    slope: f32,
    /// `winding` divided by [`spread`](Self::spread).
    density: f32,
    /// 1 if it runs down, and -1 if up.
    winding: f32,
    /// The next that starts in the same band.
    next: u32,
}

impl Edge {
    /// How many columns it crosses in a row. An upright edge is taken to lean a little.
    #[inline(always)]
    fn spread(self) -> f32 {
        greater(self.slope.abs(), 1e-6)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Cell([f32; LANES]);

/// A polygon's edges, and the buffers that scanning them takes. Those are all zero between bands.
#[derive(Default)]
pub(in crate::canvas) struct Scanner {
    edges: Vec<Edge>,
    min: Vec2,
    max: Vec2,
    /// For each band, the first of the edges that start in it.
    starts: Vec<u32>,
    /// The edges that cross the band in hand.
    active: Vec<u32>,
    cells: Vec<Cell>,
    /// A bit for each cell.
    touched: Vec<u64>,
}

impl Scanner {
    pub(in crate::canvas) fn clear(&mut self) {
        self.edges.clear();
        self.min = Vec2::splat(f32::MAX);
        self.max = Vec2::splat(f32::MIN);
    }

    /// Edges may come in any order, but must form closed loops and lie inside the clip.
    #[inline(always)]
    pub(in crate::canvas) fn add(&mut self, from: Vec2, to: Vec2) {
        let height = to.y - from.y;
        if height.abs() > 1e-9 {
            let top = lesser(from.y, to.y);
            let bottom = greater(from.y, to.y);
            self.min.x = lesser(self.min.x, lesser(from.x, to.x));
            self.max.x = greater(self.max.x, greater(from.x, to.x));
            self.min.y = lesser(self.min.y, top);
            self.max.y = greater(self.max.y, bottom);
            let x = if height > 0.0 { from.x } else { to.x };
            let winding = 1.0_f32.copysign(height);
            let edge = Edge {
                top,
                bottom,
                x,
                slope: (to.x - from.x) / height,
                density: 0.0,
                winding,
                next: NO_EDGE,
            };
            self.edges.push(Edge { density: winding / edge.spread(), ..edge });
        }
    }

    /// The pixels that may be covered, if any.
    pub(in crate::canvas) fn window(&self) -> Option<PixelRect> {
        let floor = |value: f32| value as i32 - i32::from(value < value as i32 as f32);
        let window = || PixelRect {
            left: floor(self.min.x),
            top: floor(self.min.y),
            right: -floor(-self.max.x),
            bottom: -floor(-self.max.y),
        };
        (self.min.x < self.max.x).then(window)
    }

    /// Sizes the buffers, and sorts the edges into bands.
    pub(super) fn prepare(&mut self, window: PixelRect) {
        let cells = cell_count(window);
        if self.cells.len() < cells {
            self.cells.resize(cells, Cell::default());
            self.touched.resize(cells.div_ceil(64), 0);
        }
        self.active.clear();
        self.starts.clear();
        self.starts.resize(window.height() / LANES + 1, NO_EDGE);
        for (index, edge) in (0..).zip(&mut self.edges) {
            edge.x -= window.left as f32;
            edge.top -= window.top as f32;
            edge.bottom -= window.top as f32;
            edge.next = std::mem::replace(
                &mut self.starts[lanes::floor_within(edge.top, window.height() as i32) / LANES],
                index,
            );
        }
    }
}

/// An edge on the right side changes two cells beyond the window, and a tile may start at the second.
fn cell_count(window: PixelRect) -> usize {
    window.width() + 2 + LANES
}

/// `pixels` starts at the window's top left corner. With `is_hard`, a pixel is covered if its centre is.
#[inline(always)]
pub(super) fn fill<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    stride: usize,
    window: PixelRect,
    scanner: &mut Scanner,
    is_hard: bool,
    shader: impl Shader,
) {
    let Scanner { edges, starts, active, cells, touched, .. } = scanner;
    let touched = &mut touched[..cell_count(window).div_ceil(64)];
    for row in 0..window.height().min(LANES) {
        lanes::prefetch_row(pixels, row * stride, window.width());
    }
    for (band, &first) in starts.iter().enumerate().take(window.height().div_ceil(LANES)) {
        let mut next = first;
        while let Some(edge) = edges.get(next as usize) {
            active.push(next);
            next = edge.next;
        }
        let top = (band * LANES) as i32 as f32;
        let pixels = &mut pixels[band * LANES * stride..];
        let mut kept = 0;
        for index in 0..active.len() {
            let edge = &edges[active[index] as usize];
            let (first, last) = deposit(simd, edge, top, window.width(), is_hard, cells);
            mark(touched, first, last);
            active[kept] = active[index];
            kept += usize::from(edge.bottom > top + LANES as f32);
        }
        active.truncate(kept);
        let area = PixelRect { top: window.top + (band * LANES) as i32, ..window };
        sweep(simd, pixels, stride, area, cells, touched, &shader);
    }
}

/// Adds the part of `edge` in the band from `top` down to the cells, and returns the first and last that it changed.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn deposit<S: Simd>(
    simd: S,
    edge: &Edge,
    top: f32,
    width: usize,
    is_hard: bool,
    cells: &mut [Cell],
) -> (usize, usize) {
    let x_at = |y: f32| edge.x + (y - edge.top) * edge.slope;
    let column = |x: f32| lanes::floor_within(x, width as i32);
    let entry = x_at(greater(top, edge.top));
    let exit = x_at(lesser(top + LANES as f32, edge.bottom));
    let first = column(lesser(entry, exit));
    let last = column(greater(entry, exit)) + 1;
    let Some((last_cell, cells)) = cells[first..=last].split_last_mut() else { return (first, last) };

    let rows = f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]) + top;
    let zero = f32x8::splat(simd, 0.0);
    let mut covered = zero;
    let height;
    if is_hard {
        let y = rows + 0.5;
        height = (y.simd_gt(edge.top) & y.simd_le(edge.bottom)).select(zero + edge.winding, zero);
        let x = (y - edge.top) * edge.slope + edge.x;
        for (column, cell) in (first..).zip(cells) {
            let coverage = x.simd_lt(column as f32 + 0.5).select(height, zero);
            cell.add(coverage - covered);
            covered = coverage;
        }
    } else {
        let upper = rows.max(edge.top).min(edge.bottom);
        let lower = (rows + 1.0).max(edge.top).min(edge.bottom);
        height = (lower - upper) * edge.winding;
        let left = (if edge.slope > 0.0 { upper } else { lower } - edge.top) * edge.slope + edge.x;
        let run = (lower - upper) * edge.spread();
        // In each row, `area` is what lies right of the edge and left of the column's far side, `reach` from `left`.
        let mut reach = zero + first as i32 as f32 - left;
        let mut area_before = zero;
        for cell in cells {
            reach += 1.0;
            let crossed = reach.max(0.0).min(run);
            let area = crossed * edge.density * (reach - crossed * 0.5);
            let coverage = area - area_before;
            cell.add(coverage - covered);
            area_before = area;
            covered = coverage;
        }
    }
    last_cell.add(height - covered);
    (first, last)
}

impl Cell {
    #[inline(always)]
    fn add<S: Simd>(&mut self, change: f32x8<S>) {
        (f32x8::load_array_ref(change.simd, &self.0) + change).store_array(&mut self.0);
    }
}

/// Sets the bits from `first` to `last`.
#[inline(always)]
fn mark(bits: &mut [u64], first: usize, last: usize) {
    let mut from_first = u64::MAX << (first % 64);
    for word in &mut bits[first / 64..last / 64] {
        *word |= from_first;
        from_first = u64::MAX;
    }
    bits[last / 64] |= from_first & (u64::MAX >> (63 - last % 64));
}

/// Draws the top eight rows of `area`, and clears the cells.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
#[allow(unsafe_code, reason = "a tile is checked once, not row by row")]
fn sweep<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    stride: usize,
    area: PixelRect,
    cells: &mut [Cell],
    touched: &mut [u64],
    shader: &impl Shader,
) {
    let rows = area.height().clamp(1, LANES);
    let scale = shader.strength() * (255.0 / 256.0);
    let mut winding = f32x8::splat(simd, 0.0);
    let mut done = 0_usize;
    for (word, bits) in touched.iter_mut().enumerate() {
        let bits = std::mem::take(bits);
        while let Some(ahead) =
            bits.checked_shr(done.saturating_sub(word * 64) as u32).filter(|bits| *bits != 0)
        {
            let mut column = done.max(word * 64) + ahead.trailing_zeros() as usize;
            let is_inside = winding.abs().simd_gt(1.0 / 512.0).any_true();
            if is_inside {
                // A run is whole groups.
                column -= (column - done) % LANES;
            }
            if is_inside && column > done {
                for (row, level) in levels(winding, scale).to_array().into_iter().enumerate().take(rows) {
                    let run = pixels[row * stride + done..][..column - done].as_chunks_mut::<LANES>().0;
                    let weight = (level + (level >> 7)) as u16;
                    if let Some(pixel) = shader.opaque_pixel(weight) {
                        for pixels in run {
                            u32x8::splat(simd, pixel).store_array(pixels);
                        }
                    } else if weight > 0 {
                        shader.fill_run(
                            run,
                            Group::at(simd, area.left + done as i32, area.top + row as i32),
                            weight,
                        );
                    }
                }
            }
            done = column + LANES;

            // A byte for each pixel, with four columns in a lane. Interleaving the halves then gives whole rows.
            let mut halves = [u32x8::splat(simd, 0); 2];
            for (index, cell) in cells[column..][..LANES].iter_mut().enumerate() {
                winding += f32x8::load_array(simd, std::mem::take(cell).0);
                halves[index / 4] |= levels(winding, scale) << (index as u32 % 4 * 8);
            }
            if column >= area.width() || (halves[0] | halves[1]).simd_eq(0).all_true() {
                continue;
            }
            let (upper, lower) = halves[0].interleave(halves[1]);
            let bytes: [[u8; LANES]; LANES] = bytemuck::cast([upper.to_array(), lower.to_array()]);
            let pixels = &mut pixels[column..][..(rows - 1) * stride + LANES];
            // Loading each row's bytes is quicker than shuffling them out of a register.
            for (row, bytes) in std::hint::black_box(&bytes).iter().enumerate().take(rows) {
                lanes::prefetch(pixels, (row + LANES) * stride);
                // SAFETY: `pixels` was just cut to end with the last row's group.
                let target = unsafe { pixels.get_unchecked_mut(row * stride..row * stride + LANES) };
                let levels = lanes::spread(simd, *bytes);
                let group = Group::at(simd, area.left + column as i32, area.top + row as i32);
                shader
                    .blend(u32x8::from_slice(simd, target), group, levels + (levels >> 7))
                    .store_slice(target);
            }
        }
    }
}

/// From 0 to `scale`, which is at most 255.
#[inline(always)]
fn levels<S: Simd>(winding: f32x8<S>, scale: f32) -> u32x8<S> {
    // Adding 2²³ leaves the rounded value in the low bits.
    (winding.abs().min(1.0) * scale + 8_388_608.0).bitcast::<u32x8<S>>() & 0xff
}

//! Fills polygons by the non-zero rule, with exact areas.
//!
//! It works down the polygon in bands of eight rows, one row to a lane. For each column that it crosses, an edge
//! adds to that column's *cell* how much it changes coverage from the column before. Summing the cells from the left
//! then gives each pixel's coverage. Only the 8×8 *tiles* that an edge touched are summed and blended pixel by pixel;
//! between them each row has one coverage, and is skipped or filled as a run. Several bands make a *slab*, whose
//! tiles and runs are listed before any is painted, which gives the framebuffer time to arrive in the cache.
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
/// A slab has as many bands as fit in this many cells, and at least one.
const SLAB_CELLS: usize = 1024;
const SHORT_RUN: usize = 4 * LANES;

#[derive(Clone, Copy, Default)]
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
    /// The next that starts in the same slab. This, what follows and `density` are set by [`Scanner::prepare`].
    next: u32,
    /// The first band that it has not been added to, and the column where it enters that.
    band: u32,
    column: u32,
    last_band: u32,
    last_column: u32,
}

impl Edge {
    #[inline(always)]
    fn column_at(&self, y: f32, window: PixelRect) -> u32 {
        lanes::floor_within(self.x + (y - self.top) * self.slope, window.width() as i32) as u32
    }

    /// How many columns it crosses in a row. An upright edge is taken to lean a little.
    #[inline(always)]
    fn spread(self) -> f32 {
        greater(self.slope.abs(), 1e-6)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Cell([f32; LANES]);

/// Where a tile or a run starts in the window, and how many of its rows are inside.
#[derive(Clone, Copy)]
struct Place {
    column: u32,
    top: u32,
    rows: u8,
}

impl Place {
    #[inline(always)]
    fn index(self, stride: usize) -> usize {
        self.top as usize * stride + self.column as usize
    }

    #[inline(always)]
    fn group<S: Simd>(self, simd: S, window: PixelRect, row: usize) -> Group<S> {
        Group::at(simd, window.left + self.column as i32, window.top + self.top as i32 + row as i32)
    }
}

#[repr(C, align(32))]
struct Tile {
    /// Row by row.
    levels: [[u8; LANES]; LANES],
    place: Place,
}

struct Run {
    place: Place,
    length: usize,
    /// One for each row.
    levels: [u32; LANES],
}

/// What a slab covers, in levels from 0 to 255.
#[derive(Default)]
pub(super) struct Coverage {
    tiles: Vec<Tile>,
    runs: Vec<Run>,
}

/// How to scan a polygon.
pub(super) struct Job<'a> {
    pub(super) window: PixelRect,
    /// Whether a pixel is covered wholly if its centre is, and otherwise not at all.
    pub(super) is_hard: bool,
    /// The level of a pixel that is wholly covered.
    pub(super) scale: f32,
    /// Where it will be painted, from the window's top left corner on.
    pub(super) pixels: &'a [u32],
    pub(super) stride: usize,
}

/// A polygon's edges, and the buffers that scanning them takes. Cells and their bits are all zero between slabs.
#[derive(Default)]
pub(in crate::canvas) struct Scanner {
    edges: Vec<Edge>,
    min: Vec2,
    max: Vec2,
    /// For each slab, the first of the edges that start in it.
    starts: Vec<u32>,
    /// The edges that cross the slab in hand.
    active: Vec<u32>,
    cells: Vec<Cell>,
    /// A bit for each cell.
    touched: Vec<u64>,
    cells_per_band: usize,
    /// A slab has two to this power bands.
    band_bits: u32,
    pub(super) coverage: Coverage,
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
            let slope = (to.x - from.x) / height;
            self.edges.push(Edge { top, bottom, x, slope, winding, ..Edge::default() });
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

    /// Sizes the buffers, and sorts the edges into slabs.
    pub(super) fn prepare(&mut self, window: PixelRect) {
        // An edge on the right side changes two cells beyond the window, and a tile may start at the second.
        self.cells_per_band = window.width() + 2 + LANES;
        self.band_bits = (SLAB_CELLS / self.cells_per_band).max(1).ilog2();
        let cells = self.cells_per_band << self.band_bits;
        let words = self.cells_per_band.div_ceil(64) << self.band_bits;
        if self.cells.len() < cells || self.touched.len() < words {
            self.cells.resize(cells.max(self.cells.len()), Cell::default());
            self.touched.resize(words.max(self.touched.len()), 0);
        }
        self.active.clear();
        self.starts.clear();
        self.starts.resize((((window.height() - 1) / LANES) >> self.band_bits) + 1, NO_EDGE);
        for (index, edge) in (0..).zip(&mut self.edges) {
            edge.x -= window.left as f32;
            edge.top -= window.top as f32;
            edge.bottom -= window.top as f32;
            edge.density = edge.winding / edge.spread();
            // Scanning branches on these. Worked out there, each would hold up a mispredicted branch.
            edge.band = band_at(edge.top, window);
            edge.column = edge.column_at(edge.top, window);
            edge.last_band = band_at(edge.bottom, window);
            edge.last_column = edge.column_at(edge.bottom, window);
            let slab = edge.band as usize >> self.band_bits;
            edge.next = std::mem::replace(&mut self.starts[slab], index);
        }
    }

    pub(super) fn slab_count(&self) -> usize {
        self.starts.len()
    }
}

#[inline(always)]
fn band_at(y: f32, window: PixelRect) -> u32 {
    (lanes::floor_within(y, window.height() as i32 - 1) / LANES) as u32
}

/// Finds the coverage of one slab. Each must be scanned, in order.
#[inline(always)]
pub(super) fn scan<S: Simd>(simd: S, scanner: &mut Scanner, slab: usize, job: &Job) {
    let Scanner {
        ref mut edges,
        ref starts,
        ref mut active,
        ref mut cells,
        ref mut touched,
        ref mut coverage,
        cells_per_band,
        band_bits,
        ..
    } = *scanner;
    let words_per_band = cells_per_band.div_ceil(64);
    let bands = slab << band_bits..((slab + 1) << band_bits).min(job.window.height().div_ceil(LANES));
    let mut next = starts[slab];
    while let Some(edge) = edges.get(next as usize) {
        active.push(next);
        next = edge.next;
    }
    let mut kept = 0;
    for index in 0..active.len() {
        let edge = &mut edges[active[index] as usize];
        let end = (edge.last_band as usize + 1).min(bands.end);
        let exit_from = |band: usize| {
            let column = edge.column_at(((band + 1) * LANES) as i32 as f32, job.window);
            std::hint::select_unpredictable(band < edge.last_band as usize, column, edge.last_column)
        };
        // Each exit is found one band early, so that it is ready when the loop over the cells needs it.
        let mut entry = edge.column;
        let mut exit = exit_from(edge.band as usize);
        for band in edge.band as usize..end {
            let first = entry.min(exit) as usize;
            let last = entry.max(exit) as usize + 1;
            entry = exit;
            exit = exit_from(band + 1);
            mark(&mut touched[(band - bands.start) * words_per_band..], first, last);
            let cells = &mut cells[(band - bands.start) * cells_per_band..][first..last + 1];
            deposit(simd, edge, (band * LANES) as i32 as f32, first, job.is_hard, cells);
        }
        edge.band = end as u32;
        edge.column = entry;
        active[kept] = active[index];
        kept += usize::from(edge.band <= edge.last_band);
    }
    active.truncate(kept);
    coverage.tiles.clear();
    coverage.runs.clear();
    for (index, band) in bands.enumerate() {
        let touched = &mut touched[index * words_per_band..][..words_per_band];
        sweep(simd, &mut cells[index * cells_per_band..], touched, band * LANES, job, coverage);
    }
}

/// Adds the part of `edge` in the band from `top` down. `cells` are those that it crosses, from column `first`, and one more.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn deposit<S: Simd>(simd: S, edge: &Edge, top: f32, first: usize, is_hard: bool, cells: &mut [Cell]) {
    let Some((last_cell, cells)) = cells.split_last_mut() else { return };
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

/// Sums a band's cells into tiles and runs, and clears them.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn sweep<S: Simd>(
    simd: S,
    cells: &mut [Cell],
    touched: &mut [u64],
    top: usize,
    job: &Job,
    found: &mut Coverage,
) {
    let rows = (job.window.height() - top).min(LANES) as u8;
    let Job { window, scale, pixels, stride, .. } = *job;
    let mut winding = f32x8::splat(simd, 0.0);
    let mut done = 0_usize;
    for (word, bits) in touched.iter_mut().enumerate() {
        let bits = std::mem::take(bits);
        while let Some(ahead) =
            bits.checked_shr(done.saturating_sub(word * 64) as u32).filter(|bits| *bits != 0)
        {
            let mut column = done.max(word * 64) + ahead.trailing_zeros() as usize;
            if column > done && winding.abs().simd_gt(1.0 / 512.0).any_true() {
                // A run is whole groups.
                column -= (column - done) % LANES;
                let place = Place { column: done as u32, top: top as u32, rows };
                if column > done {
                    found.runs.push(Run {
                        place,
                        length: column - done,
                        levels: levels(winding, scale).to_array(),
                    });
                }
            }
            done = column + LANES;

            // A byte for each pixel, with four columns in a lane. Interleaving the halves then gives whole rows.
            let mut halves = [u32x8::splat(simd, 0); 2];
            for (index, cell) in cells[column..][..LANES].iter_mut().enumerate() {
                winding += f32x8::load_array(simd, std::mem::take(cell).0);
                halves[index / 4] |= levels(winding, scale) << (index as u32 % 4 * 8);
            }
            if column < window.width() {
                let (upper, lower) = halves[0].interleave(halves[1]);
                let place = Place { column: column as u32, top: top as u32, rows };
                found
                    .tiles
                    .push(Tile { place, levels: bytemuck::cast([upper.to_array(), lower.to_array()]) });
                for row in top..top + LANES {
                    lanes::prefetch(pixels, row * stride + column);
                    lanes::prefetch(pixels, row * stride + column + LANES - 1);
                }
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

/// `pixels` starts at the window's top left corner.
#[inline(always)]
#[allow(unsafe_code, reason = "eight rows are checked once, not one by one")]
pub(super) fn paint<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    stride: usize,
    window: PixelRect,
    coverage: &Coverage,
    shader: impl Shader,
) {
    for Tile { place, levels } in &coverage.tiles {
        let rows = usize::from(place.rows).clamp(1, LANES);
        let pixels = &mut pixels[place.index(stride)..][..(rows - 1) * stride + LANES];
        for (row, levels) in levels[..rows].iter().enumerate() {
            // SAFETY: `pixels` was just cut to end with the last row's group.
            let target = unsafe { pixels.get_unchecked_mut(row * stride..row * stride + LANES) };
            let levels = lanes::spread(simd, *levels);
            let group = place.group(simd, window, row);
            shader.blend(u32x8::from_slice(simd, target), group, levels + (levels >> 7)).store_slice(target);
        }
    }
    for Run { place, length, levels } in &coverage.runs {
        // Nearly every run is a whole band of the inside. Filled column by column, a short one mispredicts only one loop.
        if *length <= SHORT_RUN
            && *levels == [255; LANES]
            && usize::from(place.rows) == LANES
            && let Some(pixel) = shader.opaque_pixel(256)
        {
            for column in (0..*length).step_by(LANES) {
                let block = &mut pixels[place.index(stride) + column..][..(LANES - 1) * stride + LANES];
                for row in 0..LANES {
                    // SAFETY: `block` was just cut to end with the last row's group.
                    let target = unsafe { block.get_unchecked_mut(row * stride..row * stride + LANES) };
                    u32x8::splat(simd, pixel).store_slice(target);
                }
            }
            continue;
        }
        for (row, level) in levels.iter().enumerate().take(place.rows.into()) {
            let run = pixels[place.index(stride) + row * stride..][..*length].as_chunks_mut::<LANES>().0;
            let weight = (level + (level >> 7)) as u16;
            if let Some(pixel) = shader.opaque_pixel(weight) {
                for pixels in run {
                    u32x8::splat(simd, pixel).store_array(pixels);
                }
            } else if weight > 0 {
                shader.fill_run(run, place.group(simd, window, row), weight);
            }
        }
    }
}

impl Coverage {
    /// Writes it into a mask of the window that has `LANES` bytes to spare.
    pub(super) fn write(&self, mask: &mut [u8], width: usize) {
        for Tile { place, levels } in &self.tiles {
            for (row, levels) in levels.iter().enumerate().take(place.rows.into()) {
                // A tile may reach into the next row, where it covers nothing.
                let bytes = mask[place.index(width) + row * width..]
                    .first_chunk_mut()
                    .expect("there are spare bytes");
                *bytes = (u64::from_ne_bytes(*bytes) | u64::from_ne_bytes(*levels)).to_ne_bytes();
            }
        }
        for Run { place, length, levels } in &self.runs {
            for (row, level) in levels.iter().enumerate().take(place.rows.into()) {
                mask[place.index(width) + row * width..][..*length].fill(*level as u8);
            }
        }
    }
}

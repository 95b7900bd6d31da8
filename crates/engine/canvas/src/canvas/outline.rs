//! Turns paths into the straight edges that the scanner fills, cut to the clip so that the work is bounded.

use kurbo::{Affine, BezPath, CubicBez, ParamCurve, PathEl, Point, QuadBez, Rect};

use super::path::point;
use super::raster::scan::Scanner;
use super::raster::shape::CoverageMask;
use super::raster::{LANES, PixelRect};
use parlor_core::{Vec2, vec2};

/// How far a flattened curve may stray, in pixels.
pub(super) const TOLERANCE: f64 = 0.06;
/// A curve that needs more lines is halved first, so that parts out of sight are skipped.
const MAX_LINES: f64 = 48.0;
const MAX_HALVINGS: u32 = 48;

#[derive(Default)]
pub(super) struct PathRasterizer {
    pub(super) scanner: Scanner,
    /// The part of a path that is in hand.
    points: Vec<Point>,
    mask: Vec<u8>,
}

impl PathRasterizer {
    /// Starts a new shape, which `transform` takes to pixels. Also lends a buffer for [`flatten`].
    pub(super) fn begin(&mut self, transform: Affine, clip: PixelRect) -> (Edges<'_>, &mut Vec<Point>) {
        self.scanner.clear();
        let clip = Rect::new(clip.left.into(), clip.top.into(), clip.right.into(), clip.bottom.into());
        (Edges { scanner: &mut self.scanner, transform, clip }, &mut self.points)
    }

    /// Puts the inside of `path` in the scanner.
    pub(super) fn trace_path(&mut self, path: &BezPath, transform: Affine, clip: PixelRect) {
        let (mut edges, points) = self.begin(Affine::IDENTITY, clip);
        if path.is_finite() && transform.is_finite() {
            let elements = path.iter().map(|element| transform * element);
            flatten(elements, edges.clip, TOLERANCE, points, &mut |points, _| {
                edges.add_loop(points.iter().copied());
            });
        }
    }

    /// Puts the inside of a polygon in the scanner.
    pub(super) fn trace_polygon(&mut self, corners: &[Vec2], transform: Affine, clip: PixelRect) {
        let (mut edges, _) = self.begin(transform, clip);
        if corners.iter().all(|corner| corner.is_finite()) && transform.is_finite() {
            edges.add_loop(corners.iter().copied().map(point));
        }
    }

    /// What `path` covers of `window` by the non-zero rule, if anything.
    pub(super) fn rasterize(
        &mut self,
        path: &BezPath,
        transform: Affine,
        window: PixelRect,
    ) -> Option<CoverageMask<'_>> {
        self.trace_path(path, transform, window);
        let area = self.scanner.window()?;
        self.mask.clear();
        self.mask.resize(area.width() * area.height() + LANES, 0);
        super::raster::cover(&mut self.mask, area, &mut self.scanner);
        let PixelRect { left, top, .. } = area;
        Some(CoverageMask { bytes: &self.mask, left, top, width: area.width(), height: area.height() })
    }
}

/// Takes straight edges to the scanner, with whatever lies outside the clip pressed against its sides.
pub(super) struct Edges<'a> {
    scanner: &'a mut Scanner,
    transform: Affine,
    pub(super) clip: Rect,
}

impl Edges<'_> {
    /// Adds the polygon with these corners.
    pub(super) fn add_loop(&mut self, mut corners: impl DoubleEndedIterator<Item = Point> + Clone) {
        let Some(last) = corners.clone().next_back() else { return };
        let mut from = self.transform * last;
        let mut was_inside = self.clip.contains(from);
        for corner in &mut corners {
            let to = self.transform * corner;
            let is_inside = self.clip.contains(to);
            if was_inside && is_inside {
                self.scanner.add(vec2(from.x as f32, from.y as f32), vec2(to.x as f32, to.y as f32));
            } else {
                self.add_clipped(from, to);
            }
            from = to;
            was_inside = is_inside;
        }
    }

    fn add_clipped(&mut self, from: Point, to: Point) {
        let Rect { x0, y0, x1, y1 } = self.clip;
        if from.y.max(to.y) <= y0 || from.y.min(to.y) >= y1 {
            return;
        }
        let inside = |point: Point| vec2(point.x.max(x0).min(x1) as f32, point.y.max(y0).min(y1) as f32);
        let delta = to - from;
        let mut crossings = [
            (x0 - from.x) / delta.x,
            (x1 - from.x) / delta.x,
            (y0 - from.y) / delta.y,
            (y1 - from.y) / delta.y,
        ];
        crossings.sort_unstable_by(f64::total_cmp);
        let mut at = inside(from);
        for t in crossings.into_iter().filter(|t| (0.0..1.0).contains(t)) {
            let next = inside(from.lerp(to, t));
            self.scanner.add(at, next);
            at = next;
        }
        self.scanner.add(at, inside(to));
    }
}

/// Calls `part` with the points of each part of a path that has a line or curve, and whether it is closed.
/// Curves are only followed closely inside `visible`.
pub(super) fn flatten(
    elements: impl Iterator<Item = PathEl>,
    visible: Rect,
    tolerance: f64,
    points: &mut Vec<Point>,
    part: &mut dyn FnMut(&mut Vec<Point>, bool),
) {
    points.clear();
    for element in elements.chain([PathEl::MoveTo(Point::ZERO)]) {
        let at = points.last().copied().unwrap_or_default();
        let curve = match element {
            PathEl::LineTo(to) => {
                points.push(to);
                continue;
            }
            PathEl::QuadTo(control, to) => QuadBez::new(at, control, to).raise(),
            PathEl::CurveTo(first, second, to) => CubicBez::new(at, first, second, to),
            PathEl::MoveTo(_) | PathEl::ClosePath => {
                let next = element.end_point().or(points.first().copied());
                if points.len() > 1 {
                    part(points, element == PathEl::ClosePath);
                }
                points.clear();
                points.extend(next);
                continue;
            }
        };
        flatten_curve(curve, visible, tolerance, 0, points);
    }
}

fn flatten_curve(curve: CubicBez, visible: Rect, tolerance: f64, halvings: u32, points: &mut Vec<Point>) {
    let [a, b, c, d] = [curve.p0, curve.p1, curve.p2, curve.p3].map(Point::to_vec2);
    let bends = [a - 2.0 * b + c, b - 2.0 * c + d];
    // Wang's formula: this many equal steps stay within the tolerance.
    let lines = (0.75 * bends[0].hypot2().max(bends[1].hypot2()).sqrt() / tolerance).sqrt();
    let hull = || Rect::from_points(curve.p0, curve.p1).union_pt(curve.p2).union_pt(curve.p3);
    if (visible.contains(curve.p3) || hull().overlaps(visible)) && halvings < MAX_HALVINGS {
        if lines > MAX_LINES {
            let (first, second) = curve.subdivide();
            flatten_curve(first, visible, tolerance, halvings + 1, points);
            return flatten_curve(second, visible, tolerance, halvings + 1, points);
        }
        let count = lines as u32 + 1;
        let step = 1.0 / f64::from(count);
        let linear = 3.0 * (b - a);
        let square = 3.0 * bends[0];
        let cube = bends[1] - bends[0];
        let at = |t: f64| curve.p0 + ((cube * t + square) * t + linear) * t;
        points.extend((1..count).map(|index| at(f64::from(index) * step)));
    }
    points.push(curve.p3);
}

//! Strokes with round ends and corners.
//!
//! A curve is flattened first and then widened, which strays no further than the flattening did, at any width.

use kurbo::{Affine, BezPath, Point, Vec2};

use super::outline::{PathRasterizer, TOLERANCE, flatten};
use super::raster::PixelRect;

/// Finer than this share of a stroke's width, its outline is not worked out, so that an enormous one ends.
const MIN_TOLERANCE: f64 = 1e-6;

/// The two sides of a stroke, kept between calls.
#[derive(Default)]
pub(super) struct Stroker {
    radius: f64,
    tolerance: f64,
    /// The cosine and sine of the angle that one line of an arc may span.
    arc_step: Vec2,
    left: Vec<Point>,
    right: Vec<Point>,
}

/// A straight piece of the path.
#[derive(Clone, Copy)]
struct Piece {
    direction: Vec2,
    length: f64,
}

impl Piece {
    fn new(from: Point, to: Point) -> Self {
        let length = (to - from).hypot2().sqrt();
        Self { direction: (to - from) * (1.0 / length), length }
    }
}

impl Stroker {
    /// Puts a stroke along `path` in the rasteriser's scanner. `transform` makes lengths at most `scale` times longer.
    pub(super) fn trace(
        &mut self,
        rasterizer: &mut PathRasterizer,
        path: &BezPath,
        width: f64,
        (transform, scale): (Affine, f64),
        clip: PixelRect,
    ) {
        let (mut edges, points) = rasterizer.begin(transform, clip);
        let inverse = transform.inverse();
        if !inverse.is_finite() {
            return;
        }
        self.radius = width / 2.0;
        let visible = inverse.transform_rect_bbox(edges.clip).inflate(self.radius, self.radius);
        self.tolerance = (TOLERANCE / scale).max(visible.size().max_side() * MIN_TOLERANCE);
        // The cosine of half the step, at which the chord is one tolerance from the arc.
        let cos = (1.0 - self.tolerance / self.radius).max(0.9);
        self.arc_step = Vec2::new(2.0 * cos * cos - 1.0, 2.0 * cos * (1.0 - cos * cos).sqrt());
        flatten(path.iter(), visible, self.tolerance, points, &mut |points, is_closed| {
            self.widen(points, is_closed);
            if is_closed && points.len() > 1 {
                edges.add_loop(self.left.iter().copied());
                edges.add_loop(self.right.iter().rev().copied());
            } else {
                self.left.extend(self.right.iter().rev());
                edges.add_loop(self.left.iter().copied());
            }
        });
    }

    fn widen(&mut self, points: &mut Vec<Point>, is_closed: bool) {
        let is_same = |a: Point, b: Point| (a - b).hypot2() < (self.tolerance * 1e-3).powi(2);
        points.dedup_by(|a, b| is_same(*a, *b));
        while is_closed && points.len() > 1 && is_same(points[0], points[points.len() - 1]) {
            points.pop();
        }
        self.left.clear();
        self.right.clear();
        let first = points[0];
        let last = points[points.len() - 1];
        if points.len() == 1 {
            self.cap(first, Vec2::new(1.0, 0.0));
            return self.cap(first, Vec2::new(-1.0, 0.0));
        }
        let mut before = Piece::new(first, points[1]);
        if is_closed {
            self.join(first, Piece::new(last, first), before);
        } else {
            self.cap(first, -before.direction);
        }
        for pair in points[1..].windows(2) {
            let after = Piece::new(pair[0], pair[1]);
            self.join(pair[0], before, after);
            before = after;
        }
        if is_closed {
            self.join(last, before, Piece::new(last, first));
        } else {
            self.cap(last, before.direction);
        }
    }

    /// Half a circle that bulges toward `direction`.
    fn cap(&mut self, center: Point, direction: Vec2) {
        let side = -direction.turn_90();
        arc(&mut self.left, center, self.radius, side, -side, self.arc_step);
    }

    fn join(&mut self, at: Point, before: Piece, after: Piece) {
        let cos = before.direction.dot(after.direction);
        let sin = before.direction.cross(after.direction);
        let (outer, inner, turn) = match sin >= 0.0 {
            true => (&mut self.left, &mut self.right, 1.0),
            false => (&mut self.right, &mut self.left, -1.0),
        };
        let from = before.direction.turn_90() * -turn;
        let to = after.direction.turn_90() * -turn;
        let mitre = (from + to) * (self.radius / (1.0 + cos));
        if cos > self.arc_step.x {
            outer.push(at + mitre);
        } else {
            arc(outer, at, self.radius, from, to, Vec2::new(self.arc_step.x, self.arc_step.y * turn));
        }
        // The inner sides may be cut where they meet if that is in the nearer half of both. A way round by the
        // corner itself is right in any case, but where it overlaps an edge it counts the pixels there twice.
        if 2.0 * self.radius * sin.abs() < (1.0 + cos) * before.length.min(after.length) && cos > -0.999 {
            inner.push(at - mitre);
        } else {
            inner.extend([at - from * self.radius, at, at - to * self.radius]);
        }
    }
}

/// Up to half a circle between two unit vectors, in turns of `step`.
fn arc(points: &mut Vec<Point>, center: Point, radius: f64, from: Vec2, to: Vec2, step: Vec2) {
    let mut spoke = from;
    points.push(center + from * radius);
    // The margin keeps rounding from letting a step pass over the end.
    while spoke.dot(to) < step.x - 1e-9 {
        spoke = spoke * step.x + spoke.turn_90() * step.y;
        points.push(center + spoke * radius);
    }
    points.push(center + to * radius);
}

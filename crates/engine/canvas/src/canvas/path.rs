//! Outlines of lines and curves.

use kurbo::{Affine, BezPath, PathEl, Point, Shape as _};

use parlor_core::{Rect, Transform, Vec2};

/// An outline of lines and curves, to [fill](crate::Canvas::fill_path) or
/// [stroke](crate::Canvas::stroke_path).
///
/// ```
/// use parlor_engine::{Canvas, Color, Path, vec2};
///
/// let drop = Path::new()
///     .move_to(vec2(16.0, 2.0))
///     .cubic_to(vec2(44.0, 38.0), vec2(-12.0, 38.0), vec2(16.0, 2.0))
///     .close();
/// let mut canvas = Canvas::new(32, 32);
/// canvas.fill_path(&drop, Color::WHITE);
/// assert_eq!(canvas.pixel(16, 20), Some(Color::WHITE));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub(crate) BezPath);

pub(super) fn point(at: Vec2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

pub(super) fn affine(Transform { x_axis, y_axis, origin }: Transform) -> Affine {
    Affine::new([x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y].map(f64::from))
}

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    /// Straight lines through `points`. [Close](Self::close) it to stroke a polygon.
    pub fn through(points: impl IntoIterator<Item = Vec2>) -> Self {
        points.into_iter().fold(Self::new(), Self::line_to)
    }

    /// A star whose first point is straight up. Its points reach to `outer`, and its notches to `inner`.
    pub fn star(center: Vec2, points: u8, outer: f32, inner: f32) -> Self {
        let corner = |index: u16| {
            let angle = std::f32::consts::PI * (f32::from(index) / f32::from(points) - 0.5);
            center + Vec2::from_angle(angle) * if index.is_multiple_of(2) { outer } else { inner }
        };
        Self::through((0..2 * u16::from(points)).map(corner)).close()
    }

    /// Starts a new part of the outline.
    pub fn move_to(mut self, to: Vec2) -> Self {
        self.0.move_to(point(to));
        self
    }

    /// Adds a straight line.
    pub fn line_to(self, to: Vec2) -> Self {
        if self.0.elements().is_empty() { self.move_to(to) } else { self.with(to, PathEl::LineTo(point(to))) }
    }

    /// Adds a curve that bends toward one control point.
    pub fn quad_to(self, control: Vec2, to: Vec2) -> Self {
        self.with(control, PathEl::QuadTo(point(control), point(to)))
    }

    /// Adds a curve that bends toward two control points.
    pub fn cubic_to(self, first: Vec2, second: Vec2, to: Vec2) -> Self {
        self.with(first, PathEl::CurveTo(point(first), point(second), point(to)))
    }

    /// Adds a line to the angle `start` on a circle, then up to a full turn along it, clockwise if
    /// `sweep` is positive. Angles are in radians from the right.
    pub fn arc(self, center: Vec2, radius: f32, start: f32, sweep: f32) -> Self {
        use std::f32::consts::{FRAC_PI_4, TAU};
        let sweep = sweep.clamp(-TAU, TAU);
        let pieces = (sweep.abs() / FRAC_PI_4).ceil() as u32;
        let step = sweep / pieces as f32;
        let handle = 4.0 / 3.0 * libm::tanf(step / 4.0);
        let spoke = |piece: u32| Vec2::from_angle(start + step * piece as f32) * radius;
        (0..pieces).fold(self.line_to(center + Vec2::from_angle(start) * radius), |path, piece| {
            let from = spoke(piece);
            let to = spoke(piece + 1);
            path.cubic_to(
                center + from + from.perpendicular() * handle,
                center + to - to.perpendicular() * handle,
                center + to,
            )
        })
    }

    /// Joins this part of the outline back to its start.
    pub fn close(mut self) -> Self {
        if !self.0.elements().is_empty() {
            self.0.close_path();
        }
        self
    }

    /// Whether filling the path would cover `at`, for hit testing.
    pub fn contains(&self, at: Vec2) -> bool {
        let mut closed = BezPath::new();
        for element in self.0.iter().chain([PathEl::MoveTo(Point::ZERO)]) {
            if matches!(element, PathEl::MoveTo(_)) && !closed.elements().is_empty() {
                closed.close_path();
            }
            closed.push(element);
        }
        closed.is_finite() && closed.contains(point(at))
    }

    pub(super) fn rounded_rect(rect: Rect, radius: f32) -> Self {
        use std::f32::consts::{FRAC_PI_2, PI};
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
        let corners = rect.inset(radius).corners().into_iter().zip([PI, -FRAC_PI_2, 0.0, FRAC_PI_2]);
        corners.fold(Self::new(), |path, (center, start)| path.arc(center, radius, start, FRAC_PI_2)).close()
    }

    /// A path that begins without `move_to` begins at `start`.
    fn with(mut self, start: Vec2, element: PathEl) -> Self {
        if self.0.elements().is_empty() {
            self.0.move_to(point(start));
        }
        self.0.push(element);
        self
    }
}

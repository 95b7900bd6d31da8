//! Turns outlines into coverage. kurbo flattens and zeno scans; this keeps both near the window,
//! where their work is bounded and zeno's fixed-point numbers cannot overflow.

use kurbo::{Affine, BezPath, CubicBez, ParamCurve, PathEl, Point, QuadBez, Rect};
use zeno::{Command, Mask, Scratch};

use super::raster::shape::CoverageMask;
use super::raster::{LANES, PixelRect};

/// How far a flattened curve may stray, in pixels.
pub(super) const TOLERANCE: f64 = 0.04;
/// Larger curves are halved first, so that parts outside the window are skipped.
const MAX_CURVE_SIZE: f64 = 4096.0;
const MAX_HALVINGS: u32 = 48;

#[derive(Default)]
pub(super) struct PathRasterizer {
    scratch: Scratch,
    commands: Vec<Command>,
    coverage: Vec<u8>,
}

impl PathRasterizer {
    /// What `path` covers of `window` by the non-zero rule, if anything.
    pub(super) fn rasterize(
        &mut self,
        path: &BezPath,
        transform: Affine,
        window: PixelRect,
    ) -> Option<CoverageMask<'_>> {
        if !path.is_finite() || !transform.is_finite() || path.elements().is_empty() {
            return None;
        }
        let limits =
            Rect::new(window.left.into(), window.top.into(), window.right.into(), window.bottom.into());
        let area = transform.transform_rect_bbox(path.control_box()).expand().intersect(limits);
        if area.is_zero_area() || !area.is_finite() {
            return None;
        }
        self.commands.clear();
        let mut pen =
            ClippingPen { area, commands: &mut self.commands, start: area.origin(), at: area.origin() };
        for element in path.iter() {
            pen.follow(transform * element);
        }
        pen.line_to(pen.start);

        let width = area.width() as usize;
        let height = area.height() as usize;
        self.coverage.clear();
        self.coverage.resize(width * height + LANES, 0);
        Mask::with_scratch(self.commands.as_slice(), &mut self.scratch)
            .size(width as u32, height as u32)
            .render_into(&mut self.coverage, None);
        Some(CoverageMask { bytes: &self.coverage, left: area.x0 as i32, top: area.y0 as i32, width, height })
    }
}

/// Draws straight lines only, with whatever lies outside `area` clamped to its sides.
struct ClippingPen<'a> {
    area: Rect,
    commands: &'a mut Vec<Command>,
    start: Point,
    at: Point,
}

impl ClippingPen<'_> {
    fn follow(&mut self, element: PathEl) {
        match element {
            PathEl::MoveTo(to) => {
                if !self.commands.is_empty() {
                    self.line_to(self.start);
                }
                self.start = to;
                self.at = to;
                self.commands.push(Command::MoveTo(self.inside(to)));
            }
            PathEl::LineTo(to) => self.line_to(to),
            PathEl::QuadTo(control, to) => self.curve(QuadBez::new(self.at, control, to).raise(), 0),
            PathEl::CurveTo(first, second, to) => self.curve(CubicBez::new(self.at, first, second, to), 0),
            PathEl::ClosePath => self.line_to(self.start),
        }
    }

    fn curve(&mut self, curve: CubicBez, halvings: u32) {
        let hull = Rect::from_points(curve.p0, curve.p1).union_pt(curve.p2).union_pt(curve.p3);
        if !hull.overlaps(self.area) || halvings == MAX_HALVINGS {
            self.line_to(curve.p3);
        } else if hull.size().max_side() > MAX_CURVE_SIZE {
            let (first, second) = curve.subdivide();
            self.curve(first, halvings + 1);
            self.curve(second, halvings + 1);
        } else {
            let elements = [PathEl::MoveTo(curve.p0), PathEl::CurveTo(curve.p1, curve.p2, curve.p3)];
            kurbo::flatten(elements, TOLERANCE, |element| {
                if let PathEl::LineTo(to) = element {
                    self.line_to(to);
                }
            });
        }
    }

    fn line_to(&mut self, to: Point) {
        let from = self.at;
        let Rect { x0, y0, x1, y1 } = self.area;
        if !(self.area.contains(from) && self.area.contains(to)) {
            let delta = to - from;
            let mut crossings = [
                (x0 - from.x) / delta.x,
                (x1 - from.x) / delta.x,
                (y0 - from.y) / delta.y,
                (y1 - from.y) / delta.y,
            ];
            crossings.sort_by(f64::total_cmp);
            for t in crossings.into_iter().filter(|t| (0.0..1.0).contains(t)) {
                self.commands.push(Command::LineTo(self.inside(from.lerp(to, t))));
            }
        }
        self.commands.push(Command::LineTo(self.inside(to)));
        self.at = to;
    }

    fn inside(&self, point: Point) -> zeno::Point {
        let Rect { x0, y0, x1, y1 } = self.area;
        zeno::Point::new((point.x.max(x0).min(x1) - x0) as f32, (point.y.max(y0).min(y1) - y0) as f32)
    }
}

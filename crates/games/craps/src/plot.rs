//! Axes, lines and bars, for the statistics screen and the lab's charts.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Color, FILL, Gradient, Path, Rect, TextStyle, Vec2, theme, vec2};

const TICK_LABEL: TextStyle = theme::CAPTION.size(14.0);
const LEFT_GUTTER: f32 = 64.0;
const BOTTOM_GUTTER: f32 = 28.0;
const TICKS_WANTED: f64 = 5.0;

/// A range of values, with round whole steps along it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    pub(crate) fn exactly(low: f64, high: f64) -> Self {
        let high = high.max(low + 1.0);
        Self { low, high, step: round_step((high - low) / TICKS_WANTED) }
    }

    /// The range of `values`, widened to whole steps.
    pub(crate) fn around(values: impl Iterator<Item = f64> + Clone) -> Self {
        let low = values.clone().reduce(f64::min).unwrap_or_default();
        let Self { low, high, step } = Self::exactly(low, values.fold(low, f64::max));
        Self { low: (low / step).floor() * step, high: (high / step).ceil() * step, step }
    }

    fn share(self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low)) as f32
    }

    fn ticks(self) -> impl Iterator<Item = f64> {
        let first = (self.low / self.step).ceil() as i64;
        let last = (self.high / self.step).floor() as i64;
        (first..=last).map(move |index| index as f64 * self.step)
    }
}

/// The least of 1, 2, 5, 10, 20… that is at least `rough`.
pub(crate) fn round_step(rough: f64) -> f64 {
    let decades = std::iter::successors(Some(1.0), |decade| Some(decade * 10.0)).take(40);
    decades
        .flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade])
        .find(|&step| step >= rough)
        .unwrap_or(rough)
}

/// A frame with two axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plot {
    pub(crate) frame: Rect,
    x_axis: Axis,
    y_axis: Axis,
    label: TextStyle<'static>,
}

impl Plot {
    /// Draws the grid and the labels of the y axis, inside `area`.
    pub(crate) fn new(canvas: &mut Canvas, area: Rect, x_axis: Axis, y_axis: Axis) -> Self {
        Self::labelled_in(TICK_LABEL, canvas, area, x_axis, y_axis)
    }

    /// Like [`new`](Self::new), with labels of another size.
    pub(crate) fn labelled_in(
        label: TextStyle<'static>,
        canvas: &mut Canvas,
        area: Rect,
        x_axis: Axis,
        y_axis: Axis,
    ) -> Self {
        let label = label.tabular();
        let [_, right] = area.columns_of([LEFT_GUTTER, FILL], 0.0);
        let [frame, _] = right.rows_of([FILL, BOTTOM_GUTTER], 0.0);
        let plot = Self { frame, x_axis, y_axis, label };
        for tick in y_axis.ticks() {
            let left = plot.at(x_axis.low, tick);
            canvas.line(left, plot.at(x_axis.high, tick), 1.0, theme::IVORY.alpha(0.09));
            canvas.text(&grouped(tick as i128), left - Vec2::X * 10.0, label.right().fit(LEFT_GUTTER));
        }
        plot
    }

    pub(crate) fn at(&self, x: f64, y: f64) -> Vec2 {
        self.frame.at(self.x_axis.share(x), 1.0 - self.y_axis.share(y))
    }

    pub(crate) fn label_at(&self, canvas: &mut Canvas, x: f64) {
        let at = vec2(self.at(x, 0.0).x, self.frame.bottom() + 17.0);
        canvas.text(&grouped(x as i128), at, self.label.centered());
    }

    pub(crate) fn label_ticks(&self, canvas: &mut Canvas) {
        for tick in self.x_axis.ticks() {
            self.label_at(canvas, tick);
        }
    }

    /// A line through `points`, shaded beneath, with a dot at its end.
    pub(crate) fn line(&self, canvas: &mut Canvas, points: impl Iterator<Item = (f64, f64)>, color: Color) {
        let points: Vec<Vec2> = points.map(|(x, y)| self.at(x, y)).collect();
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        let line = Path::through(points);
        let floor = self.frame.bottom();
        let shade =
            Gradient::linear(self.frame.min(), self.frame.at(0.0, 1.0), color.alpha(0.22), color.alpha(0.0));
        canvas.fill_path(
            &line.clone().line_to(vec2(last.x, floor)).line_to(vec2(first.x, floor)).close(),
            &shade,
        );
        canvas.stroke_path(&line, 2.2, color);
        canvas.circle(last, 4.5, color);
    }

    pub(crate) fn bar(&self, canvas: &mut Canvas, from: f64, to: f64, height: f64, color: Color) {
        if height > 0.0 {
            canvas.rounded_rect(Rect::spanning(self.at(from, 0.0), self.at(to, height)), 2.0, color);
        }
    }
}

pub(crate) fn dashes(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    let count = (from.distance(to) / 10.0).max(1.0);
    for dash in 0..count as u32 {
        let at = |part: f32| from.lerp(to, (dash as f32 + part) / count);
        canvas.line(at(0.0), at(0.45), 1.5, color);
    }
}

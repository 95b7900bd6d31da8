//! How the visits of two systems ended, side by side.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, FILL, Rect, Texts, Vec2, theme, vec2};

use super::COLORS;
use crate::lab::trial::Findings;
use crate::plot::{Axis, Plot, dashes, round_step};
use crate::rules::Chips;
use crate::view::phone;

/// The axis spans all but this share of the visits at either end. Those are counted in the outer bars.
const TAIL: f64 = 0.005;
/// The least width for a pair of bars.
const BAND_WIDTH: f32 = 17.0;

pub(super) fn draw(
    canvas: &mut Canvas,
    stage: Rect,
    area: Rect,
    sides: [Option<&Findings>; 2],
    bankroll: Chips,
    texts: &Texts,
) {
    let caption = phone::caption(stage, 15.0);
    let [heading, plot_area, foot] = area.inset_by(14.0, 8.0).rows_of([34.0, FILL, 22.0], 0.0);
    let known = || sides.into_iter().flatten();
    let visits = known().map(|side| side.finals.len()).min().unwrap_or(0);
    let title = texts.with("lab-chart", &[("visits", grouped(visits as u64).into())]);
    canvas.label(&title, heading, theme::STRONG.size(18.0));
    canvas.label(&texts.get("lab-chart-across"), foot, caption.centered());

    let low = known().map(|side| side.quantile(TAIL)).fold(bankroll, Chips::min);
    let high = known().map(|side| side.quantile(1.0 - TAIL)).fold(bankroll, Chips::max);
    let step = round_step((high - low) as f64 / f64::from((plot_area.width - 80.0) / BAND_WIDTH).min(30.0))
        .max(10.0) as Chips;
    let bands = low / step..=high / step;
    let percents = |side: &Findings| -> Vec<f64> {
        let below = |band: Chips| match band {
            _ if band == *bands.start() => 0,
            _ if band > *bands.end() => side.finals.len(),
            _ => side.finals.partition_point(|&chips| chips < band * step),
        };
        bands
            .clone()
            .map(|band| (below(band + 1) - below(band)) as f64 * 100.0 / side.finals.len() as f64)
            .collect()
    };
    let heights = sides.map(|side| side.map(percents).unwrap_or_default());
    let left = (bands.start() * step) as f64;
    let across = Axis::exactly(left, ((bands.end() + 1) * step) as f64);
    let up = Axis::around(heights.iter().flatten().copied().chain([0.0, 10.0]));
    let frame =
        Rect::new(plot_area.x - 24.0, plot_area.y + 26.0, plot_area.width + 8.0, plot_area.height - 26.0);
    let plot = Plot::labelled_in(caption, canvas, frame, across, up);
    plot.label_ticks(canvas);
    canvas.text("%", plot.frame.min() - vec2(10.0, 20.0), caption.right());
    let width = step as f64;
    for (side, heights) in heights.iter().enumerate() {
        for (band, &height) in heights.iter().enumerate() {
            let from = left + width * (band as f64 + 0.07 + 0.43 * side as f64);
            plot.bar(canvas, from, from + width * 0.43, height, COLORS[side]);
        }
    }
    let even = plot.at(bankroll as f64, 0.0);
    let top = vec2(even.x, plot.frame.y - 6.0);
    dashes(canvas, top, even, theme::IVORY);
    let at = plot.frame.inset_by(50.0, -30.0).clamp(top - Vec2::Y * 10.0);
    canvas.text(&texts.get("lab-chart-even"), at, caption.color(theme::IVORY).centered());
}

//! Pictures of what the lab found.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, FILL, ImageError, Rect, STAGE, Vec2, theme};

use super::long_run::LongRun;
use super::summary::Summary;
use crate::plot::{Axis, Plot, dashes, round_step};
use crate::text::signed;

const MAX_BARS: f64 = 80.0;
/// The tallest that a bar is drawn, as a multiple of the third tallest.
const MAX_BAR_RATIO: f64 = 2.5;
/// The plot's height as a multiple of the tallest bar, which leaves room for the percentiles' labels.
const HEADROOM: f64 = 1.45;
/// The bars cover this share of the visits, so that one freak win does not squeeze the rest.
const SHARE_CHARTED: f64 = 0.999;

impl LongRun {
    /// A PNG of the net over the rolls.
    pub(crate) fn chart(&self, title: &str) -> Result<Vec<u8>, ImageError> {
        let tally = self.tally;
        let facts = format!(
            "{} rolls · {} wagered · net {} · edge {:.3}%",
            grouped(tally.rolls),
            grouped(tally.wagered as i128),
            signed(tally.net),
            tally.edge() * 100.0
        );
        render_png(title, &facts, ["Net chips", "Rolls"], |canvas, area| {
            let points = self.checkpoints.iter().map(|at| (at.rolls as f64, at.net as f64));
            let y_axis = Axis::around(points.clone().map(|point| point.1));
            let plot = Plot::new(canvas, area, Axis::exactly(0.0, tally.rolls as f64), y_axis);
            plot.label_ticks(canvas);
            dashes(canvas, plot.at(0.0, 0.0), plot.at(tally.rolls as f64, 0.0), theme::MUTED);
            plot.line(canvas, points, theme::ACCENT);
        })
    }
}

impl Summary {
    /// A PNG of how the final bankrolls are spread.
    pub(crate) fn chart(&self, title: &str) -> Result<Vec<u8>, ImageError> {
        let facts = format!(
            "{} visits · risk of ruin {:.2}% ({:.2}% to {:.2}%) · {:.1}% end ahead",
            grouped(self.finals.len() as u64),
            self.ruin.value * 100.0,
            self.ruin.low * 100.0,
            self.ruin.high * 100.0,
            self.ahead.value * 100.0
        );
        render_png(title, &facts, ["Visits", "Final bankroll"], |canvas, area| self.draw_bars(canvas, area))
    }

    fn draw_bars(&self, canvas: &mut Canvas, area: Rect) {
        let start = self.bankroll as f64;
        let least = (self.finals[0] as f64).min(start);
        let most = (self.finals[(self.finals.len() as f64 * SHARE_CHARTED) as usize] as f64).max(start);
        let width = round_step((most - least) / MAX_BARS);
        let low = (least / width).floor() * width;
        let mut counts = vec![0.0_f64; ((most - low) / width) as usize + 1];
        let last = counts.len() - 1;
        for &chips in &self.finals {
            counts[(((chips as f64 - low) / width) as usize).min(last)] += 1.0;
        }
        let x_axis = Axis::exactly(low, low + width * counts.len() as f64);
        let mut ranked = counts.clone();
        ranked.sort_by(|a, b| b.total_cmp(a));
        // Ruin or a goal can pile most visits into a bar or two, which are then cut short and numbered.
        let ceiling = ranked
            .get(2)
            .filter(|&&third| third > 0.0)
            .map_or(ranked[0], |third| ranked[0].min(MAX_BAR_RATIO * third));
        let plot = Plot::new(canvas, area, x_axis, Axis::exactly(0.0, ceiling * HEADROOM));
        plot.label_ticks(canvas);
        for (index, &count) in counts.iter().enumerate() {
            let from = low + width * index as f64;
            let color = if from < start { theme::BAD } else { theme::GOOD };
            plot.bar(canvas, from + width * 0.08, from + width * 0.92, count.min(ceiling), color.alpha(0.85));
            if count > ceiling {
                let style = theme::CAPTION.bold().color(color).centered();
                canvas.text(
                    &format!("▲ {}", grouped(count as i128)),
                    plot.at(from + width / 2.0, ceiling) - Vec2::Y * 14.0,
                    style,
                );
            }
        }
        let marked = self.percentiles.iter().filter(|(percent, _)| matches!(percent, 5 | 50 | 95));
        let marks = marked.map(|(percent, at)| (format!("{percent}th percentile"), at.value));
        for (row, (name, chips)) in [("Start".to_owned(), start)].into_iter().chain(marks).enumerate() {
            let foot = plot.at(chips, 0.0);
            let head = Vec2 { y: plot.frame.y + 14.0 + 26.0 * row as f32, ..foot };
            dashes(canvas, head + Vec2::Y * 12.0, foot, theme::IVORY.alpha(0.45));
            let label = format!("{name}: {}", grouped(chips as i128));
            let style = theme::CAPTION.color(theme::IVORY);
            let tag = Rect::around(head, canvas.text_width(&label, style) + 16.0, 24.0);
            let tag = Rect { x: tag.x.clamp(plot.frame.x, plot.frame.right() - tag.width), ..tag };
            canvas.rounded_rect(tag, 6.0, theme::RAISED);
            canvas.label(&label, tag, style.centered());
        }
    }
}

fn render_png(
    title: &str,
    facts: &str,
    [y_label, x_label]: [&str; 2],
    draw: impl FnOnce(&mut Canvas, Rect),
) -> Result<Vec<u8>, ImageError> {
    let mut canvas = Canvas::new(STAGE.width as u32, STAGE.height as u32);
    canvas.clear(theme::PANEL);
    let [heading, summary, y_title, plot, x_title] =
        STAGE.inset_by(56.0, 32.0).rows_of([48.0, 32.0, 56.0, FILL, 28.0], 0.0);
    canvas.label(title, heading, theme::HEADING);
    canvas.label(facts, summary, theme::BODY.color(theme::MUTED));
    canvas.label(y_label, y_title, theme::CAPTION.bold());
    canvas.label(x_label, x_title, theme::CAPTION.bold().centered());
    draw(&mut canvas, plot);
    canvas.to_image().to_png()
}

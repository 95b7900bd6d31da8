//! The F3 overlay: where each frame's time goes, and how many objects there are.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use parlor_engine::embed::Runner;
use parlor_engine::{Canvas, Color, FILL, Game, Rect, TextStyle, Transform};

/// The shorter side of the stage, in the overlay's units.
const SHORT_SIDE: f32 = 720.0;
const MAX_FRAMES: usize = 120;
const ROW_HEIGHT: f32 = 20.0;
const GRAPH_HEIGHT: f32 = 64.0;
/// The top of the graph: two frames at 60 fps.
const GRAPH_MILLISECONDS: f32 = 1000.0 / 30.0;
const MAX_TYPES: usize = 24;
const BRIGHT: Color = Color::hex(0xf5eedf);
const DIM: Color = Color::hex(0xa4a8b5);
const STYLE: TextStyle = TextStyle::new(14.0, DIM).tabular();
const PHASES: [(&str, Color); 3] =
    [("update", Color::hex(0x74d497)), ("draw", Color::hex(0xf7a93b)), ("present", Color::hex(0x6aa9ff))];

/// In milliseconds.
#[derive(Clone, Copy, Default)]
struct Timing {
    phases: [f32; 3],
    /// Since the frame before.
    interval: f32,
}

#[derive(Default)]
pub(super) struct Overlay {
    is_shown: bool,
    frames: VecDeque<Timing>,
    current: Timing,
    presented_at: Option<Instant>,
}

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1000.0
}

impl Overlay {
    pub(super) fn toggle(&mut self) {
        self.is_shown = !self.is_shown;
    }

    pub(super) fn record_update(&mut self, time: Duration) {
        self.current.phases[0] = milliseconds(time);
    }

    pub(super) fn record_draw(&mut self, time: Duration) {
        self.current.phases[1] = milliseconds(time);
    }

    pub(super) fn record_present(&mut self, time: Duration) {
        self.current.phases[2] = milliseconds(time);
        self.current.interval =
            self.presented_at.replace(Instant::now()).map_or(0.0, |last| milliseconds(last.elapsed()));
        if self.frames.len() == MAX_FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(std::mem::take(&mut self.current));
    }

    pub(super) fn draw(&self, runner: &Runner<impl Game>, canvas: &mut Canvas) {
        if !self.is_shown {
            return;
        }
        let mut census = runner.game.census();
        census.truncate(MAX_TYPES);
        let rows = 2 + PHASES.len() + census.len();
        let panel = Rect::new(
            12.0,
            76.0,
            2.0 * MAX_FRAMES as f32 + 24.0,
            32.0 + GRAPH_HEIGHT + rows as f32 * ROW_HEIGHT,
        );
        let size = format!("{}×{}", canvas.width(), canvas.height());
        canvas.scope(|canvas| {
            canvas.clip(runner.stage_area());
            // Sized by the window, since a stage's own units may be huge pixels.
            let area = runner.stage_area();
            let scale = area.width.min(area.height) / SHORT_SIDE;
            canvas.transform(Transform::scaling(scale, scale).then(Transform::translation(area.min())));
            canvas.rounded_rect(panel, 8.0, Color::BLACK.alpha(0.85));
            let [graph, table] = panel.inset(12.0).rows_of([GRAPH_HEIGHT, FILL], 8.0);
            self.draw_graph(canvas, graph);
            let mut table = table.down(0.0);
            let mut row = |name: &str, color, value: String| {
                let area = table.take(ROW_HEIGHT);
                canvas.label(name, area, STYLE.color(color).fit(150.0));
                canvas.label(&value, area, STYLE.color(BRIGHT).right());
            };
            let interval = self.median(|frame| frame.interval).max(0.01);
            row("frame", DIM, format!("{interval:.1} ms · {:.0} fps", 1000.0 / interval));
            for (index, (name, color)) in PHASES.into_iter().enumerate() {
                row(name, color, format!("{:.2} ms", self.median(|frame| frame.phases[index])));
            }
            row("pixels", DIM, size);
            for (name, count) in census {
                row(name, DIM, count.to_string());
            }
        });
    }

    fn draw_graph(&self, canvas: &mut Canvas, area: Rect) {
        let height = |time: f32| time / GRAPH_MILLISECONDS * area.height;
        for (index, frame) in self.frames.iter().enumerate() {
            let column = area.column(index, MAX_FRAMES, 0.0);
            let [_, interval] = column.rows_of([FILL, height(frame.interval).min(area.height)], 0.0);
            canvas.rect(interval, BRIGHT.alpha(0.15));
            let mut bar = column.down(0.0);
            for (time, (_, color)) in frame.phases.into_iter().zip(PHASES) {
                canvas.rect(bar.take_last(height(time).min(bar.rest().height)), color);
            }
        }
        canvas.line(area.at(0.0, 0.5), area.at(1.0, 0.5), 1.0, BRIGHT.alpha(0.3));
    }

    fn median(&self, time: impl Fn(&Timing) -> f32) -> f32 {
        let mut times: Vec<f32> = self.frames.iter().map(time).collect();
        times.sort_by(f32::total_cmp);
        times.get(times.len() / 2).copied().unwrap_or(0.0)
    }
}

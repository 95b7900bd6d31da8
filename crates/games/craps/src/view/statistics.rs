//! The bankroll over time, and the totals rolled against those expected.

use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Frame, Icon, Next, Rect, Scene, Session, Stage, Texts, Tick, Ui, Vec2};

use super::purse::{Purse, STARTING_CHIPS};
use super::{Craps, art, keys, phone};
use crate::plot::{Axis, Plot, dashes};
use crate::rules::{Dice, Mode};

struct Layout {
    sheet: Rect,
    title: Rect,
    tabs: Rect,
    close: Rect,
    figures: [Rect; 6],
    /// For the bankroll and the totals.
    plots: [Rect; 2],
}

impl Layout {
    fn on(stage: Rect) -> Self {
        let (sheet, margin, control, gap) = match Stage::is_phone(stage) {
            true => (stage.inset(GAP), 20.0, theme::CONTROL_HEIGHT, GAP),
            false => (stage.centered(1140.0, 630.0), MARGIN, 46.0, 2.0 * GAP),
        };
        let [heading, content] = sheet.inset(margin).rows_of([control, FILL], gap);
        if stage.width > stage.height {
            let [title, tabs, close] = heading.columns_of([FILL, 320.0, control], 2.0 * GAP);
            let [figures, plots] = content.rows_of([52.0, FILL], gap);
            return Self {
                sheet,
                title,
                tabs,
                close,
                figures: figures.columns(GAP),
                plots: plots.columns(gap),
            };
        }
        let [title, close] = heading.columns_of([FILL, control], GAP);
        let [tabs, first, second, plots] = content.rows_of([control, 52.0, 52.0, FILL], gap);
        let figures = std::array::from_fn(|index| [first, second][index / 3].column(index % 3, 3, GAP));
        Self { sheet, title, tabs, close, figures, plots: plots.rows(gap) }
    }
}

pub(super) struct Statistics {
    mode: Mode,
}

impl Statistics {
    pub(super) fn new(mode: Mode) -> Self {
        Self { mode }
    }
}

impl Scene<Session<Craps>> for Statistics {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<Craps>> {
        let Layout { title, tabs, close, .. } = Layout::on(tick.stage);
        ui.label(title, &session.texts.get("statistics"), theme::HEADING);
        let modes = [(Mode::Classic, "mode-classic"), (Mode::Casino, "mode-casino")];
        for (area, (mode, label)) in tabs.columns::<2>(GAP).into_iter().zip(modes) {
            if ui.tab(area, &session.texts.get(label), self.mode == mode) {
                self.mode = mode;
            }
        }
        let is_key_pressed = session.settings().is_pressed(keys::STATISTICS, tick.input);
        if ui.icon_button(close, Icon::Close) || ui.back() || is_key_pressed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let purse = session.profile.of(self.mode);
        let texts = &session.texts;
        let stage = frame.stage;
        let Layout { sheet, figures, plots: [bankroll, totals], .. } = Layout::on(stage);
        theme::DEFAULT.draw_panel(canvas, sheet);
        let is_classic = self.mode == Mode::Classic;
        let facts = [
            ("chips", purse.chips),
            ("most-chips", purse.most_chips),
            ("rolls", purse.rolls()),
            (if is_classic { "wins" } else { "bets-won" }, purse.wins),
            (if is_classic { "losses" } else { "bets-lost" }, purse.losses),
            ("fresh-starts", purse.fresh_starts),
        ];
        for (area, (label, value)) in figures.into_iter().zip(facts) {
            art::figure(canvas, stage, area, &texts.get(label), &grouped(value), theme::IVORY);
        }
        if purse.log.is_empty() {
            let body = Rect::spanning(bankroll.min(), totals.max());
            canvas.rounded_rect(body, theme::CORNER, theme::ROOM);
            let text = texts.get("statistics-empty");
            let style = theme::BODY.color(theme::MUTED).centered();
            let width = body.width - 2.0 * MARGIN;
            let height = canvas.paragraph_height(&text, width, style);
            canvas.paragraph(&text, body.centered(width, height + 1.0), style);
            return;
        }
        let title = texts.with("bankroll-title", &[("count", purse.log.len().into())]);
        let area = draw_frame(canvas, bankroll, &title);
        draw_bankroll(canvas, stage, area, purse);
        let area = draw_frame(canvas, totals, &texts.get("totals-title"));
        draw_legend(canvas, stage, totals.at(1.0, 0.0) + Vec2::Y * 28.0, texts);
        draw_totals(canvas, stage, area, purse);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Draws a titled frame, and returns the area inside it for a plot.
fn draw_frame(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    canvas.rounded_rect(area, theme::CORNER, theme::ROOM);
    let [heading, plot] = area.inset_by(20.0, 10.0).rows_of([36.0, FILL], 20.0);
    canvas.label(title, heading, theme::STRONG.size(18.0));
    Rect { x: plot.x - 12.0, width: plot.width + 4.0, ..plot }
}

fn draw_bankroll(canvas: &mut Canvas, stage: Rect, area: Rect, purse: &Purse) {
    let before = purse.log.front().map(|first| first.worth as f64 - first.net as f64);
    let worths = before.into_iter().chain(purse.log.iter().map(|roll| roll.worth as f64));
    let last = purse.rolls() as f64;
    let start = STARTING_CHIPS as f64;
    let first = last - purse.log.len() as f64;
    let plot = Plot::labelled_in(
        phone::caption(stage, 14.0),
        canvas,
        area,
        Axis::exactly(first, last),
        Axis::around(worths.clone().chain([start])),
    );
    plot.label_ticks(canvas);
    dashes(canvas, plot.at(first, start), plot.at(last, start), theme::MUTED);
    plot.line(canvas, worths.enumerate().map(|(roll, worth)| (first + roll as f64, worth)), theme::ACCENT);
}

fn draw_totals(canvas: &mut Canvas, stage: Rect, area: Rect, purse: &Purse) {
    let expected =
        |total| purse.rolls() as f64 * Dice::all().filter(|dice| dice.total() == total).count() as f64 / 36.0;
    let heights = purse.totals.iter().map(|&times| times as f64);
    let plot = Plot::labelled_in(
        phone::caption(stage, 14.0),
        canvas,
        area,
        Axis::exactly(1.4, 12.6),
        Axis::around(heights.clone().chain([0.0, expected(7)])),
    );
    for (total, times) in (2..=12).zip(heights) {
        let x = f64::from(total);
        plot.label_at(canvas, x);
        plot.bar(canvas, x - 0.32, x + 0.32, times, theme::ACCENT);
        canvas.line(
            plot.at(x - 0.42, expected(total)),
            plot.at(x + 0.42, expected(total)),
            3.0,
            theme::IVORY,
        );
    }
}

/// Drawn leftward from `at`.
fn draw_legend(canvas: &mut Canvas, stage: Rect, mut at: Vec2, texts: &Texts) {
    for (label, color, height) in [("expected", theme::IVORY, 3.0), ("rolled", theme::ACCENT, 14.0)] {
        at.x -= 20.0;
        at.x -= canvas.text(&texts.get(label), at, phone::caption(stage, 15.0).right()) + 15.0;
        canvas.rounded_rect(Rect::around(at, 16.0, height), 1.5, color);
        at.x -= 6.0;
    }
}

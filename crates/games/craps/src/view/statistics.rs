//! The bankroll over time, and the totals rolled against those expected.

use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Frame, Icon, Next, Rect, STAGE, Scene, Session, Texts, Tick, Ui, Vec2};

use super::purse::{Purse, STARTING_CHIPS};
use super::{Craps, art, keys};
use crate::plot::{Axis, Plot, dashes};
use crate::rules::{Dice, Mode};

const SHEET: Rect = STAGE.centered(1140.0, 630.0);
const HEADING_HEIGHT: f32 = 46.0;

/// The heading, the figures and the plots.
fn rows() -> [Rect; 3] {
    SHEET.inset(MARGIN).rows_of([HEADING_HEIGHT, 52.0, FILL], 2.0 * GAP)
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
        let [heading, ..] = rows();
        let [title, tabs, close] = heading.columns_of([FILL, 320.0, HEADING_HEIGHT], 2.0 * GAP);
        ui.label(title, &session.texts.get("statistics"), theme::HEADING);
        let modes = [(Mode::Classic, "mode-classic"), (Mode::Casino, "mode-casino")];
        for (area, (mode, label)) in tabs.columns::<2>(GAP).into_iter().zip(modes) {
            if ui.tab(area, &session.texts.get(label), self.mode == mode) {
                self.mode = mode;
            }
        }
        let is_key_pressed =
            tick.input.presses().any(|press| session.settings().binds(keys::STATISTICS, press.0));
        if ui.icon_button(close, Icon::Close) || ui.back() || is_key_pressed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, _: Frame) {
        let purse = session.profile.of(self.mode);
        let texts = &session.texts;
        theme::DEFAULT.draw_panel(canvas, SHEET);
        let [_, figures, body] = rows();
        let is_classic = self.mode == Mode::Classic;
        let facts = [
            ("chips", purse.chips),
            ("most-chips", purse.most_chips),
            ("rolls", purse.rolls()),
            (if is_classic { "wins" } else { "bets-won" }, purse.wins),
            (if is_classic { "losses" } else { "bets-lost" }, purse.losses),
            ("fresh-starts", purse.fresh_starts),
        ];
        for (area, (label, value)) in figures.columns::<6>(GAP).into_iter().zip(facts) {
            art::figure(canvas, area, &texts.get(label), &grouped(value), theme::IVORY);
        }
        if purse.log.is_empty() {
            canvas.rounded_rect(body, theme::CORNER, theme::ROOM);
            canvas.label(&texts.get("statistics-empty"), body, theme::BODY.color(theme::MUTED).centered());
            return;
        }
        let [bankroll, totals] = body.columns(2.0 * GAP);
        let title = texts.with("bankroll-title", &[("count", purse.log.len().into())]);
        let area = draw_frame(canvas, bankroll, &title);
        draw_bankroll(canvas, area, purse);
        let area = draw_frame(canvas, totals, &texts.get("totals-title"));
        draw_legend(canvas, totals.at(1.0, 0.0) + Vec2::Y * 28.0, texts);
        draw_totals(canvas, area, purse);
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

fn draw_bankroll(canvas: &mut Canvas, area: Rect, purse: &Purse) {
    let before = purse.log.front().map(|first| first.worth as f64 - first.net as f64);
    let worths = before.into_iter().chain(purse.log.iter().map(|roll| roll.worth as f64));
    let last = purse.rolls() as f64;
    let start = STARTING_CHIPS as f64;
    let first = last - purse.log.len() as f64;
    let plot =
        Plot::new(canvas, area, Axis::exactly(first, last), Axis::around(worths.clone().chain([start])));
    plot.label_ticks(canvas);
    dashes(canvas, plot.at(first, start), plot.at(last, start), theme::MUTED);
    plot.line(canvas, worths.enumerate().map(|(roll, worth)| (first + roll as f64, worth)), theme::ACCENT);
}

fn draw_totals(canvas: &mut Canvas, area: Rect, purse: &Purse) {
    let expected =
        |total| purse.rolls() as f64 * Dice::all().filter(|dice| dice.total() == total).count() as f64 / 36.0;
    let heights = purse.totals.iter().map(|&times| times as f64);
    let plot = Plot::new(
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
fn draw_legend(canvas: &mut Canvas, mut at: Vec2, texts: &Texts) {
    for (label, color, height) in [("expected", theme::IVORY, 3.0), ("rolled", theme::ACCENT, 14.0)] {
        at.x -= 20.0;
        at.x -= canvas.text(&texts.get(label), at, theme::CAPTION.size(15.0).right()) + 15.0;
        canvas.rounded_rect(Rect::around(at, 16.0, height), 1.5, color);
        at.x -= 6.0;
    }
}

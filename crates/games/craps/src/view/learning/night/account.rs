//! The account at the end of a night.

use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Stage, Texts, Tick, Ui};

use super::{decimal, signed_decimal, tally};
use crate::night::{Account, Entry};
use crate::text::signed;
use crate::view::learning::{NextScene, page};
use crate::view::{Craps, art, messages};

const ROW_HEIGHT: f32 = 40.0;

pub(super) struct AccountScreen {
    account: Account,
    total: Entry,
    /// The cost and the luck of each entry, and of all, in hundredths of a chip.
    rows: Vec<[i64; 2]>,
    sums: [i64; 2],
}

struct Layout {
    /// The cost, the luck and the result.
    figures: [Rect; 3],
    words: Rect,
    table: Rect,
    done: Rect,
}

impl Layout {
    fn on(stage: Rect) -> Self {
        let body = page::body(stage);
        let gap = page::gap(stage);
        let [figures, words, table, done] = if stage.is_upright() {
            body.rows_of([84.0, 240.0, FILL, 56.0], gap)
        } else {
            let [left, table] = body.columns_of([FILL, (body.width * 0.52).max(460.0)], gap);
            let height = if Stage::is_phone(stage) { 76.0 } else { 104.0 };
            let [figures, words, done] = left.rows_of([height, FILL, 56.0], gap);
            [figures, words, table, done]
        };
        Self { figures: figures.columns(8.0), words, table, done }
    }
}

impl AccountScreen {
    pub(super) fn new(account: Account) -> Self {
        let total = account.total();
        Self { rows: account.hundredths(), sums: total.hundredths(), total, account }
    }

    fn story(&self, session: &Session<Craps>, stage: Rect) -> String {
        let texts = &session.texts;
        let account = &self.account;
        let [cost, luck] = self.sums;
        let cost_per_chip =
            |entry: &Entry| i128::from(entry.hundredths()[0]) * 1000 / i128::from(entry.wagered.max(1));
        let costliest = account.entries.iter().max_by_key(|(_, entry)| cost_per_chip(entry));
        let values = [
            ("in", grouped(account.buy_in).into()),
            ("out", grouped(account.cash_out).into()),
            ("wagered", grouped(self.total.wagered).into()),
            ("cost", decimal(cost).into()),
            ("luck", decimal(luck.abs()).into()),
            ("pass", decimal(account.pass_line_cost).into()),
            ("bet", costliest.map(|(bet, _)| messages::name(*bet, texts)).unwrap_or_default().into()),
        ];
        if account.entries.is_empty() {
            return texts.with("account-no-bets", &values);
        }
        let luck = texts.with(if luck < 0 { "account-unlucky" } else { "account-lucky" }, &values);
        let advice =
            texts.with(if cost > account.pass_line_cost { "account-dear" } else { "account-cheap" }, &values);
        let mut paragraphs =
            vec![messages::sentences(&texts.with("account-story", &values), &luck, texts), advice];
        if session.profile.learning.nights.count > 1 {
            paragraphs.push(tally(&session.profile.learning, texts));
        }
        paragraphs.join(if Stage::is_phone(stage) { "\n" } else { "\n\n" })
    }

    fn show_table(&self, ui: &mut Ui, area: Rect, texts: &Texts) {
        let [heading, rows, total] = area.inset_by(GAP, 6.0).rows_of([ROW_HEIGHT, FILL, ROW_HEIGHT], 0.0);
        // The rows leave room for their scroll bar, so the other lines do too.
        let width = rows.width - if self.rows.len() as f32 * ROW_HEIGHT > rows.height { 18.0 } else { 0.0 };
        let line = |ui: &mut Ui, area: Rect, cells: [String; 4], colors: [_; 4], is_bold: bool| {
            let columns = Rect { width, ..area }.columns_of([FILL, 88.0, 84.0, 96.0], 4.0);
            for (index, ((area, cell), color)) in columns.into_iter().zip(cells).zip(colors).enumerate() {
                let style = if is_bold { theme::STRONG } else { theme::BODY }.size(18.0).color(color);
                ui.label(area, &cell, if index == 0 { style } else { style.tabular().right() });
            }
        };
        let entry = |ui: &mut Ui, area, name: String, entry: &Entry, [cost, luck]: [i64; 2], is_bold| {
            let cells = [name, grouped(entry.wagered), signed_decimal(-cost), signed_decimal(luck)];
            line(ui, area, cells, [theme::IVORY, theme::MUTED, theme::ACCENT, art::color_of(luck)], is_bold);
        };
        let titles = ["account-bet", "account-wagered", "account-cost", "account-luck"];
        line(ui, heading, titles.map(|key| texts.get(key).into_owned()), [theme::MUTED; 4], false);
        ui.scroll_area(rows, self.rows.len() as f32 * ROW_HEIGHT, |ui, area| {
            let mut lines = area.down(0.0);
            for ((bet, figures), &row) in self.account.entries.iter().zip(&self.rows) {
                entry(ui, lines.take(ROW_HEIGHT), messages::name(*bet, texts), figures, row, false);
            }
        });
        entry(ui, total, texts.get("account-total").into_owned(), &self.total, self.sums, true);
    }
}

impl Scene<Session<Craps>> for AccountScreen {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        let texts = &session.texts;
        let layout = Layout::on(tick.stage);
        let [cost, luck] = self.sums;
        let figures = [
            ("account-cost", signed_decimal(-cost), theme::ACCENT),
            ("account-luck", signed_decimal(luck), art::color_of(luck)),
            ("account-result", signed(self.total.net), art::color_of(self.total.net)),
        ];
        for (area, (label, value, color)) in layout.figures.into_iter().zip(figures) {
            let [top, bottom] = area.inset_by(8.0, area.height * 0.1).rows_of([24.0, FILL], 0.0);
            ui.label(top, &texts.get(label), theme::CAPTION.size(17.0).centered());
            ui.label(bottom, &value, theme::HEADING.size(area.height * 0.35).color(color).centered());
        }
        let size = if Stage::is_phone(tick.stage) { 18.0 } else { 22.0 };
        ui.paragraph(layout.words, &self.story(session, tick.stage), theme::BODY.size(size));
        self.show_table(ui, layout.table, texts);
        let is_done = ui.primary_button(layout.done, &texts.get("done"));
        if page::heading(ui, tick.stage, &texts.get("account")) || is_done { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, _: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let Layout { figures, table, .. } = Layout::on(frame.stage);
        theme::room(canvas);
        for area in figures.into_iter().chain([table]) {
            art::card(canvas, area);
        }
        let rows = table.inset_by(GAP, 6.0 + ROW_HEIGHT);
        for down in [0.0, 1.0] {
            canvas.line(rows.at(0.0, down), rows.at(1.0, down), 1.0, theme::IVORY.alpha(0.14));
        }
    }
}

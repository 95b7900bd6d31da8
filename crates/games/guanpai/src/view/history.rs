//! Every turn of the deal so far, the latest first.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Sheet, Texts, Tick, Ui};

use super::table::{HISTORY, Table};
use super::{CardRoom, art, options, words};
use crate::rules::{Card, Seen};

const ROW_HEIGHT: f32 = 64.0;
const TILE_WIDTH: f32 = 34.0;
const MIN_TILE_WIDTH: f32 = 24.0;

/// Online the game goes on behind it, so it reads the table afresh in each tick.
#[derive(Default)]
pub(super) struct HistoryScreen {
    list: Rect,
    /// The turns in view, each with the place for its cards.
    rows: Vec<(usize, Rect)>,
}

impl Scene<Session<CardRoom>> for HistoryScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        let Some(seen) = session.view.table.as_ref().map(Table::seen) else { return Next::Pop };
        let texts = &session.texts;
        let sheet = Sheet::new(tick.stage, 720.0, 860.0);
        let [list, footer] = sheet.content.rows_of([FILL, CONTROL_HEIGHT], GAP);
        ui.panel(sheet.panel);
        let is_closed = sheet.show_heading(ui, &texts.get("history"))
            || session.settings().is_pressed(HISTORY, tick.input);

        let names = session.view.names(seen, true, texts);
        let count = seen.history.len();
        self.list = list;
        self.rows.clear();
        if count == 0 {
            ui.label(list, &texts.get("history-empty"), theme::BODY.color(theme::MUTED).centered());
        }
        ui.list(list, count, ROW_HEIGHT, |ui, row, area| {
            let index = count - 1 - row;
            self.rows.push((index, describe_turn(ui, area, seen, index, &names, texts)));
        });
        options::counter_switch(session, ui, footer);
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn draw_over(&self, session: &Session<CardRoom>, canvas: &mut Canvas, _: Frame) {
        let Some(table) = &session.view.table else { return };
        canvas.clip(self.list);
        for &(index, area) in &self.rows {
            if let Some(turn) = table.seen().history.get(index) {
                draw_cards(canvas, &turn.cards, area);
            }
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Says who took a turn and what kind of play it was, and returns the room that is left for its cards.
fn describe_turn(
    ui: &mut Ui,
    row: Rect,
    seen: &Seen,
    index: usize,
    names: &[String; 2],
    texts: &Texts,
) -> Rect {
    let turn = &seen.history[index];
    let is_far = turn.seat != seen.seat.unwrap_or_default();
    let [number, text, cards] = row.inset(6.0).columns_of([30.0, 118.0, FILL], 6.0);
    let [name, kind] = text.rows(0.0);
    ui.label(number, &(index + 1).to_string(), theme::CAPTION.tabular().centered());
    let color = if is_far { theme::IVORY } else { theme::ACCENT };
    ui.label(name, &names[usize::from(is_far)], theme::STRONG.size(18.0).color(color));
    let words = match turn.play(seen.setup.runs) {
        Some(play) => words::kind(play.kind(), texts),
        None => texts.get("passed").into_owned(),
    };
    ui.label(kind, &words, theme::CAPTION);
    cards
}

/// In one line, or in two if the tiles would be too narrow to read.
fn draw_cards(canvas: &mut Canvas, cards: &[Card], area: Rect) {
    let lines = if cards.len() as f32 * MIN_TILE_WIDTH > area.width { 2 } else { 1 };
    let per_line = cards.len().div_ceil(lines);
    let area = Rect { width: area.width.min(per_line as f32 * TILE_WIDTH), ..area };
    let area = if lines == 1 { area.inset_by(0.0, 3.0) } else { area };
    for (index, &card) in cards.iter().enumerate() {
        art::tile(
            canvas,
            card,
            area.row(index / per_line, lines, 2.0).column(index % per_line, per_line, 2.0),
        );
    }
}

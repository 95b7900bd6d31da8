//! The scrolling list of every roll.

use parlor_engine::{Canvas, Drawing, FILL, Rect, Texts, Ui, Vec2, theme};

use super::layout::LOG;
use crate::view::purse::Purse;
use crate::view::{art, messages};

const LOG_ROWS: Rect = Rect::new(LOG.x + 10.0, LOG.y + 46.0, LOG.width - 16.0, LOG.height - 58.0);
const LOG_ROW_HEIGHT: f32 = 44.0;

#[derive(Debug, Default)]
pub(super) struct Log {
    /// The visible rows, each with its index counted from the newest roll.
    rows: Vec<(usize, Rect)>,
}

impl Log {
    pub(super) fn declare(&mut self, purse: &Purse, ui: &mut Ui) {
        self.rows.clear();
        ui.list(LOG_ROWS, purse.log.len(), LOG_ROW_HEIGHT, |_, age, row| self.rows.push((age, row)));
    }

    pub(super) fn draw(&self, purse: &Purse, canvas: &mut Canvas, drawing: &Drawing) {
        let log = &purse.log;
        let texts = drawing.texts;
        if log.is_empty() {
            canvas.label(&texts.get("log-empty"), LOG_ROWS, theme::CAPTION.centered());
        }
        canvas.clip(LOG_ROWS);
        // Someone who is only watching cannot scroll, and sees the newest rolls.
        let newest = |age: usize| {
            (age, Rect { height: LOG_ROW_HEIGHT, ..LOG_ROWS }.offset(Vec2::Y * LOG_ROW_HEIGHT * age as f32))
        };
        let visible = 0..(LOG_ROWS.height / LOG_ROW_HEIGHT) as usize;
        let rows = if drawing.is_playing { self.rows.clone() } else { visible.map(newest).collect() };
        for (age, row) in rows {
            let Some(roll) = log.iter().rev().nth(age) else { continue };
            if age == 0 {
                canvas.rounded_rect(row.inset(2.0), 8.0, theme::IVORY.alpha(0.06));
            }
            let [dice, total, noted, result] = log_columns(row);
            for (across, face) in [0.24, 0.7].into_iter().zip(roll.dice.faces()) {
                theme::die(canvas, dice.at(across, 0.47), 26.0, 0.0, face);
            }
            canvas.label(&roll.dice.total().to_string(), total, theme::STRONG.centered());
            let number = roll.call().noted().map_or("–".to_owned(), |number| number.to_string());
            canvas.label(&number, noted, theme::BODY.color(theme::MUTED).centered());
            let color = if roll.net == 0 { theme::MUTED } else { art::color_of(roll.net) };
            canvas.label(
                &messages::roll_result(roll, "log", texts),
                result,
                theme::BODY.size(17.0).color(color).right(),
            );
        }
    }
}

fn log_columns(row: Rect) -> [Rect; 4] {
    let row = Rect { width: LOG_ROWS.width - 18.0, ..row }.inset_by(8.0, 0.0);
    row.columns_of([72.0, 60.0, 64.0, FILL], 0.0)
}

pub(super) fn draw_card(canvas: &mut Canvas, texts: &Texts) {
    art::card(canvas, LOG);
    let heading = Rect { y: LOG.y + 6.0, height: 38.0, ..LOG_ROWS };
    let [dice, total, noted, result] = log_columns(heading);
    for (area, label) in [(dice, "dice"), (total, "total"), (noted, "noted")] {
        canvas.label(&texts.get(label), area, theme::CAPTION.size(14.0).centered());
    }
    canvas.label(&texts.get("outcome"), result, theme::CAPTION.size(14.0).right());
}

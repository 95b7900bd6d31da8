//! The scrolling list of every roll.

use parlor_engine::{Canvas, Drawing, FILL, Rect, Stage, Texts, Ui, Vec2, theme};

use super::layout::Layout;
use crate::view::purse::Purse;
use crate::view::{art, messages, phone};

/// The area of the rows, and the height of one.
fn rows_area(layout: &Layout) -> Option<(Rect, f32)> {
    let log = layout.log?;
    let row_height = if Stage::is_phone(layout.stage) { theme::CONTROL_HEIGHT } else { 44.0 };
    Some((Rect::new(log.x + 10.0, log.y + 46.0, log.width - 16.0, log.height - 58.0), row_height))
}

#[derive(Debug, Default)]
pub(super) struct Log {
    /// The visible rows, each with its index counted from the newest roll.
    rows: Vec<(usize, Rect)>,
    /// The layout that those are in.
    stage: Rect,
}

impl Log {
    pub(super) fn declare(&mut self, purse: &Purse, layout: &Layout, ui: &mut Ui) {
        self.rows.clear();
        self.stage = layout.stage;
        let Some((area, row_height)) = rows_area(layout) else { return };
        ui.list(area, purse.log.len(), row_height, |_, age, row| self.rows.push((age, row)));
    }

    pub(super) fn draw(&self, purse: &Purse, canvas: &mut Canvas, layout: &Layout, drawing: &Drawing) {
        let Some((area, row_height)) = rows_area(layout) else { return };
        let log = &purse.log;
        let texts = drawing.texts;
        if log.is_empty() {
            canvas.label(&texts.get("log-empty"), area, theme::CAPTION.centered());
        }
        canvas.clip(area);
        // Someone who is only watching cannot scroll, and sees the newest rolls.
        let newest =
            |age: usize| (age, Rect { height: row_height, ..area }.offset(Vec2::Y * row_height * age as f32));
        let visible = 0..(area.height / row_height) as usize;
        let is_current = self.stage == layout.stage;
        let rows =
            if drawing.is_playing && is_current { self.rows.clone() } else { visible.map(newest).collect() };
        for (age, row) in rows {
            let Some(roll) = log.iter().rev().nth(age) else { continue };
            if age == 0 {
                canvas.rounded_rect(row.inset(2.0), 8.0, theme::IVORY.alpha(0.06));
            }
            let [dice, total, noted, result] = log_columns(Rect { width: area.width, ..row });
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
    let row = Rect { width: row.width - 18.0, ..row }.inset_by(8.0, 0.0);
    row.columns_of([72.0, 60.0, 64.0, FILL], 0.0)
}

pub(super) fn draw_card(canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
    let (Some(log), Some((area, _))) = (layout.log, rows_area(layout)) else { return };
    let style = phone::caption(layout.stage, 14.0);
    art::card(canvas, log);
    let heading = Rect { y: log.y + 6.0, height: 38.0, ..area };
    let [dice, total, noted, result] = log_columns(heading);
    for (area, label) in [(dice, "dice"), (total, "total"), (noted, "noted")] {
        canvas.label(&texts.get(label), area, style.centered());
    }
    canvas.label(&texts.get("outcome"), result, style.right());
}

//! What to do next, shown under the table while no bet is pointed at.

use parlor_engine::{Canvas, Control, Device, FILL, Vec2, theme};

use super::bet_card::NOTE;
use super::layout::{CARD, Layout};
use crate::rules::{Bet, Table};
use crate::view::context::TableDrawing;
use crate::view::{keys, phone};

pub(super) fn draw(
    table: &Table,
    is_new_player: bool,
    canvas: &mut Canvas,
    layout: &Layout,
    drawing: &TableDrawing,
) {
    let texts = drawing.texts;
    let has_room_for_odds = |odds| table.limit(odds).is_ok() && table.stake(odds) == 0;
    let advice = match table.point() {
        None if table.staked() == 0 && is_new_player => "advice-start",
        None if table.staked() == 0 => "advice-empty",
        None if table.house().crapless => "advice-come-out-crapless",
        None => "advice-come-out",
        Some(_) if has_room_for_odds(Bet::PassOdds) || has_room_for_odds(Bet::DontPassOdds) => "advice-odds",
        Some(_) => "advice-point",
    };
    let [heading, hint, key_row] = CARD.inset_by(18.0, 10.0).rows_of([30.0, 24.0, FILL], 0.0);
    let advice = texts.with(advice, &[("point", table.point().map_or(0, u8::from).into())]);
    if let Some(layout) = layout.phone {
        let hint = if drawing.is_playing { texts.get("advice-pointing") } else { "".into() };
        let lines = [[(&*advice, theme::STRONG)], [(&*hint, theme::CAPTION.size(18.0))]];
        return phone::draw_lines(canvas, layout.card.inset_by(16.0, 8.0), &[&lines[0], &lines[1]]);
    }
    canvas.label(&advice, heading, theme::STRONG.size(19.0));
    if !drawing.is_playing {
        return;
    }
    canvas.label(&texts.get("advice-pointing"), hint, NOTE);
    if texts.device() == Device::Touch {
        return;
    }
    let mut at = key_row.at(0.0, 0.55);
    let hints: [(&[Control], &str); 4] = [
        (&[keys::LESS, keys::MORE], "chip"),
        (&[keys::REPEAT], "repeat"),
        (&[keys::CLEAR], "clear"),
        (&[keys::ROLL], "roll"),
    ];
    for (controls, label) in hints {
        for &control in controls {
            at.x += theme::DEFAULT.draw_key(canvas, at, &drawing.settings.key_label(control, texts)) + 5.0;
        }
        at.x += canvas.text(&texts.get(label), at + Vec2::X * 3.0, NOTE) + 26.0;
    }
}

//! The part of Classic's screen that never changes.

use parlor_engine::{Canvas, Color, Stage, Texts, Vec2, theme};

use super::layout::Layout;
use super::log;
use crate::odds::Odds;
use crate::rules::classic::PAYOUT;
use crate::view::art;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
    theme::room(canvas);
    art::table(canvas, layout.felt);
    let print = theme::STRONG.color(art::GOLD).centered();
    let odds = Odds::classic();
    let values = [
        ("pays", PAYOUT.to_string().into()),
        ("chance", odds.chance.to_string().into()),
        ("edge", odds.edge.to_string().into()),
        ("percent", odds.edge.percent().into()),
    ];
    let small_print = theme::CAPTION.color(art::PRINT.alpha(0.8)).centered();
    let motto = texts.get("classic-motto");
    let odds = texts.with("classic-odds", &values);
    if Stage::is_phone(layout.stage) {
        let halves = [(&*motto, print.size(17.0)), (&odds, small_print)];
        for (area, (text, style)) in layout.print.rows::<2>(4.0).into_iter().zip(halves) {
            let (first, second) = text.rsplit_once('·').unwrap_or((text, ""));
            for (row, line) in area.rows::<2>(0.0).into_iter().zip([first, second]) {
                canvas.label(line.trim(), row, style);
            }
        }
    } else {
        canvas.text(&motto, layout.print.at(0.5, 0.0), print.fit(layout.print.width));
        canvas.text(&odds, layout.print.at(0.5, 1.0), small_print.fit(layout.print.width));
    }
    for (center, label) in [(layout.stake_circle, "stake"), (layout.noted_circle, "noted")] {
        canvas.ring(center, layout.circle_radius, 2.0, art::PRINT.alpha(0.6));
        canvas.text(&texts.get(label), center + Vec2::Y * (layout.circle_radius + 20.0), small_print.bold());
    }

    canvas.rounded_rect(layout.board, 16.0, Color::BLACK.alpha(0.42));
    let (cells, _) = layout.board_parts();
    for (cell, label) in cells.into_iter().zip(["first-die", "second-die", "total"]) {
        canvas.text(&texts.get(label), cell.at(0.5, 0.16), small_print);
    }
    for (cell, sign) in cells.into_iter().zip(["+", "="]) {
        canvas.text(sign, cell.at(1.0, 0.68) + Vec2::X * 15.0, small_print.size(26.0));
    }

    art::card(canvas, layout.stake_bar);
    let [label, ..] = layout.stake_bar_parts();
    canvas.label(&texts.get("stake"), label, theme::BODY.color(theme::MUTED));
    log::draw_card(canvas, layout, texts);
}

//! The part of Classic's screen that never changes.

use parlor_engine::{Canvas, Color, FILL, Texts, Vec2, theme};

use super::layout::{BOARD, CIRCLE_RADIUS, FELT, NOTED_CIRCLE, STAKE_BAR, STAKE_CIRCLE, board};
use super::log;
use crate::odds::Odds;
use crate::rules::classic::PAYOUT;
use crate::view::art;

pub(super) fn draw(canvas: &mut Canvas, texts: &Texts) {
    theme::room(canvas);
    art::table(canvas, FELT);
    let print = theme::STRONG.color(art::GOLD).centered();
    canvas.text(&texts.get("classic-motto"), FELT.at(0.5, 0.085), print.fit(FELT.width - 80.0));
    let odds = Odds::classic();
    let values = [
        ("pays", PAYOUT.to_string().into()),
        ("chance", odds.chance.to_string().into()),
        ("edge", odds.edge.to_string().into()),
        ("percent", odds.edge.percent().into()),
    ];
    let small_print = theme::CAPTION.color(art::PRINT.alpha(0.8)).centered();
    canvas.text(&texts.with("classic-odds", &values), FELT.at(0.5, 0.15), small_print.fit(FELT.width - 80.0));
    for (center, label) in [(STAKE_CIRCLE, "stake"), (NOTED_CIRCLE, "noted")] {
        canvas.ring(center, CIRCLE_RADIUS, 2.0, art::PRINT.alpha(0.6));
        canvas.text(&texts.get(label), center + Vec2::Y * (CIRCLE_RADIUS + 20.0), small_print.bold());
    }

    canvas.rounded_rect(BOARD, 16.0, Color::BLACK.alpha(0.42));
    let (cells, _) = board();
    for (cell, label) in cells.into_iter().zip(["first-die", "second-die", "total"]) {
        canvas.text(&texts.get(label), cell.at(0.5, 0.16), small_print);
    }
    for (cell, sign) in cells.into_iter().zip(["+", "="]) {
        canvas.text(sign, cell.at(1.0, 0.68) + Vec2::X * 15.0, small_print.size(26.0));
    }

    art::card(canvas, STAKE_BAR);
    let [label, _] = STAKE_BAR.inset(20.0).columns_of([64.0, FILL], 0.0);
    canvas.label(&texts.get("stake"), label, theme::BODY.color(theme::MUTED));
    log::draw_card(canvas, texts);
}

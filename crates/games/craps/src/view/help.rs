//! The pictures of How to play.

use parlor_engine::{Canvas, FILL, HelpPage, Rect, Texts, Vec2, theme};

use super::art::{self, DENOMINATIONS, Stack};
use super::messages;
use crate::odds::Odds;
use crate::rules::{Bet, Hardway, House, Number};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage::new("classic").picture(first_rolls),
    HelpPage::new("casino").picture(point),
    HelpPage::new("table").picture(chips),
    HelpPage::new("house").picture(calls),
    HelpPage::new("edge").picture(edges),
];

fn first_rolls(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let rolls = [
        ([3, 4], "picture-win", theme::GOOD),
        ([1, 2], "picture-lose", theme::BAD),
        ([5, 3], "picture-noted", theme::IVORY),
    ];
    for (row, (faces, label, color)) in area.inset(32.0).rows::<3>(0.0).into_iter().zip(rolls) {
        let [dice, caption] = row.columns_of([190.0, FILL], 0.0);
        for ((across, angle), face) in [(0.22, -0.12), (0.64, 0.1)].into_iter().zip(faces) {
            theme::die(canvas, dice.at(across, 0.48), 62.0, angle, face);
        }
        canvas.label(&texts.get(label), caption, theme::STRONG.color(color));
    }
}

fn point(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let felt = area.inset(34.0);
    art::table(canvas, felt);
    let [numbers, _, line] = felt.inset(20.0).rows(0.0);
    for (cell, number) in numbers.columns::<6>(0.0).into_iter().zip(Number::USUAL) {
        canvas.outline(cell, 0.0, 1.5, art::PRINT);
        canvas.text(&number.to_string(), cell.at(0.5, 0.68), theme::HEADING.color(art::GOLD).centered());
        if number == Number::Six {
            art::puck(canvas, cell.at(0.5, 0.22), 22.0, true, &texts.get("puck-on"));
        }
    }
    for (side, face) in [(-1.0, 2), (1.0, 4)] {
        theme::die(canvas, felt.center() + Vec2::X * side * 42.0, 58.0, side * 0.2, face);
    }
    let line = line.inset_by(0.0, 20.0);
    canvas.outline(line, 12.0, 2.0, art::PRINT);
    canvas.text(
        &texts.get("felt-pass"),
        line.at(0.4, 0.5),
        theme::HEADING.size(28.0).color(art::PRINT).centered(),
    );
    Stack { at: line.at(0.85, 0.5), radius: 22.0, chips: 10 }.draw(canvas, area);
}

fn chips(canvas: &mut Canvas, area: Rect, _: &Texts) {
    for (index, (value, _)) in DENOMINATIONS.into_iter().enumerate() {
        let cell = area.inset_by(36.0, 70.0).row(index / 3, 2, 0.0).column(index % 3, 3, 0.0);
        art::chip(canvas, cell.center(), 48.0, value);
    }
}

/// One stack that is called on, and one that is called off.
fn calls(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let felt = area.inset(34.0);
    art::table(canvas, felt);
    for (across, label, fill) in [(0.3, "puck-on", theme::IVORY), (0.7, "puck-off", theme::BAD)] {
        art::chip(canvas, felt.at(across, 0.45), 48.0, 25);
        let badge = Rect::around(felt.at(across, 0.45) + Vec2::Y * 52.0, 76.0, 34.0);
        canvas.rounded_rect(badge, 17.0, fill);
        canvas.label(&texts.get(label), badge, theme::STRONG.color(theme::INK).centered());
    }
}

fn edges(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    const BETS: [Bet; 7] = [
        Bet::PassOdds,
        Bet::DontPass,
        Bet::Pass,
        Bet::Place(Number::Six),
        Bet::Field,
        Bet::Hard(Hardway::Six),
        Bet::AnySeven,
    ];
    canvas.cached(("craps edges", texts.language()), area, |canvas| {
        let edges = BETS.map(|bet| Odds::of(bet, House::USUAL).edge);
        let widest = edges.iter().map(|edge| edge.to_f64()).fold(f64::EPSILON, f64::max);
        for ((row, bet), edge) in area.inset(28.0).rows::<7>(0.0).into_iter().zip(BETS).zip(edges) {
            let [name, rest] = row.columns_of([136.0, FILL], 0.0);
            let width = (rest.width - 84.0) * (edge.to_f64() / widest) as f32;
            let [bar, figure] = rest.columns_of([width.max(2.0), FILL], 10.0);
            canvas.label(&messages::name(bet, texts), name.inset_by(4.0, 0.0), theme::BODY.size(18.0));
            canvas.rounded_rect(bar.inset_by(0.0, 15.0), 3.0, theme::ACCENT);
            canvas.text(&edge.percent(), figure.at(0.0, 0.5), theme::CAPTION.tabular());
        }
    });
}

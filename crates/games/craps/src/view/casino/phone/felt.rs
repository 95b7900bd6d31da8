//! The tabs, and what is printed on a section of the felt.

use std::sync::LazyLock;

use parlor_engine::{Canvas, Color, Rect, Response, TextStyle, Texts, Vec2, theme};

use super::grid::{self, CellParts};
use super::{Phone, Section};
use crate::rules::{Bet, Chips, Table};
use crate::view::art::{self, GOLD, PRINT, RED};
use crate::view::casino::controls::is_laid_out;
use crate::view::casino::felt::{LINE, SHADE, draw_dice, draw_mark, hop_heading, price, title};

const LETTERS: TextStyle = TextStyle::new(16.0, PRINT).bold().centered();
const PRICE: TextStyle = LETTERS.color(GOLD);

/// Each section's name, and the chips that are staked there.
pub(crate) fn draw_tabs(canvas: &mut Canvas, phone: &Phone, tabs: &[Response], table: &Table, texts: &Texts) {
    for (section, response) in Section::ALL.into_iter().zip(tabs) {
        let tab = phone.tab(section);
        let is_open = section == phone.section;
        let fill = if is_open { theme::FELT } else { theme::RAISED };
        canvas.rounded_rect(tab, theme::CORNER, fill.lighten(0.12 * response.highlight));
        if is_open || response.focused {
            canvas.outline(
                tab.inset(1.0),
                theme::CORNER,
                2.0,
                if response.focused { theme::IVORY } else { GOLD },
            );
        }
        let staked: Chips =
            table.bets().filter(|(bet, _)| Section::of(*bet) == section).map(|bet| bet.1).sum();
        let style = theme::STRONG.size(18.0).centered().fit(tab.width - 10.0);
        canvas.text(&texts.get(section.message()), tab.at(0.5, if staked > 0 { 0.31 } else { 0.5 }), style);
        if staked > 0 {
            canvas.text(&art::abbreviated(staked), tab.at(0.5, 0.72), style.size(16.0).color(GOLD));
        }
    }
}

/// `is_taken` says whether a bet's spot has chips on it.
pub(crate) fn draw(
    canvas: &mut Canvas,
    phone: &Phone,
    table: &Table,
    is_taken: impl Fn(Bet) -> bool,
    texts: &Texts,
) {
    let house = table.house();
    for &number in house.numbers() {
        let Some(area) = grid::numeral(phone.grid(), phone.section, number, house) else { break };
        let is_point = table.point() == Some(number);
        if is_point {
            art::puck(canvas, area.center() - Vec2::Y * 2.0, (area.height * 0.46).min(30.0), true, "");
        }
        let style =
            LETTERS.size((area.height * 0.55).min(34.0)).color(if is_point { theme::INK } else { GOLD });
        canvas.text(&number.to_string(), area.center() - Vec2::Y * 2.0, style);
    }
    if phone.section == Section::More {
        canvas.label(&hop_heading(texts), grid::hop_heading(phone.grid()), LETTERS);
    }
    for bet in house.bets().filter(|&bet| Section::of(bet) == phone.section) {
        let cell = grid::cell(phone.grid(), bet, house);
        let is_open = table.limit(bet).is_ok() || table.stake(bet) > 0;
        let parts = CellParts::of(cell);
        if !is_open {
            canvas.rect(cell, SHADE);
        }
        canvas.outline(cell, 0.0, 1.4, LINE.alpha(if is_laid_out(bet, table) { 0.8 } else { 0.25 }));
        if is_laid_out(bet, table) && !(parts.is_shared && is_taken(bet)) {
            canvas.scope(|canvas| {
                canvas.opacity(if is_open { 1.0 } else { 0.55 });
                draw_print(canvas, parts.print, bet, table, texts);
            });
        }
    }
}

/// A section is drawn afresh in each frame, so its prices are worked out once.
fn printed_price(bet: Bet) -> &'static str {
    static PRICES: LazyLock<Vec<(Bet, String)>> = LazyLock::new(|| {
        let is_printed = |bet: &&Bet| {
            bet.can_be_made() && bet.flat().is_none() && !matches!(bet, Bet::Fire | Bet::Hop(_) | Bet::Field)
        };
        Bet::EVERY.iter().filter(is_printed).map(|&bet| (bet, price(bet))).collect()
    });
    PRICES.iter().find(|(priced, _)| *priced == bet).map_or("", |(_, price)| price)
}

fn draw_print(canvas: &mut Canvas, area: Rect, bet: Bet, table: &Table, texts: &Texts) {
    let line = |canvas: &mut Canvas, text: &str, down: f32, style: TextStyle| {
        canvas.text(text, area.center() + Vec2::Y * down, style.fit(area.width));
    };
    let priced = |canvas: &mut Canvas, name: &str, size: f32, color: Color| {
        line(canvas, name, -11.0, LETTERS.size(size).color(color));
        line(canvas, printed_price(bet), size / 2.0 + 3.0, PRICE);
    };
    let dice = |canvas: &mut Canvas, faces| {
        draw_dice(canvas, area.center() - Vec2::Y * 11.0, 24.0, faces, PRINT);
        line(canvas, printed_price(bet), 15.0, PRICE);
    };
    let name = title(bet, texts);
    let on_number = |canvas: &mut Canvas, key| match table.house().crapless {
        true => priced(canvas, &name, 16.0, PRINT),
        false => priced(canvas, &texts.get(key), 16.0, PRINT),
    };
    match bet {
        Bet::Pass if table.house().crapless => priced(canvas, &texts.get("felt-crapless-pass"), 26.0, PRINT),
        Bet::Pass => priced(canvas, &name, 30.0, PRINT),
        Bet::DontPass => priced(canvas, &name, 23.0, PRINT),
        Bet::Come => priced(canvas, &name, 28.0, RED),
        Bet::BigSix | Bet::BigEight | Bet::AnySeven | Bet::AnyCraps => priced(canvas, &name, 20.0, RED),
        Bet::PassOdds | Bet::DontPassOdds | Bet::ComeOdds(_) | Bet::DontComeOdds(_) | Bet::PutOdds(_) => {
            line(canvas, &texts.get("felt-odds"), 0.0, LETTERS);
        }
        Bet::ComeOn(_) | Bet::DontComeOn(_) => {}
        Bet::Put(_) => priced(canvas, &texts.get("felt-put"), 16.0, PRINT),
        Bet::Field => {
            line(canvas, "2 · 3 · 4 · 9 · 10 · 11 · 12", -16.0, PRICE.size(24.0));
            let triple = format!("{name}  ·  {}", texts.get("felt-triple-twelve"));
            line(canvas, if table.house().field_12 == 3 { &triple } else { &name }, 16.0, LETTERS.size(24.0));
        }
        Bet::Place(_) => on_number(canvas, "felt-place"),
        Bet::Buy(_) => on_number(canvas, "felt-buy"),
        Bet::Lay(_) => on_number(canvas, "felt-lay"),
        Bet::Hard(hardway) => {
            let [faces, words] = area.columns_of([area.width * 0.42, area.width * 0.58], 0.0);
            draw_dice(
                canvas,
                faces.center(),
                (faces.width * 0.38).min(26.0),
                [hardway.total() / 2; 2],
                PRINT,
            );
            canvas.text(&name, words.center() - Vec2::Y * 11.0, LETTERS.fit(words.width));
            canvas.text(printed_price(bet), words.center() + Vec2::Y * 11.0, PRICE);
        }
        Bet::Two => dice(canvas, [1, 1]),
        Bet::Three => dice(canvas, [1, 2]),
        Bet::Eleven => dice(canvas, [5, 6]),
        Bet::Twelve => dice(canvas, [6, 6]),
        Bet::Hop(pair) => draw_dice(canvas, area.center(), (area.width * 0.4).min(26.0), pair.faces(), PRINT),
        Bet::Small | Bet::Tall | Bet::All | Bet::Fire => {
            line(canvas, format!("{name}  {}", printed_price(bet)).trim(), -15.0, LETTERS);
            draw_progress(canvas, area.offset(Vec2::Y * 13.0), bet, table);
        }
        Bet::DontCome | Bet::Horn | Bet::CAndE | Bet::World => priced(canvas, &name, 17.0, PRINT),
    }
}

/// The totals that a bet has collected, and those that it still needs.
fn draw_progress(canvas: &mut Canvas, area: Rect, bet: Bet, table: &Table) {
    let (totals, collected): (Vec<u8>, _) = match bet {
        Bet::Fire => {
            (table.house().numbers().iter().map(|number| number.total()).collect(), table.phase().made)
        }
        _ => (bet.to_collect().iter().collect(), table.phase().rolled),
    };
    for (index, &total) in totals.iter().enumerate() {
        let cell = area.column(index, totals.len(), 0.0);
        // Ten numerals would be too small to read, so dots will do.
        let radius = if totals.len() > 6 { 5.0 } else { (cell.width / 2.0 - 0.5).min(13.0) };
        draw_mark(canvas, cell.center(), radius, total, collected.has(total));
    }
}

//! What is printed on the felt. Every price comes from the rules.

use std::f32::consts::FRAC_PI_2;

use parlor_engine::{Canvas, Color, FILL, Language, Path, Rect, TextStyle, Texts, Vec2, theme, vec2};

use super::layout::{CENTER, FELT, INSIDE_DONT, INSIDE_PASS, LINE_BETS, extra_area, number_box, spot};
use crate::odds::Odds;
use crate::rules::{Bet, Dice, House, Number, Phase, Resolution, Totals, Working};
use crate::view::art::{self, GOLD, PRINT, RED};
use crate::view::messages;

pub(super) const LINE: Color = theme::IVORY.alpha(0.62);
const LINE_WIDTH: f32 = 1.6;
const LETTERS: TextStyle = TextStyle::new(15.0, PRINT).bold().centered();
const SMALL_PRINT: TextStyle = TextStyle::new(12.5, theme::IVORY.alpha(0.74)).bold().centered();
const PRICE: TextStyle = LETTERS.size(14.0).color(GOLD);
pub(super) const SHADE: Color = Color::BLACK.alpha(0.16);

pub(super) fn draw(canvas: &mut Canvas, house: House, texts: &Texts) {
    art::table(canvas, FELT);
    draw_lines(canvas, house, texts);
    for &number in house.numbers() {
        draw_number(canvas, number, house, texts);
    }
    if !house.crapless {
        draw_dont_come(canvas, house, texts);
    }
    draw_come_and_field(canvas, house, texts);
    draw_center(canvas, house, texts);
}

/// The name of a bet as it is printed.
pub(super) fn title(bet: Bet, texts: &Texts) -> String {
    messages::name(bet, texts).to_uppercase()
}

/// What a bet pays. Only the field differs between houses, and its price is printed in words instead.
pub(super) fn price(bet: Bet) -> String {
    // Collecting all its totals is the only way that such a bet wins, so one roll shows its price.
    let collected = Phase { rolled: Totals::ALL_BUT_SEVEN, ..Phase::default() };
    match bet.resolve(House::USUAL, collected, Working::On, Dice::nth(0)) {
        Resolution::Wins(payout) if bet.to_collect() != Totals::NONE => payout.to_string(),
        _ => Odds::of(bet, House::USUAL)
            .payouts
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" · "),
    }
}

fn draw_divider(canvas: &mut Canvas, from: Vec2, to: Vec2) {
    canvas.line(from, to, LINE_WIDTH, LINE);
}

/// The edge of `area`, rounded where the lines turn the table's corner.
fn band(area: Rect, radius: f32) -> Path {
    let corner = area.at(0.0, 1.0);
    Path::through([area.max(), area.at(1.0, 0.0), area.min(), corner - Vec2::Y * radius])
        .quad_to(corner, corner + Vec2::X * radius)
        .close()
}

fn draw_lines(canvas: &mut Canvas, house: House, texts: &Texts) {
    let inside = theme::FELT.lighten(0.06).alpha(0.4);
    canvas.fill_path(&band(INSIDE_PASS, 44.0), SHADE);
    if house.crapless {
        canvas.fill_path(&band(INSIDE_PASS, 44.0), inside);
    } else {
        canvas.rect(INSIDE_DONT, inside);
        canvas.outline(INSIDE_DONT, 0.0, LINE_WIDTH, LINE);
    }
    canvas.stroke_path(&band(LINE_BETS, 90.0), 2.4, PRINT);
    canvas.stroke_path(&band(INSIDE_PASS, 44.0), LINE_WIDTH, LINE);
    let pass =
        (Bet::Pass, if house.crapless { "felt-crapless-pass" } else { "felt-pass" }, LETTERS.size(28.0));
    let dont_pass = (Bet::DontPass, "felt-dont-pass", LETTERS.size(19.0).color(GOLD));
    for (bet, key, style) in [pass, dont_pass].into_iter().filter(|line| house.offers(line.0)) {
        let text = texts.get(key);
        let at = vec2(INSIDE_DONT.at(0.45, 0.0).x, spot(bet, house).area.center().y);
        let width = canvas.text(&text, at, style);
        if bet == Bet::DontPass {
            draw_dice(canvas, at + Vec2::X * (width / 2.0 + 36.0), 20.0, [6, 6], GOLD);
        }
        canvas.scope(|canvas| {
            canvas.translate(vec2(
                extra_area(bet, house).unwrap_or_default().center().x,
                INSIDE_DONT.center().y,
            ));
            if texts.language() == Language::CHINESE {
                // Chinese runs downward with its characters upright.
                let characters: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
                for (index, character) in characters.iter().enumerate() {
                    let row = index as f32 - (characters.len() - 1) as f32 / 2.0;
                    canvas.text(&character.to_string(), Vec2::Y * row * style.line_height(), style);
                }
            } else {
                canvas.rotate(FRAC_PI_2);
                canvas.text(&text, Vec2::ZERO, style);
            }
        });
    }
    for odds in [Bet::PassOdds, Bet::DontPassOdds].into_iter().filter(|&odds| house.offers(odds)) {
        let area = spot(odds, house).area.centered(66.0, 32.0);
        canvas.outline(area, 16.0, 1.2, LINE);
        canvas.label(&texts.get("felt-odds"), area.inset_by(6.0, 0.0), SMALL_PRINT);
    }
}

fn draw_number(canvas: &mut Canvas, number: Number, house: House, texts: &Texts) {
    let parts = number_box(number, house);
    for strip in [parts.lay, Rect::spanning(parts.place.min(), parts.put_odds.max())] {
        canvas.rect(strip, SHADE);
    }
    for cell in [parts.place, parts.buy, parts.put, parts.put_odds] {
        canvas.outline(cell, 0.0, 0.8, LINE.alpha(0.4));
    }
    draw_divider(canvas, parts.lay.min(), parts.put.at(0.0, 1.0));
    draw_divider(canvas, parts.middle.min(), parts.middle.at(1.0, 0.0));
    draw_divider(canvas, parts.middle.at(0.0, 1.0), parts.middle.max());
    // Six and nine are spelled out, as on a real table, where they are read from both sides.
    let (numeral, size) = match number {
        Number::Six if !house.crapless => (texts.get("felt-six").into_owned(), 38.0),
        Number::Nine if !house.crapless => (texts.get("felt-nine").into_owned(), 38.0),
        _ => (number.to_string(), 46.0),
    };
    canvas.label(&numeral, parts.middle.inset_by(9.0, 0.0), LETTERS.size(size).color(GOLD));
    for (bet, label) in [
        (Bet::Lay(number), "felt-lay"),
        (Bet::Place(number), "felt-place"),
        (Bet::Buy(number), "felt-buy"),
        (Bet::Put(number), "felt-put"),
    ] {
        canvas.label(&texts.get(label), spot(bet, house).area.inset_by(4.0, 0.0), SMALL_PRINT);
    }
    let faint = SMALL_PRINT.size(11.0).color(PRINT.alpha(0.36));
    canvas.label(&texts.get("felt-odds"), parts.put_odds.inset_by(3.0, 0.0), faint);
}

fn draw_dont_come(canvas: &mut Canvas, house: House, texts: &Texts) {
    let dont_come = spot(Bet::DontCome, house).area;
    canvas.rect(dont_come, SHADE);
    for (line, word) in texts.get("felt-dont-come").split(' ').enumerate() {
        let at = dont_come.at(0.5, 0.37) + Vec2::Y * 17.0 * line as f32;
        canvas.text(word, at, LETTERS.color(GOLD).fit(dont_come.width - 10.0));
    }
    draw_dice(canvas, dont_come.at(0.5, 0.69), 17.0, [6, 6], GOLD);
}

fn draw_come_and_field(canvas: &mut Canvas, house: House, texts: &Texts) {
    let come = spot(Bet::Come, house).area;
    canvas.outline(come, 0.0, LINE_WIDTH, LINE);
    canvas.label(&title(Bet::Come, texts), come, LETTERS.size(42.0).color(RED));
    for (bet, numeral) in [(Bet::BigSix, "6"), (Bet::BigEight, "8")] {
        let area = spot(bet, house).area;
        draw_divider(canvas, area.at(1.0, 0.0), area.max());
        canvas.text(&texts.get("felt-big"), area.at(0.54, 0.2), SMALL_PRINT);
        canvas.text(numeral, area.at(0.54, 0.6), LETTERS.size(34.0).color(RED));
    }

    let field = spot(Bet::Field, house).area;
    for (index, total) in [3, 4, 9, 10, 11].into_iter().enumerate() {
        let at = field.at(0.28 + 0.11 * index as f32, 0.32);
        canvas.text(&total.to_string(), at, LETTERS.size(28.0).color(GOLD));
        if index > 0 {
            canvas.circle(at - Vec2::X * field.width * 0.057, 2.2, GOLD);
        }
    }
    canvas.text(&title(Bet::Field, texts), field.at(0.5, 0.74), LETTERS.size(24.0));
    let twelve = if house.field_12 == 3 { "felt-triple" } else { "felt-double" };
    for (across, total, pays) in [(0.11, "2", "felt-double"), (0.89, "12", twelve)] {
        canvas.ring(field.at(across, 0.4), 21.0, 2.0, GOLD);
        canvas.text(total, field.at(across, 0.4), LETTERS.size(26.0).color(GOLD));
        canvas.text(&texts.get(pays), field.at(across, 0.84), SMALL_PRINT);
    }
}

fn draw_center(canvas: &mut Canvas, house: House, texts: &Texts) {
    let blocks = [
        (CENTER.collections, CENTER.fire),
        (CENTER.hardways, CENTER.hardways),
        (CENTER.seven, CENTER.craps),
        (CENTER.hops, CENTER.hops),
    ];
    for block in blocks.map(|(first, last)| Rect::spanning(first.min(), last.max())) {
        canvas.rect(block, SHADE);
        canvas.outline(block, 2.0, LINE_WIDTH, LINE);
    }
    for bet in house.bets().filter(|bet| bet.is_in_center()) {
        let area = spot(bet, house).area;
        canvas.outline(area, 0.0, 1.0, LINE.alpha(0.45));
        let single = |canvas: &mut Canvas, faces| {
            draw_dice(canvas, area.at(0.5, 0.35), 22.0, faces, PRINT);
            canvas.text(&price(bet), area.at(0.5, 0.78), PRICE);
        };
        match bet {
            Bet::Hop(pair) => draw_dice(canvas, area.center(), 17.0, pair.faces(), PRINT.alpha(0.85)),
            Bet::Two => single(canvas, [1, 1]),
            Bet::Three => single(canvas, [1, 2]),
            Bet::Eleven => single(canvas, [5, 6]),
            Bet::Twelve => single(canvas, [6, 6]),
            Bet::Hard(hardway) => {
                let [dice, name, _] = area.columns_of([70.0, 70.0, FILL], 0.0);
                draw_dice(canvas, dice.center(), 23.0, [hardway.total() / 2; 2], PRINT);
                draw_name_and_price(canvas, name, bet, texts);
            }
            Bet::AnySeven | Bet::AnyCraps => {
                let [left, _] = area.columns_of([70.0, FILL], 0.0);
                canvas.label(&title(bet, texts), area, LETTERS.size(18.0).color(RED));
                canvas.label(&price(bet), left, PRICE);
            }
            Bet::Fire => {
                let [name, _] = area.columns_of([100.0, FILL], 0.0);
                canvas.label(&title(bet, texts), name, LETTERS.size(18.0).color(RED));
            }
            Bet::Small | Bet::Tall | Bet::All => {
                let [name, _] = area.rows_of([38.0, FILL], 0.0);
                draw_name_and_price(canvas, name.inset_by(24.0, 0.0), bet, texts);
            }
            _ => draw_name_and_price(canvas, area.inset_by(8.0, 0.0), bet, texts),
        }
    }
    canvas.label(&hop_heading(texts), CENTER.hop_heading, SMALL_PRINT);
}

pub(super) fn hop_heading(texts: &Texts) -> String {
    let hop_price =
        |first, second| Dice::new(first, second).map(|dice| price(Bet::Hop(dice.pair()))).unwrap_or_default();
    texts.with("felt-hops", &[("easy", hop_price(1, 2).into()), ("hard", hop_price(1, 1).into())])
}

fn draw_name_and_price(canvas: &mut Canvas, area: Rect, bet: Bet, texts: &Texts) {
    canvas.text(&title(bet, texts), area.center() - Vec2::Y * 8.0, LETTERS.size(14.0).fit(area.width));
    canvas.text(&price(bet), area.center() + Vec2::Y * 9.0, PRICE.size(13.0).fit(area.width));
}

/// Two dice, printed flat.
pub(super) fn draw_dice(canvas: &mut Canvas, center: Vec2, size: f32, faces: [u8; 2], color: Color) {
    for (side, face) in [-1.0, 1.0].into_iter().zip(faces) {
        let center = center + Vec2::X * side * size * 0.57;
        canvas.rounded_rect(Rect::around(center, size, size), size * 0.2, color);
        let pairs = [(face >= 2, vec2(1.0, -1.0)), (face >= 4, vec2(1.0, 1.0)), (face == 6, Vec2::X)];
        let opposite = pairs.into_iter().filter(|pair| pair.0).flat_map(|(_, pip)| [pip, -pip]);
        for pip in opposite.chain((face % 2 == 1).then_some(Vec2::ZERO)) {
            canvas.circle(center + pip * size * 0.26, size * 0.105, theme::FELT.darken(0.55));
        }
    }
}

/// Lights up the totals that small, tall and all have collected, and the points made for fire.
pub(super) fn draw_progress(canvas: &mut Canvas, phase: Phase, house: House) {
    for bet in [Bet::Small, Bet::All, Bet::Tall] {
        let [_, row] = spot(bet, house).area.inset_by(6.0, 0.0).rows_of([FILL, 24.0], 0.0);
        let count = bet.to_collect().count();
        for (index, total) in bet.to_collect().iter().enumerate() {
            let cell = row.column(index, count as usize, 0.0);
            draw_mark(canvas, cell.center(), cell.width * 0.41, total, phase.rolled.has(total));
        }
    }
    let row = CENTER.fire.centered(if house.crapless { 224.0 } else { 190.0 }, 22.0).offset(Vec2::X * 20.0);
    for (index, number) in house.numbers().iter().enumerate() {
        let cell = row.column(index, house.numbers().len(), 0.0);
        let radius = (cell.width * 0.46).min(12.0);
        draw_mark(canvas, cell.center(), radius, number.total(), phase.made.has(number.total()));
    }
}

/// A total that a bet collects. A small mark is only a dot.
pub(super) fn draw_mark(canvas: &mut Canvas, at: Vec2, radius: f32, total: u8, is_lit: bool) {
    canvas.circle(at, radius, if is_lit { GOLD } else { Color::BLACK.alpha(0.25) });
    if radius > 5.0 {
        let color = if is_lit { theme::INK } else { PRINT.alpha(0.7) };
        canvas.text(&total.to_string(), at, LETTERS.size(radius * 1.25).color(color));
    }
}

//! The card under the table, which explains the bet being pointed at.

use std::collections::HashMap;

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Color, Control, Drawing, Rect, TextStyle, Texts, Vec2, theme};

use crate::odds::Odds;
use crate::rules::{Bet, Chips, Dice, Fate, Number, Refusal, Table};
use crate::view::{controls, words};

pub(super) const CARD: Rect = Rect::new(13.0, 601.0, 676.0, 110.0);
const EDGE_WIDTH: f32 = 150.0;
const LINE_HEIGHT: f32 = 22.0;
const NOTE: TextStyle = theme::CAPTION.size(15.0);
/// A list of rolls longer than this is summed up as the rest, and comes last.
const LONGEST_LIST: usize = 5;
/// In digits.
const LONGEST_TERM: usize = 7;

/// The odds of each bet that has been pointed at. Some take a moment to work out.
#[derive(Debug, Default)]
pub(super) struct Lessons(HashMap<(Bet, Option<Number>), Odds>);

impl Lessons {
    pub(super) fn prepare(&mut self, bet: Bet, table: &Table) {
        let (bet, point) = Self::key(bet, table);
        self.0.entry((bet, point)).or_insert_with(|| {
            let mut odds = Odds::on_point(bet, point);
            if bet.is_line_odds() && point.is_none() {
                let prices =
                    [Number::Four, Number::Five, Number::Six].map(|point| Odds::on_point(bet, Some(point)));
                odds.payouts = prices.into_iter().flat_map(|odds| odds.payouts).collect();
            }
            odds
        });
    }

    /// A come bet on its number is priced as it was made, and odds as the point stands.
    fn key(bet: Bet, table: &Table) -> (Bet, Option<Number>) {
        (bet.origin(), table.point().filter(|_| bet.flat().is_some()))
    }

    /// The edge is that of `stake`. Without one it is the edge before rounding, and is called so.
    pub(super) fn draw(
        &self,
        bet: Bet,
        stake: Option<Chips>,
        table: &Table,
        canvas: &mut Canvas,
        texts: &Texts,
    ) {
        let Some(odds) = self.0.get(&Self::key(bet, table)) else { return };
        // Odds behind the line have no price to round until there is a point.
        let is_priced = !bet.is_line_odds() || table.point().is_some();
        let stake = stake.filter(|_| is_priced);
        let house_edge = stake.map_or_else(|| odds.edge.clone(), |stake| odds.edge_on(stake));
        let caption = match stake {
            _ if odds.exact_stake() == 1 => texts.get("house-edge").into_owned(),
            Some(stake) => texts.with("house-edge-on", &[("stake", grouped(stake).into())]),
            None => texts.get("house-edge-unrounded").into_owned(),
        };
        let mut card = CARD.inset_by(18.0, 8.0);
        let edge = card.cut_right(EDGE_WIDTH);
        card.cut_right(12.0);
        canvas.line(edge.at(0.0, 0.08), edge.at(0.0, 0.92), 1.0, theme::IVORY.alpha(0.1));
        let edge = Rect { x: edge.x + 14.0, width: edge.width - 8.0, ..edge };
        let figure = NOTE.centered().fit(edge.width);
        canvas.text(&caption, edge.at(0.5, 0.17), figure);
        canvas.text(&house_edge.percent(), edge.at(0.5, 0.5), figure.size(28.0).bold().color(theme::ACCENT));
        let exact = texts.with("exactly", &[("fraction", shortened(&house_edge.to_string()).into())]);
        canvas.text(&exact, edge.at(0.5, 0.83), figure);

        let prices: Vec<String> = odds.payouts.iter().map(ToString::to_string).collect();
        let prices = ("prices", prices.join(" · ").into());
        let pays = match stake.map(|stake| odds.full_stake(stake)).filter(|&full| Some(full) != stake) {
            Some(full) => texts.with("pays-in-full", &[prices, ("stake", grouped(full).into())]),
            None => texts.with("pays", &[prices]),
        };
        let mut heading = card.cut_top(28.0);
        let width = canvas.label(&words::name(bet, texts), heading, theme::STRONG.size(20.0));
        heading.cut_left(width + 14.0);
        canvas.label(&pays, heading, theme::STRONG.size(17.0).color(theme::ACCENT));
        canvas.label(&words::about(bet, texts), card.cut_top(LINE_HEIGHT), NOTE);
        // A bet that is not running has no part in the totals and points collected so far.
        let is_closed = matches!(table.limit(bet), Err(Refusal::ShooterHasRolled | Refusal::NotAfterSeven));
        let bare = Table::default();
        let at = if is_closed && table.stake(bet) == 0 { &bare } else { table };
        draw_in_a_row(canvas, card.cut_top(LINE_HEIGHT), &next_roll(bet, at, texts));
        canvas.label(&standing(bet, odds, table, texts), card, NOTE.color(theme::IVORY));
    }
}

/// A fraction whose terms are cut short if they run to dozens of digits. `craps odds` has them whole.
fn shortened(fraction: &str) -> String {
    let is_long = fraction.split('/').any(|term| term.len() > LONGEST_TERM);
    let cut =
        |term: &str| if is_long { format!("{}…", &term[..term.len().min(4)]) } else { term.to_owned() };
    fraction.split('/').map(cut).collect::<Vec<_>>().join("/")
}

/// What the next roll can do to a bet, as coloured phrases.
fn next_roll(bet: Bet, table: &Table, texts: &Texts) -> Vec<(String, Color)> {
    type Test = fn(Fate) -> bool;
    let kinds: [(&str, Color, Test); 4] = [
        ("next-wins", theme::GOOD, |fate| matches!(fate, Fate::Wins(_))),
        ("next-returned", theme::IVORY, |fate| fate == Fate::Returned),
        ("next-loses", theme::BAD, |fate| fate == Fate::Loses),
        ("next-travels", theme::MUTED, |fate| matches!(fate, Fate::Travels(_))),
    ];
    let (mut phrases, mut rest) = (vec![(texts.get("next-roll").into_owned(), theme::MUTED)], None);
    for (key, color, is_of_kind) in kinds {
        let phrase = |rolls: &str| (texts.with(key, &[("rolls", rolls.into())]), color);
        match rolls_where(|dice| is_of_kind(table.fate(bet, dice))) {
            none if none.is_empty() => {}
            many if many.len() > LONGEST_LIST => rest = Some(phrase(&texts.get("any-other"))),
            few => phrases.push(phrase(&few.join(&*texts.get("list-comma")))),
        }
    }
    phrases.extend(rest);
    if phrases.len() == 1 {
        phrases.push((
            texts.get(if table.is_off(bet) { "next-off" } else { "next-nothing" }).into_owned(),
            theme::IVORY,
        ));
    }
    phrases
}

/// Totals, or pairs of faces where only some ways to a total count.
fn rolls_where(counts: impl Fn(Dice) -> bool) -> Vec<String> {
    let mut rolls = Vec::new();
    for total in 2..=12 {
        let ways = Dice::all().filter(|dice| dice.total() == total && dice.faces().is_sorted());
        if ways.clone().all(&counts) {
            rolls.push(total.to_string());
        } else {
            rolls.extend(
                ways.filter(|&dice| counts(dice))
                    .map(|dice| format!("{}-{}", dice.faces()[0], dice.faces()[1])),
            );
        }
    }
    rolls
}

/// What the player has there, or why nothing can be put there.
fn standing(bet: Bet, odds: &Odds, table: &Table, texts: &Texts) -> String {
    match (table.stake(bet), table.limit(bet)) {
        (0, Err(refusal)) => words::refusal(refusal, texts),
        (0, Ok(limit)) if bet.flat().is_some() => {
            texts.with("standing-room", &[("limit", grouped(limit).into())])
        }
        (0, Ok(_)) => {
            let chance = format!("{:.2}%", odds.chance.to_f64() * 100.0);
            texts.with("standing-chance", &[("chance", chance.into())])
        }
        (stake, _) => {
            let wins: Vec<String> = odds.payouts.iter().map(|payout| grouped(payout.on(stake))).collect();
            let key = if table.must_stay(bet) { "standing-stays" } else { "standing-free" };
            texts.with(key, &[("stake", grouped(stake).into()), ("wins", wins.join(" · ").into())])
        }
    }
}

fn draw_in_a_row(canvas: &mut Canvas, area: Rect, phrases: &[(String, Color)]) {
    const SPACE: f32 = 12.0;
    let style = NOTE.bold();
    let width: f32 = phrases.iter().map(|phrase| canvas.text_width(&phrase.0, style) + SPACE).sum();
    let (scale, mut at) = ((area.width / width).min(1.0), area.at(0.0, 0.5));
    for (text, color) in phrases {
        at.x += canvas.text(text, at, style.size(15.0 * scale).color(*color)) + SPACE * scale;
    }
}

/// What to do next, for when no bet is pointed at.
pub(super) fn draw_advice(table: &Table, is_new: bool, canvas: &mut Canvas, drawing: &Drawing) {
    let texts = drawing.texts;
    let has_room_for_odds = |odds| table.limit(odds).is_ok() && table.stake(odds) == 0;
    let advice = match table.point() {
        None if table.staked() == 0 && is_new => "advice-start",
        None if table.staked() == 0 => "advice-empty",
        None => "advice-come-out",
        Some(_) if has_room_for_odds(Bet::PassOdds) || has_room_for_odds(Bet::DontPassOdds) => "advice-odds",
        Some(_) => "advice-point",
    };
    let mut card = CARD.inset_by(18.0, 10.0);
    let advice = texts.with(advice, &[("point", table.point().map_or(0, u8::from).into())]);
    canvas.label(&advice, card.cut_top(30.0), theme::STRONG.size(19.0));
    if !drawing.is_playing {
        return;
    }
    canvas.label(&texts.get("advice-pointing"), card.cut_top(24.0), NOTE);
    let mut at = card.at(0.0, 0.55);
    let keys: [(&[Control], &str); 4] = [
        (&[controls::LESS, controls::MORE], "chip"),
        (&[controls::REPEAT], "repeat"),
        (&[controls::CLEAR], "clear"),
        (&[controls::ROLL], "roll"),
    ];
    for (keys, label) in keys {
        for &control in keys {
            at.x += theme::key_cap(canvas, at, &drawing.settings.key_label(control, texts)) + 5.0;
        }
        at.x += canvas.text(&texts.get(label), at + Vec2::X * 3.0, NOTE) + 26.0;
    }
}

//! The card under the table, which explains the bet being pointed at.

use std::collections::HashMap;

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Color, FILL, Rect, TextStyle, Texts, theme};

use super::layout::{CARD, Layout};
use crate::odds::Odds;
use crate::rules::{Bet, Chips, Dice, House, Number, Refusal, Resolution, Table, Working};
use crate::view::{messages, phone};

const EDGE_WIDTH: f32 = 150.0;
const LINE_HEIGHT: f32 = 22.0;
pub(super) const NOTE: TextStyle = theme::CAPTION.size(15.0);
/// A list of rolls longer than this is shown as "the rest", and comes last.
const MAX_LISTED_ROLLS: usize = 5;
/// A fraction with a longer numerator or denominator is shortened.
const MAX_DIGITS: usize = 7;

/// Caches the odds of each bet that has been pointed at, since some are slow to work out.
#[derive(Debug, Default)]
pub(super) struct BetCard(HashMap<Key, Odds>);

/// All that the odds of a bet depend on.
type Key = (Bet, House, Option<Number>, Working);

impl BetCard {
    pub(super) fn prepare(&mut self, bet: Bet, table: &Table) {
        let key @ (bet, house, point, working) = Self::key(bet, table);
        self.0.entry(key).or_insert_with(|| {
            let mut odds = Odds::called(bet, house, point, working);
            if bet.is_line_odds() && point.is_none() {
                let low_points = house.numbers().iter().filter(|point| point.total() < 7);
                odds.payouts =
                    low_points.flat_map(|&point| Odds::on_point(bet, house, Some(point)).payouts).collect();
            }
            odds
        });
    }

    /// A come bet on its number is priced as it was made, and odds as the point stands.
    fn key(bet: Bet, table: &Table) -> Key {
        (bet.origin(), table.house(), table.point().filter(|_| bet.flat().is_some()), table.working(bet))
    }

    /// `offer` is what a second tap would put on the bet.
    pub(super) fn explain(
        &self,
        bet: Bet,
        stake: Option<Chips>,
        offer: Option<Chips>,
        table: &Table,
        texts: &Texts,
    ) -> Option<Explanation> {
        let odds = self.0.get(&Self::key(bet, table))?;
        // Odds behind the line have no price to round until there is a point.
        let is_priced = !bet.is_line_odds() || table.point().is_some();
        let stake = stake.filter(|_| is_priced);
        let prices: Vec<String> = odds.payouts.iter().map(ToString::to_string).collect();
        let prices = ("prices", prices.join(" · ").into());
        let pays = match stake.map(|stake| odds.full_stake(stake)).filter(|&full| Some(full) != stake) {
            Some(full) => texts.with("pays-in-full", &[prices, ("stake", grouped(full).into())]),
            None => texts.with("pays", &[prices]),
        };
        // A bet that can no longer be made is explained on a new table, with nothing collected yet.
        let is_closed = matches!(table.limit(bet), Err(Refusal::ShooterHasRolled | Refusal::NotAfterSeven));
        let new_table = Table::in_house(table.house(), 0).unwrap_or_default();
        let example = if is_closed && table.stake(bet) == 0 { &new_table } else { table };
        // The edge is that on the stake, or else the one before rounding.
        let edge = stake.map_or_else(|| odds.edge.clone(), |stake| odds.edge_on(stake));
        let edge_caption = match stake {
            _ if odds.exact_stake() == 1 => texts.get("house-edge").into_owned(),
            Some(stake) => texts.with("house-edge-on", &[("stake", grouped(stake).into())]),
            None => texts.get("house-edge-unrounded").into_owned(),
        };
        Some(Explanation {
            name: messages::name(bet, texts),
            pays,
            about: messages::about_in(table.house(), bet, texts),
            next_roll: next_roll(bet, example, texts),
            status: stake_status(bet, odds, table, texts),
            offer: offer.map(|chips| texts.with("tap-again", &[("chips", grouped(chips).into())])),
            edge_caption,
            edge: edge.percent(),
            exact_edge: texts.with("exactly", &[("fraction", shortened(&edge.to_string()).into())]),
        })
    }
}

/// All that the card says of a bet.
pub(super) struct Explanation {
    name: String,
    pays: String,
    about: String,
    next_roll: Vec<(String, Color)>,
    status: String,
    offer: Option<String>,
    edge_caption: String,
    edge: String,
    exact_edge: String,
}

impl Explanation {
    pub(super) fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        match layout.phone {
            Some(phone) => self.draw_wrapped(canvas, phone.card),
            None => self.draw_wide(canvas),
        }
    }

    fn draw_wide(&self, canvas: &mut Canvas) {
        let [text, edge] = CARD.inset_by(18.0, 8.0).columns_of([FILL, EDGE_WIDTH], 12.0);
        let [heading, about, next, status] = text.rows_of([28.0, LINE_HEIGHT, LINE_HEIGHT, FILL], 0.0);
        let width = canvas.label(&self.name, heading, theme::STRONG.size(20.0));
        let [_, after_name] = heading.columns_of([width, FILL], 14.0);
        canvas.label(&self.pays, after_name, theme::STRONG.size(17.0).color(theme::ACCENT));
        canvas.label(&self.about, about, NOTE);
        draw_in_a_row(canvas, next, &self.next_roll);
        let mut status = status.across(12.0);
        if let Some(offer) = &self.offer {
            let width = canvas.label(offer, status.rest(), NOTE.bold().color(theme::ACCENT).right());
            status.take_last(width);
        }
        canvas.label(&self.status, status.rest(), NOTE.color(theme::IVORY));

        canvas.line(edge.at(0.0, 0.08), edge.at(0.0, 0.92), 1.0, theme::IVORY.alpha(0.1));
        let area = Rect { x: edge.x + 14.0, width: edge.width - 8.0, ..edge };
        let figure = NOTE.centered().fit(area.width);
        canvas.text(&self.edge_caption, area.at(0.5, 0.17), figure);
        canvas.text(&self.edge, area.at(0.5, 0.5), figure.size(28.0).bold().color(theme::ACCENT));
        canvas.text(&self.exact_edge, area.at(0.5, 0.83), figure);
    }

    fn draw_wrapped(&self, canvas: &mut Canvas, card: Rect) {
        let note = theme::CAPTION;
        let accent = note.bold().color(theme::ACCENT);
        let next_roll: Vec<_> =
            self.next_roll.iter().map(|(text, color)| (text.as_str(), note.bold().color(*color))).collect();
        let lines: [&[phone::Phrase]; 6] = [
            &[(&self.name, theme::STRONG), (&self.pays, accent.size(18.0))],
            &[(&self.about, note)],
            &next_roll,
            &[(&self.edge_caption, note), (&self.edge, accent)],
            &[(&self.status, note.color(theme::IVORY))],
            &[(self.offer.as_deref().unwrap_or_default(), accent)],
        ];
        phone::draw_lines(canvas, card.inset_by(16.0, 6.0), &lines);
    }
}

/// A fraction whose terms are cut short if they run to dozens of digits. `craps odds` has them whole.
fn shortened(fraction: &str) -> String {
    let is_long = fraction.split('/').any(|term| term.len() > MAX_DIGITS);
    let cut =
        |term: &str| if is_long { format!("{}…", &term[..term.len().min(4)]) } else { term.to_owned() };
    fraction.split('/').map(cut).collect::<Vec<_>>().join("/")
}

/// What the next roll can do to a bet, as coloured phrases.
fn next_roll(bet: Bet, table: &Table, texts: &Texts) -> Vec<(String, Color)> {
    type Test = fn(Resolution) -> bool;
    let kinds: [(&str, Color, Test); 4] = [
        ("next-wins", theme::GOOD, |resolution| matches!(resolution, Resolution::Wins(_))),
        ("next-returned", theme::IVORY, |resolution| resolution == Resolution::Returned),
        ("next-loses", theme::BAD, |resolution| resolution == Resolution::Loses),
        ("next-travels", theme::MUTED, |resolution| matches!(resolution, Resolution::Travels(_))),
    ];
    let mut phrases = vec![(texts.get("next-roll").into_owned(), theme::MUTED)];
    let mut rest = None;
    for (key, color, is_of_kind) in kinds {
        let phrase = |rolls: &str| (texts.with(key, &[("rolls", rolls.into())]), color);
        match rolls_where(|dice| is_of_kind(table.resolve(bet, dice))) {
            none if none.is_empty() => {}
            many if many.len() > MAX_LISTED_ROLLS => rest = Some(phrase(&texts.get("any-other"))),
            few => phrases.push(phrase(&few.join(&*texts.get("list-comma")))),
        }
    }
    phrases.extend(rest);
    if phrases.len() == 1 {
        let key = match table.is_off(bet) {
            true if table.working(bet) == Working::Off => "next-called-off",
            true => "next-off",
            false => "next-nothing",
        };
        phrases.push((texts.get(key).into_owned(), theme::IVORY));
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
fn stake_status(bet: Bet, odds: &Odds, table: &Table, texts: &Texts) -> String {
    match (table.stake(bet), table.limit(bet)) {
        (0, Err(refusal)) => messages::refusal(refusal, texts),
        (0, Ok(limit)) if bet.flat().is_some() => {
            texts.with("standing-room", &[("limit", grouped(limit).into())])
        }
        (0, Ok(_)) => {
            let chance = format!("{:.2}%", odds.chance.to_f64() * 100.0);
            texts.with("standing-chance", &[("chance", chance.into())])
        }
        (stake, _) => {
            let commission = table.house().commission_on_win(bet, stake);
            let wins: Vec<String> =
                odds.payouts.iter().map(|payout| grouped(payout.on(stake) - commission)).collect();
            let key = match table.working(bet) {
                _ if table.must_stay(bet) => "standing-stays",
                Working::On => "standing-called-on",
                _ => "standing-free",
            };
            texts.with(key, &[("stake", grouped(stake).into()), ("wins", wins.join(" · ").into())])
        }
    }
}

fn draw_in_a_row(canvas: &mut Canvas, area: Rect, phrases: &[(String, Color)]) {
    const SPACE: f32 = 12.0;
    let style = NOTE.bold();
    let width: f32 = phrases.iter().map(|phrase| canvas.text_width(&phrase.0, style) + SPACE).sum();
    let scale = (area.width / width).min(1.0);
    let mut at = area.at(0.0, 0.5);
    for (text, color) in phrases {
        at.x += canvas.text(text, at, style.size(15.0 * scale).color(*color)) + SPACE * scale;
    }
}

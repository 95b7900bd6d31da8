//! The questions of a drill. The rules give every answer.

use parlor_engine::Rng;

use crate::odds::Odds;
use crate::rules::{Bet, Chips, Dice, House, Number, Payout, Resolution, Table};

pub(crate) const ANSWERS: usize = 4;
/// Prices that are easily taken for one another.
const PRICES: [(u32, u32); 14] = [
    (1, 2),
    (2, 3),
    (5, 6),
    (1, 1),
    (7, 6),
    (6, 5),
    (7, 5),
    (3, 2),
    (9, 5),
    (2, 1),
    (4, 1),
    (7, 1),
    (9, 1),
    (15, 1),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) bet: Bet,
    pub(crate) point: Option<Number>,
    pub(crate) kind: Kind,
    /// The index of the right answer.
    pub(crate) right: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// What do these dice do? The answers are: it wins, loses, is returned or is not decided.
    Outcome { stake: Chips, dice: Dice },
    /// How much does this win?
    Winnings { stake: Chips, dice: Dice, payout: Payout, answers: [Chips; ANSWERS] },
    /// Which stake is paid in full? It is a multiple of `unit`.
    ProperStake { unit: Chips, payout: Payout, answers: [Chips; ANSWERS] },
}

/// An empty table with `point` on.
pub(crate) fn table_on(point: Option<Number>) -> Table {
    let mut table = Table::default();
    if let Some(point) = point {
        table.roll(Dice::making(point), drop).ok();
    }
    table
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    *rng.pick(items).expect("a drill has bets, and each of them has rolls that decide it")
}

fn outcome(resolution: Resolution) -> usize {
    match resolution {
        Resolution::Wins(_) => 0,
        Resolution::Loses => 1,
        Resolution::Returned => 2,
        Resolution::Stands | Resolution::Travels(_) => 3,
    }
}

impl Question {
    /// About one of `bets`, which one roll can win.
    pub(crate) fn random(bets: &[Bet], rng: &mut Rng) -> Self {
        let bet = pick(bets, rng);
        let point = Some(pick(&Number::USUAL, rng));
        let odds = Odds::on_point(bet, House::USUAL, point);
        let is_even_money = odds.payouts == [Payout(1, 1)];
        let unit = odds.full_stake(1);
        match rng.int(0..=3) {
            0 if bet.flat().is_none() => Self::about_outcome(bet, point, unit, rng),
            _ if is_even_money => Self::about_outcome(bet, point, unit, rng),
            1 if unit > 1 => Self::about_stake(bet, point, &odds, rng),
            _ => Self::about_winnings(bet, point, unit, rng),
        }
    }

    fn about_outcome(bet: Bet, point: Option<Number>, unit: Chips, rng: &mut Rng) -> Self {
        let has_come_out = matches!(bet, Bet::Pass | Bet::DontPass | Bet::Place(_));
        let point = point.filter(|_| !has_come_out || rng.chance(0.55));
        let table = table_on(point);
        let rolls_for =
            |answer| Dice::all().filter(|&dice| outcome(table.resolve(bet, dice)) == answer).collect();
        let mut rolls: Vec<Vec<Dice>> = (0..ANSWERS).map(rolls_for).collect();
        rolls.retain(|rolls| !rolls.is_empty());
        rng.shuffle(&mut rolls);
        let dice = pick(&rolls[0], rng);
        let kind = Kind::Outcome { stake: Chips::next_multiple_of(10, unit), dice };
        Self { bet, point, kind, right: outcome(table.resolve(bet, dice)) }
    }

    fn about_winnings(bet: Bet, point: Option<Number>, unit: Chips, rng: &mut Rng) -> Self {
        let table = table_on(point);
        let win = |dice| {
            if let Resolution::Wins(payout) = table.resolve(bet, dice) { Some((dice, payout)) } else { None }
        };
        let mut wins: Vec<(Dice, Payout)> = Dice::all().filter_map(win).collect();
        // Each price is asked about equally often, however rare its rolls.
        rng.shuffle(&mut wins);
        wins.sort_by_key(|(_, payout)| (payout.0, payout.1));
        wins.dedup_by_key(|win| win.1);
        let (dice, payout) = pick(&wins, rng);
        let stake = pick(&[5, 10, 15, 20, 25, 30, 40, 50, 60], rng);
        let stake = if rng.chance(0.8) { Chips::next_multiple_of(stake, unit) } else { stake };
        let won = payout.on(stake);
        let mut slips: Vec<Chips> =
            PRICES.iter().map(|&(won, staked)| Payout(won, staked).on(stake)).collect();
        slips.extend([won + stake, won.saturating_sub(stake)]);
        slips.retain(|&chips| chips > 0);
        let (answers, right) = choices(won, slips, rng);
        Self { bet, point, kind: Kind::Winnings { stake, dice, payout, answers }, right }
    }

    fn about_stake(bet: Bet, point: Option<Number>, odds: &Odds, rng: &mut Rng) -> Self {
        let unit = odds.full_stake(1);
        let proper = odds.full_stake(rng.int(8..=45) as Chips);
        let improper = (1..proper + 12).filter(|stake| !stake.is_multiple_of(unit)).collect();
        let (answers, right) = choices(proper, improper, rng);
        let payout = odds.payouts.iter().copied().max_by_key(|payout| payout.1).unwrap_or(Payout(1, 1));
        Self { bet, point, kind: Kind::ProperStake { unit, payout, answers }, right }
    }
}

/// `right` among three of the nearest `wrong` answers, in rising order, and its place.
fn choices(right: Chips, mut wrong: Vec<Chips>, rng: &mut Rng) -> ([Chips; ANSWERS], usize) {
    wrong.retain(|&chips| chips != right);
    wrong.sort_by_key(|&chips| (chips.abs_diff(right), chips));
    wrong.dedup();
    wrong.truncate(ANSWERS + 2);
    rng.shuffle(&mut wrong);
    let mut answers = [right, wrong[0], wrong[1], wrong[2]];
    answers.sort_unstable();
    (answers, answers.partition_point(|&chips| chips < right))
}

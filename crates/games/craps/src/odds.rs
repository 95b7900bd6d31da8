//! Exact chances and house edges, found by applying the rules to every roll.

use std::collections::HashMap;
use std::fmt;

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use crate::rules::classic::{self, Call};
use crate::rules::{
    Bet, COMMISSION_PARTS, Chips, Commission, Dice, House, Number, Payout, Phase, Resolution, Totals, Working,
};

/// An exact fraction, which prints in its lowest terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fraction(BigRational);

impl Fraction {
    pub(crate) fn exact(&self) -> &BigRational {
        &self.0
    }

    /// The nearest floating-point number.
    pub(crate) fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }

    /// As a percentage to three places, such as `1.414%`.
    pub(crate) fn percent(&self) -> String {
        format!("{:.3}%", self.to_f64() * 100.0)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

/// What a bet is worth when it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Odds {
    /// The chance that it wins, rather than loses or is returned.
    pub(crate) chance: Fraction,
    /// The share of its stake that the house keeps on average, commission included, where nothing is rounded.
    pub(crate) edge: Fraction,
    /// What it can pay, from the least to the most.
    pub(crate) payouts: Vec<Payout>,
    /// How it can end, and the chance of each.
    ends: Vec<(Resolution, BigRational)>,
    /// `None` for Classic.
    bet: Option<Bet>,
    house: House,
}

impl Odds {
    /// For a round of Classic.
    pub(crate) fn classic() -> Self {
        fn chance(noted: Option<Number>) -> BigRational {
            let after = |dice| match Call::of(noted, dice) {
                Call::Noted(number) => chance(Some(number)),
                call => ratio((call.has_won() == Some(true)).into(), 1),
            };
            Dice::all().map(after).sum::<BigRational>() / ratio(36, 1)
        }
        let win = chance(None);
        let loss = BigRational::one() - &win;
        Self::from_ends(
            None,
            House::USUAL,
            vec![(Resolution::Wins(classic::PAYOUT), win), (Resolution::Loses, loss)],
        )
    }

    /// For a casino bet made with no point on. Odds behind the line are priced on a point of 4.
    pub(crate) fn of(bet: Bet, house: House) -> Self {
        Self::on_point(bet, house, None)
    }

    /// Like [`of`](Self::of), for a bet made while `point` is on.
    pub(crate) fn on_point(bet: Bet, house: House, point: Option<Number>) -> Self {
        Self::called(bet, house, point, Working::Usual)
    }

    /// Like [`on_point`](Self::on_point), for a bet that may have been called on. One that was called
    /// off is priced as it will be once it works again.
    pub(crate) fn called(bet: Bet, house: House, point: Option<Number>, working: Working) -> Self {
        let point = point.or(bet.is_line_odds().then_some(Number::Four));
        let start = State::new(bet, Phase { point, ..Phase::default() });
        let working = if working == Working::Off { Working::Usual } else { working };
        let mut solver = Solver { house, working, ..Solver::default() };
        let mut odds = Self::from_ends(Some(bet), house, solver.ends(start));
        if let Some(Payout(won, staked)) = bet.commission_base() {
            let share = ratio(won, staked * COMMISSION_PARTS) * odds.chance_of_commission();
            odds.edge.0 += share;
        }
        odds
    }

    fn chance_of_commission(&self) -> BigRational {
        match self.house.commission {
            Commission::UpFront => BigRational::one(),
            Commission::OnWin => self.chance.0.clone(),
        }
    }

    /// The edge of `stake`, with its wins and its commission rounded as the table rounds them.
    /// The stake is from 1 to the house limit.
    pub(crate) fn edge_on(&self, stake: Chips) -> Fraction {
        if stake.is_multiple_of(self.exact_stake()) {
            return self.edge.clone();
        }
        let mut loss = chips(self.bet.map_or(0, |bet| bet.commission(stake))) * self.chance_of_commission();
        for (resolution, share) in &self.ends {
            match resolution {
                Resolution::Wins(payout) => loss -= share * chips(payout.on(stake)),
                Resolution::Loses => loss += share * chips(stake),
                _ => {}
            }
        }
        Fraction(loss / chips(stake))
    }

    /// The least stake from `stake` up of which no win is rounded down.
    pub(crate) fn full_stake(&self, mut stake: Chips) -> Chips {
        while !self.payouts.iter().all(|payout| payout.is_whole_on(stake)) {
            stake += 1;
        }
        stake
    }

    /// The least stake with nothing to round, in a win or in the commission. Its multiples have [`edge`](Self::edge).
    pub(crate) fn exact_stake(&self) -> Chips {
        let base = self.bet.and_then(Bet::commission_base);
        let commission = base.map(|Payout(won, staked)| Payout(won, staked * COMMISSION_PARTS));
        let mut stake = self.full_stake(1);
        while commission.is_some_and(|commission| !commission.is_whole_on(stake)) {
            stake = self.full_stake(stake + 1);
        }
        stake
    }

    fn from_ends(bet: Option<Bet>, house: House, ends: Vec<(Resolution, BigRational)>) -> Self {
        let mut chance = BigRational::zero();
        let mut edge = BigRational::zero();
        let mut payouts = Vec::new();
        for (resolution, share) in &ends {
            match *resolution {
                Resolution::Wins(payout) => {
                    chance += share;
                    edge -= share * ratio(payout.0, payout.1);
                    payouts.push(payout);
                }
                Resolution::Loses => edge += share,
                _ => {}
            }
        }
        payouts.sort_by_key(|payout| ratio(payout.0, payout.1));
        Self { chance: Fraction(chance), edge: Fraction(edge), payouts, ends, bet, house }
    }
}

/// The edge of `stake` on pass or don't pass with all the odds that the house takes, as a share of
/// all that is wagered. With no stake, nothing is rounded.
pub(crate) fn edge_with_full_odds(odds_bet: Bet, house: House, stake: Option<Chips>) -> Fraction {
    // The odds behind this many chips pay in full on every point.
    const EXACT_STAKE: Chips = 30;
    let stake = stake.unwrap_or(EXACT_STAKE);
    let mut wagered = chips(stake);
    let mut loss = Odds::of(odds_bet.flat().unwrap_or(odds_bet), house).edge_on(stake).0 * chips(stake);
    for &point in house.numbers() {
        let odds = house.odds_limit(odds_bet, point, stake);
        let expected = ratio(point.ways(), 36) * chips(odds);
        loss += Odds::on_point(odds_bet, house, Some(point)).edge_on(odds).0 * &expected;
        wagered += expected;
    }
    Fraction(loss / wagered)
}

fn chips(count: Chips) -> BigRational {
    BigRational::from_integer(count.into())
}

fn ratio(numerator: u32, denominator: u32) -> BigRational {
    BigRational::new(numerator.into(), denominator.into())
}

/// A bet, and as much of the table's phase as matters to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct State {
    bet: Bet,
    phase: Phase,
}

impl State {
    fn new(bet: Bet, phase: Phase) -> Self {
        let wanted = bet.to_collect();
        // Fire cannot tell a point from its mirror image, so between points the lower stands for either.
        let lower = |made: Totals, total: u8| {
            let mirror = 14 - total;
            made.with(if phase.point.is_none() && !phase.made.has(mirror) {
                total.min(mirror)
            } else {
                total
            })
        };
        let phase = Phase {
            point: phase.point.filter(|_| wanted == Totals::NONE),
            has_begun: true,
            made: if bet == Bet::Fire { phase.made.iter().fold(Totals::NONE, lower) } else { Totals::NONE },
            rolled: phase.rolled.intersection(wanted),
        };
        Self { bet, phase }
    }

    /// Where each of the 36 rolls leads, and how many lead there.
    fn steps(self, house: House, working: Working) -> Vec<(Step, u32)> {
        let mut steps = Vec::new();
        for dice in Dice::all() {
            let step = match self.bet.resolve(house, self.phase, working, dice) {
                Resolution::Stands => Step::Next(Self::new(self.bet, self.phase.after(dice, house))),
                Resolution::Travels(to) => Step::Next(Self::new(to, self.phase.after(dice, house))),
                resolution => Step::End(resolution),
            };
            add(&mut steps, step, 1);
        }
        steps
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    End(Resolution),
    Next(State),
}

/// Solves the Markov chain of a bet by eliminating its states one at a time, depth first.
#[derive(Default)]
struct Solver {
    house: House,
    working: Working,
    /// States whose every path has been followed to an end.
    solved: HashMap<State, Vec<(Step, BigRational)>>,
    /// The states being solved. A path that comes back to one is left for it to account for.
    open: Vec<State>,
}

impl Solver {
    fn ends(&mut self, start: State) -> Vec<(Resolution, BigRational)> {
        let end =
            |(step, share)| if let Step::End(resolution) = step { Some((resolution, share)) } else { None };
        self.solve(start).into_iter().filter_map(end).collect()
    }

    /// The chance of each end from `state`, and of first reaching each open state.
    fn solve(&mut self, state: State) -> Vec<(Step, BigRational)> {
        if let Some(known) = self.solved.get(&state) {
            return known.clone();
        }
        self.open.push(state);
        let mut shares = Vec::new();
        let mut total = ratio(36, 1);
        for (step, ways) in state.steps(self.house, self.working) {
            let onward = match step {
                Step::Next(next) if !self.open.contains(&next) => self.solve(next),
                _ => vec![(step, BigRational::one())],
            };
            for (end, share) in onward {
                let share = if ways == 1 { share } else { share * ratio(ways, 1) };
                // A path back to this state changes no chance, so it is left out of the total.
                if end == Step::Next(state) { total -= share } else { add(&mut shares, end, share) }
            }
        }
        self.open.pop();
        for (_, share) in &mut shares {
            *share /= &total;
        }
        if shares.iter().all(|(step, _)| matches!(step, Step::End(_))) {
            self.solved.insert(state, shares.clone());
        }
        shares
    }
}

fn add<T: std::ops::AddAssign>(sums: &mut Vec<(Step, T)>, step: Step, amount: T) {
    match sums.iter_mut().find(|known| known.0 == step) {
        Some(known) => known.1 += amount,
        None => sums.push((step, amount)),
    }
}

//! A player for the demo and `--autoplay`.

use parlor_engine::{Decision, Rng, Seat};

use crate::rules::classic::STAKE_STEP;
use crate::rules::{Action, Bet, Board, Chips, Number, Table, Turn};

const CLASSIC_STAKE: Chips = 20;
const FLAT_STAKE: Chips = 10;
const ODDS_STAKE: Chips = 30;
const PLACE_STAKE: Chips = 12;
const MAX_COME_BETS: usize = 2;

/// Keeps to the cheap bets: the line and two come bets with odds, and the 6 and 8.
pub(crate) fn steady_bot(turn: &Turn, _: Seat, _: &mut Rng) -> Decision<Action> {
    Decision::Act(match &turn.board {
        Board::Classic(round) if round.call.is_none() => {
            Action::Open(CLASSIC_STAKE.min(round.rack / STAKE_STEP * STAKE_STEP))
        }
        Board::Classic(_) => Action::Roll,
        Board::Casino(table) => next_bet(table).map_or(Action::Roll, |(bet, stake)| Action::Bet(bet, stake)),
    })
}

fn next_bet(table: &Table) -> Option<(Bet, Chips)> {
    let is_covered = |number| table.point() == Some(number) || table.stake(Bet::ComeOn(number)) > 0;
    let house = table.house();
    let come_bets = table.bets().filter(|(bet, _)| matches!(bet, Bet::ComeOn(_))).count();
    let places =
        [Number::Six, Number::Eight].into_iter().filter(|&n| table.point().is_some() && !is_covered(n));
    [(Bet::Pass, FLAT_STAKE), (Bet::PassOdds, ODDS_STAKE)]
        .into_iter()
        .chain(house.numbers().iter().map(|&number| (Bet::ComeOdds(number), ODDS_STAKE)))
        .chain((come_bets < MAX_COME_BETS).then_some((Bet::Come, FLAT_STAKE)))
        .chain(places.map(|number| (Bet::Place(number), PLACE_STAKE)))
        .map(|(bet, stake)| {
            let stake = house.minimum_on(bet).next_multiple_of(stake);
            (bet, stake.min(table.limit(bet).unwrap_or(stake)))
        })
        .find(|&(bet, stake)| table.stake(bet) == 0 && table.quote(bet, stake).is_ok())
}

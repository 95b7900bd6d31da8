//! The actions that a click or a button stands for at a table.

use crate::rules::{Action, Bet, Chips, Table, Working};

/// What a click with `chip` means: on a come bet's number it adds odds, and any bet keeps to its limits.
pub(super) fn bet_action(table: &Table, bet: Bet, chip: Chips) -> Action {
    let bet = match bet {
        Bet::ComeOn(number) => Bet::ComeOdds(number),
        Bet::DontComeOn(number) => Bet::DontComeOdds(number),
        other => other,
    };
    Action::Bet(bet, within_limits(table, bet, chip))
}

/// `chip`, raised to the table's minimum or cut to what a bet still has room for.
pub(super) fn within_limits(table: &Table, bet: Bet, chip: Chips) -> Chips {
    let chip = chip.max(table.house().minimum_on(bet).saturating_sub(table.stake(bet)));
    let room = table.limit(bet).map_or(0, |limit| limit.saturating_sub(table.stake(bet)));
    if room > 0 { chip.min(room) } else { chip }
}

/// Calls a resting bet on, or a working one off.
pub(super) fn call_action(table: &Table, bet: Bet) -> Action {
    Action::Call(bet, if table.is_off(bet) { Working::On } else { Working::Off })
}

/// Brings each of `bets` back to its stake, where the rules and the rack allow.
pub(super) fn repeat_actions(table: &Table, bets: &[(Bet, Chips)]) -> Vec<Action> {
    let mut trial = table.clone();
    let mut top_up = |&(bet, stake): &(Bet, Chips)| {
        let missing = stake.saturating_sub(trial.stake(bet));
        trial.bet(bet, missing).ok().map(|_| Action::Bet(bet, missing))
    };
    bets.iter().filter_map(&mut top_up).collect()
}

pub(super) fn clear_actions(table: &Table) -> Vec<Action> {
    let mut trial = table.clone();
    table.bets().filter_map(|(bet, _)| trial.take_down(bet).ok().map(|_| Action::TakeDown(bet))).collect()
}

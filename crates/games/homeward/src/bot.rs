//! Which die to roll.

use parlor_engine::{Decision, Rng, Seat};

use crate::board::Situation;
use crate::playable::Board;
use crate::rules::{Action, Standings, Walk, Walker};
use crate::solver::is_better;

/// Rolls the die that the solver prefers: to get home when alone, and to get there first in a race.
pub(crate) fn best_bot(walk: &Walk, seat: Seat, _: &mut Rng) -> Decision<Action> {
    take_turn(walk, seat, || best_die(&walk.setup.board, &walk.standings))
}

/// Chooses evenly among the kinds of die left.
pub(crate) fn random_bot(walk: &Walk, seat: Seat, rng: &mut Rng) -> Decision<Action> {
    let dice = || walk.standings.mover().situation.dice();
    take_turn(walk, seat, || dice().nth(rng.int(0..=dice().count() as i32 - 1) as usize).unwrap_or(0))
}

fn take_turn(walk: &Walk, seat: Seat, choose: impl FnOnce() -> usize) -> Decision<Action> {
    match walk.spinning {
        _ if walk.turn() != seat => Decision::Wait,
        Some(_) => Decision::Act(Action::Stop),
        None => Decision::Act(Action::Roll(choose())),
    }
}

/// The best die for whoever is to roll. Ties go to the usual one, then to the order of the file.
pub(crate) fn best_die(board: &Board, standings: &Standings) -> usize {
    let options = standings.mover().situation.dice().map(|die| (die, chance_with(board, standings, die)));
    options
        .reduce(|best, option| if is_better(option.1, best.1) { option } else { best })
        .map_or(0, |best| best.0)
}

/// The chance that whoever is to roll wins by rolling `die`. It is exact when alone.
///
/// In a race it is an estimate: it combines every walker's exact chance to be home within each number of
/// rolls, as though one strategy could be best for all those numbers at once.
pub(crate) fn chance_with(board: &Board, standings: &Standings, die: usize) -> f64 {
    let mover = standings.mover();
    let rivals = || {
        let others = standings.walkers().iter().enumerate().filter(|(seat, _)| *seat != standings.turn);
        others.map(|(_, walker)| walker).filter(|walker| walker.fate.is_none())
    };
    if rivals().next().is_none() {
        return board.solution().chance_with(mover.situation, die);
    }
    let race_solution = board.race_solution();
    let within = |walker: &Walker, rolls: u32| Situation {
        rolls_left: Some(walker.situation.rolls_left.map_or(rolls, |left| left.min(rolls))),
        ..walker.situation
    };
    let horizon = race_solution.rolls.unwrap_or(0);
    // Home is beyond the horizon, so only the chance of getting there at all counts.
    if race_solution.chance(within(mover, horizon)) == 0.0 {
        return board.solution().chance_with(mover.situation, die) / (1 + rivals().count()) as f64;
    }
    let mut chance = 0.0;
    let mut home_sooner = 0.0;
    for roll in 1..=horizon {
        let home_by_now = race_solution.chance_with(within(mover, roll), die);
        let is_late = |rival| {
            1.0 - race_solution.chance(within(rival, roll.saturating_sub(1 + u32::from(rival.is_stuck))))
        };
        chance += (home_by_now - home_sooner) * rivals().map(is_late).product::<f64>();
        home_sooner = home_by_now;
    }
    chance
}

//! Which die to roll.

use parlor_engine::{Decision, Rng, Seat};

use crate::board::{Destination, Situation, USUAL_FACES};
use crate::rules::{Action, Fate, Standings, Walk, Walker};
use crate::setup::Setup;
use crate::solver::{Solution, is_better};

/// Once the chance that no rival is home is less than this, later turns do not count.
const NEGLIGIBLE: f64 = 1e-15;

/// Rolls the die that the solver prefers: to get home when alone, and to get there first in a race.
pub(crate) fn best_bot(walk: &Walk, seat: Seat, _: &mut Rng) -> Decision<Action> {
    take_turn(walk, seat, || best_die(&walk.setup, &walk.standings))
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
pub(crate) fn best_die(setup: &Setup, standings: &Standings) -> usize {
    let options = standings.mover().situation.dice().map(|die| (die, chance_with(setup, standings, die)));
    options
        .reduce(|best, option| if is_better(option.1, best.1) { option } else { best })
        .map_or(0, |best| best.0)
}

/// The chance that whoever is to roll wins by rolling `die`. It is exact when alone.
///
/// In a race it is an estimate: it combines every walker's exact chance to be home within each number of
/// rolls, as though one strategy could be best for all those numbers at once. It counts a bump that this roll
/// gives, and the risk of getting one before the next roll, but no later ones.
pub(crate) fn chance_with(setup: &Setup, standings: &Standings, die: usize) -> f64 {
    let board = &setup.board;
    let mover = standings.mover();
    let rival_count = rivals(standings).count();
    // With home beyond the horizon, only the chance of getting there at all counts.
    if rival_count == 0 || home_within(board.race_solution(), mover, u32::MAX) == 0.0 {
        return board.solution().chance_with(mover.situation, die) / (1 + rival_count) as f64;
    }
    let faces = board.draft().faces(die);
    let chance_after = |&face: &u8| {
        let mut after = *standings;
        after.roll(setup, die, face);
        let chance_of = |walker: &Walker| chance_to_be_first(board.race_solution(), walker, &after);
        match risk_of_bump(setup, &after) {
            0.0 => chance_of(after.mover()),
            risk => (1.0 - risk) * chance_of(after.mover()) + risk * chance_of(&after.mover().bumped(setup)),
        }
    };
    faces.iter().map(chance_after).sum::<f64>() / faces.len() as f64
}

/// The others who are still walking.
fn rivals(standings: &Standings) -> impl Iterator<Item = &Walker> {
    let others = standings.walkers().iter().enumerate().filter(|(seat, _)| *seat != standings.turn);
    others.map(|(_, walker)| walker).filter(|walker| walker.fate.is_none())
}

fn home_within(solution: &Solution, walker: &Walker, turns: u32) -> f64 {
    let rolls = turns.saturating_sub(walker.is_stuck.into());
    let rolls_left = Some(walker.situation.rolls_left.map_or(rolls, |left| left.min(rolls)));
    solution.chance(Situation { rolls_left, ..walker.situation })
}

/// For a `walker` that has just moved, so that each rival in `standings` rolls before it does again.
fn chance_to_be_first(solution: &Solution, walker: &Walker, standings: &Standings) -> f64 {
    if let Some(fate) = walker.fate {
        return f64::from(fate == Fate::Home);
    }
    let mut chance = 0.0;
    let mut home_sooner = 0.0;
    for turns in 1..solution.rolls.unwrap_or(0) {
        let all_late: f64 =
            rivals(standings).map(|rival| 1.0 - home_within(solution, rival, turns)).product();
        if all_late < NEGLIGIBLE {
            break;
        }
        let home_by_now = home_within(solution, walker, turns);
        chance += (home_by_now - home_sooner) * all_late;
        home_sooner = home_by_now;
    }
    chance
}

/// The chance that a rival's usual die ends on the walker that has just moved.
fn risk_of_bump(setup: &Setup, standings: &Standings) -> f64 {
    let mover = standings.mover();
    if !setup.has_bumping || !mover.can_be_bumped() {
        return 0.0;
    }
    let cell = mover.situation.cell;
    let chance_to_miss = |rival: &Walker| {
        let misses = |&&face: &&u8| {
            setup.board.draft().resolve_roll(rival.situation.cell, face.into()).destination
                != Destination::At(cell)
        };
        USUAL_FACES.iter().filter(misses).count() as f64 / USUAL_FACES.len() as f64
    };
    let threats = rivals(standings).filter(|rival| !rival.is_stuck && rival.situation.cell != cell);
    1.0 - threats.map(chance_to_miss).product::<f64>()
}

//! One long run with endless credit.

use parlor_engine::Rng;

use super::automaton::Automaton;
use super::cuts::Cuts;
use super::estimate::Estimate;
use super::strategy::Strategy;
use super::tally::Tally;

/// How many times a long run records its totals.
const CHECKPOINTS: u64 = 400;
/// How many checkpoints make one batch, for the interval of the edge.
const CHECKPOINTS_PER_BATCH: usize = 4;
/// A shorter run has batches too short to be taken as independent.
const MIN_ROLLS_FOR_INTERVAL: u64 = 10_000;

/// One strategy played for many rolls with endless credit, and so with no stop-loss or goal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LongRun {
    pub(crate) tally: Tally,
    /// The totals at even steps, from the start.
    pub(super) checkpoints: Vec<Tally>,
    pub(super) cuts: Cuts,
}

impl LongRun {
    /// Plays `rolls` rolls and then the bets still open, and calls `progress` at each checkpoint.
    pub(crate) fn play(strategy: &Strategy, rolls: u64, seed: u64, progress: &mut dyn FnMut(u64)) -> Self {
        Self::play_with(Automaton::new(strategy, Automaton::MAX_STATES), rolls, seed, progress)
    }

    fn play_with(mut automaton: Automaton, rolls: u64, seed: u64, progress: &mut dyn FnMut(u64)) -> Self {
        let mut rng = Rng::new(seed);
        let mut tally = Tally::default();
        let mut cuts = Cuts::default();
        let mut checkpoints = vec![tally];
        for step in 1..=CHECKPOINTS {
            let until = (u128::from(rolls) * u128::from(step) / u128::from(CHECKPOINTS)) as u64;
            automaton.play_to(until, &mut tally, &mut rng, &mut cuts);
            checkpoints.push(tally);
            progress(until);
        }
        let mut player = automaton.into_player();
        let before = player.table.worth();
        player.wagered = 0;
        player.play_out(true, &mut rng, &mut cuts, |_, _| {});
        tally.net += i128::from(player.table.worth()) - i128::from(before);
        tally.wagered += player.wagered;
        checkpoints[CHECKPOINTS as usize] = tally;
        Self { tally, checkpoints, cuts }
    }

    /// The edge with its interval, by batch means; `None` for a run too short to tell.
    pub(crate) fn edge(&self) -> Option<Estimate> {
        let ends: Vec<&Tally> = self.checkpoints.iter().step_by(CHECKPOINTS_PER_BATCH).collect();
        let batches = ends.iter().zip(&ends[1..]).map(|(from, to)| Tally {
            rolls: to.rolls - from.rolls,
            wagered: to.wagered - from.wagered,
            net: to.net - from.net,
        });
        Estimate::edge(batches).filter(|_| self.tally.rolls >= MIN_ROLLS_FOR_INTERVAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_steps_give_what_the_table_gives() {
        let own = [
            "[[bets]];bet = ['fire', 'small', 'pass'];stake = 1",
            "[[bets]];bet = 'tall';stake = 1",
            "[shooter];goal = 20;rolls = 9;[[bets]];bet = 'buy 4';ladder = [20, 40];come-out = 'on'",
            "[house];crapless = true;maximum = 50;[[bets]];bet = 'pass';stake = 5;after-loss = 'times 2';after-win = 'reset'",
        ];
        let own = own.map(|text| Strategy::from_toml(text.replace(';', "\n").as_bytes()).unwrap());
        for strategy in Strategy::shipped_names().filter_map(Strategy::shipped).chain(own) {
            // With no states the table plays every roll, and with five it soon takes over.
            let [table, mixed, known] = [0, 5, Automaton::MAX_STATES]
                .map(|states| LongRun::play_with(Automaton::new(&strategy, states), 8000, 3, &mut |_| {}));
            assert!(table.tally.wagered > 0 && table == mixed && table == known, "{strategy:?}");
        }
    }
}

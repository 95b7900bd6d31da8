//! The stakes that the − and + buttons step through.

use crate::rules::Chips;
use crate::rules::classic::STAKE_STEP;

/// The stake goes up by these, times ten, times a hundred and so on.
const STAKE_LADDER: [Chips; 5] = [20, 40, 60, 100, 160];

/// Every stake that the buttons stop at, from the least.
fn stakes() -> impl Iterator<Item = Chips> {
    let decades = (0..14).map(|power| 10u64.pow(power));
    (1..=4)
        .map(|steps| steps * STAKE_STEP)
        .chain(decades.flat_map(|decade| STAKE_LADDER.map(|rung| rung * decade)))
}

pub(super) fn step_up(stake: Chips) -> Chips {
    stakes().find(|&rung| rung > stake).unwrap_or(stake)
}

pub(super) fn step_down(stake: Chips) -> Chips {
    stakes().take_while(|&rung| rung < stake).last().unwrap_or(stake)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buttons_stop_only_at_legal_stakes_in_rising_order() {
        assert!(stakes().all(|stake| stake.is_multiple_of(STAKE_STEP)));
        assert!(stakes().is_sorted_by(|a, b| a < b));
        assert_eq!([step_down(4), step_down(996), step_up(996)], [4, 600, 1000]);
    }
}

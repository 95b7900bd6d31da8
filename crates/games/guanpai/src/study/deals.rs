//! The shipped deals that are proved winnable.

use crate::rules::Deal;

/// A line for each: the cards of the player, who leads.
const TABLE: &str = include_str!("deals.txt");

/// The first seat wins each of them against any defence, where runs may end in the 2. Profiles store their indices.
pub(crate) fn winnable_deals() -> impl Iterator<Item = Deal> {
    TABLE.lines().map(|line| {
        let cards: Vec<_> = line.split(' ').filter_map(|card| card.parse().ok()).collect();
        cards.try_into().expect("the table is tested")
    })
}

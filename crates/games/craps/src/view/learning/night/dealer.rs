//! What the dealers call after a roll, and what that means.

use parlor_engine::Texts;

use crate::rules::{House, Number};
use crate::view::purse::LoggedRoll;

/// The call, and the same in plain words. `variation` picks among the ways to say it.
pub(super) fn call(roll: LoggedRoll, house: House, variation: u32, texts: &Texts) -> [String; 2] {
    let total = roll.dice.total();
    let name = match (roll.point.map(Number::total), total) {
        (None, _) if house.point_of(total).is_some() => "mark",
        (None, 7) => "natural",
        (None, 11) => "yo-winner",
        (None, 12) => "twelve-craps",
        (None, _) => "craps",
        (Some(_), 7) => "seven-out",
        (Some(point), _) if point == total => "winner",
        (Some(_), 2 | 3 | 11 | 12) if house.crapless => "number",
        (Some(_), 2) => "aces",
        (Some(_), 3) => "ace-deuce",
        (Some(_), 5) => "five",
        (Some(_), 9) => "nine",
        (Some(_), 11) => "yo",
        (Some(_), 12) => "boxcars",
        _ if roll.dice.is_double() => "hard",
        _ => "easy",
    };
    let values = [("total", total.into()), ("variation", (variation % 2).into())];
    [format!("dealer-{name}"), format!("dealer-{name}-means")].map(|key| texts.with(&key, &values))
}

#[cfg(test)]
mod tests {
    use parlor_engine::{Language, View};

    use super::*;
    use crate::rules::Dice;

    #[test]
    fn every_roll_has_a_call() {
        let texts = Texts::new(crate::view::Craps::MESSAGES, Language::ENGLISH);
        let said = |point, dice| call(LoggedRoll { dice, point, net: 0, worth: 0 }, House::USUAL, 0, &texts);
        for point in Number::USUAL.map(Some).into_iter().chain([None]) {
            assert!(Dice::all().all(|dice| !said(point, dice).concat().contains('⟦')));
        }
        let fours = Dice::new(4, 4).unwrap();
        assert_eq!(said(None, fours)[0], "8! Mark the 8");
        assert_eq!(said(Some(Number::Six), fours)[0], "8, the hard way!");
        assert_eq!(said(Some(Number::Eight), fours)[0], "Winner, 8! Pay the line");
    }
}

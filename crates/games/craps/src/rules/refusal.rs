//! Why the rules refuse an action.

use super::{Chips, HOUSE_LIMIT};

/// Why something may not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing was staked.
    #[error("a stake must be at least one chip")]
    ZeroStake,
    /// The stake and its commission come to more than the chips in hand.
    #[error("that costs {cost} chips and the rack holds {rack}")]
    BeyondRack {
        /// The stake, with any commission.
        cost: Chips,
        /// The chips in hand.
        rack: Chips,
    },
    /// A line bet while a point is on.
    #[error("it can be made only while no point is on")]
    PointIsOn,
    /// A come or put bet, or odds on the line, while no point is on.
    #[error("it can be made only while a point is on")]
    PointIsOff,
    /// Odds with nothing to stand behind.
    #[error("odds need a bet of that kind on a number to stand behind")]
    NoFlatBet,
    /// Too much in odds.
    #[error("the odds there may come to {limit} chips at most")]
    BeyondOdds {
        /// The most that may lie there in all.
        limit: Chips,
    },
    /// Less than the table's minimum.
    #[error("the table's minimum is {minimum} chips")]
    BelowMinimum {
        /// The least that may lie there.
        minimum: Chips,
    },
    /// More than the table's maximum.
    #[error("the table's maximum is {maximum} chips")]
    AboveMaximum {
        /// The most that may lie there in all.
        maximum: Chips,
    },
    /// A bet on 2, 3, 11 or 12 as a number, at a table where they are none.
    #[error("the numbers are 4, 5, 6, 8, 9 and 10, unless the house is crapless")]
    OnlyCrapless,
    /// A don't bet at a crapless table.
    #[error("a crapless table has no don't side")]
    NoDontSide,
    /// Calling a bet on or off that the dice alone decide.
    #[error("it always works; only odds and place, buy, lay, put, big and hard bets can be called on or off")]
    AlwaysWorks,
    /// Changing the house rules under a bet.
    #[error("the house rules can change only while the table is bare")]
    BetsAreUp,
    /// House rules that are out of range.
    #[error("no house has those rules")]
    NoSuchHouse,
    /// A fire bet once the shooter has rolled.
    #[error("it can be made only before a shooter's first roll")]
    ShooterHasRolled,
    /// Small, tall or all while a run of totals is under way.
    #[error("it can be made only before a shooter's first roll, or right after a 7")]
    NotAfterSeven,
    /// Chips put straight on a come bet's number.
    #[error("only the dice move a come bet to a number")]
    OnlyTravels,
    /// Taking down a bet that is not there.
    #[error("there are no chips on that bet")]
    NothingThere,
    /// Taking down a bet that has to stay.
    #[error("that bet stays until it wins or loses")]
    MustStay,
    /// A Classic stake that 9 to 4 does not pay exactly.
    #[error("a stake must be a multiple of 4")]
    NotMultipleOfFour,
    /// An action of the other mode, or out of order.
    #[error("that cannot be done now")]
    NotNow,
    /// The player has more chips than the house plays for.
    #[error("the house plays for no more than {HOUSE_LIMIT} chips")]
    BankBroken,
}

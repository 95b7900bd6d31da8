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
    /// A come bet, or odds on the line, while no point is on.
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

//! The reasons for which the rules refuse an action.

use super::Kind;

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The setup gives the cards of a game of Hidden.
    #[error("a deal can be given only in Classic")]
    HiddenDeal,
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The other player is to move.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The leader tried to pass.
    #[error("the leader may not pass")]
    MustLead,
    /// A card is not in the hand, or is listed twice.
    #[error("you do not hold those cards")]
    NotHeld,
    /// Nothing was chosen.
    #[error("a play needs at least one card")]
    NoCards,
    /// Such as `44455`, `55553` or `33334444`.
    #[error("nothing carries extra cards; a run has one, two or three of every rank")]
    ExtraCards,
    /// Such as `2BR` or `QKA2B`.
    #[error("a run never holds a joker")]
    JokerInRun,
    /// Such as `3355` or `A2345`.
    #[error("the ranks are not in a row")]
    NotInARow,
    /// Such as `AA22`, where runs end at the ace.
    #[error("runs end at the ace at this table")]
    TwoInRun,
    /// Such as `3456`.
    #[error("a straight needs five ranks or more")]
    ShortStraight,
    /// The play to beat is of this other kind.
    #[error("the play to beat is a {}", .0.name())]
    WrongKind(Kind),
    /// The run to beat has this many cards.
    #[error("the run to beat has {0} cards")]
    WrongLength(u8),
    /// The play to beat is as high or higher.
    #[error("that is not high enough")]
    TooLow,
}

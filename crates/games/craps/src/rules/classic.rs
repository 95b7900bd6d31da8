//! The two-roll game.

use parlor_engine::StateHasher;

use super::{Chips, Dice, HOUSE_LIMIT, Number, Payout, Refusal};

pub(crate) const PAYOUT: Payout = Payout(9, 4);
/// Stakes go up in these steps, so that every win is a whole number of chips.
pub(crate) const STAKE_STEP: Chips = PAYOUT.1 as Chips;

/// What a roll means in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    /// 7 or 11 at once.
    Natural,
    /// 2, 3 or 12 at once.
    Craps,
    Noted(Number),
    Matched(Number),
    Missed(Number),
}

impl Call {
    /// What `dice` mean, given the total noted by the roll before.
    pub(crate) fn of(noted: Option<Number>, dice: Dice) -> Self {
        match (noted, dice.total()) {
            (Some(noted), total) if total == noted.total() => Self::Matched(noted),
            (Some(noted), _) => Self::Missed(noted),
            (None, 7 | 11) => Self::Natural,
            (None, total) => {
                Number::of(total).filter(|number| number.is_usual()).map_or(Self::Craps, Self::Noted)
            }
        }
    }

    /// Whether the round is won, once it is decided.
    pub(crate) fn has_won(self) -> Option<bool> {
        match self {
            Self::Natural | Self::Matched(_) => Some(true),
            Self::Craps | Self::Missed(_) => Some(false),
            Self::Noted(_) => None,
        }
    }

    pub(crate) fn noted(self) -> Option<Number> {
        match self {
            Self::Noted(number) | Self::Matched(number) | Self::Missed(number) => Some(number),
            Self::Natural | Self::Craps => None,
        }
    }
}

/// One round of Classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) rack: Chips,
    /// Zero until the first roll.
    pub(crate) stake: Chips,
    /// What the latest roll meant.
    pub(crate) call: Option<Call>,
}

impl Round {
    pub(super) fn new(rack: Chips) -> Result<Self, Refusal> {
        match rack {
            ..STAKE_STEP => Err(Refusal::BeyondRack { cost: STAKE_STEP, rack }),
            STAKE_STEP..=HOUSE_LIMIT => Ok(Self { rack, stake: 0, call: None }),
            _ => Err(Refusal::BankBroken),
        }
    }

    pub(super) fn open(&mut self, stake: Chips, dice: Dice) -> Result<(), Refusal> {
        match stake {
            _ if self.call.is_some() => return Err(Refusal::NotNow),
            0 => return Err(Refusal::ZeroStake),
            _ if !stake.is_multiple_of(STAKE_STEP) => return Err(Refusal::NotMultipleOfFour),
            _ if stake > self.rack => return Err(Refusal::BeyondRack { cost: stake, rack: self.rack }),
            _ => {}
        }
        self.rack -= stake;
        self.stake = stake;
        self.settle(Call::of(None, dice));
        Ok(())
    }

    pub(super) fn roll_again(&mut self, dice: Dice) -> Result<(), Refusal> {
        let Some(Call::Noted(noted)) = self.call else { return Err(Refusal::NotNow) };
        self.settle(Call::of(Some(noted), dice));
        Ok(())
    }

    pub(crate) fn has_won(&self) -> Option<bool> {
        self.call?.has_won()
    }

    /// The stake, while it has neither won nor lost.
    pub(crate) fn staked(&self) -> Chips {
        if self.has_won().is_none() { self.stake } else { 0 }
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        let noted = self.call.and_then(Call::noted).map_or(0, Number::total);
        hasher.int(self.rack).int(self.stake).int(noted).int(self.has_won().map_or(-1, i8::from));
    }

    fn settle(&mut self, call: Call) {
        self.call = Some(call);
        if call.has_won() == Some(true) {
            self.rack += self.stake + PAYOUT.on(self.stake);
        }
    }
}

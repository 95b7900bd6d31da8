//! The casino table: a rack, the bets and the point.

use parlor_engine::StateHasher;

use super::bet::BET_COUNT;
use super::{Bet, Chips, Dice, HOUSE_LIMIT, Number, Phase, Refusal, Resolution, Totals};

/// How many times its flat bet may be laid in odds.
const LAID_ODDS_MULTIPLE: Chips = 6;

/// What a roll did to a bet that did not simply stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settlement {
    /// The bet.
    pub(crate) bet: Bet,
    /// The chips that were on it.
    pub(crate) stake: Chips,
    /// What became of it.
    pub(crate) resolution: Resolution,
}

impl Settlement {
    /// The chips won, or lost if below zero.
    pub(crate) fn net(self) -> i64 {
        match self.resolution {
            Resolution::Wins(payout) => payout.on(self.stake) as i64,
            Resolution::Loses => -(self.stake as i64),
            _ => 0,
        }
    }
}

/// One player's chips at a casino table. The dice come from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    rack: Chips,
    stakes: [Chips; BET_COUNT],
    /// The sum of `stakes`.
    staked: Chips,
    /// A bit for each of `stakes` that is not zero, so that a roll visits only those.
    occupied: u128,
    phase: Phase,
    /// Revision 1 of the rules turned lay bets off for a come-out roll.
    turns_lay_bets_off: bool,
}

impl Default for Table {
    fn default() -> Self {
        Self {
            rack: 0,
            stakes: [0; BET_COUNT],
            staked: 0,
            occupied: 0,
            phase: Phase::default(),
            turns_lay_bets_off: false,
        }
    }
}

impl Table {
    /// An empty table with a new shooter, for a player with these chips.
    pub(crate) fn new(rack: Chips) -> Result<Self, Refusal> {
        let table = Self { rack, ..Self::default() };
        table.check_house_limit()?;
        Ok(table)
    }

    /// The same table under an earlier `revision` of the rules.
    pub(super) fn under_revision(self, revision: u32) -> Self {
        Self { turns_lay_bets_off: revision == 1, ..self }
    }

    /// The chips in hand.
    pub(crate) fn rack(&self) -> Chips {
        self.rack
    }

    /// The chips on one bet.
    #[inline]
    pub(crate) fn stake(&self, bet: Bet) -> Chips {
        self.stakes[bet.index()]
    }

    /// The chips on all bets.
    pub(crate) fn staked(&self) -> Chips {
        self.staked
    }

    /// The point, if one is on.
    pub(crate) fn point(&self) -> Option<Number> {
        self.phase.point
    }

    /// The bets that have chips on them, with their stakes.
    pub(crate) fn bets(&self) -> impl Iterator<Item = (Bet, Chips)> {
        bets_in(self.occupied).map(|(index, bet)| (bet, self.stakes[index]))
    }

    /// Adds `stake` to a bet, and returns the commission paid on top. A refusal changes nothing.
    #[inline(always)]
    pub(crate) fn bet(&mut self, bet: Bet, stake: Chips) -> Result<Chips, Refusal> {
        let commission = self.quote(bet, stake)?;
        self.rack -= stake + commission;
        self.add_stake(bet, stake);
        Ok(commission)
    }

    /// Moves a bet back to the rack, with any odds behind it, and returns how many chips that is.
    pub(crate) fn take_down(&mut self, bet: Bet) -> Result<Chips, Refusal> {
        match self.stake(bet) {
            0 => Err(Refusal::NothingThere),
            _ if self.must_stay(bet) => Err(Refusal::MustStay),
            _ => {
                let mut chips = 0;
                for (index, other) in bets_in(self.occupied) {
                    if other == bet || other.flat() == Some(bet) {
                        chips += self.remove_stake(index);
                    }
                }
                self.rack += chips;
                Ok(chips)
            }
        }
    }

    /// Settles every bet against `dice`, and calls `on_settled` for each that did not simply stand.
    #[inline]
    pub(crate) fn roll(&mut self, dice: Dice, mut on_settled: impl FnMut(Settlement)) -> Result<(), Refusal> {
        self.check_house_limit()?;
        for (index, bet) in bets_in(self.occupied) {
            let stake = self.stakes[index];
            let resolution = self.resolve(bet, dice);
            match resolution {
                Resolution::Stands => continue,
                Resolution::Wins(payout) if bet.stays_up() => self.rack += payout.on(stake),
                Resolution::Wins(payout) => self.rack += self.remove_stake(index) + payout.on(stake),
                Resolution::Loses => {
                    self.remove_stake(index);
                }
                Resolution::Returned => self.rack += self.remove_stake(index),
                Resolution::Travels(to) => {
                    self.remove_stake(index);
                    self.add_stake(to, stake);
                }
            }
            on_settled(Settlement { bet, stake, resolution });
        }
        self.phase = self.phase.after(dice);
        Ok(())
    }

    /// What `dice` would do to a bet at this table.
    #[inline]
    pub(crate) fn resolve(&self, bet: Bet, dice: Dice) -> Resolution {
        if self.turns_lay_bets_off && matches!(bet, Bet::Lay(_)) && self.is_off(bet) {
            return Resolution::Stands;
        }
        bet.resolve(self.phase, dice)
    }

    /// Whether a bet can neither win nor lose on the next roll, because that is a come-out.
    pub(crate) fn is_off(&self, bet: Bet) -> bool {
        let needs_point = match bet {
            Bet::Place(_) | Bet::Buy(_) | Bet::ComeOdds(_) => true,
            Bet::Lay(_) => self.turns_lay_bets_off,
            _ => false,
        };
        needs_point && self.phase.point.is_none()
    }

    /// The commission for adding `stake` to a bet, if that is allowed.
    ///
    /// It is due on the sum, less what was paid before, so that small steps cannot round it away.
    #[inline]
    pub(crate) fn quote(&self, bet: Bet, stake: Chips) -> Result<Chips, Refusal> {
        let limit = self.limit(bet)?;
        self.check_house_limit()?;
        let before = self.stake(bet);
        let rack = self.rack;
        if stake == 0 {
            return Err(Refusal::ZeroStake);
        } else if stake > rack {
            return Err(Refusal::BeyondRack { cost: stake, rack });
        } else if before + stake > limit {
            return Err(Refusal::BeyondOdds { limit });
        }
        let commission = bet.commission(before + stake) - bet.commission(before);
        let cost = stake + commission;
        if cost > rack { Err(Refusal::BeyondRack { cost, rack }) } else { Ok(commission) }
    }

    /// The most that may lie on a bet, if it may be made now.
    #[inline(always)]
    pub(crate) fn limit(&self, bet: Bet) -> Result<Chips, Refusal> {
        let odds = |multiple: Chips| match bet.flat().map_or(0, |flat| self.stake(flat)) {
            0 => Err(Refusal::NoFlatBet),
            flat => Ok(flat * multiple),
        };
        match (bet, self.phase.point) {
            (Bet::Pass | Bet::DontPass, Some(_)) => Err(Refusal::PointIsOn),
            (Bet::Come | Bet::DontCome | Bet::PassOdds | Bet::DontPassOdds, None) => Err(Refusal::PointIsOff),
            (Bet::ComeOn(_) | Bet::DontComeOn(_), _) => Err(Refusal::OnlyTravels),
            // 3-4-5× odds: as many times the flat bet as there are ways to roll its number.
            (Bet::PassOdds, Some(number)) | (Bet::ComeOdds(number), _) => odds(number.ways().into()),
            (Bet::DontPassOdds | Bet::DontComeOdds(_), _) => odds(LAID_ODDS_MULTIPLE),
            (Bet::Fire, _) if self.phase.has_begun => Err(Refusal::ShooterHasRolled),
            (Bet::Small | Bet::Tall | Bet::All, _) if self.phase.rolled != Totals::NONE => {
                Err(Refusal::NotAfterSeven)
            }
            _ => Ok(Chips::MAX),
        }
    }

    /// Whether a bet is under way and can no longer be taken down.
    pub(crate) fn must_stay(&self, bet: Bet) -> bool {
        matches!(bet, Bet::Pass | Bet::ComeOn(_) | Bet::Fire | Bet::Small | Bet::Tall | Bet::All)
            && self.limit(bet).is_err()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// The rack, and every open bet at its stake.
    pub(crate) fn worth(&self) -> Chips {
        self.rack + self.staked
    }

    /// Replaces the chips in hand. Only for the lab, which keeps its own accounts.
    pub(crate) fn refill(&mut self, rack: Chips) {
        self.rack = rack;
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        let Phase { point, has_begun, made, rolled } = self.phase;
        hasher.int(self.rack).int(point.map_or(0, Number::total)).int(has_begun);
        hasher.int(made.bits()).int(rolled.bits());
        for stake in self.stakes {
            hasher.int(stake);
        }
    }

    fn check_house_limit(&self) -> Result<(), Refusal> {
        if self.worth() > HOUSE_LIMIT { Err(Refusal::BankBroken) } else { Ok(()) }
    }

    #[inline]
    fn add_stake(&mut self, bet: Bet, stake: Chips) {
        self.stakes[bet.index()] += stake;
        self.staked += stake;
        self.occupied |= 1 << bet.index();
    }

    #[inline]
    fn remove_stake(&mut self, index: usize) -> Chips {
        let stake = std::mem::take(&mut self.stakes[index]);
        self.staked -= stake;
        self.occupied &= !(1 << index);
        stake
    }
}

/// The index and the bet for each bit that is set.
#[inline]
fn bets_in(mut bits: u128) -> impl Iterator<Item = (usize, Bet)> {
    std::iter::from_fn(move || {
        let index = bits.trailing_zeros() as usize;
        let bet = Bet::EVERY.get(index)?;
        bits &= bits - 1;
        Some((index, *bet))
    })
}

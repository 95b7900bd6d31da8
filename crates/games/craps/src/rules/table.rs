//! The casino table: a rack, the bets and the point.

use parlor_engine::StateHasher;

use super::bet::BET_COUNT;
use super::{
    Bet, BetSet, Chips, Dice, HOUSE_LIMIT, House, Number, OddsLimit, Phase, Refusal, Resolution, Totals,
    Working,
};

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
    /// What the house kept of a win, where commission is paid then.
    pub(crate) commission: Chips,
}

impl Settlement {
    /// The chips won after commission on the win, or lost if below zero.
    pub(crate) fn net(self) -> i64 {
        match self.resolution {
            Resolution::Wins(payout) => (payout.on(self.stake) - self.commission) as i64,
            Resolution::Loses => -(self.stake as i64),
            _ => 0,
        }
    }
}

/// One player's chips at a casino table. The dice come from outside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    rack: Chips,
    stakes: [Chips; BET_COUNT],
    /// The sum of `stakes`.
    staked: Chips,
    /// The bets whose stake is not zero, so that a roll visits only those.
    occupied: BetSet,
    /// Those of them that have been called on, and off.
    called_on: BetSet,
    called_off: BetSet,
    house: House,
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
            occupied: BetSet::default(),
            called_on: BetSet::default(),
            called_off: BetSet::default(),
            house: House::USUAL,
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

    /// Like [`new`](Self::new), under the rules of `house`.
    pub(crate) fn in_house(house: House, rack: Chips) -> Result<Self, Refusal> {
        let mut table = Self::new(rack)?;
        table.move_to(house)?;
        Ok(table)
    }

    /// Takes the rack to a table of `house`, where a new shooter has the dice.
    pub(crate) fn move_to(&mut self, house: House) -> Result<(), Refusal> {
        if self.staked > 0 {
            return Err(Refusal::BetsAreUp);
        }
        self.house = house.check()?;
        self.phase = Phase::default();
        Ok(())
    }

    pub(crate) fn house(&self) -> House {
        self.house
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
        self.occupied.iter().map(|bet| (bet, self.stake(bet)))
    }

    /// The bets that have chips on them.
    pub(crate) fn occupied(&self) -> BetSet {
        self.occupied
    }

    /// Adds `stake` to a bet, and returns the commission paid on top. A refusal changes nothing.
    #[inline(always)]
    pub(crate) fn bet(&mut self, bet: Bet, stake: Chips) -> Result<Chips, Refusal> {
        self.bet_within(bet, stake, self.limit(bet)?)
    }

    /// Like [`bet`](Self::bet), but don't come odds are measured against all the don't come bets on
    /// numbers together. crapssim deals so, and scripts that it has played must settle here.
    pub(crate) fn bet_pooled(&mut self, bet: Bet, stake: Chips) -> Result<Chips, Refusal> {
        let mut limit = self.limit(bet)?;
        if let Bet::DontComeOdds(number) = bet {
            let flats = Number::USUAL.into_iter().map(|other| self.stake(Bet::DontComeOn(other))).sum();
            limit = self.house.odds_limit(bet, number, flats);
        }
        self.bet_within(bet, stake, limit)
    }

    #[inline(always)]
    fn bet_within(&mut self, bet: Bet, stake: Chips, limit: Chips) -> Result<Chips, Refusal> {
        let commission = self.quote_within(bet, stake, limit)?;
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
                for other in self.occupied.iter() {
                    if other == bet || other.flat() == Some(bet) {
                        chips += self.remove_stake(other);
                    }
                }
                self.rack += chips;
                Ok(chips)
            }
        }
    }

    /// Says on which rolls a bet works, for as long as it is up.
    pub(crate) fn call(&mut self, bet: Bet, working: Working) -> Result<(), Refusal> {
        if !bet.can_be_called() {
            return Err(Refusal::AlwaysWorks);
        } else if self.stake(bet) == 0 {
            return Err(Refusal::NothingThere);
        }
        self.called_on.set(bet, working == Working::On);
        self.called_off.set(bet, working == Working::Off);
        Ok(())
    }

    /// How a bet has been called.
    #[inline]
    pub(crate) fn working(&self, bet: Bet) -> Working {
        let is_old_lay = self.turns_lay_bets_off && matches!(bet, Bet::Lay(_)) && self.phase.point.is_none();
        if self.called_on.has(bet) {
            Working::On
        } else if self.called_off.has(bet) || is_old_lay {
            Working::Off
        } else {
            Working::Usual
        }
    }

    /// Settles every bet against `dice`, and calls `on_settled` for each that did not simply stand.
    #[inline]
    pub(crate) fn roll(&mut self, dice: Dice, mut on_settled: impl FnMut(Settlement)) -> Result<(), Refusal> {
        self.check_house_limit()?;
        for bet in self.occupied.iter() {
            let stake = self.stake(bet);
            let resolution = self.resolve(bet, dice);
            let mut commission = 0;
            match resolution {
                Resolution::Stands => continue,
                Resolution::Wins(payout) => {
                    commission = self.house.commission_on_win(bet, stake);
                    let returned = if bet.stays_up() { 0 } else { self.remove_stake(bet) };
                    self.rack += returned + payout.on(stake) - commission;
                }
                Resolution::Loses => {
                    self.remove_stake(bet);
                }
                Resolution::Returned => self.rack += self.remove_stake(bet),
                Resolution::Travels(to) => {
                    self.remove_stake(bet);
                    self.add_stake(to, stake);
                }
            }
            on_settled(Settlement { bet, stake, resolution, commission });
        }
        self.phase = self.phase.after(dice, self.house);
        Ok(())
    }

    /// What `dice` would do to a bet at this table.
    #[inline]
    pub(crate) fn resolve(&self, bet: Bet, dice: Dice) -> Resolution {
        bet.resolve(self.house, self.phase, self.working(bet), dice)
    }

    /// Whether a bet can neither win nor lose on the next roll: that is a come-out, or it was called off.
    pub(crate) fn is_off(&self, bet: Bet) -> bool {
        self.working(bet).rests(bet, self.phase.point)
    }

    /// The commission for adding `stake` to a bet, if that is allowed.
    ///
    /// It is due on the sum, less what was paid before, so that small steps cannot round it away.
    #[inline]
    pub(crate) fn quote(&self, bet: Bet, stake: Chips) -> Result<Chips, Refusal> {
        self.quote_within(bet, stake, self.limit(bet)?)
    }

    #[inline]
    fn quote_within(&self, bet: Bet, stake: Chips, limit: Chips) -> Result<Chips, Refusal> {
        self.check_house_limit()?;
        let before = self.stake(bet);
        let rack = self.rack;
        if stake == 0 {
            return Err(Refusal::ZeroStake);
        } else if stake > rack {
            return Err(Refusal::BeyondRack { cost: stake, rack });
        } else if before + stake > limit && bet.flat().is_some() {
            return Err(Refusal::BeyondOdds { limit });
        } else if before + stake > limit {
            return Err(Refusal::AboveMaximum { maximum: limit });
        } else if before + stake < self.house.minimum_on(bet) {
            return Err(Refusal::BelowMinimum { minimum: self.house.minimum });
        }
        let due = |stake| self.house.commission_up_front(bet, stake);
        let commission = due(before + stake) - due(before);
        let cost = stake + commission;
        if cost > rack { Err(Refusal::BeyondRack { cost, rack }) } else { Ok(commission) }
    }

    /// The most that may lie on a bet, if it may be made now.
    #[inline(always)]
    pub(crate) fn limit(&self, bet: Bet) -> Result<Chips, Refusal> {
        let odds = |number| match bet.flat().map_or(0, |flat| self.stake(flat)) {
            0 => Err(Refusal::NoFlatBet),
            flat => Ok(self.house.odds_limit(bet, number, flat)),
        };
        if !self.house.offers(bet) {
            return Err(if self.house.crapless { Refusal::NoDontSide } else { Refusal::OnlyCrapless });
        }
        match (bet, self.phase.point) {
            (Bet::Pass | Bet::DontPass, Some(_)) => Err(Refusal::PointIsOn),
            (Bet::Come | Bet::DontCome | Bet::Put(_) | Bet::PassOdds | Bet::DontPassOdds, None) => {
                Err(Refusal::PointIsOff)
            }
            (Bet::ComeOn(_) | Bet::DontComeOn(_), _) => Err(Refusal::OnlyTravels),
            (Bet::PassOdds | Bet::DontPassOdds, Some(number))
            | (Bet::ComeOdds(number) | Bet::DontComeOdds(number) | Bet::PutOdds(number), _) => odds(number),
            (Bet::Fire, _) if self.phase.has_begun => Err(Refusal::ShooterHasRolled),
            (Bet::Small | Bet::Tall | Bet::All, _) if self.phase.rolled != Totals::NONE => {
                Err(Refusal::NotAfterSeven)
            }
            _ => Ok(self.house.maximum.unwrap_or(Chips::MAX)),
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

    /// Replaces the chips in hand. Only for the lab and lessons, which play with chips of their own.
    pub(crate) fn refill(&mut self, rack: Chips) {
        self.rack = rack;
    }

    /// Forgets the points made, or the totals rolled. Only for the lab, where no bet of a strategy needs them.
    pub(crate) fn forget(&mut self, made: bool, rolled: bool) {
        if made {
            self.phase.made = Totals::NONE;
        }
        if rolled {
            self.phase.rolled = Totals::NONE;
        }
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        let Phase { point, has_begun, made, rolled } = self.phase;
        hasher.int(self.rack).int(point.map_or(0, Number::total)).int(has_begun);
        hasher.int(made.bits()).int(rolled.bits());
        // What revision 3 added counts only where it is used, so that earlier logs keep their hashes.
        for &bet in Bet::EVERY {
            if House::USUAL.offers(bet) && !matches!(bet, Bet::Put(_) | Bet::PutOdds(_)) {
                hasher.int(self.stake(bet));
            } else if self.stake(bet) > 0 {
                hasher.int(bet.index() as u64).int(self.stake(bet));
            }
            if self.called_on.has(bet) || self.called_off.has(bet) {
                hasher.int(bet.index() as u64).int(self.called_on.has(bet));
            }
        }
        if !self.house.is_usual() {
            let House { odds, field_12, commission, crapless, minimum, maximum } = self.house;
            hasher.int(if let OddsLimit::Times(multiple) = odds { multiple } else { 0 });
            hasher.int(field_12).int(commission as u8).int(crapless).int(minimum).int(maximum.unwrap_or(0));
        }
    }

    fn check_house_limit(&self) -> Result<(), Refusal> {
        if self.worth() > HOUSE_LIMIT { Err(Refusal::BankBroken) } else { Ok(()) }
    }

    #[inline]
    fn add_stake(&mut self, bet: Bet, stake: Chips) {
        self.stakes[bet.index()] += stake;
        self.staked += stake;
        self.occupied.set(bet, true);
    }

    #[inline]
    fn remove_stake(&mut self, bet: Bet) -> Chips {
        let stake = std::mem::take(&mut self.stakes[bet.index()]);
        self.staked -= stake;
        for set in [&mut self.occupied, &mut self.called_on, &mut self.called_off] {
            set.set(bet, false);
        }
        stake
    }
}

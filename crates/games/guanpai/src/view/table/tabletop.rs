//! What the objects on the table share.

use parlor_engine::{Handle, Rng, Seat, Shared, Tick, Vec2};

use super::cards::CardSprite;
use super::layout::{Layout, Side};
use super::picker::Picker;
use super::turn::ShownTurn;
use crate::rules::Seen;
use crate::view::art::{Fan, Row};

/// Where a card can lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Unseen,
    Discards,
    Hand(Side),
    Played(Side),
}

impl Place {
    /// In the order of drawing.
    const ALL: [Self; 6] = [
        Self::Unseen,
        Self::Discards,
        Self::Hand(Side::Near),
        Self::Hand(Side::Far),
        Self::Played(Side::Near),
        Self::Played(Side::Far),
    ];

    pub(super) fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&place| place != self).count()
    }
}

pub(super) struct Tabletop {
    /// The position that is showing.
    pub(super) seen: Seen,
    /// Whether `seen` changed in this tick.
    pub(super) has_changed: bool,
    pub(super) layout: Layout,
    pub(super) picker: Picker,
    /// The cards at each place, from left to right or from the bottom up. To move a card, move its handle.
    piles: [Vec<Handle<CardSprite>>; Place::ALL.len()],
    /// Each side's latest turn.
    pub(super) turns: [Option<Handle<ShownTurn>>; 2],
    /// How far a blast displaces the cards.
    pub(super) shake: Vec2,
    pub(super) rng: Rng,
}

impl Shared for Tabletop {
    type Tick<'a> = Tick<'a>;
}

impl Tabletop {
    pub(super) fn new(seen: Seen, rng: Rng, layout: Layout) -> Self {
        Self {
            seen,
            has_changed: false,
            layout,
            picker: Picker::default(),
            piles: Default::default(),
            turns: [None; 2],
            shake: Vec2::ZERO,
            rng,
        }
    }

    pub(super) fn pile(&self, place: Place) -> &[Handle<CardSprite>] {
        &self.piles[place.index()]
    }

    pub(super) fn pile_mut(&mut self, place: Place) -> &mut Vec<Handle<CardSprite>> {
        &mut self.piles[place.index()]
    }

    /// A card's place, and its index there.
    pub(super) fn locate(&self, card: Handle<CardSprite>) -> Option<(Place, usize)> {
        let mut piles = Place::ALL.into_iter().zip(&self.piles);
        piles.find_map(|(place, pile)| Some((place, pile.iter().position(|&each| each == card)?)))
    }

    pub(super) fn side_of(&self, seat: Seat) -> Side {
        if seat == self.seen.seat.unwrap_or_default() { Side::Near } else { Side::Far }
    }

    pub(super) fn cards_left(&self, side: Side) -> usize {
        self.seen.counts[usize::from(self.side_of(Seat(0)) != side)].into()
    }

    /// The side whose play must be beaten.
    pub(super) fn side_to_beat(&self) -> Option<Side> {
        let latest = self.seen.history.last()?;
        (!latest.cards.is_empty()).then(|| self.side_of(latest.seat))
    }

    /// The player's own hand. A spectator has none.
    pub(super) fn fan(&self) -> Fan {
        self.layout.near_hand(&self.seen.hand)
    }

    /// The row of a hand that is not the player's own.
    pub(super) fn hand_row(&self, side: Side) -> Row {
        match side {
            Side::Near => self.layout.spectated_hand,
            Side::Far if self.seen.revealed.is_empty() => self.layout.far_hand,
            Side::Far => self.layout.revealed_hand,
        }
    }
}

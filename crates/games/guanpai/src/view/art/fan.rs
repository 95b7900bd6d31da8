//! A hand of cards, in one row or two.

use std::ops::Range;

use parlor_engine::{Rect, Vec2};

use super::{Pose, Row};
use crate::rules::Card;

/// Half of the largest hand.
const MAX_IN_ROW: usize = 14;

/// Where each card of a sorted hand lies. The lower row has the higher cards, and overlaps the upper.
#[derive(Clone, Copy, Debug)]
pub(in crate::view) struct Fan {
    /// Half way between the two.
    row: Row,
    pitch: f32,
    /// How many cards are in the upper row, or 0 if there is only one.
    split: usize,
    count: usize,
}

impl Fan {
    /// With a `pitch`, a long hand takes two rows that far apart, and no rank is parted if that can be helped.
    pub(in crate::view) fn new(hand: &[Card], row: Row, pitch: Option<f32>) -> Self {
        let count = hand.len();
        let Some(pitch) = pitch.filter(|_| count > MAX_IN_ROW) else {
            return Self { row, pitch: 0.0, split: 0, count };
        };
        let parts_rank = |split: usize| hand[split - 1].rank() == hand[split].rank();
        let split = (count - MAX_IN_ROW..=MAX_IN_ROW)
            .min_by_key(|&split| (parts_rank(split), count.abs_diff(2 * split)))
            .unwrap_or(count / 2);
        Self { row, pitch, split, count }
    }

    pub(in crate::view) fn face_up(self, index: usize) -> Pose {
        let (row, cards) = self.row(index < self.split);
        row.face_up(index - cards.start, cards.len())
    }

    pub(in crate::view) fn area(self, index: usize) -> Rect {
        let (row, cards) = self.row(index < self.split);
        row.area(index - cards.start, cards.len())
    }

    /// The card that a drag has reached, even if it has left the cards.
    pub(in crate::view) fn nearest(self, at: Vec2) -> usize {
        let (_, cards) = self.row(self.split > 0 && at.y < self.area(self.split).y);
        cards.clone().rfind(|&index| self.area(index).x <= at.x).unwrap_or(cards.start)
    }

    fn row(self, is_upper: bool) -> (Row, Range<usize>) {
        let (down, cards) = if is_upper { (-0.5, 0..self.split) } else { (0.5, self.split..self.count) };
        (Row { center: self.row.center + Vec2::Y * self.pitch * down, ..self.row }, cards)
    }
}

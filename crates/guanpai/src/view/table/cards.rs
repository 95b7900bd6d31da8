//! Every card on the table, and its way from place to place.

use parlor_engine::{Canvas, Ease, Lerp, Tween, Vec2, vec2};

use super::layout::{self, Side};
use crate::Card;
use crate::view::art::{self, Pose, Row};

const FLIGHT_SECONDS: f32 = 0.38;
const NUDGE_SECONDS: f32 = 0.13;
/// Between one card of a deal and the next.
const DEAL_INTERVAL_SECONDS: f32 = 0.026;
/// The deck lies still for this long first.
const DEAL_DELAY_SECONDS: f32 = 0.25;
/// No more of a pile than this is drawn.
const PILE_DEPTH: usize = 7;

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Unseen,
    Discards,
    Hand(Side),
    Played(Side),
}

#[derive(Debug)]
struct Sprite {
    /// Known once its face may be seen.
    card: Option<Card>,
    place: Place,
    pose: Tween<Pose>,
    /// Its pose a tick ago.
    previous: Pose,
}

/// What decides where the cards belong, beside their places.
pub(super) struct Arrangement<'a> {
    pub(super) hands: [Row; 2],
    /// The side whose play must be beaten. The other's lies in shade.
    pub(super) standing: Option<Side>,
    /// How far the near hand's card at an index is lifted, and how far it is in shade.
    pub(super) touch: &'a dyn Fn(usize, Card) -> (f32, f32),
}

/// The sprites, sorted by place, and within a place from left to right or from the bottom up.
#[derive(Debug, Default)]
pub(super) struct Cards(Vec<Sprite>);

impl Cards {
    /// A deck in the middle, of which each side is to get its hand and the rest stays unseen.
    pub(super) fn new(hands: [Vec<Option<Card>>; 2], unseen: usize) -> Self {
        let held = Side::BOTH.into_iter().zip(hands);
        let held = held.flat_map(|(side, hand)| hand.into_iter().map(move |card| (card, Place::Hand(side))));
        let pose = Pose::face_down(layout::DECK, layout::PILE_SCALE);
        let sprites = std::iter::repeat_n((None, Place::Unseen), unseen).chain(held);
        Self(
            sprites
                .map(|(card, place)| Sprite { card, place, pose: Tween::at(pose), previous: pose })
                .collect(),
        )
    }

    /// Sends the cards off one by one, and tells how many seconds pass until the last has left.
    pub(super) fn deal(&mut self, arrangement: &Arrangement) -> f32 {
        let each = self.at(Place::Hand(Side::Near)).count();
        let delay = |turn: usize| DEAL_DELAY_SECONDS + DEAL_INTERVAL_SECONDS * turn as f32;
        self.each_with_goal(arrangement, |sprite, index, goal| {
            let turn =
                if let Place::Hand(side) = sprite.place { 2 * index + side as usize } else { 2 * each };
            sprite.pose = Tween::new(sprite.previous, goal, FLIGHT_SECONDS, Ease::Out).after(delay(turn));
        });
        delay(2 * each)
    }

    /// Moves cards from a side's hand to the table. Unknown ones are taken from the middle of the hand.
    pub(super) fn play(&mut self, side: Side, cards: &[Card]) {
        for &card in cards {
            let hand: Vec<_> =
                (0..self.0.len()).filter(|&index| self.0[index].place == Place::Hand(side)).collect();
            let known = hand.iter().find(|&&index| self.0[index].card == Some(card));
            if let Some(&index) = known.or(hand.get(hand.len() / 2)) {
                let sprite = self.0.remove(index);
                self.0.push(Sprite { card: Some(card), place: Place::Played(side), ..sprite });
            }
        }
        self.0.sort_by_key(|sprite| sprite.place);
    }

    /// Sweeps a side's last play onto the pile.
    pub(super) fn discard(&mut self, side: Side) {
        for sprite in self.0.iter_mut().filter(|sprite| sprite.place == Place::Played(side)) {
            sprite.place = Place::Discards;
        }
        self.0.sort_by_key(|sprite| sprite.place);
    }

    /// Turns the far hand face up.
    pub(super) fn reveal(&mut self, cards: &[Card]) {
        let hand = self.0.iter_mut().filter(|sprite| sprite.place == Place::Hand(Side::Far));
        hand.zip(cards).for_each(|(sprite, &card)| sprite.card = Some(card));
    }

    /// Sets every card on its way to where it belongs: in a flight after a turn, or else in a nudge.
    pub(super) fn arrange(&mut self, arrangement: &Arrangement, is_flight: bool) {
        let seconds = if is_flight { FLIGHT_SECONDS } else { NUDGE_SECONDS };
        self.each_with_goal(arrangement, |sprite, _, goal| sprite.pose.go_to(goal, seconds, Ease::Out));
    }

    pub(super) fn update(&mut self, dt: f32) {
        for sprite in &mut self.0 {
            sprite.previous = sprite.pose.value();
            sprite.pose.update(dt);
        }
    }

    /// Puts every card where it is bound.
    pub(super) fn finish(&mut self) {
        for sprite in &mut self.0 {
            sprite.pose.finish();
            sprite.previous = sprite.pose.value();
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.0.iter().any(Sprite::is_moving)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn unseen(&self) -> usize {
        self.at(Place::Unseen).count()
    }

    pub(super) fn played(&self, side: Side) -> usize {
        self.at(Place::Played(side)).count()
    }

    /// Draws every card, and calls `decorate` just after each of the near hand, before the next covers it.
    pub(super) fn draw(&self, canvas: &mut Canvas, blend: f32, decorate: impl Fn(&mut Canvas, usize, Pose)) {
        let is_in_deck = |sprite: &Sprite| sprite.pose.value().at == layout::DECK;
        if let Some(top) = self.0.iter().find(|sprite| is_in_deck(sprite)) {
            art::card(canvas, None, top.pose.value());
        }
        for group in self.0.chunk_by(|a, b| a.place == b.place) {
            let is_pile = matches!(group[0].place, Place::Discards | Place::Unseen);
            let resting = group.iter().filter(|sprite| !sprite.is_moving()).count();
            let buried = if is_pile { resting.saturating_sub(PILE_DEPTH) } else { 0 };
            for (index, sprite) in
                group.iter().enumerate().skip(buried).filter(|(_, sprite)| !is_in_deck(sprite))
            {
                let (pose, goal) = (sprite.pose_at(blend), sprite.pose.target());
                let keeps_shape =
                    (pose.scale, pose.facing, pose.angle) == (goal.scale, goal.facing, goal.angle);
                let next = group.get(index + 1).filter(|next| !is_in_deck(next));
                canvas.scope(|canvas| {
                    if let Some(strip) = next.and_then(|next| art::uncovered(pose, next.pose_at(blend))) {
                        canvas.clip(strip);
                    }
                    (if keeps_shape { art::card } else { art::flying_card })(canvas, sprite.card, pose);
                });
                if sprite.place == Place::Hand(Side::Near) {
                    decorate(canvas, index, pose);
                }
            }
        }
    }

    fn at(&self, place: Place) -> impl Iterator<Item = &Sprite> {
        self.0.iter().filter(move |sprite| sprite.place == place)
    }

    fn each_with_goal(&mut self, arrangement: &Arrangement, mut visit: impl FnMut(&mut Sprite, usize, Pose)) {
        for group in self.0.chunk_by_mut(|a, b| a.place == b.place) {
            let count = group.len();
            for (index, sprite) in group.iter_mut().enumerate() {
                let goal = sprite.goal(index, count, arrangement);
                visit(sprite, index, goal);
            }
        }
    }
}

impl Sprite {
    fn pose_at(&self, blend: f32) -> Pose {
        let now = self.pose.value();
        if self.previous == now { now } else { Lerp::lerp(self.previous, now, blend) }
    }

    fn is_moving(&self) -> bool {
        self.pose.is_moving() || self.previous != self.pose.value()
    }

    fn goal(&self, index: usize, count: usize, arrangement: &Arrangement) -> Pose {
        match self.place {
            Place::Unseen => Pose::face_down(layout::UNSEEN - Vec2::splat(index as f32), layout::PILE_SCALE),
            Place::Discards => {
                // Steps of the golden angle never repeat, so the pile looks tossed.
                let toss = Vec2::from_angle(2.4 * index as f32);
                let at = layout::DISCARDS + vec2(toss.x * 9.0, toss.y * 6.0);
                Pose { angle: 0.3 * toss.y, ..Pose::face_down(at, layout::PILE_SCALE) }
            }
            Place::Played(side) => Pose {
                shade: f32::from(arrangement.standing != Some(side)),
                ..Pose::face_up(side.play().slot(index, count), side.play().scale)
            },
            Place::Hand(side) => {
                let row = arrangement.hands[side as usize];
                let at = row.slot(index, count);
                match (self.card, side) {
                    (None, _) => Pose::face_down(at, row.scale),
                    (Some(_), Side::Far) => Pose::face_up(at, row.scale),
                    (Some(card), Side::Near) => {
                        let (lift, shade) = (arrangement.touch)(index, card);
                        Pose { shade, ..Pose::face_up(at - Vec2::Y * lift, row.scale) }
                    }
                }
            }
        }
    }
}

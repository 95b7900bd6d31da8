//! A card on the table, which moves to wherever the [`Tabletop`] lists it.

use parlor_engine::{Canvas, Context, Draw, Ease, Lerp, Object, Tween, Vec2, vec2};

use super::layout::Side;
use super::tabletop::{Place, Tabletop};
use crate::rules::Card;
use crate::view::art::{self, Pose};
use crate::view::sounds;

const FLIGHT_SECONDS: f32 = 0.38;
/// For a card that is raised, lowered or pointed at.
const NUDGE_SECONDS: f32 = 0.13;
/// The deck lies still for this long before the deal.
const DEAL_DELAY_SECONDS: f32 = 0.25;
const DEAL_INTERVAL_SECONDS: f32 = 0.026;
/// A card under this many others in a face-down pile leaves the world.
const PILE_DEPTH: usize = 7;

#[derive(Clone)]
pub(super) struct CardSprite {
    /// Known once its face may be seen.
    pub(super) card: Option<Card>,
    place: Place,
    index: usize,
    /// Where it was dealt from.
    deck: Pose,
    tween: Tween<Pose>,
    /// Its pose a tick ago and now.
    poses: [Pose; 2],
    /// The `poses` of the next card at its place. What that card covers is not drawn.
    cover: Option<[Pose; 2]>,
}

impl CardSprite {
    pub(super) fn in_deck(card: Option<Card>, deck: Pose) -> Self {
        Self {
            card,
            place: Place::Unseen,
            index: 0,
            deck,
            tween: Tween::at(deck),
            poses: [deck; 2],
            cover: None,
        }
    }

    pub(super) fn is_in_deck(&self) -> bool {
        self.poses[1].at == self.deck.at
    }

    pub(super) fn is_moving(&self) -> bool {
        self.tween.is_moving() || self.poses[0] != self.poses[1]
    }

    /// Looks up where the card now belongs, and returns its pose there.
    fn find_target(&mut self, cx: &Context<Self, Tabletop>) -> Pose {
        let table = &*cx.shared;
        let (place, index) = table.locate(cx.handle()).expect("every card is in a pile");
        self.place = place;
        self.index = index;
        if place == Place::Hand(Side::Far) {
            self.card = table.seen.revealed.get(index).copied();
        }
        let layout = &table.layout;
        let count = table.pile(place).len();
        match place {
            Place::Unseen => Pose { at: layout.unseen - Vec2::splat(index as f32), ..self.deck },
            Place::Discards => {
                // Steps of the golden angle never repeat, so the pile looks tossed.
                let toss = Vec2::from_angle(2.4 * index as f32);
                Pose {
                    at: layout.discards + vec2(toss.x * 9.0, toss.y * 6.0),
                    angle: 0.3 * toss.y,
                    ..self.deck
                }
            }
            Place::Played(side) => {
                let shade = f32::from(table.side_to_beat() != Some(side));
                Pose { shade, ..layout.play_row(side).face_up(index, count) }
            }
            Place::Hand(side) => match (self.card, side) {
                (Some(card), Side::Near) => {
                    table.picker.highlight(table.fan().face_up(index), index, card, layout)
                }
                (Some(_), Side::Far) => table.hand_row(side).face_up(index, count),
                (None, _) => {
                    let row = table.hand_row(side);
                    Pose::face_down(row.slot(index, count), row.scale)
                }
            },
        }
    }

    fn is_buried(&self, cx: &Context<Self, Tabletop>) -> bool {
        let Some(&above) = cx.shared.pile(self.place).get(self.index + PILE_DEPTH) else { return false };
        matches!(self.place, Place::Unseen | Place::Discards)
            && cx.get(above).is_none_or(|above| above.place == self.place && !above.tween.is_moving())
    }
}

impl Object<Tabletop> for CardSprite {
    /// Waits for its turn to be dealt. The hands get cards alternately, and the unseen ones go last.
    fn start(&mut self, cx: &mut Context<Self, Tabletop>) {
        let target = self.find_target(cx);
        let order = match self.place {
            Place::Hand(side) => 2 * self.index + side as usize,
            _ => 2 * cx.shared.seen.setup.hand_size(),
        };
        let delay = DEAL_DELAY_SECONDS + DEAL_INTERVAL_SECONDS * order as f32;
        self.tween = Tween::new(self.deck, target, FLIGHT_SECONDS, Ease::Out).after(delay);
    }

    fn update(&mut self, cx: &mut Context<Self, Tabletop>, dt: f32) {
        let was_in_deck = self.is_in_deck();
        let target = self.find_target(cx);
        self.tween.go_to(
            target,
            if cx.shared.has_changed { FLIGHT_SECONDS } else { NUDGE_SECONDS },
            Ease::Out,
        );
        self.tween.update(dt);
        self.poses = [self.poses[1], self.tween.value()];
        if was_in_deck && !self.is_in_deck() && self.place == Place::Hand(Side::Near) {
            cx.tick.play(sounds::FLICK.semitones(cx.shared.rng.float(-2.0..2.0)));
        }

        // Each card tells the one below, which works whichever of them is updated first.
        let pile = cx.shared.pile(self.place);
        if self.index + 1 == pile.len() {
            self.cover = None;
        }
        if let Some(&below) = pile[..self.index].last()
            && let Some(below) = cx.get_mut(below)
        {
            below.cover = Some(self.poses);
        }
        if self.is_buried(cx) {
            cx.destroy_self();
        }
    }
}

impl Draw<Tabletop> for CardSprite {
    fn draw(&self, canvas: &mut Canvas, table: &Tabletop, blend: f32) {
        // The table draws the whole deck as one card.
        if self.is_in_deck() {
            return;
        }
        let blended =
            |[previous, now]: [Pose; 2]| if previous == now { now } else { previous.lerp(now, blend) };
        let pose = blended(self.poses);
        canvas.scope(|canvas| {
            if let Some(strip) = self.cover.and_then(|cover| art::uncovered(pose, blended(cover))) {
                canvas.clip(strip);
            }
            if pose.has_shape_of(self.tween.target()) {
                art::card(canvas, self.card, pose, table.layout.face());
            } else {
                art::flying_card(canvas, self.card, pose, table.layout.face());
            }
        });
        if self.place == Place::Hand(Side::Near) && table.picker.cursor() == Some(self.index) {
            art::cursor(canvas, pose);
        }
    }

    fn layer(&self) -> i32 {
        (self.place.index() << 16 | self.index) as i32
    }
}

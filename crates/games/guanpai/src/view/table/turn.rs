//! A play or a pass, which stays on the table until a later turn replaces it.

use parlor_engine::{Context, Ease, Object, Tween};

use super::blast::Blast;
use super::layout::Side;
use super::tabletop::{Place, Tabletop};
use crate::rules::{Card, Kind, Play};
use crate::view::sounds;

const POP_SECONDS: f32 = 0.3;

#[derive(Clone)]
pub(super) struct ShownTurn {
    /// Its index in the game's history.
    index: usize,
    pub(super) side: Side,
    /// `None` for a pass.
    pub(super) kind: Option<Kind>,
    /// How many cards it has laid on the table.
    pub(super) card_count: usize,
    /// How far its label has popped into view.
    pub(super) pop: Tween<f32>,
}

impl ShownTurn {
    pub(super) fn new(index: usize, table: &Tabletop) -> Self {
        let turn = &table.seen.history[index];
        Self {
            index,
            side: table.side_of(turn.seat),
            kind: turn.play(table.seen.setup.runs).map(Play::kind),
            card_count: 0,
            pop: Tween::new(0.0, 1.0, POP_SECONDS, Ease::Back),
        }
    }

    /// Moves a card from the hand to the table. A face-down hand gives up its middle card.
    fn lay(&mut self, card: Card, cx: &mut Context<Self, Tabletop>) {
        let hand = cx.shared.pile(Place::Hand(self.side));
        let known = hand.iter().position(|&held| cx.get(held).is_some_and(|held| held.card == Some(card)));
        let index = known.unwrap_or(hand.len() / 2);
        if let Some(&handle) = hand.get(index)
            && let Some(sprite) = cx.get_mut(handle)
        {
            sprite.card = Some(card);
            cx.shared.pile_mut(Place::Hand(self.side)).remove(index);
            cx.shared.pile_mut(Place::Played(self.side)).push(handle);
            self.card_count += 1;
        }
    }
}

impl Object<Tabletop> for ShownTurn {
    /// Replaces this side's last turn and the other side's pass, and lays its cards.
    fn start(&mut self, cx: &mut Context<Self, Tabletop>) {
        for earlier in cx.shared.turns.into_iter().flatten() {
            if cx.get(earlier).is_some_and(|turn| turn.side == self.side || turn.kind.is_none()) {
                cx.destroy(earlier);
            }
        }
        cx.shared.turns[self.side as usize] = Some(cx.handle());
        for card in cx.shared.seen.history[self.index].cards.clone() {
            self.lay(card, cx);
        }
        // Of several turns that arrive at once, only the last is heard.
        if self.index + 1 == cx.shared.seen.history.len() {
            cx.tick.play(self.kind.map_or(sounds::KNOCK, sounds::of_play));
            if self.kind.is_some_and(Kind::is_bomb) {
                let at = cx.shared.layout.play_row(self.side).center;
                cx.spawn(Blast::new(at));
            }
        }
    }

    fn update(&mut self, _: &mut Context<Self, Tabletop>, dt: f32) {
        self.pop.update(dt);
    }

    /// Sweeps its cards onto the discards.
    fn destroy(&mut self, cx: &mut Context<Self, Tabletop>) {
        for _ in 0..self.card_count {
            let card = cx.shared.pile_mut(Place::Played(self.side)).remove(0);
            cx.shared.pile_mut(Place::Discards).push(card);
        }
    }
}

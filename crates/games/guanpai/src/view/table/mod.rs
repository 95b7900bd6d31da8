//! The card table. It follows a [`Seen`] wherever that comes from: a match, a replay or a server.
//!
//! Cards, turns and blasts are objects in a [`World`]. The table spawns the deck and each new turn, and
//! their hooks do the rest.

mod blast;
mod cards;
mod controls;
mod counter;
mod hud;
mod layout;
mod picker;
mod practice;
mod rival;
mod tabletop;
mod turn;

use blast::Blast;
use cards::CardSprite;
pub(super) use controls::{CONTROLS, COUNTER, ControlContext, HISTORY};
pub(super) use hud::{Clock, HudContext};
use layout::{Layout, Side};
use parlor_engine::{Canvas, Ease, Input, Pace, Rect, Rng, Settings, Tick, Tween, World, theme};
pub(super) use practice::{Captions, Request};
use tabletop::{Place, Tabletop};
use turn::ShownTurn;

use super::art;
use super::preferences::Aids;
use crate::rules::{Card, Refusal, Seen};

/// A turn stays in view this long before a bot may answer it.
const PAUSE_SECONDS: f32 = 0.75;
/// The time to read an opponent's last words, on top of the wait before any result.
const PARTING_SECONDS: f32 = 1.6;
const COUNT_UP_SECONDS: f32 = 0.9;
/// Longer than any motion.
const SKIP_SECONDS: f32 = 60.0;

#[derive(Debug)]
pub(super) struct Table {
    world: World<Tabletop>,
    /// By side, if a score is kept.
    scores: Option<[Tween<f64>; 2]>,
    is_dealing: bool,
    /// Seconds until a bot may answer the latest turn.
    pause: f32,
    /// Why the player's last attempt was refused, and for how many more seconds to show that.
    refusal: Option<(Refusal, f32)>,
    must_pass: bool,
    is_confirming_surrender: bool,
}

impl Table {
    /// A table with every card already in its place.
    pub(super) fn new(seen: &Seen, rng: Rng, stage: Rect) -> Self {
        let mut table = Self::dealing(seen, rng, stage);
        table.skip();
        table
    }

    /// A table that starts by dealing the cards, unless the game is already under way.
    pub(super) fn dealing(seen: &Seen, rng: Rng, stage: Rect) -> Self {
        Self::with_layout(seen, rng, Layout::on(stage, seen.setup, Aids::default()))
    }

    fn with_layout(seen: &Seen, rng: Rng, layout: Layout) -> Self {
        let mut table = Self {
            world: World::new(Tabletop::new(seen.clone(), rng, layout)),
            scores: None,
            is_dealing: true,
            pause: 0.0,
            refusal: None,
            must_pass: false,
            is_confirming_surrender: false,
        };
        table.spawn_deck();
        table.show(seen, 0);
        if !seen.history.is_empty() || seen.ending.is_some() {
            table.skip();
        }
        table
    }

    pub(super) fn seen(&self) -> &Seen {
        &self.world.shared.seen
    }

    /// Makes room for the counter and the history's button, or gives it back to the cards.
    pub(super) fn set_aids(&mut self, aids: Aids) {
        let Tabletop { layout, seen, .. } = &mut self.world.shared;
        if aids != layout.aids {
            *layout = Layout::on(layout.stage, seen.setup, aids);
        }
    }

    /// Shows the running score, near side first. A change counts up.
    pub(super) fn set_scores(&mut self, totals: [u32; 2]) {
        let scores = self.scores.get_or_insert(totals.map(|total| Tween::at(total.into())));
        for (score, total) in scores.iter_mut().zip(totals) {
            score.go_to(total.into(), COUNT_UP_SECONDS, Ease::Out);
        }
    }

    /// Shows whatever is new in `seen`, and lets a tick pass.
    pub(super) fn update(&mut self, seen: &Seen, tick: &mut Tick, settings: &Settings) {
        self.move_to(tick.stage);
        let is_new = seen != self.seen();
        let is_pressed = tick.input.presses().next().is_some();
        if self.is_dealing && (is_new || is_pressed) {
            self.skip();
        }
        if !seen.history.starts_with(&self.seen().history) {
            *self = Self::new(seen, self.world.shared.rng.clone(), tick.stage);
        } else if is_new {
            let turns_shown = self.seen().history.len();
            if seen.history.len() == turns_shown {
                tick.play(theme::STEP);
            }
            self.show(seen, turns_shown);
            let is_parting = seen.ending.is_some() && seen.setup.rival().is_some();
            self.pause = if is_parting { PARTING_SECONDS } else { PAUSE_SECONDS };
        } else if is_pressed {
            self.pause = 0.0;
        }
        if self.is_dealing {
            self.is_dealing =
                self.world.all::<CardSprite>().any(|card| card.is_in_deck() || card.is_moving());
            self.pause = PAUSE_SECONDS;
        }
        let dt = tick.dt;
        self.animate(dt, tick);
        self.pause = (self.pause - dt).max(0.0);
        self.refusal =
            self.refusal.map(|(refusal, left)| (refusal, left - dt)).filter(|&(_, left)| left > 0.0);
        if settings.reduced_motion() {
            self.skip();
        }
    }

    pub(super) fn pace(&self) -> Pace {
        if self.is_dealing || self.pause > 0.0 {
            return Pace::Busy;
        }
        let is_moving = self.world.all::<CardSprite>().any(CardSprite::is_moving)
            || self.world.all::<ShownTurn>().any(|turn| turn.pop.is_moving())
            || self.world.count::<Blast>() > 0
            || self.refusal.is_some()
            || self.scores.iter().flatten().any(Tween::is_moving);
        if is_moving { Pace::Live } else { Pace::Still }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, stage: Rect, hud: &HudContext, blend: f32) {
        let layout = &self.world.shared.layout;
        if stage != layout.stage {
            // The phone was turned under a menu, where no tick comes.
            return self.copy_on(stage).draw(canvas, stage, hud, blend);
        }
        self.draw_cards(canvas, blend);
        self.draw_hud(canvas, hud);
    }

    fn draw_cards(&self, canvas: &mut Canvas, blend: f32) {
        let layout = &self.world.shared.layout;
        art::felt(canvas, layout.stage);
        if self.world.all::<CardSprite>().any(CardSprite::is_in_deck) {
            art::card(canvas, None, layout.deck, layout.face());
        }
        canvas.scope(|canvas| {
            canvas.translate(self.world.shared.shake);
            canvas.objects::<(CardSprite,)>(&self.world, blend);
        });
        canvas.objects::<(Blast,)>(&self.world, blend);
    }

    pub(super) fn census(&self) -> Vec<(&'static str, usize)> {
        self.world.census().collect()
    }

    /// The same position on another stage, with nothing raised.
    fn copy_on(&self, stage: Rect) -> Self {
        let Tabletop { seen, rng, layout, .. } = &self.world.shared;
        let mut copy = Self::with_layout(seen, rng.clone(), Layout::on(stage, seen.setup, layout.aids));
        if !self.is_dealing {
            copy.skip();
        }
        Self { scores: self.scores, ..copy }
    }

    /// Lays the cards out afresh if the stage has changed.
    fn move_to(&mut self, stage: Rect) {
        if stage != self.world.shared.layout.stage {
            let picker = std::mem::take(&mut self.world.shared.picker);
            self.world = self.copy_on(stage).world;
            self.world.shared.picker = picker;
        }
    }

    fn spawn_deck(&mut self) {
        let deck = self.world.shared.layout.deck;
        let [near, far] = Side::BOTH.map(|side| starting_hand(side, &self.world.shared));
        let undealt = Card::deck().count().saturating_sub(near.len() + far.len());
        let unseen = vec![None; if self.seen().setup.hidden { undealt } else { 0 }];
        for (place, cards) in
            [(Place::Hand(Side::Near), near), (Place::Hand(Side::Far), far), (Place::Unseen, unseen)]
        {
            for card in cards {
                let handle = self.world.spawn(CardSprite::in_deck(card, deck));
                self.world.shared.pile_mut(place).push(handle);
            }
        }
    }

    /// Switches to `seen`, and spawns the turns that follow the first `turns_shown`.
    fn show(&mut self, seen: &Seen, turns_shown: usize) {
        self.world.shared.seen = seen.clone();
        self.world.shared.has_changed = true;
        self.world.shared.picker.follow(seen);
        for index in turns_shown..seen.history.len() {
            self.world.spawn(ShownTurn::new(index, &self.world.shared));
        }
        self.must_pass = seen.is_my_turn() && seen.legal_plays().is_empty();
        self.is_confirming_surrender &= seen.ending.is_none();
        self.refusal = None;
    }

    fn animate(&mut self, dt: f32, tick: &mut Tick) {
        // New turns start first, so that their cards set off in this tick.
        self.world.flush_with(tick.reborrow());
        self.world.tick_with(dt, tick.reborrow());
        self.world.shared.has_changed = false;
        for score in self.scores.iter_mut().flatten() {
            score.update(dt);
        }
    }

    /// Ends all motion at once, by letting a long time pass with the sounds thrown away.
    fn skip(&mut self) {
        self.is_dealing = false;
        // After one tick the cards have arrived, and after two so have the poses that drawing blends from.
        for _ in 0..2 {
            self.animate(SKIP_SECONDS, &mut Tick::new(&Input::default(), SKIP_SECONDS, &mut Vec::new()));
        }
    }
}

/// The part of each card in the player's hand that no other card hides.
#[cfg(test)]
pub(crate) fn card_strips(hand: &[Card], stage: Rect) -> Vec<Rect> {
    let fan = Layout::on(stage, Default::default(), Aids::default()).near_hand(hand);
    let strip = |index| {
        let mut strip = fan.area(index).intersect(stage);
        for above in (index + 1..hand.len()).map(|above| fan.area(above)) {
            if above.y > strip.y {
                strip.height = strip.height.min(above.y - strip.y);
            } else {
                strip.width = strip.width.min(above.x - strip.x);
            }
        }
        strip
    };
    (0..hand.len()).map(strip).collect()
}

/// The hand that a side was dealt, with `None` for each card whose face is hidden.
fn starting_hand(side: Side, table: &Tabletop) -> Vec<Option<Card>> {
    let turns = table.seen.history.iter().filter(|turn| table.side_of(turn.seat) == side);
    let played = turns.flat_map(|turn| &turn.cards);
    if side == Side::Far || table.seen.seat.is_none() {
        return vec![None; table.cards_left(side) + played.count()];
    }
    let mut hand: Vec<_> = played.chain(&table.seen.hand).copied().collect();
    hand.sort();
    hand.into_iter().map(Some).collect()
}

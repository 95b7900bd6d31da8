//! The card table. It follows a [`Seen`] wherever that comes from: a match, a replay or a server.

mod blast;
mod cards;
mod controls;
mod hud;
mod layout;
mod picker;

use blast::Blast;
use cards::{Arrangement, Cards};
pub(super) use controls::CONTROLS;
pub(super) use hud::{Clock, Company};
use layout::Side;
use parlor_engine::{Canvas, Ease, Pace, Rng, Seat, Settings, Texts, Tick, Tween, Ui, theme};
use picker::Picker;

use super::art::{self, Row};
use super::sounds;
use crate::{Card, Hand, Kind, Play, Refusal, Seen, Turn};

/// A turn stays in view this long before a bot may answer it.
const TURN_SECONDS: f32 = 0.75;
const REFUSAL_SECONDS: f32 = 1.6;
const COUNT_UP_SECONDS: f32 = 0.9;
const POP_SECONDS: f32 = 0.3;
const FLICKS_PER_SECOND: f32 = 16.0;

/// What the table needs of a tick.
pub(super) struct Desk<'a, 't> {
    pub(super) ui: &'a mut Ui,
    pub(super) tick: &'a mut Tick<'t>,
    pub(super) texts: &'a Texts,
    pub(super) settings: &'a Settings,
}

/// What a side did last, as the words beside its cards tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deed {
    Played(Kind),
    Passed,
}

#[derive(Debug)]
pub(super) struct Table {
    /// What is showing.
    seen: Seen,
    cards: Cards,
    picker: Picker,
    /// By side, each with how far it has popped into view.
    deeds: [Option<(Deed, Tween<f32>)>; 2],
    /// By side, where a score is kept.
    scores: Option<[Tween<f64>; 2]>,
    blast: Option<Blast>,
    /// Seconds until the last card leaves the deck.
    dealing: Option<f32>,
    /// Seconds for which the latest turn is still to be dwelt on.
    dwell: f32,
    /// What the player tried last, and for how many more seconds to say why not.
    refusal: Option<(Refusal, f32)>,
    must_pass: bool,
    is_confirming_surrender: bool,
    rng: Rng,
}

impl Table {
    /// The table as it stands, with no flourish.
    pub(super) fn new(seen: &Seen, rng: Rng) -> Self {
        let hands = Side::BOTH.map(|side| dealt_to(side, seen));
        let unseen = Card::deck().count().saturating_sub(hands[0].len() + hands[1].len());
        let mut table = Self {
            seen: Seen { history: Vec::new(), ending: None, ..seen.clone() },
            cards: Cards::new(hands, unseen),
            picker: Picker::default(),
            deeds: [None, None],
            scores: None,
            blast: None,
            dealing: None,
            dwell: 0.0,
            refusal: None,
            must_pass: false,
            is_confirming_surrender: false,
            rng,
        };
        table.catch_up(seen);
        table.skip();
        table
    }

    /// A table at which the cards are about to be dealt.
    pub(super) fn dealing(seen: &Seen, rng: Rng) -> Self {
        let mut table = Self::new(seen, rng);
        if seen.history.is_empty() && seen.ending.is_none() {
            table.cards = Cards::new(Side::BOTH.map(|side| dealt_to(side, seen)), table.cards.unseen());
            table.dealing = Some(table.with_arrangement(Cards::deal));
        }
        table
    }

    pub(super) fn seen(&self) -> &Seen {
        &self.seen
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
        let dt = tick.dt;
        if !seen.history.starts_with(&self.seen.history) {
            *self = Self::new(seen, self.rng.clone());
        } else if *seen != self.seen {
            self.announce(seen, tick);
        } else if tick.input.presses().next().is_some() {
            if self.is_dealing() {
                self.skip();
            }
            self.dwell = 0.0;
        }
        if let Some(left) = self.dealing {
            if left > 0.0 && (left * FLICKS_PER_SECOND) as u32 != ((left - dt) * FLICKS_PER_SECOND) as u32 {
                tick.play(sounds::FLICK.semitones(self.rng.float(-2.0..2.0)));
            }
            self.dealing = self.cards.is_moving().then_some(left - dt);
            self.dwell = TURN_SECONDS;
        }
        self.with_arrangement(|cards, arrangement| cards.arrange(arrangement, false));
        self.cards.update(dt);
        self.deeds.iter_mut().flatten().for_each(|deed| deed.1.update(dt));
        self.scores.iter_mut().flatten().for_each(|score| score.update(dt));
        self.blast.take_if(|blast| !blast.update(dt));
        self.dwell = (self.dwell - dt).max(0.0);
        self.refusal =
            self.refusal.map(|(refusal, left)| (refusal, left - dt)).filter(|refusal| refusal.1 > 0.0);
        if settings.reduced_motion() {
            self.skip();
        }
    }

    pub(super) fn pace(&self) -> Pace {
        let is_moving = self.cards.is_moving()
            || self.blast.is_some()
            || self.refusal.is_some()
            || self.deeds.iter().flatten().any(|deed| deed.1.is_moving())
            || self.scores.iter().flatten().any(Tween::is_moving);
        match (self.is_dealing() || self.dwell > 0.0, is_moving) {
            (true, _) => Pace::Busy,
            (_, true) => Pace::Live,
            _ => Pace::Still,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, company: &Company, blend: f32) {
        art::felt(canvas);
        canvas.scope(|canvas| {
            if let Some(blast) = &self.blast {
                canvas.translate(blast.shake());
            }
            self.cards.draw(canvas, blend, |canvas, index, pose| {
                if self.picker.cursor() == Some(index) {
                    hud::cursor(canvas, pose);
                }
            });
        });
        self.blast.iter().for_each(|blast| blast.draw(canvas, blend));
        self.draw_hud(canvas, company);
    }

    /// What the other player scores if this one gives up now.
    pub(super) fn forfeit(&self) -> u32 {
        forfeit(&self.seen)
    }

    pub(super) fn census(&self) -> Vec<(&'static str, usize)> {
        vec![("Card", self.cards.len())]
    }

    fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    /// Ends all motion at once.
    fn skip(&mut self) {
        (self.dealing, self.blast) = (None, None);
        self.cards.finish();
        self.deeds.iter_mut().flatten().for_each(|deed| deed.1.finish());
        self.scores.iter_mut().flatten().for_each(Tween::finish);
    }

    /// Catches up with motion and sound.
    fn announce(&mut self, seen: &Seen, tick: &mut Tick) {
        let latest = seen.history.last().filter(|_| seen.history.len() > self.seen.history.len());
        if self.is_dealing() {
            self.skip();
        }
        self.catch_up(seen);
        self.dwell = TURN_SECONDS;
        match latest.map(|turn| (side_of(turn.seat, seen), deed(turn, seen))) {
            Some((side, Deed::Played(kind))) => {
                tick.play(sounds::of_play(kind));
                if matches!(kind, Kind::Bomb | Kind::Rocket) {
                    self.blast = Some(Blast::new(side.play().center, &mut self.rng));
                }
            }
            Some((_, Deed::Passed)) => tick.play(sounds::KNOCK),
            None => tick.play(theme::STEP),
        }
    }

    fn catch_up(&mut self, seen: &Seen) {
        for (index, turn) in seen.history.iter().enumerate().skip(self.seen.history.len()) {
            let side = side_of(turn.seat, seen);
            self.cards.discard(side);
            if index > 0 && seen.history[index - 1].cards.is_empty() {
                self.deeds[side.other() as usize] = None;
            }
            self.cards.play(side, &turn.cards);
            self.deeds[side as usize] =
                Some((deed(turn, seen), Tween::new(0.0, 1.0, POP_SECONDS, Ease::Back)));
        }
        self.cards.reveal(&seen.revealed);
        self.picker.follow(seen);
        self.must_pass = seen.is_my_turn() && seen.legal_plays().is_empty();
        self.is_confirming_surrender &= seen.ending.is_none();
        (self.seen, self.refusal) = (seen.clone(), None);
        self.with_arrangement(|cards, arrangement| cards.arrange(arrangement, true));
    }

    fn hand_rows(&self) -> [Row; 2] {
        let near = if self.seen.seat.is_some() { layout::NEAR_HAND } else { layout::WATCHED_HAND };
        [near, if self.seen.revealed.is_empty() { layout::FAR_HAND } else { layout::SHOWN_HAND }]
    }

    fn with_arrangement<T>(&mut self, act: impl FnOnce(&mut Cards, &Arrangement) -> T) -> T {
        let last = self.seen.history.last().filter(|turn| !turn.cards.is_empty());
        let arrangement = Arrangement {
            hands: self.hand_rows(),
            standing: last.map(|turn| side_of(turn.seat, &self.seen)),
            touch: &|index, card| self.picker.touch(index, card),
        };
        act(&mut self.cards, &arrangement)
    }
}

/// What the other player scores if the one who sees this gives up now.
pub(super) fn forfeit(seen: &Seen) -> u32 {
    let left = seen.hand.len();
    (if left == seen.setup.hand_size() { 2 * left } else { left }) as u32
}

fn side_of(seat: Seat, seen: &Seen) -> Side {
    if seat == seen.seat.unwrap_or_default() { Side::Near } else { Side::Far }
}

fn count_at(side: Side, seen: &Seen) -> usize {
    seen.counts[usize::from(side_of(Seat(0), seen) != side)].into()
}

fn deed(turn: &Turn, seen: &Seen) -> Deed {
    Play::of(Hand::of(&turn.cards), seen.setup.runs).map_or(Deed::Passed, |play| Deed::Played(play.kind()))
}

/// The hand that a side began with, as far as it may be known.
fn dealt_to(side: Side, seen: &Seen) -> Vec<Option<Card>> {
    let turns = seen.history.iter().filter(|turn| side_of(turn.seat, seen) == side);
    let played = turns.flat_map(|turn| &turn.cards);
    if side == Side::Far || seen.seat.is_none() {
        return vec![None; count_at(side, seen) + played.count()];
    }
    let mut hand: Vec<_> = played.chain(&seen.hand).copied().map(Some).collect();
    hand.sort();
    hand
}

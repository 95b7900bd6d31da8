//! Choosing cards, by pointer and by keys.

use std::ops::RangeInclusive;

use parlor_engine::{Button, Input, Key, Mouse, Pad, Vec2};

use super::Desk;
use super::controls::{CLEAR, RAISE};
use super::layout::{self, NEAR_HAND};
use crate::view::sounds;
use crate::{Card, Hand, Play, Rank, Seen, hints};

/// The cards that the player has raised, and where the pointer and the keyboard are in the hand.
#[derive(Debug, Default)]
pub(super) struct Picker {
    raised: Vec<Card>,
    hovered: Option<usize>,
    /// Where a drag began, and where it is now.
    sweep: Option<(usize, usize)>,
    /// There once the keyboard has been used, until the pointer is.
    cursor: Option<usize>,
    /// Which of this turn's hints is showing, and how many there are.
    hint: Option<(usize, usize)>,
    /// The last key was the 1 of a 10, so its 0 raises nothing more.
    awaits_zero: bool,
}

impl Picker {
    pub(super) fn raised(&self) -> &[Card] {
        &self.raised
    }

    pub(super) fn cursor(&self) -> Option<usize> {
        self.cursor
    }

    pub(super) fn hint(&self) -> Option<(usize, usize)> {
        self.hint
    }

    /// How far a card is lifted, and how far it is in shade.
    pub(super) fn touch(&self, index: usize, card: Card) -> (f32, f32) {
        let nudge = if self.hovered == Some(index) { layout::NUDGE } else { 0.0 };
        let is_swept = self.sweep.is_some_and(|sweep| span(sweep).contains(&index));
        (if self.raised.contains(&card) { layout::RAISE } else { nudge }, f32::from(is_swept))
    }

    /// Catches up with a hand that a turn may have changed.
    pub(super) fn follow(&mut self, seen: &Seen) {
        if seen.ending.is_some() {
            *self = Self::default();
        }
        self.raised.retain(|card| seen.hand.contains(card));
        let last = seen.hand.len().checked_sub(1);
        self.cursor = self.cursor.zip(last).map(|(cursor, last)| cursor.min(last));
        self.sweep = self.sweep.filter(|sweep| Some(*span(*sweep).end()) <= last);
        self.hint = None;
    }

    pub(super) fn lower_all(&mut self) {
        self.raised.clear();
    }

    /// Raises the next of the legal plays. False if there is none.
    pub(super) fn next_hint(&mut self, seen: &Seen) -> bool {
        let plays = hints(seen);
        let index = self.hint.map_or(0, |(index, _)| index + 1) % plays.len().max(1);
        let Some(play) = plays.get(index) else { return false };
        (self.raised, self.hint) = (play.pick(&seen.hand), Some((index, plays.len())));
        true
    }

    pub(super) fn control(&mut self, seen: &Seen, desk: &mut Desk) {
        let before = self.raised.clone();
        self.follow_pointer(seen, desk);
        self.follow_keys(seen, desk);
        if self.raised != before {
            self.hint = None;
            desk.tick.play(sounds::PICK.semitones(if self.raised.len() > before.len() { 0.0 } else { -5.0 }));
        }
    }

    fn follow_pointer(&mut self, seen: &Seen, desk: &Desk) {
        let (input, count) = (desk.tick.input, seen.hand.len());
        let under = |at: Vec2| {
            (0..count).rfind(|&index| {
                let area = NEAR_HAND.area(index, count);
                // A raised card still answers where it lay, so that a second click lowers it.
                let lift = if self.raised.contains(&seen.hand[index]) { layout::RAISE } else { 0.0 };
                area.contains(at) || area.contains(at + Vec2::Y * lift)
            })
        };
        let (clicked, hovered) = (input.click(Mouse::Left).and_then(under), input.pointer().and_then(under));
        if input.pointer_moved() || clicked.is_some() {
            self.cursor = None;
        }
        self.hovered = hovered.filter(|_| self.cursor.is_none());
        if let Some(index) = clicked {
            self.sweep = Some((index, index));
        } else if let (Some((_, end)), Some(at)) =
            (&mut self.sweep, input.pointer().filter(|_| input.pointer_moved()))
        {
            *end = (0..count).rfind(|&index| NEAR_HAND.area(index, count).x <= at.x).unwrap_or(0);
        }
        if (input.released(Mouse::Left) || !input.held(Mouse::Left))
            && let Some(swept) = self.sweep.take().and_then(|sweep| seen.hand.get(span(sweep)))
        {
            match run_across(swept, seen).filter(|_| self.raised.is_empty()) {
                Some(run) => self.raised = run.pick(swept),
                None => swept.iter().for_each(|&card| self.toggle(card)),
            }
        }
        if input.pressed(Mouse::Right) {
            self.raised.clear();
        }
    }

    fn follow_keys(&mut self, seen: &Seen, desk: &mut Desk) {
        let (input, Some(last)) = (desk.tick.input, seen.hand.len().checked_sub(1)) else { return };
        let arrow = |key: Key, pad: Pad| input.repeated(key) || input.repeated(pad);
        let moved = match self.cursor {
            _ if input.pressed(Key::Home) => Some(0),
            _ if input.pressed(Key::End) => Some(last),
            cursor if arrow(Key::Left, Pad::Left) => {
                Some(cursor.and_then(|at| at.checked_sub(1)).unwrap_or(last))
            }
            cursor if arrow(Key::Right, Pad::Right) => {
                Some(cursor.filter(|&at| at < last).map_or(0, |at| at + 1))
            }
            _ => None,
        };
        if let Some(to) = moved {
            if input.shift() {
                let passed = self.cursor.into_iter().chain([to]).filter_map(|index| seen.hand.get(index));
                self.raised.extend(passed);
                self.raised.sort();
                self.raised.dedup();
            }
            self.cursor = Some(to);
            desk.tick.play(parlor_engine::theme::STEP);
        }
        if desk.pressed(RAISE) {
            let cursor = *self.cursor.get_or_insert(0);
            self.toggle(seen.hand[cursor.min(last)]);
        }
        if desk.pressed(CLEAR) {
            self.raised.clear();
        }
        for (button, _) in input.presses() {
            let typed = character_of(button, input).filter(|_| !desk.is_bound(button));
            let ends_ten = self.awaits_zero && typed == Some('0');
            self.awaits_zero = typed == Some('1');
            let letter = typed.map(|typed| if matches!(typed, '0' | '1') { 'T' } else { typed });
            if let Some(Ok(rank)) = letter.filter(|_| !ends_ten).map(Rank::try_from) {
                self.type_rank(rank, seen);
            }
        }
    }

    /// Raises one more card of a rank, or lowers them all once all are up.
    fn type_rank(&mut self, rank: Rank, seen: &Seen) {
        match seen.hand.iter().find(|card| card.rank() == rank && !self.raised.contains(card)) {
            Some(&card) => self.raised.push(card),
            None => self.raised.retain(|card| card.rank() != rank),
        }
    }

    fn toggle(&mut self, card: Card) {
        match self.raised.iter().position(|&raised| raised == card) {
            Some(index) => _ = self.raised.remove(index),
            None => self.raised.push(card),
        }
    }
}

fn span((from, to): (usize, usize)) -> RangeInclusive<usize> {
    from.min(to)..=from.max(to)
}

/// The largest playable run from the first swept rank to the last, so that a drag skips spare cards.
fn run_across(swept: &[Card], seen: &Seen) -> Option<Play> {
    let (low, high) = (swept.first()?.rank(), swept.last()?.rank());
    let on = seen.to_beat().filter(|_| seen.is_my_turn());
    let spans = |play: &Play| low != high && play.rank() == low && play.cards().count(high) > 0;
    Hand::of(swept).plays(on, seen.setup.runs).into_iter().filter(spans).max_by_key(|play| play.cards().len())
}

/// Digits go by their place, since some layouts need Shift for them.
fn character_of(button: Button, input: &Input) -> Option<char> {
    let Button::Key(key) = button else { return None };
    let digit = key.label().trim_start_matches("Num ").parse().ok().filter(char::is_ascii_digit);
    digit.or(input.letter(key))
}

//! Choosing cards, by pointer and by keys.

use std::ops::RangeInclusive;

use parlor_engine::{Button, Device, Input, Key, Mouse, Pad, Vec2, theme};

use super::controls::{CLEAR, ControlContext, RAISE};
use super::layout::{HOVER_LIFT, Layout};
use crate::bot::hints;
use crate::rules::{Card, Hand, Play, Rank, Seen};
use crate::view::art::Pose;
use crate::view::sounds;

/// A finger that has moved less than this is tapping, even if it has rolled onto the next card.
const TAP_SLOP: f32 = 12.0;

/// The cards that the player has raised, and where the pointer and the keyboard are in the hand.
#[derive(Debug, Default)]
pub(super) struct Picker {
    raised: Vec<Card>,
    hovered: Option<usize>,
    /// Where a drag began, and where it is now.
    drag: Option<(usize, usize)>,
    /// The keyboard's place in the hand. Using the pointer hides it.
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

    /// A card's `pose` in the hand, lifted if it is raised or pointed at, and shaded under a drag.
    pub(super) fn highlight(&self, pose: Pose, index: usize, card: Card, layout: &Layout) -> Pose {
        let hover_lift = if self.hovered == Some(index) { HOVER_LIFT } else { 0.0 };
        let lift = if self.raised.contains(&card) { layout.raised_lift } else { hover_lift };
        let is_dragged = self.drag.is_some_and(|drag| span(drag).contains(&index));
        Pose { at: pose.at - Vec2::Y * lift, shade: f32::from(is_dragged), ..pose }
    }

    /// Catches up with a hand that a turn may have changed.
    pub(super) fn follow(&mut self, seen: &Seen) {
        if seen.ending.is_some() {
            *self = Self::default();
        }
        self.raised.retain(|card| seen.hand.contains(card));
        let last = seen.hand.len().checked_sub(1);
        self.cursor = self.cursor.zip(last).map(|(cursor, last)| cursor.min(last));
        self.drag = self.drag.filter(|drag| Some(*span(*drag).end()) <= last);
        self.hint = None;
    }

    pub(super) fn raise_only(&mut self, cards: Vec<Card>) {
        self.raised = cards;
    }

    pub(super) fn lower_all(&mut self) {
        self.raised.clear();
        self.hint = None;
    }

    /// Raises the next of the legal plays. False if there is none.
    pub(super) fn next_hint(&mut self, seen: &Seen) -> bool {
        let plays = hints(seen);
        let index = self.hint.map_or(0, |(index, _)| index + 1) % plays.len().max(1);
        let Some(play) = plays.get(index) else { return false };
        self.raised = play.pick(&seen.hand);
        self.hint = Some((index, plays.len()));
        true
    }

    pub(super) fn control(&mut self, seen: &Seen, layout: &Layout, cx: &mut ControlContext) {
        let before = self.raised.clone();
        self.follow_pointer(seen, layout, cx);
        self.follow_keys(seen, cx);
        if self.raised != before {
            self.hint = None;
            cx.tick.play(sounds::PICK.semitones(if self.raised.len() > before.len() { 0.0 } else { -5.0 }));
        }
    }

    fn follow_pointer(&mut self, seen: &Seen, layout: &Layout, cx: &mut ControlContext) {
        let input = cx.tick.input;
        let count = seen.hand.len();
        let fan = layout.near_hand(&seen.hand);
        for index in 0..count {
            cx.ui.dense().own_target(fan.area(index).intersect(cx.tick.stage));
        }
        let under = |at: Vec2| {
            (0..count).rfind(|&index| {
                let area = fan.area(index);
                // A raised card can still be clicked where it lay, so that a second click lowers it.
                let lift = if self.raised.contains(&seen.hand[index]) { layout.raised_lift } else { 0.0 };
                area.contains(at) || area.contains(at + Vec2::Y * lift)
            })
        };
        let clicked = input.click(Mouse::Left).and_then(under);
        let hovered = input.pointer().and_then(under);
        if input.pointer_moved() || clicked.is_some() {
            self.cursor = None;
        }
        self.hovered = hovered.filter(|_| self.cursor.is_none() && input.device() != Device::Touch);
        let is_tapping =
            |at: Vec2| input.touches().first().is_some_and(|touch| touch.start.distance(at) < TAP_SLOP);
        if let Some(index) = clicked {
            self.drag = Some((index, index));
        } else if let (Some((start, end)), Some(at)) =
            (&mut self.drag, input.pointer().filter(|_| input.pointer_moved()))
        {
            *end = if is_tapping(at) { *start } else { fan.nearest(at) };
        }
        if input.touches().len() > 1 || input.touches().iter().any(|touch| touch.cancelled) {
            self.drag = None;
        }
        if (input.released(Mouse::Left) || !input.held(Mouse::Left))
            && let Some(dragged) = self.drag.take().and_then(|drag| seen.hand.get(span(drag)))
        {
            match run_across(dragged, seen).filter(|_| self.raised.is_empty()) {
                Some(run) => self.raised = run.pick(dragged),
                None => {
                    for &card in dragged {
                        self.toggle(card);
                    }
                }
            }
        }
        if input.pressed(Mouse::Right) {
            self.raised.clear();
        }
    }

    fn follow_keys(&mut self, seen: &Seen, cx: &mut ControlContext) {
        let input = cx.tick.input;
        let Some(last) = seen.hand.len().checked_sub(1) else { return };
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
            cx.tick.play(theme::STEP);
        }
        if cx.pressed(RAISE) {
            let cursor = *self.cursor.get_or_insert(0);
            self.toggle(seen.hand[cursor.min(last)]);
        }
        if cx.pressed(CLEAR) {
            self.raised.clear();
        }
        for (button, _) in input.presses() {
            let typed = character_of(button, input).filter(|_| !cx.is_bound(button));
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
        if self.raised.contains(&card) {
            self.raised.retain(|&raised| raised != card);
        } else {
            self.raised.push(card);
        }
    }
}

fn span((from, to): (usize, usize)) -> RangeInclusive<usize> {
    from.min(to)..=from.max(to)
}

/// The largest playable run from the first dragged rank to the last, so that a drag skips spare cards.
fn run_across(dragged: &[Card], seen: &Seen) -> Option<Play> {
    let low = dragged.first()?.rank();
    let high = dragged.last()?.rank();
    let on = seen.to_beat().filter(|_| seen.is_my_turn());
    let spans = |play: &Play| low != high && play.rank() == low && play.cards().count(high) > 0;
    Hand::of(dragged)
        .plays(on, seen.setup.runs)
        .into_iter()
        .filter(spans)
        .max_by_key(|play| play.cards().len())
}

/// Digits are read from the physical key, since some layouts need Shift for them.
fn character_of(button: Button, input: &Input) -> Option<char> {
    let Button::Key(key) = button else { return None };
    let digit = key.label().trim_start_matches("Num ").parse().ok().filter(char::is_ascii_digit);
    digit.or(input.letter(key))
}

//! Breaks a roll down into the steps that animate its walker: hops, slides and falls.

use std::collections::VecDeque;

use parlor_engine::{Sound, Vec2};

use crate::board::{Cell, Destination, Draft, Finish};
use crate::rules::{Fate, Turn};
use crate::view::board_art::Passage;
use crate::view::board_layout::{SQUARE, center_of};
use crate::view::figures::Mood;
use crate::view::sounds;

/// The walker waits this long for the die to land.
pub(super) const SETTLE_SECONDS: f32 = 0.5;
const HOP_SECONDS: f32 = 0.22;
/// A long walk is sped up to take no longer than this.
const MAX_WALK_SECONDS: f32 = 2.0;
const REACTION_SECONDS: f32 = 0.5;
pub(super) const PASSAGE_SECONDS: f32 = 0.8;
const REST_SECONDS: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Movement {
    Stand,
    Hop,
    Glide,
    /// Shrinks away, and grows again elsewhere.
    Warp,
    /// Spins down into a pit.
    Sink,
    /// Wanders out of sight.
    Fade,
    /// Goes in at the door.
    Enter,
    /// Stands while a crow flies off.
    Robbed,
}

/// One stretch of a walker's motion, in board units.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) movement: Movement,
    pub(super) from: Vec2,
    pub(super) to: Vec2,
    pub(super) seconds: f32,
    pub(super) mood: Mood,
    /// Played as it begins.
    pub(super) sound: Option<Sound>,
    /// The message for a speech bubble as it begins.
    pub(super) speech: Option<&'static str>,
}

struct StepBuilder<'a> {
    draft: &'a Draft,
    steps: VecDeque<Step>,
    at: Vec2,
    mood: Mood,
}

/// The steps of `turn`, which left its walker with `fate`.
pub(super) fn steps_of(draft: &Draft, turn: &Turn, fate: Option<Fate>) -> VecDeque<Step> {
    let cell = turn.before.mover().situation.cell;
    let mut builder =
        StepBuilder { draft, steps: VecDeque::new(), at: center_of(draft.path[cell]), mood: Mood::Calm };
    builder.add(Movement::Stand, builder.at, SETTLE_SECONDS);
    builder.walk_on(cell, turn.face.into());
    if let Some((cell, kind)) = turn.result.special_cell {
        builder.react_to_cell(cell, kind, turn);
    }
    match fate {
        Some(Fate::Home) => builder.react(Movement::Enter, Mood::Glad, sounds::DOORBELL, None),
        Some(Fate::OutOfRolls) => {
            builder.react(Movement::Stand, Mood::Asleep, sounds::YAWN, Some("speech-tired"))
        }
        _ => {}
    }
    if !matches!(fate, Some(Fate::Home | Fate::PastHome | Fate::InPit)) {
        builder.add(Movement::Stand, builder.at, REST_SECONDS);
    }
    builder.steps
}

impl StepBuilder<'_> {
    fn add(&mut self, movement: Movement, to: Vec2, seconds: f32) -> &mut Step {
        let from = std::mem::replace(&mut self.at, to);
        let index = self.steps.len();
        self.steps.push_back(Step {
            movement,
            from,
            to,
            seconds,
            mood: self.mood,
            sound: None,
            speech: None,
        });
        &mut self.steps[index]
    }

    fn react(&mut self, movement: Movement, mood: Mood, sound: Sound, speech: Option<&'static str>) {
        self.mood = mood;
        let seconds = if matches!(movement, Movement::Sink | Movement::Robbed) {
            PASSAGE_SECONDS
        } else {
            REACTION_SECONDS
        };
        let step = self.add(movement, self.at, seconds);
        step.sound = Some(sound);
        step.speech = speech;
    }

    fn hop(&mut self, cells: impl ExactSizeIterator<Item = usize>) {
        let seconds = HOP_SECONDS.min(MAX_WALK_SECONDS / cells.len().max(1) as f32);
        for (count, cell) in cells.enumerate() {
            self.add(Movement::Hop, center_of(self.draft.path[cell]), seconds).sound =
                Some(sounds::hop(count));
        }
    }

    /// Hops `steps` on from `cell`, and does what the finish says about any excess.
    fn walk_on(&mut self, cell: usize, steps: usize) {
        let draft = self.draft;
        if draft.stays(cell, steps) {
            return self.react(Movement::Stand, Mood::Dismayed, sounds::SETBACK, Some("speech-stay"));
        }
        let target = cell + steps;
        let home = draft.home();
        self.hop(cell + 1..target.min(home) + 1);
        match (draft.walk(cell, steps), draft.finish) {
            (Destination::At(back_to), Finish::Bounce) if target > home => {
                self.react(Movement::Stand, Mood::Dismayed, sounds::KNOCK, Some("speech-bounce"));
                self.hop((back_to..home).rev());
            }
            (Destination::PastHome, _) => {
                self.mood = Mood::Dismayed;
                let onward = (self.at - center_of(draft.path[home - 1])).direction().unwrap_or_default();
                let step = self.add(Movement::Fade, self.at + onward * SQUARE * 1.3, PASSAGE_SECONDS);
                step.sound = Some(sounds::SETBACK);
                step.speech = Some("speech-past");
            }
            _ => {}
        }
    }

    fn react_to_cell(&mut self, cell: usize, kind: Cell, turn: &Turn) {
        match kind {
            Cell::Forward(cells) => {
                self.react(Movement::Stand, Mood::Glad, sounds::BOOST, Some("speech-forward"));
                self.walk_on(cell, cells);
            }
            Cell::Back(cells) => {
                self.react(Movement::Stand, Mood::Dismayed, sounds::SETBACK, Some("speech-back"));
                self.hop((cell.saturating_sub(cells)..cell).rev());
            }
            Cell::Goto(target) => {
                self.mood = if target > cell { Mood::Glad } else { Mood::Dismayed };
                self.add(Movement::Stand, self.at, REST_SECONDS);
                let (movement, sound) = match Passage::between(self.draft, cell, target) {
                    Passage::Ladder => (Movement::Glide, sounds::CLIMB),
                    Passage::Slide => (Movement::Glide, sounds::SLIDE),
                    Passage::Door => (Movement::Warp, sounds::WARP),
                };
                self.add(movement, center_of(self.draft.path[target]), PASSAGE_SECONDS).sound = Some(sound);
            }
            Cell::Pit => self.react(Movement::Sink, Mood::Dismayed, sounds::FALL, Some("speech-pit")),
            Cell::Mud => self.react(Movement::Stand, Mood::Dismayed, sounds::SQUELCH, Some("speech-mud")),
            Cell::Crow if has_spare_dice_after(turn) => {
                self.react(Movement::Robbed, Mood::Dismayed, sounds::CAW, Some("speech-crow"));
            }
            Cell::Crow => self.react(Movement::Stand, Mood::Glad, sounds::CAW, Some("speech-crow-empty")),
        }
    }
}

/// Whether the walker has any spare dice left for a crow to take.
fn has_spare_dice_after(turn: &Turn) -> bool {
    let uses: u32 = turn.before.mover().situation.uses.into_iter().map(u32::from).sum();
    uses > u32::from(turn.die > 0)
}

//! Breaks a roll down into the hops, slides and tumbles that show it.

use std::collections::VecDeque;

use parlor_engine::{Sound, Vec2};

use super::figures::Mood;
use super::layout::{SQUARE, middle};
use super::meadow::Passage;
use super::sounds;
use crate::board::{Cell, Draft, Finish, Stop};
use crate::rules::{Fate, Turn};

pub(super) const SETTLE_SECONDS: f32 = 0.5;
const HOP_SECONDS: f32 = 0.22;
/// A long walk is hurried, so as to take no longer than this.
const LONGEST_WALK_SECONDS: f32 = 2.0;
const NOTICE_SECONDS: f32 = 0.5;
const PASSAGE_SECONDS: f32 = 0.8;
const REST_SECONDS: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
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
pub(super) struct Beat {
    pub(super) gait: Gait,
    pub(super) from: Vec2,
    pub(super) to: Vec2,
    pub(super) seconds: f32,
    pub(super) mood: Mood,
    /// Played as it begins.
    pub(super) sound: Option<Sound>,
    /// The message that the walker calls out as it begins.
    pub(super) call: Option<&'static str>,
}

struct Script<'a> {
    draft: &'a Draft,
    beats: VecDeque<Beat>,
    at: Vec2,
    mood: Mood,
}

/// The beats of `turn`, which left its walker with `fate`.
pub(super) fn beats(draft: &Draft, turn: &Turn, fate: Option<Fate>) -> VecDeque<Beat> {
    let cell = turn.before.mover().situation.cell;
    let mut script = Script { draft, beats: VecDeque::new(), at: middle(draft.path[cell]), mood: Mood::Calm };
    script.add(Gait::Stand, script.at, SETTLE_SECONDS).sound = Some(sounds::SETTLE);
    script.walk_on(cell, cell + usize::from(turn.face));
    if let Some((cell, kind)) = turn.arrival.acted {
        script.follow(cell, kind, turn);
    }
    match fate {
        Some(Fate::Home) => script.react(Gait::Enter, Mood::Glad, sounds::DOORBELL, None),
        Some(Fate::OutOfRolls) => script.react(Gait::Stand, Mood::Asleep, sounds::YAWN, Some("call-tired")),
        _ => {}
    }
    if !matches!(fate, Some(Fate::Home | Fate::PastHome | Fate::InPit)) {
        script.add(Gait::Stand, script.at, REST_SECONDS);
    }
    script.beats
}

impl Script<'_> {
    fn add(&mut self, gait: Gait, to: Vec2, seconds: f32) -> &mut Beat {
        let from = std::mem::replace(&mut self.at, to);
        let index = self.beats.len();
        self.beats.push_back(Beat { gait, from, to, seconds, mood: self.mood, sound: None, call: None });
        &mut self.beats[index]
    }

    fn react(&mut self, gait: Gait, mood: Mood, sound: Sound, call: Option<&'static str>) {
        self.mood = mood;
        let beat = self.add(
            gait,
            self.at,
            if matches!(gait, Gait::Sink | Gait::Robbed) { PASSAGE_SECONDS } else { NOTICE_SECONDS },
        );
        (beat.sound, beat.call) = (Some(sound), call);
    }

    fn hop(&mut self, cells: impl ExactSizeIterator<Item = usize>) {
        let seconds = HOP_SECONDS.min(LONGEST_WALK_SECONDS / cells.len().max(1) as f32);
        for (count, cell) in cells.enumerate() {
            self.add(Gait::Hop, middle(self.draft.path[cell]), seconds).sound = Some(sounds::hop(count));
        }
    }

    /// Hops toward `aim`, and does what the finish says about any excess.
    fn walk_on(&mut self, cell: usize, aim: usize) {
        let (draft, home) = (self.draft, self.draft.home());
        self.hop(cell + 1..aim.min(home) + 1);
        match (draft.walk_to(aim), draft.finish) {
            (Stop::At(back_to), Finish::Bounce) if aim > home => {
                self.react(Gait::Stand, Mood::Dismayed, sounds::KNOCK, Some("call-bounce"));
                self.hop((back_to..home).rev());
            }
            (Stop::PastHome, _) => {
                self.mood = Mood::Dismayed;
                let onward = (self.at - middle(draft.path[home - 1])).direction().unwrap_or_default();
                let beat = self.add(Gait::Fade, self.at + onward * SQUARE * 1.3, PASSAGE_SECONDS);
                (beat.sound, beat.call) = (Some(sounds::SETBACK), Some("call-past"));
            }
            _ => {}
        }
    }

    fn follow(&mut self, cell: usize, kind: Cell, turn: &Turn) {
        match kind {
            Cell::Forward(cells) => {
                self.react(Gait::Stand, Mood::Glad, sounds::BOOST, Some("call-forward"));
                self.walk_on(cell, cell + cells);
            }
            Cell::Back(cells) => {
                self.react(Gait::Stand, Mood::Dismayed, sounds::SETBACK, Some("call-back"));
                self.hop((cell.saturating_sub(cells)..cell).rev());
            }
            Cell::Goto(target) => {
                self.mood = if target > cell { Mood::Glad } else { Mood::Dismayed };
                self.add(Gait::Stand, self.at, REST_SECONDS);
                let (gait, sound) = match Passage::between(self.draft, cell, target) {
                    Passage::Ladder => (Gait::Glide, sounds::CLIMB),
                    Passage::Slide => (Gait::Glide, sounds::SLIDE),
                    Passage::Door => (Gait::Warp, sounds::WARP),
                };
                self.add(gait, middle(self.draft.path[target]), PASSAGE_SECONDS).sound = Some(sound);
            }
            Cell::Pit => self.react(Gait::Sink, Mood::Dismayed, sounds::FALL, Some("call-pit")),
            Cell::Mud => self.react(Gait::Stand, Mood::Dismayed, sounds::SQUELCH, Some("call-mud")),
            Cell::Crow
                if turn.before.mover().situation.uses.iter().map(|&uses| u32::from(uses)).sum::<u32>()
                    > u32::from(turn.die > 0) =>
            {
                self.react(Gait::Robbed, Mood::Dismayed, sounds::CAW, Some("call-crow"));
            }
            Cell::Crow => self.react(Gait::Stand, Mood::Glad, sounds::CAW, Some("call-crow-empty")),
        }
    }
}

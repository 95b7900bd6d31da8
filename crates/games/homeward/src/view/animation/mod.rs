//! The objects of the play screen. They trail behind the rules, which settle a roll all at once.

mod die;
mod effects;
mod house;
mod state;
mod steps;
mod walker;

use die::Die;
use effects::{Crow, SpeechBubble};
use house::{Heart, House};
use parlor_engine::{Canvas, Handle, Play, Rect, Rng, Stage, World};
use state::{AnimationTick, Shown};
use walker::{MovingWalker, StandingWalker};

use super::Homeward;
use super::board_layout::square_of;
use super::landscape::Ambience;
use crate::board::Square;
use crate::rules::{Event, Standings, Turn, Walk};

#[derive(Debug, Default)]
pub(super) struct Animation {
    world: World<Shown>,
    /// The walker of the latest roll. It is gone once that roll has been shown.
    mover: Option<Handle<MovingWalker>>,
}

impl Animation {
    /// At rest, showing `walk` as it stands.
    pub(super) fn new(walk: &Walk, rng: Rng) -> Self {
        let mut world = World::new(Shown::new(walk, rng));
        world.spawn(Die::new(walk));
        if walk.winner().is_some() {
            world.spawn(Heart);
        } else {
            world.spawn(House);
        }
        for (seat, walker) in walk.standings.walkers().iter().enumerate() {
            if walker.is_on_path() {
                world.spawn(StandingWalker::new(seat, &walk.standings));
            }
        }
        Self { world, mover: None }
    }

    pub(super) fn update(
        &mut self,
        walk: &Walk,
        events: &[Event],
        chosen_die: usize,
        play: &mut Play<Homeward>,
    ) {
        let texts = play.texts;
        self.world.shared.reduced_motion = play.settings.reduced_motion();
        self.world.shared.is_phone = Stage::is_phone(play.stage);
        // Starts the first objects and ends a skipped roll, so that neither loses a tick.
        self.world.flush_with(AnimationTick { tick: play.tick.reborrow(), walk, events, texts, chosen_die });
        if !events.is_empty() {
            self.world.shared.ambience.wake();
        }
        if events.iter().any(|event| matches!(event, Event::Settled(_))) {
            self.mover = MovingWalker::spawn(&mut self.world, walk);
        }
        self.world.tick_with(
            play.dt,
            AnimationTick { tick: play.tick.reborrow(), walk, events, texts, chosen_die },
        );
        self.world.shared.update(play.dt);
    }

    /// Jumps to the end of the roll that is being shown.
    pub(super) fn skip(&mut self) {
        if let Some(mover) = self.mover {
            self.world.destroy(mover);
        }
    }

    /// The roll that is being shown.
    pub(super) fn turn(&self) -> Option<&Turn> {
        self.world.shared.turn.as_ref()
    }

    /// The standings as the player has seen them so far.
    pub(super) fn standings(&self) -> &Standings {
        &self.world.shared.standings
    }

    /// Goes from 0 to 1 once the last roll has been shown.
    pub(super) fn ending(&self) -> f32 {
        self.world.shared.ending.value()
    }

    pub(super) fn ambience(&self) -> &Ambience {
        &self.world.shared.ambience
    }

    pub(super) fn seconds_spun(&self) -> f32 {
        self.world.all::<Die>().next().map_or(0.0, |die| die.seconds_spun)
    }

    /// The square that has to be in view.
    pub(super) fn focus(&self) -> Square {
        let moving = self.mover.and_then(|mover| self.world.get(mover)?.step());
        let resting = self.world.shared.cells[self.standings().mover().situation.cell];
        square_of(moving.map_or(resting, |step| step.from))
    }

    /// Whether anything moves that the match need not wait for.
    pub(super) fn is_moving(&self) -> bool {
        self.world.shared.is_moving()
            || self.world.count::<SpeechBubble>() > 0
            || self.world.all::<StandingWalker>().any(StandingWalker::is_moving)
    }

    pub(super) fn census(&self) -> Vec<(&'static str, usize)> {
        self.world.census().chain([("Spark", self.world.shared.sparks.len())]).collect()
    }

    /// Draws in board units.
    pub(super) fn draw_board_objects(&self, canvas: &mut Canvas, blend: f32) {
        canvas.objects::<(House, Heart, StandingWalker, MovingWalker, Crow)>(&self.world, blend);
        self.world.shared.sparks.draw(canvas, blend);
        canvas.objects::<(SpeechBubble,)>(&self.world, blend);
    }

    pub(super) fn draw_die(&self, canvas: &mut Canvas, area: Rect, blend: f32) {
        for die in self.world.all::<Die>() {
            die.draw(canvas, area, &self.world.shared, blend);
        }
    }
}

//! The walkers. While its roll is shown, a [`MovingWalker`] takes the place of a [`StandingWalker`].

use std::collections::VecDeque;
use std::f32::consts::TAU;

use parlor_engine::{Canvas, Context, Draw, Ease, Handle, Object, Rect, Tween, Vec2, World, vec2};

use super::effects::{Crow, SpeechBubble};
use super::house::Heart;
use super::state::{Shown, TICK_SECONDS, TOP_LAYER};
use super::steps::{Movement, Step, steps_of};
use crate::rules::{Fate, Standings, Turn, Walk};
use crate::setup::MAX_WALKERS;
use crate::view::board_art::{MAGIC, ROAD};
use crate::view::board_layout::SQUARE;
use crate::view::figures::{Mood, WalkerSprite};
use crate::view::sounds;
use crate::view::sprites::draw_at;

const HOP_HEIGHT: f32 = 24.0;
const STEP_ASIDE_SECONDS: f32 = 0.18;
const BUMP_SECONDS: f32 = 0.7;
const BUMP_HEIGHT: f32 = 70.0;
const ENDING_SECONDS: f32 = 0.6;
/// Where each seat stands on a cell that it shares.
const CORNERS: [Vec2; MAX_WALKERS] =
    [vec2(-15.0, -7.0), vec2(15.0, -7.0), vec2(-13.0, 13.0), vec2(13.0, 13.0)];

#[derive(Clone)]
pub(super) struct StandingWalker {
    seat: usize,
    has_turn: bool,
    /// How far it has stepped into its corner to share the cell, from 0 to 1.
    aside: Tween<f32>,
    /// How far it still is from its cell, as it flies there after a bump.
    flight: Tween<Vec2>,
}

impl StandingWalker {
    pub(super) fn new(seat: usize, standings: &Standings) -> Self {
        Self {
            seat,
            has_turn: seat == standings.turn,
            aside: Tween::at(f32::from(shares_cell(standings, seat))),
            flight: Tween::at(Vec2::ZERO),
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.aside.is_moving() || self.flight.is_moving()
    }
}

impl Object<Shown> for StandingWalker {
    fn update(&mut self, _: &mut Context<Self, Shown>, dt: f32) {
        self.aside.update(dt);
        self.flight.update(dt);
    }
}

impl Draw<Shown> for StandingWalker {
    fn draw(&self, canvas: &mut Canvas, shown: &Shown, _: f32) {
        let walker = &shown.standings.walkers()[self.seat];
        let is_race = shown.standings.is_race();
        let mood = match walker.fate {
            None if (walker.is_stuck && is_race) || self.flight.is_moving() => Mood::Dismayed,
            None => Mood::Calm,
            Some(Fate::OutOfRolls) => Mood::Asleep,
            // A log may hold several rolls in one tick, of which only the last is shown.
            Some(_) => return,
        };
        let here = shown.cells[walker.situation.cell];
        let gaze = (shown.cells[walker.situation.cell + 1] - here) / SQUARE;
        let figure = shown.figures[self.seat];
        if is_race && self.has_turn && !shown.standings.is_over() {
            canvas.outline(Rect::around(here, 60.0, 60.0), 14.0, 4.0, figure.coat());
        }
        let flown =
            if self.flight.is_moving() && !shown.reduced_motion { self.flight.progress() } else { 0.0 };
        let at = here + self.flight.value() - Vec2::Y * BUMP_HEIGHT * shown.hop_height(flown, 1.0);
        draw_aside(canvas, at, self.seat, self.aside.value(), |canvas| {
            canvas.rotate(flown * TAU);
            WalkerSprite { figure, mood, gaze, lift: 0.0 }.draw(canvas);
        });
    }

    fn layer(&self) -> i32 {
        if self.has_turn { TOP_LAYER } else { self.seat as i32 }
    }
}

/// Acts out one roll. Destroying it early skips to the result.
#[derive(Clone)]
pub(super) struct MovingWalker {
    seat: usize,
    aside: Tween<f32>,
    steps: VecDeque<Step>,
    /// How far into the first step it is.
    seconds: f32,
}

impl MovingWalker {
    /// Starts to show the latest roll of `walk`.
    pub(super) fn spawn(world: &mut World<Shown>, walk: &Walk) -> Option<Handle<Self>> {
        let turn = *walk.turns.last()?;
        let seat = turn.before.turn;
        let (handle, standing) = world.iter::<StandingWalker>().find(|(_, walker)| walker.seat == seat)?;
        let mut aside = standing.aside;
        aside.go_to(0.0, STEP_ASIDE_SECONDS, Ease::Out);
        world.destroy(handle);
        world.shared.standings = turn.before;
        world.shared.turn = Some(turn);
        let steps = steps_of(walk.setup.board.draft(), &turn, walk.standings.walkers()[seat].fate);
        Some(world.spawn(Self { seat, aside, steps, seconds: 0.0 }))
    }

    pub(super) fn step(&self) -> Option<&Step> {
        self.steps.front()
    }

    /// Plays the sound and effects of the first step, or leaves if there is none.
    fn begin_step(&self, cx: &mut Context<Self, Shown>) {
        let Some(step) = self.step() else { return cx.destroy_self() };
        if let Some(sound) = &step.sound {
            cx.tick.play(sound.clone());
        }
        if let Some(message) = step.speech {
            cx.spawn(SpeechBubble::new(cx.tick.texts.get(message).into_owned(), step.from));
        }
        if step.movement == Movement::Robbed {
            cx.spawn(Crow { origin: step.from, seconds: self.seconds });
        }
    }
}

impl Object<Shown> for MovingWalker {
    fn start(&mut self, cx: &mut Context<Self, Shown>) {
        self.begin_step(cx);
    }

    fn update(&mut self, cx: &mut Context<Self, Shown>, dt: f32) {
        self.aside.update(dt);
        self.seconds += dt;
        let steps_before = self.steps.len();
        while let Some(done) = self.steps.pop_front_if(|step| step.seconds <= self.seconds) {
            self.seconds -= done.seconds;
            match done.movement {
                Movement::Hop => cx.shared.burst(done.to + Vec2::Y * 18.0, ROAD.lighten(0.4), 3, 70.0),
                Movement::Warp => cx.shared.burst(done.to, MAGIC, 16, 200.0),
                _ => {}
            }
        }
        if self.steps.len() < steps_before {
            self.begin_step(cx);
        }
    }

    /// Reveals the result of the roll.
    fn destroy(&mut self, cx: &mut Context<Self, Shown>) {
        let standings = cx.tick.walk.standings;
        cx.shared.standings = standings;
        if let Some(turn) = cx.shared.turn.take() {
            show_bumps(&turn, cx);
        }
        if standings.walkers()[self.seat].is_on_path() {
            cx.spawn(StandingWalker { aside: self.aside, ..StandingWalker::new(self.seat, &standings) });
        }
        for (_, walker) in cx.iter_mut::<StandingWalker>() {
            let aside = f32::from(shares_cell(&standings, walker.seat));
            walker.aside.go_to(aside, STEP_ASIDE_SECONDS, Ease::Out);
            walker.has_turn = walker.seat == standings.turn;
        }
        if standings.is_over() {
            cx.shared.ending.go_to(1.0, ENDING_SECONDS, Ease::Linear);
        }
        if standings.winner().is_some() {
            cx.spawn(Heart);
        }
    }
}

impl Draw<Shown> for MovingWalker {
    fn draw(&self, canvas: &mut Canvas, shown: &Shown, blend: f32) {
        let Some(step) = self.step() else { return };
        let progress = ((self.seconds + blend * TICK_SECONDS) / step.seconds).min(1.0);
        let way = step.to - step.from;
        let gaze = way.direction().unwrap_or_default();
        let lift = match step.movement {
            Movement::Hop => shown.hop_height(progress, 1.0) * HOP_HEIGHT,
            Movement::Fade => shown.hop_height(progress, 3.0) * HOP_HEIGHT / 2.0,
            _ => 0.0,
        };
        let (along, scale, angle) = match step.movement {
            Movement::Stand | Movement::Robbed => (0.0, 1.0, 0.0),
            Movement::Hop => (Ease::InOut.at(progress), 1.0, gaze.x * shown.hop_height(progress, 1.0) * 0.12),
            Movement::Glide => (Ease::InOut.at(progress), 1.0, libm::sinf(progress * 3.0 * TAU) * 0.12),
            Movement::Warp => (progress.round(), (1.0 - 2.0 * progress).abs(), progress * 2.0 * TAU),
            Movement::Sink => (0.0, 1.0 - Ease::InOut.at(progress), Ease::In.at(progress) * 2.0 * TAU),
            Movement::Enter => (0.0, 1.0 - Ease::In.at(progress), 0.0),
            Movement::Fade => (progress, 1.0 - Ease::In.at(progress), 0.0),
        };
        let sprite = WalkerSprite { figure: shown.figures[self.seat], mood: step.mood, gaze, lift };
        draw_aside(canvas, step.from, self.seat, self.aside.value(), |canvas| {
            draw_at(canvas, way * along, scale, |canvas| {
                canvas.rotate(if shown.reduced_motion { 0.0 } else { angle });
                sprite.draw(canvas);
            });
        });
    }

    fn layer(&self) -> i32 {
        TOP_LAYER
    }
}

/// Sends flying whoever `turn` has bumped.
fn show_bumps(turn: &Turn, cx: &mut Context<MovingWalker, Shown>) {
    for seat in (0..MAX_WALKERS).filter(|&seat| turn.bumped[seat]) {
        let [from, to] = [&turn.before, &cx.shared.standings]
            .map(|standings| cx.shared.cells[standings.walkers()[seat].situation.cell]);
        for (_, walker) in cx.iter_mut::<StandingWalker>().filter(|(_, walker)| walker.seat == seat) {
            walker.flight = Tween::new(from - to, Vec2::ZERO, BUMP_SECONDS, Ease::Linear);
        }
        cx.tick.play(sounds::BUMP);
        cx.shared.burst(from, cx.shared.figures[seat].coat(), 14, 260.0);
        cx.spawn(SpeechBubble::new(cx.tick.texts.get("speech-bump").into_owned(), from));
    }
}

fn shares_cell(standings: &Standings, seat: usize) -> bool {
    let walkers = standings.walkers();
    let cell = walkers[seat].situation.cell;
    walkers.iter().filter(|walker| walker.is_on_path() && walker.situation.cell == cell).count() > 1
}

/// Draws at `at`, but smaller and toward the seat's corner as `aside` goes from 0 to 1.
fn draw_aside(canvas: &mut Canvas, at: Vec2, seat: usize, aside: f32, draw: impl FnOnce(&mut Canvas)) {
    draw_at(canvas, at + CORNERS[seat] * aside, 1.0 - 0.3 * aside, draw);
}

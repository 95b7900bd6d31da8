//! What moves on the board. It trails behind the rules, which settle a roll all at once.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use parlor_engine::{
    Canvas, Color, Drawing, Ease, Emitter, Particle, Rect, Rng, Tick, Tween, Vec2, theme, vec2,
};

use super::figures::{self, COATS, Figure, HEART, Mood, placed};
use super::layout::{SQUARE, middle, square_of};
use super::meadow::{MAGIC, ROAD};
use super::script::{self, Beat, Gait};
use crate::board::Square;
use crate::rules::{Fate, Field, MOST_WALKERS, Turn, Walk};

const HOP_HEIGHT: f32 = 24.0;
const CALL_SECONDS: f32 = 1.2;
const HEART_SECONDS: f32 = 0.6;
const MAKE_ROOM_SECONDS: f32 = 0.18;
/// Where each seat stands on a cell that it shares.
const CORNERS: [Vec2; MOST_WALKERS] =
    [vec2(-15.0, -7.0), vec2(15.0, -7.0), vec2(-13.0, 13.0), vec2(13.0, 13.0)];

#[derive(Debug)]
pub(super) struct Motion {
    /// The roll that is being shown.
    pub(super) turn: Option<Turn>,
    /// How long ago its die settled.
    pub(super) seconds_shown: f32,
    beats: VecDeque<Beat>,
    /// How far into the first beat it is, once that has begun.
    seconds: Option<f32>,
    call: Option<(&'static str, Vec2, Tween<f32>)>,
    /// From house to heart, or just how long ago the match ended.
    pub(super) ending: Tween<f32>,
    /// How far each walker has stepped aside for others, from 0 to 1.
    aside: [Tween<f32>; MOST_WALKERS],
    sparks: Emitter,
    rng: Rng,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            turn: None,
            seconds_shown: 0.0,
            beats: VecDeque::new(),
            seconds: None,
            call: None,
            ending: Tween::at(0.0),
            aside: [Tween::at(0.0); MOST_WALKERS],
            sparks: Emitter::new(Vec2::Y * 260.0, 2.2),
            rng: Rng::default(),
        }
    }
}

impl Motion {
    /// At rest, with `walk` as it stands.
    pub(super) fn new(walk: &Walk, rng: Rng) -> Self {
        let aside = std::array::from_fn(|seat| Tween::at(f32::from(is_crowded(&walk.field, seat))));
        Self { ending: Tween::at(f32::from(walk.field.is_over())), aside, rng, ..Self::default() }
    }

    /// Starts to show the latest roll.
    pub(super) fn show(&mut self, walk: &Walk) {
        let Some(&turn) = walk.turns.last() else { return };
        self.beats =
            script::beats(walk.setup.board.draft(), &turn, walk.field.walkers()[turn.before.turn].fate);
        (self.turn, self.seconds, self.seconds_shown) = (Some(turn), None, 0.0);
    }

    pub(super) fn skip(&mut self) {
        self.beats.clear();
    }

    /// The field as the player has seen it so far.
    pub(super) fn field<'a>(&'a self, walk: &'a Walk) -> &'a Field {
        self.turn.as_ref().map_or(&walk.field, |turn| &turn.before)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.call.is_some()
            || !self.sparks.is_empty()
            || self.ending.is_moving()
            || self.aside.iter().any(Tween::is_moving)
    }

    /// The square that has to be in view.
    pub(super) fn focus(&self, walk: &Walk) -> Square {
        let resting = walk.setup.board.draft().path[self.field(walk).mover().situation.cell];
        self.beats.front().map_or(resting, |beat| square_of(beat.from))
    }

    pub(super) fn update(&mut self, walk: &Walk, tick: &mut Tick, is_calm: bool) {
        let dt = tick.dt;
        self.seconds_shown += dt;
        self.advance(tick, is_calm);
        if self.beats.is_empty() && self.turn.take().is_some() && walk.field.is_over() {
            self.ending.go_to(1.0, HEART_SECONDS, Ease::Linear);
            if walk.field.winner().is_some() && !is_calm {
                let draft = walk.setup.board.draft();
                for color in [HEART, theme::ACCENT, theme::IVORY, theme::GOOD] {
                    self.burst(middle(draft.path[draft.home()]), color, 18, 420.0);
                }
            }
        }
        let field = *self.field(walk);
        for (seat, aside) in self.aside.iter_mut().enumerate() {
            let is_walking = self.turn.is_some() && seat == field.turn;
            aside.go_to(f32::from(!is_walking && is_crowded(&field, seat)), MAKE_ROOM_SECONDS, Ease::Out);
            aside.update(dt);
        }
        self.call.iter_mut().for_each(|call| call.2.update(dt));
        self.call.take_if(|call| !call.2.is_moving());
        self.ending.update(dt);
        self.sparks.update(dt);
    }

    fn advance(&mut self, tick: &mut Tick, is_calm: bool) {
        let mut seconds = self.seconds.map_or(0.0, |seconds| seconds + tick.dt);
        while let Some(done) = self.beats.pop_front_if(|beat| beat.seconds <= seconds) {
            (seconds, self.seconds) = (seconds - done.seconds, None);
            match done.gait {
                Gait::Hop if !is_calm => self.burst(done.to + Vec2::Y * 18.0, ROAD.lighten(0.4), 3, 70.0),
                Gait::Warp if !is_calm => self.burst(done.to, MAGIC, 16, 200.0),
                _ => {}
            }
        }
        let Some(beat) = self.beats.front() else { return };
        if self.seconds.replace(seconds).is_none() {
            beat.sound.iter().for_each(|sound| tick.play(sound.clone()));
            if let Some(call) = beat.call {
                self.call = Some((call, beat.from, Tween::new(0.0, 1.0, CALL_SECONDS, Ease::Linear)));
            }
        }
    }

    fn burst(&mut self, position: Vec2, color: Color, count: usize, speed: f32) {
        let mut spark = Particle::new(position, 5.5, color, 0.35 + speed / 350.0);
        spark.velocity.y = -0.3 * speed;
        self.sparks.burst(spark, count, speed, &mut self.rng);
    }

    /// Draws the house, the walkers and what flies about, in board units.
    pub(super) fn draw(&self, walk: &Walk, canvas: &mut Canvas, drawing: &Drawing) {
        let (draft, field) = (walk.setup.board.draft(), self.field(walk));
        let home = middle(draft.path[draft.home()]);
        let love = if field.winner().is_some() { self.ending.value() } else { 0.0 };
        placed(canvas, home, 1.0 - Ease::In.at(love * 3.0), figures::house);
        placed(canvas, home, 1.15 * Ease::Back.at(love * 1.4 - 0.4), figures::heart);

        // Whoever is to roll is on top.
        for seat in (0..field.walkers().len()).filter(|&seat| seat != field.turn).chain([field.turn]) {
            let (walker, aside) = (&field.walkers()[seat], self.aside[seat].value());
            let figure = Figure { seat, is_numbered: field.is_race(), ..Figure::default() };
            let (shift, scale) = (CORNERS[seat] * aside, 1.0 - 0.3 * aside);
            if let Some(beat) = self.beats.front().filter(|_| seat == field.turn) {
                let lead = drawing.blend / 60.0;
                let share = ((self.seconds.unwrap_or(0.0) + lead) / beat.seconds).min(1.0);
                let is_calm = drawing.settings.reduced_motion();
                placed(canvas, beat.from + shift, scale, |canvas| {
                    draw_in_beat(canvas, figure, beat, share, is_calm)
                });
                continue;
            }
            let mood = match walker.fate {
                None if walker.is_stuck && field.is_race() => Mood::Dismayed,
                None => Mood::Calm,
                Some(Fate::OutOfRolls) => Mood::Asleep,
                Some(_) => continue,
            };
            let [here, next] = [0, 1].map(|ahead| middle(draft.path[walker.situation.cell + ahead]));
            if field.is_race() && seat == field.turn && !field.is_over() {
                canvas.outline(Rect::around(here, 60.0, 60.0), 14.0, 4.0, COATS[seat]);
            }
            placed(canvas, here + shift, scale, |canvas| {
                Figure { mood, gaze: (next - here) / SQUARE, ..figure }.draw(canvas)
            });
        }
        self.sparks.draw(canvas, drawing.blend);
        if let Some((message, at, age)) = &self.call {
            canvas.opacity(((1.0 - age.value()) * 5.0).min(1.0));
            let lift = if at.y < SQUARE { -50.0 } else { 66.0 };
            placed(canvas, *at - Vec2::Y * lift, Ease::Back.at(age.value() * 6.0), |canvas| {
                bubble(canvas, &drawing.texts.get(message))
            });
        }
    }
}

fn is_crowded(field: &Field, seat: usize) -> bool {
    let standing =
        field.walkers().iter().filter(|walker| matches!(walker.fate, None | Some(Fate::OutOfRolls)));
    let cell = field.walkers().get(seat).map(|walker| walker.situation.cell);
    standing.filter(|walker| Some(walker.situation.cell) == cell).count() > 1
}

fn bubble(canvas: &mut Canvas, text: &str) {
    let style = theme::STRONG.size(17.0).color(theme::INK).centered();
    let area = Rect::around(Vec2::ZERO, canvas.text_width(text, style) + 24.0, 30.0);
    canvas.shadow(area.offset(Vec2::Y * 3.0), 15.0, 8.0, Color::BLACK.alpha(0.4));
    canvas.rounded_rect(area, 15.0, Color::WHITE);
    canvas.text(text, Vec2::ZERO, style);
}

/// Draws a walker that is `share` of the way through `beat`, from the origin.
fn draw_in_beat(canvas: &mut Canvas, figure: Figure, beat: &Beat, share: f32, is_calm: bool) {
    let way = beat.to - beat.from;
    let mut figure = Figure { mood: beat.mood, gaze: way.direction().unwrap_or_default(), ..figure };
    let lively = f32::from(!is_calm);
    let arch = |hops: f32| libm::sinf(share * hops * PI).abs() * lively;
    let (along, scale, angle) = match beat.gait {
        Gait::Stand | Gait::Robbed => (0.0, 1.0, 0.0),
        Gait::Hop => {
            figure.lift = arch(1.0) * HOP_HEIGHT;
            (Ease::InOut.at(share), 1.0, figure.gaze.x * arch(1.0) * 0.12)
        }
        Gait::Glide => (Ease::InOut.at(share), 1.0, libm::sinf(share * 3.0 * TAU) * 0.12),
        Gait::Warp => (share.round(), (1.0 - 2.0 * share).abs(), share * 2.0 * TAU),
        Gait::Sink => (0.0, 1.0 - Ease::InOut.at(share), Ease::In.at(share) * 2.0 * TAU),
        Gait::Enter => (0.0, 1.0 - Ease::In.at(share), 0.0),
        Gait::Fade => {
            figure.lift = arch(3.0) * HOP_HEIGHT / 2.0;
            (share, 1.0 - Ease::In.at(share), 0.0)
        }
    };
    placed(canvas, way * along, scale, |canvas| {
        canvas.rotate(angle * lively);
        figure.draw(canvas);
    });
    if beat.gait == Gait::Robbed {
        canvas.opacity(1.0 - Ease::In.at(share));
        canvas.translate(vec2(-110.0 * share, -20.0 - 70.0 * share - 8.0 * arch(4.0)));
        theme::die(canvas, vec2(0.0, 26.0), 18.0, share, 3);
        figures::crow(canvas);
    }
}

//! Classic, as the player sees, hears and presses it.

mod controls;
mod hud;

use controls::Hands;
use hud::Hud;
use parlor_engine::{Canvas, Drawing, Outcome, Play, Rect, Rng, Rules, Seat, Texts, Vec2, Verdict};

use super::company::Company;
use super::effects::Effects;
use super::face::Face;
use super::lens::Lens;
use super::{Fireball, SCALE, art, sounds};
use crate::rules::classic::{COUNTDOWN_TICKS, Classic, Fighter, Motion, SEATS, SHOT_RADIUS, START_RADIUS};
use crate::rules::{Arena, Event, FIELD};

const POINTS_PER_HIT: u32 = 100;
const POINTS_PER_KNOCKOUT: u32 = 300;
const POINTS_PER_FOE_OUTLASTED: u32 = 200;
const POINTS_FOR_WINNING: u32 = 1000;
const POINTS_PER_SPARE_LIFE: u32 = 200;
/// A field that would need less than this to fit is shown in part, around the player.
const LEAST_ZOOM: f32 = 0.33;

#[derive(Debug, Default)]
pub(super) struct ClassicView {
    hands: Hands,
    effects: Effects,
    hud: Hud,
    faces: Vec<Face>,
    lens: Lens,
}

impl ClassicView {
    pub(super) fn new(arena: &Classic, rng: Rng) -> Self {
        let radius = |seat| arena.fighter(Seat(seat as u16)).map_or(0.0, Fighter::radius);
        let faces = (0..arena.seats()).map(|seat| Face::of_size(radius(seat))).collect();
        let zoom = (FIELD.height / arena.field().height).max(LEAST_ZOOM);
        let lens = Lens::new(focus(arena, Seat(0), zoom), zoom);
        Self { effects: Effects::new(rng), faces, lens, ..Self::default() }
    }

    pub(super) fn control(&mut self, arena: &Classic, company: &Company, play: &mut Play<Fireball>) {
        match arena.fighter(play.seat) {
            Some(me) => self.hands.control(arena, me, &self.lens, play),
            None if company.is_online => {}
            None => self.hud.offer_restart(play),
        }
    }

    pub(super) fn update(&mut self, arena: &Classic, events: &[Event], play: &mut Play<Fireball>) {
        self.lens.follow(focus(arena, play.seat, self.lens.zoom), play.dt);
        events.iter().for_each(|event| self.show(event, arena, play));
        self.effects.age_trails();
        for fighter in arena.fighters() {
            let aim = play.input.pointer().filter(|_| fighter.seat == play.seat && self.hands.is_armed);
            let heading = match (aim.map(|at| self.lens.to_field(at)), fighter.motion) {
                (Some(target), _) | (_, Motion::Walking(target)) => (target - fighter.position).direction(),
                (_, Motion::Steering(direction)) => Some(direction),
                _ => None,
            };
            let face = &mut self.faces[fighter.seat.index()];
            face.update(heading, fighter.radius(), play.dt);
            face.track(fighter.previous, fighter.position);
            // From afar a fighter's trail is too short to see.
            if !arena.is_over() && self.lens.zoom > 0.5 {
                let color = art::color(arena.standing(fighter.seat).hue).darken(0.25);
                self.effects.trail(
                    fighter.previous + face.glide,
                    fighter.position + face.glide,
                    fighter.radius(),
                    color,
                );
            }
        }
        for shot in arena.shots().filter(|shot| !arena.is_over() && self.lens.sees(shot.position)) {
            self.effects.trail(shot.previous, shot.position, SHOT_RADIUS, art::FLAME);
            self.effects.scatter(shot.previous, 1, 70.0, art::FLAME);
        }
        match arena.ticks() {
            COUNTDOWN_TICKS => play.tick.play(sounds::GO),
            tick @ ..COUNTDOWN_TICKS if tick % Arena::TICKS_PER_SECOND == 1 => play.tick.play(sounds::BEEP),
            _ => {}
        }
        self.effects.update(play.dt);
        self.hud.update(events, play.dt, |at| self.lens.sees(at));
    }

    fn show(&mut self, event: &Event, arena: &Classic, play: &mut Play<Fireball>) {
        let (effects, you, is_crowd) = (&mut self.effects, play.seat, arena.field() != FIELD);
        let (sound, at, is_yours) = match *event {
            Event::Cast { from: at, .. } | Event::Hit { at, .. } | Event::Fizzled(at)
                if !self.lens.sees(at) =>
            {
                return;
            }
            Event::Cast { seat, from, direction } => {
                self.faces[seat.index()].gaze = direction;
                let muzzle = from + direction * arena.fighter(seat).map_or(0.0, |fighter| fighter.radius());
                effects.burst(muzzle, 26.0, art::FLAME, 0.25);
                (sounds::CAST, from, seat == you)
            }
            Event::Hit { victim, by, at, impact, radius, is_fatal } => {
                self.faces[victim.index()].flinch = 1.0;
                let (color, is_yours) = (art::color(arena.standing(victim).hue), victim == you || by == you);
                effects.throw_sparks(at, radius, color);
                effects.burst(impact, 62.0, art::FLAME, 0.35);
                effects.scatter(impact, 14, 260.0, art::FLAME);
                effects.scorch(impact, 46.0);
                if is_fatal {
                    effects.burst(at, 190.0, color, 0.8);
                    effects.scatter(at, 60, 520.0, color);
                }
                if is_yours || !is_crowd {
                    let jolt = if victim == you { 0.75 } else { 0.3 + 0.15 * f32::from(by == you) };
                    effects.jolt(jolt + 0.3 * f32::from(is_fatal));
                }
                if by == you {
                    play.tick.play(sounds::SCORED);
                }
                // The smaller the fighter, the higher the thud.
                let thud = sounds::HIT.semitones(8.0 * (1.0 - radius / START_RADIUS));
                (if is_fatal { sounds::KNOCKOUT } else { thud }, at, is_yours)
            }
            Event::Fizzled(at) => return effects.scatter(at, 10, 90.0, art::FLAME),
            Event::Warlock(_) => return,
        };
        if !is_crowd || arena.position(you).is_some_and(|yours| is_yours || yours.distance(at) < FIELD.height)
        {
            sounds::play_at(sound, self.lens.to_stage(at, 1.0), is_yours, play);
        }
    }

    /// Where a fighter is drawn, in field heights.
    fn place(&self, fighter: &Fighter, blend: f32) -> Vec2 {
        fighter.previous.lerp(fighter.position, blend) + self.faces[fighter.seat.index()].glide
    }

    pub(super) fn draw(&self, arena: &Classic, company: &Company, canvas: &mut Canvas, drawing: &Drawing) {
        let (blend, field) = (drawing.blend, arena.field());
        canvas.scope(|canvas| {
            if !drawing.settings.reduced_motion() {
                canvas.translate(self.effects.shake());
            }
            if field == FIELD {
                art::floor(canvas);
            } else {
                self.lens.apply(canvas, blend);
                art::wide_floor(canvas, Rect::spanning(Vec2::ZERO, field.max() * SCALE), self.lens.window());
            }
            self.effects.draw_on_floor(canvas, blend);
            hud::draw_under_fighters(arena, self.hands.is_armed, canvas, drawing);
            // Yours is on top, so that you can always find it.
            let fighters = arena.foes(drawing.seat).chain(arena.fighter(drawing.seat));
            for fighter in fighters.filter(|fighter| self.lens.sees(fighter.position)) {
                let face = &self.faces[fighter.seat.index()];
                let portrait = face.portrait(arena.standing(fighter.seat).hue, drawing);
                portrait.draw(canvas, self.place(fighter, blend) * SCALE, face.radius * SCALE);
            }
            self.effects.draw_embers(canvas, blend);
            // Fireballs go out with the match, rather than hang in the air.
            for shot in arena.shots().filter(|shot| !arena.is_over() && self.lens.sees(shot.position)) {
                art::fireball(canvas, shot.previous.lerp(shot.position, blend) * SCALE, SHOT_RADIUS * SCALE);
            }
            self.effects.draw_on_top(canvas, blend);
        });
        self.hud.draw(self, arena, company, canvas, drawing);
    }

    pub(super) fn census(&self, arena: &Classic) -> Vec<(&'static str, usize)> {
        arena.census().chain(self.effects.census()).collect()
    }
}

/// What the lens looks at: you, or else anyone, but never past the field's edge.
fn focus(arena: &Classic, you: Seat, zoom: f32) -> Vec2 {
    let (field, star) = (arena.field(), arena.fighter(you).or_else(|| arena.fighters().next()));
    let slack = (field.max() - FIELD.max() / zoom).max(Vec2::ZERO);
    field.centered(slack.x, slack.y).clamp(star.map_or(field.center(), |fighter| fighter.position))
}

pub(super) fn outcome(arena: &Classic, seat: Seat, texts: &Texts) -> Outcome {
    let (standing, place, has_won) = (arena.standing(seat), arena.place(seat), arena.winner() == Some(seat));
    let spare_lives = arena.fighter(seat).map_or(0, |fighter| u32::from(fighter.lives) - 1);
    let score = standing.hits * POINTS_PER_HIT
        + standing.knockouts * POINTS_PER_KNOCKOUT
        + (arena.seats() - place) as u32 * POINTS_PER_FOE_OUTLASTED
        + if has_won { POINTS_FOR_WINNING + spare_lives * POINTS_PER_SPARE_LIFE } else { 0 };
    let headline = match arena.winner() {
        _ if has_won => texts.get("result-last-standing").into_owned(),
        Some(winner) => {
            texts.with("result-winner", &[("name", art::name(arena.standing(winner).hue, texts).into())])
        }
        None => texts.get("result-nobody").into_owned(),
    };
    Outcome::new(Verdict::won_if(has_won), score.into())
        .board(if arena.seats() == SEATS { String::new() } else { format!("×{}", arena.seats()) })
        .headline(headline)
        .fact(texts.get("fact-place"), format!("{place} / {}", arena.seats()))
        .fact(texts.get("fact-hits"), standing.hits)
        .fact(texts.get("fact-knockouts"), standing.knockouts)
        .fact(texts.get("fact-accuracy"), format!("{}%", 100 * standing.hits / standing.shots.max(1)))
}

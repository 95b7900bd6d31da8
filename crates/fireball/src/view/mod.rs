//! What the player sees, hears and presses.

mod art;
mod controls;
mod effects;
mod help;
mod hud;
mod sounds;
mod trails;

use art::Portrait;
use controls::Hands;
use effects::Effects;
use hud::Hud;
use parlor_engine::{
    Bot, Canvas, Catalog, Control, Drawing, HelpPage, Opening, Outcome, Play, STAGE, Seat, Texts, Vec2,
    Verdict, View,
};

use crate::rules::{Arena, Event, FIELD, Fighter, Motion, Refusal, SEATS, Setup};

/// Stage units to a field height. The field fills the stage.
const SCALE: f32 = STAGE.height / FIELD.height;
const POINTS_PER_HIT: u32 = 100;
const POINTS_PER_KNOCKOUT: u32 = 300;
const POINTS_PER_FOE_OUTLASTED: u32 = 200;
const POINTS_FOR_WINNING: u32 = 1000;
const POINTS_PER_SPARE_LIFE: u32 = 200;
/// How quickly a face turns and a body settles to its new size, a second.
const EASING_RATE: f32 = 12.0;
const FLINCH_SECONDS: f32 = 0.45;

/// The game of Fireball, for a shell to launch.
#[derive(Debug, Default)]
pub struct Fireball {
    hands: Hands,
    effects: Effects,
    hud: Hud,
    faces: [Face; SEATS],
}

/// What of a fighter's look trails behind the rules.
#[derive(Clone, Copy, Debug, Default)]
struct Face {
    gaze: Vec2,
    radius: f32,
    /// From 1 at a hit down to 0.
    flinch: f32,
}

impl Face {
    fn follow(&mut self, fighter: &Fighter, aim: Option<Vec2>, dt: f32) {
        let heading = match (aim, fighter.motion) {
            (Some(target), _) | (_, Motion::Walking(target)) => (target - fighter.position).direction(),
            (_, Motion::Steering(direction)) => Some(direction),
            _ => None,
        };
        self.gaze = self.gaze.lerp(heading.unwrap_or(self.gaze), EASING_RATE * dt);
        self.radius = parlor_engine::lerp(self.radius, fighter.radius(), EASING_RATE * dt);
        self.flinch = (self.flinch - dt / FLINCH_SECONDS).max(0.0);
    }
}

impl Fireball {
    fn draw_fighters(&self, arena: &Arena, canvas: &mut Canvas, drawing: &Drawing) {
        // Yours is on top, so that you can always find it.
        for fighter in arena.foes(drawing.seat).chain(arena.fighter(drawing.seat)) {
            let Face { gaze, radius, flinch } = self.faces[fighter.seat.index()];
            let flash = if drawing.settings.reduced_motion() { 0.0 } else { 0.85 * flinch * flinch * flinch };
            let portrait =
                Portrait { hue: arena.standing(fighter.seat).hue, gaze, flash, is_wincing: flinch > 0.0 };
            portrait.draw(
                canvas,
                fighter.previous.lerp(fighter.position, drawing.blend) * SCALE,
                radius * SCALE,
            );
        }
    }
}

impl View for Fireball {
    type Rules = Arena;
    type Profile = ();
    const MESSAGES: Catalog = Catalog::new(parlor_assets::FIREBALL.en).chinese(parlor_assets::FIREBALL.zh);
    const ICON: &[u8] = parlor_assets::icons::FIREBALL;
    const CONTROLS: &[Control] = controls::ALL;
    const HELP: &[HelpPage] = help::PAGES;

    fn setup(&mut self, _: &str, (): &()) -> Setup {
        Setup::Classic
    }

    fn bot(&self, _: &Setup, _: Seat) -> Box<dyn Bot<Arena>> {
        Box::new(crate::classic_bot)
    }

    fn begin(&mut self, arena: &Arena, opening: Opening<Self>) {
        *self = Self { effects: Effects::new(opening.rng), ..Self::default() };
        for fighter in arena.fighters() {
            self.faces[fighter.seat.index()].radius = fighter.radius();
        }
    }

    fn control(&mut self, arena: &Arena, play: &mut Play<Self>) {
        match arena.fighter(play.seat) {
            Some(me) => self.hands.control(arena, me, play),
            None => self.hud.offer_restart(play),
        }
    }

    fn refused(&mut self, _: Refusal, play: &mut Play<Self>) {
        play.tick.play(sounds::DUD);
    }

    fn update(&mut self, arena: &Arena, events: &[Event], play: &mut Play<Self>) {
        for event in events {
            match *event {
                Event::Cast { seat, direction, .. } => self.faces[seat.index()].gaze = direction,
                Event::Hit { victim, .. } => self.faces[victim.index()].flinch = 1.0,
                Event::Fizzled(_) => {}
            }
            self.effects.show(event, arena, play.seat);
            sounds::play(event, play);
        }
        for fighter in arena.fighters() {
            let aim = play.input.pointer().filter(|_| fighter.seat == play.seat && self.hands.is_armed);
            self.faces[fighter.seat.index()].follow(fighter, aim.map(|at| at / SCALE), play.dt);
        }
        sounds::count_down(arena, play);
        self.effects.update(arena, play.dt);
        self.hud.update(events, play.dt);
    }

    fn draw(&self, arena: &Arena, canvas: &mut Canvas, drawing: &Drawing) {
        canvas.scope(|canvas| {
            if !drawing.settings.reduced_motion() {
                canvas.translate(self.effects.shake());
            }
            art::floor(canvas);
            self.effects.draw_on_floor(canvas, drawing.blend);
            hud::draw_under_fighters(arena, self.hands.is_armed, canvas, drawing);
            self.draw_fighters(arena, canvas, drawing);
            self.effects.draw_in_air(arena, canvas, drawing.blend);
        });
        self.hud.draw(arena, &self.hands, canvas, drawing);
    }

    fn is_decided(&self, arena: &Arena, seat: Seat) -> bool {
        arena.fighter(seat).is_none()
    }

    fn outcome(&self, arena: &Arena, seat: Seat, texts: &Texts) -> Outcome {
        let (standing, place, has_won) =
            (arena.standing(seat), arena.place(seat), arena.winner() == Some(seat));
        let spare_lives = arena.fighter(seat).map_or(0, |fighter| u32::from(fighter.lives) - 1);
        let score = standing.hits * POINTS_PER_HIT
            + standing.knockouts * POINTS_PER_KNOCKOUT
            + (SEATS - place) as u32 * POINTS_PER_FOE_OUTLASTED
            + if has_won { POINTS_FOR_WINNING + spare_lives * POINTS_PER_SPARE_LIFE } else { 0 };
        let headline = match arena.winner() {
            _ if has_won => texts.get("result-last-standing").into_owned(),
            Some(winner) => {
                texts.with("result-winner", &[("name", art::name(arena.standing(winner).hue, texts).into())])
            }
            None => texts.get("result-nobody").into_owned(),
        };
        Outcome::new(Verdict::won_if(has_won), score.into())
            .headline(headline)
            .fact(texts.get("fact-place"), format!("{place} / {SEATS}"))
            .fact(texts.get("fact-hits"), standing.hits)
            .fact(texts.get("fact-knockouts"), standing.knockouts)
            .fact(texts.get("fact-accuracy"), format!("{}%", 100 * standing.hits / standing.shots.max(1)))
    }

    fn census(&self, arena: &Arena) -> Vec<(&'static str, usize)> {
        arena.census().chain(self.effects.census()).collect()
    }
}

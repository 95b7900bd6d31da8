//! Warlock, as the player sees, hears and presses it.

mod bar;
mod controls;
mod flourishes;
mod icons;
mod magic;
pub(super) mod pictures;
mod scenery;
mod scoreboard;
mod shop;
mod sounds;
mod tidings;

use controls::Hands;
use parlor_engine::{
    Blend, Canvas, Color, Drawing, Outcome, Play, Rect, Rng, STAGE, Seat, Texts, Vec2, Verdict, theme, vec2,
};
pub(super) use scoreboard::{hue, ranking, round_name, side_name, team_badge};
use shop::Shop;
use tidings::Tidings;

use super::company::Company;
use super::effects::Effects;
use super::face::Face;
use super::lens::Lens;
use super::{Fireball, SCALE, art};
use crate::rules::warlock::{Fighter, Gait, Phase, Spell, Warlock};
use crate::rules::{Event, MOST_ONLINE};

/// The whole ground shows with this radius, and its middle this far above the stage's, clear of the spell bar.
const GROUND_ON_STAGE: f32 = 298.0;
const LIFT: f32 = 30.0;
const CROWD_ZOOM: f32 = 0.6;
/// The lens moves once you are further than this from the middle of the stage.
const LEEWAY: Vec2 = vec2(370.0, 300.0);
/// What text and icons lie on. The lava is too busy to show through much.
const PLATE: Color = theme::ROOM.darken(0.3).alpha(0.88);
const SCORE_PER_POINT: u32 = 500;

#[derive(Debug, Default)]
pub(super) struct WarlockView {
    hands: Hands,
    shop: Shop,
    tidings: Tidings,
    effects: Effects,
    faces: Vec<Face>,
    lens: Lens,
    /// The ground's radius as it is shown, which grows back gently between rounds.
    ground_radius: f32,
    /// Drives all that swirls and pulses.
    seconds: f32,
    /// Whether the player has been asked for input since the last update.
    is_attended: bool,
}

impl WarlockView {
    pub(super) fn new(arena: &Warlock, rng: Rng) -> Self {
        let fitting = GROUND_ON_STAGE / (arena.full_radius() * SCALE);
        let zoom = if arena.terms.fighters > MOST_ONLINE { fitting.max(CROWD_ZOOM) } else { fitting };
        Self {
            effects: Effects::new(rng),
            faces: vec![Face::of_size(arena.tuning().fighter.radius); arena.fighters.len()],
            lens: Lens::new(focus(arena, Seat(0), zoom), zoom),
            ground_radius: arena.ground_radius,
            ..Self::default()
        }
    }

    pub(super) fn is_shopping(&self) -> bool {
        self.shop.is_open
    }

    pub(super) fn control(&mut self, arena: &Warlock, play: &mut Play<Fireball>) {
        self.is_attended = true;
        match arena.living(play.seat) {
            Some(me) if arena.phase == Phase::Shop && !me.is_ready => self.shop.control(play),
            Some(me) if arena.phase != Phase::Shop => self.hands.control(arena, me, &self.lens, play),
            _ => self.hands = Hands::default(),
        }
    }

    pub(super) fn update(&mut self, arena: &Warlock, events: &[Event], play: &mut Play<Fireball>) {
        let (dt, is_attended) = (play.dt, std::mem::take(&mut self.is_attended));
        self.seconds += dt;
        self.shop.update(arena, arena.living(play.seat).filter(|_| is_attended && play.is_playing), dt);
        self.ground_radius =
            parlor_engine::lerp(self.ground_radius, arena.ground_radius, 5.0 * dt).min(arena.ground_radius);
        self.lens.follow(focus(arena, play.seat, self.lens.zoom), dt);
        self.tidings.update(arena, play);
        for event in events {
            if let Event::Warlock(happening) = *event {
                self.answer(happening, arena, play);
            }
        }
        for fighter in arena.all_living() {
            let heading = match fighter.gait {
                _ if arena.phase == Phase::Shop => (-fighter.position).direction(),
                Gait::Walking(target) => (target - fighter.position).direction(),
                Gait::Steering(direction) => Some(direction),
                Gait::Standing => None,
            };
            let face = &mut self.faces[fighter.seat.index()];
            face.update(heading, face.radius, dt);
            face.track(fighter.previous, fighter.position);
        }
        self.effects.age_trails();
        self.smoulder(arena, play);
        self.effects.update(dt);
    }

    /// Where a fighter is drawn, in field heights.
    fn place(&self, fighter: &Fighter, blend: f32) -> Vec2 {
        fighter.previous.lerp(fighter.position, blend) + self.faces[fighter.seat.index()].glide
    }

    pub(super) fn draw(&self, arena: &Warlock, company: &Company, canvas: &mut Canvas, drawing: &Drawing) {
        let drawing = &mut { *drawing };
        if arena.is_over() {
            drawing.blend = 1.0;
        }
        canvas.scope(|canvas| {
            if !drawing.settings.reduced_motion() {
                canvas.translate(self.effects.shake());
            }
            self.lens.apply(canvas, drawing.blend);
            self.draw_world(arena, canvas, drawing);
        });
        if let Some(me) = arena.living(drawing.seat).filter(|_| self.shop.is_open) {
            return self.shop.draw(arena, me, company, canvas, drawing);
        }
        for fighter in arena.all_living().filter(|fighter| self.lens.sees(fighter.position)) {
            self.draw_tag(fighter, arena, company, canvas, drawing);
        }
        scoreboard::draw_beside_field(arena, company, canvas, drawing);
        if let Some(me) = arena.living(drawing.seat).filter(|_| !arena.is_over()) {
            canvas.scope(|canvas| bar::draw(arena, me, &self.hands, canvas, drawing));
        }
        self.tidings.draw(arena, company, canvas, drawing);
    }

    fn draw_world(&self, arena: &Warlock, canvas: &mut Canvas, drawing: &Drawing) {
        let (blend, lens, is_calm) = (drawing.blend, &self.lens, drawing.settings.reduced_motion());
        let (seconds, is_stirring) = (self.seconds + blend / 60.0, !arena.is_over());
        let ambient = if is_calm { 0.0 } else { seconds };
        scenery::lava(canvas, lens.window(), arena.full_radius() * SCALE, ambient);
        scenery::ground(canvas, self.ground_radius * SCALE, lens.window());
        self.effects.draw_on_floor(canvas, blend);
        let zones = || arena.zones.iter().filter(|zone| is_stirring && lens.sees(zone.center));
        zones().for_each(|zone| magic::zone_on_floor(canvas, zone, zone.stats(arena), blend, ambient));
        if let Some(me) = arena.living(drawing.seat).filter(|_| drawing.is_playing && is_stirring) {
            self.hands.draw_aim(arena, me, self.place(me, blend), lens, canvas, drawing);
        }
        for &pillar in arena.pillars.iter().filter(|pillar| lens.sees(**pillar)) {
            scenery::pillar(canvas, pillar * SCALE, arena.tuning().ground.pillar_radius * SCALE);
        }
        for fighter in arena.all_living().filter(|fighter| lens.sees(fighter.position)) {
            let (face, center) = (&self.faces[fighter.seat.index()], self.place(fighter, blend) * SCALE);
            let (radius, is_burning) = (face.radius * SCALE, arena.is_lava(fighter.position));
            canvas.glow(center + Vec2::Y * radius * 0.5, radius * 2.0, Color::BLACK.alpha(0.8));
            if arena.terms.teams > 0 {
                canvas.ring(center, radius + 5.0, 3.5, scoreboard::team_color(fighter.team));
            }
            if is_burning {
                canvas.scope(|canvas| {
                    canvas.blend(Blend::Add);
                    canvas.glow(center, radius * 3.4, art::FLAME);
                });
            }
            let mut portrait = face.portrait(hue(fighter.seat), drawing);
            portrait.is_wincing |= is_burning;
            portrait.draw(canvas, center, radius);
            if fighter.shield > 0.0 {
                magic::shield(
                    canvas,
                    center,
                    arena.tuning().spell(Spell::Shield, 1).radius * SCALE,
                    fighter.shield,
                    ambient,
                );
            }
        }
        self.effects.draw_embers(canvas, blend);
        for it in arena.projectiles.iter().filter(|it| is_stirring && lens.sees(it.position)) {
            let (center, radius) =
                (it.previous.lerp(it.position, blend) * SCALE, it.stats(arena).radius * SCALE);
            magic::projectile(canvas, it.spell, center, it.direction, radius, seconds);
        }
        zones().for_each(|zone| magic::zone_in_air(canvas, zone, zone.stats(arena), blend));
        self.effects.draw_on_top(canvas, blend);
    }

    /// Health over a fighter, and the name of a person.
    fn draw_tag(
        &self,
        fighter: &Fighter,
        arena: &Warlock,
        company: &Company,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let body = arena.tuning().fighter;
        let center = self.lens.to_stage(self.place(fighter, drawing.blend), drawing.blend);
        let bar = Rect::around(center - Vec2::Y * (body.radius * SCALE * self.lens.zoom + 13.0), 40.0, 5.0);
        scoreboard::health_bar(canvas, bar, fighter.health / body.health);
        if arena.terms.teams > 0 {
            scoreboard::team_badge(canvas, bar.at(0.0, 0.5) - Vec2::X * 11.0, fighter.team);
        }
        if fighter.seat == drawing.seat || company.person(fighter.seat).is_some() {
            let name = company.name_for(drawing.seat, fighter.seat, hue(fighter.seat), drawing.texts);
            let (at, style) = (bar.center() - Vec2::Y * 14.0, theme::STRONG.size(14.0).centered());
            canvas.text(&name, at + Vec2::Y * 1.5, style.color(theme::INK));
            canvas.text(
                &name,
                at,
                style.color(if fighter.seat == drawing.seat {
                    theme::IVORY
                } else {
                    art::color(hue(fighter.seat)).lighten(0.4)
                }),
            );
        }
    }

    pub(super) fn census(&self, arena: &Warlock) -> Vec<(&'static str, usize)> {
        let own = [
            ("Fighter", arena.all_living().count()),
            ("Projectile", arena.projectiles.len()),
            ("Zone", arena.zones.len()),
        ];
        own.into_iter().chain(self.effects.census()).collect()
    }
}

/// What the lens looks at: the ground, unless that would lose sight of you. In a crowd, you or else anyone.
fn focus(arena: &Warlock, you: Seat, zoom: f32) -> Vec2 {
    let (lift, leeway) = (Vec2::Y * LIFT / (SCALE * zoom), LEEWAY / (SCALE * zoom));
    if arena.ground_radius * SCALE * zoom > STAGE.height / 2.0 {
        let star = arena.living(you).or_else(|| arena.all_living().next());
        return star.map_or(Vec2::ZERO, |fighter| fighter.position) + lift;
    }
    let here = arena.living(you).map_or(Vec2::ZERO, |me| me.position);
    Rect::spanning(here - leeway, here + leeway).clamp(Vec2::ZERO) + lift
}

pub(super) fn outcome(arena: &Warlock, seat: Seat, company: &Company, texts: &Texts) -> Outcome {
    let (me, place, sides) =
        (&arena.fighters[seat.index()], arena.place(seat).unwrap_or(1), arena.team_scores().len());
    let leader = ranking(arena)[0];
    let headline = match place {
        1 => {
            texts.get(if arena.terms.teams > 0 { "result-team-won" } else { "result-champion" }).into_owned()
        }
        _ => texts.with("result-winner", &[("name", side_name(arena, leader, company, texts).into())]),
    };
    let damage = me.damage_dealt.round() as u32;
    Outcome::new(Verdict::won_if(place == 1), (me.points * SCORE_PER_POINT + damage).into())
        .board(format!("level-{}", arena.terms.bots.name()))
        .headline(headline)
        .fact(texts.get("fact-place"), format!("{place} / {sides}"))
        .fact(texts.get("fact-rounds"), format!("{} / {}", me.rounds_won, arena.terms.rounds))
        .fact(texts.get("fact-knockouts"), me.knockouts)
        .fact(texts.get("fact-damage"), damage)
}

/// Dim lava, for menus to lie on.
pub(super) fn backdrop(canvas: &mut Canvas) {
    canvas.cached("warlock backdrop", STAGE, |canvas| {
        let window = STAGE.offset(-STAGE.center()).inset(-4.0);
        canvas.translate(STAGE.center());
        scenery::lava(canvas, window, STAGE.height, 0.0);
        canvas.rect(window, theme::ROOM.alpha(0.72));
    });
}

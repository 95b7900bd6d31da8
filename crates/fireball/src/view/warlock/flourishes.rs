//! What is seen and heard when something happens.

use parlor_engine::{Blend, Canvas, Color, Context, Ease, Object, Play, Rng, Vec2, lerp, theme};

use super::scenery::{MOLTEN, STONE};
use super::{WarlockView, hue, icons, sounds};
use crate::rules::warlock::{Happening, Phase, Spell, Warlock};
use crate::view::sounds::{GO, KNOCKOUT, SCORED, play_at};
use crate::view::trails::Trails;
use crate::view::{Fireball, SCALE, art};

const STREAK_SECONDS: f32 = 0.32;
const STREAK_JOINTS: usize = 13;
const NUMBER_SECONDS: f32 = 0.9;
/// A knock faster than this leaves a trail, in field heights a second.
const SKID_SPEED: f32 = 0.15;
const TICKS_BETWEEN_SIZZLES: u32 = 18;

/// A bolt of lightning, or the straight wake of a jump.
#[derive(Clone, Debug)]
struct Streak {
    joints: [Vec2; STREAK_JOINTS],
    color: Color,
    age: f32,
}

impl Streak {
    fn new(from: Vec2, to: Vec2, jaggedness: f32, color: Color, rng: &mut Rng) -> Self {
        let aside = (to - from).direction().unwrap_or_default().perpendicular();
        let joints = std::array::from_fn(|index| {
            let stray =
                if index % (STREAK_JOINTS - 1) == 0 { 0.0 } else { rng.float(-jaggedness..jaggedness) };
            from.lerp(to, index as f32 / (STREAK_JOINTS - 1) as f32) * SCALE + aside * stray
        });
        Self { joints, color, age: 0.0 }
    }
}

impl Object<Trails> for Streak {
    fn update(&mut self, cx: &mut Context<Self, Trails>, dt: f32) {
        self.age += dt;
        if self.age >= STREAK_SECONDS {
            cx.destroy_self();
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: f32) {
        let left = 1.0 - self.age / STREAK_SECONDS;
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            for pair in self.joints.windows(2) {
                canvas.glow(pair[1], 34.0, self.color.alpha(0.3 * left));
                canvas.line(pair[0], pair[1], 6.0 * left, self.color.alpha(0.6 * left));
                canvas.line(pair[0], pair[1], 2.2 * left, Color::WHITE.alpha(left));
            }
        });
    }
}

/// The damage of a hit, floating up.
#[derive(Clone, Debug)]
struct Number {
    at: Vec2,
    value: u32,
    color: Color,
    /// A tick ago, and now.
    age: (f32, f32),
}

impl Object<Trails> for Number {
    fn update(&mut self, cx: &mut Context<Self, Trails>, dt: f32) {
        self.age = (self.age.1, self.age.1 + dt);
        if self.age.1 >= NUMBER_SECONDS {
            cx.destroy_self();
        }
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let progress = lerp(self.age.0, self.age.1, blend) / NUMBER_SECONDS;
        let style = theme::STRONG.size(22.0).color(self.color.alpha(1.0 - Ease::In.at(progress))).centered();
        canvas.text(
            &self.value.to_string(),
            self.at - Vec2::Y * (24.0 + 34.0 * Ease::Out.at(progress)),
            style,
        );
    }
}

impl WarlockView {
    pub(super) fn answer(&mut self, happening: Happening, arena: &Warlock, play: &mut Play<Fireball>) {
        let (effects, you) = (&mut self.effects, play.seat);
        let (sound, at, is_yours) = match happening {
            Happening::Cast { from: at, .. }
            | Happening::Struck { at, .. }
            | Happening::Reflected { at, .. }
            | Happening::Shattered { at, .. }
            | Happening::Landed { at, .. }
            | Happening::Sank(at)
            | Happening::Out { at, .. }
                if !self.lens.sees(at) =>
            {
                return;
            }
            Happening::Cast { seat, spell, from, to } => {
                let (face, color) = (&mut self.faces[seat.index()], icons::color(spell));
                face.gaze = (to - from).direction().unwrap_or(face.gaze);
                effects.burst(from, 34.0, color, 0.25);
                if let Spell::Lightning | Spell::Blink = spell {
                    let jaggedness = if spell == Spell::Lightning { 13.0 } else { 0.0 };
                    for _ in 0..1 + u8::from(spell == Spell::Lightning) {
                        let streak = Streak::new(from, to, jaggedness, color, &mut effects.rng);
                        effects.add(streak);
                    }
                    effects.burst(to, 52.0, color, 0.35);
                    effects.scatter(to, 14, 220.0, color);
                }
                if spell == Spell::Blink {
                    face.jump();
                }
                (sounds::cast(spell), from, seat == you)
            }
            Happening::Struck { victim, by, spell, at, damage } => {
                let (face, color) = (&mut self.faces[victim.index()], icons::color(spell));
                face.flinch = 1.0;
                effects.throw_sparks(at, face.radius, art::color(hue(victim)));
                effects.burst(at, 56.0, color, 0.35);
                effects.scatter(at, 14, 260.0, color);
                effects.scorch(at, 30.0 * f32::from(!arena.is_lava(at)));
                let color = if victim == you { theme::BAD } else { theme::IVORY };
                effects.add(Number { at: at * SCALE, value: damage.round() as u32, color, age: (0.0, 0.0) });
                effects.jolt(if victim == you { 0.65 } else { 0.3 * f32::from(by == you) });
                if by == you {
                    play.tick.play(SCORED);
                }
                (sounds::hit(spell), at, victim == you || by == you)
            }
            Happening::Reflected { seat, at } => {
                effects.burst(at, 48.0, icons::color(Spell::Shield), 0.3);
                effects.scatter(at, 12, 300.0, icons::color(Spell::Shield));
                (sounds::REFLECT, at, seat == you)
            }
            Happening::Shattered { seat, spell, at } => {
                effects.burst(at, 36.0, icons::color(spell), 0.3);
                effects.scatter(at, 14, 220.0, icons::color(spell));
                (sounds::SHATTER, at, seat == you)
            }
            Happening::Landed { seat, at } => {
                let radius = arena.tuning().spell(Spell::Meteor, 1).radius * SCALE;
                effects.burst(at, radius * 1.25, icons::color(Spell::Meteor), 0.55);
                effects.burst(at, radius * 0.8, art::FLAME_CORE, 0.35);
                effects.scatter(at, 50, 480.0, art::FLAME);
                effects.scorch(at, radius * f32::from(!arena.is_lava(at)));
                effects.jolt(0.5);
                (sounds::CRATER, at, seat == you)
            }
            Happening::Swapped { seats, places } => {
                let color = icons::color(Spell::Swap);
                let streak = Streak::new(places[0], places[1], 0.0, color, &mut effects.rng);
                effects.add(streak);
                places.into_iter().for_each(|at| effects.burst(at, 60.0, color, 0.45));
                seats.into_iter().for_each(|seat| self.faces[seat.index()].jump());
                (sounds::SWAPPED, places[0], seats.contains(&you))
            }
            Happening::Sank(at) => {
                effects.burst(at, 70.0, MOLTEN, 0.7);
                effects.scatter(at, 24, 190.0, STONE.lighten(0.3));
                (sounds::SINK, at, false)
            }
            Happening::Out { victim, by, at } => {
                effects.burst(at, 170.0, art::color(hue(victim)), 0.8);
                effects.scatter(at, 60, 520.0, art::color(hue(victim)));
                effects.jolt(if victim == you { 1.0 } else { 0.45 });
                self.tidings.note_knockout(victim, by);
                (KNOCKOUT, at, victim == you || by == Some(you))
            }
            Happening::Caught(seat) if seat == you => return play.tick.play(sounds::CATCH),
            Happening::Bought { seat, spell } if seat == you => {
                self.shop.celebrate(spell);
                return play.tick.play(sounds::COINS);
            }
            Happening::FightBegan => return play.tick.play(GO),
            Happening::RoundEnded => {
                let has_won = arena
                    .fighters
                    .get(you.index())
                    .is_some_and(|me| arena.phase == Phase::Aftermath(Some(me.team)));
                return play.tick.play(if has_won { sounds::ROUND_WON } else { sounds::ROUND_OVER });
            }
            Happening::Caught(_) | Happening::Bought { .. } => return,
        };
        if self.lens.sees(at) {
            play_at(sound, self.lens.to_stage(at, 1.0), is_yours, play);
        }
    }

    /// What goes on from tick to tick: trails, embers, and the hiss of the lava.
    pub(super) fn smoulder(&mut self, arena: &Warlock, play: &mut Play<Fireball>) {
        let (effects, lens) = (&mut self.effects, &self.lens);
        let bubble = effects.rng.point_in(lens.window()) / SCALE;
        if arena.is_lava(bubble) && !play.settings.reduced_motion() {
            effects.scatter(bubble, 1, 40.0, art::FLAME);
        }
        if !matches!(arena.phase, Phase::Fight | Phase::Aftermath(_)) {
            return;
        }
        for fighter in arena.all_living().filter(|fighter| lens.sees(fighter.position)) {
            let face = &self.faces[fighter.seat.index()];
            if fighter.knock.length() > SKID_SPEED {
                let color = art::color(hue(fighter.seat)).darken(0.25);
                effects.trail(
                    fighter.previous + face.glide,
                    fighter.position + face.glide,
                    face.radius,
                    color,
                );
            }
            if arena.is_lava(fighter.position) {
                effects.scatter(fighter.position, 2, 190.0, art::FLAME);
                let is_due = ((self.seconds / play.dt) as u32).is_multiple_of(TICKS_BETWEEN_SIZZLES);
                if fighter.seat == play.seat && is_due {
                    play.tick.play(sounds::SIZZLE);
                }
            }
        }
        for it in arena.projectiles.iter().filter(|it| lens.sees(it.position)) {
            let width = it.stats(arena).radius * if it.spell == Spell::Fireball { 1.0 } else { 0.4 };
            effects.trail(it.previous, it.position, width, icons::color(it.spell));
            effects.scatter(it.previous, 1, 70.0, icons::color(it.spell));
        }
    }
}

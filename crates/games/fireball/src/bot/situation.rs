//! What Warlock's bot knows as it decides: its skill, its foe, and the spells that threaten it.

use parlor_engine::Vec2;

use crate::rules::Level;
use crate::rules::warlock::{Fighter, Projectile, Warlock};

/// How far around itself a bot looks for projectiles, in field heights.
const THREAT_RANGE: f32 = 0.55;

/// What sets the levels apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// About how many ticks pass between its decisions.
    pub(super) decision_ticks: i32,
    /// How many seconds it takes to notice a spell.
    pub(super) reaction: f32,
    /// The fraction of a foe's movement that it aims ahead by.
    pub(super) lead: f32,
    /// How far its aim may stray, in radians.
    pub(super) aim_error: f32,
    /// The chance, at each decision, that it uses a suitable spell.
    pub(super) cast_chance: f32,
    /// Whether it picks its steps and checks its line of fire, rather than wander.
    pub(super) is_tactical: bool,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                decision_ticks: 36,
                reaction: 1.2,
                lead: 0.0,
                aim_error: 0.22,
                cast_chance: 0.4,
                is_tactical: false,
            },
            Level::Normal => Self {
                decision_ticks: 20,
                reaction: 0.45,
                lead: 0.6,
                aim_error: 0.12,
                cast_chance: 0.45,
                is_tactical: true,
            },
            Level::Hard => Self {
                decision_ticks: 6,
                reaction: 0.22,
                lead: 1.0,
                aim_error: 0.04,
                cast_chance: 0.7,
                is_tactical: true,
            },
        }
    }
}

/// What one decision is based on.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) arena: &'a Warlock,
    pub(super) me: &'a Fighter,
    /// The nearest in sight.
    pub(super) foe: Option<&'a Fighter>,
    pub(super) skill: Skill,
}

/// A foe's projectile, as the bot expects it to fly.
pub(super) struct Threat {
    offset: Vec2,
    velocity: Vec2,
    reach: f32,
    seconds_left: f32,
}

impl Threat {
    /// How nearly it hits a fighter who moves at `velocity` within `seconds`: 0 for a clear miss, and 1 or more for a hit.
    pub(super) fn danger(&self, velocity: Vec2, seconds: f32) -> f32 {
        let closing = self.velocity - velocity;
        let time = (-self.offset.dot(closing) / closing.dot(closing).max(1e-6))
            .clamp(0.0, seconds.min(self.seconds_left));
        ((1.6 - (self.offset + closing * time).length() / self.reach) / 0.6).clamp(0.0, 1.3)
    }
}

/// The projectiles that the bot has had time to notice.
pub(super) fn threats(Situation { arena, me, skill, .. }: Situation) -> impl Iterator<Item = Threat> {
    let is_noticed =
        move |projectile: &&Projectile| projectile.team != me.team && projectile.age >= skill.reaction;
    arena.projectiles_near(me.position, THREAT_RANGE).filter(is_noticed).map(move |projectile| {
        let stats = projectile.stats(arena.tuning());
        Threat {
            offset: projectile.position - me.position,
            velocity: projectile.direction * stats.speed,
            reach: stats.radius + arena.tuning().fighter.radius,
            seconds_left: projectile.range_left / stats.speed,
        }
    })
}

/// Whether a portal would take a shot that is aimed at a fighter at `to`.
pub(super) fn is_behind_portal(arena: &Warlock, from: Vec2, to: Vec2) -> bool {
    let direction = (to - from).direction().unwrap_or(Vec2::X);
    let length = from.distance(to) - arena.tuning().fighter.radius;
    arena.portals().is_some_and(|portals| portals.first_on(from, direction, length).is_some())
}

//! The four bosses: their shapes, where they can be hurt, and their phases.

use std::f32::consts::{FRAC_PI_2, TAU};

use parlor_engine::{Vec2, lerp, vec2};

use super::attack::{FIRST_RELOAD_TICKS, Shot};
use super::body::{Body, Part, wave};
use crate::rules::{ARCADE_FIELD, TICKS_PER_SECOND};
use crate::worlds::World;

pub(crate) const PHASES: u8 = 3;
/// After a hit nothing hurts it for this long, so that a ball that rattles against it counts once.
pub(crate) const RECOVERY_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;
/// What a new phase brings grows from nothing in this time, and so eases balls aside.
const GROWTH_SECONDS: f32 = 0.8;
const MIDDLE: f32 = ARCADE_FIELD.center().x;
const MOONS: u8 = 12;
/// This many segments at the caterpillar's tail can be hurt.
const RIPE_SEGMENTS: u8 = 3;
pub(super) const BOTH_BRAZIERS: u16 = 0b11;

#[derive(Clone, Debug)]
pub(crate) struct Boss {
    pub(crate) world: World,
    /// How many more hits it takes.
    pub(crate) health: u8,
    pub(crate) recovery_ticks: u32,
    /// Ticks of flight until its next volley.
    pub(crate) reload_ticks: u32,
    pub(crate) shots: Vec<Shot>,
    /// When this phase began, by the movers' clock.
    pub(super) phase_began: f32,
}

impl Boss {
    pub(crate) fn new(world: World) -> Self {
        Self {
            world,
            health: Self::hits_per_phase(world) * PHASES,
            recovery_ticks: 0,
            reload_ticks: FIRST_RELOAD_TICKS,
            shots: Vec::new(),
            phase_began: -GROWTH_SECONDS,
        }
    }

    fn hits_per_phase(world: World) -> u8 {
        [3, 4, 5, 6][world as usize]
    }

    pub(crate) fn full_health(&self) -> u8 {
        Self::hits_per_phase(self.world) * PHASES
    }

    /// From 0.
    pub(crate) fn phase(&self) -> u8 {
        (self.full_health().saturating_sub(self.health) / Self::hits_per_phase(self.world)).min(PHASES - 1)
    }

    /// How fast its clock runs.
    pub(super) fn pace(&self) -> f32 {
        1.0 + 0.2 * f32::from(self.phase())
    }

    /// The caterpillar loses one with each hit, and is a moth in its last phase.
    fn segments(&self) -> u8 {
        self.health.saturating_sub(Self::hits_per_phase(self.world))
    }

    /// Whether a hit on `part` costs it health. `gone` has a bit for each numbered part that is knocked out.
    pub(crate) fn is_hurt_at(&self, part: Part, gone: u16) -> bool {
        match (self.world, part) {
            (World::Wood, Part::Core) => self.segments() == 0,
            (World::Forge, Part::Core) => gone == BOTH_BRAZIERS,
            (_, Part::Segment(number)) => number + RIPE_SEGMENTS >= self.segments(),
            _ => part == Part::Core,
        }
    }

    /// From back to front.
    pub(crate) fn bodies(&self, time: f32) -> Vec<Body> {
        let grown = ((time - self.phase_began) / GROWTH_SECONDS).clamp(0.0, 1.0);
        match self.world {
            _ if self.health == 0 => Vec::new(),
            World::Bay => crab(time),
            World::Wood => caterpillar(time, self.segments(), grown),
            World::Sky => watcher(time, self.phase(), grown),
            World::Forge => furnace(time, self.phase(), grown),
        }
    }
}

/// It sidles to and fro, and its claws open and shut below its belly.
fn crab(time: f32) -> Vec<Body> {
    let at = vec2(MIDDLE + 140.0 * wave(0.5 * time), 140.0 + 12.0 * wave(time));
    let open = (0.8 + wave(1.1 * time)).clamp(0.0, 1.0);
    let reach = Vec2::from_angle(FRAC_PI_2 - lerp(0.42, 1.4, open)) * lerp(58.0, 90.0, open);
    vec![
        Body::circle(Part::Core, at, 34.0),
        Body { part: Part::Shell, ends: [at + vec2(-30.0, -22.0), at + vec2(30.0, -22.0)], radius: 25.0 },
        Body::circle(Part::Claw, at + vec2(-reach.x, reach.y), 23.0),
        Body::circle(Part::Claw, at + reach, 23.0),
    ]
}

/// It crawls a figure of eight.
fn caterpillar(time: f32, segments: u8, grown: f32) -> Vec<Body> {
    let path = |time: f32| vec2(MIDDLE + 185.0 * wave(0.42 * time), 160.0 + 62.0 * wave(0.84 * time));
    let head = path(time);
    let segment =
        |number: u8| Body::circle(Part::Segment(number), path(time - 0.46 * f32::from(number + 1)), 18.0);
    let mut bodies: Vec<_> = (0..segments).rev().map(segment).collect();
    if segments == 0 {
        let flap = 0.4 * wave(2.4 * time);
        for (angle, length, radius) in [(0.55 + flap, 44.0, 14.0), (flap - 0.4, 56.0, 21.0)] {
            let span = Vec2::from_angle(angle) * length * grown;
            for tip in [span, vec2(-span.x, span.y)] {
                bodies.push(Body {
                    part: Part::Wing,
                    ends: [head + tip * 0.7, head + tip],
                    radius: radius * grown,
                });
            }
        }
    }
    bodies.push(Body::circle(Part::Core, head, 24.0));
    bodies
}

/// An eye in a ring of moons, which each phase mends. Later, bumpers circle it the other way.
fn watcher(time: f32, phase: u8, grown: f32) -> Vec<Body> {
    let at = vec2(MIDDLE + 90.0 * wave(0.35 * time), 175.0);
    let around = |number: u8, count: u8, turn: f32, distance: f32| {
        at + Vec2::from_angle(turn + TAU * f32::from(number) / f32::from(count)) * distance
    };
    let moon =
        |number| Body::circle(Part::Moon(number), around(number, MOONS, 0.4 * time, 68.0), 14.0 * grown);
    let guard =
        |number| Body::circle(Part::Bumper, around(number, 2 * phase, -0.6 * time, 116.0), 12.0 * grown);
    (0..MOONS)
        .map(moon)
        .chain((0..2 * phase).map(guard))
        .chain([Body::circle(Part::Core, at, 32.0)])
        .collect()
}

/// Its door opens once both braziers are out. Each phase lights them again, and adds a spinner.
fn furnace(time: f32, phase: u8, grown: f32) -> Vec<Body> {
    let bob = 40.0 * wave(0.8 * time);
    let mut bodies = vec![
        Body::circle(Part::Core, vec2(MIDDLE + 60.0 * wave(0.45 * time), 135.0), 42.0),
        Body::circle(Part::Brazier(0), vec2(MIDDLE - 190.0, 150.0 + bob), 24.0),
        Body::circle(Part::Brazier(1), vec2(MIDDLE + 190.0, 150.0 - bob), 24.0),
    ];
    for number in 0..=phase {
        let x = MIDDLE + 150.0 * (f32::from(number) - f32::from(phase) / 2.0);
        bodies.push(Body::spinner(vec2(x, 265.0), if number == 1 { -1.3 } else { 1.3 } * time, grown));
    }
    bodies
}

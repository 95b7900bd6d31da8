//! Draws what moves in a world, in field units.

use std::f32::consts::TAU;

use parlor_engine::{Canvas, Color, Gradient, Path, Vec2, theme, vec2};

use super::scenery::leaf;
use super::{bosses, look};
use crate::rules::{Body, Movers, Part, SHOT_RADIUS, orbits, wave};
use crate::worlds::World;

/// A ball that is lit from the upper left.
pub(super) fn orb(canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
    let lit = Gradient::radial(
        at - Vec2::splat(radius * 0.4),
        radius * 1.6,
        color.lighten(0.35),
        color.darken(0.45),
    );
    canvas.circle(at, radius, &lit.stop(0.4, color));
}

/// Everything as it is at `time`. A boss's eyes follow `watched`.
pub(in crate::view) fn draw(canvas: &mut Canvas, movers: &Movers, time: f32, watched: Vec2) {
    let world = movers.mission.world;
    if world == World::Sky && movers.boss.is_none() {
        let (centers, size) = orbits(movers.mission.step(), movers.band);
        for center in centers {
            let turns = (0..48).map(|step| Vec2::from_angle(TAU * step as f32 / 48.0));
            let orbit = Path::through(turns.map(|turn| center + vec2(turn.x * size.x, turn.y * size.y)));
            canvas.stroke_path(&orbit.close(), 1.0, look(world).accent.alpha(0.22));
        }
    }
    let bodies = movers.bodies_at(time);
    if let Some(boss) = &movers.boss {
        bosses::draw(canvas, movers, boss, &bodies, time, watched);
    }
    for body in &bodies {
        match body.part {
            Part::Firefly(number) => firefly(canvas, body, time + f32::from(number)),
            Part::Bumper => bumper(canvas, body),
            Part::Spinner => spinner(canvas, body),
            _ => {}
        }
    }
}

/// Shots are spiked like bad bonuses, so that none is taken for a ball.
pub(in crate::view) fn draw_shots(canvas: &mut Canvas, movers: &Movers, blend: f32) {
    for shot in movers.boss.iter().flat_map(|boss| &boss.shots) {
        let at = shot.position - shot.step * (1.0 - blend);
        canvas.line(at, at - shot.step * 7.0, 5.0, theme::BAD.alpha(0.2));
        canvas.glow(at, 24.0, theme::BAD.alpha(0.5));
        canvas.fill_path(&Path::star(at, 7, SHOT_RADIUS + 3.5, SHOT_RADIUS - 2.0), theme::BAD);
        canvas.circle(at, 3.2, theme::INK);
    }
}

fn firefly(canvas: &mut Canvas, body: &Body, time: f32) {
    let at = body.center();
    let light = Color::hex(0xe4ff7a);
    canvas.glow(at + Vec2::Y * 4.0, 34.0, light.alpha(0.36 + 0.14 * wave(3.0 * time)));
    for side in [-1.0, 1.0] {
        let root = at - Vec2::Y * 3.0;
        let tip = root + vec2(side * 18.0, -3.0 + 5.0 * wave(22.0 * time));
        canvas.fill_path(&leaf(root, tip, 0.5), Color::WHITE.alpha(0.5));
        canvas.line(at - Vec2::Y * 9.0, at + vec2(side * 5.0, -15.0), 1.0, Color::hex(0xb98a5a));
    }
    orb(canvas, at + Vec2::Y * 3.0, 8.0, light);
    orb(canvas, at - Vec2::Y * 5.0, 6.0, Color::hex(0x8a5a34));
    for side in [-2.5, 2.5] {
        canvas.circle(at + vec2(side, -6.0), 1.4, theme::IVORY);
    }
}

fn bumper(canvas: &mut Canvas, body: &Body) {
    let at = body.center();
    let neon = Color::hex(0x6fe3ff);
    canvas.glow(at, 2.4 * body.radius, neon.alpha(0.3));
    orb(canvas, at, body.radius, Color::hex(0x33307a));
    canvas.ring(at, 0.9 * body.radius, 0.2 * body.radius, neon);
    canvas.fill_path(&Path::star(at, 4, 0.6 * body.radius, 0.2 * body.radius), neon.lighten(0.5));
}

fn spinner(canvas: &mut Canvas, body: &Body) {
    let [from, to] = body.ends;
    let heat = look(World::Forge).accent;
    canvas.ring(body.center(), from.distance(to) / 2.0, 1.0, heat.alpha(0.14));
    canvas.line(from, to, 2.0 * body.radius, Color::hex(0x77706e));
    canvas.line(from, to, 0.8 * body.radius, Color::hex(0xbab2ac));
    for end in body.ends {
        canvas.glow(end, 3.5 * body.radius, heat.alpha(0.45));
        canvas.circle(end, body.radius, heat.lighten(0.2));
    }
    orb(canvas, body.center(), 1.2 * body.radius, Color::hex(0x45403f));
}

//! Where the movers of an ordinary level are at a given time. Each level of a world has its own pattern.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Vec2, vec2};

use super::body::{Body, Part, wave};
use crate::rules::ARCADE_FIELD;

const MIDDLE: f32 = ARCADE_FIELD.center().x;

/// How far a row of the Bay has drifted, if it has `room` on both sides.
pub(super) fn drift(step: usize, row: usize, room: f32, time: f32) -> f32 {
    // The reach, the speed, and how far each row lags behind the one above.
    let (reach, speed, lag) = [
        (36.0, 0.7, 0.0),
        (36.0, 1.0, 0.3),
        (76.0, 0.7, 0.08),
        (60.0, 0.8, PI),
        (50.0, 1.2, 0.5),
        (30.0, 1.5, 0.8),
    ][step];
    room.min(reach) * wave(time * speed - row as f32 * lag)
}

/// `band` is the height of the free strip below the bricks.
pub(super) fn fireflies(step: usize, band: f32, time: f32) -> Vec<Body> {
    // How many there are, how far each lags behind the last, and how fast they bob.
    let (count, lag, bob) =
        [(4, 0.4, 2.0), (5, 1.25, 1.5), (6, 0.3, 2.5), (6, 1.05, 1.0), (7, 0.28, 3.0), (8, 0.78, 2.0)][step];
    let firefly = |number: u8| {
        let along = time * 0.45 - f32::from(number) * lag;
        let at = vec2(MIDDLE + 230.0 * wave(along), band + 20.0 * wave(2.0 * bob * along));
        Body::circle(Part::Firefly(number), at, 11.0)
    };
    (0..count).map(firefly).collect()
}

/// The centres of the Sky's orbits, and their half width and half height.
pub(crate) fn orbits(step: usize, band: f32) -> (Vec<Vec2>, Vec2) {
    let (offsets, width): (&[f32], f32) = match step {
        0 | 2 => (&[0.0], 200.0),
        1 => (&[-150.0, 150.0], 24.0),
        3 => (&[-130.0, 130.0], 90.0),
        4 => (&[-190.0, 0.0, 190.0], 24.0),
        _ => (&[0.0], 230.0),
    };
    (offsets.iter().map(|x| vec2(MIDDLE + x, band)).collect(), vec2(width, 24.0))
}

pub(super) fn bumpers(step: usize, band: f32, time: f32) -> Vec<Body> {
    let (per_orbit, speed) = [(2, 0.5), (2, 1.4), (3, 0.6), (2, 1.0), (1, 2.0), (4, 0.5)][step];
    let (centers, size) = orbits(step, band);
    let mut bodies = Vec::new();
    for (center, direction) in centers.into_iter().zip([1.0, -1.0, 1.0]) {
        for number in 0..per_orbit {
            let turn = Vec2::from_angle(direction * time * speed + TAU * number as f32 / per_orbit as f32);
            bodies.push(Body::circle(Part::Bumper, center + vec2(turn.x * size.x, turn.y * size.y), 12.0));
        }
    }
    bodies
}

pub(super) fn spinners(step: usize, band: f32, time: f32) -> Vec<Body> {
    // Where they are, how far they slide, and how fast they turn.
    let (offsets, slide, speed): (&[f32], f32, f32) = match step {
        0 => (&[-150.0, 150.0], 0.0, 1.2),
        1 => (&[0.0], 200.0, 1.8),
        2 => (&[-190.0, 0.0, 190.0], 0.0, 1.4),
        3 => (&[-130.0, 130.0], 80.0, 1.6),
        4 => (&[-100.0, 100.0], 120.0, 2.0),
        _ => (&[-170.0, 0.0, 170.0], 50.0, 1.8),
    };
    let spinner = |(x, direction): (&f32, f32)| {
        Body::spinner(vec2(MIDDLE + x + slide * wave(0.5 * time), band), direction * speed * time, 1.0)
    };
    offsets.iter().zip([1.0, -1.0, 1.0]).map(spinner).collect()
}

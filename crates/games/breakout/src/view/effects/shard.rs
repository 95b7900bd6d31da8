//! A tumbling triangle: a piece of a broken brick, or confetti.

use std::f32::consts::TAU;

use parlor_engine::{Canvas, Color, Context, Draw, Object, Rect, Vec2, vec2};

use super::{GRAVITY, State};

/// Where a shard is thrown from.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Brick(Rect),
    /// A bottom corner of the field. `side` is 0 for the left and 1 for the right.
    Corner {
        field: Rect,
        side: f32,
    },
}

#[derive(Clone)]
pub(super) struct Shard {
    origin: Origin,
    color: Color,
    flight: Flight,
}

/// What `start` picks at random.
#[derive(Clone, Default)]
struct Flight {
    position: Vec2,
    previous: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
    size: f32,
    seconds_left: f32,
}

impl Shard {
    pub(super) fn new(origin: Origin, color: Color) -> Self {
        Self { origin, color, flight: Flight::default() }
    }
}

impl Object<State> for Shard {
    fn start(&mut self, cx: &mut Context<Self, State>) {
        let rng = &mut cx.shared.rng;
        let flight = &mut self.flight;
        match self.origin {
            Origin::Brick(area) => {
                flight.position = rng.point_in(area);
                flight.seconds_left = rng.float(0.45..0.85);
                flight.velocity =
                    (flight.position - area.center()) * 3.5 + rng.direction() * 70.0 - Vec2::Y * 70.0;
            }
            Origin::Corner { field, side } => {
                flight.position = field.at(side, 1.0);
                flight.velocity =
                    vec2((1.0 - 2.0 * side) * rng.float(60.0..520.0), -rng.float(550.0..1050.0));
                flight.seconds_left = rng.float(1.2..1.9);
            }
        }
        flight.previous = flight.position;
        flight.angle = rng.float(0.0..TAU);
        flight.spin = rng.float(-9.0..9.0);
        flight.size = rng.float(5.0..12.0);
    }

    fn update(&mut self, cx: &mut Context<Self, State>, dt: f32) {
        let flight = &mut self.flight;
        flight.velocity += GRAVITY * dt;
        flight.previous = flight.position;
        flight.position += flight.velocity * dt;
        flight.angle += flight.spin * dt;
        flight.seconds_left -= dt;
        if flight.seconds_left <= 0.0 {
            cx.destroy_self();
        }
    }
}

impl Draw<State> for Shard {
    fn draw(&self, canvas: &mut Canvas, _: &State, blend: f32) {
        let Flight { position, previous, angle, size, seconds_left, .. } = self.flight;
        let center = previous.lerp(position, blend);
        let life = (seconds_left * 3.0).min(1.0);
        let corner = |turn: f32| center + Vec2::from_angle(angle + turn) * size * (0.5 + 0.5 * life);
        // A shard catches the light as it turns.
        let color = self.color.darken(0.2 + 0.2 * Vec2::from_angle(2.0 * angle).x);
        canvas.polygon(&[corner(0.0), corner(2.5), corner(3.9)], color.alpha(life));
    }
}

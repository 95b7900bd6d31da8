//! The streak behind a flying ball.

use std::collections::VecDeque;

use parlor_engine::{Canvas, Color, Context, Draw, Handle, Object, Vec2, World};

use super::State;
use crate::rules::{Ball, Court, Motion};
use crate::view::camera::Camera;
use crate::view::field::ball_color;

const MAX_POINTS: usize = 11;

#[derive(Clone)]
pub(super) struct Trail {
    ball: Handle<Ball>,
    /// Where its ball has been, in field units, newest first.
    points: VecDeque<Vec2>,
    camera: Camera,
    radius: f32,
    color: Color,
}

/// Gives a trail to each flying ball that has none.
pub(super) fn spawn_missing(world: &mut World<State>, court: &Court) {
    let camera = Camera::of(court);
    for (handle, ball) in court.balls.iter::<Ball>() {
        if ball.motion == Motion::Flying && world.all::<Trail>().all(|trail| trail.ball != handle) {
            let radius = court.ball_radius * camera.scale;
            world.spawn(Trail {
                ball: handle,
                points: [ball.position].into(),
                camera,
                radius,
                color: ball_color(court),
            });
        }
    }
    world.flush_with(court);
}

impl Object<State> for Trail {
    fn update(&mut self, cx: &mut Context<Self, State>, _: f32) {
        let court = *cx.tick;
        let Some(ball) = court.balls.get(self.ball).filter(|ball| ball.motion == Motion::Flying) else {
            return cx.destroy_self();
        };
        self.points.truncate(MAX_POINTS - 1);
        self.points.push_front(ball.position);
        self.color = ball_color(court);
    }
}

impl Draw<State> for Trail {
    fn draw(&self, canvas: &mut Canvas, _: &State, blend: f32) {
        let point = |index: usize| self.camera.point(self.points[index + 1].lerp(self.points[index], blend));
        for index in 0..self.points.len().saturating_sub(2) {
            let strength = 1.0 - index as f32 / (MAX_POINTS - 2) as f32;
            let width = self.radius * (0.5 + 1.3 * strength);
            canvas.line(point(index), point(index + 1), width, self.color.alpha(0.16 * strength));
        }
    }
}

//! A light that fades away.

use parlor_engine::{Blend, Canvas, Color, Context, Draw, Ease, Object, Rect, Vec2};

use super::State;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Brick(Rect),
    /// Its centre, and the radius that it grows to.
    Ring(Vec2, f32),
}

#[derive(Clone)]
pub(super) struct Flash {
    shape: Shape,
    color: Color,
    seconds: f32,
    age: f32,
}

impl Flash {
    pub(super) fn new(shape: Shape, color: Color, seconds: f32) -> Self {
        Self { shape, color, seconds, age: 0.0 }
    }
}

impl Object<State> for Flash {
    fn update(&mut self, cx: &mut Context<Self, State>, dt: f32) {
        self.age += dt;
        if self.age >= self.seconds {
            cx.destroy_self();
        }
    }
}

impl Draw<State> for Flash {
    fn draw(&self, canvas: &mut Canvas, _: &State, _: f32) {
        let life = 1.0 - self.age / self.seconds;
        let glow = self.color.alpha(0.7 * life * life);
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            match self.shape {
                Shape::Brick(area) => canvas.rounded_rect(area.inset(1.5), 5.0, glow),
                Shape::Ring(center, radius) => {
                    canvas.glow(center, radius * 1.2, glow);
                    let width = 0.5 + radius * 0.06 * life;
                    canvas.ring(
                        center,
                        radius * Ease::Out.at(1.0 - life),
                        width,
                        self.color.alpha(0.8 * life),
                    );
                }
            }
        });
    }
}

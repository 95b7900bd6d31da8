//! A row of bricks, or a bad bonus, on its way from one field to the other.

use parlor_engine::{Canvas, Context, Draw, Ease, Object, Rect, Seat, Vec2};

use super::marks;
use crate::levels::{Bonus, Brick};
use crate::view::{bricks, tokens};

const ROW_SECONDS: f32 = 0.7;
/// A bonus takes effect at once, so it must not be long in coming.
const BONUS_SECONDS: f32 = 0.3;
const ARC_HEIGHT: f32 = 110.0;

#[derive(Clone, Debug)]
pub(super) struct Missile {
    thrower: Seat,
    /// `None` for a row.
    bonus: Option<Bonus>,
    from: Vec2,
    to: Vec2,
    /// From 0 to 1.
    progress: f32,
    previous: f32,
}

impl Missile {
    pub(super) fn new(thrower: Seat, bonus: Option<Bonus>, from: Vec2, to: Vec2) -> Self {
        Self { thrower, bonus, from, to, progress: 0.0, previous: 0.0 }
    }

    fn at(&self, progress: f32) -> Vec2 {
        let share = Ease::InOut.at(progress.clamp(0.0, 1.0));
        self.from.lerp(self.to, share) - Vec2::Y * ARC_HEIGHT * 4.0 * share * (1.0 - share)
    }
}

impl Object for Missile {
    fn update(&mut self, cx: &mut Context<Self>, dt: f32) {
        self.previous = self.progress;
        self.progress += dt / if self.bonus.is_some() { BONUS_SECONDS } else { ROW_SECONDS };
        if self.progress >= 1.0 {
            cx.destroy_self();
        }
    }
}

impl Draw for Missile {
    fn draw(&self, canvas: &mut Canvas, (): &(), blend: f32) {
        let progress = parlor_engine::lerp(self.previous, self.progress, blend);
        for step in (0..8).map(|step| step as f32) {
            let color = marks::color(self.thrower).alpha(0.5 - 0.06 * step);
            canvas.glow(self.at(progress - 0.02 * step), 40.0 - 3.5 * step, color);
        }
        let at = self.at(progress);
        match self.bonus {
            Some(bonus) => tokens::draw(canvas, bonus, at, 1.0),
            None => bricks::draw(canvas, Brick::Strong(1), Rect::around(at, 44.0, 22.0)),
        }
    }
}

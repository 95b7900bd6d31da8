//! Bricks that are appearing. The field draws them with all the others, at the scale given here.

use parlor_engine::{Context, Ease, Object, Rect, STAGE};

use super::State;

const GROWTH_SECONDS: f32 = 0.3;
/// How fast an entrance moves down the stage, in units per second.
const ENTRANCE_SPEED: f32 = 1500.0;

/// A brick that has just grown in mid-level.
#[derive(Clone)]
pub(super) struct GrowingBrick {
    area: Rect,
    age: f32,
}

impl GrowingBrick {
    pub(super) fn new(area: Rect) -> Self {
        Self { area, age: 0.0 }
    }

    /// `None` if it is not the brick in `area`.
    pub(super) fn scale(&self, area: Rect) -> Option<f32> {
        (self.area == area).then(|| Ease::Back.at(self.age / GROWTH_SECONDS))
    }
}

impl Object<State> for GrowingBrick {
    fn update(&mut self, cx: &mut Context<Self, State>, dt: f32) {
        self.age += dt;
        if self.age >= GROWTH_SECONDS {
            cx.destroy_self();
        }
    }
}

/// The wave in which a new level's bricks appear, from the top and the middle outwards.
#[derive(Clone, Default)]
pub(super) struct Entrance {
    age: f32,
}

impl Entrance {
    pub(super) fn scale(&self, area: Rect) -> f32 {
        let delay = (area.y + (area.center().x - STAGE.center().x).abs() / 2.0) / ENTRANCE_SPEED;
        Ease::Back.at((self.age - delay) / GROWTH_SECONDS)
    }
}

impl Object<State> for Entrance {
    /// Replaces the last level's, if that is still going.
    fn start(&mut self, cx: &mut Context<Self, State>) {
        let earlier = cx.iter::<Self>().next().map(|(handle, _)| handle);
        if let Some(earlier) = earlier {
            cx.destroy(earlier);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, State>, dt: f32) {
        self.age += dt;
        if self.age >= (STAGE.height + STAGE.width / 4.0) / ENTRANCE_SPEED + GROWTH_SECONDS {
            cx.destroy_self();
        }
    }
}

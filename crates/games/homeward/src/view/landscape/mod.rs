//! The three landscapes that the way home passes through.

mod ambience;
mod props;
mod sky;

pub(super) use ambience::Ambience;
use parlor_engine::{Canvas, Color, Gradient, Rect};

use crate::setup::Setup;
use crate::shipped::{JOURNEY, RACES};

/// A sky that would be lower than this is left out.
const MIN_SKY_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Landscape {
    /// By day, in spring.
    Meadow,
    /// At sunset, in autumn.
    Woods,
    /// At night, in the snow.
    Peaks,
}

impl Landscape {
    /// In the order of Journey.
    pub(super) const ALL: [Self; 3] = [Self::Meadow, Self::Woods, Self::Peaks];

    pub(super) fn of_level(level: usize) -> Self {
        Self::ALL[level * Self::ALL.len() / JOURNEY.len()]
    }

    pub(super) fn of(setup: &Setup) -> Self {
        match (setup.level(), RACES.iter().position(|race| Some(race.id) == setup.id.as_deref())) {
            (Some(level), _) => Self::of_level(level),
            (_, Some(race)) => [Self::Meadow, Self::Peaks, Self::Woods][race],
            _ if setup.is_daily() => Self::ALL[setup.board.draft().home() % Self::ALL.len()],
            _ => Self::Meadow,
        }
    }

    /// The message of its name.
    pub(super) fn message(self) -> String {
        format!("landscape-{self:?}").to_lowercase()
    }

    pub(super) fn ground(self) -> Color {
        Color::hex(match self {
            Self::Meadow => 0x4a9a4c,
            Self::Woods => 0x86582e,
            Self::Peaks => 0x7590c0,
        })
    }

    /// Fills `area`, which has round corners, with ground below the line `horizon` and sky above it.
    pub(super) fn draw_backdrop(self, canvas: &mut Canvas, area: Rect, corner: f32, horizon: f32) {
        let light =
            Gradient::linear(area.at(0.5, 0.1), area.at(0.5, 1.0), self.ground(), self.ground().darken(0.22));
        canvas.rounded_rect(area, corner, &light);
        let sky = Rect { height: horizon - area.y, ..area };
        if sky.height >= MIN_SKY_HEIGHT {
            self.draw_sky(canvas, sky, corner);
            self.draw_skyline(canvas, sky);
        }
    }
}

/// A number from 0 to 1 that looks random, and is always the same for `index` and `salt`.
fn scatter(index: u32, salt: u32) -> f32 {
    let mixed = (index + 1).wrapping_mul(0x9e37_79b1) ^ (salt + 1).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35) >> 16) as f32 / 65536.0
}

//! The state of a match, and what actions and time do to it.

mod action;
mod ball;
mod bat;
mod bonuses;
mod bullet;
mod contest;
mod court;
mod damage;
mod event;
mod falling;
mod flight;
mod grid;
mod hash;
mod movers;
pub(crate) mod pair;
mod play;
mod setup;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
mod tour;

pub(crate) use action::{Action, Refusal};
pub(crate) use ball::{Ball, Motion};
pub(crate) use bat::{Bat, GHOST_TICKS, GLIDE_STEP};
pub(crate) use bullet::{BULLET_STEP, Bullet};
pub use contest::Contest;
pub(crate) use contest::Report;
pub(crate) use court::{Court, Phase};
pub(crate) use event::Event;
pub(crate) use falling::{Drops, FALL_STEP, FallingBonus, TOKEN_SIZE};
pub(crate) use flight::Flight;
pub(crate) use grid::{ARCADE_CELL, Grid};
pub(crate) use movers::{Body, Boss, Movers, PHASES, Part, RECOVERY_TICKS, SHOT_RADIUS, orbits, wave};
use parlor_engine::Rect;
pub use setup::Difficulty;
pub(crate) use setup::{SetRun, Setup};
pub(crate) use tour::{Medal, Route, Tour};

pub(crate) const TICKS_PER_SECOND: u32 = 60;
const CLASSIC_FIELD: Rect = Rect::new(0.0, 0.0, 600.0, 600.0);
/// What lies between the walls of a field of 16×24 cells.
pub(crate) const ARCADE_FIELD: Rect =
    Rect::new(ARCADE_CELL.x, ARCADE_CELL.y, 14.0 * ARCADE_CELL.x, 23.0 * ARCADE_CELL.y);

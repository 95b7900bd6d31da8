//! What the rules report to the view.

use parlor_engine::{Seat, Vec2};

use super::warlock::WarlockEvent;

/// Something that happened in the arena.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// In Classic, a fighter shot a fireball.
    #[non_exhaustive]
    Cast {
        /// Who.
        seat: Seat,
        /// From where.
        from: Vec2,
        /// Which way.
        direction: Vec2,
    },
    /// In Classic, a fireball hit a fighter.
    #[non_exhaustive]
    Hit {
        /// Who was hit.
        victim: Seat,
        /// Who shot.
        by: Seat,
        /// Where the victim stood.
        at: Vec2,
        /// Where the fireball was.
        impact: Vec2,
        /// The victim's radius before the hit.
        radius: f32,
        /// Whether it put the victim out.
        is_fatal: bool,
    },
    /// In Classic, a fireball reached the end of its range here.
    Fizzled(Vec2),
    /// Something happened in Warlock.
    Warlock(WarlockEvent),
}

//! What a match tells its view.

use parlor_engine::{Rect, Vec2};

use crate::levels::{Bonus, Brick};

/// Something that happened. Positions are in field units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A ball set off from here.
    Launched(Vec2),
    /// A ball met a wall, the floor or the side of the bat here.
    Bounced(Vec2),
    /// The bat returned a ball from here.
    Batted(Vec2),
    /// A hit did nothing to a brick.
    Withstood {
        /// Where the brick is.
        area: Rect,
        /// What it is.
        brick: Brick,
    },
    /// A hit weakened a brick.
    Cracked {
        /// Where the brick is.
        area: Rect,
        /// What is left of it.
        brick: Brick,
    },
    /// A brick is gone.
    Broke {
        /// Where it was.
        area: Rect,
        /// What it was.
        brick: Brick,
        /// How many have broken since a ball last met the bat, with this one.
        combo: u32,
    },
    /// A blast went off here.
    Exploded(Vec2),
    /// A brick grew here.
    Grew(Rect),
    /// The brick here healed a step.
    Healed(Rect),
    /// The gun fired from here.
    Shot(Vec2),
    /// A bonus took effect.
    Collected {
        /// Never [`Bonus::Random`], but what that turned into.
        bonus: Bonus,
        /// Where it was.
        at: Vec2,
    },
    /// A stalled ball went back to the bat from here.
    Recalled(Vec2),
    /// A ball left the field here.
    BallLost(Vec2),
    /// The last ball is gone.
    LifeLost,
    /// A ball or bullet met something that moves here, and did it no harm.
    Bumped(Vec2),
    /// A firefly, moon or brazier here is out.
    KnockedOut(Vec2),
    /// The boss was hurt here.
    BossHurt(Vec2),
    /// The boss, which is here, has begun its next phase.
    Enraged(Vec2),
    /// The boss was here, and is gone.
    BossBeaten(Vec2),
    /// The boss shot from here.
    Volley(Vec2),
    /// One of its shots met the bat here.
    Struck(Vec2),
    /// The level with this index has nothing left to break.
    Cleared(usize),
    /// The player gave up the level with this index.
    Skipped(usize),
    /// The level with this index is set up. The first level of a match raises none.
    Began(usize),
}

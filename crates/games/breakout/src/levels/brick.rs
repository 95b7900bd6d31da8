//! The bricks, with their characters in a level set.

/// How many colours a one-hit brick can have.
pub(crate) const HUES: u8 = 8;
/// Grown bricks use the hues from this one up.
pub(crate) const FIRST_GROWN_HUE: u8 = 2;
/// The most hits that a brick can show.
pub(crate) const MAX_HITS: u8 = 3;

/// A kind of brick, with its character in a level set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brick {
    /// `d` to `k`: one hit, in a hue from 0 to 7.
    Plain(u8),
    /// `F` to `K`: as `f` to `k`. Growing bricks leave these.
    Grown(u8),
    /// `a`, `b`, `c`: this many hits.
    Strong(u8),
    /// `v`: unseen until its first hit, then three more.
    Invisible,
    /// `x`, `y`, `z`: this many hits, and one more every four seconds, up to three.
    Healing(u8),
    /// `*`: blows up its neighbours.
    Explosive,
    /// `!`: when broken, grows bricks in the empty cells around it.
    Growing,
    /// `#`: only an energy ball breaks it.
    Wall,
    /// `@`: a wall that bounces the ball at random.
    Chaotic,
    /// `E`: nothing breaks it.
    Indestructible,
}

impl Brick {
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let code = u8::try_from(symbol).ok()?;
        Some(match code {
            b'd'..=b'k' => Self::Plain(code - b'd'),
            b'F'..=b'K' => Self::Grown(code - b'D'),
            b'a'..=b'c' => Self::Strong(code - b'a' + 1),
            b'v' => Self::Invisible,
            b'x'..=b'z' => Self::Healing(code - b'x' + 1),
            b'*' => Self::Explosive,
            b'!' => Self::Growing,
            b'#' => Self::Wall,
            b'@' => Self::Chaotic,
            b'E' => Self::Indestructible,
            _ => return None,
        })
    }

    pub(crate) fn symbol(self) -> char {
        char::from(match self {
            Self::Plain(hue) => b'd' + hue,
            Self::Grown(hue) => b'D' + hue,
            Self::Strong(hits) => b'a' + hits - 1,
            Self::Invisible => b'v',
            Self::Healing(hits) => b'x' + hits - 1,
            Self::Explosive => b'*',
            Self::Growing => b'!',
            Self::Wall => b'#',
            Self::Chaotic => b'@',
            Self::Indestructible => b'E',
        })
    }

    /// Whether a plain ball can break it. A level is cleared when none of these is left.
    pub(crate) fn is_breakable(self) -> bool {
        !matches!(self, Self::Wall | Self::Chaotic | Self::Indestructible)
    }

    /// What one hit of a plain ball leaves of it.
    pub(crate) fn after_hit(self) -> Option<Self> {
        match self {
            Self::Invisible => Some(Self::Strong(MAX_HITS)),
            Self::Strong(hits @ 2..) => Some(Self::Strong(hits - 1)),
            Self::Healing(hits @ 2..) => Some(Self::Healing(hits - 1)),
            _ => (!self.is_breakable()).then_some(self),
        }
    }
}

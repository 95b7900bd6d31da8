//! The bonuses, with their characters in a level set.

/// Whether a bonus is worth catching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BonusKind {
    Good,
    Bad,
    /// It depends on what else is going on.
    Mixed,
}

macro_rules! bonuses {
    ($($(#[$doc:meta])* $bonus:ident $symbol:literal $name:literal $kind:ident $seconds:literal,)*) => {
        /// Something that falls from a broken brick, and acts when the bat catches it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Bonus {
            $($(#[$doc])* $bonus,)*
        }

        impl Bonus {
            /// The order is part of the rules: a random bonus is picked from here.
            pub(crate) const ALL: [Self; 29] = [$(Self::$bonus),*];

            pub(crate) fn symbol(self) -> char {
                match self { $(Self::$bonus => $symbol,)* }
            }

            /// The part of its message keys after `bonus-`.
            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$bonus => $name,)* }
            }

            pub(crate) fn kind(self) -> BonusKind {
                match self { $(Self::$bonus => BonusKind::$kind,)* }
            }

            /// How long it lasts, or 0 if it acts only once.
            pub(crate) fn seconds(self) -> u32 {
                match self { $(Self::$bonus => $seconds,)* }
            }
        }
    };
}

bonuses! {
    /// 200 points.
    Points200 '0' "points" Good 0,
    /// 500 points.
    Points500 '1' "points" Good 0,
    /// 1,000 points.
    Points1000 '2' "points" Good 0,
    /// 2,000 points.
    Points2000 '3' "points" Good 0,
    /// 5,000 points.
    Points5000 '4' "points" Good 0,
    /// 10,000 points.
    Points10000 '5' "points" Good 0,
    /// Bricks without a bonus drop 1,000 points.
    GoldRush 'g' "gold-rush" Good 20,
    /// A longer bat.
    Longer '+' "longer" Good 0,
    /// Balls stay on the bat until they are launched.
    Sticky 's' "sticky" Good 20,
    /// The bat shoots.
    Gun 'p' "gun" Good 5,
    /// One more ball.
    ExtraBall 'b' "extra-ball" Good 0,
    /// Balls go through bricks.
    Energy 'm' "energy" Good 5,
    /// Balls blow up the neighbours of what they hit.
    Explosive '*' "explosive" Good 10,
    /// Slow balls.
    Slow '<' "slow" Good 20,
    /// One more life.
    Life 'l' "life" Good 0,
    /// A floor, so that no ball is lost.
    Floor 'w' "floor" Good 10,
    /// Collects all falling good bonuses twice, and clears the rest. More time counts as good.
    Joker 'j' "joker" Good 0,
    /// The bat attracts good bonuses.
    GoodMagnet '}' "good-magnet" Good 20,
    /// A shorter bat.
    Shorter '-' "shorter" Bad 0,
    /// The bat cannot move.
    Frozen 'f' "frozen" Bad 1,
    /// The bat vanishes while it is still.
    Ghost '~' "ghost" Bad 20,
    /// Four hits in ten fail.
    Weak 'W' "weak" Bad 10,
    /// Balls bounce off bricks at random.
    Chaos 'c' "chaos" Bad 10,
    /// Fast balls.
    Fast '>' "fast" Bad 20,
    /// Only what is near a ball shows.
    Darkness 'd' "darkness" Bad 20,
    /// The bat attracts bad bonuses.
    BadMagnet '{' "bad-magnet" Bad 20,
    /// Any other bonus.
    Random '?' "random" Mixed 0,
    /// Ends all timed effects.
    Reset '!' "reset" Mixed 0,
    /// Seven seconds more of each effect.
    MoreTime '&' "more-time" Mixed 0,
}

impl Bonus {
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|bonus| bonus.symbol() == symbol)
    }

    pub(crate) fn points(self) -> Option<u32> {
        Some(match self {
            Self::Points200 => 200,
            Self::Points500 => 500,
            Self::Points1000 => 1_000,
            Self::Points2000 => 2_000,
            Self::Points5000 => 5_000,
            Self::Points10000 => 10_000,
            _ => return None,
        })
    }
}

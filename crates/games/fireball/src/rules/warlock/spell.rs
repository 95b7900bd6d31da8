//! The list of spells.

use serde::{Deserialize, Serialize};

/// One of Warlock's spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spell {
    /// Flies straight. Everyone has it.
    Fireball,
    /// Jumps to a point, and cancels any knockback.
    Blink,
    /// Turns projectiles and lightning back for a moment.
    Shield,
    /// Strikes at once, along a short line.
    Lightning,
    /// Chases the foe nearest to where it was aimed.
    Homing,
    /// Curves out to a point and comes back. Catching it halves what is left of its cooldown.
    Boomerang,
    /// Lands on a point after a warning, and throws foes away from there.
    Meteor,
    /// Drags foes and their projectiles toward a point.
    Well,
    /// Changes places with the foe that it hits.
    Swap,
}

impl Spell {
    /// Every spell, in the shop's order.
    pub(crate) const ALL: [Self; 9] = [
        Self::Fireball,
        Self::Blink,
        Self::Shield,
        Self::Lightning,
        Self::Homing,
        Self::Boomerang,
        Self::Meteor,
        Self::Well,
        Self::Swap,
    ];

    /// Its name in files and messages.
    pub(crate) fn name(self) -> &'static str {
        ["fireball", "blink", "shield", "lightning", "homing", "boomerang", "meteor", "well", "swap"]
            [self as usize]
    }

    pub(crate) fn is_projectile(self) -> bool {
        matches!(self, Self::Fireball | Self::Homing | Self::Boomerang | Self::Swap)
    }
}

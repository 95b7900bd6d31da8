//! What each upgrade adds to how a spell behaves.

use super::Spell;

/// A spell has its first perk from level 2, and both at level 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Perk {
    /// A fireball explodes wherever it ends.
    Blast,
    /// Two lesser fireballs fly beside it.
    Fork,
    /// A blink throws foes away from where it lands.
    Shockwave,
    /// A second blink may follow at once.
    Echo,
    /// What a shield sends back chases its caster.
    Vengeance,
    /// A shield keeps off lava, meteors and wells.
    Sanctuary,
    /// Lightning leaps on to another foe.
    Chain,
    /// Those whom lightning strikes cannot walk for a moment.
    Stun,
    /// A homing bolt heals its caster.
    Leech,
    /// Two lesser bolts come from either side.
    Twins,
    /// A boomerang destroys the projectiles that it meets and flies on, even over pillars.
    Cleave,
    /// Once caught, it circles its owner.
    Orbit,
    /// A meteor leaves the ground burning.
    Crater,
    /// It bursts into lesser fireballs.
    Shards,
    /// A well creeps after the nearest foe.
    Hunger,
    /// It ends in an explosion.
    Collapse,
    /// A swap shields its caster.
    Ward,
    /// It throws the foe on, away from the caster.
    Fling,
}

impl Perk {
    /// A spell's two, in the order in which they come.
    pub(crate) fn of(spell: Spell) -> [Self; 2] {
        use Perk::*;
        [
            [Blast, Fork],
            [Shockwave, Echo],
            [Vengeance, Sanctuary],
            [Chain, Stun],
            [Leech, Twins],
            [Cleave, Orbit],
            [Crater, Shards],
            [Hunger, Collapse],
            [Ward, Fling],
        ][spell as usize]
    }

    /// The level from which a spell has it.
    pub(crate) fn level(self) -> u8 {
        2 + self.index() as u8
    }

    pub(crate) fn spell(self) -> Spell {
        Spell::ALL[self as usize / 2]
    }

    /// 0 for a spell's first, and 1 for its second.
    pub(super) fn index(self) -> usize {
        self as usize % 2
    }
}

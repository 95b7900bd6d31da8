//! Every number of Warlock's rules.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};

use super::{MAX_LEVELS, Perk, Spell};
use crate::rules::setup::is_default;

pub(super) const MAX_PERK: f32 = 10.0;
const STANDARD_FILE: &str = include_str!("../../../warlock.toml");
static STANDARD: LazyLock<Tuning> =
    LazyLock::new(|| toml::from_str(STANDARD_FILE).expect("a test reads the standard tuning"));

/// The standard values of revision 1, which a room that a server has stored may still have.
static FIRST_STANDARD: LazyLock<Tuning> = LazyLock::new(|| {
    let mut first = Tuning { arenas: None, ..Tuning::default() };
    let Spells { fireball, blink, shield, lightning, homing, boomerang, meteor, well, swap } =
        &mut first.spells;
    blink.cooldown = 5.8;
    shield.cooldown = 5.0;
    shield.time = 1.3;
    lightning.cooldown = 6.8;
    homing.cooldown = 6.3;
    boomerang.cooldown = 6.5;
    boomerang.damage = 7.0;
    boomerang.knock = 0.4;
    meteor.cooldown = 7.2;
    meteor.damage = 14.0;
    meteor.knock = 0.62;
    well.cooldown = 8.5;
    well.damage = 2.3;
    well.knock = 0.62;
    swap.cooldown = 8.0;
    for stats in [fireball, blink, shield, lightning, homing, boomerang, meteor, well, swap] {
        stats.perks = [0.0; 2];
    }
    first
});

/// The values that Warlock is played with. The default is that of `warlock.toml`, which explains each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub(crate) fighter: FighterTuning,
    pub(crate) ground: GroundTuning,
    /// Revision 1 had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    arenas: Option<Arenas>,
    pub(crate) round: RoundTuning,
    pub(crate) gold: GoldTuning,
    upgrade: Upgrade,
    spells: Spells,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FighterTuning {
    pub(crate) radius: f32,
    pub(crate) speed: f32,
    pub(crate) health: f32,
    pub(crate) glide: f32,
    pub(crate) frailty: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GroundTuning {
    pub(crate) radius: f32,
    pub(crate) calm: f32,
    pub(crate) shrink: f32,
    pub(crate) lava: f32,
    pub(crate) pillars: u8,
    pub(crate) pillar_radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arenas {
    pub(crate) ice: IceTuning,
    pub(crate) ring: RingTuning,
    pub(crate) tiles: TilesTuning,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IceTuning {
    pub(crate) size: f32,
    pub(crate) speed: f32,
    pub(crate) glide: f32,
    pub(crate) knock: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RingTuning {
    pub(crate) size: f32,
    pub(crate) hole: f32,
    pub(crate) portal_radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TilesTuning {
    pub(crate) size: f32,
    pub(crate) width: f32,
    pub(crate) hold: f32,
    pub(crate) crumble: f32,
    pub(crate) gap: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundTuning {
    pub(crate) countdown: f32,
    pub(crate) aftermath: f32,
    pub(crate) shop: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GoldTuning {
    pub(crate) start: u8,
    pub(crate) round: u8,
    pub(crate) knockout: u8,
    pub(crate) win: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Upgrade {
    cooldown: f32,
    power: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spells {
    fireball: Stats,
    blink: Stats,
    shield: Stats,
    lightning: Stats,
    homing: Stats,
    boomerang: Stats,
    meteor: Stats,
    well: Stats,
    swap: Stats,
}

/// A spell's numbers. Those that it does not use are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Stats {
    pub(crate) price: u8,
    pub(crate) upgrade: u8,
    pub(crate) cooldown: f32,
    pub(crate) damage: f32,
    pub(crate) knock: f32,
    pub(crate) speed: f32,
    pub(crate) range: f32,
    pub(crate) radius: f32,
    pub(crate) time: f32,
    pub(crate) turn: f32,
    /// The strength of each perk, or 0 for one that it does not have.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) perks: [f32; 2],
}

impl Stats {
    /// The strength of one of this spell's perks, if it has it at this level.
    pub(crate) fn perk(&self, perk: Perk) -> Option<f32> {
        Some(self.perks[perk.index()]).filter(|strength| *strength > 0.0)
    }
}

/// Why a tuning file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct TuningError {
    line: Option<usize>,
    /// The dotted key of a value that is out of range, or empty.
    key: String,
    cause: String,
}

impl Default for Tuning {
    fn default() -> Self {
        STANDARD.clone()
    }
}

impl Tuning {
    /// A larger file is refused unread.
    pub const MAX_BYTES: u64 = 64 << 10;

    /// The standard tuning as a file, with a comment on each value.
    pub const STANDARD_FILE: &str = STANDARD_FILE;

    /// Reads a file of changes to the standard tuning.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, TuningError> {
        let file = parlor_engine::TomlText::decode(bytes).map_err(|error| TuningError {
            line: Some(error.line),
            key: String::new(),
            cause: error.cause,
        })?;
        let text = file.as_str();
        let line_at = |offset: usize| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let unreadable = |error: toml::de::Error| TuningError {
            line: error.span().map(|span| line_at(span.start)),
            key: String::new(),
            cause: error.message().to_owned(),
        };
        let changes = DeTable::parse(text).map_err(unreadable)?;
        let mut merged = DeTable::parse(STANDARD_FILE).map_err(unreadable)?;
        merge(merged.get_mut(), changes.get_ref());
        let tuning = Self::deserialize(toml::de::Deserializer::from(merged)).map_err(unreadable)?;
        let line_of = |key: &str| offset_of(changes.get_ref(), key).map(line_at);
        tuning.check().map_err(|error| TuningError { line: line_of(&error.key), ..error })?;
        Ok(tuning)
    }

    pub(crate) fn arenas(&self) -> &Arenas {
        self.arenas.as_ref().or_else(|| STANDARD.arenas.as_ref()).expect("the standard tuning has arenas")
    }

    pub(super) fn is_after_revision_1(&self) -> bool {
        self.arenas.is_some()
    }

    /// Whether these are the standard values, today's or those of revision 1.
    pub(crate) fn is_standard(&self) -> bool {
        *self == *STANDARD || *self == *FIRST_STANDARD
    }

    /// A spell's numbers at a level from 1.
    pub(crate) fn spell(&self, spell: Spell, level: u8) -> Stats {
        let Spells { fireball, blink, shield, lightning, homing, boomerang, meteor, well, swap } =
            &self.spells;
        let mut stats =
            *[fireball, blink, shield, lightning, homing, boomerang, meteor, well, swap][spell as usize];
        for perk in &mut stats.perks[usize::from(level.clamp(1, MAX_LEVELS)) - 1..] {
            *perk = 0.0;
        }
        for _ in 1..level {
            stats.cooldown *= self.upgrade.cooldown;
            match spell {
                Spell::Blink | Spell::Swap => stats.range *= self.upgrade.power,
                Spell::Shield => stats.time *= self.upgrade.power,
                _ => {
                    stats.damage *= self.upgrade.power;
                    stats.knock *= self.upgrade.power;
                }
            }
        }
        stats
    }

    /// Within these limits every round ends, and no number overflows.
    pub(crate) fn check(&self) -> Result<(), TuningError> {
        let Self { fighter, ground, round, upgrade, .. } = self;
        let Arenas { ice, ring, tiles } = self.arenas();
        let general = [
            ("fighter.radius", fighter.radius, 0.005..=0.06),
            ("fighter.speed", fighter.speed, 0.01..=1.0),
            ("fighter.health", fighter.health, 1.0..=1000.0),
            ("fighter.glide", fighter.glide, 0.5..=0.99),
            ("fighter.frailty", fighter.frailty, 0.0..=0.1),
            ("ground.radius", ground.radius, 0.2..=1.0),
            ("ground.calm", ground.calm, 0.0..=120.0),
            ("ground.shrink", ground.shrink, 1.0..=300.0),
            ("ground.lava", ground.lava, 5.0..=1000.0),
            ("ground.pillars", ground.pillars.into(), 0.0..=8.0),
            ("ground.pillar_radius", ground.pillar_radius, 0.005..=0.08),
            ("arenas.ice.size", ice.size, 0.5..=2.0),
            ("arenas.ice.speed", ice.speed, 0.01..=1.0),
            ("arenas.ice.glide", ice.glide, 0.5..=0.99),
            ("arenas.ice.knock", ice.knock, 0.0..=2.0),
            ("arenas.ring.size", ring.size, 0.5..=2.0),
            ("arenas.ring.hole", ring.hole, 0.1..=0.8),
            ("arenas.ring.portal_radius", ring.portal_radius, 0.0..=0.08),
            ("arenas.tiles.size", tiles.size, 0.5..=2.0),
            ("arenas.tiles.width", tiles.width, 0.08..=0.2),
            ("arenas.tiles.hold", tiles.hold, 0.1..=60.0),
            ("arenas.tiles.crumble", tiles.crumble, 0.1..=10.0),
            ("arenas.tiles.gap", tiles.gap, 0.5..=600.0),
            ("round.countdown", round.countdown, 0.0..=10.0),
            ("round.aftermath", round.aftermath, 0.0..=10.0),
            ("round.shop", round.shop, 1.0..=300.0),
            ("upgrade.cooldown", upgrade.cooldown, 0.5..=1.0),
            ("upgrade.power", upgrade.power, 1.0..=2.0),
        ];
        for (key, value, range) in general {
            check_range(value, range, || key.to_owned())?;
        }
        for spell in Spell::ALL {
            let stats = self.spell(spell, 1);
            let perks = self.spell(spell, MAX_LEVELS).perks;
            // A bolt that healed more than it hurt could keep a round going for ever.
            let max_perk = if spell == Spell::Homing { 1.0 } else { MAX_PERK };
            let min_speed = if spell.is_projectile() { 0.1 } else { 0.0 };
            for (key, value, range) in [
                ("cooldown", stats.cooldown, 0.2..=120.0),
                ("damage", stats.damage, 0.0..=1000.0),
                ("knock", stats.knock, 0.0..=5.0),
                ("speed", stats.speed, min_speed..=5.0),
                ("range", stats.range, 0.0..=3.0),
                ("radius", stats.radius, 0.0..=0.5),
                ("time", stats.time, 0.0..=10.0),
                ("turn", stats.turn, 0.0..=30.0),
                ("perks", perks[0], 0.0..=max_perk),
                ("perks", perks[1], 0.0..=max_perk),
            ] {
                check_range(value, range, || format!("spells.{}.{key}", spell.name()))?;
            }
        }
        Ok(())
    }
}

fn check_range(value: f32, range: RangeInclusive<f32>, key: impl Fn() -> String) -> Result<(), TuningError> {
    if range.contains(&value) {
        return Ok(());
    }
    let cause = format!("{} is {value}, and must be from {} to {}", key(), range.start(), range.end());
    Err(TuningError { line: None, key: key(), cause })
}

/// Merged values keep their spans, so that an error names the line in the user's file.
fn merge<'a>(table: &mut DeTable<'a>, changes: &DeTable<'a>) {
    for (key, change) in changes {
        match (table.get_mut(key).map(toml::Spanned::get_mut), change.get_ref()) {
            (Some(DeValue::Table(inner)), DeValue::Table(changes)) => merge(inner, changes),
            _ => {
                table.insert(key.clone(), change.clone());
            }
        }
    }
}

fn offset_of(table: &DeTable, dotted_key: &str) -> Option<usize> {
    match dotted_key.split_once('.') {
        Some((first, rest)) => offset_of(table.get(first)?.get_ref().as_table()?, rest),
        None => Some(table.get(dotted_key)?.span().start),
    }
}

//! The challenge of a day.

use parlor_engine::Rng;

use super::warlock::ArenaKind;
use super::{Setup, WarlockConfig};

const ROUNDS: u16 = 5;
const STARTING_GOLD: [u8; 4] = [10, 16, 24, 34];

impl Setup {
    /// Five rounds of Warlock against normal bots. The day's `rng` picks the arena, the fighters, the teams and the gold.
    pub(crate) fn daily(rng: &mut Rng) -> Self {
        let fighters = rng.int(3..=6) as u16;
        let mut config = WarlockConfig {
            fighters,
            rounds: ROUNDS,
            teams: if fighters.is_multiple_of(2) && rng.chance(0.4) { 2 } else { 0 },
            arena: rng.pick(&ArenaKind::ALL).copied().unwrap_or_default(),
            rotates: rng.chance(0.3),
            ..WarlockConfig::default()
        };
        config.tuning.gold.start = rng.pick(&STARTING_GOLD).copied().unwrap_or_default();
        Self::Warlock(config)
    }
}

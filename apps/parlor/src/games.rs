//! The five games, each set up as its own binary sets it up.

use std::path::PathBuf;

use parlor_craps::Craps;
use parlor_engine::Rng;
use parlor_fireball::{Arena, Fireball};
use parlor_guanpai::{CardRoom, GuanPai};
use parlor_homeward::Homeward;
use parlor_online::Desktop;

use crate::entry::{GameEntry, entry};

pub(crate) fn all(data_dir: Option<PathBuf>, rng: &mut Rng) -> [Box<dyn GameEntry>; 5] {
    let arena_dir = data_dir.clone();
    [
        entry(rng, move || {
            Fireball::default().with_network(Desktop::for_live_game::<Arena>(arena_dir.clone()))
        }),
        entry(rng, parlor_lbreakout::game),
        entry(rng, Craps::default),
        entry(rng, Homeward::default),
        entry(rng, move || CardRoom::default().with_network(Desktop::for_game::<GuanPai>(data_dir.clone()))),
    ]
}

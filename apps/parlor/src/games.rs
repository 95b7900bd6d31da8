//! The five games, each set up as its own binary sets it up.

use std::path::PathBuf;

use parlor_craps::Craps;
use parlor_engine::Rng;
use parlor_fireball::Fireball;
use parlor_guanpai::CardRoom;
use parlor_homeward::Homeward;
use parlor_online::{Desktop, OnlineView};

use crate::entry::{GameEntry, entry};

pub(crate) fn all(data_dir: Option<PathBuf>, rng: &mut Rng) -> [Box<dyn GameEntry>; 5] {
    [
        online(Fireball::default, data_dir.clone(), rng),
        online(parlor_lbreakout::game, data_dir.clone(), rng),
        entry(rng, Craps::default),
        online(Homeward::default, data_dir.clone(), rng),
        online(CardRoom::default, data_dir, rng),
    ]
}

fn online<V: OnlineView>(view: fn() -> V, data_dir: Option<PathBuf>, rng: &mut Rng) -> Box<dyn GameEntry> {
    entry(rng, move || view().with_network(Desktop::new::<V::Kind>(data_dir.clone())))
}

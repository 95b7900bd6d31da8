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
        online::<Fireball>(data_dir.clone(), rng),
        entry(rng, parlor_lbreakout::game),
        entry(rng, Craps::default),
        online::<Homeward>(data_dir.clone(), rng),
        online::<CardRoom>(data_dir, rng),
    ]
}

fn online<V: OnlineView>(data_dir: Option<PathBuf>, rng: &mut Rng) -> Box<dyn GameEntry> {
    entry(rng, move || V::default().with_network(Desktop::new::<V::Kind>(data_dir.clone())))
}

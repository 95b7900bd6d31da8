//! The five games, each with all that its own binary gives it.

use std::path::PathBuf;

use parlor_craps::Craps;
use parlor_engine::Rng;
use parlor_fireball::{Arena, Fireball};
use parlor_guanpai::{CardRoom, GuanPai};
use parlor_homeward::Homeward;
use parlor_host::Desktop;

use crate::offer::{Offer, offer};

pub(crate) fn all(data_dir: Option<PathBuf>, rng: &mut Rng) -> [Box<dyn Offer>; 5] {
    let arena_dir = data_dir.clone();
    [
        offer(rng, move || {
            Fireball::default().with_network(Desktop::for_live_game::<Arena>(arena_dir.clone()))
        }),
        offer(rng, parlor_lbreakout::game),
        offer(rng, Craps::default),
        offer(rng, Homeward::default),
        offer(rng, move || CardRoom::default().with_network(Desktop::for_game::<GuanPai>(data_dir.clone()))),
    ]
}

//! The five games, each with all that its own binary gives it.

use std::path::PathBuf;

use parlor_craps::Craps;
use parlor_engine::Rng;
use parlor_fireball::{Arena, Fireball};
use parlor_guanpai::{CardRoom, GuanPai};
use parlor_homeward::Homeward;
use parlor_host::Desktop;
use parlor_net::Network;

use crate::offer::{Offer, offer};

pub(crate) fn all(data_dir: Option<PathBuf>, rng: &mut Rng) -> [Box<dyn Offer>; 5] {
    let arena_dir = data_dir.clone();
    [
        offer(rng, move || arena(Desktop::for_live_game::<Arena>(arena_dir.clone()))),
        offer(rng, parlor_lbreakout::game),
        offer(rng, Craps::default),
        offer(rng, Homeward::default),
        offer(rng, move || card_room(Desktop::for_game::<GuanPai>(data_dir.clone()))),
    ]
}

/// A seat left in a match is offered back at once, unless the match ended with this program.
fn arena(network: Desktop) -> Fireball {
    let has_seat = network.ticket().is_some() && !network.ticket_is_hosted();
    let game = Fireball::default().with_network(network);
    if has_seat { game.arriving(Default::default()) } else { game }
}

/// A seat left at an online table is offered back at once.
fn card_room(network: Desktop) -> CardRoom {
    let has_seat = network.ticket().is_some();
    let room = CardRoom::default().with_network(network);
    if has_seat { room.arriving(Default::default()) } else { room }
}

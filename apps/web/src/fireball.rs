//! Fireball in a browser.

use parlor_fireball::{Arrival, Fireball};
use parlor_web::Browser;

fn main() {
    parlor_web::launch(|| {
        let (network, mut arrival) = (Browser::default(), Arrival::default());
        let destination = network.take_destination();
        let game = Fireball::default().with_network(network);
        let Some((server, table)) = destination else { return game };
        (arrival.server, arrival.table) = (Some(server), table);
        game.arriving(arrival)
    });
}

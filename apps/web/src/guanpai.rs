//! Guan Pai in a browser.

use parlor_guanpai::{Arrival, CardRoom};
use parlor_web::Browser;

fn main() {
    parlor_web::launch(|| {
        let (network, mut arrival) = (Browser::default(), Arrival::default());
        let destination = network.take_destination();
        let room = CardRoom::default().with_network(network);
        let Some((server, table)) = destination else { return room };
        (arrival.server, arrival.table) = (Some(server), table);
        room.arriving(arrival)
    });
}

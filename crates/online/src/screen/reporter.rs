//! Reports the progress of a bot in the player's seat to the [`Network`].

use parlor_net::{Client, Kind, Link, Network, Progress};

#[derive(Default)]
pub(super) struct Reporter {
    reported: Vec<Progress>,
}

impl Reporter {
    /// Reports whatever has changed.
    pub(super) fn report<K: Kind>(
        &mut self,
        client: &Client<K>,
        desynced_at: Option<u32>,
        network: &mut dyn Network,
    ) {
        if let Some(tick) = desynced_at {
            network.report(Progress::Resynchronising(tick));
        }
        let is_reconnecting = matches!(client.link(), Link::Reconnecting { .. });
        let mut state = Vec::new();
        match client.table().map(|table| (table.seat, table.moves())) {
            Some((Some(seat), Some(moves))) => {
                // Left out while reconnecting, so that it is reported again once the seat is back.
                if !is_reconnecting {
                    state.push(Progress::Seated(seat.0));
                }
                if moves > 0 {
                    state.push(Progress::Moved(moves));
                }
            }
            Some(_) => state.push(Progress::Waiting),
            None => {}
        }
        if is_reconnecting {
            state.push(Progress::Reconnecting);
        }
        for progress in state.iter().filter(|progress| !self.reported.contains(progress)) {
            network.report(progress.clone());
        }
        self.reported = state;
    }
}

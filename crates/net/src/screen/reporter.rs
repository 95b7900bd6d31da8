//! Tells the network how a bot in the player's seat is getting on.

use crate::kind::Showing;
use crate::{Client, Kind, Link, Network, Progress};

#[derive(Default)]
pub(super) struct Reporter {
    told: Vec<Progress>,
}

impl Reporter {
    /// Reports whatever has changed.
    pub(super) fn report<K: Kind>(&mut self, client: &Client<K>, network: &mut dyn Network) {
        let (mut state, is_cut_off) = (Vec::new(), matches!(client.link(), Link::Reconnecting { .. }));
        match client.table().map(|table| (table.seat, &table.deal)) {
            Some((Some(seat), Some(deal))) => {
                // So that it is told again once the seat is back.
                state.extend((!is_cut_off).then_some(Progress::Seated(seat.0)));
                state.extend(Some(deal.moment().1).filter(|step| *step > 0).map(Progress::Moved));
            }
            Some(_) => state.push(Progress::Waiting),
            None => {}
        }
        state.extend(is_cut_off.then_some(Progress::Reconnecting));
        state.iter().filter(|news| !self.told.contains(news)).for_each(|news| network.report(news.clone()));
        self.told = state;
    }
}

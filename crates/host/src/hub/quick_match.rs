//! Brings together those who wait for the same setup.

use parlor_net::{Code, SetupOf};

use super::Hub;
use crate::room::{Context, Room, RoomMatch};

impl<P: RoomMatch> Hub<P> {
    pub(super) fn find_waiting(&self, setup: &SetupOf<P::Kind>) -> Option<Code> {
        let accepts = |code: &&Code| self.rooms.get(code).is_some_and(|room| room.accepts_quick_match(setup));
        self.waiting.iter().find(accepts).cloned()
    }

    /// Whoever came while someone at a table was away has opened another. Once that table takes people again they
    /// move to it, or both tables would wait for ever.
    pub(super) fn update_waiting(&mut self, context: &mut Context) {
        self.waiting.retain(|code| self.rooms.get(code).is_some_and(Room::is_public_and_waiting));
        let is_held_up = |code: &&Code| self.rooms.get(code).is_some_and(Room::is_anyone_away);
        let held_up = self.waiting.iter().filter(is_held_up).cloned().collect();
        for code in std::mem::replace(&mut self.held_up, held_up) {
            while let Some(other) = self.find_table_to_merge(&code) {
                self.move_player(&other, &code, context);
            }
        }
    }

    /// Another table of the same setup, whose players are all connected, if the table `code` takes them.
    fn find_table_to_merge(&self, code: &Code) -> Option<Code> {
        let room = self.rooms.get(code).filter(|room| room.accepts_quick_match(room.setup()))?;
        let fits = |other: &Room<P>| other.code() != code && other.accepts_quick_match(room.setup());
        self.waiting.iter().find(|other| self.rooms.get(other).is_some_and(fits)).cloned()
    }

    fn move_player(&mut self, from: &Code, to: &Code, context: &mut Context) {
        let Some(room) = self.rooms.get_mut(from) else { return };
        let moved = room.take_last_player(context);
        if room.is_abandoned() {
            self.close(from, context);
        }
        if let Some((peer, name, token)) = moved
            && let Ok(code) = self.sit(to.clone(), &peer, name, token, context)
            && let Some(client) = self.clients.get_mut(&peer.id)
        {
            client.table = Some(code);
        }
    }
}

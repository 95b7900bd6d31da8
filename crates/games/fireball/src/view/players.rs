//! Who sits where.

use std::borrow::Cow;

use parlor_engine::{Seat, Texts};
use parlor_online::{Live, Presence, Table};

use super::art;
use crate::rules::{Arena, Hue};

/// The people in an online match. Offline it is empty.
#[derive(Debug, Default)]
pub(super) struct Players {
    pub(super) is_online: bool,
    is_watching: bool,
    /// By seat, the name of each person who is connected. A bot is named after its colour.
    names: Vec<Option<String>>,
}

impl Players {
    pub(super) fn sit_at(&mut self, table: &Table<Live<Arena>>) {
        self.is_online = true;
        self.is_watching = table.seat.is_none();
        let players = table.players.iter();
        self.names = players
            .map(|player| (player.presence == Presence::Here).then(|| player.name.to_string()))
            .collect();
    }

    pub(super) fn human_name(&self, seat: Seat) -> Option<&str> {
        self.names.get(seat.index())?.as_deref()
    }

    pub(super) fn name<'a>(&'a self, seat: Seat, hue: Hue, texts: &'a Texts) -> Cow<'a, str> {
        self.human_name(seat).map_or_else(|| art::name(hue, texts), Cow::Borrowed)
    }

    /// What the player at `you` calls `seat`.
    pub(super) fn name_for<'a>(&'a self, you: Seat, seat: Seat, hue: Hue, texts: &'a Texts) -> Cow<'a, str> {
        if seat == you && !self.is_watching { texts.get("fighter-you") } else { self.name(seat, hue, texts) }
    }
}

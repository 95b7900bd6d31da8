//! Who sits where.

use std::borrow::Cow;

use parlor_engine::{Controller, Play, Player, Seat, Texts};
use parlor_online::{Live, Presence, Table};

use super::{Fireball, art};
use crate::rules::gauntlet::Rival;
use crate::rules::{Arena, Hue, MAX_PEOPLE, Mode};

/// The people in a match, online or at this machine, and the gauntlet's rivals.
#[derive(Debug, Default)]
pub(super) struct Players {
    pub(super) is_online: bool,
    is_watching: bool,
    /// By seat, the name of each person who is connected. A bot is named after its colour.
    names: Vec<Option<String>>,
    /// How many share this machine, in the first seats; or 0 if it is not shared.
    sharing: u16,
    /// By seat, once they have joined.
    controllers: [Option<Controller>; MAX_PEOPLE as usize],
    /// From the second seat on.
    rivals: &'static [Rival],
}

impl Players {
    pub(super) fn new(arena: &Arena) -> Self {
        let (people, stage) = match &arena.0 {
            Mode::Classic(arena) => (arena.people, None),
            Mode::Warlock(arena) => (arena.config.people, arena.config.stage()),
        };
        Self {
            sharing: if people > 1 { people } else { 0 },
            rivals: stage.map_or(&[], |stage| stage.rivals),
            ..Self::default()
        }
    }

    pub(super) fn sit_at(&mut self, table: &Table<Live<Arena>>) {
        self.is_online = true;
        self.is_watching = table.seat.is_none();
        let players = table.players.iter();
        self.names = players
            .map(|player| (player.presence == Presence::Here).then(|| player.name.to_string()))
            .collect();
    }

    pub(super) fn is_shared(&self) -> bool {
        self.sharing > 0
    }

    /// Those who share this machine, each with their controller; or nobody, while one has yet to join.
    pub(super) fn gather<'a>(&mut self, play: &mut Play<'a, Fireball>) -> Vec<Player<'a>> {
        play.ui.ignore_keyboard();
        let players = Vec::from_iter(play.players());
        for (controller, player) in self.controllers.iter_mut().zip(&players) {
            *controller = player.controller;
        }
        players
    }

    pub(super) fn controller(&self, seat: Seat) -> Option<Controller> {
        *self.controllers.get(seat.index())?
    }

    /// Those who share this machine, from left to right. Whoever has the right half of something is on the right.
    pub(super) fn side_by_side(&self) -> Vec<Seat> {
        let mut seats = Vec::from_iter((0..self.sharing).map(Seat));
        seats.sort_by_key(|seat| match self.controller(*seat) {
            Some(Controller::KeyboardLeft | Controller::ScreenLeft) => 0,
            Some(Controller::Gamepad(_)) | None => 1,
            Some(Controller::KeyboardRight | Controller::ScreenRight) => 2,
        });
        seats
    }

    /// Whether `seat` is that of someone at this machine. The match is shown from `you`.
    pub(super) fn is_here(&self, you: Seat, seat: Seat) -> bool {
        seat == you || seat.0 < self.sharing
    }

    /// Whether they go by more than their colour.
    pub(super) fn is_named(&self, seat: Seat) -> bool {
        seat.0 < self.sharing || self.online_name(seat).is_some() || self.rival(seat).is_some()
    }

    fn online_name(&self, seat: Seat) -> Option<&str> {
        self.names.get(seat.index())?.as_deref()
    }

    fn rival(&self, seat: Seat) -> Option<&Rival> {
        self.rivals.get(seat.index().checked_sub(1)?)
    }

    pub(super) fn name<'a>(&'a self, seat: Seat, hue: Hue, texts: &'a Texts) -> Cow<'a, str> {
        if seat.0 < self.sharing {
            texts.with("fighter-player", &[("number", (seat.index() + 1).into())]).into()
        } else if let Some(rival) = self.rival(seat) {
            texts.get(&format!("rival-{}", rival.name)).into_owned().into()
        } else {
            self.online_name(seat).map_or_else(|| art::name(hue, texts), Cow::Borrowed)
        }
    }

    /// What the player at `you` calls `seat`.
    pub(super) fn name_for<'a>(&'a self, you: Seat, seat: Seat, hue: Hue, texts: &'a Texts) -> Cow<'a, str> {
        let is_you = seat == you && !self.is_watching && !self.is_shared();
        if is_you { texts.get("fighter-you") } else { self.name(seat, hue, texts) }
    }
}

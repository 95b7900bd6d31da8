//! Who moves each walker, as the player knows them.

use parlor_engine::Texts;

use super::labels;
use crate::setup::{Player, Setup};

#[derive(Debug, Default)]
pub(super) enum Players {
    /// All the people of the setup are at this machine.
    #[default]
    Here,
    Online {
        /// None for a spectator.
        own: Option<usize>,
        /// By seat. A bot has the others.
        names: Vec<Option<String>>,
    },
}

/// The name that a stranger gave a board would be free text, so it is not shown.
pub(super) fn online_title(setup: &Setup, texts: &Texts) -> String {
    if setup.id.is_some() { labels::title(setup, texts) } else { texts.get("race-own-board").into_owned() }
}

impl Players {
    pub(super) fn title(&self, setup: &Setup, texts: &Texts) -> String {
        match self {
            Self::Here => labels::title(setup, texts),
            Self::Online { .. } => online_title(setup, texts),
        }
    }

    /// Whether someone at this machine moves the walker at `seat`.
    pub(super) fn is_here(&self, setup: &Setup, seat: usize) -> bool {
        match self {
            Self::Here => setup.players.get(seat) == Some(&Player::Person),
            Self::Online { own, .. } => *own == Some(seat),
        }
    }

    pub(super) fn seats_here(&self, setup: &Setup) -> impl Iterator<Item = usize> {
        (0..setup.players.len()).filter(move |&seat| self.is_here(setup, seat))
    }

    /// Whether `seat` is the only one that is played here.
    pub(super) fn is_you(&self, setup: &Setup, seat: usize) -> bool {
        self.seats_here(setup).eq([seat])
    }

    pub(super) fn name(&self, setup: &Setup, seat: usize, texts: &Texts) -> String {
        let racer = setup.racers.get(seat);
        let message = match (self, racer) {
            (Self::Here, Some(racer)) if !racer.name.is_empty() => return racer.name.clone(),
            _ if self.is_you(setup, seat) => "name-you",
            (Self::Online { names, .. }, _) => match names.get(seat) {
                Some(Some(name)) => return name.clone(),
                _ => "name-bot",
            },
            (Self::Here, Some(racer)) => return texts.get(&racer.figure.message()).into_owned(),
            (Self::Here, None) if self.is_here(setup, seat) => "name-person",
            (Self::Here, None) => "name-bot",
        };
        texts.with(message, &[("seat", (seat + 1).into())])
    }
}

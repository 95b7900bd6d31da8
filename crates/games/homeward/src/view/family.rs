//! Who races at this machine, as it is remembered from one day to the next.

use serde::{Deserialize, Serialize};

use super::DEFAULT_RACERS;
use crate::setup::{Figure, MAX_WALKERS, Player, Racer, Setup, tidy_name};

pub(super) const MIN_RACERS: usize = 2;

/// A seat keeps its name and figure while it is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) player: Option<Player>,
    pub(super) racer: Racer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Family {
    pub(super) members: [Member; MAX_WALKERS],
    pub(super) has_bumping: bool,
}

impl Default for Family {
    fn default() -> Self {
        let member = |seat| Member {
            player: DEFAULT_RACERS.get(seat).copied(),
            racer: Racer { figure: Figure::of_seat(seat), ..Racer::default() },
        };
        Self { members: std::array::from_fn(member), has_bumping: false }
    }
}

impl Family {
    /// Their race on the board of `setup`.
    pub(super) fn race(&self, setup: Setup) -> Setup {
        let entrant = |Member { player, racer }: &Member| {
            let name = if *player == Some(Player::Person) { tidy_name(&racer.name) } else { String::new() };
            Some(((*player)?, Racer { name, ..racer.clone() }))
        };
        let (players, racers) = self.members.iter().filter_map(entrant).unzip();
        Setup { players, racers, has_bumping: self.has_bumping, ..setup }
    }

    /// Passes `seat` to a person, then to each kind of bot, and then to nobody if it may be empty.
    pub(super) fn change_player(&mut self, seat: usize) {
        let player = &mut self.members[seat].player;
        *player = match player {
            Some(Player::Person) => Some(Player::RandomBot),
            Some(Player::RandomBot) => Some(Player::BestBot),
            Some(Player::BestBot) if seat >= MIN_RACERS => None,
            Some(Player::BestBot) | None => Some(Player::Person),
        };
    }

    /// Gives `seat` the next figure, or the one before, that nobody in the race has. An empty seat swaps with it.
    pub(super) fn change_figure(&mut self, seat: usize, is_forward: bool) {
        let old = self.members[seat].racer.figure;
        let count = Figure::ALL.len();
        let step = if is_forward { 1 } else { count - 1 };
        let is_free = |figure: &Figure| {
            self.members.iter().all(|member| member.player.is_none() || member.racer.figure != *figure)
        };
        let mut others = (1..count).map(|steps| Figure::ALL[(old as usize + steps * step) % count]);
        let new = others.find(is_free).unwrap_or(old);
        if let Some(holder) = self.members.iter_mut().find(|member| member.racer.figure == new) {
            holder.racer.figure = old;
        }
        self.members[seat].racer.figure = new;
    }
}

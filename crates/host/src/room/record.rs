//! A table as it is stored: who sits there, and the seed and actions of its match.

use parlor_engine::Seat;
use parlor_net::{Code, EndingCause, Name, Online, Token};
use serde::{Deserialize, Serialize};

use super::{Deal, Moment, Player, Room, Whereabouts};
use crate::post::json;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Record<R: Online> {
    revision: u32,
    code: Code,
    private: bool,
    setup: R::Setup,
    players: Vec<PlayerRecord>,
    deal: Option<DealRecord<R>>,
}

#[derive(Serialize, Deserialize)]
struct PlayerRecord {
    name: Name,
    token: Token,
    score: u32,
    wants_rematch: bool,
    has_left: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct DealRecord<R: Online> {
    round: u32,
    seed: u64,
    actions: Vec<(Seat, R::Action)>,
    ended_by: Option<EndingCause>,
}

impl<R: Online> Room<Deal<R>> {
    pub(super) fn record(&self) -> String {
        let player = |player: &Player| PlayerRecord {
            name: player.name.clone(),
            token: player.token.clone(),
            score: player.score,
            wants_rematch: player.wants_rematch,
            has_left: player.has_left(),
        };
        let deal = |deal: &Deal<R>| DealRecord {
            round: deal.round,
            seed: deal.seed,
            actions: deal.actions.clone(),
            ended_by: deal.ended_by,
        };
        json(&Record::<R> {
            revision: R::REVISION,
            code: self.code.clone(),
            private: self.private,
            setup: self.setup.clone(),
            players: self.players.iter().map(player).collect(),
            deal: self.deal.as_ref().map(deal),
        })
    }

    /// Plays a record's match again. Every clock starts afresh: the stop was no player's fault.
    pub(super) fn restore(record: &str, at: &Moment) -> Result<Self, String> {
        let record: Record<R> = serde_json::from_str(record).map_err(|error| error.to_string())?;
        if record.revision != R::REVISION {
            return Err(format!("its rules are revision {}, not {}", record.revision, R::REVISION));
        }
        let mut room =
            Self::new(record.code, record.private, record.setup, at.now).map_err(|why| why.detail)?;
        if record.players.len() > room.seats || (record.players.len() == room.seats) != record.deal.is_some()
        {
            return Err(format!("it has {} players for {} seats", record.players.len(), room.seats));
        }
        for PlayerRecord { name, token, score, wants_rematch, has_left } in record.players {
            let until = at.now + at.config.rejoin_time;
            let whereabouts = if has_left { Whereabouts::Left } else { Whereabouts::Away { until } };
            room.players.push(Player { name, token, score, wants_rematch, timeouts: 0, whereabouts });
        }
        if let Some(DealRecord { round, seed, actions, ended_by }) = record.deal {
            let mut deal = Deal::new(&room.setup, round, seed, at).map_err(|why| why.detail)?;
            for (seat, action) in actions {
                if seat.index() >= room.seats || deal.ended_by.is_some() {
                    return Err(format!("action {} cannot have been made", deal.step()));
                }
                deal.play(seat, action, ended_by.unwrap_or(EndingCause::Played), at)
                    .map_err(|why| why.detail)?;
            }
            room.deal = Some(deal);
        }
        Ok(room)
    }
}

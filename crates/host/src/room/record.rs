//! A table as it is stored: who sits there, and the seed and actions of its match.

use parlor_core::Seat;
use parlor_net::{Code, EndingCause, Name, Online, Token};
use serde::{Deserialize, Serialize};

use super::{Context, Player, PlayerStatus, Room, TurnMatch};
use crate::messages::json;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Record<R: Online> {
    revision: u32,
    code: Code,
    private: bool,
    setup: R::Setup,
    players: Vec<PlayerRecord>,
    #[serde(rename = "deal")]
    current: Option<MatchRecord<R>>,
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
struct MatchRecord<R: Online> {
    round: u32,
    seed: u64,
    actions: Vec<(Seat, R::Action)>,
    ended_by: Option<EndingCause>,
}

impl<R: Online> Room<TurnMatch<R>> {
    pub(super) fn record(&self) -> String {
        let player = |player: &Player| PlayerRecord {
            name: player.name.clone(),
            token: player.token.clone(),
            score: player.score,
            wants_rematch: player.wants_rematch,
            has_left: player.has_left(),
        };
        let current = |current: &TurnMatch<R>| MatchRecord {
            round: current.round,
            seed: current.seed,
            actions: current.actions.clone(),
            ended_by: current.ended_by,
        };
        json(&Record::<R> {
            revision: R::REVISION,
            code: self.code.clone(),
            private: self.private,
            setup: self.setup.clone(),
            players: self.players.iter().map(player).collect(),
            current: self.current.as_ref().map(current),
        })
    }

    /// Plays a record's match again. Every clock starts afresh: the stop was no player's fault.
    pub(super) fn restore(record: &str, context: &Context) -> Result<Self, String> {
        let record: Record<R> = serde_json::from_str(record).map_err(|error| error.to_string())?;
        if record.revision != R::REVISION {
            return Err(format!("its rules are revision {}, not {}", record.revision, R::REVISION));
        }
        let mut room =
            Self::new(record.code, record.private, record.setup, context.now).map_err(|why| why.detail)?;
        if record.players.len() > room.seats
            || (record.players.len() == room.seats) != record.current.is_some()
        {
            return Err(format!("it has {} players for {} seats", record.players.len(), room.seats));
        }
        for PlayerRecord { name, token, score, wants_rematch, has_left } in record.players {
            let until = context.now + context.config.rejoin_time;
            let status = if has_left { PlayerStatus::Left } else { PlayerStatus::Away { until } };
            room.players.push(Player { name, token, score, wants_rematch, timeouts: 0, status });
        }
        if let Some(MatchRecord { round, seed, actions, ended_by }) = record.current {
            let mut current = TurnMatch::new(&room.setup, round, seed, context).map_err(|why| why.detail)?;
            for (seat, action) in actions {
                if seat.index() >= room.seats || current.ended_by.is_some() {
                    return Err(format!("action {} cannot have been made", current.step()));
                }
                current
                    .play(seat, action, ended_by.unwrap_or(EndingCause::Played), context)
                    .map_err(|why| why.detail)?;
            }
            room.current = Some(current);
        }
        Ok(room)
    }
}

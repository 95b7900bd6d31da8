//! A table as it is stored: who sits there, and its match.

use parlor_core::Rules;
use parlor_net::{Code, Name, SetupOf, Token};
use serde::{Deserialize, Serialize};

use super::player::Status;
use super::{Context, Player, Room, RoomMatch, RulesOf};
use crate::messages::{Change, json};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Record<P: RoomMatch> {
    revision: u32,
    code: Code,
    private: bool,
    setup: SetupOf<P::Kind>,
    players: Vec<PlayerRecord>,
    #[serde(rename = "deal")]
    current: Option<P::Record>,
}

#[derive(Serialize, Deserialize)]
struct PlayerRecord {
    name: Name,
    token: Token,
    score: u32,
    wants_rematch: bool,
    has_left: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_dropped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sat_out: bool,
}

impl<P: RoomMatch> Room<P> {
    /// Has the table written to the database.
    pub(crate) fn store(&self, context: &mut Context) {
        let current = match self.current.as_ref().map(P::record).transpose() {
            Ok(current) => current,
            Err(cause) => return tracing::warn!(table = %self.code, cause, "cannot store a table"),
        };
        let player = |player: &Player| PlayerRecord {
            name: player.name.clone(),
            token: player.token.clone(),
            score: player.score,
            wants_rematch: player.wants_rematch,
            has_left: player.has_left(),
            is_dropped: matches!(player.status, Status::Dropped),
            sat_out: player.sat_out,
        };
        let record = json(&Record::<P> {
            revision: RulesOf::<P>::REVISION,
            code: self.code.clone(),
            private: self.private,
            setup: self.setup.clone(),
            players: self.players.iter().map(player).collect(),
            current,
        });
        context.out.changes.push(Change {
            game: RulesOf::<P>::GAME,
            code: self.code.clone(),
            record: Some(record),
        });
    }

    /// Brings a table back. Every clock starts afresh: the stop was no player's fault.
    pub(crate) fn restore(record: &str, context: &Context) -> Result<Self, String> {
        let record: Record<P> = serde_json::from_str(record).map_err(|error| error.to_string())?;
        if !(P::MIN_REVISION..=RulesOf::<P>::REVISION).contains(&record.revision) {
            return Err(format!(
                "its rules are revision {}, not {}",
                record.revision,
                RulesOf::<P>::REVISION
            ));
        }
        let mut room =
            Self::new(record.code, record.private, record.setup, context.now).map_err(|why| why.detail)?;
        let fewest = if record.current.is_some() && !room.has_bots { room.seats } else { 0 };
        if !(fewest..=room.seats).contains(&record.players.len()) {
            return Err(format!("it has {} players for {} seats", record.players.len(), room.seats));
        }
        room.current = record.current.map(|current| P::restore(current, &room.setup, context)).transpose()?;
        for stored in record.players {
            let status = match (stored.has_left, stored.is_dropped) {
                (true, _) => Status::Left,
                (_, true) => Status::Dropped,
                _ => Status::Away { until: room.wait_until(context) },
            };
            let mut player = Player::with_status(stored.name, stored.token, status);
            player.score = stored.score;
            player.wants_rematch = stored.wants_rematch;
            player.sat_out = stored.sat_out;
            room.players.push(player);
        }
        Ok(room)
    }
}

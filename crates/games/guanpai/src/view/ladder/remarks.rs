//! What an opponent says. It follows from the turns that both players have seen, so it gives nothing away.

use parlor_engine::Texts;

use super::{PLAYER, standing};
use crate::rules::{Rival, Seen, Standing, opponent};
use crate::view::art::Mood;

/// A hand this small is announced.
const NEARLY_OUT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::view) enum Remark {
    Greeting,
    /// On playing a bomb.
    Boast,
    /// On being bombed.
    Shock,
    NearlyOut,
    WonDeal,
    LostDeal,
    LostMatch,
}

impl Remark {
    /// A remark stays until its player's next turn, so there is no hurry to read it.
    pub(in crate::view) fn on(seen: &Seen) -> Option<Self> {
        seen.setup.rival()?;
        let standing = standing(seen);
        if let Some(ending) = seen.ending {
            return Some(match standing.and_then(Standing::is_won) {
                Some(true) => Self::LostMatch,
                _ if ending.winner == PLAYER => Self::LostDeal,
                _ => Self::WonDeal,
            });
        }
        let mut remarks = seen.history.iter().rev().take(2).filter_map(|turn| {
            let is_bomb = turn.play(seen.setup.runs)?.kind().is_bomb();
            let left = seen.counts[opponent(PLAYER).index()];
            if turn.seat == PLAYER {
                is_bomb.then_some(Self::Shock)
            } else if left <= NEARLY_OUT {
                Some(Self::NearlyOut)
            } else {
                is_bomb.then_some(Self::Boast)
            }
        });
        let is_first_deal = standing.is_none_or(|standing| standing.points == [0; 2]);
        remarks.next().or((seen.history.len() < 2 && is_first_deal).then_some(Self::Greeting))
    }

    pub(in crate::view) fn words(self, rival: Rival, texts: &Texts) -> String {
        let line = ["greeting", "boast", "shock", "nearly-out", "won", "lost", "beaten"][self as usize];
        texts.get(&format!("{}-{line}", rival.key())).into_owned()
    }

    pub(in crate::view) fn mood(self) -> Mood {
        match self {
            Self::Greeting | Self::LostMatch => Mood::Calm,
            Self::Boast | Self::NearlyOut | Self::WonDeal => Mood::Pleased,
            Self::Shock | Self::LostDeal => Mood::Worried,
        }
    }
}

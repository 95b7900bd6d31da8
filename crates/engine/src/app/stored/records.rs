//! The finished matches of one game.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Verdict;

/// How many of the latest matches are kept, with their replays.
pub(in crate::app) const RECENT: usize = 20;
/// How many of each board's highest scores are kept, likewise.
const BEST: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::app) struct Records {
    pub(in crate::app) played: u64,
    pub(in crate::app) won: u64,
    /// Oldest first.
    matches: Vec<Record>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::app) struct Record {
    /// Names its replay.
    pub(in crate::app) id: String,
    /// In seconds since 1970.
    pub(in crate::app) time: u64,
    pub(in crate::app) mode: String,
    pub(in crate::app) board: String,
    pub(in crate::app) verdict: Verdict,
    pub(in crate::app) score: Option<i64>,
    pub(in crate::app) ticks: u32,
    pub(in crate::app) assisted: bool,
}

impl Records {
    pub(in crate::app) fn recent(&self) -> impl Iterator<Item = &Record> {
        self.matches.iter().rev().take(RECENT)
    }

    /// Each board's best, with their ranks from 1. Assisted matches rank below all others.
    pub(in crate::app) fn best(&self) -> Vec<(usize, &Record)> {
        let mut ranked: Vec<_> = self.matches.iter().filter(|record| record.score.is_some()).collect();
        ranked.sort_by_key(|record| (&record.mode, &record.board, record.assisted, Reverse(record.score)));
        let boards = ranked.chunk_by(|a, b| (&a.mode, &a.board) == (&b.mode, &b.board));
        boards.flat_map(|board| (1..=BEST).zip(board.iter().copied())).collect()
    }

    /// Whether the match `id` leads its board, and has others to lead.
    pub(in crate::app) fn is_new_best(&self, id: &str) -> bool {
        self.best().windows(2).any(|pair| pair[0].0 == 1 && pair[0].1.id == id && pair[1].0 == 2)
    }

    /// Gives the ids of the matches that are no longer kept.
    pub(in crate::app) fn add(&mut self, record: Record) -> Vec<String> {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add((record.verdict == Verdict::Won).into());
        self.matches.push(record);
        let best = self.best().into_iter().map(|(_, record)| record);
        let kept: BTreeSet<String> = best.chain(self.recent()).map(|record| record.id.clone()).collect();
        self.matches.extract_if(.., |record| !kept.contains(&record.id)).map(|record| record.id).collect()
    }
}

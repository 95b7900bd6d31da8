//! The finished matches of one game.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{DailyResults, Store, paths};
use crate::Verdict;
use parlor_core::sealed::Format;

pub(super) const FORMAT: Format = Format { name: "parlor-records", version: 2 };
/// How many of the latest matches are kept, with their replays.
pub(super) const MAX_RECENT: usize = 20;
/// How many of each board's highest scores are kept, likewise.
const MAX_BEST: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Records {
    pub(crate) played: u64,
    pub(crate) won: u64,
    /// Oldest first.
    matches: Vec<Record>,
    #[serde(default, skip_serializing_if = "DailyResults::is_empty")]
    pub(crate) daily: DailyResults,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Names its replay.
    pub(crate) id: String,
    /// In seconds since 1970.
    pub(crate) time: u64,
    pub(crate) mode: String,
    pub(crate) board: String,
    pub(crate) verdict: Verdict,
    pub(crate) score: Option<i64>,
    pub(crate) ticks: u32,
    pub(crate) assisted: bool,
}

impl Records {
    pub(crate) fn read(store: &mut Store, game: &str) -> Self {
        store.load(&paths::records(game), FORMAT).found().unwrap_or_default()
    }

    pub(crate) fn recent(&self) -> impl Iterator<Item = &Record> {
        self.matches.iter().rev().take(MAX_RECENT)
    }

    /// Each board's best, with their ranks from 1. Assisted matches rank below all others.
    pub(crate) fn best(&self) -> Vec<(usize, &Record)> {
        let mut ranked: Vec<_> = self.matches.iter().filter(|record| record.score.is_some()).collect();
        ranked.sort_by_key(|record| (&record.mode, &record.board, record.assisted, Reverse(record.score)));
        let boards = ranked.chunk_by(|a, b| (&a.mode, &a.board) == (&b.mode, &b.board));
        boards.flat_map(|board| (1..=MAX_BEST).zip(board.iter().copied())).collect()
    }

    /// Whether the match `id` is first on a board that has at least two scores.
    pub(super) fn is_new_best(&self, id: &str) -> bool {
        self.best().windows(2).any(|pair| pair[0].0 == 1 && pair[0].1.id == id && pair[1].0 == 2)
    }

    /// Returns the ids of the matches that are no longer kept.
    pub(super) fn add(&mut self, record: Record) -> Vec<String> {
        // A server shows an online match's end again to a player who comes back to its table.
        if self.matches.iter().any(|known| known.id == record.id) {
            return Vec::new();
        }
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add((record.verdict == Verdict::Won).into());
        self.matches.push(record);
        self.trim()
    }

    /// Takes in the records of another machine, and returns the ids of the matches that are no longer kept.
    ///
    /// Totals grow only by what is surely new, so that merging the same records again changes nothing.
    pub(super) fn merge(&mut self, mut other: Self) -> Vec<String> {
        let [own, others] = [self.totals_without(&other), other.totals_without(self)];
        self.played = self.played.saturating_add(others.0).max(other.played.saturating_add(own.0));
        self.won = self.won.saturating_add(others.1).max(other.won.saturating_add(own.1));
        self.daily.merge(&other.daily);
        let own_ids: BTreeSet<_> = self.ids().collect();
        other.matches.retain(|record| !own_ids.contains(record.id.as_str()));
        self.matches.append(&mut other.matches);
        self.matches.sort_by_key(|record| record.time);
        self.trim()
    }

    /// How many kept matches were played and won that `other` cannot have counted. It may have dropped any that
    /// is older than all its recent ones.
    fn totals_without(&self, other: &Self) -> (u64, u64) {
        let known: BTreeSet<_> = other.ids().collect();
        let has_dropped = other.played > other.matches.len() as u64;
        let since = other.recent().last().filter(|_| has_dropped).map_or(0, |oldest| oldest.time);
        let new =
            self.matches.iter().filter(|record| record.time >= since && !known.contains(record.id.as_str()));
        (new.clone().count() as u64, new.filter(|record| record.verdict == Verdict::Won).count() as u64)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.matches.iter().map(|record| record.id.as_str())
    }

    fn trim(&mut self) -> Vec<String> {
        let best = self.best().into_iter().map(|(_, record)| record);
        let kept: BTreeSet<String> = best.chain(self.recent()).map(|record| record.id.clone()).collect();
        self.matches.extract_if(.., |record| !kept.contains(&record.id)).map(|record| record.id).collect()
    }
}

//! Judges plays and solves positions that are given as text.

use std::fmt;

use crate::rules::{Hand, Play, Refusal, Runs};
use crate::solver::{Answer, Position, Solver};

/// Why some typed cards cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadCards(String);

fn parse_hand(text: &str) -> Result<Hand, BadCards> {
    text.parse().map_err(|why| BadCards(format!("'{}': {why}", text.escape_debug())))
}

fn play_to_beat(text: Option<&str>, runs: Runs) -> Result<Option<Play>, BadCards> {
    let Some(cards) = text.map(parse_hand).transpose()? else { return Ok(None) };
    let refuse = |why| BadCards(format!("the cards to beat, '{cards}', are not a legal play: {why}"));
    Play::of(cards, runs).map(Some).map_err(refuse)
}

/// Says what kind of play `cards` make, and whether it beats `on`. An illegal play is not an error.
///
/// ```
/// let judgement = parlor_guanpai::judge("a a 2 2", Some("KKQQ"), parlor_guanpai::Runs::ToTwo)?;
/// assert_eq!((judgement.kind(), judgement.beats()), (Some("pair-run"), Some(true)));
/// # Ok::<(), parlor_guanpai::BadCards>(())
/// ```
pub fn judge(cards: &str, on: Option<&str>, runs: Runs) -> Result<Judgement, BadCards> {
    Ok(Judgement { play: Play::of(parse_hand(cards)?, runs), on: play_to_beat(on, runs)? })
}

/// What [`judge`] finds. It displays as a line of English.
#[derive(Clone, Debug)]
pub struct Judgement {
    play: Result<Play, Refusal>,
    on: Option<Play>,
}

impl Judgement {
    /// The kind of play, such as `pair-run`, or none for an illegal one.
    pub fn kind(&self) -> Option<&'static str> {
        self.play.ok().map(|play| play.kind().name())
    }

    /// Whether it beats the other play, if there was one. An illegal play beats nothing.
    pub fn beats(&self) -> Option<bool> {
        self.play.map_or(Some(false), |play| self.on.map(|on| play.beats(on)))
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.play, self.on) {
            (Err(why), _) => write!(f, "illegal: {why}"),
            (Ok(play), None) => f.write_str(play.kind().name()),
            (Ok(play), Some(on)) if play.beats(on) => write!(f, "{}, beats {on}", play.kind().name()),
            (Ok(play), Some(on)) => write!(f, "{}, does not beat {on}", play.kind().name()),
        }
    }
}

impl Position {
    /// The holder of `mover` must beat `on` or pass, or leads if there is nothing to beat.
    pub fn parse(mover: &str, other: &str, on: Option<&str>, runs: Runs) -> Result<Self, BadCards> {
        Self::new(parse_hand(mover)?, parse_hand(other)?, play_to_beat(on, runs)?, runs)
            .map_err(|why| BadCards(why.to_string()))
    }
}

/// The exact result of a [`Position`], for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution(Answer);

impl Solution {
    /// A move that wins against any defence, as ranks from low to high or as `pass`. None if all lose.
    pub fn winning_move(&self) -> Option<String> {
        let Answer::Win(play) = self.0 else { return None };
        Some(play.map_or("pass".to_owned(), |play| play.to_string()))
    }
}

impl Solver {
    /// Searches up to `nodes` more nodes, and gives the result if it is then known. Call it again to resume.
    pub fn search(&mut self, position: &Position, nodes: u64) -> Option<Solution> {
        self.solve(position, nodes).map(Solution)
    }
}

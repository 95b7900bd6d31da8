//! How a match ended.

use serde::{Deserialize, Serialize};

use crate::{Standing, Texts};

/// How a match ended for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// They won.
    Won,
    /// They lost.
    Lost,
    /// Nobody won.
    Drawn,
    /// People at this machine played each other, so it is neither. Name the winner in the headline.
    Played,
}

impl Verdict {
    /// `Won` if `won`, and otherwise `Lost`.
    pub fn won_if(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }

    pub(crate) fn is_celebrated(self) -> bool {
        matches!(self, Self::Won | Self::Played)
    }

    /// The last part of its messages' keys.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Played => "played",
        }
    }
}

/// What the result screen shows and the records keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub(crate) verdict: Verdict,
    pub(crate) score: Option<i64>,
    pub(crate) headline: Option<String>,
    pub(crate) remark: String,
    pub(crate) standings: Vec<Standing>,
    pub(crate) has_picture: bool,
    pub(crate) facts: Vec<(String, String)>,
    pub(crate) board: String,
    pub(crate) again: Option<String>,
    pub(crate) ticks: Option<u32>,
}

impl Outcome {
    /// A verdict and a score, of which higher is better.
    pub fn new(verdict: Verdict, score: i64) -> Self {
        Self { score: Some(score), ..Self::unscored(verdict) }
    }

    /// A verdict alone. Records list the match, and do not rank it.
    pub fn unscored(verdict: Verdict) -> Self {
        Self {
            verdict,
            score: None,
            headline: None,
            remark: String::new(),
            standings: Vec::new(),
            has_picture: false,
            facts: Vec::new(),
            board: String::new(),
            again: None,
            ticks: None,
        }
    }

    /// With a headline in place of "You win" or "You lose".
    pub fn headline(self, headline: impl Into<String>) -> Self {
        Self { headline: Some(headline.into()), ..self }
    }

    /// With a sentence or two under the headline, which say how it went better than figures do.
    pub fn remark(self, remark: impl Into<String>) -> Self {
        Self { remark: remark.into(), ..self }
    }

    /// With room for the picture that [`View::draw_ending`](crate::View::draw_ending) draws.
    pub fn picture(self) -> Self {
        Self { has_picture: true, ..self }
    }

    /// With a podium in front of that picture, on which [`View::draw_figure`](crate::View::draw_figure) draws each
    /// seat. It shows as many of the best as fit, and the player.
    pub fn standings(self, standings: impl IntoIterator<Item = Standing>) -> Self {
        let mut standings = Vec::from_iter(standings);
        standings.sort_by_key(|standing| standing.place);
        Self { standings, ..self }
    }

    /// With a labelled figure beside the score. There is room for four.
    pub fn fact(mut self, label: impl Into<String>, value: impl ToString) -> Self {
        self.facts.push((label.into(), value.to_string()));
        self
    }

    /// Ranked apart from the rest of its mode, such as by level set.
    ///
    /// The name is stored, so keep it the same in all languages: if it is a message's key, that message shows.
    pub fn board(self, name: impl Into<String>) -> Self {
        Self { board: name.into(), ..self }
    }

    /// With the time that Records show, in ticks, for a game whose own clock stands still now and then.
    pub fn duration(self, ticks: u32) -> Self {
        Self { ticks: Some(ticks), ..self }
    }

    /// With another label on the Play again button, such as "Next level".
    pub fn again(self, label: impl Into<String>) -> Self {
        Self { again: Some(label.into()), ..self }
    }

    /// How it ended.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Its score, if it has one.
    pub fn score(&self) -> Option<i64> {
        self.score
    }

    /// Its [headline](Self::headline), or else its verdict in words.
    pub fn title(&self, texts: &Texts) -> String {
        self.headline
            .clone()
            .unwrap_or_else(|| texts.get(&format!("result-{}", self.verdict.key())).into_owned())
    }

    /// Its [remark](Self::remark), which may be empty.
    pub fn words(&self) -> &str {
        &self.remark
    }

    /// The label and value of each [fact](Self::fact).
    pub fn facts(&self) -> &[(String, String)] {
        &self.facts
    }
}

/// What giving up a match costs. See [`View::forfeit`](crate::View::forfeit).
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeit {
    pub(crate) cost: String,
    pub(crate) outcome: Outcome,
}

impl Forfeit {
    /// A sentence for the question, such as "Your opponent scores 12.", and what Records keep.
    pub fn new(cost: impl Into<String>, outcome: Outcome) -> Self {
        Self { cost: cost.into(), outcome }
    }

    /// The sentence for the question.
    pub fn cost(&self) -> &str {
        &self.cost
    }

    /// What Records keep.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }
}

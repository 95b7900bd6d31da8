//! The commands that need no window: `judge`, `solve` and `duel`.

use std::time::{Duration, Instant};

use clap::{Args, Subcommand};
use parlor_guanpai::{Duel, Level, Position, Runs, Solver, judge};
use parlor_shell::{Failure, print_line};
use serde_json::json;

/// How many nodes are searched between checks of the time limit.
const NODES_PER_TIME_CHECK: u64 = 2_000;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Say what kind of play some cards make, and whether it beats another
    Judge {
        /// Ranks out of 3456789TJQKA2BR, in any order or letter case
        play: String,
        /// The play to beat
        #[arg(long, value_name = "PLAY")]
        on: Option<String>,
        #[command(flatten)]
        common: CommonFlags,
    },
    /// Work out who wins with the best play, and a winning move
    Solve {
        /// The hand to move, as ranks out of 3456789TJQKA2BR
        hand: String,
        /// The other hand
        other: String,
        /// The play to beat; without one the first hand leads
        #[arg(long, value_name = "PLAY")]
        on: Option<String>,
        /// Answer "unknown" after this long [default: no limit]
        #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
        time_limit: Option<Duration>,
        #[command(flatten)]
        common: CommonFlags,
    },
    /// Let two bots play each deal from both seats, and count their wins
    Duel {
        /// random, easy, normal or master
        #[arg(value_name = "BOT")]
        first: Level,
        /// Its opponent
        #[arg(value_name = "BOT")]
        second: Level,
        /// How many deals to play, each twice
        #[arg(long, value_name = "N", default_value_t = 100)]
        deals: u32,
        /// Decides the deals and the bots' choices
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        /// Deal 18 cards each and leave 18 unseen
        #[arg(long)]
        hidden: bool,
        #[command(flatten)]
        common: CommonFlags,
    },
}

#[derive(Debug, Args)]
pub(crate) struct CommonFlags {
    /// End runs at the ace rather than the 2
    #[arg(long)]
    runs_to_ace: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Judge { play, on, common } => {
                let judgement = judge(&play, on.as_deref(), common.runs()).map_err(Failure::usage)?;
                let kind = json!(judgement.kind());
                let beats = json!(judgement.beats());
                common.print(format!(r#"{{"kind":{kind},"beats":{beats}}}"#), judgement.to_string())
            }
            Self::Solve { hand, other, on, time_limit, common } => {
                let position = Position::parse(&hand, &other, on.as_deref(), common.runs());
                solve(&position.map_err(Failure::usage)?, time_limit, &common)
            }
            Self::Duel { first, second, deals, seed, hidden, common } => {
                let mut duel = Duel::default();
                duel.deals = deals;
                duel.seed = seed;
                duel.hidden = hidden;
                duel.runs = common.runs();
                let wins = duel.play([first, second]);
                let games = 2 * u64::from(deals);
                let first = first.name();
                let second = second.name();
                common.print(
                    json!({ "games": games, "wins": wins }),
                    format!("{games} games: {first} won {}, {second} won {}", wins[0], wins[1]),
                )
            }
        }
    }
}

impl CommonFlags {
    fn runs(&self) -> Runs {
        if self.runs_to_ace { Runs::ToAce } else { Runs::ToTwo }
    }

    fn print(&self, json: impl ToString, text: String) -> Result<(), Failure> {
        print_line(if self.json { json.to_string() } else { text })
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, 0 or more")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn solve(position: &Position, time_limit: Option<Duration>, common: &CommonFlags) -> Result<(), Failure> {
    let start = Instant::now();
    let mut solver = Solver::default();
    let answer = loop {
        let answer = solver.search(position, NODES_PER_TIME_CHECK);
        if answer.is_some() || time_limit.is_some_and(|limit| start.elapsed() >= limit) {
            break answer;
        }
    };
    let winning = answer.and_then(|solution| solution.winning_move());
    let result = answer.map_or("unknown", |_| if winning.is_some() { "win" } else { "loss" });
    let text = winning.as_ref().map_or(result.to_owned(), |play| format!("{result}: {play}"));
    common.print(format!(r#"{{"result":"{result}","move":{}}}"#, json!(winning)), text)
}

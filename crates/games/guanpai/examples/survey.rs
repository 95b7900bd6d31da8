//! Times the solver on twenty full deals, and checks each result by playing it out.
//!
//! `cargo run --release -p parlor-guanpai --example survey -- [SEED]`
//!
//! Without a seed the deals are those of `tests/data/deals.tsv`.

#[path = "../benches/cards/mod.rs"]
mod cards;

use std::borrow::Borrow;
use std::error::Error;
use std::time::{Duration, Instant};

use cards::{Move, State};
use parlor_engine::{Rng, Rules, Seat};
use parlor_guanpai::{GuanPai, Solver};

const TIME_LIMIT: Duration = Duration::from_secs(2);
const PLAY_OUTS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let deals = match std::env::args().nth(1) {
        Some(seed) => fresh_deals(seed.parse()?)?,
        None => State::rows(include_str!("../tests/data/deals.tsv")).collect(),
    };
    let mut solved = 0;
    let mut rng = Rng::new(1);
    for &deal in &deals {
        let position = deal.position();
        let start = Instant::now();
        let mut solver = Solver::default();
        let mut solution = None;
        while solution.is_none() && start.elapsed() < TIME_LIMIT {
            solution = solver.search(&position, 1_000);
        }
        let leader_wins = solution.map(|solution| solution.winning_move().is_some());
        let result = leader_wins.map_or("unknown", |wins| if wins { "win" } else { "loss" });
        println!(
            "{} {} {result:7} {:>8} nodes {:.2?}",
            deal.mover,
            deal.other,
            solver.nodes(),
            start.elapsed()
        );
        if let Some(leader_wins) = leader_wins {
            for _ in 0..PLAY_OUTS {
                play_out(&mut solver, deal, leader_wins, &mut rng)?;
            }
            solved += 1;
        }
    }
    println!("{solved} of {} solved within {TIME_LIMIT:?}, each played out {PLAY_OUTS} times", deals.len());
    Ok(())
}

/// Dealt by the game's rules, and read from what a server would send each seat.
fn fresh_deals(seed: u64) -> Result<Vec<State>, Box<dyn Error>> {
    let mut seeds = Rng::new(seed);
    let deal = |_| {
        let game = GuanPai::new(&Default::default(), Rng::new(seeds.bits()), GuanPai::REVISION)?;
        let mut hands = [String::new(), String::new()];
        for seat in 0..2 {
            let seen = serde_json::json!(game.seen_by(Some(Seat(seat))).borrow());
            let cards: Vec<String> = serde_json::from_value(seen["hand"].clone())?;
            hands[usize::from(seen["turn"] != seat)] = cards.iter().map(|card| &card[..1]).collect();
        }
        Ok(State::dealt(&hands[0], &hands[1]))
    };
    (0..20).map(deal).collect()
}

/// The side that is said to win follows the solver, and the other plays at random.
fn play_out(solver: &mut Solver, mut state: State, mut wins: bool, rng: &mut Rng) -> Result<(), String> {
    let name = |play: &Move| play.map_or("pass".to_owned(), |play| play.to_string());
    while !state.is_over() {
        let play = if wins {
            let claimed = solver.search(&state.position(), u64::MAX).and_then(|found| found.winning_move());
            state.moves().find(|play| Some(name(play)) == claimed)
        } else {
            rng.pick(&Vec::from_iter(state.moves())).copied()
        };
        state = state.after(play.ok_or(format!("the win is gone at {state:?}"))?);
        wins = !wins;
    }
    if wins { Err(format!("the wrong side went out at {state:?}")) } else { Ok(()) }
}

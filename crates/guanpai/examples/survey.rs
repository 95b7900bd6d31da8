//! Times the solver on twenty full deals, and checks each result by playing it out.
//!
//! `cargo run --release -p parlor-guanpai --example survey -- [SEED]`
//!
//! Without a seed the deals are those of `tests/data/deals.tsv`.

use std::error::Error;
use std::time::{Duration, Instant};

use parlor_engine::{Rng, Rules};
use parlor_guanpai::{Answer, GuanPai, Hand, Position, Runs, Setup, Solver, opponent};

const TIME_LIMIT: Duration = Duration::from_secs(2);
const PLAY_OUTS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let deals = match std::env::args().nth(1) {
        Some(seed) => fresh_deals(seed.parse()?)?,
        None => listed_deals()?,
    };
    let (mut solved, mut rng) = (0, Rng::new(1));
    for &[leader, other] in &deals {
        let position = Position::new(leader, other, None, Runs::ToTwo)?;
        let (start, mut solver, mut answer) = (Instant::now(), Solver::default(), None);
        while answer.is_none() && start.elapsed() < TIME_LIMIT {
            answer = solver.solve(&position, 1_000);
        }
        let leader_wins = answer.map(|answer| answer != Answer::Loss);
        let result = leader_wins.map_or("unknown", |wins| if wins { "win" } else { "loss" });
        println!("{leader} {other} {result:7} {:>8} nodes {:.2?}", solver.nodes(), start.elapsed());
        if let Some(leader_wins) = leader_wins {
            (0..PLAY_OUTS).try_for_each(|_| play_out(&mut solver, position, leader_wins, &mut rng))?;
            solved += 1;
        }
    }
    println!("{solved} of {} solved within {TIME_LIMIT:?}, each played out {PLAY_OUTS} times", deals.len());
    Ok(())
}

fn listed_deals() -> Result<Vec<[Hand; 2]>, Box<dyn Error>> {
    let rows =
        include_str!("../tests/data/deals.tsv").lines().map(|line| line.split('\t').collect::<Vec<_>>());
    rows.map(|fields| Ok([fields[0].parse()?, fields[1].parse()?])).collect()
}

fn fresh_deals(seed: u64) -> Result<Vec<[Hand; 2]>, Box<dyn Error>> {
    let mut seeds = Rng::new(seed);
    let deal = |_| {
        let game = GuanPai::new(&Setup::default(), Rng::new(seeds.bits()), GuanPai::REVISION)?;
        Ok([game.turn(), opponent(game.turn())].map(|seat| Hand::of(&game.seen(Some(seat)).hand)))
    };
    (0..20).map(deal).collect()
}

/// The side that is said to win follows the solver, and the other plays at random.
fn play_out(
    solver: &mut Solver,
    mut position: Position,
    mut wins: bool,
    rng: &mut Rng,
) -> Result<(), String> {
    while let Some(&any) = rng.pick(&position.moves()) {
        let play = match wins.then(|| solver.solve(&position, u64::MAX)) {
            None => any,
            Some(Some(Answer::Win(play))) => play,
            Some(_) => return Err(format!("the win is gone at {position:?}")),
        };
        (position, wins) = (position.make(play).ok_or("an illegal move")?, !wins);
    }
    if wins { Err(format!("the wrong side went out at {position:?}")) } else { Ok(()) }
}

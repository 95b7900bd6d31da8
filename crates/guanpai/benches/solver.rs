//! The solver beside a plain memoised search, on the forty known positions of 14 cards each.

#[path = "../tests/plain/mod.rs"]
mod plain;

use criterion::Criterion;
use parlor_guanpai::{Runs, Solver};

fn main() {
    let rows = plain::rows(include_str!("../tests/data/positions.tsv"));
    let states: Vec<_> = rows.map(|row| row.0).filter(|state| state.0.len() == 14).collect();
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("fourteen cards");
    let solve = |&state| Solver::default().solve(&plain::position(state, Runs::ToTwo), u64::MAX);
    group.bench_function("solver", |bench| bench.iter(|| states.iter().map(solve).collect::<Vec<_>>()));
    let search = |&state| plain::wins(state, Runs::ToTwo, &mut Default::default());
    group.bench_function("plain", |bench| bench.iter(|| states.iter().map(search).collect::<Vec<_>>()));
    group.finish();
    criterion.final_summary();
}

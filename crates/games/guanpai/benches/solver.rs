//! The solver beside a plain memoised search, on the forty known positions of 14 cards each.

mod cards;

use cards::State;
use criterion::Criterion;
use parlor_guanpai::Solver;
use rustc_hash::FxHashMap;

fn wins(state: State, known: &mut FxHashMap<State, bool>) -> bool {
    if state.is_over() {
        return false;
    } else if let Some(&result) = known.get(&state) {
        return result;
    }
    let result = state.moves().any(|play| !wins(state.after(play), known));
    known.insert(state, result);
    result
}

fn main() {
    let rows = State::rows(include_str!("../tests/data/positions.tsv"));
    let states: Vec<_> = rows.filter(|state| state.mover.len() == 14).collect();
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("fourteen cards");
    let solve = |state: &State| Solver::default().search(&state.position(), u64::MAX);
    group.bench_function("solver", |bench| bench.iter(|| states.iter().map(solve).collect::<Vec<_>>()));
    let search = |&state| wins(state, &mut FxHashMap::default());
    group.bench_function("plain", |bench| bench.iter(|| states.iter().map(search).collect::<Vec<_>>()));
    group.finish();
    criterion.final_summary();
}

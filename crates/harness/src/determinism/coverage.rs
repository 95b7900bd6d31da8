//! Looks for state that a hash leaves out.
//!
//! Nothing can list the fields of a type, so this goes by what a hash promises: two states that hash alike play alike.
//! It finds such twins by varying the match in legal ways, and gives both the rest of its actions. If they then part,
//! that proves a gap.

use std::collections::{HashMap, HashSet};

use parlor_engine::inspect::{difference, exact_hash, is_hash_empty, reload};
use parlor_engine::{Match, Rng, Rules};

use super::script::{Step, apply, describe, steps_of};

/// At how many moments of each kind the match is varied.
const MOMENTS: usize = 24;
const OTHER_SEEDS: usize = 48;
/// Repeating an action makes what it adds to large enough to matter.
const REPEATS: usize = 50;
/// How long twins are followed. Every fourth pair is followed to the end of the match.
const FOLLOWED_SECONDS: u32 = 5;
const STEPS_BETWEEN_PROBES: usize = 30;
/// Each search takes this many steps for each of the match's own, within these bounds.
const EFFORT: usize = 8;
const MIN_STEPS: usize = 4_000;
const MAX_STEPS: usize = 20_000;

/// Fails if it finds two states that hash alike and play differently.
#[track_caller]
pub(super) fn assert_hash_covers_state<R: Rules>(played: &Match<R>, opening: &R) {
    assert!(
        !is_hash_empty(opening) || !is_hash_empty(played.state()),
        "the hash is empty: list every field that affects play in `Rules::hash`"
    );
    let mut search = Search::new(played, opening);
    let searches = [Search::reloaded, Search::other_seeds, Search::other_moments, Search::other_actions];
    for find_gap in searches {
        search.steps_left = (EFFORT * search.steps.len()).clamp(MIN_STEPS, MAX_STEPS);
        if let Err(gap) = find_gap(&mut search) {
            panic!("{gap}");
        }
    }
}

struct Search<'a, R: Rules> {
    played: &'a Match<R>,
    steps: Vec<(u32, Step<'a, R>)>,
    /// Indices of steps at which to vary the match, in random order.
    moments: Vec<usize>,
    /// Pairs of steps before which the match has the same hash.
    repeats: Vec<[usize; 2]>,
    /// The match's state before each of those steps.
    states: HashMap<usize, R>,
    /// One of each kind of action in the match.
    kinds: Vec<Step<'a, R>>,
    rng: Rng,
    steps_left: usize,
    pairs_followed: usize,
}

impl<'a, R: Rules> Search<'a, R> {
    fn new(played: &'a Match<R>, opening: &R) -> Self {
        let steps = steps_of(played, R::TICKS_PER_SECOND);
        let mut rng = Rng::stream(played.seed(), "hash coverage");

        let mut state = opening.clone();
        let mut first_with_hash = HashMap::new();
        let mut repeats = Vec::new();
        let mut actions = Vec::new();
        let mut ticks = Vec::new();
        for (index, &(_, step)) in steps.iter().enumerate() {
            if state.is_over() {
                break;
            }
            let first = *first_with_hash.entry(exact_hash(&state)).or_insert(index);
            repeats.extend((first != index).then_some([first, index]));
            if step.is_some() { &mut actions } else { &mut ticks }.push(index);
            apply(&mut state, step);
        }
        let mut repeats = sample(repeats, &mut rng);
        // The closest pair gives the clearest message.
        repeats.sort_by_key(|[first, second]| second - first);
        let mut moments = [sample(actions, &mut rng), sample(ticks, &mut rng)].concat();
        rng.shuffle(&mut moments);

        let mut state = opening.clone();
        let mut states = HashMap::new();
        for (index, &(_, step)) in steps.iter().enumerate() {
            if moments.contains(&index) || repeats.as_flattened().contains(&index) {
                states.insert(index, state.clone());
            }
            apply(&mut state, step);
        }
        let mut names = HashSet::new();
        let variant = |action| format!("{action:?}").split(['(', ' ']).next().map(str::to_owned);
        let is_new = |step: &Step<'a, R>| step.is_some_and(|(_, action)| names.insert(variant(action)));
        let kinds = sample(steps.iter().map(|&(_, step)| step).filter(is_new).collect(), &mut rng);
        Self { played, steps, moments, repeats, states, kinds, rng, steps_left: 0, pairs_followed: 0 }
    }

    /// Each state beside itself as a save brings it back.
    fn reloaded(&mut self) -> Result<(), String> {
        for index in self.moments.clone() {
            let (tick, step) = self.steps[index];
            // A field that an action sets may last only until the next tick.
            let mut state = self.states[&index].clone();
            apply(&mut state, step);
            let Some(twin) = reload(&state) else { break };
            let twin =
                twin.map_err(|error| format!("the state at tick {tick} cannot be saved and read: {error}"))?;
            if exact_hash(&twin) != exact_hash(&state) {
                return Err(format!("saving at tick {tick} changes {}", difference(&state, &twin)));
            }
            self.follow([state, twin], index + 1).map_err(|parting| {
                format!(
                    "a save leaves out state that affects play: the match was saved and resumed at tick {tick}, \
                     after {}, and {parting}. Look for a `#[serde(skip)]` field, or a loop over a hash map, that \
                     this depends on",
                    describe::<R>(step)
                )
            })?;
        }
        Ok(())
    }

    fn other_seeds(&mut self) -> Result<(), String> {
        let mut openings: HashMap<u64, (u64, R)> = HashMap::new();
        for _ in 0..OTHER_SEEDS {
            let seed = self.rng.bits();
            let Ok(game) = Match::<R>::new("", self.played.setup().clone(), seed) else { continue };
            let state = game.state().clone();
            if let Some((other, twin)) = openings.insert(exact_hash(&state), (seed, state.clone())) {
                self.follow([state, twin], 0).map_err(|parting| {
                    let twins = format!("the opening states of the seeds {seed} and {other}");
                    gap(&twins, &parting, "the `Rng`, and every field that is set by chance")
                })?;
            }
        }
        Ok(())
    }

    /// States of the match itself that hash alike.
    fn other_moments(&mut self) -> Result<(), String> {
        for pair in self.repeats.clone() {
            let [from, to] = pair.map(|index| self.steps[index].0);
            self.follow(pair.map(|index| self.states[&index].clone()), pair[1]).map_err(|parting| {
                if let [(_, step)] = self.steps[pair[0]..pair[1]] {
                    let step = describe::<R>(step);
                    let twins = format!("the states before and after {step} at tick {from}");
                    return gap(&twins, &parting, &format!("every field that {step} changes"));
                }
                let twins = format!("the match's states at the ticks {from} and {to}");
                gap(&twins, &parting, "every field that changes in between")
            })?;
        }
        Ok(())
    }

    /// The match beside itself with one step left out, repeated or delayed.
    fn other_actions(&mut self) -> Result<(), String> {
        for index in self.moments.clone() {
            let (tick, step) = self.steps[index];
            let next = self.steps.get(index + 1).and_then(|&(_, next)| next);
            let changes: [(_, &[_], &[_]); 4] = [
                ("left out", &[step], &[]),
                ("doubled", &[step], &[step; 2]),
                ("repeated", &[step], &[step; REPEATS]),
                ("delayed", &[step, next], &[next, step]),
            ];
            for (change, original, changed) in changes {
                let mut pair = [original, changed].map(|steps| {
                    let mut state = self.states[&index].clone();
                    for &step in steps {
                        apply(&mut state, step);
                    }
                    state
                });
                let from = self.steps.len().min(index + original.len());
                let Some(met) = self.converge(&mut pair, from) else { continue };
                self.follow(pair, met).map_err(|parting| {
                    let step = describe::<R>(step);
                    let now = self.steps[met - 1].0;
                    let twins =
                        format!("at tick {now}, the match and a copy with {step} at tick {tick} {change}");
                    gap(&twins, &parting, &format!("every field that {step} changes"))
                })?;
            }
        }
        Ok(())
    }

    /// Plays on for up to a second until both hash alike, and gives the index of the next step.
    fn converge(&mut self, pair: &mut [R; 2], from: usize) -> Option<usize> {
        for index in from..=from + R::TICKS_PER_SECOND as usize {
            if exact_hash(&pair[0]) == exact_hash(&pair[1]) {
                return Some(index);
            }
            let &(_, step) = self.steps.get(index)?;
            self.steps_left = self.steps_left.checked_sub(1)?;
            for state in pair.iter_mut() {
                apply(state, step);
            }
        }
        None
    }

    /// Gives twins the steps from `from` on. The error says how they parted.
    fn follow(&mut self, mut pair: [R; 2], from: usize) -> Result<(), String> {
        if pair[0].is_over() != pair[1].is_over() {
            return Err("only one of them is over".into());
        }
        self.pairs_followed += 1;
        let length = match self.pairs_followed % 4 {
            0 => self.steps_left / 4,
            _ => (FOLLOWED_SECONDS * R::TICKS_PER_SECOND) as usize,
        };
        for (count, &(tick, step)) in self.steps[from..].iter().take(length.min(self.steps_left)).enumerate()
        {
            if pair[0].is_over() {
                break;
            }
            // A cooldown shows only to an action that comes too soon, and the match may have none.
            if count.is_multiple_of(STEPS_BETWEEN_PROBES) {
                for &kind in &self.kinds {
                    compare(&mut pair.clone(), kind, tick)?;
                }
                self.steps_left = self.steps_left.saturating_sub(self.kinds.len());
            }
            compare(&mut pair, step, tick)?;
            self.steps_left = self.steps_left.saturating_sub(1);
        }
        Ok(())
    }
}

/// Gives twins one step. The error says how they parted.
fn compare<R: Rules>([a, b]: &mut [R; 2], step: Step<R>, tick: u32) -> Result<(), String> {
    let parting = match (apply(a, step), apply(b, step)) {
        (Some(_), None) | (None, Some(_)) => "only one of them allows it".to_owned(),
        _ if exact_hash(a) != exact_hash(b) => format!("they differ in {}", difference(a, b)),
        _ if a.is_over() != b.is_over() => "only one of them is over".to_owned(),
        // An event with a NaN is not equal to itself.
        (Some(a), Some(b)) if a != b && format!("{a:?}") != format!("{b:?}") => {
            format!("one raises {a:?} and the other {b:?}")
        }
        _ => return Ok(()),
    };
    match step {
        Some(_) => Err(format!("after {} at tick {tick} {parting}", describe::<R>(step))),
        None => Err(format!("at tick {} {parting}", tick + 1)),
    }
}

fn sample<T>(mut items: Vec<T>, rng: &mut Rng) -> Vec<T> {
    rng.shuffle(&mut items);
    items.truncate(MOMENTS);
    items
}

fn gap(twins: &str, parting: &str, suspect: &str) -> String {
    format!(
        "the hash leaves out state that affects play: {twins} hash alike, but given the same actions, {parting}. \
         Check that the hash lists {suspect}"
    )
}

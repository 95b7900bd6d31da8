//! What `parlor-harness` needs in order to check a game's hash. It is not a stable API.

use super::StateHasher;
use super::compare::first_difference;
use crate::Rules;

/// The state's hash, except that it tells 0.0 from −0.0, as rules can.
pub fn exact_hash<R: Rules>(state: &R) -> u64 {
    let mut hasher = StateHasher::exact(false);
    state.hash(&mut hasher);
    hasher.digest()
}

/// Whether the hash lists nothing at all.
pub fn is_hash_empty<R: Rules>(state: &R) -> bool {
    exact_hash(state) == StateHasher::of(|_| {})
}

/// The state as a save would bring it back, if the rules store it.
pub fn reload<R: Rules>(state: &R) -> Option<Result<R, String>> {
    let reloaded = || R::STATE.read(&R::STATE.write(state)?);
    R::STATE.is_serde().then(|| reloaded().map_err(|error| error.to_string()))
}

/// Names the first thing in which two states with different hashes differ.
pub fn difference<R: Rules>(a: &R, b: &R) -> String {
    let field = || first_difference(&R::STATE.write(a)?, &R::STATE.write(b)?);
    if let Ok(Some(path)) = field() {
        return format!("`state{path}`");
    }
    let [a, b] = [a, b].map(|state| {
        let mut hasher = StateHasher::exact(true);
        state.hash(&mut hasher);
        hasher.into_trace()
    });
    match a.iter().zip(&b).find(|(a, b)| a != b) {
        Some(((place, _), _)) => format!("the value that is hashed at {place}"),
        None => "how many values they hash".into(),
    }
}

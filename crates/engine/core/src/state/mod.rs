//! Hashes a match's state, and stores one that derives serde's traits.

mod compare;
mod hash_serializer;
mod hasher;
pub mod inspect;
mod json_reader;
mod json_writer;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use compare::first_difference;
pub(crate) use hash_serializer::UNHASHED;
pub use hasher::StateHasher;

/// What the engine can do with a state by itself. See [`Rules::STATE`](crate::Rules::STATE).
pub struct StateFormat<R>(Option<Codec<R>>);

struct Codec<R> {
    hash: fn(&R, &mut StateHasher) -> serde_json::Result<()>,
    write: fn(&R) -> serde_json::Result<String>,
    read: fn(&str) -> serde_json::Result<R>,
}

impl<R: Serialize + DeserializeOwned> StateFormat<R> {
    /// The state is hashed and saved through serde.
    pub const SERDE: Self =
        Self(Some(Codec { hash: hash_serializer::hash, write: json_writer::write, read: json_reader::read }));
}

impl<R> StateFormat<R> {
    /// The rules hash the state by hand, and a save holds only the actions.
    pub const OPAQUE: Self = Self(None);

    pub(crate) const fn is_serde(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn hash(&self, state: &R, hasher: &mut StateHasher) {
        let hashed = self.codec().and_then(|codec| (codec.hash)(state, hasher));
        // A released game plays on. Its next save fails with the same cause, which the player is told.
        debug_assert!(hashed.is_ok(), "the state cannot be hashed: {}", hashed.unwrap_err());
    }

    /// The state as one line of JSON.
    pub(crate) fn write(&self, state: &R) -> serde_json::Result<String> {
        (self.codec()?.write)(state)
    }

    pub(crate) fn read(&self, json: &str) -> serde_json::Result<R> {
        (self.codec()?.read)(json)
    }

    fn codec(&self) -> serde_json::Result<&Codec<R>> {
        self.0.as_ref().ok_or_else(|| serde::de::Error::custom("these rules do not store their state"))
    }
}

impl<R> std::fmt::Debug for StateFormat<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if self.is_serde() { "StateFormat::SERDE" } else { "StateFormat::OPAQUE" })
    }
}

/// Serde shows no difference between a hash set and a list. Only the type's name tells that its order is arbitrary.
fn is_unordered<T>() -> bool {
    let path = std::any::type_name::<T>().split('<').next().unwrap_or_default();
    path.ends_with("HashSet") || path.ends_with("HashMap")
}

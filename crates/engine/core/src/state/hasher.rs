//! The hash by which two copies of a match are compared.

use std::panic::Location;

use xxhash_rust::xxh64::Xxh64;

use crate::{Rng, Vec2};

/// XXH64 with seed 0, over fields of fixed width in little-endian order.
///
/// Unlike `std::hash`, it gives the same value on every platform and in every release.
pub struct StateHasher {
    xxh64: Xxh64,
    /// Added to each float. 0.0 makes both zeros alike, and −0.0 changes neither.
    zero: f32,
    /// Kept only to explain a failed test.
    trace: Option<Trace>,
}

/// Where each value was added, and the hash after it.
type Trace = Vec<(&'static Location<'static>, u64)>;

impl StateHasher {
    pub(crate) fn of(list: impl FnOnce(&mut Self)) -> u64 {
        let mut hasher = Self { xxh64: Xxh64::new(0), zero: 0.0, trace: None };
        list(&mut hasher);
        hasher.digest()
    }

    /// One that tells the two zeros apart.
    pub(super) fn exact(is_traced: bool) -> Self {
        Self { xxh64: Xxh64::new(0), zero: -0.0, trace: is_traced.then(Vec::new) }
    }

    /// An empty one that treats zeros as this one does.
    pub(super) fn another(&self, seed: u64) -> Self {
        Self { xxh64: Xxh64::new(seed), zero: self.zero, trace: None }
    }

    pub(super) fn digest(&self) -> u64 {
        self.xxh64.digest()
    }

    pub(super) fn into_trace(self) -> Trace {
        self.trace.unwrap_or_default()
    }

    #[track_caller]
    pub(super) fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.xxh64.update(bytes);
        if let Some(trace) = &mut self.trace {
            trace.push((Location::caller(), self.xxh64.digest()));
        }
        self
    }

    pub(super) fn double(&mut self, value: f64) -> &mut Self {
        self.int(if value.is_nan() { u64::MAX } else { (value + f64::from(self.zero)).to_bits() })
    }

    /// Adds a flag or a whole number of up to 64 bits, as eight bytes whatever its type.
    #[track_caller]
    pub fn int(&mut self, value: impl TryInto<i128>) -> &mut Self {
        self.raw(&value.try_into().map_or(u64::MAX, |value| value as u64).to_le_bytes())
    }

    /// Adds a length or an index, as eight bytes.
    #[track_caller]
    pub fn count(&mut self, value: usize) -> &mut Self {
        self.int(value as u64)
    }

    /// Adds a number's four bytes. Both zeros hash alike, and so do all NaNs.
    #[track_caller]
    pub fn float(&mut self, value: f32) -> &mut Self {
        let bits = if value.is_nan() { u32::MAX } else { (value + self.zero).to_bits() };
        self.raw(&bits.to_le_bytes())
    }

    /// Adds `x`, then `y`.
    #[track_caller]
    pub fn point(&mut self, value: Vec2) -> &mut Self {
        self.float(value.x).float(value.y)
    }

    /// Adds the length, then the bytes.
    #[track_caller]
    pub fn bytes(&mut self, value: &[u8]) -> &mut Self {
        self.count(value.len()).raw(value)
    }

    /// Adds a generator, by the next 64 bits that it would give.
    #[track_caller]
    pub fn rng(&mut self, rng: &Rng) -> &mut Self {
        self.int(rng.clone().bits())
    }
}

impl std::fmt::Debug for StateHasher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "StateHasher({:016x})", self.digest())
    }
}

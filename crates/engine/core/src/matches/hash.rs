//! The hash by which two copies of a match are compared.

use xxhash_rust::xxh64::Xxh64;

use crate::{Rng, Vec2};

/// XXH64 with seed 0, over fields of fixed width in little-endian order.
///
/// Unlike `std::hash`, it gives the same value on every platform and in every release.
pub struct StateHasher(Xxh64);

impl StateHasher {
    pub(super) fn of(list: impl FnOnce(&mut Self)) -> u64 {
        let mut hasher = Self(Xxh64::new(0));
        list(&mut hasher);
        hasher.0.digest()
    }

    /// Adds a whole number or a flag, as eight bytes whatever its type.
    pub fn int(&mut self, value: impl Into<i128>) -> &mut Self {
        self.0.update(&(value.into() as u64).to_le_bytes());
        self
    }

    /// Adds a length or an index, as eight bytes.
    pub fn count(&mut self, value: usize) -> &mut Self {
        self.int(value as u64)
    }

    /// Adds a number's four bytes. Both zeros hash alike, and so do all NaNs.
    pub fn float(&mut self, value: f32) -> &mut Self {
        let bits = if value.is_nan() { u32::MAX } else { (value + 0.0).to_bits() };
        self.0.update(&bits.to_le_bytes());
        self
    }

    /// Adds `x`, then `y`.
    pub fn point(&mut self, value: Vec2) -> &mut Self {
        self.float(value.x).float(value.y)
    }

    /// Adds the length, then the bytes.
    pub fn bytes(&mut self, value: &[u8]) -> &mut Self {
        self.count(value.len()).0.update(value);
        self
    }

    /// Adds a generator, by the next 64 bits that it would give.
    pub fn rng(&mut self, rng: &Rng) -> &mut Self {
        self.int(rng.clone().bits())
    }
}

impl std::fmt::Debug for StateHasher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "StateHasher({:016x})", self.0.digest())
    }
}

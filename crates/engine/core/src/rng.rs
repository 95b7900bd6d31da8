//! Seeded random numbers whose sequence is part of the replay format.

use std::cell::Cell;
use std::f32::consts::TAU;
use std::ops::{Range, RangeInclusive};

use rand::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::xxh64::xxh64;

use crate::{Rect, Vec2};

/// A random number generator that gives the same sequence on every platform and in every release.
///
/// It is PCG32 (XSH RR 64/32). Ranges and shuffles are computed here and pinned by test vectors,
/// because `rand` is free to change its own.
///
/// ```
/// use parlor_engine::Rng;
///
/// let mut dice = Rng::new(7);
/// let roll = dice.int(1..=6);
/// assert_eq!(roll, Rng::new(7).int(1..=6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

/// The generator of seed 0, for a view to hold until `View::begin` gives it another.
impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

thread_local! {
    static IS_CONCEALED: Cell<bool> = const { Cell::new(false) };
}

/// As its state and its stream, any pair of which makes a valid generator.
impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = if IS_CONCEALED.get() { (0, 0) } else { (self.0.state(), self.0.stream()) };
        parts.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|(state, stream)| Self(Pcg32::from_state(state, stream)))
    }
}

impl Rng {
    /// Runs `write`, in which every generator is serialised as a blank one. A state can then be sent to a player
    /// without the rolls to come.
    pub fn concealed<T>(write: impl FnOnce() -> T) -> T {
        struct Restore(bool);

        impl Drop for Restore {
            fn drop(&mut self) {
                IS_CONCEALED.set(self.0);
            }
        }

        let _restore = Restore(IS_CONCEALED.replace(true));
        write()
    }

    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, "")
    }

    /// One of many independent generators for `seed`, so that one user's draws never shift another's.
    pub fn stream(seed: u64, name: &str) -> Self {
        let stream = xxh64(name.as_bytes(), 0);
        Self(Pcg32::new(xxh64(&seed.to_le_bytes(), stream), stream))
    }

    /// 64 random bits, such as a seed for something else.
    pub fn bits(&mut self) -> u64 {
        u64::from(self.0.next_u32()) | u64::from(self.0.next_u32()) << 32
    }

    /// A whole number, each equally likely. An empty range gives its start.
    #[inline]
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        let count = (i64::from(high) - i64::from(low) + 1).max(1);
        low.wrapping_add(self.below(count as u64) as i32)
    }

    /// A number from the range's start up to its end.
    #[inline]
    pub fn float(&mut self, range: Range<f32>) -> f32 {
        let unit = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        crate::lerp(range.start, range.end, unit)
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.float(0.0..1.0) < probability
    }

    /// A unit vector, every direction equally likely.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.float(0.0..TAU))
    }

    /// A point in `area`.
    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        area.at(self.float(0.0..1.0), self.float(0.0..1.0))
    }

    /// One of `items`, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() { None } else { items.get(self.below(items.len() as u64) as usize) }
    }

    /// Puts `items` in a random order (Fisher–Yates, from the back).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    /// Lemire's multiply-and-reject, for counts from 1 to 2³².
    #[inline]
    fn below(&mut self, count: u64) -> u32 {
        let count = count.min(1 << 32);
        loop {
            let product = u64::from(self.0.next_u32()) * count;
            let low = product & 0xffff_ffff;
            if low >= count || low >= (1 << 32) % count {
                return (product >> 32) as u32;
            }
        }
    }
}

//! A small neural network that guesses who wins, and how hard that is to prove.
//!
//! It only chooses where the search looks first. No result depends on its being right.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::features::{FACTS, Facts};

pub(super) const WIDE: usize = 96;
pub(super) const NARROW: usize = 32;
pub(super) const OUTPUTS: usize = 3;

// Where each layer's weights start. The last row of each layer is its bias.
pub(super) const SECOND: usize = (FACTS + 1) * WIDE;
pub(super) const THIRD: usize = SECOND + (WIDE + 1) * NARROW;
pub(super) const WEIGHTS: usize = THIRD + (NARROW + 1) * OUTPUTS;

/// A weight of 1 as it is stored, in 16 bits.
pub(super) const STORED_ONE: f32 = 4096.0;
/// Costs are this many times the network's outputs, which keeps those near 1.
pub(super) const COST_SCALE: f32 = 4.0;

/// What the network expects of the player to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    /// The natural logarithm of the odds that they win.
    pub(super) odds: f32,
    /// The binary logarithm of the nodes in the proof, if they win.
    pub(super) win_cost: f32,
    /// The same if they lose.
    pub(super) loss_cost: f32,
}

/// The values of the neurons. Only training needs the inner ones.
pub(super) struct Layers {
    #[cfg(feature = "training")]
    pub(super) wide: [f32; WIDE],
    #[cfg(feature = "training")]
    pub(super) narrow: [f32; NARROW],
    pub(super) outputs: [f32; OUTPUTS],
}

pub(super) struct Network(pub(super) Vec<f32>);

impl Network {
    /// The network that the `train` example made.
    pub(super) fn trained() -> &'static Self {
        const STORED: &[u8; 2 * WEIGHTS] = include_bytes!("network.bin");
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let weight = |&pair| f32::from(i16::from_le_bytes(pair)) / STORED_ONE;
            Network(STORED.as_chunks().0.iter().map(weight).collect())
        });
        &TRAINED
    }

    /// Uses only sums and products in a fixed order, so every machine gets the same bits.
    #[inline(always)]
    pub(super) fn layers(&self, facts: &Facts) -> Layers {
        let first = self.0[..SECOND].as_chunks::<WIDE>().0;
        let mut wide = first[FACTS];
        for &fact in facts.as_slice() {
            add(&mut wide, &first[usize::from(fact)], 1.0);
        }
        let second = self.0[SECOND..THIRD].as_chunks::<NARROW>().0;
        let mut narrow = second[WIDE];
        for at in active(&wide) {
            add(&mut narrow, &second[at], wide[at]);
        }
        let third = self.0[THIRD..WEIGHTS].as_chunks::<OUTPUTS>().0;
        let mut outputs = third[NARROW];
        for (row, &value) in third.iter().zip(&narrow) {
            add(&mut outputs, row, if value > 0.0 { value } else { 0.0 });
        }
        Layers {
            #[cfg(feature = "training")]
            wide,
            #[cfg(feature = "training")]
            narrow,
            outputs,
        }
    }

    pub(super) fn guess(&self, facts: &Facts) -> Guess {
        let [odds, win, loss] = dispatch!(Level::new(), _simd => self.layers(facts).outputs);
        Guess { odds, win_cost: win * COST_SCALE, loss_cost: loss * COST_SCALE }
    }
}

/// The neurons that fire. A branch for each neuron would often be guessed wrong.
#[inline(always)]
pub(super) fn active(values: &[f32; WIDE]) -> impl Iterator<Item = usize> + use<> {
    let word = |values: &[f32; 32]| (0..32).fold(0, |bits, at| bits | u32::from(values[at] > 0.0) << at);
    let mut bits = values.as_chunks().0.iter().rfold(0, |bits, values| bits << 32 | u128::from(word(values)));
    std::iter::from_fn(move || {
        let at = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(at)
    })
}

#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * factor;
    }
}

/// The probability that goes with the logarithm of `odds`.
pub(super) fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-odds))
}

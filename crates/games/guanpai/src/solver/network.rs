//! A small neural network that estimates who wins, and how hard that is to prove.
//!
//! It only chooses where the search looks first. No result depends on its being right.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::features::{FEATURES, Features};

// The number of neurons in each layer.
pub(super) const HIDDEN_1: usize = 96;
pub(super) const HIDDEN_2: usize = 32;
pub(super) const OUTPUTS: usize = 3;

// Where each layer's weights start. The last row of each layer is its bias.
pub(super) const LAYER_2: usize = (FEATURES + 1) * HIDDEN_1;
pub(super) const LAYER_3: usize = LAYER_2 + (HIDDEN_1 + 1) * HIDDEN_2;
pub(super) const WEIGHTS: usize = LAYER_3 + (HIDDEN_2 + 1) * OUTPUTS;

/// Weights are stored as 16-bit fixed-point numbers, in which this is 1.
pub(super) const STORED_ONE: f32 = 4096.0;
/// Costs are this many times the network's outputs, which keeps those near 1.
pub(super) const COST_SCALE: f32 = 4.0;

/// What the network expects of the player to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    /// The natural logarithm of the odds that they win.
    pub(super) log_odds: f32,
    /// The binary logarithm of the nodes in the proof, if they win.
    pub(super) win_cost: f32,
    /// The same if they lose.
    pub(super) loss_cost: f32,
}

/// The values of the neurons. Only training needs the hidden layers.
pub(super) struct Activations {
    #[cfg(feature = "training")]
    pub(super) hidden_1: [f32; HIDDEN_1],
    #[cfg(feature = "training")]
    pub(super) hidden_2: [f32; HIDDEN_2],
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
    pub(super) fn activations(&self, features: &Features) -> Activations {
        let first = self.0[..LAYER_2].as_chunks::<HIDDEN_1>().0;
        let mut hidden_1 = first[FEATURES];
        for &feature in features.as_slice() {
            add_scaled(&mut hidden_1, &first[usize::from(feature)], 1.0);
        }
        let second = self.0[LAYER_2..LAYER_3].as_chunks::<HIDDEN_2>().0;
        let mut hidden_2 = second[HIDDEN_1];
        for at in active(&hidden_1) {
            add_scaled(&mut hidden_2, &second[at], hidden_1[at]);
        }
        let third = self.0[LAYER_3..WEIGHTS].as_chunks::<OUTPUTS>().0;
        let mut outputs = third[HIDDEN_2];
        for (row, &value) in third.iter().zip(&hidden_2) {
            add_scaled(&mut outputs, row, if value > 0.0 { value } else { 0.0 });
        }
        Activations {
            #[cfg(feature = "training")]
            hidden_1,
            #[cfg(feature = "training")]
            hidden_2,
            outputs,
        }
    }

    pub(super) fn estimate(&self, features: &Features) -> Estimate {
        let [log_odds, win, loss] = dispatch!(Level::new(), _simd => self.activations(features).outputs);
        Estimate { log_odds, win_cost: win * COST_SCALE, loss_cost: loss * COST_SCALE }
    }
}

/// The indices of the positive values. A bit mask avoids a branch per neuron, which would predict badly.
#[inline(always)]
pub(super) fn active(values: &[f32; HIDDEN_1]) -> impl Iterator<Item = usize> + use<> {
    let word = |values: &[f32; 32]| (0..32).fold(0, |bits, at| bits | u32::from(values[at] > 0.0) << at);
    let mut bits = values.as_chunks().0.iter().rfold(0, |bits, values| bits << 32 | u128::from(word(values)));
    std::iter::from_fn(move || {
        let at = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(at)
    })
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * factor;
    }
}

/// Converts log-odds to a probability.
pub(super) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

//! Trains the network by self-play. It starts from random weights and reads no data.

use parlor_engine::Rng;

use super::Position;
use super::features::{FEATURES, Features};
use super::network::{
    COST_SCALE, HIDDEN_1, HIDDEN_2, LAYER_2, LAYER_3, Network, OUTPUTS, STORED_ONE, WEIGHTS, active,
    add_scaled, chance,
};
use super::node::Outcome;
use super::split::Splitter;
use crate::rules::{Card, Hand, Runs};

const SAMPLES_PER_ROUND: usize = 8_192;
/// A sample costs more to make than to train on, so each is used in several rounds.
const ROUNDS_PER_SAMPLE: usize = 3;
const BATCH_SIZE: usize = 512;
const INITIAL_LEARNING_RATE: f32 = 0.004;
/// How far a position's value comes from what followed in the game, rather than from the estimate.
const TD_LAMBDA: f32 = 0.7;
/// A move that is certain to lose is as bad as one whose proof takes this many doublings more.
const RISK_COST: f32 = 24.0;
/// How much an error in a cost counts beside one in the odds.
const COST_WEIGHT: f32 = 0.3;
/// Penalises active neurons in the first layer, because inactive ones cost no time.
const SPARSITY: f32 = 0.000_1;

/// The chance that a player wins, and the binary logarithms of the proof's size either way.
#[derive(Clone, Copy)]
struct Value {
    chance: f32,
    win_cost: f32,
    loss_cost: f32,
}

impl Value {
    fn flipped(self) -> Self {
        Self { chance: 1.0 - self.chance, win_cost: self.loss_cost, loss_cost: self.win_cost }
    }

    fn cost(&self) -> f32 {
        self.win_cost + RISK_COST * (1.0 - self.chance)
    }

    fn lerp(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            chance: mix(self.chance, other.chance),
            win_cost: mix(self.win_cost, other.win_cost),
            loss_cost: mix(self.loss_cost, other.loss_cost),
        }
    }

    /// A win needs one move to be proved, and a loss needs them all.
    fn of_choice(moves: &[Self]) -> Self {
        Self {
            chance: moves.iter().map(|value| value.chance).fold(0.0, f32::max),
            win_cost: libm::log2f(1.0 + libm::exp2f(moves[best(moves)].win_cost)),
            loss_cost: libm::log2f(1.0 + moves.iter().map(|value| libm::exp2f(value.loss_cost)).sum::<f32>()),
        }
    }
}

fn best(moves: &[Value]) -> usize {
    (0..moves.len()).min_by(|&a, &b| moves[a].cost().total_cmp(&moves[b].cost())).unwrap_or(0)
}

struct Trainer {
    network: Network,
    splitter: Splitter,
    rng: Rng,
    gradient: Vec<f32>,
    /// Adam's running means of the gradient and of its square.
    means: [Vec<f32>; 2],
}

impl Trainer {
    fn value(&mut self, position: &Position) -> Value {
        let estimate = self.network.estimate(&Features::of(position, &mut self.splitter));
        let [win_cost, loss_cost] = [estimate.win_cost, estimate.loss_cost].map(|cost| cost.clamp(0.0, 40.0));
        Value { chance: chance(estimate.log_odds), win_cost, loss_cost }
    }

    fn deal(&mut self) -> Position {
        let mut deck: Vec<_> = Card::deck().collect();
        self.rng.shuffle(&mut deck);
        let size = if self.rng.chance(0.85) { 27 } else { 18 };
        let runs = if self.rng.chance(0.75) { Runs::ToTwo } else { Runs::ToAce };
        Position { mover: Hand::of(&deck[..size]), other: Hand::of(&deck[size..2 * size]), on: None, runs }
    }

    /// Plays a game, and turns each of its positions into a sample.
    fn play(&mut self, samples: &mut Vec<(Features, Value)>) {
        let mut next = Some(self.deal());
        let mut turns = Vec::new();
        // A proof is mostly made of the loser's bad moves, so the loser tries them more often.
        let exploration = [self.rng.float(0.0..0.25), self.rng.float(0.0..0.8)];
        while let Some(position) = next {
            let mut outcomes = Vec::with_capacity(32);
            position.each_move(|play| outcomes.push(position.outcome(play)));
            let values = outcomes.iter().map(|outcome| match outcome {
                Outcome::Decided(proof) => {
                    Value { chance: f32::from(proof.wins), win_cost: -4.0, loss_cost: -4.0 }
                }
                Outcome::Reply(next) => self.value(next).flipped(),
                Outcome::Again(next) => self.value(next),
            });
            let values: Vec<_> = values.collect();
            let mut chosen = best(&values);
            let is_decided = |at: usize| matches!(outcomes[at], Outcome::Decided(_));
            if self.rng.chance(exploration[usize::from(values[chosen].chance < 0.5)])
                || is_decided(chosen) && self.rng.chance(0.5)
            {
                chosen = self.rng.int(0..=values.len() as i32 - 1) as usize;
            }
            next = match outcomes[chosen] {
                Outcome::Decided(_) => None,
                Outcome::Reply(next) | Outcome::Again(next) => Some(next),
            };
            turns.push((position, values, chosen, matches!(outcomes[chosen], Outcome::Reply(_))));
        }
        let mut later: Option<Value> = None;
        for (position, mut values, chosen, changes_turn) in turns.into_iter().rev() {
            if let Some(later) = later {
                values[chosen] =
                    values[chosen].lerp(if changes_turn { later.flipped() } else { later }, TD_LAMBDA);
            }
            let value = Value::of_choice(&values);
            samples.push((Features::of(&position, &mut self.splitter), value));
            later = Some(value);
        }
    }

    /// Adds one sample's gradient.
    fn backpropagate(&mut self, features: &Features, target: Value) {
        let activations = self.network.activations(features);
        let cost_error = |output: f32, cost: f32| COST_WEIGHT * (output - cost / COST_SCALE).clamp(-1.0, 1.0);
        let output_errors = [
            chance(activations.outputs[0]) - target.chance,
            cost_error(activations.outputs[1], target.win_cost) * target.chance,
            cost_error(activations.outputs[2], target.loss_cost) * (1.0 - target.chance),
        ];
        let weights = &self.network.0[LAYER_3..];
        let gradients = self.gradient[LAYER_3..].as_chunks_mut::<OUTPUTS>().0;
        let mut hidden_2_errors = [0.0; HIDDEN_2];
        for (at, row) in weights.as_chunks::<OUTPUTS>().0[..HIDDEN_2].iter().enumerate() {
            let fires = f32::from(activations.hidden_2[at] > 0.0);
            add_scaled(&mut gradients[at], &output_errors, activations.hidden_2[at] * fires);
            hidden_2_errors[at] = fires * row.iter().zip(&output_errors).map(|(a, b)| a * b).sum::<f32>();
        }
        add_scaled(&mut gradients[HIDDEN_2], &output_errors, 1.0);

        let weights = self.network.0[LAYER_2..LAYER_3].as_chunks::<HIDDEN_2>().0;
        let gradients = self.gradient[LAYER_2..LAYER_3].as_chunks_mut::<HIDDEN_2>().0;
        let mut hidden_1_errors = [0.0; HIDDEN_1];
        for at in active(&activations.hidden_1) {
            add_scaled(&mut gradients[at], &hidden_2_errors, activations.hidden_1[at]);
            hidden_1_errors[at] = dot(&weights[at], &hidden_2_errors) + SPARSITY;
        }
        add_scaled(&mut gradients[HIDDEN_1], &hidden_2_errors, 1.0);

        let gradients = self.gradient[..LAYER_2].as_chunks_mut::<HIDDEN_1>().0;
        for feature in features.as_slice().iter().map(|&feature| usize::from(feature)).chain([FEATURES]) {
            add_scaled(&mut gradients[feature], &hidden_1_errors, 1.0);
        }
    }

    fn adam_step(&mut self, rate: f32) {
        // Keeps the means of unused weights out of the slow subnormal range.
        const TINY: f32 = 1e-12;
        let [means, squares] = &mut self.means;
        for (((weight, gradient), mean), square) in
            self.network.0.iter_mut().zip(&mut self.gradient).zip(means).zip(squares)
        {
            *mean += 0.1 * (*gradient + TINY - *mean);
            *square += 0.002 * (*gradient * *gradient + TINY - *square);
            *weight = (*weight - rate * *mean / (square.sqrt() + 0.001)).clamp(-7.9, 7.9);
            *gradient = 0.0;
        }
    }
}

/// The dot product, summed in eight lanes, which the compiler can vectorise.
fn dot(a: &[f32; HIDDEN_2], b: &[f32; HIDDEN_2]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

/// Trains a network for `rounds` rounds of 8,192 positions, and gives its weights as they are stored.
pub fn train(rounds: u32) -> Vec<u8> {
    let mut rng = Rng::new(1);
    let noise = |at| rng.float(-1.0..1.0) * if at < LAYER_2 { 0.05 } else { 0.2 };
    let mut trainer = Trainer {
        network: Network((0..WEIGHTS).map(noise).collect()),
        splitter: Splitter::new(18),
        rng,
        gradient: vec![0.0; WEIGHTS],
        means: [vec![0.0; WEIGHTS], vec![1.0; WEIGHTS]],
    };
    let mut samples = Vec::new();
    for round in 0..rounds {
        let wanted = samples.len() + SAMPLES_PER_ROUND;
        while samples.len() < wanted {
            trainer.play(&mut samples);
        }
        let mut order: Vec<_> = samples.iter().collect();
        trainer.rng.shuffle(&mut order);
        for batch in order.chunks_exact(BATCH_SIZE) {
            for (features, target) in batch {
                trainer.backpropagate(features, *target);
            }
            trainer.adam_step(INITIAL_LEARNING_RATE * (1.0 - round as f32 / rounds as f32));
        }
        samples.drain(..samples.len().saturating_sub((ROUNDS_PER_SAMPLE - 1) * SAMPLES_PER_ROUND));
    }
    trainer.network.0.iter().flat_map(|weight| ((weight * STORED_ONE).round() as i16).to_le_bytes()).collect()
}

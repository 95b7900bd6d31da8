//! The sounds of dice, chips, wins and losses.

use parlor_engine::{Sound, Tone};

const fn knock(hertz: f32, after: f32, gain: f32) -> Tone {
    Tone::triangle(hertz, 0.05).slide_to(hertz * 0.6).after(after).gain(gain)
}

const fn clink(hertz: f32, after: f32) -> Tone {
    Tone::sine(hertz, 0.045).after(after).gain(0.14)
}

/// Timed to the throw: the felt, the wall, then ever smaller hops.
pub(super) const THROW: Sound = Sound::synth(&[
    Tone::noise(1800.0, 0.16).attack(0.06).gain(0.08),
    knock(420.0, 0.12, 0.26),
    knock(500.0, 0.15, 0.2),
    knock(260.0, 0.36, 0.34),
    Tone::noise(3000.0, 0.04).after(0.36).gain(0.16),
    knock(330.0, 0.39, 0.26),
    knock(560.0, 0.62, 0.16),
    knock(620.0, 0.67, 0.12),
    knock(700.0, 0.86, 0.07),
]);
pub(super) const NO_DECISION: Sound = Sound::synth(&[knock(520.0, 0.0, 0.14)]);
pub(super) const CHIP_DOWN: Sound =
    Sound::synth(&[clink(2500.0, 0.26), clink(3100.0, 0.3), Tone::noise(6000.0, 0.02).after(0.26).gain(0.1)]);
pub(super) const CHIP_UP: Sound = Sound::synth(&[clink(3100.0, 0.0), clink(2300.0, 0.05)]);
pub(super) const POINT: Sound =
    Sound::synth(&[knock(200.0, 0.0, 0.3), Tone::sine(587.3, 0.4).after(0.04).gain(0.16)]);
pub(super) const WIN: Sound = Sound::synth(&[
    Tone::triangle(659.3, 0.25).gain(0.22),
    Tone::triangle(987.8, 0.5).after(0.09).gain(0.22),
    clink(2600.0, 0.34),
    clink(3000.0, 0.39),
    clink(2800.0, 1.0),
    clink(3300.0, 1.05),
]);
pub(super) const LOSS: Sound = Sound::synth(&[
    Tone::triangle(293.7, 0.22).gain(0.22),
    Tone::triangle(220.0, 0.45).after(0.13).gain(0.22),
    Tone::noise(1200.0, 0.3).after(0.3).attack(0.1).gain(0.06),
]);

//! The game's synthesised sounds.

use parlor_engine::{Sound, Tone};

use crate::rules::Kind;

pub(super) const FLICK: Sound = Sound::synth(&[Tone::noise(5200.0, 0.05).slide_to(2000.0).gain(0.13)]);
pub(super) const PICK: Sound =
    Sound::synth(&[Tone::noise(6000.0, 0.025).gain(0.1), Tone::sine(880.0, 0.05).gain(0.08)]);
/// Two knocks on the table.
pub(super) const KNOCK: Sound = Sound::synth(&[
    Tone::sine(210.0, 0.08).slide_to(120.0).gain(0.4),
    Tone::sine(190.0, 0.1).slide_to(110.0).after(0.12).gain(0.4),
]);
pub(super) const CHIME: Sound =
    Sound::synth(&[Tone::sine(784.0, 0.25).gain(0.15), Tone::sine(1175.0, 0.45).after(0.1).gain(0.15)]);
const SLAP: Sound = Sound::synth(&[
    Tone::noise(1500.0, 0.16).slide_to(4500.0).attack(0.08).gain(0.12),
    Tone::noise(3000.0, 0.06).after(0.17).gain(0.3),
    Tone::sine(170.0, 0.09).slide_to(90.0).after(0.17).gain(0.3),
]);
const RUN: Sound = Sound::synth(&[
    Tone::noise(1500.0, 0.3).slide_to(5500.0).attack(0.15).gain(0.16),
    Tone::triangle(523.3, 0.12).after(0.1).gain(0.12),
    Tone::triangle(659.3, 0.12).after(0.17).gain(0.12),
    Tone::triangle(784.0, 0.25).after(0.24).gain(0.12),
]);
const BOMB: Sound = Sound::synth(&[
    Tone::sine(900.0, 0.2).slide_to(300.0).gain(0.1),
    Tone::sine(120.0, 0.7).slide_to(35.0).after(0.2).gain(0.6),
    Tone::noise(2200.0, 0.7).slide_to(150.0).after(0.2).gain(0.45),
]);

pub(super) fn of_play(kind: Kind) -> Sound {
    match kind {
        Kind::Single => SLAP,
        Kind::Pair => SLAP.semitones(-2.0),
        Kind::Triple => SLAP.semitones(-4.0),
        Kind::Straight | Kind::PairRun | Kind::TripleRun => RUN,
        Kind::Bomb => BOMB,
        Kind::Rocket => BOMB.semitones(5.0),
    }
}

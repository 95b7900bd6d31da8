//! Homeward's sounds.

use parlor_engine::{Sound, Tone};

pub(crate) const RATTLE: Sound =
    Sound::synth(&[Tone::noise(3200.0, 0.025).gain(0.1), Tone::triangle(520.0, 0.03).gain(0.06)]);
pub(super) const SETTLE: Sound = Sound::synth(&[
    Tone::sine(190.0, 0.12).slide_to(110.0).gain(0.35),
    Tone::noise(2400.0, 0.04).gain(0.2),
    Tone::noise(2000.0, 0.03).after(0.13).gain(0.1),
]);
pub(super) const BOOST: Sound = Sound::synth(&[
    Tone::triangle(659.3, 0.12),
    Tone::triangle(880.0, 0.12).after(0.07),
    Tone::triangle(1318.5, 0.25).after(0.14),
]);
pub(super) const SETBACK: Sound =
    Sound::synth(&[Tone::triangle(440.0, 0.14), Tone::triangle(349.2, 0.28).slide_to(311.1).after(0.12)]);
pub(super) const KNOCK: Sound =
    Sound::synth(&[Tone::sine(170.0, 0.08).gain(0.45), Tone::sine(150.0, 0.1).after(0.12).gain(0.45)]);
pub(super) const BUMP: Sound = Sound::synth(&[
    Tone::sine(140.0, 0.1).gain(0.45),
    Tone::triangle(260.0, 0.22).slide_to(780.0).after(0.04).gain(0.22),
    Tone::triangle(780.0, 0.25).slide_to(330.0).after(0.26).gain(0.18),
]);
pub(super) const CLIMB: Sound =
    Sound::synth(&[Tone::triangle(330.0, 0.65).slide_to(880.0).attack(0.1).gain(0.2)]);
pub(super) const SLIDE: Sound =
    Sound::synth(&[Tone::sine(990.0, 0.6).slide_to(260.0).attack(0.04).gain(0.25)]);
pub(super) const WARP: Sound = Sound::synth(&[
    Tone::sine(400.0, 0.4).slide_to(1800.0).attack(0.1).gain(0.18),
    Tone::sine(1800.0, 0.4).slide_to(700.0).after(0.4).gain(0.18),
]);
pub(super) const FALL: Sound = Sound::synth(&[
    Tone::sine(800.0, 0.6).slide_to(120.0).gain(0.25),
    Tone::noise(300.0, 0.2).after(0.55).gain(0.4),
]);
pub(super) const SQUELCH: Sound =
    Sound::synth(&[Tone::noise(600.0, 0.2).attack(0.04), Tone::sine(110.0, 0.16).slide_to(260.0).after(0.1)]);
pub(super) const CAW: Sound = Sound::synth(&[
    Tone::square(620.0, 0.16).slide_to(430.0).gain(0.1),
    Tone::square(620.0, 0.22).slide_to(400.0).after(0.2).gain(0.1),
]);
pub(super) const YAWN: Sound =
    Sound::synth(&[Tone::triangle(392.0, 0.7).slide_to(196.0).attack(0.2).gain(0.2)]);
pub(super) const DOORBELL: Sound =
    Sound::synth(&[Tone::sine(1318.5, 0.6), Tone::sine(1046.5, 1.0).after(0.28)]);
pub(super) const HINT: Sound =
    Sound::synth(&[Tone::sine(1568.0, 0.2).gain(0.14), Tone::sine(2093.0, 0.4).after(0.08).gain(0.12)]);

/// The `count`th hop of a walk, from 0. They climb a major scale, so that a child can count along.
pub(super) fn hop(count: usize) -> Sound {
    const HOP: Sound = Sound::synth(&[Tone::sine(392.0, 0.11).slide_to(523.3).gain(0.2)]);
    const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
    HOP.semitones(SCALE[count % SCALE.len()])
}

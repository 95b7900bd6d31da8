//! A sound for each spell, and for what else only Warlock has.

use parlor_engine::{Sound, Tone};

use crate::rules::warlock::Spell;
use crate::view::sounds::{CAST, HIT};

const BLINK: Sound = Sound::synth(&[
    Tone::sine(500.0, 0.16).slide_to(2400.0).gain(0.2),
    Tone::sine(2637.0, 0.25).after(0.1).gain(0.1),
]);
const SHIELD: Sound = Sound::synth(&[
    Tone::triangle(392.0, 0.8).attack(0.05).gain(0.16),
    Tone::sine(587.3, 0.8).attack(0.08).gain(0.14),
    Tone::sine(790.0, 0.9).attack(0.1).gain(0.1),
]);
const LIGHTNING: Sound = Sound::synth(&[
    Tone::noise(9000.0, 0.09).gain(0.5),
    Tone::square(1500.0, 0.14).slide_to(90.0).gain(0.12),
    Tone::noise(700.0, 0.7).slide_to(120.0).after(0.05).gain(0.4),
]);
const HOMING: Sound = Sound::synth(&[
    Tone::sine(880.0, 0.1).gain(0.14),
    Tone::sine(1109.0, 0.1).after(0.08).gain(0.14),
    Tone::sine(1319.0, 0.4).slide_to(1760.0).after(0.16).gain(0.14),
]);
const BOOMERANG: Sound = Sound::synth(&[
    Tone::noise(1500.0, 0.11).attack(0.04).gain(0.32),
    Tone::noise(1250.0, 0.11).attack(0.04).after(0.12).gain(0.26),
    Tone::noise(1000.0, 0.11).attack(0.04).after(0.24).gain(0.2),
    Tone::noise(800.0, 0.11).attack(0.04).after(0.36).gain(0.14),
]);
const METEOR: Sound = Sound::synth(&[
    Tone::sine(1900.0, 1.0).slide_to(380.0).attack(0.55).gain(0.12),
    Tone::noise(300.0, 1.0).slide_to(1400.0).attack(0.7).gain(0.25),
]);
const WELL: Sound = Sound::synth(&[
    Tone::triangle(165.0, 1.8).slide_to(55.0).attack(0.2).gain(0.28),
    Tone::triangle(170.0, 1.8).slide_to(59.0).attack(0.2).gain(0.22),
]);
const SWAP: Sound = Sound::synth(&[
    Tone::square(700.0, 0.14).slide_to(1400.0).gain(0.07),
    Tone::noise(5000.0, 0.1).gain(0.12),
]);
pub(super) const SWAPPED: Sound = Sound::synth(&[
    Tone::triangle(330.0, 0.3).slide_to(990.0).gain(0.2),
    Tone::triangle(990.0, 0.3).slide_to(330.0).gain(0.2),
]);
pub(super) const REFLECT: Sound =
    Sound::synth(&[Tone::sine(1760.0, 0.45).gain(0.22), Tone::sine(2490.0, 0.3).gain(0.12)]);
pub(super) const SHATTER: Sound = Sound::synth(&[Tone::noise(5200.0, 0.16).slide_to(1200.0).gain(0.22)]);
pub(super) const CRATER: Sound = Sound::synth(&[
    Tone::sine(95.0, 0.7).slide_to(30.0).gain(0.65),
    Tone::noise(1500.0, 0.8).slide_to(90.0).gain(0.55),
]);
pub(super) const SINK: Sound = Sound::synth(&[
    Tone::noise(400.0, 0.8).slide_to(100.0).attack(0.1).gain(0.4),
    Tone::sine(110.0, 0.25).slide_to(220.0).after(0.3),
]);
pub(super) const PORTAL: Sound = Sound::synth(&[
    Tone::sine(1200.0, 0.12).slide_to(300.0).gain(0.16),
    Tone::sine(400.0, 0.25).slide_to(1600.0).after(0.08).gain(0.16),
]);
pub(super) const CRACK: Sound = Sound::synth(&[
    Tone::noise(2600.0, 0.04).gain(0.2),
    Tone::noise(1700.0, 0.05).after(0.06).gain(0.16),
    Tone::noise(260.0, 0.6).attack(0.1).after(0.1).gain(0.2),
]);
pub(super) const BLAST: Sound = Sound::synth(&[
    Tone::sine(150.0, 0.25).slide_to(50.0).gain(0.28),
    Tone::noise(1800.0, 0.25).slide_to(200.0).gain(0.2),
]);
pub(super) const SIZZLE: Sound = Sound::synth(&[Tone::noise(7000.0, 0.35).attack(0.04).gain(0.14)]);
pub(super) const CATCH: Sound =
    Sound::synth(&[Tone::triangle(660.0, 0.07).gain(0.2), Tone::noise(2500.0, 0.04).gain(0.15)]);
pub(super) const COINS: Sound =
    Sound::synth(&[Tone::sine(1976.0, 0.08).gain(0.16), Tone::sine(2637.0, 0.35).after(0.07).gain(0.16)]);
pub(super) const ROUND_WON: Sound = Sound::synth(&[
    Tone::triangle(587.3, 0.3).after(0.3),
    Tone::triangle(740.0, 0.3).after(0.42),
    Tone::triangle(880.0, 0.9).after(0.54),
]);
pub(super) const ROUND_OVER: Sound =
    Sound::synth(&[Tone::sine(147.0, 1.4).after(0.3), Tone::sine(221.5, 1.2).after(0.3).gain(0.15)]);

pub(super) fn cast(spell: Spell) -> Sound {
    [CAST, BLINK, SHIELD, LIGHTNING, HOMING, BOOMERANG, METEOR, WELL, SWAP][spell as usize].clone()
}

pub(super) fn hit(spell: Spell) -> Sound {
    HIT.semitones(match spell {
        Spell::Lightning => 7.0,
        Spell::Homing => 4.0,
        Spell::Boomerang => 10.0,
        Spell::Meteor => -4.0,
        _ => 0.0,
    })
}

//! The sounds that both modes have.

use parlor_engine::{Play, Sound, Tone, Vec2};

use super::Fireball;

pub(super) const ARM: Sound = Sound::synth(&[
    Tone::sine(330.0, 0.18).slide_to(740.0).gain(0.16),
    Tone::noise(900.0, 0.2).slide_to(3000.0).attack(0.05).gain(0.12),
]);
pub(super) const REFUSED: Sound = Sound::synth(&[Tone::triangle(150.0, 0.1).slide_to(110.0).gain(0.2)]);
pub(super) const CAST: Sound = Sound::synth(&[
    Tone::noise(2600.0, 0.42).slide_to(400.0).attack(0.02).gain(0.4),
    Tone::triangle(320.0, 0.22).slide_to(130.0).gain(0.18),
]);
pub(super) const HIT: Sound = Sound::synth(&[
    Tone::sine(190.0, 0.28).slide_to(60.0).gain(0.55),
    Tone::noise(3500.0, 0.2).slide_to(600.0).gain(0.4),
]);
pub(super) const KNOCKOUT: Sound = Sound::synth(&[
    Tone::sine(130.0, 0.8).slide_to(35.0).gain(0.6),
    Tone::noise(2200.0, 0.9).slide_to(150.0).gain(0.5),
    Tone::square(620.0, 0.5).slide_to(140.0).after(0.04).gain(0.08),
]);
pub(super) const SCORED: Sound = Sound::synth(&[
    Tone::sine(1175.0, 0.12).after(0.03).gain(0.14),
    Tone::sine(1568.0, 0.25).after(0.09).gain(0.14),
]);
pub(super) const BEEP: Sound = Sound::synth(&[Tone::triangle(440.0, 0.25)]);
pub(super) const GO: Sound =
    Sound::synth(&[Tone::triangle(880.0, 0.8), Tone::triangle(1319.0, 0.8).gain(0.15)]);
/// What happens between others is this much quieter than what happens to you.
const BYSTANDER_GAIN: f32 = 0.5;

/// Plays a sound from a point of the stage.
pub(super) fn play_at(sound: Sound, at: Vec2, is_yours: bool, play: &mut Play<Fireball>) {
    let gain = if is_yours { 1.0 } else { BYSTANDER_GAIN };
    play.tick.play(sound.pan(1.4 * (at.x / play.stage.width - 0.5)).gain(gain));
}

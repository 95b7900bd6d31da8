use parlor_engine::{Play, Rules, Sound, Tone};

use super::Fireball;
use crate::rules::{Arena, COUNTDOWN_TICKS, Event, FIELD, START_RADIUS};

pub(super) const ARM: Sound = Sound::synth(&[
    Tone::sine(330.0, 0.18).slide_to(740.0).gain(0.16),
    Tone::noise(900.0, 0.2).slide_to(3000.0).attack(0.05).gain(0.12),
]);
pub(super) const DUD: Sound = Sound::synth(&[Tone::triangle(150.0, 0.1).slide_to(110.0).gain(0.2)]);
const CAST: Sound = Sound::synth(&[
    Tone::noise(2600.0, 0.42).slide_to(400.0).attack(0.02).gain(0.4),
    Tone::triangle(320.0, 0.22).slide_to(130.0).gain(0.18),
]);
const HIT: Sound = Sound::synth(&[
    Tone::sine(190.0, 0.28).slide_to(60.0).gain(0.55),
    Tone::noise(3500.0, 0.2).slide_to(600.0).gain(0.4),
]);
const KNOCKOUT: Sound = Sound::synth(&[
    Tone::sine(130.0, 0.8).slide_to(35.0).gain(0.6),
    Tone::noise(2200.0, 0.9).slide_to(150.0).gain(0.5),
    Tone::square(620.0, 0.5).slide_to(140.0).after(0.04).gain(0.08),
]);
const SCORED: Sound = Sound::synth(&[
    Tone::sine(1175.0, 0.12).after(0.03).gain(0.14),
    Tone::sine(1568.0, 0.25).after(0.09).gain(0.14),
]);
const BEEP: Sound = Sound::synth(&[Tone::triangle(440.0, 0.25)]);
const GO: Sound = Sound::synth(&[Tone::triangle(880.0, 0.8), Tone::triangle(1319.0, 0.8).gain(0.15)]);
/// What happens between others is this much quieter than what happens to you.
const BYSTANDER_GAIN: f32 = 0.5;

pub(super) fn play(event: &Event, play: &mut Play<Fireball>) {
    let (sound, at, is_yours) = match *event {
        Event::Cast { seat, from, .. } => (CAST, from, seat == play.seat),
        Event::Hit { victim, by, at, radius, is_fatal, .. } => {
            if by == play.seat {
                play.tick.play(SCORED);
            }
            // The smaller the fighter, the higher the thud.
            let sound = if is_fatal { KNOCKOUT } else { HIT.semitones(8.0 * (1.0 - radius / START_RADIUS)) };
            (sound, at, victim == play.seat || by == play.seat)
        }
        Event::Fizzled(_) => return,
    };
    play.tick.play(sound.pan(1.4 * (at.x / FIELD.width - 0.5)).gain(if is_yours {
        1.0
    } else {
        BYSTANDER_GAIN
    }));
}

pub(super) fn count_down(arena: &Arena, play: &mut Play<Fireball>) {
    match arena.ticks() {
        COUNTDOWN_TICKS => play.tick.play(GO),
        tick @ ..COUNTDOWN_TICKS if tick % Arena::TICKS_PER_SECOND == 1 => play.tick.play(BEEP),
        _ => {}
    }
}

//! The sound of each event.

use std::mem::discriminant;

use parlor_engine::{Sound, Tick, Tone};

use crate::levels::{Bonus, BonusKind};
use crate::rules::{Court, Event};

const LAUNCH: Sound = Sound::synth(&[Tone::triangle(300.0, 0.16).slide_to(620.0).gain(0.2)]);
const WALL: Sound = Sound::synth(&[Tone::sine(260.0, 0.06).gain(0.2), Tone::noise(1800.0, 0.02).gain(0.06)]);
const BAT: Sound =
    Sound::synth(&[Tone::triangle(196.0, 0.14).gain(0.35), Tone::sine(392.0, 0.08).gain(0.15)]);
const CLANK: Sound =
    Sound::synth(&[Tone::square(170.0, 0.06).gain(0.06), Tone::sine(1870.0, 0.1).gain(0.07)]);
const CRACK: Sound =
    Sound::synth(&[Tone::noise(5000.0, 0.06).gain(0.2), Tone::triangle(330.0, 0.08).gain(0.2)]);
const BREAK: Sound = Sound::synth(&[
    Tone::triangle(392.0, 0.28).gain(0.24),
    Tone::sine(1176.0, 0.14).gain(0.07),
    Tone::noise(4000.0, 0.05).gain(0.12),
]);
const BLAST: Sound = Sound::synth(&[
    Tone::sine(120.0, 0.45).slide_to(40.0).gain(0.45),
    Tone::noise(2200.0, 0.5).slide_to(150.0).gain(0.35),
]);
const GROW: Sound = Sound::synth(&[Tone::sine(220.0, 0.25).slide_to(660.0).attack(0.04).gain(0.2)]);
const HEAL: Sound = Sound::synth(&[Tone::sine(880.0, 0.25).slide_to(1100.0).attack(0.06).gain(0.06)]);
const SHOT: Sound = Sound::synth(&[Tone::square(1100.0, 0.1).slide_to(300.0).gain(0.06)]);
const COIN: Sound =
    Sound::synth(&[Tone::sine(1319.0, 0.08).gain(0.15), Tone::sine(1760.0, 0.3).after(0.06).gain(0.15)]);
const GOOD: Sound = Sound::synth(&[
    Tone::triangle(523.3, 0.12).gain(0.2),
    Tone::triangle(659.3, 0.12).after(0.06).gain(0.2),
    Tone::triangle(1046.5, 0.35).after(0.12).gain(0.2),
]);
const BAD: Sound = Sound::synth(&[Tone::square(311.0, 0.35).slide_to(140.0).gain(0.1)]);
const BALL_LOST: Sound = Sound::synth(&[Tone::sine(330.0, 0.3).slide_to(110.0).gain(0.22)]);
const LIFE_LOST: Sound =
    Sound::synth(&[Tone::triangle(220.0, 0.7).slide_to(55.0).gain(0.35), Tone::noise(700.0, 0.5).gain(0.25)]);
const CLEARED: Sound = Sound::synth(&[
    Tone::triangle(392.0, 0.25).after(0.1),
    Tone::triangle(587.3, 0.25).after(0.2),
    Tone::triangle(784.0, 0.8).after(0.3),
    Tone::sine(1174.7, 0.8).after(0.3).gain(0.12),
]);
const BEGIN: Sound = Sound::synth(&[Tone::noise(500.0, 0.5).slide_to(4000.0).attack(0.2).gain(0.12)]);
const BUMP: Sound = Sound::synth(&[Tone::sine(440.0, 0.14).slide_to(700.0).gain(0.2)]);
const BOSS_HURT: Sound = Sound::synth(&[
    Tone::square(240.0, 0.3).slide_to(90.0).gain(0.1),
    Tone::sine(110.0, 0.3).gain(0.35),
    Tone::noise(3000.0, 0.15).gain(0.2),
]);
const ROAR: Sound = Sound::synth(&[
    Tone::square(70.0, 0.9).slide_to(140.0).attack(0.15).gain(0.12),
    Tone::noise(400.0, 0.9).slide_to(1200.0).attack(0.2).gain(0.25),
]);
const VOLLEY: Sound = Sound::synth(&[Tone::triangle(700.0, 0.3).slide_to(180.0).gain(0.18)]);
pub(super) const PAINT: Sound = Sound::synth(&[Tone::triangle(520.0, 0.05).gain(0.14)]);

/// A combo climbs the major pentatonic scale for two octaves, so that any run of bricks is a tune.
fn combo_semitones(combo: u32) -> f32 {
    const SCALE: [u32; 5] = [0, 2, 4, 7, 9];
    let step = combo.saturating_sub(1).min(10);
    (12 * (step / 5) + SCALE[step as usize % 5]) as f32
}

/// Plays only the last event of each kind, because a blast breaks many bricks in one tick.
pub(super) fn play(events: &[Event], court: &Court, tick: &mut Tick) {
    for (index, event) in events.iter().enumerate() {
        let is_last = events[index + 1..].iter().all(|later| discriminant(later) != discriminant(event));
        if is_last && let Some(sound) = of_event(event, court) {
            tick.play(sound);
        }
    }
}

fn of_event(event: &Event, court: &Court) -> Option<Sound> {
    let middle = court.field.center();
    let (sound, at) = match *event {
        Event::Launched(at) | Event::Recalled(at) => (LAUNCH, at),
        Event::Bounced(at) => (WALL, at),
        Event::Batted(at) => (BAT, at),
        Event::Withstood { area, .. } => (CLANK, area.center()),
        Event::Cracked { area, .. } => (CRACK, area.center()),
        Event::Broke { area, combo, .. } => (BREAK.semitones(combo_semitones(combo)), area.center()),
        Event::Exploded(at) => (BLAST, at),
        Event::Grew(area) => (GROW, area.center()),
        Event::Healed(area) => (HEAL, area.center()),
        Event::Shot(at) => (SHOT, at),
        Event::Collected { bonus, at } => (of_bonus(bonus), at),
        Event::BallLost(at) => (BALL_LOST, at),
        Event::Bumped(at) => (BUMP, at),
        Event::KnockedOut(at) => (BREAK.semitones(12.0), at),
        Event::BossHurt(at) => (BOSS_HURT, at),
        Event::Enraged(at) => (ROAR, at),
        Event::BossBeaten(at) => (BLAST.semitones(-5.0), at),
        Event::Volley(at) => (VOLLEY, at),
        Event::Struck(at) => (CRACK, at),
        Event::LifeLost => (LIFE_LOST, middle),
        Event::Cleared(_) => (CLEARED, middle),
        Event::Began(_) => (BEGIN, middle),
        Event::Skipped(_) => return None,
    };
    Some(sound.pan(1.2 * (at.x - middle.x) / court.field.width))
}

fn of_bonus(bonus: Bonus) -> Sound {
    match bonus.kind() {
        _ if bonus.points().is_some() => COIN,
        BonusKind::Good => GOOD,
        BonusKind::Mixed => GOOD.semitones(-5.0),
        BonusKind::Bad => BAD,
    }
}

#[test]
fn each_brick_of_a_combo_sounds_higher_for_two_octaves() {
    let pitches: Vec<_> = (1..=11).map(combo_semitones).collect();
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    assert_eq!((pitches[10], combo_semitones(500)), (24.0, 24.0));
}

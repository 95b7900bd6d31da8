use parlor_engine::Tone;

use super::queue::{IDLE_AFTER, STALE_AFTER};
use super::*;

const BEEP: Sound = Sound::synth(&[Tone::sine(440.0, 0.2)]);

/// Whether the next 20 ms end with any sound.
fn is_heard(source: &SampleSource) -> bool {
    let mut frames = [[0.0; 2]; 960];
    source.fill(&mut frames);
    frames[720..].iter().any(|frame| *frame != [0.0; 2])
}

#[test]
fn a_game_that_never_sets_the_volume_is_heard_unless_muted() {
    for is_muted in [false, true] {
        let (speakers, source) = Speakers::with_source(is_muted);
        speakers.play(BEEP);
        assert_eq!(is_heard(&source), !is_muted);
    }
}

#[test]
fn mute_overrules_a_game_that_knows_nothing_of_it() {
    let (mut speakers, source) = Speakers::with_source(true);
    for volume in [0.8, 0.0, 1.0] {
        speakers.set_volume(volume);
    }
    speakers.play(BEEP);
    drop(speakers);
    assert!(!source.wait_for_sound(), "no device is opened");
}

#[test]
fn a_game_that_starts_muted_itself_can_be_unmuted() {
    let (mut speakers, source) = Speakers::with_source(true);
    speakers.set_volume(0.0);
    speakers.play(BEEP);
    speakers.set_volume(0.8);
    assert!(!is_heard(&source));
    speakers.play(BEEP);
    assert!(is_heard(&source));
}

#[test]
fn a_stalled_device_neither_blocks_the_game_nor_loses_a_change_of_volume() {
    let (mut speakers, source) = Speakers::with_source(false);
    for _ in 0..10_000 {
        speakers.play(BEEP);
    }
    speakers.set_volume(0.0);
    assert!(!is_heard(&source));
}

#[test]
fn sounds_that_waited_too_long_are_dropped() {
    let (speakers, source) = Speakers::with_source(false);
    speakers.queue.push(BEEP, Instant::now() - STALE_AFTER);
    assert!(!is_heard(&source));
}

#[test]
fn the_first_sound_outlasts_a_change_of_sample_rate() {
    let (speakers, source) = Speakers::with_source(false);
    speakers.play(BEEP);
    assert!(source.wait_for_sound());
    source.set_sample_rate(44_100);
    assert!(is_heard(&source));
}

#[test]
fn the_source_is_idle_after_a_long_silence_until_the_next_sound() {
    let (speakers, source) = Speakers::with_source(false);
    speakers.play(BEEP);
    source.skip(IDLE_AFTER);
    assert!(!source.is_idle(), "the beep does not count as silence");
    source.skip(Duration::from_millis(300));
    assert!(source.is_idle());
    speakers.play(BEEP);
    assert!(source.wait_for_sound() && !source.is_idle());
}

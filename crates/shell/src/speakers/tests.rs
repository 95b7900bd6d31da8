use parlor_engine::Tone;

use super::feed::{IDLE_AFTER, STALE_AFTER};
use super::*;

const BEEP: Sound = Sound::synth(&[Tone::sine(440.0, 0.2)]);

/// Whether the next 20 ms end with any sound.
fn is_heard(feed: &Feed) -> bool {
    let mut frames = [[0.0; 2]; 960];
    feed.fill(&mut frames);
    frames[720..].iter().any(|frame| *frame != [0.0; 2])
}

#[test]
fn a_game_that_never_sets_the_volume_is_heard_unless_muted() {
    for is_muted in [false, true] {
        let (speakers, feed) = Speakers::with_feed(is_muted);
        speakers.play(BEEP);
        assert_eq!(is_heard(&feed), !is_muted);
    }
}

#[test]
fn mute_overrules_a_game_that_knows_nothing_of_it() {
    let (mut speakers, feed) = Speakers::with_feed(true);
    [0.8, 0.0, 1.0].into_iter().for_each(|volume| speakers.set_volume(volume));
    speakers.play(BEEP);
    drop(speakers);
    assert!(!feed.wait_for_sound(), "no device is opened");
}

#[test]
fn a_game_that_starts_muted_itself_can_be_unmuted() {
    let (mut speakers, feed) = Speakers::with_feed(true);
    speakers.set_volume(0.0);
    speakers.play(BEEP);
    speakers.set_volume(0.8);
    assert!(!is_heard(&feed));
    speakers.play(BEEP);
    assert!(is_heard(&feed));
}

#[test]
fn a_stalled_device_neither_blocks_the_game_nor_loses_a_change_of_volume() {
    let (mut speakers, feed) = Speakers::with_feed(false);
    (0..10_000).for_each(|_| speakers.play(BEEP));
    speakers.set_volume(0.0);
    assert!(!is_heard(&feed));
}

#[test]
fn sounds_that_waited_too_long_are_dropped() {
    let (speakers, feed) = Speakers::with_feed(false);
    speakers.queue.push(BEEP, Instant::now() - STALE_AFTER);
    assert!(!is_heard(&feed));
}

#[test]
fn the_first_sound_outlasts_a_change_of_sample_rate() {
    let (speakers, feed) = Speakers::with_feed(false);
    speakers.play(BEEP);
    assert!(feed.wait_for_sound());
    feed.set_sample_rate(44_100);
    assert!(is_heard(&feed));
}

#[test]
fn the_feed_is_idle_after_a_long_silence_until_the_next_sound() {
    let (speakers, feed) = Speakers::with_feed(false);
    speakers.play(BEEP);
    feed.skip(IDLE_AFTER);
    assert!(!feed.is_idle(), "the beep does not count as silence");
    feed.skip(Duration::from_millis(300));
    assert!(feed.is_idle());
    speakers.play(BEEP);
    assert!(feed.wait_for_sound() && !feed.is_idle());
}

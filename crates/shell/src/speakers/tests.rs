use parlor_engine::{Music, Sound, Tone};

use super::queue::{IDLE_AFTER, STALE_AFTER};
use super::*;

const BEEP: Sound = Sound::synth(&[Tone::sine(440.0, 0.2)]);

/// Whether the next 20 ms end with any sound.
fn is_heard(source: &SampleSource) -> bool {
    let mut frames = [[0.0; 2]; 960];
    source.fill(&mut frames);
    frames[720..].iter().any(|frame| *frame != [0.0; 2])
}

fn run(source: &SampleSource, time: Duration) {
    source.fill(&mut vec![[0.0; 2]; time.as_millis() as usize * 48]);
}

fn music() -> Request {
    Request::Music(Some(Music::from_tune("sine: A4/1").unwrap()))
}

#[test]
fn a_game_that_never_sets_the_volume_is_heard_unless_muted() {
    for is_muted in [false, true] {
        let (mut speakers, source) = Speakers::with_source(is_muted);
        speakers.handle(Request::Play(BEEP));
        assert_eq!(is_heard(&source), !is_muted);
    }
}

#[test]
fn mute_overrules_a_game_that_knows_nothing_of_it() {
    let (mut speakers, source) = Speakers::with_source(true);
    for volume in [0.8, 0.0, 1.0] {
        speakers.handle(Request::Volume(volume));
    }
    speakers.handle(Request::Play(BEEP));
    speakers.handle(music());
    assert!(!is_heard(&source));
    run(&source, IDLE_AFTER);
    assert!(source.is_idle());
}

#[test]
fn a_game_that_starts_muted_itself_can_be_unmuted() {
    let (mut speakers, source) = Speakers::with_source(true);
    speakers.handle(Request::Volume(0.0));
    speakers.handle(Request::Volume(0.8));
    speakers.handle(Request::Play(BEEP));
    assert!(is_heard(&source));
}

#[test]
fn a_stalled_device_neither_blocks_the_game_nor_loses_a_change_of_volume() {
    let (mut speakers, source) = Speakers::with_source(false);
    for _ in 0..10_000 {
        speakers.handle(Request::Play(BEEP));
    }
    speakers.handle(Request::Volume(0.0));
    assert!(!is_heard(&source));
}

#[test]
fn sounds_that_waited_too_long_are_dropped() {
    let (speakers, source) = Speakers::with_source(false);
    speakers.queue.push(Request::Play(BEEP), Instant::now() - STALE_AFTER);
    assert!(!is_heard(&source));
}

#[test]
fn the_first_sound_outlasts_a_change_of_sample_rate() {
    let (mut speakers, source) = Speakers::with_source(false);
    speakers.handle(Request::Play(BEEP));
    assert!(source.wait_for_sound());
    source.set_sample_rate(44_100);
    assert!(is_heard(&source));
}

#[test]
fn the_source_is_idle_after_a_long_silence_until_the_next_sound() {
    let (mut speakers, source) = Speakers::with_source(false);
    speakers.handle(Request::Play(BEEP));
    run(&source, Duration::from_millis(300));
    run(&source, IDLE_AFTER - Duration::from_millis(100));
    assert!(!source.is_idle(), "the beep does not count as silence");
    run(&source, Duration::from_millis(100));
    assert!(source.is_idle());
    speakers.handle(Request::Play(BEEP));
    assert!(source.wait_for_sound() && !source.is_idle());
}

#[test]
fn a_sound_that_starts_muted_is_heard_if_it_lasts_until_unmuted() {
    const LONG: Sound = Sound::synth(&[Tone::sine(440.0, 60.0)]);
    for (sound, lasts) in [(BEEP, false), (LONG, true)] {
        let (queue, source) = queue::channel();
        let before = Instant::now() - Duration::from_millis(500);
        queue.push(Request::Volume(0.0), before);
        queue.push(Request::Play(sound), before);
        queue.push(Request::Volume(1.0), Instant::now());
        assert_eq!(is_heard(&source), lasts);
    }
}

#[test]
fn music_waits_for_a_device_however_full_the_queue() {
    let (queue, source) = queue::channel();
    let before = Instant::now() - 3 * STALE_AFTER;
    for _ in 0..1000 {
        queue.push(Request::Play(BEEP), before);
        queue.push(Request::Music(None), before);
    }
    queue.push(music(), before);
    assert!(source.wait_for_sound());
    source.set_sample_rate(44_100);
    assert!(is_heard(&source));
}

#[test]
fn paused_or_muted_music_lets_the_device_close_and_then_goes_on() {
    for (stop, go_on) in [
        (Request::PauseSound(true), Request::PauseSound(false)),
        (Request::Volume(0.0), Request::Volume(1.0)),
        (Request::MusicVolume(0.0), Request::MusicVolume(1.0)),
    ] {
        let (mut speakers, source) = Speakers::with_source(false);
        speakers.handle(music());
        assert!(is_heard(&source));
        speakers.handle(stop);
        run(&source, Duration::from_millis(100));
        speakers.handle(music());
        run(&source, IDLE_AFTER);
        assert!(source.is_idle());
        let audio_thread = thread::spawn(move || source.wait_for_sound() && is_heard(&source));
        speakers.handle(go_on);
        assert!(audio_thread.join().unwrap());
    }
}

#[test]
fn the_thread_ends_with_the_game_even_if_music_is_playing() {
    let (mut speakers, source) = Speakers::with_source(false);
    speakers.handle(music());
    drop(speakers);
    assert!(!source.wait_for_sound());
}

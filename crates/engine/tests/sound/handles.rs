//! Loops, and changes to sounds that are playing.

use super::*;

/// Its steepest step is about 0.002.
const HUM: Sound = Sound::synth(&[Tone::sine(50.0, 0.1).sustain()]);

fn looping(sound: Sound) -> (Mixer, SoundHandle) {
    let mut mixer = Mixer::new(RATE);
    let handle = ask(&mut mixer, |tick| tick.play_looped(sound));
    (mixer, handle)
}

#[test]
fn no_change_clicks() {
    let (mut mixer, hum) = looping(HUM);
    let mut frames = next_frames(&mut mixer, 12_240);
    let changes: [(&dyn Fn(), _); 5] = [
        (&|| hum.set_volume(0.0), [0.0, 0.0]),
        (&|| hum.set_volume(2.0), [0.6, 0.6]),
        (&|| hum.set_pan(1.0), [0.0, 0.6]),
        (&|| hum.fade_to(1.0, 0.0), [0.0, 0.3]),
        (&|| hum.stop(), [0.0, 0.0]),
    ];
    for (change, peaks) in changes {
        change();
        frames.extend(next_frames(&mut mixer, 2880));
        for side in [LEFT, RIGHT] {
            assert_near(peak(&frames[frames.len() - 960..], side), peaks[side], 0.01);
        }
    }
    assert!(steepest(&frames) < 0.005 && mixer.is_silent());
}

#[test]
fn a_sound_that_starts_at_volume_zero_fades_in() {
    let (mut mixer, hum) = looping(HUM.gain(0.0));
    assert_eq!(peak(&next_frames(&mut mixer, 4800), LEFT), 0.0);
    for expected in [0.15, 0.3, 0.3] {
        hum.fade_to(1.0, 1.0);
        assert_near(peak(&next_frames(&mut mixer, 24_000), LEFT), expected, 0.02);
    }
}

#[test]
fn a_loop_ends_with_its_last_handle_but_a_fade_or_a_single_sound_goes_on() {
    let (mut mixer, hum) = looping(HUM);
    let other = hum.clone();
    drop(hum);
    assert!(peak(&next_frames(&mut mixer, 24_000)[20_000..], LEFT) > 0.29);
    let mut fading = mixer.clone();
    drop(other);
    assert!(seconds(&drain(mixer)) < 0.03);
    fading.skip(0.0);
    assert!(fading.is_silent(), "what stops unheard does not come back");

    let (mixer, hum) = looping(HUM);
    hum.fade_out(0.5);
    drop(hum);
    assert_near(seconds(&drain(mixer)), 0.5, 0.01);

    let mut mixer = Mixer::new(RATE);
    ask(&mut mixer, |tick| tick.play_with_handle(A4));
    assert_near(seconds(&drain(mixer)), 0.5, 0.01);
}

#[test]
fn a_loop_repeats_and_no_effect_pushes_it_out() {
    for sound in [A4, Sound::from_bytes(MONO_8).unwrap()] {
        let (mut mixer, _handle) = looping(sound.pan(-1.0));
        for _ in 0..200 {
            mixer.play(&A4.pan(1.0).gain(0.01));
        }
        let frames = next_frames(&mut mixer, 50_000);
        assert!(peak(&frames[48_000..], LEFT) > 0.25);
        assert_near(hertz(&frames[48_500..], LEFT), 440.0, 0.005);
    }
}

#[test]
fn a_pause_holds_loops_and_lets_other_sounds_play() {
    let (mut mixer, _hum) = looping(HUM);
    let mut frames = next_frames(&mut mixer, 240);
    mixer.handle(&Request::PauseSound(true));
    frames.extend(next_frames(&mut mixer, 4800));
    assert!(mixer.is_silent());
    let mut with_click = mixer.clone();
    with_click.play(&A4);
    assert!(drain(with_click) == render(&A4));
    mixer.handle(&Request::PauseSound(false));
    frames.extend(next_frames(&mut mixer, 9600));
    assert!(steepest(&frames) < 0.003 && peak(&frames[12_000..], LEFT) > 0.29);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_changes_give_samples_in_range(tone in any_tone(), [a, b, c, d] in prop::array::uniform4(any_number())) {
        let (mut mixer, handle) = looping(Sound::synth(vec![tone, tone.sustain()].leak()));
        handle.set_volume(a);
        handle.fade_to(b, c);
        handle.set_pan(d);
        mixer.play(&Sound::synth(vec![tone].leak()));
        mixer.skip(b);
        mixer.set_sample_rate(44_100);
        prop_assert!(is_in_range(&next_frames(&mut mixer, 500)));
        handle.fade_out(a);
        prop_assert!(is_in_range(&next_frames(&mut mixer, 500)));
    }
}

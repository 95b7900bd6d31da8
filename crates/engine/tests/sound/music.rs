//! Streamed music.

use std::f32::consts::TAU;

use super::*;

/// A mono file at the mixer's rate, with 64-bit samples after a chunk of odd length.
fn float_wav(samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let data: Vec<_> = samples.flat_map(|sample| f64::from(sample).to_le_bytes()).collect();
    let parts: [&[u8]; 6] = [
        b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x03\0\x01\0",
        &RATE.to_le_bytes(),
        &(RATE * 8).to_le_bytes(),
        b"\x08\0\x40\0note\x03\0\0\0odd\0data",
        &(data.len() as u32).to_le_bytes(),
        &data,
    ];
    parts.concat()
}

fn sine(hertz: f32, frames: usize) -> Music {
    Music::from_bytes(float_wav((0..frames).map(|at| (TAU * hertz * at as f32 / RATE as f32).sin()))).unwrap()
}

#[test]
fn odd_chunks_and_64_bit_samples_are_read_and_other_encodings_are_named() {
    let mut file = float_wav([0.25; 480].into_iter());
    assert_eq!(render(&Sound::from_bytes(&file).unwrap())[..480], [[0.25; 2]; 480]);
    assert_eq!(Music::from_bytes(file.clone()), Err(SoundError::TooShort));
    file.remove(47);
    assert!(Sound::from_bytes(&file).is_ok(), "the spare byte may be missing");
    file[20] = 2;
    assert_eq!(Music::from_bytes(file).unwrap_err().to_string(), "the WAV file holds ADPCM; save it as PCM");
    assert!(matches!(Music::from_bytes(&STEREO_OGG[..STEREO_OGG.len() - 1]), Err(SoundError::Damaged(_))));
}

#[test]
fn music_loops_with_no_gap_or_click_under_200_effects() {
    let music = Music::from_bytes(STEREO_OGG).unwrap();
    let alone = next_frames(&mut with_music(&music), 200 * 1200);
    let mut mixer = with_music(&music);
    let mut frames = Vec::new();
    for _ in 0..200 {
        mixer.play(&A4.gain(4.0).pan(1.0));
        ask(&mut mixer, |tick| tick.play_music(music.clone()));
        frames.extend(next_frames(&mut mixer, 1200));
    }
    assert!(frames.iter().zip(&alone).all(|(mixed, alone)| mixed[LEFT] == alone[LEFT]));
    assert!((0.8..1.0).contains(&peak(&frames, RIGHT)), "loud, and never clipped");
    // The file is a sine, whose own steepest step is 0.0144.
    let left: Vec<_> = frames.iter().map(|frame| [frame[LEFT]; 2]).collect();
    assert!(steepest(&left) < 0.018, "{}", steepest(&left));
    assert!(left.chunks_exact(120).all(|cycle| peak(cycle, LEFT) > 0.22));
    assert_near(hertz(&left, LEFT), 440.0, 0.0001);
}

#[test]
fn ends_that_meet_are_kept_and_others_are_joined() {
    let frames = next_frames(&mut with_music(&sine(100.0, 4800)), 12_000);
    let expected = |at: usize| 0.5 * (TAU * at as f32 / 480.0).sin();
    assert!((2400..12_000).all(|at| (frames[at][LEFT] - expected(at)).abs() < 1e-4));
    assert!(steepest(&next_frames(&mut with_music(&sine(100.0, 4920)), 12_000)) < 0.015);
}

#[test]
fn an_intro_plays_once() {
    let music = Music::from_bytes(STEREO_OGG).unwrap().loop_from(1.5);
    let mut mixer = with_music(&music);
    mixer.set_sample_rate(44_100);
    let frames = next_frames(&mut mixer, 3 * 44_100);
    for turn in [88_200, 110_250] {
        assert!((2000..22_000).all(|at| (frames[turn + at][LEFT] - frames[66_150 + at][LEFT]).abs() < 1e-5));
    }
}

#[test]
fn music_that_plays_once_is_not_restarted_by_asking() {
    let music = sine(100.0, 4800).once();
    let mut mixer = with_music(&music);
    next_frames(&mut mixer, 4810);
    assert!(!mixer.handle(&Request::Music(Some(sine(100.0, 4800).once()))));
    assert!(mixer.is_silent());
}

#[test]
fn a_crossfade_keeps_its_power_and_stopping_fades_out() {
    let power = |frames: &[[f32; 2]]| frames.iter().map(|frame| frame[LEFT].powi(2)).sum::<f32>();
    let mut mixer = with_music(&sine(100.0, 4800).gain(0.5));
    let mut frames = next_frames(&mut mixer, 4800);
    ask(&mut mixer, |tick| tick.play_music(sine(200.0, 4800).gain(0.5).crossfade(0.5)));
    frames.extend(next_frames(&mut mixer, 28_800));
    for part in frames.chunks(2400) {
        assert_near(power(part), 75.0, 0.08);
    }
    assert_near(hertz(&frames[28_800..], LEFT), 200.0, 0.002);
    assert!(steepest(&frames) < 0.01);
    ask(&mut mixer, |tick| tick.stop_music());
    assert_near(seconds(&drain(mixer)), 0.5, 0.01);
}

#[test]
fn paused_music_keeps_its_place_and_is_not_heard_again_once_replaced() {
    let music = sine(100.0, 48_000).once();
    let mut mixer = with_music(&music);
    let mut frames = next_frames(&mut mixer, 4920);
    mixer.handle(&Request::PauseSound(true));
    frames.extend(next_frames(&mut mixer, 4800));
    assert!(mixer.is_silent());
    mixer.skip(60.0);
    mixer.handle(&Request::PauseSound(false));

    let mut replaced = mixer.clone();
    let other = sine(200.0, 4800);
    replaced.handle(&Request::Music(Some(other.clone())));
    assert!(next_frames(&mut replaced, 4800) == next_frames(&mut with_music(&other), 4800));

    frames.extend(drain(mixer));
    assert_near(seconds(&frames), 1.02, 0.003);
    assert!(steepest(&frames) < 0.012);
}

#[test]
fn music_has_its_own_volume() {
    let mut mixer = with_music(&sine(100.0, 4800));
    mixer.handle(&Request::MusicVolume(0.5));
    assert_near(peak(&next_frames(&mut mixer, 4800)[2400..], LEFT), 0.125, 0.001);
    mixer.handle(&Request::MusicVolume(0.0));
    next_frames(&mut mixer, 4800);
    mixer.play(&A4);
    assert!(drain(mixer) == render(&A4));
}

#[test]
fn a_long_file_plays_in_little_memory() {
    for file in [wav(1000, 3_600_000, 3_600_000), STEREO_OGG.to_vec()] {
        let allocated = allocation_counter::measure(|| {
            let mut mixer = with_music(&Music::from_bytes(file).unwrap());
            for _ in 0..250 {
                mixer.fill(&mut [[0.0; 2]; 480]);
            }
        });
        assert!(allocated.bytes_max < 2 << 20, "{allocated:?}");
    }
}

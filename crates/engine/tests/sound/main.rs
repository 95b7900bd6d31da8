//! The mixer and the sound decoders, judged by the samples that come out.

mod handles;
mod music;
mod tunes;

use std::ops::Range;

use parlor_engine::embed::Mixer;
use parlor_engine::{Input, Music, Request, Sound, SoundError, SoundHandle, Tick, Tone};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const RATE: u32 = 48_000;
const LEFT: usize = 0;
const RIGHT: usize = 1;
const A4: Sound = Sound::synth(&[Tone::sine(440.0, 0.5)]);

// sounds/make.sh says what these hold.
const MONO_8: &[u8] = include_bytes!("../sounds/mono-8.wav");
const STEREO_16: &[u8] = include_bytes!("../sounds/stereo-16.wav");
const THREE_24: &[u8] = include_bytes!("../sounds/three-24.wav");
const MONO_FLOAT: &[u8] = include_bytes!("../sounds/mono-float.wav");
const MONO_OGG: &[u8] = include_bytes!("../sounds/mono.ogg");
const STEREO_OGG: &[u8] = include_bytes!("../sounds/stereo.ogg");
const FILES: [&[u8]; 6] = [MONO_8, STEREO_16, THREE_24, MONO_FLOAT, MONO_OGG, STEREO_OGG];

type Frames = Vec<[f32; 2]>;

fn next_frames(mixer: &mut Mixer, count: usize) -> Frames {
    let mut frames = vec![[f32::NAN; 2]; count];
    mixer.fill(&mut frames);
    frames
}

fn playing<'a>(sounds: impl IntoIterator<Item = &'a Sound>) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    sounds.into_iter().for_each(|sound| mixer.play(sound));
    mixer
}

/// Runs a tick, and gives its requests to the mixer.
fn ask<T>(mixer: &mut Mixer, update: impl FnOnce(&mut Tick) -> T) -> T {
    let mut requests = Vec::new();
    let result = update(&mut Tick::new(&Input::default(), 0.0, &mut requests));
    for request in &requests {
        mixer.handle(request);
    }
    result
}

fn with_music(music: &Music) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    ask(&mut mixer, |tick| tick.play_music(music.clone()));
    mixer
}

/// The largest step from one sample to the next. A click is a large one.
fn steepest(frames: &[[f32; 2]]) -> f32 {
    let steps = frames.windows(2).flat_map(|pair| [LEFT, RIGHT].map(|side| pair[1][side] - pair[0][side]));
    steps.map(f32::abs).fold(0.0, f32::max)
}

/// All that is left to play, to the next millisecond.
fn drain(mut mixer: Mixer) -> Frames {
    let mut frames = Vec::new();
    while !mixer.is_silent() {
        frames.extend(next_frames(&mut mixer, RATE as usize / 1000));
    }
    frames
}

fn render(sound: &Sound) -> Frames {
    drain(playing([sound]))
}

fn seconds(frames: &[[f32; 2]]) -> f32 {
    frames.len() as f32 / RATE as f32
}

fn peak(frames: &[[f32; 2]], side: usize) -> f32 {
    frames.iter().map(|frame| frame[side].abs()).fold(0.0, f32::max)
}

/// From the first and last times that the wave rises through zero.
fn hertz(frames: &[[f32; 2]], side: usize) -> f32 {
    let rises: Vec<_> =
        (1..frames.len()).filter(|&at| frames[at - 1][side] < 0.0 && frames[at][side] >= 0.0).collect();
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

fn middle(frames: &[[f32; 2]]) -> &[[f32; 2]] {
    &frames[frames.len() / 4..frames.len() * 3 / 4]
}

fn is_in_range(frames: &[[f32; 2]]) -> bool {
    frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0)
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, share: f32) {
    assert!((actual - expected).abs() <= expected * share, "{actual} is not within {share} of {expected}");
}

#[test]
fn tones_have_their_pitch_length_and_loudness() {
    for tone in [Tone::sine, Tone::triangle, Tone::square] {
        let frames = render(&Sound::synth(vec![tone(440.0, 0.5).gain(0.5)].leak()));
        assert_near(hertz(middle(&frames), LEFT), 440.0, 0.002);
        assert_near(seconds(&frames), 0.5, 0.01);
        assert_near(peak(&frames, LEFT), 0.5, 0.1);
    }
}

#[test]
fn a_tone_waits_then_slides() {
    const SWOOP: Sound = Sound::synth(&[Tone::sine(1000.0, 1.0).slide_to(2000.0).after(0.25)]);
    let frames = render(&SWOOP);
    let (before, sounding) = frames.split_at(RATE as usize / 4);
    assert_eq!(peak(before, LEFT), 0.0);
    assert_near(hertz(&sounding[..480], LEFT), 1000.0, 0.02);
    assert_near(hertz(&sounding[47_000..47_900], LEFT), 2000.0, 0.02);
}

#[test]
fn semitones_move_the_pitch_by_at_most_three_octaves() {
    for (semitones, expected) in [(12.0, 880.0), (7.0, 659.26), (-12.0, 220.0), (500.0, 3520.0)] {
        assert_near(hertz(middle(&render(&A4.semitones(semitones))), LEFT), expected, 0.002);
    }
}

#[test]
fn pan_turns_the_far_side_down() {
    let full = peak(&render(&A4), LEFT);
    for (pan, shares) in [(0.0, [1.0, 1.0]), (-1.0, [1.0, 0.0]), (0.5, [0.5, 1.0]), (9.0, [0.0, 1.0])] {
        let frames = render(&A4.pan(pan));
        assert_eq!([LEFT, RIGHT].map(|side| peak(&frames, side) / full), shares, "at {pan}");
    }
}

#[test]
fn gain_is_linear_and_volume_is_squared() {
    let full = peak(&render(&A4), LEFT);
    assert_near(peak(&render(&A4.gain(0.5)), LEFT), full / 2.0, 1e-6);
    for (volume, share) in [(0.5, 0.25), (7.0, 1.0), (0.0, 0.0), (-1.0, 0.0), (f32::NAN, 0.0)] {
        let mut mixer = Mixer::new(RATE);
        mixer.handle(&Request::Volume(volume));
        mixer.play(&A4);
        assert_eq!(mixer.is_silent(), share == 0.0);
        assert_near(peak(&drain(mixer), LEFT), full * share, 1e-6);
    }
}

#[test]
fn muting_fades_out_without_a_click() {
    const HUM: Sound = Sound::synth(&[Tone::sine(50.0, 2.0)]);
    let mut mixer = playing([&HUM]);
    let mut frames = next_frames(&mut mixer, 240);
    assert!(frames[239][LEFT] > 0.25, "the wave is at its crest");
    mixer.handle(&Request::Volume(0.0));
    frames.extend(next_frames(&mut mixer, 500));
    assert!(frames.windows(2).all(|pair| (pair[1][LEFT] - pair[0][LEFT]).abs() < 0.01));
    assert_eq!(peak(&drain(mixer), LEFT), 0.0);
}

#[test]
fn sounds_add_up_but_never_clip() {
    assert_near(peak(&drain(playing(&[A4; 2])), LEFT), 2.0 * peak(&render(&A4), LEFT), 1e-6);
    let din = peak(&drain(playing(&vec![A4.gain(4.0); 64])), LEFT);
    assert!((0.95..1.0).contains(&din), "{din}");
}

#[test]
fn the_oldest_of_more_than_64_voices_gives_way() {
    let (oldest, other) = (A4.pan(-1.0), A4.pan(1.0));
    for (others, is_heard) in [(63, true), (64, false)] {
        let mut mixer = playing([&oldest].into_iter().chain(vec![&other; others]));
        assert_eq!(peak(&next_frames(&mut mixer, 480), LEFT) > 0.0, is_heard);
    }
}

#[test]
fn a_voice_gives_way_without_a_click() {
    const HUM: Sound = Sound::synth(&[Tone::sine(50.0, 2.0)]);
    let mut mixer = playing([&HUM]);
    let mut frames = next_frames(&mut mixer, 240);
    for _ in 0..200 {
        mixer.play(&A4.gain(0.0));
    }
    frames.extend(next_frames(&mut mixer, 480));
    assert!(steepest(&frames) < 0.005 && peak(&frames[500..], LEFT) == 0.0);
}

#[test]
fn playing_allocates_nothing() {
    let (mut mixer, mut frames) = (Mixer::new(RATE), [[0.0; 2]; 480]);
    let recording = Sound::from_bytes(STEREO_16).unwrap();
    let allocated = allocation_counter::measure(|| {
        for sound in [&A4, &recording].into_iter().cycle().take(150) {
            mixer.play(sound);
        }
        mixer.fill(&mut frames);
    });
    assert_eq!(allocated.count_total, 0);
}

#[test]
fn the_size_of_the_buffer_does_not_change_the_sound() {
    let sounds = [A4, Sound::from_bytes(STEREO_16).unwrap()];
    let in_pieces = drain(playing(&sounds));
    assert!(in_pieces == next_frames(&mut playing(&sounds), in_pieces.len()));
}

#[test]
fn every_kind_of_file_plays_at_its_pitch_length_and_loudness() {
    for (file, length, pitches) in [
        (MONO_8, 0.1, [440.0, 440.0]),
        (STEREO_16, 0.1, [440.0, 880.0]),
        (THREE_24, 0.1, [440.0, 880.0]),
        (MONO_FLOAT, 0.1, [440.0, 440.0]),
        (MONO_OGG, 0.1, [440.0, 440.0]),
        (STEREO_OGG, 2.0, [440.0, 880.0]),
    ] {
        let frames = render(&Sound::from_bytes(file).unwrap());
        assert_near(seconds(&frames), length, 0.015);
        for side in [LEFT, RIGHT] {
            assert_near(hertz(middle(&frames), side), pitches[side], 0.005);
            assert_near(peak(middle(&frames), side), 0.5, 0.1);
        }
    }
}

#[test]
fn a_recording_an_octave_up_is_half_as_long() {
    let frames = render(&Sound::from_bytes(MONO_8).unwrap().semitones(12.0));
    assert_near(hertz(middle(&frames), LEFT), 880.0, 0.005);
    assert_near(seconds(&frames), 0.05, 0.03);
}

/// An 8-bit mono WAV file that claims one number of samples and holds another.
fn wav(sample_rate: u32, claimed: u32, held: usize) -> Vec<u8> {
    let mut file = MONO_8[..44].to_vec();
    for (at, value) in [(24, sample_rate), (28, sample_rate), (40, claimed)] {
        file[at..at + 4].copy_from_slice(&value.to_le_bytes());
    }
    file.resize(44 + held, 128);
    file
}

#[test]
fn a_refusal_says_why() {
    let refusal = |file: &[u8]| Sound::from_bytes(file).unwrap_err().to_string();
    assert_eq!(refusal(b""), "not a WAV or Ogg Vorbis file");
    assert_eq!(refusal(&wav(10, 4, 4)), "the sound file is damaged: it claims 1 channels at 10 Hz");
    assert_eq!(refusal(&MONO_OGG[..2000]), "the sound file is damaged: it is cut off");
    assert_eq!(refusal(&ogg_with(b"\x01vorbis", 0, b"OpusHead")), "not a WAV or Ogg Vorbis file");
}

#[test]
fn ten_minutes_is_the_limit() {
    assert!(Sound::from_bytes(&wav(1000, 600_000, 600_000)).is_ok());
    assert!(matches!(Sound::from_bytes(&wav(1000, 600_001, 600_001)), Err(SoundError::TooLong)));
}

fn ogg_pages(file: &[u8]) -> Vec<Range<usize>> {
    let starts: Vec<_> = (0..file.len()).filter(|&at| file[at..].starts_with(b"OggS")).collect();
    starts.iter().zip(starts.iter().skip(1).chain([&file.len()])).map(|(&start, &end)| start..end).collect()
}

/// Changes [`MONO_OGG`] and mends its checksums, as a faulty tool would, so that the decoder meets the damage.
fn resealed(change: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let mut file = MONO_OGG.to_vec();
    change(&mut file);
    for page in ogg_pages(MONO_OGG) {
        let page = &mut file[page];
        page[22..26].fill(0);
        let step = |sum: u32, _| (sum << 1) ^ if sum >> 31 == 1 { 0x04c1_1db7 } else { 0 };
        let checksum = page.iter().fold(0, |sum, byte| (0..8).fold(sum ^ (u32::from(*byte) << 24), step));
        page[22..26].copy_from_slice(&checksum.to_le_bytes());
    }
    file
}

/// With these bytes put at an offset from a landmark.
fn ogg_with(landmark: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let at = MONO_OGG.windows(landmark.len()).position(|window| window == landmark).unwrap() + offset;
    resealed(|file| file[at..][..bytes.len()].copy_from_slice(bytes))
}

#[test]
fn the_sizes_that_a_file_claims_are_not_trusted() {
    assert!(matches!(decode(&wav(8000, u32::MAX, 100)), Err(SoundError::Damaged(_))));
    let endless_tags = ogg_with(b"\x03vorbis", 7, &[0, 0, 0, 0, 255, 255, 255, 255]);
    assert!(decode(&endless_tags).unwrap() == decode(MONO_OGG).unwrap());
    let vast_codebook = decode(&ogg_with(b"BCV", 3, &[255; 5])).unwrap_err();
    assert_eq!(
        vast_codebook.to_string(),
        "the sound file is damaged: its codebooks are malformed or too large"
    );
}

#[test]
fn an_ogg_file_that_lacks_its_last_pages_is_refused() {
    for page in ogg_pages(STEREO_OGG).into_iter().skip(1) {
        assert!(matches!(decode(&STEREO_OGG[..page.start]), Err(SoundError::Damaged(_))));
    }
}

/// Panics if that takes far more memory than any of these small files should.
fn decode(file: &[u8]) -> Result<Sound, SoundError> {
    let mut decoded = None;
    let most_bytes = allocation_counter::measure(|| decoded = Some(Sound::from_bytes(file))).bytes_max;
    assert!(most_bytes < 20 << 20, "{most_bytes} bytes were allocated");
    decoded.unwrap()
}

fn is_refused_or_plays(file: &[u8]) -> bool {
    let plays = |mut mixer: Mixer| is_in_range(&next_frames(&mut mixer, 2000));
    decode(file).map_or(true, |sound| plays(playing([&sound])))
        && Music::from_bytes(file.to_vec()).map_or(true, |music| plays(with_music(&music)))
}

fn any_number() -> impl Strategy<Value = f32> {
    prop_oneof![0.0..0.02f32, -2.0..2.0f32, 0.0..30_000.0f32, prop::num::f32::ANY, Just(f32::INFINITY)]
}

fn any_tone() -> impl Strategy<Value = Tone> {
    let waves = [Tone::sine, Tone::triangle, Tone::square, Tone::noise];
    let delay = prop_oneof![3 => Just(0.0), 1 => any_number()];
    (0..waves.len(), prop::array::uniform5(any_number()), delay).prop_map(
        move |(wave, [hertz, seconds, last_hertz, attack, gain], delay)| {
            waves[wave](hertz, seconds).slide_to(last_hertz).after(delay).attack(attack).gain(gain)
        },
    )
}

fn any_changes() -> impl Strategy<Value = Vec<(Index, u8)>> {
    prop::collection::vec((any::<Index>(), prop_oneof![Just(0), Just(255), any::<u8>()]), 1..4)
}

fn change(bytes: &mut [u8], changes: &[(Index, u8)]) {
    for (at, value) in changes {
        *at.get_mut(bytes) = *value;
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_tone_gives_samples_from_minus_one_to_one(
        tones in prop::collection::vec(any_tone(), 1..4),
        [gain, semitones, pan] in prop::array::uniform3(any_number()),
        sample_rate in prop::sample::select(&[0, 1, 30, 8000, 48_000, 192_000, u32::MAX]),
    ) {
        let mut mixer = Mixer::new(sample_rate);
        mixer.play(&Sound::synth(tones.leak()).gain(gain).semitones(semitones).pan(pan));
        prop_assert!(is_in_range(&next_frames(&mut mixer, 2000)));
    }

    #[test]
    fn a_file_that_is_cut_off_is_refused(file in 0..FILES.len(), length: Index) {
        prop_assert!(decode(&FILES[file][..length.index(FILES[file].len())]).is_err());
    }

    #[test]
    fn an_ogg_file_with_any_byte_changed_is_refused(at: Index, flipped in 1..=u8::MAX) {
        let mut file = STEREO_OGG.to_vec();
        *at.get_mut(&mut file) ^= flipped;
        prop_assert!(decode(&file).is_err());
    }

    /// WAV has no checksum, so a change may well leave a valid file.
    #[test]
    fn a_wav_file_with_a_changed_header_is_refused_or_plays(file in 0..4usize, changes in any_changes()) {
        let mut file = FILES[file].to_vec();
        change(&mut file[..80], &changes);
        prop_assert!(is_refused_or_plays(&file));
    }

    #[test]
    fn a_changed_ogg_file_with_good_checksums_is_refused_or_plays(
        reach in prop::sample::select(vec![200, MONO_OGG.len()]),
        changes in any_changes(),
    ) {
        prop_assert!(is_refused_or_plays(&resealed(|file| change(&mut file[..reach], &changes))));
    }
}

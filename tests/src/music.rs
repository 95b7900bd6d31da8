//! Each game's music, recorded from the mixer as the game asks for it at the default volume.

use parlor_breakout::Breakout;
use parlor_craps::Craps;
use parlor_engine::embed::Mixer;
use parlor_engine::{Request, View, theme};
use parlor_fireball::Fireball;
use parlor_guanpai::CardRoom;
use parlor_harness::Harness;
use parlor_homeward::Homeward;

/// The synthesiser's own rate, at which a loop repeats sample for sample.
const RATE: usize = 48_000;
const RECORDED_SECONDS: usize = 135;

fn is_music(request: &Request) -> bool {
    matches!(request, Request::Music(_))
}

/// A mixer that has had the requests of the title, with its demo, and then of a match.
fn listen<V: View + Default>() -> Mixer {
    let mut game = Harness::at_title(V::default());
    let mut mixer = Mixer::new(RATE as u32);
    for request in game.run(120).requests.iter().filter(|request| !matches!(request, Request::Play(_))) {
        mixer.handle(request);
    }
    game.click_on("Settings").assert_shows("Music");
    assert_eq!(game.requests.iter().filter(|request| is_music(request)).count(), 1);

    let mut playing = Harness::playing(V::default(), "classic", 1);
    let asked: Vec<_> = playing.run(10).requests.iter().filter(|request| is_music(request)).collect();
    assert!(matches!(asked[..], [request] if !mixer.handle(request)), "a match goes on with the same piece");
    mixer
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The root mean square, in decibels below full scale.
fn loudness(frames: &[[f32; 2]]) -> f64 {
    let mut power = 0.0;
    for [left, right] in frames {
        power += f64::from(left * left + right * right);
    }
    10.0 * (power / (2 * frames.len()) as f64).log10()
}

fn steepest(samples: &[f32]) -> f32 {
    peak(samples.windows(2).map(|pair| pair[1] - pair[0]))
}

/// The first tenth of a second of a jingle that every game has, at the same volume and with no music.
fn effect(mut mixer: Mixer) -> Vec<[f32; 2]> {
    mixer.handle(&Request::MusicVolume(0.0));
    mixer.play(&theme::VICTORY);
    let mut frames = vec![[0.0; 2]; RATE / 10];
    mixer.fill(&mut frames);
    frames
}

/// Checks a piece by itself, and returns its loudness.
fn check(name: &str, mut mixer: Mixer) -> f64 {
    let effect = effect(mixer.clone());
    let mut frames = vec![[0.0; 2]; RECORDED_SECONDS * RATE];
    mixer.fill(&mut frames);

    // By then the notes that ring on across the seam have died.
    let passage = &frames[3 * RATE..13 * RATE];
    let length = frames[3 * RATE + 1..].windows(passage.len()).position(|later| later == passage);
    let length = 1 + length.unwrap_or_else(|| panic!("{name} does not repeat"));
    let seconds = length as f32 / RATE as f32;
    let [highest, effect_peak] =
        [&frames, &effect].map(|frames| 20.0 * peak(frames.as_flattened().iter().copied()).log10());
    let level = loudness(&frames[..length]);
    let before_seam = loudness(&frames[length - 2 * RATE..length]);
    let under = loudness(&effect) - level;
    println!(
        "{name}: {seconds:.1} s, peak {highest:.1} dB, level {level:.1} dB, {under:.1} dB under an effect"
    );
    assert!(seconds >= 60.0, "{name} repeats too soon");
    assert!(highest < effect_peak - 3.0, "{name} is as loud as an effect");
    assert!((10.0..22.0).contains(&under), "{name} is too soft or too loud");
    assert!(before_seam > level - 15.0, "{name} has a gap before it repeats");

    // Without the second beginning, what is left is the first ending, which must die away smoothly.
    let near = RATE / 100;
    let start = |at: usize| at.checked_sub(length).map_or(0.0, |at| frames[at][0]);
    let ending: Vec<_> = (length - near..length + near).map(|at| frames[at][0] - start(at)).collect();
    assert!(steepest(&ending[near - 1..]) <= 1.5 * steepest(&ending[..near]), "{name} clicks at its seam");
    level
}

#[test]
fn each_piece_is_long_quiet_seamless_and_as_loud_as_the_others() {
    let pieces = [
        ("Fireball", listen::<Fireball>()),
        ("Breakout", listen::<Breakout>()),
        ("Craps", listen::<Craps>()),
        ("Homeward", listen::<Homeward>()),
        ("Guan Pai", listen::<CardRoom>()),
    ];
    let mut levels = std::thread::scope(|scope| {
        pieces.map(|(name, mixer)| scope.spawn(move || check(name, mixer))).map(|check| check.join().unwrap())
    });
    levels.sort_by(f64::total_cmp);
    assert!(levels[4] - levels[0] < 3.0, "{levels:?}");
}

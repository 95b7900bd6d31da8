//! Tunes written as notes.

use std::f64::consts::TAU;

use super::*;

fn jingle(text: &str) -> Frames {
    render(&Sound::from_tune(text).unwrap())
}

#[test]
fn notes_have_their_pitch_and_length() {
    let frames = jingle("tempo 240\nsine: A4/8 C#5 r/4 Bb3/8. ~/16 ~/4 | # one bar");
    assert_near(hertz(&frames[500..5000], LEFT), 440.0, 0.003);
    assert_near(hertz(&frames[8000..11_000], LEFT), 554.37, 0.003);
    assert_eq!(peak(&frames[20_000..24_000], LEFT), 0.0);
    assert_near(hertz(&frames[24_500..45_000], LEFT), 233.08, 0.003);
    assert!(frames[24_500..45_000].chunks_exact(240).all(|cycle| peak(cycle, LEFT) > 0.09));
}

#[test]
fn spelling_does_not_change_the_tune() {
    let plain = Sound::from_tune("square: C#4/4 E4/8 C#4/4 E4/8").unwrap();
    for text in ["\u{feff}lead=SQUARE\r\nLead： D♭4 ｅ４/8 x2", "square:c#4 e4/8\rsquare:db4/4 fb4/8"] {
        assert!(Sound::from_tune(text).unwrap() == plain, "{text}");
    }
}

#[test]
fn a_tune_returns_to_its_loop() {
    let text = "tempo 240\nsine: C4/4\nloop\nsine: A4/8 A5\ndrums: r/8 r";
    let frames = next_frames(&mut with_music(&Music::from_tune(text).unwrap()), 48_000);
    assert_near(hertz(&frames[38_000..41_000], LEFT), 440.0, 0.005);
    assert!(frames[24_000..36_000] == frames[36_000..]);
    assert!(steepest(&frames) < 0.02);
}

#[test]
fn high_notes_do_not_alias() {
    for instrument in ["square", "pulse", "saw", "triangle"] {
        // Before the vibrato starts. A7 has 3,520 Hz, so its aliases would lie between its harmonics.
        let frames = jingle(&format!("{instrument}: A7/4"));
        let strength = |hertz: f64| {
            let part = |shift: f64| -> f64 {
                let window = |at: usize| 1.0 - (TAU * at as f64 / 4800.0).cos();
                let wave = |at: usize| (TAU * hertz * at as f64 / f64::from(RATE) + shift).sin();
                (0..4800).map(|at| f64::from(frames[2400 + at][LEFT]) * window(at) * wave(at)).sum()
            };
            part(0.0).hypot(part(TAU / 4.0))
        };
        for harmonic in 7..=13 {
            assert!(strength(48_000.0 - 3520.0 * f64::from(harmonic)) < strength(3520.0) / 1000.0);
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (text, expected) in [
        ("", "line 1, column 1: the tune has no notes"),
        ("\nsaw: C4+H4", "line 2, column 9: \"h4\" is not a note"),
        ("saw: C4/5", "line 1, column 8: \"/5\" is not a length"),
        ("saw: C4/1 | C4/2. C4/8 |", "line 1, column 24: bar 2 is 1/8 too short"),
        ("time 3/4\nsaw: C4/1 |", "line 2, column 11: bar 1 is 1/4 too long"),
        ("a = tuba", "line 1, column 5: \"tuba\" is not an instrument; the instruments are square,"),
        ("drums: C4", "line 1, column 8: \"c4\" is not a drum (kick,"),
        ("tempo nan", "line 1, column 7: \"nan\" is not a number from 20 to 400"),
        ("saw: r ~", "line 1, column 8: a tie must follow a note"),
        ("saw: C4/1 x31", "line 1, column 6: the tune is longer than the limit of 60 seconds"),
    ] {
        let error = Sound::from_tune(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_refused_or_plays(
        text in "((tempo |time |loop|saw:|bell:|drums:|a ?= ?pluck|a:)( (Cb0|B#8|c4\\+e4|kick|r|~)(/(1|8\\.|64))?| \\|| x9| 3/4| 400| é/|\\PC){0,3}\n){1,3}",
    ) {
        if let Ok(music) = Music::from_tune(&text) {
            prop_assert!(is_in_range(&next_frames(&mut with_music(&music), 2000)));
        }
    }
}

//! Reads a tune's text. The manual's page on sound describes the notation.

use std::ops::{Range, RangeInclusive};

use parlor_core::fold_width;

use super::drums::DRUMS;
use super::instruments::{INSTRUMENTS, Instrument};
use super::{Note, Pitch, Tune};
use crate::sound::mixer::pan_gains;
use crate::sound::{SYNTH_RATE, SoundError};

/// While a tune is read, times are in ticks. Every length, dotted or not, is a whole number of them.
const WHOLE_NOTE: u64 = 384;
const LENGTHS: [u64; 12] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
const DEFAULT_TEMPO: f32 = 120.0;
const MAX_VOICES: usize = 16;
const MAX_CHORD: usize = 6;
/// Notes, rests and bar lines, with repeats written out.
const MAX_WORDS: usize = 100_000;
const MAX_QUOTED_CHARACTERS: usize = 24;

/// A word in lower case, and where it was.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
    column: usize,
}

impl Word<'_> {
    fn error(self, cause: impl Into<String>) -> SoundError {
        SoundError::Tune { line: self.line, column: self.column, cause: cause.into() }
    }

    fn is_not(self, what: &str) -> SoundError {
        let quoted: String = self.text.chars().take(MAX_QUOTED_CHARACTERS).collect();
        self.error(format!("{quoted:?} is not {what}"))
    }

    /// A part of its text.
    fn part(self, range: Range<usize>) -> Self {
        Self {
            text: &self.text[range.clone()],
            column: self.column + self.text[..range.start].chars().count(),
            ..self
        }
    }

    fn number(self, range: RangeInclusive<f32>) -> Result<f32, SoundError> {
        let number = self.text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.is_not(&format!("a number from {} to {}", range.start(), range.end())))
    }
}

/// Splits at spaces and around `:`, `=` and `|`. A `#` that starts a word starts a comment.
fn split_words(text: &str, line: usize) -> impl Iterator<Item = Word<'_>> {
    let is_sign = |character: char| matches!(character, ':' | '=' | '|');
    let mut rest = Word { text, line, column: 1 };
    std::iter::from_fn(move || {
        rest = rest.part(rest.text.find(|character: char| !character.is_whitespace())?..rest.text.len());
        let end = rest.text.find(|character: char| character.is_whitespace() || is_sign(character));
        let end = end.unwrap_or(rest.text.len()).max(1);
        let word = rest.part(0..end);
        rest = rest.part(end..rest.text.len());
        Some(word)
    })
    .take_while(|word| !word.text.starts_with('#'))
}

struct Voice {
    name: String,
    /// `None` for drums.
    instrument: Option<&'static Instrument>,
    gains: [f32; 2],
    time: u64,
    /// What a note has if it names no length.
    length: u64,
    /// The notes that a tie would lengthen.
    latest: Range<usize>,
}

struct Reader {
    tempo: f32,
    bar: u64,
    max_minutes: u64,
    voices: Vec<Voice>,
    notes: Vec<Note>,
    intro: Option<u64>,
    words: usize,
}

impl Tune {
    pub(in crate::sound) fn parse(text: &str, max_minutes: u64) -> Result<Self, SoundError> {
        let text = fold_width(text.trim_start_matches('\u{feff}')).to_ascii_lowercase().replace("\r\n", "\n");
        let mut reader = Reader {
            tempo: DEFAULT_TEMPO,
            bar: WHOLE_NOTE,
            max_minutes,
            voices: Vec::new(),
            notes: Vec::new(),
            intro: None,
            words: 0,
        };
        let mut last = Word { text: "", line: 1, column: 1 };
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            let words: Vec<_> = split_words(line, index + 1).take(MAX_WORDS + 3).collect();
            reader.read_line(&words)?;
            last = *words.last().unwrap_or(&last);
        }
        reader.finish(last)
    }
}

impl Reader {
    fn read_line(&mut self, words: &[Word]) -> Result<(), SoundError> {
        let [first, rest @ ..] = words else { return Ok(()) };
        match (first.text, rest) {
            (_, [sign, notes @ ..]) if sign.text == ":" && !is_setting(first.text) => {
                self.read_notes(*first, notes)
            }
            (_, [sign, options @ ..]) if sign.text == "=" && !is_setting(first.text) => {
                let [instrument, options @ ..] = options else {
                    return Err(sign.error("an instrument must follow"));
                };
                self.add_voice(*first, *instrument, options)
            }
            ("tempo" | "time", _) if self.end() > 0 => {
                Err(first.error(format!("the {} must come before the first note", first.text)))
            }
            ("tempo", [number]) => number.number(20.0..=400.0).map(|tempo| self.tempo = tempo),
            ("tempo", _) => Err(first.error("write the tempo like this: tempo 120")),
            ("time", [signature]) => read_signature(*signature).map(|bar| self.bar = bar),
            ("time", _) => Err(first.error("write the time signature like this: time 3/4")),
            ("loop", _) if self.intro.is_some() => Err(first.error("the tune has a loop already")),
            ("loop", []) => {
                let end = self.end();
                self.intro = Some(end);
                for voice in self.voices.iter_mut().filter(|voice| voice.time < end) {
                    voice.time = end;
                    voice.latest = 0..0;
                }
                Ok(())
            }
            ("loop", _) => Err(first.error("write loop on a line of its own")),
            _ => Err(first.is_not("tempo, time, loop, or a voice with : or = after it")),
        }
    }

    fn add_voice(&mut self, name: Word, instrument: Word, options: &[Word]) -> Result<(), SoundError> {
        if self.voices.iter().any(|voice| voice.name == name.text) {
            return Err(name.error("there is a voice of this name already"));
        }
        if self.voices.len() == MAX_VOICES {
            return Err(name.error(format!("a tune may have {MAX_VOICES} voices")));
        }
        let pitched = INSTRUMENTS.iter().find(|known| known.name == instrument.text);
        if pitched.is_none() && instrument.text != "drums" {
            let names = INSTRUMENTS.each_ref().map(|known| known.name).join(", ");
            let what =
                if name.column == instrument.column { "a voice or an instrument" } else { "an instrument" };
            return Err(instrument.is_not(&format!("{what}; the instruments are {names} and drums")));
        }
        let mut volume = 1.0;
        let mut pan = 0.0;
        for option in options.chunks(2) {
            match (option[0].text, option.get(1)) {
                ("volume", Some(number)) => volume = number.number(0.0..=2.0)?,
                ("pan", Some(number)) => pan = number.number(-1.0..=1.0)?,
                ("volume" | "pan", None) => return Err(option[0].error("a number must follow")),
                _ => return Err(option[0].is_not("volume or pan")),
            }
        }
        self.voices.push(Voice {
            name: name.text.into(),
            instrument: pitched,
            gains: pan_gains(pan).map(|side| side * volume),
            time: self.intro.unwrap_or(0),
            length: WHOLE_NOTE / 4,
            latest: 0..0,
        });
        Ok(())
    }

    fn read_notes(&mut self, name: Word, words: &[Word]) -> Result<(), SoundError> {
        let known = self.voices.iter().position(|voice| voice.name == name.text);
        let voice = known.unwrap_or(self.voices.len());
        if known.is_none() {
            self.add_voice(name, name, &[])?;
        }
        let (times, words) = match words {
            [words @ .., last] if last.text.starts_with('x') => {
                let times = last.text[1..].parse().ok().filter(|times| (1..=999).contains(times));
                (times.ok_or_else(|| last.is_not("a repeat from x1 to x999"))?, words)
            }
            _ => (1, words),
        };
        let first_length = self.voices[voice].length;
        for _ in 0..times {
            self.voices[voice].length = first_length;
            for word in words {
                self.words += 1;
                if self.words > MAX_WORDS {
                    return Err(word.error(format!("a tune may have {MAX_WORDS} notes, rests and bar lines")));
                }
                self.voices[voice].read(*word, self.bar, &mut self.notes)?;
                if self.frame(self.voices[voice].time) > self.max_minutes * 60 * u64::from(SYNTH_RATE) {
                    let limit = self.max_minutes * 60;
                    return Err(word.error(format!("the tune is longer than the limit of {limit} seconds")));
                }
            }
        }
        Ok(())
    }

    fn end(&self) -> u64 {
        self.voices.iter().map(|voice| voice.time).max().unwrap_or(0)
    }

    fn frame(&self, ticks: u64) -> u64 {
        let beats = ticks as f64 / (WHOLE_NOTE / 4) as f64;
        (beats * 60.0 / f64::from(self.tempo) * f64::from(SYNTH_RATE)).round() as u64
    }

    fn finish(mut self, last: Word) -> Result<Tune, SoundError> {
        if self.notes.is_empty() {
            return Err(last.error("the tune has no notes; write some like this: square: C4 E4 G4"));
        }
        if self.intro == Some(self.end()) {
            return Err(last.error("no notes follow the loop"));
        }
        let mut notes = std::mem::take(&mut self.notes);
        notes.sort_by_key(|note| note.start);
        for note in &mut notes {
            note.start = self.frame(note.start);
            note.length = self.frame(note.length);
            // Now, and not on the audio thread.
            if let Pitch::Key(instrument, key) = note.pitch {
                instrument.table(key);
            }
        }
        Ok(Tune { notes, frames: self.frame(self.end()), intro: self.frame(self.intro.unwrap_or(0)) })
    }
}

impl Voice {
    fn read(&mut self, word: Word, bar: u64, notes: &mut Vec<Note>) -> Result<(), SoundError> {
        if word.text == "|" {
            return self.check_bar_line(word, bar);
        }
        let slash = word.text.find('/');
        if let Some(slash) = slash {
            self.length = read_length(word.part(slash..word.text.len()))?;
        }
        let chord = word.part(0..slash.unwrap_or(word.text.len()));
        match chord.text {
            "r" => self.latest = 0..0,
            "~" if self.latest.is_empty() => return Err(word.error("a tie must follow a note")),
            "~" => {
                for note in &mut notes[self.latest.clone()] {
                    note.length += self.length;
                }
            }
            _ => self.read_chord(chord, notes)?,
        }
        self.time += self.length;
        Ok(())
    }

    fn read_chord(&mut self, chord: Word, notes: &mut Vec<Note>) -> Result<(), SoundError> {
        let count = chord.text.split('+').count();
        if count > MAX_CHORD {
            return Err(chord.error(format!("a chord may have {MAX_CHORD} notes")));
        }
        // A chord is as loud as one note.
        let share = if self.instrument.is_some() { (count as f32).sqrt().recip() } else { 1.0 };
        self.latest = notes.len()..notes.len() + count;
        let mut start = 0;
        for name in chord.text.split('+') {
            let pitch = self.read_pitch(chord.part(start..start + name.len()))?;
            let gains = self.gains.map(|gain| gain * share);
            notes.push(Note { start: self.time, length: self.length, pitch, gains });
            start += name.len() + 1;
        }
        Ok(())
    }

    fn read_pitch(&self, word: Word) -> Result<Pitch, SoundError> {
        match self.instrument {
            Some(instrument) => key_number(word.text)
                .map(|key| Pitch::Key(instrument, key))
                .ok_or_else(|| word.is_not("a note from C0 to B8, such as C4, F#3 or Bb5, or r for a rest")),
            None => DRUMS.iter().find(|drum| drum.name == word.text).map(Pitch::Drum).ok_or_else(|| {
                let names = DRUMS.each_ref().map(|drum| drum.name).join(", ");
                word.is_not(&format!("a drum ({names}), or r for a rest"))
            }),
        }
    }

    fn check_bar_line(&self, word: Word, bar: u64) -> Result<(), SoundError> {
        if self.time.is_multiple_of(bar) {
            return Ok(());
        }
        let nearest = ((self.time + bar / 2) / bar).max(1);
        let ticks = self.time.abs_diff(nearest * bar);
        let unit =
            (1..=WHOLE_NOTE).rfind(|unit| ticks.is_multiple_of(*unit) && WHOLE_NOTE.is_multiple_of(*unit));
        let unit = unit.unwrap_or(1);
        let how = if self.time < nearest * bar { "short" } else { "long" };
        Err(word.error(format!("bar {nearest} is {}/{} too {how}", ticks / unit, WHOLE_NOTE / unit)))
    }
}

fn is_setting(word: &str) -> bool {
    matches!(word, "tempo" | "time" | "loop")
}

fn key_number(name: &str) -> Option<u8> {
    let [letter @ b'a'..=b'g', accidental @ .., octave @ b'0'..=b'8'] = name.as_bytes() else { return None };
    let natural = 12 * (octave - b'0' + 1) + [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'a')];
    match str::from_utf8(accidental).ok()? {
        "" => Some(natural),
        "#" | "♯" => Some(natural + 1),
        "b" | "♭" => Some(natural - 1),
        _ => None,
    }
}

/// Such as `/8` or `/4.`, in ticks.
fn read_length(word: Word) -> Result<u64, SoundError> {
    let plain = word.text.strip_suffix('.');
    let ticks = note_value(&plain.unwrap_or(word.text)[1..]).ok_or_else(|| {
        word.is_not("a length: /1, /2, /4 and so on to /64, or /3, /6, /12, /24 or /48 for triplets")
    })?;
    Ok(if plain.is_some() { ticks * 3 / 2 } else { ticks })
}

/// The ticks in a bar.
fn read_signature(word: Word) -> Result<u64, SoundError> {
    let bar = word.text.split_once('/').and_then(|(beats, value)| {
        Some(beats.parse::<u64>().ok().filter(|beats| (1..=32).contains(beats))? * note_value(value)?)
    });
    bar.ok_or_else(|| word.is_not("a time signature, such as 3/4 or 6/8"))
}

fn note_value(text: &str) -> Option<u64> {
    text.parse().ok().filter(|parts| LENGTHS.contains(parts)).map(|parts: u64| WHOLE_NOTE / parts)
}

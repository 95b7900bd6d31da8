//! Tunes written as notes: their notation, their instruments, and playing them.

mod drums;
mod instruments;
mod notation;
mod performance;

use std::sync::Arc;

use super::clip::Clip;
use super::mixer::MUSIC_LEVEL;
use super::{SYNTH_RATE, SoundError};
use drums::Drum;
use instruments::Instrument;
pub(super) use performance::Performance;

/// Times are in frames at [`SYNTH_RATE`].
pub(super) struct Tune {
    /// In the order in which they start.
    notes: Vec<Note>,
    pub(super) frames: u64,
    /// Where the loop starts.
    pub(super) intro: u64,
}

struct Note {
    start: u64,
    length: u64,
    pitch: Pitch,
    gains: [f32; 2],
}

#[derive(Clone, Copy)]
enum Pitch {
    /// By its MIDI number: middle C is 60.
    Key(&'static Instrument, u8),
    Drum(&'static Drum),
}

impl Tune {
    pub(super) const MAX_MUSIC_MINUTES: u64 = 60;
    /// A jingle is synthesised all at once.
    const MAX_JINGLE_MINUTES: u64 = 1;
}

impl Clip {
    /// It is as loud as the same tune is as music.
    pub(super) fn from_tune(text: &str) -> Result<Self, SoundError> {
        let tune = Tune::parse(text, Tune::MAX_JINGLE_MINUTES)?;
        let frames: Vec<_> = Performance::new(Arc::new(tune), None).collect();
        let peak = frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let gain = MUSIC_LEVEL.min(peak.recip());
        Ok(Self::new(SYNTH_RATE, frames.into_iter().map(|frame| frame.map(|sample| sample * gain))))
    }
}

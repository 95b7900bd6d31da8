//! Reads WAV and Ogg Vorbis files, a frame at a time.

mod codebooks;
mod pages;
mod vorbis;
mod wav;

use super::{Clip, SoundError};
use vorbis::Vorbis;
use wav::Wav;

const MAX_CLIP_SECONDS: u64 = 600;
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 1_000..=192_000;

fn damaged(cause: impl ToString) -> SoundError {
    SoundError::Damaged(cause.to_string())
}

fn cut_off() -> SoundError {
    damaged("it is cut off")
}

fn check_layout(channels: usize, sample_rate: u32) -> Result<(), SoundError> {
    if channels == 0 || !SAMPLE_RATES.contains(&sample_rate) {
        return Err(damaged(format!("it claims {channels} channels at {sample_rate} Hz")));
    }
    Ok(())
}

/// Gives the first two channels of a file, or its only one twice.
#[derive(Clone)]
pub(super) struct Decoder<File> {
    file: File,
    format: Format,
}

#[derive(Clone)]
enum Format {
    Wav(Wav),
    Vorbis(Vorbis),
}

impl<File: AsRef<[u8]>> Decoder<File> {
    /// Checks all that can be checked without decoding the whole file.
    pub(super) fn new(file: File) -> Result<Self, SoundError> {
        let format = match file.as_ref().first_chunk() {
            Some(b"RIFF") => Format::Wav(Wav::open(file.as_ref())?),
            Some(b"OggS") => Format::Vorbis(Vorbis::open(file.as_ref())?),
            _ => return Err(SoundError::UnknownFormat),
        };
        Ok(Self { file, format })
    }

    pub(super) fn sample_rate(&self) -> u32 {
        match &self.format {
            Format::Wav(wav) => wav.sample_rate,
            Format::Vorbis(vorbis) => vorbis.sample_rate(),
        }
    }

    /// How many are left.
    pub(super) fn frames(&self) -> u64 {
        match &self.format {
            Format::Wav(wav) => wav.frames_left,
            Format::Vorbis(vorbis) => vorbis.frames_left,
        }
    }
}

impl<File: AsRef<[u8]>> Iterator for Decoder<File> {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        let frame = match &mut self.format {
            Format::Wav(wav) => wav.next(self.file.as_ref()),
            Format::Vorbis(vorbis) => vorbis.next(self.file.as_ref()),
        };
        Some(frame?.map(|sample| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }))
    }
}

impl Clip {
    pub(super) fn decode(file: &[u8]) -> Result<Self, SoundError> {
        let mut decoder = Decoder::new(file)?;
        if decoder.frames() > MAX_CLIP_SECONDS * u64::from(decoder.sample_rate()) {
            return Err(SoundError::TooLong);
        }
        let clip = Self::new(decoder.sample_rate(), &mut decoder);
        match decoder.format {
            Format::Vorbis(Vorbis { error: Some(error), .. }) => Err(error),
            _ => Ok(clip),
        }
    }
}

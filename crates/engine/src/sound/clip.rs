use lewton::audio::{PreviousWindowRight, read_audio_packet_generic};
use lewton::header::{read_header_ident, read_header_setup};
use lewton::samples::InterleavedSamples;

use super::{codebooks, ogg};

const LONGEST_SECONDS: usize = 600;
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 1_000..=192_000;

/// Why a sound file could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SoundError {
    /// It starts like neither format.
    #[error("not a WAV or Ogg Vorbis file")]
    UnknownFormat,
    /// It is cut off or changed.
    #[error("the sound file is damaged: {0}")]
    Damaged(String),
    /// It is longer than ten minutes.
    #[error("the sound is longer than the limit of ten minutes")]
    TooLong,
}

pub(super) fn damaged(cause: impl ToString) -> SoundError {
    SoundError::Damaged(cause.to_string())
}

/// A recording, as left and right samples.
#[derive(PartialEq)]
pub(super) struct Clip {
    pub(super) sample_rate: u32,
    pub(super) frames: Vec<[i16; 2]>,
}

impl Clip {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, SoundError> {
        match bytes.first_chunk() {
            Some(b"RIFF") => Self::decode_wav(bytes),
            Some(b"OggS") => Self::decode_ogg(bytes),
            _ => Err(SoundError::UnknownFormat),
        }
    }

    fn decode_wav(bytes: &[u8]) -> Result<Self, SoundError> {
        let mut reader = hound::WavReader::new(bytes).map_err(damaged)?;
        let spec = reader.spec();
        if spec.sample_format == hound::SampleFormat::Float {
            let samples =
                reader.samples::<f32>().map(|sample| Ok((sample.map_err(damaged)? * 32_767.0) as i16));
            return Self::collect(spec.sample_rate, spec.channels.into(), samples);
        }
        let shift = 32 - spec.bits_per_sample.clamp(1, 32);
        let samples =
            reader.samples::<i32>().map(|sample| Ok((sample.map_err(damaged)? << shift >> 16) as i16));
        Self::collect(spec.sample_rate, spec.channels.into(), samples)
    }

    /// lewton's own reader of files trusts the lengths in the tags, and takes a cut file for a short one.
    fn decode_ogg(bytes: &[u8]) -> Result<Self, SoundError> {
        let stream = ogg::Stream::read(bytes)?;
        let [ident, _tags, setup, audio @ ..] = &stream.packets[..] else {
            return Err(damaged("a header is missing"));
        };
        if !ident.starts_with(b"\x01vorbis") {
            return Err(SoundError::UnknownFormat);
        }
        let ident = read_header_ident(ident).map_err(damaged)?;
        if !codebooks::are_sane(setup) {
            return Err(damaged("its codebooks are malformed or too large"));
        }
        let block_sizes = (ident.blocksize_0, ident.blocksize_1);
        let setup = read_header_setup(setup, ident.audio_channels, block_sizes).map_err(damaged)?;
        let mut overlap = PreviousWindowRight::new();
        let samples = audio.iter().flat_map(|packet| {
            match read_audio_packet_generic::<InterleavedSamples<i16>>(&ident, &setup, packet, &mut overlap) {
                Ok(decoded) => decoded.samples.into_iter().map(Ok).collect(),
                Err(error) => vec![Err(damaged(error))],
            }
        });
        let mut clip = Self::collect(ident.audio_sample_rate, ident.audio_channels.into(), samples)?;
        // The last packet is padded.
        clip.frames.truncate(stream.end.try_into().unwrap_or(usize::MAX));
        Ok(clip)
    }

    /// Keeps the first two channels of interleaved samples, or doubles the only one.
    fn collect(
        sample_rate: u32,
        channels: usize,
        samples: impl Iterator<Item = Result<i16, SoundError>>,
    ) -> Result<Self, SoundError> {
        if !SAMPLE_RATES.contains(&sample_rate) || channels == 0 {
            return Err(damaged(format!("it claims {channels} channels at {sample_rate} Hz")));
        }
        let mut frames: Vec<[i16; 2]> = Vec::new();
        for (index, sample) in samples.enumerate() {
            let (sample, is_full) = (sample?, frames.len() >= LONGEST_SECONDS * sample_rate as usize);
            match (index % channels, frames.last_mut()) {
                (0, _) if is_full => return Err(SoundError::TooLong),
                (0, _) => frames.push([sample; 2]),
                (1, Some(frame)) => frame[1] = sample,
                _ => {}
            }
        }
        Ok(Self { sample_rate, frames })
    }
}

impl std::fmt::Debug for Clip {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Clip({} frames at {} Hz)", self.frames.len(), self.sample_rate)
    }
}

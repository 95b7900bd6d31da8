//! Reads WAV and Ogg Vorbis files.

mod codebooks;

use lewton::audio::{PreviousWindowRight, read_audio_packet_generic};
use lewton::header::{read_header_ident, read_header_setup};
use lewton::samples::InterleavedSamples;
use ogg::reading::{BasePacketReader, OggPage, PageParser};

use super::Clip;

const MAX_SECONDS: usize = 600;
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

    /// lewton's own reader of files trusts the lengths in the tags, and mistakes a truncated file for a short one.
    fn decode_ogg(bytes: &[u8]) -> Result<Self, SoundError> {
        let (packets, frame_count) = read_first_stream(bytes)?;
        let [ident, _tags, setup, audio @ ..] = &packets[..] else {
            return Err(damaged("a header is missing"));
        };
        if !ident.starts_with(b"\x01vorbis") {
            return Err(SoundError::UnknownFormat);
        }
        let ident = read_header_ident(ident).map_err(damaged)?;
        if !codebooks::are_valid(setup) {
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
        clip.frames.truncate(frame_count.try_into().unwrap_or(usize::MAX));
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
            let sample = sample?;
            let is_full = frames.len() >= MAX_SECONDS * sample_rate as usize;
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

/// The packets of an Ogg file's first stream, and the position at which its last page says that it ends.
fn read_first_stream(mut bytes: &[u8]) -> Result<(Vec<Vec<u8>>, u64), SoundError> {
    let mut reader = BasePacketReader::new();
    let mut packets = Vec::new();
    let mut first_serial = None;
    loop {
        let Some(packet) = reader.read_packet() else {
            reader.push_page(take_page(&mut bytes)?).map_err(damaged)?;
            continue;
        };
        if *first_serial.get_or_insert(packet.stream_serial()) != packet.stream_serial() {
            continue;
        }
        let end = packet.last_in_stream().then(|| packet.absgp_page());
        // An empty packet carries no sound.
        if !packet.data.is_empty() {
            packets.push(packet.data);
        }
        if let Some(end) = end {
            return Ok((packets, end));
        }
    }
}

/// Takes the page at the start of `bytes`. ogg's `PacketReader` would silently skip a page whose marker is damaged.
fn take_page(bytes: &mut &[u8]) -> Result<OggPage, SoundError> {
    let cut_off = || damaged("it is cut off");
    let (header, rest) = bytes.split_first_chunk().ok_or_else(cut_off)?;
    let (mut parser, segment_count) = PageParser::new(*header).map_err(damaged)?;
    let (segments, rest) = rest.split_at_checked(segment_count).ok_or_else(cut_off)?;
    let body_length = parser.parse_segments(segments.to_vec());
    let (body, rest) = rest.split_at_checked(body_length).ok_or_else(cut_off)?;
    *bytes = rest;
    parser.parse_packet_data(body.to_vec()).map_err(damaged)
}

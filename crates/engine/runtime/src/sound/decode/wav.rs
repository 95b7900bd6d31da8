//! Reads the samples of a WAV file in place.

use super::{SoundError, check_layout, cut_off, damaged};

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The real encoding is further on in the chunk.
const EXTENSIBLE: u16 = 0xfffe;

#[derive(Clone)]
pub(super) struct Wav {
    pub(super) sample_rate: u32,
    pub(super) frames_left: u64,
    /// Of the next frame, in the file.
    offset: usize,
    channels: usize,
    sample_bytes: usize,
    is_float: bool,
}

impl Wav {
    pub(super) fn open(file: &[u8]) -> Result<Self, SoundError> {
        let (header, mut rest) = file.split_first_chunk::<12>().ok_or_else(cut_off)?;
        if !header.ends_with(b"WAVE") {
            return Err(SoundError::UnknownFormat);
        }
        let mut format = None;
        loop {
            let (name, after_name) = rest.split_first_chunk().ok_or_else(cut_off)?;
            let (length, body) = after_name.split_first_chunk().ok_or_else(cut_off)?;
            let (chunk, after) =
                body.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or_else(cut_off)?;
            match name {
                b"fmt " => format = Some(chunk),
                b"data" => {
                    let format = format.ok_or_else(|| damaged("no format comes before its samples"))?;
                    return Self::new(format, file.len() - body.len(), chunk.len());
                }
                _ => {}
            }
            // A chunk of odd length is followed by a spare byte, which some writers forget.
            let is_padded =
                chunk.len() % 2 == 1 && !after.starts_with(b"data") && !after.starts_with(b"fmt ");
            rest = after.get(usize::from(is_padded)..).ok_or_else(cut_off)?;
        }
    }

    fn new(format: &[u8], offset: usize, data_bytes: usize) -> Result<Self, SoundError> {
        let field = |at: usize| {
            let bytes = format.get(at..).and_then(<[u8]>::first_chunk);
            bytes.map(|bytes| u16::from_le_bytes(*bytes)).ok_or_else(|| damaged("its format is incomplete"))
        };
        let encoding = if field(0)? == EXTENSIBLE { field(24)? } else { field(0)? };
        let channels = usize::from(field(2)?);
        let sample_rate = u32::from(field(4)?) | u32::from(field(6)?) << 16;
        let frame_bytes = usize::from(field(12)?);
        let bits = usize::from(field(14)?);
        check_layout(channels, sample_rate)?;
        let sample_bytes = frame_bytes / channels;
        let unsupported = match (encoding, sample_bytes) {
            (PCM | FLOAT, _) if frame_bytes % channels != 0 || !(1..=8 * sample_bytes).contains(&bits) => {
                return Err(damaged(format!(
                    "it claims {channels} samples of {bits} bits in {frame_bytes} bytes"
                )));
            }
            (PCM, 1..=8) | (FLOAT, 4 | 8) => {
                let frames_left = (data_bytes / frame_bytes) as u64;
                let is_float = encoding == FLOAT;
                return Ok(Self { sample_rate, frames_left, offset, channels, sample_bytes, is_float });
            }
            (PCM | FLOAT, _) => format!("samples of {bits} bits"),
            (2 | 17, _) => "ADPCM".into(),
            (6, _) => "A-law".into(),
            (7, _) => "µ-law".into(),
            (85, _) => "MP3".into(),
            _ => format!("encoding {encoding}"),
        };
        Err(SoundError::Unsupported(unsupported))
    }

    pub(super) fn next(&mut self, file: &[u8]) -> Option<[f32; 2]> {
        self.frames_left = self.frames_left.checked_sub(1)?;
        let frame = file.get(self.offset..)?.get(..self.channels * self.sample_bytes)?;
        self.offset += frame.len();
        let mut samples = frame.chunks(self.sample_bytes).map(|bytes| self.sample(bytes));
        let left = samples.next()?;
        Some([left, samples.next().unwrap_or(left)])
    }

    fn sample(&self, bytes: &[u8]) -> f32 {
        // At the top of 64 bits, so that every width has the same scale.
        let bits = bytes.iter().fold(0, |bits, byte| bits >> 8 | u64::from(*byte) << 56);
        match (self.is_float, bytes.len()) {
            (true, 4) => f32::from_bits((bits >> 32) as u32),
            (true, _) => f64::from_bits(bits) as f32,
            // Only these are unsigned.
            (false, 1) => f32::from(bytes[0]) / 128.0 - 1.0,
            (false, _) => bits as i64 as f32 / i64::MAX as f32,
        }
    }
}

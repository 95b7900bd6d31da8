//! Decodes an Ogg Vorbis file a packet at a time.
//!
//! lewton's own reader of files trusts the lengths in the tags, and mistakes a truncated file for a short one.

use std::sync::Arc;

use lewton::audio::{
    AudioReadError, PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic,
};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};

use super::pages::Packets;
use super::{SoundError, check_layout, codebooks, damaged};

type Headers = (IdentHeader, SetupHeader);

#[derive(Clone)]
pub(super) struct Vorbis {
    pub(super) frames_left: u64,
    /// Why the first packet that could not be decoded was left out.
    pub(super) error: Option<SoundError>,
    headers: Arc<Headers>,
    packets: Packets,
    overlap: Overlap,
    /// The rest of the latest packet.
    decoded: std::vec::IntoIter<[f32; 2]>,
}

impl Vorbis {
    pub(super) fn open(file: &[u8]) -> Result<Self, SoundError> {
        let (mut packets, end_frame) = Packets::open(file)?;
        let mut header = || packets.next(file).ok_or_else(|| damaged("a header is missing"));
        let ident = header()?;
        if !ident.starts_with(b"\x01vorbis") {
            return Err(SoundError::UnknownFormat);
        }
        let ident = read_header_ident(&ident).map_err(damaged)?;
        check_layout(ident.audio_channels.into(), ident.audio_sample_rate)?;
        let _tags = header()?;
        let setup = header()?;
        if !codebooks::are_valid(&setup) {
            return Err(damaged("its codebooks are malformed or too large"));
        }
        let block_sizes = (ident.blocksize_0, ident.blocksize_1);
        let setup = read_header_setup(&setup, ident.audio_channels, block_sizes).map_err(damaged)?;

        // The first packet only overlaps the second, and the last is padded.
        let mut rest = packets.clone();
        let mut frames = 0;
        for packet in std::iter::from_fn(|| rest.next(file)).skip(1) {
            frames += get_decoded_sample_count(&ident, &setup, &packet).map_err(damaged)? as u64;
        }
        let mut vorbis = Self {
            frames_left: frames.min(end_frame),
            error: None,
            headers: Arc::new((ident, setup)),
            packets,
            overlap: Overlap::default(),
            decoded: Default::default(),
        };
        vorbis.refill(file);
        vorbis.error.take().map_or(Ok(vorbis), Err)
    }

    pub(super) fn sample_rate(&self) -> u32 {
        self.headers.0.audio_sample_rate
    }

    pub(super) fn next(&mut self, file: &[u8]) -> Option<[f32; 2]> {
        self.frames_left = self.frames_left.checked_sub(1)?;
        self.refill(file);
        // Silence makes up for packets that were left out, so that a loop keeps its length.
        Some(self.decoded.next().unwrap_or_default())
    }

    fn refill(&mut self, file: &[u8]) {
        while self.decoded.len() == 0
            && let Some(packet) = self.packets.next(file)
        {
            match self.overlap.decode(&self.headers, packet) {
                Ok(channels) => {
                    let Some(left) = channels.first() else { continue };
                    let frames = left.iter().zip(channels.get(1).unwrap_or(left));
                    self.decoded = Vec::from_iter(frames.map(|(left, right)| [*left, *right])).into_iter();
                }
                Err(error) => {
                    self.error.get_or_insert_with(|| damaged(error));
                }
            }
        }
    }
}

/// The second half of the latest packet, which overlaps the next.
#[derive(Default)]
struct Overlap {
    packet: Vec<u8>,
    /// lewton's type cannot be cloned, so a clone has none, and decodes `packet` again.
    window: Option<PreviousWindowRight>,
}

impl Clone for Overlap {
    fn clone(&self) -> Self {
        Self { packet: self.packet.clone(), window: None }
    }
}

impl Overlap {
    /// The samples of each channel.
    fn decode(&mut self, (ident, setup): &Headers, packet: Vec<u8>) -> Result<Vec<Vec<f32>>, AudioReadError> {
        let decode = |packet: &[u8], window: &mut _| read_audio_packet_generic(ident, setup, packet, window);
        let window = self.window.get_or_insert_with(|| {
            let mut window = PreviousWindowRight::new();
            if !self.packet.is_empty() {
                decode(&self.packet, &mut window).ok();
            }
            window
        });
        self.packet = packet;
        decode(&self.packet, window)
    }
}

//! The Ogg container: checksummed pages that carry packets.

use super::clip::{SoundError, damaged};

const HEADER_BYTES: usize = 27;
const CHECKSUM: std::ops::Range<usize> = 22..26;
const END_OF_STREAM: u8 = 4;
/// A segment of this length is not the last of its packet.
const FULL_SEGMENT: u8 = 255;

/// The first stream of a file.
pub(super) struct Stream {
    pub(super) packets: Vec<Vec<u8>>,
    /// Where its last page says that it ends. For Vorbis that is in frames.
    pub(super) end: u64,
}

impl Stream {
    pub(super) fn read(mut bytes: &[u8]) -> Result<Self, SoundError> {
        let (mut packets, mut packet, mut first_serial) = (Vec::new(), Vec::new(), None);
        loop {
            let page = Page::take(&mut bytes).ok_or_else(|| damaged("it is cut off"))?;
            if !page.is_intact() {
                return Err(damaged("a page fails its checksum"));
            }
            if *first_serial.get_or_insert(page.serial()) != page.serial() {
                continue;
            }
            let mut body = page.body;
            for &length in page.segments {
                packet.extend_from_slice(body.split_off(..usize::from(length)).unwrap_or_default());
                // An empty packet carries no sound.
                if length < FULL_SEGMENT && !packet.is_empty() {
                    packets.push(std::mem::take(&mut packet));
                }
            }
            if page.header[5] & END_OF_STREAM != 0 {
                return Ok(Self { packets, end: u64::from_le_bytes(page.field(6)) });
            }
        }
    }
}

struct Page<'a> {
    header: [u8; HEADER_BYTES],
    /// The length of each part of the body.
    segments: &'a [u8],
    body: &'a [u8],
}

impl<'a> Page<'a> {
    fn take(bytes: &mut &'a [u8]) -> Option<Self> {
        let header: [u8; HEADER_BYTES] = bytes.split_off(..HEADER_BYTES)?.try_into().ok()?;
        let segments = bytes.split_off(..usize::from(header[HEADER_BYTES - 1]))?;
        let body = bytes.split_off(..segments.iter().copied().map(usize::from).sum::<usize>())?;
        Some(Self { header, segments, body })
    }

    fn field<const N: usize>(&self, start: usize) -> [u8; N] {
        std::array::from_fn(|index| self.header[start + index])
    }

    fn serial(&self) -> [u8; 4] {
        self.field(14)
    }

    fn is_intact(&self) -> bool {
        const POLYNOMIAL: u32 = 0x04c1_1db7;
        let mut header = self.header;
        header[CHECKSUM].fill(0);
        let checksum = header.iter().chain(self.segments).chain(self.body).fold(0, |sum: u32, byte| {
            (0..8).fold(sum ^ (u32::from(*byte) << 24), |sum, _| (sum << 1) ^ ((sum >> 31) * POLYNOMIAL))
        });
        checksum.to_le_bytes() == self.field(CHECKSUM.start)
    }
}

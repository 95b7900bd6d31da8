//! Looks over a Vorbis setup header before lewton does, which allocates whatever the header claims.

/// The packet's type and the word "vorbis".
const PREFIX_BYTES: usize = 7;
/// The most memory that all codebooks may unpack to.
const MOST_BYTES: u64 = 16 << 20;
/// Roughly what an entry takes in a Huffman tree.
const ENTRY_BYTES: u64 = 64;
const LONGEST_CODEWORD: u64 = 32;

/// Whether the codebooks are whole and of a sane size. See section 3.2.1 of the Vorbis I specification.
pub(super) fn are_sane(setup: &[u8]) -> bool {
    let mut bits = Bits { bytes: setup, position: PREFIX_BYTES as u64 * 8 };
    let Some(last) = bits.take(8) else { return false };
    (0..=last).try_fold(MOST_BYTES, |room, _| pass_codebook(&mut bits, room)).is_some()
}

/// Gives the room that is left after it.
fn pass_codebook(bits: &mut Bits, room: u64) -> Option<u64> {
    let (_sync, dimensions, entries) = (bits.take(24)?, bits.take(16)?, bits.take(24)?);
    if dimensions == 0 || entries == 0 {
        return None;
    }
    let room = room.checked_sub(entries * (ENTRY_BYTES + dimensions * size_of::<f32>() as u64))?;
    pass_codeword_lengths(bits, entries)?;
    let values = match bits.take(4)? {
        0 => return Some(room),
        1 => (1..=entries).take_while(|side| side.saturating_pow(dimensions as u32) <= entries).last()?,
        _ => entries * dimensions,
    };
    let (_minimum, _delta, width, _is_sequence) =
        (bits.take(32)?, bits.take(32)?, bits.take(4)? + 1, bits.take(1)?);
    bits.position += values * width;
    Some(room)
}

fn pass_codeword_lengths(bits: &mut Bits, entries: u64) -> Option<()> {
    let is_ordered = bits.take(1)? == 1;
    if is_ordered {
        let mut left = entries;
        for _length in bits.take(5)? + 1..=LONGEST_CODEWORD {
            left = left.checked_sub(bits.take(left.ilog2() + 1)?)?;
            if left == 0 {
                return Some(());
            }
        }
        return None;
    }
    let is_sparse = bits.take(1)? == 1;
    for _ in 0..entries {
        if !is_sparse || bits.take(1)? == 1 {
            bits.take(5)?;
        }
    }
    Some(())
}

struct Bits<'a> {
    bytes: &'a [u8],
    position: u64,
}

impl Bits<'_> {
    /// A number of this many bits, the lowest first.
    fn take(&mut self, count: u32) -> Option<u64> {
        (0..count).try_fold(0, |number, place| {
            let bit = (self.bytes.get((self.position / 8) as usize)? >> (self.position % 8)) & 1;
            self.position += 1;
            Some(number | (u64::from(bit) << place))
        })
    }
}

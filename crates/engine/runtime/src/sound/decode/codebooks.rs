//! Checks a Vorbis setup header before lewton does, which allocates whatever the header claims.

/// The packet's type and the word "vorbis".
const PREFIX_BYTES: usize = 7;
/// The most memory that all codebooks may unpack to.
const MAX_BYTES: u64 = 16 << 20;
/// Roughly what an entry takes in a Huffman tree.
const ENTRY_BYTES: u64 = 64;
const MAX_CODEWORD: u64 = 32;

/// Whether the codebooks are whole and of a sane size. See section 3.2.1 of the Vorbis I specification.
pub(super) fn are_valid(setup: &[u8]) -> bool {
    let mut bits = Bits { bytes: setup, position: PREFIX_BYTES as u64 * 8 };
    let Some(last) = bits.take(8) else { return false };
    (0..=last).try_fold(MAX_BYTES, |budget, _| skip_codebook(&mut bits, budget)).is_some()
}

/// Returns how much of the memory `budget` is left after it.
fn skip_codebook(bits: &mut Bits, budget: u64) -> Option<u64> {
    let _sync = bits.take(24)?;
    let dimensions = bits.take(16)?;
    let entries = bits.take(24)?;
    if dimensions == 0 || entries == 0 {
        return None;
    }
    let budget = budget.checked_sub(entries * (ENTRY_BYTES + dimensions * size_of::<f32>() as u64))?;
    skip_codeword_lengths(bits, entries)?;
    let values = match bits.take(4)? {
        0 => return Some(budget),
        1 => (1..=entries).take_while(|side| side.saturating_pow(dimensions as u32) <= entries).last()?,
        _ => entries * dimensions,
    };
    let _minimum = bits.take(32)?;
    let _delta = bits.take(32)?;
    let width = bits.take(4)? + 1;
    let _is_sequence = bits.take(1)?;
    bits.position += values * width;
    Some(budget)
}

fn skip_codeword_lengths(bits: &mut Bits, entries: u64) -> Option<()> {
    let is_ordered = bits.take(1)? == 1;
    if is_ordered {
        let mut left = entries;
        for _length in bits.take(5)? + 1..=MAX_CODEWORD {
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

//! No fuzzer guesses a checksum.

use parlor_engine::decode_text;
use xxhash_rust::xxh64::xxh64;

/// The lines of `input`, with a true checksum in place of any that they have.
pub(crate) fn seal(input: &[u8]) -> Vec<u8> {
    let Ok(text) = decode_text(input) else { return input.to_vec() };
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let body: String =
        lines.filter(|line| !line.contains("\"checksum\"")).flat_map(|line| [line, "\n"]).collect();
    format!("{body}{{\"checksum\":\"{:016x}\"}}\n", xxh64(body.as_bytes(), 0)).into_bytes()
}

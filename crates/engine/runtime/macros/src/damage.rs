//! The damage that shows without decoding a file, which would slow every build.

const CUT_SHORT: &str = "is cut short";

/// What is wrong with a file, to follow its name in a sentence.
pub(crate) fn find(extension: &str, bytes: &[u8]) -> Option<&'static str> {
    let lacks = |end: &str| (!String::from_utf8_lossy(bytes).contains(end)).then_some(CUT_SHORT);
    match extension {
        "png" => check_png(bytes).err(),
        "ogg" if !bytes.starts_with(b"OggS") => Some("is not an Ogg file"),
        "wav" if !bytes.starts_with(b"RIFF") => Some("is not a WAV file"),
        "tmx" => lacks("</map"),
        "tx" => lacks("</template"),
        _ => None,
    }
}

fn check_png(bytes: &[u8]) -> Result<(), &'static str> {
    let mut rest = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n").ok_or("is not a PNG file")?;
    loop {
        let (length, after) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
        let with_name = (u32::from_be_bytes(*length) as usize).saturating_add(4);
        let (chunk, after) = after.split_at_checked(with_name).ok_or(CUT_SHORT)?;
        let (checksum, after) = after.split_first_chunk().ok_or(CUT_SHORT)?;
        if crc32fast::hash(chunk) != u32::from_be_bytes(*checksum) {
            return Err("is damaged: a checksum is wrong");
        }
        if chunk.starts_with(b"IEND") {
            return Ok(());
        }
        rest = after;
    }
}

//! The frame around every file that only programs write: JSON lines, of which the first names the
//! format and the last is a checksum of the others.

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::xxh64::Xxh64;

use super::{FormatError, decode_text};

/// The size limit of a file: three times the log of a thousand bots over fifteen rounds.
pub const MAX_BYTES: u64 = 256 << 20;

/// A kind of file.
#[derive(Clone, Copy)]
pub struct Format {
    /// What its first line calls it.
    pub name: &'static str,
    /// The version that is written, and the highest that is read.
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Footer {
    checksum: Hex,
}

/// A hash as sixteen hex digits, because many JSON readers round large numbers.
#[derive(Clone, Copy, Debug)]
pub struct Hex(pub u64);

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:016x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        u64::from_str_radix(&digits, 16).map(Self).map_err(|_| D::Error::custom("a hash is not hexadecimal"))
    }
}

/// Writes a file line by line.
#[derive(Debug)]
pub struct Writer(Vec<u8>);

impl Writer {
    /// Starts with the header.
    pub fn new(format: Format) -> Result<Self, FormatError> {
        let mut writer = Self(Vec::new());
        writer.line(&Header { format: format.name.to_owned(), version: format.version })?;
        Ok(writer)
    }

    /// Adds a value as one line.
    pub fn line(&mut self, value: &impl Serialize) -> Result<(), FormatError> {
        serde_json::to_writer(&mut self.0, value)
            .map_err(|error| FormatError::Unwritable(error.to_string()))?;
        self.0.push(b'\n');
        Ok(())
    }

    /// Adds a line that is JSON already.
    pub(crate) fn json_line(&mut self, json: &str) {
        self.0.extend_from_slice(json.as_bytes());
        self.0.push(b'\n');
    }

    /// Adds the checksum.
    pub fn finish(mut self) -> Result<Vec<u8>, FormatError> {
        self.line(&Footer { checksum: Hex(xxhash_rust::xxh64::xxh64(&self.0, 0)) })?;
        if self.0.len() as u64 > MAX_BYTES { Err(FormatError::TooLarge(MAX_BYTES)) } else { Ok(self.0) }
    }
}

/// A file of one value.
pub fn write(format: Format, value: &impl Serialize) -> Result<Vec<u8>, FormatError> {
    let mut file = Writer::new(format)?;
    file.line(value)?;
    file.finish()
}

/// The lines inside a frame.
pub struct Lines<'a> {
    rest: std::str::Lines<'a>,
    number: usize,
    checksum: Xxh64,
}

impl<'a> Lines<'a> {
    /// Reads the next line.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, FormatError> {
        let line = self.read_json()?;
        serde_json::from_str(line).map_err(|error| match error.to_string().rsplit_once(" at line ") {
            _ if error.is_eof() => self.damaged("the line is cut off"),
            Some((cause, _)) => self.damaged(cause),
            None => self.damaged(error.to_string()),
        })
    }

    /// The next line, unparsed.
    pub(crate) fn read_json(&mut self) -> Result<&'a str, FormatError> {
        let line = self.next_text().ok_or_else(|| self.damaged("the file is cut off here"))?;
        self.checksum.update(line.as_bytes());
        self.checksum.update(b"\n");
        Ok(line)
    }

    /// An error at the line that was read last.
    pub fn damaged(&self, cause: impl Into<String>) -> FormatError {
        FormatError::Damaged { line: self.number.max(1), cause: cause.into().chars().take(200).collect() }
    }

    fn next_text(&mut self) -> Option<&'a str> {
        self.rest.by_ref().inspect(|_| self.number += 1).map(str::trim).find(|line| !line.is_empty())
    }
}

/// Checks the frame, and lets `body` read the lines inside it.
pub fn read<T>(
    bytes: &[u8],
    format: Format,
    body: impl FnOnce(&mut Lines) -> Result<T, FormatError>,
) -> Result<T, FormatError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(FormatError::TooLarge(MAX_BYTES));
    }
    let text = decode_text(bytes)?;
    let mut lines = Lines { rest: text.lines(), number: 0, checksum: Xxh64::new(0) };
    match lines.read::<Header>() {
        Ok(Header { format: name, version }) if name == format.name && version > format.version => {
            return Err(FormatError::Newer { what: "format version", found: version, known: format.version });
        }
        Ok(Header { format: name, version: 1.. }) if name == format.name => {}
        _ => return Err(lines.damaged(format!("this is not a {} file", format.name))),
    }
    let value = body(&mut lines)?;
    let actual = lines.checksum.digest();
    if lines.read::<Footer>()?.checksum.0 != actual {
        Err(lines.damaged("the checksum does not match: the file was changed after it was written"))
    } else if lines.next_text().is_some() {
        Err(lines.damaged("there is more after the end"))
    } else {
        Ok(value)
    }
}

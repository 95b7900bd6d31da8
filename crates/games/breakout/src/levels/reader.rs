//! Parses a level set, tolerating what hand editing leaves in it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use parlor_engine::{TextError, decode_text, fold_width};

use super::{Bonus, Brick, CELLS, COLUMNS, EMPTY, Level, LevelSet, ROWS};

const LEVEL: &str = "Level:";
const BRICKS: &str = "Bricks:";
const BONUS: &str = "Bonus:";
const VERSION: &str = "Version:";
/// How much of an unexpected line a message quotes, in characters.
const QUOTE_LENGTH: usize = 30;

/// Why a file is not a level set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct SetError {
    line: Option<usize>,
    kind: ErrorKind,
}

impl SetError {
    /// Where it goes wrong, counted from 1, unless the error concerns the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum ErrorKind {
    #[error("it is larger than the limit of {} KiB", LevelSet::MAX_BYTES / 1024)]
    TooLarge,
    #[error("{0}")]
    NotText(String),
    #[error("there is no level in it; each starts with a line \"Level:\"")]
    NoLevels,
    #[error("expected {expected:?}, but found {found:?}")]
    Unexpected { expected: &'static str, found: String },
    #[error("\"Level:\" must be followed by a line for the author and one for the name; either may be empty")]
    NoNames,
    #[error("the file ends in the middle of level {0}")]
    CutOff(usize),
    #[error("the grid above has {0} rows, and needs {ROWS}; write an empty row as {COLUMNS} dots")]
    ShortGrid(usize),
    #[error("the row has {0} characters, and needs {COLUMNS}; fill it up with dots")]
    ShortRow(usize),
    #[error("{symbol:?} in column {column} is not a {kind}; write a dot for an empty cell")]
    UnknownSymbol { symbol: char, column: usize, kind: &'static str },
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Level>, SetError> {
    if bytes.len() as u64 > LevelSet::MAX_BYTES {
        return Err(SetError { line: None, kind: ErrorKind::TooLarge });
    }
    let text = decode_text(bytes).or_else(|error| decode_legacy(bytes).ok_or(error));
    parse(&text.map_err(|TextError { line, cause, .. }| SetError {
        line: Some(line),
        kind: ErrorKind::NotText(cause),
    })?)
}

/// A set declares no encoding, and most predate UTF-8, so a detector guesses.
fn decode_legacy(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_malformed) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
    decode_text(text.as_bytes()).ok().filter(|_| !is_malformed)
}

pub(super) fn parse(text: &str) -> Result<Vec<Level>, SetError> {
    let mut reader = Reader { lines: text.lines().collect(), lines_read: 0, levels: Vec::new() };
    while let Some(line) = reader.next_line(is_blank) {
        // Sets that were joined end to end have a version line each.
        let is_version =
            fold_width(trim(line)).get(..VERSION.len()).is_some_and(|start| is_keyword(start, VERSION));
        if !is_version {
            reader.check_keyword(line, LEVEL)?;
            let level = reader.level()?;
            reader.levels.push(level);
        }
    }
    if reader.levels.is_empty() { Err(reader.error(ErrorKind::NoLevels)) } else { Ok(reader.levels) }
}

/// Without spaces, byte order marks and the Ctrl-Z that ends a DOS file.
fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'))
}

fn is_blank(line: &str) -> bool {
    trim(line).is_empty()
}

fn is_keyword(line: &str, keyword: &str) -> bool {
    fold_width(trim(line)).eq_ignore_ascii_case(keyword)
}

struct Reader<'a> {
    lines: Vec<&'a str>,
    /// How many lines have been read, which is also the number of the latest.
    lines_read: usize,
    levels: Vec<Level>,
}

impl<'a> Reader<'a> {
    fn error(&self, kind: ErrorKind) -> SetError {
        SetError { line: Some(self.lines_read.max(1)), kind }
    }

    /// The next line that is not skipped.
    fn next_line(&mut self, is_skipped: impl Fn(&str) -> bool) -> Option<&'a str> {
        loop {
            let line = *self.lines.get(self.lines_read)?;
            self.lines_read += 1;
            if !is_skipped(line) {
                return Some(line);
            }
        }
    }

    fn require_line(&mut self, is_skipped: impl Fn(&str) -> bool) -> Result<&'a str, SetError> {
        self.next_line(is_skipped).ok_or_else(|| self.error(ErrorKind::CutOff(self.levels.len() + 1)))
    }

    fn check_keyword(&self, line: &str, expected: &'static str) -> Result<(), SetError> {
        if is_keyword(line, expected) {
            return Ok(());
        }
        Err(self.error(ErrorKind::Unexpected { expected, found: line.chars().take(QUOTE_LENGTH).collect() }))
    }

    fn level(&mut self) -> Result<Level, SetError> {
        let [author, name] = self.names()?.map(|line| trim(line).to_owned());
        let bricks = self.grid("brick", Brick::from_symbol)?;
        let line = self.require_line(is_blank)?;
        self.check_keyword(line, BONUS)?;
        Ok(Level { author, name, bricks, bonuses: self.grid("bonus", Bonus::from_symbol)? })
    }

    /// Reads the author, the name and `Bricks:`.
    fn names(&mut self) -> Result<[&'a str; 2], SetError> {
        // If `Bricks:` is the third line, the two before it are the names, even if they look like keywords.
        if let [author, name, keyword, ..] = self.lines[self.lines_read..]
            && is_keyword(keyword, BRICKS)
        {
            self.lines_read += 3;
            return Ok([author, name]);
        }
        let start = self.lines_read;
        let mut non_blank = Vec::new();
        loop {
            let line = self.require_line(is_blank)?;
            if non_blank.len() == 2 || is_keyword(line, BRICKS) {
                self.check_keyword(line, BRICKS)?;
                break;
            }
            non_blank.push((self.lines_read - start, line));
        }
        let line_count = self.lines_read - start - 1;
        match non_blank[..] {
            _ if line_count < 2 => Err(self.error(ErrorKind::NoNames)),
            [(_, author), (_, name)] => Ok([author, name]),
            // Among blank lines, a lone one is the author if it comes in the first half.
            [(place, author)] if 2 * place <= line_count => Ok([author, ""]),
            [(_, name)] => Ok(["", name]),
            _ => Ok(["", ""]),
        }
    }

    fn grid<T: Copy>(
        &mut self,
        kind: &'static str,
        from_symbol: fn(char) -> Option<T>,
    ) -> Result<[Option<T>; CELLS], SetError> {
        let mut cells = [None; CELLS];
        for (rows_read, row) in cells.chunks_mut(COLUMNS).enumerate() {
            // A full row of spaces is a row of empty cells.
            let line = self.require_line(|line| is_blank(line) && line.chars().count() < COLUMNS)?;
            let length = line.chars().count();
            if is_keyword(line, BONUS) || is_keyword(line, LEVEL) {
                return Err(self.error(ErrorKind::ShortGrid(rows_read)));
            } else if length < COLUMNS {
                return Err(self.error(ErrorKind::ShortRow(length)));
            }
            for ((cell, symbol), column) in row.iter_mut().zip(line.chars()).zip(1..) {
                *cell = from_symbol(symbol);
                if cell.is_none() && !matches!(symbol, EMPTY | ' ') {
                    return Err(self.error(ErrorKind::UnknownSymbol { symbol, column, kind }));
                }
            }
        }
        Ok(cells)
    }
}

//! Reads a level set as people and their editors leave it.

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
#[error("{}{fault}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct SetError {
    line: Option<usize>,
    fault: Fault,
}

impl SetError {
    /// Where it goes wrong, counted from 1, unless the whole file is at fault.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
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
        return Err(SetError { line: None, fault: Fault::TooLarge });
    }
    let text = decode_text(bytes).or_else(|error| decode_legacy(bytes).ok_or(error));
    parse(&text.map_err(|TextError { line, cause, .. }| SetError {
        line: Some(line),
        fault: Fault::NotText(cause),
    })?)
}

/// A set declares no encoding, and most are older than UTF-8's spread.
fn decode_legacy(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_malformed) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
    decode_text(text.as_bytes()).ok().filter(|_| !is_malformed)
}

pub(super) fn parse(text: &str) -> Result<Vec<Level>, SetError> {
    let mut reader = Reader { lines: text.lines().collect(), taken: 0, levels: Vec::new() };
    while let Some(line) = reader.take_unless(is_blank) {
        // Sets that were joined end to end have a version line each.
        let is_version =
            fold_width(tidy(line)).get(..VERSION.len()).is_some_and(|start| is_keyword(start, VERSION));
        if !is_version {
            reader.check_keyword(line, LEVEL)?;
            let level = reader.level()?;
            reader.levels.push(level);
        }
    }
    if reader.levels.is_empty() { Err(reader.error(Fault::NoLevels)) } else { Ok(reader.levels) }
}

/// Without spaces, byte order marks and the Ctrl-Z that ends a DOS file.
fn tidy(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'))
}

fn is_blank(line: &str) -> bool {
    tidy(line).is_empty()
}

fn is_keyword(line: &str, keyword: &str) -> bool {
    fold_width(tidy(line)).eq_ignore_ascii_case(keyword)
}

struct Reader<'a> {
    lines: Vec<&'a str>,
    /// How many lines have been read, which is also the number of the latest.
    taken: usize,
    levels: Vec<Level>,
}

impl<'a> Reader<'a> {
    fn error(&self, fault: Fault) -> SetError {
        SetError { line: Some(self.taken.max(1)), fault }
    }

    fn take_unless(&mut self, is_skipped: impl Fn(&str) -> bool) -> Option<&'a str> {
        loop {
            let line = *self.lines.get(self.taken)?;
            self.taken += 1;
            if !is_skipped(line) {
                return Some(line);
            }
        }
    }

    fn need_unless(&mut self, is_skipped: impl Fn(&str) -> bool) -> Result<&'a str, SetError> {
        self.take_unless(is_skipped).ok_or_else(|| self.error(Fault::CutOff(self.levels.len() + 1)))
    }

    fn check_keyword(&self, line: &str, expected: &'static str) -> Result<(), SetError> {
        if is_keyword(line, expected) {
            return Ok(());
        }
        Err(self.error(Fault::Unexpected { expected, found: line.chars().take(QUOTE_LENGTH).collect() }))
    }

    fn level(&mut self) -> Result<Level, SetError> {
        let [author, name] = self.names()?.map(|line| tidy(line).to_owned());
        let bricks = self.grid("brick", Brick::from_symbol)?;
        let line = self.need_unless(is_blank)?;
        self.check_keyword(line, BONUS)?;
        Ok(Level { author, name, bricks, bonuses: self.grid("bonus", Bonus::from_symbol)? })
    }

    /// Reads the author, the name and `Bricks:`.
    fn names(&mut self) -> Result<[&'a str; 2], SetError> {
        // In their exact places the two may say anything, keywords included.
        if let [author, name, keyword, ..] = self.lines[self.taken..]
            && is_keyword(keyword, BRICKS)
        {
            self.taken += 3;
            return Ok([author, name]);
        }
        let (start, mut written) = (self.taken, Vec::new());
        loop {
            let line = self.need_unless(is_blank)?;
            if written.len() == 2 || is_keyword(line, BRICKS) {
                self.check_keyword(line, BRICKS)?;
                break;
            }
            written.push((self.taken - start, line));
        }
        let line_count = self.taken - start - 1;
        match written[..] {
            _ if line_count < 2 => Err(self.error(Fault::NoNames)),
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
            let line = self.need_unless(|line| is_blank(line) && line.chars().count() < COLUMNS)?;
            let length = line.chars().count();
            if is_keyword(line, BONUS) || is_keyword(line, LEVEL) {
                return Err(self.error(Fault::ShortGrid(rows_read)));
            } else if length < COLUMNS {
                return Err(self.error(Fault::ShortRow(length)));
            }
            for ((cell, symbol), column) in row.iter_mut().zip(line.chars()).zip(1..) {
                *cell = from_symbol(symbol);
                if cell.is_none() && !matches!(symbol, EMPTY | ' ') {
                    return Err(self.error(Fault::UnknownSymbol { symbol, column, kind }));
                }
            }
        }
        Ok(cells)
    }
}

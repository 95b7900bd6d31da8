//! The tables and values of a TOML file, each with its line.

use std::ops::{Range, RangeInclusive};

use toml_edit::{Item, TableLike, Value};

use super::Square;

/// The keys that belong above the first section.
pub(super) const KEYS: [&str; 9] =
    ["version", "name", "size", "start", "path", "finish", "rolls", "cells", "dice"];

/// What is wrong with a board file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BoardError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there, in English.
    pub cause: String,
}

pub(super) type ReadResult<T> = Result<T, BoardError>;

pub(super) fn fail<T>(line: usize, cause: String) -> ReadResult<T> {
    Err(BoardError { line, cause })
}

pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    /// The offset of each line end.
    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, line_ends: text.match_indices('\n').map(|found| found.0).collect() }
    }

    pub(super) fn line(&self, span: Option<Range<usize>>) -> usize {
        1 + span.map_or(0, |span| self.line_ends.partition_point(|&end| end < span.start))
    }
}

pub(super) struct Section<'a> {
    pub(super) source: &'a Source<'a>,
    pub(super) table: &'a dyn TableLike,
    pub(super) line: usize,
}

impl<'a> Section<'a> {
    pub(super) fn get(&self, key: &str) -> Option<Field<'a>> {
        let (key, item) = self.table.get_key_value(key)?;
        Some(Field { source: self.source, key: key.get(), item, line: self.source.line(key.span()) })
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = Field<'a>> {
        self.table.iter().filter_map(|(key, _)| self.get(key))
    }

    pub(super) fn require(&self, key: &str, example: &str) -> ReadResult<Field<'a>> {
        let missing = || format!("`{key}` is missing; add a line such as {key} = {example}");
        self.get(key).map_or_else(|| fail(self.line, missing()), Ok)
    }

    pub(super) fn allow_only(&self, keys: &[&str], place: &str) -> ReadResult<()> {
        match self.fields().find(|field| !keys.contains(&field.key)) {
            Some(field) if KEYS.contains(&field.key) => {
                field.fail(format!("`{}` is{place}; move it above the first [section]", field.key))
            }
            Some(field) => {
                field.fail(format!("unknown key `{}`{place}; the keys are {}", field.key, keys.join(", ")))
            }
            None => Ok(()),
        }
    }
}

pub(super) struct Field<'a> {
    pub(super) source: &'a Source<'a>,
    pub(super) key: &'a str,
    pub(super) item: &'a Item,
    pub(super) line: usize,
}

impl<'a> Field<'a> {
    pub(super) fn fail<T>(&self, cause: String) -> ReadResult<T> {
        fail(self.line, cause)
    }

    pub(super) fn text(&self) -> ReadResult<&'a str> {
        self.item.as_str().map_or_else(|| self.fail(format!("`{}` must be text in quotes", self.key)), Ok)
    }

    pub(super) fn integer(&self, range: RangeInclusive<i64>) -> ReadResult<i64> {
        let low = range.start();
        let high = range.end();
        match self.item.as_value().and_then(integer).filter(|number| range.contains(number)) {
            Some(number) => Ok(number),
            None if *high == i64::MAX => {
                self.fail(format!("`{}` must be a whole number, such as {low}", self.key))
            }
            None => self.fail(format!("`{}` must be a whole number from {low} to {high}", self.key)),
        }
    }

    pub(super) fn integers(&self, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        self.item
            .as_array()?
            .iter()
            .map(|value| integer(value).filter(|number| range.contains(number)))
            .collect()
    }

    pub(super) fn pair(&self, range: RangeInclusive<i64>) -> ReadResult<Square> {
        match self.integers(range.clone()).as_deref() {
            Some(&[column, row]) => Ok(Square::new(column as i32, row as i32)),
            _ => self.fail(format!(
                "`{}` must be [column, row], two whole numbers from {} to {}",
                self.key,
                range.start(),
                range.end()
            )),
        }
    }

    pub(super) fn section(&self) -> ReadResult<Section<'a>> {
        match self.item.as_table_like() {
            Some(table) => Ok(Section { source: self.source, table, line: self.line }),
            None => self.fail(format!("`{0}` must be a section that starts with the line [{0}]", self.key)),
        }
    }
}

/// Also accepts `3.0` and `"3"`.
fn integer(value: &Value) -> Option<i64> {
    match value {
        Value::Float(number) => Some(*number.value()).filter(|n| n.fract() == 0.0).map(|n| n as i64),
        Value::String(text) => text.value().trim().parse().ok(),
        _ => value.as_integer(),
    }
}

//! Reading a map.
//!
//! The `tiled` crate trusts its input: it allocates what a file asks for, recurses as deep as a file nests, and follows
//! templates in circles. So each file is first read as plain XML (`xml`), checked and tidied (`check`, `cells`), and
//! only then given to `tiled`. `layers`, `tilesets` and `objects` make this crate's types from the result.

mod cells;
mod check;
mod files;
mod layers;
mod objects;
mod tilesets;
mod xml;

use std::io;
use std::path::Path;

use files::{Files, Reader};

use crate::TileMap;

/// Why a map could not be loaded.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{path}: {cause}")]
pub struct MapError {
    path: String,
    cause: String,
}

/// An error on its way up, which gets its path from the innermost file that it passes.
enum Fault {
    Cause(String),
    InFile(MapError),
}

type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    fn in_file(self, path: &str) -> MapError {
        match self {
            Self::Cause(cause) => MapError { path: path.to_owned(), cause },
            Self::InFile(error) => error,
        }
    }
}

impl From<MapError> for Fault {
    fn from(error: MapError) -> Self {
        Self::InFile(error)
    }
}

fn fault(cause: impl ToString) -> Fault {
    Fault::Cause(cause.to_string())
}

fn unsupported(things: &str) -> Fault {
    fault(format!("{things} are not supported"))
}

/// How much of something a map and its files may have in all.
struct Budget {
    limit: u64,
    used: u64,
    unit: &'static str,
}

impl Budget {
    const fn new(limit: u64, unit: &'static str) -> Self {
        Self { limit, used: 0, unit }
    }

    fn spend(&mut self, amount: u64) -> Result<()> {
        self.used = self.used.saturating_add(amount);
        if self.used > self.limit {
            return Err(fault(format!("the map is too large: it may have {} {}", self.limit, self.unit)));
        }
        Ok(())
    }
}

pub(crate) fn load<'a>(path: &str, read: &'a mut Reader<'a>) -> std::result::Result<TileMap, MapError> {
    let mut files = Files::new(read);
    let root = files.add_document("", path, "map").map_err(|fault| fault.in_file(path))?;
    let documents = |name: &Path| files.document(name).ok_or(io::Error::from(io::ErrorKind::NotFound));
    let map = tiled::Loader::with_reader(documents).load_tmx_map(root).map_err(fault);
    map.and_then(|map| layers::convert(&map, &mut files)).map_err(|fault| fault.in_file(path))
}

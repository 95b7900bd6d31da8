//! Breakout with access to level sets on disk, for its own binary and for the launcher.

mod installed;

use std::path::Path;

use parlor_breakout::{Breakout, LevelSet};
use parlor_shell::{Failure, read_file};

/// The game, able to find the level sets of an installed LBreakout.
pub fn game() -> Breakout {
    Breakout::default().finding_sets_with(installed::sets)
}

/// Reads a level set, and names it after its file.
pub fn read_set(path: &Path) -> Result<LevelSet, Failure> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    LevelSet::read(&name, &read_file(path, LevelSet::MAX_BYTES)?)
        .map_err(|error| Failure::in_file(path, error))
}

//! Finds the level sets of an installed LBreakout2 or LBreakoutHD.

use std::path::{Path, PathBuf};
use std::{env, fs};

use parlor_breakout::{FoundSet, LevelSet};

/// More folders to look in, separated as in `PATH`.
const EXTRA_FOLDERS: &str = "PARLOR_LBREAKOUT_SETS";
const IN_HOME: [&str; 2] = [".lgames/lbreakout2-levels", ".lbreakouthd/levels"];
const PREFIXES: [&str; 3] = ["/usr/share", "/usr/local/share", "/opt/homebrew/share"];
const IN_PREFIX: [&str; 4] =
    ["games/lbreakouthd/levels", "lbreakouthd/levels", "games/lbreakout2/levels", "lbreakout2/levels"];

pub(crate) fn sets() -> Vec<FoundSet> {
    let extra = env::var_os(EXTRA_FOLDERS).unwrap_or_default();
    let own = env::home_dir().into_iter().flat_map(|home| IN_HOME.map(|folder| home.join(folder)));
    let shared = PREFIXES.iter().flat_map(|prefix| IN_PREFIX.map(|folder| Path::new(prefix).join(folder)));
    let sets = sets_in(env::split_paths(&extra).chain(own).chain(shared));
    sets.into_iter().map(|(name, set)| FoundSet::new(name, set)).collect()
}

/// Sorted by name. A set that both games ship is listed once.
fn sets_in(folders: impl Iterator<Item = PathBuf>) -> Vec<(String, Result<LevelSet, String>)> {
    let entries = folders.filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
    let mut sets: Vec<_> = entries
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .filter(|(name, path)| may_be_a_set(name) && path.is_file())
        .map(|(name, path)| (name, crate::read_set(&path).map_err(|failure| failure.to_string())))
        .collect();
    sets.sort_by_cached_key(|(name, _)| name.to_lowercase());
    sets.dedup_by(|a, b| a == b);
    sets
}

/// LBreakout2's two-player sets start with `N_`.
fn may_be_a_set(name: &str) -> bool {
    ![".", "N_", "COPYING", "README", "Makefile"].iter().any(|start| name.starts_with(start))
}

#[test]
fn sets_are_listed_once_and_by_name_with_bad_ones_explained() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let text = LevelSet::built_in().to_text();
    for (folder, name, text) in
        [(0, "Zoo", &*text), (1, "Zoo", &text), (1, "ant", &text), (0, "Bad", "\nhello"), (0, "COPYING", "")]
    {
        fs::write(folders[folder].path().join(name), text).unwrap();
    }
    let missing = folders[0].path().join("missing");
    let sets = sets_in(folders.iter().map(|folder| folder.path().to_owned()).chain([missing]));
    let listed: Vec<_> = sets.iter().map(|(name, set)| (name.as_str(), set.is_ok())).collect();
    assert_eq!(listed, [("ant", true), ("Bad", false), ("Zoo", true)]);
    assert!(sets[1].1.as_ref().unwrap_err().contains("Bad: line 2: expected \"Level:\""));
}

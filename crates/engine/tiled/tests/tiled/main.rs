//! Maps as a game meets them.

mod drawing;
mod loading;
mod solids;

use std::fs;

use parlor_engine::TileMap;
use proptest::test_runner::{Config, RngSeed};

const MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/maps");

fn load(name: &str) -> TileMap {
    TileMap::load(&format!("{MAPS}/{name}.tmx"), |path| fs::read(path).ok()).unwrap()
}

fn source(name: &str) -> String {
    fs::read_to_string(format!("{MAPS}/{name}")).unwrap()
}

/// Loads `text` as a map beside the others, with `extra` files in front of theirs.
fn load_text(text: impl AsRef<[u8]>, extra: &[(&str, &str)]) -> Result<TileMap, String> {
    let read = |path: &str| match extra.iter().find(|(name, _)| *name == path) {
        Some((_, text)) => Some(text.as_bytes().to_vec()),
        None if path == "test.tmx" => Some(text.as_ref().to_vec()),
        None => fs::read(format!("{MAPS}/{path}")).ok(),
    };
    TileMap::load("test.tmx", read).map_err(|error| error.to_string())
}

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

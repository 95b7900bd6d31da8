//! The game's music. One piece serves the menus and the matches, so that it never starts over.

use parlor_engine::{Asset, Music, asset};

pub(super) static THEME: Asset<Music> = asset!("music.tune");

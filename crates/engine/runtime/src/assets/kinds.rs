//! The engine's own kinds of asset.

use std::error::Error;

use parlor_canvas::{Font, Image};

use super::{AssetFile, Load};
use crate::{Music, Sound};

/// A PNG file.
impl Load for Image {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        Ok(Self::from_png(file.bytes())?)
    }
}

/// A TrueType or OpenType file.
impl Load for Font {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        Ok(Self::from_static(file.bytes())?)
    }
}

/// Notes in a `.tune` or `.txt` file, or else WAV or Ogg Vorbis.
impl Load for Sound {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        if is_tune(file) {
            return Ok(Self::from_tune(&String::load(file)?)?);
        }
        cfg_select! {
            feature = "sound-files" => Ok(Self::from_bytes(file.bytes())?),
            _ => Err(NEEDS_FEATURE.into()),
        }
    }
}

/// As for a [`Sound`]. A recording is streamed from where it is embedded.
impl Load for Music {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        if is_tune(file) {
            return Ok(Self::from_tune(&String::load(file)?)?);
        }
        cfg_select! {
            feature = "sound-files" => Ok(Self::from_bytes(file.bytes())?),
            _ => Err(NEEDS_FEATURE.into()),
        }
    }
}

#[cfg(not(feature = "sound-files"))]
const NEEDS_FEATURE: &str =
    "this is no .tune file, and a recording needs parlor-engine's feature sound-files";

fn is_tune(file: &AssetFile) -> bool {
    let name = file.name().to_ascii_lowercase();
    name.ends_with(".tune") || name.ends_with(".txt")
}

/// Text in UTF-8.
impl Load for String {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        let text = str::from_utf8(file.bytes()).map_err(|_| "this is not UTF-8 text")?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    }
}

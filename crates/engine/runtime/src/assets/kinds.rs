//! The engine's own kinds of asset.

use std::error::Error;

use parlor_canvas::{Font, Image};

use super::{AssetFile, Load};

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

/// A WAV or Ogg Vorbis file.
#[cfg(feature = "sound-files")]
impl Load for crate::Sound {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        Ok(Self::from_bytes(file.bytes())?)
    }
}

/// Text in UTF-8.
impl Load for String {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        let text = str::from_utf8(file.bytes()).map_err(|_| "this is not UTF-8 text")?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    }
}

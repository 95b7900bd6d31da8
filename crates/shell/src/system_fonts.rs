//! Finds fonts on this machine for characters that the embedded ones lack.

use std::collections::HashSet;

use fontdb::{Database, FaceInfo, Style, Weight};
use parlor_engine::Font;

#[derive(Default)]
pub(crate) struct SystemFonts {
    /// Loaded on first use, since most runs never need it.
    database: Option<Database>,
    requested: HashSet<char>,
}

/// Lower is better: upright, of normal weight, and with Simplified Chinese shapes.
fn rank(face: &FaceInfo) -> impl Ord + use<> {
    let family = face.families.first().map_or("", |family| &family.0);
    let is_preferred =
        ["Sans CJK SC", "Sans SC", "PingFang SC", "YaHei"].iter().any(|name| family.contains(name));
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        !is_preferred,
        !family.contains("Sans"),
        face.monospaced,
        family.to_owned(),
    )
}

impl SystemFonts {
    /// Fonts that between them have as many of `characters` as can be found. Each is looked up only once.
    pub(crate) fn find(&mut self, characters: impl IntoIterator<Item = char>) -> Vec<Font> {
        let mut wanted: Vec<char> =
            characters.into_iter().filter(|&character| self.requested.insert(character)).collect();
        if wanted.is_empty() {
            return Vec::new();
        }
        let database = self.database.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_cached_key(|face| rank(face));
        let mut fonts = Vec::new();
        for face in faces {
            let load = |bytes: &[u8], index| {
                let parsed = ttf_parser::Face::parse(bytes, index).ok()?;
                let has = |character: &char| {
                    parsed
                        .glyph_index(*character)
                        .is_some_and(|glyph| parsed.glyph_bounding_box(glyph).is_some())
                };
                wanted.iter().any(has).then(|| Font::from_bytes(bytes.to_vec(), index).ok())?
            };
            if let Some(font) = database.with_face_data(face.id, load).flatten() {
                wanted.retain(|&character| !font.has(character));
                fonts.push(font);
            }
            if wanted.is_empty() {
                break;
            }
        }
        fonts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a system font with Chinese, such as fonts-noto-cjk"]
    fn a_rare_character_of_a_name_is_found_once() {
        let mut fonts = SystemFonts::default();
        let found = fonts.find(['鑫', '\u{10fffd}']);
        assert!(found.len() == 1 && found[0].has('鑫'));
        assert!(fonts.find(['鑫']).is_empty());
    }
}

//! Refuses what is unsupported or unsafe in a file, and tidies what `tiled` would misread.

use super::files::Files;
use super::xml::Element;
use super::{Result, cells, fault, unsupported};

/// Beyond this, an `f32` no longer counts whole pixels.
const MAX_NUMBER: f32 = 16_777_216.0;
const MAX_TILE_SIDE: u32 = 16_384;
/// Each tile object copies its tile's class.
const MAX_CLASS_BYTES: usize = 255;
const NUMBERS: [&str; 14] = [
    "x",
    "y",
    "width",
    "height",
    "rotation",
    "opacity",
    "offsetx",
    "offsety",
    "parallaxx",
    "parallaxy",
    "parallaxoriginx",
    "parallaxoriginy",
    "spacing",
    "margin",
];

pub(super) fn document(root: &mut Element, path: &str, files: &mut Files) -> Result<()> {
    let is_infinite = root.get("infinite") == Some("1");
    let is_template = root.name == "template";
    Checker { path, files, is_infinite, is_template }.element(root, true)
}

struct Checker<'c, 'a> {
    path: &'c str,
    files: &'c mut Files<'a>,
    is_infinite: bool,
    is_template: bool,
}

impl Checker<'_, '_> {
    fn element(&mut self, element: &mut Element, is_root: bool) -> Result<()> {
        element.children.retain(is_needed);
        check_attributes(element)?;
        match element.name.as_str() {
            "map" => check_map(element)?,
            "tileset" => self.tileset(element, is_root)?,
            "image" => self.image(element)?,
            "object" => self.object(element)?,
            "layer" => cells::check_layer(element, self.is_infinite, &mut self.files.cells)?,
            "text" => return Err(unsupported("text objects")),
            _ => {}
        }
        for child in &mut element.children {
            self.element(child, false)?;
        }
        Ok(())
    }

    fn tileset(&mut self, tileset: &mut Element, is_root: bool) -> Result<()> {
        if !is_root {
            tileset.number::<u32>("firstgid")?;
            // Many templates may name the same tileset, but a map names each once.
            self.files.tilesets.spend(u64::from(self.files.is_in_map()))?;
        }
        if let Some(source) = tileset.get("source").filter(|_| !is_root) {
            let name = self.files.add_document(self.path, source, "tileset")?;
            tileset.attributes.retain(|name, _| name == "firstgid");
            tileset.set("source", &name);
            tileset.children.clear();
            tileset.text.clear();
        } else {
            // As in Tiled, the image decides how many tiles there are.
            tileset.attributes.remove("source");
            tileset.set("tilecount", "0");
            tileset.set("columns", "0");
            tileset.number::<u32>("tilewidth")?;
            tileset.number::<u32>("tileheight")?;
        }
        Ok(())
    }

    fn image(&mut self, image: &mut Element) -> Result<()> {
        let source = image.get("source").ok_or_else(|| unsupported("images embedded in the XML"))?;
        let name = self.files.add_image(self.path, source)?;
        image.set("source", &name);
        // The size is optional, and may be out of date.
        image.set("width", "0");
        image.set("height", "0");
        Ok(())
    }

    fn object(&mut self, object: &mut Element) -> Result<()> {
        if let Some(template) = object.get("template") {
            if self.is_template {
                return Err(unsupported("templates made from templates"));
            }
            let name = self.files.add_document(self.path, template, "template")?;
            object.set("template", &name);
        }
        // Tiled 1.9 wrote `class`, which `tiled` would let the template's override.
        if let Some(class) = object.attributes.remove("class") {
            object.set("type", &class);
        }
        Ok(())
    }
}

/// Terrain serves only the editor. Tiled writes an empty value for a colour or an image that is not set.
fn is_needed(element: &Element) -> bool {
    match element.name.as_str() {
        "wangsets" => false,
        "property" | "item" => !(element.get("type") == Some("color") && element.get("value") == Some("")),
        "image" => element.get("source") != Some(""),
        _ => true,
    }
}

fn check_attributes(element: &Element) -> Result<()> {
    let is_number = |text: &str| text.parse::<f32>().is_ok_and(|number| number.abs() <= MAX_NUMBER);
    for (name, value) in &element.attributes {
        let is_good = match name.as_str() {
            "mode" if value != "normal" => return Err(unsupported(&format!("blend modes ({value:.40})"))),
            "points" => value.split([' ', ',']).all(is_number),
            "type" | "class" => value.len() <= MAX_CLASS_BYTES,
            "tilewidth" | "tileheight" => value.parse().is_ok_and(|side: u32| side <= MAX_TILE_SIDE),
            name => !NUMBERS.contains(&name) || is_number(value),
        };
        if !is_good {
            return Err(element.bad(name));
        }
    }
    Ok(())
}

fn check_map(map: &mut Element) -> Result<()> {
    match map.get("orientation") {
        Some("orthogonal") => {}
        Some(other) => return Err(unsupported(&format!("{other:.40} maps"))),
        None => return Err(fault("<map> has no orientation")),
    }
    for side in ["tilewidth", "tileheight"] {
        if map.number::<u32>(side)? == 0 {
            return Err(map.bad(side));
        }
    }
    map.attributes.entry("version".to_owned()).or_default();
    Ok(())
}

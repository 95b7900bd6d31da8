//! The files that a map names.
//!
//! `tiled` knows each as `/N`, its place in a list here, so no platform's idea of a path comes into it.

use std::collections::BTreeMap;
use std::path::Path;

use parlor_canvas::{Color, Filter, Image};
use parlor_core::decode_text;

use super::xml::Element;
use super::{Budget, Result, check, fault, unsupported};

pub(super) type Reader<'a> = dyn FnMut(&str) -> Option<Box<dyn AsRef<[u8]> + 'a>> + 'a;

/// A map names a template, which names a tileset, whose collision shapes may name a template.
const MAX_CHAIN: usize = 6;
const MAX_PATH_BYTES: usize = 1024;

pub(super) struct Files<'a> {
    read: &'a mut Reader<'a>,
    /// Each path, with its checked text if it is XML.
    list: Vec<(String, String)>,
    indices: BTreeMap<(String, &'static str), usize>,
    /// The documents that are being read, outermost first.
    chain: Vec<String>,
    images: BTreeMap<(usize, Option<[u8; 3]>), Image>,
    bytes: Budget,
    elements: Budget,
    pixels: Budget,
    pub(super) cells: Budget,
    pub(super) tilesets: Budget,
}

impl<'a> Files<'a> {
    pub(super) fn new(read: &'a mut Reader<'a>) -> Self {
        Self {
            read,
            list: Vec::new(),
            indices: BTreeMap::new(),
            chain: Vec::new(),
            images: BTreeMap::new(),
            bytes: Budget::new(64 << 20, "bytes of XML, with each use of a template counted"),
            elements: Budget::new(1 << 18, "XML elements, with each use of a template counted"),
            pixels: Budget::new(1 << 26, "pixels in its images"),
            cells: Budget::new(super::cells::MAX_CELLS, "cells in its tile layers"),
            tilesets: Budget::new(256, "tilesets"),
        }
    }

    /// Reads and checks the XML file that `from` calls `link`, whose root is `kind`, and gives its name for `tiled`.
    pub(super) fn add_document(&mut self, from: &str, link: &str, kind: &'static str) -> Result<String> {
        let path = resolve(from, link)?;
        if let Some(&index) = self.indices.get(&(path.clone(), kind)) {
            if kind == "template" {
                // Each object gets its own copy.
                let text = &self.list[index].1;
                self.bytes.spend(text.len() as u64)?;
                self.elements.spend(text.matches("<property").count() as u64)?;
            }
            return Ok(format!("/{index}"));
        }
        if self.chain.contains(&path) || self.chain.len() == MAX_CHAIN {
            return Err(fault(format!(
                "files name each other in a circle, or too deeply: {} → {path}",
                self.chain.join(" → ")
            )));
        }
        self.chain.push(path.clone());
        let text = self.checked_text(&path, kind).map_err(|fault| fault.in_file(&path))?;
        self.chain.pop();
        Ok(self.add(path, kind, text))
    }

    /// Notes an image, which is read once its colour key is known, and gives its name for `tiled`.
    pub(super) fn add_image(&mut self, from: &str, link: &str) -> Result<String> {
        Ok(self.add(resolve(from, link)?, "image", String::new()))
    }

    pub(super) fn document(&self, name: &Path) -> Option<&[u8]> {
        Some(self.list[self.index(name)?].1.as_bytes())
    }

    pub(super) fn image(&mut self, image: &tiled::Image) -> Result<Image> {
        let index = self.index(&image.source).ok_or_else(|| fault("an image has no file"))?;
        let key = image.transparent_colour.map(|key| [key.red, key.green, key.blue]);
        if let Some(image) = self.images.get(&(index, key)) {
            return Ok(image.clone());
        }
        let path = self.list[index].0.clone();
        let image = self.decode_image(&path, key).map_err(|fault| fault.in_file(&path))?;
        self.images.insert((index, key), image.clone());
        Ok(image)
    }

    /// Whether the file being checked is the map itself.
    pub(super) fn is_in_map(&self) -> bool {
        self.chain.len() == 1
    }

    pub(super) fn spend_pixels(&mut self, width: u32, height: u32) -> Result<()> {
        self.pixels.spend(u64::from(width) * u64::from(height))
    }

    fn add(&mut self, path: String, kind: &'static str, text: String) -> String {
        let index = *self.indices.entry((path.clone(), kind)).or_insert(self.list.len());
        if index == self.list.len() {
            self.list.push((path, text));
        }
        format!("/{index}")
    }

    fn index(&self, name: &Path) -> Option<usize> {
        name.file_name()?.to_str()?.parse().ok().filter(|&index| index < self.list.len())
    }

    fn read(&mut self, path: &str) -> Result<Box<dyn AsRef<[u8]> + 'a>> {
        (self.read)(path).ok_or_else(|| fault("the file cannot be read"))
    }

    fn checked_text(&mut self, path: &str, kind: &str) -> Result<String> {
        let file = self.read(path)?;
        let bytes = (*file).as_ref();
        self.bytes.spend(bytes.len() as u64)?;
        let text = decode_text(bytes).map_err(fault)?;
        if text.trim_start().starts_with('{') {
            return Err(unsupported("JSON maps, tilesets and templates"));
        }
        let mut root = Element::parse(&text, &mut self.elements)?;
        if root.name != kind {
            return Err(fault(format!("this is not a {kind}: it starts with <{:.40}>", root.name)));
        }
        check::document(&mut root, path, self)?;
        Ok(root.to_string())
    }

    fn decode_image(&mut self, path: &str, key: Option<[u8; 3]>) -> Result<Image> {
        let file = self.read(path)?;
        let mut image = Image::from_png((*file).as_ref()).map_err(fault)?;
        self.spend_pixels(image.width(), image.height())?;
        if let Some([r, g, b]) = key {
            let keyed = |color: &Color| *color != Color::rgba(r, g, b, 255);
            let pixel = |x, y| image.pixel(x, y).filter(keyed).unwrap_or(Color::TRANSPARENT);
            image = Image::from_fn(image.width(), image.height(), pixel);
        }
        Ok(image.with_filter(Filter::Nearest))
    }
}

/// The path of what the file `from` calls `link`: `/` between folders, no `.`, and `..` only at the start.
fn resolve(from: &str, link: &str) -> Result<String> {
    let link = link.replace('\\', "/");
    let is_absolute = link.starts_with('/') || link.get(1..3) == Some(":/");
    let folder = from.rfind('/').filter(|_| !is_absolute).map_or("", |end| &from[..=end]);
    let whole = format!("{folder}{link}");
    if whole.len() > MAX_PATH_BYTES {
        return Err(fault(format!("a path is longer than {MAX_PATH_BYTES} bytes")));
    }
    let relative = whole.trim_start_matches('/');
    let mut parts = Vec::new();
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    Ok(whole[..whole.len() - relative.len()].to_owned() + &parts.join("/"))
}

//! A tree of XML elements, of bounded size and depth.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::{Budget, Result, fault};

const MAX_DEPTH: usize = 32;
const MAX_ATTRIBUTES: usize = 64;

#[derive(Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) attributes: BTreeMap<String, String>,
    pub(super) children: Vec<Element>,
    pub(super) text: String,
}

impl Element {
    /// Reads a document's root, with each element taken from `elements`.
    pub(super) fn parse(text: &str, elements: &mut Budget) -> Result<Self> {
        let mut reader = Reader::from_str(text);
        reader.expand_empty_elements(true);
        let mut open: Vec<Self> = Vec::new();
        loop {
            let event = reader.read_event();
            let damaged = |cause: &dyn fmt::Display| {
                let before = &text[..text.floor_char_boundary(reader.buffer_position())];
                fault(format!("line {}: {cause}", 1 + before.matches('\n').count()))
            };
            match (event.map_err(|error| damaged(&error))?, open.last_mut()) {
                (Event::Start(tag), _) => {
                    elements.spend(1)?;
                    if open.len() == MAX_DEPTH {
                        return Err(damaged(&format!("elements are nested more than {MAX_DEPTH} deep")));
                    }
                    open.push(Self::start(&tag).map_err(|error| damaged(&error))?);
                }
                (Event::End(_), Some(_)) => {
                    let element = open.pop().unwrap_or_default();
                    match open.last_mut() {
                        Some(parent) if is_plain(&element.name) => parent.children.push(element),
                        Some(_) => {}
                        None => return Ok(element),
                    }
                }
                (Event::Text(text), Some(element)) => {
                    element.text += &text.unescape().map_err(|error| damaged(&error))?;
                }
                (Event::CData(text), Some(element)) => element.text += &String::from_utf8_lossy(&text),
                (Event::Eof, Some(element)) => {
                    return Err(damaged(&format!("it ends inside <{}>", element.name)));
                }
                (Event::Eof, None) => return Err(fault("this is not a Tiled file")),
                _ => {}
            }
        }
    }

    fn start(tag: &BytesStart) -> std::result::Result<Self, Box<dyn std::error::Error>> {
        let mut element = Self { name: str::from_utf8(tag.name().0)?.to_owned(), ..Self::default() };
        for (count, attribute) in tag.attributes().enumerate() {
            if count == MAX_ATTRIBUTES {
                return Err(format!("an element has more than {MAX_ATTRIBUTES} attributes").into());
            }
            let attribute = attribute?;
            let name = str::from_utf8(attribute.key.0)?;
            if is_plain(name) {
                element.set(name, &attribute.unescape_value()?);
            }
        }
        Ok(element)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        self.attributes.insert(name.to_owned(), value.to_owned());
    }

    /// An attribute that must be there, and a number.
    pub(super) fn number<T: FromStr>(&self, name: &str) -> Result<T> {
        let value = self.get(name).ok_or_else(|| fault(format!("<{}> has no {name}", self.name)))?;
        value.parse().map_err(|_| self.bad(name))
    }

    pub(super) fn bad(&self, name: &str) -> super::Fault {
        fault(format!("<{}> cannot have {name}=\"{:.40}\"", self.name, self.get(name).unwrap_or_default()))
    }
}

/// Tiled's names are all plain. Others are dropped, since `tiled` would read `a:b` as an unchecked `b`.
fn is_plain(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.name)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", escape(value))?;
        }
        if self.children.is_empty() && self.text.is_empty() {
            return f.write_str("/>");
        }
        write!(f, ">{}", escape(&self.text))?;
        for child in &self.children {
            child.fmt(f)?;
        }
        write!(f, "</{}>", self.name)
    }
}

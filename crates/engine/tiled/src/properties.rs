//! Custom properties.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_canvas::Color;

type Table = Arc<BTreeMap<String, Property>>;

/// The custom properties of a map, layer, tile or object.
///
/// The typed getters give `None` for a property that is missing or of another type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    own: Table,
    /// Those of an object's tile, which many objects may share.
    inherited: Option<Table>,
}

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// A `bool`.
    Bool(bool),
    /// An `int`.
    Int(i32),
    /// A `float`.
    Float(f32),
    /// A `string`, or the path of a `file` as it is written.
    Text(String),
    /// A `color`. One that is not set is left out.
    Color(Color),
    /// The [`id`](crate::MapObject::id) of an object, or 0 for none.
    Object(u32),
    /// The members of a class. Tiled saves only those that differ from their defaults.
    Class(Properties),
    /// A list.
    List(Vec<Property>),
}

impl Properties {
    pub(crate) fn new(own: BTreeMap<String, Property>) -> Self {
        Self { own: own.into(), inherited: None }
    }

    pub(crate) fn inherit(&mut self, parent: &Self) {
        self.inherited = Some(Arc::clone(&parent.own));
    }

    /// A property of any type.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.own.get(name).or_else(|| self.inherited.as_ref()?.get(name))
    }

    /// Whether a `bool` is there and true.
    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Property::Bool(true))
    }

    /// An `int`.
    pub fn int(&self, name: &str) -> Option<i32> {
        if let Property::Int(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// A `float` or an `int`.
    pub fn float(&self, name: &str) -> Option<f32> {
        match self.get(name)? {
            Property::Float(value) => Some(*value),
            Property::Int(value) => Some(*value as f32),
            _ => None,
        }
    }

    /// A `string` or a `file`.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Property::Text(value) = self.get(name)? { Some(value) } else { None }
    }

    /// Every property with its name, in the same order each time.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        let inherited = self.inherited.iter().flat_map(|table| table.iter());
        let inherited = inherited.filter(|(name, _)| !self.own.contains_key(*name));
        self.own.iter().chain(inherited).map(|(name, value)| (name.as_str(), value))
    }
}

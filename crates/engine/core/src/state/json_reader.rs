//! Reads what [`json_writer`](super::json_writer) writes.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::{Error, Map, Result, Value};

use super::json_writer::{FLOAT, INT, MAP, SOME};

pub(super) fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    T::deserialize(Reader(&serde_json::from_str(json)?))
}

/// The key and value of an object that has only one.
fn as_tagged(value: &Value) -> Option<(&str, &Value)> {
    let (tag, content) = value.as_object().filter(|object| object.len() == 1)?.iter().next()?;
    Some((tag, content))
}

struct Reader<'a>(&'a Value);

fn fields(
    object: &Map<String, Value>,
) -> MapDeserializer<'_, impl Iterator<Item = (&str, Reader<'_>)>, Error> {
    MapDeserializer::new(object.iter().map(|(key, value)| (key.as_str(), Reader(value))))
}

fn as_entry(pair: &Value) -> Result<(Reader<'_>, Reader<'_>)> {
    match pair.as_array().map(Vec::as_slice) {
        Some([key, value]) => Ok((Reader(key), Reader(value))),
        _ => Err(Error::custom("an entry of a map is not a key and a value")),
    }
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match (as_tagged(self.0), self.0) {
            (Some((FLOAT, Value::String(text))), _) => {
                visitor.visit_f64(text.parse().map_err(Error::custom)?)
            }
            (Some((INT, Value::String(digits))), _) => match digits.parse() {
                Ok(number) => visitor.visit_u128(number),
                Err(_) => visitor.visit_i128(digits.parse().map_err(Error::custom)?),
            },
            (Some((MAP, Value::Array(pairs))), _) => {
                let entries: Vec<_> = pairs.iter().map(as_entry).collect::<Result<_>>()?;
                MapDeserializer::new(entries.into_iter()).deserialize_any(visitor)
            }
            (Some((SOME, content)), _) => visitor.visit_some(Reader(content)),
            (_, Value::Object(object)) => fields(object).deserialize_any(visitor),
            (_, Value::Array(items)) => {
                SeqDeserializer::new(items.iter().map(Reader)).deserialize_any(visitor)
            }
            (_, scalar) => scalar.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match as_tagged(self.0) {
            Some((SOME, content)) => visitor.visit_some(Reader(content)),
            _ if self.0.is_null() => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match self.0 {
            Value::Object(object) => visitor.visit_enum(MapAccessDeserializer::new(fields(object))),
            other => other.deserialize_enum(name, variants, visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier
    }
}

impl<'de> IntoDeserializer<'de, Error> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

//! Writes a state as JSON that reads back exactly.
//!
//! It is what `serde_json` writes, except where that refuses a value or loses it:
//!
//! | Value | JSON |
//! |---|---|
//! | An infinity or NaN | `{"$float":"-inf"}` |
//! | A 128-bit number | `{"$int":"5"}` |
//! | A map, whose keys may be of any type | `{"$map":[[key,value]]}` |
//! | `Some` of what would read as `None` | `{"$some":null}` |
//!
//! Hash maps and hash sets are sorted, so that equal states give equal text.

use serde::{Serialize, ser};
use serde_json::{Error, Result};

use super::is_unordered;

pub(super) const FLOAT: &str = "$float";
pub(super) const INT: &str = "$int";
pub(super) const MAP: &str = "$map";
pub(super) const SOME: &str = "$some";

pub(super) fn write<T: Serialize>(value: &T) -> Result<String> {
    let mut writer = Writer(Vec::new());
    value.serialize(&mut writer)?;
    String::from_utf8(writer.0).map_err(ser::Error::custom)
}

struct Writer(Vec<u8>);

impl Writer {
    fn plain(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        serde_json::to_writer(&mut self.0, value)
    }

    fn key(&mut self, key: &str) -> Result<()> {
        self.plain(key)?;
        self.0.push(b':');
        Ok(())
    }

    /// Starts an object whose one key is `tag`.
    fn tag(&mut self, tag: &str) -> Result<&mut Self> {
        self.0.push(b'{');
        self.key(tag)?;
        Ok(self)
    }

    fn tagged(&mut self, tag: &str, value: &(impl Serialize + ?Sized)) -> Result<()> {
        value.serialize(self.tag(tag)?)?;
        self.0.push(b'}');
        Ok(())
    }

    /// Writes an array, in the order of its items' text if they have none of their own.
    fn array<I: IntoIterator<Item: Serialize>>(&mut self, items: I) -> Result<()> {
        let mut array = self.parts(b'[', "]")?;
        if is_unordered::<I>() {
            let mut texts = items.into_iter().map(|item| write(&item)).collect::<Result<Vec<_>>>()?;
            texts.sort_unstable();
            array.writer.0.extend_from_slice(texts.join(",").as_bytes());
        } else {
            for item in items {
                ser::SerializeSeq::serialize_element(&mut array, &item)?;
            }
        }
        array.close()
    }

    fn parts(&mut self, opening: u8, closing: &'static str) -> Result<Parts<'_>> {
        self.0.push(opening);
        Ok(Parts { writer: self, closing, is_empty: true })
    }
}

macro_rules! plain {
    ($($method:ident($type:ty),)*) => {$(
        fn $method(self, value: $type) -> Result<()> {
            self.plain(&value)
        }
    )*};
}

impl<'a> ser::Serializer for &'a mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Parts<'a>;
    type SerializeTuple = Parts<'a>;
    type SerializeTupleStruct = Parts<'a>;
    type SerializeTupleVariant = Parts<'a>;
    type SerializeMap = Parts<'a>;
    type SerializeStruct = Parts<'a>;
    type SerializeStructVariant = Parts<'a>;

    plain! {
        serialize_bool(bool),
        serialize_i8(i8),
        serialize_i16(i16),
        serialize_i32(i32),
        serialize_i64(i64),
        serialize_u8(u8),
        serialize_u16(u16),
        serialize_u32(u32),
        serialize_u64(u64),
        serialize_char(char),
        serialize_str(&str),
        serialize_bytes(&[u8]),
    }

    fn serialize_i128(self, value: i128) -> Result<()> {
        self.tagged(INT, &value.to_string())
    }

    fn serialize_u128(self, value: u128) -> Result<()> {
        self.tagged(INT, &value.to_string())
    }

    fn serialize_f32(self, value: f32) -> Result<()> {
        let start = self.0.len();
        self.plain(&value)?;
        // It will be read as an `f64`. Rounding twice can change the shortest digits, as for 7.038531e-26.
        if !serde_json::from_slice(&self.0[start..]).is_ok_and(|read: f64| read as f32 == value) {
            self.0.truncate(start);
            self.serialize_f64(value.into())?;
        }
        Ok(())
    }

    fn serialize_f64(self, value: f64) -> Result<()> {
        if value.is_finite() { self.plain(&value) } else { self.tagged(FLOAT, &value.to_string()) }
    }

    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        const OPENING: &[u8] = br#"{"$some":"#;
        let start = self.0.len();
        value.serialize(&mut *self)?;
        let written = &self.0[start..];
        if written == b"null" || written.starts_with(OPENING) {
            self.0.splice(start..start, OPENING.iter().copied());
            self.0.push(b'}');
        }
        Ok(())
    }

    fn serialize_unit(self) -> Result<()> {
        self.plain(&())
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Result<()> {
        self.plain(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<()> {
        self.tagged(variant, value)
    }

    fn collect_seq<I: IntoIterator<Item: Serialize>>(self, items: I) -> Result<()> {
        self.array(items)
    }

    fn collect_map<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>>(
        self,
        entries: I,
    ) -> Result<()> {
        self.tag(MAP)?.array(entries)?;
        self.0.push(b'}');
        Ok(())
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Parts<'a>> {
        self.parts(b'[', "]")
    }

    fn serialize_tuple(self, _: usize) -> Result<Parts<'a>> {
        self.parts(b'[', "]")
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Parts<'a>> {
        self.parts(b'[', "]")
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Parts<'a>> {
        self.tag(variant)?.parts(b'[', "]}")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Parts<'a>> {
        self.tag(MAP)?.parts(b'[', "]}")
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Parts<'a>> {
        self.parts(b'{', "}")
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Parts<'a>> {
        self.tag(variant)?.parts(b'{', "}}")
    }
}

/// An array or object that is still open.
struct Parts<'a> {
    writer: &'a mut Writer,
    closing: &'static str,
    is_empty: bool,
}

impl Parts<'_> {
    fn separate(&mut self) {
        if !std::mem::take(&mut self.is_empty) {
            self.writer.0.push(b',');
        }
    }

    fn close(self) -> Result<()> {
        self.writer.0.extend_from_slice(self.closing.as_bytes());
        Ok(())
    }
}

macro_rules! parts {
    ($($trait:ident::$method:ident($($key:ident)?),)*) => {$(
        impl ser::$trait for Parts<'_> {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Result<()> {
                self.separate();
                $(self.writer.key($key)?;)?
                value.serialize(&mut *self.writer)
            }

            fn end(self) -> Result<()> {
                self.close()
            }
        }
    )*};
}

parts! {
    SerializeSeq::serialize_element(),
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(key),
    SerializeStructVariant::serialize_field(key),
}

impl ser::SerializeMap for Parts<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        self.separate();
        self.writer.0.push(b'[');
        key.serialize(&mut *self.writer)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.writer.0.push(b',');
        value.serialize(&mut *self.writer)?;
        self.writer.0.push(b']');
        Ok(())
    }

    fn end(self) -> Result<()> {
        self.close()
    }
}

//! Feeds any serialisable value to a [`StateHasher`]. Stored logs depend on exactly what it feeds.
//!
//! Names of types and fields are left out, so that renaming one keeps old replays.

use std::fmt::{self, Display, Write as _};

use serde::{Serialize, ser};
use serde_json::{Error, Result};

use super::{StateHasher, is_unordered};

/// The name of a newtype whose content is stored but not hashed.
pub(crate) const UNHASHED: &str = "parlor::Unhashed";

pub(super) fn hash<T: Serialize + ?Sized>(value: &T, hasher: &mut StateHasher) -> Result<()> {
    value.serialize(Hashing(hasher))
}

struct Hashing<'a>(&'a mut StateHasher);

impl<'a> Hashing<'a> {
    fn parts(self) -> Result<Parts<'a>> {
        Ok(Parts { hasher: self.0, count: 0, skipped: 0 })
    }

    fn variant(self, name: &str) -> Self {
        Self(self.0.bytes(name.as_bytes()))
    }
}

macro_rules! forward {
    ($($method:ident($type:ty) => $add:ident,)*) => {$(
        fn $method(self, value: $type) -> Result<()> {
            self.0.$add(value);
            Ok(())
        }
    )*};
}

impl<'a> ser::Serializer for Hashing<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Parts<'a>;
    type SerializeTuple = Parts<'a>;
    type SerializeTupleStruct = Parts<'a>;
    type SerializeTupleVariant = Parts<'a>;
    type SerializeMap = Entries<'a>;
    type SerializeStruct = Parts<'a>;
    type SerializeStructVariant = Parts<'a>;

    forward! {
        serialize_bool(bool) => int,
        serialize_i8(i8) => int,
        serialize_i16(i16) => int,
        serialize_i32(i32) => int,
        serialize_i64(i64) => int,
        serialize_u8(u8) => int,
        serialize_u16(u16) => int,
        serialize_u32(u32) => int,
        serialize_u64(u64) => int,
        serialize_f32(f32) => float,
        serialize_bytes(&[u8]) => bytes,
    }

    fn serialize_i128(self, value: i128) -> Result<()> {
        self.serialize_u128(value as u128)
    }

    fn serialize_u128(self, value: u128) -> Result<()> {
        self.serialize_bytes(&value.to_le_bytes())
    }

    fn serialize_f64(self, value: f64) -> Result<()> {
        self.0.double(value);
        Ok(())
    }

    fn serialize_char(self, value: char) -> Result<()> {
        self.serialize_u32(value.into())
    }

    fn serialize_str(self, value: &str) -> Result<()> {
        self.serialize_bytes(value.as_bytes())
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Result<()> {
        let mut text = self.parts()?;
        write!(text, "{value}").map_err(ser::Error::custom)?;
        text.finish()
    }

    fn serialize_none(self) -> Result<()> {
        self.serialize_bool(false)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        hash(value, self.0.int(true))
    }

    fn serialize_unit(self) -> Result<()> {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<()> {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Result<()> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> Result<()> {
        if name == UNHASHED { Ok(()) } else { value.serialize(self) }
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<()> {
        value.serialize(self.variant(variant))
    }

    fn collect_seq<I: IntoIterator<Item: Serialize>>(self, items: I) -> Result<()> {
        if is_unordered::<I>() {
            return self.collect_map(items.into_iter().map(|item| (item, ())));
        }
        let mut parts = self.parts()?;
        for item in items {
            parts.add(&item)?;
        }
        parts.finish()
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Parts<'a>> {
        self.parts()
    }

    fn serialize_tuple(self, _: usize) -> Result<Parts<'a>> {
        self.parts()
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Parts<'a>> {
        self.parts()
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Parts<'a>> {
        self.variant(variant).parts()
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries<'a>> {
        Ok(Entries { hasher: self.0, key: 0, sum: 0 })
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Parts<'a>> {
        self.parts()
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Parts<'a>> {
        self.variant(variant).parts()
    }
}

/// The items of a sequence, or the fields of a tuple or struct. Their count follows them.
struct Parts<'a> {
    hasher: &'a mut StateHasher,
    count: usize,
    /// Fields that were skipped since the last one that was not. At the end of a struct they leave no trace, so
    /// that a new field with `skip_serializing_if` keeps old replays.
    skipped: usize,
}

impl Parts<'_> {
    fn add(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        if self.skipped > 0 {
            self.hasher.count(std::mem::take(&mut self.skipped)).count(self.count);
        }
        self.count += 1;
        hash(value, self.hasher)
    }

    fn finish(self) -> Result<()> {
        self.hasher.count(self.count);
        Ok(())
    }
}

impl fmt::Write for Parts<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.count += text.len();
        self.hasher.raw(text.as_bytes());
        Ok(())
    }
}

macro_rules! parts {
    ($($trait:ident::$method:ident($($key:ty)?),)*) => {$(
        impl ser::$trait for Parts<'_> {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Result<()> {
                self.add(value)
            }

            $(fn skip_field(&mut self, _: $key) -> Result<()> {
                self.skipped += 1;
                Ok(())
            })?

            fn end(self) -> Result<()> {
                self.finish()
            }
        }
    )*};
}

parts! {
    SerializeSeq::serialize_element(),
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(&'static str),
    SerializeStructVariant::serialize_field(&'static str),
}

/// The entries of a map, in any order.
struct Entries<'a> {
    hasher: &'a mut StateHasher,
    key: u64,
    sum: u64,
}

impl Entries<'_> {
    /// The hash of a value by itself. A sum of these does not depend on their order.
    fn hash_alone(&self, value: &(impl Serialize + ?Sized), seed: u64) -> Result<u64> {
        let mut hasher = self.hasher.another(seed);
        hash(value, &mut hasher)?;
        Ok(hasher.digest())
    }
}

impl ser::SerializeMap for Entries<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        self.key = self.hash_alone(key, 0)?;
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.sum = self.sum.wrapping_add(self.hash_alone(value, self.key)?);
        Ok(())
    }

    fn end(self) -> Result<()> {
        self.hasher.int(self.sum);
        Ok(())
    }
}

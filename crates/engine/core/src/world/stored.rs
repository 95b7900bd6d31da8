//! A world through serde.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, DeserializeSeed, SeqAccess, Visitor};
use serde::ser::{self, SerializeTuple};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pool::{Pool, Pools, short_name};
use super::{Object, Shared, World};
use crate::state::UNHASHED;

/// Lets serde store a [`World`], given every type of object that it can hold.
///
/// The world comes back exactly: its handles, its order of updates, and the hooks that are due.
///
/// ```
/// use parlor_engine::{Handle, Object, World, WorldOf};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Clone, Serialize, Deserialize)]
/// struct Ship { fuel: f32 }
/// impl Object for Ship {}
///
/// #[derive(Clone, Serialize, Deserialize)]
/// struct Missile { target: Handle<Ship> }
/// impl Object for Missile {}
///
/// #[derive(Serialize, Deserialize)]
/// struct Battle {
///     #[serde(with = "WorldOf::<(Ship, Missile)>")]
///     world: World,
/// }
///
/// let mut world = World::new(());
/// let target = world.spawn(Ship { fuel: 0.5 });
/// world.spawn(Missile { target });
/// let battle: Battle = serde_json::from_str(&serde_json::to_string(&Battle { world })?)?;
/// assert_eq!(battle.world.get(target).map(|ship| ship.fuel), Some(0.5));
/// # Ok::<(), serde_json::Error>(())
/// ```
///
/// List up to 24 types, and write a single one as `(Ship,)`. They are stored by name, so the list may be reordered and
/// may grow.
#[derive(Debug)]
pub struct WorldOf<Types>(PhantomData<Types>);

impl<Types> WorldOf<Types> {
    /// Writes a world.
    ///
    /// # Errors
    ///
    /// If a type that is not listed was ever spawned in it. The error names the type.
    pub fn serialize<S, W>(world: &World<S>, serializer: W) -> Result<W::Ok, W::Error>
    where
        S: Shared + Serialize,
        Types: ObjectTypes<S>,
        W: Serializer,
    {
        let pools = Listed::<_, Types>(&world.pools, PhantomData);
        StoredWorld { shared: &world.shared, pools }.serialize(serializer)
    }

    /// Reads a world.
    ///
    /// # Errors
    ///
    /// If it holds a type that is not listed, or its handles and objects do not fit together.
    pub fn deserialize<'de, S, D>(deserializer: D) -> Result<World<S>, D::Error>
    where
        S: Shared + Deserialize<'de>,
        Types: ObjectTypes<S>,
        D: Deserializer<'de>,
    {
        let StoredWorld { shared, pools } =
            StoredWorld::<S, Listed<Pools<S>, Types>>::deserialize(deserializer)?;
        Ok(World { shared, pools: pools.0 })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredWorld<S, P> {
    shared: S,
    /// Pairs of a [`Label`] and a pool, in the order of updates.
    pools: P,
}

/// A tuple of object types, which reads and writes the pool of any one of them.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a tuple of objects that derive `Serialize` and `Deserialize`",
    note = "write a single type as `(Ship,)`"
)]
pub trait ObjectTypes<S: Shared> {
    fn types() -> impl Iterator<Item = (TypeId, &'static str)>;

    fn full_names() -> impl Iterator<Item = &'static str>;
    fn write_pool<W: SerializeTuple>(id: TypeId, pools: &Pools<S>, pair: &mut W) -> Result<(), W::Error>;
    fn read_pool<'de, A: SeqAccess<'de>>(
        id: TypeId,
        pools: &mut Pools<S>,
        pair: &mut A,
    ) -> Result<(), A::Error>;
}

macro_rules! object_types {
    () => {};
    ($first:ident $($rest:ident)*) => {
        object_types!(impl: $first $($rest)*);
        object_types!($($rest)*);
    };
    (impl: $($type:ident)*) => {
        impl<S: Shared, $($type: Object<S> + Serialize + DeserializeOwned),*> ObjectTypes<S> for ($($type,)*) {
            fn types() -> impl Iterator<Item = (TypeId, &'static str)> {
                [$((TypeId::of::<$type>(), short_name::<$type>())),*].into_iter()
            }

            fn full_names() -> impl Iterator<Item = &'static str> {
                [$(std::any::type_name::<$type>()),*].into_iter()
            }

            fn write_pool<W: SerializeTuple>(id: TypeId, pools: &Pools<S>, pair: &mut W) -> Result<(), W::Error> {
                $(if id == TypeId::of::<$type>() && let Some(pool) = pools.find::<$type>() {
                    return pair.serialize_element(pool);
                })*
                Ok(())
            }

            fn read_pool<'de, A: SeqAccess<'de>>(
                id: TypeId,
                pools: &mut Pools<S>,
                pair: &mut A,
            ) -> Result<(), A::Error> {
                $(if id == TypeId::of::<$type>() {
                    return read_pool::<S, $type, A>(pools, pair);
                })*
                Ok(())
            }
        }
    };
}

object_types!(T1 T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T12 T13 T14 T15 T16 T17 T18 T19 T20 T21 T22 T23 T24);

fn read_pool<'de, S: Shared, T: Object<S> + DeserializeOwned, A: SeqAccess<'de>>(
    pools: &mut Pools<S>,
    pair: &mut A,
) -> Result<(), A::Error> {
    let damaged = |cause| de::Error::custom(format_args!("the pool of `{}` {cause}", short_name::<T>()));
    let pool: Pool<T> = pair.next_element()?.ok_or_else(|| damaged("is missing"))?;
    if pools.find::<T>().is_some() {
        return Err(damaged("is there twice"));
    } else if !pool.has_a_place_for_each_object() {
        return Err(damaged("does not have one handle for each object"));
    }
    *pools.find_or_add() = pool;
    Ok(())
}

/// A type's name in a file. Namesakes, such as `Shot<Fast>` and `Shot<Slow>`, have their whole paths.
struct Label(&'static str);

fn labels<S: Shared, Types: ObjectTypes<S>>() -> impl Iterator<Item = (TypeId, Label)> {
    Types::types().zip(Types::full_names()).map(|((id, name), full_name)| {
        let has_namesake = Types::types().any(|(other_id, other)| other == name && other_id != id);
        (id, Label(if has_namesake { full_name } else { name }))
    })
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Serialize for Label {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.serialize_newtype_struct(UNHASHED, &format_args!("{self}"))
    }
}

#[derive(Deserialize)]
#[serde(rename = "parlor::Unhashed")]
struct StoredLabel(String);

/// Pools, with the types to read or write them by.
struct Listed<P, Types>(P, PhantomData<Types>);

impl<S: Shared, Types: ObjectTypes<S>> Serialize for Listed<&Pools<S>, Types> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let pair = |(id, name)| Pair::<S, Types> { pools: self.0, id, name, types: PhantomData };
        serializer.collect_seq(self.0.types().map(pair))
    }
}

struct Pair<'a, S: Shared, Types> {
    pools: &'a Pools<S>,
    id: TypeId,
    name: &'static str,
    types: PhantomData<Types>,
}

impl<S: Shared, Types: ObjectTypes<S>> Serialize for Pair<'_, S, Types> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let Some((_, label)) = labels::<S, Types>().find(|(id, _)| *id == self.id) else {
            return Err(ser::Error::custom(unlisted(self.name)));
        };
        let mut pair = serializer.serialize_tuple(2)?;
        pair.serialize_element(&label)?;
        Types::write_pool(self.id, self.pools, &mut pair)?;
        pair.end()
    }
}

fn unlisted(name: &str) -> String {
    format!("the world holds the type `{name}`, which its `WorldOf` does not list")
}

impl<'de, S: Shared, Types: ObjectTypes<S>> Deserialize<'de> for Listed<Pools<S>, Types> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Pools::default(), PhantomData))
    }
}

/// Reads all pools.
impl<'de, S: Shared, Types: ObjectTypes<S>> Visitor<'de> for Listed<Pools<S>, Types> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of pools")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut pairs: A) -> Result<Self, A::Error> {
        while pairs.next_element_seed(Listed(&mut self.0, self.1))?.is_some() {}
        Ok(self)
    }
}

impl<'de, S: Shared, Types: ObjectTypes<S>> DeserializeSeed<'de> for Listed<&mut Pools<S>, Types> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_tuple(2, self)
    }
}

/// Reads one more pool.
impl<'de, S: Shared, Types: ObjectTypes<S>> Visitor<'de> for Listed<&mut Pools<S>, Types> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a type's name and its pool")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<(), A::Error> {
        let StoredLabel(name) = pair.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        match labels::<S, Types>().find(|(_, label)| label.to_string() == name) {
            Some((id, _)) => Types::read_pool(id, self.0, &mut pair),
            None => Err(de::Error::custom(unlisted(&name))),
        }
    }
}

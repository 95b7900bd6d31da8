//! Maps from the [Tiled](https://www.mapeditor.org) editor: drawing them, reading their objects, and moving a box
//! against their tiles.
//!
//! It touches no file system. Games name `parlor-engine`, with its feature `tiled`.

mod draw;
mod layer;
mod load;
mod map;
mod object;
mod properties;
mod solids;
mod sweep;
mod tile;

pub use layer::MapLayer;
pub use load::MapError;
pub use map::TileMap;
pub use object::{MapObject, ObjectShape};
pub use properties::{Properties, Property};
pub use solids::{Solid, SolidGrid};
pub use sweep::Moved;
pub use tile::Tile;

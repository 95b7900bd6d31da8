//! The objects of an object layer.

use std::sync::Arc;

use parlor_core::{Rect, Transform, Vec2};

use crate::tile::Flips;
use crate::{Properties, Tile};

/// Something placed on an object layer: a spawn point, a trigger, a path or a tile.
#[derive(Clone, Debug)]
pub struct MapObject {
    /// Unique in its map. [`Property::Object`](crate::Property::Object) refers to it.
    pub id: u32,
    /// Its name, which may be empty.
    pub name: String,
    /// Its class, or its tile's if it has none. Older versions of Tiled call this its type.
    pub class: String,
    /// Its custom properties, with those of its template and its tile behind them.
    pub properties: Properties,
    /// Where it is on the map, with its layer's offset. For a tile that is usually the bottom left corner.
    pub position: Vec2,
    /// How far it is turned clockwise about `position`, in radians.
    pub rotation: f32,
    /// Its shape on the map, before it is turned.
    pub shape: ObjectShape,
    /// Whether it is shown in Tiled.
    pub is_visible: bool,
    pub(crate) opacity: f32,
    pub(crate) tile: Option<(Arc<Tile>, Flips)>,
}

/// The shape of a [`MapObject`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// Just its position.
    Point,
    /// A rectangle, or the area of a tile.
    Rect(Rect),
    /// The ellipse inside a rectangle.
    Ellipse(Rect),
    /// A rectangle with two round ends.
    Capsule(Rect),
    /// A closed outline.
    Polygon(Vec<Vec2>),
    /// An open line.
    Polyline(Vec<Vec2>),
}

impl MapObject {
    /// The upright box around it, as it is turned.
    pub fn bounds(&self) -> Rect {
        match &self.shape {
            ObjectShape::Point => Rect::around(self.position, 0.0, 0.0),
            ObjectShape::Rect(area) | ObjectShape::Ellipse(area) | ObjectShape::Capsule(area) => {
                if self.rotation == 0.0 { *area } else { self.turn().bounds_of(*area) }
            }
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => {
                let turn = self.turn();
                let points = points.iter().map(|point| turn.apply(*point));
                let min = points.clone().reduce(Vec2::min).unwrap_or(self.position);
                Rect::spanning(min, points.fold(min, Vec2::max))
            }
        }
    }

    /// The tile that it shows, if it is a tile object.
    pub fn tile(&self) -> Option<&Tile> {
        self.tile.as_ref().map(|(tile, _)| &**tile)
    }

    pub(crate) fn turn(&self) -> Transform {
        if self.rotation == 0.0 {
            return Transform::IDENTITY;
        }
        Transform::translation(-self.position)
            .then(Transform::rotation(self.rotation))
            .then(Transform::translation(self.position))
    }
}

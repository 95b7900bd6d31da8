//! Converts objects and properties.

use std::sync::Arc;

use parlor_canvas::Color;
use parlor_core::{Rect, Vec2, vec2};
use tiled::{ObjectAlignment, PropertyValue};

use crate::tile::Flips;
use crate::{MapObject, ObjectShape, Properties, Property, Tile};

/// An object without its tile, on a layer that is moved by `offset`.
pub(super) fn convert(object: &tiled::ObjectData, offset: Vec2) -> MapObject {
    let position = vec2(object.x, object.y) + offset;
    let area = |width: &f32, height: &f32| Rect::new(position.x, position.y, *width, *height);
    let placed = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| position + vec2(x, y)).collect();
    let shape = match &object.shape {
        tiled::ObjectShape::Rect { width, height } => ObjectShape::Rect(area(width, height)),
        tiled::ObjectShape::Ellipse { width, height } => ObjectShape::Ellipse(area(width, height)),
        tiled::ObjectShape::Capsule { width, height } => ObjectShape::Capsule(area(width, height)),
        tiled::ObjectShape::Polygon { points } => ObjectShape::Polygon(placed(points)),
        tiled::ObjectShape::Polyline { points } => ObjectShape::Polyline(placed(points)),
        // Text has been refused by now.
        tiled::ObjectShape::Point(..) | tiled::ObjectShape::Text { .. } => ObjectShape::Point,
    };
    MapObject {
        id: object.id(),
        name: object.name.clone(),
        class: object.user_type.clone(),
        properties: properties(&object.properties),
        position,
        rotation: object.rotation.to_radians(),
        shape,
        is_visible: object.visible,
        opacity: object.opacity,
        tile: None,
    }
}

/// Makes `object` a tile object.
pub(super) fn give_tile(object: &mut MapObject, tile: &Arc<Tile>, flips: Flips, alignment: ObjectAlignment) {
    let size = match object.shape {
        ObjectShape::Rect(area) if area.has_area() => vec2(area.width, area.height),
        _ => tile.still.size(),
    };
    let (across, down) = match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    };
    let corner = object.position - vec2(size.x * across, size.y * down);
    object.shape = ObjectShape::Rect(Rect::new(corner.x, corner.y, size.x, size.y));
    if object.class.is_empty() {
        object.class.clone_from(&tile.class);
    }
    object.properties.inherit(&tile.properties);
    object.tile = Some((Arc::clone(tile), flips));
}

pub(super) fn properties(properties: &tiled::Properties) -> Properties {
    Properties::new(properties.iter().map(|(name, value)| (name.clone(), property(value))).collect())
}

fn property(value: &PropertyValue) -> Property {
    match value {
        PropertyValue::BoolValue(value) => Property::Bool(*value),
        PropertyValue::IntValue(value) => Property::Int(*value),
        PropertyValue::FloatValue(value) => Property::Float(*value),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => Property::Text(text.clone()),
        PropertyValue::ColorValue(value) => Property::Color(color(*value)),
        PropertyValue::ObjectValue(id) => Property::Object(*id),
        PropertyValue::ClassValue { properties: members, .. } => Property::Class(properties(members)),
        PropertyValue::ListValue(items) => Property::List(items.iter().map(property).collect()),
    }
}

pub(super) fn color(tiled::Color { red, green, blue, alpha }: tiled::Color) -> Color {
    Color::rgba(red, green, blue, alpha)
}

//! Tiled maps.

use parlor_engine::{Canvas, Rect, Solid, TileMap, vec2};

use crate::accepted;

const IMAGE: &[u8] = include_bytes!("../../../crates/engine/tiled/tests/maps/art/sheet.png");
const NAMES: [&str; 5] = ["map.tmx", "art/sheet.tsx", "art/things.tsx", "art/centred.tsx", "art/coin.tx"];

/// The input is the files in `NAMES`, with a form feed between them.
pub fn map(input: &[u8]) {
    let read = |path: &str| match NAMES.iter().position(|name| *name == path) {
        Some(index) => input.split(|&byte| byte == b'\x0c').nth(index),
        None => path.ends_with(".png").then_some(IMAGE),
    };
    let Some(map) = accepted(TileMap::load(NAMES[0], read)) else { return };
    let view = Rect::new(-3.5, 1.0, 48.0, 32.0);
    map.draw(&mut Canvas::new(48, 32), view, 0.25);
    assert!(map.objects().all(|object| object.bounds().is_finite()), "an object is nowhere");
    if let Some(layer) = map.layers().first() {
        let moved = layer.solids(|_| Solid::Block).move_box(view, vec2(900.0, -700.0));
        assert!(moved.rect.is_finite(), "a box is nowhere");
    }
}

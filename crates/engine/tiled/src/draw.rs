//! Drawing layers.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use parlor_canvas::{Canvas, Filter, Image, Sprite};
use parlor_core::{Rect, Transform, Vec2, vec2};

use crate::layer::{Cell, Content};
use crate::tile::Flips;
use crate::{MapLayer, MapObject, ObjectShape, Tile};

/// Copies of a repeating image along one axis. Loading makes each large enough that no screen needs more.
const MAX_REPEATS: i32 = 512;

impl MapLayer {
    /// Draws it, unless it is hidden. The arguments are those of [`TileMap::draw`](crate::TileMap::draw).
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, seconds: f32) {
        self.in_place(canvas, view, |canvas, seen| match &self.content {
            Content::Tiles { cells, overhang } => {
                self.draw_tiles(canvas, cells, seen.inset(-overhang), seconds, |_, _, tile| tile);
            }
            Content::Objects { objects, draw_order } => {
                for &index in draw_order.iter() {
                    self.draw_object(canvas, &objects[index], seen, seconds);
                }
            }
            Content::Image { image, repeats_x, repeats_y } => {
                let size = image.size();
                for row in copies(*repeats_y, seen.y, seen.bottom(), size.y) {
                    for column in copies(*repeats_x, seen.x, seen.right(), size.x) {
                        let center = vec2((column as f32 + 0.5) * size.x, (row as f32 + 0.5) * size.y);
                        self.draw_image(canvas, image, center, size, Flips::default());
                    }
                }
            }
            Content::Group(_) => {}
        });
        for layer in self.layers() {
            layer.draw(canvas, view, seconds);
        }
    }

    /// Draws a tile layer as a game has changed it, such as with a block broken or a door open.
    ///
    /// `replace` gets the column, row and tile of each cell in view, and returns the tile to draw there. The cell keeps
    /// its flips. Other kinds of layer are drawn as they are.
    pub fn draw_with<'a>(
        &'a self,
        canvas: &mut Canvas,
        view: Rect,
        seconds: f32,
        replace: impl FnMut(i32, i32, Option<&'a Tile>) -> Option<&'a Tile>,
    ) {
        let Content::Tiles { cells, .. } = &self.content else { return self.draw(canvas, view, seconds) };
        self.in_place(canvas, view, |canvas, seen| {
            self.draw_tiles(canvas, cells, seen.inset(-self.shared.overhang), seconds, replace);
        });
    }

    /// Runs `draw` in the layer's own coordinates, with what `view` shows of those.
    fn in_place(&self, canvas: &mut Canvas, view: Rect, draw: impl FnOnce(&mut Canvas, Rect)) {
        let look = &self.look;
        if !(look.is_visible && view.has_area() && view.is_finite()) {
            return;
        }
        let camera = view.center() - self.shared.parallax_origin;
        let shift =
            look.offset + vec2(camera.x * (1.0 - look.parallax.x), camera.y * (1.0 - look.parallax.y));
        canvas.scope(|canvas| {
            canvas.translate(shift);
            canvas.opacity(look.opacity);
            draw(canvas, view.offset(-shift));
        });
    }

    fn draw_tiles<'a>(
        &'a self,
        canvas: &mut Canvas,
        cells: &[Cell],
        area: Rect,
        seconds: f32,
        mut replace: impl FnMut(i32, i32, Option<&'a Tile>) -> Option<&'a Tile>,
    ) {
        let map = &*self.shared;
        let columns = within(covering(area.x, area.right(), map.tile_size.x), &map.columns);
        let rows = within(covering(area.y, area.bottom(), map.tile_size.y), &map.rows);
        for row in in_order(rows, map.is_drawn_upward) {
            for column in in_order(columns.clone(), map.is_drawn_leftward) {
                let cell = map.cell(cells, column, row);
                if let Some(tile) = replace(column, row, map.tile(cell)) {
                    let foot = map.corner(column, row + 1);
                    let area = Rect::new(foot.x, foot.y - tile.size.y, tile.size.x, tile.size.y);
                    let (center, size) = tile.placement(area, cell.flips());
                    self.draw_image(canvas, tile.image(seconds), center, size, cell.flips());
                }
            }
        }
    }

    fn draw_object(&self, canvas: &mut Canvas, object: &MapObject, seen: Rect, seconds: f32) {
        let (Some((tile, flips)), ObjectShape::Rect(area)) = (&object.tile, &object.shape) else { return };
        let (center, size) = tile.placement(*area, *flips);
        // An object's position already has the layer's offset.
        let to_layer = object.turn().then(Transform::translation(-self.look.offset));
        if seen.inset(-size.x.max(size.y)).contains(to_layer.apply(center)) {
            canvas.scope(|canvas| {
                canvas.transform(to_layer);
                canvas.opacity(object.opacity);
                self.draw_image(canvas, tile.image(seconds), center, size, *flips);
            });
        }
    }

    fn draw_image(&self, canvas: &mut Canvas, image: &Image, center: Vec2, size: Vec2, flips: Flips) {
        let sprite = Sprite::new()
            .tint(self.look.tint)
            .stretch(vec2(size.x / image.size().x, size.y / image.size().y));
        let sprite = if flips.diagonal {
            sprite.rotation(FRAC_PI_2).flip_x(flips.y).flip_y(!flips.x)
        } else {
            sprite.flip_x(flips.x).flip_y(flips.y)
        };
        match self.look.filter {
            Filter::Nearest => canvas.sprite(image, center, sprite),
            filter => canvas.sprite(&image.clone().with_filter(filter), center, sprite),
        }
    }
}

/// The steps of length `step` that lie between `from` and `to`, even in part.
fn covering(from: f32, to: f32, step: f32) -> Range<i32> {
    (from / step).floor() as i32..(to / step).ceil() as i32
}

fn within(range: Range<i32>, limits: &Range<i32>) -> Range<i32> {
    range.start.max(limits.start)..range.end.min(limits.end)
}

fn in_order(range: Range<i32>, is_reversed: bool) -> impl Iterator<Item = i32> {
    range.clone().map(move |at| if is_reversed { range.end - 1 - (at - range.start) } else { at })
}

fn copies(repeats: bool, from: f32, to: f32, length: f32) -> Range<i32> {
    let all = covering(from, to, length);
    if repeats { all.start..all.end.min(all.start.saturating_add(MAX_REPEATS)) } else { 0..1 }
}

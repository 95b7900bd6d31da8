//! How bricks look. Every kind that acts differently has a mark of its own, not only a colour.

use parlor_engine::{Canvas, Color, FILL, Gradient, Path, Rect, Texts, Vec2, theme, vec2};

use super::worlds::look;
use crate::levels::{Brick, COLUMNS, HUES, Level, MAX_HITS, ROWS};
use crate::worlds::World;

/// A brick as Arcade shows it, in stage units. It is drawn at this size and scaled.
pub(super) const SIZE: Vec2 = vec2(60.0, 30.0);
const FACE: Rect = Rect::around(Vec2::ZERO, SIZE.x - 3.0, SIZE.y - 3.0);
const RADIUS: f32 = 5.0;
pub(super) const FIELD_COLOR: Color = Color::hex(0x0d1018);
const PALETTE: [u32; HUES as usize] =
    [0xee5a52, 0xf58f3c, 0xf6cf4e, 0x6ccb6a, 0x3fc7bd, 0x4f9cf0, 0x9a7bf0, 0xf283bd];

pub(super) fn hue(index: u8) -> Color {
    Color::hex(PALETTE[usize::from(index % HUES)])
}

pub(super) fn color(brick: Brick) -> Color {
    match brick {
        Brick::Plain(index) | Brick::Grown(index) => hue(index),
        Brick::Strong(hits) => Color::hex(0xe6e2d8).mix(Color::hex(0x76829c), f32::from(hits - 1) / 2.0),
        Brick::Invisible => Color::hex(0x76829c),
        Brick::Healing(hits) => Color::hex(0x3fae7e).mix(Color::hex(0x14704c), f32::from(hits - 1) / 2.0),
        Brick::Explosive => Color::hex(0x9c2330),
        Brick::Growing => Color::hex(0x6b4a2b),
        Brick::Wall => Color::hex(0x85604f),
        Brick::Chaotic => Color::hex(0x54408c),
        Brick::Indestructible => Color::hex(0x464d60),
    }
}

/// Each world has its own colours for plain bricks.
pub(super) fn color_in(brick: Brick, world: Option<World>) -> Color {
    match (brick, world) {
        (Brick::Plain(index) | Brick::Grown(index), Some(world)) => {
            Color::hex(look(world).hues[usize::from(index % HUES)])
        }
        _ => color(brick),
    }
}

fn message_key(brick: Brick) -> &'static str {
    match brick {
        Brick::Plain(_) | Brick::Grown(_) => "brick-plain",
        Brick::Strong(_) => "brick-strong",
        Brick::Invisible => "brick-invisible",
        Brick::Healing(_) => "brick-healing",
        Brick::Explosive => "brick-explosive",
        Brick::Growing => "brick-growing",
        Brick::Wall => "brick-wall",
        Brick::Chaotic => "brick-chaotic",
        Brick::Indestructible => "brick-indestructible",
    }
}

pub(super) fn name(brick: Brick, texts: &Texts) -> String {
    texts.get(message_key(brick)).into_owned()
}

pub(super) fn about(brick: Brick, texts: &Texts) -> String {
    texts.get(&format!("{}-about", message_key(brick))).into_owned()
}

/// Draws a brick over `area`, which is twice as wide as high. An invisible one shows as an outline.
pub(super) fn draw(canvas: &mut Canvas, brick: Brick, area: Rect) {
    draw_in(canvas, brick, None, area);
}

pub(super) fn draw_in(canvas: &mut Canvas, brick: Brick, world: Option<World>, area: Rect) {
    canvas.scope(|canvas| {
        canvas.translate(area.center());
        canvas.scale(area.width / SIZE.x);
        canvas.cached((brick, world), Rect::around(Vec2::ZERO, SIZE.x, SIZE.y), |canvas| {
            paint(canvas, brick, world)
        });
    });
}

/// A brick that is growing or shrinking, and so not worth caching.
pub(super) fn draw_scaled(canvas: &mut Canvas, brick: Brick, world: Option<World>, area: Rect, scale: f32) {
    canvas.scope(|canvas| {
        canvas.translate(area.center());
        canvas.scale(scale * area.width / SIZE.x);
        paint(canvas, brick, world);
    });
}

/// One of Classic's thin bricks, with its outline inside `area`.
pub(super) fn draw_classic(canvas: &mut Canvas, brick: Brick, area: Rect, outline: f32) {
    let base = color(brick);
    let face = area.inset(outline);
    let [top, _, bottom] = face.rows_of([2.0, FILL, 2.0], 0.0);
    canvas.rect(area, base.darken(0.7));
    canvas.rect(face, base);
    canvas.rect(top, base.lighten(0.3));
    canvas.rect(bottom, base.darken(0.18));
}

fn paint(canvas: &mut Canvas, brick: Brick, world: Option<World>) {
    let base = color_in(brick, world);
    if brick == Brick::Invisible {
        canvas.rounded_rect(FACE, RADIUS, base.alpha(0.14));
        for step in 0..6 {
            let x = FACE.x + 3.5 + 9.0 * step as f32;
            for y in [FACE.y + 1.0, FACE.bottom() - 1.0] {
                canvas.line(vec2(x, y), vec2(x + 4.5, y), 1.6, base);
            }
        }
        for x in [FACE.x + 1.0, FACE.right() - 1.0] {
            canvas.line(vec2(x, -4.0), vec2(x, 4.0), 1.6, base);
        }
        return;
    }
    let top = Rect { height: FACE.height - 3.0, ..FACE };
    canvas.rounded_rect(FACE, RADIUS, base.darken(0.36));
    canvas.rounded_rect(
        top,
        RADIUS,
        &Gradient::linear(top.min(), top.at(0.0, 1.0), base.lighten(0.16), base.darken(0.06)),
    );
    canvas.line(
        top.min() + vec2(5.0, 1.5),
        top.at(1.0, 0.0) + vec2(-5.0, 1.5),
        1.2,
        Color::WHITE.alpha(0.28),
    );
    if let (Brick::Plain(_) | Brick::Grown(_), Some(world)) = (brick, world) {
        draw_grain(canvas, world, top, base);
    }
    draw_mark(canvas, brick, top);
}

/// A faint texture, which cannot be taken for a mark.
fn draw_grain(canvas: &mut Canvas, world: World, face: Rect, base: Color) {
    match world {
        World::Bay => {
            let ripple = Path::new()
                .move_to(face.at(0.08, 0.68))
                .quad_to(face.at(0.29, 0.38), face.at(0.5, 0.68))
                .quad_to(face.at(0.71, 0.98), face.at(0.92, 0.68));
            canvas.stroke_path(&ripple, 2.0, base.lighten(0.28));
        }
        World::Wood => {
            for (from, to, y) in [(0.1, 0.55, 0.35), (0.35, 0.9, 0.58), (0.14, 0.42, 0.8)] {
                canvas.line(face.at(from, y), face.at(to, y), 1.3, base.darken(0.16));
            }
        }
        World::Sky => canvas.rounded_rect(face.inset(3.0), 3.0, base.darken(0.42)),
        World::Forge => {
            let facet = [face.at(0.04, 0.92), face.at(0.17, 0.66), face.at(0.83, 0.66), face.at(0.96, 0.92)];
            canvas.polygon(&facet, base.darken(0.17));
        }
    }
}

fn draw_mark(canvas: &mut Canvas, brick: Brick, face: Rect) {
    let middle = face.center();
    let shade = color(brick).darken(0.55);
    let row = |count: u8, gap: f32| {
        (0..count).map(move |index| middle + Vec2::X * gap * (f32::from(index) - f32::from(count - 1) / 2.0))
    };
    match brick {
        Brick::Strong(hits) => {
            canvas.outline(face.inset(3.5), 3.0, 1.0, shade.alpha(0.3));
            for at in row(hits, 11.0) {
                canvas.circle(at + Vec2::Y, 3.3, Color::WHITE.alpha(0.5));
                canvas.circle(at, 3.3, shade);
            }
        }
        Brick::Healing(hits) => {
            for (at, place) in row(MAX_HITS, 15.0).zip(1..) {
                let ink = if place <= hits { Color::WHITE } else { shade.alpha(0.4) };
                canvas.rounded_rect(Rect::around(at, 11.0, 4.0), 1.0, ink);
                canvas.rounded_rect(Rect::around(at, 4.0, 11.0), 1.0, ink);
            }
        }
        Brick::Explosive => {
            canvas.glow(middle, 20.0, theme::ACCENT.alpha(0.6));
            canvas.fill_path(&Path::star(middle, 8, 11.0, 5.0), theme::ACCENT);
            canvas.circle(middle, 3.2, theme::IVORY);
        }
        Brick::Growing => {
            let root = middle + Vec2::Y * 2.0;
            let green = Color::hex(0x9be26f);
            canvas.line(root, root + Vec2::Y * 7.0, 2.2, green);
            for side in [-1.0, 1.0] {
                let at = |x: f32, y| root + vec2(side * x, y);
                let leaf = Path::new()
                    .move_to(root)
                    .quad_to(at(1.0, -11.0), at(13.0, -9.0))
                    .quad_to(at(11.0, 2.0), root);
                canvas.fill_path(&leaf, green);
            }
        }
        Brick::Wall => {
            canvas.line(face.at(0.02, 0.5), face.at(0.98, 0.5), 1.6, shade);
            for (x, y) in [(0.33, 0.03), (0.67, 0.03), (0.17, 0.52), (0.5, 0.52), (0.83, 0.52)] {
                canvas.line(face.at(x, y), face.at(x, y + 0.45), 1.6, shade);
            }
        }
        Brick::Chaotic => {
            let zigzag = row(7, 7.0).zip([4.5, -4.5].into_iter().cycle()).map(|(at, y)| at + Vec2::Y * y);
            canvas.stroke_path(&Path::through(zigzag), 2.4, Color::hex(0xd9c8ff));
        }
        Brick::Indestructible => {
            canvas.line(face.at(0.2, 0.22), face.at(0.8, 0.78), 2.0, shade);
            canvas.line(face.at(0.8, 0.22), face.at(0.2, 0.78), 2.0, shade);
            for (x, y) in [(0.1, 0.25), (0.9, 0.25), (0.1, 0.75), (0.9, 0.75)] {
                canvas.circle(face.at(x, y), 1.8, theme::MUTED);
            }
        }
        Brick::Plain(_) | Brick::Grown(_) | Brick::Invisible => {}
    }
}

/// Where a level's cell is when its grid covers `grid`.
pub(super) fn cell_area(grid: Rect, cell: usize) -> Rect {
    grid.row(cell / COLUMNS, ROWS, 0.0).column(cell % COLUMNS, COLUMNS, 0.0)
}

/// A small picture of a level. Invisible bricks are left out.
pub(super) fn thumbnail(canvas: &mut Canvas, level: &Level, area: Rect) {
    canvas.cached(("thumbnail", &level.bricks), area, |canvas| {
        canvas.rounded_rect(area, area.width * 0.04, FIELD_COLOR);
        let grid = area.inset(area.width * 0.04);
        for (cell, brick) in level.bricks.iter().enumerate() {
            if let Some(brick) = brick.filter(|brick| *brick != Brick::Invisible) {
                canvas.rounded_rect(cell_area(grid, cell).inset(area.width / 400.0), 1.0, color(brick));
            }
        }
    });
}

//! How the campaign's worlds look.

mod bosses;
pub(super) mod movers;
pub(super) mod scenery;
pub(super) mod walls;

use parlor_engine::{Canvas, Color, Rect, Texts, Transform, Vec2};

use super::bricks;
use super::labels::level_name;
use crate::levels::{Brick, COLUMNS, HUES};
use crate::rules::{ARCADE_CELL, ARCADE_FIELD, Movers};
use crate::worlds::{Mission, World};

/// A world's colours.
pub(super) struct Look {
    pub(super) accent: Color,
    /// The top and bottom of its backdrop.
    pub(super) sky: [Color; 2],
    pub(super) wall: Color,
    /// For plain bricks. They keep the order of the rainbow, so that a level's picture still reads.
    pub(super) hues: [u32; HUES as usize],
}

pub(super) fn look(world: World) -> Look {
    let (accent, sky, wall, hues) = match world {
        World::Bay => (
            0x5fd8d2,
            [0x0f4a5e, 0x061826],
            0x8a6a48,
            [0xff6f61, 0xffa463, 0xffe08a, 0x7fe0a8, 0x4fdcd6, 0x58b4f5, 0xa79bf5, 0xff9fc4],
        ),
        World::Wood => (
            0xb5e06a,
            [0x16372c, 0x07140f],
            0x4d3a28,
            [0xd9503f, 0xe08a35, 0xe9c94f, 0x7fb845, 0x4fb58c, 0x5c93c4, 0x9470c2, 0xdd84a5],
        ),
        World::Sky => (
            0xb79cff,
            [0x0b0a24, 0x21123f],
            0x2d2b5c,
            [0xff4f8b, 0xff8f5a, 0xfff07a, 0x52f0a8, 0x3fe6f5, 0x5a86ff, 0xb06bff, 0xff7df0],
        ),
        World::Forge => (
            0xff8a4a,
            [0x150c0e, 0x3a130c],
            0x45403f,
            [0xe8402e, 0xf57f22, 0xffc53d, 0xa9b04a, 0x6fb5a3, 0x7d97b8, 0x9c6f9e, 0xe88a80],
        ),
    };
    Look { accent: Color::hex(accent), sky: sky.map(Color::hex), wall: Color::hex(wall), hues }
}

/// The world's message, or with a `suffix` such as `-about` one of its others.
pub(super) fn text(world: World, suffix: &str, texts: &Texts) -> String {
    let name = ["bay", "wood", "sky", "forge"][world as usize];
    texts.get(&format!("world-{name}{suffix}")).into_owned()
}

pub(super) fn mission_name(mission: Mission, texts: &Texts) -> String {
    mission.bricks().map(|level| level_name(level, texts)).unwrap_or_default()
}

/// Such as "2-5".
pub(super) fn mission_number(mission: Mission) -> String {
    format!("{}-{}", mission.world as usize + 1, mission.step() + 1)
}

/// What is new in a level, or how its boss is beaten.
pub(super) fn advice(mission: Mission, texts: &Texts) -> String {
    text(mission.world, if mission.is_boss() { "-boss" } else { "-about" }, texts)
}

/// A small picture of a mission, as it moves at `time`.
pub(super) fn draw_preview(canvas: &mut Canvas, mission: Mission, area: Rect, time: f32) {
    let Some(level) = mission.bricks() else { return };
    let movers = Movers::new(mission, level);
    canvas.scope(|canvas| {
        canvas.clip(area);
        canvas.cached(("preview", mission.world), area, |canvas| scenery::draw(canvas, mission.world, area));
        let height = if mission.is_boss() { 290.0 } else { movers.band + 20.0 };
        canvas.transform(Transform::fitting(Rect { height, ..ARCADE_FIELD }, area.inset(6.0)));
        for (cell, brick) in level.bricks.iter().enumerate() {
            let Some(brick) = brick.filter(|brick| *brick != Brick::Invisible) else { continue };
            let row = cell / COLUMNS;
            let x = ARCADE_FIELD.x + (cell % COLUMNS) as f32 * ARCADE_CELL.x + movers.drift_at(row, time);
            let face =
                Rect::new(x, ARCADE_FIELD.y + row as f32 * ARCADE_CELL.y, ARCADE_CELL.x, ARCADE_CELL.y);
            canvas.rounded_rect(face.inset(1.5), 3.0, bricks::color_in(brick, Some(mission.world)));
        }
        movers::draw(canvas, &movers, time, ARCADE_FIELD.at(0.5, 1.0));
    });
}

/// A world's boss alone, in a square of this `size`.
pub(super) fn draw_portrait(canvas: &mut Canvas, world: World, center: Vec2, size: f32, time: f32) {
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(size / 100.0);
        bosses::draw_portrait(canvas, world, time);
    });
}

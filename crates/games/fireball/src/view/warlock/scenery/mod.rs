//! How each arena looks, in stage units from the middle of the ground.

mod disc;
mod ice;
mod pillars;
mod ring;
mod surroundings;
mod tiles;

pub(super) use disc::{STONE, ground};
use parlor_engine::{Canvas, Color, Rect, Texts, Vec2};
pub(super) use pillars::pillar;
pub(super) use ring::portal_color;
pub(super) use surroundings::surroundings;
pub(super) use tiles::SANDSTONE;

use crate::rules::warlock::{ArenaKind, Warlock};
use crate::view::{SCALE, art};

pub(super) const MOLTEN: Color = Color::hex(0xff5a14);
const RIM_WIDTH: f32 = 4.0;
/// How far the glow of a rim reaches beyond the ground.
const HALO_WIDTH: f32 = 48.0;

pub(super) fn name(kind: ArenaKind, texts: &Texts) -> String {
    texts.get(&format!("arena-{}", kind.name())).into_owned()
}

pub(super) fn about(kind: ArenaKind, texts: &Texts) -> String {
    texts.get(&format!("arena-{}-about", kind.name())).into_owned()
}

/// The colour of what hurts off the ground.
pub(super) fn hazard_color(kind: ArenaKind) -> Color {
    [art::FLAME, Color::hex(0x6fd6ff), Color::hex(0xc07bff), Color::hex(0xa6f03c)][kind as usize]
}

/// How far the ground reaches as a round begins, in field heights. A tile stands if its centre is within the radius.
pub(super) fn outer_radius(arena: &Warlock) -> f32 {
    let overhang =
        if arena.kind() == ArenaKind::Tiles { 0.4 * arena.tuning().arenas().tiles.width } else { 0.0 };
    arena.full_radius() + overhang
}

/// All that lies under the fighters. The ground is shown at `radius`, in field heights.
pub(super) fn floor(canvas: &mut Canvas, arena: &Warlock, radius: f32, window: Rect, seconds: f32) {
    surroundings(canvas, arena.kind(), window, arena.full_radius() * SCALE, seconds);
    match arena.kind() {
        ArenaKind::Disc => ground(canvas, radius * SCALE, window),
        ArenaKind::Ice => ice::floe(canvas, radius * SCALE, window),
        ArenaKind::Ring => {
            ring::band(canvas, arena.hole_radius() * SCALE, radius * SCALE, window);
            if let Some(portals) = arena.portals() {
                ring::portals(canvas, portals, seconds);
            }
        }
        ArenaKind::Tiles => tiles::floor(canvas, arena, window, seconds),
    }
}

/// Draws a round ground, again only when it has shrunk by a step. A rim that moves smoothly hides the steps.
fn in_steps(
    canvas: &mut Canvas,
    key: (ArenaKind, u32),
    radius: f32,
    window: Rect,
    draw: &dyn Fn(&mut Canvas, f32, Rect),
) {
    if radius > window.height {
        return draw(canvas, radius, window);
    }
    let stepped = (radius / RIM_WIDTH).round() * RIM_WIDTH;
    let whole = Rect::around(Vec2::ZERO, 2.0 * (stepped + HALO_WIDTH), 2.0 * (stepped + HALO_WIDTH));
    canvas.cached(("warlock ground", key, stepped as u32), whole, |canvas| draw(canvas, stepped, whole));
}

//! Draws a board: the felt, the path and its cells, and the map of the odds.

use std::collections::{BTreeMap, BTreeSet};

use parlor_engine::{Canvas, Color, Gradient, Icon, Rect, TextStyle, Transform, Vec2, theme, vec2};

use super::board_layout::{BoardLayout, Print, SQUARE, center_of};
use super::figures::{Mood, WalkerSprite};
use super::labels::{self, percent};
use super::landscape::Landscape;
use super::phone;
use super::sprites::{self, WOOD, draw_at};
use crate::board::{Cell, Destination, Draft, Situation, Square};
use crate::playable::Board;
use crate::setup::Setup;

pub(super) const ROAD: Color = Color::hex(0xb79f6e);
pub(super) const MAGIC: Color = Color::hex(0xb99af5);
const WATER: Color = Color::hex(0x7cc4f5);
/// The space between the edge of the felt and the grid.
pub(super) const FELT_MARGIN: f32 = 14.0;
pub(super) const FELT_CORNER: f32 = 20.0;
/// The sky takes the rows above the path, up to this many.
const MAX_SKY_ROWS: i32 = 2;
pub(super) const TILE: Rect = Rect::around(Vec2::ZERO, 54.0, 54.0);
pub(super) const TILE_CORNER: f32 = 12.0;
/// A `goto` to a square further off than this is a magic door.
const MAX_LADDER_LENGTH: i32 = 3;
const ON_TILE: TextStyle = theme::STRONG.color(theme::INK).centered();

/// How a `goto` looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passage {
    Ladder,
    Slide,
    Door,
}

impl Passage {
    pub(super) fn between(draft: &Draft, from: usize, to: usize) -> Self {
        match draft.path[from].steps_to(draft.path[to]) {
            1..=MAX_LADDER_LENGTH if to > from => Self::Ladder,
            1..=MAX_LADDER_LENGTH => Self::Slide,
            _ => Self::Door,
        }
    }
}

/// A wooden frame with its shadow, round what `fill` draws.
pub(super) fn framed(canvas: &mut Canvas, area: Rect, fill: impl FnOnce(&mut Canvas)) {
    canvas.shadow(area.offset(Vec2::Y * 8.0), 22.0, 30.0, Color::BLACK.alpha(0.5));
    fill(canvas);
    canvas.outline(area.inset(1.0), FELT_CORNER - 1.0, 4.0, WOOD.darken(0.5));
}

pub(super) fn felt(canvas: &mut Canvas, area: Rect) {
    let light = Gradient::radial(
        area.at(0.5, 0.4),
        area.width * 0.7,
        theme::FELT.lighten(0.04),
        theme::FELT.darken(0.3),
    );
    framed(canvas, area, |canvas| canvas.rounded_rect(area, FELT_CORNER, &light));
}

/// A board in its landscape, which fills `area`. The house is animated, so it is left out.
pub(super) fn scene(
    canvas: &mut Canvas,
    draft: &Draft,
    layout: &BoardLayout,
    landscape: Landscape,
    area: Rect,
    corner: f32,
) {
    let top_row = draft.path.iter().map(|square| square.row).min().unwrap_or(0);
    let sky_rows = (top_row - layout.first.row).clamp(0, MAX_SKY_ROWS);
    landscape.draw_backdrop(canvas, area, corner, layout.area.y + (sky_rows as f32 - 0.12) * layout.side);
    ground(canvas, draft, layout, Some((landscape, layout.first.row + sky_rows)));
}

/// The path and its cells. Around it is a landscape's scenery from the given row down or, with none, the grid.
pub(super) fn ground(
    canvas: &mut Canvas,
    draft: &Draft,
    layout: &BoardLayout,
    scenery: Option<(Landscape, i32)>,
) {
    canvas.scope(|canvas| {
        canvas.clip(layout.area.inset(-FELT_MARGIN / 2.0));
        layout.apply(canvas);
        let taken: BTreeSet<Square> = draft.path.iter().copied().chain(bridged_squares(draft)).collect();
        for square in layout.squares() {
            let at = center_of(square);
            match scenery {
                Some((landscape, first_row))
                    if square.row >= first_row && !taken.contains(&square) && layout.side >= 16.0 =>
                {
                    draw_at(canvas, at, 1.0, |canvas| {
                        landscape.draw_prop(canvas, scenery_seed(square, draft.size))
                    });
                }
                None if (square.column + square.row) % 2 == 0 => {
                    canvas.rounded_rect(Rect::around(at, SQUARE, SQUARE), 6.0, Color::WHITE.alpha(0.04));
                }
                _ => {}
            }
        }
        for pair in draft.path.windows(2).filter(|pair| layout.shows(pair[0]) || layout.shows(pair[1])) {
            canvas.line(center_of(pair[0]), center_of(pair[1]), 24.0, ROAD);
        }
        for (&cell, &kind) in &draft.cells {
            if let Cell::Goto(target) = kind {
                passage(canvas, draft, cell, target);
            }
        }
        for (cell, &square) in draft.path.iter().enumerate().filter(|(_, square)| layout.shows(**square)) {
            draw_at(canvas, center_of(square), 1.0, |canvas| tile(canvas, draft, cell, layout));
        }
    });
}

fn preview_layout(draft: &Draft, area: Rect, stage: Rect) -> BoardLayout {
    BoardLayout::new(draft, area.inset(8.0), draft.path[0], stage)
}

/// A small picture of a board, with its house.
pub(super) fn preview(canvas: &mut Canvas, draft: &Draft, landscape: Landscape, area: Rect, stage: Rect) {
    canvas.cached(("homeward picture", draft, landscape, phone::cache_key(stage)), area, |canvas| {
        let layout = preview_layout(draft, area, stage);
        scene(canvas, draft, &layout, landscape, area, theme::CORNER);
        canvas.clip(area);
        layout.apply(canvas);
        draw_at(canvas, center_of(draft.path[draft.home()]), 1.0, sprites::house);
    });
}

/// Puts each walker where it will start, on the [`preview`] in `area`.
pub(super) fn preview_walkers(canvas: &mut Canvas, setup: &Setup, area: Rect, stage: Rect) {
    let draft = setup.board.draft();
    canvas.scope(|canvas| {
        canvas.clip(area);
        preview_layout(draft, area, stage).apply(canvas);
        for seat in (0..setup.players.len()).rev() {
            let cell = setup.first_cell(seat);
            let queue = (0..seat).filter(|&other| setup.first_cell(other) == cell).count();
            let at = center_of(draft.path[cell]) - vec2(38.0 * queue as f32, 8.0);
            WalkerSprite::new(setup.figure(seat), Mood::Calm).draw_scaled(canvas, at, 1.4);
        }
    });
}

/// A hash, so that a board always has the same scenery.
fn scenery_seed(square: Square, size: Square) -> u32 {
    let mixed = ((square.column + size.row) as u32).wrapping_mul(0x9e37_79b1)
        ^ ((square.row + size.column) as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35) >> 7
}

/// The squares that ladders and slides pass over, where nothing should grow.
fn bridged_squares(draft: &Draft) -> impl Iterator<Item = Square> {
    draft.cells.iter().filter_map(|(&cell, kind)| {
        let Cell::Goto(target) = *kind else { return None };
        let from = draft.path[cell];
        let to = draft.path[target];
        Some(Square::new((from.column + to.column) / 2, (from.row + to.row) / 2))
    })
}

fn passage(canvas: &mut Canvas, draft: &Draft, cell: usize, target: usize) {
    let from = center_of(draft.path[cell]);
    let to = center_of(draft.path[target]);
    let along = (to - from).direction().unwrap_or_default();
    let across = along.perpendicular();
    let marks = |gap: f32| {
        (1..(from.distance(to) / gap) as u32).map(move |index| from + along * (index as f32 * gap))
    };
    match Passage::between(draft, cell, target) {
        Passage::Ladder => {
            for at in marks(14.0) {
                canvas.line(at - across * 12.0, at + across * 12.0, 4.0, WOOD);
            }
            for side in [-12.0, 12.0] {
                canvas.line(from + across * side, to + across * side, 5.0, WOOD.lighten(0.25));
            }
        }
        Passage::Slide => {
            canvas.line(from, to, 30.0, WATER.darken(0.3));
            canvas.line(from, to, 22.0, WATER);
            for at in marks(21.0) {
                chevron(canvas, at, along, 6.0, Color::WHITE);
            }
        }
        Passage::Door => {
            for at in marks(13.0) {
                canvas.circle(at, 2.2, MAGIC.lighten(0.5).alpha(0.8));
            }
        }
    }
}

fn chevron(canvas: &mut Canvas, center: Vec2, along: Vec2, size: f32, color: Color) {
    let tip = center + along * (size / 2.0);
    for side in [-size, size] {
        canvas.line(tip, tip - along * size + along.perpendicular() * side, size * 0.55, color);
    }
}

pub(super) fn blank_tile(canvas: &mut Canvas, color: Color) {
    canvas.rounded_rect(TILE.offset(Vec2::Y * 4.0), TILE_CORNER, color.darken(0.42));
    canvas.rounded_rect(TILE, TILE_CORNER, color);
}

/// Writes across a tile, in narrower letters if need be: smaller ones could not be read.
fn large_print(canvas: &mut Canvas, text: &str, style: TextStyle) {
    let squeeze = (48.0 / canvas.text_width(text, style)).min(1.0);
    canvas.scope(|canvas| {
        canvas.transform(Transform::scaling(squeeze, 1.0));
        canvas.text(text, Vec2::Y, style);
    });
}

/// The picture of a special cell. `passage` matters only for a `goto`.
pub(super) fn special_tile(canvas: &mut Canvas, kind: Cell, passage: Passage, print: Print) {
    let mut lettered = |color: Color, text: String| {
        blank_tile(canvas, color);
        match print {
            Print::Fine => _ = canvas.text(&text, vec2(0.0, 2.0), ON_TILE.size(25.0).fit(46.0)),
            Print::Large(size) => large_print(canvas, &text, ON_TILE.size(size)),
            Print::Blank => {}
        }
    };
    match kind {
        Cell::Forward(cells) => lettered(theme::GOOD, format!("+{cells}")),
        Cell::Back(cells) => lettered(theme::BAD.lighten(0.15), format!("−{cells}")),
        Cell::Goto(target) => {
            let color = match passage {
                Passage::Ladder => WOOD.lighten(0.5),
                Passage::Slide => WATER,
                Passage::Door => MAGIC,
            };
            lettered(color, format!("→{target}"));
        }
        Cell::Pit => sprites::pit(canvas),
        Cell::Mud => {
            blank_tile(canvas, ROAD.lighten(0.25));
            sprites::mud(canvas);
        }
        Cell::Crow => {
            blank_tile(canvas, Color::hex(0xd3d8e6));
            draw_at(canvas, vec2(1.0, 3.0), 0.95, sprites::crow);
        }
    }
}

pub(super) fn plain_tile(canvas: &mut Canvas, onward: Vec2) {
    blank_tile(canvas, theme::IVORY);
    canvas.line(onward * -9.0, onward * 8.0, 4.4, ROAD);
    chevron(canvas, onward * 6.0, onward, 8.0, ROAD);
}

pub(super) fn start_tile(canvas: &mut Canvas, onward: Vec2) {
    blank_tile(canvas, theme::ACCENT);
    canvas.circle(Vec2::ZERO, 17.0, theme::IVORY);
    chevron(canvas, onward, onward, 8.0, theme::ACCENT.darken(0.2));
}

fn tile(canvas: &mut Canvas, draft: &Draft, cell: usize, layout: &BoardLayout) {
    let Some(&next) = draft.path.get(cell + 1) else { return blank_tile(canvas, ROAD.lighten(0.2)) };
    let onward = (center_of(next) - center_of(draft.path[cell])) / SQUARE;
    let kind = draft.cells.get(&cell).copied();
    match kind {
        Some(kind @ Cell::Goto(target)) => {
            special_tile(canvas, kind, Passage::between(draft, cell, target), layout.print)
        }
        Some(kind) => special_tile(canvas, kind, Passage::Door, layout.print),
        None if cell == 0 => return start_tile(canvas, onward),
        None => match layout.print {
            Print::Large(size) => {
                blank_tile(canvas, theme::IVORY);
                large_print(canvas, &cell.to_string(), ON_TILE.size(size).color(ROAD.darken(0.25)));
            }
            _ => plain_tile(canvas, onward),
        },
    }
    if kind.is_some() {
        chevron(canvas, onward * 31.0, onward, 4.5, theme::INK.alpha(0.6));
    }
    if layout.has_detail() && kind != Some(Cell::Pit) {
        canvas.text(
            &cell.to_string(),
            vec2(-22.0, -18.0),
            theme::CAPTION.size(11.0).bold().color(theme::INK.alpha(0.55)),
        );
    }
}

/// From red through amber to green.
pub(super) fn chance_color(chance: f64) -> Color {
    let chance = chance as f32;
    theme::BAD.mix(theme::ACCENT, (chance * 2.0).min(1.0)).mix(theme::GOOD, (chance * 2.0 - 1.0).max(0.0))
}

/// Marks each cell with the chance to get home from it, with the dice and rolls of `situation`.
pub(super) fn odds_map(canvas: &mut Canvas, board: &Board, situation: Situation, layout: &BoardLayout) {
    let draft = board.draft();
    let key =
        ("homeward odds", draft, layout.first, layout.side.to_bits(), situation.uses, situation.rolls_left);
    canvas.cached(key, layout.area.inset(-FELT_MARGIN), |canvas| {
        layout.apply(canvas);
        for (cell, &square) in
            draft.path[..draft.home()].iter().enumerate().filter(|(_, at)| layout.shows(**at))
        {
            let chance = board.solution().chance_on_landing(cell, situation);
            let is_plain = !draft.cells.contains_key(&cell);
            let badge = if is_plain { TILE } else { Rect::around(vec2(0.0, 22.0), 48.0, 19.0) };
            draw_at(canvas, center_of(square), 1.0, |canvas| {
                if layout.print != Print::Fine {
                    return large_odds(canvas, chance, is_plain, layout.print);
                }
                canvas.rounded_rect(
                    badge,
                    if is_plain { TILE_CORNER } else { 8.0 },
                    chance_color(chance).lighten(0.12),
                );
                if !is_plain {
                    canvas.outline(badge, 8.0, 1.5, theme::INK.alpha(0.6));
                }
                if layout.side >= 24.0 {
                    canvas.text(
                        &percent(chance),
                        badge.center(),
                        ON_TILE.size(if is_plain { 18.0 } else { 14.0 }).fit(46.0),
                    );
                }
            });
        }
    });
}

/// A special cell has no room for a second figure, and gets only a ring of the chance's colour.
fn large_odds(canvas: &mut Canvas, chance: f64, is_plain: bool, print: Print) {
    let color = chance_color(chance).lighten(0.12);
    if !is_plain {
        return canvas.outline(TILE.inset(-2.0), TILE_CORNER + 2.0, 6.0, color);
    }
    canvas.cover(TILE);
    canvas.rounded_rect(TILE, TILE_CORNER, color);
    if let Print::Large(size) = print {
        large_print(canvas, &percent(chance), ON_TILE.size(size));
    }
}

/// Rings the cells that a die with `faces` can land on from the cell `from`, and marks an overshoot with a cross.
pub(super) fn landing_marks(canvas: &mut Canvas, draft: &Draft, from: usize, faces: &[u8], print: Print) {
    let mut landings = BTreeMap::<usize, Vec<u8>>::new();
    let mut can_overshoot = false;
    for &face in faces {
        match draft.walk(from, face.into()) {
            Destination::At(cell) => landings.entry(cell).or_default().push(face),
            Destination::Home => landings.entry(draft.home()).or_default().push(face),
            Destination::PastHome | Destination::InPit => can_overshoot = true,
        }
    }
    for (cell, mut faces) in landings {
        faces.dedup();
        draw_at(canvas, center_of(draft.path[cell]), 1.0, |canvas| {
            let ring = TILE.inset(-2.0).offset(Vec2::Y);
            if print != Print::Fine {
                canvas.outline(ring, TILE_CORNER + 2.0, 11.0, theme::INK.alpha(0.7));
                return canvas.outline(ring, TILE_CORNER + 2.0, 7.0, theme::ACCENT);
            }
            canvas.outline(ring, TILE_CORNER + 2.0, 4.0, theme::ACCENT);
            let text = labels::faces(&faces);
            let style = theme::STRONG.size(13.0).color(theme::INK).centered();
            let badge =
                Rect::around(vec2(22.0, -25.0), (canvas.text_width(&text, style) + 10.0).max(19.0), 19.0);
            canvas.rounded_rect(badge, 9.5, theme::ACCENT);
            canvas.text(&text, badge.center(), style);
        });
    }
    if can_overshoot {
        let before = center_of(draft.path[draft.home() - 1]);
        let home = center_of(draft.path[draft.home()]);
        let beyond = before.lerp(home, 1.85);
        canvas.circle(beyond, 15.0, theme::BAD);
        Icon::Close.draw(canvas, beyond, theme::INK);
    }
}

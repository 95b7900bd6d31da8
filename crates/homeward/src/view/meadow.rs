//! Draws a board: the felt, the path and its cells, and the map of the odds.

use std::collections::BTreeSet;

use parlor_engine::{Canvas, Color, Gradient, Rect, TextStyle, Vec2, theme, vec2};

use super::figures::{self, WOOD, placed};
use super::layout::{Layout, SQUARE, middle};
use crate::board::{Board, Cell, Draft, Square};
use crate::solver::Situation;

pub(super) const ROAD: Color = Color::hex(0xb79f6e);
pub(super) const MAGIC: Color = Color::hex(0xb99af5);
const WATER: Color = Color::hex(0x7cc4f5);
/// The space between the edge of the felt and the grid.
pub(super) const RIM: f32 = 14.0;
pub(super) const TILE: Rect = Rect::around(Vec2::ZERO, 54.0, 54.0);
pub(super) const TILE_CORNER: f32 = 12.0;
/// A `goto` to a square further off than this is a magic door.
const LONGEST_LADDER: i32 = 3;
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
            1..=LONGEST_LADDER if to > from => Self::Ladder,
            1..=LONGEST_LADDER => Self::Slide,
            _ => Self::Door,
        }
    }
}

pub(super) fn felt(canvas: &mut Canvas, area: Rect) {
    canvas.shadow(area.offset(Vec2::Y * 8.0), 22.0, 30.0, Color::BLACK.alpha(0.5));
    let light = Gradient::radial(
        area.at(0.5, 0.4),
        area.width * 0.7,
        theme::FELT.lighten(0.04),
        theme::FELT.darken(0.3),
    );
    canvas.rounded_rect(area, 20.0, &light);
    canvas.outline(area.inset(1.5), 19.0, 3.0, WOOD.darken(0.5));
}

/// Everything on a board that stands still. The house does not, so it is left out.
pub(super) fn ground(canvas: &mut Canvas, draft: &Draft, layout: &Layout) {
    canvas.scope(|canvas| {
        canvas.clip(layout.area.inset(-RIM / 2.0));
        layout.enter(canvas);
        let taken: BTreeSet<Square> = draft.path.iter().copied().chain(bridged_squares(draft)).collect();
        for square in layout.squares() {
            if (square.column + square.row) % 2 == 0 {
                canvas.rounded_rect(
                    Rect::around(middle(square), SQUARE, SQUARE),
                    6.0,
                    Color::WHITE.alpha(0.03),
                );
            }
            if !taken.contains(&square) && layout.side >= 20.0 {
                placed(canvas, middle(square), 1.0, |canvas| {
                    figures::scenery(canvas, lot(square, draft.size))
                });
            }
        }
        for pair in draft.path.windows(2).filter(|pair| layout.shows(pair[0]) || layout.shows(pair[1])) {
            canvas.line(middle(pair[0]), middle(pair[1]), 24.0, ROAD);
        }
        for (&cell, &kind) in &draft.cells {
            if let Cell::Goto(target) = kind {
                passage(canvas, draft, cell, target);
            }
        }
        for (cell, &square) in draft.path.iter().enumerate().filter(|(_, square)| layout.shows(**square)) {
            placed(canvas, middle(square), 1.0, |canvas| tile(canvas, draft, cell, layout.has_detail()));
        }
    });
}

/// A board with its house on a felt of its own, as a preview.
pub(super) fn picture(canvas: &mut Canvas, draft: &Draft, area: Rect) {
    canvas.cached(("homeward picture", draft), area, |canvas| {
        canvas.rounded_rect(area, theme::CORNER, theme::FELT.darken(0.1));
        let layout = Layout::new(draft, area.inset(8.0), draft.path[0]);
        ground(canvas, draft, &layout);
        canvas.clip(area);
        layout.enter(canvas);
        placed(canvas, middle(draft.path[draft.home()]), 1.0, figures::house);
    });
}

fn lot(square: Square, size: Square) -> u32 {
    let mixed = ((square.column + size.row) as u32).wrapping_mul(0x9e37_79b1)
        ^ ((square.row + size.column) as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35) >> 7
}

/// The squares that ladders and slides pass over, where nothing should grow.
fn bridged_squares(draft: &Draft) -> impl Iterator<Item = Square> {
    draft.cells.iter().filter_map(|(&cell, kind)| {
        let Cell::Goto(target) = *kind else { return None };
        let (from, to) = (draft.path[cell], draft.path[target]);
        Some(Square::new((from.column + to.column) / 2, (from.row + to.row) / 2))
    })
}

fn passage(canvas: &mut Canvas, draft: &Draft, cell: usize, target: usize) {
    let (from, to) = (middle(draft.path[cell]), middle(draft.path[target]));
    let along = (to - from).direction().unwrap_or_default();
    let across = along.perpendicular();
    let marks = |gap: f32| {
        (1..(from.distance(to) / gap) as u32).map(move |index| from + along * (index as f32 * gap))
    };
    match Passage::between(draft, cell, target) {
        Passage::Ladder => {
            marks(14.0).for_each(|at| canvas.line(at - across * 12.0, at + across * 12.0, 4.0, WOOD));
            for side in [-12.0, 12.0] {
                canvas.line(from + across * side, to + across * side, 5.0, WOOD.lighten(0.25));
            }
        }
        Passage::Slide => {
            canvas.line(from, to, 30.0, WATER.darken(0.3));
            canvas.line(from, to, 22.0, WATER);
            marks(21.0).for_each(|at| chevron(canvas, at, along, 6.0, Color::WHITE));
        }
        Passage::Door => marks(13.0).for_each(|at| canvas.circle(at, 1.8, MAGIC.alpha(0.55))),
    }
}

fn chevron(canvas: &mut Canvas, center: Vec2, along: Vec2, size: f32, color: Color) {
    let tip = center + along * (size / 2.0);
    for side in [-size, size] {
        canvas.line(tip, tip - along * size + along.perpendicular() * side, size * 0.55, color);
    }
}

pub(super) fn slab(canvas: &mut Canvas, color: Color) {
    canvas.rounded_rect(TILE.offset(Vec2::Y * 4.0), TILE_CORNER, color.darken(0.42));
    canvas.rounded_rect(TILE, TILE_CORNER, color);
}

/// The picture of a special cell. `passage` matters only for a `goto`.
pub(super) fn special(canvas: &mut Canvas, kind: Cell, passage: Passage) {
    let mut lettered = |color: Color, text: String| {
        slab(canvas, color);
        canvas.text(&text, vec2(0.0, 2.0), ON_TILE.size(25.0).fit(46.0));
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
        Cell::Pit => figures::pit(canvas),
        Cell::Mud => {
            slab(canvas, ROAD.lighten(0.25));
            figures::mud(canvas);
        }
        Cell::Crow => {
            slab(canvas, Color::hex(0xd3d8e6));
            placed(canvas, vec2(1.0, 3.0), 0.95, figures::crow);
        }
    }
}

pub(super) fn plain(canvas: &mut Canvas, onward: Vec2) {
    slab(canvas, theme::IVORY);
    canvas.line(onward * -9.0, onward * 8.0, 4.4, ROAD);
    chevron(canvas, onward * 6.0, onward, 8.0, ROAD);
}

pub(super) fn start(canvas: &mut Canvas, onward: Vec2) {
    slab(canvas, theme::ACCENT);
    canvas.circle(Vec2::ZERO, 17.0, theme::IVORY);
    chevron(canvas, onward, onward, 8.0, theme::ACCENT.darken(0.2));
}

fn tile(canvas: &mut Canvas, draft: &Draft, cell: usize, has_detail: bool) {
    let Some(&next) = draft.path.get(cell + 1) else { return slab(canvas, ROAD.lighten(0.2)) };
    let onward = (middle(next) - middle(draft.path[cell])) / SQUARE;
    let kind = draft.cells.get(&cell).copied();
    match kind {
        Some(kind @ Cell::Goto(target)) => special(canvas, kind, Passage::between(draft, cell, target)),
        Some(kind) => special(canvas, kind, Passage::Door),
        None if cell == 0 => return start(canvas, onward),
        None => plain(canvas, onward),
    }
    if kind.is_some() {
        chevron(canvas, onward * 31.0, onward, 4.5, theme::INK.alpha(0.6));
    }
    if has_detail && kind != Some(Cell::Pit) {
        canvas.text(
            &cell.to_string(),
            vec2(-22.0, -18.0),
            theme::CAPTION.size(11.0).bold().color(theme::INK.alpha(0.55)),
        );
    }
}

/// From red through amber to green.
pub(super) fn heat(chance: f64) -> Color {
    let chance = chance as f32;
    theme::BAD.mix(theme::ACCENT, (chance * 2.0).min(1.0)).mix(theme::GOOD, (chance * 2.0 - 1.0).max(0.0))
}

/// A chance as a whole percentage, which is 0 or 100 only for what is sure.
pub(super) fn percent(chance: f64) -> String {
    const SURE: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > SURE => "<1%".to_owned(),
        100.0 if chance < 1.0 - SURE => ">99%".to_owned(),
        rounded => format!("{}%", rounded.abs()),
    }
}

/// Marks each cell with the chance to get home from it, with the dice and rolls of `situation`.
pub(super) fn odds(canvas: &mut Canvas, board: &Board, situation: Situation, layout: &Layout) {
    let draft = board.draft();
    let key = ("homeward odds", draft, layout.first, situation.uses, situation.rolls_left);
    canvas.cached(key, layout.area.inset(-RIM), |canvas| {
        layout.enter(canvas);
        for (cell, &square) in
            draft.path[..draft.home()].iter().enumerate().filter(|(_, at)| layout.shows(**at))
        {
            let chance = board.solution().chance_on_landing(cell, situation);
            let is_plain = !draft.cells.contains_key(&cell);
            let badge = if is_plain { TILE } else { Rect::around(vec2(0.0, 22.0), 48.0, 19.0) };
            placed(canvas, middle(square), 1.0, |canvas| {
                canvas.rounded_rect(
                    badge,
                    if is_plain { TILE_CORNER } else { 8.0 },
                    heat(chance).lighten(0.12),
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

//! The grid that is painted on, and the palette beside it.

use parlor_engine::{Button, Canvas, FILL, Icon, Input, Key, Mouse, Pad, Rect, Texts, Tick, Ui, Vec2, theme};

use super::draft::{Brush, Draft};
use super::layout::LAYOUT;
use crate::levels::{Bonus, Brick, CELLS, COLUMNS, Level, ROWS};
use crate::view::{bricks, sounds, tokens};

const PALETTE_BRICKS: &str = "defghijkabcvxyz*!#@E";
/// Where the focus starts: near the middle.
const FIRST_CELL: usize = 4 * COLUMNS + 6;
const PALETTE_COLUMNS: usize = 6;
const SWATCH_HEIGHT: f32 = 40.0;
const GROUP_LABEL_HEIGHT: f32 = 30.0;
const BRICK_SWATCHES: usize = PALETTE_BRICKS.len() + 1;
const BRICK_ROWS: usize = BRICK_SWATCHES.div_ceil(PALETTE_COLUMNS);

fn brushes() -> impl Iterator<Item = Brush> {
    let bricks = PALETTE_BRICKS.chars().map(Brick::from_symbol).chain([None]).map(Brush::Brick);
    bricks.chain(Bonus::ALL.into_iter().map(Some).chain([None]).map(Brush::Bonus))
}

/// The palette's rows: the label and the swatches of the bricks, and then those of the bonuses.
const PALETTE_ROWS: [Rect; 4] = LAYOUT
    .palette
    .inset_by(12.0, 6.0)
    .rows_of([GROUP_LABEL_HEIGHT, BRICK_ROWS as f32 * SWATCH_HEIGHT, GROUP_LABEL_HEIGHT, FILL], 0.0);

fn swatch_area(index: usize) -> Rect {
    let [_, bricks, _, bonuses] = PALETTE_ROWS;
    let (group, index) = index.checked_sub(BRICK_SWATCHES).map_or((bricks, index), |index| (bonuses, index));
    let y = group.y + (index / PALETTE_COLUMNS) as f32 * SWATCH_HEIGHT;
    Rect { y, height: SWATCH_HEIGHT, ..group }.column(index % PALETTE_COLUMNS, PALETTE_COLUMNS, 0.0)
}

fn cell_at(at: Vec2) -> Option<usize> {
    let grid = LAYOUT.grid;
    let inside = at - grid.min();
    let column = ((inside.x / grid.width * COLUMNS as f32) as usize).min(COLUMNS - 1);
    let row = ((inside.y / grid.height * ROWS as f32) as usize).min(ROWS - 1);
    grid.contains(at).then_some(row * COLUMNS + column)
}

pub(super) struct Painter {
    brush: Brush,
    pub(super) is_mirrored: bool,
    /// The button that is painting, and where the pointer last was.
    stroke: Option<(Mouse, Vec2)>,
    /// The cell and the swatch that the pointer or the focus is on.
    cursor: Option<usize>,
    swatch: Option<usize>,
    /// Whether a button or key is down, so that the undo step continues.
    pub(super) is_painting: bool,
    /// Whether the key that is down was pressed on the grid, and not to get here or to answer a dialog.
    is_key_painting: bool,
    has_taken_focus: bool,
}

impl Default for Painter {
    fn default() -> Self {
        let brush = Brush::Brick(Some(Brick::Plain(0)));
        Self {
            brush,
            is_mirrored: false,
            stroke: None,
            cursor: None,
            swatch: None,
            is_painting: false,
            is_key_painting: false,
            has_taken_focus: false,
        }
    }
}

impl Painter {
    /// Declares the palette and the grid. While `is_blocked`, as under a dialog, nothing is painted.
    pub(super) fn update(&mut self, draft: &mut Draft, ui: &mut Ui, tick: &mut Tick, is_blocked: bool) {
        self.update_palette(ui, tick, is_blocked);
        let mut edits = Vec::new();
        self.paint_by_key(ui, tick.input, is_blocked, &mut edits);
        self.paint_by_pointer(tick.input, &mut edits);
        if is_blocked {
            edits.clear();
        }
        let is_painting = !edits.is_empty() || self.stroke.is_some();
        if is_painting != self.is_painting {
            draft.end_undo_step();
        }
        self.is_painting = is_painting;
        let mut last_changed = None;
        for (cell, brush) in edits {
            if draft.paint(cell, brush, self.is_mirrored) {
                last_changed = Some(cell);
            }
        }
        if let Some(cell) = last_changed {
            tick.play(sounds::PAINT.semitones(9.0 - (cell / COLUMNS) as f32));
        }
    }

    fn update_palette(&mut self, ui: &mut Ui, tick: &mut Tick, is_blocked: bool) {
        let input = tick.input;
        self.swatch = None;
        for (index, brush) in brushes().enumerate() {
            if ui.region(swatch_area(index)).clicked {
                self.brush = brush;
            }
            self.swatch = ui.last_is_highlighted().then_some(index).or(self.swatch);
        }
        let step =
            isize::from(input.repeated(Key::BracketRight)) - isize::from(input.repeated(Key::BracketLeft));
        if step != 0 && !ui.is_typing() && !is_blocked {
            let index = brushes().position(|brush| brush == self.brush).unwrap_or(0) as isize + step;
            self.brush =
                brushes().nth(index.rem_euclid(brushes().count() as isize) as usize).unwrap_or(self.brush);
            tick.play(theme::STEP);
        }
    }

    /// Declares the cells, and adds what the keys paint to `edits`.
    fn paint_by_key(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        is_blocked: bool,
        edits: &mut Vec<(usize, Brush)>,
    ) {
        let paints: [Button; 3] = [Key::Space.into(), Key::Enter.into(), Pad::South.into()];
        let erases: [Button; 3] = [Key::Delete.into(), Key::Backspace.into(), Pad::West.into()];
        let is_held = |buttons: [Button; 3]| buttons.into_iter().any(|button| input.held(button));
        let is_pressed = paints.into_iter().chain(erases).any(|button| input.pressed(button));
        self.is_key_painting &= is_held(paints) || is_held(erases);
        self.cursor = None;
        for cell in 0..CELLS {
            let response = ui.region(bricks::cell_area(LAYOUT.grid, cell));
            if cell == FIRST_CELL && !std::mem::replace(&mut self.has_taken_focus, true) {
                ui.focus_last();
            }
            self.cursor = ui.last_is_highlighted().then_some(cell).or(self.cursor);
            self.is_key_painting |= response.focused && is_pressed && !is_blocked;
            // Holding a key while the arrows move paints a line.
            if response.focused && self.is_key_painting {
                edits.push((cell, if is_held(paints) { self.brush } else { self.brush.eraser() }));
            }
        }
    }

    fn paint_by_pointer(&mut self, input: &Input, edits: &mut Vec<(usize, Brush)>) {
        for button in [Mouse::Left, Mouse::Right] {
            if let Some(at) = input.click(button).filter(|at| LAYOUT.grid.contains(*at)) {
                self.stroke = Some((button, at));
            }
        }
        if let Some((button, from)) = self.stroke {
            let to = input.pointer().unwrap_or(from);
            let brush = if button == Mouse::Left { self.brush } else { self.brush.eraser() };
            // Cells between two pointer positions are painted too, so a fast drag leaves no gaps.
            let steps = (from.distance(to) / 8.0).clamp(1.0, 400.0) as u32;
            let cells = (0..=steps).filter_map(|step| cell_at(from.lerp(to, step as f32 / steps as f32)));
            edits.extend(cells.map(|cell| (cell, brush)));
            self.stroke = (input.held(button) && !input.released(button)).then_some((button, to));
            self.cursor = cell_at(to);
        }
    }

    pub(super) fn draw(&self, level: &Level, canvas: &mut Canvas, texts: &Texts) {
        self.draw_grid(level, canvas);
        canvas.cached(("editor palette", texts.language().code()), LAYOUT.palette, |canvas| {
            canvas.rounded_rect(LAYOUT.palette, 16.0, theme::PANEL);
            let [bricks, _, bonuses, _] = PALETTE_ROWS;
            for (label, key) in [(bricks, "palette-bricks"), (bonuses, "palette-bonuses")] {
                canvas.label(&texts.get(key), label.inset_by(4.0, 0.0), theme::CAPTION);
            }
            for (index, brush) in brushes().enumerate() {
                draw_brush(canvas, brush, swatch_area(index).center());
            }
        });
        for (index, brush) in brushes().enumerate() {
            if brush == self.brush {
                canvas.outline(swatch_area(index).inset(1.0), 8.0, 3.0, theme::ACCENT);
            } else if self.swatch == Some(index) {
                canvas.outline(swatch_area(index).inset(1.0), 8.0, 1.5, theme::IVORY);
            }
        }
        let (name, about) = match self.swatch.and_then(|index| brushes().nth(index)).unwrap_or(self.brush) {
            Brush::Brick(Some(brick)) => (bricks::name(brick, texts), bricks::about(brick, texts)),
            Brush::Bonus(Some(bonus)) => (tokens::name(bonus, texts), tokens::about(bonus, texts)),
            _ => (texts.get("eraser").into(), texts.get("eraser-about").into()),
        };
        let [_, heading, body] = LAYOUT.palette.inset_by(16.0, 8.0).rows_of([FILL, 28.0, 44.0], 0.0);
        canvas.label(&name, heading, theme::STRONG.size(18.0));
        canvas.paragraph(&about, body, theme::CAPTION.size(15.0));
    }

    fn draw_grid(&self, level: &Level, canvas: &mut Canvas) {
        let grid = LAYOUT.grid;
        canvas.cached("editor grid", grid.inset(-8.0), |canvas| {
            canvas.rounded_rect(grid.inset(-8.0), 12.0, theme::RAISED);
            canvas.rect(grid, bricks::FIELD_COLOR);
            for cell in 0..CELLS {
                canvas.rounded_rect(bricks::cell_area(grid, cell).inset(1.0), 3.0, theme::IVORY.alpha(0.04));
            }
        });
        if self.is_mirrored {
            canvas.line(grid.at(0.5, 0.0), grid.at(0.5, 1.0), 2.0, theme::ACCENT.alpha(0.6));
        }
        for cell in 0..CELLS {
            let area = bricks::cell_area(grid, cell);
            if let Some(brick) = level.bricks[cell] {
                bricks::draw(canvas, brick, area);
            }
            if let Some(bonus) = level.bonuses[cell] {
                tokens::draw(canvas, bonus, area.center(), 0.68);
            }
        }
        if let Some(cell) = self.cursor {
            let area = bricks::cell_area(grid, cell);
            if !self.brush.is_on(level, cell) {
                canvas.scope(|canvas| {
                    canvas.opacity(0.45);
                    draw_brush(canvas, self.brush, area.center());
                });
            }
            canvas.outline(area, 5.0, 2.0, theme::IVORY);
        }
    }
}

fn draw_brush(canvas: &mut Canvas, brush: Brush, center: Vec2) {
    match brush {
        Brush::Brick(Some(brick)) => bricks::draw(canvas, brick, Rect::around(center, 56.0, 28.0)),
        Brush::Bonus(Some(bonus)) => tokens::draw(canvas, bonus, center, 0.92),
        _ => Icon::Close.draw(canvas, center, theme::MUTED),
    }
}

//! The grid that is painted on, and the palette beside it.

use parlor_engine::{Button, Canvas, FILL, Icon, Input, Key, Mouse, Pad, Rect, Texts, Tick, Ui, Vec2, theme};

use super::draft::{Brush, Draft};
use super::layout::Layout;
use crate::levels::{Bonus, Brick, CELLS, COLUMNS, Level, ROWS};
use crate::view::{bricks, sounds, tokens};

const PALETTE_BRICKS: &str = "defghijkabcvxyz*!#@E";
/// Where the focus starts: near the middle.
const FIRST_CELL: usize = 4 * COLUMNS + 6;
const PALETTE_COLUMNS: usize = 6;
const SWATCH_HEIGHT: f32 = 40.0;
const GROUP_LABEL_HEIGHT: f32 = 30.0;
const PHONE_COLUMNS: usize = 5;
const BRICK_SWATCHES: usize = PALETTE_BRICKS.len() + 1;
const BRICK_ROWS: usize = BRICK_SWATCHES.div_ceil(PALETTE_COLUMNS);

fn brushes() -> impl Iterator<Item = Brush> {
    let bricks = PALETTE_BRICKS.chars().map(Brick::from_symbol).chain([None]).map(Brush::Brick);
    bricks.chain(Bonus::ALL.into_iter().map(Some).chain([None]).map(Brush::Bonus))
}

/// The palette's rows: the label and the swatches of the bricks, and then those of the bonuses.
fn palette_rows(palette: Rect) -> [Rect; 4] {
    let bricks = BRICK_ROWS as f32 * SWATCH_HEIGHT;
    palette.inset_by(12.0, 6.0).rows_of([GROUP_LABEL_HEIGHT, bricks, GROUP_LABEL_HEIGHT, FILL], 0.0)
}

fn swatch_area(palette: Rect, index: usize) -> Rect {
    let [_, bricks, _, bonuses] = palette_rows(palette);
    let (group, index) = index.checked_sub(BRICK_SWATCHES).map_or((bricks, index), |index| (bonuses, index));
    let y = group.y + (index / PALETTE_COLUMNS) as f32 * SWATCH_HEIGHT;
    Rect { y, height: SWATCH_HEIGHT, ..group }.column(index % PALETTE_COLUMNS, PALETTE_COLUMNS, 0.0)
}

/// A phone's palette: the swatches, which scroll, and what the brush is.
fn phone_palette(palette: Rect) -> [Rect; 2] {
    let [swatches, about] = palette.inset_by(0.0, 4.0).rows_of([FILL, 78.0], 0.0);
    [swatches, about.inset_by(12.0, 0.0)]
}

fn is_in_view(layout: &Layout, cell: usize) -> bool {
    layout.window.contains(bricks::cell_area(layout.grid, cell).center())
}

fn cell_at(layout: &Layout, at: Vec2) -> Option<usize> {
    let grid = layout.grid;
    let inside = at - grid.min();
    let column = ((inside.x / grid.width * COLUMNS as f32) as usize).min(COLUMNS - 1);
    let row = ((inside.y / grid.height * ROWS as f32) as usize).min(ROWS - 1);
    layout.window.contains(at).then_some(row * COLUMNS + column)
}

pub(super) struct Painter {
    brush: Brush,
    pub(super) is_mirrored: bool,
    /// The button that is painting, and where the pointer last was.
    stroke: Option<(Mouse, Vec2)>,
    /// The cell and the swatch that the pointer or the focus is on.
    cursor: Option<usize>,
    swatch: Option<usize>,
    /// Where the latest tick put each swatch.
    swatch_areas: Vec<Rect>,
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
            swatch_areas: Vec::new(),
            is_painting: false,
            is_key_painting: false,
            has_taken_focus: false,
        }
    }
}

impl Painter {
    /// Declares the palette and the grid. While `is_blocked`, as under a dialog, nothing is painted.
    pub(super) fn update(
        &mut self,
        draft: &mut Draft,
        ui: &mut Ui,
        layout: &Layout,
        tick: &mut Tick,
        is_blocked: bool,
    ) {
        self.update_palette(ui, layout, tick, is_blocked);
        let mut edits = Vec::new();
        self.paint_by_key(ui, layout, tick.input, is_blocked, &mut edits);
        self.paint_by_pointer(layout, tick.input, &mut edits);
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

    fn declare_swatches(&mut self, ui: &mut Ui, area_of: impl Fn(usize) -> Rect) {
        for (index, brush) in brushes().enumerate() {
            self.swatch_areas.push(area_of(index));
            if ui.region(area_of(index)).clicked {
                self.brush = brush;
            }
            self.swatch = ui.last_is_highlighted().then_some(index).or(self.swatch);
        }
    }

    fn update_palette(&mut self, ui: &mut Ui, layout: &Layout, tick: &mut Tick, is_blocked: bool) {
        let input = tick.input;
        self.swatch = None;
        self.swatch_areas.clear();
        match layout.palette {
            Some(palette) if layout.is_phone => {
                let [swatches, _] = phone_palette(palette);
                let rows = brushes().count().div_ceil(PHONE_COLUMNS);
                ui.scroll_area(swatches, rows as f32 * theme::CONTROL_HEIGHT, |ui, area| {
                    self.declare_swatches(ui, |index| {
                        area.row(index / PHONE_COLUMNS, rows, 0.0).column(
                            index % PHONE_COLUMNS,
                            PHONE_COLUMNS,
                            0.0,
                        )
                    });
                });
            }
            Some(palette) => self.declare_swatches(ui, |index| swatch_area(palette, index)),
            None => {}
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
        layout: &Layout,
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
        for cell in (0..CELLS).filter(|&cell| is_in_view(layout, cell)) {
            let response = ui.dense().region(bricks::cell_area(layout.grid, cell));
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

    fn paint_by_pointer(&mut self, layout: &Layout, input: &Input, edits: &mut Vec<(usize, Brush)>) {
        for button in [Mouse::Left, Mouse::Right] {
            if let Some(at) = input.click(button).filter(|at| layout.window.contains(*at)) {
                self.stroke = Some((button, at));
            }
        }
        if let Some((button, from)) = self.stroke {
            let to = input.pointer().unwrap_or(from);
            let brush = if button == Mouse::Left { self.brush } else { self.brush.eraser() };
            // Cells between two pointer positions are painted too, so a fast drag leaves no gaps.
            let steps = (from.distance(to) / 8.0).clamp(1.0, 400.0) as u32;
            let cells =
                (0..=steps).filter_map(|step| cell_at(layout, from.lerp(to, step as f32 / steps as f32)));
            edits.extend(cells.map(|cell| (cell, brush)));
            self.stroke = (input.held(button) && !input.released(button)).then_some((button, to));
            self.cursor = cell_at(layout, to);
        }
    }

    pub(super) fn draw(&self, level: &Level, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        self.draw_grid(level, canvas, layout);
        let Some(palette) = layout.palette else { return };
        let [swatches, phone_about] = phone_palette(palette);
        canvas.scope(|canvas| {
            if layout.is_phone {
                canvas.rounded_rect(palette, 16.0, theme::PANEL);
                canvas.clip(swatches);
                for (brush, area) in brushes().zip(&self.swatch_areas) {
                    draw_brush(canvas, brush, area.center());
                }
            } else {
                canvas.cached(("editor palette", texts.language().code()), palette, |canvas| {
                    canvas.rounded_rect(palette, 16.0, theme::PANEL);
                    let [bricks, _, bonuses, _] = palette_rows(palette);
                    for (label, key) in [(bricks, "palette-bricks"), (bonuses, "palette-bonuses")] {
                        canvas.label(&texts.get(key), label.inset_by(4.0, 0.0), theme::CAPTION);
                    }
                    for (index, brush) in brushes().enumerate() {
                        draw_brush(canvas, brush, swatch_area(palette, index).center());
                    }
                });
            }
            for (index, (brush, area)) in brushes().zip(&self.swatch_areas).enumerate() {
                if brush == self.brush {
                    canvas.outline(area.inset(1.0), 8.0, 3.0, theme::ACCENT);
                } else if self.swatch == Some(index) {
                    canvas.outline(area.inset(1.0), 8.0, 1.5, theme::IVORY);
                }
            }
        });
        let (name, about) = match self.swatch.and_then(|index| brushes().nth(index)).unwrap_or(self.brush) {
            Brush::Brick(Some(brick)) => (bricks::name(brick, texts), bricks::about(brick, texts)),
            Brush::Bonus(Some(bonus)) => (tokens::name(bonus, texts), tokens::about(bonus, texts)),
            _ => (texts.get("eraser").into(), texts.get("eraser-about").into()),
        };
        let (area, style) = match layout.is_phone {
            true => (phone_about, theme::CAPTION),
            false => (palette.inset_by(16.0, 8.0).down(0.0).take_last(72.0), theme::CAPTION.size(15.0)),
        };
        let [heading, body] = area.rows_of([28.0, FILL], 0.0);
        canvas.label(&name, heading, theme::STRONG.size(18.0));
        canvas.paragraph(&about, body, style);
    }

    fn draw_grid(&self, level: &Level, canvas: &mut Canvas, layout: &Layout) {
        let Layout { grid, window, .. } = *layout;
        let cells = || (0..CELLS).filter(|&cell| is_in_view(layout, cell));
        canvas.cached("editor grid", window.inset(-8.0), |canvas| {
            canvas.rounded_rect(window.inset(-8.0), 12.0, theme::RAISED);
            canvas.rect(window, bricks::FIELD_COLOR);
            for cell in cells() {
                canvas.rounded_rect(bricks::cell_area(grid, cell).inset(1.0), 3.0, theme::IVORY.alpha(0.04));
            }
        });
        if self.is_mirrored {
            canvas.line(window.at(0.5, 0.0), window.at(0.5, 1.0), 2.0, theme::ACCENT.alpha(0.6));
        }
        let token_scale = if layout.is_phone { (grid.width / COLUMNS as f32 / 56.0).min(0.87) } else { 0.68 };
        for cell in cells() {
            let area = bricks::cell_area(grid, cell);
            if let Some(brick) = level.bricks[cell] {
                bricks::draw(canvas, brick, area);
            }
            if let Some(bonus) = level.bonuses[cell] {
                tokens::draw(canvas, bonus, area.center(), token_scale);
            }
        }
        if let Some(cell) = self.cursor.filter(|&cell| is_in_view(layout, cell)) {
            let area = bricks::cell_area(grid, cell);
            if !self.brush.is_on(level, cell) && !layout.is_phone {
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

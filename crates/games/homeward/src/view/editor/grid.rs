//! The toolbox, and the grid that its tools work on by pointer or by keys.

use parlor_engine::{Button, Canvas, FILL, Key, Pad, Texts, Tick, Ui, Vec2, theme};

use super::buffer::{EditBuffer, Gesture};
use super::layout::{Layout, Tab};
use super::odds::Odds;
use super::sidebar::stepper;
use super::tools::{Brush, Tool};
use crate::board::{Draft, Fault, Situation, Square};
use crate::view::board_art::{self, FELT_MARGIN, MAGIC, TILE, TILE_CORNER};
use crate::view::board_layout::{BoardLayout, Print, center_of};
use crate::view::controls::DIGITS;
use crate::view::sprites::{self, card, draw_at};
use crate::view::{phone, sounds};

const MAX_JUMP: usize = 30;
const ARROWS: [(Key, Pad, Square); 4] = [
    (Key::Right, Pad::Right, Square::new(1, 0)),
    (Key::Left, Pad::Left, Square::new(-1, 0)),
    (Key::Down, Pad::Down, Square::new(0, 1)),
    (Key::Up, Pad::Up, Square::new(0, -1)),
];

pub(super) struct Grid {
    brush: Brush,
    /// The square that was last pointed at or stepped to.
    cursor: Square,
    shows_cursor: bool,
    /// The keyboard is on the grid, and the arrows move the cursor rather than the focus.
    pub(super) has_keyboard: bool,
    is_focused: bool,
    /// Set after the first tick, in which the grid takes the focus.
    has_taken_focus: bool,
    /// The highlight of each tool, and whether it has the focus.
    tools: [(f32, bool); Tool::ALL.len()],
}

impl Grid {
    pub(super) fn new(draft: &Draft) -> Self {
        Self {
            brush: Brush { tool: Tool::Path, amount: 3, goto_source: None },
            cursor: draft.path[draft.home()],
            shows_cursor: false,
            has_keyboard: false,
            is_focused: false,
            has_taken_focus: false,
            tools: Default::default(),
        }
    }

    pub(super) fn layout(&self, draft: &Draft, screen: &Layout) -> BoardLayout {
        BoardLayout::new(draft, screen.felt.inset(FELT_MARGIN), self.cursor, screen.stage)
    }

    /// The message that says what to do next.
    pub(super) fn tip(&self) -> String {
        match self.brush.tool {
            _ if self.is_focused && !self.has_keyboard => "editor-enter-grid".to_owned(),
            _ if self.brush.goto_source.is_some() => "editor-pick-target".to_owned(),
            Tool::Path if self.has_keyboard => "editor-keys-path".to_owned(),
            _ if self.has_keyboard => "editor-keys".to_owned(),
            tool => format!("{}-tip", tool.message()),
        }
    }

    pub(super) fn update(
        &mut self,
        screen: &Layout,
        buffer: &mut EditBuffer,
        ui: &mut Ui,
        tick: &mut Tick,
        texts: &Texts,
    ) {
        if screen.shows(Tab::Tools) {
            self.declare_toolbox(screen, ui, tick, texts);
        }
        self.use_tool(screen, buffer, ui, tick);
    }

    fn declare_toolbox(&mut self, screen: &Layout, ui: &mut Ui, tick: &Tick, texts: &Texts) {
        for (index, tool) in Tool::ALL.into_iter().enumerate() {
            let response = ui.region(screen.tools[index]);
            self.tools[index] = (response.highlight, response.focused);
            if response.clicked || (!ui.is_typing() && tick.input.pressed(DIGITS[index])) {
                self.brush.tool = tool;
                self.brush.goto_source = None;
            }
            let [_icon, label] = screen.tools[index].inset_by(6.0, 0.0).columns_of([46.0, FILL], 0.0);
            ui.label(label, &texts.get(tool.message()), theme::STRONG.size(16.0));
        }
        let [label, amount] = screen.amount;
        ui.label(label, &texts.get("editor-amount"), phone::caption(screen.stage, 14.0).centered());
        stepper(ui, tick, amount, &mut self.brush.amount, 1..=MAX_JUMP);
    }

    fn use_tool(&mut self, screen: &Layout, buffer: &mut EditBuffer, ui: &mut Ui, tick: &mut Tick) {
        let response = ui.region(screen.felt);
        if !std::mem::replace(&mut self.has_taken_focus, true) {
            ui.focus_last();
        }
        self.is_focused = response.focused;
        let length = buffer.draft.path.len();
        if self.has_keyboard {
            ui.ignore_keyboard();
            self.handle_keys(&mut buffer.draft, tick);
        } else if response.clicked && response.focused {
            self.has_keyboard = true;
            self.cursor = buffer.draft.path[buffer.draft.home()];
        }
        let pointed = tick.input.pointer().and_then(|at| self.layout(&buffer.draft, screen).square_at(at));
        if response.pressed {
            self.has_keyboard = false;
            buffer.gesture = None;
        }
        self.shows_cursor = self.has_keyboard || (pointed.is_some() && (response.hovered || response.held));
        if let Some(square) =
            pointed.filter(|_| !self.has_keyboard && (response.pressed || self.shows_cursor))
        {
            let has_moved = std::mem::replace(&mut self.cursor, square) != square;
            if response.pressed {
                self.press(&mut buffer.draft, tick);
            } else if response.held && has_moved {
                self.brush.drag(&mut buffer.draft, square);
            } else if response.secondary_clicked {
                Brush { tool: Tool::Erase, ..self.brush }.press(&mut buffer.draft, square);
            }
        }
        if buffer.record((response.pressed || response.held).then_some(Gesture::Stroke)) {
            tick.play(if length == buffer.draft.path.len() {
                sounds::SETTLE.gain(0.5)
            } else {
                sounds::hop(buffer.draft.home())
            });
        }
    }

    fn press(&mut self, draft: &mut Draft, tick: &mut Tick) {
        if !self.brush.press(draft, self.cursor) {
            tick.play(theme::REFUSAL);
        }
    }

    fn handle_keys(&mut self, draft: &mut Draft, tick: &mut Tick) {
        let input = tick.input;
        let any = |buttons: [Button; 3]| buttons.into_iter().any(|button| input.pressed(button));
        let is_drawing = self.brush.tool == Tool::Path;
        if is_drawing || !draft.contains(self.cursor) {
            self.cursor = draft.path[draft.home()];
        }
        let arrow = ARROWS.into_iter().find(|(key, pad, _)| input.repeated(*key) || input.repeated(*pad));
        if let Some(next) = arrow.map(|arrow| self.cursor.plus(arrow.2)).filter(|&next| draft.contains(next))
        {
            if is_drawing {
                self.brush.drag(draft, next);
            }
            self.cursor = if is_drawing { draft.path[draft.home()] } else { next };
        }
        if any([Key::Space.into(), Key::Enter.into(), Pad::South.into()]) {
            self.press(draft, tick);
        }
        if any([Key::Delete.into(), Key::Backspace.into(), Pad::West.into()]) {
            Brush { tool: Tool::Erase, ..self.brush }.press(draft, self.cursor);
        }
        self.has_keyboard = !any([Key::Escape.into(), Key::Tab.into(), Pad::East.into()]);
    }

    /// Draws the tools, and what is over the board: its odds, house and cursor.
    pub(super) fn draw(
        &self,
        screen: &Layout,
        draft: &Draft,
        odds: &Odds,
        shows_odds: bool,
        canvas: &mut Canvas,
    ) {
        let print = if screen.is_phone() { Print::Large(28.0) } else { Print::Fine };
        for (index, tool) in Tool::ALL.into_iter().enumerate().filter(|_| screen.shows(Tab::Tools)) {
            let area = screen.tools[index];
            let (highlight, is_focused) = self.tools[index];
            card(canvas, area, tool == self.brush.tool, highlight);
            if is_focused {
                canvas.outline(area.inset(-2.0), 12.0, 2.0, theme::IVORY);
            }
            draw_at(canvas, area.at(0.0, 0.48) + Vec2::X * 27.0, 0.6, |canvas| {
                tool.draw(canvas, self.brush.amount, print)
            });
        }
        if self.is_focused || self.has_keyboard {
            canvas.outline(
                screen.felt.inset(-2.0),
                22.0,
                2.5,
                if self.has_keyboard { theme::ACCENT } else { theme::IVORY },
            );
        }
        let layout = self.layout(draft, screen);
        if let Some(board) = odds.board(draft).filter(|_| shows_odds) {
            board_art::odds_map(canvas, board, Situation::opening(draft), &layout);
        }
        canvas.clip(screen.felt.inset(2.0));
        layout.apply(canvas);
        draw_at(canvas, center_of(draft.path[draft.home()]), 1.0, sprites::house);
        if let Some(from) = self.brush.goto_source {
            canvas.line(center_of(from), center_of(self.cursor), 5.0, MAGIC);
        }
        let mut ring = |square: Square, color| {
            canvas.outline(TILE.inset(-3.0).offset(center_of(square)), TILE_CORNER + 3.0, 4.0, color);
        };
        if let Some(Err(Fault::Trap { cells, .. })) = &odds.answer {
            for &square in cells.iter().filter_map(|&cell| draft.path.get(cell)) {
                ring(square, theme::BAD);
            }
        }
        if let Some(square) = self.brush.goto_source {
            ring(square, MAGIC);
        }
        if self.shows_cursor && draft.contains(self.cursor) {
            ring(self.cursor, theme::ACCENT);
        }
    }
}

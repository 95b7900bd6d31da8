//! The toolbox, and the grid that its tools work on by pointer or by keys.

use parlor_engine::{Button, Canvas, Key, Pad, Rect, Texts, Tick, Ui, Vec2, theme};

use super::desk::{Desk, Gesture, Odds};
use super::settings::stepper;
use super::tools::{Brush, Tool};
use super::{BODY, SIDEBAR};
use crate::board::{Draft, Fault, Square};
use crate::solver::Situation;
use crate::view::figures::{self, placed};
use crate::view::hands::DIGITS;
use crate::view::layout::{Layout, middle};
use crate::view::meadow::{self, MAGIC, RIM, TILE, TILE_CORNER};
use crate::view::panel::card;
use crate::view::sounds;

pub(super) const TOOLBOX: Rect = Rect::new(BODY.x, BODY.y, 140.0, BODY.height);
pub(super) const FELT: Rect =
    Rect::new(TOOLBOX.right() + 14.0, BODY.y, SIDEBAR.x - TOOLBOX.right() - 28.0, BODY.height - 40.0);
const TOOL_PITCH: f32 = 58.0;
const LONGEST_JUMP: usize = 30;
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
    pub(super) has_keys: bool,
    is_focused: bool,
    /// The focus starts on the grid.
    has_taken_focus: bool,
    /// How lit each tool is, and whether it has the focus.
    tools: [(f32, bool); Tool::ALL.len()],
}

fn tool_area(index: usize) -> Rect {
    Rect::new(TOOLBOX.x, TOOLBOX.y + index as f32 * TOOL_PITCH, TOOLBOX.width, TOOL_PITCH - 6.0)
}

impl Grid {
    pub(super) fn new(draft: &Draft) -> Self {
        Self {
            brush: Brush { tool: Tool::Path, amount: 3, leads_from: None },
            cursor: draft.path[draft.home()],
            shows_cursor: false,
            has_keys: false,
            is_focused: false,
            has_taken_focus: false,
            tools: Default::default(),
        }
    }

    pub(super) fn layout(&self, draft: &Draft) -> Layout {
        Layout::new(draft, FELT.inset(RIM), self.cursor)
    }

    /// The message that says what to do next.
    pub(super) fn tip(&self) -> String {
        match self.brush.tool {
            _ if self.is_focused && !self.has_keys => "editor-enter-grid".to_owned(),
            _ if self.brush.leads_from.is_some() => "editor-pick-target".to_owned(),
            Tool::Path if self.has_keys => "editor-keys-path".to_owned(),
            _ if self.has_keys => "editor-keys".to_owned(),
            tool => format!("{}-tip", tool.message()),
        }
    }

    pub(super) fn update(&mut self, desk: &mut Desk, ui: &mut Ui, tick: &mut Tick, texts: &Texts) {
        for (index, tool) in Tool::ALL.into_iter().enumerate() {
            let response = ui.region(tool_area(index));
            self.tools[index] = (response.highlight, response.focused);
            if response.clicked || (!ui.is_typing() && tick.input.pressed(DIGITS[index])) {
                (self.brush.tool, self.brush.leads_from) = (tool, None);
            }
            let mut label = tool_area(index).inset_by(6.0, 0.0);
            label.cut_left(46.0);
            ui.label(label, &texts.get(tool.message()), theme::STRONG.size(16.0));
        }
        let mut below = Rect::spanning(tool_area(Tool::ALL.len()).min(), TOOLBOX.max());
        ui.label(below.cut_top(26.0), &texts.get("editor-amount"), theme::CAPTION.size(14.0).centered());
        stepper(ui, tick, below.cut_top(38.0), &mut self.brush.amount, 1..=LONGEST_JUMP);

        let response = ui.region(FELT);
        if !std::mem::replace(&mut self.has_taken_focus, true) {
            ui.focus_last();
        }
        self.is_focused = response.focused;
        let length = desk.draft.path.len();
        if self.has_keys {
            ui.ignore_keyboard();
            self.follow_keys(&mut desk.draft, tick);
        } else if response.clicked && response.focused {
            (self.has_keys, self.cursor) = (true, desk.draft.path[desk.draft.home()]);
        }
        let pointed = tick.input.pointer().and_then(|at| self.layout(&desk.draft).square_at(at));
        if response.pressed {
            (self.has_keys, desk.gesture) = (false, None);
        }
        self.shows_cursor = self.has_keys || (pointed.is_some() && (response.hovered || response.held));
        if let Some(square) = pointed.filter(|_| !self.has_keys && (response.pressed || self.shows_cursor)) {
            let has_moved = std::mem::replace(&mut self.cursor, square) != square;
            if response.pressed {
                self.press(&mut desk.draft, tick);
            } else if response.held && has_moved {
                self.brush.drag(&mut desk.draft, square);
            } else if response.secondary_clicked {
                Brush { tool: Tool::Erase, ..self.brush }.press(&mut desk.draft, square);
            }
        }
        if desk.record((response.pressed || response.held).then_some(Gesture::Stroke)) {
            tick.play(if length == desk.draft.path.len() {
                sounds::SETTLE.gain(0.5)
            } else {
                sounds::hop(desk.draft.home())
            });
        }
    }

    fn press(&mut self, draft: &mut Draft, tick: &mut Tick) {
        if !self.brush.press(draft, self.cursor) {
            tick.play(theme::REFUSAL);
        }
    }

    fn follow_keys(&mut self, draft: &mut Draft, tick: &mut Tick) {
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
        self.has_keys = !any([Key::Escape.into(), Key::Tab.into(), Pad::East.into()]);
    }

    /// Draws the tools, and all that lies on the ground of the board.
    pub(super) fn draw(&self, draft: &Draft, odds: &Odds, shows_odds: bool, canvas: &mut Canvas) {
        for (index, tool) in Tool::ALL.into_iter().enumerate() {
            let (area, (highlight, is_focused)) = (tool_area(index), self.tools[index]);
            card(canvas, area, tool == self.brush.tool, highlight);
            if is_focused {
                canvas.outline(area.inset(-2.0), 12.0, 2.0, theme::IVORY);
            }
            placed(canvas, area.at(0.0, 0.48) + Vec2::X * 27.0, 0.6, |canvas| {
                tool.draw(canvas, self.brush.amount)
            });
        }
        if self.is_focused || self.has_keys {
            canvas.outline(
                FELT.inset(-2.0),
                22.0,
                2.5,
                if self.has_keys { theme::ACCENT } else { theme::IVORY },
            );
        }
        let layout = self.layout(draft);
        if let Some(board) = odds.board(draft).filter(|_| shows_odds) {
            meadow::odds(canvas, board, Situation::opening(draft), &layout);
        }
        canvas.clip(FELT.inset(2.0));
        layout.enter(canvas);
        placed(canvas, middle(draft.path[draft.home()]), 1.0, figures::house);
        if let Some(from) = self.brush.leads_from {
            canvas.line(middle(from), middle(self.cursor), 5.0, MAGIC);
        }
        let mut ring = |square: Square, color| {
            canvas.outline(TILE.inset(-3.0).offset(middle(square)), TILE_CORNER + 3.0, 4.0, color);
        };
        if let Some(Err(Fault::Trap { cells, .. })) = &odds.answer {
            cells
                .iter()
                .filter_map(|&cell| draft.path.get(cell))
                .for_each(|&square| ring(square, theme::BAD));
        }
        self.brush.leads_from.into_iter().for_each(|square| ring(square, MAGIC));
        if self.shows_cursor && draft.contains(self.cursor) {
            ring(self.cursor, theme::ACCENT);
        }
    }
}

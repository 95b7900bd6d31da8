//! What each tool does to a draft.

use parlor_engine::{Canvas, Icon, Vec2, theme};

use crate::board::{Cell, Draft, MAX_CELLS, Square};
use crate::view::board_art::{self, MAGIC, Passage};
use crate::view::board_layout::Print;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Path,
    Start,
    Forward,
    Back,
    Goto,
    Pit,
    Mud,
    Crow,
    Erase,
}

impl Tool {
    pub(super) const ALL: [Self; 9] = [
        Self::Path,
        Self::Start,
        Self::Forward,
        Self::Back,
        Self::Goto,
        Self::Pit,
        Self::Mud,
        Self::Crow,
        Self::Erase,
    ];

    /// The message of its name. With `-tip` added, it says how to use the tool.
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Path => "tool-path",
            Self::Start => "tool-start",
            Self::Forward => "tool-forward",
            Self::Back => "tool-back",
            Self::Goto => "tool-goto",
            Self::Pit => "tool-pit",
            Self::Mud => "tool-mud",
            Self::Crow => "tool-crow",
            Self::Erase => "tool-erase",
        }
    }

    fn cell(self, amount: usize) -> Option<Cell> {
        match self {
            Self::Forward => Some(Cell::Forward(amount)),
            Self::Back => Some(Cell::Back(amount)),
            Self::Pit => Some(Cell::Pit),
            Self::Mud => Some(Cell::Mud),
            Self::Crow => Some(Cell::Crow),
            Self::Path | Self::Start | Self::Goto | Self::Erase => None,
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, amount: usize, print: Print) {
        match (self, self.cell(amount)) {
            (_, Some(kind)) => board_art::special_tile(canvas, kind, Passage::Door, print),
            (Self::Path, _) => board_art::plain_tile(canvas, Vec2::X),
            (Self::Start, _) => board_art::start_tile(canvas, Vec2::X),
            (Self::Goto, _) => {
                board_art::blank_tile(canvas, MAGIC);
                canvas.text("→", Vec2::ZERO, theme::STRONG.size(34.0).color(theme::INK).centered());
            }
            _ => {
                board_art::blank_tile(canvas, theme::MUTED);
                canvas.scale(1.7);
                Icon::Close.draw(canvas, Vec2::ZERO, theme::INK);
            }
        }
    }
}

/// The selected tool and its settings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Brush {
    pub(super) tool: Tool,
    /// The N of `+N` and `-N`.
    pub(super) amount: usize,
    /// The square of a `goto` whose target is yet to be picked.
    pub(super) goto_source: Option<Square>,
}

impl Brush {
    /// Uses the tool where it was pressed. False if it can do nothing there.
    pub(super) fn press(&mut self, draft: &mut Draft, square: Square) -> bool {
        let cell = draft.cell_on(square);
        let inner = cell.filter(|&cell| cell != 0 && cell != draft.home());
        match (self.tool, cell) {
            (Tool::Path, Some(cell)) => cut_path(draft, cell),
            (Tool::Path, None) => return extend_path(draft, square),
            (Tool::Start, _) => {
                draft.path = vec![square];
                draft.cells.clear();
                self.tool = Tool::Path;
            }
            (Tool::Goto, Some(target)) if self.goto_source.is_some() => {
                let from = self.goto_source.take().and_then(|from| draft.cell_on(from));
                if let Some(from) = from.filter(|&from| ![0, target, draft.home()].contains(&from)) {
                    draft.cells.insert(from, Cell::Goto(target));
                }
            }
            (Tool::Goto, _) => {
                self.goto_source = inner.map(|_| square);
                return inner.is_some();
            }
            (tool, _) => match (inner, tool.cell(self.amount)) {
                (Some(cell), Some(kind)) => _ = draft.cells.insert(cell, kind),
                (Some(cell), None) => _ = draft.cells.remove(&cell),
                (None, _) => return false,
            },
        }
        true
    }

    /// Goes on using the tool on a square that it was dragged to.
    pub(super) fn drag(&mut self, draft: &mut Draft, square: Square) {
        match (self.tool, draft.cell_on(square)) {
            // Only a step back shortens the path, so that dragging across it by accident does no harm.
            (Tool::Path, Some(cell)) if cell + 1 != draft.home() => {}
            (Tool::Goto, _) => {}
            _ => _ = self.press(draft, square),
        }
    }
}

/// Makes `home` the end of the path, and drops the cells that no longer have a place.
fn cut_path(draft: &mut Draft, home: usize) {
    draft.path.truncate(home + 1);
    draft.cells.retain(|&cell, kind| cell < home && !matches!(*kind, Cell::Goto(target) if target > home));
}

/// Extends the path toward `goal` for as long as a free square brings it nearer. False if none does.
fn extend_path(draft: &mut Draft, goal: Square) -> bool {
    let before = draft.path.len();
    while draft.path.len() < MAX_CELLS {
        let end = draft.path[draft.home()];
        let is_onward =
            |next: &Square| next.steps_to(goal) < end.steps_to(goal) && draft.cell_on(*next).is_none();
        let Some(next) = Square::STEPS.into_iter().map(|step| end.plus(step.1)).find(is_onward) else {
            break;
        };
        draft.path.push(next);
    }
    draft.path.len() > before
}

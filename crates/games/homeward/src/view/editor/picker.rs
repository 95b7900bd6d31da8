//! The list of boards to open: one's own, and copies of those that come with the game.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Stage, Texts, Tick, Ui};

use super::Editor;
use super::buffer::EditBuffer;
use crate::board::Draft;
use crate::playable::Board;
use crate::shipped::Shipped;
use crate::view::landscape::Landscape;
use crate::view::library::{BOARDS, BoardLister, NextScene, OwnBoard};
use crate::view::{Homeward, board_art, phone};

struct Layout {
    panel: Rect,
    heading: Rect,
    import: Rect,
    list: Rect,
    row_height: f32,
    preview: Rect,
    /// Cancel, Rename, Delete and Open.
    buttons: [Rect; 4],
}

impl Layout {
    fn on(stage: Rect) -> Self {
        let [panel, content] = phone::sheet(stage, 620.0);
        let [top, body, footer] = content.rows_of([CONTROL_HEIGHT, FILL, CONTROL_HEIGHT], GAP);
        let [list, preview] = if stage.is_upright() {
            body.rows_of([FILL, body.height * 0.4], GAP)
        } else {
            body.columns_of([460.0, FILL], 2.0 * GAP)
        };
        let (row_height, buttons) = if Stage::is_phone(stage) {
            (CONTROL_HEIGHT, footer.columns(6.0))
        } else {
            let [left, right] = footer.columns_of([FILL, preview.width], 0.0);
            let [rename, delete, open] = right.columns(GAP);
            (44.0, [Rect { width: open.width, ..left }, rename, delete, open])
        };
        let [heading, import] = Rect { height: row_height, ..top }.columns_of([FILL, buttons[3].width], GAP);
        Self { panel, heading, import, list, row_height, preview, buttons }
    }
}

pub(super) struct Picker {
    lister: BoardLister,
    /// The rows are these, and then the shipped ones.
    own: Vec<OwnBoard>,
    shipped: Vec<(&'static str, Board)>,
    chosen: usize,
    /// Whether the player chose that row, so that another click opens it.
    is_picked: bool,
    /// The row that is pointed at, whose picture shows in place of the chosen one's.
    pointed: Option<usize>,
    /// Where the chosen row is, if it shows.
    chosen_area: Option<Rect>,
}

impl Picker {
    pub(super) fn new() -> Self {
        Self {
            lister: BoardLister::default(),
            own: Vec::new(),
            shipped: Shipped::all().map(|shipped| (shipped.id, shipped.board())).collect(),
            chosen: 0,
            is_picked: false,
            pointed: None,
            chosen_area: None,
        }
    }

    /// A row's board, or why it cannot be read.
    fn draft(&self, row: usize) -> Result<&Draft, &String> {
        match self.own.get(row) {
            Some(own) => own.file.value.as_ref(),
            None => Ok(self.shipped[row - self.own.len()].1.draft()),
        }
    }

    fn shown(&self) -> Result<&Draft, &String> {
        self.draft(self.pointed.unwrap_or(self.chosen))
    }

    /// Takes a fresh list, in which the chosen board stays chosen.
    fn set_own_boards(&mut self, own: Vec<OwnBoard>) {
        let same = match self.own.get(self.chosen) {
            Some(old) => own.iter().position(|new| new.file.stamp.name() == old.file.stamp.name()),
            None => self.is_picked.then(|| self.chosen - self.own.len() + own.len()),
        };
        self.chosen = same.unwrap_or(self.chosen.min(own.len().saturating_sub(1)));
        self.is_picked &= same.is_some();
        self.own = own;
    }

    /// Tells whether the chosen row was clicked again.
    fn declare_list(&mut self, layout: &Layout, ui: &mut Ui, texts: &Texts) -> bool {
        self.pointed = None;
        self.chosen_area = None;
        let clicked = ui.list(
            layout.list,
            self.own.len() + self.shipped.len(),
            layout.row_height,
            |ui, index, area| {
                if ui.last_is_highlighted() {
                    self.pointed = Some(index);
                }
                if index == self.chosen {
                    self.chosen_area = Some(area);
                }
                let (name, origin) = match self.own.get(index) {
                    Some(own) if own.file.value.is_err() => (own.title.as_str().into(), "picker-unreadable"),
                    Some(own) => (own.title.as_str().into(), "picker-own"),
                    None => (
                        texts.get(&format!("board-{}", self.shipped[index - self.own.len()].0)),
                        "picker-shipped",
                    ),
                };
                let [name_area, origin_area] = area.inset_by(16.0, 0.0).columns_of([FILL, 120.0], 0.0);
                ui.label(origin_area, &texts.get(origin), theme::CAPTION.right());
                let color = if index == self.chosen { theme::ACCENT } else { theme::IVORY };
                ui.label(name_area, &name, theme::BODY.color(color));
            },
        );
        let Some(row) = clicked else { return false };
        let is_again = self.is_picked && row == self.chosen;
        self.chosen = row;
        self.is_picked = true;
        is_again
    }
}

impl Scene<Session<Homeward>> for Picker {
    fn update(&mut self, session: &mut Session<Homeward>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        if let Some(own) = self.lister.update(session, tick) {
            self.set_own_boards(own);
        }
        let texts = &session.texts;
        let layout = Layout::on(tick.stage);
        ui.label(layout.heading, &texts.get("picker-title"), theme::HEADING);
        let is_clicked_again = self.declare_list(&layout, ui, texts);
        if let Err(cause) = self.shown() {
            let [title, details] = layout.preview.inset(MARGIN).rows_of([48.0, FILL], 0.0);
            ui.label(title, &texts.get("picker-bad"), theme::HEADING.size(26.0).color(theme::BAD));
            ui.paragraph(details, cause, theme::BODY);
        }

        let [cancel, rename, delete, open] = layout.buttons;
        let own = self.own.get(self.chosen);
        let draft = self.draft(self.chosen).ok();
        let is_cancelled = ui.button(cancel, &texts.get("cancel")) || ui.back();
        let is_renaming =
            ui.enabled(own.is_some() && draft.is_some()).button(rename, &texts.get("document-rename"));
        let is_deleting = ui.enabled(own.is_some()).button(delete, &texts.get("document-delete"));
        let is_opening = ui.enabled(draft.is_some()).primary_button(open, &texts.get("editor-open"));
        let is_importing = ui.button(layout.import, &texts.get("import"));
        let dialog = match (own, draft) {
            _ if is_importing => return session.import(Editor::import).instead(),
            _ if is_cancelled => return Next::Pop,
            (_, Some(draft)) if is_opening || is_clicked_again => {
                let file = own.map(|own| (own.file.stamp.clone(), &*own.file.bytes));
                session.view.next_buffer = Some(EditBuffer::stored(draft.clone(), file));
                return Next::Pop;
            }
            (Some(own), Some(draft)) if is_renaming => {
                let name = if draft.name.is_empty() { &own.title } else { &draft.name };
                BOARDS.rename_dialog(&own.file.stamp, name, |_, _| {})
            }
            (Some(own), _) if is_deleting => BOARDS.delete_dialog(&own.file.stamp, &own.title, |_| {}),
            _ => return Next::Stay,
        };
        self.lister = BoardLister::default();
        dialog
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, frame: Frame) {
        let Layout { panel, preview, .. } = Layout::on(frame.stage);
        theme::DEFAULT.draw_panel(canvas, panel);
        match self.shown() {
            Ok(draft) => board_art::preview(canvas, draft, Landscape::Meadow, preview, frame.stage),
            Err(_) => canvas.rounded_rect(preview, theme::CORNER, theme::ROOM),
        }
    }

    fn draw_over(&self, _: &Session<Homeward>, canvas: &mut Canvas, frame: Frame) {
        if let Some(area) = self.chosen_area {
            canvas.clip(Layout::on(frame.stage).list);
            canvas.outline(area.inset(3.0), 10.0, 2.0, theme::ACCENT);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

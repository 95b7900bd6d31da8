//! The list of boards to open: one's own, and copies of those that come with the game.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Frame, Next, Rect, STAGE, Scene, Session, Texts, Tick, Ui};

use super::{Desk, Step};
use crate::board::{Board, Draft};
use crate::shipped::Shipped;
use crate::view::library::{BOARDS, OwnBoard, Search};
use crate::view::{Homeward, meadow};

const ROW_HEIGHT: f32 = 44.0;
const SHEET: Rect = STAGE.centered(1080.0, 620.0);
const BODY: Rect = SHEET.inset(MARGIN).inset_by(0.0, CONTROL_HEIGHT + GAP);
const LIST: Rect = { BODY }.cut_left(460.0);
const PREVIEW: Rect = { BODY }.cut_right(BODY.width - LIST.width - 2.0 * GAP);

pub(super) struct Picker {
    search: Search,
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
            search: Search::default(),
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
    fn show(&mut self, own: Vec<OwnBoard>) {
        let same = match self.own.get(self.chosen) {
            Some(old) => own.iter().position(|new| new.file.stamp.name() == old.file.stamp.name()),
            None => self.is_picked.then(|| self.chosen - self.own.len() + own.len()),
        };
        self.chosen = same.unwrap_or(self.chosen.min(own.len().saturating_sub(1)));
        self.is_picked &= same.is_some();
        self.own = own;
    }

    /// Tells whether the chosen row was clicked again.
    fn declare_list(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        self.pointed = None;
        self.chosen_area = None;
        let clicked = ui.list(LIST, self.own.len() + self.shipped.len(), ROW_HEIGHT, |ui, index, area| {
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
            let mut row = area.inset_by(16.0, 0.0);
            ui.label(row.cut_right(120.0), &texts.get(origin), theme::CAPTION.right());
            let color = if index == self.chosen { theme::ACCENT } else { theme::IVORY };
            ui.label(row, &name, theme::BODY.color(color));
        });
        let Some(row) = clicked else { return false };
        let is_again = self.is_picked && row == self.chosen;
        self.chosen = row;
        self.is_picked = true;
        is_again
    }
}

impl Scene<Session<Homeward>> for Picker {
    fn update(&mut self, session: &mut Session<Homeward>, ui: &mut Ui, tick: &mut Tick) -> Step {
        if let Some(own) = self.search.update(session, tick) {
            self.show(own);
        }
        let (mut page, texts) = (SHEET.inset(MARGIN), &session.texts);
        ui.label(page.cut_top(44.0), &texts.get("picker-title"), theme::HEADING);
        let is_clicked_again = self.declare_list(ui, texts);
        if let Err(cause) = self.shown() {
            let mut area = PREVIEW.inset(MARGIN);
            ui.label(
                area.cut_top(48.0),
                &texts.get("picker-bad"),
                theme::HEADING.size(26.0).color(theme::BAD),
            );
            ui.paragraph(area, cause, theme::BODY);
        }

        let mut footer = page.cut_bottom(CONTROL_HEIGHT);
        let [rename, delete, open] = footer.cut_right(PREVIEW.width).columns(GAP);
        let (own, draft) = (self.own.get(self.chosen), self.draft(self.chosen).ok());
        let is_cancelled = ui.button(footer.cut_left(open.width), &texts.get("cancel")) || ui.back();
        let is_renaming =
            ui.enabled(own.is_some() && draft.is_some()).button(rename, &texts.get("document-rename"));
        let is_deleting = ui.enabled(own.is_some()).button(delete, &texts.get("document-delete"));
        let is_opening = ui.enabled(draft.is_some()).primary_button(open, &texts.get("editor-open"));
        let dialog = match (own, draft) {
            _ if is_cancelled => return Next::Pop,
            (_, Some(draft)) if is_opening || is_clicked_again => {
                let file = own.map(|own| (own.file.stamp.clone(), &*own.file.bytes));
                session.view.desk = Some(Desk::stored(draft.clone(), file));
                return Next::Pop;
            }
            (Some(own), Some(draft)) if is_renaming => {
                let name = if draft.name.is_empty() { &own.title } else { &draft.name };
                BOARDS.rename_dialog(&own.file.stamp, name, |_, _| {})
            }
            (Some(own), _) if is_deleting => BOARDS.delete_dialog(&own.file.stamp, &own.title, |_| {}),
            _ => return Next::Stay,
        };
        self.search = Search::default();
        dialog
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, _: Frame) {
        theme::panel(canvas, SHEET);
        match self.shown() {
            Ok(draft) => meadow::picture(canvas, draft, PREVIEW),
            Err(_) => canvas.rounded_rect(PREVIEW, theme::CORNER, theme::ROOM),
        }
    }

    fn draw_over(&self, _: &Session<Homeward>, canvas: &mut Canvas, _: Frame) {
        if let Some(area) = self.chosen_area {
            canvas.clip(LIST);
            canvas.outline(area.inset(3.0), 10.0, 2.0, theme::ACCENT);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

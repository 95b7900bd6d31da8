//! The list of boards to open: one's own, and copies of those that come with the game.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Frame, Next, Pending, Rect, STAGE, Scene, Session, Tick, Ui};

use super::Desk;
use crate::board::Draft;
use crate::shipped::Shipped;
use crate::view::source::{FOLDER, Source, Watched};
use crate::view::{Homeward, meadow, words};

const ROW_HEIGHT: f32 = 44.0;
const SHEET: Rect = STAGE.centered(1080.0, 620.0);
const BODY: Rect = SHEET.inset(MARGIN).inset_by(0.0, CONTROL_HEIGHT + GAP);
const LIST: Rect = { BODY }.cut_left(460.0);
const PREVIEW: Rect = { BODY }.cut_right(BODY.width - LIST.width - 2.0 * GAP);

type Reading = Pending<Result<Vec<u8>, String>>;

pub(super) struct Picker {
    listing: Pending<Result<Vec<String>, String>>,
    own: Vec<Source>,
    shipped: Vec<Shipped>,
    reading: Option<(Source, Reading)>,
    /// The row that was last pointed at, and its board once that has been read.
    pointed: Option<usize>,
    peeking: Option<Reading>,
    preview: Option<Draft>,
}

impl Picker {
    pub(super) fn new(tick: &mut Tick) -> Self {
        let listing = tick.storage(|files| {
            files.list(FOLDER).map_err(|error| format!("{}: {error}", files.locate(FOLDER)))
        });
        Self {
            listing,
            own: Vec::new(),
            shipped: Shipped::all().collect(),
            reading: None,
            pointed: None,
            peeking: None,
            preview: None,
        }
    }

    fn point_at(&mut self, index: usize, tick: &mut Tick) {
        if self.pointed.replace(index) != Some(index) {
            self.peeking = self.own.get(index).map(|source| source.read(tick));
            if let Some(shipped) = index.checked_sub(self.own.len()) {
                self.preview = Some(self.shipped[shipped].board().draft().clone());
            }
        }
        if let Some(contents) = self.peeking.as_ref().and_then(Pending::take) {
            self.preview = contents.ok().and_then(|bytes| Draft::parse(&bytes).ok());
        }
    }

    /// The board that was asked for, once it has been read.
    fn take_opened(&mut self, session: &mut Session<Homeward>) -> Option<Desk> {
        let contents = self.reading.as_ref()?.1.take()?;
        let (source, _) = self.reading.take()?;
        let name = source.name();
        let opened = contents.and_then(|bytes| {
            Desk::open(Watched::new(source, bytes))
                .map_err(|error| words::bad_file(&name, error, &session.texts))
        });
        opened.map_err(|message| session.notify(message)).ok()
    }
}

impl Scene<Session<Homeward>> for Picker {
    fn update(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Homeward>> {
        match self.listing.take() {
            Some(Ok(names)) => {
                self.own = names
                    .into_iter()
                    .filter(|name| name.to_lowercase().ends_with(".toml"))
                    .map(Source::Stored)
                    .collect();
                self.pointed = None;
            }
            Some(Err(cause)) => session.notify(cause),
            None => {}
        }
        session.view.desk = self.take_opened(session);

        let (mut page, texts) = (SHEET.inset(MARGIN), &session.texts);
        ui.label(page.cut_top(44.0), &texts.get("picker-title"), theme::HEADING);
        let cancel = page.cut_bottom(CONTROL_HEIGHT).column(0, 4, GAP);
        let mut pointed = self.pointed.unwrap_or(0);
        let picked = ui.list(LIST, self.own.len() + self.shipped.len(), ROW_HEIGHT, |ui, index, row| {
            if ui.last_is_highlighted() {
                pointed = index;
            }
            let (name, origin) = match index.checked_sub(self.own.len()) {
                None => (self.own[index].name().into(), "picker-own"),
                Some(index) => (texts.get(&format!("board-{}", self.shipped[index].id)), "picker-shipped"),
            };
            let mut row = row.inset_by(16.0, 0.0);
            ui.label(row.cut_right(120.0), &texts.get(origin), theme::CAPTION.right());
            let color = if self.pointed == Some(index) { theme::ACCENT } else { theme::IVORY };
            ui.label(row, &name, theme::BODY.color(color));
        });
        self.point_at(pointed, tick);
        let is_cancelled = ui.button(cancel, &texts.get("cancel")) || ui.back();
        match picked.map(|index| (self.own.get(index), index.saturating_sub(self.own.len()))) {
            Some((Some(source), _)) => self.reading = Some((source.clone(), source.read(tick))),
            Some((None, index)) => {
                session.view.desk = Some(Desk::new(self.shipped[index].board().draft().clone()))
            }
            None => {}
        }
        if is_cancelled || session.view.desk.is_some() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, _: Frame) {
        theme::panel(canvas, SHEET);
        match &self.preview {
            Some(draft) => meadow::picture(canvas, draft, PREVIEW),
            None => canvas.rounded_rect(PREVIEW, theme::CORNER, theme::ROOM),
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

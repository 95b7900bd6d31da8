//! The list of boards to open: one's own, and copies of those that come with the game.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Next, Pending, STAGE, Scene, Session, Tick, Ui};

use super::Desk;
use crate::shipped::Shipped;
use crate::view::source::{FOLDER, Source, Watched};
use crate::view::{Homeward, words};

const ROW_HEIGHT: f32 = 44.0;

type Reading = Pending<Result<Vec<u8>, String>>;

pub(super) struct Picker {
    listing: Pending<Result<Vec<String>, String>>,
    own: Vec<Source>,
    shipped: Vec<Shipped>,
    reading: Option<(Source, Reading)>,
}

impl Picker {
    pub(super) fn new(tick: &mut Tick) -> Self {
        let listing = tick.storage(|files| {
            files.list(FOLDER).map_err(|error| format!("{}: {error}", files.locate(FOLDER)))
        });
        Self { listing, own: Vec::new(), shipped: Shipped::all().collect(), reading: None }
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
            }
            Some(Err(cause)) => session.notify(cause),
            None => {}
        }
        session.view.desk = self.take_opened(session);

        let (panel, texts) = (STAGE.centered(620.0, 620.0), &session.texts);
        ui.panel(panel);
        let mut column = panel.inset(MARGIN);
        ui.label(column.cut_top(56.0).cut_top(40.0), &texts.get("picker-title"), theme::HEADING);
        let cancel = column.cut_bottom(CONTROL_HEIGHT + GAP).cut_bottom(CONTROL_HEIGHT);
        let picked = ui.list(column, self.own.len() + self.shipped.len(), ROW_HEIGHT, |ui, index, row| {
            let (name, origin) = match index.checked_sub(self.own.len()) {
                None => (self.own[index].name().into(), "picker-own"),
                Some(index) => (texts.get(&format!("board-{}", self.shipped[index].id)), "picker-shipped"),
            };
            let mut row = row.inset_by(16.0, 0.0);
            ui.label(row.cut_right(120.0), &texts.get(origin), theme::CAPTION.right());
            ui.label(row, &name, theme::BODY);
        });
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

    fn is_overlay(&self) -> bool {
        true
    }
}

//! The list of systems, where one is chosen, built, changed, shared or opened.

use parlor_engine::documents::Share;
use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, DroppedFile, FILL, Frame, Next, Rect, Scene, Session, Tick, Ui};

use super::COLORS;
use super::builder::Builder;
use super::library::{self, Library, SYSTEMS, System};
use crate::lab::design::Design;
use crate::view::learning::{NextScene, page};
use crate::view::{Craps, art};

const ROW_HEIGHT: f32 = 68.0;

pub(super) struct Picker {
    /// The side of the comparison that is being chosen.
    side: usize,
    library: Library,
    /// The chosen system's file, and the design that it holds if it was built here.
    design: (Vec<u8>, Option<Design>),
}

/// The list, and the buttons.
fn lay_out(stage: Rect) -> (Rect, [Rect; 6]) {
    let body = page::body(stage);
    if stage.is_upright() {
        let [list, buttons] = body.rows_of([FILL, 3.0 * 56.0 + 2.0 * GAP], GAP);
        return (list, std::array::from_fn(|index| buttons.row(index / 2, 3, GAP).column(index % 2, 2, GAP)));
    }
    let [list, buttons] = body.columns_of([FILL, 280.0], page::gap(stage));
    (list, Rect { height: buttons.height.min(440.0), ..buttons }.rows(GAP))
}

fn import<const SIDE: usize>(session: &mut Session<Craps>, file: &DroppedFile) -> NextScene {
    library::import(session, file, SIDE, || Next::Stay)
}

impl Picker {
    pub(super) fn new(side: usize) -> Self {
        Self { side, library: Library::default(), design: Default::default() }
    }

    fn show_list(
        &self,
        area: Rect,
        chosen: Option<&System>,
        session: &Session<Craps>,
        ui: &mut Ui,
    ) -> Option<usize> {
        ui.list(area.inset(6.0), self.library.systems.len(), ROW_HEIGHT, |ui, index, row| {
            let system = &self.library.systems[index];
            let is_chosen = chosen.is_some_and(|chosen| chosen.id == system.id);
            let [mark, words] = row.inset_by(GAP, 7.0).columns_of([28.0, FILL], 0.0);
            let [name, about] = words.rows_of([30.0, FILL], 0.0);
            let style =
                theme::STRONG.color(if is_chosen { COLORS[self.side].lighten(0.15) } else { theme::IVORY });
            ui.label(mark, if is_chosen { "✓" } else { "" }, style);
            ui.label(name, &system.name(&session.texts), style);
            let color = if system.strategy.is_ok() { theme::MUTED } else { theme::BAD };
            let text = system.about(&session.texts);
            // A long description is cut, where shrinking would make it unreadable.
            let room = (about.width / 8.4) as usize;
            ui.label(about, &cut(&text, room), theme::CAPTION.color(color));
        })
    }
}

/// `text` within about `room` Latin letters. A Chinese character takes two.
fn cut(text: &str, room: usize) -> String {
    let mut used = 0;
    let end = text.char_indices().find(|&(_, character)| {
        used += if character >= '\u{2e80}' { 2 } else { 1 };
        used > room
    });
    end.map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl Scene<Session<Craps>> for Picker {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        self.library.update(session, tick);
        let (list, [build, open, edit, share, delete, done]) = lay_out(tick.stage);
        let system = self.library.find(&session.profile.learning.lab.systems[self.side]);
        if let Some(system) = system.filter(|system| system.file != self.design.0) {
            self.design = (system.file.clone(), Design::from_toml(&system.file));
        }
        if let Some(index) = self.show_list(list, system, session, ui) {
            library::choose(session, self.side, &self.library.systems[index].id);
        }
        let texts = &session.texts;
        let name = system.map(|system| system.name(texts)).unwrap_or_default();
        let stamp = system.and_then(|system| system.stamp.as_ref());
        let importer = [import::<0>, import::<1>][self.side];
        let mut next = Next::Stay;
        if ui.button(build, &texts.get("lab-build")) {
            next = Next::push(Builder::new(Design::default(), None, self.side));
        }
        if ui.button(open, &texts.get("import")) {
            next = session.import(importer);
        }
        if ui.enabled(self.design.1.is_some()).button(edit, &texts.get("lab-edit"))
            && let Some(design) = &self.design.1
        {
            next = Next::push(Builder::new(design.clone(), stamp.cloned(), self.side));
        }
        if ui.enabled(system.is_some_and(|system| system.strategy.is_ok())).button(share, &texts.get("share"))
            && let Some(system) = system
        {
            let file_name = if stamp.is_some() { system.id.clone() } else { SYSTEMS.file_name(&system.id) };
            next = session.share(Share::new(&name, &file_name, system.file.clone()));
        }
        if ui.enabled(stamp.is_some()).button(delete, &texts.get("document-delete"))
            && let Some(stamp) = stamp
        {
            next = SYSTEMS.delete_dialog(stamp, &name, |_| {});
        }
        let is_done = ui.primary_button(done, &texts.get("lab-compare"));
        if page::heading(ui, tick.stage, &texts.get("lab-systems")) || is_done {
            return Next::Pop;
        }
        if let Some(file) = tick.input.dropped_file() {
            next = importer(session, file);
        }
        if !matches!(next, Next::Stay) {
            self.library.refresh();
        }
        next
    }

    fn draw(&self, _: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        theme::room(canvas);
        art::card(canvas, lay_out(frame.stage).0);
    }
}

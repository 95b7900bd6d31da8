//! The level editor.

mod draft;
mod layout;
mod open_set;
mod painter;
mod saving;

use draft::MAX_LEVELS;
use layout::{CAPTION_HEIGHT, Layout, Tab};
use open_set::{OpenSet, Replacement};
use painter::Painter;
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Frame, Icon, Input, Key, Next, Rect, Scene, Session, Texts, Tick, Ui};

use super::library::{self, SETS, Source, Step};
use super::{ARCADE, Breakout};
use crate::levels::{Level, LevelSet};
use crate::rules::{SetRun, Setup};

/// For a name that is typed here, in characters. Longer ones from a file are kept.
const MAX_NAME_LENGTH: usize = 31;

pub(super) struct Editor {
    set: OpenSet,
    painter: Painter,
    /// The message key of the highlighted button, if it has a tip.
    tip: Option<&'static str>,
    tab: Tab,
    /// Whether a phone shows the bottom of the grid.
    is_scrolled: bool,
}

/// A way off the editor's screen.
enum Exit {
    Leave,
    Test,
    Share,
}

impl Editor {
    /// Unsaved work from last time comes back, and is replaced by `source` only if the player says so.
    pub(super) fn open(session: &mut Session<Breakout>, source: Option<Source>) -> Step {
        // `new` runs again whenever this window takes the editor back, but `source` must be opened only once.
        session.view.library.to_edit = source;
        session.view.library.in_editor = None;
        session.edit(Self::new, SETS, |progress| {
            progress.draft.as_ref().map(|set| (set.name().to_owned(), set.to_text()))
        })
    }

    fn new(session: &mut Session<Breakout>) -> Self {
        let mut set = OpenSet::restore(session);
        if let Some(source) = session.view.library.to_edit.take() {
            set.replace_with(Replacement::Set(source), &session.texts);
        }
        Self { set, painter: Painter::default(), tip: None, tab: Tab::default(), is_scrolled: false }
    }

    fn layout(&self, stage: Rect) -> Option<Layout> {
        Layout::on(stage, self.tab, self.is_scrolled)
    }

    /// A phone's tabs, and the button that scrolls its grid.
    fn phone_controls(&mut self, ui: &mut Ui, layout: &Layout, texts: &Texts) {
        let Some((tabs, scroll)) = layout.tabs.zip(layout.scroll) else { return };
        let names = [(Tab::Paint, "tab-paint"), (Tab::Level, "fact-level"), (Tab::Set, "tab-set")];
        for (area, (tab, key)) in tabs.into_iter().zip(names) {
            if ui.tab(area, &texts.get(key), self.tab == tab) {
                self.tab = tab;
            }
        }
        self.is_scrolled ^= ui.button(scroll, if self.is_scrolled { "▲" } else { "▼" });
    }

    fn name_fields(&mut self, ui: &mut Ui, layout: &Layout, texts: &Texts) {
        let Some([set, level, author]) = layout.names else { return };
        let style = if layout.is_phone { theme::CAPTION } else { theme::CAPTION.size(14.0) };
        for (field, key) in [(set, "field-set"), (level, "field-level"), (author, "field-author")] {
            let caption = Rect { y: field.y - CAPTION_HEIGHT, height: CAPTION_HEIGHT, ..field };
            ui.label(caption.inset_by(4.0, 0.0), &texts.get(key), style);
        }
        if ui.text_field(set, "", &mut self.set.draft.name, MAX_NAME_LENGTH).changed {
            self.set.mark_renamed();
        }
        let mut level_name = self.set.draft.level().name.clone();
        if ui.text_field(level, &texts.get("untitled"), &mut level_name, MAX_NAME_LENGTH).changed {
            self.set.draft.level_mut().name = level_name;
        }
        let mut author_name = self.set.draft.level().author.clone();
        if ui.text_field(author, "", &mut author_name, MAX_NAME_LENGTH).changed {
            self.set.draft.level_mut().author = author_name;
        }
    }

    /// A button with a tip in the line at the bottom.
    #[track_caller]
    fn tool(
        &mut self,
        ui: &mut Ui,
        area: Option<Rect>,
        is_enabled: bool,
        key: &'static str,
        texts: &Texts,
    ) -> bool {
        let Some(area) = area else { return false };
        let is_clicked = ui.enabled(is_enabled).button(area, &texts.get(key));
        self.tip = ui.last_is_highlighted().then_some(key).or(self.tip);
        is_clicked
    }

    fn level_bar(&mut self, ui: &mut Ui, layout: &Layout, texts: &Texts, keys: Option<&Input>) {
        let pressed = |key| keys.is_some_and(|keys| keys.pressed(key));
        let pager = layout.pager.map(|pager| pager.columns_of([pager.height, FILL, pager.height], 0.0));
        if pager.is_some_and(|[previous, ..]| ui.icon_button(previous, Icon::Previous))
            || pressed(Key::PageUp)
        {
            self.set.draft.step_level(-1);
        }
        if pager.is_some_and(|[.., next]| ui.icon_button(next, Icon::Next)) || pressed(Key::PageDown) {
            self.set.draft.step_level(1);
        }
        if self.tool(ui, layout.add, self.set.draft.has_room(), "add-level", texts) {
            self.set.draft.insert(Level::empty(self.set.draft.level().author(), ""));
        }
        if let Some([_, number, _]) = pager {
            let position = format!("{} / {}", self.set.draft.level_index() + 1, self.set.draft.level_count());
            ui.label(number, &position, theme::STRONG.tabular().centered());
        }
    }

    fn tool_bar(&mut self, ui: &mut Ui, layout: &Layout, texts: &Texts, keys: Option<&Input>) {
        let undoes = keys.is_some_and(|keys| keys.shortcut('Z') && !keys.shift());
        let redoes = keys.is_some_and(|keys| keys.shortcut('Y') || (keys.shortcut('Z') && keys.shift()));
        if ui.enabled(self.set.draft.can_undo()).button(layout.undo, &texts.get("undo")) || undoes {
            self.set.draft.undo();
        }
        let can_redo = self.set.draft.can_redo();
        if layout.redo.is_some_and(|redo| ui.enabled(can_redo).button(redo, &texts.get("redo"))) || redoes {
            self.set.draft.redo();
        }
        if let Some(mirror) = layout.mirror {
            self.painter.is_mirrored ^= ui.tab(mirror, &texts.get("mirror"), self.painter.is_mirrored);
            self.tip = ui.last_is_highlighted().then_some("mirror").or(self.tip);
        }
        if self.tool(ui, layout.copy, self.set.draft.has_room(), "copy-level", texts) {
            self.set.draft.insert(self.set.draft.level().clone());
        }
        if self.tool(ui, layout.earlier, self.set.draft.level_index() > 0, "move-level", texts) {
            self.set.draft.move_earlier();
        }
        if self.tool(ui, layout.delete, true, "delete-level", texts) {
            self.set.draft.remove();
        }
        if self.tool(ui, layout.new, true, "new-set", texts) {
            self.set.replace_with(Replacement::Blank, texts);
        }
    }

    fn hint_line(&mut self, ui: &mut Ui, layout: &Layout, texts: &Texts) {
        let tip = self.tip.take().map(|key| texts.with(&format!("{key}-tip"), &[("max", MAX_LEVELS.into())]));
        let Some(area) = layout.hint else { return };
        let color = if tip.is_some() { theme::IVORY } else { theme::MUTED };
        if layout.is_phone {
            match tip {
                None if self.tab == Tab::Set && self.set.is_saved() => {}
                None if self.tab == Tab::Set => {
                    ui.label(area, &texts.get("unsaved"), theme::CAPTION.color(theme::ACCENT).right())
                }
                None => ui.paragraph(area, &texts.get("editor-keys"), theme::CAPTION),
                Some(tip) => ui.paragraph(area, &tip, theme::CAPTION.color(color)),
            }
            return;
        }
        let style = theme::CAPTION.size(15.0);
        let mut line = area.across(0.0);
        if !self.set.is_saved() {
            ui.label(line.take_last(130.0), &texts.get("unsaved"), style.color(theme::ACCENT).right());
        }
        ui.label(line.rest(), tip.as_deref().unwrap_or(&texts.get("editor-keys")), style.color(color));
    }

    /// Declares all the controls, and returns where the player wants to go.
    fn show(&mut self, ui: &mut Ui, layout: &Layout, tick: &mut Tick, texts: &Texts) -> Option<Exit> {
        let is_asking = self.set.is_asking();
        // Shortcuts do nothing under a dialog.
        let keys = (!is_asking).then_some(tick.input);
        self.phone_controls(ui, layout, texts);
        self.name_fields(ui, layout, texts);
        self.level_bar(ui, layout, texts, keys);
        self.tool_bar(ui, layout, texts, keys);
        let is_sharing = self.tool(ui, layout.share, true, "share", texts);
        let is_leaving = match layout.is_phone {
            true => ui.icon_button(layout.back, Icon::Previous),
            false => ui.button(layout.back, &texts.get("back")),
        };
        let is_saving = layout.save.is_some_and(|save| ui.button(save, &texts.get("save-set")))
            || keys.is_some_and(|keys| keys.shortcut('S'));
        let is_testing = ui.primary_button(layout.test, &texts.get("test-level"))
            || keys.is_some_and(|keys| keys.pressed(Key::F5));
        self.painter.update(&mut self.set.draft, ui, layout, tick, is_asking);
        self.hint_line(ui, layout, texts);
        if is_saving {
            self.set.save(tick);
        }
        is_testing
            .then_some(Exit::Test)
            .or(is_sharing.then_some(Exit::Share))
            .or(is_leaving.then_some(Exit::Leave))
    }
}

/// Returns whether to leave.
fn ask_to_turn(ui: &mut Ui, stage: Rect, texts: &Texts) -> bool {
    let [text, back] = stage.centered(360.0, 160.0).rows_of([FILL, CONTROL_HEIGHT], GAP);
    ui.paragraph(text, &texts.get("editor-turn"), theme::STRONG.size(24.0).centered());
    ui.button(back, &texts.get("back"))
}

impl Scene<Session<Breakout>> for Editor {
    fn update(&mut self, session: &mut Session<Breakout>, ui: &mut Ui, tick: &mut Tick) -> Step {
        self.set.begin_tick(session, tick);
        let input = tick.input;
        let is_asking = self.set.is_asking();
        let exit = match self.layout(tick.stage) {
            Some(layout) => self.show(ui, &layout, tick, &session.texts),
            None => ask_to_turn(ui, tick.stage, &session.texts).then_some(Exit::Leave),
        };
        let exit = exit.or(ui.back().then_some(Exit::Leave));
        self.painter.is_painting &= exit.is_none();
        self.set.end_tick(session, ui, tick);
        if let Some(file) = input.dropped_file() {
            return library::import(session, file, |session, source| {
                session.view.library.to_edit = Some(source);
                Next::Stay
            });
        }
        let draft = &self.set.draft;
        match exit {
            Some(Exit::Test) => {
                LevelSet::new(&draft.name, [draft.level().clone()]).map_or(Next::Stay, |set| {
                    let run = SetRun { set, first_level: 0, difficulty: session.profile.difficulty };
                    session.try_out(ARCADE, Setup::Arcade(run))
                })
            }
            Some(Exit::Share) => library::share(session, &draft.to_set(), draft.level_index()),
            Some(Exit::Leave) if !is_asking => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn draw(&self, session: &Session<Breakout>, canvas: &mut Canvas, frame: Frame) {
        theme::room(canvas);
        if let Some(layout) = self.layout(frame.stage) {
            self.painter.draw(self.set.draft.level(), canvas, &layout, &session.texts);
        }
    }
}

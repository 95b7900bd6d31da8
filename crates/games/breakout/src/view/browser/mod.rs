//! The screen on which a set, a level and a difficulty are chosen.

mod layout;

use layout::{Layout, MAX_CARDS};
use parlor_engine::documents::Document;
use parlor_engine::theme::{self, GAP};
use parlor_engine::{
    Canvas, DroppedFile, Event, FILL, Frame, Icon, Next, NextFrame, Pending, Rect, Scene, Session, Texts,
    Tick, Ui, Vec2, vec2,
};

use super::editor::Editor;
use super::labels::{credit, difficulty_name, level_name, shortened};
use super::library::{self, FoundSet, Listing, OwnSets, SETS, Source, Step};
use super::{Breakout, bricks};
use crate::levels::LevelSet;
use crate::rules::{Difficulty, SetRun};

const ROW_HEIGHT: f32 = 68.0;
const CARD_LABEL_HEIGHT: f32 = 30.0;

pub(super) struct Browser {
    sets: Listing,
    own: Vec<Document<LevelSet>>,
    installed: Vec<FoundSet>,
    own_search: Option<Pending<OwnSets>>,
    installed_search: Option<Pending<Vec<FoundSet>>>,
    /// Whether the player's own sets must be listed again.
    is_stale: bool,
    folder_path: String,
    /// The name of a set to choose as soon as it is found.
    wanted: Option<String>,
    chosen: usize,
    level: usize,
    /// A level on the page that is shown. How many a page has depends on the layout.
    in_view: usize,
    difficulty: Difficulty,
    /// The index and area of each visible row, from the latest tick.
    rows: Vec<(usize, Rect)>,
    /// How far each card is highlighted, from 0 to 1.
    highlights: [f32; MAX_CARDS],
}

/// Says how to add sets. A web page has no folder that files can be put in.
fn more_sets_hint(folder: &str, is_on_web: bool, texts: &Texts) -> String {
    if is_on_web {
        texts.get("more-sets-web").into_owned()
    } else {
        texts.with("more-sets", &[("folder", folder.into())])
    }
}

fn add_to_list(session: &mut Session<Breakout>, file: &DroppedFile) -> Step {
    library::import(session, file, |_, _| Next::Stay)
}

impl Browser {
    pub(super) fn new(session: &Session<Breakout>) -> Self {
        Self {
            sets: Vec::new(),
            own: Vec::new(),
            installed: Vec::new(),
            own_search: None,
            installed_search: None,
            is_stale: true,
            folder_path: String::new(),
            wanted: Some(session.profile.set.clone()),
            chosen: 0,
            level: 0,
            in_view: 0,
            difficulty: session.profile.difficulty,
            rows: Vec::new(),
            highlights: [0.0; MAX_CARDS],
        }
    }

    fn set(&self) -> Option<&LevelSet> {
        self.sets.get(self.chosen)?.1.set.as_ref().ok()
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.level = 0;
        self.in_view = 0;
        self.wanted = None;
    }

    fn refresh(&mut self, session: &mut Session<Breakout>, tick: &mut Tick) {
        let mut has_changed = self.sets.is_empty();
        if has_changed {
            self.installed_search = session.view.library.search_installed(tick);
        }
        if std::mem::take(&mut self.is_stale) || tick.input.events().contains(&Event::StorageChanged) {
            self.own_search = Some(library::search_own(tick));
        }
        if let Some((own, folder_path)) = self.own_search.as_ref().and_then(Pending::take) {
            match own {
                Ok(own) => self.own = own,
                Err(error) => session.notify(error.describe(&session.texts)),
            }
            self.own_search = None;
            self.folder_path = folder_path;
            has_changed = true;
        }
        if let Some(installed) = self.installed_search.as_ref().and_then(Pending::take) {
            self.installed = installed;
            has_changed = true;
        }
        if has_changed {
            self.replace_list(session.view.library.listing(&self.own, &self.installed));
        }
        self.wanted = session.view.library.newest.take().or(self.wanted.take());
        // Wait for the player's own sets, which win over installed ones of the same name.
        if self.own_search.is_none()
            && let Some(index) =
                self.sets.iter().position(|known| Some(&known.1.name) == self.wanted.as_ref())
        {
            self.choose(index);
        }
    }

    /// The chosen set stays chosen if the new list has it.
    fn replace_list(&mut self, sets: Listing) {
        let chosen = self.sets.get(self.chosen);
        let same =
            sets.iter().position(|new| chosen.is_some_and(|old| old.0 == new.0 && old.1.name == new.1.name));
        self.chosen = same.unwrap_or(self.chosen.min(sets.len() - 1));
        self.sets = sets;
        let count = self.set().map_or(0, |set| set.levels().len());
        if same.is_none() || self.level.max(self.in_view) >= count {
            self.level = 0;
            self.in_view = 0;
        }
    }

    /// Rename and Delete, for the player's own sets.
    fn file_buttons(&self, ui: &mut Ui, layout: &Layout, texts: &Texts) -> Option<Step> {
        let found = &self.sets[self.chosen].1;
        let [_, _, rename, delete] = layout.file_buttons;
        let is_renaming = ui.enabled(found.file.is_some()).button(rename, &texts.get("document-rename"));
        let is_deleting = ui.enabled(found.file.is_some()).button(delete, &texts.get("document-delete"));
        let file = found.file.as_ref().filter(|_| is_renaming || is_deleting)?;
        let name = found.name.clone();
        // Progress is keyed by name, so it must stay if another set has the same name.
        let is_shared = self.sets.iter().filter(|other| other.1.name == name).count() > 1;
        Some(if is_renaming {
            SETS.rename_dialog(file, &found.name, move |session: &mut Session<Breakout>, file| {
                session.view.library.newest = Some(file.name().to_owned());
                let name = name.clone();
                session.profile.update(move |progress| {
                    let shared = progress.cleared.get(&name).filter(|_| is_shared).cloned();
                    progress.rename_set(&name, file.name());
                    progress.cleared.extend(shared.map(|levels| (name.clone(), levels)));
                });
            })
        } else {
            SETS.delete_dialog(file, &shortened(&found.name), move |session: &mut Session<Breakout>| {
                let name = name.clone();
                if !is_shared {
                    session.profile.update(move |progress| {
                        progress.cleared.remove(&name);
                    });
                }
            })
        })
    }

    fn list_sets(&mut self, ui: &mut Ui, layout: &Layout, texts: &Texts) {
        self.rows.clear();
        let clicked = ui.list(layout.list, self.sets.len(), ROW_HEIGHT, |ui, index, area| {
            self.rows.push((index, area));
            let (origin, found) = &self.sets[index];
            let [_thumbnail, text] = area.inset(10.0).columns_of([86.0, FILL], 0.0);
            let [name, details] = text.rows_of([26.0, FILL], 0.0);
            let color = if index == self.chosen { theme::ACCENT } else { theme::IVORY };
            ui.label(name, &shortened(&found.name), theme::STRONG.size(20.0).color(color));
            let size = match &found.set {
                Ok(set) => texts.with("level-count", &[("count", set.levels().len().into())]),
                Err(_) => texts.get("unreadable").into_owned(),
            };
            ui.label(details, &format!("{size} · {}", texts.get(origin.key())), layout.note);
        });
        if let Some(index) = clicked {
            self.choose(index);
        }
    }

    /// Returns whether the chosen level was clicked again, which plays it.
    fn list_levels(&mut self, set: &LevelSet, ui: &mut Ui, layout: &Layout, texts: &Texts) -> bool {
        let per_page = layout.cards_per_page();
        let pages = set.levels().len().div_ceil(per_page);
        let side = layout.set_heading.height;
        let pager_width = if pages > 1 { 2.0 * side + 84.0 } else { 0.0 };
        let [heading, pager] = layout.set_heading.columns_of([FILL, pager_width], GAP);
        if pages > 1 {
            let page = self.in_view / per_page;
            let [previous, number, next] = pager.columns_of([side, FILL, side], 0.0);
            if ui.icon_button(previous, Icon::Previous) {
                self.in_view = (page + pages - 1) % pages * per_page;
            }
            if ui.icon_button(next, Icon::Next) {
                self.in_view = (page + 1) % pages * per_page;
            }
            let position = format!("{} / {pages}", self.in_view / per_page + 1);
            ui.label(number, &position, theme::BODY.tabular().centered());
        }
        let level = &set.levels()[self.level];
        let mut title = format!("{}. {}", self.level + 1, level_name(level, texts));
        if let Some(credit) = credit(level, texts) {
            title += &format!(" · {credit}");
        }
        ui.label(heading, &title, theme::BODY.color(theme::MUTED));
        let mut is_confirmed = false;
        for (slot, index) in self.levels_shown(set, layout).enumerate() {
            let response = ui.region(layout.card(slot));
            self.highlights[slot] = response.highlight;
            if response.clicked {
                is_confirmed = self.level == index;
                self.level = index;
                self.wanted = None;
            }
        }
        is_confirmed
    }

    fn levels_shown(&self, set: &LevelSet, layout: &Layout) -> std::ops::Range<usize> {
        let first = self.in_view - self.in_view % layout.cards_per_page();
        first..set.levels().len().min(first + layout.cards_per_page())
    }

    fn draw_cards(&self, set: &LevelSet, session: &Session<Breakout>, canvas: &mut Canvas, layout: &Layout) {
        for (slot, index) in self.levels_shown(set, layout).enumerate() {
            let level = &set.levels()[index];
            let card = layout.card(slot);
            let highlight = self.highlights[slot];
            canvas.rounded_rect(card, theme::CORNER, theme::PANEL.mix(theme::RAISED, highlight));
            let [picture, label] = card.inset(6.0).rows_of([FILL, CARD_LABEL_HEIGHT], 0.0);
            let mut label = label.inset_by(6.0, 0.0).offset(Vec2::Y * 2.0).across(0.0);
            bricks::thumbnail(canvas, level, picture);
            if session.profile.has_cleared(set, index) {
                canvas.label("✓", label.take_last(22.0), theme::STRONG.size(17.0).color(theme::GOOD).right());
            }
            let name = format!("{}. {}", index + 1, level_name(level, &session.texts));
            canvas.label(&name, label.rest(), theme::CAPTION.color(theme::IVORY));
            if index == self.level {
                canvas.outline(card, theme::CORNER, 3.0, theme::ACCENT);
            }
            canvas.outline(card.inset(-3.5), theme::CORNER + 3.5, 2.0, theme::IVORY.alpha(0.8 * highlight));
        }
    }
}

impl Scene<Session<Breakout>> for Browser {
    fn update(&mut self, session: &mut Session<Breakout>, ui: &mut Ui, tick: &mut Tick) -> Step {
        self.refresh(session, tick);
        let texts = &session.texts;
        let layout = &Layout::on(tick.stage);
        ui.label(layout.heading, &texts.get("level-sets"), theme::HEADING);
        self.list_sets(ui, layout, texts);
        let set = self.set().cloned();
        let is_sharing = ui.enabled(set.is_some()).button(layout.file_buttons[0], &texts.get("share"));
        let is_importing = ui.button(layout.file_buttons[1], &texts.get("import"));
        let action = self.file_buttons(ui, layout, texts);
        let is_confirmed = set.as_ref().is_some_and(|set| self.list_levels(set, ui, layout, texts));
        if let Some(Err(cause)) = self.sets.get(self.chosen).map(|known| &known.1.set) {
            let [title, body] = layout.cards.inset(theme::MARGIN).rows_of([56.0, FILL], 0.0);
            ui.label(title, &texts.get("bad-set"), theme::HEADING.size(26.0).color(theme::BAD));
            ui.paragraph(body, cause, theme::BODY);
        }
        if let Some(area) = layout.hint {
            let hint = more_sets_hint(&self.folder_path, cfg!(target_family = "wasm"), texts);
            ui.paragraph(area.inset_by(18.0, 12.0), &hint, layout.note);
        }

        let [back, edit] = layout.exits.columns(GAP);
        let is_leaving = ui.button(back, &texts.get("back")) || ui.back();
        let is_editing = ui.enabled(set.is_some()).button(edit, &texts.get("edit-set"));
        for (area, difficulty) in layout.difficulties.into_iter().zip(Difficulty::ALL) {
            if ui.tab(area, &difficulty_name(difficulty, texts), difficulty == self.difficulty) {
                self.difficulty = difficulty;
            }
        }
        let is_playing =
            ui.enabled(set.is_some()).primary_button(layout.play, &texts.get("play")) || is_confirmed;
        let next = match set {
            _ if is_leaving => Next::Pop,
            Some(set) if is_playing => Breakout::play_set(
                session,
                SetRun { set, first_level: self.level, difficulty: self.difficulty },
            ),
            Some(set) if is_editing => {
                let file = self.sets[self.chosen].1.file.clone();
                Editor::open(session, Some(Source { set, level: self.level, file }))
            }
            Some(set) if is_sharing => library::share(session, &set, self.level),
            _ if is_importing => session.import(add_to_list),
            _ => match tick.input.dropped_file() {
                Some(file) => add_to_list(session, file),
                None => action.unwrap_or(Next::Stay),
            },
        };
        // The sets may change while another screen is on top.
        self.is_stale = !matches!(next, Next::Stay);
        next
    }

    fn draw(&self, session: &Session<Breakout>, canvas: &mut Canvas, frame: Frame) {
        let layout = &Layout::on(frame.stage);
        theme::room(canvas);
        canvas.rounded_rect(layout.sets, 16.0, theme::PANEL);
        if let Some(hint) = layout.hint {
            canvas.line(hint.min(), hint.at(1.0, 0.0), 1.0, theme::IVORY.alpha(0.08));
        }
        match self.set() {
            Some(set) => self.draw_cards(set, session, canvas, layout),
            None => canvas.rounded_rect(layout.cards, 16.0, theme::PANEL),
        }
    }

    fn draw_over(&self, _: &Session<Breakout>, canvas: &mut Canvas, frame: Frame) {
        canvas.clip(Layout::on(frame.stage).list);
        for &(index, row) in &self.rows {
            if index == self.chosen {
                canvas.outline(row.inset(3.0), 10.0, 2.0, theme::ACCENT);
            }
            canvas.scope(|canvas| {
                // Drawn about the origin, a thumbnail stays cached as the list scrolls.
                canvas.translate(row.min() + vec2(10.0, 10.0));
                let picture = Rect::new(0.0, 0.0, 74.0, 48.0);
                match &self.sets[index].1.set {
                    Ok(set) => bricks::thumbnail(canvas, &set.levels()[0], picture),
                    Err(_) => Icon::Close.draw(canvas, picture.center(), theme::BAD),
                }
            });
        }
    }

    fn next_frame(&self, _: &Session<Breakout>) -> NextFrame {
        NextFrame::while_moving(self.is_stale)
    }
}

/// Imports a file that was dropped in mid-match, and opens the browser. Back returns from there to the match.
pub(super) struct ImportScreen(pub(super) DroppedFile);

impl Scene<Session<Breakout>> for ImportScreen {
    fn update(&mut self, session: &mut Session<Breakout>, _: &mut Ui, _: &mut Tick) -> Step {
        library::import(session, &self.0, |session, _| Next::push(Browser::new(session))).instead()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

#[test]
fn the_hint_names_no_folder_on_the_web() {
    use parlor_engine::{Language, View};
    for &language in Language::BUILT_IN {
        let texts = Texts::new(Breakout::MESSAGES, language);
        assert!(more_sets_hint("breakout/levels", false, &texts).contains("breakout/levels"));
        let hint = more_sets_hint("breakout/levels", true, &texts);
        assert!(hint.contains("LBreakout") && !hint.contains("breakout/levels"), "{hint}");
    }
}

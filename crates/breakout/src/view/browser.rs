//! The screen on which a set, a level and a difficulty are chosen.

use parlor_engine::documents::Document;
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Event, Frame, Icon, Next, NextFrame, Pending, Rect, STAGE, Scene, Session, Texts, Tick, Ui, Vec2,
    vec2,
};

use super::editor::{Editor, Source};
use super::library::{self, FoundSet, Listing, OwnSets, SETS};
use super::words::{OUR_AUTHOR, difficulty_name, level_name, shortened};
use super::{Breakout, bricks, dropped_file};
use crate::levels::LevelSet;
use crate::rules::{Campaign, Difficulty};

const PAGE: Rect = STAGE.inset_by(48.0, 32.0);
const ROW_HEIGHT: f32 = 68.0;
const CARD_COLUMNS: usize = 4;
const CARD_ROWS: usize = 3;
const CARDS_A_PAGE: usize = CARD_COLUMNS * CARD_ROWS;
const CARD_LABEL_HEIGHT: f32 = 30.0;

struct Layout {
    heading: Rect,
    sets: Rect,
    set_heading: Rect,
    cards: Rect,
    footer: Rect,
}

const LAYOUT: Layout = {
    let mut page = PAGE;
    let footer = page.cut_bottom(CONTROL_HEIGHT + 2.0 * GAP).cut_bottom(CONTROL_HEIGHT);
    let mut left = page.cut_left(340.0 + 2.0 * GAP).cut_left(340.0);
    let heading = left.cut_top(44.0 + GAP).cut_top(44.0);
    let set_heading = page.cut_top(44.0 + GAP).cut_top(44.0);
    Layout { heading, sets: left, set_heading, cards: page, footer }
};
/// The foot of the list says where more sets go.
const HINT_HEIGHT: f32 = 116.0;
const HINT: Rect = { LAYOUT.sets }.cut_bottom(HINT_HEIGHT);
/// Above that are the buttons for one's own sets.
const ACTIONS: Rect = Rect { y: HINT.y - ACTIONS_HEIGHT, height: ACTIONS_HEIGHT, ..HINT };
const ACTIONS_HEIGHT: f32 = 64.0;
const LIST: Rect = Rect { height: ACTIONS.y - LAYOUT.sets.y + 8.0, ..LAYOUT.sets }.inset(8.0);

type Step = Next<Session<Breakout>>;

pub(super) struct Browser {
    sets: Listing,
    own: Vec<Document<LevelSet>>,
    installed: Vec<FoundSet>,
    own_search: Option<Pending<OwnSets>>,
    installed_search: Option<Pending<Vec<FoundSet>>>,
    /// Whether the player's own sets are to be looked for afresh.
    is_stale: bool,
    folder_path: String,
    /// The name of a set to choose as soon as it is found.
    wanted: Option<String>,
    chosen: usize,
    level: usize,
    page: usize,
    difficulty: Difficulty,
    /// The rows and cards that show, as the latest tick laid them out.
    rows: Vec<(usize, Rect)>,
    highlights: [f32; CARDS_A_PAGE],
}

fn card_area(slot: usize) -> Rect {
    LAYOUT.cards.row(slot / CARD_COLUMNS, CARD_ROWS, GAP).column(slot % CARD_COLUMNS, CARD_COLUMNS, GAP)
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
            page: 0,
            difficulty: session.profile.difficulty,
            rows: Vec::new(),
            highlights: [0.0; CARDS_A_PAGE],
        }
    }

    fn set(&self) -> Option<&LevelSet> {
        self.sets.get(self.chosen)?.1.set.as_ref().ok()
    }

    fn choose(&mut self, index: usize) {
        (self.chosen, self.level, self.page, self.wanted) = (index, 0, 0, None);
    }

    fn gather(&mut self, session: &mut Session<Breakout>, tick: &mut Tick) {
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
            self.show(session.view.library.listing(&self.own, &self.installed));
        }
        self.wanted = session.view.library.newest.take().or(self.wanted.take());
        // One's own set comes before an installed one of the same name, so wait for those.
        if self.own_search.is_none()
            && let Some(index) =
                self.sets.iter().position(|known| Some(&known.1.name) == self.wanted.as_ref())
        {
            self.choose(index);
        }
    }

    /// Takes a fresh list, in which the chosen set stays chosen.
    fn show(&mut self, sets: Listing) {
        let chosen = self.sets.get(self.chosen);
        let same =
            sets.iter().position(|new| chosen.is_some_and(|old| old.0 == new.0 && old.1.name == new.1.name));
        self.chosen = same.unwrap_or(self.chosen.min(sets.len() - 1));
        self.sets = sets;
        let count = self.set().map_or(0, |set| set.levels().len());
        if same.is_none() || self.level.max(self.page * CARDS_A_PAGE) >= count {
            self.level = 0;
            self.page = 0;
        }
    }

    /// Rename and Delete, for one's own sets.
    fn offer_actions(&self, ui: &mut Ui, texts: &Texts) -> Option<Step> {
        let found = &self.sets[self.chosen].1;
        let [rename, delete] = ACTIONS.inset(10.0).columns(8.0);
        let is_renaming = ui.enabled(found.file.is_some()).button(rename, &texts.get("document-rename"));
        let is_deleting = ui.enabled(found.file.is_some()).button(delete, &texts.get("document-delete"));
        let file = found.file.as_ref().filter(|_| is_renaming || is_deleting)?;
        let name = found.name.clone();
        // Progress goes by name, and stays for another set that has this one.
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
                    session.profile.update(move |progress| _ = progress.cleared.remove(&name));
                }
            })
        })
    }

    fn list_sets(&mut self, ui: &mut Ui, texts: &Texts) {
        self.rows.clear();
        let clicked = ui.list(LIST, self.sets.len(), ROW_HEIGHT, |ui, index, area| {
            self.rows.push((index, area));
            let ((origin, found), mut row) = (&self.sets[index], area.inset(10.0));
            row.cut_left(86.0);
            let color = if index == self.chosen { theme::ACCENT } else { theme::IVORY };
            ui.label(row.cut_top(26.0), &shortened(&found.name), theme::STRONG.size(20.0).color(color));
            let size = match &found.set {
                Ok(set) => texts.with("level-count", &[("count", set.levels().len().into())]),
                Err(_) => texts.get("unreadable").into_owned(),
            };
            ui.label(row, &format!("{size} · {}", texts.get(origin.key())), theme::CAPTION.size(15.0));
        });
        if let Some(index) = clicked {
            self.choose(index);
        }
    }

    /// Tells whether the chosen level was clicked again, which plays it.
    fn list_levels(&mut self, set: &LevelSet, ui: &mut Ui, texts: &Texts) -> bool {
        let (mut heading, pages) = (LAYOUT.set_heading, set.levels().len().div_ceil(CARDS_A_PAGE));
        if pages > 1 {
            let (next, number, previous) =
                (heading.cut_right(44.0), heading.cut_right(84.0), heading.cut_right(44.0));
            self.page += if ui.icon_button(previous, Icon::Previous) { pages - 1 } else { 0 };
            self.page = (self.page + usize::from(ui.icon_button(next, Icon::Next))) % pages;
            ui.label(number, &format!("{} / {pages}", self.page + 1), theme::BODY.tabular().centered());
        }
        let level = &set.levels()[self.level];
        let mut title = format!("{}. {}", self.level + 1, level_name(level, texts));
        if !["", OUR_AUTHOR].contains(&level.author()) {
            title +=
                &format!(" · {}", texts.with("by-author", &[("author", shortened(level.author()).into())]));
        }
        heading.cut_right(GAP);
        ui.label(heading, &title, theme::BODY.color(theme::MUTED));
        let mut is_confirmed = false;
        for (slot, index) in (self.page * CARDS_A_PAGE..set.levels().len()).take(CARDS_A_PAGE).enumerate() {
            let response = ui.region(card_area(slot));
            self.highlights[slot] = response.highlight;
            if response.clicked {
                is_confirmed = self.level == index;
                (self.level, self.wanted) = (index, None);
            }
        }
        is_confirmed
    }

    fn draw_cards(&self, set: &LevelSet, session: &Session<Breakout>, canvas: &mut Canvas) {
        let shown = set.levels().iter().enumerate().skip(self.page * CARDS_A_PAGE).take(CARDS_A_PAGE);
        for (slot, (index, level)) in shown.enumerate() {
            let (card, lit) = (card_area(slot), self.highlights[slot]);
            canvas.rounded_rect(card, theme::CORNER, theme::PANEL.mix(theme::RAISED, lit));
            let mut content = card.inset(6.0);
            let mut label = content.cut_bottom(CARD_LABEL_HEIGHT).inset_by(6.0, 0.0).offset(Vec2::Y * 2.0);
            bricks::thumbnail(canvas, level, content);
            if session.profile.has_cleared(set, index) {
                canvas.label("✓", label.cut_right(22.0), theme::STRONG.size(17.0).color(theme::GOOD).right());
            }
            let name = format!("{}. {}", index + 1, level_name(level, &session.texts));
            canvas.label(&name, label, theme::CAPTION.color(theme::IVORY));
            if index == self.level {
                canvas.outline(card, theme::CORNER, 3.0, theme::ACCENT);
            }
            canvas.outline(card.inset(-3.5), theme::CORNER + 3.5, 2.0, theme::IVORY.alpha(0.8 * lit));
        }
    }
}

impl Scene<Session<Breakout>> for Browser {
    fn update(
        &mut self,
        session: &mut Session<Breakout>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Breakout>> {
        self.gather(session, tick);
        let texts = &session.texts;
        ui.label(LAYOUT.heading, &texts.get("mode-arcade"), theme::HEADING);
        self.list_sets(ui, texts);
        let action = self.offer_actions(ui, texts);
        let set = self.set().cloned();
        let is_confirmed = set.as_ref().is_some_and(|set| self.list_levels(set, ui, texts));
        if let Some(Err(cause)) = self.sets.get(self.chosen).map(|known| &known.1.set) {
            let mut area = LAYOUT.cards.inset(theme::MARGIN);
            ui.label(area.cut_top(56.0), &texts.get("bad-set"), theme::HEADING.size(26.0).color(theme::BAD));
            ui.paragraph(area, cause, theme::BODY);
        }
        let hint = texts.with("more-sets", &[("folder", self.folder_path.as_str().into())]);
        ui.paragraph(HINT.inset_by(18.0, 12.0), &hint, theme::CAPTION.size(15.0));

        let mut footer = LAYOUT.footer;
        let [back, edit] = footer.cut_left(LAYOUT.sets.width).columns(GAP);
        let is_leaving = ui.button(back, &texts.get("back")) || ui.back();
        let is_editing = ui.enabled(set.is_some()).button(edit, &texts.get("edit-set"));
        footer.cut_left(2.0 * GAP);
        let [easy, medium, hard, play] = footer.columns(GAP);
        for (area, difficulty) in [easy, medium, hard].into_iter().zip(Difficulty::ALL) {
            if ui.tab(area, &difficulty_name(difficulty, texts), difficulty == self.difficulty) {
                self.difficulty = difficulty;
            }
        }
        let is_playing = ui.enabled(set.is_some()).primary_button(play, &texts.get("play")) || is_confirmed;
        let next = match set {
            _ if is_leaving => Next::Pop,
            Some(set) if is_playing => Breakout::play_campaign(
                session,
                Campaign { set, first_level: self.level, difficulty: self.difficulty },
            ),
            Some(set) if is_editing => {
                let file = self.sets[self.chosen].1.file.clone();
                Editor::open(session, Some(Source { set, level: self.level, file }))
            }
            _ => match dropped_file(tick.input) {
                Some(file) => library::take_in(session, file, |_, _| Next::Stay),
                None => action.unwrap_or(Next::Stay),
            },
        };
        // The sets may change while another screen is on top.
        self.is_stale = !matches!(next, Next::Stay);
        next
    }

    fn draw(&self, session: &Session<Breakout>, canvas: &mut Canvas, _: Frame) {
        theme::room(canvas);
        canvas.rounded_rect(LAYOUT.sets, 16.0, theme::PANEL);
        canvas.line(HINT.min(), HINT.at(1.0, 0.0), 1.0, theme::IVORY.alpha(0.08));
        match self.set() {
            Some(set) => self.draw_cards(set, session, canvas),
            None => canvas.rounded_rect(LAYOUT.cards, 16.0, theme::PANEL),
        }
    }

    fn draw_over(&self, _: &Session<Breakout>, canvas: &mut Canvas, _: Frame) {
        canvas.clip(LIST);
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

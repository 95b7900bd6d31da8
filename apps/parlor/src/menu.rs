//! The launcher's screen: a header, and a card with a live preview for each game.

use std::sync::LazyLock;

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Event, FILL, Font, Frame, Language, NextFrame, STAGE, Settings, Texts, Tick, Ui, vec2,
};

use crate::card;
use crate::entry::GameEntry;

pub(crate) static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| {
    use parlor_assets::fonts::{BREAKOUT, CRAPS, FIREBALL, GUANPAI, HOMEWARD, LAUNCHER};
    [LAUNCHER, BREAKOUT, CRAPS, FIREBALL, GUANPAI, HOMEWARD]
        .into_iter()
        .flatten()
        .map(|file| Font::from_static(file).expect("the embedded fonts are whole"))
        .collect()
});
/// The previews stop after this long without input, so that an idle window costs nothing.
const PREVIEW_SECONDS: f32 = 60.0;

pub(crate) enum MenuAction {
    /// Play the [selected](Menu::selected) game, and if it `continues`, its latest match.
    Play {
        continues: bool,
    },
    SetLanguage(Language),
    Quit,
}

pub(crate) struct Menu {
    entries: [Box<dyn GameEntry>; 5],
    highlights: [f32; 5],
    /// The index of the game that was picked last.
    pub(crate) selected: usize,
    /// The focus starts on a card, so that Enter plays at once.
    has_set_focus: bool,
    preview_seconds_left: f32,
    /// Whether the games' files have to be read again.
    pub(crate) is_progress_stale: bool,
    ui: Ui,
}

impl Menu {
    pub(crate) fn new(entries: [Box<dyn GameEntry>; 5]) -> Self {
        Self {
            entries,
            highlights: Default::default(),
            selected: 0,
            has_set_focus: false,
            preview_seconds_left: PREVIEW_SECONDS,
            is_progress_stale: true,
            ui: Ui::default(),
        }
    }

    pub(crate) fn selected_entry(&mut self) -> &mut dyn GameEntry {
        self.entries[self.selected].as_mut()
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        for entry in &mut self.entries {
            entry.set_language(language);
        }
    }

    pub(crate) fn resume_previews(&mut self) {
        self.preview_seconds_left = PREVIEW_SECONDS;
    }

    pub(crate) fn update_previews(&mut self, tick: &Tick, settings: &Settings) {
        let has_input =
            tick.input.events().iter().any(|event| !matches!(event, Event::Answered | Event::StorageChanged));
        if !tick.input.has_focus() || settings.reduced_motion() {
            self.preview_seconds_left = 0.0;
        } else if has_input {
            self.resume_previews();
        } else {
            self.preview_seconds_left -= tick.dt;
        }
        if self.preview_seconds_left > 0.0 {
            for entry in &mut self.entries {
                entry.update_preview(tick.dt, settings);
            }
        }
    }

    pub(crate) fn update_progress(&mut self, tick: &mut Tick) {
        // Not on each change in storage, since another window that is playing saves every few seconds.
        let is_stale =
            std::mem::take(&mut self.is_progress_stale) || tick.input.events().contains(&Event::Focus(true));
        for entry in &mut self.entries {
            entry.update_progress(is_stale, tick);
        }
    }

    /// An `error` is shown in place of the tagline.
    pub(crate) fn update(
        &mut self,
        tick: &mut Tick,
        texts: &Texts,
        error: Option<&str>,
    ) -> Option<MenuAction> {
        self.ui.begin(tick);
        let card_action = self.update_cards(texts);
        let header_action = self.update_header(texts, error);
        self.ui.end(tick);
        card_action.or(header_action)
    }

    fn update_cards(&mut self, texts: &Texts) -> Option<MenuAction> {
        let mut clicked = None;
        for (index, highlight) in self.highlights.iter_mut().enumerate() {
            let has_continue = self.entries[index].progress().unfinished.is_some();
            let response = self.ui.region(card::control(card::area(index), has_continue));
            if index == self.selected && !self.has_set_focus {
                self.has_set_focus = true;
                self.ui.focus_last();
            }
            *highlight = response.highlight;
            clicked = clicked.or(response.clicked.then_some((index, false)));
        }
        // After all the cards, which keep their places in the order of focus as these come and go.
        for (index, entry) in self.entries.iter().enumerate() {
            let button = card::continue_button(card::area(index));
            if entry.progress().unfinished.is_some() && self.ui.primary_button(button, &texts.get("continue"))
            {
                clicked = Some((index, true));
            }
        }
        let (index, continues) = clicked?;
        self.selected = index;
        Some(MenuAction::Play { continues })
    }

    fn update_header(&mut self, texts: &Texts, error: Option<&str>) -> Option<MenuAction> {
        let [_, name, message, buttons] =
            card::HEADER.inset_by(8.0, 0.0).rows_of([60.0, 90.0, FILL, CONTROL_HEIGHT - 4.0], 0.0);
        let [tagline, _] = message.columns_of([300.0, FILL], 0.0);
        let [language, quit] = buttons.columns(GAP);

        self.ui.label(name, &texts.get("name"), theme::DISPLAY.size(76.0));
        match error {
            Some(error) => self.ui.paragraph(message, error, theme::CAPTION.color(theme::BAD)),
            None => self.ui.paragraph(tagline, &texts.get("tagline"), theme::BODY.color(theme::MUTED)),
        }
        let mut action = None;
        if let Some((next_language, name)) = texts.next_language()
            && self.ui.button(language, &name)
        {
            action = Some(MenuAction::SetLanguage(next_language));
        }
        if self.ui.button(quit, &texts.get("quit")) {
            action = Some(MenuAction::Quit);
        }
        action
    }

    pub(crate) fn next_frame(&self) -> NextFrame {
        NextFrame::while_moving(self.preview_seconds_left > 0.0).or(self.ui.next_frame())
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, mut frame: Frame, settings: &Settings) {
        canvas.add_fallback_fonts(theme::fonts());
        canvas.add_fallback_fonts(&FONTS);
        canvas.cached("launcher", STAGE, |canvas| {
            theme::room(canvas);
            for index in 0..self.entries.len() {
                card::draw_shadow(canvas, card::area(index));
            }
            let dice = card::HEADER.max() - vec2(72.0, 212.0);
            theme::die(canvas, dice + vec2(36.0, -50.0), 40.0, 0.4, 1);
            theme::die(canvas, dice, 54.0, -0.22, 5);
        });
        frame.pointer = None;
        if self.preview_seconds_left <= 0.0 {
            frame.blend = 1.0;
        }
        for (index, (entry, highlight)) in self.entries.iter().zip(self.highlights).enumerate() {
            card::draw(canvas, card::area(index), entry.as_ref(), highlight, frame, settings);
        }
        self.ui.draw(canvas);
    }
}

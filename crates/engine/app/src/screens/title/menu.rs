//! The title screen's text and buttons.

use super::layout::Layout;
use crate::screens::{message_or, mode_name};
use crate::session::daily::DAILY;
use crate::{Language, Texts, Ui};
use parlor_core::Rect;

/// With more saves than this, the last of their buttons leads to a list.
const MAX_SAVE_BUTTONS: usize = 2;

pub(super) struct Menu {
    pub(super) modes: &'static [&'static str],
    pub(super) has_daily: bool,
    /// The messages of the game's own buttons.
    pub(super) extras: Vec<&'static str>,
    /// See [`Launch::is_one_of_many`](crate::Launch::is_one_of_many).
    pub(super) is_one_of_many: bool,
}

/// A save that has a button of its own.
pub(super) struct SaveButton<'a> {
    pub(super) id: &'a str,
    pub(super) mode: &'a str,
    pub(super) progress: String,
}

pub(super) enum Choice {
    /// Continue the save with this id.
    Continue(String),
    MoreSaves,
    Mode(&'static str),
    Daily,
    Extra(usize),
    Help,
    Records,
    Settings,
    Quit,
    Language(Language),
}

/// How many of `count` saves get a button of their own.
pub(super) fn saves_shown(count: usize) -> usize {
    if count > MAX_SAVE_BUTTONS { MAX_SAVE_BUTTONS - 1 } else { count }
}

impl Menu {
    pub(super) fn layout(&self, page: Rect, saves: usize, more_saves: usize) -> Layout {
        Layout::new(page, self.button_count(saves, more_saves))
    }

    fn button_count(&self, saves: usize, more_saves: usize) -> usize {
        saves
            + usize::from(more_saves > 0)
            + self.modes.len()
            + usize::from(self.has_daily)
            + self.extras.len()
    }

    /// `more_saves` counts the saves that are not among `saves`. `streak` is that of daily challenges.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        texts: &Texts,
        saves: &[SaveButton],
        more_saves: usize,
        streak: Option<String>,
    ) -> Option<Choice> {
        let theme = ui.theme().clone();
        ui.label(layout.name, &texts.get("game-name"), theme.display().align(layout.align));
        ui.paragraph(
            layout.tagline,
            &texts.get("game-tagline"),
            theme.body().color(theme.muted).align(layout.align),
        );

        let mut rows = layout.buttons();
        let mut choice = None;
        let has_modes = self.modes.len() > 1;
        for (index, save) in saves.iter().enumerate() {
            let message = if has_modes || save.mode != self.modes[0] { "continue-mode" } else { "continue" };
            let label = texts.with(message, &[("mode", mode_name(texts, save.mode).into())]);
            if ui.captioned_button(rows.next()?, &label, &save.progress, index == 0) {
                choice = Some(Choice::Continue(save.id.to_owned()));
            }
        }
        if more_saves > 0
            && ui.button(rows.next()?, &texts.with("more-unfinished", &[("count", more_saves.into())]))
        {
            choice = Some(Choice::MoreSaves);
        }
        let mut highlighted_mode = self.modes[0];
        for (index, &mode) in self.modes.iter().enumerate() {
            let row = rows.next()?;
            let is_primary = index == 0 && saves.is_empty();
            let label = if has_modes {
                mode_name(texts, mode)
            } else {
                texts.get(if is_primary { "play" } else { "new-game" })
            };
            let caption = message_or(texts, &format!("mode-{mode}-caption"), "");
            let is_clicked = ui.captioned_button(row, &label, &caption, is_primary);
            if ui.last_is_highlighted() {
                highlighted_mode = mode;
            }
            if is_clicked {
                choice = Some(Choice::Mode(mode));
            }
        }
        if self.has_daily {
            if ui.captioned_button(rows.next()?, &texts.get("mode-daily"), &streak.unwrap_or_default(), false)
            {
                choice = Some(Choice::Daily);
            }
            if ui.last_is_highlighted() {
                highlighted_mode = DAILY;
            }
        }
        for (index, label) in self.extras.iter().enumerate() {
            if ui.button(rows.next()?, &texts.get(label)) {
                choice = Some(Choice::Extra(index));
            }
        }

        let about = message_or(texts, &format!("mode-{highlighted_mode}-about"), "");
        ui.paragraph(layout.caption, &about, theme.caption().size(18.0).align(layout.align));
        self.show_common_buttons(ui, texts, layout).or(choice)
    }

    /// The footer, and the language button in the top corner.
    fn show_common_buttons(&self, ui: &mut Ui, texts: &Texts, layout: &Layout) -> Option<Choice> {
        let buttons = [
            ("how-to-play", Choice::Help),
            ("records", Choice::Records),
            ("settings", Choice::Settings),
            (if self.is_one_of_many { "all-games" } else { "quit" }, Choice::Quit),
        ];
        let mut choice = None;
        for (area, (label, button)) in layout.footer.into_iter().zip(buttons) {
            if ui.button(area, &texts.get(label)) {
                choice = Some(button);
            }
        }
        if let Some((other, name)) = texts.next_language()
            && ui.button(layout.language, &name)
        {
            choice = Some(Choice::Language(other));
        }
        if self.is_one_of_many && ui.back() { Some(Choice::Quit) } else { choice }
    }
}

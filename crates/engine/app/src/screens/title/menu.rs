//! The title screen's text and buttons.

use super::{BEZEL, DEMO_AREA, PAGE};
use crate::screens::{message_or, mode_name};
use crate::theme::{self, CONTROL_HEIGHT, GAP};
use crate::{Language, Texts, Ui};
use parlor_core::{FILL, Rect};

const MENU_WIDTH: f32 = 340.0;
const NAME_HEIGHT: f32 = 86.0;
const TAGLINE_HEIGHT: f32 = 88.0;
const BUTTON_HEIGHT: f32 = 62.0;
/// With more saves than this, the last of their buttons leads to a list.
const MAX_SAVE_BUTTONS: usize = 2;

pub(super) struct Menu {
    pub(super) modes: &'static [&'static str],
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
    /// `more_saves` counts the saves that are not among `saves`.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        texts: &Texts,
        saves: &[SaveButton],
        more_saves: usize,
    ) -> Option<Choice> {
        let count = saves.len() + usize::from(more_saves > 0) + self.modes.len() + self.extras.len();
        let [_, footer] = PAGE.rows_of([FILL, CONTROL_HEIGHT - 4.0], 0.0);
        let [name, tagline, buttons] =
            menu_area(count, footer).rows_of([NAME_HEIGHT, TAGLINE_HEIGHT, FILL], 0.0);
        let [_, tagline, _] = tagline.rows_of([2.0, 60.0, FILL], 0.0);
        ui.label(name, &texts.get("game-name"), theme::DISPLAY);
        ui.paragraph(tagline, &texts.get("game-tagline"), theme::BODY.color(theme::MUTED));

        let mut rows = (0..count).map(|index| buttons.row(index, count, GAP));
        let mut choice = None;
        let has_modes = self.modes.len() > 1;
        for (index, save) in saves.iter().enumerate() {
            let message = if has_modes { "continue-mode" } else { "continue" };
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
            let is_clicked = if is_primary { ui.primary_button(row, &label) } else { ui.button(row, &label) };
            if ui.last_is_highlighted() {
                highlighted_mode = mode;
            }
            if is_clicked {
                choice = Some(Choice::Mode(mode));
            }
        }
        for (index, label) in self.extras.iter().enumerate() {
            if ui.button(rows.next()?, &texts.get(label)) {
                choice = Some(Choice::Extra(index));
            }
        }

        let caption = Rect::new(DEMO_AREA.x, PAGE.y, DEMO_AREA.width - 160.0, 44.0);
        ui.label(
            caption,
            &message_or(texts, &format!("mode-{highlighted_mode}-about"), ""),
            theme::CAPTION.size(18.0),
        );
        self.show_common_buttons(ui, texts, footer).or(choice)
    }

    /// The footer, and the language button in the top corner.
    fn show_common_buttons(&self, ui: &mut Ui, texts: &Texts, footer: Rect) -> Option<Choice> {
        let buttons = [
            ("how-to-play", Choice::Help),
            ("records", Choice::Records),
            ("settings", Choice::Settings),
            (if self.is_one_of_many { "all-games" } else { "quit" }, Choice::Quit),
        ];
        let mut choice = None;
        for (area, (label, button)) in footer.columns::<4>(GAP).into_iter().zip(buttons) {
            if ui.button(area, &texts.get(label)) {
                choice = Some(button);
            }
        }
        if let Some((other, name)) = texts.next_language()
            && ui.button(Rect::new(PAGE.right() - 124.0, PAGE.y, 124.0, 42.0), &name)
        {
            choice = Some(Choice::Language(other));
        }
        if self.is_one_of_many && ui.back() { Some(Choice::Quit) } else { choice }
    }
}

/// The name, tagline and buttons are one block, centred beside the demo unless it needs more room.
fn menu_area(button_count: usize, footer: Rect) -> Rect {
    let mut column = Rect::new(PAGE.x, PAGE.y, MENU_WIDTH, DEMO_AREA.bottom() + BEZEL - PAGE.y);
    let buttons_height = button_count as f32 * (BUTTON_HEIGHT + GAP) - GAP;
    let spare = column.height - NAME_HEIGHT - TAGLINE_HEIGHT - buttons_height;
    // A long menu may reach down toward the footer.
    column.height += (-spare).clamp(0.0, footer.y - 2.0 * GAP - column.bottom());
    let demo_offset = DEMO_AREA.y - PAGE.y;
    let above = ((spare + demo_offset) / 2.0).min(spare).max(0.0);
    let below = ((spare - demo_offset) / 2.0).max(0.0);
    let [_, menu, _] = column.rows_of([above, FILL, below], 0.0);
    menu
}

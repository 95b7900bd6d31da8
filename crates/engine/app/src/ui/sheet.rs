//! A panel with a heading and a close button.

use crate::theme::{GAP, MARGIN};
use crate::{Icon, Ui, page};
use parlor_core::{FILL, Rect};

const PHONE_MARGIN: f32 = 20.0;
const PHONE_GAP: f32 = 8.0;

/// The parts of a panel that has a heading and a close button, as the common screens have.
///
/// ```
/// use parlor_engine::{Sheet, Ui};
///
/// /// Returns whether to close.
/// fn credits(ui: &mut Ui) -> bool {
///     let sheet = Sheet::new(ui.page(), 720.0, 400.0);
///     ui.panel(sheet.panel);
///     ui.paragraph(sheet.content, "Thank you for playing.", ui.theme().body());
///     sheet.show_heading(ui, "Credits")
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// All of it, for [`Ui::panel`], or for [`Theme::draw_panel`](crate::Theme::draw_panel) under art of your own.
    pub panel: Rect,
    /// The heading's text.
    pub title: Rect,
    /// The close button, at the end of the heading's row.
    pub close: Rect,
    /// All below the heading.
    pub content: Rect,
}

impl Sheet {
    /// In the middle of [the page](Ui::page), and smaller than asked if it would not fit. On a phone its margins are
    /// narrower.
    pub fn new(page: Rect, width: f32, height: f32) -> Self {
        let panel = page::panel(page, width, height);
        let (margin, gap) =
            if page::is_phone(page) { (PHONE_MARGIN, PHONE_GAP) } else { (MARGIN, 2.0 * GAP) };
        let [heading, content] = panel.inset(margin).rows_of([page::small_control(page), FILL], gap);
        let [title, close] = heading.columns_of([FILL, heading.height], GAP);
        Self { panel, title, close, content }
    }

    /// Declares the heading and the close button, and returns whether the player closes the sheet, by that or by going
    /// [back](Ui::back).
    pub fn show_heading(self, ui: &mut Ui, heading: &str) -> bool {
        ui.label(self.title, heading, ui.theme().heading());
        ui.pointer_button(self.close, Icon::Close) || ui.back()
    }
}

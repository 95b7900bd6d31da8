//! Where the parts of the title screen go.

use crate::page;
use crate::theme::{CONTROL_HEIGHT, GAP};
use parlor_canvas::Align;
use parlor_core::{FILL, Rect, Transform};

/// The width of the frame round the demo.
pub(super) const BEZEL: f32 = 10.0;
const MENU_WIDTH: f32 = 340.0;
const PAIRED_MENU_WIDTH: f32 = 420.0;
const NAME_HEIGHT: f32 = 86.0;
const TAGLINE_HEIGHT: f32 = 60.0;
const BUTTON_HEIGHT: f32 = 62.0;
const FOOTER_HEIGHT: f32 = CONTROL_HEIGHT - 4.0;
/// Two lines.
const CAPTION_HEIGHT: f32 = 54.0;
const MIN_DEMO_HEIGHT: f32 = 110.0;

/// In page units.
pub(super) struct Layout {
    pub(super) name: Rect,
    pub(super) tagline: Rect,
    /// What the highlighted mode is about.
    pub(super) caption: Rect,
    /// Of the name, the tagline and the caption.
    pub(super) align: Align,
    buttons: Rect,
    button_count: usize,
    rows: usize,
    pub(super) footer: [Rect; 4],
    pub(super) language: Rect,
    pub(super) demo: Option<Rect>,
}

impl Layout {
    pub(super) fn new(page: Rect, button_count: usize) -> Self {
        if page::is_short(page) {
            Self::sideways(page, button_count)
        } else if page.width >= 1000.0 {
            Self::wide(page, button_count)
        } else {
            Self::upright(page, button_count)
        }
    }

    /// The menu's buttons, row by row. The last share rows in pairs, where there are too few rows for all.
    pub(super) fn buttons(&self) -> impl Iterator<Item = Rect> {
        let alone = 2 * self.rows - self.button_count;
        (0..self.button_count).map(move |index| match index.checked_sub(alone) {
            None => self.buttons.row(index, self.rows, GAP),
            Some(paired) => self.buttons.row(alone + paired / 2, self.rows, GAP).column(paired % 2, 2, GAP),
        })
    }

    /// The menu beside the demo.
    fn wide(page: Rect, button_count: usize) -> Self {
        let (rows, buttons_height) = fit_buttons(button_count, height_of(5, BUTTON_HEIGHT));
        let menu_width = if rows == button_count { MENU_WIDTH } else { PAIRED_MENU_WIDTH };
        let content = page.centered(page.width.min(1280.0), 720.0).inset_by(72.0, 64.0);
        let [_, footer] = content.rows_of([FILL, FOOTER_HEIGHT], 0.0);
        let [mut column, _, right, _] = content.columns_of([menu_width, 50.0, FILL, BEZEL], 0.0);
        let [_, demo_room] = right.rows_of([76.0, 414.0], 0.0);

        // The name, tagline and buttons are one block, centred beside the demo unless it needs more room.
        column.height = demo_room.bottom() + BEZEL - content.y;
        let spare = column.height - NAME_HEIGHT - TAGLINE_HEIGHT - 28.0 - buttons_height;
        column.height += (-spare).clamp(0.0, footer.y - 2.0 * GAP - column.bottom());
        let demo_offset = demo_room.y - content.y;
        let above = ((spare + demo_offset) / 2.0).min(spare).max(0.0);
        let below = ((spare - demo_offset) / 2.0).max(0.0);
        let [_, name, _, tagline, _, buttons, _] =
            column.rows_of([above, NAME_HEIGHT, 2.0, TAGLINE_HEIGHT, 26.0, FILL, below], 0.0);
        Self {
            name,
            tagline: Rect { width: MENU_WIDTH, ..tagline },
            caption: Rect::new(right.x, content.y, right.width - 160.0, CAPTION_HEIGHT),
            align: Align::Left,
            buttons,
            button_count,
            rows,
            footer: footer.columns(GAP),
            language: Rect::new(content.right() - 124.0, content.y, 124.0, 42.0),
            demo: Some(fitted(page, demo_room)),
        }
    }

    /// The name over the demo, and the menu beside them.
    fn sideways(page: Rect, button_count: usize) -> Self {
        let [body, footer] = page.inset_by(36.0, 20.0).rows_of([FILL, CONTROL_HEIGHT], 2.0 * GAP);
        let (rows, buttons_height) = fit_buttons(button_count, body.height - CAPTION_HEIGHT - GAP);
        let menu_width = body.width * if rows == button_count { 0.44 } else { 0.56 };
        let [left, right] = body.columns_of([FILL, menu_width], 3.0 * GAP);
        let [name, tagline, demo_room] = left.rows_of([76.0, TAGLINE_HEIGHT, FILL], 0.0);
        let [_, buttons, _, caption, _] =
            right.rows_of([FILL, buttons_height, GAP, CAPTION_HEIGHT, FILL], 0.0);
        let [help, records, settings, quit, language] = footer.columns(GAP);
        Self {
            name,
            tagline,
            caption,
            align: Align::Center,
            buttons,
            button_count,
            rows,
            footer: [help, records, settings, quit],
            language,
            demo: Some(fitted(page, demo_room.inset(BEZEL))),
        }
    }

    /// The demo above the menu, if the menu leaves room for it.
    fn upright(page: Rect, button_count: usize) -> Self {
        let content = page.centered(page.width.min(640.0), page.height.min(1200.0)).inset(24.0);
        let [top, name, tagline, middle, _, footer] = content.rows_of(
            [
                page::small_control(page),
                NAME_HEIGHT,
                TAGLINE_HEIGHT,
                FILL,
                2.0 * GAP,
                2.0 * CONTROL_HEIGHT + GAP,
            ],
            0.0,
        );
        let room = middle.height - CAPTION_HEIGHT - 2.0 * GAP;
        // A long menu pairs its last four buttons, which would otherwise leave the demo a thumbnail.
        let most_rows = if button_count > 5 { button_count - 2 } else { button_count };
        let (rows, buttons_height) = fit_buttons(button_count, room.min(height_of(most_rows, BUTTON_HEIGHT)));
        let rows = rows.min(most_rows);
        let [_, demo_room, _, caption, _, buttons] =
            middle.rows_of([GAP, FILL, GAP / 2.0, CAPTION_HEIGHT, GAP / 2.0, buttons_height], 0.0);
        let [[help, records], [settings, quit]] = footer.rows(GAP).map(|row| row.columns(GAP));
        Self {
            name,
            tagline,
            caption,
            align: Align::Center,
            buttons,
            button_count,
            rows,
            footer: [help, records, settings, quit],
            language: top.across(0.0).take_last(124.0),
            demo: (demo_room.height >= MIN_DEMO_HEIGHT).then(|| fitted(page, demo_room.inset(BEZEL))),
        }
    }
}

fn height_of(rows: usize, row_height: f32) -> f32 {
    rows as f32 * (row_height + GAP) - GAP
}

/// How many rows keep `count` buttons high enough for a finger in `room`, and how much of it they take.
fn fit_buttons(count: usize, room: f32) -> (usize, f32) {
    let rows = (((room + GAP) / (CONTROL_HEIGHT + GAP)) as usize).clamp(count.div_ceil(2), count);
    (rows, height_of(rows, BUTTON_HEIGHT).min(room))
}

/// The largest area of the page's shape in the middle of `room`.
fn fitted(page: Rect, room: Rect) -> Rect {
    Transform::fitting(page, room).bounds_of(page)
}

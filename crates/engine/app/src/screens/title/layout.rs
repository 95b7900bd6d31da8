//! Where the parts of the title screen go.

use crate::theme::{CONTROL_HEIGHT, GAP};
use parlor_canvas::Align;
use parlor_core::{FILL, Rect, Transform};

/// The width of the frame round the demo.
pub(super) const BEZEL: f32 = 10.0;
const MENU_WIDTH: f32 = 340.0;
const NAME_HEIGHT: f32 = 86.0;
const TAGLINE_HEIGHT: f32 = 60.0;
const BUTTON_HEIGHT: f32 = 62.0;
const FOOTER_HEIGHT: f32 = CONTROL_HEIGHT - 4.0;
const MIN_DEMO_HEIGHT: f32 = 110.0;

/// In page units.
pub(super) struct Layout {
    pub(super) name: Rect,
    pub(super) tagline: Rect,
    /// What the highlighted mode is about.
    pub(super) caption: Rect,
    /// Of those three.
    pub(super) align: Align,
    pub(super) buttons: Rect,
    pub(super) footer: [Rect; 4],
    pub(super) language: Rect,
    pub(super) demo: Option<Rect>,
}

impl Layout {
    pub(super) fn new(page: Rect, button_count: usize) -> Self {
        let buttons_height = button_count as f32 * (BUTTON_HEIGHT + GAP) - GAP;
        if page.width >= 1000.0 {
            Self::wide(page, buttons_height)
        } else {
            Self::upright(page, buttons_height)
        }
    }

    /// The menu beside the demo.
    fn wide(page: Rect, buttons_height: f32) -> Self {
        let content = page.centered(page.width.min(1280.0), 720.0).inset_by(72.0, 64.0);
        let [_, footer] = content.rows_of([FILL, FOOTER_HEIGHT], 0.0);
        let [mut column, _, right, _] = content.columns_of([MENU_WIDTH, 50.0, FILL, BEZEL], 0.0);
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
            tagline,
            caption: Rect::new(right.x, content.y, right.width - 160.0, 44.0),
            align: Align::Left,
            buttons,
            footer: footer.columns(GAP),
            language: Rect::new(content.right() - 124.0, content.y, 124.0, 42.0),
            demo: Some(fitted(page, demo_room)),
        }
    }

    /// The demo above the menu, if the menu leaves room for it.
    fn upright(page: Rect, buttons_height: f32) -> Self {
        let content = page.centered(page.width.min(640.0), page.height.min(1200.0)).inset(24.0);
        let [top, name, tagline, middle, _, footer] = content
            .rows_of([44.0, NAME_HEIGHT, TAGLINE_HEIGHT, FILL, 2.0 * GAP, 2.0 * CONTROL_HEIGHT + GAP], 0.0);
        let buttons_height = buttons_height.min(middle.height - 40.0);
        let [demo_room, caption, buttons] = middle.rows_of([FILL, 40.0, buttons_height], 0.0);
        let [[help, records], [settings, quit]] = footer.rows(GAP).map(|row| row.columns(GAP));
        Self {
            name,
            tagline,
            caption,
            align: Align::Center,
            buttons,
            footer: [help, records, settings, quit],
            language: top.across(0.0).take_last(124.0),
            demo: (demo_room.height >= MIN_DEMO_HEIGHT).then(|| fitted(page, demo_room.inset(BEZEL))),
        }
    }
}

/// The largest area of the page's shape in the middle of `room`.
fn fitted(page: Rect, room: Rect) -> Rect {
    Transform::fitting(page, room).bounds_of(page)
}

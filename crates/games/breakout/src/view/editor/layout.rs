//! Where the parts of the editor are.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Rect, Stage};

use crate::levels::{COLUMNS, ROWS};

pub(super) const CAPTION_HEIGHT: f32 = 22.0;
const BAR_HEIGHT: f32 = 46.0;
const GRID_WIDTH: f32 = COLUMNS as f32 * 56.0;
const GRID_HEIGHT: f32 = ROWS as f32 * 28.0;
/// All the rows would be too low for a finger.
const PHONE_ROWS: usize = 15;
const PHONE_GAP: f32 = 8.0;

/// What a phone shows beside the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Paint,
    Level,
    Set,
}

/// A part that is `None` is not in view.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub(super) is_phone: bool,
    /// All of the grid, and the part of it that shows.
    pub(super) grid: Rect,
    pub(super) window: Rect,
    pub(super) palette: Option<Rect>,
    /// Of the set, the level and the author.
    pub(super) names: Option<[Rect; 3]>,
    pub(super) pager: Option<Rect>,
    pub(super) add: Option<Rect>,
    pub(super) undo: Rect,
    pub(super) redo: Option<Rect>,
    pub(super) mirror: Option<Rect>,
    pub(super) copy: Option<Rect>,
    pub(super) earlier: Option<Rect>,
    pub(super) delete: Option<Rect>,
    pub(super) new: Option<Rect>,
    pub(super) share: Option<Rect>,
    pub(super) back: Rect,
    pub(super) save: Option<Rect>,
    pub(super) test: Rect,
    pub(super) hint: Option<Rect>,
    pub(super) tabs: Option<[Rect; 3]>,
    /// Shows the other end of the grid.
    pub(super) scroll: Option<Rect>,
}

impl Layout {
    /// `None` on an upright phone, which is too narrow.
    pub(super) fn on(stage: Rect, tab: Tab, is_scrolled: bool) -> Option<Self> {
        if !Stage::is_phone(stage) {
            Some(Self::wide(stage))
        } else {
            (stage.width > stage.height).then(|| Self::sideways(stage, tab, is_scrolled))
        }
    }

    fn wide(stage: Rect) -> Self {
        let [_captions, body, hint] =
            stage.inset_by(36.0, 0.0).rows_of([CAPTION_HEIGHT + 6.0, FILL, 40.0], 0.0);
        let [left, right] = body.columns_of([GRID_WIDTH + 16.0, FILL], 16.0);
        let [names, grid, tools] = left.rows_of([BAR_HEIGHT, FILL, BAR_HEIGHT], 0.0);
        let [levels, palette, exits] = right.rows_of([BAR_HEIGHT, FILL, BAR_HEIGHT], 0.0);
        let grid = grid.centered(GRID_WIDTH, GRID_HEIGHT);
        let [pager, add] = levels.columns_of([FILL, 140.0], GAP).map(Some);
        let [undo, tools @ ..] = tools.columns::<8>(8.0);
        let [redo, mirror, copy, earlier, delete, new, share] = tools.map(Some);
        let [back, save, test] = exits.columns(8.0);
        Self {
            grid,
            window: grid,
            palette: Some(palette.centered(palette.width, GRID_HEIGHT + 16.0)),
            names: Some(names.columns(GAP)),
            pager,
            add,
            undo,
            redo,
            mirror,
            copy,
            earlier,
            delete,
            new,
            share,
            back,
            save: Some(save),
            test,
            hint: Some(hint),
            ..Self::default()
        }
    }

    fn sideways(stage: Rect, tab: Tab, is_scrolled: bool) -> Self {
        let [left, side] = stage.inset(GAP).columns_of([FILL, 320.0], 16.0);
        let window = left.centered(left.width.min(COLUMNS as f32 * 62.0), left.height);
        let height = window.height * ROWS as f32 / PHONE_ROWS as f32;
        let y = if is_scrolled { window.bottom() - height } else { window.y };
        let [top, panel, bottom] = side.rows_of([CONTROL_HEIGHT, FILL, CONTROL_HEIGHT], PHONE_GAP);
        let [back, tabs] = top.columns_of([CONTROL_HEIGHT, FILL], 4.0);
        let [scroll, undo, test] = bottom.columns_of([CONTROL_HEIGHT, FILL, FILL], PHONE_GAP);
        let mut layout = Self {
            is_phone: true,
            grid: Rect { y, height, ..window },
            window,
            undo,
            back,
            test,
            tabs: Some(tabs.columns(4.0)),
            scroll: Some(scroll),
            ..Self::default()
        };
        let mut rows = panel.down(PHONE_GAP);
        let pair = |row: Rect| row.columns(PHONE_GAP).map(Some);
        match tab {
            Tab::Paint => layout.palette = Some(panel),
            Tab::Level => {
                layout.pager = Some(rows.take(CONTROL_HEIGHT));
                [layout.add, layout.copy] = pair(rows.take(CONTROL_HEIGHT));
                [layout.earlier, layout.delete] = pair(rows.take(CONTROL_HEIGHT));
                [layout.mirror, layout.redo] = pair(rows.take(CONTROL_HEIGHT));
                layout.hint = Some(rows.rest());
            }
            Tab::Set => {
                let field =
                    |_| rows.take(CAPTION_HEIGHT + CONTROL_HEIGHT).down(0.0).take_last(CONTROL_HEIGHT);
                layout.names = Some(std::array::from_fn(field));
                [layout.new, layout.share, layout.save] =
                    rows.take(CONTROL_HEIGHT).columns(PHONE_GAP).map(Some);
                layout.hint = Some(rows.rest());
            }
        }
        layout
    }
}

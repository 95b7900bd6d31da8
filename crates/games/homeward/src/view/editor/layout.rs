//! Where the parts of the editor are.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Rect, Stage};

use super::tools::Tool;
use crate::view::phone::SPACE;

const TOOL_PITCH: f32 = 58.0;
const METERS_HEIGHT: f32 = 160.0;

/// A group of controls. A phone's sidebar shows one at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Tools,
    Rules,
    Dice,
    Odds,
}

impl Tab {
    pub(super) const ALL: [Self; 4] = [Self::Tools, Self::Rules, Self::Dice, Self::Odds];

    pub(super) fn message(self) -> &'static str {
        ["editor-tab-tools", "editor-tab-rules", "editor-tab-dice", "editor-tab-odds"][self as usize]
    }
}

pub(super) struct Layout {
    pub(super) stage: Rect,
    /// Back, the name, Undo, Redo, New, Open, Save, Share and Test play.
    pub(super) toolbar: [Rect; 9],
    /// The row of tabs, and which is open.
    pub(super) tabs: Option<(Rect, Tab)>,
    pub(super) tools: [Rect; Tool::ALL.len()],
    /// The label and the stepper of how far a cell sends the walker.
    pub(super) amount: [Rect; 2],
    pub(super) felt: Rect,
    pub(super) tip: Rect,
    pub(super) sidebar: Rect,
    pub(super) meters: Rect,
    pub(super) settings: Rect,
}

impl Layout {
    pub(super) fn new(stage: Rect, tab: Tab) -> Self {
        if Stage::is_phone(stage) { Self::phone(stage, tab) } else { Self::wide(stage) }
    }

    pub(super) fn is_phone(&self) -> bool {
        self.tabs.is_some()
    }

    pub(super) fn shows(&self, tab: Tab) -> bool {
        self.tabs.is_none_or(|(_, open)| open == tab)
    }

    fn wide(stage: Rect) -> Self {
        let [toolbar, body] = stage.inset_by(24.0, 16.0).rows_of([46.0, FILL], 14.0);
        let [toolbox, center, sidebar] = body.columns_of([140.0, FILL, 336.0], 14.0);
        let [felt, tip] = center.rows_of([FILL, 34.0], 6.0);
        let [meters, settings] = sidebar.inset(16.0).rows_of([METERS_HEIGHT, FILL], 8.0);
        let [_tools, label, stepper] =
            toolbox.rows_of([Tool::ALL.len() as f32 * TOOL_PITCH, 26.0, 38.0], 0.0);
        let tool =
            |index| Rect { y: toolbox.y + index as f32 * TOOL_PITCH, height: TOOL_PITCH - 6.0, ..toolbox };
        Self {
            stage,
            toolbar: toolbar
                .columns_of([toolbox.width, 270.0, 96.0, 96.0, 96.0, 96.0, 110.0, 100.0, FILL], 8.0),
            tabs: None,
            tools: std::array::from_fn(tool),
            amount: [label, stepper],
            felt,
            tip,
            sidebar,
            meters,
            settings,
        }
    }

    fn phone(stage: Rect, tab: Tab) -> Self {
        let room = stage.inset(GAP);
        let (toolbar, [center, sidebar]) = if stage.is_upright() {
            let [upper, lower, body] = room.rows_of([CONTROL_HEIGHT, CONTROL_HEIGHT, FILL], SPACE);
            let [back, name, test] = upper.columns_of([90.0, FILL, 130.0], 6.0);
            let [undo, redo, new, open, save, share] =
                lower.columns_of([FILL, FILL, FILL, FILL, 88.0, FILL], 4.0);
            let parts = body.rows_of([FILL, (stage.height * 0.37).clamp(324.0, 420.0)], SPACE);
            ([back, name, undo, redo, new, open, save, share, test], parts)
        } else {
            let [toolbar, body] = room.rows_of([CONTROL_HEIGHT, FILL], SPACE);
            let toolbar = toolbar.columns_of([90.0, FILL, 86.0, 86.0, 86.0, 86.0, 96.0, 86.0, 130.0], 6.0);
            (toolbar, body.columns_of([FILL, 440.0], GAP))
        };
        let [felt, tip] = center.rows_of([FILL, 48.0], 6.0);
        let [tabs, settings] = sidebar.inset(GAP).rows_of([CONTROL_HEIGHT, FILL], SPACE);
        let [tools, amount] = settings.rows_of([FILL, CONTROL_HEIGHT], SPACE);
        Self {
            stage,
            toolbar,
            tabs: Some((tabs, tab)),
            tools: std::array::from_fn(|index| tools.row(index / 3, 3, 6.0).column(index % 3, 3, 6.0)),
            amount: amount.columns_of([FILL, 168.0], SPACE),
            felt,
            tip,
            sidebar,
            meters: settings.rows_of([CONTROL_HEIGHT + SPACE, METERS_HEIGHT], SPACE)[1],
            settings,
        }
    }
}

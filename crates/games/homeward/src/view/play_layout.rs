//! Where the parts of the play screen are.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP, PAUSE_BUTTON};
use parlor_engine::{FILL, Rect, Stage};

use super::phone::SPACE;
use crate::setup::Setup;

pub(super) const CARD_GAP: f32 = 6.0;
const CARD_HEIGHT: f32 = 46.0;
const MAX_TRAY_HEIGHT: f32 = 240.0;
const SUMMARY_HEIGHT: f32 = 70.0;
const ROLL_HEIGHT: f32 = 60.0;
/// On a phone, that of the summary and the finish rule together.
const STATUS_HEIGHT: f32 = 96.0;
/// The pause button and, online, the speech button.
const CORNER_WIDTH: f32 = 120.0;

/// The parts of the panel depend on the board's dice and the number of players.
pub(super) struct PlayLayout {
    pub(super) title: Rect,
    pub(super) felt: Rect,
    pub(super) caption: Rect,
    pub(super) panel: Rect,
    pub(super) summary: Rect,
    pub(super) finish_rule: Rect,
    pub(super) die: Rect,
    /// Says how to choose a die, if there is room.
    pub(super) prompt: Option<Rect>,
    /// Holds a card for each die.
    tray: Rect,
    tray_columns: usize,
    /// How many cards there are: none, if there is only the usual die.
    pub(super) cards: usize,
    pub(super) roll: Rect,
    pub(super) hint: Option<Rect>,
    pub(super) odds: Option<Rect>,
    /// Takes the place of those three buttons when the match is over.
    pub(super) banner: Rect,
}

impl PlayLayout {
    pub(super) fn new(setup: &Setup, stage: Rect) -> Self {
        let draft = setup.board.draft();
        let cards = if draft.spares.is_empty() { 0 } else { draft.dice() };
        let is_solo = setup.players.len() == 1;
        if Stage::is_phone(stage) {
            Self::phone(stage, cards, is_solo)
        } else {
            Self::wide(stage, cards, is_solo)
        }
    }

    pub(super) fn card(&self, die: usize) -> Rect {
        let columns = self.tray_columns;
        let row = self.tray.row(die / columns, self.cards.div_ceil(columns), CARD_GAP);
        row.column(die % columns, columns, CARD_GAP)
    }

    fn wide(stage: Rect, cards: usize, is_solo: bool) -> Self {
        let panel = Rect::new(928.0, 76.0, stage.width - 928.0 - 24.0, stage.height - 100.0);
        let [felt, caption] =
            Rect::new(24.0, 16.0, panel.x - 48.0, stage.height - 24.0).rows_of([FILL, 40.0], 8.0);
        let has_choice = cards > 0;
        let prompt_height = if has_choice { 28.0 } else { 0.0 };
        let tray_height = (cards as f32 * (CARD_HEIGHT + CARD_GAP)).min(MAX_TRAY_HEIGHT);
        let [status, buttons] = panel.inset(18.0).rows_of([FILL, 110.0], 12.0);
        let [summary, finish_rule, die, prompt, tray] =
            status.rows_of([SUMMARY_HEIGHT, 30.0, FILL, prompt_height, tray_height], 0.0);
        let [roll, aids] = buttons.rows_of([ROLL_HEIGHT, FILL], 10.0);
        // A race may be online, with a speech button.
        let corner = if is_solo { PAUSE_BUTTON.x } else { PAUSE_BUTTON.x - PAUSE_BUTTON.width - SPACE };
        let aid_count = usize::from(has_choice) + usize::from(is_solo);
        Self {
            title: Rect::new(panel.x + 4.0, PAUSE_BUTTON.y, corner - panel.x - 16.0, 44.0),
            felt,
            caption,
            panel,
            summary,
            finish_rule,
            die,
            prompt: Some(Rect { height: 22.0, ..prompt }),
            tray,
            tray_columns: 1,
            cards,
            roll,
            hint: has_choice.then(|| aids.column(0, aid_count, 10.0)),
            odds: is_solo.then(|| aids.column(aid_count - 1, aid_count, 10.0)),
            banner: buttons,
        }
    }

    /// The board is above the panel, or beside it when the phone is sideways.
    fn phone(stage: Rect, cards: usize, is_solo: bool) -> Self {
        let tray_height =
            (cards.div_ceil(2) as f32 * (CONTROL_HEIGHT + CARD_GAP) - CARD_GAP).clamp(0.0, 220.0);
        let room = stage.inset(GAP);
        let [top, board, panel] = if stage.is_upright() {
            let min_panel_height = STATUS_HEIGHT + tray_height + ROLL_HEIGHT + 2.0 * (SPACE + GAP);
            let board_height = (room.height - CONTROL_HEIGHT - min_panel_height - 2.0 * SPACE).min(500.0);
            room.rows_of([CONTROL_HEIGHT, board_height, FILL], SPACE)
        } else {
            let [board, side] = room.columns_of([FILL, (stage.width * 0.45).min(440.0)], GAP);
            let [top, panel] = side.rows_of([CONTROL_HEIGHT, FILL], SPACE);
            [top, board, panel]
        };
        let [felt, caption] = board.rows_of([FILL, 48.0], 6.0);
        let [status, tray, buttons] = panel.inset(GAP).rows_of([FILL, tray_height, ROLL_HEIGHT], SPACE);
        let has_prompt = cards > 0 && status.height >= STATUS_HEIGHT + 24.0;
        let [status, prompt] = status.rows_of([FILL, if has_prompt { 24.0 } else { 0.0 }], 0.0);
        let [figures, die] = if status.height >= 2.0 * STATUS_HEIGHT {
            status.rows_of([STATUS_HEIGHT, FILL], 0.0)
        } else {
            status.columns_of([FILL, status.height.min(116.0)], 0.0)
        };
        let [summary, finish_rule] =
            figures.centered(figures.width, STATUS_HEIGHT).rows_of([SUMMARY_HEIGHT, FILL], 0.0);
        let mut row = buttons.across(SPACE);
        let hint = (cards > 0).then(|| row.take(buttons.width * 0.22));
        let odds = is_solo.then(|| row.take(buttons.width * 0.32));
        Self {
            title: top.columns_of([4.0, FILL, CORNER_WIDTH], 0.0)[1],
            felt,
            caption,
            panel,
            summary,
            finish_rule,
            die,
            prompt: has_prompt.then_some(prompt),
            tray,
            tray_columns: 2,
            cards,
            roll: row.rest(),
            hint,
            odds,
            banner: buttons,
        }
    }
}

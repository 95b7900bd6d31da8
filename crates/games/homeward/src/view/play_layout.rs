//! Where the parts of the play screen are.

use parlor_engine::theme::PAUSE_BUTTON;
use parlor_engine::{FILL, Rect, STAGE};

use crate::rules::Setup;

pub(super) const PANEL: Rect = Rect::new(928.0, 76.0, STAGE.width - 928.0 - 24.0, STAGE.height - 100.0);
pub(super) const TITLE: Rect =
    Rect::new(PANEL.x + 4.0, PAUSE_BUTTON.y, PAUSE_BUTTON.x - PANEL.x - 16.0, 44.0);
const LEFT_ROWS: [Rect; 2] =
    Rect::new(24.0, 16.0, PANEL.x - 48.0, STAGE.height - 24.0).rows_of([FILL, 40.0], 8.0);
pub(super) const FELT: Rect = LEFT_ROWS[0];
pub(super) const CAPTION: Rect = LEFT_ROWS[1];
pub(super) const CARD_GAP: f32 = 6.0;
const CARD_HEIGHT: f32 = 46.0;
const MAX_TRAY_HEIGHT: f32 = 240.0;

/// The parts of the panel, which depend on the board's dice and the number of players.
pub(super) struct PanelLayout {
    pub(super) summary: Rect,
    pub(super) finish_rule: Rect,
    pub(super) die: Rect,
    /// Says how to choose a die.
    pub(super) prompt: Rect,
    /// Holds a card for each die.
    tray: Rect,
    /// How many cards there are: none, if there is only the usual die.
    pub(super) cards: usize,
    pub(super) roll: Rect,
    pub(super) hint: Option<Rect>,
    pub(super) odds: Option<Rect>,
    /// Takes the place of those three buttons when the match is over.
    pub(super) banner: Rect,
}

impl PanelLayout {
    pub(super) fn new(setup: &Setup) -> Self {
        let draft = setup.board.draft();
        let has_choice = !draft.spares.is_empty();
        let is_solo = setup.players.len() == 1;
        let cards = if has_choice { draft.dice() } else { 0 };
        let prompt_height = if has_choice { 28.0 } else { 0.0 };
        let tray_height = (cards as f32 * (CARD_HEIGHT + CARD_GAP)).min(MAX_TRAY_HEIGHT);
        let [status, buttons] = PANEL.inset(18.0).rows_of([FILL, 110.0], 12.0);
        let [summary, finish_rule, die, prompt, tray] =
            status.rows_of([70.0, 30.0, FILL, prompt_height, tray_height], 0.0);
        let [roll, aids] = buttons.rows_of([60.0, FILL], 10.0);
        let aid_count = usize::from(has_choice) + usize::from(is_solo);
        Self {
            summary,
            finish_rule,
            die,
            prompt: Rect { height: 22.0, ..prompt },
            tray,
            cards,
            roll,
            hint: has_choice.then(|| aids.column(0, aid_count, 10.0)),
            odds: is_solo.then(|| aids.column(aid_count - 1, aid_count, 10.0)),
            banner: buttons,
        }
    }

    pub(super) fn card(&self, die: usize) -> Rect {
        self.tray.row(die, self.cards, CARD_GAP)
    }
}

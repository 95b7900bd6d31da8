//! Where the parts of the shop go.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Rect};

use crate::rules::warlock::{SLOTS, Spell, Warlock};
use crate::view::layout::{CORNER_WIDTH, EDGE, Layout};
use crate::view::warlock::scoreboard;

const SIDE_WIDTH: f32 = 236.0;
const PHONE_GAP: f32 = 8.0;
const PHONE_GOLD_WIDTH: f32 = 116.0;
const PHONE_SLOTS_WIDTH: f32 = SLOTS as f32 * 46.0;
const UNDO_WIDTH: f32 = 88.0;
const DETAIL_HEIGHT: f32 = 92.0;
const NOTE_HEIGHT: f32 = 60.0;

/// A part that a shape of stage has no room for is left without an area.
#[derive(Default)]
pub(super) struct ShopLayout {
    pub(super) panel: Rect,
    pub(super) heading: Rect,
    pub(super) gold: Rect,
    cards: Rect,
    gap: f32,
    /// A phone's cards are too small for words, so this tells of one spell. It is above them, clear of the finger.
    pub(super) detail: Rect,
    slots: Rect,
    pub(super) slots_note: Rect,
    pub(super) round: Rect,
    pub(super) standings: Rect,
    pub(super) standings_columns: usize,
    pub(super) scoring_note: Rect,
    pub(super) clock: Rect,
    pub(super) undo: Rect,
    pub(super) ready: Rect,
}

impl ShopLayout {
    pub(super) fn new(arena: &Warlock, layout: Layout) -> Self {
        match layout {
            Layout { is_upright: true, stage, .. } => Self::upright(stage, scoreboard::rows_height(arena, 2)),
            Layout { is_phone: true, stage, .. } => Self::sideways(stage),
            Layout { stage, .. } => Self::wide(stage),
        }
    }

    pub(super) fn card(&self, spell: Spell) -> Rect {
        self.cards.row(spell as usize / 3, 3, self.gap).column(spell as usize % 3, 3, self.gap)
    }

    pub(super) fn slot(&self, index: usize) -> Rect {
        let column = self.slots.column(index, SLOTS, self.gap);
        column.centered(column.width, column.width)
    }

    fn wide(stage: Rect) -> Self {
        let panel = stage.centered(1140.0, 668.0);
        let [main, side] = panel.inset(26.0).columns_of([FILL, SIDE_WIDTH], 2.0 * GAP);
        let [header, _, cards, _, footer] = main.rows_of([44.0, 18.0, FILL, 32.0, 60.0], 0.0);
        let [heading, gold] = header.columns_of([FILL, 130.0], 0.0);
        let [slots, slots_note, undo] =
            footer.columns_of([SLOTS as f32 * 66.0 - GAP, FILL, 120.0], 2.0 * GAP);
        let [round, _, standings, scoring_note, clock, ready] =
            side.rows_of([44.0, 18.0, FILL, 72.0, 40.0, CONTROL_HEIGHT + 8.0], 0.0);
        let slots = Rect { height: 54.0, ..slots };
        let detail = Rect::default();
        Self {
            panel,
            heading,
            gold,
            cards,
            gap: GAP,
            detail,
            slots,
            slots_note,
            round,
            standings,
            standings_columns: 1,
            scoring_note,
            clock,
            undo,
            ready,
        }
    }

    fn sideways(stage: Rect) -> Self {
        let [main, side] = stage.inset(EDGE).columns_of([FILL, SIDE_WIDTH], GAP);
        let [header, detail, cards] = main.rows_of([CONTROL_HEIGHT, DETAIL_HEIGHT, FILL], PHONE_GAP);
        let [heading, slots, gold] = header.columns_of([FILL, PHONE_SLOTS_WIDTH, PHONE_GOLD_WIDTH], GAP);
        let [top, standings, clock, buttons] = side.rows_of([CONTROL_HEIGHT + 6.0, FILL, 30.0, 60.0], 0.0);
        let [undo, ready] = buttons.columns_of([UNDO_WIDTH, FILL], PHONE_GAP);
        let [round, _] = top.columns_of([FILL, CORNER_WIDTH - EDGE], 0.0);
        Self {
            heading,
            gold,
            cards,
            gap: PHONE_GAP,
            detail,
            slots,
            round,
            standings,
            standings_columns: 1,
            clock,
            undo,
            ready,
            ..Self::default()
        }
    }

    /// The cards and the button are lowest, within a thumb's reach.
    fn upright(stage: Rect, standings_height: f32) -> Self {
        let [header, line, standings, rest] =
            stage.inset(EDGE).rows_of([CONTROL_HEIGHT, 30.0, standings_height, FILL], PHONE_GAP);
        let cards_height = (rest.height - DETAIL_HEIGHT - 64.0 - 3.0 * GAP).min(450.0);
        let [note, detail, cards, footer] = rest.rows_of([FILL, DETAIL_HEIGHT, cards_height, 64.0], GAP);
        let [heading, gold, _] = header.columns_of([FILL, PHONE_GOLD_WIDTH, CORNER_WIDTH - EDGE], 0.0);
        let [round, clock] = line.columns(0.0);
        let [slots, undo, ready] = footer.columns_of([PHONE_SLOTS_WIDTH, UNDO_WIDTH, FILL], PHONE_GAP);
        let [scoring_note, slots_note] = match note.height / NOTE_HEIGHT {
            2.0.. => note.rows_of([NOTE_HEIGHT; 2], 0.0),
            1.0.. => [note, Rect::default()],
            _ => [Rect::default(); 2],
        };
        Self {
            heading,
            gold,
            cards,
            gap: PHONE_GAP,
            detail,
            slots,
            round,
            standings,
            standings_columns: 2,
            scoring_note,
            slots_note,
            clock,
            undo,
            ready,
            ..Self::default()
        }
    }
}

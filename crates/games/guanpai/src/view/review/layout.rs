//! Where the review's parts are.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Rect, Sheet, Stage};

use crate::view::art::{Face, Row};

const LABEL_WIDTH: f32 = 130.0;
const LABEL_HEIGHT: f32 = 24.0;

/// The place of a row of cards and its label.
#[derive(Clone, Copy)]
pub(super) struct LabelledRow {
    pub(super) area: Rect,
    pub(super) label: Rect,
    pub(super) row: Row,
}

pub(super) struct Layout {
    pub(super) sheet: Sheet,
    pub(super) face: Face,
    pub(super) verdict: Rect,
    pub(super) verdict_size: f32,
    pub(super) position: Rect,
    /// The other player's, then this one's.
    pub(super) hands: [LabelledRow; 2],
    /// How far apart a hand's rows are, if it may have two.
    pub(super) row_pitch: Option<f32>,
    /// The play to beat, the move that was made and the move that wins.
    pub(super) moves: [LabelledRow; 3],
    pub(super) timeline: Rect,
    pub(super) previous: Rect,
    pub(super) next: Rect,
    pub(super) counter: Rect,
    /// To the next mistake, or to the lessons.
    pub(super) jump: Rect,
    pub(super) retry: Rect,
}

impl Layout {
    pub(super) fn on(stage: Rect) -> Self {
        match Stage::is_phone(stage) {
            false => Self::wide(stage),
            true if stage.width > stage.height => Self::sideways(stage),
            true => Self::upright(stage),
        }
    }

    fn wide(stage: Rect) -> Self {
        let sheet = Sheet::new(stage, 1160.0, 672.0);
        let [verdict, body] = sheet.content.rows_of([32.0, FILL], 12.0);
        let [position, timeline, buttons] = body.rows_of([FILL, 48.0, CONTROL_HEIGHT], 8.0);
        let [theirs, moves, mine] = position.inset_by(20.0, 6.0).rows(0.0);
        let [previous, next, counter, jump, retry] = buttons.columns(GAP);
        Self {
            sheet,
            face: Face::Full,
            verdict,
            verdict_size: 21.0,
            position,
            hands: [theirs, mine].map(|area| LabelledRow::beside(area, 0.0, 0.62, 34.0)),
            row_pitch: None,
            moves: moves
                .inset_by(0.0, 8.0)
                .columns(GAP)
                .map(|area| LabelledRow::beside(area, GAP, 0.5, 22.0)),
            timeline,
            previous,
            next,
            counter,
            jump,
            retry,
        }
    }

    fn upright(stage: Rect) -> Self {
        let sheet = Sheet::new(stage, stage.width, 1000.0);
        let [verdict, position, timeline, buttons, retry] =
            sheet.content.rows_of([72.0, FILL, CONTROL_HEIGHT, CONTROL_HEIGHT, CONTROL_HEIGHT], 8.0);
        let hand_height = position.height * 0.28;
        let [theirs, moves, mine] = position.inset(8.0).rows_of([hand_height, FILL, hand_height], 8.0);
        let [previous, jump, next] = buttons.columns(8.0);
        // Two rows, and room for a card to stand out, are 1.8 cards high.
        let scale = (hand_height - LABEL_HEIGHT) / Row::card_height(1.8);
        let played =
            |area: Rect| LabelledRow::beside(area, GAP, (area.height - 8.0) / Row::card_height(1.0), 22.0);
        Self {
            sheet,
            face: Face::LargeIndex,
            verdict,
            verdict_size: 18.0,
            position,
            hands: [theirs, mine].map(|area| LabelledRow::below(area, 4.0, scale, 30.0)),
            row_pitch: Some(Row::card_height(0.6 * scale)),
            moves: moves.rows(6.0).map(played),
            timeline,
            previous,
            next,
            counter: sheet.title.columns_of([FILL, 190.0], 0.0)[1],
            jump,
            retry,
        }
    }

    fn sideways(stage: Rect) -> Self {
        let sheet = Sheet::new(stage, 1160.0, stage.height);
        let [_, verdict, counter] = sheet.title.columns_of([LABEL_WIDTH, FILL, 150.0], 8.0);
        let [position, footer] = sheet.content.rows_of([FILL, CONTROL_HEIGHT], 8.0);
        let [theirs, moves, mine] = position.inset_by(GAP, 4.0).rows(0.0);
        let [previous, next, timeline, jump, retry] =
            footer.columns_of([104.0, 84.0, FILL, 136.0, 156.0], 8.0);
        Self {
            sheet,
            face: Face::LargeIndex,
            verdict,
            verdict_size: 16.0,
            position,
            hands: [theirs, mine].map(|area| LabelledRow::beside(area, 0.0, 0.52, 30.0)),
            row_pitch: None,
            moves: moves
                .inset_by(0.0, 3.0)
                .columns(8.0)
                .map(|area| LabelledRow::below(area, GAP, 0.42, 22.0)),
            timeline,
            previous,
            next,
            counter,
            jump,
            retry,
        }
    }
}

impl LabelledRow {
    /// With the cards beside the label.
    fn beside(area: Rect, padding: f32, scale: f32, step: f32) -> Self {
        let [label, cards] = area.columns_of([LABEL_WIDTH, FILL], 0.0);
        let row = Row { center: cards.center(), scale, step, width: cards.width - padding };
        Self { area, label: label.inset_by(padding, 0.0), row }
    }

    /// With the cards below the label.
    fn below(area: Rect, padding: f32, scale: f32, step: f32) -> Self {
        let [label, cards] = area.inset_by(padding, 0.0).rows_of([LABEL_HEIGHT, FILL], 0.0);
        Self { area, label, row: Row { center: cards.center(), scale, step, width: cards.width } }
    }
}

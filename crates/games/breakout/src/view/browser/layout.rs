//! Where the parts of the list of sets are.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Rect, Stage, TextStyle};

pub(super) const MAX_CARDS: usize = 12;

pub(super) struct Layout {
    pub(super) heading: Rect,
    /// The panel behind `list`, `file_buttons` and `hint`.
    pub(super) sets: Rect,
    pub(super) list: Rect,
    /// Share, Import, Rename and Delete.
    pub(super) file_buttons: [Rect; 4],
    /// Where else sets can be put, which a phone has no use for.
    pub(super) hint: Option<Rect>,
    pub(super) set_heading: Rect,
    pub(super) cards: Rect,
    /// Columns and rows.
    card_counts: [usize; 2],
    /// Back and Edit.
    pub(super) exits: Rect,
    pub(super) difficulties: [Rect; 3],
    pub(super) play: Rect,
    /// The smallest text.
    pub(super) note: TextStyle<'static>,
}

impl Layout {
    pub(super) fn on(stage: Rect) -> Self {
        if !Stage::is_phone(stage) {
            let mut layout = Self::side_by_side(stage.inset_by(48.0, 32.0), 44.0, 2.0 * GAP, [4, 3]);
            let [_, list, file_buttons, hint] = layout.sets.rows_of([8.0, FILL, 116.0, 88.0], 0.0);
            layout.list = list.inset_by(8.0, 0.0);
            layout.file_buttons = in_two_rows(file_buttons.inset(10.0));
            layout.hint = Some(hint);
            layout.note = theme::CAPTION.size(15.0);
            layout
        } else if stage.width > stage.height {
            Self::side_by_side(stage.inset(GAP), CONTROL_HEIGHT, GAP, [3, 2])
        } else {
            Self::upright(stage.inset(GAP))
        }
    }

    fn side_by_side(page: Rect, heading_height: f32, gap: f32, card_counts: [usize; 2]) -> Self {
        let [left, right] = page.columns_of([340.0, FILL], gap);
        let [left, exits] = left.rows_of([FILL, CONTROL_HEIGHT], gap);
        let [right, footer] = right.rows_of([FILL, CONTROL_HEIGHT], gap);
        let [heading, sets] = left.rows_of([heading_height, FILL], GAP);
        let [set_heading, cards] = right.rows_of([heading_height, FILL], GAP);
        let [list, file_buttons] = sets.inset(8.0).rows_of([FILL, 2.0 * CONTROL_HEIGHT + 8.0], 8.0);
        let file_buttons = in_two_rows(file_buttons);
        let [difficulties @ .., play] = footer.columns::<4>(GAP);
        Self {
            heading,
            sets,
            list,
            file_buttons,
            hint: None,
            set_heading,
            cards,
            card_counts,
            exits,
            difficulties,
            play,
            note: theme::CAPTION,
        }
    }

    fn upright(page: Rect) -> Self {
        let [top, sets, set_heading, cards, difficulties, play] = page
            .rows_of([CONTROL_HEIGHT, page.height * 0.22, CONTROL_HEIGHT, FILL, CONTROL_HEIGHT, 64.0], GAP);
        let [heading, exits] = top.columns_of([FILL, 240.0], GAP);
        let [list, file_buttons] = sets.inset(8.0).rows_of([FILL, CONTROL_HEIGHT], 8.0);
        let file_buttons = file_buttons.columns(6.0);
        Self {
            heading,
            sets,
            list,
            file_buttons,
            hint: None,
            set_heading,
            cards,
            card_counts: [2, if cards.height < 440.0 { 2 } else { 3 }],
            exits,
            difficulties: difficulties.columns(GAP),
            play,
            note: theme::CAPTION,
        }
    }

    pub(super) fn cards_per_page(&self) -> usize {
        self.card_counts.iter().product()
    }

    pub(super) fn card(&self, slot: usize) -> Rect {
        let [columns, rows] = self.card_counts;
        self.cards.row(slot / columns, rows, GAP).column(slot % columns, columns, GAP)
    }
}

fn in_two_rows(area: Rect) -> [Rect; 4] {
    std::array::from_fn(|index| area.row(index / 2, 2, 8.0).column(index % 2, 2, 8.0))
}

//! The table on a phone, where the felt shows one section at a time.

pub(super) mod felt;
mod grid;

use parlor_engine::theme::CONTROL_HEIGHT;
use parlor_engine::{FILL, Rect, Vec2};

use super::layout::Spot;
use crate::rules::{Bet, House};
use crate::view::art::RAIL_WIDTH;
use crate::view::phone::{self, GAP, Header};

const CALL_HEIGHT: f32 = 56.0;
const CHIP_RADIUS: f32 = 21.0;

/// A part of the felt, with a tab of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    Line,
    Come,
    Place,
    Put,
    Center,
    More,
}

impl Section {
    pub(super) const ALL: [Self; 6] =
        [Self::Line, Self::Come, Self::Place, Self::Put, Self::Center, Self::More];

    pub(super) fn of(bet: Bet) -> Self {
        use Bet::*;
        match bet {
            Pass | PassOdds | DontPass | DontPassOdds | Field | BigSix | BigEight => Self::Line,
            Come | ComeOn(_) | ComeOdds(_) | DontCome | DontComeOn(_) | DontComeOdds(_) => Self::Come,
            Place(_) | Buy(_) | Lay(_) => Self::Place,
            Put(_) | PutOdds(_) => Self::Put,
            Hard(_) | AnySeven | AnyCraps | Two | Three | Eleven | Twelve | Horn | CAndE | World => {
                Self::Center
            }
            Small | Tall | All | Fire | Hop(_) => Self::More,
        }
    }

    fn message(self) -> &'static str {
        ["section-line", "section-come", "section-place", "section-put", "section-center", "section-more"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Phone {
    pub(super) section: Section,
    house: House,
    pub(super) header: Header,
    /// Where the dice come to rest.
    pub(super) dice: Rect,
    pub(super) call: Rect,
    pub(super) puck: Vec2,
    tabs: Rect,
    pub(super) felt: Rect,
    pub(super) card: Rect,
    pub(super) tray: Rect,
    pub(super) take_down: Rect,
    /// Repeat, Clear and Roll.
    pub(super) buttons: [Rect; 3],
}

impl Phone {
    pub(super) fn new(stage: Rect, section: Section, house: House) -> Self {
        let (header, body) = phone::split(stage);
        let [strip, table, side] = if stage.width > stage.height {
            let [table, side] = phone::columns(body);
            [header.middle, table, side]
        } else {
            let card_height = (stage.height * 0.2).min(224.0);
            body.rows_of([CALL_HEIGHT, FILL, card_height + 2.0 * (phone::BUTTON_HEIGHT + GAP)], GAP)
        };
        let [dice, call, puck] = strip.columns_of([96.0, FILL, 48.0], 8.0);
        let [tabs, rail] = table.rows_of([CONTROL_HEIGHT, FILL], GAP);
        let [card, chips, buttons] = side.rows_of([FILL, phone::BUTTON_HEIGHT, phone::BUTTON_HEIGHT], GAP);
        let [tray, take_down] = chips.columns_of([FILL, 116.0], 4.0);
        Self {
            section,
            house,
            header,
            dice,
            call,
            puck: puck.center(),
            tabs,
            felt: rail.inset(RAIL_WIDTH),
            card,
            tray,
            take_down,
            buttons: buttons.columns_of([116.0, 116.0, FILL], GAP),
        }
    }

    pub(super) fn tab(&self, section: Section) -> Rect {
        self.tabs.column(section as usize, Section::ALL.len(), 4.0)
    }

    pub(super) fn placard(&self) -> Option<Rect> {
        (self.section == Section::Line).then(|| grid::placard(self.grid(), self.house))
    }

    /// What the cells of a section share.
    fn grid(&self) -> Rect {
        self.felt.inset(9.0)
    }

    /// The chips of a bet in another section come from its tab, and go there.
    pub(super) fn spot(&self, bet: Bet) -> Spot {
        if Section::of(bet) != self.section {
            let area = self.tab(Section::of(bet));
            return Spot { area, chips: area.center(), chip_radius: CHIP_RADIUS };
        }
        let area = grid::cell(self.grid(), bet, self.house);
        Spot { area, chips: grid::CellParts::of(area).chips, chip_radius: CHIP_RADIUS }
    }
}

//! Where each bet lies on the felt.

use parlor_engine::{FILL, Rect, Stage, Vec2, vec2};

use super::phone::{Phone, Section};
use crate::rules::{Bet, Chips, House, Number};
use crate::view::art::Stack;
use crate::view::objects::dice::ThrowPath;

pub(super) const FELT: Rect = Rect::new(24.0, 80.0, 1232.0, 500.0);
/// The panel under the table, for advice or the bet that is pointed at.
pub(super) const CARD: Rect = Rect::new(13.0, 601.0, 676.0, 110.0);
/// The pass line and everything inside it.
pub(super) const LINE_BETS: Rect = Rect::new(FELT.x + 14.0, FELT.y + 14.0, 828.0, 430.0);
const PASS_WIDTH: f32 = 50.0;
const DONT_PASS_WIDTH: f32 = 42.0;
/// What lies inside the pass line.
pub(super) const INSIDE_PASS: Rect = inside(LINE_BETS, PASS_WIDTH);
/// What lies inside the don't pass bar.
pub(super) const INSIDE_DONT: Rect = inside(INSIDE_PASS, DONT_PASS_WIDTH);
const COME_HEIGHT: f32 = 62.0;
const FIELD_HEIGHT: f32 = 74.0;
/// The strips above and below a numeral.
const STRIP_HEIGHT: f32 = 31.0;
const DONT_COME_WIDTH: f32 = 76.0;
const BIG_WIDTH: f32 = 112.0;
const ODDS_WIDTH: f32 = 80.0;
const CENTER_BETS: Rect = Rect::new(882.0, LINE_BETS.y, 360.0, 472.0);
const PLACARD: Rect = Rect::new(INSIDE_DONT.x + 80.0, LINE_BETS.bottom() + 11.0, 430.0, 32.0);
const CHIP_RADIUS: f32 = 17.0;
const SMALL_CHIP_RADIUS: f32 = 14.0;
const TRAY: Rect = Rect::new(CARD.right() + 12.0, CARD.y, 378.0, 60.0);
const BUTTONS: Rect = Rect::new(TRAY.x, CARD.bottom() - 43.0, TRAY.width, 41.0);
const ROLL_BUTTON: Rect = Rect::new(TRAY.right() + 12.0, CARD.y + 2.0, 176.0, CARD.height - 4.0);

/// What differs between the whole table and a phone's. The rest of this file is the whole table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) stage: Rect,
    pub(super) house: House,
    pub(super) phone: Option<Phone>,
    pub(super) tray: Rect,
    pub(super) repeat: Rect,
    pub(super) clear: Rect,
    pub(super) statistics: Rect,
    pub(super) roll: Rect,
}

impl Layout {
    pub(super) fn on(stage: Rect, section: Section, house: House) -> Self {
        if !Stage::is_phone(stage) {
            let [repeat, clear, statistics] = BUTTONS.columns(8.0);
            return Self {
                stage,
                house,
                phone: None,
                tray: TRAY,
                repeat,
                clear,
                statistics,
                roll: ROLL_BUTTON,
            };
        }
        let phone = Phone::new(stage, section, house);
        let [repeat, clear, roll] = phone.buttons;
        Self {
            stage,
            house,
            phone: Some(phone),
            tray: phone.tray,
            repeat,
            clear,
            statistics: phone.header.statistics,
            roll,
        }
    }

    /// Whether the house has a bet, and its part of the felt is in view.
    pub(super) fn shows(&self, bet: Bet) -> bool {
        self.house.offers(bet) && self.phone.is_none_or(|phone| phone.section == Section::of(bet))
    }

    /// Where the house rules are posted, if that is in view.
    pub(super) fn placard(&self) -> Option<Rect> {
        self.phone.map_or(Some(PLACARD), |phone| phone.placard())
    }

    pub(super) fn spot(&self, bet: Bet) -> Spot {
        self.phone.map_or_else(|| spot(bet, self.house), |phone| phone.spot(bet))
    }

    /// Where a remark about a bet points.
    pub(super) fn above(&self, bet: Bet) -> Vec2 {
        self.spot(bet).chips - Vec2::Y * 18.0
    }

    pub(super) fn stack_on(&self, bet: Bet, chips: Chips) -> Stack {
        let spot = self.spot(bet);
        Stack { at: spot.chips, radius: spot.chip_radius, chips }
    }

    pub(super) fn extra_area(&self, bet: Bet) -> Option<Rect> {
        extra_area(bet, self.house).filter(|_| self.phone.is_none() && self.shows(bet))
    }

    pub(super) fn throw_path(&self) -> ThrowPath {
        match self.phone {
            Some(Phone { felt, dice, .. }) => ThrowPath {
                start: felt.at(0.85, 0.95),
                wall: felt.at(0.1, 0.4),
                rest: dice.center(),
                die_size: 34.0,
            },
            None => ThrowPath {
                start: FELT.at(0.8, 0.85),
                wall: vec2(FELT.x + 24.0, INSIDE_DONT.y + 210.0),
                rest: vec2(INSIDE_DONT.x + 130.0, spot(Bet::Come, self.house).area.center().y - 2.0),
                die_size: 54.0,
            },
        }
    }
}

/// The rows inside the lines: the numbers, come, and the field. A crapless table has no don't pass bar.
fn inner_rows(house: House) -> [Rect; 3] {
    let inner = if house.crapless { INSIDE_PASS } else { INSIDE_DONT };
    inner.rows_of([FILL, COME_HEIGHT, FIELD_HEIGHT], 0.0)
}

/// `band` is taken off the left and the bottom.
const fn inside(area: Rect, band: f32) -> Rect {
    Rect::new(area.x + band, area.y, area.width - band, area.height - band)
}

/// A bet's place on the felt.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) area: Rect,
    /// Where its chips stand.
    pub(super) chips: Vec2,
    pub(super) chip_radius: f32,
}

impl Spot {
    fn new(area: Rect, across: f32, down: f32) -> Self {
        let chip_radius = if area.height < 38.0 { SMALL_CHIP_RADIUS } else { CHIP_RADIUS };
        Self { area, chips: area.at(across, down), chip_radius }
    }

    fn centered(area: Rect) -> Self {
        Self::new(area, 0.5, 0.5)
    }

    /// With the chips at its right end, clear of the print.
    fn labelled(area: Rect) -> Self {
        Self::new(area, 1.0 - 22.0 / area.width, 0.5)
    }
}

/// The parts of a number's box, from the top.
pub(super) struct NumberBox {
    pub(super) lay: Rect,
    /// The numeral. Don't come bets lie in its upper corners and come bets in its lower.
    pub(super) middle: Rect,
    pub(super) place: Rect,
    pub(super) buy: Rect,
    pub(super) put: Rect,
    pub(super) put_odds: Rect,
}

pub(super) fn number_box(number: Number, house: House) -> NumberBox {
    let dont_come = if house.crapless { 0.0 } else { DONT_COME_WIDTH };
    let [_, boxes] = inner_rows(house)[0].columns_of([dont_come, FILL], 0.0);
    let index = house.numbers().iter().position(|&other| other == number).unwrap_or_default();
    let column = boxes.column(index, house.numbers().len(), 0.0);
    // Ten columns are too narrow for place and buy side by side.
    let strips = if house.crapless { 2.0 } else { 1.0 };
    let [lay, middle, place_and_buy, put] =
        column.rows_of([STRIP_HEIGHT, FILL, strips * STRIP_HEIGHT, STRIP_HEIGHT], 0.0);
    let [place, buy] = if house.crapless { place_and_buy.rows(0.0) } else { place_and_buy.columns(0.0) };
    let [put, put_odds] = put.columns(0.0);
    NumberBox { lay, middle, place, buy, put, put_odds }
}

/// The rows of the bets in the middle of the table, from the top.
pub(super) struct Center {
    pub(super) collections: Rect,
    pub(super) fire: Rect,
    pub(super) hardways: Rect,
    pub(super) seven: Rect,
    pub(super) singles: Rect,
    pub(super) splits: Rect,
    pub(super) craps: Rect,
    pub(super) hop_heading: Rect,
    pub(super) hops: Rect,
}

pub(super) const CENTER: Center = {
    let [bonuses, hardways, one_roll] = CENTER_BETS.rows_of([96.0, 84.0, FILL], 8.0);
    let [collections, fire] = bonuses.rows_of([58.0, FILL], 0.0);
    let [seven, singles, splits, craps, hop_heading, hops] =
        one_roll.rows_of([32.0, 54.0, 40.0, 32.0, 24.0, FILL], 0.0);
    Center { collections, fire, hardways, seven, singles, splits, craps, hop_heading, hops }
};

pub(super) fn spot(bet: Bet, house: House) -> Spot {
    let [numbers, come, bottom] = inner_rows(house);
    let number_box = |number| number_box(number, house);
    let [dont_come, _] = numbers.columns_of([DONT_COME_WIDTH, FILL], 0.0);
    let [big, field] = bottom.columns_of([BIG_WIDTH, FILL], 0.0);
    let [_, pass] = LINE_BETS.rows_of([FILL, PASS_WIDTH], 0.0);
    let [_, dont_pass_bar] = INSIDE_PASS.rows_of([FILL, DONT_PASS_WIDTH], 0.0);
    let [dont_pass, dont_pass_odds] = dont_pass_bar.columns_of([FILL, ODDS_WIDTH], 0.0);
    let corner = |number, across, down| {
        Spot::centered(Rect::around(number_box(number).middle.inset(19.0).at(across, down), 34.0, 34.0))
    };
    let cell = |row: Rect, index, count| row.column(index, count, 0.0);
    match bet {
        Bet::Pass => Spot::new(pass, 0.8, 0.5),
        Bet::PassOdds => {
            Spot::centered(Rect::around(vec2(pass.at(0.8, 0.0).x, pass.bottom() + 27.0), ODDS_WIDTH, 44.0))
        }
        Bet::DontPass => Spot::new(dont_pass, 0.95, 0.5),
        Bet::DontPassOdds => Spot::centered(dont_pass_odds),
        Bet::Come => Spot::new(come, 0.77, 0.5),
        Bet::DontCome => Spot::new(dont_come, 0.5, 0.86),
        Bet::DontComeOn(number) => corner(number, 0.0, 0.0),
        Bet::DontComeOdds(number) => corner(number, 1.0, 0.0),
        Bet::ComeOn(number) => corner(number, 0.0, 1.0),
        Bet::ComeOdds(number) => corner(number, 1.0, 1.0),
        Bet::Put(number) => Spot::centered(number_box(number).put),
        Bet::PutOdds(number) => Spot::centered(number_box(number).put_odds),
        Bet::Lay(number) if house.crapless => Spot::centered(number_box(number).lay),
        Bet::Lay(number) => Spot::labelled(number_box(number).lay),
        Bet::Place(number) => Spot::centered(number_box(number).place),
        Bet::Buy(number) => Spot::centered(number_box(number).buy),
        Bet::BigSix => Spot::new(cell(big, 0, 2), 0.5, 0.62),
        Bet::BigEight => Spot::new(cell(big, 1, 2), 0.5, 0.62),
        Bet::Field => Spot::new(field, 0.7, 0.74),
        Bet::Small => Spot::new(cell(CENTER.collections, 0, 3), 0.84, 0.33),
        Bet::All => Spot::new(cell(CENTER.collections, 1, 3), 0.84, 0.33),
        Bet::Tall => Spot::new(cell(CENTER.collections, 2, 3), 0.84, 0.33),
        Bet::Fire => Spot::labelled(CENTER.fire),
        Bet::Hard(hardway) => {
            Spot::labelled(cell(CENTER.hardways.row(hardway as usize / 2, 2, 0.0), hardway as usize % 2, 2))
        }
        Bet::AnySeven => Spot::labelled(CENTER.seven),
        Bet::Two => Spot::centered(cell(CENTER.singles, 0, 4)),
        Bet::Three => Spot::centered(cell(CENTER.singles, 1, 4)),
        Bet::Eleven => Spot::centered(cell(CENTER.singles, 2, 4)),
        Bet::Twelve => Spot::centered(cell(CENTER.singles, 3, 4)),
        Bet::Horn => Spot::labelled(cell(CENTER.splits, 0, 3)),
        Bet::CAndE => Spot::labelled(cell(CENTER.splits, 1, 3)),
        Bet::World => Spot::labelled(cell(CENTER.splits, 2, 3)),
        Bet::AnyCraps => Spot::labelled(CENTER.craps),
        Bet::Hop(pair) => {
            Spot::centered(cell(CENTER.hops.row(pair.index() / 7, 3, 0.0), pair.index() % 7, 7))
        }
    }
}

/// A second area where the pointer selects a bet: the upright ends of the lines, and the numerals.
pub(super) fn extra_area(bet: Bet, house: House) -> Option<Rect> {
    match bet {
        Bet::Pass => Some(Rect { width: PASS_WIDTH, height: INSIDE_PASS.height, ..LINE_BETS }),
        Bet::DontPass => Some(Rect { width: DONT_PASS_WIDTH, height: INSIDE_DONT.height, ..INSIDE_PASS }),
        Bet::Place(number) => Some(number_box(number, house).middle),
        _ => None,
    }
}

pub(super) fn puck(point: Option<Number>, house: House) -> Vec2 {
    match point {
        Some(number) => number_box(number, house).middle.at(0.5, 0.0) + Vec2::Y * 14.0,
        None if house.crapless => inner_rows(house)[1].at(0.05, 0.5),
        None => spot(Bet::DontCome, house).area.at(0.5, 0.16),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bet_has_a_spot_of_its_own_on_the_felt() {
        assert_spots_are_apart(House::USUAL);
        assert_spots_are_apart(House { crapless: true, ..House::USUAL });
    }

    fn assert_spots_are_apart(house: House) {
        let spot = |bet| spot(bet, house);
        let bets: Vec<Bet> = house.bets().collect();
        for (index, &bet) in bets.iter().enumerate() {
            let Spot { area, chips, .. } = spot(bet);
            assert!(FELT.contains(area.min()) && FELT.contains(area.max()) && area.contains(chips), "{bet}");
            assert!(!area.overlaps(PLACARD), "{bet}");
            for &other in &bets[..index] {
                assert!(!area.inset(0.1).overlaps(spot(other).area), "{bet} lies on {other}");
            }
        }
    }
}

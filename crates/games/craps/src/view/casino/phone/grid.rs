//! Where each bet lies in its section.

use parlor_engine::{FILL, Rect, Vec2};

use super::Section;
use crate::rules::{Bet, House, Number};

/// What a stack of chips needs, across or down.
const CHIP_ROOM: f32 = 52.0;
const NUMERAL_HEIGHT: f32 = 52.0;

/// Where a cell has its print and its chips.
pub(super) struct CellParts {
    pub(super) print: Rect,
    pub(super) chips: Vec2,
    /// Whether the cell is so small that chips take the place of its print.
    pub(super) is_shared: bool,
}

impl CellParts {
    pub(super) fn of(cell: Rect) -> Self {
        let [left, right] = cell.columns_of([FILL, CHIP_ROOM], 0.0);
        let [top, bottom] = cell.rows_of([FILL, CHIP_ROOM + 4.0], 0.0);
        let (print, chips) = match cell.width {
            280.0.. => (cell.inset_by(CHIP_ROOM, 0.0), right),
            ..200.0 if top.height >= 48.0 => (top, bottom),
            140.0.. => (left, right),
            _ => (cell, cell),
        };
        Self { print: print.inset_by(3.0, 0.0), chips: chips.center(), is_shared: print == cell }
    }
}

/// The numerals over the columns of the sections that have them.
pub(super) fn numeral(grid: Rect, section: Section, number: Number, house: House) -> Option<Rect> {
    match section {
        Section::Come => Some(come_rows(grid, number, house)[0]),
        Section::Put => Some(with_numeral::<2>(column(grid, number, house), house).0),
        // A crapless table has no room for them here, so each cell names its number.
        Section::Place if !house.crapless => Some(with_numeral::<3>(column(grid, number, house), house).0),
        _ => None,
    }
}

pub(super) fn hop_heading(grid: Rect) -> Rect {
    more_rows(grid)[2]
}

pub(super) fn placard(grid: Rect, house: House) -> Rect {
    line_rows(grid, house)[1].column(2, 3, 0.0)
}

/// A number's part of `area`. The ten of a crapless table are in two rows.
fn column(area: Rect, number: Number, house: House) -> Rect {
    let index = house.numbers().iter().position(|&other| other == number).unwrap_or_default();
    if house.crapless {
        area.row(index / 5, 2, 0.0).column(index % 5, 5, 0.0)
    } else {
        area.column(index, 6, 0.0)
    }
}

/// A numeral, and the cells under it.
fn with_numeral<const N: usize>(column: Rect, house: House) -> (Rect, [Rect; N]) {
    let [numeral, cells] = column.rows_of([if house.crapless { 44.0 } else { NUMERAL_HEIGHT }, FILL], 0.0);
    (numeral, cells.rows(0.0))
}

/// The bets as they are made, and the numbers that they travel to.
fn come_columns(grid: Rect) -> [Rect; 2] {
    grid.columns_of([grid.width * 0.27, FILL], 0.0)
}

/// A numeral, come and its odds, and don't come and its odds.
fn come_rows(grid: Rect, number: Number, house: House) -> [Rect; 5] {
    let column = column(come_columns(grid)[1], number, house);
    if house.crapless {
        let (numeral, [come, odds]) = with_numeral(column, house);
        return [numeral, come, odds, Rect::default(), Rect::default()];
    }
    let (numeral, [come, odds, dont_come, dont_odds]) = with_numeral(column, house);
    [numeral, come, odds, dont_come, dont_odds]
}

/// Place, buy and lay.
fn place_rows(grid: Rect, number: Number, house: House) -> [Rect; 3] {
    if house.crapless {
        grid.rows(0.0).map(|row| column(row, number, house))
    } else {
        with_numeral(column(grid, number, house), house).1
    }
}

/// The field, the big bets and the placard, don't pass, and pass.
fn line_rows(grid: Rect, house: House) -> [Rect; 4] {
    let dont_pass = if house.crapless { 0.0 } else { grid.height * 0.22 };
    grid.rows_of([FILL, grid.height * 0.2, dont_pass, FILL], 0.0)
}

/// Small and tall, all and fire, the heading of the hops, and the hops.
fn more_rows(grid: Rect) -> [Rect; 4] {
    let bonus = grid.height * 0.21;
    grid.rows_of([bonus, bonus, grid.height * 0.085, FILL], 0.0)
}

pub(super) fn cell(grid: Rect, bet: Bet, house: House) -> Rect {
    let [field, big, dont_pass, pass] = line_rows(grid, house);
    let with_odds = |line: Rect| line.columns_of([FILL, 96.0], 0.0);
    let (_, [come, dont_come]) = with_numeral(come_columns(grid)[0], house);
    let put_rows = |number| with_numeral::<2>(column(grid, number, house), house).1;
    let [hard_low, hard_high, any, singles, splits] = grid.rows(0.0);
    let [small_and_tall, all_and_fire, _, hops] = more_rows(grid);
    let part = |row: Rect, index, count| row.column(index, count, 0.0);
    match bet {
        Bet::Field => field,
        Bet::BigSix => part(big, 0, 3),
        Bet::BigEight => part(big, 1, 3),
        Bet::DontPass => with_odds(dont_pass)[0],
        Bet::DontPassOdds => with_odds(dont_pass)[1],
        Bet::Pass => with_odds(pass)[0],
        Bet::PassOdds => with_odds(pass)[1],
        Bet::Come if house.crapless => come_columns(grid)[0],
        Bet::Come => come,
        Bet::ComeOn(number) => come_rows(grid, number, house)[1],
        Bet::ComeOdds(number) => come_rows(grid, number, house)[2],
        Bet::DontCome => dont_come,
        Bet::DontComeOn(number) => come_rows(grid, number, house)[3],
        Bet::DontComeOdds(number) => come_rows(grid, number, house)[4],
        Bet::Put(number) => put_rows(number)[0],
        Bet::PutOdds(number) => put_rows(number)[1],
        Bet::Place(number) => place_rows(grid, number, house)[0],
        Bet::Buy(number) => place_rows(grid, number, house)[1],
        Bet::Lay(number) => place_rows(grid, number, house)[2],
        Bet::Hard(hardway) => part([hard_low, hard_high][hardway as usize / 2], hardway as usize % 2, 2),
        Bet::AnySeven => part(any, 0, 2),
        Bet::AnyCraps => part(any, 1, 2),
        Bet::Two => part(singles, 0, 4),
        Bet::Three => part(singles, 1, 4),
        Bet::Eleven => part(singles, 2, 4),
        Bet::Twelve => part(singles, 3, 4),
        Bet::Horn => part(splits, 0, 3),
        Bet::CAndE => part(splits, 1, 3),
        Bet::World => part(splits, 2, 3),
        Bet::Small => part(small_and_tall, 0, 2),
        Bet::Tall => part(small_and_tall, 1, 2),
        Bet::All => part(all_and_fire, 0, 2),
        Bet::Fire => part(all_and_fire, 1, 2),
        Bet::Hop(pair) => part(hops.row(pair.index() / 7, 3, 0.0), pair.index() % 7, 7),
    }
}

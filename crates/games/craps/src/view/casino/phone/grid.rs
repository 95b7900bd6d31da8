//! Where each bet lies in its section.

use parlor_engine::{FILL, Rect, Vec2};

use super::Section;
use crate::rules::{Bet, Number};

/// What a stack of chips needs, across or down.
const CHIP_ROOM: f32 = 52.0;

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
pub(super) fn numeral(grid: Rect, section: Section, number: Number) -> Option<Rect> {
    let row = match section {
        Section::Come => come_rows(grid)[0][1],
        Section::Place => place_rows(grid)[0],
        _ => return None,
    };
    Some(column(row, number))
}

pub(super) fn hop_heading(grid: Rect) -> Rect {
    more_rows(grid)[2]
}

fn column(row: Rect, number: Number) -> Rect {
    row.column((number as usize).saturating_sub(2), Number::USUAL.len(), 0.0)
}

/// The numerals, come and don't come. Each has the bet as it is made, and the numbers that it travels to.
fn come_rows(grid: Rect) -> [[Rect; 2]; 3] {
    grid.rows_of([44.0, FILL, FILL], 0.0).map(|row| row.columns_of([grid.width * 0.27, FILL], 0.0))
}

/// The numerals, place, buy and lay.
fn place_rows(grid: Rect) -> [Rect; 4] {
    grid.rows_of([grid.height * 0.18, FILL, FILL, FILL], 0.0)
}

/// Small and tall, all and fire, the heading of the hops, and the hops.
fn more_rows(grid: Rect) -> [Rect; 4] {
    let bonus = grid.height * 0.21;
    grid.rows_of([bonus, bonus, grid.height * 0.085, FILL], 0.0)
}

pub(super) fn cell(grid: Rect, bet: Bet) -> Rect {
    let [field, big, dont_pass, pass] =
        grid.rows_of([FILL, grid.height * 0.2, grid.height * 0.22, FILL], 0.0);
    let with_odds = |line: Rect| line.columns_of([FILL, 96.0], 0.0);
    let [_, [come, come_numbers], [dont_come, dont_come_numbers]] = come_rows(grid);
    let [_, place, buy, lay] = place_rows(grid);
    let [hard_low, hard_high, any, singles, splits] = grid.rows(0.0);
    let [small_and_tall, all_and_fire, _, hops] = more_rows(grid);
    let part = |row: Rect, index, count| row.column(index, count, 0.0);
    match bet {
        Bet::Field => field,
        Bet::BigSix => part(big, 0, 2),
        Bet::BigEight => part(big, 1, 2),
        Bet::DontPass => with_odds(dont_pass)[0],
        Bet::DontPassOdds => with_odds(dont_pass)[1],
        Bet::Pass => with_odds(pass)[0],
        Bet::PassOdds => with_odds(pass)[1],
        Bet::Come => come,
        Bet::ComeOn(number) => column(come_numbers.row(0, 2, 0.0), number),
        Bet::ComeOdds(number) => column(come_numbers.row(1, 2, 0.0), number),
        Bet::DontCome => dont_come,
        Bet::DontComeOn(number) => column(dont_come_numbers.row(0, 2, 0.0), number),
        Bet::DontComeOdds(number) => column(dont_come_numbers.row(1, 2, 0.0), number),
        Bet::Put(number) | Bet::PutOdds(number) | Bet::Place(number) => column(place, number),
        Bet::Buy(number) => column(buy, number),
        Bet::Lay(number) => column(lay, number),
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

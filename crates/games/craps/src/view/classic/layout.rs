//! Where the parts of Classic's screen lie.

use parlor_engine::{FILL, Rect, Stage, Vec2, vec2};

use crate::view::art::RAIL_WIDTH;
use crate::view::objects::dice::ThrowPath;
use crate::view::phone::{self, GAP};

const PHONE_STAKE_BAR_HEIGHT: f32 = 76.0;
/// With less room than this, a phone leaves the log out.
const MIN_LOG_HEIGHT: f32 = 160.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) stage: Rect,
    pub(super) felt: Rect,
    /// The rules and the odds, at the top of the felt.
    pub(super) print: Rect,
    pub(super) board: Rect,
    pub(super) log: Option<Rect>,
    pub(super) score: Rect,
    pub(super) stake_bar: Rect,
    pub(super) main_button: Rect,
    pub(super) statistics_button: Rect,
    pub(super) stake_circle: Vec2,
    pub(super) noted_circle: Vec2,
    pub(super) circle_radius: f32,
    pub(super) throw_path: ThrowPath,
}

impl Layout {
    pub(super) fn on(stage: Rect) -> Self {
        if Stage::is_phone(stage) { Self::on_phone(stage) } else { Self::wide(stage) }
    }

    fn wide(stage: Rect) -> Self {
        let felt = Rect::new(35.0, 87.0, 810.0, 488.0);
        let log = Rect::new(876.0, 76.0, 380.0, 510.0);
        let stake_bar = Rect::new(24.0, 610.0, 500.0, 84.0);
        Self {
            stage,
            felt,
            print: Rect::spanning(felt.at(0.0, 0.085), felt.at(1.0, 0.15)).inset_by(40.0, 0.0),
            board: Rect::new(felt.x + 32.0, felt.bottom() - 176.0, felt.width - 64.0, 150.0),
            log: Some(log),
            score: Rect::new(236.0, 12.0, 480.0, 48.0),
            stake_bar,
            main_button: Rect::new(544.0, stake_bar.y, 312.0, stake_bar.height),
            statistics_button: Rect::around(vec2(log.center().x, stake_bar.center().y), log.width, 52.0),
            stake_circle: felt.at(0.13, 0.4),
            noted_circle: felt.at(0.87, 0.4),
            circle_radius: 52.0,
            throw_path: throw_path(felt, felt.at(0.5, 0.39), 112.0),
        }
    }

    fn on_phone(stage: Rect) -> Self {
        let (header, body) = phone::split(stage);
        let controls_height = PHONE_STAKE_BAR_HEIGHT + GAP + 72.0;
        let [score, rail, log, controls] = if stage.width > stage.height {
            let [rail, side] = phone::columns(body);
            let [log, controls] = side.rows_of([FILL, controls_height], GAP);
            [Rect::spanning(header.figure.min(), header.middle.max()), rail, log, controls]
        } else {
            let [score, table, controls] = body.rows_of([52.0, FILL, controls_height], GAP);
            let [rail, log] = table.rows_of([460.0, FILL], GAP);
            [score.inset_by(12.0, 0.0), if log.height < MIN_LOG_HEIGHT { table } else { rail }, log, controls]
        };
        let felt = rail.inset(RAIL_WIDTH);
        let [print, middle, board] = felt.inset(12.0).rows_of([92.0, FILL, 144.0], 0.0);
        let [stake_bar, main_button] = controls.rows_of([PHONE_STAKE_BAR_HEIGHT, FILL], GAP);
        let level = middle.center().y - 10.0;
        Self {
            stage,
            felt,
            print,
            board,
            log: (log.height >= MIN_LOG_HEIGHT).then_some(log),
            score: Rect { height: 48.0, width: score.width.min(480.0), ..score },
            stake_bar,
            main_button,
            statistics_button: header.statistics,
            stake_circle: vec2(felt.at(0.125, 0.0).x, level),
            noted_circle: vec2(felt.at(0.875, 0.0).x, level),
            circle_radius: 44.0,
            throw_path: throw_path(felt, vec2(felt.center().x, level), (felt.width * 0.17).min(88.0)),
        }
    }

    /// The word "Stake", the − button, the stake, the + button and the prize.
    pub(super) fn stake_bar_parts(&self) -> [Rect; 5] {
        if Stage::is_phone(self.stage) {
            let [label, less, stake, more, prize] =
                self.stake_bar.inset(12.0).columns_of([68.0, 52.0, FILL, 52.0, 120.0], 0.0);
            return [label.inset(4.0), less, stake.inset_by(6.0, 0.0), more, prize.inset_by(14.0, 2.0)];
        }
        let [label, less, stake, more, prize] =
            self.stake_bar.inset(16.0).columns_of([76.0, 52.0, 130.0, 52.0, FILL], 0.0);
        [label.inset(4.0), less, stake.inset_by(8.0, 0.0), more, prize.inset_by(24.0, 2.0)]
    }

    /// A cell for each die and the total, and a line for what happened.
    pub(super) fn board_parts(&self) -> ([Rect; 3], Rect) {
        let [cells, result] = self.board.inset(12.0).rows_of([76.0, FILL], 0.0);
        (cells.centered(cells.width.min(440.0), 76.0).columns(30.0), result)
    }
}

fn throw_path(felt: Rect, rest: Vec2, die_size: f32) -> ThrowPath {
    ThrowPath { start: felt.at(0.05, 0.75), wall: felt.at(0.92, 0.28), rest, die_size }
}

mod arcade;
mod classic;
mod movers;
mod revisions;
mod sweep;

use parlor_engine::{Rng, Rules, Seat, Vec2, vec2};

use super::*;
use crate::levels::{Bonus, Brick, COLUMNS, Level, LevelSet};

const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

fn classic(seed: u64) -> Court {
    Court::classic(Rng::new(seed), Contest::REVISION)
}

fn level(rows: &[&str]) -> Level {
    let mut level = Level::empty("", "");
    for (row, symbols) in level.bricks.chunks_mut(COLUMNS).zip(rows) {
        for (cell, symbol) in row.iter_mut().zip(symbols.chars()) {
            *cell = Brick::from_symbol(symbol);
        }
    }
    level
}

fn campaign(levels: impl IntoIterator<Item = Level>, difficulty: Difficulty) -> Court {
    let set = LevelSet::new("Test", levels).unwrap();
    Court::arcade(&SetRun { set, first_level: 0, difficulty }, Rng::new(1), Contest::REVISION).unwrap()
}

/// A level of these rows from the top left, with a brick out of the way that keeps it going.
fn arcade(rows: &[&str]) -> Court {
    let mut level = level(rows);
    level.bricks[COLUMNS - 1] = Some(Brick::Strong(3));
    campaign([level], Difficulty::Medium)
}

fn cell(column: usize, row: usize) -> usize {
    row * COLUMNS + column
}

impl Court {
    fn run(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            if !self.is_over() {
                self.tick(DT, &mut events);
            }
        }
        events
    }

    fn does(&mut self, action: Action) -> &mut Self {
        self.act(Seat(0), &action, &mut Vec::new()).unwrap();
        self
    }

    fn throw(&mut self, from: Vec2, toward: Vec2) -> &mut Self {
        self.play_only(Ball::new(from, toward.direction().unwrap(), Motion::Flying))
    }

    fn play_only(&mut self, ball: Ball) -> &mut Self {
        self.balls.destroy_all::<Ball>();
        self.balls.spawn(ball);
        self
    }

    fn ball(&self) -> &Ball {
        self.balls().next().unwrap()
    }

    fn ball_mut(&mut self) -> &mut Ball {
        self.balls.all_mut().next().unwrap()
    }

    /// Sends a ball straight up into a cell from just under it, and runs one tick.
    fn strike(&mut self, cell: usize) -> Vec<Event> {
        self.throw(self.grid.area(cell).at(0.5, 1.0) + Vec2::Y * (self.ball_radius + 1.0), -Vec2::Y).run(1)
    }

    /// Puts the ball back on the bat, so that time can pass.
    fn rest(&mut self) -> &mut Self {
        self.play_only(self.served_ball())
    }

    fn given(&mut self, bonus: Bonus) -> &mut Self {
        self.collect(bonus, Vec2::ZERO, &mut Vec::new());
        self
    }

    fn drop_all(&mut self, bonuses: impl IntoIterator<Item = FallingBonus>) {
        for bonus in bonuses {
            self.falling.spawn(bonus);
        }
    }

    fn falling(&self) -> Vec<FallingBonus> {
        self.falling_by_age().into_iter().map(|(_, falling)| falling).collect()
    }

    fn brick(&self, cell: usize) -> Option<Brick> {
        self.grid.cells[cell].brick
    }
}

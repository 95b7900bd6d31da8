//! What balls, bullets, blasts and time do to bricks.

use parlor_engine::Vec2;

use super::{Court, Event, FallingBonus, TICKS_PER_SECOND};
use crate::levels::{Bonus, Brick, FIRST_GROWN_HUE, HUES, MAX_HITS};

pub(super) const HEALING_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A blast takes this long to reach the neighbours, so that a chain can be watched.
pub(super) const BLAST_DELAY_TICKS: u32 = 5;
const WEAK_FAILURE_CHANCE: f32 = 0.4;
const POINTS_PER_BRICK: u32 = 100;
/// Added for each brick broken since a ball last met the bat.
const POINTS_PER_COMBO_STEP: u32 = 10;
const MAX_PAID_COMBO: u32 = 20;

/// A cell that is about to be blown up.
#[derive(Clone, Copy, Debug)]
pub(super) struct DelayedBlast {
    pub(super) cell: usize,
    pub(super) ticks_left: u32,
}

impl Court {
    /// Returns whether the ball goes through. No brick grows over any of `balls`.
    pub(super) fn hit_with_ball(&mut self, cell: usize, balls: &[Vec2], events: &mut Vec<Event>) -> bool {
        let Some(brick) = self.grid.cells[cell].brick else { return true };
        if self.effects.has(Bonus::Weak) && self.rng.chance(WEAK_FAILURE_CHANCE) {
            events.push(Event::Withstood { area: self.grid.area(cell), brick });
            return false;
        }
        let pierces = self.effects.has(Bonus::Energy) && brick != Brick::Indestructible;
        let explodes = self.effects.has(Bonus::Explosive) && brick.is_breakable();
        if explodes && brick != Brick::Explosive {
            self.blast(cell, events);
        }
        if explodes && brick == Brick::Growing && self.revision > 1 {
            // It blows up instead of growing. A growing brick that only a blast reaches still grows.
            self.remove_brick(cell, events);
        } else if pierces || explodes {
            self.shatter(cell, balls, events);
        } else {
            self.hit(cell, balls, events);
        }
        pierces
    }

    pub(super) fn hit(&mut self, cell: usize, balls: &[Vec2], events: &mut Vec<Event>) {
        let area = self.grid.area(cell);
        let target = &mut self.grid.cells[cell];
        let Some(brick) = target.brick else { return };
        match brick.after_hit() {
            None => self.shatter(cell, balls, events),
            Some(left) if left == brick => events.push(Event::Withstood { area, brick }),
            Some(left) => {
                target.brick = Some(left);
                target.healing_ticks = 0;
                events.push(Event::Cracked { area, brick: left });
            }
        }
    }

    /// Breaks a brick, and sets off what it does when broken.
    fn shatter(&mut self, cell: usize, balls: &[Vec2], events: &mut Vec<Event>) {
        match self.remove_brick(cell, events) {
            Some(Brick::Explosive) => self.blast(cell, events),
            Some(Brick::Growing) => self.grow_around(cell, balls, events),
            _ => {}
        }
    }

    /// Scores a brick, and drops its bonus.
    fn remove_brick(&mut self, cell: usize, events: &mut Vec<Event>) -> Option<Brick> {
        let area = self.grid.area(cell);
        let target = &mut self.grid.cells[cell];
        let brick = target.brick.take()?;
        let gold = self.effects.has(Bonus::GoldRush).then_some(Bonus::Points1000);
        if let Some(bonus) = target.bonus.take().or(gold) {
            self.falling.spawn(FallingBonus::new(bonus, area.center()));
        }
        self.score += u64::from(POINTS_PER_BRICK + POINTS_PER_COMBO_STEP * self.combo.min(MAX_PAID_COMBO));
        self.combo += 1;
        self.stats.bricks += 1;
        self.stats.best_combo = self.stats.best_combo.max(self.combo);
        self.stalemate_ticks = 0;
        if brick.is_breakable() {
            self.bricks_left -= 1;
            self.bricks_gone += 1;
        }
        events.push(Event::Broke { area, brick, combo: self.combo });
        Some(brick)
    }

    fn blast(&mut self, cell: usize, events: &mut Vec<Event>) {
        let neighbours = self.grid.neighbours(cell).filter(|cell| self.grid.cells[*cell].brick.is_some());
        self.blasts.extend(neighbours.map(|cell| DelayedBlast { cell, ticks_left: BLAST_DELAY_TICKS }));
        events.push(Event::Exploded(self.grid.area(cell).center()));
    }

    fn grow_around(&mut self, cell: usize, balls: &[Vec2], events: &mut Vec<Event>) {
        for cell in self.grid.neighbours(cell) {
            let area = self.grid.area(cell);
            let is_in_the_way = |at: Vec2| at.distance(area.clamp(at)) < self.ball_radius;
            if self.grid.cells[cell].brick.is_none() && !balls.iter().copied().any(is_in_the_way) {
                let hue = self.rng.int(FIRST_GROWN_HUE.into()..=i32::from(HUES) - 1) as u8;
                self.grid.cells[cell].brick = Some(Brick::Grown(hue));
                self.bricks_left += 1;
                events.push(Event::Grew(area));
            }
        }
    }

    pub(super) fn detonate_blasts(&mut self, events: &mut Vec<Event>) {
        for blast in &mut self.blasts {
            blast.ticks_left -= 1;
        }
        let due: Vec<_> = self.blasts.extract_if(.., |blast| blast.ticks_left == 0).collect();
        for DelayedBlast { cell, .. } in due {
            if self.grid.cells[cell].brick.is_some_and(Brick::is_breakable) {
                self.shatter(cell, &self.ball_positions(), events);
            }
        }
    }

    pub(super) fn heal_bricks(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.grid.cells.len() {
            let cell = &mut self.grid.cells[index];
            if let Some(Brick::Healing(hits @ ..MAX_HITS)) = cell.brick {
                cell.healing_ticks += 1;
                if cell.healing_ticks >= HEALING_TICKS {
                    cell.brick = Some(Brick::Healing(hits + 1));
                    cell.healing_ticks = 0;
                    events.push(Event::Healed(self.grid.area(index)));
                }
            }
        }
    }
}

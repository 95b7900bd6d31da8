//! The hash of a court. Stored logs hold it, so its fields and their order must not change within a revision.

use parlor_engine::StateHasher;

use super::{Ball, Bullet, Court, FallingBonus, Motion, Phase};
use crate::levels::{Bonus, Brick};

impl Court {
    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        let phase = match self.phase {
            Phase::Playing => -1,
            Phase::Won => -2,
            Phase::Lost => -3,
            Phase::Cleared { ticks_left } => i64::from(ticks_left),
        };
        hasher.int(phase).count(self.level_index).int(self.lives).int(self.score).int(self.combo);
        hasher.int(self.bricks_gone).float(self.serve_speed).rng(&self.rng);
        hasher.int(self.rally_ticks).int(self.stalemate_ticks).int(self.bat.reload_ticks);
        let bat = &self.bat;
        hasher.float(bat.x).float(bat.width).float(bat.goal).int(bat.is_gliding).int(bat.still_ticks);
        for cell in &self.grid.cells {
            let symbols = [cell.brick.map(Brick::symbol), cell.bonus.map(Bonus::symbol)];
            hasher
                .bytes(&symbols.map(|symbol| symbol.map_or(0, |symbol| symbol as u8)))
                .int(cell.healing_ticks);
        }
        hasher
            .count(self.balls.count::<Ball>())
            .count(self.falling.count::<FallingBonus>())
            .count(self.bullets.count::<Bullet>())
            .count(self.blasts.len());
        for ball in self.balls() {
            match ball.motion {
                Motion::Waiting => hasher.int(0),
                Motion::OnBat(offset) => hasher.int(1).float(offset),
                Motion::Flying => hasher.int(2),
            };
            hasher.point(ball.position).point(ball.heading);
            hasher.int(ball.idle_ticks).int(ball.needs_nudge).int(ball.bat_hits);
        }
        for falling in self.falling.all::<FallingBonus>() {
            hasher.int(u32::from(falling.bonus.symbol())).point(falling.position);
        }
        for bullet in self.bullets.all::<Bullet>() {
            hasher.point(bullet.position);
        }
        for blast in &self.blasts {
            hasher.count(blast.cell).int(blast.ticks_left);
        }
        for bonus in Bonus::ALL {
            hasher.int(self.effects.ticks_left(bonus));
        }
        if let Some(tour) = &self.tour {
            tour.hash(hasher);
        }
    }
}

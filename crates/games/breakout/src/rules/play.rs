//! What actions and ticks do to a court: rallies, lives and levels.

use parlor_engine::Seat;

use super::bonuses::TimedEffects;
use super::{
    Action, Ball, Bullet, Court, Event, FallingBonus, Grid, Motion, Phase, Refusal, TICKS_PER_SECOND,
};

const LEVEL_PAUSE_TICKS: u32 = 2 * TICKS_PER_SECOND;

impl Court {
    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Move(x) | Action::Glide(x) => {
                let bat = self.bat_mut(seat);
                bat.goal = x.into();
                bat.is_gliding = matches!(action, Action::Glide(_));
            }
            Action::Fire if self.phase != Phase::Playing => self.next_level(events),
            Action::Fire => {
                self.launch_balls_of(seat, events);
                if self.can_shoot(seat) {
                    self.shoot(seat, events);
                }
            }
            Action::Skip if self.can_skip() => {
                events.push(Event::Skipped(self.level_index));
                if let Some(tour) = &mut self.tour {
                    tour.has_skipped = true;
                }
                self.next_level(events);
            }
            Action::Skip => return Err(Refusal::CannotSkip),
        }
        Ok(())
    }

    pub(super) fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        for ball in self.balls.all_mut::<Ball>() {
            ball.previous = ball.position;
        }
        self.move_bats(events);
        match self.phase {
            Phase::Playing => self.play(dt, events),
            Phase::Cleared { ticks_left: 0 } => self.next_level(events),
            Phase::Cleared { ticks_left } => self.phase = Phase::Cleared { ticks_left: ticks_left - 1 },
            Phase::Won | Phase::Lost => {}
        }
        let was_solid = self.bats().all(|bat| self.is_solid(bat));
        self.count_down_effects(events);
        if !was_solid {
            self.push_balls_clear(events);
        }
    }

    fn play(&mut self, dt: f32, events: &mut Vec<Event>) {
        if self.balls().any(|ball| ball.motion == Motion::Flying) {
            self.rally_ticks += 1;
            self.stalemate_ticks += 1;
            self.stats.ticks += 1;
        }
        self.advance_movers();
        self.fly(|court| &mut court.balls, dt, events);
        if !self.is_classic() {
            self.reload();
            self.fly(|court| &mut court.bullets, dt, events);
            self.detonate_blasts(events);
            self.heal_bricks(events);
            self.update_falling(dt, events);
            self.update_boss(events);
        }
        if self.is_level_cleared() {
            events.push(Event::Cleared(self.level_index));
            self.score += self.clearing_points();
            self.phase =
                if self.is_classic() { Phase::Won } else { Phase::Cleared { ticks_left: LEVEL_PAUSE_TICKS } };
            self.end_rally();
        } else if self.balls.is_empty() {
            events.push(Event::LifeLost);
            self.count_lost_life();
            self.lives -= 1;
            if self.lives == 0 {
                self.phase = Phase::Lost;
                self.end_rally();
            } else {
                self.serve();
            }
        }
    }

    /// Past the last level the match is won.
    pub(super) fn start_level(&mut self, index: usize) {
        let Some(level) = self.run.as_ref().and_then(|run| run.set.levels().get(index)) else {
            self.phase = Phase::Won;
            return;
        };
        self.grid = Grid::of(level);
        self.level_index = index;
        self.phase = Phase::Playing;
        self.bricks_left = self.grid.count_breakable();
        self.bricks_gone = 0;
        self.stalemate_ticks = 0;
        self.blasts.clear();
        self.start_mission();
        self.serve();
    }

    pub(super) fn next_level(&mut self, events: &mut Vec<Event>) {
        self.start_level(self.level_index + 1);
        if self.phase == Phase::Playing {
            events.push(Event::Began(self.level_index));
        }
    }

    /// Ends all effects, and removes everything that moves.
    pub(super) fn end_rally(&mut self) {
        self.effects = TimedEffects::default();
        self.restore_bat_width();
        let field = self.field;
        for bat in self.bats_mut() {
            bat.x = bat.clamp_x(field, bat.x);
        }
        self.falling.destroy_all::<FallingBonus>();
        self.bullets.destroy_all::<Bullet>();
        self.balls.destroy_all::<Ball>();
        self.combo = 0;
        self.rally_ticks = 0;
    }

    pub(super) fn serve(&mut self) {
        self.end_rally();
        self.balls.spawn(self.served_ball());
        if let Some(partner) = self.partner {
            self.balls.spawn(partner.served_ball(self.ball_radius));
        }
    }
}

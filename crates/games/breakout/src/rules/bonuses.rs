//! What bonuses do once caught.

use parlor_engine::Vec2;

use super::{Ball, Court, Event, FallingBonus, Motion, TICKS_PER_SECOND};
use crate::levels::{Bonus, BonusKind};

const MORE_TIME_TICKS: u32 = 7 * TICKS_PER_SECOND;
const MAX_LIVES: u32 = 9;
const MAX_BALLS: usize = 32;
const BAT_WIDTH_STEP: f32 = 16.0;
const MIN_BAT_WIDTH: f32 = 40.0;

/// How many ticks are left of each timed bonus.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TimedEffects([u32; Bonus::ALL.len()]);

impl TimedEffects {
    pub(crate) fn ticks_left(&self, bonus: Bonus) -> u32 {
        self.0[bonus as usize]
    }

    pub(crate) fn has(&self, bonus: Bonus) -> bool {
        self.ticks_left(bonus) > 0
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = Bonus> {
        Bonus::ALL.into_iter().filter(|bonus| self.has(*bonus))
    }

    /// Adds a bonus's time to what is left of it, and ends the bonuses that it replaces.
    fn extend(&mut self, bonus: Bonus, revision: u32) {
        let replaced: &[Bonus] = match bonus {
            Bonus::Fast => &[Bonus::Slow],
            Bonus::Slow => &[Bonus::Fast],
            Bonus::GoodMagnet => &[Bonus::BadMagnet],
            Bonus::BadMagnet => &[Bonus::GoodMagnet],
            _ if revision == 1 => &[],
            Bonus::Energy => &[Bonus::Explosive, Bonus::Weak],
            Bonus::Explosive => &[Bonus::Energy, Bonus::Weak],
            Bonus::Weak => &[Bonus::Energy, Bonus::Explosive],
            // Freezes do not add up, or a shower of them would lock the bat for good.
            Bonus::Frozen => &[Bonus::Frozen],
            _ => &[],
        };
        for &other in replaced {
            self.0[other as usize] = 0;
        }
        self.0[bonus as usize] += bonus.seconds() * TICKS_PER_SECOND;
    }
}

impl Court {
    /// The height of the floor, while there is one. No ball fits between it and the bat.
    pub(crate) fn floor(&self) -> Option<f32> {
        self.effects.has(Bonus::Floor).then(|| self.bat.area().bottom())
    }

    pub(super) fn count_down_effects(&mut self, events: &mut Vec<Event>) {
        if self.effects.ticks_left(Bonus::Sticky) == 1 {
            self.launch_balls(events);
        }
        for ticks in &mut self.effects.0 {
            *ticks = ticks.saturating_sub(1);
        }
    }

    pub(super) fn restore_bat_width(&mut self) {
        if let Some(run) = &self.run {
            self.set_bat_width(run.difficulty.tuning().bat_width);
        }
    }

    fn set_bat_width(&mut self, width: f32) {
        for bat in self.bats_mut() {
            bat.width = width;
        }
    }

    pub(super) fn collect(&mut self, bonus: Bonus, at: Vec2, events: &mut Vec<Event>) {
        let Some(tuning) = self.run.as_ref().map(|run| run.difficulty.tuning()) else {
            return;
        };
        if bonus == Bonus::Random {
            let picked = self.rng.pick(&Bonus::ALL).copied().unwrap_or(bonus);
            return self.collect(picked, at, events);
        }
        events.push(Event::Collected { bonus, at });
        self.stats.bonuses += 1;
        self.score += u64::from(bonus.points().unwrap_or(0));
        self.effects.extend(bonus, self.revision);
        match bonus {
            Bonus::Longer => self.set_bat_width((self.bat.width + BAT_WIDTH_STEP).min(tuning.max_bat_width)),
            Bonus::Shorter => self.set_bat_width((self.bat.width - BAT_WIDTH_STEP).max(MIN_BAT_WIDTH)),
            Bonus::Life => self.lives = (self.lives + 1).min(MAX_LIVES),
            Bonus::ExtraBall if self.balls.count::<Ball>() < MAX_BALLS => {
                let bat = *self.nearest_bat(at.x);
                let heading = bat.shot(self.rng.float(-0.35..0.35) * bat.width);
                self.balls.spawn(Ball {
                    heading,
                    motion: Motion::Flying,
                    ..bat.served_ball(self.ball_radius)
                });
            }
            Bonus::Reset => {
                if self.effects.has(Bonus::Sticky) {
                    self.launch_balls(events);
                }
                self.effects = TimedEffects::default();
                if self.revision == 1 {
                    self.restore_bat_width();
                }
            }
            Bonus::MoreTime => {
                for ticks in self.effects.0.iter_mut().filter(|ticks| **ticks > 0) {
                    *ticks += MORE_TIME_TICKS;
                }
            }
            Bonus::Joker => self.collect_joker(events),
            _ => {}
        }
        self.push_balls_clear(events);
    }

    /// Removes every falling bonus, and collects the good ones twice.
    fn collect_joker(&mut self, events: &mut Vec<Event>) {
        let mut removed = self.falling_by_age();
        removed.retain(|(_, falling)| self.revision > 1 || falling.bonus.kind() != BonusKind::Mixed);
        // All go before any is collected, so that a second joker among them finds none.
        for (handle, _) in &removed {
            self.falling.destroy(*handle);
        }
        for (_, FallingBonus { bonus, position, .. }) in removed {
            if bonus.kind() == BonusKind::Good || bonus == Bonus::MoreTime {
                self.collect(bonus, position, events);
                self.collect(bonus, position, events);
            }
        }
    }
}

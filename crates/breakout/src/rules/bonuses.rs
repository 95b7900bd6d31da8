//! Bonuses as they fall, and what they do once caught.

use parlor_engine::{Rect, Vec2, vec2};

use super::{Ball, Bonus, Court, Event, Motion, TICKS_PER_SECOND};
use crate::levels::Omen;

pub(crate) const TOKEN_SIZE: Vec2 = vec2(36.0, 19.0);
/// In units a tick.
pub(crate) const FALL_STEP: f32 = 1.9;
const MAGNET_STEP: f32 = 2.4;
const MORE_TIME_TICKS: u32 = 7 * TICKS_PER_SECOND;
pub(super) const MOST_LIVES: u32 = 9;
const MOST_BALLS: usize = 32;
pub(super) const BAT_WIDTH_STEP: f32 = 16.0;
const NARROWEST_BAT: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Falling {
    pub(crate) bonus: Bonus,
    pub(crate) position: Vec2,
    pub(crate) previous: Vec2,
}

impl Falling {
    pub(super) fn new(bonus: Bonus, position: Vec2) -> Self {
        Self { bonus, position, previous: position }
    }
}

/// How many ticks are left of each bonus that lasts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effects([u32; Bonus::ALL.len()]);

impl Effects {
    pub(crate) fn ticks_left(&self, bonus: Bonus) -> u32 {
        self.0[bonus as usize]
    }

    pub(crate) fn has(&self, bonus: Bonus) -> bool {
        self.ticks_left(bonus) > 0
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = Bonus> {
        Bonus::ALL.into_iter().filter(|bonus| self.has(*bonus))
    }

    /// Adds a bonus's time to what is left of it, and ends its rivals.
    fn extend(&mut self, bonus: Bonus, revision: u32) {
        let rivals: &[Bonus] = match bonus {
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
        for &rival in rivals {
            self.0[rival as usize] = 0;
        }
        self.0[bonus as usize] += bonus.seconds() * TICKS_PER_SECOND;
    }
}

impl Court {
    /// The height of the floor, while there is one. No ball fits between it and the bat.
    pub(crate) fn floor(&self) -> Option<f32> {
        self.effects.has(Bonus::Floor).then(|| self.bat.area().bottom())
    }

    pub(super) fn age_effects(&mut self, events: &mut Vec<Event>) {
        if self.effects.ticks_left(Bonus::Sticky) == 1 {
            self.launch_balls(events);
        }
        self.effects.0.iter_mut().for_each(|ticks| *ticks = ticks.saturating_sub(1));
    }

    pub(super) fn restore_bat_width(&mut self) {
        if let Some(campaign) = &self.campaign {
            self.bat.width = campaign.difficulty.tuning().bat_width;
        }
    }

    pub(super) fn drop_bonuses(&mut self, events: &mut Vec<Event>) {
        for falling in &mut self.falling {
            let is_attracted = match falling.bonus.omen() {
                Omen::Good => self.effects.has(Bonus::GoodMagnet),
                Omen::Bad => self.effects.has(Bonus::BadMagnet),
                Omen::Mixed => false,
            };
            let pull = if is_attracted { MAGNET_STEP } else { 0.0 };
            falling.previous = falling.position;
            falling.position += vec2((self.bat.x - falling.position.x).clamp(-pull, pull), FALL_STEP);
        }
        self.falling.retain(|falling| falling.position.y < self.field.bottom() + TOKEN_SIZE.y);
        let bat = self.bat.area();
        let is_caught =
            |falling: &Falling| Rect::around(falling.position, TOKEN_SIZE.x, TOKEN_SIZE.y).overlaps(bat);
        while let Some(index) = self.falling.iter().position(is_caught).filter(|_| self.is_bat_solid()) {
            let caught = self.falling.remove(index);
            self.collect(caught.bonus, caught.position, events);
        }
    }

    pub(super) fn collect(&mut self, bonus: Bonus, at: Vec2, events: &mut Vec<Event>) {
        let Some(tuning) = self.campaign.as_ref().map(|campaign| campaign.difficulty.tuning()) else {
            return;
        };
        if bonus == Bonus::Random {
            let picked = self.rng.pick(&Bonus::ALL).copied().unwrap_or(bonus);
            return self.collect(picked, at, events);
        }
        events.push(Event::Collected { bonus, at });
        self.tally.bonuses += 1;
        self.score += u64::from(bonus.points().unwrap_or(0));
        self.effects.extend(bonus, self.revision);
        match bonus {
            Bonus::Longer => self.bat.width = (self.bat.width + BAT_WIDTH_STEP).min(tuning.widest_bat),
            Bonus::Shorter => self.bat.width = (self.bat.width - BAT_WIDTH_STEP).max(NARROWEST_BAT),
            Bonus::Life => self.lives = (self.lives + 1).min(MOST_LIVES),
            Bonus::ExtraBall if self.balls.len() < MOST_BALLS => {
                let heading = self.bat.shot(self.rng.float(-0.35..0.35) * self.bat.width);
                self.balls.push(Ball::new(self.served_ball().position, heading, Motion::Flying));
            }
            Bonus::Reset => {
                if self.effects.has(Bonus::Sticky) {
                    self.launch_balls(events);
                }
                self.effects = Effects::default();
                if self.revision == 1 {
                    self.restore_bat_width();
                }
            }
            Bonus::MoreTime => {
                self.effects
                    .0
                    .iter_mut()
                    .filter(|ticks| **ticks > 0)
                    .for_each(|ticks| *ticks += MORE_TIME_TICKS);
            }
            Bonus::Joker => self.play_joker(events),
            _ => {}
        }
        self.make_room(events);
    }

    /// Takes every falling bonus out of the air, and collects the welcome ones twice.
    fn play_joker(&mut self, events: &mut Vec<Event>) {
        let is_swept = |other: &mut Falling| self.revision > 1 || other.bonus.omen() != Omen::Mixed;
        let swept: Vec<_> = self.falling.extract_if(.., is_swept).collect();
        for Falling { bonus, position, .. } in swept {
            if bonus.omen() == Omen::Good || bonus == Bonus::MoreTime {
                self.collect(bonus, position, events);
                self.collect(bonus, position, events);
            }
        }
    }
}

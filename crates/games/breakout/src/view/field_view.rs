//! The animated state of one field, which follows the court and never affects it.

use parlor_engine::{Cause, Color, Ease, Play, Rng, Tween, theme};

use super::Breakout;
use super::effects::Effects;
use crate::levels::Bonus;
use crate::rules::{Court, Event};

/// How far a ball pushes the bat down, in stage units.
const BAT_DIP: f32 = 4.0;
const DARKNESS_FADE_SECONDS: f32 = 0.5;

#[derive(Debug, Default)]
pub(super) struct FieldView {
    pub(super) effects: Effects,
    pub(super) bat_width: Tween<f32>,
    /// By the bat's seat.
    pub(super) bat_dips: [Tween<f32>; 2],
    pub(super) bat_colors: [Color; 2],
    /// How far above their cells the bricks are drawn, in stage units.
    pub(super) brick_lift: Tween<f32>,
    /// From 0 to 1.
    pub(super) darkness: f32,
    /// Whether the bricks' entrance is due. It starts with the first tick, so a demo that never runs still shows them.
    is_opening: bool,
}

impl FieldView {
    pub(super) fn new(court: &Court, rng: Rng, cause: Cause) -> Self {
        Self {
            effects: Effects::new(rng),
            bat_width: Tween::at(court.bat.width),
            bat_colors: [theme::ACCENT; 2],
            darkness: court.effects.has(Bonus::Darkness).into(),
            is_opening: cause != Cause::Jump,
            ..Self::default()
        }
    }

    /// `magnification` is that of the field's [layout](super::layout::Layout::magnification).
    pub(super) fn update(
        &mut self,
        court: &Court,
        events: &[Event],
        magnification: f32,
        play: &Play<Breakout>,
    ) {
        if std::mem::take(&mut self.is_opening) {
            self.effects.start_entrance();
        }
        self.effects.update(court, events, magnification, play);
        for event in events {
            if let Event::Batted(at) = event
                && !court.is_classic()
            {
                self.bat_dips[court.nearest_bat(at.x).seat.index()] =
                    Tween::new(BAT_DIP, 0.0, 0.25, Ease::Out);
            }
        }
        let fade =
            play.dt / DARKNESS_FADE_SECONDS * if court.effects.has(Bonus::Darkness) { 1.0 } else { -1.0 };
        self.darkness = (self.darkness + fade).clamp(0.0, 1.0);
        self.bat_width.go_to(court.bat.width, 0.2, Ease::Back);
        for tween in self.bat_dips.iter_mut().chain([&mut self.bat_width, &mut self.brick_lift]) {
            tween.update(play.dt);
        }
    }
}

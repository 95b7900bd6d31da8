//! The part of the view that both modes have: the purse, the rack and the objects.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Ease, Rect, Rng, STAGE, Stage, Tick, Tween, Vec2, World, theme};

use super::art;
use super::context::TableDrawing;
use super::objects::Effects;
use super::objects::chips::{PAYOUT_DELAY_SECONDS, Slide, WinOrLoss};
use super::objects::dice::{Die, Throw, ThrowPath};
use super::objects::remark::Remark;
use super::purse::{Purse, RollReport};
use crate::rules::{Chips, Dice};

const COUNT_SECONDS: f32 = 0.45;
const RACK_FIGURE: Rect = Rect::new(74.0, 12.0, 130.0, 48.0);

#[derive(Debug, Default)]
pub(super) struct Common {
    /// The score and log as they are shown, without a roll that is still in the air.
    pub(super) purse: Purse,
    pub(super) world: World<Effects>,
    /// The number of chips shown, which counts up or down to the rack.
    rack: Tween<f64>,
}

impl Common {
    pub(super) fn new(rack: Chips, rng: Rng) -> Self {
        let world = World::new(Effects { rng, stage: STAGE, ..Effects::default() });
        Self { purse: Purse::default(), world, rack: Tween::at(rack as f64) }
    }

    /// Replaces the dice on the table. They lie still unless a [`Throw`] follows.
    pub(super) fn place_dice(&mut self, dice: Dice, path: ThrowPath) {
        self.world.destroy_all::<Die>();
        for (face, side) in dice.faces().into_iter().zip([-1.0, 1.0]) {
            let die = Die::new(face, side, path, &mut self.world.shared.rng);
            self.world.spawn(die);
        }
    }

    /// Throws the dice of a roll. Its report is in [`Effects::landed`] once they rest.
    pub(super) fn throw(&mut self, report: RollReport, path: ThrowPath) {
        self.place_dice(report.roll.dice, path);
        self.world.spawn(Throw(report));
    }

    /// Logs a roll that has landed, and counts to the new `rack` as its winnings arrive.
    pub(super) fn land(&mut self, report: &RollReport, rack: Chips) {
        self.purse.add_roll(report);
        self.count_after_payout(rack);
    }

    pub(super) fn stage(&self) -> Rect {
        self.world.shared.stage
    }

    /// Moves to another layout, in which the dice take `path`.
    pub(super) fn set_stage(&mut self, stage: Rect, path: ThrowPath) {
        self.world.shared.stage = stage;
        for die in self.world.all_mut::<Die>() {
            die.path = path;
        }
        self.clear_effects();
    }

    /// Removes what points at a place on the felt, as that is rearranged.
    pub(super) fn clear_effects(&mut self) {
        self.world.destroy_all::<Slide>();
        self.world.destroy_all::<WinOrLoss>();
        self.world.destroy_all::<Remark>();
    }

    /// Says why something cannot be done, above `at`.
    pub(super) fn remark(&mut self, text: String, at: Vec2) {
        self.world.destroy_all::<Remark>();
        self.world.spawn(Remark::new(text, at));
    }

    /// Whether an input should take effect. While the dice are in the air, it only makes them land.
    pub(super) fn accept_input(&mut self) -> bool {
        for die in self.world.all_mut::<Die>() {
            die.land();
        }
        self.world.destroy_all::<Remark>();
        !self.is_throwing()
    }

    pub(super) fn count_to(&mut self, rack: Chips, delay: f32) {
        let delay = if self.world.shared.reduced_motion { 0.0 } else { delay };
        self.rack = Tween::new(self.rack.value(), rack as f64, COUNT_SECONDS, Ease::Out).after(delay);
    }

    pub(super) fn count_after_payout(&mut self, rack: Chips) {
        self.count_to(rack, PAYOUT_DELAY_SECONDS + 0.2);
    }

    pub(super) fn is_counting_to(&self, rack: Chips) -> bool {
        self.rack.target() == rack as f64
    }

    pub(super) fn is_throwing(&self) -> bool {
        self.world.count::<Throw>() > 0
    }

    pub(super) fn is_moving(&self) -> bool {
        // Every object but a die leaves once it has stopped.
        let objects: usize = self.world.census().map(|(_, count)| count).sum();
        objects > self.world.count::<Die>() || self.rack.is_moving()
    }

    pub(super) fn update(&mut self, reduced_motion: bool, tick: &mut Tick) {
        self.world.shared.reduced_motion = reduced_motion;
        self.world.shared.has_played_chip_sound = false;
        self.world.tick_with(tick.dt, tick.reborrow());
        self.rack.update(tick.dt);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, drawing: &TableDrawing) {
        art::blank_chip(canvas, art::RACK, 20.0, theme::ACCENT.darken(0.1));
        let chips = grouped(self.rack.value().round() as i128);
        let stage = drawing.stage;
        let figure = if Stage::is_phone(stage) { Rect { width: 114.0, ..RACK_FIGURE } } else { RACK_FIGURE };
        art::figure(canvas, stage, figure, &drawing.texts.get("chips"), &chips, theme::ACCENT);
        // A phone may be turned while the match is paused.
        if stage == self.stage() {
            canvas.objects::<(Die, Slide, WinOrLoss, Remark)>(&self.world, drawing.blend);
        }
    }
}

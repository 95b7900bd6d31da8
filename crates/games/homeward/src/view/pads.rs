//! Whose gamepad is whose, in a race at one machine.

use parlor_engine::{Button, Controller, Input};

use crate::setup::MAX_WALKERS;

/// A gamepad becomes a walker's own by being used in its turn. Nobody has to join, and one can still be passed round.
#[derive(Debug, Default)]
pub(super) struct Pads([Option<Controller>; MAX_WALKERS]);

impl Pads {
    /// Notes which gamepad `seat` plays with. False if `seat` has its own, and another walker's was pressed instead.
    pub(super) fn accept(&mut self, seat: usize, input: &Input) -> bool {
        let is_pressed = |pad: &Controller| {
            input.presses().any(
                |(button, _)| matches!(button, Button::Pad(button) if input.controller(*pad).pressed(button)),
            ) && matches!(pad, Controller::Gamepad(_))
        };
        let own = self.0[seat].filter(|&pad| input.controller(pad).is_connected());
        let pressed = input.controllers().find(is_pressed).filter(|_| !own.as_ref().is_some_and(is_pressed));
        match pressed {
            Some(_) if own.is_some() && self.0.contains(&pressed) => return false,
            Some(_) => self.0[seat] = pressed,
            None => {}
        }
        true
    }
}

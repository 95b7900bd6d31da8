//! Each person's own input, when several play at once.

use crate::{Control, Play, Settings, Steering, View};
use parlor_core::{Seat, Vec2, vec2};
use parlor_runtime::{Controller, Input, Pad, Seating};

/// As many as a `Seating` holds.
const MAX_PEOPLE: usize = 10;

/// The seats of a match that people at this machine sit in.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct People {
    seats: [Seat; MAX_PEOPLE],
    count: usize,
}

impl People {
    pub(crate) fn seats(&self) -> &[Seat] {
        &self.seats[..self.count]
    }

    /// Whether each has a controller that is plugged in. A seating counts people, and skips the seats of bots.
    pub(crate) fn are_seated(&self, seating: &Seating, input: &Input) -> bool {
        seating.capacity() == self.count
            && seating.len() == self.count
            && seating.unplugged(input).next().is_none()
    }
}

impl FromIterator<Seat> for People {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        let mut people = Self::default();
        for (place, seat) in people.seats.iter_mut().zip(seats) {
            *place = seat;
            people.count += 1;
        }
        people
    }
}

/// One person's seat and input. See [`Play::players`].
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    /// Where they sit, for [`Play::act_as`].
    pub seat: Seat,
    /// `None` for someone who plays alone, and so has every device.
    pub controller: Option<Controller>,
    input: &'a Input,
    settings: &'a Settings,
}

impl Player<'_> {
    /// Whether any of a control's buttons is down.
    pub fn held(&self, control: Control) -> bool {
        match self.controller {
            Some(own) => control.pad_buttons().any(|button| self.input.controller(own).held(button)),
            None => self.settings.is_held(control, self.input),
        }
    }

    /// Whether any of a control's buttons went down in this tick.
    pub fn pressed(&self, control: Control) -> bool {
        match self.controller {
            Some(own) => control.pad_buttons().any(|button| self.input.controller(own).pressed(button)),
            None => self.settings.is_pressed(control, self.input),
        }
    }

    /// Where they steer, with a length of at most 1. A controller always steers by its directions or its left stick.
    pub fn direction(&self, steering: Steering) -> Vec2 {
        let Some(own) = self.controller.map(|own| self.input.controller(own)) else {
            return self
                .input
                .steer(steering.0.map(|control| control.is_some_and(|control| self.held(control))));
        };
        let [.., up, _] = steering.0;
        match f32::from(own.held(Pad::Right)) - f32::from(own.held(Pad::Left)) {
            _ if up.is_some() => own.direction(),
            0.0 => vec2(own.direction().x, 0.0),
            left_or_right => vec2(left_or_right, 0.0),
        }
    }
}

impl<'a, V: View> Play<'a, V> {
    /// The people at this machine, for a game in which they play at the same time. There may be up to ten.
    ///
    /// One person has every device, and the keys that they have bound. Several each have a [`Controller`]: until they
    /// do, and whenever a gamepad is unplugged, this gives nobody and the match waits for them to join.
    pub fn players(&mut self) -> impl Iterator<Item = Player<'a>> + use<'a, V> {
        let Self { people, seating, .. } = *self;
        let alone = self.alone();
        let is_shared = people.count > 1;
        let is_waiting = is_shared && !people.are_seated(&seating, self.input);
        self.commands.needs_players |= is_waiting;
        self.ui.enter_fires = is_shared && seating.seat_of(Controller::KeyboardRight).is_some();
        people.seats.into_iter().zip(0..).take(if is_waiting { 0 } else { people.count }).map(
            move |(seat, nth)| Player {
                seat,
                controller: seating.controller(Seat(nth)).filter(|_| is_shared),
                ..alone
            },
        )
    }

    pub(super) fn alone(&self) -> Player<'a> {
        Player { seat: self.seat, controller: None, input: self.input, settings: self.settings }
    }
}

//! Who plays with which controller.

use super::{Controller, Input, MAX_GAMEPADS, Pad};
use parlor_core::Seat;

/// Enough for the halves of the keyboard and every gamepad.
const MAX_SEATS: usize = 2 + MAX_GAMEPADS as usize;

/// Which [`Controller`] sits in which seat. Nobody changes seats when another person leaves or is unplugged.
///
/// ```
/// use parlor_engine::{Input, Seating, Vec2};
///
/// fn update(seating: &mut Seating, players: &mut [Vec2; 4], input: &Input) {
///     seating.update(input);
///     for (seat, controller) in seating.iter() {
///         players[seat.index()] += input.controller(controller).direction();
///     }
/// }
/// update(&mut Seating::new(4), &mut [Vec2::ZERO; 4], &Input::default());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    seats: [Option<Controller>; MAX_SEATS],
    capacity: usize,
}

impl Seating {
    /// This many empty seats, or ten if that is fewer.
    pub fn new(seats: usize) -> Self {
        Self { seats: [None; MAX_SEATS], capacity: seats.min(MAX_SEATS) }
    }

    /// Lets people join with [`Pad::South`] and leave with [`Pad::East`]. Returns whether anyone did.
    ///
    /// A newcomer takes the first free seat or, if there is none, that of an unplugged gamepad.
    pub fn update(&mut self, input: &Input) -> bool {
        let before = *self;
        for (seat, controller) in before.iter() {
            if input.controller(controller).pressed(Pad::East) {
                self.leave(seat);
            }
        }
        for controller in before.newcomers(input) {
            if self.join(controller).is_none() {
                self.take_over(controller, input);
            }
        }
        *self != before
    }

    /// Lets a spare controller take an unplugged one's seat with [`Pad::South`]. Returns whether one did.
    ///
    /// It is for the middle of a match, when nobody may join or leave.
    pub fn replace_unplugged(&mut self, input: &Input) -> bool {
        let before = *self;
        for controller in before.newcomers(input) {
            self.take_over(controller, input);
        }
        *self != before
    }

    /// Gives a controller the first free seat, unless it has one. Returns its seat, or `None` if all are taken.
    pub fn join(&mut self, controller: Controller) -> Option<Seat> {
        if self.seat_of(controller).is_none() {
            *self.seats[..self.capacity].iter_mut().find(|seat| seat.is_none())? = Some(controller);
        }
        self.seat_of(controller)
    }

    /// Frees a seat.
    pub fn leave(&mut self, seat: Seat) {
        if let Some(seat) = self.seats.get_mut(seat.index()) {
            *seat = None;
        }
    }

    /// Moves people up, in order, so that their seats count from 0 as those of a match do.
    pub fn close_gaps(&mut self) {
        self.seats.sort_by_key(Option::is_none);
    }

    /// The controller in a seat.
    pub fn controller(&self, seat: Seat) -> Option<Controller> {
        *self.seats.get(seat.index())?
    }

    /// The seat of a controller.
    pub fn seat_of(&self, controller: Controller) -> Option<Seat> {
        self.iter().find(|&(_, seated)| seated == controller).map(|(seat, _)| seat)
    }

    /// The seats that are taken, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, Controller)> + use<> {
        self.seats.into_iter().zip(0..).filter_map(|(controller, index)| Some((Seat(index), controller?)))
    }

    /// The seats whose gamepads are unplugged. Each is kept for when its gamepad comes back.
    pub fn unplugged(&self, input: &Input) -> impl Iterator<Item = Seat> {
        self.iter().filter(|&(_, seated)| !input.controller(seated).is_connected()).map(|(seat, _)| seat)
    }

    /// How many seats are taken.
    pub fn len(&self) -> usize {
        self.iter().count()
    }

    /// Whether nobody has joined.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many seats there are.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The controllers that have no seat and ask for one in this tick.
    fn newcomers(&self, input: &Input) -> impl Iterator<Item = Controller> {
        let asks = |controller| input.controller(controller).pressed(Pad::South);
        input.controllers().filter(move |&controller| asks(controller) && self.seat_of(controller).is_none())
    }

    fn take_over(&mut self, controller: Controller, input: &Input) {
        let seat = self.unplugged(input).next();
        if let Some(seat) = seat {
            self.seats[seat.index()] = Some(controller);
        }
    }
}

//! Steps the balls and the bullets, whose hooks change the court that holds them.

use parlor_engine::{Shared, World};

use super::{Court, Event};

/// What balls and bullets share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flight;

pub(crate) struct FlightTick<'a> {
    /// The world that is being stepped has been taken out of it.
    pub(super) court: &'a mut Court,
    pub(super) events: &'a mut Vec<Event>,
}

impl Shared for Flight {
    type Tick<'a> = FlightTick<'a>;
}

impl Court {
    pub(super) fn fly(
        &mut self,
        world: fn(&mut Self) -> &mut World<Flight>,
        dt: f32,
        events: &mut Vec<Event>,
    ) {
        let mut flying = std::mem::take(world(self));
        // What was served or shot since the last tick already moves in this one.
        flying.flush_with(FlightTick { court: self, events });
        flying.tick_with(dt, FlightTick { court: self, events });
        *world(self) = flying;
    }
}

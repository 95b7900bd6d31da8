//! Whether a state that was read is one that the rules and the view can go on from.

use parlor_engine::Seat;

use super::{Classic, Fighter, LIVES, Motion, SeatStats, Shot};
use crate::rules::bounds::{are_counts, are_points};
use crate::rules::{FIELD, MAX_FIGHTERS, MAX_PEOPLE};

/// The field grows with the square root of a crowd.
const MAX_GROWTH: f32 = 100.0;
/// More than a log can hold.
const MAX_TICKS: u32 = 1 << 25;

impl Classic {
    pub(in crate::rules) fn is_sound(&self) -> bool {
        let seats = &self.world.shared.seats;
        let is_tally = |stats: &SeatStats| are_counts([stats.shots, stats.hits, stats.knockouts]);
        let is_in_its_seat =
            |(handle, fighter): (_, &Fighter)| self.fighters.get(fighter.seat.index()) == Some(&handle);
        let holds_its_seat = |seat| self.fighter(Seat(seat)).is_none_or(|fighter| fighter.seat == Seat(seat));
        let is_shot = |shot: &Shot| {
            shot.owner.index() < seats.len() && are_points([shot.position, shot.previous, shot.direction])
        };
        (2..=usize::from(MAX_FIGHTERS)).contains(&seats.len())
            && self.fighters.len() == seats.len()
            && (1..=MAX_PEOPLE.min(seats.len() as u16)).contains(&self.people)
            && self.ticks() <= MAX_TICKS
            && self.field.min() == FIELD.min()
            && (FIELD.width..=FIELD.width * MAX_GROWTH).contains(&self.field.width)
            && (FIELD.height..=FIELD.height * MAX_GROWTH).contains(&self.field.height)
            && seats.iter().all(is_tally)
            && self.world.iter::<Fighter>().all(is_in_its_seat)
            && (0..seats.len() as u16).all(holds_its_seat)
            && self.world.all().all(|fighter| self.is_fighter(fighter))
            && self.shots().all(is_shot)
    }

    fn is_fighter(&self, fighter: &Fighter) -> bool {
        let is_motion = match fighter.motion {
            Motion::Standing => true,
            Motion::Walking(vector) | Motion::Steering(vector) | Motion::Knocked(vector) => {
                are_points([vector])
            }
        };
        (1..=LIVES).contains(&fighter.lives)
            && fighter.field == self.field
            && is_motion
            && are_points([fighter.position, fighter.previous])
    }
}

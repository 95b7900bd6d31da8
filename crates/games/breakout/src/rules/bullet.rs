//! The gun and its bullets.

use parlor_engine::{Context, Object, Seat, Vec2, vec2};

use super::sweep::{Obstacles, Surface, Sweep};
use super::{Court, Event, Flight, TICKS_PER_SECOND};
use crate::levels::Bonus;

/// In units per tick.
pub(crate) const BULLET_STEP: f32 = 11.0;
const BULLET_RADIUS: f32 = 2.0;
const RELOAD_TICKS: u32 = TICKS_PER_SECOND / 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bullet {
    pub(crate) position: Vec2,
}

impl Object<Flight> for Bullet {
    const KEEPS_ORDER: bool = true;

    fn update(&mut self, cx: &mut Context<Self, Flight>, _: f32) {
        let court = &mut cx.tick.court;
        let sweep =
            Sweep { from: self.position, heading: -Vec2::Y, reach: BULLET_STEP, radius: BULLET_RADIUS };
        self.position = sweep.at(BULLET_STEP);
        let contacts = Obstacles { bats: [None; 2], ..court.obstacles() }.first_contacts(sweep);
        let Some(contact) = contacts.first() else { return };
        if let Surface::Brick(cell) = contact.surface {
            let balls = court.ball_positions();
            court.hit(cell, &balls, cx.tick.events);
        } else if let Surface::Body(part) = contact.surface {
            court.hit_body(part, sweep.at(contact.distance), cx.tick.events);
        }
        cx.destroy_self();
    }
}

impl Court {
    pub(crate) fn can_shoot(&self, seat: Seat) -> bool {
        self.effects.has(Bonus::Gun) && self.bat_of(seat).reload_ticks == 0
    }

    pub(super) fn reload(&mut self) {
        for bat in self.bats_mut() {
            bat.reload_ticks = bat.reload_ticks.saturating_sub(1);
        }
    }

    pub(super) fn shoot(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let bat = self.bat_mut(seat);
        let muzzle = vec2(bat.x, bat.top);
        bat.reload_ticks = RELOAD_TICKS;
        self.bullets.spawn(Bullet { position: muzzle });
        events.push(Event::Shot(muzzle));
    }
}

//! The rules and the bot, which the game and its server share. They read no input or clock, and draw nothing.

use std::borrow::Borrow;

use parlor_engine::{Bot, Decision, Rng, Rules, Seat, StateFormat, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub(crate) const WIDTH: f32 = 320.0;
pub(crate) const GROUND: f32 = 164.0;
pub(crate) const STARS_TO_WIN: u8 = 15;
const BASKET_SPEED: f32 = 120.0;
const STAR_SPEED: f32 = 60.0;
const SECONDS_PER_STAR: f32 = 0.8;
/// How far from its middle a basket catches.
const REACH: f32 = 13.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Action {
    /// Left, nowhere or right, by its sign. It holds until the next one.
    Steer(i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Caught { seat: Seat, at: Vec2 },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Basket {
    pub(crate) x: f32,
    pub(crate) heading: i8,
    pub(crate) stars: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Night {
    pub(crate) baskets: [Basket; 2],
    pub(crate) stars: Vec<Vec2>,
    seconds_to_star: f32,
    rng: Rng,
}

impl Rules for Night {
    const GAME: &'static str = "starter-game";
    // Saves hold the state, and so does what the server sends to someone who joins late.
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    type Setup = ();
    type Action = Action;
    type Event = Event;
    type Refusal = &'static str;
    type Seen = Self;

    fn new((): &(), rng: Rng, _revision: u32) -> Result<Self, &'static str> {
        let baskets = [0.25, 0.75].map(|across| Basket { x: across * WIDTH, heading: 0, stars: 0 });
        Ok(Self { baskets, stars: Vec::new(), seconds_to_star: 0.0, rng })
    }

    fn seats(&self) -> u16 {
        2
    }

    fn act(&mut self, seat: Seat, action: &Action, _: &mut Vec<Event>) -> Result<(), &'static str> {
        match *action {
            // A client may send any number.
            Action::Steer(heading) => self.baskets[seat.index()].heading = heading.signum(),
        }
        Ok(())
    }

    fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        for basket in &mut self.baskets {
            basket.x = (basket.x + BASKET_SPEED * f32::from(basket.heading) * dt).clamp(8.0, WIDTH - 8.0);
        }
        self.seconds_to_star -= dt;
        if self.seconds_to_star <= 0.0 {
            self.seconds_to_star += SECONDS_PER_STAR;
            self.stars.push(vec2(self.rng.float(20.0..WIDTH - 20.0), -8.0));
        }
        for star in &mut self.stars {
            star.y += STAR_SPEED * dt;
        }
        for star in self.stars.extract_if(.., |star| star.y > GROUND - 12.0) {
            let [first, second] = self.baskets.map(|basket| (basket.x - star.x).abs());
            if first.min(second) < REACH {
                let nearer = Seat(u16::from(second < first));
                self.baskets[nearer.index()].stars += 1;
                events.push(Event::Caught { seat: nearer, at: star });
            }
        }
    }

    fn is_over(&self) -> bool {
        self.baskets.iter().any(|basket| basket.stars >= STARS_TO_WIN)
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }
}

/// The heading that takes a basket at `x` to `goal`.
pub(crate) fn heading_to(goal: f32, x: f32) -> i8 {
    if (goal - x).abs() < REACH / 2.0 { 0 } else { (goal - x).signum() as i8 }
}

/// Runs for the lowest star that is nearer to it than to the other basket, and is slow to react.
pub(crate) fn bot(night: &Night, seat: Seat, rng: &mut Rng) -> Decision<Action> {
    let basket = night.baskets[seat.index()];
    let other = night.baskets[1 - seat.index()];
    let star = night.stars.iter().find(|star| (star.x - basket.x).abs() <= (star.x - other.x).abs());
    let heading = star.map_or(0, |star| heading_to(star.x, basket.x));
    (heading != basket.heading && rng.chance(0.15)).then_some(Action::Steer(heading)).into()
}

impl parlor_net::RealTime for Night {
    fn substitute_bot((): &(), _: Seat) -> Box<dyn Bot<Self>> {
        Box::new(bot)
    }

    // Online, a correction may raise an event again with other details. This keeps the view from getting it twice.
    fn is_same_event(Event::Caught { seat, .. }: &Event, Event::Caught { seat: again, .. }: &Event) -> bool {
        seat == again
    }
}

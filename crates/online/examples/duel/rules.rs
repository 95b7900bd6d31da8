//! Two duellists slide up and down, and shoot at each other. The game and its server share these rules.

use std::borrow::Borrow;

use parlor_engine::{Bot, Decision, Rng, Rules, Seat, StateFormat, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub(crate) const HITS_TO_WIN: u8 = 5;
pub(crate) const RADIUS: f32 = 36.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Action {
    /// Up, nowhere or down, by its sign.
    Slide(i8),
    Fire,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Duellist {
    pub(crate) at: Vec2,
    pub(crate) heading: i8,
    pub(crate) shot: Option<Vec2>,
    pub(crate) hits: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Duel(pub(crate) [Duellist; 2]);

impl Rules for Duel {
    const GAME: &'static str = "duel";
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    type Setup = ();
    type Action = Action;
    type Event = (); // Someone was hit.
    type Refusal = &'static str;
    type Seen = Self;

    fn new((): &(), _: Rng, _revision: u32) -> Result<Self, &'static str> {
        Ok(Self([320.0, 960.0].map(|x| Duellist { at: vec2(x, 400.0), heading: 0, shot: None, hits: 0 })))
    }

    fn seats(&self) -> u16 {
        2
    }

    fn act(&mut self, seat: Seat, action: &Action, _: &mut Vec<()>) -> Result<(), &'static str> {
        let me = &mut self.0[seat.index()];
        match *action {
            Action::Slide(heading) => me.heading = heading.signum(),
            Action::Fire if me.shot.is_some() => return Err("the last shot is still flying"),
            Action::Fire => me.shot = Some(me.at),
        }
        Ok(())
    }

    fn tick(&mut self, dt: f32, events: &mut Vec<()>) {
        let foes = [self.0[1].at, self.0[0].at];
        for (me, foe) in self.0.iter_mut().zip(foes) {
            me.at.y = (me.at.y + 240.0 * f32::from(me.heading) * dt).clamp(180.0, 620.0);
            let flight = Vec2::X * 1100.0 * (foe.x - me.at.x).signum() * dt;
            me.shot = me.shot.map(|shot| shot + flight).filter(|shot| (0.0..1280.0).contains(&shot.x));
            if me.shot.take_if(|shot| shot.distance(foe) < RADIUS).is_some() {
                me.hits = me.hits.saturating_add(1);
                events.push(());
            }
        }
    }

    fn is_over(&self) -> bool {
        self.0.iter().any(|duellist| duellist.hits >= HITS_TO_WIN)
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }
}

pub(crate) fn bot(duel: &Duel, seat: Seat, rng: &mut Rng) -> Decision<Action> {
    let (me, foe) = (duel.0[seat.index()], duel.0[1 - seat.index()]);
    let gap = foe.at.y - me.at.y;
    let slide = Action::Slide(if gap.abs() > RADIUS { gap.signum() as i8 } else { rng.int(-1..=1) as i8 });
    rng.chance(0.08)
        .then_some(if me.shot.is_none() && gap.abs() < RADIUS { Action::Fire } else { slide })
        .into()
}

impl parlor_net::RealTime for Duel {
    fn substitute_bot((): &(), _: Seat) -> Box<dyn Bot<Self>> {
        Box::new(bot)
    }
}

//! Classic's bot.

use parlor_engine::{Decision, Rect, Rng, Seat};

use crate::rules::classic::{Classic, Fighter, Motion};
use crate::rules::{Action, FIELD};

const SHOT_CHANCE_PER_TICK: f32 = 1.0 / 180.0;
const LEAD_SECONDS: f32 = 0.3;
/// In a crowd, a bot sees only the foes within this many field heights.
const SIGHT_RANGE: f32 = 1.0;

/// Wanders, and now and then shoots a little ahead of a random foe.
pub(crate) fn decide(arena: &Classic, seat: Seat, rng: &mut Rng) -> Decision<Action> {
    let Some(me) = arena.fighter(seat) else { return Decision::Wait };
    let is_crowd = arena.field() != FIELD;
    let neighbours = || arena.foes_near(me, SIGHT_RANGE);
    if arena.allows_casting() && rng.chance(SHOT_CHANCE_PER_TICK) {
        let foe = if is_crowd { pick(neighbours, rng) } else { pick(|| arena.foes(seat), rng) };
        return foe.map(|foe| Action::Cast(foe.position_in(LEAD_SECONDS))).into();
    } else if me.motion != Motion::Standing {
        return Decision::Wait;
    }
    let mut area = me.bounds();
    if is_crowd {
        // With nobody near it heads for the middle, or the last few would never meet.
        let center = me.position.move_toward(area.center(), f32::from(neighbours().next().is_none()));
        area = area.intersect(Rect::around(center, FIELD.width, FIELD.height));
    }
    Decision::Act(Action::Walk(rng.point_in(area)))
}

fn pick<'a, I: Iterator<Item = &'a Fighter>>(fighters: impl Fn() -> I, rng: &mut Rng) -> Option<&'a Fighter> {
    fighters().nth(rng.int(0..=fighters().count() as i32 - 1) as usize)
}

use parlor_engine::{Decision, Rng, Seat};

use crate::rules::{Action, Arena, Motion};

const CHANCE_TO_SHOOT_A_TICK: f32 = 1.0 / 180.0;
const LEAD_SECONDS: f32 = 0.3;

/// Classic's bot: it wanders, and now and then shoots a little ahead of a random foe.
pub fn classic_bot(arena: &Arena, seat: Seat, rng: &mut Rng) -> Decision<Action> {
    let Some(me) = arena.fighter(seat) else { return Decision::Wait };
    if arena.allows_casting() && rng.chance(CHANCE_TO_SHOOT_A_TICK) {
        let chosen = rng.int(0..=arena.foes(seat).count() as i32 - 1) as usize;
        return arena.foes(seat).nth(chosen).map(|foe| Action::Cast(foe.position_in(LEAD_SECONDS))).into();
    }
    (me.motion == Motion::Standing).then(|| Action::Walk(rng.point_in(me.room()))).into()
}

//! A match's actions and ticks as one list, which can be put to any state.

use parlor_engine::{Match, Rules, Seat};

/// An action, or `None` for a tick.
pub(super) type Step<'a, R> = Option<(Seat, &'a <R as Rules>::Action)>;

/// Each step of the match, and how many ticks had run before it. `idle_ticks` follow its end.
pub(super) fn steps_of<R: Rules>(played: &Match<R>, idle_ticks: u32) -> Vec<(u32, Step<'_, R>)> {
    let mut entries = played.entries().iter().peekable();
    let mut steps = Vec::new();
    for tick in 0..played.ticks() + idle_ticks {
        while let Some(entry) = entries.next_if(|entry| entry.tick == tick) {
            steps.push((tick, Some((entry.seat, &entry.action))));
        }
        steps.push((tick, None));
    }
    steps
}

/// Carries out a step as a match would, and gives its events unless it was refused.
pub(super) fn apply<R: Rules>(state: &mut R, step: Step<R>) -> Option<Vec<R::Event>> {
    let mut events = Vec::new();
    match step {
        _ if state.is_over() => return None,
        Some((seat, _)) if seat.0 >= state.seats() => return None,
        Some((seat, action)) => state.act(seat, action, &mut events).ok()?,
        None => state.tick(1.0 / R::TICKS_PER_SECOND as f32, &mut events),
    }
    Some(events)
}

pub(super) fn describe<R: Rules>(step: Step<R>) -> String {
    step.map_or("a tick".into(), |(seat, action)| format!("seat {}'s action `{action:?}`", seat.0))
}

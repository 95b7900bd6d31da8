//! How an online match went for each seat, and its place in Records.

use std::borrow::Borrow;

use parlor_engine::{Match, Outcome, Rules, Seat, Session, Verdict};
use parlor_net::{Kind, SetupOf, Table};

use crate::OnlineView;

/// The view's own account, unless someone's going ended the match before its rules did.
pub(super) fn of<V: OnlineView>(
    seat: Seat,
    table: &Table<V::Kind>,
    game: &Match<V::Rules>,
    session: &Session<V>,
) -> Outcome {
    match table.forfeit() {
        _ if game.is_over() => {
            session.view.outcome(game.state().seen_by(Some(seat)).borrow(), seat, &session.texts)
        }
        Some((gone, _)) => Outcome::unscored(Verdict::won_if(seat != gone)),
        None => Outcome::unscored(Verdict::Drawn),
    }
}

/// The player's seat, if they played in the table's latest match.
pub(super) fn played_seat<K: Kind>(table: &Table<K>, game: &Match<K::Rules>) -> Option<Seat> {
    table.seat.filter(|seat| {
        seat.0 < game.state().seats() && table.own_player().is_some_and(|player| !player.sat_out)
    })
}

/// Adds a finished match to Records, and gives the player's outcome. One that is there already is not added again.
pub(super) fn record<V: OnlineView>(
    table: &Table<V::Kind>,
    game: &Match<V::Rules>,
    session: &mut Session<V>,
) -> Option<Outcome> {
    let outcome = of(played_seat(table, game)?, table, game, session);
    add_record(table, &outcome, Some(game), session);
    Some(outcome)
}

pub(super) fn add_record<V: OnlineView>(
    table: &Table<V::Kind>,
    outcome: &Outcome,
    game: Option<&Match<V::Rules>>,
    session: &mut Session<V>,
) {
    let (Some(round), Some(seat)) = (table.round(), table.seat) else { return };
    let mode = mode_of(&table.setup, session);
    session.record_remote(format!("online-{}-{round}-{}", table.code, seat.0), mode, outcome, game);
}

/// The view's name for the mode of a setup. Rules need not name their modes, and the view is then asked for each.
pub(super) fn mode_of<V: OnlineView>(setup: &SetupOf<V::Kind>, session: &mut Session<V>) -> &'static str {
    let named = V::Kind::mode_of(setup).filter(|mode| V::ONLINE_MODES.contains(mode));
    let mut is_it =
        |mode: &&str| is_same::<V::Kind>(&session.view.table_setup(mode, &session.profile), setup);
    named.or_else(|| V::ONLINE_MODES.iter().copied().find(&mut is_it)).unwrap_or(V::ONLINE_MODES[0])
}

/// Only a kind knows that its setups can be compared.
fn is_same<K: Kind>(one: &SetupOf<K>, other: &SetupOf<K>) -> bool {
    one == other
}

//! Fireball's part of the waiting room.

use parlor_engine::{Canvas, Rect, Seat, Texts, Vec2};
use parlor_net::{Live, Presence, Table};

use crate::rules::{Arena, Setup};
use crate::view::art::Portrait;
use crate::view::{options, warlock};

pub(super) fn describe(setup: &Setup, texts: &Texts) -> String {
    let mode = texts.get(&format!("mode-{}", setup.mode())).into_owned();
    let Setup::Warlock(config) = setup else { return mode };
    let rounds = texts.with("rounds-count", &[("count", config.rounds.into())]);
    let bots = texts.with("bots-of-level", &[("level", options::level_name(config.bots, texts).into())]);
    [mode, options::teams_name(config.teams, texts), rounds, bots].join(" · ")
}

pub(super) fn draw_seat(table: &Table<Live<Arena>>, seat: Seat, canvas: &mut Canvas, area: Rect) {
    if let Setup::Warlock(config) = &table.setup
        && config.teams > 0
    {
        warlock::team_badge(canvas, area.min() + Vec2::splat(15.0), config.team(seat.0));
    }
    if let Some(player) = table.players.get(seat.index()) {
        let is_wincing = player.presence != Presence::Here;
        let portrait = Portrait { is_wincing, ..Portrait::looking(warlock::hue(seat), Vec2::ZERO) };
        portrait.draw(canvas, area.at(0.5, 0.58), 25.0);
    }
}

//! Fireball's rules and fighters in the lobby and the waiting room.

use parlor_engine::{Bot, Canvas, Rect, Seat, Session, Texts, Tick, Ui, Vec2};
use parlor_online::{Live, OnlineView, Presence, Table};

use super::art::Portrait;
use super::choices::Preferences;
use super::{Fireball, options, warlock};
use crate::bot::{WarlockBot, bot_for};
use crate::rules::warlock::ArenaChoice;
use crate::rules::{Arena, Hue, MAX_ONLINE, Setup, WarlockConfig};

impl OnlineView for Fireball {
    type Kind = Live<Arena>;
    const SHOWS_PLAYERS: bool = true;
    const ONLINE_MODES: &[&str] = &["warlock", "classic"];

    /// The chosen options, limited to what a server accepts.
    fn table_setup(&mut self, mode: &str, preferences: &Preferences) -> Setup {
        let config = self.choices.config(preferences);
        let fighters = config.fighters.min(MAX_ONLINE);
        match mode {
            "warlock" => Setup::Warlock(WarlockConfig { fighters, tuning: Box::default(), ..config }),
            _ => Setup::classic_for(fighters),
        }
    }

    fn table_options(session: &mut Session<Self>, mode: &str, ui: &mut Ui, _: &mut Tick, column: Rect) {
        options::rows(session, ui, column, mode == "warlock");
    }

    fn describe(setup: &Setup, texts: &Texts) -> Option<String> {
        let Setup::Warlock(config) = setup else { return None };
        let rounds = texts.with("rounds-count", &[("count", config.rounds.into())]);
        let bots = texts.with("bots-of-level", &[("level", options::level_name(config.bots, texts).into())]);
        let arena = if config.rotates { ArenaChoice::Rotation } else { ArenaChoice::Only(config.arena) };
        let arena = options::arena_name(arena, texts);
        Some(
            [texts.get("mode-warlock").into(), arena, options::teams_name(config.teams, texts), rounds, bots]
                .join(" · "),
        )
    }

    fn at_table(&mut self, table: &Table<Live<Arena>>) {
        self.players.sit_at(table);
    }

    fn pilot(&self, setup: &Setup, _: Seat) -> Box<dyn Bot<Arena>> {
        match (setup, self.choices.bots) {
            (Setup::Warlock(_), Some(level)) => Box::new(WarlockBot::new(level)),
            _ => bot_for(setup),
        }
    }

    fn draw_backdrop(canvas: &mut Canvas, stage: Rect) {
        warlock::backdrop(canvas, stage);
    }

    fn draw_seat(table: &Table<Live<Arena>>, seat: Seat, canvas: &mut Canvas, area: Rect) -> bool {
        if let Setup::Warlock(config) = &table.setup
            && config.teams > 0
        {
            warlock::team_badge(canvas, area.min() + Vec2::splat(15.0), config.team(seat.0), true);
        }
        if let Some(player) =
            table.players.get(seat.index()).filter(|player| player.presence != Presence::Left)
        {
            let is_wincing = player.presence != Presence::Here;
            let portrait =
                Portrait { is_wincing, ..Portrait::looking(Hue::for_seat(&Hue::ALL, seat), Vec2::ZERO) };
            portrait.draw(canvas, area.at(0.5, 0.58), (0.36 * area.height).min(25.0));
        }
        true
    }
}

//! Breakout in the lobby and the waiting room.

use parlor_engine::theme::CONTROL_HEIGHT;
use parlor_engine::{Canvas, Rect, Seat, Session, Texts, Tick, Ui};
use parlor_net::{Player, RealTime};
use parlor_online::{Live, OnlineView, Presence, Table};

use super::{chooser, pictures, setup_of};
use crate::rules::pair::Pair;
use crate::rules::{Contest, Setup};
use crate::view::labels::difficulty_name;
use crate::view::{Breakout, Progress};

/// By seat, the name of each person who is connected. Bots play the other seats.
#[derive(Debug)]
pub(super) struct Seats(Vec<Option<String>>);

impl Seats {
    pub(super) fn name(&self, seat: Seat) -> Option<&str> {
        self.0.get(seat.index())?.as_deref()
    }
}

impl OnlineView for Breakout {
    type Kind = Live<Contest>;
    const SHOWS_PLAYERS: bool = true;
    const ONLINE_MODES: &[&str] = &[Setup::AGAINST, Setup::TOGETHER];

    fn table_setup(&mut self, mode: &str, _: &Progress) -> Setup {
        let pair = Pair { has_bot: false, ..self.pair.next };
        setup_of(mode, pair).unwrap_or(Setup::Against(pair))
    }

    fn table_options(session: &mut Session<Self>, _: &str, ui: &mut Ui, _: &mut Tick, column: Rect) {
        let row = Rect { height: CONTROL_HEIGHT, ..column };
        chooser::choose_difficulty(&mut session.view.pair.next.difficulty, ui, row, &session.texts);
    }

    fn describe(setup: &Setup, texts: &Texts) -> Option<String> {
        let mode = texts.get(&format!("mode-{}", Contest::mode(setup)?)).into_owned();
        Some(format!("{mode} · {}", difficulty_name(setup.pair()?.difficulty, texts)))
    }

    fn at_table(&mut self, table: &Table<Live<Contest>>) {
        // Someone who leaves as the match ends still has their place on the podium.
        let is_over = table.finished_round().is_some();
        let plays = |player: &Player| player.presence == Presence::Here || (is_over && !player.sat_out);
        let names = table.players.iter().map(|player| plays(player).then(|| player.name.to_string()));
        self.pair.table = Some(Seats(names.collect()));
    }

    fn draw_seat(table: &Table<Live<Contest>>, seat: Seat, canvas: &mut Canvas, area: Rect) -> bool {
        let is_here = table.players.get(seat.index()).is_some_and(|player| player.presence == Presence::Here);
        canvas.scope(|canvas| {
            canvas.opacity(if is_here { 1.0 } else { 0.2 });
            pictures::draw_bat(canvas, seat, area.at(0.5, 0.6), (0.8 * area.width).min(110.0));
        });
        true
    }
}

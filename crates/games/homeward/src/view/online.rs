//! Race in the lobby and the waiting room.

use parlor_engine::theme::{self, CONTROL_HEIGHT};
use parlor_engine::{Canvas, FILL, Rect, Seat, Session, Texts, Tick, Ui};
use parlor_online::{OnlineView, Presence, Table};

use super::board_choice::BoardChoice;
use super::family::MIN_RACERS;
use super::figures::{Mood, WalkerSprite};
use super::players::{Players, online_title};
use super::progress::Progress;
use super::{Homeward, RACE_MODE};
use crate::rules::Walk;
use crate::setup::{Figure, MAX_WALKERS, Player, Setup};
use crate::shipped::RACES;

/// What a new table is set up with.
#[derive(Debug, Default)]
pub(super) struct TableChoices {
    /// None until the lobby has shown it.
    boards: Option<BoardChoice>,
    /// How many more than `MIN_RACERS` race.
    extra_racers: usize,
}

impl Homeward {
    /// With this many walkers, from 2 to 4, at a new table online.
    #[must_use]
    pub fn with_racers(mut self, racers: usize) -> Self {
        self.table_choices.extra_racers = racers.clamp(MIN_RACERS, MAX_WALKERS) - MIN_RACERS;
        self
    }
}

impl OnlineView for Homeward {
    type Kind = Walk;
    const SHOWS_PLAYERS: bool = true;
    const ONLINE_MODES: &[&str] = &[RACE_MODE];

    fn table_setup(&mut self, _: &str, _: &Progress) -> Setup {
        let players = vec![Player::Person; MIN_RACERS + self.table_choices.extra_racers];
        let setup = match (&self.table_choices.boards, &self.unlisted_board) {
            (Some(boards), _) => boards.setup(players),
            (None, Some(own)) => Setup::race(own.clone(), players),
            (None, None) => RACES[0].setup(players),
        };
        if setup.id.is_some() { setup } else { Setup { board: setup.board.unnamed(), ..setup } }
    }

    fn table_options(session: &mut Session<Self>, _: &str, ui: &mut Ui, tick: &mut Tick, column: Rect) {
        let [board, racers, note] = column.rows_of([CONTROL_HEIGHT, CONTROL_HEIGHT, FILL], 0.0);
        let boards = session.view.table_choices.boards.take();
        let mut boards = boards.unwrap_or_else(|| BoardChoice::new(None, session));
        boards.refresh(session, tick);
        let texts = &session.texts;
        boards.show(board, texts, ui);
        let choices = &mut session.view.table_choices;
        choices.boards = Some(boards);
        let counts = Vec::from_iter((MIN_RACERS..=MAX_WALKERS).map(|count| count.to_string()));
        ui.choice(racers, &texts.get("race-walkers"), &counts, &mut choices.extra_racers);
        ui.paragraph(note.inset_by(16.0, 8.0), &texts.get("race-online-note"), theme::CAPTION);
    }

    fn describe(setup: &Setup, texts: &Texts) -> Option<String> {
        let facts = [("board", online_title(setup, texts).into()), ("count", setup.players.len().into())];
        Some(texts.with("race-table", &facts))
    }

    fn at_table(&mut self, table: &Table<Walk>) {
        let names = table
            .players
            .iter()
            .map(|player| (player.presence != Presence::Left).then(|| player.name.to_string()));
        self.players = Players::Online { own: table.seat.map(Seat::index), names: names.collect() };
    }

    fn draw_seat(table: &Table<Walk>, seat: Seat, canvas: &mut Canvas, area: Rect) -> bool {
        if let Some(player) =
            table.players.get(seat.index()).filter(|player| player.presence != Presence::Left)
        {
            let mood = if player.presence == Presence::Here { Mood::Calm } else { Mood::Asleep };
            let scale = area.height / 96.0;
            let sprite = WalkerSprite::new(Figure::of_seat(seat.index()), mood);
            sprite.draw_scaled(canvas, area.at(0.5, 0.7), scale);
        }
        true
    }
}

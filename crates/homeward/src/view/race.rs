//! Who races, and on which board.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Frame, Next, Rect, STAGE, Scene, Session, Tick, Ui, Vec2};

use super::figures::{Figure, Mood, placed};
use super::library::{OwnBoard, Search};
use super::{Homeward, RACE_MODE, USUAL_RACERS, meadow, words};
use crate::board::Board;
use crate::rules::{MOST_WALKERS, Player, Setup};
use crate::shipped::{CLASSIC, RACES};

const SHEET: Rect = STAGE.centered(1080.0, 620.0);
const KINDS: [(Option<Player>, &str); 4] = [
    (Some(Player::Person), "racer-person"),
    (Some(Player::RandomBot), "racer-random"),
    (Some(Player::BestBot), "racer-best"),
    (None, "racer-nobody"),
];
const FEWEST_RACERS: usize = 2;
const PORTRAIT_WIDTH: f32 = 64.0;

pub(super) struct RaceSheet {
    /// Each with no players yet.
    boards: Vec<Setup>,
    names: Vec<String>,
    board: usize,
    search: Search,
    /// The board to start from, which may be one that is still to be found.
    wanted: Option<Board>,
    /// Each seat's place in `KINDS`.
    seats: [usize; MOST_WALKERS],
}

struct Parts {
    heading: Rect,
    seats: [Rect; MOST_WALKERS],
    note: Rect,
    board: Rect,
    picture: Rect,
    buttons: Rect,
}

impl Parts {
    fn new() -> Self {
        let mut rest = SHEET.inset(MARGIN);
        let heading = rest.cut_top(64.0).cut_top(44.0);
        let buttons = rest.cut_bottom(CONTROL_HEIGHT + 2.0 * GAP).cut_bottom(CONTROL_HEIGHT);
        let [mut left, mut right] = rest.columns(MARGIN);
        let board = right.cut_top(CONTROL_HEIGHT + GAP).cut_top(CONTROL_HEIGHT);
        let note = left.cut_bottom(100.0).cut_bottom(80.0);
        Self { heading, seats: left.rows(GAP), note, board, picture: right, buttons }
    }
}

impl RaceSheet {
    pub(super) fn new(session: &Session<Homeward>) -> Self {
        let last = session.view.race.as_ref();
        let players = last.map_or(&USUAL_RACERS[..], |last| &last.players);
        let kind = |seat| KINDS.iter().position(|kind| kind.0 == players.get(seat).copied()).unwrap_or(0);
        let mut sheet = Self {
            boards: Vec::new(),
            names: Vec::new(),
            board: 0,
            search: Search::default(),
            wanted: last.map(|last| last.board.clone()).or(session.view.own_board.clone()),
            seats: std::array::from_fn(kind),
        };
        sheet.offer(Vec::new(), session);
        sheet
    }

    /// Offers the game's boards, and then those of the player's that can be played.
    fn offer(&mut self, own: Vec<OwnBoard>, session: &Session<Homeward>) {
        let unkept = session.view.unkept_board.clone().map(|board| Setup::race(board, Vec::new()));
        let shipped = RACES.into_iter().chain([CLASSIC]).map(|shipped| shipped.setup(Vec::new()));
        self.boards = unkept.into_iter().chain(shipped).collect();
        self.names = self.boards.iter().map(|setup| words::title(setup, &session.texts)).collect();
        for OwnBoard { title, file } in own {
            if let Some(board) = file.value.ok().and_then(|draft| Board::new(draft).ok()) {
                self.boards.push(Setup::race(board, Vec::new()));
                self.names.push(title);
            }
        }
        self.board =
            self.boards.iter().position(|setup| Some(&setup.board) == self.wanted.as_ref()).unwrap_or(0);
    }
}

impl Scene<Session<Homeward>> for RaceSheet {
    fn update(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Homeward>> {
        if let Some(own) = self.search.update(session, tick) {
            self.offer(own, session);
        }
        let (parts, texts) = (Parts::new(), &session.texts);
        ui.label(parts.heading, &texts.get("mode-race"), theme::HEADING);
        let kinds = KINDS.map(|kind| texts.get(kind.1));
        for (seat, mut row) in parts.seats.into_iter().enumerate() {
            // Seats fill in order, so that the numbers here are those in the race.
            let is_offered = seat == 0 || KINDS[self.seats[seat - 1]].0.is_some();
            if !is_offered {
                self.seats[seat] = KINDS.len() - 1;
            }
            row.cut_left(PORTRAIT_WIDTH);
            let options = &kinds[..KINDS.len() - usize::from(seat < FEWEST_RACERS)];
            let label = texts.with("racer-seat", &[("seat", (seat + 1).into())]);
            ui.enabled(is_offered).choice(
                row.centered(row.width, CONTROL_HEIGHT),
                &label,
                options,
                &mut self.seats[seat],
            );
        }
        ui.paragraph(parts.note, &texts.get("race-note"), theme::CAPTION.size(17.0));
        if ui.choice(parts.board, &texts.get("race-board"), &self.names, &mut self.board) {
            self.wanted = Some(self.boards[self.board].board.clone());
        }

        let [back, _, _, start] = parts.buttons.columns(GAP);
        if ui.button(back, &texts.get("back")) || ui.back() {
            return Next::Pop;
        }
        if ui.primary_button(start, &texts.get("race-start")) {
            let players = self.seats.iter().filter_map(|&kind| KINDS[kind].0).collect();
            session.view.race = Some(Setup { players, ..self.boards[self.board].clone() });
            return session.play(RACE_MODE);
        }
        Next::Stay
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, _: Frame) {
        let parts = Parts::new();
        theme::panel(canvas, SHEET);
        meadow::picture(canvas, self.boards[self.board].board.draft(), parts.picture);
        for (seat, mut row) in parts.seats.into_iter().enumerate() {
            let (mood, scale) =
                if KINDS[self.seats[seat]].0.is_some() { (Mood::Calm, 0.9) } else { (Mood::Asleep, 0.6) };
            let figure = Figure { seat, is_numbered: true, mood, ..Figure::default() };
            placed(canvas, row.cut_left(PORTRAIT_WIDTH).center() + Vec2::Y * 10.0, scale, |canvas| {
                figure.draw(canvas)
            });
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

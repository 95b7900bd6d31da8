//! Who races, and on which board.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Stage, Tick, Ui, Vec2};

use super::board_choice::BoardChoice;
use super::phone::{self, SPACE};
use super::sprites::{Mood, WalkerSprite};
use super::{DEFAULT_RACERS, Homeward, RACE_MODE, board_art};
use crate::rules::{MAX_WALKERS, Player};

const KINDS: [(Option<Player>, &str); 4] = [
    (Some(Player::Person), "racer-person"),
    (Some(Player::RandomBot), "racer-random"),
    (Some(Player::BestBot), "racer-best"),
    (None, "racer-nobody"),
];
pub(super) const MIN_RACERS: usize = 2;
const PORTRAIT_WIDTH: f32 = 64.0;

pub(super) struct RaceSheet {
    boards: BoardChoice,
    /// Each seat's index in `KINDS`.
    seats: [usize; MAX_WALKERS],
}

struct SheetLayout {
    panel: Rect,
    heading: Rect,
    /// The portrait and the choice of each seat.
    seats: [[Rect; 2]; MAX_WALKERS],
    note: Rect,
    board: Rect,
    preview: Rect,
    back: Rect,
    start: Rect,
}

impl SheetLayout {
    fn new(stage: Rect) -> Self {
        let [panel, content] = phone::sheet(stage, 620.0);
        let (above, below, gap) =
            if Stage::is_phone(stage) { (4.0, GAP, 6.0) } else { (20.0, 2.0 * GAP, GAP) };
        let [heading, _, body, _, buttons] = content.rows_of([44.0, above, FILL, below, CONTROL_HEIGHT], 0.0);
        let [left, right] =
            if phone::is_upright(stage) { body.rows_of([330.0, FILL], 0.0) } else { body.columns(MARGIN) };
        let [seats, note] = left.rows_of([FILL, 80.0], if Stage::is_phone(stage) { SPACE } else { 20.0 });
        let [board, preview] = right.rows_of([CONTROL_HEIGHT, FILL], GAP);
        let seats = seats.rows(gap).map(|row| row.columns_of([PORTRAIT_WIDTH, FILL], 0.0));
        let columns = if phone::is_upright(stage) { 2 } else { 4 };
        let [back, start] = [0, columns - 1].map(|index| buttons.column(index, columns, GAP));
        Self { panel, heading, seats, note, board, preview, back, start }
    }
}

impl RaceSheet {
    pub(super) fn new(session: &Session<Homeward>) -> Self {
        let last = session.view.next_race.as_ref();
        let players = last.map_or(&DEFAULT_RACERS[..], |last| &last.players);
        let kind = |seat| KINDS.iter().position(|kind| kind.0 == players.get(seat).copied()).unwrap_or(0);
        let wanted = last.map(|last| last.board.clone()).or(session.view.custom_board.clone());
        Self { boards: BoardChoice::new(wanted, session), seats: std::array::from_fn(kind) }
    }
}

impl Scene<Session<Homeward>> for RaceSheet {
    fn update(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Homeward>> {
        self.boards.refresh(session, tick);
        let layout = SheetLayout::new(tick.stage);
        let texts = &session.texts;
        ui.label(layout.heading, &texts.get("mode-race"), theme::HEADING);
        let kinds = KINDS.map(|kind| texts.get(kind.1));
        for (seat, [_, row]) in layout.seats.into_iter().enumerate() {
            // Seats fill in order, so that the numbers here are those in the race.
            let is_offered = seat == 0 || KINDS[self.seats[seat - 1]].0.is_some();
            if !is_offered {
                self.seats[seat] = KINDS.len() - 1;
            }
            let options = &kinds[..KINDS.len() - usize::from(seat < MIN_RACERS)];
            let label = texts.with("racer-seat", &[("seat", (seat + 1).into())]);
            ui.enabled(is_offered).choice(
                row.centered(row.width, CONTROL_HEIGHT),
                &label,
                options,
                &mut self.seats[seat],
            );
        }
        ui.paragraph(layout.note, &texts.get("race-note"), theme::CAPTION.size(17.0));
        self.boards.show(layout.board, texts, ui);

        if ui.button(layout.back, &texts.get("back")) || ui.back() {
            return Next::Pop;
        }
        if ui.primary_button(layout.start, &texts.get("race-start")) {
            let players = self.seats.iter().filter_map(|&kind| KINDS[kind].0).collect();
            session.view.next_race = Some(self.boards.setup(players));
            return session.play(RACE_MODE);
        }
        Next::Stay
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, frame: Frame) {
        let layout = SheetLayout::new(frame.stage);
        let has_pips = Stage::is_phone(frame.stage);
        theme::DEFAULT.draw_panel(canvas, layout.panel);
        board_art::preview(canvas, self.boards.board().draft(), layout.preview, frame.stage);
        for (seat, [portrait, _]) in layout.seats.into_iter().enumerate() {
            let is_taken = KINDS[self.seats[seat]].0.is_some();
            let mood = if is_taken { Mood::Calm } else { Mood::Asleep };
            let scale = if is_taken { 0.9 } else { 0.6 };
            let sprite = WalkerSprite { seat, is_numbered: true, has_pips, mood, ..WalkerSprite::default() };
            sprite.draw_scaled(canvas, portrait.center() + Vec2::Y * 10.0, scale);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

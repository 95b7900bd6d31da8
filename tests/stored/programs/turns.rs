//! Noughts and crosses: seats that take turns, a bot or a friend, a view that is waited for, and a profile.

use std::borrow::Borrow;

use parlor_engine::{
    Bot, Canvas, Catalog, Closing, Decision, Drawing, Ease, Opening, Outcome, Pace, Play, Rect, Rng, Rules,
    STAGE, Seat, StateHasher, Texts, Tween, Verdict, View, theme, vec2,
};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Copy, Default)]
struct Board {
    cells: [Option<Seat>; 9],
    turn: Seat,
}

impl Board {
    fn winner(&self) -> Option<Seat> {
        let mut lines = LINES.iter().map(|line| line.map(|cell| self.cells[cell]));
        lines.find_map(|[a, b, c]| a.filter(|_| a == b && b == c))
    }
}

impl Rules for Board {
    const GAME: &'static str = "turns";
    const TAKES_TURNS: bool = true;
    type Setup = bool; // Whether a friend takes the second seat.
    type Action = usize; // The cell to mark.
    type Event = usize; // The cell that was marked.
    type Refusal = &'static str;
    type Seen = Self;

    fn new(_: &bool, _: Rng, _revision: u32) -> Result<Self, &'static str> {
        Ok(Self::default())
    }

    fn seats(&self) -> u16 {
        2
    }

    fn act(&mut self, seat: Seat, &cell: &usize, events: &mut Vec<usize>) -> Result<(), &'static str> {
        if seat != self.turn || self.cells.get(cell) != Some(&None) {
            return Err("mark an empty cell, in your turn");
        }
        (self.cells[cell], self.turn) = (Some(seat), Seat(1 - seat.0));
        events.push(cell);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.winner().is_some() || !self.cells.contains(&None)
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        self.cells.iter().for_each(|cell| _ = hasher.int(cell.map_or(2, |seat| seat.0)));
    }
}

/// A bot is asked in every tick, so out of turn it waits.
fn careless_bot(board: &Board, seat: Seat, rng: &mut Rng) -> Decision<usize> {
    let empty: Vec<_> = (0..9).filter(|&cell| board.turn == seat && board.cells[cell].is_none()).collect();
    rng.pick(&empty).copied().into()
}

#[derive(Default)]
struct Slate {
    has_friend: bool,
    /// The latest mark's cell, and how far it has grown.
    growing: Option<(usize, Tween<f32>)>,
    highlights: [f32; 9],
    wins: u32,
}

fn area(cell: usize) -> Rect {
    STAGE.centered(500.0, 500.0).row(cell / 3, 3, theme::GAP).column(cell % 3, 3, theme::GAP)
}

impl View for Slate {
    type Rules = Board;
    type Profile = u32; // Wins against the bot.
    const MODES: &[&str] = &["classic", "friend"];
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Noughts\ngame-tagline = Three in a row.\nmode-friend = With a friend\n\
         wins = Wins against the bot: { $count }\nwon-0 = Crosses win\nwon-1 = Noughts win",
    );

    fn setup(&mut self, mode: &str, _: &u32) -> bool {
        mode == "friend"
    }

    fn is_person(&self, &has_friend: &bool, seat: Seat) -> bool {
        has_friend || seat == Seat(0)
    }

    fn bot(&self, _: &bool, _: Seat) -> Box<dyn Bot<Board>> {
        Box::new(careless_bot)
    }

    fn begin(&mut self, _: &Board, opening: Opening<Self>) {
        *self = Self { has_friend: *opening.setup, ..Self::default() };
    }

    /// Regions work by mouse, keyboard and gamepad alike.
    fn control(&mut self, board: &Board, play: &mut Play<Self>) {
        for (cell, highlight) in self.highlights.iter_mut().enumerate() {
            let response = play.ui.region(area(cell));
            *highlight = response.highlight;
            if response.clicked {
                play.act_as(board.turn, cell);
            }
        }
    }

    fn update(&mut self, _: &Board, marked: &[usize], play: &mut Play<Self>) {
        self.wins = **play.profile;
        if let Some(&cell) = marked.last() {
            self.growing = Some((cell, Tween::new(0.0, 1.0, 0.35, Ease::Back)));
        }
        self.growing.iter_mut().for_each(|(_, size)| size.update(play.dt));
        self.growing.take_if(|(_, size)| !size.is_moving());
    }

    /// The bot waits while a mark grows, and a still board costs nothing.
    fn pace(&self, _: &Board) -> Pace {
        if self.growing.is_some() { Pace::Busy } else { Pace::Still }
    }

    fn draw(&self, board: &Board, canvas: &mut Canvas, drawing: &Drawing) {
        theme::room(canvas);
        let wins = drawing.texts.with("wins", &[("count", self.wins.into())]);
        canvas.text(&wins, vec2(STAGE.center().x, 60.0), theme::STRONG.centered());
        for (cell, mark) in board.cells.into_iter().enumerate() {
            canvas.rounded_rect(area(cell), 16.0, theme::FELT.lighten(0.15 * self.highlights[cell]));
            let growing = self.growing.as_ref().filter(|growing| growing.0 == cell);
            let (center, size) = (area(cell).center(), 44.0 * growing.map_or(1.0, |(_, size)| size.value()));
            match mark {
                Some(Seat(0)) => [vec2(size, size), vec2(size, -size)]
                    .into_iter()
                    .for_each(|arm| canvas.line(center - arm, center + arm, 16.0, theme::ACCENT)),
                Some(_) => canvas.ring(center, size, 16.0, theme::IVORY),
                None => {}
            }
        }
    }

    fn outcome(&self, board: &Board, seat: Seat, texts: &Texts) -> Outcome {
        let Some(winner) = board.winner() else { return Outcome::unscored(Verdict::Drawn) };
        let verdict = if self.has_friend { Verdict::Played } else { Verdict::won_if(winner == seat) };
        Outcome::unscored(verdict).headline(texts.get(&format!("won-{}", winner.0)))
    }

    fn conclude(&mut self, board: &Board, closing: Closing<Self>) {
        if !self.has_friend && board.winner() == Some(closing.seat) {
            closing.profile.update(|wins| *wins += 1);
        }
    }
}

fn main() -> std::process::ExitCode {
    parlor_shell::launch(Slate::default())
}

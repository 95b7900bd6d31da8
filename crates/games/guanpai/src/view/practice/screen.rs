//! A position played out with both hands open, against the solver.

use parlor_engine::{
    Canvas, Color, Frame, Icon, Next, NextFrame, Pace, Pending, Rect, Rng, Rules, Scene, Seat, Session,
    Texts, Tick, Ui, theme,
};

use super::progress::Mark;
use crate::rules::{Action, GuanPai, Hand, Seen, opponent};
use crate::solver::Position;
use crate::study::{Advice, Coach, Endgame, PACKS, Puzzle};
use crate::view::analyst::{STEPS_PER_JOB, SharedSolver};
use crate::view::table::{Captions, ControlContext, Request, Table};
use crate::view::{CardRoom, sounds, words};

const LEARNER: Seat = Seat(0);
/// The last play stays in view this long before the result covers it.
const RESULT_DELAY_SECONDS: f32 = 1.0;

#[derive(Clone, Copy)]
enum Origin {
    Puzzle(Puzzle),
    /// A turn of the game that is being reviewed.
    Turn(usize),
}

/// The coach works in short background jobs, each of which hands back the next state.
enum AdviceJob {
    Due(Coach),
    Running(Pending<AdviceJob>),
    Done(Advice),
}

#[derive(Clone)]
struct Snapshot {
    game: GuanPai,
    /// Whether the learner has a forced win, as far as is proved.
    is_won: Option<bool>,
    /// Whether they had one earlier, and have lost it.
    has_lost_win: bool,
}

pub(in crate::view) struct PracticeScreen {
    origin: Origin,
    now: Snapshot,
    /// Before each of the learner's moves.
    earlier: Vec<Snapshot>,
    table: Table,
    solver: SharedSolver,
    /// Works out the best move for whoever is to move.
    advice_job: AdviceJob,
    /// How often Hint was pressed at this turn. The first names the kind of play, and the second raises it.
    hints: u8,
    /// Either of these costs the star, until the learner starts over.
    was_hinted: bool,
    took_back: bool,
    seconds_since_end: f32,
}

impl PracticeScreen {
    pub(super) fn of_puzzle(puzzle: Puzzle, stage: Rect) -> Self {
        Self::new(Origin::Puzzle(puzzle), &puzzle.endgame(), SharedSolver::default(), stage)
    }

    /// `solver` has the review's proofs.
    pub(in crate::view) fn of_turn(turn: usize, endgame: Endgame, solver: SharedSolver, stage: Rect) -> Self {
        Self::new(Origin::Turn(turn), &endgame, solver, stage)
    }

    fn new(origin: Origin, endgame: &Endgame, solver: SharedSolver, stage: Rect) -> Self {
        let game = endgame.start();
        Self {
            origin,
            table: Table::new(&open_view(&game), Rng::new(0), stage),
            advice_job: AdviceJob::Due(Coach::new(position(&game))),
            now: Snapshot {
                game,
                is_won: matches!(origin, Origin::Puzzle(_)).then_some(true),
                has_lost_win: false,
            },
            earlier: Vec::new(),
            solver,
            hints: 0,
            was_hinted: false,
            took_back: false,
            seconds_since_end: 0.0,
        }
    }

    fn advice(&self) -> Option<Advice> {
        let AdviceJob::Done(advice) = self.advice_job else { return None };
        Some(advice)
    }

    fn run_advice_job(&mut self, tick: &mut Tick) {
        if let AdviceJob::Running(job) = &self.advice_job
            && let Some(result) = job.take()
        {
            self.advice_job = result;
            if let Some(Advice { wins, .. }) = self.advice() {
                let now = &mut self.now;
                let is_won = wins.map(|wins| wins == (now.game.turn() == LEARNER));
                now.has_lost_win |= now.is_won == Some(true) && is_won == Some(false);
                now.is_won = is_won;
            }
        }
        if let AdviceJob::Due(coach) = &self.advice_job
            && !self.now.game.is_over()
        {
            let mut coach = coach.clone();
            let solver = self.solver.clone();
            self.advice_job = AdviceJob::Running(tick.background(move || {
                let advice = (0..STEPS_PER_JOB).find_map(|_| solver.with(|solver| coach.step(solver)));
                advice.map_or(AdviceJob::Due(coach), AdviceJob::Done)
            }));
        }
    }

    fn go_to(&mut self, snapshot: Snapshot) {
        self.advice_job = AdviceJob::Due(Coach::new(position(&snapshot.game)));
        self.now = snapshot;
        self.hints = 0;
        self.seconds_since_end = 0.0;
    }

    fn act(&mut self, action: &Action) {
        let mut next = self.now.clone();
        let seat = next.game.turn();
        if next.game.act(seat, action, &mut Vec::new()).is_ok() {
            if seat == LEARNER {
                self.earlier.push(self.now.clone());
            }
            next.is_won = next.game.ending().map(|ending| ending.winner == LEARNER).or(next.is_won);
            self.go_to(next);
        }
    }

    fn handle(&mut self, request: Request, tick: &mut Tick) {
        match request {
            Request::Act(action) => self.act(&action),
            Request::Hint => {
                self.hints = self.hints.saturating_add(1);
                self.was_hinted = true;
                self.table.raise(Vec::new());
                tick.play(sounds::PICK);
            }
            Request::TakeBack => {
                self.took_back = true;
                self.undo(tick);
            }
            Request::StartOver => {
                self.took_back = false;
                self.was_hinted = false;
                self.earlier.truncate(1);
                self.undo(tick);
            }
        }
    }

    fn undo(&mut self, tick: &mut Tick) {
        if let Some(snapshot) = self.earlier.pop() {
            self.go_to(snapshot);
            tick.play(sounds::FLICK);
        }
    }

    /// Makes the defence's move, or raises the cards of a second hint.
    fn follow_advice(&mut self) {
        let Some(Advice { play, .. }) = self.advice() else { return };
        let seat = self.now.game.turn();
        let cards = play.map(|play| play.pick(&self.now.game.seen(Some(seat)).hand));
        if seat != LEARNER && self.table.pace() != Pace::Busy {
            self.act(&cards.map_or(Action::Pass, Action::Play));
        } else if self.hints > 1 && !self.now.has_lost_win {
            self.hints = 1;
            self.table.raise(cards.unwrap_or_default());
        }
    }

    fn mark(&self) -> Mark {
        match self.now.game.ending() {
            Some(ending) if ending.winner == LEARNER && !self.was_hinted && !self.took_back => Mark::Star,
            Some(ending) if ending.winner == LEARNER => Mark::Helped,
            _ => Mark::Open,
        }
    }

    fn shows_result(&self) -> bool {
        self.seconds_since_end >= RESULT_DELAY_SECONDS
    }

    fn show_result(&mut self, ui: &mut Ui, tick: &mut Tick, texts: &Texts) -> Next<Session<CardRoom>> {
        let (result, next) = match (self.origin, self.mark()) {
            (_, Mark::Open) => ("practice-lost", None),
            (Origin::Puzzle(puzzle), Mark::Star) => ("puzzle-starred", puzzle.next()),
            (Origin::Puzzle(puzzle), Mark::Helped) => ("puzzle-solved", puzzle.next()),
            (Origin::Turn(_), _) => ("practice-won", None),
        };
        let first = next.map(|_| "next-puzzle").or((self.mark() == Mark::Open).then_some("take-back"));
        let answers: Vec<_> = first.into_iter().chain(["start-over", "back"]).collect();
        let labels: Vec<_> = answers.iter().map(|answer| texts.get(answer)).collect();
        let left = self.table.seen().hand.len();
        let body = texts.with(&format!("{result}-body"), &[("count", left.into())]);
        match (ui.dialog(&texts.get(result), &body, &labels).map(|index| answers[index]), next) {
            (None, _) => {}
            (Some("next-puzzle"), Some(next)) => return Next::replace(Self::of_puzzle(next, tick.stage)),
            (Some("take-back"), _) => self.handle(Request::TakeBack, tick),
            (Some("start-over"), _) => self.handle(Request::StartOver, tick),
            _ => return Next::Pop,
        }
        Next::Stay
    }

    fn title(&self, texts: &Texts) -> String {
        match self.origin {
            Origin::Puzzle(puzzle) => {
                let pack = texts.get(&format!("pack-{}", PACKS[puzzle.pack()])).into_owned();
                texts.with("puzzle-title", &[("pack", pack.into()), ("number", puzzle.number().into())])
            }
            Origin::Turn(turn) => texts.with("practice-title", &[("turn", (turn + 1).into())]),
        }
    }

    fn outlook(&self) -> (&'static str, Color) {
        match self.now.is_won {
            Some(true) => ("outlook-won", theme::GOOD),
            Some(false) if self.now.has_lost_win => ("outlook-slipped", theme::BAD.lighten(0.35)),
            Some(false) => ("outlook-lost", theme::BAD.lighten(0.35)),
            None if self.advice().is_some() => ("review-too-deep", theme::MUTED),
            None => ("review-solving", theme::MUTED),
        }
    }

    /// What to say in place of the table's own prompt.
    fn note(&self, texts: &Texts) -> Option<(String, Color)> {
        let say = |key, color| Some((texts.get(key).into_owned(), color));
        if let Some(ending) = self.now.game.ending() {
            return say(
                if ending.winner == LEARNER { "practice-won" } else { "practice-lost" },
                theme::ACCENT,
            );
        } else if self.now.game.turn() != LEARNER {
            return None;
        } else if self.now.has_lost_win {
            return say("note-slipped", theme::BAD.lighten(0.35));
        }
        let is_lead = self.table.seen().to_beat().is_none();
        match (self.advice().map(|advice| advice.play), self.origin) {
            (None, _) if self.hints > 0 => say("review-solving", theme::MUTED),
            (Some(None), _) if self.hints > 0 => say("note-hint-pass", theme::ACCENT),
            (Some(Some(play)), _) if self.hints > 0 => {
                let kind = words::kind(play.kind(), texts).to_lowercase();
                Some((texts.with("note-hint", &[("kind", kind.into())]), theme::ACCENT))
            }
            _ if !self.earlier.is_empty() => None,
            (_, Origin::Puzzle(_)) => say(if is_lead { "note-lead" } else { "note-follow" }, theme::IVORY),
            _ => say("status-lead", theme::IVORY).filter(|_| is_lead),
        }
    }
}

impl Scene<Session<CardRoom>> for PracticeScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        if self.now.game.is_over() && !self.shows_result() {
            self.seconds_since_end += tick.dt;
            if self.shows_result() {
                tick.play(if self.mark() == Mark::Open { theme::DEFEAT } else { theme::VICTORY });
            }
        }
        let mut next = Next::Stay;
        if self.shows_result() {
            next = self.show_result(ui, tick, &session.texts);
        } else if ui.pointer_button(ui.pause_button(), Icon::Close) || ui.back() {
            next = Next::Pop;
        } else if !self.now.game.is_over() {
            let mut cx = ControlContext { ui, tick, texts: &session.texts, settings: session.settings() };
            match self.table.control_practice(&mut cx, !self.earlier.is_empty(), !self.now.has_lost_win) {
                Some(request) => self.handle(request, tick),
                None => self.follow_advice(),
            }
            if let (Origin::Puzzle(puzzle), mark @ (Mark::Helped | Mark::Star)) = (self.origin, self.mark()) {
                session.profile.update(move |preferences| preferences.practice.solve(puzzle, mark));
            }
        }
        self.run_advice_job(tick);
        self.table.update(&open_view(&self.now.game), tick, session.settings());
        next
    }

    fn draw(&self, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        let texts = &session.texts;
        let (outlook, color) = self.outlook();
        let captions = Captions {
            title: &self.title(texts),
            outlook: (&texts.get(outlook), color),
            note: self.note(texts),
            texts,
            settings: session.settings(),
        };
        self.table.draw_practice(canvas, frame.stage, &captions, frame.blend);
    }

    fn next_frame(&self, _: &Session<CardRoom>) -> NextFrame {
        let game = &self.now.game;
        let has_advice_to_follow =
            self.advice().is_some() && (game.turn() != LEARNER || (self.hints > 1 && !self.now.has_lost_win));
        let is_ending = game.is_over() && !self.shows_result();
        NextFrame::while_moving(self.table.pace() != Pace::Still || has_advice_to_follow || is_ending)
    }
}

/// The learner's view, with the other hand face up.
fn open_view(game: &GuanPai) -> Seen {
    Seen { revealed: game.seen(Some(opponent(LEARNER))).hand, ..game.seen(Some(LEARNER)) }
}

fn position(game: &GuanPai) -> Position {
    let [mover, other] = [game.turn(), opponent(game.turn())].map(|seat| game.seen(Some(seat)));
    let runs = mover.setup.runs;
    Position { mover: Hand::of(&mover.hand), other: Hand::of(&other.hand), on: mover.to_beat(), runs }
}

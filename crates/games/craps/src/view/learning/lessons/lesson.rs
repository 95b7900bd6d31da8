//! A lesson at the table: its steps with chosen dice, and then free play with the bets so far.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Frame, Next, NextFrame, Rng, Rules, Scene, Seat, Session, Texts, Tick, Ui};

use super::course::{LESSONS, Step, closed_in};
use super::drill::Drill;
use crate::odds::Odds;
use crate::rules::{Action, Bet, Board, Chips, Dice, Event, House, Mode, Refusal, Setup, Table, Turn};
use crate::view::casino::{Allowed, Note};
use crate::view::learning::NextScene;
use crate::view::learning::practice::Practice;
use crate::view::{Craps, messages};

const PRACTICE_CHIPS: Chips = 500;

pub(super) struct LessonTable {
    index: usize,
    /// How many steps are done.
    done: usize,
    turn: Turn,
    practice: Practice,
    /// The chips that the latest roll won or lost.
    net: i64,
    /// The house edge of the current step's bet.
    edge: String,
}

fn table(turn: &Turn) -> &Table {
    turn.table().expect("lessons are in the casino")
}

impl LessonTable {
    pub(super) fn new(index: usize, seed: u64) -> Self {
        let turn = Turn::new(&Setup::new(Mode::Casino, PRACTICE_CHIPS), Rng::new(seed), Turn::REVISION)
            .expect("the practice chips are within the limits");
        let mut practice = Practice::new(table(&turn), seed);
        practice.guide().closed = closed_in(index);
        practice.guide().side_button = Some("drill");
        let mut lesson = Self { index, done: 0, turn, practice, net: 0, edge: String::new() };
        lesson.price_step();
        lesson
    }

    /// `None` in free play.
    fn step(&self) -> Option<Step> {
        LESSONS[self.index].steps.get(self.done).copied()
    }

    fn price_step(&mut self) {
        self.edge = match self.step() {
            Some(Step::Stake(bet, stake)) => {
                Odds::on_point(bet, House::USUAL, table(&self.turn).point()).edge_on(stake).percent()
            }
            Some(Step::Read(bet)) => Odds::of(bet, House::USUAL).edge.percent(),
            _ => String::new(),
        };
    }

    fn finish_step(&mut self, session: &mut Session<Craps>) {
        self.done += 1;
        self.price_step();
        if self.step().is_none() {
            let name = LESSONS[self.index].name;
            session.profile.update(move |profile| profile.learning.add_lesson(name, 0));
        }
    }

    fn act(&mut self, action: Action, session: &mut Session<Craps>) -> Result<(), Refusal> {
        let mut events = Vec::new();
        let staked = |turn: &Turn, bet: Bet| table(turn).stake(bet);
        match (self.step(), action, &mut self.turn.board) {
            (Some(Step::Read(_)), Action::Roll, _) => {
                self.finish_step(session);
                return Ok(());
            }
            (Some(Step::Roll(first, second)), Action::Roll, Board::Casino(table)) => {
                let dice = Dice::new(first, second).ok_or(Refusal::NotNow)?;
                events.push(Event::Rolled(dice));
                table.roll(dice, |settled| events.push(Event::Settled(settled)))?;
            }
            (Some(Step::Stake(bet, stake)), Action::Bet(_, chips), Board::Casino(table))
                if table.stake(bet) + chips > stake =>
            {
                let missing = grouped(stake - table.stake(bet));
                self.practice.remark(session.texts.with("lesson-too-much", &[("missing", missing.into())]));
                return Ok(());
            }
            (Some(Step::TakeDown(_)), Action::Bet(..), _) => {
                self.practice.remark(session.texts.get("lesson-how-to-take-down").into_owned());
                return Ok(());
            }
            (Some(_), Action::Bet(..) | Action::TakeDown(_), _) | (None, ..) => {
                self.turn.act(Seat(0), &action, &mut events)?;
            }
            _ => return Err(Refusal::NotNow),
        }
        self.practice.show(table(&self.turn), &events);
        match self.step() {
            Some(Step::Stake(bet, stake)) if staked(&self.turn, bet) == stake => self.finish_step(session),
            Some(Step::TakeDown(bet)) if staked(&self.turn, bet) == 0 => self.finish_step(session),
            _ => {}
        }
        Ok(())
    }

    fn note(&self, texts: &Texts) -> Note {
        let Some(step) = self.step() else {
            return Note {
                heading: texts.get("lesson-free").into_owned(),
                body: texts.get("lesson-free-body").into_owned(),
            };
        };
        let lesson = &LESSONS[self.index];
        let name = |bet| ("bet", messages::name(bet, texts).into());
        let task = match step {
            Step::Read(bet) => messages::name(bet, texts),
            Step::Stake(bet, stake) => texts.with("lesson-stake", &[("stake", stake.into()), name(bet)]),
            Step::TakeDown(bet) => texts.with("lesson-take-down", &[name(bet)]),
            Step::Roll(..) => texts.get("lesson-roll").into_owned(),
        };
        let values =
            [("chips", grouped(self.net.unsigned_abs()).into()), ("edge", self.edge.as_str().into())];
        let mut body = texts.with(&format!("lesson-{}-{}", lesson.name, self.done + 1), &values);
        if let Step::TakeDown(_) = step {
            body = messages::sentences(&body, &texts.get("lesson-how-to-take-down"), texts);
        }
        Note { heading: format!("{}/{}  ·  {task}", self.done + 1, lesson.steps.len()), body }
    }

    fn guide(&mut self, texts: &Texts) {
        let step = self.step();
        let note = self.note(texts);
        let title = (self.done == 0).then(|| super::title(self.index, texts));
        let guide = self.practice.guide();
        guide.note = Some(note);
        guide.call = title;
        guide.subject = step.and_then(Step::subject);
        guide.main_button = matches!(step, Some(Step::Read(_))).then_some("lesson-go-on");
        guide.allowed = match step {
            Some(Step::Read(_) | Step::Roll(..)) => Allowed::MainButton,
            Some(Step::Stake(..) | Step::TakeDown(_)) => Allowed::Subject,
            None => Allowed::Everything,
        };
    }
}

impl Scene<Session<Craps>> for LessonTable {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        if let Some(roll) = self.practice.animate(session, tick) {
            self.net = roll.net;
            if self.step().is_some() {
                self.finish_step(session);
            }
            if let Board::Casino(table) = &mut self.turn.board
                && table.worth() == 0
            {
                table.refill(PRACTICE_CHIPS);
                self.practice.refill(table);
            }
        }
        self.guide(&session.texts);
        let input = self.practice.control(session, ui, tick);
        for action in input.actions {
            if let Err(refusal) = self.act(action, session) {
                self.practice.refuse(refusal, &session.texts);
            }
        }
        if input.is_side_button_pressed {
            Next::replace(Drill::of_lesson(self.index, session.seed()))
        } else if input.is_closed {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        self.practice.draw(session, canvas, frame);
    }

    fn next_frame(&self, _: &Session<Craps>) -> NextFrame {
        self.practice.next_frame()
    }
}

//! Questions on payouts and proper stakes: a few after a lesson, or mixed until the first mistake.

use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, GAP};
use parlor_engine::{
    Canvas, FILL, Frame, Next, Rect, Rng, Scene, Session, Stage, Texts, Tick, Ui, Vec2, vec2,
};

use super::course::LESSONS;
use super::lesson::LessonTable;
use super::question::{ANSWERS, Kind, Question};
use super::{MAX_STARS, draw_stars, title};
use crate::rules::{Bet, Chips};
use crate::view::art::{self, Stack};
use crate::view::learning::{NextScene, page};
use crate::view::{Craps, messages, sounds};

const QUESTIONS: u32 = 6;
const OUTCOMES: [&str; ANSWERS] = ["drill-wins", "drill-loses", "drill-returned", "drill-stands"];

pub(super) struct Drill {
    /// `None` for the mixed drill.
    lesson: Option<usize>,
    bets: Vec<Bet>,
    rng: Rng,
    question: Question,
    /// The answer that was given to it.
    answer: Option<usize>,
    right: u32,
    wrong: u32,
    is_over: bool,
}

struct Layout {
    felt: Rect,
    words: Rect,
    answers: [Rect; ANSWERS],
    verdict: Rect,
    buttons: Rect,
}

impl Layout {
    fn on(stage: Rect) -> Self {
        let body = page::body(stage);
        let gap = page::gap(stage);
        let [rail, side] = match stage.is_upright() {
            true => body.rows_of([FILL, 470.0], gap),
            false => body.columns_of([body.width * 0.42, FILL], 2.0 * gap),
        };
        let heights =
            if Stage::is_phone(stage) { [84.0, 128.0, FILL, 56.0] } else { [104.0, 184.0, FILL, 64.0] };
        let [words, answers, verdict, buttons] = side.rows_of(heights, gap);
        let answers = std::array::from_fn(|index| answers.row(index / 2, 2, GAP).column(index % 2, 2, GAP));
        Self { felt: rail.inset(art::RAIL_WIDTH), words, answers, verdict, buttons }
    }
}

impl Drill {
    pub(super) fn of_lesson(index: usize, seed: u64) -> Self {
        Self::new(Some(index), LESSONS[index].drills.to_vec(), seed)
    }

    /// On one or more `lessons`.
    pub(super) fn mixed(lessons: &[usize], seed: u64) -> Self {
        Self::new(None, lessons.iter().flat_map(|&index| LESSONS[index].drills).copied().collect(), seed)
    }

    fn new(lesson: Option<usize>, bets: Vec<Bet>, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let question = Question::random(&bets, &mut rng);
        Self { lesson, bets, rng, question, answer: None, right: 0, wrong: 0, is_over: false }
    }

    fn stars(&self) -> u8 {
        MAX_STARS.saturating_sub(self.wrong as u8)
    }

    fn has_asked_all(&self) -> bool {
        if self.lesson.is_some() { self.right + self.wrong == QUESTIONS } else { self.wrong > 0 }
    }

    fn take_answer(&mut self, answer: usize, session: &mut Session<Craps>, tick: &mut Tick) {
        self.answer = Some(answer);
        if answer == self.question.right {
            self.right += 1;
            tick.play(sounds::WIN);
        } else {
            self.wrong += 1;
            tick.play(theme::REFUSAL);
        }
        let run = self.right;
        let stars = self.stars();
        match self.lesson {
            None => session.profile.update(move |profile| {
                profile.learning.best_run = profile.learning.best_run.max(run);
            }),
            Some(index) if self.has_asked_all() && stars > 0 => {
                session
                    .profile
                    .update(move |profile| profile.learning.add_lesson(LESSONS[index].name, stars));
            }
            Some(_) => {}
        }
    }

    fn go_on(&mut self, tick: &mut Tick) {
        self.is_over = self.has_asked_all();
        self.answer = None;
        if self.is_over && self.wrong == 0 {
            tick.play(theme::VICTORY);
        }
        let last = self.question.clone();
        while self.question == last {
            self.question = Question::random(&self.bets, &mut self.rng);
        }
    }

    fn ask(&mut self, layout: &Layout, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) {
        let texts = &session.texts;
        let question = &self.question;
        ui.paragraph(layout.words, &words(question, texts), theme::STRONG.size(layout.words.height / 4.0));
        let mut given = None;
        for (index, (&area, label)) in layout.answers.iter().zip(labels(question, texts)).enumerate() {
            match self.answer {
                None if ui.button(area, &label) => given = Some(index),
                None => {}
                Some(answer) => {
                    let (mark, color) = match index {
                        _ if index == question.right => ("✓ ", theme::GOOD),
                        _ if index == answer => ("✗ ", theme::BAD),
                        _ => ("", theme::MUTED),
                    };
                    ui.label(
                        area.inset_by(10.0, 0.0),
                        &format!("{mark}{label}"),
                        theme::STRONG.size(24.0).color(color).centered(),
                    );
                }
            }
        }
        if let Some(answer) = self.answer {
            let (verdict, color) = if answer == question.right {
                ("drill-right", theme::GOOD)
            } else {
                ("drill-wrong", theme::BAD)
            };
            let [heading, reason] = layout.verdict.rows_of([28.0, FILL], 2.0);
            ui.label(heading, &texts.get(verdict), theme::STRONG.color(color));
            ui.paragraph(reason, &explanation(question, texts), theme::BODY.size(19.0));
            if ui.primary_button(layout.buttons, &texts.get("lesson-go-on")) {
                self.go_on(tick);
            }
        } else if let Some(answer) = given {
            self.take_answer(answer, session, tick);
        }
    }

    fn conclude(&mut self, layout: &Layout, session: &mut Session<Craps>, ui: &mut Ui) -> NextScene {
        let texts = &session.texts;
        let best = session.profile.learning.best_run;
        let (headline, comment) = match self.lesson {
            Some(_) => (
                texts.with("drill-score", &[("right", self.right.into()), ("count", QUESTIONS.into())]),
                texts.with("drill-comment", &[("stars", self.stars().into())]),
            ),
            None => (
                texts.with("drill-run", &[("right", self.right.into())]),
                texts.with("drill-best", &[("best", best.into())]),
            ),
        };
        ui.label(layout.words, &headline, theme::HEADING);
        let area = Rect::spanning(layout.answers[0].min(), layout.verdict.max());
        ui.paragraph(area, &comment, theme::BODY.size(22.0).color(theme::MUTED));
        let [again, onward] = layout.buttons.columns(GAP);
        let next_lesson = self.lesson.map(|index| index + 1).filter(|&index| index < LESSONS.len());
        let wants_again = ui.button(again, &texts.get("drill-again"));
        let goes_on =
            ui.primary_button(onward, &texts.get(if next_lesson.is_some() { "lesson-next" } else { "done" }));
        if wants_again {
            *self = Self::new(self.lesson, std::mem::take(&mut self.bets), session.seed());
        }
        match next_lesson {
            _ if !goes_on => Next::Stay,
            Some(index) => Next::replace(LessonTable::new(index, session.seed())),
            None => Next::Pop,
        }
    }

    fn draw_question(&self, canvas: &mut Canvas, felt: Rect, stage: Rect, texts: &Texts) {
        let Question { bet, point, kind, .. } = &self.question;
        let unit = felt.height.min(felt.width) / 10.0;
        let print = theme::HEADING.color(art::GOLD).centered().fit(felt.width - 40.0);
        canvas.text(&messages::name(*bet, texts), felt.at(0.5, 0.14), print);
        let label = point.map_or_else(|| texts.get("puck-off").into_owned(), |point| point.to_string());
        let has_dice = !matches!(kind, Kind::ProperStake { .. });
        let row = if has_dice { 0.39 } else { 0.5 };
        art::puck(canvas, felt.at(0.7, row), unit, point.is_some(), &label);
        let mut stack =
            |chips: Chips| Stack { at: felt.at(0.3, row), radius: unit, chips }.draw(canvas, stage);
        match kind {
            Kind::Outcome { stake, dice } | Kind::Winnings { stake, dice, .. } => {
                stack(*stake);
                for ((across, angle), face) in [(-1.2, -0.14), (1.2, 0.1)].into_iter().zip(dice.faces()) {
                    theme::die(canvas, felt.at(0.5, 0.68) + Vec2::X * across * unit, 1.9 * unit, angle, face);
                }
            }
            Kind::ProperStake { answers, .. } if self.answer.is_some() => stack(answers[self.question.right]),
            Kind::ProperStake { .. } => {
                canvas.ring(felt.at(0.3, row), unit, 3.0, art::PRINT);
                canvas.text("?", felt.at(0.3, row), theme::HEADING.centered());
            }
        }
        let number = self.right + self.wrong + u32::from(self.answer.is_none());
        let count = match self.lesson {
            Some(_) => format!("{number}/{QUESTIONS}"),
            None => texts.with("drill-run", &[("right", self.right.into())]),
        };
        canvas.text(
            &count,
            felt.at(0.5, 1.0) - vec2(0.0, 24.0),
            theme::STRONG.size(18.0).color(art::PRINT).centered(),
        );
    }
}

fn words(Question { bet, point, kind, .. }: &Question, texts: &Texts) -> String {
    let setting = texts.with("drill-point", &[("point", point.map_or(0, u8::from).into())]);
    let name = ("bet", messages::name(*bet, texts).into());
    let question = match *kind {
        Kind::Outcome { stake, dice } | Kind::Winnings { stake, dice, .. } => {
            let key = if matches!(kind, Kind::Outcome { .. }) { "drill-outcome" } else { "drill-winnings" };
            texts.with(key, &[name, ("stake", stake.into()), ("total", dice.total().into())])
        }
        Kind::ProperStake { .. } => texts.with("drill-stake", &[name]),
    };
    messages::sentences(&setting, &question, texts)
}

fn labels(question: &Question, texts: &Texts) -> [String; ANSWERS] {
    match question.kind {
        Kind::Outcome { .. } => OUTCOMES.map(|key| texts.get(key).into_owned()),
        Kind::Winnings { answers, .. } | Kind::ProperStake { answers, .. } => answers.map(grouped),
    }
}

fn explanation(question: &Question, texts: &Texts) -> String {
    match question.kind {
        Kind::Outcome { .. } => match (question.bet, question.point) {
            (Bet::Pass | Bet::DontPass, Some(_)) => texts.get("drill-why-point").into_owned(),
            (Bet::Pass, None) | (Bet::Come, _) => texts.get("drill-why-pass").into_owned(),
            (Bet::DontPass, None) | (Bet::DontCome, _) => texts.get("drill-why-dont").into_owned(),
            (bet, _) => messages::about(bet, texts),
        },
        Kind::Winnings { stake, payout, .. } => {
            let division = if payout.1 == 1 { String::new() } else { format!("÷{}", payout.1) };
            let values = [
                ("price", payout.to_string().into()),
                ("sum", format!("{stake}{division}×{}", payout.0).into()),
                ("won", grouped(payout.on(stake)).into()),
            ];
            texts.with(
                if payout.is_whole_on(stake) { "drill-why-winnings" } else { "drill-why-rounded" },
                &values,
            )
        }
        Kind::ProperStake { unit, payout, .. } => {
            texts.with("drill-why-stake", &[("price", payout.to_string().into()), ("unit", unit.into())])
        }
    }
}

impl Scene<Session<Craps>> for Drill {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        let layout = Layout::on(tick.stage);
        let mut next = Next::Stay;
        if self.is_over {
            next = self.conclude(&layout, session, ui);
        } else {
            self.ask(&layout, session, ui, tick);
        }
        let texts = &session.texts;
        let heading = match self.lesson {
            Some(index) => texts.with("drill-on", &[("lesson", title(index, texts).into())]),
            None => texts.get("drill-mixed").into_owned(),
        };
        if page::heading(ui, tick.stage, &heading) { Next::Pop } else { next }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let Layout { felt, answers, .. } = Layout::on(frame.stage);
        canvas.cached("craps drill", frame.stage, |canvas| {
            theme::room(canvas);
            art::table(canvas, felt);
        });
        if !self.is_over {
            self.draw_question(canvas, felt, frame.stage, &session.texts);
        } else if self.lesson.is_some() {
            draw_stars(canvas, felt.center(), felt.width / 9.0, self.stars());
        } else {
            art::chip(canvas, felt.center(), felt.width.min(felt.height) / 4.0, self.right.into());
        }
        for (index, area) in answers.into_iter().enumerate().filter(|_| self.answer.is_some()) {
            art::card(canvas, area);
            if index == self.question.right {
                canvas.outline(area, 16.0, 2.0, theme::GOOD);
            }
        }
    }
}

#[cfg(test)]
pub(crate) fn answer_button(index: usize, stage: Rect) -> Vec2 {
    Layout::on(stage).answers[index].center()
}

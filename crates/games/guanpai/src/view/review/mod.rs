//! A finished game, turn by turn with both hands open, and the move that threw a win away.

mod draw;
mod layout;

use layout::Layout;
use parlor_engine::{
    Canvas, Color, Frame, Mouse, Next, NextFrame, Pending, Scene, Session, Texts, Tick, Ui, theme,
};

use super::{CardRoom, sounds};
use crate::rules::Seen;
use crate::solver::{Finding, Mistake, Review};

/// Solver steps per background job. Closing the screen abandons no more than this.
/// In a browser a job shares the page's thread, and must fit in a frame.
const STEPS_PER_JOB: usize = if cfg!(target_family = "wasm") { 1 } else { 25 };
/// In less room than this, one line would be too small to read.
const ONE_LINE_VERDICT_WIDTH: f32 = 720.0;

enum Analysis {
    Idle(Box<Review>),
    Running(Pending<Analysis>),
    Done(Finding),
}

pub(super) struct ReviewScreen {
    seen: Seen,
    /// `None` only inside `analyse`, which needs it by value.
    analysis: Option<Analysis>,
    progress: f32,
    /// The turn that is showing. A surrender comes one after the last.
    turn: usize,
}

impl ReviewScreen {
    /// There is none for a spectator, or before the game has ended.
    pub(super) fn new(seen: &Seen) -> Option<Self> {
        let analysis = Some(Analysis::Idle(Box::new(Review::new(seen)?)));
        Some(Self { seen: seen.clone(), analysis, progress: 0.0, turn: 0 })
    }

    fn turn_count(&self) -> usize {
        let has_surrender = self.seen.ending.is_some_and(|ending| ending.surrendered);
        (self.seen.history.len() + usize::from(has_surrender)).max(1)
    }

    fn mistake(&self) -> Option<&Mistake> {
        match &self.analysis {
            Some(Analysis::Done(Finding::ThrewAway(mistake))) => Some(mistake),
            _ => None,
        }
    }

    fn analyse(&mut self, tick: &mut Tick) {
        let was_done = matches!(self.analysis, Some(Analysis::Done(_)));
        self.analysis = match self.analysis.take() {
            Some(Analysis::Idle(mut review)) => {
                self.progress = review.progress();
                let job = tick.background(move || {
                    let finding = (0..STEPS_PER_JOB).find_map(|_| review.step());
                    finding.map_or(Analysis::Idle(review), Analysis::Done)
                });
                Some(Analysis::Running(job))
            }
            Some(Analysis::Running(job)) => Some(job.take().unwrap_or(Analysis::Running(job))),
            done => done,
        };
        if let Some(turn) = self.mistake().filter(|_| !was_done).map(|mistake| mistake.turn) {
            self.turn = turn;
            tick.play(sounds::CHIME);
        }
    }

    fn verdict(&self, texts: &Texts) -> (String, Color) {
        let Some(Analysis::Done(finding)) = &self.analysis else {
            let percent = (self.progress * 100.0) as u32;
            return (texts.with("review-working", &[("percent", percent.into())]), theme::MUTED);
        };
        let (mut verdict, color) = match finding {
            Finding::ThrewAway(mistake) => (
                texts.with("review-threw-away", &[("turn", (mistake.turn as u32 + 1).into())]),
                theme::ACCENT,
            ),
            Finding::Flawless => (texts.get("review-flawless").into_owned(), theme::GOOD),
            Finding::NeverWinning => (texts.get("review-never-winning").into_owned(), theme::IVORY),
            Finding::Unknown => (texts.get("review-unknown").into_owned(), theme::IVORY),
        };
        if self.seen.setup.hidden {
            verdict = format!("{verdict} {}", texts.get("review-hidden"));
        }
        (verdict, color)
    }
}

impl Scene<Session<CardRoom>> for ReviewScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        self.analyse(tick);
        let texts = &session.texts;
        let last = self.turn_count() - 1;
        let layout = Layout::on(tick.stage);
        let mut is_closed = layout.sheet.heading(ui, &texts.get("review"));
        let (verdict, color) = self.verdict(texts);
        if layout.verdict.width < ONE_LINE_VERDICT_WIDTH {
            ui.paragraph(layout.verdict, &verdict, theme::STRONG.size(18.0).color(color));
        } else {
            ui.label(layout.verdict, &verdict, theme::STRONG.color(color));
        }

        let input = tick.input;
        let before = self.turn;
        ui.own_target(layout.timeline);
        let pressed_at = input.pointer().filter(|_| input.held(Mouse::Left)).or(input.click(Mouse::Left));
        if let Some(at) = pressed_at.filter(|&at| layout.timeline.contains(at)) {
            let fraction = (at.x - layout.timeline.x) / layout.timeline.width;
            self.turn = ((fraction * self.turn_count() as f32) as usize).min(last);
        }
        let Layout { previous, next, counter, mistake, done, .. } = layout;
        if ui.enabled(self.turn > 0).button(previous, &texts.get("previous")) {
            self.turn -= 1;
        }
        if ui.enabled(self.turn < last).button(next, &texts.get("next")) {
            self.turn += 1;
        }
        let arguments =
            [("turn", (self.turn as u32 + 1).into()), ("turns", (self.turn_count() as u32).into())];
        ui.label(
            counter,
            &texts.with("review-turn", &arguments),
            theme::BODY.color(theme::MUTED).tabular().centered(),
        );
        if let Some(turn) = self.mistake().map(|mistake| mistake.turn)
            && ui.enabled(turn != self.turn).button(mistake, &texts.get("review-show"))
        {
            self.turn = turn;
        }
        is_closed |= done.is_some_and(|done| ui.primary_button(done, &texts.get("done")));
        if self.turn != before {
            tick.play(sounds::FLICK);
        }
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        let layout = Layout::on(frame.stage);
        theme::DEFAULT.draw_panel(canvas, layout.sheet.panel);
        self.draw_position(canvas, &layout, &session.texts);
        self.draw_timeline(canvas, layout.timeline);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<CardRoom>) -> NextFrame {
        NextFrame::while_moving(matches!(self.analysis, Some(Analysis::Idle(_))))
    }
}

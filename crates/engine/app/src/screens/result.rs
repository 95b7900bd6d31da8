//! The result of a match.

use super::ReplayScreen;
use crate::session::MatchKind;
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::view::MatchEnd;
use crate::{Extra, Icon, Next, Outcome, Scene, Session, Texts, Ui, Verdict, View};
use parlor_canvas::{Canvas, Color};
use parlor_core::figures::grouped;
use parlor_core::{Ease, FILL, Rect, Replay, Tween};
use parlor_runtime::{Frame, Mouse, NextFrame, Pending, STAGE, Tick};

const PANEL: Rect = STAGE.centered(760.0, 420.0);
const HIDE_BUTTON: Rect = Rect::new(PANEL.right() - 60.0, PANEL.y + 16.0, 44.0, 44.0);
const COUNT_UP_SECONDS: f32 = 0.9;

pub(super) struct ResultScreen {
    outcome: Outcome,
    score: Tween<f64>,
    /// Storage's answer to whether the score is a new best.
    pending_best: Option<Pending<bool>>,
    is_new_best: bool,
    is_assisted: bool,
    is_trial: bool,
    extras: Vec<&'static str>,
}

enum Choice {
    End(MatchEnd),
    Extra(usize),
    WatchReplay,
    HidePanel,
}

impl ResultScreen {
    /// Records the match.
    pub(super) fn new<V: View>(session: &mut Session<V>, kind: MatchKind, tick: &mut Tick) -> Self {
        let outcome = match session.in_play.driver() {
            Some(driver) => driver.outcome(&session.view, &session.texts),
            None => Outcome::unscored(Verdict::Drawn),
        };
        tick.play(if outcome.verdict.is_celebrated() { theme::VICTORY } else { theme::DEFEAT });
        let seconds = if session.settings().reduced_motion() { 0.0 } else { COUNT_UP_SECONDS };
        Self {
            score: Tween::new(0.0, outcome.score.unwrap_or(0) as f64, seconds, Ease::Out),
            outcome,
            pending_best: session.conclude(),
            is_new_best: false,
            is_assisted: session.current_match().is_some_and(|game| game.is_assisted()),
            is_trial: kind == MatchKind::Trial,
            extras: Extra::labels(V::RESULT_EXTRAS),
        }
    }

    fn show(&mut self, ui: &mut Ui, texts: &Texts, dt: f32) -> Option<Choice> {
        self.score.update(dt);
        self.is_new_best |= self.pending_best.as_ref().and_then(Pending::take).unwrap_or(false);
        let has_figures = self.outcome.score.is_some() || !self.outcome.facts.is_empty();
        let top_margin = if has_figures { 0.0 } else { 84.0 };
        let [_, headline, remark, figures, buttons] =
            PANEL.inset(MARGIN).rows_of([top_margin, 96.0, 28.0, FILL, CONTROL_HEIGHT], 0.0);

        let verdict = texts.get(&format!("result-{}", self.outcome.verdict.key()));
        let text = self.outcome.headline.as_deref().unwrap_or(&verdict);
        ui.label(headline, text, theme::DISPLAY.size(58.0).color(self.color()).centered());
        let message = if self.is_assisted {
            Some("result-assisted")
        } else {
            self.is_new_best.then_some("result-new-best")
        };
        let text = message.map(|key| texts.get(key)).unwrap_or_default();
        ui.label(remark, &text, theme::STRONG.size(18.0).color(theme::GOOD).centered());
        self.show_figures(ui, texts, figures.centered(figures.width, 76.0));
        let choice = self.show_buttons(ui, texts, buttons);
        if ui.icon_button(HIDE_BUTTON, Icon::Look) { Some(Choice::HidePanel) } else { choice }
    }

    fn show_figures(&self, ui: &mut Ui, texts: &Texts, area: Rect) {
        let counted_up = self.score.value().round() as i64;
        let score = self.outcome.score.map(|_| (texts.get("score").into_owned(), grouped(counted_up)));
        let count = score.iter().count() + self.outcome.facts.len();
        for (index, (label, value)) in score.iter().chain(&self.outcome.facts).enumerate() {
            let [figure, caption] = area.column(index, count, GAP).rows_of([50.0, FILL], 0.0);
            ui.label(figure, value, theme::HEADING.size(40.0).tabular().centered());
            ui.label(caption, label, theme::CAPTION.centered());
        }
    }

    fn show_buttons(&self, ui: &mut Ui, texts: &Texts, area: Rect) -> Option<Choice> {
        let count = if self.is_trial { 2 } else { 3 + self.extras.len() };
        let column = |index| area.column(index, count, GAP);
        let mut choice = None;
        let play_again = texts.get("play-again");
        let again = self.outcome.again.as_deref().filter(|_| !self.is_trial).unwrap_or(&play_again);
        if ui.primary_button(column(0), again) {
            choice = Some(Choice::End(MatchEnd::Restart));
        }
        if !self.is_trial {
            for (index, label) in self.extras.iter().enumerate() {
                if ui.button(column(1 + index), &texts.get(label)) {
                    choice = Some(Choice::Extra(index));
                }
            }
            if ui.button(column(count - 2), &texts.get("watch-replay")) {
                choice = Some(Choice::WatchReplay);
            }
        }
        let leave = texts.get(if self.is_trial { "back" } else { "to-title" });
        if ui.button(column(count - 1), &leave) || ui.back() {
            choice = Some(Choice::End(MatchEnd::Leave));
        }
        choice
    }

    fn draw_panel(&self, canvas: &mut Canvas) {
        theme::panel(canvas, PANEL);
        canvas.clip(PANEL);
        canvas.glow(PANEL.at(0.5, 0.1), 340.0, self.color().alpha(0.13));
    }

    fn color(&self) -> Color {
        if self.outcome.verdict.is_celebrated() { theme::ACCENT } else { theme::IVORY }
    }
}

impl<V: View> Scene<Session<V>> for ResultScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let next = match self.show(ui, &session.texts, tick.dt) {
            None => Next::Stay,
            Some(Choice::End(end)) => session.request_end(end),
            Some(Choice::Extra(index)) => (V::RESULT_EXTRAS[index].open)(session),
            Some(Choice::HidePanel) => Next::push(FinalPositionScreen),
            Some(Choice::WatchReplay) => match session.current_match().map(|game| Replay::new(game.log())) {
                Some(Ok(replay)) => {
                    session.show_replay(replay);
                    Next::reset(ReplayScreen::alone())
                }
                _ => Next::Stay,
            },
        };
        super::open_dropped_file(session, tick).unwrap_or(next)
    }

    fn draw(&self, _: &Session<V>, canvas: &mut Canvas, _: Frame) {
        self.draw_panel(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        NextFrame::while_moving(self.score.is_moving())
    }
}

/// The end of the match, with no panel over it.
struct FinalPositionScreen;

impl<V: View> Scene<Session<V>> for FinalPositionScreen {
    fn update(&mut self, _: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let is_closed = ui.icon_button(theme::PAUSE_BUTTON, Icon::Close);
        let is_clicked_away = tick.input.pressed(Mouse::Left) && !ui.has_pointer();
        if is_closed || is_clicked_away || ui.back() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        session.draw_match(canvas, Frame::still(frame.stage));
    }
}

//! The result of a match.

use super::ReplayScreen;
use crate::session::MatchKind;
use crate::theme::{CONTROL_HEIGHT, GAP};
use crate::view::MatchEnd;
use crate::{Extra, Icon, Next, Outcome, Scene, Session, Texts, Theme, Ui, Verdict, View, page};
use parlor_canvas::{Canvas, Color};
use parlor_core::figures::grouped;
use parlor_core::{Ease, FILL, Rect, Replay, Tween};
use parlor_runtime::{Frame, Mouse, NextFrame, Pending, Tick};

/// A row of figures with their captions.
const FIGURES_HEIGHT: f32 = 76.0;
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
        let theme = &session.theme;
        tick.play(if outcome.verdict.is_celebrated() { theme.victory.clone() } else { theme.defeat.clone() });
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
        let theme = ui.theme().clone();
        let page = ui.page();
        let panel = self.panel(page);
        let is_narrow = page::is_narrow(panel);
        // On a narrow panel the headline starts below the button in the corner.
        let top_margin = if !has_figures {
            84.0
        } else if is_narrow {
            28.0
        } else {
            0.0
        };
        let [_, headline, remark, figures, buttons] = page::content(page, panel)
            .rows_of([top_margin, 96.0, 28.0, FILL, self.buttons_height(is_narrow)], 0.0);

        let headline = if page::is_short(page) { headline.inset_by(CONTROL_HEIGHT, 0.0) } else { headline };
        let verdict = texts.get(&format!("result-{}", self.outcome.verdict.key()));
        let text = self.outcome.headline.as_deref().unwrap_or(&verdict);
        ui.label(headline, text, theme.display().size(58.0).color(self.color(&theme)).centered());
        let message = if self.is_assisted {
            Some("result-assisted")
        } else {
            self.is_new_best.then_some("result-new-best")
        };
        let text = message.map(|key| texts.get(key)).unwrap_or_default();
        ui.label(remark, &text, theme.strong().size(18.0).color(theme.good).centered());
        self.show_figures(ui, texts, figures, is_narrow);
        let choice = self.show_buttons(ui, texts, buttons, is_narrow);
        let hide_button = page::corner_button(page, panel);
        if ui.icon_button(hide_button, Icon::Look) { Some(Choice::HidePanel) } else { choice }
    }

    fn panel(&self, page: Rect) -> Rect {
        let wide = page::panel(page, if page::is_short(page) { 900.0 } else { 760.0 }, 420.0);
        if !page::is_narrow(wide) {
            return wide;
        }
        let figures_height = self.figure_count().div_ceil(2).max(1) as f32 * (FIGURES_HEIGHT + GAP);
        page::panel(page, wide.width, 240.0 + figures_height + self.buttons_height(true))
    }

    fn figure_count(&self) -> usize {
        self.outcome.score.iter().count() + self.outcome.facts.len()
    }

    fn button_count(&self) -> usize {
        if self.is_trial { 2 } else { 3 + self.extras.len() }
    }

    fn buttons_height(&self, is_narrow: bool) -> f32 {
        if is_narrow { self.button_count() as f32 * (CONTROL_HEIGHT + GAP) - GAP } else { CONTROL_HEIGHT }
    }

    fn show_figures(&self, ui: &mut Ui, texts: &Texts, area: Rect, is_narrow: bool) {
        let theme = ui.theme().clone();
        let counted_up = self.score.value().round() as i64;
        let score = self.outcome.score.map(|_| (texts.get("score").into_owned(), grouped(counted_up)));
        let count = self.figure_count();
        let per_row = if is_narrow { 2 } else { count.max(1) };
        let rows = count.div_ceil(per_row);
        let area = area.centered(area.width, rows as f32 * (FIGURES_HEIGHT + GAP) - GAP);
        for (index, (label, value)) in score.iter().chain(&self.outcome.facts).enumerate() {
            let row = index / per_row;
            let in_row = per_row.min(count - row * per_row);
            let cell = area.row(row, rows, GAP).column(index % per_row, in_row, GAP);
            let [figure, caption] = cell.rows_of([50.0, FILL], 0.0);
            ui.label(figure, value, theme.heading().size(40.0).tabular().centered());
            ui.label(caption, label, theme.caption().centered());
        }
    }

    fn show_buttons(&self, ui: &mut Ui, texts: &Texts, area: Rect, is_narrow: bool) -> Option<Choice> {
        let count = self.button_count();
        let place =
            |index| if is_narrow { area.row(index, count, GAP) } else { area.column(index, count, GAP) };
        let mut choice = None;
        let play_again = texts.get("play-again");
        let again = self.outcome.again.as_deref().filter(|_| !self.is_trial).unwrap_or(&play_again);
        if ui.primary_button(place(0), again) {
            choice = Some(Choice::End(MatchEnd::Restart));
        }
        if !self.is_trial {
            for (index, label) in self.extras.iter().enumerate() {
                if ui.button(place(1 + index), &texts.get(label)) {
                    choice = Some(Choice::Extra(index));
                }
            }
            if ui.button(place(count - 2), &texts.get("watch-replay")) {
                choice = Some(Choice::WatchReplay);
            }
        }
        let leave = texts.get(if self.is_trial { "back" } else { "to-title" });
        if ui.button(place(count - 1), &leave) || ui.back() {
            choice = Some(Choice::End(MatchEnd::Leave));
        }
        choice
    }

    fn draw_panel(&self, canvas: &mut Canvas, page: Rect, theme: &Theme) {
        let panel = self.panel(page);
        theme.draw_panel(canvas, panel);
        if !theme.is_flat {
            canvas.clip(panel);
            canvas.glow(panel.at(0.5, 0.1), 340.0, self.color(theme).alpha(0.13));
        }
    }

    fn color(&self, theme: &Theme) -> Color {
        if self.outcome.verdict.is_celebrated() { theme.accent } else { theme.text }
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

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        page::draw(canvas, frame.stage, |canvas, page| self.draw_panel(canvas, page, &session.theme));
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
        let is_closed = ui.icon_button(ui.pause_button(), Icon::Close);
        let is_clicked_away = tick.input.pressed(Mouse::Left) && !ui.has_pointer();
        if is_closed || is_clicked_away || ui.back() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        session.draw_match(canvas, Frame::still(frame.stage));
    }
}

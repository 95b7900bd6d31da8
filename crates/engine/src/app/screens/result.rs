use super::ReplayScreen;
use crate::app::play::Command;
use crate::app::starting::Seating;
use crate::figures::grouped;
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::{
    Canvas, Ease, Frame, Icon, Mouse, Next, NextFrame, Outcome, Pending, Rect, Replay, STAGE, Scene, Session,
    Tick, Tween, Ui, Verdict, View,
};

const PANEL: Rect = STAGE.centered(760.0, 420.0);
const LOOK_BUTTON: Rect = Rect::new(PANEL.right() - 60.0, PANEL.y + 16.0, 44.0, 44.0);
const COUNT_UP_SECONDS: f32 = 0.9;

pub(super) struct ResultScreen {
    seating: Seating,
    outcome: Outcome,
    score: Tween<f64>,
    filing: Option<Pending<bool>>,
    is_new_best: bool,
}

impl ResultScreen {
    pub(super) fn new<V: View>(session: &mut Session<V>, seating: Seating, tick: &mut Tick) -> Self {
        let outcome = session
            .table
            .as_ref()
            .map(|table| table.with_seen(|seen| session.view.outcome(seen, table.seat, &session.texts)));
        let outcome = outcome.unwrap_or_else(|| Outcome::unscored(Verdict::Drawn));
        tick.play(if outcome.verdict.is_cheered() { theme::VICTORY } else { theme::DEFEAT });
        let seconds = if session.settings.reduced_motion() { 0.0 } else { COUNT_UP_SECONDS };
        let score = Tween::new(0.0, outcome.score.unwrap_or(0) as f64, seconds, Ease::Out);
        Self { seating, outcome, score, filing: session.conclude(), is_new_best: false }
    }

    fn color(&self) -> crate::Color {
        if self.outcome.verdict.is_cheered() { theme::ACCENT } else { theme::IVORY }
    }
}

impl<V: View> Scene<Session<V>> for ResultScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        self.score.update(tick.dt);
        self.is_new_best |= self.filing.as_ref().and_then(Pending::take).unwrap_or(false);
        let mut content = PANEL.inset(MARGIN);
        if self.outcome.score.is_none() && self.outcome.facts.is_empty() {
            content.cut_top(84.0);
        }
        let common = session.texts.get(&format!("result-{}", self.outcome.verdict.word()));
        let headline = self.outcome.headline.as_deref().unwrap_or(&common);
        ui.label(content.cut_top(96.0), headline, theme::DISPLAY.size(58.0).color(self.color()).centered());
        let remark = match session.current_match().is_some_and(|game| game.is_assisted()) {
            true => Some("result-assisted"),
            false => self.is_new_best.then_some("result-new-best"),
        };
        let remark = remark.map(|key| session.texts.get(key)).unwrap_or_default();
        ui.label(content.cut_top(28.0), &remark, theme::STRONG.size(18.0).color(theme::GOOD).centered());

        let buttons = content.cut_bottom(CONTROL_HEIGHT);
        let score = self
            .outcome
            .score
            .map(|_| (session.texts.get("score").into_owned(), grouped(self.score.value().round() as i64)));
        let count = score.iter().count() + self.outcome.facts.len();
        for (index, (label, value)) in score.iter().chain(&self.outcome.facts).enumerate() {
            let mut cell = content.centered(content.width, 76.0).column(index, count, GAP);
            ui.label(cell.cut_top(50.0), value, theme::HEADING.size(40.0).tabular().centered());
            ui.label(cell, label, theme::CAPTION.centered());
        }

        let is_trial = self.seating == Seating::Trial;
        let count = if is_trial { 2 } else { 3 + V::RESULT_EXTRAS.len() };
        let mut next = Next::Stay;
        let again = session.texts.get("play-again");
        if ui.primary_button(
            buttons.column(0, count, GAP),
            self.outcome.again.as_deref().filter(|_| !is_trial).unwrap_or(&again),
        ) {
            next = session.command(Command::Restart);
        }
        if !is_trial {
            for (index, extra) in V::RESULT_EXTRAS.iter().enumerate() {
                if ui.button(buttons.column(1 + index, count, GAP), &session.texts.get(extra.label)) {
                    next = (extra.open)(session);
                }
            }
            if ui.button(buttons.column(count - 2, count, GAP), &session.texts.get("watch-replay"))
                && let Some(Ok(replay)) = session.current_match().map(|game| Replay::new(game.log()))
            {
                session.show_replay(replay);
                next = Next::reset(ReplayScreen::alone());
            }
        }
        if ui.button(
            buttons.column(count - 1, count, GAP),
            &session.texts.get(if is_trial { "back" } else { "to-title" }),
        ) || ui.back()
        {
            next = session.command(Command::Leave);
        }
        if ui.icon_button(LOOK_BUTTON, Icon::Look) {
            next = Next::push(LastLook);
        }
        super::open_dropped_file(session, tick).unwrap_or(next)
    }

    fn draw(&self, _: &Session<V>, canvas: &mut Canvas, _: Frame) {
        theme::panel(canvas, PANEL);
        canvas.clip(PANEL);
        canvas.glow(PANEL.at(0.5, 0.1), 340.0, self.color().alpha(0.13));
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        NextFrame::while_moving(self.score.is_moving())
    }
}

/// The end of the match, with no panel over it.
struct LastLook;

impl<V: View> Scene<Session<V>> for LastLook {
    fn update(&mut self, _: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let is_closed = ui.icon_button(theme::PAUSE_BUTTON, Icon::Close);
        let is_clicked_away = tick.input.pressed(Mouse::Left) && !ui.has_pointer();
        if is_closed || is_clicked_away || ui.back() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, _: Frame) {
        session.draw_table(canvas, Frame { blend: 1.0, pointer: None });
    }
}

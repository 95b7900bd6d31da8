//! The result of a match.

mod layout;

use layout::{Layout, Parts};

use super::ReplayScreen;
use crate::date::Date;
use crate::session::{MatchKind, daily};
use crate::view::MatchEnd;
use crate::{Ceremony, Extra, Icon, Next, Outcome, Scene, Session, Texts, Theme, Ui, Verdict, View, page};
use parlor_canvas::{Canvas, Color};
use parlor_core::figures::grouped;
use parlor_core::{Ease, FILL, Rect, Replay, Seat, Tween};
use parlor_runtime::{Frame, Mouse, NextFrame, Pending, Sound, Tick, Tone};

const COUNT_UP_SECONDS: f32 = 0.9;
/// It sounds as the count ends.
const NEW_BEST: Sound = Sound::synth(&[
    Tone::sine(1568.0, 0.25).gain(0.12).after(COUNT_UP_SECONDS),
    Tone::sine(2093.0, 0.5).gain(0.12).after(COUNT_UP_SECONDS + 0.09),
]);

pub(super) struct ResultScreen {
    outcome: Outcome,
    ceremony: Ceremony,
    score: Tween<f64>,
    /// Storage's answer to whether the score is a new best.
    pending_best: Option<Pending<bool>>,
    is_new_best: bool,
    is_assisted: bool,
    /// The streak in words, if this was a daily challenge.
    streak: Option<String>,
    /// The first is the primary one.
    buttons: Vec<(String, Choice)>,
}

#[derive(Clone, Copy)]
enum Choice {
    Again,
    CopyDaily(Date),
    Extra(usize),
    WatchReplay,
    Leave,
    HidePanel,
}

impl ResultScreen {
    /// Records the match.
    pub(super) fn new<V: View>(session: &mut Session<V>, kind: MatchKind, tick: &mut Tick) -> Self {
        let (outcome, seat) = match session.in_play.driver() {
            Some(driver) => (driver.outcome(&session.view, &session.texts), driver.seat()),
            None => (Outcome::unscored(Verdict::Drawn), Seat(0)),
        };
        let date =
            session.current_match().and_then(daily::date_of::<V>).filter(|_| session.in_play.is_counted());
        let pending_best = session.conclude();
        let extras = Vec::from_iter(Extra::after_match(session).into_iter().map(Extra::label));
        let Session { theme, texts, .. } = &*session;
        tick.play(if outcome.verdict.is_celebrated() { theme.victory.clone() } else { theme.defeat.clone() });
        let reduced_motion = session.settings().reduced_motion();
        let seconds = if reduced_motion { 0.0 } else { COUNT_UP_SECONDS };
        Self {
            ceremony: Ceremony::new(&outcome, seat, reduced_motion),
            score: Tween::new(0.0, outcome.score.unwrap_or(0) as f64, seconds, Ease::Out),
            pending_best,
            is_new_best: false,
            is_assisted: session.current_match().is_some_and(|game| game.is_assisted()),
            streak: date.and_then(|date| daily::describe_streak(session.stored.daily(), date, texts)),
            buttons: buttons(&outcome, kind, date, &extras, texts),
            outcome,
        }
    }

    fn layout(&self, page: Rect) -> Layout {
        let parts = Parts {
            has_picture: self.ceremony.has_picture(),
            has_remark: !self.outcome.remark.is_empty(),
            figures: self.outcome.score.iter().count() + self.outcome.facts.len(),
            buttons: self.buttons.len(),
        };
        Layout::new(page, parts)
    }

    fn animate(&mut self, tick: &mut Tick) {
        self.score.update(tick.dt);
        self.ceremony.update(tick.dt);
        if self.pending_best.as_ref().and_then(Pending::take) == Some(true) && !self.is_assisted {
            self.is_new_best = true;
            self.ceremony.celebrate();
            tick.play(NEW_BEST);
        }
    }

    fn show(&self, ui: &mut Ui, texts: &Texts) -> Option<Choice> {
        let page = ui.page();
        let theme = ui.theme().clone();
        let layout = self.layout(page);
        let style = theme.display().size(52.0).color(self.color(&theme)).centered();
        ui.label(layout.headline, &self.outcome.title(texts), style);
        ui.paragraph(layout.remark, &self.outcome.remark, theme.body().centered());
        let distinctions = [
            self.is_assisted.then(|| texts.get("result-assisted")),
            self.is_new_best.then(|| texts.get("result-new-best")),
            self.streak.as_deref().map(Into::into),
        ];
        let text = Vec::from_iter(distinctions.into_iter().flatten()).join(" · ");
        ui.label(layout.distinction, &text, theme.strong().size(19.0).color(theme.good).centered());

        let counted_up = self.score.value().round() as i64;
        let score = self.outcome.score.map(|_| (texts.get("score").into_owned(), grouped(counted_up)));
        for (index, (label, value)) in score.iter().chain(&self.outcome.facts).enumerate() {
            let [figure, caption] = layout.figure(index).rows_of([46.0, FILL], 0.0);
            ui.label(figure, value, theme.heading().tabular().centered());
            ui.label(caption, label, theme.caption().centered());
        }

        let mut choice = ui.back().then_some(Choice::Leave);
        for (index, (label, button)) in self.buttons.iter().enumerate() {
            let area = layout.button(index);
            let is_clicked = if index == 0 { ui.primary_button(area, label) } else { ui.button(area, label) };
            if is_clicked {
                choice = Some(*button);
            }
        }
        let corner = if self.ceremony.has_picture() { layout.panel.inset(6.0) } else { layout.panel };
        if ui.icon_button(page::corner_button(page, corner), Icon::Look) {
            Some(Choice::HidePanel)
        } else {
            choice
        }
    }

    fn draw_page(
        &self,
        canvas: &mut Canvas,
        page: Rect,
        theme: &Theme,
        draw_picture: &dyn Fn(&mut Canvas, Rect),
    ) {
        let Layout { panel, picture, .. } = self.layout(page);
        theme.draw_panel(canvas, panel);
        if self.ceremony.has_picture() {
            draw_picture(canvas, picture);
        } else if !theme.is_flat {
            canvas.scope(|canvas| {
                canvas.clip(panel);
                canvas.glow(panel.at(0.5, 0.1), 340.0, self.color(theme).alpha(0.13));
            });
        }
        self.ceremony.draw_confetti(canvas, page, theme);
    }

    fn color(&self, theme: &Theme) -> Color {
        if self.outcome.verdict.is_celebrated() { theme.accent } else { theme.text }
    }
}

/// `date` is that of a daily challenge.
fn buttons(
    outcome: &Outcome,
    kind: MatchKind,
    date: Option<Date>,
    extras: &[&str],
    texts: &Texts,
) -> Vec<(String, Choice)> {
    let button = |key: &str, choice| (texts.get(key).into_owned(), choice);
    if kind == MatchKind::Trial {
        return vec![button("play-again", Choice::Again), button("back", Choice::Leave)];
    }
    let mut buttons = Vec::new();
    if let Some(date) = date {
        buttons.extend([button("daily-copy", Choice::CopyDaily(date)), button("daily-again", Choice::Again)]);
    } else {
        let again = outcome.again.clone().unwrap_or_else(|| texts.get("play-again").into_owned());
        buttons.push((again, Choice::Again));
        buttons.extend(extras.iter().enumerate().map(|(index, label)| button(label, Choice::Extra(index))));
    }
    buttons.extend([button("watch-replay", Choice::WatchReplay), button("to-title", Choice::Leave)]);
    buttons
}

impl<V: View> Scene<Session<V>> for ResultScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        self.animate(tick);
        let next = match self.show(ui, &session.texts) {
            None => Next::Stay,
            Some(Choice::Again) => session.request_end(MatchEnd::Restart),
            Some(Choice::Leave) => session.request_end(MatchEnd::Leave),
            Some(Choice::CopyDaily(date)) => {
                session.copy_daily_result(date, tick);
                Next::Stay
            }
            Some(Choice::Extra(index)) => {
                Extra::after_match(session).get(index).map_or(Next::Stay, |extra| extra.open(session))
            }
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
        let draw_picture = |canvas: &mut Canvas, area| {
            if let Some(driver) = session.in_play.driver() {
                driver.with_seen(|seen| self.ceremony.draw_picture(session, seen, canvas, area));
            }
        };
        page::draw(canvas, frame.stage, |canvas, page| {
            self.draw_page(canvas, page, &session.theme, &draw_picture)
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        NextFrame::while_moving(self.score.is_moving()).or(self.ceremony.next_frame())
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

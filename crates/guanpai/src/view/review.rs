//! A finished game, turn by turn with both hands open, and the move that threw a win away.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Color, Frame, Mouse, Next, NextFrame, Pending, Rect, STAGE, Scene, Session, Texts, Tick, Ui,
    Vec2, vec2,
};

use super::art::{self, Pose, Row};
use super::{CardRoom, sheet};
use crate::{Card, Finding, Mistake, Review, Seen};

const SHEET: Rect = STAGE.centered(1160.0, 672.0);
/// Steps of the solver to a background job. Closing the screen abandons no more than this.
/// In a browser a job shares the page's thread, and must fit in a frame.
const STEPS_PER_JOB: usize = if cfg!(target_family = "wasm") { 1 } else { 25 };
const CARD_SCALE: f32 = 0.62;
const LABEL_WIDTH: f32 = 130.0;

enum Work {
    Idle(Box<Review>),
    Running(Pending<Work>),
    Done(Finding),
}

pub(super) struct ReviewScreen {
    seen: Seen,
    /// `None` only while it is being moved on.
    work: Option<Work>,
    progress: f32,
    /// The turn that is showing. A surrender comes one after the last.
    turn: usize,
}

struct Layout {
    verdict: Rect,
    cloth: Rect,
    timeline: Rect,
    buttons: Rect,
}

const LAYOUT: Layout = {
    let mut content = sheet::content(SHEET);
    let (verdict, buttons) = (content.cut_top(44.0).cut_top(28.0), content.cut_bottom(CONTROL_HEIGHT));
    let timeline = content.cut_bottom(64.0).inset_by(0.0, 8.0);
    Layout { verdict, cloth: content, timeline, buttons }
};

impl ReviewScreen {
    /// There is none for a spectator, or before the game has ended.
    pub(super) fn new(seen: &Seen) -> Option<Self> {
        let work = Some(Work::Idle(Box::new(Review::new(seen)?)));
        Some(Self { seen: seen.clone(), work, progress: 0.0, turn: 0 })
    }

    fn turns(&self) -> usize {
        (self.seen.history.len() + usize::from(self.seen.ending.is_some_and(|ending| ending.surrendered)))
            .max(1)
    }

    fn mistake(&self) -> Option<&Mistake> {
        match &self.work {
            Some(Work::Done(Finding::ThrewAway(mistake))) => Some(mistake),
            _ => None,
        }
    }

    fn is_mine(&self, turn: usize) -> bool {
        let loser = self.seen.ending.map(|ending| crate::opponent(ending.winner));
        self.seen.history.get(turn).map(|turn| turn.seat).or(loser) == self.seen.seat
    }

    /// The player's hand, or the other's, before the turn that is showing.
    fn hand(&self, is_mine: bool) -> Vec<Card> {
        let later = self
            .seen
            .history
            .iter()
            .skip(self.turn)
            .filter(|turn| (Some(turn.seat) == self.seen.seat) == is_mine);
        let left = if is_mine { &self.seen.hand } else { &self.seen.revealed };
        let mut hand: Vec<_> = later.flat_map(|turn| &turn.cards).chain(left).copied().collect();
        hand.sort();
        hand
    }

    fn work_on(&mut self, tick: &mut Tick) {
        let was_done = matches!(self.work, Some(Work::Done(_)));
        self.work = self.work.take().map(|work| match work {
            Work::Idle(mut review) => {
                self.progress = review.progress();
                Work::Running(tick.background(move || {
                    (0..STEPS_PER_JOB).find_map(|_| review.step()).map_or(Work::Idle(review), Work::Done)
                }))
            }
            Work::Running(pending) => pending.take().unwrap_or(Work::Running(pending)),
            done => done,
        });
        if let Some(turn) = self.mistake().filter(|_| !was_done).map(|mistake| mistake.turn) {
            self.turn = turn;
            tick.play(super::sounds::CHIME);
        }
    }

    fn verdict(&self, texts: &Texts) -> (String, Color) {
        let Some(Work::Done(finding)) = &self.work else {
            return (
                texts.with("review-working", &[("percent", ((self.progress * 100.0) as u32).into())]),
                theme::MUTED,
            );
        };
        let (verdict, color) = match finding {
            Finding::ThrewAway(mistake) => (
                texts.with("review-threw-away", &[("turn", (mistake.turn as u32 + 1).into())]),
                theme::ACCENT,
            ),
            Finding::Flawless => (texts.get("review-flawless").into_owned(), theme::GOOD),
            Finding::NeverWinning => (texts.get("review-never-winning").into_owned(), theme::IVORY),
            Finding::Unknown => (texts.get("review-unknown").into_owned(), theme::IVORY),
        };
        (
            if self.seen.setup.hidden {
                format!("{verdict} {}", texts.get("review-hidden"))
            } else {
                verdict
            },
            color,
        )
    }

    fn draw_position(&self, canvas: &mut Canvas, texts: &Texts) {
        canvas.rounded_rect(LAYOUT.cloth, theme::CORNER, theme::FELT.darken(0.3));
        let [theirs, middle, mine] = LAYOUT.cloth.inset_by(20.0, 6.0).rows(0.0);
        let played = self.seen.history.get(self.turn).map(|turn| turn.cards.as_slice());
        for (mut line, is_mine) in [(theirs, false), (mine, true)] {
            canvas.label(
                &texts.get(if is_mine { "review-yours" } else { "review-theirs" }),
                line.cut_left(LABEL_WIDTH),
                theme::STRONG.size(17.0),
            );
            let (hand, row) = (
                self.hand(is_mine),
                Row { center: line.center(), scale: CARD_SCALE, step: 34.0, width: line.width },
            );
            for (index, card) in hand.iter().enumerate() {
                let lift = if played.is_some_and(|played| played.contains(card)) { 10.0 } else { 0.0 };
                let at = row.slot(index, hand.len()) + Vec2::Y * if is_mine { -lift } else { lift };
                art::card(canvas, Some(*card), Pose::face_up(at, CARD_SCALE));
            }
        }

        let before = self.turn.checked_sub(1).and_then(|turn| self.seen.history.get(turn));
        let mistake = self.mistake().filter(|mistake| mistake.turn == self.turn);
        let mover =
            texts.get(if self.is_mine(self.turn) { "review-you-played" } else { "review-they-played" });
        let (mark, color) =
            if mistake.is_some() { ("✗ ", theme::BAD.lighten(0.35)) } else { ("", theme::IVORY) };
        let [on, made, better] = middle.columns(GAP);
        let to_beat = before.map_or(&[][..], |turn| &turn.cards);
        exhibit(canvas, on, (&texts.get("review-to-beat"), theme::IVORY), to_beat, &texts.get("review-lead"));
        let instead = texts.get(if played.is_some() { "pass" } else { "surrender" });
        exhibit(canvas, made, (&format!("{mark}{mover}"), color), played.unwrap_or_default(), &instead);
        if let Some(mistake) = mistake {
            let cards = mistake.better.map_or_else(Vec::new, |play| play.pick(&mistake.hand));
            exhibit(
                canvas,
                better,
                (&format!("✓ {}", texts.get("review-better")), theme::GOOD),
                &cards,
                &texts.get("pass"),
            );
        }
    }

    /// A mark for each turn: the player's below the line and the other's above it, and a hollow one for a pass.
    fn draw_timeline(&self, canvas: &mut Canvas) {
        let (line, turns) = (LAYOUT.timeline, self.turns());
        canvas.line(line.at(0.0, 0.5), line.at(1.0, 0.5), 1.0, theme::IVORY.alpha(0.12));
        for turn in 0..turns {
            let cell = line.column(turn, turns, 0.0);
            if turn == self.turn {
                canvas.outline(cell.centered(cell.width.min(28.0), cell.height), 7.0, 2.0, theme::ACCENT);
            }
            let at = cell.at(0.5, if self.is_mine(turn) { 0.73 } else { 0.27 });
            let color = if self.is_mine(turn) { theme::IVORY } else { theme::MUTED.alpha(0.7) };
            if self.mistake().is_some_and(|mistake| mistake.turn == turn) {
                for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                    canvas.line(at - arm, at + arm, 3.5, theme::BAD);
                }
            } else if self.seen.history.get(turn).is_some_and(|turn| !turn.cards.is_empty()) {
                canvas.circle(at, 4.5, color);
            } else {
                canvas.ring(at, 3.5, 1.5, color);
            }
        }
    }
}

/// Some cards beside their label, or the words `instead` if there are none.
fn exhibit(canvas: &mut Canvas, area: Rect, (label, color): (&str, Color), cards: &[Card], instead: &str) {
    let mut inside = area.inset_by(0.0, 8.0);
    canvas.rounded_rect(inside, theme::CORNER, theme::ROOM.alpha(0.35));
    canvas.label(
        label,
        inside.cut_left(LABEL_WIDTH).inset_by(GAP, 0.0),
        theme::STRONG.size(17.0).color(color),
    );
    Row { center: inside.center(), scale: 0.5, step: 22.0, width: inside.width - GAP }.draw(canvas, cards);
    if cards.is_empty() {
        canvas.label(instead, inside, theme::BODY.color(theme::IVORY.alpha(0.75)).centered());
    }
}

impl Scene<Session<CardRoom>> for ReviewScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        self.work_on(tick);
        let (texts, last) = (&session.texts, self.turns() - 1);
        let mut is_closed = sheet::heading(ui, SHEET, &texts.get("review"));
        let (verdict, color) = self.verdict(texts);
        ui.label(LAYOUT.verdict, &verdict, theme::STRONG.color(color));

        let (input, before) = (tick.input, self.turn);
        if let Some(at) =
            input.pointer().filter(|&at| input.held(Mouse::Left) && LAYOUT.timeline.contains(at))
        {
            self.turn = (((at.x - LAYOUT.timeline.x) / LAYOUT.timeline.width * self.turns() as f32) as usize)
                .min(last);
        }
        let [previous, next, place, mistake, done] = LAYOUT.buttons.columns(GAP);
        if ui.enabled(self.turn > 0).button(previous, &texts.get("previous")) {
            self.turn -= 1;
        }
        if ui.enabled(self.turn < last).button(next, &texts.get("next")) {
            self.turn += 1;
        }
        let counted = [("turn", (self.turn as u32 + 1).into()), ("turns", (self.turns() as u32).into())];
        ui.label(
            place,
            &texts.with("review-turn", &counted),
            theme::BODY.color(theme::MUTED).tabular().centered(),
        );
        if let Some(turn) = self.mistake().map(|mistake| mistake.turn)
            && ui.enabled(turn != self.turn).button(mistake, &texts.get("review-show"))
        {
            self.turn = turn;
        }
        is_closed |= ui.primary_button(done, &texts.get("done"));
        if self.turn != before {
            tick.play(super::sounds::FLICK);
        }
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<CardRoom>, canvas: &mut Canvas, _: Frame) {
        theme::panel(canvas, SHEET);
        self.draw_position(canvas, &session.texts);
        self.draw_timeline(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<CardRoom>) -> NextFrame {
        NextFrame::while_moving(matches!(self.work, Some(Work::Idle(_))))
    }
}

//! A finished game, turn by turn with both hands open: who was winning, what threw a win away, and another try.

mod draw;
mod layout;
mod lessons;

use layout::Layout;
use lessons::Choice;
use parlor_engine::{Canvas, Color, Frame, Mouse, Next, Scene, Session, Texts, Tick, Ui, theme};

use super::practice::PracticeScreen;
use super::{CardRoom, sounds};
use crate::rules::Seen;
use crate::solver::{Finding, Review, ReviewedTurn};
use crate::study::Endgame;

/// How much more is searched each time that the review is opened. A winnable deal is searched to the end.
const EXTRA_NODES: u64 = 3_000_000;

pub(super) struct ReviewScreen {
    /// A copy of the analyst's.
    review: Review,
    max_nodes: u64,
    is_hidden: bool,
    /// The turn that is showing.
    turn: usize,
    /// Until the player chooses a turn, the screen follows what the solver finds.
    has_chosen: bool,
    shows_lessons: bool,
}

impl ReviewScreen {
    /// There is none for a spectator, or before the game has ended.
    pub(super) fn new(seen: &Seen, room: &mut CardRoom) -> Option<Self> {
        seen.ending?;
        let review = room.analyst.open_review(seen)?.clone();
        let last_unsolved = review.turns().iter().rposition(|turn| turn.is_won().is_none());
        let first_solved = last_unsolved.map(|turn| turn + 1).filter(|&turn| turn < review.turns().len());
        Some(Self {
            max_nodes: if seen.setup.is_winnable() { u64::MAX } else { review.nodes() + EXTRA_NODES },
            review,
            is_hidden: seen.setup.hidden,
            turn: first_solved.unwrap_or(0),
            has_chosen: false,
            shows_lessons: false,
        })
    }

    fn shown(&self) -> &ReviewedTurn {
        &self.review.turns()[self.turn]
    }

    fn is_working(&self) -> bool {
        !self.review.is_complete() && self.review.nodes() < self.max_nodes
    }

    fn analyse(&mut self, room: &mut CardRoom, tick: &mut Tick) {
        room.analyst.solve_now(self.max_nodes, tick);
        if let Some(review) = room.analyst.review() {
            self.review.learn_from(review);
        }
        if let Some(turn) =
            self.review.mistakes().last().filter(|&turn| !self.has_chosen && turn != self.turn)
        {
            self.turn = turn;
            tick.play(sounds::CHIME);
        }
    }

    fn verdict(&self, texts: &Texts) -> (String, Color) {
        let at = |key, turn: usize| texts.with(key, &[("turn", (turn + 1).into())]);
        let turns = self.review.turns().len();
        let (verdict, color) = match self.review.finding() {
            Finding::ThrewAway(turn) => (at("review-threw-away", turn), theme::ACCENT),
            Finding::GaveUp => (texts.get("review-gave-up").into_owned(), theme::ACCENT),
            Finding::Flawless => (texts.get("review-flawless").into_owned(), theme::GOOD),
            Finding::NeverWinning => (texts.get("review-never-winning").into_owned(), theme::IVORY),
            Finding::SoundFrom(turn) if self.is_working() && turn < turns => {
                (at("review-sound-so-far", turn), theme::IVORY)
            }
            Finding::SoundFrom(_) if self.is_working() => {
                let counts = [("solved", self.review.solved().into()), ("turns", turns.into())];
                return (texts.with("review-working", &counts), theme::MUTED);
            }
            Finding::SoundFrom(turn) if turn == turns => {
                (texts.get("review-unknown").into_owned(), theme::IVORY)
            }
            Finding::SoundFrom(turn) => (at("review-sound-from", turn), theme::IVORY),
        };
        if self.is_hidden {
            (texts.with("review-hidden", &[("verdict", verdict.into())]), color)
        } else {
            (verdict, color)
        }
    }

    /// Plays on from `turn`, with the cards of whoever was to move there.
    fn try_from(&self, turn: usize, session: &mut Session<CardRoom>, tick: &Tick) -> Next<Session<CardRoom>> {
        let ReviewedTurn { is_mine, mut hands, to_beat, position, .. } = self.review.turns()[turn].clone();
        if !is_mine {
            hands.reverse();
        }
        let endgame = Endgame { hands, to_beat, runs: position.runs };
        Next::push(PracticeScreen::of_turn(turn, endgame, session.view.analyst.solver.clone(), tick.stage))
    }

    fn choose_turn(&mut self, layout: &Layout, ui: &mut Ui, tick: &mut Tick, texts: &Texts) {
        let count = self.review.turns().len();
        let before = self.turn;
        let input = tick.input;
        ui.own_target(layout.timeline);
        let pressed_at = input.pointer().filter(|_| input.held(Mouse::Left)).or(input.click(Mouse::Left));
        if let Some(at) = pressed_at.filter(|&at| layout.timeline.contains(at)) {
            let fraction = (at.x - layout.timeline.x) / layout.timeline.width;
            self.turn = ((fraction * count as f32) as usize).min(count - 1);
        }
        if ui.enabled(self.turn > 0).button(layout.previous, &texts.get("review-previous")) {
            self.turn = self.turn.saturating_sub(1);
        }
        if ui.enabled(self.turn + 1 < count).button(layout.next, &texts.get("review-next")) {
            self.turn = (self.turn + 1).min(count - 1);
        }
        let mistakes: Vec<_> = self.review.mistakes().collect();
        if let Some(&next) = mistakes.iter().find(|&&turn| turn > self.turn).or(mistakes.first()) {
            let label = texts.get(if mistakes.len() == 1 { "review-show" } else { "review-show-next" });
            if ui.enabled(next != self.turn).button(layout.jump, &label) {
                self.turn = next;
            }
        } else if self.review.lost_with().is_some() {
            self.shows_lessons = ui.button(layout.jump, &texts.get("lessons"));
        }
        if self.turn != before {
            self.has_chosen = true;
            tick.play(sounds::FLICK);
        }
    }
}

impl Scene<Session<CardRoom>> for ReviewScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        self.analyse(&mut session.view, tick);
        let texts = &session.texts;
        if self.shows_lessons {
            let choice = lessons::show(&self.review, ui, texts, tick.stage);
            self.shows_lessons = choice.is_none();
            if let Some(Choice::Show(turn) | Choice::Try(turn)) = choice {
                self.turn = turn;
                self.has_chosen = true;
            }
            return if let Some(Choice::Try(turn)) = choice {
                self.try_from(turn, session, tick)
            } else {
                Next::Stay
            };
        }
        let layout = Layout::on(tick.stage);
        let is_closed = layout.sheet.show_heading(ui, &texts.get("review"));
        let (verdict, color) = self.verdict(texts);
        ui.paragraph(layout.verdict, &verdict, theme::STRONG.size(layout.verdict_size).color(color));
        self.choose_turn(&layout, ui, tick, texts);
        let place = [("turn", (self.turn + 1).into()), ("turns", self.review.turns().len().into())];
        let style = theme::BODY.color(theme::MUTED).tabular().centered();
        ui.label(layout.counter, &texts.with("review-turn", &place), style);
        let label = texts.get(if self.shown().is_mine { "review-try" } else { "review-try-theirs" });
        if ui.primary_button(layout.retry, &label) {
            self.has_chosen = true;
            return self.try_from(self.turn, session, tick);
        }
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        if self.shows_lessons {
            return lessons::draw(canvas, frame.stage);
        }
        let layout = Layout::on(frame.stage);
        theme::DEFAULT.draw_panel(canvas, layout.sheet.panel);
        self.draw_position(canvas, &layout, &session.texts);
        self.draw_timeline(canvas, layout.timeline);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

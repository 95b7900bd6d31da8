//! The screen that tells luck from choice, roll by roll.

use parlor_engine::theme::{self, GAP, MARGIN};
use parlor_engine::{
    Canvas, Color, Ease, Frame, Next, NextFrame, Rect, STAGE, Scene, Session, Texts, Tick, Tween, Ui, Vec2,
};

use super::meadow::percent;
use super::result::hero;
use super::{Homeward, words};
use crate::review::{Moment, Review, THREE_STAR_SLACK};
use crate::rules::{Player, Setup};

const SHEET: Rect = STAGE.centered(1080.0, 640.0);
const ROW_HEIGHT: f32 = 36.0;
/// The widths of the list's columns, but for the last.
const COLUMNS: [f32; 5] = [70.0, 110.0, 190.0, 380.0, 110.0];
const DRAW_SECONDS: f32 = 0.8;
/// A choice that cost less than this shows as 0 points, and is not called a mistake.
const SLIGHT: f64 = 0.005;

pub(super) struct ReviewSheet {
    setup: Setup,
    review: Review,
    /// The roll that the pointer or the focus is on.
    pointed: Option<usize>,
    drawn: Tween<f32>,
}

struct Parts {
    heading: Rect,
    figures: Rect,
    chart: Rect,
    list: Rect,
}

impl Parts {
    fn new() -> Self {
        let mut rest = SHEET.inset(MARGIN);
        let (heading, mut summary) = (rest.cut_top(84.0), rest.cut_top(190.0));
        rest.cut_top(GAP);
        Self {
            heading,
            figures: summary.cut_left(330.0 + MARGIN).cut_left(330.0),
            chart: summary,
            list: rest,
        }
    }
}

impl ReviewSheet {
    pub(super) fn open(session: &mut Session<Homeward>) -> Next<Session<Homeward>> {
        let Some(walk) = session.current_match().map(|game| game.state()) else { return Next::Stay };
        let person = walk.setup.players.iter().position(|&player| player == Player::Person);
        let review = Review::new(walk, hero(walk, person.unwrap_or(0)));
        let seconds = if session.settings().reduced_motion() { 0.0 } else { DRAW_SECONDS };
        Next::push(Self {
            setup: walk.setup.clone(),
            review,
            pointed: None,
            drawn: Tween::new(0.0, 1.0, seconds, Ease::InOut),
        })
    }

    fn verdict(&self) -> &'static str {
        match (self.review.has_won, self.review.cost() <= THREE_STAR_SLACK) {
            _ if self.setup.board.draft().spares.is_empty() => "review-no-choice",
            (true, true) => "review-won-well",
            (true, false) => "review-won-by-luck",
            (false, true) => "review-lost-by-luck",
            (false, false) => "review-lost-by-choice",
        }
    }

    fn cells(&self, index: usize, moment: &Moment, texts: &Texts) -> [(String, Color); 6] {
        let (draft, turn) = (self.setup.board.draft(), &moment.turn);
        let choice = match moment.cost() {
            _ if turn.before.mover().situation.dice().count() == 1 => {
                (texts.get("review-only-die").into_owned(), theme::MUTED)
            }
            cost if cost < SLIGHT => (texts.get("review-best").into_owned(), theme::GOOD),
            cost => {
                let better = words::faces(draft.faces(moment.best_die));
                (
                    texts.with(
                        "review-better",
                        &[("die", better.into()), ("points", words::points(-cost).into())],
                    ),
                    theme::BAD,
                )
            }
        };
        [
            ((index + 1).to_string(), theme::MUTED),
            (turn.before.mover().situation.cell.to_string(), theme::IVORY),
            (format!("{}  →  {}", words::faces(draft.faces(turn.die)), turn.face), theme::IVORY),
            choice,
            (words::points(moment.luck()), theme::IVORY),
            (percent(moment.after), theme::IVORY),
        ]
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded_rect(area, theme::CORNER, theme::ROOM);
        let mut plot = area.inset(20.0);
        plot.cut_left(38.0);
        for chance in [0.0, 0.5, 1.0] {
            canvas.line(plot.at(0.0, 1.0 - chance), plot.at(1.0, 1.0 - chance), 1.0, theme::IVORY.alpha(0.1));
            canvas.text(
                &percent(chance.into()),
                plot.at(0.0, 1.0 - chance) - Vec2::X * 10.0,
                theme::CAPTION.size(13.0).right(),
            );
        }
        let moments = &self.review.moments;
        let point =
            |rolls: usize, chance: f64| plot.at(rolls as f32 / moments.len() as f32, 1.0 - chance as f32);
        if let Some(index) = self.pointed {
            canvas.rect(Rect::spanning(point(index, 1.0), point(index + 1, 0.0)), theme::IVORY.alpha(0.07));
        }
        canvas.clip(Rect { width: area.width * self.drawn.value(), ..area });
        for (index, moment) in moments.iter().enumerate() {
            let (before, chosen, after) =
                (point(index, moment.before), point(index, moment.chosen), point(index + 1, moment.after));
            canvas.line(chosen, after, 2.5, theme::ACCENT);
            if moment.cost() >= SLIGHT {
                canvas.line(before, chosen, 6.0, theme::BAD);
                canvas.polygon(
                    &[chosen - Vec2::X * 8.0, chosen + Vec2::X * 8.0, chosen + Vec2::Y * 9.0],
                    theme::BAD,
                );
            }
            canvas.circle(before, 4.0, theme::IVORY);
            canvas.circle(after, 4.0, theme::IVORY);
        }
    }
}

fn declare_row(ui: &mut Ui, row: Rect, cells: [(String, Color); 6], size: f32) {
    let mut row = row.inset_by(GAP, 0.0);
    for (index, (text, color)) in cells.into_iter().enumerate() {
        let area = row.cut_left(COLUMNS.get(index).copied().unwrap_or(row.width));
        ui.label(area.inset_by(4.0, 0.0), &text, theme::BODY.size(size).color(color));
    }
}

impl Scene<Session<Homeward>> for ReviewSheet {
    fn update(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Homeward>> {
        self.drawn.update(tick.dt);
        let (Parts { mut heading, figures, mut list, .. }, texts, review) =
            (Parts::new(), &session.texts, &self.review);
        let mut top = heading.cut_top(44.0);
        let is_done = ui.primary_button(top.cut_right(130.0), &texts.get("done")) || ui.back();
        let is_race = self.setup.players.len() > 1;
        ui.label(top, &texts.get("review-title"), theme::HEADING);
        ui.label(heading.cut_top(30.0), &texts.get(self.verdict()), theme::BODY.color(theme::MUTED));

        let sums = [
            (if is_race { "review-opening-race" } else { "review-opening" }, percent(review.opening())),
            ("review-choices", words::points(-review.cost())),
            ("review-luck", words::points(review.luck())),
            (if review.has_won { "home" } else { "lost" }, percent(f64::from(u8::from(review.has_won)))),
        ];
        for (mut row, (label, value)) in figures.rows::<4>(0.0).into_iter().zip(sums) {
            ui.label(row.cut_right(90.0), &value, theme::HEADING.size(28.0).tabular().right());
            ui.label(row, &texts.get(label), theme::BODY);
        }

        let headings = ["roll", "cell", "die", "choice", "luck", "chance"];
        let headings = headings.map(|name| (texts.get(&format!("column-{name}")).into_owned(), theme::MUTED));
        declare_row(ui, list.cut_top(30.0), headings, 15.0);
        let mut pointed = None;
        ui.list(list, review.moments.len(), ROW_HEIGHT, |ui, index, row| {
            pointed = pointed.or(ui.last_is_highlighted().then_some(index));
            declare_row(ui, row, self.cells(index, &review.moments[index], texts), 18.0);
        });
        self.pointed = pointed;
        if is_done { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, _: Frame) {
        let Parts { figures, chart, .. } = Parts::new();
        theme::panel(canvas, SHEET);
        canvas.line(figures.at(0.0, 0.75), figures.at(1.0, 0.75), 1.0, theme::IVORY.alpha(0.25));
        self.draw_chart(canvas, chart);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<Homeward>) -> NextFrame {
        NextFrame::while_moving(self.drawn.is_moving())
    }
}

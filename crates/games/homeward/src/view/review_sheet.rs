//! The screen that splits a match into luck and choice, roll by roll.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{
    Canvas, Color, Ease, FILL, Frame, Next, NextFrame, Rect, Scene, Session, Stage, Texts, Tick, Tween, Ui,
    Vec2,
};

use super::labels::percent;
use super::phone::{self, SPACE};
use super::result::{featured_seat, verdict_message};
use super::{Homeward, labels};
use crate::review::{Review, ReviewedRoll};
use crate::setup::Setup;

const ROW_HEIGHT: f32 = 36.0;
const COLUMN_WIDTHS: [f32; 6] = [70.0, 110.0, 190.0, 380.0, 110.0, FILL];
/// On a phone the choice has a line of its own, under the other five.
const PHONE_ROW_HEIGHT: f32 = 58.0;
const PHONE_COLUMN_WIDTHS: [f32; 5] = [56.0, 82.0, 110.0, 50.0, FILL];
const DRAW_SECONDS: f32 = 0.8;
/// A choice that cost less than this shows as 0 points, and is not called a mistake.
const MIN_MISTAKE_COST: f64 = 0.005;

pub(super) struct ReviewSheet {
    setup: Setup,
    review: Review,
    /// The roll that the pointer or the focus is on.
    pointed: Option<usize>,
    /// How much of the chart is drawn, from 0 to 1.
    drawn: Tween<f32>,
}

struct SheetLayout {
    panel: Rect,
    heading: Rect,
    done: Rect,
    verdict: Rect,
    totals: Rect,
    chart: Rect,
    column_names: Rect,
    list: Rect,
}

impl SheetLayout {
    fn new(stage: Rect) -> Self {
        let [panel, content] = phone::sheet(stage, 640.0);
        if Stage::is_phone(stage) {
            return Self::phone(panel, content);
        }
        let [top, verdict, _, summary, _, column_names, list] =
            content.rows_of([44.0, 30.0, 10.0, 190.0, GAP, 30.0, FILL], 0.0);
        let [heading, done] = top.columns_of([FILL, 130.0], 0.0);
        let [totals, chart] = summary.columns_of([330.0, FILL], MARGIN);
        Self { panel, heading, done, verdict, totals, chart, column_names, list }
    }

    fn phone(panel: Rect, content: Rect) -> Self {
        let [top, body] = content.rows_of([CONTROL_HEIGHT, FILL], SPACE);
        let [heading, done] = top.columns_of([FILL, 110.0], SPACE);
        let [summary, rolls] = if panel.is_upright() {
            body.rows_of([370.0, FILL], SPACE)
        } else {
            body.columns_of([body.width * 0.42, FILL], GAP)
        };
        let [verdict, totals, chart] = summary.rows_of([52.0, 152.0, FILL], 4.0);
        let [column_names, list] = rolls.rows_of([30.0, FILL], 0.0);
        Self { panel, heading, done, verdict, totals, chart, column_names, list }
    }
}

impl ReviewSheet {
    pub(super) fn open(session: &mut Session<Homeward>) -> Next<Session<Homeward>> {
        let Some(walk) = session.current_match().map(|game| game.state()) else { return Next::Stay };
        let players = &session.view.players;
        let person = players.seats_here(&walk.setup).next();
        let review = Review::new(walk, featured_seat(walk, person.unwrap_or(0), players));
        let seconds = if session.settings().reduced_motion() { 0.0 } else { DRAW_SECONDS };
        Next::push(Self {
            setup: walk.setup.clone(),
            review,
            pointed: None,
            drawn: Tween::new(0.0, 1.0, seconds, Ease::InOut),
        })
    }

    fn cells(&self, index: usize, roll: &ReviewedRoll, texts: &Texts) -> [(String, Color); 6] {
        let draft = self.setup.board.draft();
        let turn = &roll.turn;
        let choice = match roll.cost() {
            _ if turn.before.mover().situation.dice().count() == 1 => {
                (texts.get("review-only-die").into_owned(), theme::MUTED)
            }
            cost if cost < MIN_MISTAKE_COST => (texts.get("review-best").into_owned(), theme::GOOD),
            cost => {
                let better = labels::faces(draft.faces(roll.best_die));
                let args = [("die", better.into()), ("points", labels::points(-cost).into())];
                (texts.with("review-better", &args), theme::BAD)
            }
        };
        [
            ((index + 1).to_string(), theme::MUTED),
            (turn.before.mover().situation.cell.to_string(), theme::IVORY),
            (format!("{}  →  {}", labels::faces(draft.faces(turn.die)), turn.face), theme::IVORY),
            choice,
            (labels::points(roll.luck()), theme::IVORY),
            (percent(roll.after), theme::IVORY),
        ]
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Rect, stage: Rect) {
        canvas.rounded_rect(area, theme::CORNER, theme::ROOM);
        let [_, plot] =
            area.inset(20.0).columns_of([if Stage::is_phone(stage) { 44.0 } else { 38.0 }, FILL], 0.0);
        for chance in [0.0, 0.5, 1.0] {
            canvas.line(plot.at(0.0, 1.0 - chance), plot.at(1.0, 1.0 - chance), 1.0, theme::IVORY.alpha(0.1));
            canvas.text(
                &percent(chance.into()),
                plot.at(0.0, 1.0 - chance) - Vec2::X * 10.0,
                phone::caption(stage, 13.0).right(),
            );
        }
        let rolls = &self.review.rolls;
        let point =
            |index: usize, chance: f64| plot.at(index as f32 / rolls.len() as f32, 1.0 - chance as f32);
        if let Some(index) = self.pointed {
            canvas.rect(Rect::spanning(point(index, 1.0), point(index + 1, 0.0)), theme::IVORY.alpha(0.07));
        }
        canvas.clip(Rect { width: area.width * self.drawn.value(), ..area });
        for (index, roll) in rolls.iter().enumerate() {
            let before = point(index, roll.before);
            let chosen = point(index, roll.chosen);
            let after = point(index + 1, roll.after);
            canvas.line(chosen, after, 2.5, theme::ACCENT);
            if roll.cost() >= MIN_MISTAKE_COST {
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
    let columns = row.inset_by(GAP, 0.0).columns_of(COLUMN_WIDTHS, 0.0);
    for (area, (text, color)) in columns.into_iter().zip(cells) {
        ui.label(area.inset_by(4.0, 0.0), &text, theme::BODY.size(size).color(color));
    }
}

/// The line for the choice is left out of a row that is not high enough.
fn declare_phone_row(ui: &mut Ui, row: Rect, cells: [(String, Color); 6], size: f32) {
    let [roll, cell, die, (choice, choice_color), luck, chance] = cells;
    let [upper, lower] = row.inset_by(SPACE, 4.0).rows_of([25.0, FILL], 0.0);
    let columns = upper.columns_of(PHONE_COLUMN_WIDTHS, 0.0);
    for (area, (text, color)) in columns.into_iter().zip([roll, cell, die, luck, chance]) {
        ui.label(area.inset_by(4.0, 0.0), &text, theme::BODY.size(size).color(color));
    }
    if row.height >= PHONE_ROW_HEIGHT - 1.0 {
        let [_, area] = lower.columns_of([PHONE_COLUMN_WIDTHS[0], FILL], 4.0);
        ui.label(area, &choice, theme::CAPTION.color(choice_color));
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
        let layout = SheetLayout::new(tick.stage);
        let is_phone = Stage::is_phone(tick.stage);
        let texts = &session.texts;
        let review = &self.review;
        let is_done = ui.primary_button(layout.done, &texts.get("done")) || ui.back();
        let is_race = self.setup.players.len() > 1;
        ui.label(layout.heading, &texts.get("review-title"), theme::HEADING);
        let verdict = texts.get(verdict_message(review, &self.setup));
        if is_phone {
            ui.paragraph(layout.verdict, &verdict, theme::BODY.size(18.0).color(theme::MUTED));
        } else {
            ui.label(layout.verdict, &verdict, theme::BODY.color(theme::MUTED));
        }

        let totals = [
            (if is_race { "review-opening-race" } else { "review-opening" }, percent(review.opening())),
            ("review-choices", labels::points(-review.cost())),
            (if is_race { "review-luck-race" } else { "review-luck" }, labels::points(review.luck())),
            (if review.has_won { "home" } else { "lost" }, percent(f64::from(u8::from(review.has_won)))),
        ];
        for (row, (message, total)) in layout.totals.rows::<4>(0.0).into_iter().zip(totals) {
            let [label, value] = row.columns_of([FILL, 90.0], 0.0);
            ui.label(value, &total, theme::HEADING.size(28.0).tabular().right());
            ui.label(label, &texts.get(message), theme::BODY);
        }

        let headings = ["roll", "cell", "die", "choice", "luck", "chance"];
        let headings = headings.map(|name| (texts.get(&format!("column-{name}")).into_owned(), theme::MUTED));
        let declare_row = if is_phone { declare_phone_row } else { declare_row };
        declare_row(ui, layout.column_names, headings, if is_phone { 16.0 } else { 15.0 });
        let row_height = if is_phone { PHONE_ROW_HEIGHT } else { ROW_HEIGHT };
        let mut pointed = None;
        ui.list(layout.list, review.rolls.len(), row_height, |ui, index, row| {
            pointed = pointed.or(ui.last_is_highlighted().then_some(index));
            declare_row(ui, row, self.cells(index, &review.rolls[index], texts), 18.0);
        });
        self.pointed = pointed;
        if is_done { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, frame: Frame) {
        let SheetLayout { panel, totals, chart, .. } = SheetLayout::new(frame.stage);
        theme::DEFAULT.draw_panel(canvas, panel);
        canvas.line(totals.at(0.0, 0.75), totals.at(1.0, 0.75), 1.0, theme::IVORY.alpha(0.25));
        self.draw_chart(canvas, chart, frame.stage);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<Homeward>) -> NextFrame {
        NextFrame::while_moving(self.drawn.is_moving())
    }
}

//! The list of lessons.

pub(crate) mod course;
mod drill;
mod lesson;
pub(crate) mod question;

use course::LESSONS;
use drill::Drill;
#[cfg(test)]
pub(crate) use drill::answer_button;
use lesson::LessonTable;
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, Path, Rect, Scene, Session, Stage, Texts, Tick, Ui, Vec2};

use super::{NextScene, Progress, page};
use crate::view::{Craps, art};

const MAX_STARS: u8 = 3;

fn taken(progress: &Progress) -> usize {
    LESSONS.iter().filter(|lesson| progress.lessons.contains_key(lesson.name)).count()
}

pub(super) fn status(progress: &Progress, texts: &Texts) -> String {
    texts.with("lessons-taken", &[("taken", taken(progress).into()), ("count", LESSONS.len().into())])
}

/// For the launcher, once a lesson has been taken.
pub(in crate::view) fn summary(progress: &Progress, texts: &Texts) -> Option<String> {
    let values = [("taken", taken(progress).into()), ("count", LESSONS.len().into())];
    (taken(progress) > 0).then(|| texts.with("summary-lessons", &values))
}

fn title(index: usize, texts: &Texts) -> String {
    texts.get(&format!("lesson-{}", LESSONS[index].name)).into_owned()
}

pub(super) struct List;

struct Card {
    area: Rect,
    number: Vec2,
    title: Rect,
    about: Rect,
    stars: Vec2,
}

/// The lessons' cards, and the row of the mixed drill.
fn lay_out(stage: Rect) -> (Vec<Card>, Rect) {
    let gap = if Stage::is_phone(stage) { 8.0 } else { 16.0 };
    let [grid, drill] = page::body(stage).rows_of([FILL, CONTROL_HEIGHT], page::gap(stage));
    let is_upright = stage.is_upright();
    let columns = if is_upright { 1 } else { 3 };
    let card = |index: usize| {
        let area = grid.row(index / columns, LESSONS.len().div_ceil(columns), gap).column(
            index % columns,
            columns,
            gap,
        );
        let [number, rest] = area.inset_by(GAP, 0.0).columns_of([44.0, FILL], 10.0);
        let [words, stars] = match is_upright {
            true => rest.centered(rest.width, 54.0).columns_of([FILL, 84.0], 0.0),
            false => rest.centered(rest.width, 86.0).rows_of([54.0, FILL], 4.0),
        };
        let [title, about] = words.rows_of([30.0, FILL], 0.0);
        Card { area, number: number.center(), title, about, stars: stars.at(0.0, 0.5) + Vec2::X * 38.0 }
    };
    ((0..LESSONS.len()).map(card).collect(), drill)
}

impl Scene<Session<Craps>> for List {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        let texts = &session.texts;
        let progress = &session.profile.learning;
        let (cards, drill) = lay_out(tick.stage);
        let is_taken = |index: usize| progress.lessons.contains_key(LESSONS[index].name);
        let next = (0..LESSONS.len()).find(|&index| !is_taken(index));
        let mut chosen = None;
        for (index, card) in cards.iter().enumerate() {
            let is_next = Some(index) == next;
            let is_clicked =
                if is_next { ui.primary_button(card.area, "") } else { ui.button(card.area, "") };
            if is_clicked {
                chosen = Some(index);
            }
            let [strong, faint] = if is_next { [theme::INK; 2] } else { [theme::IVORY, theme::MUTED] };
            ui.label(card.title, &title(index, texts), theme::STRONG.color(strong));
            let about = texts.get(&format!("lesson-{}-about", LESSONS[index].name));
            ui.label(card.about, &about, theme::CAPTION.color(faint));
        }
        let taken: Vec<usize> = (0..LESSONS.len()).filter(|&index| is_taken(index)).collect();
        let label = texts.with("drill-mixed-best", &[("best", progress.best_run.into())]);
        let wants_drill = ui.enabled(!taken.is_empty()).button(drill, &label);
        let is_closed = page::heading(ui, tick.stage, &texts.get("lessons"));
        match chosen {
            Some(index) => Next::push(LessonTable::new(index, session.seed())),
            None if wants_drill => Next::push(Drill::mixed(&taken, session.seed())),
            None if is_closed => Next::Pop,
            None => Next::Stay,
        }
    }

    fn draw_over(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        for (index, (card, lesson)) in lay_out(frame.stage).0.iter().zip(LESSONS).enumerate() {
            let stars = session.profile.learning.lessons.get(lesson.name);
            art::blank_chip(
                canvas,
                card.number,
                22.0,
                art::DENOMINATIONS[if stars.is_some() { 3 } else { 4 }].1,
            );
            canvas.text(&(index + 1).to_string(), card.number, theme::STRONG.color(theme::INK).centered());
            draw_stars(canvas, card.stars, 11.0, stars.copied().unwrap_or(0));
        }
    }
}

fn draw_stars(canvas: &mut Canvas, center: Vec2, radius: f32, earned: u8) {
    for star in 0..MAX_STARS {
        let at = center + Vec2::X * (f32::from(star) - 1.0) * radius * 2.4;
        let color = if star < earned { art::GOLD } else { theme::ROOM.alpha(0.45) };
        canvas.fill_path(&Path::star(at, 5, radius, radius * 0.48), color);
    }
}

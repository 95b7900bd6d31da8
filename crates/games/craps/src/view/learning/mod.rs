//! Learning the game: lessons, a night out and the lab. None of them touches the player's chips.

mod lab;
mod lessons;
mod night;
mod page;
mod practice;
mod progress;

pub(super) use lab::open_file;
pub(super) use lessons::summary;
#[cfg(test)]
pub(crate) use lessons::{answer_button, course, question};
use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Stage, Tick, Ui, Vec2, vec2};
pub(crate) use progress::Progress;

use super::{Craps, art};

type NextScene = Next<Session<Craps>>;

/// The screen that offers the three.
pub(super) struct Menu;

/// Each choice's button, and its picture, name, description and status.
fn cards(stage: Rect) -> [[Rect; 5]; 3] {
    let body = page::body(stage);
    let is_upright = stage.is_upright();
    let areas = match is_upright {
        true => body.centered(body.width, body.height.min(840.0)).rows(GAP),
        false => body.centered(body.width, body.height.min(500.0)).columns(page::gap(stage)),
    };
    areas.map(|card| {
        let inside = card.inset(if Stage::is_phone(stage) { 16.0 } else { 26.0 });
        let [picture, words] = match is_upright {
            true => inside.columns_of([140.0, FILL], 16.0),
            false => inside.rows_of([FILL, 224.0], 16.0),
        };
        let [name, about, status] = words.rows_of([40.0, FILL, 26.0], 4.0);
        [card, picture, name, about, status]
    })
}

impl Scene<Session<Craps>> for Menu {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        let texts = &session.texts;
        let progress = &session.profile.learning;
        let choices = [
            ("lessons", lessons::status(progress, texts)),
            ("night", night::status(progress, texts)),
            ("lab", String::new()),
        ];
        let mut chosen = None;
        for ([card, _, name, about, status_area], (key, status)) in cards(tick.stage).into_iter().zip(choices)
        {
            if ui.button(card, "") {
                chosen = Some(key);
            }
            ui.label(name, &texts.get(key), theme::HEADING.size(28.0));
            ui.paragraph(
                about,
                &texts.get(&format!("{key}-about")),
                theme::BODY.size(19.0).color(theme::MUTED),
            );
            ui.label(status_area, &status, theme::STRONG.size(17.0).color(theme::ACCENT));
        }
        let is_closed = page::heading(ui, tick.stage, &texts.get("learn"));
        match chosen {
            Some("lessons") => Next::push(lessons::List),
            Some("night") => Next::push(night::BuyIn::default()),
            Some(_) => Next::push(lab::Lab::default()),
            None if is_closed => Next::Pop,
            None => Next::Stay,
        }
    }

    fn draw_over(&self, _: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let [lessons, night, lab] = cards(frame.stage).map(|card| card[1]);
        for (area, color) in [(lessons, theme::FELT), (night, theme::FELT.darken(0.4)), (lab, theme::ROOM)] {
            canvas.rounded_rect(area, theme::CORNER, color);
        }
        let unit = lessons.width.min(lessons.height * 1.3) / 8.0;
        theme::die(canvas, lessons.center() + vec2(-1.5, 0.3) * unit, 2.4 * unit, -0.2, 3);
        theme::die(canvas, lessons.center() + vec2(1.5, -0.3) * unit, 2.4 * unit, 0.15, 4);

        for (across, height, color) in [(-2.3, 5, 1), (0.0, 9, 3), (2.3, 3, 4)] {
            for level in 0..height {
                let at = night.center() + vec2(across, 1.2 - 0.28 * level as f32) * unit;
                art::blank_chip(canvas, at, 1.1 * unit, art::DENOMINATIONS[color].1);
            }
        }

        let floor = lab.center() + Vec2::Y * 2.2 * unit;
        let shares = [[0.0, 2.6], [1.2, 0.5], [4.2, 0.2], [3.2, 1.0], [0.8, 3.6]];
        for (index, heights) in shares.into_iter().enumerate() {
            for (side, height) in heights.into_iter().enumerate() {
                let foot = floor + Vec2::X * (1.35 * index as f32 + 0.56 * side as f32 - 3.25) * unit;
                let bar = Rect::spanning(foot, foot + vec2(0.5, -height - 0.1) * unit);
                canvas.rounded_rect(bar, 2.0, lab::COLORS[side]);
            }
        }
    }
}

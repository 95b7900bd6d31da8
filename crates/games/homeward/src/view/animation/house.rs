//! The house, and the heart that replaces it when a walker gets home.

use parlor_engine::{Canvas, Context, Draw, Ease, Object, theme};

use super::state::Shown;
use crate::view::sprites::{self, HEART, draw_at};

#[derive(Clone)]
pub(super) struct House;

fn house_scale(shown: &Shown) -> f32 {
    if shown.standings.winner().is_some() { 1.0 - Ease::In.at(shown.ending.value() * 3.0) } else { 1.0 }
}

impl Object<Shown> for House {
    fn update(&mut self, cx: &mut Context<Self, Shown>, _: f32) {
        if house_scale(cx.shared) <= 0.0 {
            cx.destroy_self();
        }
    }
}

impl Draw<Shown> for House {
    fn draw(&self, canvas: &mut Canvas, shown: &Shown, _: f32) {
        draw_at(canvas, shown.home(), house_scale(shown), sprites::house);
    }
}

#[derive(Clone)]
pub(super) struct Heart;

impl Object<Shown> for Heart {
    fn start(&mut self, cx: &mut Context<Self, Shown>) {
        // A replay that jumps to its end gets no confetti.
        if cx.shared.ending.is_moving() {
            for color in [HEART, theme::ACCENT, theme::IVORY, theme::GOOD] {
                cx.shared.burst(cx.shared.home(), color, 18, 420.0);
            }
        }
    }
}

impl Draw<Shown> for Heart {
    fn draw(&self, canvas: &mut Canvas, shown: &Shown, _: f32) {
        draw_at(canvas, shown.home(), 1.15 * Ease::Back.at(shown.ending.value() * 1.4 - 0.4), sprites::heart);
    }
}

//! The pictures of How to play.

use parlor_engine::{Canvas, Device, FILL, HelpPage, Rect, Texts, Vec2, theme, vec2};

use super::art::{self, Portrait};
use super::warlock::pictures;
use super::{SCALE, thumbs};
use crate::rules::Hue;
use crate::rules::classic::{LIVES, SHOT_RADIUS, START_RADIUS};

const RADIUS: f32 = START_RADIUS * SCALE;

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage::new("move").picture(walking),
    HelpPage::new("cast").picture(casting),
    HelpPage::new("hits").picture(shrinking),
    HelpPage::new("warlock").picture(pictures::lava),
    HelpPage::new("spells").picture(pictures::bar),
    HelpPage::new("spell-list").picture(pictures::spell_list),
    HelpPage::new("arenas").picture(pictures::arena_list),
    HelpPage::new("together").picture(side_by_side),
    HelpPage::new("online").picture(friends),
];

fn footsteps(canvas: &mut Canvas, from: Vec2, to: Vec2) {
    let count = (from.distance(to) / 18.0) as u32;
    for step in 1..count {
        canvas.circle(from.lerp(to, step as f32 / count as f32), 2.0, theme::MUTED.alpha(0.6));
    }
}

fn toward(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).direction().unwrap_or_default()
}

fn walking(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let is_touch = texts.device() == Device::Touch;
    let you = if is_touch { area.at(0.52, 0.48) } else { area.at(0.26, 0.66) };
    let spot = if is_touch { area.at(0.86, 0.18) } else { area.at(0.72, 0.3) };
    footsteps(canvas, you, spot);
    art::destination(canvas, spot);
    Portrait::looking(Hue::White, toward(you, spot)).draw(canvas, you, RADIUS);
    if is_touch {
        return theme::DEFAULT.draw_stick(canvas, area.at(0.22, 0.75), Some(toward(you, spot)));
    }
    // A mouse, with its right button lit.
    let mouse = Rect::around(spot + vec2(44.0, 62.0), 46.0, 68.0);
    canvas.rounded_rect(mouse, 23.0, theme::RAISED);
    canvas.scope(|canvas| {
        canvas.clip(Rect::spanning(mouse.at(0.5, 0.0), mouse.at(1.0, 0.45)));
        canvas.rounded_rect(mouse, 23.0, theme::ACCENT);
    });
    canvas.outline(mouse, 23.0, 2.0, theme::MUTED);
    canvas.line(mouse.at(0.5, 0.0), mouse.at(0.5, 0.45), 2.0, theme::MUTED);
    canvas.line(mouse.at(0.0, 0.45), mouse.at(1.0, 0.45), 2.0, theme::MUTED);
}

fn casting(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let is_touch = texts.device() == Device::Touch;
    let [area, below] = area.rows_of([FILL, if is_touch { 120.0 } else { 0.0 }], 0.0);
    let you = area.at(0.2, 0.7);
    let foe = area.at(0.72, 0.2);
    let ahead = area.at(0.82, 0.56);
    footsteps(canvas, foe, ahead);
    art::aim(canvas, you, RADIUS, ahead, art::FLAME);
    Portrait::looking(Hue::Blue, toward(foe, ahead)).draw(canvas, foe, RADIUS);
    Portrait::looking(Hue::White, toward(you, ahead)).draw(canvas, you, RADIUS);
    art::fireball(canvas, you.lerp(ahead, 0.45), SHOT_RADIUS * SCALE);
    if is_touch {
        let button = below.at(0.72, 0.2);
        art::flame_button(canvas, button, 54.0, 1.0);
        thumbs::draw_pad(canvas, button, button + toward(you, ahead) * 70.0, art::FLAME);
    }
}

fn shrinking(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let mut at = area.at(0.0, 0.46) + Vec2::X * 28.0;
    for hits in 0..=LIVES {
        let radius = RADIUS * f32::from(LIVES - hits) / f32::from(LIVES);
        at.x += radius + 15.0;
        if hits < LIVES {
            Portrait { is_wincing: hits > 2, ..Portrait::looking(Hue::Green, Vec2::X * 0.5) }
                .draw(canvas, at, radius);
        } else {
            parlor_engine::Icon::Close.draw(canvas, at, theme::BAD);
        }
        canvas.text(
            &hits.to_string(),
            at + Vec2::Y * (RADIUS + 28.0),
            theme::STRONG.color(theme::MUTED).centered(),
        );
        at.x += radius + 15.0;
    }
}

fn side_by_side(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let halves = area.centered(area.width.min(400.0), 220.0).columns::<2>(0.0);
    for ((half, hue), keys) in
        halves.into_iter().zip(Hue::ALL).zip([["W", "A", "S", "D"], ["↑", "←", "↓", "→"]])
    {
        Portrait::looking(hue, toward(half.center(), area.center())).draw(canvas, half.at(0.5, 0.2), RADIUS);
        for (key, place) in keys.into_iter().zip([-Vec2::Y, -Vec2::X, Vec2::ZERO, Vec2::X]) {
            let cap = Rect::around(half.at(0.5, 0.85) + place * 48.0, 42.0, 42.0);
            canvas.rounded_rect(cap, 8.0, theme::RAISED);
            canvas.label(key, cap, theme::STRONG.color(art::color(hue)).centered());
        }
    }
}

fn friends(canvas: &mut Canvas, area: Rect, _: &Texts) {
    for (index, hue) in Hue::ALL.into_iter().enumerate() {
        let spoke = Vec2::from_angle(index as f32 / Hue::ALL.len() as f32 * std::f32::consts::TAU);
        footsteps(canvas, area.center() + spoke * 60.0, area.center() + spoke * 132.0);
        Portrait::looking(hue, -spoke).draw(canvas, area.center() + spoke * 150.0, 26.0);
    }
    canvas.text("K7QMX", area.center(), theme::HEADING.size(30.0).color(theme::ACCENT).centered());
}

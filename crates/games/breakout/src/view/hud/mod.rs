//! What is shown beside the field and over it: score, lives, effects, banners and hints.

mod cards;
mod timers;

use parlor_engine::figures::grouped;
use parlor_engine::{
    Canvas, Color, Device, Drawing, Ease, FILL, Flow, Play, Rect, TextStyle, Texts, Tween, Vec2, theme, vec2,
};
pub(super) use timers::{draw_effects, draw_effects_without_names};

use super::controls::{REWIND, SKIP};
use super::labels::{clock, difficulty_name, level_name};
use super::layout::{Layout, rewind_button};
use super::{Breakout, tokens, touch, worlds};
use crate::levels::Bonus;
use crate::rules::{Court, Event, Motion, PHASES, Phase, SetRun};

const FIGURE: TextStyle = theme::HEADING.size(32.0).tabular();
const MIN_SHOWN_COMBO: u32 = 3;
const FADE_SECONDS: f32 = 0.3;

#[derive(Debug, Default)]
pub(super) struct Hud {
    score: Tween<f64>,
    progress: Tween<f32>,
    /// From 1 to 0 after a brick breaks.
    combo_pop: Tween<f32>,
    /// From 1 to 0 after a life is lost.
    lost_heart: Tween<f32>,
    /// Opacities.
    serve_hint: Tween<f32>,
    banner: Tween<f32>,
}

/// `layout`, for the device in use.
fn adapted(layout: Layout, texts: &Texts) -> Layout {
    if texts.device() == Device::Touch { layout.touched() } else { layout }
}

/// Declares the Skip button while it can be used, and returns whether it was clicked.
pub(super) fn skip_button(court: &Court, play: &mut Play<Breakout>) -> bool {
    if !court.can_skip() {
        return false;
    }
    let label = play.texts.with("skip-level", &[("key", play.settings.key_label(SKIP, play.texts).into())]);
    play.ui.button(adapted(Layout::of(court, play.stage), play.texts).skip, &label)
}

fn progress(court: &Court) -> f32 {
    if let Some(boss) = court.boss() {
        return 1.0 - f32::from(boss.health) / f32::from(boss.full_health());
    }
    court.bricks_gone as f32 / (court.bricks_gone + court.bricks_left).max(1) as f32
}

fn level_number(court: &Court, run: &SetRun) -> String {
    match court.mission().filter(|_| run.set.levels().len() == 1) {
        Some(mission) => worlds::mission_number(mission),
        None => format!("{} / {}", court.level_index + 1, run.set.levels().len()),
    }
}

/// In the campaign, the time so far and the time to beat.
fn draw_clock(court: &Court, canvas: &mut Canvas, area: Rect, style: TextStyle) {
    let Some(tour) = &court.tour else { return };
    let text = format!("{} / {}", clock(court.stats.ticks), clock(tour.route.par_ticks()));
    canvas.label(
        &text,
        area,
        style.tabular().color(if court.is_within_par() { theme::IVORY } else { theme::MUTED }),
    );
}

fn is_serving(court: &Court) -> bool {
    court.has_ball_to_launch()
        && !court.effects.has(Bonus::Sticky)
        && court.balls().all(|ball| ball.motion != Motion::Flying)
}

fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    canvas.rounded_rect(area, area.height / 2.0, theme::RAISED);
    canvas.rounded_rect(Rect { width: area.width * share.min(1.0), ..area }, area.height / 2.0, color);
}

/// Draws a caption in the column, and returns the row below it.
fn captioned_row(canvas: &mut Canvas, column: &mut Flow, caption: &str, height: f32) -> Rect {
    let [_, heading] = column.take(44.0).rows_of([FILL, 22.0], 0.0);
    canvas.label(caption, heading, theme::CAPTION);
    column.take(height)
}

fn figure(canvas: &mut Canvas, column: &mut Flow, caption: &str, value: &str) {
    let row = captioned_row(canvas, column, caption, 42.0);
    canvas.label(value, row, FIGURE);
}

impl Hud {
    pub(super) fn showing(court: &Court) -> Self {
        Self {
            score: Tween::at(court.score as f64),
            progress: Tween::at(progress(court)),
            serve_hint: Tween::at(is_serving(court).into()),
            ..Self::default()
        }
    }

    pub(super) fn update(&mut self, court: &Court, events: &[Event], dt: f32) {
        for event in events {
            match event {
                Event::Broke { .. } => self.combo_pop = Tween::new(1.0, 0.0, 0.25, Ease::Out),
                Event::LifeLost => self.lost_heart = Tween::new(1.0, 0.0, 0.9, Ease::Linear),
                _ => {}
            }
        }
        self.score.go_to(court.score as f64, 0.4, Ease::Out);
        self.score.update(dt);
        self.progress.go_to(progress(court), FADE_SECONDS, Ease::Out);
        self.serve_hint.go_to(is_serving(court).into(), FADE_SECONDS, Ease::Out);
        self.banner.go_to(matches!(court.phase, Phase::Cleared { .. }).into(), FADE_SECONDS, Ease::Out);
        for tween in [
            &mut self.progress,
            &mut self.combo_pop,
            &mut self.lost_heart,
            &mut self.serve_hint,
            &mut self.banner,
        ] {
            tween.update(dt);
        }
    }

    pub(super) fn draw(&self, court: &Court, canvas: &mut Canvas, layout: Layout, drawing: &Drawing) {
        let texts = drawing.texts;
        let layout = &adapted(layout, texts);
        if layout.stage.is_upright() {
            self.draw_stats_across(court, canvas, layout.stats, texts);
        } else {
            self.draw_stats_down(court, canvas, layout, drawing);
        }
        if drawing.is_playing && texts.device() == Device::Touch {
            touch::draw_buttons(canvas, court, layout.stage, texts);
        } else if drawing.is_playing {
            let mut corner =
                if layout.is_phone() { rewind_button(layout.stage) } else { layout.stats }.down(0.0);
            let row = corner.take_last(30.0);
            let key_width =
                theme::DEFAULT.draw_key(canvas, row.at(0.0, 0.5), &drawing.settings.key_label(REWIND, texts));
            let [_, hint] = row.columns_of([key_width, FILL], 10.0);
            canvas.label(&texts.get("hint-rewind"), hint, theme::CAPTION);
        }
        if layout.is_phone() {
            draw_effects_without_names(court, canvas, layout.effects);
        } else {
            draw_effects(court, canvas, layout.effects, texts);
        }
        self.draw_boss_health(court, canvas, layout.field);
        canvas.scope(|canvas| self.draw_serve_hint(court, canvas, layout.field, drawing));
        canvas.scope(|canvas| self.draw_banner(court, canvas, layout, texts));
    }

    /// Over the field of an upright phone, left of the pause button.
    fn draw_stats_across(&self, court: &Court, canvas: &mut Canvas, area: Rect, texts: &Texts) {
        let [figures, line, track] = area.inset_by(4.0, 0.0).rows_of([60.0, FILL, 6.0], 2.0);
        let [score, second, third, _pause] = figures.columns_of([FILL, 120.0, 120.0, 48.0], 8.0);
        let captioned = |canvas: &mut Canvas, area: Rect, key: &str| {
            let [caption, value] = area.rows_of([22.0, FILL], 0.0);
            canvas.label(&texts.get(key), caption, theme::CAPTION);
            value
        };
        let figure = |canvas: &mut Canvas, area: Rect, key: &str, value: &str| {
            let row = captioned(canvas, area, key);
            canvas.label(value, row, FIGURE.size(28.0));
        };
        figure(canvas, score, "score", &grouped(self.score.value().round() as u64));
        let [name, combo] = line.columns_of([FILL, 150.0], 0.0);
        if let Some((run, level)) = court.run.as_ref().zip(court.level()) {
            let hearts = captioned(canvas, second, "lives");
            tokens::heart(
                canvas,
                hearts.at(0.0, 0.5) + Vec2::X * 13.0,
                13.0,
                theme::BAD.mix(theme::IVORY, self.lost_heart.value()),
            );
            canvas.text(&court.lives.to_string(), hearts.at(0.0, 0.5) + Vec2::X * 34.0, FIGURE.size(28.0));
            figure(canvas, third, "fact-level", &level_number(court, run));
            canvas.label(&level_name(level, texts), name, theme::STRONG.size(19.0));
        } else {
            figure(canvas, second, "fact-time", &clock(court.stats.ticks));
            figure(canvas, third, "bricks-left", &court.bricks_left.to_string());
        }
        if court.combo >= MIN_SHOWN_COMBO {
            let text = format!("{} ×{}", texts.get("combo"), court.combo);
            canvas.label(&text, combo, theme::STRONG.color(theme::ACCENT).tabular().right());
        } else {
            draw_clock(court, canvas, combo, theme::BODY.right());
        }
        bar(canvas, track.offset(Vec2::Y * -4.0), self.progress.value(), theme::ACCENT);
    }

    fn draw_stats_down(&self, court: &Court, canvas: &mut Canvas, layout: &Layout, drawing: &Drawing) {
        let texts = drawing.texts;
        // A phone has no room for the space over the first caption.
        let raised = if layout.is_phone() { 20.0 } else { 0.0 };
        let mut left =
            Rect { y: layout.stats.y - raised, height: layout.stats.height + raised, ..layout.stats }
                .down(0.0);
        figure(canvas, &mut left, &texts.get("score"), &grouped(self.score.value().round() as u64));
        match &court.run {
            Some(run) => {
                self.draw_run(court, run, canvas, &mut left, texts);
                if layout.is_phone() {
                    draw_clock(court, canvas, left.take(22.0), theme::CAPTION);
                } else {
                    let world = court.world().map(|world| worlds::text(world, "", texts));
                    canvas.label(world.as_deref().unwrap_or(run.set.name()), left.take(23.0), theme::CAPTION);
                    canvas.label(&difficulty_name(run.difficulty, texts), left.take(23.0), theme::CAPTION);
                    if court.tour.is_some() {
                        let row = captioned_row(canvas, &mut left, &texts.get("time-and-par"), 36.0);
                        draw_clock(court, canvas, row, FIGURE.size(24.0));
                    }
                }
            }
            None => {
                figure(canvas, &mut left, &texts.get("fact-time"), &clock(court.stats.ticks));
                figure(canvas, &mut left, &texts.get("bricks-left"), &court.bricks_left.to_string());
                let [_, track] = left.take(14.0).rows_of([FILL, 6.0], 0.0);
                bar(canvas, track, self.progress.value(), theme::ACCENT);
            }
        }
        if court.combo >= MIN_SHOWN_COMBO {
            let swell = if drawing.settings.reduced_motion() { 0.0 } else { 12.0 * self.combo_pop.value() };
            let row = captioned_row(canvas, &mut left, &texts.get("combo"), 50.0);
            canvas.label(&format!("×{}", court.combo), row, FIGURE.size(36.0 + swell).color(theme::ACCENT));
        }
    }

    fn draw_run(&self, court: &Court, run: &SetRun, canvas: &mut Canvas, column: &mut Flow, texts: &Texts) {
        const HEARTS_PER_ROW: u32 = 6;
        let height = if court.lives > HEARTS_PER_ROW { 60.0 } else { 34.0 };
        let hearts = captioned_row(canvas, column, &texts.get("lives"), height);
        let place = |index: u32| {
            hearts.min()
                + vec2((index % HEARTS_PER_ROW) as f32, (index / HEARTS_PER_ROW) as f32) * 27.0
                + vec2(11.0, 19.0)
        };
        for index in 0..court.lives {
            tokens::heart(canvas, place(index), 11.0, theme::BAD);
        }
        let lost = self.lost_heart.value();
        tokens::heart(
            canvas,
            place(court.lives) + Vec2::Y * 16.0 * (1.0 - lost),
            11.0,
            theme::MUTED.alpha(lost),
        );

        figure(canvas, column, &texts.get("fact-level"), &level_number(court, run));
        let [_, track, _] = column.take(22.0).rows_of([6.0, 6.0, FILL], 0.0);
        bar(canvas, track, self.progress.value(), theme::ACCENT);
        if let Some(level) = court.level() {
            canvas.label(&level_name(level, texts), column.take(28.0), theme::STRONG.size(19.0));
        }
    }

    /// At the top of the field, with a part for each phase.
    fn draw_boss_health(&self, court: &Court, canvas: &mut Canvas, field: Rect) {
        if court.boss().is_none_or(|boss| boss.health == 0) {
            return;
        }
        let area = Rect::around(field.at(0.5, 0.0) + Vec2::Y * 16.0, 0.28 * field.width, 10.0);
        canvas.rounded_rect(area.inset(-4.0), 9.0, theme::ROOM.alpha(0.8));
        for phase in 0..PHASES {
            let share = (1.0 - self.progress.value()) * f32::from(PHASES) - f32::from(phase);
            bar(canvas, area.column(phase.into(), PHASES.into(), 4.0), share.max(0.0), theme::BAD);
        }
    }
}

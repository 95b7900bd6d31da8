//! What stands beside the field and over it: score, lives, effects, banners and hints.

use parlor_engine::figures::grouped;
use parlor_engine::{
    Canvas, Color, Drawing, Ease, Play, Rect, STAGE, TextStyle, Texts, Tween, Vec2, theme, vec2,
};

use super::controls::{self, FIRE, REWIND, SKIP};
use super::field::Lens;
use super::words::{OUR_AUTHOR, clock, difficulty_name, level_name};
use super::{Breakout, tokens};
use crate::levels::Bonus;
use crate::rules::{Campaign, Court, Event, Motion, POINTS_PER_LEVEL, Phase, TICKS_PER_SECOND};

const SIDE_MARGIN: f32 = 24.0;
const RAIL_CLEARANCE: f32 = 12.0;
const FIGURE: TextStyle = theme::HEADING.size(32.0).tabular();
const EFFECT_HEIGHT: f32 = 46.0;
const SHORTEST_SHOWN_COMBO: u32 = 3;
const FADE_SECONDS: f32 = 0.3;

#[derive(Debug, Default)]
pub(super) struct Hud {
    score: Tween<f64>,
    progress: Tween<f32>,
    /// These three go from 1 to 0.
    combo_pop: Tween<f32>,
    lost_heart: Tween<f32>,
    serve_hint: Tween<f32>,
    banner: Tween<f32>,
}

/// The columns left and right of the field.
fn columns(court: &Court) -> (Rect, Rect) {
    let (field, mut page) = (Lens::on(court).rect(court.field), STAGE.inset(SIDE_MARGIN));
    let width = (field.x - RAIL_CLEARANCE - 2.0 * SIDE_MARGIN).min(200.0);
    page = page.centered(field.width + 2.0 * (width + RAIL_CLEARANCE + SIDE_MARGIN), page.height);
    let (left, mut right) = (page.cut_left(width), page.cut_right(width));
    right.cut_top(theme::PAUSE_BUTTON.bottom());
    (left, right)
}

/// Declares the Skip button while it can be used, and tells whether it was.
pub(super) fn offer_skip(court: &Court, play: &mut Play<Breakout>) -> bool {
    court.can_skip() && {
        let label =
            play.texts.with("skip-level", &[("key", play.settings.key_label(SKIP, play.texts).into())]);
        play.ui.button(columns(court).1.cut_bottom(44.0), &label)
    }
}

fn progress(court: &Court) -> f32 {
    court.bricks_gone as f32 / (court.bricks_gone + court.bricks_left).max(1) as f32
}

fn is_serving(court: &Court) -> bool {
    court.has_ball_to_launch()
        && !court.effects.has(Bonus::Sticky)
        && court.balls.iter().all(|ball| ball.motion != Motion::Flying)
}

fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    canvas.rounded_rect(area, area.height / 2.0, theme::RAISED);
    canvas.rounded_rect(Rect { width: area.width * share.min(1.0), ..area }, area.height / 2.0, color);
}

fn figure(canvas: &mut Canvas, column: &mut Rect, caption: &str, value: &str) {
    column.cut_top(22.0);
    canvas.label(caption, column.cut_top(22.0), theme::CAPTION);
    canvas.label(value, column.cut_top(42.0), FIGURE);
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

    pub(super) fn draw(&self, court: &Court, canvas: &mut Canvas, drawing: &Drawing) {
        let ((mut left, mut right), texts) = (columns(court), drawing.texts);
        figure(canvas, &mut left, &texts.get("score"), &grouped(self.score.value().round() as u64));
        match &court.campaign {
            Some(campaign) => self.draw_campaign(court, campaign, canvas, &mut left, texts),
            None => {
                figure(canvas, &mut left, &texts.get("fact-time"), &clock(court.tally.ticks));
                figure(canvas, &mut left, &texts.get("bricks-left"), &court.bricks_left.to_string());
                left.cut_top(8.0);
                bar(canvas, left.cut_top(6.0), self.progress.value(), theme::ACCENT);
            }
        }
        if court.combo >= SHORTEST_SHOWN_COMBO {
            let swell = if drawing.settings.reduced_motion() { 0.0 } else { 12.0 * self.combo_pop.value() };
            left.cut_top(22.0);
            canvas.label(&texts.get("combo"), left.cut_top(22.0), theme::CAPTION);
            canvas.label(
                &format!("×{}", court.combo),
                left.cut_top(50.0),
                FIGURE.size(36.0 + swell).color(theme::ACCENT),
            );
        }
        if drawing.is_playing {
            let mut row = left.cut_bottom(30.0);
            let width = theme::key_cap(canvas, row.at(0.0, 0.5), &drawing.settings.key_label(REWIND, texts));
            row.cut_left(width + 10.0);
            canvas.label(&texts.get("hint-rewind"), row, theme::CAPTION);
        }
        right.cut_bottom(44.0 + theme::GAP);
        draw_effects(court, canvas, right, texts);
        canvas.scope(|canvas| self.draw_serve_hint(court, canvas, drawing));
        canvas.scope(|canvas| self.draw_banner(court, canvas, texts));
    }

    fn draw_campaign(
        &self,
        court: &Court,
        campaign: &Campaign,
        canvas: &mut Canvas,
        column: &mut Rect,
        texts: &Texts,
    ) {
        const HEARTS_A_ROW: u32 = 6;
        column.cut_top(22.0);
        canvas.label(&texts.get("lives"), column.cut_top(22.0), theme::CAPTION);
        let hearts = column.cut_top(if court.lives > HEARTS_A_ROW { 60.0 } else { 34.0 });
        let place = |index: u32| {
            hearts.min()
                + vec2((index % HEARTS_A_ROW) as f32, (index / HEARTS_A_ROW) as f32) * 27.0
                + vec2(11.0, 19.0)
        };
        (0..court.lives).for_each(|index| tokens::heart(canvas, place(index), 11.0, theme::BAD));
        let lost = self.lost_heart.value();
        tokens::heart(
            canvas,
            place(court.lives) + Vec2::Y * 16.0 * (1.0 - lost),
            11.0,
            theme::MUTED.alpha(lost),
        );

        let number = format!("{} / {}", court.level_index + 1, campaign.set.levels().len());
        figure(canvas, column, &texts.get("fact-level"), &number);
        column.cut_top(6.0);
        bar(canvas, column.cut_top(6.0), self.progress.value(), theme::ACCENT);
        column.cut_top(10.0);
        if let Some(level) = court.level() {
            canvas.label(&level_name(level, texts), column.cut_top(28.0), theme::STRONG.size(19.0));
        }
        canvas.label(campaign.set.name(), column.cut_top(23.0), theme::CAPTION);
        canvas.label(&difficulty_name(campaign.difficulty, texts), column.cut_top(23.0), theme::CAPTION);
    }

    fn draw_serve_hint(&self, court: &Court, canvas: &mut Canvas, drawing: &Drawing) {
        if self.serve_hint.value() <= 0.0 {
            return;
        }
        let (field, texts) = (Lens::on(court).rect(court.field), drawing.texts);
        canvas.opacity(self.serve_hint.value());
        let mut lines = Vec::new();
        if let Some(level) = court.level().filter(|_| court.bricks_gone == 0) {
            lines.push((level_name(level, texts), 44.0, theme::HEADING));
            if !level.author().is_empty() && level.author() != OUR_AUTHOR {
                lines.push((
                    texts.with("by-author", &[("author", level.author().into())]),
                    26.0,
                    theme::CAPTION,
                ));
            }
        }
        if drawing.is_playing {
            let key = drawing.settings.key_label(FIRE, texts);
            lines.push((texts.with("hint-launch", &[("key", key.into())]), 30.0, theme::BODY.size(19.0)));
            if !controls::follows_pointer(court, drawing.settings) {
                lines.push((texts.get("hint-drag").into_owned(), 26.0, theme::CAPTION));
            }
        }
        if lines.is_empty() {
            return;
        }
        let height: f32 = lines.iter().map(|line| line.1).sum();
        let width = lines.iter().map(|line| canvas.text_width(&line.0, line.2)).fold(0.0, f32::max);
        let mut card = Rect::around(field.at(0.5, 0.73), width.min(field.width - 120.0), height);
        canvas.rounded_rect(card.inset_by(-28.0, -12.0), 16.0, theme::ROOM.alpha(0.78));
        for (text, height, style) in lines {
            canvas.label(&text, card.cut_top(height), style.centered());
        }
    }

    fn draw_banner(&self, court: &Court, canvas: &mut Canvas, texts: &Texts) {
        if !matches!(court.phase, Phase::Cleared { .. }) {
            return;
        }
        let shown = self.banner.value();
        canvas.opacity(shown);
        let mut card = Rect::around(STAGE.at(0.5, 0.5) + Vec2::Y * 20.0 * (1.0 - shown), 460.0, 110.0);
        theme::panel(canvas, card.inset(-20.0));
        canvas.label(
            &texts.get("level-cleared"),
            card.cut_top(70.0),
            theme::DISPLAY.size(52.0).color(theme::ACCENT).centered(),
        );
        let remark = match court.bricks_gone {
            0 => texts.get("nothing-to-break").into_owned(),
            _ => format!("+{}", grouped(POINTS_PER_LEVEL)),
        };
        canvas.label(&remark, card, theme::STRONG.centered());
    }
}

fn draw_effects(court: &Court, canvas: &mut Canvas, mut column: Rect, texts: &Texts) {
    let height = EFFECT_HEIGHT.min(column.height / court.effects.running().count().max(1) as f32);
    for bonus in court.effects.running() {
        let mut row = column.cut_top(height).cut_top(32.0);
        tokens::draw(canvas, bonus, row.cut_left(52.0).at(0.42, 0.5), 0.78);
        let share = court.effects.ticks_left(bonus) as f32 / (bonus.seconds() * TICKS_PER_SECOND) as f32;
        bar(canvas, row.cut_bottom(5.0), share, tokens::color(bonus));
        canvas.label(&tokens::name(bonus, texts), row, theme::CAPTION.color(theme::IVORY));
    }
}

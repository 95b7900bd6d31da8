//! The cards over the field, before a serve and after a level.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Device, Drawing, FILL, Rect, Texts, Vec2, theme};

use super::Hud;
use crate::rules::{Court, Phase};
use crate::view::classic_start::awaits_bat;
use crate::view::controls::{self, FIRE};
use crate::view::labels::{credit, level_name};
use crate::view::layout::Layout;
use crate::view::worlds;

impl Hud {
    pub(super) fn draw_serve_hint(&self, court: &Court, canvas: &mut Canvas, field: Rect, drawing: &Drawing) {
        if self.serve_hint.value() <= 0.0 {
            return;
        }
        let texts = drawing.texts;
        canvas.opacity(self.serve_hint.value());
        let mut lines = Vec::new();
        if let Some(level) = court.level().filter(|_| court.bricks_gone == 0) {
            lines.push((level_name(level, texts), 44.0, theme::HEADING));
            lines.extend(credit(level, texts).map(|credit| (credit, 26.0, theme::CAPTION)));
        }
        if let Some(mission) = court.mission().filter(|mission| mission.is_boss() || court.bricks_gone == 0) {
            for line in worlds::advice(mission, texts).lines().filter(|_| drawing.is_playing) {
                lines.push((
                    line.to_owned(),
                    26.0,
                    theme::BODY.size(18.0).color(worlds::look(mission.world).accent),
                ));
            }
        }
        if drawing.is_playing {
            let key = drawing.settings.key_label(FIRE, texts);
            let hint = if awaits_bat(court) { "hint-take-hold" } else { "hint-launch" };
            lines.push((texts.with(hint, &[("key", key.into())]), 30.0, theme::BODY.size(19.0)));
            if texts.device() == Device::Touch || !controls::follows_pointer(court, drawing.settings) {
                lines.push((texts.get("hint-drag").into_owned(), 26.0, theme::CAPTION));
            }
        }
        if lines.is_empty() {
            return;
        }
        let height: f32 = lines.iter().map(|(_, height, _)| height).sum();
        let width = lines.iter().map(|(text, _, style)| canvas.text_width(text, *style)).fold(0.0, f32::max);
        let mut card = Rect::around(field.at(0.5, 0.73), width.min(field.width - 120.0), height);
        // In a small field it must stay clear of the ball on the bat.
        card.y = card.y.min(field.bottom() - 90.0 - height);
        canvas.rounded_rect(card.inset_by(-28.0, -12.0), 16.0, theme::ROOM.alpha(0.78));
        let mut rows = card.down(0.0);
        for (text, height, style) in lines {
            canvas.label(&text, rows.take(height), style.centered());
        }
    }

    pub(super) fn draw_banner(&self, court: &Court, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        if !matches!(court.phase, Phase::Cleared { .. }) {
            return;
        }
        let shown = self.banner.value();
        canvas.opacity(shown);
        let middle = if layout.is_phone() { layout.field } else { layout.stage }.center();
        let card = Rect::around(
            middle + Vec2::Y * 20.0 * (1.0 - shown),
            (layout.field.width - 100.0).min(460.0),
            110.0,
        );
        theme::DEFAULT.draw_panel(canvas, card.inset(-20.0));
        let [title, subtitle] = card.rows_of([70.0, FILL], 0.0);
        canvas.label(
            &texts.get(if court.boss().is_some() { "boss-beaten" } else { "level-cleared" }),
            title,
            theme::DISPLAY.size(52.0).color(theme::ACCENT).centered(),
        );
        let remark = match court.clearing_points() {
            0 => texts.get("nothing-to-break").into_owned(),
            points => format!("+{}", grouped(points)),
        };
        canvas.label(&remark, subtitle, theme::STRONG.centered());
    }
}

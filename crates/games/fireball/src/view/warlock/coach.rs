//! What the practice asks for, and what marks it on the field.

use parlor_engine::{Canvas, Drawing, FILL, Play, Rect, theme, vec2};

use super::{PLATE, sounds};
use crate::rules::warlock::practice::{Lesson, MARK, MARK_RADIUS, TO_LAVA};
use crate::rules::warlock::{Phase, Warlock};
use crate::view::controls::{DOWN, LEFT, RIGHT, SPELLS, UP};
use crate::view::layout::{EDGE, Layout, PAUSE_WIDTH, TOP_BAR_HEIGHT};
use crate::view::{Fireball, SCALE};

const FLASH_SECONDS: f32 = 0.8;
/// The steps of the list, each by its first lesson.
const STEPS: [Lesson; 7] =
    [Lesson::Walk, Lesson::Cast, Lesson::Burn, Lesson::Push, Lesson::Shop, Lesson::Spell, Lesson::Duel];
const STEP_HEIGHT: f32 = 28.0;

/// Its name in the keys of messages.
fn name(lesson: Lesson) -> &'static str {
    ["walk", "cast", "burn", "escape", "push", "shop", "spell", "duel"][lesson as usize]
}

#[derive(Debug, Default)]
pub(super) struct Coach {
    lesson: Option<Lesson>,
    /// From 1 as a lesson is done down to 0.
    flash: f32,
}

impl Coach {
    pub(super) fn update(&mut self, arena: &Warlock, play: &mut Play<Fireball>) {
        self.flash = (self.flash - play.dt / FLASH_SECONDS).max(0.0);
        if std::mem::replace(&mut self.lesson, arena.lesson).is_some_and(|last| Some(last) != arena.lesson) {
            self.flash = 1.0;
            play.tick.play(sounds::CATCH);
        }
    }

    /// It takes the place of the scores, so on a phone there is room only for what to do now.
    pub(super) fn draw(&self, arena: &Warlock, layout: Layout, canvas: &mut Canvas, drawing: &Drawing) {
        let Some(lesson) = arena.lesson else { return };
        let is_done = matches!(arena.phase, Phase::Aftermath(_) | Phase::Over);
        let plate = if layout.is_upright {
            Rect::new(EDGE, 6.0, layout.stage.width - EDGE - PAUSE_WIDTH, TOP_BAR_HEIGHT)
        } else if layout.is_phone {
            Rect::new(EDGE, EDGE, 204.0, 176.0)
        } else {
            Rect::new(16.0, 16.0, 300.0, 204.0 + STEPS.len() as f32 * STEP_HEIGHT)
        };
        let color = theme::ACCENT.mix(theme::GOOD, if is_done { 1.0 } else { self.flash });
        canvas.rounded_rect(plate, 16.0, PLATE.mix(theme::GOOD, 0.25 * self.flash));
        canvas.outline(plate.inset(1.0), 15.0, 2.0, color.alpha(0.7));
        let text =
            if is_done { drawing.texts.get("lesson-done").into() } else { instruction(lesson, drawing) };
        if layout.is_phone {
            canvas.paragraph(&text, plate.inset_by(12.0, 6.0), theme::BODY.size(17.0));
            return;
        }
        let [heading, words, list] = plate.inset_by(18.0, 14.0).rows_of([30.0, 132.0, FILL], 6.0);
        canvas.label(&drawing.texts.get("practice"), heading, theme::STRONG.color(color));
        canvas.paragraph(&text, words, theme::BODY.size(19.0));
        let current = STEPS.iter().filter(|step| **step <= lesson).count() - usize::from(!is_done);
        for (index, step) in STEPS.into_iter().enumerate() {
            let [mark, label] = list.row(index, STEPS.len(), 0.0).columns_of([20.0, FILL], 8.0);
            let at = mark.center();
            let ink = if index == current { theme::IVORY } else { theme::MUTED };
            if index < current {
                canvas.circle(at, 9.0, theme::GOOD);
                canvas.line(at + vec2(-4.0, 0.0), at + vec2(-1.0, 3.5), 2.2, theme::INK);
                canvas.line(at + vec2(-1.0, 3.5), at + vec2(4.5, -3.5), 2.2, theme::INK);
            } else {
                canvas.ring(at, 8.0, 2.0, if index == current { color } else { ink.alpha(0.5) });
            }
            canvas.label(
                &drawing.texts.get(&format!("step-{}", name(step))),
                label,
                theme::CAPTION.color(ink),
            );
        }
    }
}

fn instruction(lesson: Lesson, drawing: &Drawing) -> String {
    let key = |control| drawing.settings.key_label(control, drawing.texts);
    let keys = match lesson {
        Lesson::Walk => [UP, LEFT, DOWN, RIGHT].map(key).join(" "),
        Lesson::Spell => key(SPELLS[1]),
        _ => key(SPELLS[0]),
    };
    drawing.texts.with(&format!("lesson-{}", name(lesson)), &[("keys", keys.into())])
}

/// A ring that pulses round what the lesson is about. The canvas is in the field's units.
pub(super) fn draw_mark(arena: &Warlock, seconds: f32, canvas: &mut Canvas) {
    let center = match arena.lesson {
        Some(Lesson::Walk) => MARK,
        Some(Lesson::Cast) => arena.fighters[1].position,
        Some(Lesson::Burn) => TO_LAVA * (arena.ground_radius + MARK_RADIUS),
        _ => return,
    } * SCALE;
    let radius = MARK_RADIUS * SCALE;
    let pulse = seconds.fract();
    canvas.glow(center, radius * 2.0, theme::GOOD.alpha(0.3));
    canvas.ring(center, radius, 3.5, theme::GOOD);
    canvas.ring(center, radius * (1.0 + 0.6 * pulse), 2.5, theme::GOOD.alpha(1.0 - pulse));
}

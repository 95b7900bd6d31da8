//! The screen on which a stage is chosen.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Frame, Icon, Next, Rect, Scene, Session, Texts, Tick, Ui, Vec2};

use super::progress::{LAST_STAGE, Progress};
use super::{draw_rivals, draw_stars, words};
use crate::rules::gauntlet::{PRACTICE, STAGES, Stage};
use crate::view::layout::{EDGE, Layout};
use crate::view::options::level_name;
use crate::view::{Fireball, art, warlock};

struct Parts {
    heading: Rect,
    close: Rect,
    tiles: Rect,
    card: Rect,
    button: Rect,
    is_phone: bool,
}

impl Parts {
    fn new(stage: Rect) -> Self {
        let Layout { is_phone, is_upright, .. } = Layout::new(stage, false);
        let whole = if is_phone { stage.inset(EDGE) } else { stage.centered(1120.0, 640.0) };
        let [header, body] = whole.rows_of([CONTROL_HEIGHT, FILL], if is_phone { 6.0 } else { 20.0 });
        let [heading, close] = header.columns_of([FILL, CONTROL_HEIGHT], GAP);
        let [tiles, card, button] = if is_upright {
            body.rows_of([FILL, 350.0, 60.0], GAP)
        } else {
            let [tiles, side] = body.columns_of([FILL, 440.0], if is_phone { GAP } else { 28.0 });
            let [card, button] = side.rows_of([FILL, 60.0], if is_phone { 8.0 } else { GAP });
            [tiles, card, button]
        };
        Self { heading, close, tiles, card, button, is_phone }
    }

    fn tile(&self, stage: u8) -> Rect {
        let gap = if self.is_phone { 8.0 } else { GAP };
        self.tiles.row(usize::from(stage / 3), 3, gap).column(usize::from(stage % 3), 3, gap)
    }
}

pub(in crate::view) struct LadderScreen {
    chosen: u8,
    /// How lit each tile is by the pointer or the focus.
    highlights: [f32; STAGES.len()],
}

impl LadderScreen {
    pub(in crate::view) fn new(progress: &Progress) -> Self {
        Self { chosen: progress.next(), highlights: Default::default() }
    }

    fn draw_tile(&self, index: u8, tile: Rect, progress: &Progress, texts: &Texts, canvas: &mut Canvas) {
        let stage = &STAGES[usize::from(index)];
        let highlight = self.highlights[usize::from(index)];
        let is_open = progress.is_open(index);
        let fill = if is_open { theme::RAISED } else { theme::PANEL };
        canvas.rounded_rect(tile, 16.0, fill.lighten(0.05 * highlight));
        let rim = if index == self.chosen { theme::ACCENT } else { theme::IVORY.alpha(0.6 * highlight) };
        canvas.outline(tile.inset(1.5), 15.0, 3.0, rim);
        let [face, name, stars] = tile.inset_by(6.0, 7.0).rows_of([FILL, 24.0, 20.0], 0.0);
        if index != PRACTICE {
            canvas.text(&index.to_string(), tile.min() + Vec2::splat(18.0), theme::CAPTION.bold().centered());
        }
        canvas.scope(|canvas| {
            canvas.opacity(if is_open { 1.0 } else { 0.22 });
            draw_rivals(stage, face.inset_by(0.0, face.height * 0.06), canvas);
        });
        let text = if index == PRACTICE { texts.get("practice").into() } else { words(stage, "", texts) };
        let style = theme::STRONG.size(17.0).color(if is_open { theme::IVORY } else { theme::MUTED });
        canvas.label(&text, name, style.centered());
        if !is_open {
            draw_lock(stars.center(), canvas);
        } else if index != PRACTICE {
            draw_stars(stars.center(), 8.5, progress.stars(index), canvas);
        } else if progress.stars(index) > 0 {
            canvas.label(&texts.get("practice-done"), stars, theme::CAPTION.color(theme::GOOD).centered());
        }
    }

    fn draw_card(&self, card: Rect, is_phone: bool, texts: &Texts, canvas: &mut Canvas) {
        let stage = &STAGES[usize::from(self.chosen)];
        let color = art::color(stage.rivals[0].hue);
        canvas.rounded_rect(card, 18.0, theme::PANEL.mix(color, 0.05));
        canvas.outline(card.inset(0.75), 18.0, 1.5, color.alpha(0.4));
        let (margin, top_height, gap) = if is_phone { (14.0, 92.0, 5.0) } else { (24.0, 140.0, 14.0) };
        let [top, taunt, spells, tip, goals] =
            card.inset(margin).rows_of([top_height, 46.0, 40.0, FILL, 66.0], gap);
        let [face, who] = top.columns_of([top_height * 1.1, FILL], GAP);
        draw_rivals(stage, face, canvas);
        let [name, title, setting] = who.centered(who.width, 90.0).rows_of([40.0, 26.0, FILL], 0.0);
        canvas.label(&words(stage, "", texts), name, theme::HEADING.size(30.0).color(color.lighten(0.3)));
        canvas.label(&words(stage, "-title", texts), title, theme::BODY.size(18.0));
        canvas.label(&describe(stage, texts), setting, theme::CAPTION);
        canvas.paragraph(
            &words(stage, "-taunt", texts),
            taunt,
            theme::BODY.size(17.0).color(color.lighten(0.5)),
        );
        if self.chosen == PRACTICE {
            canvas.paragraph(
                &words(stage, "-tip", texts),
                Rect::spanning(spells.min(), goals.max()),
                theme::BODY.size(17.0),
            );
            return;
        }
        let mut row = spells.across(8.0);
        for spell in stage.rivals.iter().flat_map(|rival| rival.spells) {
            warlock::spell_tile(canvas, *spell, row.take(spells.height));
        }
        if stage.rival_gold > 0 {
            let gold = texts.with("rival-gold", &[("gold", u32::from(stage.rival_gold).into())]);
            canvas.label(&gold, row.rest(), theme::CAPTION.right());
        }
        canvas.paragraph(
            &words(stage, "-tip", texts),
            tip,
            theme::BODY.size(if is_phone { 16.0 } else { 18.0 }),
        );
        for (line, goal) in goals.rows::<3>(0.0).into_iter().zip(["goal-win", "goal-rounds", "goal-damage"]) {
            let [star, text] = line.columns_of([18.0, FILL], 8.0);
            super::draw_star(star.center(), 8.0, true, canvas);
            canvas.label(&texts.get(goal), text, theme::CAPTION);
        }
    }
}

/// Where it is fought, and how well its rivals play.
fn describe(stage: &Stage, texts: &Texts) -> String {
    let arena = stage.arena.map_or("gauntlet-arenas".into(), |arena| format!("arena-{}", arena.name()));
    format!("{} · {}", texts.get(&arena), level_name(stage.level, texts))
}

fn draw_lock(center: Vec2, canvas: &mut Canvas) {
    canvas.ring(center - Vec2::Y * 3.0, 4.2, 2.0, theme::MUTED);
    canvas.rounded_rect(Rect::around(center + Vec2::Y * 3.0, 14.0, 10.0), 2.0, theme::MUTED);
}

impl Scene<Session<Fireball>> for LadderScreen {
    fn update(
        &mut self,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Fireball>> {
        let parts = Parts::new(tick.stage);
        let mut starts = false;
        for stage in 0..=LAST_STAGE {
            let tile = ui.region(parts.tile(stage));
            self.highlights[usize::from(stage)] = tile.highlight;
            // A second click on a stage starts it.
            starts |= tile.clicked && self.chosen == stage;
            if tile.clicked || tile.focused {
                self.chosen = stage;
            }
        }
        let is_open = session.profile.gauntlet.is_open(self.chosen);
        let label = match self.chosen {
            PRACTICE => session.texts.get("practice-start").into(),
            _ if is_open => session.texts.get("gauntlet-fight").into(),
            stage => {
                let name = words(&STAGES[usize::from(stage - 1)], "", &session.texts);
                session.texts.with("gauntlet-locked", &[("name", name.into())])
            }
        };
        starts |= ui.enabled(is_open).primary_button(parts.button, &label);
        if ui.pointer_button(parts.close, Icon::Close) || ui.back() {
            Next::Pop
        } else if starts && is_open {
            session.view.chosen_stage = Some(self.chosen);
            session.play("gauntlet")
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<Fireball>, canvas: &mut Canvas, frame: Frame) {
        let parts = Parts::new(frame.stage);
        let texts = &session.texts;
        let progress = &session.profile.gauntlet;
        let arena = STAGES[usize::from(self.chosen)].arena.unwrap_or_default();
        canvas.scope(|canvas| warlock::backdrop_of(arena, canvas, frame.stage));
        let width = canvas.label(&texts.get("mode-gauntlet"), parts.heading, theme::HEADING);
        if let Some(summary) = progress.summary(texts) {
            let [_, beside] = parts.heading.columns_of([width, FILL], GAP);
            canvas.label(&summary, beside, theme::CAPTION.size(18.0).right());
        }
        for stage in 0..=LAST_STAGE {
            self.draw_tile(stage, parts.tile(stage), progress, texts, canvas);
        }
        self.draw_card(parts.card, parts.is_phone, texts, canvas);
    }
}

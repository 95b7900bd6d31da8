//! Between rounds: a card for each spell, the standings, and the Ready button.

mod card;
mod layout;
mod stalls;

use card::Offer;
use layout::ShopLayout;
use parlor_engine::{Canvas, Drawing, Ease, FILL, Play, Rect, Vec2, theme};
pub(super) use stalls::Stalls;

use super::icons::{self, GOLD};
use super::{bar, scenery, scoreboard};
use crate::rules::Action;
use crate::rules::warlock::{Fighter, Phase, Spell, Warlock};
use crate::view::controls::SPELLS;
use crate::view::layout::Layout;
use crate::view::players::Players;
use crate::view::{Fireball, art, gauntlet};

/// It takes no input while it comes in, so that a key meant for the fight buys nothing.
const ENTRANCE_SECONDS: f32 = 0.25;
const FLASH_SECONDS: f32 = 0.5;

/// Lights the card of the spell that was last bought or returned.
#[derive(Clone, Copy, Debug, Default)]
struct Flash {
    spell: Option<Spell>,
    /// From 1 down to 0.
    strength: f32,
}

impl Flash {
    fn new(spell: Spell) -> Self {
        Self { spell: Some(spell), strength: 1.0 }
    }

    fn fade(&mut self, dt: f32) {
        self.strength = (self.strength - dt / FLASH_SECONDS).max(0.0);
    }

    fn strength_of(self, spell: Spell) -> f32 {
        if self.spell == Some(spell) { self.strength } else { 0.0 }
    }
}

#[derive(Debug, Default)]
pub(super) struct Shop {
    pub(super) is_open: bool,
    seconds_open: f32,
    /// How lit each card is by the pointer or the focus.
    highlights: [f32; Spell::ALL.len()],
    /// The spell that is pointed at, or that a finger rested on or tapped last.
    described: Option<Spell>,
    flash: Flash,
    /// The gold as it is shown, which counts toward the real amount.
    gold: f32,
}

impl Shop {
    pub(super) fn control(&mut self, arena: &Warlock, me: &Fighter, play: &mut Play<Fireball>) {
        if self.seconds_open < ENTRANCE_SECONDS {
            return;
        }
        let parts = ShopLayout::new(arena, Layout::of_tick(play));
        self.described = None;
        for spell in Spell::ALL {
            let card = play.ui.region(parts.card(spell));
            if card.hovered || card.focused {
                self.described = Some(spell);
            }
            self.highlights[spell as usize] = card.highlight;
            if card.clicked {
                play.act(Action::Buy(spell));
            }
        }
        let has_bought = !me.purchases.is_empty();
        if play.ui.enabled(has_bought).button(parts.undo, &play.texts.get("shop-undo")) {
            play.act(Action::Undo);
        }
        // The practice's lesson is to buy something.
        let can_leave = has_bought || arena.lesson.is_none();
        if play.ui.enabled(can_leave).primary_button(parts.ready, &play.texts.get("shop-ready")) {
            play.act(Action::Ready);
        }
    }

    /// `me` is the fighter of a person who is at the controls.
    pub(super) fn update(&mut self, arena: &Warlock, me: Option<&Fighter>, dt: f32) {
        let Some(me) = me.filter(|me| arena.phase == Phase::Shop && !me.is_ready) else {
            *self = Self { gold: self.gold, ..Self::default() };
            return;
        };
        self.is_open = true;
        self.seconds_open += dt;
        self.flash.fade(dt);
        self.gold = parlor_engine::lerp(self.gold, me.gold as f32, 10.0 * dt);
    }

    pub(super) fn flash_card(&mut self, spell: Spell) {
        self.flash = Flash::new(spell);
    }

    pub(super) fn draw(
        &self,
        arena: &Warlock,
        me: &Fighter,
        players: &Players,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let texts = drawing.texts;
        let layout = Layout::of_frame(drawing);
        let parts = ShopLayout::new(arena, layout);
        canvas.opacity(Ease::Out.at(self.seconds_open / ENTRANCE_SECONDS));
        if layout.is_phone {
            canvas.rect(layout.stage, theme::PANEL);
            canvas.cover(layout.stage);
        } else {
            canvas.rect(layout.stage, theme::ROOM.alpha(0.5));
            theme::DEFAULT.draw_panel(canvas, parts.panel);
        }
        canvas.rounded_rect(parts.gold, parts.gold.height / 2.0, theme::ROOM);
        icons::coin(canvas, parts.gold.at(0.0, 0.5) + Vec2::X * 26.0, 12.0);
        canvas.label(
            &format!("{:.0}", self.gold),
            parts.gold.inset_by(20.0, 0.0),
            theme::HEADING.size(27.0).color(GOLD).tabular().right(),
        );
        let width = canvas.label(&texts.get("shop"), parts.heading, theme::HEADING);
        let (about, ink) = match arena.lesson {
            Some(_) if me.purchases.is_empty() => (texts.get("lesson-shop"), theme::GOOD),
            Some(_) => (texts.get("lesson-ready"), theme::GOOD),
            None => (texts.get("shop-about"), if layout.is_phone { theme::IVORY } else { theme::MUTED }),
        };
        let offer = |spell| Offer { arena, me, spell, texts };
        if layout.is_phone {
            canvas.rounded_rect(parts.detail, 14.0, theme::ROOM);
            let inside = parts.detail.inset_by(12.0, 8.0);
            if let Some(spell) = self.described {
                offer(spell).draw_detail(canvas, inside);
            } else {
                let [what, how] = inside.rows(0.0);
                canvas.label(&about, what, theme::CAPTION.color(ink));
                canvas.label(&texts.get("shop-describe"), how, theme::CAPTION.color(theme::IVORY));
            }
        } else {
            let [_, beside] = parts.heading.columns_of([width, FILL], 20.0);
            let beside = beside.inset_by(6.0, 0.0).offset(Vec2::Y * 4.0);
            canvas.label(&about, beside, theme::CAPTION.size(17.0).color(ink));
        }
        for spell in Spell::ALL {
            let flash = self.flash.strength_of(spell);
            let highlight = self.highlights[spell as usize];
            canvas
                .scope(|canvas| offer(spell).draw_card(canvas, parts.card(spell), layout, highlight, flash));
        }
        draw_slots(me, &parts, layout, canvas, drawing);
        draw_standings(arena, players, &parts, layout, canvas, drawing);
    }
}

/// The spells that are owned, with their keys.
fn draw_slots(me: &Fighter, parts: &ShopLayout, layout: Layout, canvas: &mut Canvas, drawing: &Drawing) {
    for (index, slot) in me.slots.into_iter().enumerate() {
        let area = parts.slot(index);
        match slot {
            Some(slot) => bar::icon(canvas, area, slot, 1.0),
            None => canvas.outline(area.inset(1.0), 12.0, 1.5, theme::IVORY.alpha(0.14)),
        }
        if !layout.has_thumbs {
            bar::key_tag(canvas, area, &drawing.settings.key_label(SPELLS[index], drawing.texts));
        }
    }
    if parts.slots_note.has_area() {
        let note = parts.slots_note.inset_by(if layout.is_phone { 8.0 } else { 4.0 }, 6.0);
        canvas.paragraph(&drawing.texts.get("shop-slots"), note, layout.small(theme::CAPTION, 15.0));
    }
}

fn draw_standings(
    arena: &Warlock,
    players: &Players,
    parts: &ShopLayout,
    layout: Layout,
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    let texts = drawing.texts;
    let title = parts.round.inset_by(8.0, 0.0);
    canvas.label(&scoreboard::round_name(arena, texts), title, theme::STRONG.fit(150.0));
    if !layout.is_phone {
        canvas.label(&texts.get("points"), title, theme::CAPTION.size(13.0).right());
        // What is worth buying depends on where the round is fought.
        canvas.label(&scenery::name(arena.kind(), texts), title.offset(Vec2::Y * 24.0), theme::CAPTION);
    }
    scoreboard::draw_rows(arena, players, canvas, parts.standings, parts.standings_columns, drawing);
    if !layout.is_phone {
        let [_, below] = parts.standings.rows_of([scoreboard::rows_height(arena, 1), FILL], 0.0);
        draw_rival(arena, below.inset(8.0), canvas, drawing);
    }
    if parts.scoring_note.has_area() {
        let note = parts.scoring_note.inset_by(8.0, 0.0);
        canvas.paragraph(&texts.get("shop-points"), note, layout.small(theme::CAPTION, 14.0));
    }
    if players.is_online {
        let left = (arena.tuning().round.shop - arena.seconds).ceil() as u32;
        let style =
            theme::STRONG.size(17.0).color(if left <= 5 { theme::BAD } else { theme::MUTED }).centered();
        canvas.label(&texts.with("shop-closes", &[("seconds", left.into())]), parts.clock, style);
    }
}

/// In the gauntlet, who is to be beaten and how.
fn draw_rival(arena: &Warlock, area: Rect, canvas: &mut Canvas, drawing: &Drawing) {
    let Some(stage) = arena.config.stage().filter(|_| arena.lesson.is_none()) else { return };
    let [face, tip] = area.rows_of([96.0, FILL], 10.0);
    gauntlet::draw_rivals(stage, face, canvas);
    let style = theme::BODY.size(16.0).color(art::color(stage.rivals[0].hue).lighten(0.55));
    canvas.paragraph(&gauntlet::words(stage, "-tip", drawing.texts), tip, style);
}

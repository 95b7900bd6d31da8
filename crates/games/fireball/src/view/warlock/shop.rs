//! Between rounds: a card for each spell, the standings, and the Ready button.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, Drawing, Ease, FILL, Play, Rect, STAGE, Texts, Vec2};

use super::icons::{self, GOLD};
use super::{bar, scoreboard};
use crate::rules::warlock::{Fighter, Phase, SLOTS, Spell, Stats, Warlock};
use crate::rules::{Action, Refusal};
use crate::view::Fireball;
use crate::view::controls::SPELLS;
use crate::view::players::Players;

const PANEL: Rect = STAGE.centered(1140.0, 668.0);
const SIDE_WIDTH: f32 = 236.0;
/// It takes no input while it comes in, so that a key meant for the fight buys nothing.
const ENTRANCE_SECONDS: f32 = 0.25;
const FLASH_SECONDS: f32 = 0.5;

struct Layout {
    heading: Rect,
    gold_area: Rect,
    cards: Rect,
    slots: Rect,
    slots_note: Rect,
    round: Rect,
    standings: Rect,
    scoring_note: Rect,
    clock: Rect,
    ready: Rect,
}

const LAYOUT: Layout = {
    let [main, side] = PANEL.inset(26.0).columns_of([FILL, SIDE_WIDTH], 2.0 * GAP);
    let [header, _, cards, _, footer] = main.rows_of([44.0, 18.0, FILL, 32.0, 60.0], 0.0);
    let [heading, gold_area] = header.columns_of([FILL, 130.0], 0.0);
    let [slots, slots_note] = footer.columns_of([SLOTS as f32 * 66.0 - GAP, FILL], 2.0 * GAP);
    let [round, _, standings, scoring_note, clock, ready] =
        side.rows_of([44.0, 18.0, FILL, 72.0, 40.0, CONTROL_HEIGHT + 8.0], 0.0);
    Layout { heading, gold_area, cards, slots, slots_note, round, standings, scoring_note, clock, ready }
};

fn card_area(spell: Spell) -> Rect {
    LAYOUT.cards.row(spell as usize / 3, 3, GAP).column(spell as usize % 3, 3, GAP)
}

#[derive(Debug, Default)]
pub(super) struct Shop {
    pub(super) is_open: bool,
    seconds_open: f32,
    /// How lit each card is by the pointer or the focus.
    highlights: [f32; Spell::ALL.len()],
    /// The spell that was last bought, and the strength of its flash from 1 down to 0.
    flash: Option<(Spell, f32)>,
    /// The gold as it is shown, which counts toward the real amount.
    gold: f32,
}

impl Shop {
    pub(super) fn control(&mut self, play: &mut Play<Fireball>) {
        if self.seconds_open < ENTRANCE_SECONDS {
            return;
        }
        for spell in Spell::ALL {
            let card = play.ui.region(card_area(spell));
            self.highlights[spell as usize] = card.highlight;
            if card.clicked {
                play.act(Action::Buy(spell));
            }
        }
        if play.ui.primary_button(LAYOUT.ready, &play.texts.get("shop-ready")) {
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
        self.flash =
            self.flash.map(|(spell, left)| (spell, left - dt / FLASH_SECONDS)).filter(|flash| flash.1 > 0.0);
        self.gold = parlor_engine::lerp(self.gold, me.gold as f32, 10.0 * dt);
    }

    pub(super) fn flash_card(&mut self, spell: Spell) {
        self.flash = Some((spell, 1.0));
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
        let Layout { heading, gold_area, round, standings, scoring_note, clock, .. } = LAYOUT;
        canvas.opacity(Ease::Out.at(self.seconds_open / ENTRANCE_SECONDS));
        canvas.rect(STAGE, theme::ROOM.alpha(0.5));
        theme::DEFAULT.draw_panel(canvas, PANEL);
        canvas.rounded_rect(gold_area, gold_area.height / 2.0, theme::ROOM);
        icons::coin(canvas, gold_area.at(0.0, 0.5) + Vec2::X * 26.0, 12.0);
        canvas.label(
            &format!("{:.0}", self.gold),
            gold_area.inset_by(20.0, 0.0),
            theme::HEADING.size(27.0).color(GOLD).tabular().right(),
        );
        let width = canvas.label(&texts.get("shop"), heading, theme::HEADING);
        let [_, about] = heading.columns_of([width, FILL], 20.0);
        canvas.label(
            &texts.get("shop-about"),
            about.inset_by(6.0, 0.0).offset(Vec2::Y * 4.0),
            theme::CAPTION.size(17.0),
        );
        for spell in Spell::ALL {
            self.draw_card(arena, me, spell, canvas, texts);
        }
        draw_slots(me, canvas, drawing);

        let title = round.inset_by(8.0, 0.0);
        canvas.label(&scoreboard::round_name(arena, texts), title, theme::STRONG.fit(150.0));
        canvas.label(&texts.get("points"), title, theme::CAPTION.size(13.0).right());
        scoreboard::draw_rows(arena, players, canvas, standings, drawing);
        canvas.paragraph(
            &texts.get("shop-points"),
            scoring_note.inset_by(8.0, 0.0),
            theme::CAPTION.size(14.0),
        );
        if players.is_online {
            let left = (arena.tuning().round.shop - arena.seconds).ceil() as u32;
            let style =
                theme::STRONG.size(17.0).color(if left <= 5 { theme::BAD } else { theme::MUTED }).centered();
            canvas.label(&texts.with("shop-closes", &[("seconds", left.into())]), clock, style);
        }
    }

    fn draw_card(&self, arena: &Warlock, me: &Fighter, spell: Spell, canvas: &mut Canvas, texts: &Texts) {
        let card = card_area(spell);
        let color = icons::color(spell);
        let level = me.level(spell);
        let price = me.price(spell, arena.tuning());
        let highlight = self.highlights[spell as usize];
        let is_affordable = price.as_ref().is_ok_and(|price| *price <= me.gold);
        let flash = self.flash.filter(|flash| flash.0 == spell).map_or(0.0, |flash| flash.1);
        let fill =
            if is_affordable { theme::RAISED.lighten(0.06 * highlight) } else { theme::PANEL.lighten(0.025) };
        canvas.rounded_rect(card, 14.0, fill.mix(color, 0.07 * f32::from(level > 0) + 0.4 * flash * flash));
        canvas.outline(card.inset(0.75), 14.0, 1.5, color.alpha(if level > 0 { 0.5 } else { 0.0 }));
        canvas.outline(card.inset(-2.0), 16.0, 2.5, theme::IVORY.alpha(highlight));
        canvas.scope(|canvas| {
            let [top, _, about, footer] = card.inset(13.0).rows_of([46.0, 8.0, FILL, 18.0], 0.0);
            let [icon, _, title, corner] = top.columns_of([46.0, 12.0, FILL, 58.0], 0.0);
            let [name, pips] = title.rows_of([26.0, FILL], 0.0);
            let tag = Rect { height: name.height, ..corner };
            match price {
                Ok(price) => {
                    let style = theme::STRONG
                        .size(20.0)
                        .color(if is_affordable { GOLD } else { theme::MUTED })
                        .right();
                    let width = canvas.label(&price.to_string(), tag, style);
                    icons::coin(canvas, tag.at(1.0, 0.5) - Vec2::X * (width + 13.0), 8.0);
                }
                Err(refusal) => {
                    let word = if refusal == Refusal::MaxLevel { "shop-mastered" } else { "shop-no-slot" };
                    canvas.label(&texts.get(word), tag, theme::CAPTION.size(14.0).right());
                }
            }
            canvas.opacity(if is_affordable || level > 0 { 1.0 } else { 0.5 });
            icons::tile(canvas, spell, icon);
            canvas.label(&icons::name(spell, texts), name, theme::STRONG.size(19.0));
            icons::pips(canvas, pips.at(0.0, 0.5) + Vec2::X * 15.0, level, color);
            canvas.paragraph(
                &icons::about(spell, texts),
                about,
                theme::BODY.size(14.5).color(theme::IVORY.alpha(0.82)),
            );
            let stats_at = |level| arena.tuning().spell(spell, level);
            let upgrade = (level > 0 && me.price(spell, arena.tuning()).is_ok()).then(|| stats_at(level + 1));
            canvas.label(
                &figures(spell, stats_at(level.max(1)), upgrade, texts),
                footer,
                theme::CAPTION.size(13.0).color(color.mix(theme::MUTED, 0.4)),
            );
        });
    }
}

/// The spells that are owned, with their keys.
fn draw_slots(me: &Fighter, canvas: &mut Canvas, drawing: &Drawing) {
    let row = Rect { height: 54.0, ..LAYOUT.slots };
    for (index, slot) in me.slots.into_iter().enumerate() {
        let area = row.column(index, SLOTS, GAP);
        match slot {
            Some(slot) => bar::icon(canvas, area, slot, 1.0),
            None => canvas.outline(area.inset(1.0), 12.0, 1.5, theme::IVORY.alpha(0.14)),
        }
        bar::key_tag(canvas, area, &drawing.settings.key_label(SPELLS[index], drawing.texts));
    }
    canvas.paragraph(
        &drawing.texts.get("shop-slots"),
        LAYOUT.slots_note.inset_by(4.0, 6.0),
        theme::CAPTION.size(15.0),
    );
}

/// A spell's main figure and cooldown, now and after its next upgrade.
fn figures(spell: Spell, now: Stats, upgraded: Option<Stats>, texts: &Texts) -> String {
    let figure = |read: fn(Stats) -> f32| {
        let round = |stats| (read(stats) * 10.0).round() / 10.0;
        upgraded.map_or(round(now).to_string(), |upgraded| format!("{} → {}", round(now), round(upgraded)))
    };
    let (key, power) = match spell {
        Spell::Blink | Spell::Swap => ("figures-range", figure(|stats| (stats.range * 100.0).round())),
        Spell::Shield => ("figures-time", figure(|stats| stats.time)),
        Spell::Well => ("figures-damage", figure(|stats| stats.damage * stats.time)),
        _ => ("figures-damage", figure(|stats| stats.damage)),
    };
    texts.with(key, &[("power", power.into()), ("cooldown", figure(|stats| stats.cooldown).into())])
}

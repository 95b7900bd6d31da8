//! What the shop says of one spell.

use parlor_engine::{Canvas, FILL, Rect, Texts, Vec2, theme};

use crate::rules::Refusal;
use crate::rules::warlock::{Fighter, MAX_LEVELS, Perk, Spell, Stats, Warlock};
use crate::view::layout::Layout;
use crate::view::warlock::icons::{self, GOLD};

/// A spell, as it is offered to one fighter.
#[derive(Clone, Copy)]
pub(super) struct Offer<'a> {
    pub(super) arena: &'a Warlock,
    pub(super) me: &'a Fighter,
    pub(super) spell: Spell,
    pub(super) texts: &'a Texts,
}

impl Offer<'_> {
    /// `highlight` is from the pointer or the focus, and `flash` from a purchase.
    pub(super) fn draw_card(
        self,
        canvas: &mut Canvas,
        card: Rect,
        layout: Layout,
        highlight: f32,
        flash: f32,
    ) {
        let Self { arena, me, spell, texts } = self;
        let color = icons::color(spell);
        let level = me.level(spell);
        let price = me.price(spell, arena.tuning());
        let is_affordable = me.can_afford(spell, arena.tuning());
        let fill =
            if is_affordable { theme::RAISED.lighten(0.06 * highlight) } else { theme::PANEL.lighten(0.025) };
        canvas.rounded_rect(card, 14.0, fill.mix(color, 0.07 * f32::from(level > 0) + 0.4 * flash * flash));
        canvas.outline(card.inset(0.75), 14.0, 1.5, color.alpha(if level > 0 { 0.5 } else { 0.0 }));
        canvas.outline(card.inset(-2.0), 16.0, 2.5, theme::IVORY.alpha(highlight));
        let [top, _, about, footer] = card.inset(13.0).rows_of([46.0, 8.0, FILL, 18.0], 0.0);
        let (icon, name, tag, pips) = if layout.is_phone {
            let [top, name] = card.inset_by(11.0, 8.0).rows_of([FILL, 26.0], 0.0);
            let side = top.height.min(60.0);
            let [icon, beside] = top.centered(top.width, side).columns_of([side, FILL], 0.0);
            let [tag, pips] = beside.rows_of([26.0, 18.0], 0.0);
            (icon, name, tag, pips.at(1.0, 0.5) - Vec2::X * 15.0)
        } else {
            let [icon, _, title, corner] = top.columns_of([46.0, 12.0, FILL, 58.0], 0.0);
            let [name, pips] = title.rows_of([26.0, FILL], 0.0);
            (icon, name, Rect { height: name.height, ..corner }, pips.at(0.0, 0.5) + Vec2::X * 15.0)
        };
        match price {
            Ok(price) => {
                let style =
                    theme::STRONG.size(20.0).color(if is_affordable { GOLD } else { theme::MUTED }).right();
                let width = canvas.label(&price.to_string(), tag, style);
                icons::coin(canvas, tag.at(1.0, 0.5) - Vec2::X * (width + 13.0), 8.0);
            }
            Err(refusal) => {
                let word = if refusal == Refusal::MaxLevel { "shop-mastered" } else { "shop-no-slot" };
                canvas.label(&texts.get(word), tag, layout.small(theme::CAPTION, 14.0).right());
            }
        }
        canvas.opacity(if is_affordable || level > 0 { 1.0 } else { 0.5 });
        icons::tile(canvas, spell, icon);
        canvas.label(&icons::name(spell, texts), name, theme::STRONG.size(19.0));
        icons::pips(canvas, pips, level, color);
        if !layout.is_phone {
            let style = theme::BODY.size(14.5).color(theme::IVORY.alpha(0.82));
            canvas.paragraph(&self.words(), about, style);
            self.draw_perk_names(canvas, pips + Vec2::X * 24.0);
            canvas.label(
                &self.figures(),
                footer,
                theme::CAPTION.size(13.0).color(color.mix(theme::MUTED, 0.4)),
            );
        }
    }

    /// Its name, description and figures in a column, for a stall.
    pub(super) fn draw_summary(self, canvas: &mut Canvas, area: Rect) {
        let color = icons::color(self.spell);
        let [name, about, figures] = area.rows_of([28.0, FILL, 20.0], 2.0);
        canvas.label(&icons::name(self.spell, self.texts), name, theme::STRONG.color(color));
        canvas.paragraph(&self.words(), about, theme::BODY.size(17.0));
        canvas.label(&self.figures(), figures, theme::CAPTION.size(15.0));
    }

    /// What a phone's card has no room for.
    pub(super) fn draw_detail(self, canvas: &mut Canvas, area: Rect) {
        let color = icons::color(self.spell);
        let [top, about] = area.rows_of([26.0, FILL], 2.0);
        let width =
            canvas.label(&icons::name(self.spell, self.texts), top, theme::STRONG.size(18.0).color(color));
        let [_, figures] = top.columns_of([width, FILL], 10.0);
        canvas.label(&self.figures(), figures, theme::CAPTION.right());
        canvas.paragraph(&self.words(), about, theme::BODY.size(17.0));
    }

    /// The perks that this tuning gives the spell.
    fn perks(self) -> impl Iterator<Item = Perk> {
        let best = self.arena.tuning().spell(self.spell, MAX_LEVELS);
        Perk::of(self.spell).into_iter().filter(move |perk| best.perk(*perk).is_some())
    }

    fn perk_text(self, perk: Perk, suffix: &str) -> String {
        self.texts.get(&format!("perk-{}-{}{suffix}", self.spell.name(), perk.level())).into_owned()
    }

    /// In a row, lit for those that are owned.
    fn draw_perk_names(self, canvas: &mut Canvas, mut at: Vec2) {
        for perk in self.perks() {
            let is_owned = self.me.level(self.spell) >= perk.level();
            let color = if is_owned { icons::color(self.spell) } else { theme::MUTED.alpha(0.8) };
            at.x += canvas.text(&self.perk_text(perk, ""), at, theme::CAPTION.size(12.5).color(color)) + 9.0;
        }
    }

    /// What buying it brings: the spell, or for one that is owned its next perk. With nothing to come, its last.
    fn words(self) -> String {
        let level = self.me.level(self.spell);
        match self.perks().find(|perk| perk.level() == (level + 1).min(MAX_LEVELS)) {
            Some(perk) => self.texts.with(
                if level < MAX_LEVELS { "perk-next" } else { "perk-owned" },
                &[
                    ("perk", self.perk_text(perk, "").into()),
                    ("about", self.perk_text(perk, "-about").into()),
                ],
            ),
            None => icons::about(self.spell, self.texts),
        }
    }

    /// Its main figure and cooldown, now and after its next upgrade.
    fn figures(self) -> String {
        let Self { arena, me, spell, texts } = self;
        let level = me.level(spell);
        let now = arena.tuning().spell(spell, level.max(1));
        let can_upgrade = level > 0 && me.price(spell, arena.tuning()).is_ok();
        let upgraded = can_upgrade.then(|| arena.tuning().spell(spell, level + 1));
        let figure = |read: fn(Stats) -> f32| {
            let round = |stats| (read(stats) * 10.0).round() / 10.0;
            upgraded
                .map_or(round(now).to_string(), |upgraded| format!("{} → {}", round(now), round(upgraded)))
        };
        let (key, power) = match spell {
            Spell::Blink | Spell::Swap => ("figures-range", figure(|stats| (stats.range * 100.0).round())),
            Spell::Shield => ("figures-time", figure(|stats| stats.time)),
            Spell::Well => ("figures-damage", figure(|stats| stats.damage * stats.time)),
            _ => ("figures-damage", figure(|stats| stats.damage)),
        };
        texts.with(key, &[("power", power.into()), ("cooldown", figure(|stats| stats.cooldown).into())])
    }
}

//! The full table.

mod actions;
mod advice;
mod bet_card;
mod controls;
mod felt;
mod guide;
mod header;
mod layout;
mod phone;
mod placard;
mod tray;

use bet_card::BetCard;
use controls::Controls;
pub(super) use guide::{Allowed, Goal, Guide, Note};
use layout::{CARD, Layout};
use parlor_engine::{Canvas, Cause, Ease, Rect, Texts, Tween, Vec2, theme};
use phone::{Phone, Section};

use super::art::{self, Stack};
use super::common::Common;
use super::context::{TableDrawing, TablePlay};
use super::objects::chips::{PAYOUT_DELAY_SECONDS, Slide, WinOrLoss};
use super::objects::dice::ThrowPath;
use super::purse::{LoggedRoll, RollReport};
use super::sounds;
use crate::rules::{Bet, Event, House, Resolution, Settlement, Table, Working};

const PUCK_SECONDS: f32 = 0.45;

#[derive(Debug, Default)]
pub(super) struct Casino {
    /// The table as it is shown, which lags the rules during a throw.
    table: Table,
    /// What the roll in the air has settled.
    settled: Vec<Settlement>,
    latest: Option<LoggedRoll>,
    /// Eases in the call of the latest roll.
    reveal: Tween<f32>,
    puck: Tween<Vec2>,
    controls: Controls,
    bet_card: BetCard,
    /// The house that the player wants, at a table where that can be changed.
    pub(super) chosen_house: Option<House>,
    pub(super) guide: Guide,
}

impl Casino {
    fn layout(&self, stage: Rect) -> Layout {
        Layout::on(stage, self.controls.section, self.table.house())
    }

    pub(super) fn throw_path(&self, stage: Rect) -> ThrowPath {
        self.layout(stage).throw_path()
    }

    /// Where the tray and the buttons are.
    pub(super) fn corner(&self, stage: Rect) -> Rect {
        let layout = self.layout(stage);
        Rect::spanning(layout.tray.min(), layout.roll.max())
    }

    pub(super) fn begin(&mut self, table: &Table, cause: Cause) {
        let has_moved = table.house() != self.table.house();
        self.table.clone_from(table);
        if has_moved {
            self.latest = None;
        }
        if cause != Cause::PlayOn || has_moved {
            self.puck = Tween::at(layout::puck(table.point(), table.house()));
        }
    }

    /// Declares the controls and acts on them. True if the statistics are asked for.
    pub(super) fn control(&mut self, common: &mut Common, is_over: bool, play: &mut TablePlay) -> bool {
        self.controls.control(&self.table, &self.guide, self.chosen_house, common, is_over, play)
    }

    /// Whether the last [`control`](Self::control) asked for the house rules.
    pub(super) fn wants_house(&self) -> bool {
        self.controls.wants_house
    }

    pub(super) fn remark_at(&self) -> Vec2 {
        self.controls.remark_at
    }

    pub(super) fn handle_events(
        &mut self,
        table: &Table,
        events: &[Event],
        common: &mut Common,
        is_playing: bool,
    ) -> Option<RollReport> {
        let mut rolled = None;
        for event in events {
            match *event {
                Event::Placed(bet, chips) => {
                    if !is_playing {
                        self.show_to_watcher(bet, common);
                    }
                    let layout = self.layout(common.stage());
                    let source =
                        if is_playing { self.controls.tray.chip_position(&layout) } else { art::RACK };
                    let stack = layout.stack_on(bet, chips);
                    let slide = Slide::to_bet(Stack { at: source, ..stack }, bet, stack.at);
                    common.world.spawn(slide.with_sound(sounds::CHIP_DOWN));
                }
                Event::TakenDown(bet, chips) => {
                    let stack = self.layout(common.stage()).stack_on(bet, chips);
                    common.world.spawn(Slide::to_rack(stack).with_sound(sounds::CHIP_UP));
                }
                Event::Rolled(dice) => {
                    rolled = Some(dice);
                    self.settled.clear();
                }
                Event::Called(..) => {}
                Event::Moved => self.begin(table, Cause::PlayOn),
                Event::Settled(settled) => self.settled.push(settled),
            }
        }
        let Some(dice) = rolled else {
            self.table.clone_from(table);
            common.count_to(table.rack(), 0.0);
            return None;
        };
        let net = self.settled.iter().map(|settled| settled.net()).sum();
        let decided = self
            .settled
            .iter()
            .filter(|settled| matches!(settled.resolution, Resolution::Wins(_) | Resolution::Loses));
        Some(RollReport {
            roll: LoggedRoll { dice, point: self.table.point(), net, worth: table.worth() },
            results: decided.map(|settled| settled.resolution != Resolution::Loses).collect(),
            stake: None,
            bets: self.table.bets().filter(|(bet, _)| bet.can_be_made()).collect(),
        })
    }

    /// Someone who is watching sees each bet, and has it explained, as it is made.
    fn show_to_watcher(&mut self, bet: Bet, common: &mut Common) {
        if !self.layout(common.stage()).shows(bet) {
            common.clear_effects();
        }
        self.controls.section = Section::of(bet);
        self.controls.pointed = Some(bet);
    }

    pub(super) fn land(&mut self, table: &Table, report: &RollReport, common: &mut Common) {
        self.table.clone_from(table);
        self.latest = Some(report.roll);
        self.reveal = Tween::new(0.0, 1.0, 0.3, Ease::Out);
        self.puck.go_to(layout::puck(table.point(), table.house()), PUCK_SECONDS, Ease::InOut);
        let layout = self.layout(common.stage());
        let world = &mut common.world;
        // A section that is out of view shows one sum, at its tab.
        for section in Section::ALL {
            let is_hidden =
                |settled: &&Settlement| Section::of(settled.bet) == section && !layout.shows(settled.bet);
            let mut hidden = self.settled.iter().filter(is_hidden);
            let net: i64 = hidden.clone().map(|settled| settled.net()).sum();
            if let Some(settled) = hidden.next().filter(|_| net != 0) {
                let stack = layout.stack_on(settled.bet, net.unsigned_abs());
                world.spawn(if net > 0 {
                    WinOrLoss::win(stack, stack.chips)
                } else {
                    WinOrLoss::loss(stack)
                });
            }
        }
        for Settlement { bet, stake, resolution, commission } in self.settled.drain(..) {
            let stack = layout.stack_on(bet, stake);
            match resolution {
                _ if !layout.shows(bet) => {}
                Resolution::Wins(payout) => {
                    if !bet.stays_up() {
                        world.spawn(Slide::to_rack(stack).after(PAYOUT_DELAY_SECONDS));
                    }
                    world.spawn(WinOrLoss::win(stack, payout.on(stake) - commission));
                }
                Resolution::Loses => {
                    world.spawn(WinOrLoss::loss(stack));
                }
                Resolution::Returned => {
                    world.spawn(Slide::to_rack(stack).after(PAYOUT_DELAY_SECONDS));
                }
                Resolution::Travels(to) => {
                    // It waits until the bets on its number have been paid.
                    world.spawn(Slide::to_bet(stack, to, layout.spot(to).chips).after(PAYOUT_DELAY_SECONDS));
                }
                Resolution::Stands => {}
            }
        }
    }

    pub(super) fn update(&mut self, dt: f32, reduced_motion: bool) {
        self.reveal.update(dt);
        self.puck.update(dt);
        if reduced_motion {
            self.puck.finish();
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        let is_move_due =
            self.table.staked() == 0 && self.chosen_house.is_some_and(|house| house != self.table.house());
        is_move_due || self.reveal.is_moving() || self.puck.is_moving()
    }

    pub(super) fn draw(&self, common: &Common, canvas: &mut Canvas, drawing: &TableDrawing) {
        let table = &self.table;
        let texts = drawing.texts;
        let layout = &self.layout(drawing.stage);
        match &layout.phone {
            Some(phone) => self.draw_section(common, canvas, layout, phone, texts),
            None => self.draw_whole_table(common, canvas, layout, texts),
        }
        placard::draw(self.chosen_house, self.controls.placard, canvas, layout, texts);
        header::draw_staked(table, canvas, layout, texts);
        canvas.scope(|canvas| {
            let opacity = self.reveal.value();
            match self.guide.call.as_ref().filter(|_| !common.is_throwing()) {
                Some(call) => header::draw_words(call, canvas, layout),
                None => header::draw_call(
                    table,
                    self.latest,
                    common.is_throwing(),
                    opacity,
                    canvas,
                    layout,
                    texts,
                ),
            }
        });
        if drawing.is_playing {
            self.controls.tray.draw(table.rack(), canvas, layout, texts);
            if let Some(goal) = self.guide.goal {
                goal.draw(table.worth(), canvas, layout, texts);
            }
        } else if self.guide.allowed != Allowed::Nothing {
            tray::draw_idle(canvas, layout);
        }
        let pointed = self.controls.pointed.filter(|_| self.guide.is_free() && !self.guide.is_note_new);
        let explanation = pointed.and_then(|bet| {
            let stake = self.controls.stake_to_explain(bet, table);
            self.bet_card.explain(bet, stake, self.controls.offer(table, texts), table, texts)
        });
        match (explanation, &self.guide.note) {
            (Some(explanation), _) => explanation.draw(canvas, layout),
            (None, Some(note)) => note.draw(canvas, layout),
            (None, None) => advice::draw(table, common.purse.last_bets.is_empty(), canvas, layout, drawing),
        }
    }

    fn draw_whole_table(&self, common: &Common, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        canvas.cached(("craps casino", layout.house, texts.language()), layout.stage, |canvas| {
            theme::room(canvas);
            felt::draw(canvas, layout.house, texts);
            art::card(canvas, CARD);
        });
        felt::draw_progress(canvas, self.table.phase(), layout.house);
        if let Some(point) = self.table.point() {
            canvas.rect(
                layout::number_box(point, layout.house).middle,
                art::GOLD.alpha(0.16 * self.puck.progress()),
            );
        }
        self.guide.draw_on_felt(&self.table, canvas, layout);
        self.controls.draw_on_felt(&self.table, canvas, layout);
        self.draw_bets(common, canvas, layout, texts);
        self.draw_puck(canvas, texts);
        header::draw_recent(&common.purse, canvas);
    }

    fn draw_section(
        &self,
        common: &Common,
        canvas: &mut Canvas,
        layout: &Layout,
        phone: &Phone,
        texts: &Texts,
    ) {
        let table = &self.table;
        canvas.cached("craps sections", layout.stage, |canvas| {
            theme::room(canvas);
            art::table(canvas, phone.felt);
            art::card(canvas, phone.card);
        });
        phone::felt::draw_tabs(canvas, phone, &self.controls.tabs, table, texts);
        let is_taken = |bet| table.stake(bet) > 0 || self.controls.has_preview(bet, table);
        phone::felt::draw(canvas, phone, table, is_taken, texts);
        self.guide.draw_on_felt(table, canvas, layout);
        self.controls.draw_on_felt(table, canvas, layout);
        self.draw_bets(common, canvas, layout, texts);
        // The numbers are often out of view, so here the puck stays put and names the point.
        let progress = self.puck.progress();
        let label =
            table.point().map_or_else(|| texts.get("puck-off").into_owned(), |point| point.to_string());
        art::puck(
            canvas,
            phone.puck,
            24.0 * (1.0 + progress * (1.0 - progress)),
            table.point().is_some(),
            &label,
        );
    }

    /// It lifts as it moves, and flips halfway.
    fn draw_puck(&self, canvas: &mut Canvas, texts: &Texts) {
        let progress = self.puck.progress();
        let is_on = self.table.point().is_some() == (progress > 0.5);
        let radius = 19.0 * (1.0 + progress * (1.0 - progress));
        let label = texts.get(if is_on { "puck-on" } else { "puck-off" });
        art::puck(canvas, self.puck.value(), radius, is_on, &label);
    }

    fn draw_bets(&self, common: &Common, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        let tag = super::phone::caption(layout.stage, 10.0).bold().color(theme::IVORY).centered();
        let [badge_width, badge_height] = if layout.phone.is_some() { [40.0, 18.0] } else { [28.0, 13.0] };
        for bet in
            layout.house.bets().filter(|&bet| controls::is_laid_out(bet, &self.table) && layout.shows(bet))
        {
            let arriving = common.world.all::<Slide>().map(|slide| slide.chips_for(bet)).sum();
            let stack = layout.stack_on(bet, self.table.stake(bet).saturating_sub(arriving));
            let Stack { at, radius, chips } = stack;
            if chips > 0 {
                stack.draw(canvas, layout.stage);
                let label = match self.table.working(bet) {
                    Working::On => Some(("puck-on", theme::IVORY, theme::INK)),
                    Working::Off => Some(("puck-off", theme::BAD, theme::INK)),
                    Working::Usual => {
                        self.table.is_off(bet).then_some(("puck-off", theme::INK, theme::IVORY))
                    }
                };
                if let Some((key, fill, ink)) = label {
                    let is_cell_low = layout.phone.is_some() && layout.spot(bet).area.height < 56.0;
                    let offset =
                        if is_cell_low { Vec2::X * (radius + 14.0) } else { Vec2::Y * (radius + 1.0) };
                    let badge = Rect::around(at + offset, badge_width, badge_height);
                    canvas.rounded_rect(badge, badge_height / 2.0, fill);
                    canvas.text(&texts.get(key), badge.center(), tag.color(ink).fit(badge_width - 4.0));
                }
            } else if layout.phone.is_none() && matches!(bet, Bet::ComeOdds(_) | Bet::DontComeOdds(_)) {
                canvas.ring(at, radius + 1.0, 1.2, art::PRINT.alpha(0.7));
                canvas.text(&texts.get("felt-odds"), at, tag.fit(radius * 1.8));
            }
        }
    }

    /// Works out the odds of the bet that is pointed at, if they are not known yet.
    pub(super) fn prepare_bet_card(&mut self) {
        if let Some(bet) = self.controls.pointed {
            self.bet_card.prepare(bet, &self.table);
        }
    }
}

/// Where to click for a bet: its section's tab on a phone, and then its spot.
#[cfg(test)]
pub(crate) fn tab_and_spot(bet: Bet, stage: Rect) -> [Vec2; 2] {
    tab_and_spot_in(House::USUAL, bet, stage)
}

#[cfg(test)]
pub(crate) fn tab_and_spot_in(house: House, bet: Bet, stage: Rect) -> [Vec2; 2] {
    let layout = Layout::on(stage, Section::of(bet), house);
    let spot = layout.spot(bet).area.center();
    [layout.phone.map_or(spot, |phone| phone.tab(phone.section).center()), spot]
}

#[cfg(test)]
pub(crate) fn chip_in_tray(index: usize, stage: Rect) -> Vec2 {
    tray::slot(&Layout::on(stage, Section::default(), House::USUAL), index).center()
}

//! The player's side of the casino table: the chips to pick, the buttons, and clicks on the felt.

use parlor_engine::{Canvas, Device, FILL, Icon, Rect, Response, Texts, Vec2, theme};

use super::actions::{bet_action, call_action, clear_actions, repeat_actions, within_limits};
use super::guide::{Freedom, Guide};
use super::layout::Layout;
use super::phone::Section;
use crate::rules::{Action, Bet, Chips, House, Table};
use crate::view::art::{self, DENOMINATIONS};
use crate::view::common::Common;
use crate::view::hosting::TablePlay;
use crate::view::phone::GAP;
use crate::view::{keys, sounds};

/// After its chips the tray has two tools, which call a bet on or off and take it down. A phone has buttons instead.
const CALL: usize = DENOMINATIONS.len();
const TAKE_DOWN: usize = CALL + 1;
const CALL_BUTTON_WIDTH: f32 = 104.0;
const FIRST_CHIP: usize = 2;

#[derive(Debug)]
pub(super) struct Controls {
    chosen: usize,
    /// The part of the felt that a phone shows.
    pub(super) section: Section,
    pub(super) tabs: [Response; Section::ALL.len()],
    /// The bet that the pointer or the focus is on, or that a finger has picked.
    pub(super) pointed: Option<Bet>,
    /// The bet that was last used. A finger cannot hover, so its first tap only picks a bet, to be read about.
    picked: Option<Bet>,
    /// The guide's subject and freedom in the tick before.
    guided: (Option<Bet>, Freedom),
    /// How brightly each bet is lit, for those that are.
    highlights: Vec<(Bet, f32)>,
    slots: [Response; TAKE_DOWN + 1],
    pub(super) placard: Response,
    /// Whether the house rules were asked for in this tick.
    pub(super) wants_house: bool,
    /// Where the player last acted, for a refusal to point at.
    pub(super) remark_at: Vec2,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            chosen: FIRST_CHIP,
            section: Section::default(),
            tabs: Default::default(),
            pointed: None,
            picked: None,
            guided: Default::default(),
            highlights: Vec::new(),
            slots: Default::default(),
            placard: Response::default(),
            wants_house: false,
            remark_at: Vec2::ZERO,
        }
    }
}

/// Whether a bet's spot is in use. Those in the corners of a number are there only with a come bet,
/// and put odds only with their bet.
pub(super) fn is_laid_out(bet: Bet, table: &Table) -> bool {
    let flat = bet.flat().unwrap_or(bet);
    (flat.can_be_made() && !matches!(bet, Bet::PutOdds(_))) || table.stake(flat) > 0
}

fn slot_count(layout: &Layout) -> usize {
    if layout.phone.is_some() { DENOMINATIONS.len() } else { TAKE_DOWN + 1 }
}

pub(super) fn slot(layout: &Layout, index: usize) -> Rect {
    layout.tray.column(index, slot_count(layout), 0.0)
}

impl Controls {
    /// Where new bets slide from.
    pub(super) fn chip_position(&self, layout: &Layout) -> Vec2 {
        slot(layout, self.chosen).center()
    }

    /// What another tap on the picked bet would put there.
    pub(super) fn offer(&self, table: &Table, texts: &Texts) -> Option<Chips> {
        let bet = self.picked.filter(|_| texts.device() == Device::Touch)?;
        let Action::Bet(bet, chips) = bet_action(table, bet, self.chip()?) else { return None };
        table.clone().bet(bet, chips).is_ok().then_some(chips)
    }

    /// Whether a bet shows the chip that a click would put on it.
    pub(super) fn has_preview(&self, bet: Bet, table: &Table) -> bool {
        let is_lit = self.highlights.iter().any(|(lit, _)| *lit == bet);
        is_lit && self.chip().is_some() && table.stake(bet) == 0 && table.limit(bet).is_ok()
    }

    fn chip(&self) -> Option<Chips> {
        DENOMINATIONS.get(self.chosen).map(|chip| chip.0)
    }

    /// The stake on a bet, or else the one that a click would put there.
    pub(super) fn stake_to_explain(&self, bet: Bet, table: &Table) -> Option<Chips> {
        match table.stake(bet) {
            0 => self.chip().map(|chip| within_limits(table, bet, chip)),
            stake => Some(stake),
        }
    }

    /// Declares the controls and acts on them. True if the statistics are asked for.
    pub(super) fn control(
        &mut self,
        table: &Table,
        guide: &Guide,
        chosen_house: Option<House>,
        common: &mut Common,
        is_over: bool,
        play: &mut TablePlay,
    ) -> bool {
        let texts = play.texts;
        let is_newly_guided = self.follow(guide, common, Layout::on(play.stage, self.section, table.house()));
        self.control_tabs(table.house(), common, play);
        if guide.freedom == Freedom::Nothing {
            return false;
        }
        let layout = &Layout::on(play.stage, self.section, table.house());
        // Only the last control used in a tick counts, so that no action can follow a roll.
        let mut actions = self.control_felt(table, guide, is_newly_guided, layout, play);
        let placard = layout.placard().filter(|_| chosen_house.is_some());
        self.placard = play.ui.enabled(placard.is_some()).region(placard.unwrap_or_default());
        self.wants_house = self.placard.clicked || (chosen_house.is_some() && play.pressed(keys::HOUSE));
        self.control_tray(layout, play);
        let mut roll = layout.roll;
        let mut called = self.pointed.filter(|_| guide.is_free() && play.pressed(keys::CALL));
        // On a phone the main button makes room, while the picked bet is one that can be called.
        if layout.phone.is_some()
            && let Some(bet) =
                self.picked.filter(|&bet| guide.is_free() && bet.can_be_called() && table.stake(bet) > 0)
        {
            let [button, rest] = roll.columns_of([CALL_BUTTON_WIDTH, FILL], GAP);
            roll = rest;
            if play.ui.button(button, &texts.get(if table.is_off(bet) { "call-on" } else { "call-off" })) {
                called = Some(bet);
            }
        }
        if let Some(bet) = called {
            actions = vec![call_action(table, bet)];
            self.remark_at = layout.spot(bet).chips - Vec2::Y * 18.0;
        }
        if let Some(phone) = layout.phone {
            let staked = self.picked.filter(|&bet| table.stake(bet) > 0 && guide.allows(bet));
            let is_clicked =
                play.ui.enabled(staked.is_some()).button(phone.take_down, &texts.get("take-down"));
            if let Some(bet) = staked.filter(|_| is_clicked) {
                actions = vec![Action::TakeDown(bet)];
                self.remark_at = layout.spot(bet).chips - Vec2::Y * 18.0;
            }
        }
        let mut message_if_empty = None;
        let mut is_used = |area, message, key| {
            play.ui.enabled(guide.is_free()).button(area, &texts.get(message))
                || (guide.is_free() && play.pressed(key))
        };
        if is_used(layout.repeat, "repeat", keys::REPEAT) {
            actions = repeat_actions(table, &common.purse.last_bets);
            message_if_empty = Some("nothing-to-repeat");
            self.remark_at = layout.repeat.at(0.5, 0.0) - Vec2::Y * layout.tray.height;
        }
        if is_used(layout.clear, "clear", keys::CLEAR) {
            actions = clear_actions(table);
            message_if_empty = Some("nothing-to-clear");
            self.remark_at = layout.clear.at(0.5, 0.0) - Vec2::Y * layout.tray.height;
        }
        let wants_statistics = guide.goal.is_none()
            && play.ui.button(layout.statistics, &texts.get(guide.side_button.unwrap_or("statistics")));
        let can_roll = guide.freedom != Freedom::Subject;
        let label = match guide.goal {
            Some(goal) => texts.with("challenge-roll", &[("count", goal.rolls_left.into())]).into(),
            None => texts.get(guide.main_button.unwrap_or("roll")),
        };
        let is_clicked = play.ui.enabled(can_roll).primary_button(roll, &label);
        if is_newly_guided && guide.freedom == Freedom::MainButton {
            play.ui.focus_last();
        }
        if is_clicked || (can_roll && play.pressed(keys::ROLL)) {
            actions = vec![Action::Roll];
            self.picked = None;
        }
        // The felt changes once the last chips have left it.
        let next_house = chosen_house.filter(|&house| house != table.house() && table.staked() == 0);
        if let Some(house) = next_house.filter(|_| actions.is_empty() && !common.is_moving()) {
            actions = vec![Action::MoveTo(house)];
        }
        if (!actions.is_empty() || message_if_empty.is_some()) && common.accept_input() && !is_over {
            if let Some(message) = message_if_empty.filter(|_| actions.is_empty()) {
                common.remark(texts.get(message).into_owned(), self.remark_at);
            }
            for action in actions {
                if matches!(action, Action::Call(..)) {
                    play.tick.play(sounds::CHIP_DOWN);
                }
                play.act(action);
            }
        }
        wants_statistics
    }

    /// Turns to the guide's subject. True if that, or what the player may do, has just changed.
    fn follow(&mut self, guide: &Guide, common: &mut Common, layout: Layout) -> bool {
        let guided = (guide.subject, guide.freedom);
        let is_new = std::mem::replace(&mut self.guided, guided) != guided;
        if let Some(bet) = guide.subject.filter(|_| is_new) {
            if !layout.shows(bet) {
                common.clear_effects();
            }
            self.section = Section::of(bet);
        }
        if !guide.is_free() {
            self.picked = guide.subject.filter(|&bet| guide.allows(bet));
        }
        is_new
    }

    fn control_tabs(&mut self, house: House, common: &mut Common, play: &mut TablePlay) {
        let Some(phone) = Layout::on(play.stage, self.section, house).phone else { return };
        self.tabs = Section::ALL.map(|section| play.ui.region(phone.tab(section)));
        if let Some(section) = Section::ALL.into_iter().find(|&section| self.tabs[section as usize].clicked) {
            self.section = section;
            self.picked = None;
            common.clear_effects();
        }
    }

    fn control_felt(
        &mut self,
        table: &Table,
        guide: &Guide,
        is_newly_guided: bool,
        layout: &Layout,
        play: &mut TablePlay,
    ) -> Vec<Action> {
        let mut responses = Vec::new();
        // An extra area is declared only under the pointer, so that the focus visits each bet once.
        for &bet in Bet::EVERY {
            if let Some(area) = layout.extra_area(bet)
                && guide.allows(bet)
                && play.input.pointer().is_some_and(|at| area.contains(at))
            {
                responses.push((bet, play.ui.region(area)));
                break;
            }
        }
        let is_shown = |bet| is_laid_out(bet, table) && layout.shows(bet) && guide.allows(bet);
        for &bet in Bet::EVERY {
            // A hidden spot is still declared, so that the others keep their widget ids.
            let area = if is_shown(bet) { layout.spot(bet).area } else { Rect::default() };
            responses.push((bet, play.ui.enabled(is_shown(bet)).region(area)));
            if is_newly_guided && guide.subject == Some(bet) && is_shown(bet) {
                play.ui.focus_last();
            }
        }
        let find =
            |test: fn(&Response) -> bool| responses.iter().copied().find(|(_, response)| test(response));
        let was_picked = self.picked;
        let touched = find(|response| response.clicked || response.long_pressed).map(|found| found.0);
        self.picked = touched.or(was_picked).filter(|&bet| is_shown(bet));
        let is_touch = play.input.device() == Device::Touch;
        if is_touch {
            self.pointed = self.picked;
            self.highlights = self.picked.map(|bet| (bet, 1.0)).into_iter().collect();
        } else {
            self.pointed = find(|response| response.hovered || response.focused).map(|found| found.0);
            let highlights = responses.iter().map(|(bet, response)| (*bet, response.highlight));
            self.highlights = highlights.filter(|&(_, highlight)| highlight > 0.0).collect();
        }
        let Some((bet, response)) = find(|response| response.clicked || response.secondary_clicked) else {
            return Vec::new();
        };
        self.remark_at = layout.spot(bet).chips - Vec2::Y * 18.0;
        match self.chip().filter(|_| response.clicked) {
            Some(_) if is_touch && was_picked != Some(bet) => Vec::new(),
            Some(chip) => vec![bet_action(table, bet, chip)],
            None if response.clicked && self.chosen == CALL => vec![call_action(table, bet)],
            None => vec![Action::TakeDown(bet)],
        }
    }

    fn control_tray(&mut self, layout: &Layout, play: &mut TablePlay) {
        let last = slot_count(layout) - 1;
        if self.chosen > last {
            self.chosen = FIRST_CHIP;
        }
        let before = self.chosen;
        for index in 0..=last {
            self.slots[index] = play.ui.region(slot(layout, index));
            if self.slots[index].clicked {
                self.chosen = index;
            }
        }
        if play.pressed(keys::MORE) {
            self.chosen = (self.chosen + 1).min(last);
        } else if play.pressed(keys::LESS) {
            self.chosen = self.chosen.saturating_sub(1);
        }
        if self.chosen != before {
            play.tick.play(sounds::CHIP_UP.semitones(self.chosen as f32 - 3.0));
        }
    }

    /// Lights the bet that is pointed at, and shows faintly the chip that a click would put on it.
    pub(super) fn draw_on_felt(&self, table: &Table, canvas: &mut Canvas, layout: &Layout) {
        for &(bet, light) in self.highlights.iter().filter(|(bet, _)| layout.shows(*bet)) {
            let spot = layout.spot(bet);
            if let Some(area) = layout.extra_area(bet) {
                canvas.rounded_rect(area.inset(2.0), 5.0, theme::IVORY.alpha(0.08 * light));
            }
            canvas.rounded_rect(spot.area.inset(1.0), 6.0, theme::IVORY.alpha(0.14 * light));
            canvas.outline(spot.area.inset(1.0), 6.0, 2.5, theme::ACCENT.alpha(light));
            if let Some(chip) = self.chip().filter(|_| self.has_preview(bet, table)) {
                canvas.scope(|canvas| {
                    canvas.opacity(0.4 * light);
                    art::legible_chip(canvas, layout.stage, spot.chips, spot.chip_radius, chip);
                });
            }
        }
    }

    pub(super) fn draw_tray(&self, rack: Chips, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        for (index, response) in self.slots.iter().enumerate().take(slot_count(layout)) {
            let is_chosen = index == self.chosen;
            let center = slot(layout, index).center();
            let radius = if is_chosen { 23.0 } else { 20.0 + 2.0 * response.highlight };
            let radius = if layout.phone.is_some() {
                (radius + 1.5).min(slot(layout, index).width / 2.0 - 2.0)
            } else {
                radius - 1.5
            };
            if is_chosen {
                canvas.glow(center, 44.0, theme::ACCENT.alpha(0.4));
                canvas.ring(center + Vec2::Y, radius + 4.0, 2.5, theme::ACCENT);
            }
            if response.focused {
                canvas.outline(slot(layout, index), 10.0, 2.0, theme::IVORY);
            }
            match DENOMINATIONS.get(index) {
                Some(&(value, _)) => {
                    art::legible_chip(canvas, layout.stage, center, radius, value);
                    if value > rack {
                        canvas.circle(center + Vec2::Y, radius + 1.5, theme::ROOM.alpha(0.6));
                    }
                }
                None if index == CALL => {
                    canvas.circle(center, radius, theme::RAISED.lighten(0.08));
                    canvas.line(center - Vec2::X * 12.0, center + Vec2::X * 12.0, 1.0, theme::MUTED);
                    let style = theme::CAPTION.size(11.0).bold().color(theme::IVORY).centered().fit(30.0);
                    canvas.text(&texts.get("puck-on"), center - Vec2::Y * 8.0, style);
                    canvas.text(&texts.get("puck-off"), center + Vec2::Y * 8.0, style);
                }
                None => {
                    canvas.circle(center, radius, theme::RAISED.lighten(0.08));
                    Icon::Close.draw(canvas, center - Vec2::Y * 5.0, theme::IVORY);
                    let style = theme::CAPTION.size(10.0).bold().color(theme::IVORY).centered().fit(30.0);
                    canvas.text(&texts.get("tool-take"), center + Vec2::Y * 11.0, style);
                }
            }
        }
    }
}

/// For someone watching, who has no buttons: the chips alone fill that corner.
pub(super) fn draw_idle_tray(canvas: &mut Canvas, layout: &Layout) {
    let corner = Rect::spanning(layout.tray.min(), layout.roll.max());
    let radius = (corner.width / 13.0).min(34.0);
    for (index, (value, _)) in DENOMINATIONS.into_iter().enumerate() {
        art::chip(canvas, corner.column(index, DENOMINATIONS.len(), 0.0).center(), radius, value);
    }
}

//! The player's side of the casino table: the buttons, and clicks on the felt.

use parlor_engine::{Canvas, Device, FILL, Rect, Response, Texts, Vec2, theme};

use super::actions::{bet_action, call_action, clear_actions, repeat_actions, within_limits};
use super::guide::{Allowed, Guide};
use super::layout::Layout;
use super::phone::Section;
use super::tray::Tray;
use crate::rules::{Action, Bet, Chips, House, Table};
use crate::view::common::Common;
use crate::view::context::TablePlay;
use crate::view::phone::GAP;
use crate::view::{art, keys, sounds};

const CALL_BUTTON_WIDTH: f32 = 104.0;

#[derive(Debug, Default)]
pub(super) struct Controls {
    pub(super) tray: Tray,
    /// The part of the felt that a phone shows.
    pub(super) section: Section,
    pub(super) tabs: [Response; Section::ALL.len()],
    /// The bet that the pointer or the focus is on, or that a finger has picked.
    pub(super) pointed: Option<Bet>,
    /// The bet that was last used. A finger cannot hover, so its first tap only picks a bet, to be read about.
    picked: Option<Bet>,
    /// The guide's subject, and what it allowed, in the previous tick.
    guided: (Option<Bet>, Allowed),
    /// How brightly each bet is lit, for those that are.
    highlights: Vec<(Bet, f32)>,
    pub(super) placard: Response,
    /// Whether the house rules were asked for in this tick.
    pub(super) wants_house: bool,
    /// Where the player last acted, for a refusal to point at.
    pub(super) remark_at: Vec2,
}

/// Whether a bet's spot is in use. Those in the corners of a number are there only with a come bet,
/// and put odds only with their bet.
pub(super) fn is_laid_out(bet: Bet, table: &Table) -> bool {
    let flat = bet.flat().unwrap_or(bet);
    (flat.can_be_made() && !matches!(bet, Bet::PutOdds(_))) || table.stake(flat) > 0
}

impl Controls {
    /// What another tap on the picked bet would put there.
    pub(super) fn offer(&self, table: &Table, texts: &Texts) -> Option<Chips> {
        let bet = self.picked.filter(|_| texts.device() == Device::Touch)?;
        let Action::Bet(bet, chips) = bet_action(table, bet, self.tray.chip()?) else { return None };
        table.clone().bet(bet, chips).is_ok().then_some(chips)
    }

    /// Whether a bet shows the chip that a click would put on it.
    pub(super) fn has_preview(&self, bet: Bet, table: &Table) -> bool {
        let is_lit = self.highlights.iter().any(|(lit, _)| *lit == bet);
        is_lit && self.tray.chip().is_some() && table.stake(bet) == 0 && table.limit(bet).is_ok()
    }

    /// The stake on a bet, or else the one that a click would put there.
    pub(super) fn stake_to_explain(&self, bet: Bet, table: &Table) -> Option<Chips> {
        match table.stake(bet) {
            0 => self.tray.chip().map(|chip| within_limits(table, bet, chip)),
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
        if guide.allowed == Allowed::Nothing {
            return false;
        }
        let layout = &Layout::on(play.stage, self.section, table.house());
        // Only the last control used in a tick counts, so that no action can follow a roll.
        let mut actions = self.control_felt(table, guide, is_newly_guided, layout, play);
        let placard = layout.placard().filter(|_| chosen_house.is_some());
        self.placard = play.ui.enabled(placard.is_some()).region(placard.unwrap_or_default());
        self.wants_house = self.placard.clicked || (chosen_house.is_some() && play.pressed(keys::HOUSE));
        self.tray.control(layout, play);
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
            self.remark_at = layout.above(bet);
        }
        if let Some(phone) = layout.phone {
            let staked = self.picked.filter(|&bet| table.stake(bet) > 0 && guide.allows(bet));
            let is_clicked =
                play.ui.enabled(staked.is_some()).button(phone.take_down, &texts.get("take-down"));
            if let Some(bet) = staked.filter(|_| is_clicked) {
                actions = vec![Action::TakeDown(bet)];
                self.remark_at = layout.above(bet);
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
        let can_roll = guide.allowed != Allowed::Subject;
        let label = match guide.goal {
            Some(goal) => texts.with("challenge-roll", &[("count", goal.rolls_left.into())]).into(),
            None => texts.get(guide.main_button.unwrap_or("roll")),
        };
        let is_clicked = play.ui.enabled(can_roll).primary_button(roll, &label);
        if is_newly_guided && guide.allowed == Allowed::MainButton {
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
        let guided = (guide.subject, guide.allowed);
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
        self.remark_at = layout.above(bet);
        match self.tray.chip().filter(|_| response.clicked) {
            Some(_) if is_touch && was_picked != Some(bet) => Vec::new(),
            Some(chip) => vec![bet_action(table, bet, chip)],
            None if response.clicked && self.tray.is_call_chosen() => vec![call_action(table, bet)],
            None => vec![Action::TakeDown(bet)],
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
            if let Some(chip) = self.tray.chip().filter(|_| self.has_preview(bet, table)) {
                canvas.scope(|canvas| {
                    canvas.opacity(0.4 * light);
                    art::legible_chip(canvas, layout.stage, spot.chips, spot.chip_radius, chip);
                });
            }
        }
    }
}

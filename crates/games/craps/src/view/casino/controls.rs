//! The player's side of the casino table: the chips to pick, the buttons, and clicks on the felt.

use parlor_engine::{Canvas, Icon, Play, Rect, Response, Texts, Vec2, theme};

use super::layout::{CARD, extra_area, spot};
use crate::rules::{Action, Bet, Chips, Table};
use crate::view::art::{self, DENOMINATIONS};
use crate::view::common::Common;
use crate::view::{Craps, keys, sounds};

const TRAY: Rect = Rect::new(CARD.right() + 12.0, CARD.y, 378.0, 60.0);
const BUTTONS: Rect = Rect::new(TRAY.x, CARD.bottom() - 43.0, TRAY.width, 41.0);
const ROLL_BUTTON: Rect = Rect::new(TRAY.right() + 12.0, CARD.y + 2.0, 176.0, CARD.height - 4.0);
/// The tray's last slot, after the chips, holds the tool that takes bets down.
const TAKE_DOWN: usize = DENOMINATIONS.len();
const SLOTS: usize = TAKE_DOWN + 1;
const FIRST_CHIP: usize = 2;

#[derive(Debug)]
pub(super) struct Controls {
    chosen: usize,
    /// The bet that the pointer or the focus is on.
    pub(super) pointed: Option<Bet>,
    /// How brightly each bet is lit, for those that are.
    highlights: Vec<(Bet, f32)>,
    slots: [Response; SLOTS],
    /// Where the player last acted, for a refusal to point at.
    pub(super) remark_at: Vec2,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            chosen: FIRST_CHIP,
            pointed: None,
            highlights: Vec::new(),
            slots: Default::default(),
            remark_at: Vec2::ZERO,
        }
    }
}

/// Whether a bet's spot is in use. Those in the corners of a number are there only with a come bet.
pub(super) fn is_laid_out(bet: Bet, table: &Table) -> bool {
    let flat = bet.flat().unwrap_or(bet);
    flat.can_be_made() || table.stake(flat) > 0
}

fn slot(index: usize) -> Rect {
    TRAY.column(index, SLOTS, 0.0)
}

impl Controls {
    /// Where new bets slide from.
    pub(super) fn chip_position(&self) -> Vec2 {
        slot(self.chosen).center()
    }

    fn chip(&self) -> Option<Chips> {
        DENOMINATIONS.get(self.chosen).map(|chip| chip.0)
    }

    /// The stake on a bet, or else the one that a click would put there.
    pub(super) fn stake_to_explain(&self, bet: Bet, table: &Table) -> Option<Chips> {
        match table.stake(bet) {
            0 => self.chip().map(|chip| chip.min(table.limit(bet).unwrap_or(chip))),
            stake => Some(stake),
        }
    }

    /// Declares the controls and acts on them. True if the statistics are asked for.
    pub(super) fn control(
        &mut self,
        table: &Table,
        common: &mut Common,
        is_over: bool,
        play: &mut Play<Craps>,
    ) -> bool {
        let texts = play.texts;
        // Only the last control used in a tick counts, so that no action can follow a roll.
        let mut actions = self.control_felt(table, play);
        self.control_tray(play);
        let [repeat, clear, statistics] = BUTTONS.columns(8.0);
        let mut message_if_empty = None;
        if play.ui.button(repeat, &texts.get("repeat")) || play.pressed(keys::REPEAT) {
            actions = repeat_actions(table, &common.purse.last_bets);
            message_if_empty = Some("nothing-to-repeat");
            self.remark_at = repeat.at(0.5, 0.0) - Vec2::Y * TRAY.height;
        }
        if play.ui.button(clear, &texts.get("clear")) || play.pressed(keys::CLEAR) {
            actions = clear_actions(table);
            message_if_empty = Some("nothing-to-clear");
            self.remark_at = clear.at(0.5, 0.0) - Vec2::Y * TRAY.height;
        }
        let wants_statistics = play.ui.button(statistics, &texts.get("statistics"));
        if play.ui.primary_button(ROLL_BUTTON, &texts.get("roll")) || play.pressed(keys::ROLL) {
            actions = vec![Action::Roll];
        }
        if (!actions.is_empty() || message_if_empty.is_some()) && common.accept_input() && !is_over {
            if let Some(message) = message_if_empty.filter(|_| actions.is_empty()) {
                common.remark(texts.get(message).into_owned(), self.remark_at);
            }
            for action in actions {
                play.act(action);
            }
        }
        wants_statistics
    }

    fn control_felt(&mut self, table: &Table, play: &mut Play<Craps>) -> Vec<Action> {
        let mut responses = Vec::new();
        // An extra area is declared only under the pointer, so that the focus visits each bet once.
        for &bet in Bet::EVERY {
            if let Some(area) = extra_area(bet)
                && play.input.pointer().is_some_and(|at| area.contains(at))
            {
                responses.push((bet, play.ui.region(area)));
                break;
            }
        }
        for &bet in Bet::EVERY {
            // A hidden spot is still declared, so that the others keep their widget ids.
            let is_shown = is_laid_out(bet, table);
            let area = if is_shown { spot(bet).area } else { Rect::default() };
            responses.push((bet, play.ui.enabled(is_shown).region(area)));
        }
        self.pointed =
            responses.iter().find(|(_, response)| response.hovered || response.focused).map(|found| found.0);
        self.highlights = responses
            .iter()
            .map(|(bet, response)| (*bet, response.highlight))
            .filter(|&(_, highlight)| highlight > 0.0)
            .collect();
        let used = responses.iter().find(|(_, response)| response.clicked || response.secondary_clicked);
        let Some(&(bet, response)) = used else { return Vec::new() };
        self.remark_at = spot(bet).chips - Vec2::Y * 18.0;
        vec![match self.chip().filter(|_| response.clicked) {
            Some(chip) => bet_action(table, bet, chip),
            None => Action::TakeDown(bet),
        }]
    }

    fn control_tray(&mut self, play: &mut Play<Craps>) {
        let before = self.chosen;
        for index in 0..SLOTS {
            self.slots[index] = play.ui.region(slot(index));
            if self.slots[index].clicked {
                self.chosen = index;
            }
        }
        if play.pressed(keys::MORE) {
            self.chosen = (self.chosen + 1).min(TAKE_DOWN);
        } else if play.pressed(keys::LESS) {
            self.chosen = self.chosen.saturating_sub(1);
        }
        if self.chosen != before {
            play.tick.play(sounds::CHIP_UP.semitones(self.chosen as f32 - 3.0));
        }
    }

    /// Lights the bet that is pointed at, and shows faintly the chip that a click would put on it.
    pub(super) fn draw_on_felt(&self, table: &Table, canvas: &mut Canvas) {
        for &(bet, light) in &self.highlights {
            let spot = spot(bet);
            if let Some(area) = extra_area(bet) {
                canvas.rounded_rect(area.inset(2.0), 5.0, theme::IVORY.alpha(0.08 * light));
            }
            canvas.rounded_rect(spot.area.inset(1.0), 6.0, theme::IVORY.alpha(0.14 * light));
            canvas.outline(spot.area.inset(1.0), 6.0, 2.5, theme::ACCENT.alpha(light));
            if let Some(chip) = self.chip().filter(|_| table.stake(bet) == 0 && table.limit(bet).is_ok()) {
                canvas.scope(|canvas| {
                    canvas.opacity(0.4 * light);
                    art::chip(canvas, spot.chips, spot.chip_radius, chip);
                });
            }
        }
    }

    pub(super) fn draw_tray(&self, rack: Chips, canvas: &mut Canvas, texts: &Texts) {
        for (index, response) in self.slots.iter().enumerate() {
            let is_chosen = index == self.chosen;
            let center = slot(index).center();
            let radius = if is_chosen { 23.0 } else { 20.0 + 2.0 * response.highlight };
            if is_chosen {
                canvas.glow(center, 44.0, theme::ACCENT.alpha(0.4));
                canvas.ring(center + Vec2::Y, radius + 4.0, 2.5, theme::ACCENT);
            }
            if response.focused {
                canvas.outline(slot(index), 10.0, 2.0, theme::IVORY);
            }
            match DENOMINATIONS.get(index) {
                Some(&(value, _)) => {
                    art::chip(canvas, center, radius, value);
                    if value > rack {
                        canvas.circle(center + Vec2::Y, radius + 1.5, theme::ROOM.alpha(0.6));
                    }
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
pub(super) fn draw_idle_tray(canvas: &mut Canvas) {
    let corner = Rect::spanning(TRAY.min(), ROLL_BUTTON.max());
    for (index, (value, _)) in DENOMINATIONS.into_iter().enumerate() {
        art::chip(canvas, corner.column(index, DENOMINATIONS.len(), 0.0).center(), 34.0, value);
    }
}

/// What a click with `chip` means: on a come bet's number it adds odds, and odds stop at their limit.
fn bet_action(table: &Table, bet: Bet, chip: Chips) -> Action {
    let bet = match bet {
        Bet::ComeOn(number) => Bet::ComeOdds(number),
        Bet::DontComeOn(number) => Bet::DontComeOdds(number),
        other => other,
    };
    let room = table.limit(bet).map_or(0, |limit| limit.saturating_sub(table.stake(bet)));
    Action::Bet(bet, if room > 0 { chip.min(room) } else { chip })
}

/// Brings each of `bets` back to its stake, where the rules and the rack allow.
fn repeat_actions(table: &Table, bets: &[(Bet, Chips)]) -> Vec<Action> {
    let mut trial = table.clone();
    let mut top_up = |&(bet, stake): &(Bet, Chips)| {
        let missing = stake.saturating_sub(trial.stake(bet));
        trial.bet(bet, missing).ok().map(|_| Action::Bet(bet, missing))
    };
    bets.iter().filter_map(&mut top_up).collect()
}

fn clear_actions(table: &Table) -> Vec<Action> {
    let mut trial = table.clone();
    table.bets().filter_map(|(bet, _)| trial.take_down(bet).ok().map(|_| Action::TakeDown(bet))).collect()
}

//! The full table.

mod advice;
mod bet_card;
mod controls;
mod felt;
mod header;
mod layout;

use bet_card::BetCard;
use controls::Controls;
use layout::{CARD, FELT, INSIDE_DONT, spot};
use parlor_engine::{Canvas, Cause, Drawing, Ease, Play, Rect, STAGE, Texts, Tween, Vec2, theme, vec2};

use super::art::{self, Stack};
use super::common::Common;
use super::objects::chips::{PAYOUT_DELAY_SECONDS, Slide, WinOrLoss};
use super::objects::dice::ThrowPath;
use super::purse::{LoggedRoll, RollReport};
use super::{Craps, sounds};
use crate::rules::{Bet, Chips, Event, Resolution, Settlement, Table};

const PUCK_SECONDS: f32 = 0.45;

pub(super) const THROW_PATH: ThrowPath = ThrowPath {
    start: FELT.at(0.8, 0.85),
    wall: vec2(FELT.x + 24.0, INSIDE_DONT.y + 190.0),
    rest: vec2(INSIDE_DONT.x + 130.0, INSIDE_DONT.y + 215.0),
    die_size: 54.0,
};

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
}

fn stack_on(bet: Bet, chips: Chips) -> Stack {
    Stack { at: spot(bet).chips, radius: spot(bet).chip_radius, chips }
}

impl Casino {
    pub(super) fn begin(&mut self, table: &Table, cause: Cause) {
        self.table.clone_from(table);
        if cause != Cause::PlayOn {
            self.puck = Tween::at(layout::puck(table.point()));
        }
    }

    /// Declares the controls and acts on them. True if the statistics are asked for.
    pub(super) fn control(&mut self, common: &mut Common, is_over: bool, play: &mut Play<Craps>) -> bool {
        self.controls.control(&self.table, common, is_over, play)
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
        let source = if is_playing { self.controls.chip_position() } else { art::RACK };
        let mut rolled = None;
        for event in events {
            match *event {
                Event::Placed(bet, chips) => {
                    let stack = Stack { at: source, ..stack_on(bet, chips) };
                    let slide = Slide::to_bet(stack, bet, spot(bet).chips);
                    common.world.spawn(slide.with_sound(sounds::CHIP_DOWN));
                    if !is_playing {
                        // Someone who is watching sees each bet explained as it is made.
                        self.controls.pointed = Some(bet);
                    }
                }
                Event::TakenDown(bet, chips) => {
                    common.world.spawn(Slide::to_rack(stack_on(bet, chips)).with_sound(sounds::CHIP_UP));
                }
                Event::Rolled(dice) => {
                    rolled = Some(dice);
                    self.settled.clear();
                }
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

    pub(super) fn land(&mut self, table: &Table, report: &RollReport, common: &mut Common) {
        self.table.clone_from(table);
        self.latest = Some(report.roll);
        self.reveal = Tween::new(0.0, 1.0, 0.3, Ease::Out);
        self.puck.go_to(layout::puck(table.point()), PUCK_SECONDS, Ease::InOut);
        let world = &mut common.world;
        for Settlement { bet, stake, resolution } in self.settled.drain(..) {
            let stack = stack_on(bet, stake);
            match resolution {
                Resolution::Wins(payout) => {
                    if !bet.stays_up() {
                        world.spawn(Slide::to_rack(stack).after(PAYOUT_DELAY_SECONDS));
                    }
                    world.spawn(WinOrLoss::win(stack, payout.on(stake)));
                }
                Resolution::Loses => {
                    world.spawn(WinOrLoss::loss(stack));
                }
                Resolution::Returned => {
                    world.spawn(Slide::to_rack(stack).after(PAYOUT_DELAY_SECONDS));
                }
                Resolution::Travels(to) => {
                    // It waits until the bets on its number have been paid.
                    world.spawn(Slide::to_bet(stack, to, spot(to).chips).after(PAYOUT_DELAY_SECONDS));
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
        self.reveal.is_moving() || self.puck.is_moving()
    }

    pub(super) fn draw(&self, common: &Common, canvas: &mut Canvas, drawing: &Drawing) {
        let table = &self.table;
        let texts = drawing.texts;
        canvas.cached(("craps casino", texts.language()), STAGE, |canvas| {
            theme::room(canvas);
            felt::draw(canvas, texts);
            art::card(canvas, CARD);
        });
        felt::draw_progress(canvas, table.phase());
        if let Some(point) = table.point() {
            canvas.rect(layout::number_box(point).middle, art::GOLD.alpha(0.16 * self.puck.progress()));
        }
        self.controls.draw_on_felt(table, canvas);
        self.draw_bets(common, canvas, texts);
        self.draw_puck(canvas, texts);
        header::draw_staked(table, canvas, texts);
        canvas.scope(|canvas| {
            header::draw_call(table, self.latest, common.is_throwing(), self.reveal.value(), canvas, texts);
        });
        header::draw_recent(&common.purse, canvas);
        if drawing.is_playing {
            self.controls.draw_tray(table.rack(), canvas, texts);
        } else {
            controls::draw_idle_tray(canvas);
        }
        match self.controls.pointed {
            Some(bet) => {
                self.bet_card.draw(bet, self.controls.stake_to_explain(bet, table), table, canvas, texts)
            }
            None => advice::draw(table, common.purse.last_bets.is_empty(), canvas, drawing),
        }
    }

    /// It lifts as it moves, and flips halfway.
    fn draw_puck(&self, canvas: &mut Canvas, texts: &Texts) {
        let progress = self.puck.progress();
        let is_on = self.table.point().is_some() == (progress > 0.5);
        let radius = 19.0 * (1.0 + progress * (1.0 - progress));
        let label = texts.get(if is_on { "puck-on" } else { "puck-off" });
        art::puck(canvas, self.puck.value(), radius, is_on, &label);
    }

    fn draw_bets(&self, common: &Common, canvas: &mut Canvas, texts: &Texts) {
        let tag = theme::CAPTION.size(10.0).bold().color(theme::IVORY).centered();
        for &bet in Bet::EVERY.iter().filter(|&&bet| controls::is_laid_out(bet, &self.table)) {
            let arriving = common.world.all::<Slide>().map(|slide| slide.chips_for(bet)).sum();
            let stack = stack_on(bet, self.table.stake(bet).saturating_sub(arriving));
            let Stack { at, radius, chips } = stack;
            if chips > 0 {
                stack.draw(canvas);
                if self.table.is_off(bet) {
                    let badge = Rect::around(at + Vec2::Y * (radius + 1.0), 28.0, 13.0);
                    canvas.rounded_rect(badge, 6.5, theme::INK);
                    canvas.text(&texts.get("puck-off"), badge.center(), tag.fit(24.0));
                }
            } else if matches!(bet, Bet::ComeOdds(_) | Bet::DontComeOdds(_)) {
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

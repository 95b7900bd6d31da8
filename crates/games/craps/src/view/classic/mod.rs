//! The two-roll game's table and board.

mod background;
mod layout;
mod log;
mod stakes;

use layout::Layout;
use log::Log;
use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Cause, Drawing, Ease, Play, Rect, Texts, Tween, Vec2, theme};
use stakes::{step_down, step_up};

use super::art::{self, Stack};
use super::common::Common;
use super::objects::chips::{PAYOUT_DELAY_SECONDS, Slide, WinOrLoss};
use super::objects::dice::{Die, ThrowPath};
use super::purse::{LoggedRoll, Purse, RollReport};
use super::{Craps, keys, messages, sounds};
use crate::rules::classic::{Call, PAYOUT, Round, STAKE_STEP};
use crate::rules::{Action, Chips, Dice, Event};
use crate::text::signed;

pub(super) fn remark_at(stage: Rect) -> Vec2 {
    Layout::on(stage).stake_bar.at(0.5, 0.0)
}

pub(super) fn throw_path(stage: Rect) -> ThrowPath {
    Layout::on(stage).throw_path
}

#[derive(Debug, Default)]
pub(super) struct Classic {
    /// The round as it is shown, which lags the rules during a throw.
    round: Round,
    /// The roll on the board. It stays when its round is over, until "New round" is pressed.
    latest: Option<LoggedRoll>,
    /// Eases in what the latest roll changed.
    reveal: Tween<f32>,
    log: Log,
}

impl Classic {
    pub(super) fn begin(&mut self, round: &Round, last_roll: Option<Dice>, cause: Cause) {
        self.round = *round;
        if cause != Cause::PlayOn {
            self.latest = last_roll.map(|dice| logged_roll(round, dice));
            self.reveal = Tween::at(1.0);
        }
    }

    fn is_decided(&self) -> bool {
        self.latest.is_some_and(|roll| roll.call().has_won().is_some())
    }

    /// What the next round would be played for.
    fn stake(&self, common: &Common) -> Chips {
        (common.purse.stake.min(self.round.rack) / STAKE_STEP).max(1) * STAKE_STEP
    }

    /// Declares the controls and acts on them. True if the statistics are asked for.
    pub(super) fn control(&mut self, common: &mut Common, is_over: bool, play: &mut Play<Craps>) -> bool {
        let texts = play.texts;
        let can_stake = self.round.stake == 0;
        let stake = self.stake(common);
        let max_stake = self.round.rack / STAKE_STEP * STAKE_STEP;
        let layout = Layout::on(play.stage);
        let [_, less, _, more, _] = layout.stake_bar_parts();
        let steps = [(less, "−", keys::LESS, step_down(stake)), (more, "+", keys::MORE, step_up(stake))];
        for (area, label, control, stepped) in steps {
            let is_pressed = play.ui.enabled(can_stake).button(area, label) || play.pressed(control);
            if is_pressed && common.accept_input() && can_stake {
                common.purse.stake = stepped.min(max_stake);
                play.tick.play(if common.purse.stake == stake { theme::REFUSAL } else { sounds::CHIP_UP });
            }
        }

        let label = match self.latest {
            None => "roll",
            Some(_) if self.is_decided() => "new-round",
            Some(_) => "roll-again",
        };
        let is_pressed =
            play.ui.primary_button(layout.main_button, &texts.get(label)) || play.pressed(keys::ROLL);
        if is_pressed && common.accept_input() && !is_over {
            match self.latest {
                None => play.act(Action::Open(self.stake(common))),
                Some(_) if self.is_decided() => {
                    self.latest = None;
                    common.world.destroy_all::<Die>();
                    self.start_reveal();
                    play.tick.play(sounds::CHIP_UP);
                }
                Some(_) => play.act(Action::Roll),
            }
        }
        let wants_statistics = play.ui.button(layout.statistics_button, &texts.get("statistics"));
        self.log.declare(&common.purse, &layout, play.ui);
        wants_statistics
    }

    pub(super) fn handle_events(
        &mut self,
        round: &Round,
        events: &[Event],
        common: &mut Common,
    ) -> Option<RollReport> {
        let [.., Event::Rolled(dice)] = *events else { return None };
        let roll = logged_roll(round, dice);
        if roll.point.is_none() {
            self.latest = None;
            self.round.stake = round.stake;
            common.count_to(self.round.rack.saturating_sub(round.stake), 0.0);
        }
        let results = round.has_won().into_iter().collect();
        Some(RollReport { roll, results, stake: Some(round.stake), bets: Vec::new() })
    }

    pub(super) fn land(&mut self, round: &Round, report: &RollReport, common: &mut Common) {
        self.round = *round;
        self.latest = Some(report.roll);
        self.start_reveal();
        let stake = stake_stack(&Layout::on(common.stage()), round.stake);
        match round.has_won() {
            Some(true) => {
                common.world.spawn(Slide::to_rack(stake).after(PAYOUT_DELAY_SECONDS));
                common.world.spawn(WinOrLoss::win(stake, PAYOUT.on(round.stake)));
            }
            Some(false) => {
                common.world.spawn(WinOrLoss::loss(stake));
            }
            None => {}
        }
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.reveal.update(dt);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.reveal.is_moving()
    }

    fn start_reveal(&mut self) {
        self.reveal = Tween::new(0.0, 1.0, 0.3, Ease::Out);
    }

    pub(super) fn draw(&self, common: &Common, canvas: &mut Canvas, drawing: &Drawing) {
        let texts = drawing.texts;
        let layout = &Layout::on(drawing.stage);
        canvas.cached(("craps classic", texts.language()), layout.stage, |canvas| {
            background::draw(canvas, layout, texts);
        });
        draw_score(&common.purse, canvas, layout, texts);

        let stake = if self.round.stake > 0 { self.round.stake } else { self.stake(common) };
        let [_, _, amount, _, prize] = layout.stake_bar_parts();
        canvas.label(&grouped(stake), amount, theme::HEADING.size(30.0).tabular().centered());
        art::figure(
            canvas,
            layout.stage,
            prize,
            &texts.get("a-win-pays"),
            &signed(PAYOUT.on(stake)),
            theme::GOOD,
        );
        canvas.scope(|canvas| {
            if self.latest.is_none() {
                canvas.opacity(self.reveal.value());
            }
            if !self.is_decided() {
                stake_stack(layout, stake).draw(canvas, layout.stage);
            }
            if common.world.count::<Die>() == 0 {
                let ThrowPath { rest, die_size, .. } = layout.throw_path;
                let size = die_size.min(76.0);
                for (side, face) in [(-1.0, 3), (1.0, 4)] {
                    canvas.scope(|canvas| {
                        canvas.opacity(0.9);
                        theme::die(
                            canvas,
                            rest + Vec2::X * side * size * 52.0 / 76.0,
                            size,
                            side * 0.16,
                            face,
                        );
                    });
                }
            }
        });
        if let Some(noted) = self.latest.and_then(|roll| roll.call().noted()) {
            let size = if self.is_decided() || common.world.shared.reduced_motion {
                1.0
            } else {
                0.6 + 0.4 * self.reveal.value()
            };
            art::puck(canvas, layout.noted_circle, 40.0 * size, true, "");
            canvas.text(
                &noted.to_string(),
                layout.noted_circle,
                theme::HEADING.size(40.0 * size).color(theme::INK).centered(),
            );
        }
        canvas.scope(|canvas| self.draw_board(common.is_throwing(), canvas, layout, texts));
        canvas.scope(|canvas| self.log.draw(&common.purse, canvas, layout, drawing));
    }

    fn draw_board(&self, is_throwing: bool, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        let roll = self.latest.filter(|_| !is_throwing);
        let (cells, verdict) = layout.board_parts();
        canvas.opacity(if is_throwing { 0.6 } else { self.reveal.value() });
        let values = roll.map(|roll| [roll.dice.faces()[0], roll.dice.faces()[1], roll.dice.total()]);
        for (index, cell) in cells.into_iter().enumerate() {
            let value = values.map_or("–".to_owned(), |values| values[index].to_string());
            let color = if index == 2 { theme::ACCENT } else { theme::IVORY };
            canvas.text(&value, cell.at(0.5, 0.68), theme::HEADING.size(38.0).color(color).centered());
        }
        let (text, color) = match roll {
            None if is_throwing => (texts.get("rolling").into_owned(), theme::IVORY),
            None => (texts.get("classic-ready").into_owned(), theme::IVORY),
            Some(roll) => (messages::roll_result(&roll, "classic", texts), art::color_of(roll.net)),
        };
        canvas.label(&text, verdict, theme::STRONG.size(24.0).color(color).centered());
    }
}

fn draw_score(purse: &Purse, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
    let streak = match purse.streak {
        0 => "–".to_owned(),
        won @ 1.. => texts.with("streak-won", &[("count", won.into())]),
        lost => texts.with("streak-lost", &[("count", lost.unsigned_abs().into())]),
    };
    let score = [
        ("wins", grouped(purse.wins), theme::IVORY),
        ("losses", grouped(purse.losses), theme::IVORY),
        ("streak", streak, art::color_of(purse.streak)),
    ];
    for (area, (label, value, color)) in layout.score.columns::<3>(theme::GAP).into_iter().zip(score) {
        art::figure(canvas, layout.stage, area, &texts.get(label), &value, color);
    }
}

/// The roll of `dice` that left `round` as it is.
fn logged_roll(round: &Round, dice: Dice) -> LoggedRoll {
    let (point, net) = match round.has_won() {
        None => (None, 0),
        Some(true) => (round.call.and_then(Call::noted), PAYOUT.on(round.stake) as i64),
        Some(false) => (round.call.and_then(Call::noted), -(round.stake as i64)),
    };
    LoggedRoll { dice, point, net, worth: round.rack + round.staked() }
}

fn stake_stack(layout: &Layout, chips: Chips) -> Stack {
    Stack { at: layout.stake_circle, radius: 30.0, chips }
}

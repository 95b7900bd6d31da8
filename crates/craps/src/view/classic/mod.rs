//! The two-roll game's table and board.

mod log;

use log::{LOG, Log};
use parlor_engine::figures::grouped;
use parlor_engine::{
    Canvas, Cause, Color, Drawing, Ease, Play, Rect, STAGE, Texts, Tween, Vec2, theme, vec2,
};

use super::motion::{PAYDAY_SECONDS, Stack};
use super::purse::{LoggedRoll, RollReport};
use super::throw::Alley;
use super::{Craps, Show, art, controls, sounds};
use crate::odds::Odds;
use crate::rules::classic::{Call, PAYOUT, Round, STAKE_STEP};
use crate::rules::{Action, Chips, Dice, Event};
use crate::text::signed;

const FELT: Rect = Rect::new(35.0, 87.0, 810.0, 488.0);
const BOARD: Rect = Rect::new(FELT.x + 32.0, FELT.bottom() - 176.0, FELT.width - 64.0, 150.0);
const SCORE: Rect = Rect::new(236.0, 12.0, 480.0, 48.0);
const STAKE_BAR: Rect = Rect::new(24.0, 610.0, 500.0, 84.0);
const MAIN_BUTTON: Rect = Rect::new(544.0, STAKE_BAR.y, 312.0, STAKE_BAR.height);
const STATISTICS_BUTTON: Rect = Rect::around(vec2(LOG.center().x, STAKE_BAR.center().y), LOG.width, 52.0);
const STAKE_CIRCLE: Vec2 = FELT.at(0.13, 0.4);
const NOTED_CIRCLE: Vec2 = FELT.at(0.87, 0.4);
const CIRCLE_RADIUS: f32 = 52.0;
/// The stake goes up by these, times ten, times a hundred and so on.
const STAKE_LADDER: [Chips; 5] = [20, 40, 60, 100, 160];

pub(super) const REMARK_AT: Vec2 = STAKE_BAR.at(0.5, 0.0);
pub(super) const ALLEY: Alley =
    Alley { hand: FELT.at(0.05, 0.75), wall: FELT.at(0.92, 0.28), rest: FELT.at(0.5, 0.39), die_size: 112.0 };

#[derive(Debug, Default)]
pub(super) struct Classic {
    /// The round as the screen has it.
    round: Round,
    /// The roll on the board. It stays when its round is over, until the next is called for.
    latest: Option<LoggedRoll>,
    /// Eases in what the latest roll changed.
    reveal: Tween<f32>,
    log: Log,
}

impl Classic {
    pub(super) fn begin(&mut self, round: &Round, last_roll: Option<Dice>, cause: Cause) {
        self.round = *round;
        if cause != Cause::PlayOn {
            self.latest = last_roll.map(|dice| logged(round, dice));
            self.reveal = Tween::at(1.0);
        }
    }

    fn is_decided(&self) -> bool {
        self.latest.is_some_and(|roll| roll.call().has_won().is_some())
    }

    /// What the next round would be played for.
    fn stake(&self, show: &Show) -> Chips {
        (show.purse.stake.min(self.round.rack) / STAKE_STEP).max(1) * STAKE_STEP
    }

    /// Declares the controls and acts on them. True if the statistics are asked for.
    pub(super) fn control(&mut self, show: &mut Show, is_over: bool, play: &mut Play<Craps>) -> bool {
        let (texts, can_stake) = (play.texts, self.round.stake == 0);
        let (stake, most) = (self.stake(show), self.round.rack / STAKE_STEP * STAKE_STEP);
        let [less, _, more, _] = stake_bar();
        let steps =
            [(less, "−", controls::LESS, step_down(stake)), (more, "+", controls::MORE, step_up(stake))];
        for (area, label, control, stepped) in steps {
            let is_asked = play.ui.enabled(can_stake).button(area, label) || play.pressed(control);
            if show.allows(is_asked) && can_stake {
                show.purse.stake = stepped.min(most);
                play.tick.play(if show.purse.stake == stake { theme::REFUSAL } else { sounds::CHIP_UP });
            }
        }

        let label = match self.latest {
            None => "roll",
            Some(_) if self.is_decided() => "new-round",
            Some(_) => "roll-again",
        };
        let is_asked = play.ui.primary_button(MAIN_BUTTON, &texts.get(label)) || play.pressed(controls::ROLL);
        if show.allows(is_asked) && !is_over {
            match self.latest {
                None => play.act(Action::Open(self.stake(show))),
                Some(_) if self.is_decided() => {
                    (self.latest, show.throw) = (None, None);
                    self.reveal();
                    play.tick.play(sounds::CHIP_UP);
                }
                Some(_) => play.act(Action::Roll),
            }
        }
        let wants_statistics = play.ui.button(STATISTICS_BUTTON, &texts.get("statistics"));
        self.log.declare(&show.purse, play.ui);
        wants_statistics
    }

    pub(super) fn hear(&mut self, round: &Round, events: &[Event], show: &mut Show) -> Option<RollReport> {
        let [.., Event::Rolled(dice)] = *events else { return None };
        let roll = logged(round, dice);
        if roll.point.is_none() {
            (self.latest, self.round.stake) = (None, round.stake);
            show.count_to(self.round.rack.saturating_sub(round.stake), 0.0);
        }
        let results = round.has_won().into_iter().collect();
        Some(RollReport { roll, results, stake: Some(round.stake), bets: Vec::new() })
    }

    pub(super) fn land(&mut self, round: &Round, report: &RollReport, show: &mut Show) {
        (self.round, self.latest) = (*round, Some(report.roll));
        self.reveal();
        let stake = stake_stack(round.stake);
        match round.has_won() {
            Some(true) => {
                show.motion.bring_home(stake, PAYDAY_SECONDS);
                show.motion.pay(stake, PAYOUT.on(round.stake), &mut show.rng);
            }
            Some(false) => show.motion.rake(stake),
            None => {}
        }
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.reveal.update(dt);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.reveal.is_moving()
    }

    fn reveal(&mut self) {
        self.reveal = Tween::new(0.0, 1.0, 0.3, Ease::Out);
    }

    pub(super) fn draw(&self, show: &Show, canvas: &mut Canvas, drawing: &Drawing) {
        let texts = drawing.texts;
        canvas.cached(("craps classic", texts.language), STAGE, |canvas| draw_room(canvas, texts));
        let streak = match show.purse.streak {
            0 => "–".to_owned(),
            won @ 1.. => texts.with("streak-won", &[("count", won.into())]),
            lost => texts.with("streak-lost", &[("count", lost.unsigned_abs().into())]),
        };
        let score = [
            ("wins", grouped(show.purse.wins), theme::IVORY),
            ("losses", grouped(show.purse.losses), theme::IVORY),
            ("streak", streak, art::color_of(show.purse.streak)),
        ];
        for (area, (label, value, color)) in SCORE.columns::<3>(theme::GAP).into_iter().zip(score) {
            art::figure(canvas, area, &texts.get(label), &value, color);
        }

        let stake = if self.round.stake > 0 { self.round.stake } else { self.stake(show) };
        let [_, amount, _, prize] = stake_bar();
        canvas.label(&grouped(stake), amount, theme::HEADING.size(30.0).tabular().centered());
        art::figure(canvas, prize, &texts.get("a-win-pays"), &signed(PAYOUT.on(stake)), theme::GOOD);
        canvas.scope(|canvas| {
            if self.latest.is_none() {
                canvas.opacity(self.reveal.value());
            }
            if !self.is_decided() {
                let Stack { at, radius, chips } = stake_stack(stake);
                art::stack(canvas, at, radius, chips);
            }
            if show.throw.is_none() {
                for (side, face) in [(-1.0, 3), (1.0, 4)] {
                    canvas.scope(|canvas| {
                        canvas.opacity(0.9);
                        theme::die(canvas, ALLEY.rest + Vec2::X * side * 52.0, 76.0, side * 0.16, face);
                    });
                }
            }
        });
        if let Some(noted) = self.latest.and_then(|roll| roll.call().noted()) {
            let size =
                if self.is_decided() || show.motion.is_calm { 1.0 } else { 0.6 + 0.4 * self.reveal.value() };
            art::puck(canvas, NOTED_CIRCLE, 40.0 * size, true, "");
            canvas.text(
                &noted.to_string(),
                NOTED_CIRCLE,
                theme::HEADING.size(40.0 * size).color(theme::INK).centered(),
            );
        }
        canvas.scope(|canvas| self.draw_board(show.is_throwing(), canvas, texts));
        canvas.scope(|canvas| self.log.draw(&show.purse, canvas, drawing));
    }

    fn draw_board(&self, is_throwing: bool, canvas: &mut Canvas, texts: &Texts) {
        let roll = self.latest.filter(|_| !is_throwing);
        let (cells, verdict) = board();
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
            Some(roll) => (verdict_of(&roll, "classic", texts), art::color_of(roll.net)),
        };
        canvas.label(&text, verdict, theme::STRONG.size(24.0).color(color).centered());
    }
}

/// The roll of `dice` that left `round` as it is.
fn logged(round: &Round, dice: Dice) -> LoggedRoll {
    let (point, net) = match round.has_won() {
        None => (None, 0),
        Some(true) => (round.call.and_then(Call::noted), PAYOUT.on(round.stake) as i64),
        Some(false) => (round.call.and_then(Call::noted), -(round.stake as i64)),
    };
    LoggedRoll { dice, point, net, worth: round.rack + round.staked() }
}

fn verdict_of(roll: &LoggedRoll, prefix: &str, texts: &Texts) -> String {
    let word = match roll.call() {
        Call::Natural => "natural",
        Call::Craps => "craps",
        Call::Noted(_) => "noted",
        Call::Matched(_) => "matched",
        Call::Missed(_) => "missed",
    };
    let noted = roll.call().noted().map_or(0, u8::from);
    let chips = grouped(roll.net.unsigned_abs());
    let values = [("total", roll.dice.total().into()), ("noted", noted.into()), ("chips", chips.into())];
    texts.with(&format!("{prefix}-{word}"), &values)
}

fn stake_stack(chips: Chips) -> Stack {
    Stack { at: STAKE_CIRCLE, radius: 30.0, chips }
}

/// Every stake that the buttons stop at, from the least.
fn stakes() -> impl Iterator<Item = Chips> {
    let decades = (0..14).map(|power| 10u64.pow(power));
    (1..=4)
        .map(|steps| steps * STAKE_STEP)
        .chain(decades.flat_map(|decade| STAKE_LADDER.map(|rung| rung * decade)))
}

fn step_up(stake: Chips) -> Chips {
    stakes().find(|&rung| rung > stake).unwrap_or(stake)
}

fn step_down(stake: Chips) -> Chips {
    stakes().take_while(|&rung| rung < stake).last().unwrap_or(stake)
}

/// The smaller button, the stake, the larger button and the prize.
fn stake_bar() -> [Rect; 4] {
    let mut bar = STAKE_BAR.inset(16.0);
    bar.cut_left(76.0);
    [bar.cut_left(52.0), bar.cut_left(130.0).inset_by(8.0, 0.0), bar.cut_left(52.0), bar.inset_by(24.0, 2.0)]
}

/// A cell for each die and the total, and a line for what happened.
fn board() -> ([Rect; 3], Rect) {
    let mut board = BOARD.inset(12.0);
    (board.cut_top(76.0).centered(440.0, 76.0).columns(30.0), board)
}

fn draw_room(canvas: &mut Canvas, texts: &Texts) {
    theme::room(canvas);
    art::table(canvas, FELT);
    let print = theme::STRONG.color(art::GOLD).centered();
    canvas.text(&texts.get("classic-motto"), FELT.at(0.5, 0.085), print.fit(FELT.width - 80.0));
    let odds = Odds::classic();
    let values = [
        ("pays", PAYOUT.to_string().into()),
        ("chance", odds.chance.to_string().into()),
        ("edge", odds.edge.to_string().into()),
        ("percent", odds.edge.percent().into()),
    ];
    let small_print = theme::CAPTION.color(art::PRINT.alpha(0.8)).centered();
    canvas.text(&texts.with("classic-odds", &values), FELT.at(0.5, 0.15), small_print.fit(FELT.width - 80.0));
    for (center, label) in [(STAKE_CIRCLE, "stake"), (NOTED_CIRCLE, "noted")] {
        canvas.ring(center, CIRCLE_RADIUS, 2.0, art::PRINT.alpha(0.6));
        canvas.text(&texts.get(label), center + Vec2::Y * (CIRCLE_RADIUS + 20.0), small_print.bold());
    }

    canvas.rounded_rect(BOARD, 16.0, Color::BLACK.alpha(0.42));
    let (cells, _) = board();
    for (cell, label) in cells.into_iter().zip(["first-die", "second-die", "total"]) {
        canvas.text(&texts.get(label), cell.at(0.5, 0.16), small_print);
    }
    for (cell, sign) in cells.into_iter().zip(["+", "="]) {
        canvas.text(sign, cell.at(1.0, 0.68) + Vec2::X * 15.0, small_print.size(26.0));
    }

    art::card(canvas, STAKE_BAR);
    canvas.label(&texts.get("stake"), STAKE_BAR.inset(20.0).cut_left(64.0), theme::BODY.color(theme::MUTED));
    log::draw_card(canvas, texts);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buttons_stop_only_at_legal_stakes_in_rising_order() {
        assert!(stakes().all(|stake| stake.is_multiple_of(STAKE_STEP)));
        assert!(stakes().is_sorted_by(|a, b| a < b));
        assert_eq!([step_down(4), step_down(996), step_up(996)], [4, 600, 1000]);
    }
}

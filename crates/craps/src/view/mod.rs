//! What the player sees, hears and presses.

mod art;
mod casino;
mod classic;
mod controls;
mod help;
mod motion;
mod purse;
mod sounds;
mod statistics;
mod throw;
mod words;

use std::cell::Cell;

use casino::Casino;
use classic::Classic;
use motion::{Motion, PAYDAY_SECONDS};
use parlor_engine::figures::grouped;
use parlor_engine::{
    Bot, Canvas, Catalog, Cause, Closing, Control, Drawing, Ease, Extra, Forfeit, HelpPage, Mouse, Next,
    Opening, Outcome, Pace, Play, Rect, Rng, Rules, Seat, Texts, Tween, Verdict, View, theme,
};
use purse::{Purse, Purses, RollReport, STARTING_CHIPS};
use statistics::Statistics;
use throw::{Alley, Throw};

use crate::bot::steady_bot;
use crate::rules::{Board, Chips, Event, HOUSE_LIMIT, Mode, Refusal, Setup, Turn};

const COUNT_SECONDS: f32 = 0.45;
/// How long a bot waits after a bet and after a roll, so that it can be followed.
const BET_PAUSE_SECONDS: f32 = 0.4;
const ROLL_PAUSE_SECONDS: f32 = 1.3;
const RACK_FIGURE: Rect = Rect::new(74.0, 12.0, 130.0, 48.0);

/// The game of Craps, for a shell to launch.
#[derive(Debug, Default)]
pub struct Craps {
    mode: Mode,
    classic: Classic,
    casino: Casino,
    show: Show,
    /// The roll in the air. The rules are a step ahead of the screen until it lands.
    in_air: Option<RollReport>,
    /// The purse on show has yet to be read from the profile.
    is_purse_stale: bool,
    has_declared_controls: bool,
    is_watching: bool,
    pause_seconds: f32,
    /// A bot's chips, on their way to its next match. The profile keeps only a person's.
    bot_chips: Cell<Option<Chips>>,
}

/// What both modes show.
#[derive(Debug, Default)]
struct Show {
    purse: Purse,
    throw: Option<Throw>,
    motion: Motion,
    rack: Tween<f64>,
    rng: Rng,
}

impl Show {
    fn is_throwing(&self) -> bool {
        self.throw.as_ref().is_some_and(Throw::is_moving)
    }

    /// While the dice are in the air, a wish of any kind only brings them down.
    fn allows(&mut self, is_wished: bool) -> bool {
        let is_allowed = is_wished && !self.is_throwing();
        if is_wished {
            self.throw.iter_mut().for_each(Throw::skip);
            self.motion.drop_remark();
        }
        is_allowed
    }

    fn count_to(&mut self, rack: Chips, delay: f32) {
        let delay = if self.motion.is_calm { 0.0 } else { delay };
        self.rack = Tween::new(self.rack.value(), rack as f64, COUNT_SECONDS, Ease::Out).after(delay);
    }
}

impl Craps {
    fn alley(&self) -> Alley {
        if self.mode == Mode::Classic { classic::ALLEY } else { casino::ALLEY }
    }

    fn declare_controls(&mut self, turn: &Turn, play: &mut Play<Self>) {
        self.has_declared_controls = true;
        let wants_statistics = match self.mode {
            Mode::Classic => self.classic.control(&mut self.show, turn.is_over(), play),
            Mode::Casino => self.casino.control(&mut self.show, turn.is_over(), play),
        };
        if self.show.allows(wants_statistics || play.pressed(controls::STATISTICS)) {
            play.open(Statistics::new(self.mode));
        }
        self.show.allows(play.input.pressed(Mouse::Left) && !play.ui.has_pointer());
    }

    fn hear(&mut self, turn: &Turn, events: &[Event], play: &mut Play<Self>) {
        let report = match &turn.board {
            Board::Classic(round) => self.classic.hear(round, events, &mut self.show),
            Board::Casino(table) => self.casino.hear(table, events, &mut self.show, play),
        };
        let (mode, chips, roll) = (self.mode, turn.keepable(), report.clone());
        self.show.purse.chips = chips;
        play.profile.update(move |purses| {
            let purse = purses.of_mut(mode);
            purse.chips = chips;
            if let Some(roll) = &roll {
                purse.add_roll(roll);
            }
        });
        self.pause_seconds = BET_PAUSE_SECONDS;
        if let Some(report) = report {
            let (alley, is_calm) = (self.alley(), self.show.motion.is_calm);
            self.show.throw = Some(Throw::new(report.roll.dice, alley, &mut self.show.rng, is_calm));
            self.in_air = Some(report);
            if !is_calm {
                play.tick.play(sounds::THROW);
            }
        }
    }

    fn land(&mut self, turn: &Turn, report: &RollReport, play: &mut Play<Self>) {
        self.show.purse.add_roll(report);
        self.show.count_to(turn.rack(), PAYDAY_SECONDS + 0.2);
        self.pause_seconds = ROLL_PAUSE_SECONDS;
        match &turn.board {
            Board::Classic(round) => self.classic.land(round, report, &mut self.show),
            Board::Casino(table) => self.casino.land(table, report, &mut self.show),
        }
        play.tick.play(match report.roll.net {
            1.. => sounds::WIN,
            ..0 => sounds::LOSS,
            0 if report.roll.point.is_none() && report.roll.call().noted().is_some() => sounds::POINT,
            0 => sounds::REST,
        });
    }
}

impl View for Craps {
    type Rules = Turn;
    type Profile = Purses;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::CRAPS.en).chinese(parlor_assets::CRAPS.zh);
    const ICON: &[u8] = parlor_assets::icons::CRAPS;
    const MODES: &[&str] = &["classic", "casino"];
    const CONTROLS: &[Control] = controls::ALL;
    const HELP: &[HelpPage] = help::PAGES;
    const TITLE_EXTRAS: &[Extra<Self>] =
        &[Extra::new("statistics", |session| Next::push(Statistics::new(session.view.mode)))];
    const RESULT_EXTRAS: &[Extra<Self>] = Self::TITLE_EXTRAS;
    const ONE_MATCH_PER_MODE: bool = true;

    fn setup(&mut self, mode: &str, purses: &Purses) -> Setup {
        let mode = if mode == "casino" { Mode::Casino } else { Mode::Classic };
        Setup::new(mode, self.bot_chips.take().unwrap_or_else(|| purses.of(mode).opening_chips(mode)))
    }

    fn demo_setup(&mut self, _: &mut Rng) -> Setup {
        Setup::new(Mode::Casino, STARTING_CHIPS)
    }

    fn bot(&self, _: &Setup, _: Seat) -> Box<dyn Bot<Turn>> {
        Box::new(steady_bot)
    }

    fn begin(&mut self, turn: &Turn, opening: Opening<Self>) {
        // When play goes straight on, the last dice stay where they lie and the chips finish their slide.
        if opening.cause != Cause::PlayOn {
            *self = Self { mode: turn.setup.mode, is_purse_stale: true, ..Self::default() };
            (self.show.rng, self.show.rack) = (opening.rng, Tween::at(turn.rack() as f64));
            let alley = self.alley();
            self.show.throw = turn.last_roll.map(|dice| Throw::new(dice, alley, &mut self.show.rng, true));
            self.show.throw.iter_mut().for_each(Throw::finish);
        }
        if self.show.rack.target() != turn.rack() as f64 {
            self.show.count_to(turn.rack(), 0.0);
        }
        match &turn.board {
            Board::Classic(round) => self.classic.begin(round, turn.last_roll, opening.cause),
            Board::Casino(table) => self.casino.begin(table),
        }
    }

    fn control(&mut self, turn: &Turn, play: &mut Play<Self>) {
        if std::mem::take(&mut self.is_purse_stale) {
            self.show.purse = play.profile.of(self.mode).clone();
        }
        self.declare_controls(turn, play);
    }

    fn refused(&mut self, refusal: Refusal, play: &mut Play<Self>) {
        play.tick.play(theme::REFUSAL);
        let at = if self.mode == Mode::Classic { classic::REMARK_AT } else { self.casino.remark_at() };
        self.show.motion.remark(words::refusal(refusal, play.texts), at);
    }

    fn update(&mut self, turn: &Turn, events: &[Event], play: &mut Play<Self>) {
        // The last roll of a match is still in the air after `control` has stopped being called.
        if play.is_playing && !self.has_declared_controls {
            self.declare_controls(turn, play);
        }
        (self.has_declared_controls, self.is_watching) = (false, !play.is_playing);
        self.show.motion.is_calm = play.settings.reduced_motion();
        self.pause_seconds = (self.pause_seconds - play.dt).max(0.0);
        self.show.motion.update(play.dt);
        self.show.rack.update(play.dt);
        self.show.throw.iter_mut().for_each(|throw| throw.update(play.dt));
        self.classic.update(play.dt);
        self.casino.update(play.dt, self.show.motion.is_calm);
        if !events.is_empty() {
            self.hear(turn, events, play);
        }
        if let Some(report) = self.in_air.take_if(|_| !self.show.is_throwing()) {
            self.land(turn, &report, play);
        }
        self.casino.prepare_lesson();
    }

    fn pace(&self, _: &Turn) -> Pace {
        let is_moving = self.show.motion.is_moving() || self.show.rack.is_moving();
        if self.in_air.is_some() || (self.is_watching && self.pause_seconds > 0.0) {
            Pace::Busy
        } else if is_moving || self.classic.is_moving() || self.casino.is_moving() {
            Pace::Live
        } else {
            Pace::Still
        }
    }

    fn draw(&self, _: &Turn, canvas: &mut Canvas, drawing: &Drawing) {
        let Show { throw, motion, rack, .. } = &self.show;
        match self.mode {
            Mode::Classic => self.classic.draw(&self.show, canvas, drawing),
            Mode::Casino => self.casino.draw(&self.show, canvas, drawing),
        }
        art::blank_chip(canvas, art::HOME, 20.0, theme::ACCENT.darken(0.1));
        let chips = grouped(rack.value().round() as i128);
        art::figure(canvas, RACK_FIGURE, &drawing.texts.get("chips"), &chips, theme::ACCENT);
        let ahead = drawing.blend / Turn::TICKS_PER_SECOND as f32;
        throw.iter().for_each(|throw| throw.draw(canvas, ahead));
        motion.draw(canvas, ahead, drawing.blend);
    }

    fn plays_on(&self, turn: &Turn) -> bool {
        let plays_on = turn.setup.mode.admits(turn.worth());
        self.bot_chips.set((plays_on && self.is_watching).then(|| turn.rack()));
        plays_on
    }

    fn progress(&self, turn: &Turn, _: Seat, texts: &Texts) -> Option<String> {
        let staked = turn.worth() - turn.rack();
        Some(texts.with("progress-turn", &[("rolls", turn.rolls.into()), ("staked", grouped(staked).into())]))
    }

    fn forfeit(&self, turn: &Turn, _: Seat, texts: &Texts) -> Option<Forfeit> {
        let cost = match turn.worth() - turn.keepable() {
            _ if turn.rolls == 0 => return None,
            0 => texts.get("forfeit-nothing").into_owned(),
            chips => texts.with("forfeit-chips", &[("chips", grouped(chips).into())]),
        };
        Some(Forfeit::new(cost, leaving_with(turn.keepable(), turn)))
    }

    fn conclude(&mut self, turn: &Turn, closing: Closing<Self>) {
        let mode = turn.setup.mode;
        let is_round_given_up = closing.is_given_up && mode == Mode::Classic && turn.rolls > 0;
        closing.profile.update(move |purses| purses.of_mut(mode).close_match(mode, is_round_given_up));
    }

    fn outcome(&self, turn: &Turn, _: Seat, texts: &Texts) -> Outcome {
        let outcome = leaving_with(turn.worth(), turn).fact(texts.get("chips"), grouped(turn.worth()));
        if turn.setup.mode.admits(turn.worth()) {
            return outcome.fact(texts.get("rolls"), turn.rolls);
        }
        outcome
            .headline(texts.get(if turn.worth() > HOUSE_LIMIT {
                "result-bank-broken"
            } else {
                "result-broke"
            }))
            .fact(texts.get("rolls"), grouped(self.show.purse.rolls()))
            .fact(texts.get("most-chips"), grouped(self.show.purse.most_chips))
            .again(texts.get("fresh-start"))
    }
}

fn leaving_with(chips: Chips, turn: &Turn) -> Outcome {
    let net = chips as i64 - turn.setup.rack as i64;
    Outcome::new(if net == 0 { Verdict::Drawn } else { Verdict::won_if(net > 0) }, net)
}

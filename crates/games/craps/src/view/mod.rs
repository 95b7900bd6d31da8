//! What the player sees, hears and presses.

mod art;
mod casino;
mod classic;
mod common;
mod context;
mod daily;
mod ending;
mod help;
mod house;
mod keys;
mod learning;
mod messages;
mod music;
mod objects;
mod phone;
mod purse;
mod sounds;
mod statistics;

use std::cell::Cell;

use casino::Casino;
#[cfg(test)]
pub(crate) use casino::{chip_in_tray, tab_and_spot, tab_and_spot_in};
use classic::Classic;
use common::Common;
use context::TablePlay;
use house::HouseRules;
#[cfg(test)]
pub(crate) use learning::{Progress, answer_button, course, question};
use objects::dice::ThrowPath;
use parlor_engine::figures::grouped;
use parlor_engine::{
    Bot, Canvas, Catalog, Cause, Closing, Control, Drawing, DroppedFile, Ending, Extra, Forfeit, HelpPage,
    Mouse, Music, Next, Opening, Outcome, Pace, Play, Rect, Rng, Rules, Seat, Session, Stage, Texts, Verdict,
    View,
};
use purse::{Profile, RollReport, STARTING_CHIPS};
use statistics::Statistics;

use crate::bot::steady_bot;
use crate::rules::{Board, Chips, Event, HOUSE_LIMIT, Mode, Refusal, Setup, Turn};

/// How long a bot waits after a bet and after a roll, so that it can be followed.
const BET_PAUSE_SECONDS: f32 = 0.4;
const ROLL_PAUSE_SECONDS: f32 = 1.3;

const STATISTICS: Extra<Craps> =
    Extra::new("statistics", |session| Next::push(Statistics::new(session.view.mode)));

/// The game of Craps, for a shell to launch.
#[derive(Debug, Default)]
pub struct Craps {
    mode: Mode,
    classic: Classic,
    casino: Casino,
    common: Common,
    /// Why the match began, until the purse has been read from the profile.
    unread_purse: Option<Cause>,
    /// The purse's chips minus the match's. It is zero unless a resumed save disagreed with the profile.
    purse_offset: i128,
    has_declared_controls: bool,
    is_watching: bool,
    pause_seconds: f32,
    /// The chips that a bot takes into its next match. The profile keeps only a person's.
    bot_chips: Cell<Option<Chips>>,
}

impl Craps {
    fn throw_path(&self, stage: Rect) -> ThrowPath {
        if self.mode == Mode::Classic { classic::throw_path(stage) } else { self.casino.throw_path(stage) }
    }

    /// What the purse holds when the match holds `chips`.
    fn purse_chips(&self, chips: Chips) -> Chips {
        (i128::from(chips) + self.purse_offset).clamp(0, Chips::MAX.into()) as Chips
    }

    /// Adds the gain or loss of the latest action to the profile, and its roll if it had one.
    fn update_profile(&self, turn: &Turn, report: Option<RollReport>, play: &mut Play<Self>) {
        let mode = self.mode;
        let before = play.profile.of(mode).chips;
        let after = self.purse_chips(turn.keepable());
        play.profile.update(move |profile| {
            let purse = profile.of_mut(mode);
            purse.chips = purse.chips.saturating_add(after).saturating_sub(before);
            if let Some(report) = &report {
                purse.add_roll(report);
            }
        });
    }

    fn handle_events(&mut self, turn: &Turn, events: &[Event], play: &mut Play<Self>) {
        let mut report = match &turn.board {
            Board::Classic(round) => self.classic.handle_events(round, events, &mut self.common),
            Board::Casino(table) => {
                self.casino.handle_events(table, events, &mut self.common, play.is_playing)
            }
        };
        if let Some(report) = &mut report {
            report.roll.worth = self.purse_chips(report.roll.worth);
            self.common.throw(report.clone(), self.throw_path(self.common.stage()));
        }
        if turn.setup.challenge.is_none() {
            self.update_profile(turn, report, play);
        }
        self.pause_seconds = BET_PAUSE_SECONDS;
    }

    fn land(&mut self, turn: &Turn, report: &RollReport) {
        self.common.land(report, turn.rack());
        self.pause_seconds = ROLL_PAUSE_SECONDS;
        match &turn.board {
            Board::Classic(round) => self.classic.land(round, report, &mut self.common),
            Board::Casino(table) => self.casino.land(table, report, &mut self.common),
        }
    }
}

impl View for Craps {
    type Rules = Turn;
    type Profile = Profile;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::CRAPS.en).chinese(parlor_assets::CRAPS.zh);
    const STAGE: Stage = Stage::DEFAULT.or_phone();
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const DATA_FOLDER: &str = parlor_assets::DATA_FOLDER;
    const ICON: &[u8] = parlor_assets::icons::CRAPS;
    const FONTS: &[&[u8]] = parlor_assets::fonts::CRAPS;
    const MODES: &[&str] = &["classic", "casino"];
    const TITLE_MODES: &[&str] = &["casino", "classic"];
    const DAILY: Option<fn(&mut Rng) -> Setup> = Some(daily::setup);
    const CONTROLS: &[Control] = keys::ALL;
    const HELP: &[HelpPage] = help::PAGES;
    const TITLE_EXTRAS: &[Extra<Self>] = &[Extra::new("learn", |_| Next::push(learning::Menu)), STATISTICS];
    const RESULT_EXTRAS: &[Extra<Self>] = &[STATISTICS];
    /// 2: lessons, nights out and the lab.
    const PROFILE_VERSION: u32 = 2;
    const ONE_MATCH_PER_MODE: bool = true;

    fn setup(&mut self, mode: &str, profile: &Profile) -> Setup {
        let mode = if mode == "casino" { Mode::Casino } else { Mode::Classic };
        let setup =
            Setup::new(mode, self.bot_chips.take().unwrap_or_else(|| profile.of(mode).opening_chips(mode)));
        if mode == Mode::Casino { setup.in_house(profile.house()) } else { setup }
    }

    fn open_file(session: &mut Session<Self>, file: &DroppedFile) -> Next<Session<Self>> {
        learning::open_file(session, file)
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
            *self = Self {
                mode: turn.setup.mode,
                common: Common::new(turn.rack(), opening.rng),
                unread_purse: turn.setup.challenge.is_none().then_some(opening.cause),
                ..Self::default()
            };
            if let Some(dice) = turn.last_roll {
                self.common.place_dice(dice, self.throw_path(self.common.stage()));
            }
        }
        self.purse_offset = 0;
        if !self.common.is_counting_to(turn.rack()) {
            self.common.count_to(turn.rack(), 0.0);
        }
        match &turn.board {
            Board::Classic(round) => self.classic.begin(round, turn.last_roll, opening.cause),
            Board::Casino(table) => self.casino.begin(table, opening.cause),
        }
    }

    fn control(&mut self, turn: &Turn, play: &mut Play<Self>) {
        if let Some(cause) = self.unread_purse.take() {
            self.common.purse = play.profile.of(self.mode).clone();
            if cause == Cause::Jump {
                self.purse_offset = i128::from(self.common.purse.chips) - i128::from(turn.keepable());
            }
        }
        self.has_declared_controls = true;
        let is_own_table = turn.setup.challenge.is_none();
        self.casino.chosen_house = (self.mode == Mode::Casino && is_own_table).then(|| play.profile.house());
        let wants_statistics = match self.mode {
            Mode::Classic => self.classic.control(&mut self.common, turn.is_over(), play),
            Mode::Casino => {
                TablePlay::in_match(play, |play| self.casino.control(&mut self.common, turn.is_over(), play))
            }
        };
        if is_own_table && (wants_statistics || play.pressed(keys::STATISTICS)) && self.common.accept_input()
        {
            play.open(Statistics::new(self.mode));
        }
        if self.casino.wants_house() && self.common.accept_input() {
            play.open(HouseRules::default());
        }
        // A click on no control still skips the throw.
        if play.input.pressed(Mouse::Left) && !play.ui.has_pointer() {
            self.common.accept_input();
        }
    }

    fn refused(&mut self, refusal: Refusal, play: &mut Play<Self>) {
        let at =
            if self.mode == Mode::Classic { classic::remark_at(play.stage) } else { self.casino.remark_at() };
        self.common.remark(messages::refusal(refusal, play.texts), at);
    }

    fn update(&mut self, turn: &Turn, events: &[Event], play: &mut Play<Self>) {
        if play.stage != self.common.stage() {
            self.common.set_stage(play.stage, self.throw_path(play.stage));
        }
        // The engine stops calling `control` when the match is over, while its last roll is still in the air.
        if play.is_playing && !self.has_declared_controls {
            self.control(turn, play);
        }
        self.has_declared_controls = false;
        self.is_watching = !play.is_playing;
        self.casino.chosen_house.take_if(|_| self.is_watching);
        self.pause_seconds = (self.pause_seconds - play.dt).max(0.0);
        let reduced_motion = play.settings.reduced_motion();
        self.common.update(reduced_motion, &mut play.tick);
        self.classic.update(play.dt);
        self.casino.update(play.dt, reduced_motion);
        if let Some(report) = self.common.world.shared.landed.take() {
            self.land(turn, &report);
        }
        if !events.is_empty() {
            self.handle_events(turn, events, play);
        }
        if let Some(challenge) = turn.setup.challenge {
            self.casino.guide = daily::guide(turn, challenge, play.is_playing, play.texts);
        }
        // What was just spawned starts now, so that its sound is not a tick late.
        self.common.world.flush_with(play.tick.reborrow());
        self.casino.prepare_bet_card();
    }

    fn pace(&self, _: &Turn) -> Pace {
        if self.common.is_throwing() || (self.is_watching && self.pause_seconds > 0.0) {
            Pace::Busy
        } else if self.common.is_moving() || self.classic.is_moving() || self.casino.is_moving() {
            Pace::Live
        } else {
            Pace::Still
        }
    }

    fn music(&self, _: Option<&Turn>) -> Option<Music> {
        Some(music::THEME.clone())
    }

    fn draw(&self, _: &Turn, canvas: &mut Canvas, drawing: &Drawing) {
        match self.mode {
            Mode::Classic => self.classic.draw(&self.common, canvas, drawing),
            Mode::Casino => self.casino.draw(&self.common, canvas, &drawing.into()),
        }
        self.common.draw(canvas, &drawing.into());
    }

    fn draw_ending(&self, turn: &Turn, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        ending::draw(turn, canvas, area, ending.seconds);
    }

    fn census(&self, _: &Turn) -> Vec<(&'static str, usize)> {
        self.common.world.census().collect()
    }

    fn plays_on(&self, turn: &Turn) -> bool {
        let plays_on =
            turn.setup.challenge.is_none() && turn.setup.mode.can_start_with(self.purse_chips(turn.worth()));
        self.bot_chips.set((plays_on && self.is_watching).then(|| turn.rack()));
        plays_on
    }

    fn progress(&self, turn: &Turn, _: Seat, texts: &Texts) -> Option<String> {
        if let Some(challenge) = turn.setup.challenge {
            return Some(daily::progress(turn, challenge, texts));
        }
        let staked = turn.worth() - turn.rack();
        Some(texts.with("progress-turn", &[("rolls", turn.rolls.into()), ("staked", grouped(staked).into())]))
    }

    fn summary(profile: &Profile, texts: &Texts) -> Option<String> {
        let purse = [Mode::Casino, Mode::Classic]
            .map(|mode| profile.of(mode))
            .into_iter()
            .find(|purse| purse.rolls() > 0);
        let chips = purse.map(|purse| texts.with("summary-chips", &[("chips", grouped(purse.chips).into())]));
        let parts = Vec::from_iter(chips.into_iter().chain(learning::summary(&profile.learning, texts)));
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    fn forfeit(&self, turn: &Turn, _: Seat, texts: &Texts) -> Option<Forfeit> {
        let cost = match turn.worth() - turn.keepable() {
            _ if turn.rolls == 0 => return None,
            0 if turn.worth() == turn.rack() => texts.get("forfeit-no-bets").into_owned(),
            0 => texts.get("forfeit-nothing").into_owned(),
            chips => texts.with("forfeit-chips", &[("chips", grouped(chips).into())]),
        };
        Some(Forfeit::new(cost, outcome_with(turn.keepable(), turn)))
    }

    fn conclude(&mut self, turn: &Turn, closing: Closing<Self>) {
        let mode = turn.setup.mode;
        let is_round_given_up = closing.is_given_up && mode == Mode::Classic && turn.rolls > 0;
        closing.profile.update(move |profile| profile.of_mut(mode).close_match(mode, is_round_given_up));
    }

    fn outcome(&self, turn: &Turn, _: Seat, texts: &Texts) -> Outcome {
        if let Some(challenge) = turn.setup.challenge {
            return daily::outcome(turn, challenge, texts);
        }
        let chips = self.purse_chips(turn.worth());
        let outcome = outcome_with(turn.worth(), turn).picture();
        if turn.setup.mode.can_start_with(chips) {
            return outcome.fact(texts.get("chips"), grouped(chips)).fact(texts.get("rolls"), turn.rolls);
        }
        let headline = if chips > HOUSE_LIMIT { "result-bank-broken" } else { "result-broke" };
        let values = [
            ("most", grouped(self.common.purse.most_chips).into()),
            ("fresh", grouped(STARTING_CHIPS).into()),
        ];
        outcome
            .headline(texts.get(headline))
            .remark(texts.with(&format!("{headline}-remark"), &values))
            .again(texts.get("fresh-start"))
    }
}

fn outcome_with(chips: Chips, turn: &Turn) -> Outcome {
    let net = chips as i64 - turn.setup.rack as i64;
    Outcome::new(if net == 0 { Verdict::Drawn } else { Verdict::won_if(net > 0) }, net)
}

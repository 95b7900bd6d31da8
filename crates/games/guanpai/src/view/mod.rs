//! What the player sees, hears and presses.

mod analyst;
mod art;
mod ending;
mod help;
mod history;
mod ladder;
mod music;
mod online;
mod options;
mod practice;
mod preferences;
mod review;
mod sounds;
mod table;
mod words;

use analyst::Analyst;
#[cfg(test)]
pub(crate) use analyst::IDLE_NODES;
use history::HistoryScreen;
use ladder::LadderScreen;
use online::OnlinePlayers;
use options::OptionsScreen;
use parlor_engine::{
    Bot, Canvas, Catalog, Cause, Closing, Control, Drawing, Ending, Extra, Forfeit, HelpPage, Music, Next,
    Opening, Outcome, Pace, Play, Rect, Rng, STAGE, Seat, Session, Stage, Texts, Verdict, View,
};
#[cfg(test)]
pub(crate) use practice::Mark;
use practice::{PracticeMenu, winnable};
use preferences::Aids;
pub(crate) use preferences::Preferences;
use review::ReviewScreen;
#[cfg(test)]
pub(crate) use table::card_strips;
use table::{ControlContext, HudContext, Table};

use crate::rules::{Event, GuanPai, Level, Rival, Runs, Seen, Setup, Standing, opponent};
use crate::study::{Puzzle, daily_setup};

/// The game of Guan Pai, for a shell to launch.
#[derive(Debug, Default)]
pub struct CardRoom {
    table: Option<Table>,
    /// These two come from flags, and replace the stored options until the player changes those.
    opponent_override: Option<Level>,
    runs_override: Option<Runs>,
    /// Set by the counter's key where the profile cannot change, as online.
    counter_override: Option<bool>,
    /// The player's and the bot's totals before this game. There are none in a demo or a replay.
    totals_before: Option<[u32; 2]>,
    /// The players of an online match.
    online: Option<OnlinePlayers>,
    analyst: Analyst,
    /// The winnable deal that the player has chosen, until it is dealt.
    chosen_deal: Option<usize>,
}

impl CardRoom {
    /// Plays against this bot, in place of the stored choice.
    #[must_use]
    pub fn against(mut self, opponent: Level) -> Self {
        self.opponent_override = Some(opponent);
        self
    }

    /// Uses this rule for runs, in place of the stored choice.
    #[must_use]
    pub fn with_runs(mut self, runs: Runs) -> Self {
        self.runs_override = Some(runs);
        self
    }

    fn opponent(&self, preferences: &Preferences) -> Level {
        self.opponent_override.unwrap_or(preferences.opponent)
    }

    fn runs(&self, preferences: &Preferences) -> Runs {
        self.runs_override.unwrap_or(preferences.runs)
    }

    fn aids(&self, preferences: &Preferences) -> Aids {
        Aids { counter: self.counter_override.unwrap_or(preferences.aids.counter), ..preferences.aids }
    }

    fn totals(&self, seen: &Seen) -> Option<[u32; 2]> {
        if let Some(standing) = ladder::standing(seen) {
            return Some(standing.points.map(u32::from));
        }
        let mut totals = self.totals_before?;
        if let Some(ending) = seen.ending {
            let total = &mut totals[usize::from(Some(ending.winner) != seen.seat)];
            *total = total.saturating_add(ending.points.into());
        }
        Some(totals)
    }

    /// The near player's name, then the far one's.
    fn names(&self, seen: &Seen, is_playing: bool, texts: &Texts) -> [String; 2] {
        if let Some(online) = &self.online {
            return online.names.clone();
        }
        let far = words::opponent(seen.setup, texts).unwrap_or_else(|| texts.get("north").into_owned());
        [texts.get(if is_playing { "you" } else { "south" }).into_owned(), far]
    }

    fn review(session: &mut Session<Self>) -> Next<Session<Self>> {
        let seen = session.view.table.as_ref().map(|table| table.seen().clone());
        seen.and_then(|seen| ReviewScreen::new(&seen, &mut session.view)).map_or(Next::Stay, Next::push)
    }

    /// What has been solved of the current game.
    #[cfg(test)]
    pub(crate) fn analysis(&self) -> Option<&crate::solver::Review> {
        self.analyst.review()
    }
}

fn bot_level(seen: &Seen) -> Level {
    seen.setup.bot.unwrap_or_default()
}

/// The board in Records. Each opponent has its own.
fn board(seen: &Seen) -> String {
    seen.setup
        .ladder
        .map_or_else(|| format!("bot-{}", bot_level(seen).name()), |standing| standing.rival.key())
}

impl View for CardRoom {
    type Rules = GuanPai;
    type Profile = Preferences;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::GUANPAI.en).chinese(parlor_assets::GUANPAI.zh);
    const STAGE: Stage = Stage::DEFAULT.or_phone();
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const DATA_FOLDER: &str = parlor_assets::DATA_FOLDER;
    const ICON: &[u8] = parlor_assets::icons::GUANPAI;
    const FONTS: &[&[u8]] = parlor_assets::fonts::GUANPAI;
    const MODES: &[&str] = &["classic", "hidden", ladder::MODE];
    const TITLE_MODES: &[&str] = &["classic", ladder::MODE];
    const DAILY: Option<fn(&mut Rng) -> Setup> = Some(daily_setup);
    const PROFILE_VERSION: u32 = 2;
    const CONTROLS: &[Control] = table::CONTROLS;
    const HELP: &[HelpPage] = help::PAGES;
    const TITLE_EXTRAS: &[Extra<Self>] =
        &[Extra::new("practice", PracticeMenu::open), Extra::new("options", |_| Next::push(OptionsScreen))];
    const RESULT_EXTRAS: &[Extra<Self>] = &[Extra::new("review", Self::review)];

    fn setup(&mut self, mode: &str, preferences: &Preferences) -> Setup {
        if mode == ladder::MODE {
            let standing = preferences.ladder.standing(preferences.ladder.rival);
            return Setup { runs: self.runs(preferences), ladder: Some(standing), ..Setup::default() };
        }
        if mode == winnable::MODE {
            let following = self.table.as_ref().map(|table| winnable::following(table.seen()));
            return winnable::setup(self.chosen_deal.or(following).unwrap_or(0));
        }
        Setup {
            hidden: mode == "hidden",
            runs: self.runs(preferences),
            bot: Some(self.opponent(preferences)),
            ..Setup::default()
        }
    }

    fn open(session: &mut Session<Self>, mode: &'static str) -> Next<Session<Self>> {
        if mode == ladder::MODE { Next::push(LadderScreen::new(session)) } else { session.play(mode) }
    }

    fn bot(&self, setup: &Setup, seat: Seat) -> Box<dyn Bot<GuanPai>> {
        match setup.rival() {
            Some(rival) if seat != Seat(0) => rival.bot(),
            Some(_) => self.opponent_override.unwrap_or_default().bot(),
            None => setup.bot.unwrap_or_default().bot(),
        }
    }

    fn begin(&mut self, seen: &Seen, opening: Opening<Self>) {
        let lay_out = if opening.cause == Cause::Jump { Table::new } else { Table::dealing };
        self.table = Some(lay_out(seen, opening.rng, STAGE));
        self.totals_before = None;
        self.online = None;
        self.chosen_deal = None;
        self.analyst.begin_game();
    }

    fn control(&mut self, _: &Seen, play: &mut Play<Self>) {
        let Some(table) = &mut self.table else { return };
        let mut cx =
            ControlContext { ui: play.ui, tick: &mut play.tick, texts: play.texts, settings: play.settings };
        let wants_history = table.wants_history(&mut cx);
        if let Some(action) = table.control(&mut cx) {
            play.act(action);
        }
        if wants_history {
            play.open(HistoryScreen::default());
        }
        if play.pressed(table::COUNTER) {
            let has_counter = !self.aids(play.profile).counter;
            self.counter_override = Some(has_counter);
            play.profile.update(move |preferences| preferences.aids.counter = has_counter);
            play.tick.play(sounds::PICK);
        }
    }

    fn update(&mut self, seen: &Seen, _: &[Event], play: &mut Play<Self>) {
        if play.is_playing {
            self.analyst.solve_ahead(seen, &mut play.tick);
        }
        if play.is_playing && self.online.is_none() && seen.setup.deal.is_none() {
            self.totals_before.get_or_insert_with(|| play.profile.totals(bot_level(seen)));
        }
        let totals = self.online.as_ref().map(|online| online.totals).or(self.totals(seen));
        let aids = self.aids(play.profile);
        let Some(table) = &mut self.table else { return };
        if let Some(totals) = totals {
            table.set_scores(totals);
        }
        table.set_aids(aids);
        table.update(seen, &mut play.tick, play.settings);
    }

    fn pace(&self, seen: &Seen) -> Pace {
        match &self.table {
            Some(table) if table.seen() == seen => table.pace(),
            // A new turn must be shown before a bot answers it.
            Some(_) => Pace::Busy,
            None => Pace::Still,
        }
    }

    fn music(&self, _: Option<&Seen>) -> Option<Music> {
        Some(music::THEME.clone())
    }

    fn draw(&self, seen: &Seen, canvas: &mut Canvas, drawing: &Drawing) {
        let Drawing { texts, settings, is_playing, blend, stage, .. } = *drawing;
        let names = self.names(seen, is_playing, texts);
        let names = names.each_ref().map(String::as_str);
        let clock = self.online.as_ref().and_then(|online| online.clock);
        let hud = HudContext { names, is_playing, clock, texts, settings };
        if let Some(table) = &self.table {
            table.draw(canvas, stage, &hud, blend);
        }
    }

    fn draw_ending(&self, seen: &Seen, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        ending::draw(seen, canvas, area, ending.seconds, ending.texts);
    }

    fn outcome(&self, seen: &Seen, seat: Seat, texts: &Texts) -> Outcome {
        let Some(ending) = seen.ending else { return Outcome::new(Verdict::Drawn, 0) };
        let has_won = ending.winner == seat;
        let points = i64::from(ending.points);
        let mut outcome = Outcome::new(Verdict::won_if(has_won), if has_won { points } else { -points })
            .board(board(seen))
            .again(texts.get("deal-again"))
            .picture();
        if seen.seat.is_some() {
            let [_, name] = self.names(seen, true, texts);
            outcome = outcome.remark(ending::remark(seen, ending, seat, &name, texts));
        }
        if let Some(standing) = ladder::standing(seen) {
            return ladder::outcome(outcome, standing, texts);
        }
        if seen.setup.is_winnable() {
            return winnable::outcome(outcome, seen, texts);
        }
        if let Some([yours, theirs]) = self.totals(seen) {
            let label = texts.with("fact-totals", &[("name", words::level(bot_level(seen), texts).into())]);
            outcome = outcome.fact(label, format!("{yours} : {theirs}"));
        }
        outcome
    }

    fn progress(&self, seen: &Seen, seat: Seat, texts: &Texts) -> Option<String> {
        if let Some(standing) = seen.setup.ladder {
            return Some(ladder::progress(standing, texts));
        }
        let [yours, theirs] = [seat, opponent(seat)].map(|seat| u32::from(seen.counts[seat.index()]));
        Some(texts.with("progress-cards", &[("yours", yours.into()), ("theirs", theirs.into())]))
    }

    fn summary(preferences: &Preferences, texts: &Texts) -> Option<String> {
        let beaten = Rival::ALL.into_iter().filter(|&rival| preferences.ladder.has_beaten(rival)).count();
        let parts = [
            ("summary-rivals", beaten, Rival::ALL.len()),
            ("summary-puzzles", preferences.practice.puzzles_solved(), Puzzle::all().count()),
        ];
        let say = |(key, done, count): (&str, usize, usize)| {
            (done > 0).then(|| texts.with(key, &[("done", done.into()), ("count", count.into())]))
        };
        let parts = Vec::from_iter(parts.into_iter().filter_map(say));
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    fn forfeit(&self, seen: &Seen, _: Seat, texts: &Texts) -> Option<Forfeit> {
        if seen.setup.deal.is_some() {
            return None;
        }
        let points = seen.forfeit_points();
        let outcome = Outcome::new(Verdict::Lost, -i64::from(points)).board(board(seen));
        let key = if ladder::is_match_at_stake(seen, points) { "ladder-forfeit" } else { "forfeit-points" };
        Some(Forfeit::new(texts.with(key, &[("points", points.into())]), outcome))
    }

    fn has_setup_flags(&self) -> bool {
        self.opponent_override.is_some() || self.runs_override.is_some()
    }

    fn conclude(&mut self, seen: &Seen, Closing { seat, profile, .. }: Closing<Self>) {
        if seen.setup.deal.is_some() {
            return winnable::conclude(seen, profile);
        }
        let has_won = seen.ending.is_some_and(|ending| ending.winner == seat);
        let points = seen.ending.map_or(seen.forfeit_points(), |ending| ending.points.into());
        if let Some(Standing { rival, .. }) = seen.setup.ladder {
            return profile
                .update(move |preferences| preferences.ladder.add_deal(rival, has_won, points as u16));
        }
        let level = bot_level(seen);
        profile.update(move |preferences| preferences.add_points(level, has_won, points));
    }

    fn census(&self, _: &Seen) -> Vec<(&'static str, usize)> {
        self.table.as_ref().map_or_else(Vec::new, Table::census)
    }
}

//! What the player sees, hears and presses.

mod art;
mod help;
mod online;
mod options;
mod preferences;
mod review;
mod sheet;
mod sounds;
mod table;
mod words;

use online::Company;
use options::OptionsScreen;
use parlor_engine::{
    Bot, Canvas, Catalog, Cause, Closing, Control, Drawing, Extra, Forfeit, HelpPage, Next, Opening, Outcome,
    Pace, Play, STAGE, Seat, Session, Stage, Texts, Verdict, View,
};
use preferences::Preferences;
use review::ReviewScreen;
#[cfg(test)]
pub(crate) use table::card_strips;
use table::{ControlContext, Players, Table};

use crate::rules::{Event, GuanPai, Level, Runs, Seen, Setup, opponent};

/// The game of Guan Pai, for a shell to launch.
#[derive(Debug, Default)]
pub struct CardRoom {
    table: Option<Table>,
    /// These two come from flags, and replace the stored options until the player changes those.
    opponent_override: Option<Level>,
    runs_override: Option<Runs>,
    /// The player's and the bot's totals before this game. There are none in a demo or a replay.
    totals_before: Option<[u32; 2]>,
    /// The players of an online match.
    company: Option<Company>,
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

    fn totals(&self, seen: &Seen) -> Option<[u32; 2]> {
        let mut totals = self.totals_before?;
        if let Some(ending) = seen.ending {
            let total = &mut totals[usize::from(Some(ending.winner) != seen.seat)];
            *total = total.saturating_add(ending.points.into());
        }
        Some(totals)
    }

    fn review(session: &mut Session<Self>) -> Next<Session<Self>> {
        let seen = session.view.table.as_ref().map(Table::seen);
        seen.and_then(ReviewScreen::new).map_or(Next::Stay, Next::push)
    }
}

fn bot_level(seen: &Seen) -> Level {
    seen.setup.bot.unwrap_or_default()
}

/// Records are ranked by opponent.
fn board(seen: &Seen) -> String {
    format!("bot-{}", bot_level(seen).name())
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
    const MODES: &[&str] = &["classic", "hidden"];
    const CONTROLS: &[Control] = table::CONTROLS;
    const HELP: &[HelpPage] = help::PAGES;
    const TITLE_EXTRAS: &[Extra<Self>] = &[Extra::new("options", |_| Next::push(OptionsScreen))];
    const RESULT_EXTRAS: &[Extra<Self>] = &[Extra::new("review", Self::review)];

    fn setup(&mut self, mode: &str, preferences: &Preferences) -> Setup {
        Setup {
            hidden: mode == "hidden",
            runs: self.runs(preferences),
            bot: Some(self.opponent(preferences)),
        }
    }

    fn bot(&self, setup: &Setup, _: Seat) -> Box<dyn Bot<GuanPai>> {
        setup.bot.unwrap_or_default().bot()
    }

    fn begin(&mut self, seen: &Seen, opening: Opening<Self>) {
        let lay_out = if opening.cause == Cause::Jump { Table::new } else { Table::dealing };
        self.table = Some(lay_out(seen, opening.rng, STAGE));
        self.totals_before = None;
        self.company = None;
    }

    fn control(&mut self, _: &Seen, play: &mut Play<Self>) {
        let mut cx =
            ControlContext { ui: play.ui, tick: &mut play.tick, texts: play.texts, settings: play.settings };
        if let Some(action) = self.table.as_mut().and_then(|table| table.control(&mut cx)) {
            play.act(action);
        }
    }

    fn update(&mut self, seen: &Seen, _: &[Event], play: &mut Play<Self>) {
        if play.is_playing && self.company.is_none() {
            self.totals_before.get_or_insert_with(|| play.profile.totals(bot_level(seen)));
        }
        let totals = self.company.as_ref().map(|company| company.totals).or(self.totals(seen));
        let Some(table) = &mut self.table else { return };
        if let Some(totals) = totals {
            table.set_scores(totals);
        }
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

    fn draw(&self, seen: &Seen, canvas: &mut Canvas, drawing: &Drawing) {
        let Drawing { texts, settings, is_playing, blend, stage, .. } = *drawing;
        let near = texts.get(if is_playing { "you" } else { "south" });
        let far = seen.setup.bot.map_or_else(|| texts.get("north"), |bot| words::level(bot, texts).into());
        let (names, clock) = match &self.company {
            Some(company) => (company.names.each_ref().map(String::as_str), company.clock),
            None => ([&*near, &*far], None),
        };
        let players = Players { names, is_playing, clock, texts, settings };
        if let Some(table) = &self.table {
            table.draw(canvas, stage, &players, blend);
        }
    }

    fn outcome(&self, seen: &Seen, seat: Seat, texts: &Texts) -> Outcome {
        let Some(ending) = seen.ending else { return Outcome::new(Verdict::Drawn, 0) };
        let has_won = ending.winner == seat;
        let points = i64::from(ending.points);
        let mut outcome = Outcome::new(Verdict::won_if(has_won), if has_won { points } else { -points })
            .board(board(seen))
            .again(texts.get("deal-again"))
            .fact(
                texts.get(if ending.shut_out { "fact-shut-out" } else { "fact-cards-left" }),
                seen.counts[opponent(ending.winner).index()],
            );
        if let Some([yours, theirs]) = self.totals(seen) {
            let label = texts.with("fact-totals", &[("name", words::level(bot_level(seen), texts).into())]);
            outcome = outcome.fact(label, format!("{yours} : {theirs}"));
        }
        outcome
    }

    fn progress(&self, seen: &Seen, seat: Seat, texts: &Texts) -> Option<String> {
        let [yours, theirs] = [seat, opponent(seat)].map(|seat| u32::from(seen.counts[seat.index()]));
        Some(texts.with("progress-cards", &[("yours", yours.into()), ("theirs", theirs.into())]))
    }

    fn forfeit(&self, seen: &Seen, _: Seat, texts: &Texts) -> Option<Forfeit> {
        let points = table::forfeit(seen);
        let outcome = Outcome::new(Verdict::Lost, -i64::from(points)).board(board(seen));
        Some(Forfeit::new(texts.with("forfeit-points", &[("points", points.into())]), outcome))
    }

    fn has_setup_flags(&self) -> bool {
        self.opponent_override.is_some() || self.runs_override.is_some()
    }

    fn conclude(&mut self, seen: &Seen, Closing { seat, profile, .. }: Closing<Self>) {
        let has_won = seen.ending.is_some_and(|ending| ending.winner == seat);
        let points = seen.ending.map_or(table::forfeit(seen), |ending| ending.points.into());
        let level = bot_level(seen);
        profile.update(move |preferences| preferences.add_points(level, has_won, points));
    }

    fn census(&self, _: &Seen) -> Vec<(&'static str, usize)> {
        self.table.as_ref().map_or_else(Vec::new, Table::census)
    }
}

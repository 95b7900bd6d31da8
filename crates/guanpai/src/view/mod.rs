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

use std::time::Duration;

use online::Tableside;
use options::OptionsScreen;
use parlor_engine::{
    Bot, Canvas, Catalog, Cause, Closing, Control, Drawing, Extra, Forfeit, HelpPage, Next, Opening, Outcome,
    Pace, Play, Seat, Session, Texts, Verdict, View,
};
use parlor_net::{Network, OnlineScreen};
use preferences::Preferences;
use review::ReviewScreen;
use table::{Company, Desk, Table};

use crate::{Event, GuanPai, Level, Runs, Seen, Setup};

/// The game of Guan Pai, for a shell to launch. The default plays bots only.
#[derive(Debug, Default)]
pub struct CardRoom {
    table: Option<Table>,
    /// Choices for this run, which stand until the player makes others.
    overrides: (Option<Level>, Option<Runs>),
    /// The player's and the bot's totals before this game, if it counts.
    totals_before: Option<[u32; 2]>,
    network: Option<Box<dyn Network>>,
    /// How long a bot in the player's online seat waits before each move.
    move_delay: Duration,
}

impl CardRoom {
    /// With this bot to play against, whatever was chosen last time.
    #[must_use]
    pub fn against(mut self, opponent: Level) -> Self {
        self.overrides.0 = Some(opponent);
        self
    }

    /// With this rule for runs, whatever was chosen last time.
    #[must_use]
    pub fn with_runs(mut self, runs: Runs) -> Self {
        self.overrides.1 = Some(runs);
        self
    }

    /// Able to play online. Nothing connects until the player, or the network's arrival, asks.
    #[must_use]
    pub fn with_network(self, network: impl Network + 'static) -> Self {
        Self { network: Some(Box::new(network)), ..self }
    }

    /// With this wait before each move of a bot that plays the player's seat online.
    #[must_use]
    pub fn with_move_delay(self, move_delay: Duration) -> Self {
        Self { move_delay, ..self }
    }

    fn chosen(&self, preferences: &Preferences) -> (Level, Runs) {
        (self.overrides.0.unwrap_or(preferences.opponent), self.overrides.1.unwrap_or(preferences.runs))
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

fn bot_in(seen: &Seen) -> Level {
    seen.setup.bot.unwrap_or_default()
}

/// Records are ranked by opponent.
fn board(seen: &Seen) -> String {
    format!("bot-{}", bot_in(seen).name())
}

impl View for CardRoom {
    type Rules = GuanPai;
    type Profile = Preferences;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::GUANPAI.en).chinese(parlor_assets::GUANPAI.zh);
    const ICON: &[u8] = parlor_assets::icons::GUANPAI;
    const MODES: &[&str] = &["classic", "hidden"];
    const CONTROLS: &[Control] = table::CONTROLS;
    const HELP: &[HelpPage] = help::PAGES;
    const TITLE_EXTRAS: &[Extra<Self>] = &[
        Extra::new("online", OnlineScreen::<Tableside>::open),
        Extra::new("options", |_| Next::push(OptionsScreen)),
    ];
    const RESULT_EXTRAS: &[Extra<Self>] = &[Extra::new("review", Self::review)];

    fn first_screen(session: &mut Session<Self>) -> Option<Next<Session<Self>>> {
        OnlineScreen::<Tableside>::arrive(session)
    }

    fn setup(&mut self, mode: &str, preferences: &Preferences) -> Setup {
        let (opponent, runs) = self.chosen(preferences);
        Setup { hidden: mode == "hidden", runs, bot: Some(opponent) }
    }

    fn bot(&self, setup: &Setup, _: Seat) -> Box<dyn Bot<GuanPai>> {
        setup.bot.unwrap_or_default().bot()
    }

    fn begin(&mut self, seen: &Seen, opening: Opening<Self>) {
        let lay_out = if opening.cause == Cause::Jump { Table::new } else { Table::dealing };
        (self.table, self.totals_before) = (Some(lay_out(seen, opening.rng)), None);
    }

    fn control(&mut self, _: &Seen, play: &mut Play<Self>) {
        let mut desk = Desk { ui: play.ui, tick: &mut play.tick, texts: play.texts, settings: play.settings };
        if let Some(action) = self.table.as_mut().and_then(|table| table.control(&mut desk)) {
            play.act(action);
        }
    }

    fn update(&mut self, seen: &Seen, _: &[Event], play: &mut Play<Self>) {
        if play.is_playing {
            self.totals_before.get_or_insert_with(|| play.profile.totals(bot_in(seen)));
        }
        let totals = self.totals(seen);
        let Some(table) = &mut self.table else { return };
        totals.into_iter().for_each(|totals| table.set_scores(totals));
        table.update(seen, &mut play.tick, play.settings);
    }

    fn pace(&self, seen: &Seen) -> Pace {
        // A turn that the table has yet to hear of must be shown before it is answered.
        self.table
            .as_ref()
            .map_or(Pace::Still, |table| if table.seen() == seen { table.pace() } else { Pace::Busy })
    }

    fn draw(&self, seen: &Seen, canvas: &mut Canvas, drawing: &Drawing) {
        let Drawing { texts, settings, is_playing, blend, .. } = *drawing;
        let near = texts.get(if is_playing { "you" } else { "south" });
        let far = seen.setup.bot.map_or_else(|| texts.get("north"), |bot| words::level(bot, texts).into());
        let company = Company { names: [&near, &far], is_playing, clock: None, alert: None, texts, settings };
        self.table.iter().for_each(|table| table.draw(canvas, &company, blend));
    }

    fn outcome(&self, seen: &Seen, seat: Seat, texts: &Texts) -> Outcome {
        let Some(ending) = seen.ending else { return Outcome::new(Verdict::Drawn, 0) };
        let (has_won, points) = (ending.winner == seat, i64::from(ending.points));
        let mut outcome = Outcome::new(Verdict::won_if(has_won), if has_won { points } else { -points })
            .board(board(seen))
            .again(texts.get("deal-again"))
            .fact(
                texts.get(if ending.shut_out { "fact-shut-out" } else { "fact-cards-left" }),
                seen.counts[crate::opponent(ending.winner).index()],
            );
        if let Some([yours, theirs]) = self.totals(seen) {
            let label = texts.with("fact-totals", &[("name", words::level(bot_in(seen), texts).into())]);
            outcome = outcome.fact(label, format!("{yours} : {theirs}"));
        }
        outcome
    }

    fn progress(&self, seen: &Seen, seat: Seat, texts: &Texts) -> Option<String> {
        let [yours, theirs] = [seat, crate::opponent(seat)].map(|seat| u32::from(seen.counts[seat.index()]));
        Some(texts.with("progress-cards", &[("yours", yours.into()), ("theirs", theirs.into())]))
    }

    fn forfeit(&self, seen: &Seen, _: Seat, texts: &Texts) -> Option<Forfeit> {
        let points = table::forfeit(seen);
        let outcome = Outcome::new(Verdict::Lost, -i64::from(points)).board(board(seen));
        Some(Forfeit::new(texts.with("forfeit-points", &[("points", points.into())]), outcome))
    }

    fn has_setup_flags(&self) -> bool {
        self.overrides != (None, None)
    }

    fn conclude(&mut self, seen: &Seen, Closing { seat, profile, .. }: Closing<Self>) {
        let scored = seen.ending.map(|ending| (ending.winner == seat, ending.points.into()));
        let ((has_won, points), opponent) = (scored.unwrap_or((false, table::forfeit(seen))), bot_in(seen));
        profile.update(move |preferences| preferences.add_points(opponent, has_won, points));
    }

    fn census(&self, _: &Seen) -> Vec<(&'static str, usize)> {
        self.table.as_ref().map_or_else(Vec::new, Table::census)
    }
}

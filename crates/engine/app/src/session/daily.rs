//! The daily challenge: a match whose seed is the date, and whose setup follows from that.

use crate::date::Date;
use crate::storage::{DailyResults, Finish};
use crate::view::Setup;
use crate::{Next, Outcome, Session, Texts, Verdict, View};
use parlor_core::figures::grouped;
use parlor_core::{Match, Rng};
use parlor_runtime::Tick;

/// The name of its mode.
pub(crate) const DAILY: &str = "daily";

pub(crate) fn is_daily<V: View>(mode: &str) -> bool {
    V::DAILY.is_some() && mode == DAILY
}

/// The day whose challenge `game` is. `None` too if `--seed` gave it a seed that is not a date.
pub(crate) fn date_of<V: View>(game: &Match<V::Rules>) -> Option<Date> {
    Date::from_digits(game.seed()).filter(|_| is_daily::<V>(game.mode()))
}

impl<V: View> Session<V> {
    pub(crate) fn today(&self) -> Date {
        Date::at(self.stored.time())
    }

    /// The setup of the next new match of `mode`.
    pub(crate) fn setup(&mut self, mode: &str) -> Setup<V> {
        match V::DAILY.filter(|_| mode == DAILY) {
            Some(setup) => {
                let seed = self.seeds.requested().unwrap_or(self.today().digits());
                setup(&mut Rng::stream(seed, DAILY))
            }
            None => self.view.setup(mode, &self.profile),
        }
    }

    /// The id of an unfinished try at today's challenge.
    pub(crate) fn todays_save(&self) -> Option<&str> {
        let seed = self.today().digits();
        Some(&self.stored.saves().of_mode(DAILY).find(|save| save.log.seed() == seed)?.id)
    }

    /// Continues today's challenge, or starts it.
    pub(crate) fn play_daily(&mut self) -> Next<Self> {
        // A seed from the command line that no match has used yet would make it another day's, or nobody's.
        self.seeds.forget_requested();
        match self.todays_save().map(str::to_owned) {
            Some(id) => self.resume_save(&id),
            None => self.play(DAILY),
        }
    }

    /// Counts a try at a day's challenge as it ends, with no `outcome` if it is given up.
    pub(super) fn count_daily_try(&mut self, outcome: Option<&Outcome>) {
        let Some(game) = self.current_match() else { return };
        let assisted = game.is_assisted();
        let finish = outcome.map(|&Outcome { verdict, score, .. }| Finish { verdict, score, assisted });
        if let Some(date) = date_of::<V>(game).filter(|_| finish.is_some() || !game.entries().is_empty()) {
            self.stored.add_daily_try(self.in_play.claim(), date, finish);
        }
    }

    /// Copies a few lines on how that day's challenge went, which give nothing of it away.
    pub(crate) fn copy_daily_result(&mut self, date: Date, tick: &mut Tick) {
        let mut text = describe_for_friends(self.stored.daily(), date, &self.texts);
        if let Some(address) = &self.address {
            text = format!("{text}\n{address}");
        }
        self.copy(text, self.texts.get("share-copied").into_owned(), tick);
    }
}

/// The best finish of a day, such as "Won · 1,240 · first try".
pub(crate) fn describe_day(results: &DailyResults, date: Date, texts: &Texts) -> Option<String> {
    let day = results.on(date);
    let Finish { verdict, score, assisted } = day.best?;
    let parts = [
        Some(texts.get(&format!("verdict-{}", verdict.key())).into_owned()),
        score.map(|score| texts.with("daily-score", &[("score", grouped(score).into())])),
        Some(texts.with("daily-tries", &[("count", day.tries.into())])),
        assisted.then(|| texts.get("assisted").into_owned()),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}

pub(crate) fn describe_streak(results: &DailyResults, today: Date, texts: &Texts) -> Option<String> {
    let days = results.streak(today);
    (days > 0).then(|| texts.with("daily-streak", &[("count", days.into())]))
}

fn describe_for_friends(results: &DailyResults, date: Date, texts: &Texts) -> String {
    let details = [("game", texts.get("game-name").into()), ("date", date.to_string().into())];
    let week =
        (0..7).rev().filter_map(|days| date.days_before(days)).map(|date| match results.on(date).best {
            Some(finish) if finish.verdict == Verdict::Won => '🟩',
            Some(_) => '🟨',
            None => '⬜',
        });
    [
        texts.with("daily-heading", &details),
        describe_day(results, date, texts).unwrap_or_default(),
        format!("{} {}", String::from_iter(week), describe_streak(results, date, texts).unwrap_or_default()),
    ]
    .join("\n")
}

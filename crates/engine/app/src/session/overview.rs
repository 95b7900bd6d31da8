//! How far a player has come in a game that is not running.

use super::daily;
use super::saves::Saves;
use crate::date::Date;
use crate::screens::mode_name;
use crate::storage::{Contents, DailyResults};
use crate::{Texts, View};
use parlor_runtime::{Files, Tick};

/// What a launcher says of a game. `texts` are that game's.
pub struct Overview<V: View> {
    profile: V::Profile,
    /// Only the one that [`Launch::continues`](crate::Launch::continues) leads to.
    saves: Saves<V::Rules>,
    daily: DailyResults,
    today: Date,
}

impl<V: View> Overview<V> {
    /// Reads the game's files, and changes none: a damaged one is left for the game to report.
    pub fn read(files: &mut dyn Files) -> Self {
        let Contents::<V> { profile, mut saves, daily, time, .. } = Contents::peek(files);
        Self { profile, saves: Saves::new(Vec::from_iter(saves.pop())), daily, today: Date::at(time) }
    }

    /// Takes in a later reading. A save that has not changed is not played again to find its progress.
    pub fn refresh(&mut self, Self { profile, saves, daily, today }: Self) {
        self.profile = profile;
        self.saves.replace(saves);
        self.daily = daily;
        self.today = today;
    }

    /// Call it in each tick in which [`unfinished`](Self::unfinished) is shown.
    pub fn update(&mut self, tick: &mut Tick) {
        self.saves.load_progress(tick);
    }

    /// The view's [summary](View::summary).
    pub fn summary(&self, texts: &Texts) -> Option<String> {
        V::summary(&self.profile, texts)
    }

    /// The mode of the latest unfinished match, and how far it has come.
    pub fn unfinished(&self, view: &V, texts: &Texts) -> Option<String> {
        let save = self.saves.newest_first().next()?;
        Some(format!("{} · {}", mode_name(texts, save.log.mode()), save.progress(view, texts)))
    }

    /// The streak of daily challenges, and whether today's is finished.
    pub fn streak(&self, texts: &Texts) -> Option<(String, bool)> {
        let streak = daily::describe_streak(&self.daily, self.today, texts)?;
        Some((streak, self.daily.on(self.today).best.is_some()))
    }
}

impl<V: View> std::fmt::Debug for Overview<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Overview({} saves)", self.saves.len())
    }
}

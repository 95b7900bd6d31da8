//! What a match is set up with, and the controls that choose it.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Icon, Next, Rect, STAGE, Scene, Session, Texts, Tick, Ui};
use parlor_net::Habits;
use serde::{Deserialize, Serialize};

use super::Fireball;
use crate::{Level, MOST_ONLINE, Setup, Terms, Tuning};

const SHEET: Rect = STAGE.centered(620.0, 450.0);
const HEADING_HEIGHT: f32 = 44.0;
const ROUNDS: [u16; 5] = [1, 3, 5, 7, 9];
const TEAMS: [u16; 4] = [0, 2, 3, 4];

/// Choices for a match. Any that is not made is left to the stored one, and then to the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Choices {
    /// How many fight, the player included.
    pub fighters: Option<u16>,
    /// How many teams Warlock has, or 0 for none.
    pub teams: Option<u16>,
    /// How many rounds Warlock has.
    pub rounds: Option<u16>,
    /// How well Warlock's bots play.
    pub bots: Option<Level>,
    /// Warlock's numbers. They are never stored.
    #[serde(skip)]
    pub tuning: Option<Tuning>,
}

/// What is stored between runs: the last choices, and what was typed in the lobby.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    choices: Choices,
    pub(super) lobby: Habits,
}

/// Why some [`Choices`] make no match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ChoicesError(String);

impl Choices {
    /// Says what is wrong with these choices, if they make no match.
    pub fn check(&self) -> Result<(), ChoicesError> {
        Setup::Warlock(self.terms(&Preferences::default())).check().map_err(ChoicesError)
    }

    pub(super) fn terms(&self, preferences: &Preferences) -> Terms {
        let (stored, usual) = (&preferences.choices, Terms::default());
        let fighters = self.fighters.or(stored.fighters).unwrap_or(usual.fighters);
        Terms {
            fighters,
            teams: self.teams.or(stored.teams.filter(|teams| *teams < fighters)).unwrap_or(usual.teams),
            rounds: self.rounds.or(stored.rounds).unwrap_or(usual.rounds),
            bots: self.bots.or(stored.bots).unwrap_or(usual.bots),
            tuning: self.tuning.clone().map_or(usual.tuning, Box::new),
        }
    }
}

pub(super) fn teams_name(teams: u16, texts: &Texts) -> String {
    if teams == 0 {
        texts.get("teams-none").into()
    } else {
        texts.with("teams-count", &[("count", u32::from(teams).into())])
    }
}

pub(super) fn level_name(level: Level, texts: &Texts) -> String {
    texts.get(&format!("level-{}", level.name())).into()
}

/// Declares a row for each choice down a column: for Classic, only how many fight.
pub(super) fn rows(session: &mut Session<Fireball>, ui: &mut Ui, mut column: Rect, is_warlock: bool) {
    let (texts, terms) = (&session.texts, session.view.choices.terms(&session.profile));
    let mut row = Row { ui, texts, column: &mut column };
    let mut made = Choices {
        fighters: row.pick("option-fighters", terms.fighters, 2..=MOST_ONLINE, |count| count.to_string()),
        ..Choices::default()
    };
    if is_warlock {
        let teams = TEAMS.into_iter().filter(|teams| *teams < terms.fighters);
        made.teams = row.pick("option-teams", terms.teams, teams, |teams| teams_name(teams, texts));
        made.rounds = row.pick("option-rounds", terms.rounds, ROUNDS, |rounds| rounds.to_string());
        made.bots = row.pick("option-bots", terms.bots, Level::ALL, |level| level_name(level, texts));
    }
    if made.fighters.or(made.teams).or(made.rounds).is_none() && made.bots.is_none() {
        return;
    }
    // What the player now sees takes the place of any flags, as far as these controls could choose it.
    let choices = Choices {
        fighters: made.fighters.or(Some(terms.fighters.min(MOST_ONLINE))),
        teams: made.teams.or(Some(terms.teams)),
        rounds: made.rounds.or(Some(terms.rounds)),
        bots: made.bots.or(Some(terms.bots)),
        tuning: None,
    };
    let flags = std::mem::take(&mut session.view.choices);
    (session.view.choices.tuning, session.view.choices.fighters) =
        (flags.tuning, flags.fighters.filter(|_| made.fighters.is_none()));
    session.profile.update(move |stored| stored.choices = choices.clone());
}

struct Row<'a> {
    ui: &'a mut Ui,
    texts: &'a Texts,
    column: &'a mut Rect,
}

impl Row<'_> {
    /// The new value, if the player has changed it. One that a flag gave is among the options too.
    fn pick<T: Copy + PartialEq>(
        &mut self,
        label: &str,
        value: T,
        options: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> String,
    ) -> Option<T> {
        let mut options = Vec::from_iter(options);
        let mut index = options.iter().position(|option| *option == value).unwrap_or_else(|| {
            options.push(value);
            options.len() - 1
        });
        let names = Vec::from_iter(options.iter().map(|option| name(*option)));
        let area = self.column.cut_top(CONTROL_HEIGHT);
        self.ui.choice(area, &self.texts.get(label), &names, &mut index).then(|| options[index])
    }
}

/// Declares a panel with a heading and a close button. It gives the rest of the panel, and whether to close it.
fn sheet(ui: &mut Ui, panel: Rect, heading: &str) -> (Rect, bool) {
    ui.panel(panel);
    let mut content = panel.inset(MARGIN);
    let mut row = content.cut_top(HEADING_HEIGHT + 2.0 * GAP).cut_top(HEADING_HEIGHT);
    let close = row.cut_right(HEADING_HEIGHT);
    ui.label(row, heading, theme::HEADING);
    (content, ui.icon_button(close, Icon::Close) || ui.back())
}

/// Between the title screen and a match of Warlock.
pub(super) struct OptionsScreen;

impl Scene<Session<Fireball>> for OptionsScreen {
    fn update(
        &mut self,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        _: &mut Tick,
    ) -> Next<Session<Fireball>> {
        let (mut content, is_closed) = sheet(ui, SHEET, &session.texts.get("mode-warlock"));
        let button = content.cut_bottom(CONTROL_HEIGHT + GAP);
        rows(session, ui, content.inset_by(-16.0, 0.0), true);
        match ui.primary_button(button, &session.texts.get("play")) {
            true => session.play("warlock"),
            false if is_closed => Next::Pop,
            false => Next::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

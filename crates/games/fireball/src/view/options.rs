//! The controls that choose a match's options, and Warlock's screen of them.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Flow, Frame, Icon, Next, Rect, Scene, Session, Texts, Tick, Ui};

use super::Fireball;
use super::choices::Choices;
use super::layout::{EDGE, Layout};
use super::warlock::pictures;
use crate::rules::warlock::{ArenaChoice, ArenaKind};
use crate::rules::{Level, MAX_ONLINE};

const ROUNDS: [u16; 5] = [1, 3, 5, 7, 9];
const TEAMS: [u16; 4] = [0, 2, 3, 4];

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

pub(super) fn arena_name(choice: ArenaChoice, texts: &Texts) -> String {
    texts.get(&format!("arena-{}", choice.name())).into()
}

/// Declares a row for each choice down a column: for Classic, only how many fight.
pub(super) fn rows(session: &mut Session<Fireball>, ui: &mut Ui, column: Rect, is_warlock: bool) {
    let texts = &session.texts;
    let config = session.view.choices.config(&session.profile);
    let arena = session.view.choices.arena(&session.profile);
    let mut rows = Rows { ui, texts, flow: column.down(0.0) };
    let mut changed = Choices {
        fighters: rows.pick("option-fighters", config.fighters, 2..=MAX_ONLINE, |count| count.to_string()),
        ..Choices::default()
    };
    if is_warlock {
        let teams = TEAMS.into_iter().filter(|teams| *teams < config.fighters);
        changed.teams = rows.pick("option-teams", config.teams, teams, |teams| teams_name(teams, texts));
        changed.rounds = rows.pick("option-rounds", config.rounds, ROUNDS, |rounds| rounds.to_string());
        changed.bots = rows.pick("option-bots", config.bots, Level::ALL, |level| level_name(level, texts));
        changed.arena =
            rows.pick("option-arena", arena, ArenaChoice::all(), |arena| arena_name(arena, texts));
    }
    if changed.fighters.or(changed.teams).or(changed.rounds).is_none()
        && changed.bots.is_none()
        && changed.arena.is_none()
    {
        return;
    }
    // The values shown now replace any flags, except those that these controls cannot choose.
    let choices = Choices {
        fighters: changed.fighters.or(Some(config.fighters.min(MAX_ONLINE))),
        teams: changed.teams.or(Some(config.teams)),
        rounds: changed.rounds.or(Some(config.rounds)),
        arena: changed.arena.or(Some(arena)),
        bots: changed.bots.or(Some(config.bots)),
        people: None,
        tuning: None,
    };
    let flags = std::mem::take(&mut session.view.choices);
    session.view.choices.tuning = flags.tuning;
    session.view.choices.people = flags.people;
    session.view.choices.fighters = flags.fighters.filter(|_| changed.fighters.is_none());
    session.profile.update(move |stored| stored.choices = choices.clone());
}

struct Rows<'a> {
    ui: &'a mut Ui,
    texts: &'a Texts,
    flow: Flow,
}

impl Rows<'_> {
    /// The new value, if the player has changed it. A value from a flag is added to the options.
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
        let area = self.flow.take(CONTROL_HEIGHT);
        self.ui.choice(area, &self.texts.get(label), &names, &mut index).then(|| options[index])
    }
}

/// Where the parts of [`OptionsScreen`] go. The picture is beside the choices, or on an upright phone above them.
struct Parts {
    panel: Rect,
    header: Rect,
    picture: Rect,
    about: Rect,
    choices: Rect,
    button: Rect,
}

impl Parts {
    fn new(stage: Rect) -> Self {
        let Layout { is_phone, is_upright, .. } = Layout::new(stage, false);
        let margin = if is_phone { 20.0 } else { MARGIN };
        let height = if is_upright { 790.0 } else { 428.0 + 2.0 * margin };
        let panel = stage.centered((stage.width - 2.0 * EDGE).min(940.0), height);
        let [header, body, button] = panel.inset(margin).rows_of([CONTROL_HEIGHT, FILL, 60.0], GAP);
        let rows_height = 5.0 * CONTROL_HEIGHT;
        let [preview, choices] = if is_upright {
            body.rows_of([FILL, rows_height], 0.0)
        } else {
            body.columns_of([340.0, FILL], 3.0 * GAP)
        };
        let [picture, about] = preview.rows_of([FILL, 48.0], 8.0);
        let choices = choices.centered(choices.width, rows_height).inset_by(-16.0, 0.0);
        Self { panel, header, picture, about, choices, button }
    }
}

/// Between the title screen and a match of Warlock.
pub(super) struct OptionsScreen;

impl Scene<Session<Fireball>> for OptionsScreen {
    fn update(
        &mut self,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Fireball>> {
        let Parts { panel, header, about, choices, button, .. } = Parts::new(tick.stage);
        let [heading, close] = header.columns_of([FILL, CONTROL_HEIGHT], 0.0);
        ui.panel(panel);
        ui.label(heading, &session.texts.get("mode-warlock"), theme::HEADING);
        let is_closed = ui.icon_button(close, Icon::Close) || ui.back();
        rows(session, ui, choices, true);
        let arena = session.view.choices.arena(&session.profile);
        ui.paragraph(about, &session.texts.get(&format!("arena-{}-about", arena.name())), theme::CAPTION);
        if ui.primary_button(button, &session.texts.get("play")) {
            session.play("warlock")
        } else if is_closed {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn draw_over(&self, session: &Session<Fireball>, canvas: &mut Canvas, frame: Frame) {
        let area = Parts::new(frame.stage).picture;
        match session.view.choices.arena(&session.profile) {
            ArenaChoice::Only(kind) => pictures::arena(canvas, kind, area),
            ArenaChoice::Rotation => {
                for (index, kind) in ArenaKind::ALL.into_iter().enumerate() {
                    pictures::arena(canvas, kind, area.row(index / 2, 2, 4.0).column(index % 2, 2, 4.0));
                }
            }
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

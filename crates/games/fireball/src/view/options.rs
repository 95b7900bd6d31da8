//! The controls that choose a match's options, and Warlock's screen of them.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Flow, Frame, Next, Rect, Scene, Session, Sheet, Texts, Tick, Ui};

use super::Fireball;
use super::choices::Choices;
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
    /// The new value, if the player has changed it.
    fn pick<T: Copy + PartialEq>(
        &mut self,
        label: &str,
        value: T,
        options: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> String,
    ) -> Option<T> {
        self.ui.choice_of(self.flow.take(CONTROL_HEIGHT), &self.texts.get(label), options, name, value)
    }
}

/// Where the parts of [`OptionsScreen`] go. The picture is beside the choices, or on an upright phone above them.
struct Parts {
    sheet: Sheet,
    picture: Rect,
    about: Rect,
    choices: Rect,
    button: Rect,
}

impl Parts {
    fn new(stage: Rect) -> Self {
        let is_upright = stage.is_upright();
        let sheet = Sheet::new(stage, 940.0, if is_upright { 790.0 } else { 504.0 });
        let [body, button] = sheet.content.rows_of([FILL, 60.0], GAP);
        let rows_height = 5.0 * CONTROL_HEIGHT;
        let [preview, choices] = if is_upright {
            body.rows_of([FILL, rows_height], 0.0)
        } else {
            body.columns_of([340.0, FILL], 3.0 * GAP)
        };
        let [picture, about] = preview.rows_of([FILL, 48.0], 8.0);
        let choices = choices.centered(choices.width, rows_height).inset_by(-16.0, 0.0);
        Self { sheet, picture, about, choices, button }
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
        let Parts { sheet, about, choices, button, .. } = Parts::new(tick.stage);
        ui.panel(sheet.panel);
        let is_closed = sheet.show_heading(ui, &session.texts.get("mode-warlock"));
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

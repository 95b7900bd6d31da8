//! The pause menu.

use super::{SettingsScreen, give_up};
use crate::session::MatchKind;
use crate::theme::{CONTROL_HEIGHT, GAP, MARGIN};
use crate::view::MatchEnd;
use crate::{Extra, Next, Scene, Session, Texts, Ui, View, page};
use parlor_core::FILL;
use parlor_runtime::{Input, Pad, Tick};

const COMMON_BUTTONS: usize = 5;
const HEADING_HEIGHT: f32 = 40.0;
const HEADING_GAP: f32 = 24.0;

pub(super) struct PauseScreen {
    kind: MatchKind,
    extras: Vec<&'static str>,
    is_confirming_restart: bool,
}

enum Choice {
    Resume,
    Restart,
    Extra(usize),
    Help,
    Settings,
    Leave,
}

impl PauseScreen {
    pub(super) fn new<V: View>(kind: MatchKind) -> Self {
        Self { kind, extras: Extra::labels(V::PAUSE_EXTRAS), is_confirming_restart: false }
    }

    fn show_menu(&self, ui: &mut Ui, input: &Input, texts: &Texts, is_decided: bool) -> Option<Choice> {
        let page = ui.page();
        // Resume has a row to itself.
        let columns = if page::is_short(page) { 2 } else { 1 };
        let row_count = 1 + (COMMON_BUTTONS - 1 + self.extras.len()).div_ceil(columns);
        let buttons_height = row_count as f32 * (CONTROL_HEIGHT + GAP) - GAP;
        let width = 120.0 + 300.0 * columns as f32;
        let panel = page.centered(width, 2.0 * MARGIN + HEADING_HEIGHT + HEADING_GAP + buttons_height);
        let [heading, buttons] = panel.inset(MARGIN).rows_of([HEADING_HEIGHT, FILL], HEADING_GAP);
        ui.panel(panel);
        ui.label(heading, &texts.get("paused"), ui.theme().heading().centered());

        let mut rows = buttons.down(GAP);
        let is_resumed = ui.primary_button(rows.take(CONTROL_HEIGHT), &texts.get("resume"));
        let mut choice = (is_resumed || ui.back() || input.pressed(Pad::Start)).then_some(Choice::Resume);
        let leave = match self.kind {
            MatchKind::Trial => "back",
            MatchKind::Counted if !is_decided => "save-and-leave",
            _ => "to-title",
        };
        let mut others = vec![("restart", Choice::Restart)];
        others.extend(self.extras.iter().enumerate().map(|(index, &label)| (label, Choice::Extra(index))));
        others.extend([
            ("how-to-play", Choice::Help),
            ("settings", Choice::Settings),
            (leave, Choice::Leave),
        ]);
        let mut row = buttons;
        for (index, (label, other)) in others.into_iter().enumerate() {
            if index % columns == 0 {
                row = rows.take(CONTROL_HEIGHT);
            }
            if ui.button(row.column(index % columns, columns, GAP), &texts.get(label)) {
                choice = Some(other);
            }
        }
        choice
    }

    /// Returns true once the player has agreed to pay `cost`.
    fn confirm_restart(&mut self, ui: &mut Ui, texts: &Texts, cost: String) -> bool {
        let body = texts.with("restart-body", &[("cost", cost.into())]);
        let answer =
            ui.warning(&texts.get("restart-title"), &body, &[texts.get("restart"), texts.get("cancel")]);
        if answer == Some(1) {
            self.is_confirming_restart = false;
        }
        answer == Some(0)
    }
}

impl<V: View> Scene<Session<V>> for PauseScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let is_decided = session.in_play.is_decided(&session.view);
        let mut next = match self.show_menu(ui, tick.input, &session.texts, is_decided) {
            None => Next::Stay,
            Some(Choice::Resume) => Next::Pop,
            Some(Choice::Restart) => {
                self.is_confirming_restart = session.in_play.is_counted() && !is_decided;
                if self.is_confirming_restart { Next::Stay } else { session.request_end(MatchEnd::Restart) }
            }
            Some(Choice::Extra(index)) => (V::PAUSE_EXTRAS[index].open)(session),
            Some(Choice::Help) => Next::Push(session.help_screen()),
            Some(Choice::Settings) => {
                Next::push(SettingsScreen::new::<V>(session.soundtrack.has_music).opening_files())
            }
            Some(Choice::Leave) => session.request_end(MatchEnd::Leave),
        };
        if self.is_confirming_restart
            && let Some(driver) = session.in_play.driver()
        {
            let cost = give_up::describe_cost(driver.forfeit(&session.view, &session.texts), &session.texts);
            if self.confirm_restart(ui, &session.texts, cost) {
                next = session.request_end(MatchEnd::Restart);
            }
        }
        super::open_dropped_file(session, tick).unwrap_or(next)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

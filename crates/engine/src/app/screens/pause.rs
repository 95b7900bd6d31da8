use super::help::HelpScreen;
use super::settings::SettingsScreen;
use crate::app::play::Command;
use crate::app::starting::Seating;
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::{Next, Pad, STAGE, Scene, Session, Tick, Ui, View};

const COMMON_BUTTONS: usize = 5;
const HEADING_HEIGHT: f32 = 64.0;

pub(super) struct PauseScreen {
    seating: Seating,
    is_confirming_restart: bool,
}

impl PauseScreen {
    pub(super) fn new(seating: Seating) -> Self {
        Self { seating, is_confirming_restart: false }
    }
}

impl<V: View> Scene<Session<V>> for PauseScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let buttons = (COMMON_BUTTONS + V::PAUSE_EXTRAS.len()) as f32;
        let panel =
            STAGE.centered(420.0, 2.0 * MARGIN + HEADING_HEIGHT + buttons * (CONTROL_HEIGHT + GAP) - GAP);
        ui.panel(panel);
        let mut column = panel.inset(MARGIN);
        ui.label(
            column.cut_top(HEADING_HEIGHT).cut_top(40.0),
            &session.texts.get("paused"),
            theme::HEADING.centered(),
        );
        let mut row = || column.cut_top(CONTROL_HEIGHT + GAP).cut_top(CONTROL_HEIGHT);

        let mut next = Next::Stay;
        if ui.primary_button(row(), &session.texts.get("resume"))
            || ui.back()
            || tick.input.pressed(Pad::Start)
        {
            next = Next::Pop;
        }
        if ui.button(row(), &session.texts.get("restart")) {
            self.is_confirming_restart = session.autosave.is_some() && !session.is_decided();
            next = if self.is_confirming_restart { Next::Stay } else { session.command(Command::Restart) };
        }
        for extra in V::PAUSE_EXTRAS {
            if ui.button(row(), &session.texts.get(extra.label)) {
                next = (extra.open)(session);
            }
        }
        if ui.button(row(), &session.texts.get("how-to-play")) {
            next = Next::push(HelpScreen::default());
        }
        if ui.button(row(), &session.texts.get("settings")) {
            next = Next::push(SettingsScreen::default());
        }
        let leave = match self.seating {
            Seating::Trial => "back",
            Seating::Counted if !session.is_decided() => "save-and-leave",
            _ => "to-title",
        };
        if ui.button(row(), &session.texts.get(leave)) {
            next = session.command(Command::Leave);
        }

        if let Some(table) = session.table.as_ref().filter(|_| self.is_confirming_restart) {
            let texts = &session.texts;
            match ui.dialog(
                &texts.get("restart-title"),
                &texts.with("restart-body", &[("cost", super::give_up::cost(session, table).into())]),
                &[texts.get("restart"), texts.get("cancel")],
            ) {
                Some(0) => next = session.command(Command::Restart),
                Some(_) => self.is_confirming_restart = false,
                None => {}
            }
        }
        super::open_dropped_file(session, tick).unwrap_or(next)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

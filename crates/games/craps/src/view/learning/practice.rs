//! The casino's table outside a match. The screen that owns it keeps the rules' state, and passes on the events.

use parlor_engine::{
    Canvas, Cause, Frame, Icon, Input, Mouse, NextFrame, Rect, Rng, Session, Texts, Tick, Ui, Vec2,
};

use crate::rules::{Action, Event, Refusal, Table};
use crate::view::casino::{Allowed, Casino, Guide};
use crate::view::common::Common;
use crate::view::context::{TableDrawing, TablePlay};
use crate::view::purse::LoggedRoll;
use crate::view::{Craps, messages};

/// A pointer that moves less has not left the bet that it rests on.
const RESTING_DISTANCE: f32 = 24.0;

pub(super) struct Practice {
    casino: Casino,
    common: Common,
    /// What the table will be when the dice have landed.
    table: Table,
    /// The player has just acted, so the owning screen may change its controls in the next tick.
    has_changed: bool,
    /// The text of the latest note, and where the pointer was when it came.
    latest_note: (String, Option<Vec2>),
}

/// What the player asked for at the table in a tick.
pub(super) struct TableInput {
    pub(super) actions: Vec<Action>,
    pub(super) is_side_button_pressed: bool,
    pub(super) is_closed: bool,
}

impl Practice {
    pub(super) fn new(table: &Table, seed: u64) -> Self {
        let mut casino = Casino::default();
        casino.begin(table, Cause::Start);
        Self {
            casino,
            common: Common::new(table.rack(), Rng::new(seed)),
            table: table.clone(),
            has_changed: true,
            latest_note: Default::default(),
        }
    }

    pub(super) fn guide(&mut self) -> &mut Guide {
        &mut self.casino.guide
    }

    /// Advances what moves by a tick, and returns the roll that has landed in it.
    pub(super) fn animate(&mut self, session: &Session<Craps>, tick: &mut Tick) -> Option<LoggedRoll> {
        if tick.stage != self.common.stage() {
            self.common.set_stage(tick.stage, self.casino.throw_path(tick.stage));
        }
        let reduced_motion = session.settings().reduced_motion();
        self.common.update(reduced_motion, tick);
        self.casino.update(tick.dt, reduced_motion);
        let report = self.common.world.shared.landed.take()?;
        self.common.land(&report, self.table.rack());
        self.casino.land(&self.table, &report, &mut self.common);
        Some(report.roll)
    }

    /// Declares the table's controls, with a way out where a match has its pause button.
    pub(super) fn control(&mut self, session: &Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> TableInput {
        let mut play = TablePlay::new(tick.reborrow(), ui, &session.texts, session.settings());
        let is_side_button_pressed = self.casino.control(&mut self.common, false, &mut play);
        let actions = play.actions;
        self.has_changed = !actions.is_empty() || is_side_button_pressed;
        self.casino.prepare_bet_card();
        self.follow_note(tick.input);
        let is_closed = ui.pointer_button(ui.pause_button(), Icon::Close) || ui.back();
        if tick.input.pressed(Mouse::Left) && !ui.has_pointer() {
            self.skip_throw();
        }
        TableInput { actions, is_side_button_pressed, is_closed }
    }

    /// A new note stays in front of the bet's card until the player does something else.
    fn follow_note(&mut self, input: &Input) {
        let guide = &mut self.casino.guide;
        let body = guide.note.as_ref().map_or("", |note| &note.body);
        let (latest, rested_at) = &self.latest_note;
        let has_moved = match (input.pointer(), *rested_at) {
            (Some(now), Some(before)) => now.distance(before) > RESTING_DISTANCE,
            (now, _) => now.is_some() && rested_at.is_none(),
        };
        if body != latest {
            self.latest_note = (body.to_owned(), input.pointer());
            guide.is_note_new = true;
        } else if has_moved || input.presses().next().is_some() {
            guide.is_note_new = false;
        }
    }

    /// Shows that `table` has been given new chips.
    pub(super) fn refill(&mut self, table: &Table) {
        self.show(table, &[]);
        self.common.count_after_payout(table.rack());
    }

    /// Shows `events`, which have led to `table`.
    pub(super) fn show(&mut self, table: &Table, events: &[Event]) {
        self.table.clone_from(table);
        let is_playing = self.is_playing();
        if let Some(report) = self.casino.handle_events(table, events, &mut self.common, is_playing) {
            self.common.throw(report, self.casino.throw_path(self.common.stage()));
        }
    }

    /// Says something where the player has just acted.
    pub(super) fn remark(&mut self, text: String) {
        self.common.remark(text, self.casino.remark_at());
    }

    pub(super) fn remark_on_felt(&mut self, text: String) {
        self.common.remark(text, self.common.stage().center());
    }

    pub(super) fn refuse(&mut self, refusal: Refusal, texts: &Texts) {
        self.remark(messages::refusal(refusal, texts));
    }

    pub(super) fn skip_throw(&mut self) {
        self.common.accept_input();
    }

    pub(super) fn is_throwing(&self) -> bool {
        self.common.is_throwing()
    }

    /// Where the tray and the buttons would be.
    pub(super) fn corner(&self, stage: Rect) -> Rect {
        self.casino.corner(stage)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.common.is_moving() || self.casino.is_moving()
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        NextFrame::while_moving(self.has_changed || self.is_moving())
    }

    pub(super) fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let drawing = TableDrawing {
            blend: frame.blend,
            stage: frame.stage,
            is_playing: self.is_playing(),
            texts: &session.texts,
            settings: session.settings(),
        };
        self.casino.draw(&self.common, canvas, &drawing);
        self.common.draw(canvas, &drawing);
    }

    fn is_playing(&self) -> bool {
        self.casino.guide.allowed != Allowed::Nothing
    }
}

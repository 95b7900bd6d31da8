//! What the table needs of a tick and of a frame, so that a match or any other screen can show it.

use parlor_engine::{Control, Drawing, Input, Play, Rect, Settings, Texts, Tick, Ui};

use super::Craps;
use crate::rules::Action;

/// The table's access to the current tick.
pub(super) struct TablePlay<'a> {
    pub(super) input: &'a Input,
    pub(super) stage: Rect,
    pub(super) tick: Tick<'a>,
    pub(super) ui: &'a mut Ui,
    pub(super) texts: &'a Texts,
    settings: &'a Settings,
    /// What the player has asked for, for the match or the screen to carry out.
    pub(super) actions: Vec<Action>,
}

impl<'a> TablePlay<'a> {
    pub(super) fn new(tick: Tick<'a>, ui: &'a mut Ui, texts: &'a Texts, settings: &'a Settings) -> Self {
        Self { input: tick.input, stage: tick.stage, tick, ui, texts, settings, actions: Vec::new() }
    }

    /// Runs `control` in a match, which carries out the actions.
    pub(super) fn in_match<T>(play: &mut Play<Craps>, control: impl FnOnce(&mut TablePlay) -> T) -> T {
        let mut table_play = TablePlay::new(play.tick.reborrow(), play.ui, play.texts, play.settings);
        let answer = control(&mut table_play);
        for action in table_play.actions {
            play.act(action);
        }
        answer
    }

    pub(super) fn pressed(&self, control: Control) -> bool {
        self.settings.is_pressed(control, self.input)
    }

    pub(super) fn act(&mut self, action: Action) {
        self.actions.push(action);
    }
}

/// What the table is drawn with.
#[derive(Clone, Copy)]
pub(super) struct TableDrawing<'a> {
    pub(super) blend: f32,
    pub(super) stage: Rect,
    pub(super) is_playing: bool,
    pub(super) texts: &'a Texts,
    pub(super) settings: &'a Settings,
}

impl<'a> From<&Drawing<'a>> for TableDrawing<'a> {
    fn from(drawing: &Drawing<'a>) -> Self {
        let Drawing { blend, stage, is_playing, texts, settings, .. } = *drawing;
        Self { blend, stage, is_playing, texts, settings }
    }
}

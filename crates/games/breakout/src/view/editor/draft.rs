//! The set being edited, with its history.

use std::sync::Arc;

use parlor_engine::History;

use crate::levels::{Bonus, Brick, COLUMNS, Level, LevelSet};

/// LBreakout2's own editor has room for this many levels in a set.
pub(super) const MAX_LEVELS: usize = 40;

/// What painting a cell puts in it. `None` erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Brush {
    Brick(Option<Brick>),
    Bonus(Option<Bonus>),
}

impl Brush {
    /// Whether painting `cell` would change nothing.
    pub(super) fn is_on(self, level: &Level, cell: usize) -> bool {
        self == Self::Brick(level.bricks[cell]) || self == Self::Bonus(level.bonuses[cell])
    }

    /// The eraser of the same layer.
    pub(super) fn eraser(self) -> Self {
        match self {
            Self::Brick(_) => Self::Brick(None),
            Self::Bonus(_) => Self::Bonus(None),
        }
    }
}

/// Snapshots share the levels that they have in common.
#[derive(Clone, Debug)]
struct Snapshot {
    levels: Vec<Arc<Level>>,
    level_index: usize,
}

#[derive(Debug)]
pub(super) struct Draft {
    pub(super) name: String,
    state: Snapshot,
    history: History<Snapshot>,
    /// Whether the next change belongs to the same undo step as the last.
    is_undo_step_open: bool,
    /// Goes up with every change.
    pub(super) revision: u64,
}

impl Draft {
    pub(super) fn of(set: &LevelSet, level_index: usize) -> Self {
        Self::new(set.name(), set.levels().iter().cloned().map(Arc::new).collect(), level_index)
    }

    pub(super) fn blank() -> Self {
        Self::new("", vec![Arc::new(Level::empty("", ""))], 0)
    }

    fn new(name: &str, levels: Vec<Arc<Level>>, level_index: usize) -> Self {
        let state = Snapshot { level_index: level_index.min(levels.len() - 1), levels };
        Self {
            name: name.to_owned(),
            state,
            history: History::default(),
            is_undo_step_open: false,
            revision: 0,
        }
    }

    pub(super) fn to_set(&self) -> LevelSet {
        let levels = self.state.levels.iter().map(|level| Level::clone(level));
        LevelSet::new(self.name.trim(), levels).expect("a draft keeps at least one level")
    }

    pub(super) fn level(&self) -> &Level {
        &self.state.levels[self.state.level_index]
    }

    pub(super) fn level_index(&self) -> usize {
        self.state.level_index
    }

    pub(super) fn level_count(&self) -> usize {
        self.state.levels.len()
    }

    /// Shows the level this many further on, wrapping at the ends.
    pub(super) fn step_level(&mut self, by: isize) {
        self.end_undo_step();
        self.state.level_index =
            (self.state.level_index as isize + by).rem_euclid(self.level_count() as isize) as usize;
    }

    /// Makes the next change start a new undo step.
    pub(super) fn end_undo_step(&mut self) {
        self.is_undo_step_open = false;
    }

    fn change(&mut self) -> &mut Snapshot {
        if !std::mem::replace(&mut self.is_undo_step_open, true) {
            self.history.record(self.state.clone());
        }
        self.revision += 1;
        &mut self.state
    }

    fn change_as_one_step(&mut self, change: impl FnOnce(&mut Snapshot)) {
        self.end_undo_step();
        change(self.change());
        self.end_undo_step();
    }

    pub(super) fn level_mut(&mut self) -> &mut Level {
        let state = self.change();
        Arc::make_mut(&mut state.levels[state.level_index])
    }

    /// Returns whether anything changed.
    pub(super) fn paint(&mut self, cell: usize, brush: Brush, is_mirrored: bool) -> bool {
        let before = self.revision;
        let opposite = cell + COLUMNS - 1 - 2 * (cell % COLUMNS);
        for cell in [cell, if is_mirrored { opposite } else { cell }] {
            match brush {
                _ if brush.is_on(self.level(), cell) => {}
                Brush::Brick(brick) => self.level_mut().bricks[cell] = brick,
                Brush::Bonus(bonus) => self.level_mut().bonuses[cell] = bonus,
            }
        }
        self.revision != before
    }

    pub(super) fn has_room(&self) -> bool {
        self.state.levels.len() < MAX_LEVELS
    }

    /// Puts a level after the current one, and shows it.
    pub(super) fn insert(&mut self, level: Level) {
        self.change_as_one_step(|state| {
            state.level_index += 1;
            state.levels.insert(state.level_index, Arc::new(level));
        });
    }

    /// Takes out the current level. The only one is emptied instead.
    pub(super) fn remove(&mut self) {
        self.change_as_one_step(|state| {
            let removed = state.levels.remove(state.level_index);
            if state.levels.is_empty() {
                state.levels.push(Arc::new(Level::empty(removed.author(), "")));
            }
            state.level_index = state.level_index.min(state.levels.len() - 1);
        });
    }

    /// Swaps the current level with the one before it.
    pub(super) fn move_earlier(&mut self) {
        if let Some(earlier) = self.state.level_index.checked_sub(1) {
            self.change_as_one_step(|state| {
                state.levels.swap(earlier, earlier + 1);
                state.level_index = earlier;
            });
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        if self.history.undo(&mut self.state) {
            self.end_undo_step();
            self.revision += 1;
        }
    }

    pub(super) fn redo(&mut self) {
        if self.history.redo(&mut self.state) {
            self.end_undo_step();
            self.revision += 1;
        }
    }
}

//! The set being edited, with its history.

use std::sync::Arc;

use parlor_engine::History;

use crate::levels::{Bonus, Brick, COLUMNS, Level, LevelSet};

/// LBreakout2's own editor has room for this many levels in a set.
pub(super) const MOST_LEVELS: usize = 40;

/// What painting a cell puts in it. `None` rubs out.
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
    showing: usize,
}

#[derive(Debug)]
pub(super) struct Draft {
    pub(super) name: String,
    now: Snapshot,
    history: History<Snapshot>,
    /// Whether the next change belongs to the same step of undo as the last.
    is_in_step: bool,
    /// Goes up with every change.
    pub(super) revision: u64,
}

impl Draft {
    pub(super) fn of(set: &LevelSet, showing: usize) -> Self {
        Self::new(set.name(), set.levels().iter().cloned().map(Arc::new).collect(), showing)
    }

    pub(super) fn blank(name: &str) -> Self {
        Self::new(name, vec![Arc::new(Level::empty("", ""))], 0)
    }

    fn new(name: &str, levels: Vec<Arc<Level>>, showing: usize) -> Self {
        let now = Snapshot { showing: showing.min(levels.len() - 1), levels };
        Self { name: name.to_owned(), now, history: History::default(), is_in_step: false, revision: 0 }
    }

    pub(super) fn to_set(&self) -> LevelSet {
        let levels = self.now.levels.iter().map(|level| Level::clone(level));
        LevelSet::new(self.name.trim(), levels).expect("a draft keeps at least one level")
    }

    pub(super) fn level(&self) -> &Level {
        &self.now.levels[self.now.showing]
    }

    /// The index of the level that shows, and how many there are.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.now.showing, self.now.levels.len())
    }

    /// Shows the level this many further on, round the ends.
    pub(super) fn turn(&mut self, by: isize) {
        self.end_step();
        self.now.showing =
            (self.now.showing as isize + by).rem_euclid(self.now.levels.len() as isize) as usize;
    }

    /// Changes from here on are undone apart from those before.
    pub(super) fn end_step(&mut self) {
        self.is_in_step = false;
    }

    fn change(&mut self) -> &mut Snapshot {
        if !std::mem::replace(&mut self.is_in_step, true) {
            self.history.record(self.now.clone());
        }
        self.revision += 1;
        &mut self.now
    }

    fn change_alone(&mut self, change: impl FnOnce(&mut Snapshot)) {
        self.end_step();
        change(self.change());
        self.end_step();
    }

    pub(super) fn level_mut(&mut self) -> &mut Level {
        let now = self.change();
        Arc::make_mut(&mut now.levels[now.showing])
    }

    /// Tells whether anything changed.
    pub(super) fn paint(&mut self, cell: usize, brush: Brush, is_mirrored: bool) -> bool {
        let (before, opposite) = (self.revision, cell + COLUMNS - 1 - 2 * (cell % COLUMNS));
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
        self.now.levels.len() < MOST_LEVELS
    }

    /// Puts a level after the one that shows, and shows it.
    pub(super) fn insert(&mut self, level: Level) {
        self.change_alone(|now| {
            now.showing += 1;
            now.levels.insert(now.showing, Arc::new(level));
        });
    }

    /// Takes out the level that shows. The only one is emptied instead.
    pub(super) fn remove(&mut self) {
        self.change_alone(|now| {
            let removed = now.levels.remove(now.showing);
            if now.levels.is_empty() {
                now.levels.push(Arc::new(Level::empty(removed.author(), "")));
            }
            now.showing = now.showing.min(now.levels.len() - 1);
        });
    }

    /// Swaps the level that shows with the one before it.
    pub(super) fn move_earlier(&mut self) {
        if let Some(earlier) = self.now.showing.checked_sub(1) {
            self.change_alone(|now| {
                now.levels.swap(earlier, earlier + 1);
                now.showing = earlier;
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
        if self.history.undo(&mut self.now) {
            (self.is_in_step, self.revision) = (false, self.revision + 1);
        }
    }

    pub(super) fn redo(&mut self) {
        if self.history.redo(&mut self.now) {
            (self.is_in_step, self.revision) = (false, self.revision + 1);
        }
    }
}

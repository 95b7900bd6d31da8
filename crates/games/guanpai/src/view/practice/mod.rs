//! Puzzles, winnable deals, and another try at a turn of a finished game.

mod menu;
mod progress;
mod screen;
pub(super) mod winnable;

pub(super) use menu::PracticeMenu;
#[cfg(test)]
pub(crate) use progress::Mark;
pub(super) use progress::Progress;
pub(super) use screen::PracticeScreen;

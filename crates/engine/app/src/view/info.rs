//! A game's description as plain data.

use crate::{Control, HelpPage, Switch, View};
use parlor_core::Rules;

/// The constants of a view and its rules. A screen that works from these is compiled once, not once per game.
#[derive(Clone, Copy)]
pub(crate) struct GameInfo {
    pub(crate) controls: &'static [Control],
    pub(crate) switches: &'static [Switch],
    pub(crate) help: &'static [HelpPage],
    pub(crate) takes_turns: bool,
    pub(crate) ticks_per_second: u32,
}

impl GameInfo {
    pub(crate) const fn of<V: View>() -> Self {
        Self {
            controls: V::CONTROLS,
            switches: V::SWITCHES,
            help: V::HELP,
            takes_turns: V::Rules::TAKES_TURNS,
            ticks_per_second: V::Rules::TICKS_PER_SECOND,
        }
    }
}

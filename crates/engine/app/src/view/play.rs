//! A view's access to the current tick.

use super::{Action, People};
use crate::{Control, Profile, Scene, Session, Settings, Steering, Texts, Ui, View};
use parlor_core::{Rect, Seat, Vec2};
use parlor_runtime::{Input, Seating, Tick};

/// What a view can use during a tick.
#[non_exhaustive]
pub struct Play<'a, V: View> {
    /// The keyboard, pointer and gamepads. It is empty in the demo and in replays.
    pub input: &'a Input,
    /// The timedelta, in seconds.
    pub dt: f32,
    /// The area of the stage, in the layout that the window has picked.
    pub stage: Rect,
    /// Plays sounds, and asks other things of the shell.
    pub tick: Tick<'a>,
    /// For controls on the play screen. An action game calls [`Ui::ignore_keyboard`].
    pub ui: &'a mut Ui,
    /// The messages.
    pub texts: &'a Texts,
    /// The settings.
    pub settings: &'a Settings,
    /// The stored profile.
    pub profile: &'a mut Profile<V::Profile>,
    /// The seat that the match is shown from.
    pub seat: Seat,
    /// Whether a person is playing, rather than watching bots or a replay.
    pub is_playing: bool,
    pub(crate) people: People,
    pub(crate) seating: Seating,
    pub(crate) commands: &'a mut Commands<V>,
}

/// What a view has asked for in this tick.
pub(crate) struct Commands<V: View> {
    pub(crate) actions: Vec<(Seat, Action<V>)>,
    pub(crate) scene: Option<Box<dyn Scene<Session<V>>>>,
    pub(crate) end: Option<MatchEnd>,
    /// Someone has no controller.
    pub(crate) needs_players: bool,
}

impl<V: View> Default for Commands<V> {
    fn default() -> Self {
        Self { actions: Vec::with_capacity(8), scene: None, end: None, needs_players: false }
    }
}

/// A way to end the match in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchEnd {
    Restart,
    Leave,
}

impl<V: View> Play<'_, V> {
    /// Acts for the player's seat, as soon as [`View::control`] returns.
    pub fn act(&mut self, action: Action<V>) {
        self.act_as(self.seat, action);
    }

    /// Acts for one of several people at this machine. For a bot's seat it does nothing.
    pub fn act_as(&mut self, seat: Seat, action: Action<V>) {
        self.commands.actions.push((seat, action));
    }

    /// Whether any of a control's buttons is down.
    pub fn held(&self, control: Control) -> bool {
        self.alone().held(control)
    }

    /// Whether any of a control's buttons went down in this tick.
    pub fn pressed(&self, control: Control) -> bool {
        self.alone().pressed(control)
    }

    /// Where the controls or the gamepad's left stick point, with a length of at most 1.
    pub fn direction(&self, steering: Steering) -> Vec2 {
        self.alone().direction(steering)
    }

    /// Ends this match and starts another of the same mode.
    pub fn restart(&mut self) {
        self.commands.end = Some(MatchEnd::Restart);
    }

    /// Shows a screen of the game's own, while the match waits.
    pub fn open(&mut self, scene: impl Scene<Session<V>> + 'static) {
        self.commands.scene = Some(Box::new(scene));
    }
}

impl<V: View> std::fmt::Debug for Play<'_, V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Play({:?})", self.seat)
    }
}

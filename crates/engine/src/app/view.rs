//! What a game provides to get the common screens.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Control, Forfeit, Outcome, Play, Profile, Session, Settings, Switch};
use crate::{Bot, Canvas, Catalog, Next, Rect, Rng, Rules, Seat, Texts, Vec2, theme};

/// Shorthand for the parts of a view's rules.
pub(super) type Seen<V> = <<V as View>::Rules as Rules>::Seen;
pub(super) type Setup<V> = <<V as View>::Rules as Rules>::Setup;
pub(super) type Action<V> = <<V as View>::Rules as Rules>::Action;

/// The face of a game: input becomes actions here, and state becomes a picture.
///
/// A view lasts as long as the program, and keeps whatever is only decoration. Given one, an
/// [`App`](super::App) adds the title, help, pause, settings, result and records screens, autosave,
/// replays and rewind. A second, default one plays a demo on the title screen.
///
/// [`MESSAGES`](Self::MESSAGES) must have `game-name`, `game-tagline`, and these for the other lists:
///
/// | For each | Messages |
/// |---|---|
/// | mode but `classic` | `mode-NAME`, and optionally `mode-NAME-about` |
/// | control | `control-NAME` |
/// | switch | `switch-NAME` |
/// | help page | `help-NAME-title` and `help-NAME`, where `{ $CONTROL }` is that control's key |
#[allow(unused_variables)]
pub trait View: Default + 'static {
    /// The rules that it shows.
    type Rules: Rules;
    /// What is stored from match to match, such as chips or stars; `()` for nothing.
    type Profile: Default + Send + Serialize + DeserializeOwned + 'static;

    /// The game's own messages.
    const MESSAGES: Catalog;
    /// The window's icon, as a square PNG file.
    const ICON: &[u8] = parlor_assets::icons::PARLOR;
    /// Font files for characters of those messages that the embedded fonts lack. The system's come after them.
    const FONTS: &[&[u8]] = &[];
    /// The names of its modes. The first is the default.
    const MODES: &[&str] = &["classic"];
    /// The keys that a player can rebind. With [`Control::REWIND`] among them, matches can be rewound.
    const CONTROLS: &[Control] = &[];
    /// Its own settings.
    const SWITCHES: &[Switch] = &[];
    /// The pages of How to play.
    const HELP: &[HelpPage] = &[];
    /// Its own buttons on the title screen.
    const TITLE_EXTRAS: &[Extra<Self>] = &[];
    /// Its own buttons on the pause screen.
    const PAUSE_EXTRAS: &[Extra<Self>] = &[];
    /// Its own buttons on the result screen.
    const RESULT_EXTRAS: &[Extra<Self>] = &[];
    /// Goes up when [`Profile`](Self::Profile) gains something that an older release would drop.
    const PROFILE_VERSION: u32 = 1;
    /// Set it if a match stakes something from the profile, such as chips. A mode then has at most one
    /// unfinished match, in one window, and choosing the mode continues it.
    const ONE_MATCH_PER_MODE: bool = false;

    /// The setup for a new match of `mode`, one of [`MODES`](Self::MODES).
    fn setup(&mut self, mode: &str, profile: &Self::Profile) -> Setup<Self>;

    /// A bot for a seat. It also stands in for people, in the demo and with `--autoplay`.
    ///
    /// It is made as a match starts or is resumed, and lives through a rewind, so it should check a plan
    /// that it keeps against what it sees.
    fn bot(&self, setup: &Setup<Self>, seat: Seat) -> Box<dyn Bot<Self::Rules>>;

    /// Turns input into actions, with [`Play::act`]. It runs in each tick in which a person plays.
    fn control(&mut self, seen: &Seen<Self>, play: &mut Play<Self>);

    /// Draws the whole stage. Copy what it needs of the setup in [`begin`](Self::begin), and of the
    /// profile in [`update`](Self::update).
    fn draw(&self, seen: &Seen<Self>, canvas: &mut Canvas, drawing: &Drawing);

    /// How the match went for `seat`, for the result screen and the records.
    fn outcome(&self, seen: &Seen<Self>, seat: Seat, texts: &Texts) -> Outcome;

    /// Forgets the decoration of what was shown before, as a match starts or jumps in time.
    fn begin(&mut self, seen: &Seen<Self>, opening: Opening<Self>) {}

    /// Moves the decoration on by a tick, and answers the tick's events with motion and sound.
    fn update(&mut self, seen: &Seen<Self>, events: &[<Self::Rules as Rules>::Event], play: &mut Play<Self>) {
    }

    /// Tells the player that the rules refused an action from [`control`](Self::control).
    fn refused(&mut self, refusal: <Self::Rules as Rules>::Refusal, play: &mut Play<Self>) {
        play.tick.play(theme::REFUSAL);
    }

    /// Whether the match should run, wait for the view, or sleep until there is input.
    fn pace(&self, seen: &Seen<Self>) -> Pace {
        Pace::Live
    }

    /// Whether play counts in after a pause at this point, so that the player can take hold again.
    fn counts_in(&self, seen: &Seen<Self>) -> bool {
        false
    }

    /// Whether a person sits at `seat`. The match is shown from the first such seat.
    fn is_person(&self, setup: &Setup<Self>, seat: Seat) -> bool {
        seat == Seat(0)
    }

    /// Whether the outcome for `seat` is settled though the match goes on. Leaving then counts as finishing.
    fn is_decided(&self, seen: &Seen<Self>, seat: Seat) -> bool {
        false
    }

    /// How far an unfinished match has come, such as "Level 3 of 24". Without it, moves or minutes are shown.
    ///
    /// The match may be a saved one that this view has not [begun](Self::begin).
    fn progress(&self, seen: &Seen<Self>, seat: Seat, texts: &Texts) -> Option<String> {
        None
    }

    /// What giving the match up would cost beyond the match itself. The question before it says so, and
    /// Records keep the result. Such a match is saved from its start, so that leaving is no way round the cost.
    fn forfeit(&self, seen: &Seen<Self>, seat: Seat, texts: &Texts) -> Option<Forfeit> {
        None
    }

    /// Whether flags of the game's own have said what to play, such as a level. `--mode` then continues only a
    /// saved match with that very setup.
    fn has_setup_flags(&self) -> bool {
        false
    }

    /// Runs once for each match that a person finishes or gives up, to bring the profile up to date.
    fn conclude(&mut self, seen: &Seen<Self>, closing: Closing<Self>) {}

    /// Whether the next match starts as soon as this one is over, with no result screen between.
    fn plays_on(&self, seen: &Seen<Self>) -> bool {
        false
    }

    /// Where choosing `mode` on the title screen leads: into play, or to a screen of the game's own.
    fn open(session: &mut Session<Self>, mode: &'static str) -> Next<Session<Self>> {
        session.play(mode)
    }

    /// A screen to start at in place of the title or a mode, such as a lobby that a flag asks for.
    fn first_screen(session: &mut Session<Self>) -> Option<Next<Session<Self>>> {
        None
    }

    /// Where dropping a file on the title, pause or result screen leads.
    fn open_file(session: &mut Session<Self>, file: &crate::DroppedFile) -> Next<Session<Self>> {
        Next::Stay
    }

    /// The setup of a match for the demo.
    fn demo_setup(&mut self, rng: &mut Rng) -> Setup<Self> {
        self.setup(Self::MODES[0], &Self::Profile::default())
    }

    /// How many objects of each type there are, for the F3 overlay.
    fn census(&self, seen: &Seen<Self>) -> Vec<(&'static str, usize)> {
        Vec::new()
    }
}

/// What a view needs of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Things move by themselves: the match runs and every frame is drawn.
    Live,
    /// The view is still showing what happened, so time and bots wait.
    ///
    /// [`View::control`] still runs, so that a player can skip the wait, and what it asks for is done.
    Busy,
    /// Nothing moves. Once the bots have nothing to do either, the game sleeps until there is input.
    Still,
}

/// What [`View::begin`] is told.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opening<'a, V: View> {
    /// The match's setup.
    pub setup: &'a Setup<V>,
    /// A random stream for decoration, which leaves the rules' alone.
    pub rng: Rng,
    /// Why the view begins.
    pub cause: Cause,
}

/// What [`View::conclude`] is told.
#[non_exhaustive]
pub struct Closing<'a, V: View> {
    /// The match's setup.
    pub setup: &'a Setup<V>,
    /// The seat that the match was shown from.
    pub seat: Seat,
    /// The stored profile.
    pub profile: &'a mut Profile<V::Profile>,
    /// Whether it was given up before it was decided. Records leave it out unless it has a [`Forfeit`].
    pub is_given_up: bool,
    /// Whether it was ever rewound.
    pub is_assisted: bool,
}

impl<V: View> std::fmt::Debug for Closing<'_, V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Closing({:?})", self.seat)
    }
}

/// Why a view [begins](View::begin).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A match, or its replay, is at its start.
    Start,
    /// The next match follows at once. See [`View::plays_on`].
    PlayOn,
    /// A match was resumed, rewound or sought in. Show the state as it is, with no flourish.
    Jump,
}

/// What [`View::draw`] is told.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Drawing<'a> {
    /// How far the frame is from the tick before the latest to the latest, from 0 to 1.
    pub blend: f32,
    /// Where the pointer is now, while a person is playing.
    pub pointer: Option<Vec2>,
    /// The seat that the match is shown from.
    pub seat: Seat,
    /// Whether a person is playing, rather than watching bots or a replay.
    pub is_playing: bool,
    /// The messages.
    pub texts: &'a Texts,
    /// The settings.
    pub settings: &'a Settings,
}

/// A page of How to play.
#[derive(Clone, Copy, Debug)]
pub struct HelpPage {
    pub(super) name: &'static str,
    pub(super) picture: Option<fn(&mut Canvas, Rect, &Texts)>,
}

impl HelpPage {
    /// A page of the messages `help-NAME-title` and `help-NAME`.
    pub const fn new(name: &'static str) -> Self {
        Self { name, picture: None }
    }

    /// With a picture beside the text; or, if there is no message `help-NAME`, across the page.
    pub const fn picture(self, draw: fn(&mut Canvas, Rect, &Texts)) -> Self {
        Self { picture: Some(draw), ..self }
    }
}

/// A game's own button on one of the common screens.
#[derive(Debug)]
pub struct Extra<V: View> {
    pub(super) label: &'static str,
    pub(super) open: fn(&mut Session<V>) -> Next<Session<V>>,
}

impl<V: View> Extra<V> {
    /// A button that shows the message `label`, and goes where `open` says.
    pub const fn new(label: &'static str, open: fn(&mut Session<V>) -> Next<Session<V>>) -> Self {
        Self { label, open }
    }
}

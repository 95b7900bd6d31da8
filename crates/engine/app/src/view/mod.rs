//! What a game provides to get the common screens.

mod frame;
mod info;
mod lifecycle;
mod menus;
mod outcome;
mod play;
mod player;
mod profile;

pub use frame::{Drawing, Pace};
pub(crate) use info::GameInfo;
pub use lifecycle::{Cause, Closing, Opening};
pub use menus::{Extra, HelpPage};
pub use outcome::{Forfeit, Outcome, Verdict};
pub use play::Play;
pub(crate) use play::{Commands, MatchEnd};
pub(crate) use player::People;
pub use player::Player;
pub use profile::Profile;
pub(crate) use profile::ProfileChange;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Catalog, Control, Ending, Next, Session, Switch, Texts, Theme};
use parlor_canvas::Canvas;
use parlor_core::{Bot, NoBot, Rect, Rng, Rules, Seat};
use parlor_runtime::{Music, Stage};

/// Shorthand for the parts of a view's rules.
pub(crate) type Seen<V> = <<V as View>::Rules as Rules>::Seen;
pub(crate) type Setup<V> = <<V as View>::Rules as Rules>::Setup;
pub(crate) type Action<V> = <<V as View>::Rules as Rules>::Action;

/// A game's presentation: input becomes actions here, and state becomes a picture.
///
/// A view lasts as long as the program, and holds whatever is only decoration. Given one, an
/// [`App`](crate::App) adds the title, help, pause, settings, result and records screens, autosave,
/// replays and rewind. A second, default view plays the demo on the title screen.
///
/// # A first game
///
/// Name the [`Rules`](Self::Rules), the [`Profile`](Self::Profile) (`()` will do) and the
/// [`MESSAGES`](Self::MESSAGES), and write four methods: [`setup`](Self::setup),
/// [`control`](Self::control), [`draw`](Self::draw) and [`outcome`](Self::outcome). All else has a default:
///
/// | For | Override |
/// |---|---|
/// | Description of the game | [`STAGE`](Self::STAGE), [`theme`](Self::theme), [`VERSION`](Self::VERSION), [`DATA_FOLDER`](Self::DATA_FOLDER), [`ICON`](Self::ICON), [`FONTS`](Self::FONTS), [`MODES`](Self::MODES), [`TITLE_MODES`](Self::TITLE_MODES), [`DAILY`](Self::DAILY), [`CONTROLS`](Self::CONTROLS), [`SWITCHES`](Self::SWITCHES), [`HELP`](Self::HELP) |
/// | Animation and timing | [`begin`](Self::begin), [`update`](Self::update), [`refused`](Self::refused), [`music`](Self::music), [`pace`](Self::pace), [`counts_in`](Self::counts_in), [`can_rewind`](Self::can_rewind), [`plays_on`](Self::plays_on) |
/// | The result screen | [`draw_ending`](Self::draw_ending), [`draw_figure`](Self::draw_figure) |
/// | Seats | [`bot`](Self::bot), [`is_person`](Self::is_person) |
/// | Saves and the profile | [`PROFILE_VERSION`](Self::PROFILE_VERSION), [`ONE_MATCH_PER_MODE`](Self::ONE_MATCH_PER_MODE), [`progress`](Self::progress), [`summary`](Self::summary), [`is_decided`](Self::is_decided), [`forfeit`](Self::forfeit), [`conclude`](Self::conclude), [`has_setup_flags`](Self::has_setup_flags) |
/// | The game's own screens | [`TITLE_EXTRAS`](Self::TITLE_EXTRAS), [`PAUSE_EXTRAS`](Self::PAUSE_EXTRAS), [`RESULT_EXTRAS`](Self::RESULT_EXTRAS), [`open`](Self::open), [`first_screen`](Self::first_screen), [`open_file`](Self::open_file) |
/// | The demo and the debug overlay | [`demo_setup`](Self::demo_setup), [`census`](Self::census) |
///
/// # Messages
///
/// [`MESSAGES`](Self::MESSAGES) must have `game-name`, `game-tagline`, and these for the other lists:
///
/// | For each | Messages |
/// |---|---|
/// | mode but `classic` | `mode-NAME` |
/// | mode, if you wish | `mode-NAME-about`, a sentence for when it is highlighted, and `mode-NAME-caption`, three or four words on its button |
/// | control but those that come with [`Control`] | `control-NAME` |
/// | switch | `switch-NAME` |
/// | help page | `help-NAME-title` and `help-NAME`, where `{ $CONTROL }` is that control's key |
#[allow(unused_variables)]
pub trait View: Default + 'static {
    // ---- Required ----

    /// The rules that it shows.
    type Rules: Rules;

    /// What is stored from match to match, such as chips or stars; `()` for nothing.
    type Profile: Default + Send + Serialize + DeserializeOwned + 'static;

    /// The game's own messages.
    const MESSAGES: Catalog;

    /// The setup for a new match of `mode`, one of [`MODES`](Self::MODES).
    fn setup(&mut self, mode: &str, profile: &Self::Profile) -> Setup<Self>;

    /// Turns input into actions, with [`Play::act`]. It runs in each tick in which a person plays.
    fn control(&mut self, seen: &Seen<Self>, play: &mut Play<Self>);

    /// Draws the whole stage. Copy what it needs of the setup in [`begin`](Self::begin), and of the
    /// profile in [`update`](Self::update).
    fn draw(&self, seen: &Seen<Self>, canvas: &mut Canvas, drawing: &Drawing);

    /// How the match went for `seat`, for the result screen and the records.
    fn outcome(&self, seen: &Seen<Self>, seat: Seat, texts: &Texts) -> Outcome;

    // ---- Description of the game ----

    /// The size that [`draw`](Self::draw) and the game's own screens work in. The common screens fit any.
    const STAGE: Stage = Stage::DEFAULT;

    /// What `--version` prints: `Some(env!("CARGO_PKG_VERSION"))`.
    const VERSION: Option<&str> = None;

    /// The name of its folder among the player's data. Games that name the same one share their settings.
    const DATA_FOLDER: &str = Self::Rules::GAME;

    /// The window's icon, as a square PNG file.
    const ICON: &[u8] = parlor_runtime::DEFAULT_ICON;

    /// Font files for characters of those messages that the engine's fonts lack: regular, and optionally bold.
    /// The system's come after them.
    const FONTS: &[&[u8]] = &[];

    /// The names of its modes. The first is the default.
    const MODES: &[&str] = &["classic"];

    /// The modes that the title screen offers, in order. The first stands out.
    /// The game's own screens lead to any others.
    const TITLE_MODES: &[&str] = Self::MODES;

    /// Makes the setup of a daily challenge, from an `Rng` that the date fixes. That adds the mode `daily`, whose
    /// matches have the date as their seed, leave the profile alone and keep up a streak.
    #[allow(clippy::type_complexity)]
    const DAILY: Option<fn(&mut Rng) -> Setup<Self>> = None;

    /// The keys that a player can rebind. With [`Control::REWIND`] among them, matches can be rewound.
    const CONTROLS: &[Control] = &[];

    /// Its own settings.
    const SWITCHES: &[Switch] = &[];

    /// The pages of How to play.
    const HELP: &[HelpPage] = &[];

    /// The look of the controls and the common screens.
    fn theme() -> Theme {
        Theme::default()
    }

    // ---- Animation and timing ----

    /// Resets the decoration when a match starts or jumps in time.
    fn begin(&mut self, seen: &Seen<Self>, opening: Opening<Self>) {}

    /// Advances the decoration by a tick, and responds to the tick's events with motion and sound.
    fn update(&mut self, seen: &Seen<Self>, events: &[<Self::Rules as Rules>::Event], play: &mut Play<Self>) {
    }

    /// Tells the player that the rules refused an action from [`control`](Self::control).
    fn refused(&mut self, refusal: <Self::Rules as Rules>::Refusal, play: &mut Play<Self>) {
        play.tick.play(play.ui.theme().refusal.clone());
    }

    /// The music for this moment of a match or, given `None`, for the menus. A change crossfades, and a pause holds it.
    fn music(&self, seen: Option<&Seen<Self>>) -> Option<Music> {
        None
    }

    /// Whether the match should run, wait for the view, or sleep until there is input.
    fn pace(&self, seen: &Seen<Self>) -> Pace {
        Pace::Live
    }

    /// Whether a pause at this point ends with a countdown, so that the player can get ready.
    fn counts_in(&self, seen: &Seen<Self>) -> bool {
        false
    }

    /// Whether [`Control::REWIND`] works in this match. In one against another player it should not.
    fn can_rewind(&self, seen: &Seen<Self>) -> bool {
        true
    }

    /// Whether the next match starts as soon as this one is over, with no result screen between.
    fn plays_on(&self, seen: &Seen<Self>) -> bool {
        false
    }

    // ---- The result screen ----

    /// Draws the picture that [`Outcome::picture`] or [`Outcome::standings`] asks for. `area` is about 840 by 260 on a
    /// desktop, and on a phone 450 wide and from 200 to 370 high.
    fn draw_ending(&self, seen: &Seen<Self>, canvas: &mut Canvas, area: Rect, ending: &Ending) {}

    /// Draws whoever has `seat`, standing on a step of the podium at the bottom of the square `area`.
    fn draw_figure(&self, seen: &Seen<Self>, seat: Seat, canvas: &mut Canvas, area: Rect, ending: &Ending) {}

    // ---- Seats ----

    /// A bot for a seat. It also stands in for people, in the demo and with `--autoplay`. By default there is none.
    ///
    /// It is made as a match starts or is resumed, and survives a rewind, so it should check any plan
    /// that it keeps against what it sees.
    fn bot(&self, setup: &Setup<Self>, seat: Seat) -> Box<dyn Bot<Self::Rules>> {
        Box::new(NoBot)
    }

    /// Whether a person sits at `seat`: by default the first, and any that has no [bot](Self::bot). The match is shown
    /// from the first such seat.
    ///
    /// It is asked as a match starts or is resumed. The default makes a bot to find out, so override it if that is slow.
    fn is_person(&self, setup: &Setup<Self>, seat: Seat) -> bool {
        seat == Seat(0) || !self.bot(setup, seat).plays()
    }

    // ---- Saves and the profile ----

    /// Goes up when [`Profile`](Self::Profile) gains something that an older release would drop.
    const PROFILE_VERSION: u32 = 1;

    /// Set it if a match stakes something from the profile, such as chips. A mode then has at most one
    /// unfinished match, in one window, and choosing the mode continues it.
    const ONE_MATCH_PER_MODE: bool = false;

    /// How far an unfinished match has come, such as "Level 3 of 24". Without it, moves or minutes are shown.
    ///
    /// The match may be a saved one that this view has not [begun](Self::begin).
    fn progress(&self, seen: &Seen<Self>, seat: Seat, texts: &Texts) -> Option<String> {
        None
    }

    /// How far the player has come in the whole game, such as "9 of 15 levels", for a launcher to show.
    fn summary(profile: &Self::Profile, texts: &Texts) -> Option<String> {
        None
    }

    /// Whether the outcome for `seat` is settled though the match goes on. Leaving then counts as finishing.
    fn is_decided(&self, seen: &Seen<Self>, seat: Seat) -> bool {
        false
    }

    /// What giving the match up would cost beyond the match itself. The question before it says so, and
    /// Records keep the result. Such a match is saved from its start, so that leaving cannot avoid the cost.
    fn forfeit(&self, seen: &Seen<Self>, seat: Seat, texts: &Texts) -> Option<Forfeit> {
        None
    }

    /// Brings the profile up to date, once for each match that a person finishes or gives up. A daily challenge skips it.
    fn conclude(&mut self, seen: &Seen<Self>, closing: Closing<Self>) {}

    /// Whether flags of the game's own have said what to play, such as a level. `--mode` then continues only a
    /// saved match with that very setup.
    fn has_setup_flags(&self) -> bool {
        false
    }

    // ---- The game's own screens ----

    /// Its own buttons on the title screen.
    const TITLE_EXTRAS: &[Extra<Self>] = &[];

    /// Its own buttons on the pause screen.
    const PAUSE_EXTRAS: &[Extra<Self>] = &[];

    /// Its own buttons on the result screen.
    const RESULT_EXTRAS: &[Extra<Self>] = &[];

    /// Where choosing `mode` on the title screen leads: into play, or to a screen of the game's own.
    fn open(session: &mut Session<Self>, mode: &'static str) -> Next<Session<Self>> {
        session.play(mode)
    }

    /// A screen to start at in place of the title or a mode, such as an editor that a command asks for.
    fn first_screen(session: &mut Session<Self>) -> Option<Next<Session<Self>>> {
        None
    }

    /// Where a [shared link](Session::share) leads, or a file that is dropped on a common screen, such as the title,
    /// the pause menu or the result. Replays and backups do not come here.
    fn open_file(session: &mut Session<Self>, file: &parlor_runtime::DroppedFile) -> Next<Session<Self>> {
        crate::screens::refuse_unknown_file(session, file)
    }

    // ---- The demo and the debug overlay ----

    /// The setup of a match for the demo.
    fn demo_setup(&mut self, rng: &mut Rng) -> Setup<Self> {
        self.setup(Self::TITLE_MODES[0], &Self::Profile::default())
    }

    /// How many objects of each type there are, for the F3 overlay.
    fn census(&self, seen: &Seen<Self>) -> Vec<(&'static str, usize)> {
        Vec::new()
    }
}

//! What the player sees, hears and presses.

mod animation;
mod board_art;
mod board_choice;
mod board_file;
mod board_layout;
mod controls;
mod editor;
mod ending;
mod family;
mod figures;
mod help;
mod journey;
mod labels;
mod landscape;
mod library;
mod music;
mod online;
mod pads;
mod panel;
mod phone;
mod play_layout;
mod players;
mod progress;
mod race;
mod result;
mod review_sheet;
pub(crate) mod sounds;
mod sprites;
mod table;

use std::sync::Arc;

use animation::Animation;
pub use board_file::BoardFile;
use board_file::{Source, WatchedFile};
use controls::Controls;
use editor::{EditBuffer, Editor};
use journey::JourneyMap;
use online::TableChoices;
use pads::Pads;
use parlor_engine::{
    Bot, Canvas, Catalog, Closing, Control, Drawing, DroppedFile, Ease, Ending, Extra, HelpPage, Music, Next,
    Opening, Outcome, Pace, Play, Rect, Rng, Rules, Seat, Session, Stage, Texts, Tween, View,
};
use play_layout::PlayLayout;
use players::Players;
use progress::Progress;
use race::RaceSheet;
use review_sheet::ReviewSheet;

use crate::board::BoardError;
use crate::bot::{best_bot, best_die, random_bot};
use crate::playable::Board;
use crate::review::Review;
use crate::rules::{Event, Walk};
use crate::setup::{Player, Setup};
use crate::shipped::{CLASSIC, JOURNEY, RACES};

const JOURNEY_MODE: &str = "journey";
const RACE_MODE: &str = "race";
/// The mode of a board that the game does not come with. On the title screen it leads to the editor.
const CUSTOM_MODE: &str = "custom";
const DEFAULT_RACERS: [Player; 2] = [Player::Person, Player::BestBot];
/// How long a bot lets the die spin.
const BOT_SPIN_SECONDS: f32 = 0.5;
const FADE_SECONDS: f32 = 0.2;

/// The game of Homeward, for a shell to launch.
#[derive(Debug, Default)]
pub struct Homeward {
    controls: Controls,
    animation: Animation,
    players: Players,
    table_choices: TableChoices,
    /// Someone else or a replay spins the die, so the match waits until it has been seen to spin.
    is_auto_spin: bool,
    odds_opacity: Tween<f32>,
    /// The level of Journey to play next, if not the first that is still to be won.
    next_level: Option<usize>,
    next_race: Option<Setup>,
    /// The board of the custom mode, and its file.
    custom_board: Option<Board>,
    custom_file: Option<WatchedFile>,
    /// Whether the match restarts when that file changes.
    is_watching_file: bool,
    /// A board for Race to offer that is not in the data folder, such as the command line's.
    unlisted_board: Option<Board>,
    /// Says that the file was reloaded, or what is wrong with it.
    file_notice: Option<String>,
    /// What the editor is to open next.
    next_buffer: Option<EditBuffer>,
}

impl Homeward {
    /// With `board` for the mode `custom`, and as the first choice for a race.
    pub fn with_board(board: Board) -> Self {
        Self { custom_board: Some(board.clone()), unlisted_board: Some(board), ..Self::default() }
    }

    /// Like [`with_board`](Self::with_board) for the `contents` of `file`, which is reloaded as it changes.
    pub fn with_file(file: impl BoardFile, contents: Vec<u8>) -> Result<Self, BoardError> {
        let board = Board::parse(&contents)?;
        let custom_file = Some(WatchedFile::new(Source::Outside(Arc::new(file)), contents));
        Ok(Self { custom_file, ..Self::with_board(board) })
    }

    /// Starts in the editor, on `file`. With no `contents`, that is a new board.
    pub fn editing(file: impl BoardFile, contents: Vec<u8>) -> Result<Self, BoardError> {
        let file = WatchedFile::new(Source::Outside(Arc::new(file)), contents);
        Ok(Self {
            next_buffer: Some(EditBuffer::open(file.clone())?),
            custom_file: Some(file),
            ..Self::default()
        })
    }

    /// Starts the match again if its file has changed, or says what is wrong with the file.
    fn follow_file(&mut self, walk: &Walk, play: &mut Play<Self>) {
        let Some(file) = self.custom_file.as_mut().filter(|_| self.is_watching_file) else { return };
        if !file.has_changed(&mut play.tick) {
            return;
        }
        let name = file.source.name();
        self.file_notice = Some(match Board::parse(file.bytes()) {
            Ok(board) => {
                if board != walk.setup.board {
                    self.unlisted_board = Some(board.clone());
                    self.custom_board = Some(board);
                    play.restart();
                }
                play.texts.with("file-reloaded", &[("file", name.into())])
            }
            Err(error) => labels::bad_file(&name, error, play.texts),
        });
    }

    /// The die that was just rolled, is spinning, or would be rolled next.
    fn current_die(&self, walk: &Walk) -> usize {
        self.animation.turn().map(|turn| turn.die).or(walk.spinning).unwrap_or(self.controls.chosen_die)
    }
}

impl View for Homeward {
    type Rules = Walk;
    type Profile = Progress;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::HOMEWARD.en).chinese(parlor_assets::HOMEWARD.zh);
    const STAGE: Stage = Stage::DEFAULT.or_phone();
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const DATA_FOLDER: &str = parlor_assets::DATA_FOLDER;
    const ICON: &[u8] = parlor_assets::icons::HOMEWARD;
    const FONTS: &[&[u8]] = parlor_assets::fonts::HOMEWARD;
    const MODES: &[&str] = &["classic", JOURNEY_MODE, RACE_MODE, CUSTOM_MODE];
    const TITLE_MODES: &[&str] = &[JOURNEY_MODE, RACE_MODE, "classic", CUSTOM_MODE];
    const DAILY: Option<fn(&mut Rng) -> Setup> = Some(Setup::daily);
    const CONTROLS: &[Control] = controls::CONTROLS;
    const HELP: &[HelpPage] = help::PAGES;
    const RESULT_EXTRAS: &[Extra<Self>] = &[Extra::new("review", ReviewSheet::open)];
    const PROFILE_VERSION: u32 = 2;

    fn setup(&mut self, mode: &str, progress: &Progress) -> Setup {
        self.is_watching_file = mode == CUSTOM_MODE;
        match (mode, self.custom_board.clone()) {
            (JOURNEY_MODE, _) => progress.setup(self.next_level.unwrap_or_else(|| progress.next_level())),
            (RACE_MODE, own) => self.next_race.clone().unwrap_or_else(|| match own {
                Some(board) => Setup::race(board, DEFAULT_RACERS.into()),
                None => RACES[0].setup(DEFAULT_RACERS.into()),
            }),
            (CUSTOM_MODE, Some(board)) => Setup::solo(board),
            _ => CLASSIC.setup(vec![Player::Person]),
        }
    }

    fn demo_setup(&mut self, rng: &mut Rng) -> Setup {
        rng.pick(&JOURNEY[4..]).unwrap_or(&CLASSIC).setup(vec![Player::BestBot])
    }

    fn bot(&self, setup: &Setup, seat: Seat) -> Box<dyn Bot<Walk>> {
        match setup.players.get(seat.index()) {
            Some(Player::RandomBot) => Box::new(random_bot),
            _ => Box::new(best_bot),
        }
    }

    fn is_person(&self, setup: &Setup, seat: Seat) -> bool {
        setup.players.get(seat.index()) == Some(&Player::Person)
    }

    fn first_screen(session: &mut Session<Self>) -> Option<Next<Session<Self>>> {
        session.view.next_buffer.is_some().then(|| Self::open(session, CUSTOM_MODE))
    }

    fn open(session: &mut Session<Self>, mode: &'static str) -> Next<Session<Self>> {
        match mode {
            JOURNEY_MODE => Next::push(JourneyMap::new(session)),
            RACE_MODE => Next::push(RaceSheet::new(session)),
            CUSTOM_MODE => Editor::open(session),
            _ => session.play(mode),
        }
    }

    fn open_file(session: &mut Session<Self>, file: &DroppedFile) -> Next<Session<Self>> {
        library::import_dropped(session, file, Board::parse, |session, board, stored| {
            if stored.is_none() {
                session.view.unlisted_board = Some(board.clone());
            }
            session.play_received(CUSTOM_MODE, Setup::solo(board.clone()), |session| {
                session.view.custom_board = Some(board);
                session.view.custom_file = None;
                session.play(CUSTOM_MODE)
            })
        })
    }

    fn begin(&mut self, walk: &Walk, opening: Opening<Self>) {
        let setup = opening.setup;
        self.animation = Animation::new(walk, opening.rng);
        self.players = Players::Here;
        self.controls.chosen_die = 0;
        self.controls.highlights.fill(0.0);
        self.controls.pads = Pads::default();
        self.is_watching_file &= self.custom_file.is_some()
            && setup.id.is_none()
            && self.custom_board.as_ref() == Some(&setup.board);
        if !self.is_watching_file {
            self.file_notice = None;
        }
        // Remember the setup, so that "Play again" also repeats a match that was resumed.
        if walk.standings.is_race() {
            self.next_race = Some(setup.clone());
        } else if let Some(level) = setup.level() {
            self.next_level = Some(level);
        } else if setup.id.is_none() && self.custom_board.as_ref() != Some(&setup.board) {
            self.custom_board = Some(setup.board.clone());
        }
    }

    fn control(&mut self, walk: &Walk, play: &mut Play<Self>) {
        self.follow_file(walk, play);
        let can_act =
            self.animation.turn().is_none() && self.players.is_here(&walk.setup, walk.standings.turn);
        self.controls.update(walk, can_act, play);
    }

    fn update(&mut self, walk: &Walk, events: &[Event], play: &mut Play<Self>) {
        for event in events {
            match event {
                Event::Spun => self.file_notice = None,
                Event::Settled(_) => self.controls.chosen_die = 0,
                Event::Hinted => {
                    self.controls.chosen_die = best_die(&walk.setup, &walk.standings);
                    play.tick.play(sounds::HINT);
                }
            }
        }
        // Before the animation starts a new roll, or the press that stops the die would skip that roll too.
        if Controls::wants_to_skip(play) {
            self.animation.skip();
        }
        self.animation.update(walk, events, self.controls.chosen_die, play);
        self.is_auto_spin = !play.is_playing || !self.players.is_here(&walk.setup, walk.standings.turn);
        self.odds_opacity.go_to(f32::from(self.controls.shows_odds), FADE_SECONDS, Ease::Out);
        self.odds_opacity.update(play.dt);
    }

    fn pace(&self, walk: &Walk) -> Pace {
        let is_spinning = walk.spinning.is_some();
        let is_spin_unseen =
            is_spinning && self.is_auto_spin && self.animation.seconds_spun() < BOT_SPIN_SECONDS;
        if self.animation.turn().is_some() || is_spin_unseen {
            Pace::Busy
        } else if is_spinning
            || self.is_watching_file
            || self.animation.is_moving()
            || self.odds_opacity.is_moving()
        {
            Pace::Live
        } else {
            Pace::Still
        }
    }

    fn music(&self, _: Option<&Walk>) -> Option<Music> {
        Some(music::THEME.clone())
    }

    fn draw(&self, walk: &Walk, canvas: &mut Canvas, drawing: &Drawing) {
        let layout = PlayLayout::new(&walk.setup, drawing.stage);
        self.draw_table(walk, &layout, canvas, drawing);
        self.draw_panel(walk, &layout, canvas, drawing);
    }

    fn progress(&self, walk: &Walk, seat: Seat, texts: &Texts) -> Option<String> {
        let cell = walk.standings.walkers().get(seat.index())?.situation.cell;
        let board = labels::title(&walk.setup, texts);
        let home = walk.setup.board.draft().home();
        let args = [("board", board.into()), ("cell", cell.into()), ("home", home.into())];
        Some(texts.with("progress-cell", &args))
    }

    fn census(&self, _: &Walk) -> Vec<(&'static str, usize)> {
        self.animation.census()
    }

    fn has_setup_flags(&self) -> bool {
        self.custom_board.is_some()
    }

    fn outcome(&self, walk: &Walk, seat: Seat, texts: &Texts) -> Outcome {
        result::outcome(walk, seat.index(), &self.players, texts)
    }

    fn draw_ending(&self, walk: &Walk, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        ending::draw(walk, canvas, area, ending.seconds);
    }

    fn draw_figure(&self, walk: &Walk, seat: Seat, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        ending::draw_racer(walk, seat.index(), canvas, area, ending.seconds);
    }

    fn summary(progress: &Progress, texts: &Texts) -> Option<String> {
        let won = (0..JOURNEY.len()).filter(|&level| progress.stars(level) > 0).count();
        let args =
            [("won", won.into()), ("levels", JOURNEY.len().into()), ("stars", progress.total_stars().into())];
        (won > 0).then(|| texts.with("summary-journey", &args))
    }

    fn conclude(&mut self, walk: &Walk, Closing { seat, profile: progress, .. }: Closing<Self>) {
        let Some(level) = walk.setup.level() else { return };
        let review = Review::new(walk, seat.index());
        let go = review.second_go(&walk.setup).filter(|_| walk.is_over()).and_then(|setup| setup.second_go);
        progress.update(move |progress| progress.set_second_go(level, go.clone()));
        if review.has_won {
            let stars = review.stars();
            progress.update(move |progress| progress.award(level, stars));
            self.next_level = Some((level + 1).min(JOURNEY.len() - 1));
        }
    }
}

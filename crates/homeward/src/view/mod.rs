//! What the player sees, hears and presses.

mod editor;
mod figures;
mod hands;
mod help;
mod journey;
mod layout;
mod library;
mod meadow;
mod motion;
mod panel;
mod progress;
mod race;
mod result;
mod review_sheet;
mod script;
mod sounds;
mod source;
mod table;
mod words;

use std::sync::Arc;

use editor::{Desk, Editor};
use hands::Hands;
use journey::JourneyMap;
use motion::Motion;
use parlor_engine::{
    Bot, Canvas, Catalog, Closing, Control, Drawing, DroppedFile, Ease, Extra, HelpPage, Next, Opening,
    Outcome, Pace, Play, Rng, Seat, Session, Texts, Tween, View,
};
use progress::Progress;
use race::RaceSheet;
use review_sheet::ReviewSheet;
pub use source::BoardFile;
use source::{Source, Watched};

use crate::board::{Board, BoardError};
use crate::bot::{best_bot, best_die, random_bot};
use crate::review::Review;
use crate::rules::{Event, Player, Setup, Walk};
use crate::shipped::{CLASSIC, JOURNEY, RACES};

const JOURNEY_MODE: &str = "journey";
const RACE_MODE: &str = "race";
/// The mode of a board that the game does not come with. On the title screen it leads to the editor.
const CUSTOM_MODE: &str = "custom";
const USUAL_RACERS: [Player; 2] = [Player::Person, Player::BestBot];
/// How long a bot lets the die spin.
const BOT_SPIN_SECONDS: f32 = 0.5;
const FADE_SECONDS: f32 = 0.2;

/// The game of Homeward, for a shell to launch.
#[derive(Debug, Default)]
pub struct Homeward {
    hands: Hands,
    motion: Motion,
    seconds_spun: f32,
    /// No person holds the spinning die, so the match waits until it has been seen to spin.
    is_spun_by_itself: bool,
    odds_shown: Tween<f32>,
    /// The level of Journey to play next, if not the first that is still to be won.
    level: Option<usize>,
    /// The race to run next.
    race: Option<Setup>,
    /// The board of the custom mode, and its file.
    own_board: Option<Board>,
    own_file: Option<Watched>,
    /// The match on show follows that file.
    is_watching: bool,
    /// A board for Race to offer that is not in the data folder, such as the command line's.
    unkept_board: Option<Board>,
    /// What became of the file's latest change.
    news: Option<String>,
    /// What the editor is to take up next.
    desk: Option<Desk>,
}

impl Homeward {
    /// With `board` for the mode `custom`, and as the first choice for a race.
    pub fn with_board(board: Board) -> Self {
        Self { own_board: Some(board.clone()), unkept_board: Some(board), ..Self::default() }
    }

    /// Like [`with_board`](Self::with_board) for the `contents` of `file`, which is reloaded as it changes.
    pub fn with_file(file: impl BoardFile, contents: Vec<u8>) -> Result<Self, BoardError> {
        let board = Board::parse(&contents)?;
        let own_file = Some(Watched::new(Source::Outside(Arc::new(file)), contents));
        Ok(Self { own_file, ..Self::with_board(board) })
    }

    /// Starts in the editor, on `file`. With no `contents`, that is a new board.
    pub fn editing(file: impl BoardFile, contents: Vec<u8>) -> Result<Self, BoardError> {
        let file = Watched::new(Source::Outside(Arc::new(file)), contents);
        Ok(Self { desk: Some(Desk::open(file.clone())?), own_file: Some(file), ..Self::default() })
    }

    /// Starts the match again if its file has changed, or says what is wrong with the file.
    fn follow_file(&mut self, walk: &Walk, play: &mut Play<Self>) {
        let Some(file) = self.own_file.as_mut().filter(|_| self.is_watching) else { return };
        if !file.has_changed(&mut play.tick) {
            return;
        }
        let name = file.source.name();
        self.news = Some(match Board::parse(file.bytes()) {
            Ok(board) => {
                if board != walk.setup.board {
                    self.unkept_board = Some(board.clone());
                    self.own_board = Some(board);
                    play.restart();
                }
                play.texts.with("file-reloaded", &[("file", name.into())])
            }
            Err(error) => words::bad_file(&name, error, play.texts),
        });
    }

    fn spin(&mut self, walk: &Walk, play: &mut Play<Self>) {
        let is_calm = play.settings.reduced_motion();
        let face = |seconds: f32| {
            (seconds / if is_calm { panel::CALM_FACE_SECONDS } else { panel::FACE_SECONDS }) as u32
        };
        let before = face(self.seconds_spun);
        self.seconds_spun += play.dt;
        // A die that is left spinning falls silent.
        if before != face(self.seconds_spun) && self.seconds_spun < 4.0 {
            play.tick.play(sounds::RATTLE.semitones((before % 3) as f32));
        }
        self.is_spun_by_itself = !play.is_playing || walk.setup.players[walk.field.turn] != Player::Person;
    }
}

impl View for Homeward {
    type Rules = Walk;
    type Profile = Progress;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::HOMEWARD.en).chinese(parlor_assets::HOMEWARD.zh);
    const ICON: &[u8] = parlor_assets::icons::HOMEWARD;
    const MODES: &[&str] = &["classic", JOURNEY_MODE, RACE_MODE, CUSTOM_MODE];
    const CONTROLS: &[Control] = hands::CONTROLS;
    const HELP: &[HelpPage] = help::PAGES;
    const RESULT_EXTRAS: &[Extra<Self>] = &[Extra::new("review", ReviewSheet::open)];
    const PROFILE_VERSION: u32 = 2;

    fn setup(&mut self, mode: &str, progress: &Progress) -> Setup {
        let alone = vec![Player::Person];
        self.is_watching = mode == CUSTOM_MODE;
        match (mode, self.own_board.clone()) {
            (JOURNEY_MODE, _) => JOURNEY[self.level.unwrap_or_else(|| progress.next_level())].setup(alone),
            (RACE_MODE, own) => self.race.clone().unwrap_or_else(|| match own {
                Some(board) => Setup::race(board, USUAL_RACERS.into()),
                None => RACES[0].setup(USUAL_RACERS.into()),
            }),
            (CUSTOM_MODE, Some(board)) => Setup::solo(board),
            _ => CLASSIC.setup(alone),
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
        session.view.desk.is_some().then(|| Self::open(session, CUSTOM_MODE))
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
        library::take_in(session, file, Board::parse, |session, board, kept| {
            if kept.is_none() {
                session.view.unkept_board = Some(board.clone());
            }
            session.view.own_board = Some(board);
            session.view.own_file = None;
            session.play(CUSTOM_MODE)
        })
    }

    fn begin(&mut self, walk: &Walk, opening: Opening<Self>) {
        let setup = opening.setup;
        (self.motion, self.hands.die, self.seconds_spun) = (Motion::new(walk, opening.rng), 0, 0.0);
        self.hands.highlights.fill(0.0);
        self.is_watching &=
            self.own_file.is_some() && setup.id.is_none() && self.own_board.as_ref() == Some(&setup.board);
        self.news.take_if(|_| !self.is_watching);
        // Play again repeats a match that was resumed, too.
        if walk.field.is_race() {
            self.race = Some(setup.clone());
        } else if let Some(level) = setup.level() {
            self.level = Some(level);
        } else if setup.id.is_none() && self.own_board.as_ref() != Some(&setup.board) {
            self.own_board = Some(setup.board.clone());
        }
    }

    fn control(&mut self, walk: &Walk, play: &mut Play<Self>) {
        self.follow_file(walk, play);
        self.hands.control(walk, self.motion.turn.is_some(), play);
    }

    fn update(&mut self, walk: &Walk, events: &[Event], play: &mut Play<Self>) {
        // Before the events, or the press that stops the die would skip its roll as well.
        if Hands::wants_to_skip(play) {
            self.motion.skip();
        }
        for event in events {
            match event {
                Event::Spun => (self.seconds_spun, self.news) = (0.0, None),
                Event::Settled(_) => {
                    self.hands.die = 0;
                    self.motion.show(walk);
                }
                Event::Hinted => {
                    self.hands.die = best_die(&walk.setup.board, &walk.field);
                    play.tick.play(sounds::HINT);
                }
            }
        }
        if walk.spinning.is_some() {
            self.spin(walk, play);
        }
        self.motion.update(walk, &mut play.tick, play.settings.reduced_motion());
        self.odds_shown.go_to(f32::from(self.hands.shows_odds), FADE_SECONDS, Ease::Out);
        self.odds_shown.update(play.dt);
    }

    fn pace(&self, walk: &Walk) -> Pace {
        let is_spinning = walk.spinning.is_some();
        if self.motion.turn.is_some()
            || (is_spinning && self.is_spun_by_itself && self.seconds_spun < BOT_SPIN_SECONDS)
        {
            Pace::Busy
        } else if is_spinning || self.is_watching || self.motion.is_moving() || self.odds_shown.is_moving() {
            Pace::Live
        } else {
            Pace::Still
        }
    }

    fn draw(&self, walk: &Walk, canvas: &mut Canvas, drawing: &Drawing) {
        self.draw_table(walk, canvas, drawing);
        self.draw_panel(walk, canvas, drawing);
    }

    fn progress(&self, walk: &Walk, seat: Seat, texts: &Texts) -> Option<String> {
        let cell = walk.field.walkers().get(seat.index())?.situation.cell;
        let (board, home) = (words::title(&walk.setup, texts), walk.setup.board.draft().home());
        Some(
            texts.with(
                "progress-cell",
                &[("board", board.into()), ("cell", cell.into()), ("home", home.into())],
            ),
        )
    }

    fn has_setup_flags(&self) -> bool {
        self.own_board.is_some()
    }

    fn outcome(&self, walk: &Walk, seat: Seat, texts: &Texts) -> Outcome {
        result::outcome(walk, seat.index(), texts)
    }

    fn conclude(&mut self, walk: &Walk, Closing { seat, profile: progress, .. }: Closing<Self>) {
        if let (Some(level), Some(_)) = (walk.setup.level(), walk.winner()) {
            let stars = Review::new(walk, seat.index()).stars();
            progress.update(move |progress| progress.award(level, stars));
            self.level = Some((level + 1).min(JOURNEY.len() - 1));
        }
    }
}

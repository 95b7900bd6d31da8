//! The systems to choose from: the player's own files, and those that come with the game.

use parlor_engine::documents::{Document, DocumentError, Folder, Stamp};
use parlor_engine::{DroppedFile, Event, Next, Pending, Session, Texts, Tick};

use crate::Strategy;
use crate::view::learning::NextScene;
use crate::view::{Craps, messages};

pub(super) const SYSTEMS: Folder<Strategy> =
    Folder::new("craps/strategies", Strategy::MAX_BYTES, |_, bytes| parse(bytes)).extension(".toml");

fn parse(bytes: &[u8]) -> Result<Strategy, String> {
    Strategy::from_toml(bytes).map_err(|error| error.to_string())
}

pub(super) struct System {
    /// A shipped strategy's name, or that of a file.
    pub(super) id: String,
    /// `None` if it is shipped.
    pub(super) stamp: Option<Stamp>,
    pub(super) file: Vec<u8>,
    pub(super) strategy: Result<Strategy, String>,
}

impl System {
    pub(super) fn name(&self, texts: &Texts) -> String {
        let own = self.strategy.as_ref().ok().and_then(Strategy::name).unwrap_or(&self.id);
        self.message("", texts).unwrap_or_else(|| own.to_owned())
    }

    /// What it does, which bets it makes, or why it cannot be read.
    pub(super) fn about(&self, texts: &Texts) -> String {
        let strategy = match &self.strategy {
            Ok(strategy) => strategy,
            Err(cause) => return cause.clone(),
        };
        self.message("-about", texts).unwrap_or_else(|| {
            let bets = strategy.flat_bets();
            let names: Vec<String> = bets.iter().take(5).map(|&bet| messages::name(bet, texts)).collect();
            names.join(&*texts.get("list-comma")) + if bets.len() > names.len() { "…" } else { "" }
        })
    }

    fn message(&self, suffix: &str, texts: &Texts) -> Option<String> {
        let key = format!("system-{}{suffix}", self.id);
        (self.stamp.is_none() && texts.has(&key)).then(|| texts.get(&key).into_owned())
    }
}

type Listing = Result<Vec<Document<Strategy>>, DocumentError>;

#[derive(Default)]
pub(super) struct Library {
    /// Empty until the folder has been read.
    pub(super) systems: Vec<System>,
    listing: Option<Pending<Listing>>,
    is_current: bool,
}

impl Library {
    /// Has the folder read again, as after a screen that may have changed it.
    pub(super) fn refresh(&mut self) {
        self.is_current = false;
    }

    /// Keeps up with the folder. True once the systems are those that it holds.
    pub(super) fn update(&mut self, session: &mut Session<Craps>, tick: &mut Tick) -> bool {
        if !self.is_current || tick.input.events().contains(&Event::StorageChanged) {
            self.is_current = true;
            self.listing = Some(tick.storage(|files| SYSTEMS.list(files)));
        }
        if let Some(listing) = self.listing.as_ref().and_then(Pending::take) {
            self.listing = None;
            let files = listing.unwrap_or_else(|error| {
                session.notify(error.describe(&session.texts));
                Vec::new()
            });
            let own = files.into_iter().map(|document| System {
                id: document.stamp.name().to_owned(),
                stamp: Some(document.stamp),
                file: document.bytes,
                strategy: document.value,
            });
            let shipped = Strategy::shipped_files().map(|(name, text)| System {
                id: name.to_owned(),
                stamp: None,
                file: text.into(),
                strategy: parse(text.as_bytes()),
            });
            self.systems = own.chain(shipped).collect();
        }
        self.listing.is_none()
    }

    /// The system `id` or, if that has gone, the first that comes with the game.
    pub(super) fn find(&self, id: &str) -> Option<&System> {
        let systems = || self.systems.iter();
        systems().find(|system| system.id == id).or_else(|| systems().find(|system| system.stamp.is_none()))
    }
}

/// Puts the system `id` on one side of the comparison.
pub(super) fn choose(session: &mut Session<Craps>, side: usize, id: &str) {
    let id = id.to_owned();
    session.profile.update(move |profile| profile.learning.lab.systems[side].clone_from(&id));
}

/// Keeps a strategy file that the player has brought, chooses it for `side`, and goes where `then` says.
pub(super) fn import(
    session: &mut Session<Craps>,
    file: &DroppedFile,
    side: usize,
    then: fn() -> NextScene,
) -> NextScene {
    let checked = file.contents.as_ref().map_err(String::clone).and_then(|bytes| match parse(bytes) {
        Ok(_) => Ok(bytes),
        // Say what is wrong only with a file that was meant as a strategy.
        Err(cause) if file.name.to_lowercase().ends_with(".toml") => Err(cause),
        Err(_) => Err(session.texts.get("lab-not-a-strategy").into_owned()),
    });
    match checked {
        Ok(bytes) => {
            let stem = file.name.rsplit_once('.').map_or(&*file.name, |parts| parts.0);
            Next::push(SYSTEMS.import(stem, bytes, move |session, stamp| {
                let Some(stamp) = stamp else { return Next::Stay };
                choose(session, side, stamp.name());
                then()
            }))
        }
        Err(cause) => {
            let values = [("file", file.name.as_str().into()), ("cause", cause.into())];
            session.notify(session.texts.with("notice-bad-file", &values));
            Next::Stay
        }
    }
}

//! The command line of a game that plays online.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use clap::Args;
use parlor_engine::Rules;
use parlor_net::{Code, Name, OnlineStart, ServerUrl};
use parlor_shell::{Failure, Options, exit_code, launch_with, parse_game_flags};

use super::Desktop;
use crate::OnlineView;

/// Runs a whole game as `parlor_shell::launch` does, with "Play online" and the flags for it.
pub fn launch<V: OnlineView>(view: V) -> ExitCode {
    #[derive(Args)]
    struct Flags {
        #[command(flatten)]
        options: Options,
        #[command(flatten)]
        online: OnlineFlags,
    }

    let Flags { options, online } = parse_game_flags::<V, _>();
    exit_code(online.launch(view, options))
}

/// The flags for online play. Flatten it into a `clap` parser beside the shell's [`Options`].
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Online", about = None, long_about = None)]
pub struct OnlineFlags {
    /// Start in the lobby of this server, or back in your seat there; with --autoplay, play one match
    #[arg(long, value_name = "URL", conflicts_with_all = ["seed", "replay"])]
    server: Option<ServerUrl>,
    /// What the others see you as
    #[arg(long, requires = "server")]
    name: Option<Name>,
    /// Join the table with this code
    #[arg(long, value_name = "CODE", requires = "server")]
    table: Option<Code>,
    /// In a game of turns, how long the bot waits before each move
    #[arg(long, value_name = "MILLISECONDS", requires_all = ["server", "autoplay"])]
    move_delay: Option<u16>,
    /// Where "Host a game" listens [default: every network, on port 7654 or a free one]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
}

impl OnlineFlags {
    /// The server that `--server` names.
    pub fn server(&self) -> Option<&ServerUrl> {
        self.server.as_ref()
    }

    /// Runs a game as [`launch_with`] does, but able to play online. It fails too if a bot lost its seat.
    pub fn launch<V: OnlineView>(self, view: V, options: Options) -> Result<(), Failure> {
        let mut desktop = Desktop::new::<V::Kind>(self.data_dir::<V>(&options));
        desktop.listen = self.listen;
        desktop.is_headless = options.is_headless();
        if self.server.is_some() {
            desktop.start = Some(self.online_start::<V>(&options)?);
        } else if options.mode.is_some() || options.seed.is_some() || options.autoplay {
            desktop.start = None;
        }
        let failure = Rc::clone(&desktop.failure);
        launch_with(view.with_network(desktop), options)?;
        failure.get().map_or(Ok(()), |cause| Err(Failure::new(cause)))
    }

    fn data_dir<V: OnlineView>(&self, options: &Options) -> Option<PathBuf> {
        let is_given = options.data_dir() != Options::default().data_dir();
        // A headless run leaves the player's own folder alone, but keeps its seat in one that it was given.
        if options.is_headless() && !(is_given && self.server.is_some()) {
            return None;
        }
        // The first release kept every game's seats and hosted tables in the `parlor` folder.
        let old = options.data_dir().filter(|dir| dir.join(V::Rules::GAME).join("seats").is_dir());
        old.or_else(|| options.data_dir_of::<V>())
    }

    fn online_start<V: OnlineView>(self, options: &Options) -> Result<OnlineStart, Failure> {
        let modes = V::ONLINE_MODES;
        let find = |name: &str| {
            let found = modes.iter().copied().find(|mode| mode.eq_ignore_ascii_case(name));
            found.ok_or_else(|| {
                Failure::usage(format!("there is no mode {name:?} online; choose from: {}", modes.join(", ")))
            })
        };
        let mode = options.mode.as_deref().map(find).transpose()?;
        let mut start = OnlineStart::default();
        start.server = self.server;
        start.name = self.name;
        start.table = self.table;
        start.autoplay = options.autoplay;
        start.move_delay = Duration::from_millis(self.move_delay.unwrap_or(0).into());
        start.is_headless = options.is_headless();
        // Two bots with the same flags must be matched, whichever mode each last chose.
        let first = V::MODES.iter().chain(modes).copied().find(|mode| modes.contains(mode));
        start.mode = mode.or(first.filter(|_| options.autoplay)).map(str::to_owned);
        Ok(start)
    }
}

//! The command line of a game that plays online.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;
use parlor_engine::View;
use parlor_engine::embed::find_mode;
use parlor_net::{Code, Name, OnlineStart, ServerUrl};
use parlor_shell::{Failure, Options, launch_with};

use super::Desktop;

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
    ///
    /// `desktop` is [`Desktop::for_game`] or [`Desktop::for_live_game`], and `view` gives its network
    /// to the game.
    pub fn launch<V: View>(
        self,
        options: Options,
        desktop: impl FnOnce(Option<PathBuf>) -> Desktop,
        view: impl FnOnce(Desktop) -> V,
    ) -> Result<(), Failure> {
        // A headless run leaves the player's own folder alone, but keeps its seat in one that it was given.
        let mut desktop = desktop(options.data_dir().filter(|dir| {
            !options.is_headless()
                || (self.server.is_some() && Options::default().data_dir().as_ref() != Some(dir))
        }));
        desktop.listen = self.listen;
        desktop.is_headless = options.is_headless();
        if self.server.is_some() {
            desktop.start = Some(self.online_start::<V>(&options)?);
        } else if options.mode.is_some() || options.seed.is_some() || options.autoplay {
            desktop.start = None;
        }
        let failure = Rc::clone(&desktop.failure);
        launch_with(view(desktop), options)?;
        failure.get().map_or(Ok(()), |cause| Err(Failure::new(cause)))
    }

    fn online_start<V: View>(self, options: &Options) -> Result<OnlineStart, Failure> {
        let mode = options.mode.as_deref().map(find_mode::<V>).transpose().map_err(Failure::usage)?;
        let mut start = OnlineStart::default();
        start.server = self.server;
        start.name = self.name;
        start.table = self.table;
        start.autoplay = options.autoplay;
        start.is_headless = options.is_headless();
        // Two bots with the same flags must be matched, whichever mode each profile last chose.
        let first = V::MODES.first().copied().filter(|_| options.autoplay);
        start.mode = mode.or(first).map(str::to_owned);
        Ok(start)
    }
}

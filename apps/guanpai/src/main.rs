//! Guan Pai, a card game for two, against a bot or online.

mod commands;

use std::net::SocketAddr;
use std::process::ExitCode;

use clap::{Args, Parser};
use parlor_guanpai::{Arrival, Autopilot, CardRoom, GuanPai, Level, Runs};
use parlor_host::Desktop;
use parlor_net::{Code, Name, Network, ServerUrl};
use parlor_shell::{Failure, Options, exit_code, launch_with};

/// Guan Pai: two players, one deck. Be the first to empty your hand.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = "Modes: classic, hidden")]
struct Arguments {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[command(flatten)]
    options: Options,
    /// The bot to play against, and to play for you with --autoplay: random, easy, normal or master
    #[arg(long, value_name = "BOT")]
    bot: Option<Level>,
    /// End runs at the ace rather than the 2
    #[arg(long)]
    runs_to_ace: bool,
    #[command(flatten)]
    online: Online,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Online")]
struct Online {
    /// Start in the lobby of this server, or back in your seat there; with --autoplay, play one game
    #[arg(long, value_name = "URL", conflicts_with_all = ["seed", "replay"])]
    server: Option<ServerUrl>,
    /// What the other player sees you as
    #[arg(long, requires = "server")]
    name: Option<Name>,
    /// Join the table with this code
    #[arg(long, value_name = "CODE", requires = "server")]
    table: Option<Code>,
    /// How long the bot waits before each move
    #[arg(long, value_name = "MILLISECONDS", requires_all = ["server", "autoplay"])]
    move_delay: Option<u16>,
    /// Where "Host a game" listens [default: every network, on port 7654 or a free one]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
}

fn main() -> ExitCode {
    let mut arguments = Arguments::parse();
    exit_code(match arguments.command.take() {
        Some(command) => command.run(),
        None => play(arguments),
    })
}

fn play(arguments: Arguments) -> Result<(), Failure> {
    let options = &arguments.options;
    // A headless run leaves the player's own folder alone, but keeps its seat in one that it was given.
    let data_dir = options.data_dir().filter(|dir| {
        !options.is_headless()
            || (arguments.online.server.is_some() && Options::default().data_dir().as_ref() != Some(dir))
    });
    let desktop = Desktop::for_game::<GuanPai>(data_dir)
        .listening(arguments.online.listen)
        .headless(options.is_headless());
    let (failure, has_seat) = (desktop.failure(), desktop.ticket().is_some());

    let mut room = CardRoom::default().with_network(desktop);
    if let Some(bot) = arguments.bot {
        room = room.against(bot);
    }
    if arguments.runs_to_ace {
        room = room.with_runs(Runs::ToAce);
    }
    let starts_a_match = options.mode.is_some() || options.seed.is_some() || options.autoplay;
    if arguments.online.server.is_some() || (has_seat && !starts_a_match) {
        room = room.arriving(arrival(&arguments)?);
    }
    launch_with(room, arguments.options)?;
    failure.get().map_or(Ok(()), |cause| Err(Failure::new(cause)))
}

fn arrival(Arguments { options, online, bot, .. }: &Arguments) -> Result<Arrival, Failure> {
    let mut arrival = Arrival::default();
    (arrival.server, arrival.table) = (online.server.clone(), online.table.clone());
    arrival.name = online.name.as_ref().map(Name::to_string);
    arrival.hidden = match options.mode.as_deref().map(str::to_ascii_lowercase).as_deref() {
        Some("hidden") => Some(true),
        Some("classic") => Some(false),
        Some(mode) => {
            return Err(Failure::usage(format!("there is no mode {mode:?}; choose from: classic, hidden")));
        }
        None => options.autoplay.then_some(false),
    };
    arrival.autopilot = options.autoplay.then(|| {
        let mut autopilot = Autopilot::default();
        (autopilot.level, autopilot.is_headless) = (bot.unwrap_or_default(), options.is_headless());
        autopilot.delay = f32::from(online.move_delay.unwrap_or(0)) / 1000.0;
        autopilot
    });
    Ok(arrival)
}

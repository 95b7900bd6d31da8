//! Fireball, an arena game against bots or online.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, value_parser};
use parlor_fireball::{
    Arena, Arrival, Autopilot, Choices, Fireball, Level, MOST_FIGHTERS, MOST_ONLINE, Tuning,
};
use parlor_host::Desktop;
use parlor_net::{Code, Name, Network, ServerUrl};
use parlor_shell::{Failure, Options, exit_code, launch_with, print_line, read_file};

/// Fireball: aim ahead, keep moving, and be the last one lit.
#[derive(Debug, Parser)]
#[command(version, after_help = "Modes: classic, warlock")]
struct Arguments {
    #[command(flatten)]
    options: Options,
    /// How many others fight, up to 1000; more than 7 start scattered, on a field that grows with them
    #[arg(long, value_name = "N", conflicts_with = "replay", value_parser = value_parser!(u16).range(1..=i64::from(MOST_FIGHTERS) - 1))]
    bots: Option<u16>,
    #[command(flatten)]
    warlock: Warlock,
    #[command(flatten)]
    online: Online,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Warlock")]
#[group(multiple = true, conflicts_with = "replay")]
struct Warlock {
    /// How well the bots play, and the one that plays for you with --autoplay: easy, normal or hard
    #[arg(long, value_name = "LEVEL")]
    level: Option<Level>,
    /// How many teams there are: 2 to 4, or 0 for none
    #[arg(long, value_name = "N")]
    teams: Option<u16>,
    /// How many rounds are played, up to 15
    #[arg(long, value_name = "N")]
    rounds: Option<u16>,
    /// Play with the values in this file in place of the standard ones
    #[arg(long, value_name = "FILE", conflicts_with = "server")]
    tuning: Option<PathBuf>,
    /// Print the standard values as a file for --tuning, and exit
    #[arg(long, exclusive = true)]
    print_tuning: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Online")]
struct Online {
    /// Start in the lobby of this server, or back in your seat there; with --autoplay, play one match
    #[arg(long, value_name = "URL", conflicts_with_all = ["seed", "replay"])]
    server: Option<ServerUrl>,
    /// What the other players see you as
    #[arg(long, requires = "server")]
    name: Option<Name>,
    /// Join the room with this code
    #[arg(long, value_name = "CODE", requires = "server")]
    table: Option<Code>,
    /// Where "Host a game" listens [default: every network, on port 7654 or a free one]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    exit_code(if arguments.warlock.print_tuning {
        print_line(Tuning::STANDARD_FILE.trim_end())
    } else {
        play(arguments)
    })
}

fn play(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { options, online, .. } = &arguments;
    // A headless run leaves the player's own folder alone, but keeps its seat in one that it was given.
    let data_dir = options.data_dir().filter(|dir| {
        !options.is_headless()
            || (online.server.is_some() && Options::default().data_dir().as_ref() != Some(dir))
    });
    let desktop =
        Desktop::for_live_game::<Arena>(data_dir).listening(online.listen).headless(options.is_headless());
    let (failure, has_seat) = (desktop.failure(), desktop.ticket().is_some() && !desktop.ticket_is_hosted());

    let mut game = Fireball::default().choosing(choices(&arguments)?).with_network(desktop);
    let starts_a_match = options.mode.is_some() || options.seed.is_some() || options.autoplay;
    if online.server.is_some() || (has_seat && !starts_a_match) {
        game = game.arriving(arrival(&arguments)?);
    }
    launch_with(game, arguments.options)?;
    failure.get().map_or(Ok(()), |cause| Err(Failure::new(cause)))
}

fn choices(Arguments { bots, warlock, .. }: &Arguments) -> Result<Choices, Failure> {
    let mut choices = Choices::default();
    (choices.fighters, choices.bots) = (bots.map(|bots| bots + 1), warlock.level);
    (choices.teams, choices.rounds) = (warlock.teams, warlock.rounds);
    if let Some(path) = &warlock.tuning {
        let tuning = Tuning::from_bytes(&read_file(path, Tuning::MAX_BYTES)?);
        choices.tuning = Some(tuning.map_err(|error| Failure::in_file(path, error))?);
    }
    choices.check().map_err(Failure::usage)?;
    Ok(choices)
}

fn arrival(Arguments { options, bots, warlock, online }: &Arguments) -> Result<Arrival, Failure> {
    if bots.is_some_and(|bots| bots >= MOST_ONLINE) {
        return Err(Failure::usage(format!(
            "at most {MOST_ONLINE} play online, so --bots is at most {}",
            MOST_ONLINE - 1
        )));
    }
    let mut arrival = Arrival::default();
    (arrival.server, arrival.table) = (online.server.clone(), online.table.clone());
    arrival.name = online.name.as_ref().map(Name::to_string);
    arrival.classic = match options.mode.as_deref().map(str::to_ascii_lowercase).as_deref() {
        Some("classic") => Some(true),
        Some("warlock") => Some(false),
        Some(mode) => {
            return Err(Failure::usage(format!("there is no mode {mode:?}; choose from: classic, warlock")));
        }
        None => options.autoplay.then_some(true),
    };
    arrival.autopilot = options.autoplay.then(|| {
        let mut autopilot = Autopilot::default();
        (autopilot.level, autopilot.is_headless) = (warlock.level, options.is_headless());
        autopilot
    });
    Ok(arrival)
}

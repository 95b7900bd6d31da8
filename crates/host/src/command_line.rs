//! A server as a whole program: its flags, its log and its signals.

use std::error::Error;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{CommandFactory, FromArgMatches, Parser, value_parser};

use crate::{Host, IpNet, Server};

/// Files and sockets that the server needs besides one for each client.
const SPARE_FILES: u64 = 64;
const DAY_SECONDS: u64 = 24 * 60 * 60;

/// What a server program says of itself.
#[derive(Debug, Default)]
pub(crate) struct Program {
    version: Option<&'static str>,
    data_folder: Option<&'static str>,
}

/// The defaults come from the host's `Config`.
#[derive(Parser)]
struct Options {
    /// Where to listen; 0.0.0.0:7654 lets other computers in, and port 0 takes a free port
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_address, required = false)]
    listen: SocketAddr,
    /// Where the tables are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Serve the games for the browser from this folder
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// How many tables there may be
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000), required = false)]
    max_tables: u32,
    /// How many connections there may be
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000), required = false)]
    max_clients: u32,
    /// How many clients one address may have, with half as many tables; 0 for no limits by address
    #[arg(long, value_name = "N", required = false)]
    max_per_address: u32,
    /// Whose X-Forwarded-For to believe: addresses or networks, with commas between, or `none`
    #[arg(long, value_name = "LIST")]
    #[arg(value_delimiter = ',', value_parser = parse_proxy)]
    trusted_proxy: Vec<Proxy>,
    /// How long a move may take; 0 for no limit
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = value_parser!(u64).range(..=DAY_SECONDS), required = false)]
    turn_time: u64,
    /// How long a seat is kept for a player who is cut off
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = value_parser!(u64).range(1..=DAY_SECONDS), required = false)]
    rejoin_time: u64,
    /// How much to log on standard error: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: tracing::Level,
}

#[derive(Clone)]
struct Proxy(Option<IpNet>);

fn parse_proxy(text: &str) -> Result<Proxy, &'static str> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("none") {
        return Ok(Proxy(None));
    }
    let network = text.parse().or_else(|_| text.parse().map(|ip: IpAddr| ip.to_canonical().into()));
    network
        .map(Some)
        .map(Proxy)
        .map_err(|_| "give an address or a network, such as 10.0.0.5 or 10.0.0.0/8, or none")
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text.trim().to_ascii_lowercase().replacen("localhost:", "127.0.0.1:", 1);
    numeric
        .parse()
        .map_err(|_| "give an IP address and a port, such as 127.0.0.1:7654, 0.0.0.0:7654 or [::]:7654")
}

/// A whole server program for the games that `add_games` adds. It reads the flags, whose defaults are the host's
/// [`Config`](crate::Config), and serves until Ctrl-C or SIGTERM.
///
/// ```no_run
/// # fn main_of<MyRules: parlor_net::RealTime>() -> std::process::ExitCode {
/// parlor_host::run(|host| host.live_game::<MyRules>())
/// # }
/// ```
pub fn run(add_games: impl FnOnce(Host) -> Host) -> ExitCode {
    let host = add_games(Host::default());
    let options = host.parse_flags();
    let log = tracing_subscriber::fmt().with_max_level(options.log).with_target(false);
    // The program may have set up a log of its own.
    log.with_writer(io::stderr).log_internal_errors(false).try_init().ok();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    match runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(host.serve(options))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

impl Host {
    /// Sets what `--version` prints under [`run`].
    #[must_use]
    pub fn with_version(mut self, version: &'static str) -> Self {
        self.program.version = Some(version);
        self
    }

    /// Has [`run`] keep the tables in `NAME/server` in the platform's data folder, unless `--data-dir` or
    /// [`data_dir`](crate::Config::data_dir) says otherwise. By default the name is the first game's.
    #[must_use]
    pub fn with_data_folder(mut self, name: &'static str) -> Self {
        self.program.data_folder = Some(name);
        self
    }

    fn game_names(&self) -> Vec<&'static str> {
        self.games.iter().map(|game| game.0).collect()
    }

    fn parse_flags(&self) -> Options {
        let config = &self.config;
        let program = std::env::args_os().next().map(PathBuf::from).unwrap_or_default();
        let mut command = Options::command()
            .name(program.file_stem().unwrap_or_default().to_string_lossy().into_owned())
            .about(format!("The server for {}", self.game_names().join(", ")))
            .version(self.program.version.unwrap_or("(no version)"));
        let proxies = Vec::from_iter(config.trusted_proxies.iter().map(IpNet::to_string));
        for (flag, default) in [
            ("listen", config.listen.to_string()),
            ("max_tables", config.max_tables.to_string()),
            ("max_clients", config.max_clients.to_string()),
            ("max_per_address", config.max_per_address.unwrap_or(0).to_string()),
            ("trusted_proxy", if proxies.is_empty() { "none".to_owned() } else { proxies.join(",") }),
            ("turn_time", config.turn_time.unwrap_or_default().as_secs().to_string()),
            ("rejoin_time", config.rejoin_time.as_secs().to_string()),
        ] {
            command = command.mut_arg(flag, |flag| flag.default_value(default));
        }
        if let Some(folder) = config.data_dir.clone().or_else(|| self.default_data_dir()) {
            command = command.mut_arg("data_dir", |flag| flag.default_value(folder.into_os_string()));
        }
        Options::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

    fn default_data_dir(&self) -> Option<PathBuf> {
        let name = self.program.data_folder.or(self.game_names().first().copied())?;
        Some(directories::BaseDirs::new()?.data_dir().join(name).join("server"))
    }

    async fn serve(mut self, options: Options) -> Result<(), Box<dyn Error>> {
        if self.games.is_empty() {
            return Err("this server has no games; add one with `Host::game` or `Host::live_game`".into());
        }
        let games = self.game_names().join(" or ");
        let config = &mut self.config;
        let data_dir = options.data_dir.ok_or("there is no home folder; give --data-dir")?;
        config.site = options.site.or(config.site.take());
        if let Some(site) = &config.site {
            check_site(site, &data_dir)?;
        }
        let has_site = config.site.is_some();
        config.listen = options.listen;
        config.data_dir = Some(data_dir);
        config.max_tables = options.max_tables as usize;
        config.max_clients = raise_file_limit(options.max_clients);
        config.max_per_address = (options.max_per_address > 0).then_some(options.max_per_address);
        config.trusted_proxies = options.trusted_proxy.into_iter().filter_map(|proxy| proxy.0).collect();
        config.turn_time = (options.turn_time > 0).then(|| Duration::from_secs(options.turn_time));
        config.rejoin_time = Duration::from_secs(options.rejoin_time);

        let interrupted = stop_signal()?;
        let server = self.start()?;
        announce(&server, &games, has_site).ok();
        tokio::select! {
            () = interrupted => {}
            () = server.failed() => {}
        }
        Ok(server.stop()?)
    }
}

fn check_site(site: &Path, data_dir: &Path) -> Result<(), Box<dyn Error>> {
    if !site.join("index.html").is_file() {
        return Err(
            format!("{}: it has no index.html; build the site with `cargo site`", site.display()).into()
        );
    }
    // The data folder may not exist yet.
    let nearest = std::path::absolute(data_dir)?.ancestors().find_map(|folder| folder.canonicalize().ok());
    if nearest.unwrap_or_default().starts_with(site.canonicalize()?) {
        let data_dir = data_dir.display();
        return Err(
            format!("{data_dir} is inside the site, so anyone could download the hands; move it").into()
        );
    }
    Ok(())
}

/// Raises the limit on open files, which is often 1,024, and gives how many clients fit under it.
fn raise_file_limit(clients: u32) -> u32 {
    // Doubled, to leave room for connections that have not yet become clients.
    let files = rlimit::increase_nofile_limit(2 * u64::from(clients) + SPARE_FILES).unwrap_or(u64::MAX);
    let fitting = files.saturating_sub(SPARE_FILES).clamp(1, clients.into()) as u32;
    if fitting < clients {
        tracing::warn!(
            "the limit on open files leaves room for only {fitting} clients; raise it with ulimit -n"
        );
    }
    fitting
}

fn announce(server: &Server, games: &str, has_site: bool) -> io::Result<()> {
    writeln!(io::stdout(), "Listening on {}", server.local_url())?;
    if has_site {
        writeln!(io::stdout(), "Play in a browser at {}", server.friend_url().site())?;
    }
    if server.address().ip().is_loopback() {
        let port = server.address().port();
        writeln!(io::stdout(), "Only this computer can connect. To let others in: --listen 0.0.0.0:{port}")
    } else {
        writeln!(io::stdout(), "Friends on this network run {games} with: --server {}", server.friend_url())
    }
}

/// Starts to listen for Ctrl-C, the closing of the terminal and a service manager's request to stop.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Under `nohup` the server is meant to outlive its terminal.
    let mut hangup = (!is_hangup_ignored()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "neither the standard library nor tokio tells how a signal is handled")]
fn is_hangup_ignored() -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only reads the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Starts to listen for Ctrl-C, Ctrl-Break and the closing of the console.
#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let mut interrupt = ctrl_c()?;
    let mut break_key = ctrl_break()?;
    let mut close = ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = break_key.recv() => {}
            _ = close.recv() => {}
        }
    })
}

//! The server for Parlor's online games.

use std::error::Error;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, value_parser};
use parlor_fireball::Arena;
use parlor_guanpai::GuanPai;
use parlor_host::{Config, Host, IpNet, Server};

/// Files and sockets that the server needs besides one for each client.
const SPARE_FILES: u64 = 64;
const DAY_SECONDS: u64 = 24 * 60 * 60;

/// The server for Parlor's online games.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where to listen; 0.0.0.0:7654 lets other computers in, and port 0 takes a free port
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = Config::default().listen, value_parser = parse_address)]
    listen: SocketAddr,
    /// Where the tables are kept [default: parlor/server in the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Serve the games for the browser from this folder, which `cargo site` builds
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// How many tables there may be
    #[arg(long, value_name = "N", default_value_t = Config::default().max_tables as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    max_tables: u32,
    /// How many connections there may be
    #[arg(long, value_name = "N", default_value_t = Config::default().max_clients)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    max_clients: u32,
    /// How many clients one address may have, with half as many tables; 0 for no limits by address
    #[arg(long, value_name = "N", default_value_t = Config::default().max_per_address.unwrap_or(0))]
    max_per_address: u32,
    /// Whose X-Forwarded-For to believe: addresses or networks, with commas between, or `none`
    #[arg(long, value_name = "LIST", default_value = "127.0.0.1,::1")]
    #[arg(value_delimiter = ',', value_parser = parse_proxy)]
    trusted_proxy: Vec<Proxy>,
    /// How long a move may take; 0 for no limit
    #[arg(long, value_name = "SECONDS", default_value_t = Config::default().turn_time.unwrap_or_default().as_secs())]
    #[arg(value_parser = value_parser!(u64).range(..=DAY_SECONDS))]
    turn_time: u64,
    /// How long a seat is kept for a player who is cut off
    #[arg(long, value_name = "SECONDS", default_value_t = Config::default().rejoin_time.as_secs())]
    #[arg(value_parser = value_parser!(u64).range(1..=DAY_SECONDS))]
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

fn main() -> ExitCode {
    let options = Options::parse();
    let log = tracing_subscriber::fmt().with_max_level(options.log).with_target(false);
    log.with_writer(io::stderr).log_internal_errors(false).init();
    match run(options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let default_dir = || Some(directories::BaseDirs::new()?.data_dir().join("parlor").join("server"));
    let data_dir = options.data_dir.or_else(default_dir).ok_or("there is no home folder; give --data-dir")?;
    if let Some(site) = &options.site {
        check_site(site, &data_dir)?;
    }
    let has_site = options.site.is_some();
    let mut config = Config::default();
    config.site = options.site;
    config.listen = options.listen;
    config.data_dir = Some(data_dir);
    config.max_tables = options.max_tables as usize;
    config.max_clients = raise_file_limit(options.max_clients);
    config.max_per_address = (options.max_per_address > 0).then_some(options.max_per_address);
    config.trusted_proxies = options.trusted_proxy.into_iter().filter_map(|proxy| proxy.0).collect();
    config.turn_time = (options.turn_time > 0).then(|| Duration::from_secs(options.turn_time));
    config.rejoin_time = Duration::from_secs(options.rejoin_time);

    let interrupted = stop_signal()?;
    let server = Host::new(config).game::<GuanPai>().live_game::<Arena>().start()?;
    announce(&server, has_site).ok();
    tokio::select! {
        () = interrupted => {}
        () = server.failed() => {}
    }
    Ok(server.stop()?)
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

fn announce(server: &Server, has_site: bool) -> io::Result<()> {
    writeln!(io::stdout(), "Listening on {}", server.local_url())?;
    if has_site {
        writeln!(io::stdout(), "Play in a browser at {}", server.friend_url().site())?;
    }
    if server.address().ip().is_loopback() {
        let port = server.address().port();
        writeln!(io::stdout(), "Only this computer can connect. To let others in: --listen 0.0.0.0:{port}")
    } else {
        writeln!(
            io::stdout(),
            "Friends on this network run guanpai or fireball with: --server {}",
            server.friend_url()
        )
    }
}

/// Starts to listen for Ctrl-C and for a service manager's request to stop.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Starts to listen for Ctrl-C.
#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

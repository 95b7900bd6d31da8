//! Starting and stopping.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parlor_core::Rules;
use parlor_net::protocol::MAX_REQUEST_BYTES;
use parlor_net::{Kind, Online, RealTime, ServerUrl};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;

use crate::guard::{Guard, Resource};
use crate::hub::{Hub, MAX_COMMANDS};
use crate::messages::{Batch, Command, PeerId};
use crate::room::{Context, LiveMatch, RoomMatch, RulesOf, TurnMatch};
use crate::store::{MAX_BATCHES, Store};
use crate::{Config, address, http};

/// After a restart every client comes back at once.
const BACKLOG: u32 = 4096;
/// The longest message that a game can allow its clients.
const MAX_REQUEST_LIMIT: usize = 64 << 10;
const MAX_WORKERS: usize = 4;
/// How long a stopping server waits for its clients to read `bye` and close.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

/// Why a server could not start, or could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// The address is taken, or is not this computer's.
    #[error("cannot listen on {address}: {cause}")]
    #[non_exhaustive]
    Listen {
        /// What was asked for.
        address: SocketAddr,
        /// What the system said.
        cause: io::Error,
    },
    /// The database cannot be opened or written.
    #[error("{place}: {cause}")]
    #[non_exhaustive]
    Database {
        /// Its file.
        place: String,
        /// What is wrong.
        cause: String,
    },
    /// The system gave no thread or no random numbers.
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
    /// A part of the server panicked. What was acknowledged is in the database.
    #[error("the server stopped because of a bug")]
    Panicked,
}

type Task = Pin<Box<dyn Future<Output = ()> + Send>>;
/// Loads a game's stored tables, and gives the task that serves them. What is to be committed before then goes
/// in the batch.
type HubFactory = fn(&mut Shared, &Store, &mut Batch, mpsc::Sender<Batch>) -> Result<Task, HostError>;

/// A server that has yet to start.
#[derive(Debug, Default)]
pub struct Host {
    pub(crate) config: Config,
    /// Each game's name and hub, in the order in which they were added.
    pub(crate) games: Vec<(&'static str, HubFactory)>,
    #[cfg(feature = "command-line")]
    pub(crate) program: crate::command_line::Program,
}

impl Host {
    /// A server with no games.
    pub fn new(config: Config) -> Self {
        Self { config, ..Self::default() }
    }

    /// Adds a turn-based game.
    #[must_use]
    pub fn game<R: Online>(self) -> Self {
        self.with_game(R::GAME, open_hub::<TurnMatch<R>>)
    }

    /// Adds a real-time game. Its tables are stored only when the server stops in good order.
    #[must_use]
    pub fn live_game<R: RealTime>(self) -> Self {
        self.with_game(R::GAME, open_hub::<LiveMatch<R>>)
    }

    fn with_game(mut self, name: &'static str, open: HubFactory) -> Self {
        self.games.retain(|game| game.0 != name);
        self.games.push((name, open));
        self
    }

    /// Brings back the stored tables, starts to listen, and serves on threads of its own.
    pub fn start(self) -> Result<Server, HostError> {
        getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let mut store = Store::open(self.config.data_dir.as_deref())?;
        let mut shared = Shared::new(self.config);
        let (batches, queue) = mpsc::channel(MAX_BATCHES);
        let mut loaded = Batch::default();
        let hubs = self.games.iter().map(|(_, open)| open(&mut shared, &store, &mut loaded, batches.clone()));
        let hubs = hubs.collect::<Result<Vec<_>, _>>()?;
        let workers = thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
        let runtime = runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
        let address = shared.config.listen;
        let listener = listen(&shared.config, &runtime).map_err(|cause| HostError::Listen { address, cause });
        // Committed only now, so that a start that fails costs no real-time table.
        let listener = match listener.and_then(|listener| store.write(vec![loaded]).map(|()| listener)) {
            Ok(listener) => listener,
            Err(error) => {
                // Merely dropping a runtime would panic if the caller is itself asynchronous.
                runtime.shutdown_background();
                return Err(error);
            }
        };
        let address = listener.local_addr()?;
        let stop = shared.stop.clone();
        tracing::info!(%address, tables = shared.guard.count(Resource::Table), "listening");
        let work = serve(Arc::new(shared), listener, hubs, move || store.run(queue));
        let thread = thread::Builder::new().name("server".into()).spawn(move || runtime.block_on(work))?;
        Ok(Server { address, stop, thread: Some(thread) })
    }
}

fn open_hub<P: RoomMatch>(
    shared: &mut Shared,
    store: &Store,
    out: &mut Batch,
    batches: mpsc::Sender<Batch>,
) -> Result<Task, HostError> {
    let mut hub = Hub::<P>::new(Arc::clone(&shared.guard));
    let mut context = Context { now: Instant::now(), config: &shared.config, out };
    store.load(RulesOf::<P>::GAME, |record| hub.restore(record, &mut context))?;
    let (commands, queue) = mpsc::channel(MAX_COMMANDS);
    let request_limit = P::Kind::REQUEST_LIMIT.clamp(MAX_REQUEST_BYTES, MAX_REQUEST_LIMIT);
    let game = HostedGame { revision: RulesOf::<P>::REVISION, request_limit, hub: commands };
    shared.games.insert(RulesOf::<P>::GAME, game);
    Ok(Box::pin(hub.run(shared.config.clone(), queue, batches, shared.stop.subscribe())))
}

fn listen(config: &Config, runtime: &Runtime) -> io::Result<TcpListener> {
    let _context = runtime.enter();
    let bind = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // So that a restart need not wait for old connections in TIME_WAIT. On Windows it would share
        // the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    match bind(config.listen) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && config.any_port_if_taken => {
            bind((config.listen.ip(), 0).into())
        }
        outcome => outcome,
    }
}

/// Runs until told to stop or until a part fails, then shuts down in the order in which messages flow.
async fn serve(
    shared: Arc<Shared>,
    listener: TcpListener,
    hubs: Vec<Task>,
    store: impl FnOnce() -> Result<(), HostError> + Send + 'static,
) -> Result<(), HostError> {
    let store = tokio::task::spawn_blocking(store);
    let mut parts: JoinSet<()> = hubs.into_iter().collect();
    let listening = parts.spawn(http::serve(listener, Arc::clone(&shared)));
    let mut has_panicked = tokio::select! {
        () = shared.stopping() => false,
        ended = parts.join_next() => ended.is_some_and(|outcome| outcome.is_err()),
    };
    shared.stop.send_replace(true);
    listening.abort();
    while let Some(ended) = parts.join_next().await {
        has_panicked |= ended.is_err_and(|error| error.is_panic());
    }
    let outcome = store.await.unwrap_or(Err(HostError::Panicked));
    let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
    while shared.guard.count(Resource::Client) > 0 && Instant::now() < deadline {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    tracing::info!("stopped");
    if has_panicked { Err(HostError::Panicked) } else { outcome }
}

/// A running server. Dropping it stops it.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    stop: watch::Sender<bool>,
    thread: Option<JoinHandle<Result<(), HostError>>>,
}

impl Server {
    /// Where it listens, with the port that it was given.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where a client on this computer connects.
    pub fn local_url(&self) -> ServerUrl {
        address::for_self(self.address).into()
    }

    /// Where a friend on the same network connects. With no network, it is the local address.
    pub fn friend_url(&self) -> ServerUrl {
        address::for_friend(self.address).into()
    }

    /// Waits until the server cannot go on, as when its disk is full. [`stop`](Self::stop) then says why.
    pub async fn failed(&self) {
        self.stop.subscribe().wait_for(|&stop| stop).await.ok();
    }

    /// Finishes its writes, sends `bye` to its clients and closes the database, within seconds.
    pub fn stop(mut self) -> Result<(), HostError> {
        self.shut_down()
    }

    fn shut_down(&mut self) -> Result<(), HostError> {
        self.stop.send_replace(true);
        self.thread.take().map_or(Ok(()), |thread| thread.join().unwrap_or(Err(HostError::Panicked)))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Err(error) = self.shut_down() {
            tracing::error!(%error, "the server had failed");
        }
    }
}

/// A game as connections see it.
pub(crate) struct HostedGame {
    pub(crate) revision: u32,
    /// The longest message, in bytes.
    pub(crate) request_limit: usize,
    pub(crate) hub: mpsc::Sender<Command>,
}

/// What every connection needs.
pub(crate) struct Shared {
    pub(crate) config: Config,
    pub(crate) games: HashMap<&'static str, HostedGame>,
    pub(crate) guard: Arc<Guard>,
    next_peer_id: AtomicU64,
    stop: watch::Sender<bool>,
}

impl Shared {
    fn new(config: Config) -> Self {
        Self {
            guard: Guard::new(&config),
            config,
            games: HashMap::new(),
            next_peer_id: AtomicU64::new(0),
            stop: watch::Sender::new(false),
        }
    }

    pub(crate) fn next_peer(&self) -> PeerId {
        PeerId(self.next_peer_id.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) async fn stopping(&self) {
        self.stop.subscribe().wait_for(|&stop| stop).await.ok();
    }
}

//! The listening socket and its routes.

use std::io::ErrorKind;
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, Request, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parlor_net::protocol::{MAX_REQUEST_BYTES, VERSION};
use tokio::net::TcpListener;

use crate::connection;
use crate::guard::{Resource, Source};
use crate::server::Shared;
#[cfg(feature = "site")]
use crate::site;

const MAX_HEADER_BYTES: usize = 16 << 10;
/// Bounds the pongs that wait for a client which pings but does not read.
const MAX_BUFFERED_BYTES: usize = 1 << 20;
const ACCEPT_RETRY: Duration = Duration::from_millis(250);

const FRONT_PAGE: &str = "This is a Parlor server. Type its address into a game's online lobby.\n";
const INVITATION_PAGE: &str = "This server has no games for the browser.\n\
    Start the game on your computer, choose Play online, and paste this link.\n\n\
    这个服务器没有网页版游戏。\n请在电脑上打开游戏，进入联机大厅，然后粘贴这个链接。\n";

/// Accepts connections for ever. `axum::serve` has no timeout for one that sends nothing.
pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let client_timeout = shared.config.client_timeout;
    let (pages, lifetime) = pages(&shared);
    let routes = Router::new().route("/healthz", get(health)).route("/ws", get(upgrade));
    let router = TowerToHyperService::new(routes.with_state(Arc::clone(&shared)).merge(pages));
    let mut is_failing = false;
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            // Only that client has gone, so the others need not wait.
            Err(error)
                if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) =>
            {
                continue;
            }
            Err(error) => {
                if !std::mem::replace(&mut is_failing, true) {
                    tracing::warn!(%error, "cannot accept connections");
                }
                tokio::time::sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        is_failing = false;
        let source = Source::of(peer.ip(), &shared.config.trusted_proxies);
        let Ok(permit) = shared.guard.take(source, Resource::Socket, Instant::now()) else { continue };
        stream.set_nodelay(true).ok();
        let router = router.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(source);
            router.call(request)
        });
        let exchange = http1::Builder::new()
            .max_buf_size(MAX_HEADER_BYTES)
            .timer(TokioTimer::new())
            .header_read_timeout(client_timeout)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            // An upgrade ends the exchange, so neither this time nor this permit limits a WebSocket.
            tokio::time::timeout(lifetime, exchange.with_upgrades()).await.ok();
            drop(permit);
        });
    }
}

/// The site, or else instructions on how to join; and how long an HTTP connection may last.
fn pages(shared: &Shared) -> (Router, Duration) {
    let config = &shared.config;
    #[cfg(feature = "site")]
    if let Some(folder) = &config.site {
        return (site::routes(folder, shared.games.keys().copied()), site::MAX_DOWNLOAD_TIME);
    }
    (Router::new().route("/", get(FRONT_PAGE)).route("/{game}/", get(INVITATION_PAGE)), config.client_timeout)
}

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let report = serde_json::json!({
        "status": if shared.guard.is_full() { "full" } else { "ok" },
        "protocol": VERSION,
        "tables": shared.guard.count(Resource::Table),
        "clients": shared.guard.count(Resource::Client),
    });
    ([(CONTENT_TYPE, "application/json")], format!("{report}\n"))
}

async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let source = source.forwarded(&headers, &shared.config.trusted_proxies);
    if source == Source::Proxy && shared.config.max_per_address.is_some() {
        log_unforwarded();
    }
    let permit = match shared.guard.take(source, Resource::Socket, Instant::now()) {
        Ok(permit) => permit,
        Err(rejection) => return (StatusCode::TOO_MANY_REQUESTS, rejection.detail).into_response(),
    };
    // The game is not known before the hello.
    let limit = shared.games.values().map(|game| game.request_limit).max().unwrap_or(MAX_REQUEST_BYTES);
    // The default buffers are 128 KiB each, which adds up to a gigabyte for thousands of clients.
    request
        .read_buffer_size(MAX_REQUEST_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_BUFFERED_BYTES)
        .max_frame_size(limit)
        .max_message_size(limit)
        .on_upgrade(move |socket| async move {
            connection::serve(socket, source, shared).await;
            drop(permit);
        })
}

fn log_unforwarded() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        tracing::info!(
            "a client came from a trusted address with no X-Forwarded-For. That is fine if it plays on this \
             computer. A proxy must set the header, or one of its clients can crowd out the rest; in nginx: \
             proxy_set_header X-Forwarded-For $remote_addr;"
        );
    });
}

//! The listening socket and its routes.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parlor_net::protocol::{MAX_REQUEST_BYTES, VERSION};
use tokio::net::TcpListener;

use crate::server::Shared;
#[cfg(feature = "site")]
use crate::site;
use crate::{Config, connection};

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
    let (pages, lifetime) = pages(&shared.config);
    let routes = Router::new().route("/healthz", get(health)).route("/ws", get(upgrade));
    let service = TowerToHyperService::new(routes.with_state(shared).merge(pages));
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                stream.set_nodelay(true).ok();
                let exchange = http1::Builder::new()
                    .max_buf_size(MAX_HEADER_BYTES)
                    .timer(TokioTimer::new())
                    .header_read_timeout(client_timeout)
                    .serve_connection(TokioIo::new(stream), service.clone());
                // An upgrade ends the exchange, so this does not limit a WebSocket.
                tokio::spawn(tokio::time::timeout(lifetime, exchange.with_upgrades()));
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

/// The site, or else instructions on how to join; and how long an HTTP connection may last.
fn pages(config: &Config) -> (Router, Duration) {
    #[cfg(feature = "site")]
    if let Some(folder) = &config.site {
        return (site::routes(folder), site::MAX_DOWNLOAD_TIME);
    }
    (Router::new().route("/", get(FRONT_PAGE)).route("/{game}/", get(INVITATION_PAGE)), config.client_timeout)
}

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let tables = shared.table_count();
    let clients = shared.client_count();
    let report =
        serde_json::json!({ "status": "ok", "protocol": VERSION, "tables": tables, "clients": clients });
    ([(CONTENT_TYPE, "application/json")], format!("{report}\n"))
}

async fn upgrade(State(shared): State<Arc<Shared>>, request: WebSocketUpgrade) -> impl IntoResponse {
    // The default buffers are 128 KiB each, which adds up to a gigabyte for thousands of clients.
    request
        .read_buffer_size(MAX_REQUEST_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_BUFFERED_BYTES)
        .max_frame_size(MAX_REQUEST_BYTES)
        .max_message_size(MAX_REQUEST_BYTES)
        .on_upgrade(|socket| connection::serve(socket, shared))
}

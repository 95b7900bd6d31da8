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
use parlor_net::protocol::{MOST_REQUEST_BYTES, VERSION};
use tokio::net::TcpListener;

use crate::server::Shared;
use crate::{connection, site};

const MOST_HEADER_BYTES: usize = 16 << 10;
/// Bounds the pongs that wait for a client which pings but does not read.
const MOST_BUFFERED_BYTES: usize = 1 << 20;
/// Time enough for a game on a poor line.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(5 * 60);
const ACCEPT_RETRY: Duration = Duration::from_millis(250);

/// Accepts connections for ever. `axum::serve` would let one that sends nothing stay for ever too.
pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let patience = shared.config.patience;
    let lifetime = if shared.config.site.is_some() { LONGEST_DOWNLOAD } else { patience };
    let pages = site::routes(shared.config.site.as_deref());
    let routes = Router::new().route("/healthz", get(health)).route("/ws", get(upgrade));
    let service = TowerToHyperService::new(routes.with_state(shared).merge(pages));
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                stream.set_nodelay(true).ok();
                let exchange = http1::Builder::new()
                    .max_buf_size(MOST_HEADER_BYTES)
                    .timer(TokioTimer::new())
                    .header_read_timeout(patience)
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

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let (tables, clients) = (shared.table_count(), shared.client_count());
    let report =
        serde_json::json!({ "status": "ok", "protocol": VERSION, "tables": tables, "clients": clients });
    ([(CONTENT_TYPE, "application/json")], format!("{report}\n"))
}

async fn upgrade(State(shared): State<Arc<Shared>>, request: WebSocketUpgrade) -> impl IntoResponse {
    // The default buffers are 128 KiB each, which thousands of clients would make a gigabyte.
    request
        .read_buffer_size(MOST_REQUEST_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(MOST_BUFFERED_BYTES)
        .max_frame_size(MOST_REQUEST_BYTES)
        .max_message_size(MOST_REQUEST_BYTES)
        .on_upgrade(|socket| connection::serve(socket, shared))
}

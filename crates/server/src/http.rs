//! Accepts connections, and leads each request to a room, the health check or the site.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use pions_session::Lang;
use pions_session::remote::MESSAGE_BYTES;
use serde::Deserialize;
use tokio::net::TcpListener;
use tower_http::add_extension::AddExtension;

use crate::Server;
use crate::connection::{self, Arrival};
use crate::limits::PATIENCE;

/// What the socket library allots to each connection would otherwise be most of our memory.
const BUFFER_BYTES: usize = 1024;
/// No page takes this long to download. A WebSocket is no longer an HTTP connection.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(600);

/// Never ends. It is written out, since `axum::serve` would wait for ever for a silent client.
pub async fn serve(mut listener: TcpListener, server: &Arc<Server>, site: Router) {
    let routes = Router::new()
        .route("/health", get(health))
        .route("/rooms/{room}", get(enter))
        .with_state(server.clone())
        .merge(site);
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A move is a few small messages, which must not wait for one another.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(AddExtension::new(routes.clone(), peer));
        let exchange = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(tokio::time::timeout(LONGEST_DOWNLOAD, exchange));
    }
}

async fn health(State(server): State<Arc<Server>>) -> (StatusCode, &'static str) {
    match server.rooms.store().is_writable().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "cannot save\n"),
    }
}

#[derive(Deserialize)]
struct Parameters {
    version: Option<u32>,
    #[serde(default)]
    lang: String,
}

/// Even a refusal goes through a WebSocket: a browser shows a script nothing of an HTTP error.
async fn enter(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<SocketAddr>,
    Path(room): Path<String>,
    Query(Parameters { version, lang }): Query<Parameters>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let forwarded = forwarded_for(&headers).filter(|_| server.gate.is_behind_proxy());
    let arrival = Arrival {
        address: forwarded.unwrap_or(peer.ip()),
        room,
        version,
        lang: Lang::from_locale(&lang).unwrap_or_default(),
    };
    let tracker = server.connections.clone();
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES)
        .on_upgrade(move |socket| tracker.track_future(connection::run(server, arrival, socket)))
}

/// Only the last address is the proxy's own word. A client can write the ones before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    header
        .to_str()
        .ok()?
        .rsplit(',')
        .next()?
        .trim()
        .parse()
        .ok()
}

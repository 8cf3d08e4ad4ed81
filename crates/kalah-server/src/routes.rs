//! What each address answers.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::{Path, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use kalah_live::{
    ids::RoomId,
    messages::{ROOMS_PATH, STATUS_PATH, encode},
};
use tokio::time::sleep;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{limits::Limits, rooms::Rooms, site::Site, socket, store::Store};

pub struct Server {
    pub site: Site,
    pub limits: Limits,
    pub rooms: Rooms,
    pub store: Store,
    /// The connections and sockets, which end once it is `stopping`.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

/// The other end of a connection, which may be a proxy.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Server {
    pub async fn tidy_hourly(&self) {
        loop {
            sleep(Duration::from_hours(1)).await;
            self.store.delete_old_games();
            self.limits.forget_idle_addresses();
        }
    }
}

pub fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route(&format!("/{STATUS_PATH}"), get(status))
        .route(&format!("/{ROOMS_PATH}{{room}}"), get(enter))
        .fallback(get(file))
        .with_state(server)
}

async fn health(State(server): State<Arc<Server>>) -> (StatusCode, &'static str) {
    match server.store.is_working().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written\n"),
    }
}

/// A site on another host asks too.
async fn status() -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CACHE_CONTROL, "no-store"),
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    (headers, encode(&()))
}

async fn enter(
    State(server): State<Arc<Server>>,
    Extension(Peer(peer)): Extension<Peer>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    // A proxy hashes the address as it is written, so a room has one spelling.
    let Some(room) = RoomId::parse(&room).filter(|id| id.to_string() == room) else {
        return (StatusCode::NOT_FOUND, "a game's id is 16 hexadecimal digits\n").into_response();
    };
    let client = server.limits.client(peer, &headers);
    let Some(permit) = server.limits.socket(client) else {
        return (StatusCode::TOO_MANY_REQUESTS, "too many sockets\n").into_response();
    };
    let task = server.tasks.token();
    socket::bounded(upgrade).on_upgrade(move |mut socket| async move {
        let may_create = || server.limits.allows_new_game(client);
        let visit = socket::attend(&mut socket, server.rooms.enter(room), may_create);
        let refusal = server.stopping.run_until_cancelled(visit).await.flatten();
        socket::close(socket, refusal).await;
        drop((permit, task));
    })
}

async fn file(State(server): State<Arc<Server>>, uri: Uri, headers: HeaderMap) -> Response {
    server.site.answer(uri.path(), &headers)
}

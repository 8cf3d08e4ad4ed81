//! `kalah-server`: the site, and live games under `live/`. See docs/server.md.

mod limits;
mod listen;
mod log;
mod rooms;
mod routes;
mod site;
mod socket;
mod store;

use std::{net::SocketAddr, path::PathBuf, process::ExitCode, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::{net::TcpSocket, signal, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{limits::Limits, log::log, rooms::Rooms, routes::Server, site::Site, store::Store};

/// After a restart every page comes back within the same second.
const BACKLOG: u32 = 4096;
/// For downloads that are under way when it is told to stop.
const GRACE: Duration = Duration::from_secs(5);

/// Serves the Kalah site, and referees live games.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The built site, which is read once, at the start. Without it only live games are served
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The SQLite file, which is created if it is missing
    #[arg(long, value_name = "FILE", default_value = "games.db")]
    data: PathBuf,
    /// The most games to store
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    max_games: u32,
    #[command(flatten)]
    limits: limits::Options,
}

#[tokio::main]
async fn main() -> ExitCode {
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result<()> {
    // The usual limit of 1,024 open files is fewer sockets than one school needs.
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    let site = options.site.map(|folder| Site::read(&folder, &options.data)).transpose()?;
    let (store, writer) = Store::open(&options.data, options.max_games)
        .with_context(|| format!("cannot open {}", options.data.display()))?;
    let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
    let server = Arc::new(Server {
        site: site.unwrap_or_default(),
        limits: Limits::new(options.limits),
        rooms: Rooms::new(store.clone()),
        store: store.clone(),
        tasks: tasks.clone(),
        stopping: stopping.clone(),
    });

    let address = options.listen;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    let listener = socket.bind(address).and_then(|()| socket.listen(BACKLOG));
    let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
    let stop = stop_signal()?;
    log(format_args!("listening on http://{}", listener.local_addr()?));
    tokio::select! {
        () = listen::accept(listener, server.clone()) => {}
        () = server.tidy_hourly() => {}
        () = stop => {}
    }

    stopping.cancel();
    // At once, or a player who has just been sent away could lose on time.
    store.close();
    tasks.close();
    _ = timeout(GRACE, tasks.wait()).await;
    writer.await?.context("cannot close the database")?;
    log("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut term, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = term.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = signal::ctrl_c().await })
}

//! `pions-server`: rooms in which two people who are apart play Pions. See `docs/hosting.md`.
//!
//! The rules are the session's, in [`pions_session::remote::Room`]. This crate carries messages,
//! stores rooms and sets limits.

mod connection;
mod http;
mod limits;
mod rooms;
mod site;
mod store;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use pions_session::{Lang, Wording, catalog};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

use crate::limits::{Gate, Limits};
use crate::rooms::Rooms;
use crate::store::Store;

/// How long connections have to finish their work once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);
/// How often idle rooms are deleted.
const TIDYING: Duration = Duration::from_secs(60 * 60);

/// Lets people who are apart play Connect Four and Mastermind, from the page or the terminal.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The address and port to listen on. 0.0.0.0:8000 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000")]
    listen: String,
    /// Where to keep the games. It is created if need be
    #[arg(long, value_name = "FOLDER")]
    data: PathBuf,
    /// Also serve the page, from a folder that `cargo xtask web` has built
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

/// What all connections share.
struct Server {
    rooms: Rooms,
    gate: Gate,
    wordings: [Wording; 2],
    stopping: CancellationToken,
    connections: TaskTracker,
}

impl Server {
    fn wording(&self, lang: Lang) -> &Wording {
        let mut wordings = self.wordings.iter();
        (wordings.find(|wording| wording.lang() == lang)).expect("both languages are loaded")
    }

    /// Never ends.
    async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(TIDYING).await;
            self.gate.tidy();
            self.rooms.store().sweep().await;
        }
    }
}

#[tokio::main]
async fn main() -> ExitCode {
    let args = Args::parse();
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(std::io::stderr)
        // On a full disk, a log that cannot be written must not stop a game.
        .log_internal_errors(false)
        .init();
    match run(args).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("pions-server: {error:#}");
            ExitCode::from(2)
        }
    }
}

async fn run(args: Args) -> Result<()> {
    // Each connection is an open file, and the usual soft limit is only 1024.
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    let site = site::routes(args.site.as_deref())?;
    let listener = TcpListener::bind(&args.listen).await;
    let listener = listener.with_context(|| format!("cannot listen on {}", args.listen))?;
    let (store, closed) = Store::open(&args.data, args.limits.idle_life())?;
    let server = Arc::new(Server {
        rooms: Rooms::new(store),
        gate: Gate::new(args.limits),
        wordings: Lang::ALL.map(|lang| Wording::new(lang).with(catalog!("server"))),
        stopping: CancellationToken::new(),
        connections: TaskTracker::new(),
    });
    server.rooms.store().sweep().await;
    let stop = stop_signal()?;
    for address in addresses(listener.local_addr()?) {
        println!("Pions is at http://{address}/");
    }

    tokio::select! {
        () = http::serve(listener, &server, site) => {}
        () = server.keep_tidy() => {}
        () = stop => tracing::info!("stopping"),
    }
    server.stopping.cancel();
    server.connections.close();
    let _ = tokio::time::timeout(GRACE, server.connections.wait()).await;
    server.rooms.store().close();
    closed.await.context("the database did not close")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Where people can reach a server that listens on `bound`, the most useful first.
fn addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut own: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    own.retain(|ip| ip.is_ipv4() || bound.is_ipv6());
    own.sort_by_key(|ip| (ip.is_loopback(), ip.is_ipv6()));
    (own.into_iter().map(|ip| SocketAddr::new(ip, bound.port()))).collect()
}

/// Resolves on Ctrl-C or SIGTERM, which are caught from this call on.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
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

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

//! `cargo xtask load`: many games at once on a real server, which is then killed again and again.

mod game;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use game::{Game, Shared};

/// The options of `cargo xtask load`.
#[derive(clap::Args)]
pub struct Args {
    /// The server, built with `cargo build --release --package pions-server`
    #[arg(long, default_value = "target/release/pions-server")]
    server: PathBuf,
    /// How many games are played at once, each at a move a second
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// For how long moves are timed
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// How many times the server is then killed
    #[arg(long, default_value_t = 50)]
    kills: u32,
}

struct Server(Child);

impl Server {
    fn start(args: &Args, data: &Path, shared: &Shared) -> Result<Self> {
        // All the games come from one address.
        let allowance = (4 * args.games).to_string();
        let child = Command::new(&args.server)
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data)
            .args(["--connections", &allowance, "--rooms", &allowance])
            .env("RUST_LOG", "warn")
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Self(child.with_context(|| format!("cannot run {:?}", args.server))?);
        let mut said = String::new();
        BufReader::new(server.0.stdout.take().context("no output")?).read_line(&mut said)?;
        let port = said.trim().trim_end_matches('/').rsplit(':').next();
        let port = port.and_then(|port| port.parse().ok());
        (shared.port).store(port.context("the server did not start")?, Relaxed);
        Ok(server)
    }

    /// The most that it has held in memory, as Linux reports it.
    fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Some(line?.trim().to_owned())
    }
}

/// As `kill -9` does.
impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Fails if a move was lost, played twice or refused.
pub fn run(args: &Args) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let shared = &Shared::default();
    thread::scope(|scope| {
        for number in 0..args.games {
            // Their moves are spread evenly over each second.
            let phase = Duration::from_secs(1) * number / args.games;
            scope.spawn(move || Game::new(number, shared).play(phase));
        }
        let conducted = conduct(args, shared);
        shared.is_over.store(true, Relaxed);
        conducted
    })
}

fn conduct(args: &Args, shared: &Shared) -> Result<()> {
    // The system's temporary folder may be in memory, where a flush costs nothing.
    let data = tempfile::tempdir_in(args.server.parent().context("no such server")?)?;
    let mut server = Server::start(args, data.path(), shared)?;
    wait_for_all(args, shared)?;
    shared.take_delays();
    thread::sleep(Duration::from_secs(args.seconds));
    let mut delays = shared.take_delays();
    delays.sort_unstable();
    let slowest = *delays.last().context("no move was played")?;
    let [median, most] = [50, 99].map(|share| delays[delays.len() * share / 100]);
    println!(
        "{} games, {} moves in {} s",
        args.games,
        delays.len(),
        args.seconds
    );
    println!("To the other player: median {median:.1?}, 99% {most:.1?}, at worst {slowest:.1?}");
    println!(
        "Peak memory: {}",
        server.peak_memory().unwrap_or("unknown".into())
    );

    for _ in 0..args.kills {
        shared.port.store(0, Relaxed);
        drop(server);
        shared.under_way.store(0, Relaxed);
        server = Server::start(args, data.path(), shared)?;
        wait_for_all(args, shared)?;
    }
    let (moves, again) = (shared.take_delays().len(), shared.sent_again.load(Relaxed));
    println!(
        "{} kills, {moves} moves, {again} of them found on disk unacknowledged",
        args.kills
    );
    println!("No move was lost or played twice");
    Ok(())
}

/// Until every game has been checked, and has had a move, on the server that is running now.
fn wait_for_all(args: &Args, shared: &Shared) -> Result<()> {
    let start = Instant::now();
    loop {
        let is_done = shared.under_way.load(Relaxed) >= args.games;
        if let Some(fault) = shared.fault.get() {
            anyhow::bail!("{fault}");
        }
        if is_done {
            return Ok(());
        }
        ensure!(
            start.elapsed().as_secs() < 120,
            "some games never came back"
        );
        thread::sleep(Duration::from_millis(10));
    }
}

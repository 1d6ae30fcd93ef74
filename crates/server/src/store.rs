//! The rooms on disk, in SQLite.
//!
//! One thread owns the database. It commits all the writes that are waiting in one transaction, so
//! that a busy server pays for one flush of the disk rather than one a move.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use pions_session::remote::{Room, RoomId};
use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

const FILE: &str = "rooms.sqlite";

/// Step N takes the schema from version N to N + 1. A step that is released never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (id TEXT PRIMARY KEY, room TEXT NOT NULL, changed_at INTEGER NOT NULL);
    CREATE TABLE health (id INTEGER PRIMARY KEY, checks INTEGER NOT NULL);
"];

/// The disk has refused. The cause is in the log.
#[derive(Clone, Copy, Debug)]
pub struct Unavailable;

type Reply<T> = oneshot::Sender<Result<T, Unavailable>>;

enum Order {
    Read(RoomId, Reply<Option<String>>),
    Write(Change, Reply<()>),
    Close,
}

enum Change {
    Save(RoomId, String),
    Sweep,
    Check,
}

pub struct Store(Sender<Order>);

/// Seconds since 1970.
pub fn now() -> u64 {
    (SystemTime::UNIX_EPOCH.elapsed()).map_or(0, |time| time.as_secs())
}

impl Store {
    /// Opens the database in `folder`. The task ends after [`close`](Self::close).
    pub fn open(folder: &Path, idle_life: Duration) -> Result<(Self, JoinHandle<()>)> {
        let path = folder.join(FILE);
        let connection = std::fs::create_dir_all(folder).map_err(Into::into);
        let connection = connection.and_then(|()| connect(&path));
        let database = Database {
            connection: connection.with_context(|| format!("cannot open {}", path.display()))?,
            idle_life,
        };
        let (sender, orders) = mpsc::channel();
        let task = tokio::task::spawn_blocking(move || database.obey(&orders));
        Ok((Self(sender), task))
    }

    pub async fn load(&self, id: &RoomId) -> Result<Option<Room>, Unavailable> {
        let text = self.ask(|reply| Order::Read(id.clone(), reply)).await?;
        let room = text.as_deref().map(serde_json::from_str).transpose();
        // The error could quote a name or a secret, so it stays out of the log.
        room.map_err(|_| unavailable(format!("room {id} is damaged")))
    }

    /// Returns once the room is on disk.
    pub async fn save(&self, id: &RoomId, room: &Room) -> Result<(), Unavailable> {
        let text = serde_json::to_string(room).map_err(unavailable)?;
        self.write(Change::Save(id.clone(), text)).await
    }

    /// Deletes the rooms that have outlasted their idle life.
    pub async fn sweep(&self) {
        let _ = self.write(Change::Sweep).await;
    }

    pub async fn is_writable(&self) -> bool {
        self.write(Change::Check).await.is_ok()
    }

    pub fn close(&self) {
        let _ = self.0.send(Order::Close);
    }

    async fn write(&self, change: Change) -> Result<(), Unavailable> {
        self.ask(|reply| Order::Write(change, reply)).await
    }

    async fn ask<T>(&self, order: impl FnOnce(Reply<T>) -> Order) -> Result<T, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.0.send(order(reply)).map_err(|_| Unavailable)?;
        answer.await.unwrap_or(Err(Unavailable))
    }
}

fn unavailable(error: impl std::fmt::Display) -> Unavailable {
    tracing::error!(%error, "storage failed");
    Unavailable
}

fn connect(path: &Path) -> Result<Connection> {
    let mut connection = Connection::open(path)?;
    // The lock keeps a second server out, which would overwrite this one's moves.
    connection.pragma_update(None, "locking_mode", "exclusive")?;
    let journal = connection.pragma_update(None, "journal_mode", "wal");
    journal.context("is it damaged, or is another server using it?")?;
    connection.pragma_update(None, "synchronous", "full")?;

    let transaction = connection.transaction()?;
    let version: usize = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version <= MIGRATIONS.len(),
        "it has version {version}, from a newer Pions"
    );
    for (done, step) in (1..).zip(MIGRATIONS).skip(version) {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", done)?;
    }
    transaction.commit()?;
    Ok(connection)
}

struct Database {
    connection: Connection,
    idle_life: Duration,
}

impl Database {
    fn obey(mut self, orders: &Receiver<Order>) {
        let mut is_open = true;
        while is_open && let Ok(first) = orders.recv() {
            let (mut changes, mut replies) = (Vec::new(), Vec::new());
            for order in [first].into_iter().chain(orders.try_iter()) {
                match order {
                    Order::Read(id, reply) => drop(reply.send(self.read(&id).map_err(unavailable))),
                    Order::Write(change, reply) => {
                        changes.push(change);
                        replies.push(reply);
                    }
                    Order::Close => is_open = false,
                }
            }
            let written = self.commit(&changes).map_err(unavailable);
            for reply in replies {
                let _ = reply.send(written);
            }
        }
    }

    fn read(&self, id: &RoomId) -> rusqlite::Result<Option<String>> {
        let mut select = (self.connection).prepare_cached("SELECT room FROM rooms WHERE id = ?")?;
        (select.query_row([id.to_string()], |row| row.get(0))).optional()
    }

    fn commit(&mut self, changes: &[Change]) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        for change in changes {
            match change {
                Change::Save(id, room) => transaction
                    .prepare_cached(
                        "INSERT INTO rooms VALUES (?1, ?2, ?3)
                         ON CONFLICT DO UPDATE SET room = ?2, changed_at = ?3",
                    )?
                    .execute(params![id.to_string(), room, now()]),
                Change::Sweep => transaction.execute(
                    "DELETE FROM rooms WHERE changed_at < ?",
                    [now().saturating_sub(self.idle_life.as_secs())],
                ),
                Change::Check => transaction.execute(
                    "INSERT INTO health VALUES (1, 1) ON CONFLICT DO UPDATE SET checks = checks + 1",
                    [],
                ),
            }?;
        }
        transaction.commit()
    }
}

//! The SQLite file, on a thread of its own. Writes that wait together share one flush to disk.

use std::{
    path::Path,
    sync::mpsc,
    time::{Duration, SystemTime},
};

use anyhow::{Result, bail, ensure};
use kalah_live::{ids::RoomId, refusal::Refusal, room::StoredRoom};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::{
    sync::oneshot,
    task::{JoinHandle, spawn_blocking},
};

use crate::log::log;

/// A new version is a new step, and a fixture in the tests.
const SCHEMA_STEPS: [&str; 1] = [
    "CREATE TABLE games (id TEXT PRIMARY KEY, changed INTEGER NOT NULL, room TEXT NOT NULL) STRICT",
];
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);
const LARGEST_BATCH: usize = 1000;

struct Save {
    id: RoomId,
    room: String,
    is_new: bool,
    done: oneshot::Sender<Result<(), Refusal>>,
}

enum Job {
    Load(RoomId, oneshot::Sender<Result<Option<String>>>),
    Save(Save),
    DeleteOld,
    Check(oneshot::Sender<bool>),
    Close,
}

#[derive(Clone)]
pub struct Store(mpsc::Sender<Job>);

impl Store {
    /// With its thread, which ends after `close`.
    pub fn open(path: &Path, most_games: u32) -> Result<(Store, JoinHandle<Result<()>>)> {
        let mut file = Connection::open(path)?;
        migrate(&mut file)?;
        file.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        let mut database = Database { file, games: 0, most_games, is_failing: false };
        database.count()?;
        database.delete_old();
        let (store, jobs) = mpsc::channel();
        Ok((Store(store), spawn_blocking(move || database.work(&jobs))))
    }

    pub async fn load(&self, id: RoomId) -> Result<Option<StoredRoom>> {
        let load = async {
            let text = self.ask(|done| Job::Load(id, done)).await??;
            anyhow::Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
        };
        load.await.inspect_err(|error| log(format_args!("cannot read a game: {error}")))
    }

    /// Succeeds once it is on disk.
    pub async fn save(&self, id: RoomId, room: &StoredRoom, is_new: bool) -> Result<(), Refusal> {
        let room = serde_json::to_string(room).or(Err(Refusal::NotStored))?;
        let saved = self.ask(|done| Job::Save(Save { id, room, is_new, done })).await;
        saved.unwrap_or(Err(Refusal::NotStored))
    }

    /// Whether the last write succeeded.
    pub async fn is_working(&self) -> bool {
        self.ask(Job::Check).await.unwrap_or(false)
    }

    pub fn delete_old_games(&self) {
        _ = self.0.send(Job::DeleteOld);
    }

    pub fn close(&self) {
        _ = self.0.send(Job::Close);
    }

    fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> oneshot::Receiver<T> {
        let (done, answer) = oneshot::channel();
        _ = self.0.send(job(done));
        answer
    }
}

fn migrate(file: &mut Connection) -> Result<()> {
    let version: usize = file.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(steps) = SCHEMA_STEPS.get(version..) else {
        bail!("its schema is version {version}, and this server knows {}", SCHEMA_STEPS.len());
    };
    let is_empty = !file.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
    let is_ours = version > 0 && file.prepare("SELECT id, changed, room FROM games").is_ok();
    ensure!(is_empty || is_ours, "it is another program's");
    for (step, version) in steps.iter().zip(version + 1..) {
        file.execute_batch(&format!("BEGIN; {step}; PRAGMA user_version = {version}; COMMIT"))?;
    }
    Ok(())
}

/// Since 1970.
fn seconds_now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

struct Database {
    file: Connection,
    games: u32,
    most_games: u32,
    is_failing: bool,
}

impl Database {
    fn work(mut self, jobs: &mpsc::Receiver<Job>) -> Result<()> {
        let mut is_open = true;
        while is_open && let Ok(first) = jobs.recv() {
            let mut saves = Vec::new();
            for job in [first].into_iter().chain(jobs.try_iter().take(LARGEST_BATCH)) {
                match job {
                    Job::Load(id, done) => _ = done.send(self.load(id)),
                    Job::Save(save) => saves.push(save),
                    Job::DeleteOld => self.delete_old(),
                    Job::Check(done) => _ = done.send(!self.is_failing),
                    Job::Close => is_open = false,
                }
            }
            self.save(saves);
        }
        Ok(self.file.close().map_err(|(_, error)| error)?)
    }

    fn load(&self, id: RoomId) -> Result<Option<String>> {
        let mut select = self.file.prepare_cached("SELECT room FROM games WHERE id = ?")?;
        Ok(select.query_row([id.to_string()], |row| row.get(0)).optional()?)
    }

    fn save(&mut self, saves: Vec<Save>) {
        let (mut games, mut taken) = (self.games, Vec::new());
        for save in saves {
            if save.is_new && games >= self.most_games {
                _ = save.done.send(Err(Refusal::TooManyGames));
            } else {
                games += u32::from(save.is_new);
                taken.push(save);
            }
        }
        if !taken.is_empty() {
            let written = self.write(&taken).map(|()| self.games = games);
            let result = self.note(written);
            taken.into_iter().for_each(|save| _ = save.done.send(result));
        }
    }

    fn write(&mut self, saves: &[Save]) -> rusqlite::Result<()> {
        let batch = self.file.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for Save { id, room, .. } in saves {
            batch
                .prepare_cached(
                    "INSERT INTO games VALUES (?1, ?2, ?3) \
                     ON CONFLICT DO UPDATE SET changed = ?2, room = ?3",
                )?
                .execute(params![id.to_string(), seconds_now(), room])?;
        }
        batch.commit()
    }

    fn delete_old(&mut self) {
        let oldest = seconds_now().saturating_sub(KEPT_FOR.as_secs());
        let deleted = self.file.execute("DELETE FROM games WHERE changed < ?", [oldest]);
        if let Err(error) = deleted.and_then(|_| self.count()) {
            log(format_args!("cannot delete old games: {error}"));
        }
    }

    fn count(&mut self) -> rusqlite::Result<()> {
        self.games = self.file.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        Ok(())
    }

    /// A trouble is logged when it begins and when it ends.
    fn note(&mut self, written: rusqlite::Result<()>) -> Result<(), Refusal> {
        match (&written, self.is_failing) {
            (Err(error), false) => log(format_args!("cannot write to the database: {error}")),
            (Ok(()), true) => log("the database can be written again"),
            _ => {}
        }
        self.is_failing = written.is_err();
        written.or(Err(Refusal::NotStored))
    }
}

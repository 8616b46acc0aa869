//! The SQLite file. Its schema is described in docs/sweeps.md.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, mem};

use rusqlite::{Connection, OpenFlags, TransactionBehavior, params};
use serde::{Deserialize, Serialize};
use upstar::internal::spend;
use upstar_calc::{Error, Result};

use crate::{Batch, Row, Shard};

const APPLICATION_ID: [u8; 4] = *b"UPSW";
const FORMAT: u32 = 1;

const SCHEMA: &str = "
CREATE TABLE sweep (
    ruleset TEXT NOT NULL,
    family TEXT NOT NULL,
    min_temperature TEXT,
    chunks INTEGER NOT NULL
);
CREATE TABLE chunks (
    chunk INTEGER PRIMARY KEY,
    evaluated INTEGER NOT NULL
);
CREATE TABLE positions (
    position TEXT NOT NULL UNIQUE,
    value TEXT NOT NULL,
    temperature REAL NOT NULL,
    exact_temperature TEXT NOT NULL,
    outcome TEXT NOT NULL
);";

/// Results wait about this long, so that one commit serves many chunks.
const COMMIT_INTERVAL: Duration = Duration::from_millis(500);
/// How long to wait for another process that is writing the same file.
const PATIENCE: Duration = Duration::from_secs(60);

/// What tells one sweep from another. Its shards all have the same.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    /// The name of the ruleset.
    pub ruleset: String,
    /// Which of its positions are swept.
    pub family: String,
    /// Colder positions are left out.
    pub min_temperature: Option<String>,
    /// How many chunks the whole sweep has.
    pub chunks: usize,
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.ruleset, self.family)?;
        self.min_temperature.iter().try_for_each(|least| write!(f, ", of temperature {least} or more"))
    }
}

/// An open sweep file.
pub struct Store {
    connection: Connection,
    path: PathBuf,
    pub(crate) description: Description,
    waiting: Vec<Batch>,
    committed: Instant,
}

fn fault(path: &Path, what: impl fmt::Display) -> Error {
    Error::invalid(format!("{}: {what}", path.display()))
}

/// Refuses anything but a sweep or an empty file, before SQLite can touch it.
fn check_header(path: &Path) -> Result<()> {
    let mut header = Vec::new();
    match File::open(path).and_then(|file| file.take(100).read_to_end(&mut header)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(fault(path, error)),
        Err(_) | Ok(0) => Ok(()),
        Ok(100) if header.starts_with(b"SQLite format 3\0") && header[68..72] == APPLICATION_ID => {
            match u32::from_be_bytes([header[60], header[61], header[62], header[63]]) {
                FORMAT => Ok(()),
                format => Err(fault(
                    path,
                    format!(
                        "this sweep is in format {format}, and this upstar reads format {FORMAT}; use a newer one"
                    ),
                )),
            }
        }
        Ok(_) => Err(fault(path, "this is not a sweep file")),
    }
}

/// Connects, and reads which sweep the file holds. An empty file is first given `new`, if there is one.
fn connect(path: &Path, new: Option<&Description>) -> rusqlite::Result<(Connection, Option<Description>)> {
    let create = if new.is_some() { OpenFlags::SQLITE_OPEN_CREATE } else { OpenFlags::empty() };
    // With a folder in front, no name means anything special to SQLite.
    let mut connection =
        Connection::open_with_flags(Path::new(".").join(path), OpenFlags::SQLITE_OPEN_READ_WRITE | create)?;
    connection.busy_timeout(PATIENCE)?;
    connection.pragma_update(None, "cache_size", -64_000)?;
    let behaviour =
        if new.is_some() { TransactionBehavior::Immediate } else { TransactionBehavior::Deferred };
    let transaction = connection.transaction_with_behavior(behaviour)?;
    let description = if transaction.table_exists(None, "sweep")? {
        Some(transaction.query_row(
            "SELECT ruleset, family, min_temperature, chunks FROM sweep",
            [],
            |row| {
                let (ruleset, family, min_temperature) = (row.get(0)?, row.get(1)?, row.get(2)?);
                Ok(Description { ruleset, family, min_temperature, chunks: row.get(3)? })
            },
        )?)
    } else if let Some(new) = new {
        transaction.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
        transaction.pragma_update(None, "user_version", FORMAT)?;
        transaction.execute_batch(SCHEMA)?;
        let values = params![new.ruleset, new.family, new.min_temperature, new.chunks];
        transaction.execute("INSERT INTO sweep VALUES (?, ?, ?, ?)", values)?;
        Some(new.clone())
    } else {
        None
    };
    transaction.commit()?;
    Ok((connection, description))
}

impl Store {
    fn open(path: &Path, new: Option<&Description>) -> Result<Store> {
        check_header(path)?;
        let (connection, description) = connect(path, new).map_err(|error| fault(path, error))?;
        let description = description.ok_or_else(|| fault(path, "this file holds no sweep yet"))?;
        Ok(Store {
            connection,
            path: path.to_owned(),
            description,
            waiting: Vec::new(),
            committed: Instant::now(),
        })
    }

    pub(crate) fn existing(path: &Path) -> Result<Store> {
        path.metadata().map_err(|error| fault(path, error))?;
        Store::open(path, None)
    }

    /// Creates the file of this sweep, or opens it to carry on. Any other file is refused untouched.
    pub fn resume(path: &Path, description: &Description) -> Result<Store> {
        let store = Store::open(path, Some(description))?;
        store.expect(description)?;
        Ok(store)
    }

    fn expect(&self, wanted: &Description) -> Result<()> {
        let found = &self.description;
        if found == wanted {
            return Ok(());
        }
        Err(fault(
            &self.path,
            format!("this file holds a different sweep\n  it has: {found}\n  wanted: {wanted}"),
        ))
    }

    pub(crate) fn query<T>(&self, job: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        job(&self.connection).map_err(|error| fault(&self.path, error))
    }

    /// The chunks of this shard that the file lacks.
    pub fn pending(&self, shard: Shard) -> Result<Vec<usize>> {
        let done: HashSet<usize> = self
            .query(|db| db.prepare("SELECT chunk FROM chunks")?.query_map([], |row| row.get(0))?.collect())?;
        Ok((0..self.description.chunks).filter(|chunk| shard.has(*chunk) && !done.contains(chunk)).collect())
    }

    /// Takes the results of a chunk, which will be committed soon.
    pub fn add(&mut self, batch: Batch) -> Result<()> {
        self.waiting.push(batch);
        if self.committed.elapsed() < COMMIT_INTERVAL { Ok(()) } else { self.commit() }
    }

    /// Writes all the results that are waiting, or none.
    pub fn commit(&mut self) -> Result<()> {
        let batches = mem::take(&mut self.waiting);
        let written = self.write(|db| {
            let mut mark = db.prepare(&format!("{ADD_CHUNKS} VALUES (?, ?)"))?;
            let mut insert = db.prepare(&format!("{ADD_POSITIONS} VALUES (?, ?, ?, ?, ?)"))?;
            for Batch { chunk, evaluated, rows } in &batches {
                mark.execute([chunk, evaluated])?;
                for (Row { position, value, temperature, outcome }, nearest) in rows {
                    insert.execute(params![position, value, nearest, temperature, outcome])?;
                }
            }
            Ok(())
        });
        self.committed = Instant::now();
        written
    }

    fn write(&mut self, job: impl FnOnce(&Connection) -> rusqlite::Result<()>) -> Result<()> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate);
        transaction.and_then(|transaction| job(&transaction).and_then(|()| transaction.commit())).map_err(
            |error| {
                fault(
                    &self.path,
                    format!("{error}; what was written before is safe, and the same command carries on"),
                )
            },
        )
    }

    fn absorb(&mut self, source: &Store) -> Result<()> {
        self.write(|db| {
            // One snapshot, since the source may still be growing.
            let snapshot = source.connection.unchecked_transaction()?;
            for (table, add) in [("chunks", ADD_CHUNKS), ("positions", ADD_POSITIONS)] {
                let mut select = snapshot.prepare(&format!("SELECT * FROM {table}"))?;
                let columns = select.column_count();
                let mut insert = db.prepare(&format!("{add} VALUES ({})", vec!["?"; columns].join(", ")))?;
                let mut rows = select.query([])?;
                while let Some(row) = rows.next()? {
                    spend(8);
                    for column in 0..columns {
                        insert
                            .raw_bind_parameter(column + 1, row.get::<_, rusqlite::types::Value>(column)?)?;
                    }
                    insert.raw_execute()?;
                }
            }
            Ok(())
        })
    }
}

// A chunk that was done twice gave the same rows twice.
const ADD_CHUNKS: &str = "INSERT OR IGNORE INTO chunks";
const ADD_POSITIONS: &str = "INSERT OR IGNORE INTO positions";

/// When a sweep is stopped, what it has finished is kept if it can be. Otherwise it is done again later.
impl Drop for Store {
    fn drop(&mut self) {
        if !self.waiting.is_empty() {
            _ = self.commit();
        }
    }
}

/// Adds the shards of one sweep to `out`. Nothing is written unless they all belong together.
pub fn merge(shards: &[PathBuf], out: &Path) -> Result<()> {
    let first = shards.first().ok_or_else(|| Error::invalid("there are no files to merge"))?;
    let description = Store::existing(first)?.description.clone();
    shards.iter().try_for_each(|shard| Store::existing(shard)?.expect(&description))?;
    let mut store = Store::resume(out, &description)?;
    let mut others = shards.iter().filter(|shard| shard.canonicalize().ok() != out.canonicalize().ok());
    others.try_for_each(|shard| store.absorb(&Store::existing(shard)?))
}

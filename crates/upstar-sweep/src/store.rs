//! The SQLite file. Its schema is described in docs/sweeps.md.

pub(crate) mod formats;
mod patience;

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use formats::FORMAT;
use patience::{PATIENCE, is_busy, patiently};
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior, params};
use serde::{Deserialize, Serialize};
use upstar::internal::spend;
use upstar_calc::{Error, Result};

use crate::{Batch, Row, Shard};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"UPSW");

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
    outcome TEXT NOT NULL,
    size INTEGER
);";

/// Results wait about this long, so that one commit serves many chunks.
const COMMIT_INTERVAL: Duration = Duration::from_millis(500);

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
    /// Every text that `family` is known to have for this sweep.
    families: BTreeSet<String>,
    waiting: Vec<Batch>,
    committed: Instant,
    /// Since when another program has kept it from committing.
    refused: Option<Instant>,
}

const NOT_A_SWEEP: &str = "this is not a sweep file";

fn fault(path: &Path, what: impl fmt::Display) -> Error {
    Error::invalid(format!("{}: {what}", path.display()))
}

fn in_words(error: &rusqlite::Error) -> String {
    match error.sqlite_error() {
        _ if is_busy(error) => format!("another program has kept it locked for {} s", PATIENCE.as_secs()),
        Some(failure) if failure.code == ErrorCode::NotADatabase => NOT_A_SWEEP.to_owned(),
        Some(failure) if failure.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_WRITE => {
            format!("{error}: it may have reached a quota, or the limit on the size of a file")
        }
        _ => error.to_string(),
    }
}

/// What a file turns out to be.
enum Contents {
    Sweep(Description, BTreeSet<String>),
    OtherFormat(u32),
    Nothing,
    Foreign,
}

/// Only SQLite may open the file. Closing any other handle on it would drop the locks of this whole process.
fn connect(path: &Path, may_create: bool) -> rusqlite::Result<Connection> {
    let create = if may_create { OpenFlags::SQLITE_OPEN_CREATE } else { OpenFlags::empty() };
    // With a folder in front, no name means anything special to SQLite.
    let connection =
        Connection::open_with_flags(Path::new(".").join(path), OpenFlags::SQLITE_OPEN_READ_WRITE | create)?;
    connection.busy_timeout(patience::MOMENT)?;
    Ok(connection)
}

fn contents(db: &Connection, path: &Path) -> rusqlite::Result<Contents> {
    let id: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let format = formats::format(db)?;
    if id != APPLICATION_ID {
        // SQLite takes a file of one byte for an empty one.
        let is_empty = path.metadata().is_ok_and(|file| file.len() == 0);
        return Ok(if is_empty { Contents::Nothing } else { Contents::Foreign });
    } else if !(1..=FORMAT).contains(&format) {
        return Ok(Contents::OtherFormat(format));
    }
    let description =
        db.query_row("SELECT ruleset, family, min_temperature, chunks FROM sweep", [], |row| {
            let (ruleset, family, min_temperature, chunks) = row.try_into()?;
            Ok(Description { ruleset, family, min_temperature, chunks })
        })?;
    let mut families = BTreeSet::new();
    if db.table_exists(None, "sweep_aliases")? {
        let mut aliases = db.prepare("SELECT family FROM sweep_aliases")?;
        families = aliases.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    }
    families.insert(description.family.clone());
    Ok(Contents::Sweep(description, families))
}

/// Reads which sweep the file holds. An empty file is first given `new`, if there is one.
fn identify(db: &mut Connection, path: &Path, new: Option<&Description>) -> rusqlite::Result<Contents> {
    let found = contents(&*db.transaction()?, path)?;
    let (Contents::Nothing, Some(new)) = (&found, new) else { return Ok(found) };
    let transaction = db.transaction_with_behavior(TransactionBehavior::Exclusive)?;
    // Another process may have come first.
    if let Contents::Nothing = contents(&transaction, path)? {
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FORMAT)?;
        transaction.execute_batch(SCHEMA)?;
        let values = params![new.ruleset, new.family, new.min_temperature, new.chunks];
        transaction.execute("INSERT INTO sweep VALUES (?, ?, ?, ?)", values)?;
    }
    let found = contents(&transaction, path)?;
    transaction.commit().map(|()| found)
}

impl Store {
    fn open(path: &Path, new: Option<&Description>) -> Result<Store> {
        let failed = |error| fault(path, in_words(&error));
        let mut connection = connect(path, new.is_some()).map_err(failed)?;
        let found = patiently(|| {
            connection.pragma_update(None, "cache_size", -64_000)?;
            identify(&mut connection, path, new)
        });
        let (description, families) = match found.map_err(failed)? {
            Contents::Sweep(description, families) => (description, families),
            Contents::OtherFormat(format) => {
                let message = format!(
                    "this sweep is in format {format}, and this upstar reads formats 1 to {FORMAT}; use a newer one"
                );
                return Err(fault(path, message));
            }
            Contents::Nothing => return Err(fault(path, "this file holds no sweep yet")),
            Contents::Foreign => return Err(fault(path, NOT_A_SWEEP)),
        };
        let (path, committed) = (path.to_owned(), Instant::now());
        Ok(Store { connection, path, description, families, waiting: Vec::new(), committed, refused: None })
    }

    pub(crate) fn existing(path: &Path) -> Result<Store> {
        path.metadata().map_err(|error| fault(path, error))?;
        Store::open(path, None)
    }

    /// Creates the file of this sweep, or opens it to carry on. Any other file is refused untouched.
    pub fn resume(path: &Path, description: &Description) -> Result<Store> {
        Store::resume_as(path, description, BTreeSet::new())
    }

    /// Resumes a sweep whose family other files may give by one of these texts. The file learns them
    /// all, so that it can be merged with those.
    pub fn resume_as(
        path: &Path,
        description: &Description,
        mut families: BTreeSet<String>,
    ) -> Result<Store> {
        families.insert(description.family.clone());
        let mut store = Store::open(path, Some(description))?;
        store.expect(description, &families)?;
        if store.query(formats::format)? != FORMAT {
            let migrate = |db: &Connection| write(db, |db| formats::migrate(db, description));
            patiently(|| patience::watched(&mut store.connection, migrate))
                .map_err(|error| store.unwritten(&error))?;
        }
        if !families.is_subset(&store.families) {
            let learn = |db: &Connection| {
                db.execute("CREATE TABLE IF NOT EXISTS sweep_aliases (family TEXT PRIMARY KEY)", [])?;
                let mut insert = db.prepare("INSERT OR IGNORE INTO sweep_aliases VALUES (?)")?;
                families.iter().try_for_each(|family| insert.execute([family]).map(drop))
            };
            patiently(|| write(&store.connection, learn)).map_err(|error| store.unwritten(&error))?;
        }
        Ok(store)
    }

    fn expect(&self, wanted: &Description, families: &BTreeSet<String>) -> Result<()> {
        let found = &self.description;
        let is_alike = *found == Description { family: found.family.clone(), ..wanted.clone() };
        if is_alike && !self.families.is_disjoint(families) {
            return Ok(());
        }
        Err(fault(
            &self.path,
            format!("this file holds a different sweep\n  it has: {found}\n  wanted: {wanted}"),
        ))
    }

    /// Runs a job that only reads, within the budget.
    pub(crate) fn query<T>(&mut self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        patiently(|| patience::watched(&mut self.connection, &job))
            .map_err(|error| fault(&self.path, in_words(&error)))
    }

    /// The chunks of this shard that the file lacks.
    pub fn pending(&mut self, shard: Shard) -> Result<Vec<usize>> {
        let done: HashSet<usize> = self
            .query(|db| db.prepare("SELECT chunk FROM chunks")?.query_map([], |row| row.get(0))?.collect())?;
        Ok((0..self.description.chunks).filter(|chunk| shard.has(*chunk) && !done.contains(chunk)).collect())
    }

    /// Takes the results of a chunk, which will be committed soon. A reader delays that, but not the sweep.
    pub fn add(&mut self, batch: Batch) -> Result<()> {
        self.waiting.push(batch);
        if self.committed.elapsed() < COMMIT_INTERVAL { Ok(()) } else { self.commit_if_free().map(drop) }
    }

    /// Writes all the results that are waiting, or none. It waits for other programs within the budget.
    pub fn commit(&mut self) -> Result<()> {
        while !self.commit_if_free()? {
            patience::look_up();
        }
        Ok(())
    }

    /// Commits without waiting, and says whether the results are written.
    pub fn commit_if_free(&mut self) -> Result<bool> {
        if self.waiting.is_empty() {
            return Ok(true);
        }
        let written = write(&self.connection, |db| {
            let mut mark = db.prepare(&format!("{ADD_CHUNKS} VALUES (?, ?)"))?;
            let mut insert = db.prepare(&format!("{ADD_POSITIONS} VALUES (?, ?, ?, ?, ?, ?)"))?;
            for Batch { chunk, evaluated, rows } in &self.waiting {
                mark.execute([chunk, evaluated])?;
                for (Row { position, value, temperature, outcome, size }, nearest) in rows {
                    insert.execute(params![position, value, nearest, temperature, outcome, size])?;
                }
            }
            Ok(())
        });
        self.committed = Instant::now();
        if written.as_ref().is_err_and(is_busy)
            && self.refused.get_or_insert(self.committed).elapsed() < PATIENCE
        {
            return Ok(false);
        }
        self.waiting.clear();
        self.refused = None;
        written.map(|()| true).map_err(|error| self.unwritten(&error))
    }

    fn unwritten(&self, error: &rusqlite::Error) -> Error {
        let advice = "what was written before is safe, and the same command carries on";
        fault(&self.path, format!("{}; {advice}", in_words(error)))
    }

    fn absorb(&mut self, source: &Store) -> Result<()> {
        let copy = |db: &Connection| {
            // One snapshot, since the source may still be growing.
            let snapshot = source.connection.unchecked_transaction()?;
            let size = formats::size(&snapshot, &source.description)?;
            let positions =
                format!("position, value, temperature, exact_temperature, outcome, {size} FROM positions");
            for (what, add) in [("* FROM chunks", ADD_CHUNKS), (&positions, ADD_POSITIONS)] {
                let mut select = snapshot.prepare(&format!("SELECT {what}"))?;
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
        };
        patiently(|| write(&self.connection, copy)).map_err(|error| self.unwritten(&error))
    }
}

/// One transaction. It takes its whole lock first, so that it waits for readers only there.
fn write(db: &Connection, job: impl FnOnce(&Connection) -> rusqlite::Result<()>) -> rusqlite::Result<()> {
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Exclusive)?;
    job(&transaction).and_then(|()| transaction.commit())
}

// A chunk that was done twice gave the same rows twice.
const ADD_CHUNKS: &str = "INSERT OR IGNORE INTO chunks";
const ADD_POSITIONS: &str = "INSERT OR IGNORE INTO positions";

/// When a sweep is stopped, what it has finished is kept if it can be. Otherwise it is done again later.
impl Drop for Store {
    fn drop(&mut self) {
        _ = self.commit_if_free();
    }
}

/// Adds the shards of one sweep to `out`. Nothing is written unless they all belong together.
pub fn merge(shards: &[PathBuf], out: &Path) -> Result<()> {
    let identity =
        |shard: &PathBuf| Store::existing(shard).map(|it| (it.description.clone(), it.families.clone()));
    let identities = shards.iter().map(identity).collect::<Result<Vec<_>>>()?;
    // The shard that knows most texts for the family can vouch for the others.
    let best = identities.into_iter().rev().max_by_key(|(_, families)| families.len());
    let (description, families) = best.ok_or_else(|| Error::invalid("there are no files to merge"))?;
    shards.iter().try_for_each(|shard| Store::existing(shard)?.expect(&description, &families))?;
    let mut store = Store::resume_as(out, &description, families)?;
    let mut others = shards.iter().filter(|shard| shard.canonicalize().ok() != out.canonicalize().ok());
    others.try_for_each(|shard| store.absorb(&Store::existing(shard)?))
}

#[cfg(test)]
mod tests;

//! A checkpoint on the disk. It is only ever replaced whole, so a run that is killed leaves the last one.
//!
//! | Bytes | Contents |
//! |---|---|
//! | 18 | `upstar checkpoint` and a line feed |
//! | 4 | The version |
//! | 8 | The length of the question |
//! | | The question in UTF-8, and then the ledger |
//! | 4 | The CRC-32 of all that comes before |
//!
//! Numbers have their lowest byte first. Every version keeps the first two fields and the last.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use flate2::{CrcReader, CrcWriter};
use upstar::internal::{Ledger, excerpt, reserve, spend};
use upstar_calc::Error;
use upstar_calc::formats::replace::{Draft, replace, resolved};

use super::lock::Lock;

const MAGIC: &[u8; 18] = b"upstar checkpoint\n";
const VERSION: u32 = 1;
const CHECKSUM_BYTES: u64 = 4;

pub(super) struct CheckpointFile {
    /// As the user wrote it.
    name: PathBuf,
    path: PathBuf,
    question: String,
    _lock: Lock,
    /// The ledger's count of changes when it was last written.
    changes: Option<u64>,
}

/// Why a file is not taken.
enum Refusal {
    NotACheckpoint,
    Damaged(String),
    Version(u32),
    Question(String),
    Unusable(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        match error.kind() {
            ErrorKind::InvalidData => Refusal::Damaged(error.to_string()),
            ErrorKind::UnexpectedEof => Refusal::Damaged("it ends too soon".into()),
            _ => Refusal::Unusable(error),
        }
    }
}

impl Refusal {
    fn about(self, name: &Path) -> Error {
        let name = name.display();
        let fault = match self {
            Refusal::Unusable(error) => {
                return Error::invalid(format!("cannot use {name} as a checkpoint: {error}"));
            }
            Refusal::NotACheckpoint => format!("{name} is not a checkpoint"),
            Refusal::Damaged(how) => format!("the checkpoint {name} is damaged: {how}"),
            Refusal::Version(version) => {
                format!("the checkpoint {name} has version {version}, which needs a later upstar")
            }
            Refusal::Question(other) => {
                format!("the checkpoint {name} belongs to another question, '{}'", excerpt(&other))
            }
        };
        Error::invalid(format!("{fault}. It is left as it is; name another file to start afresh"))
    }
}

/// A question without the blanks outside its strings.
fn gist(question: &str) -> impl Iterator<Item = char> {
    let mut is_quoted = false;
    question.chars().filter(move |&letter| {
        is_quoted ^= letter == '"';
        is_quoted || !letter.is_whitespace()
    })
}

fn field<const N: usize>(source: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    source.read_exact(&mut bytes).map(|()| bytes)
}

/// Keeps other runs from the file, and reads it.
fn take(path: &Path, question: &str) -> Result<(Lock, Ledger), Refusal> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(Refusal::NotACheckpoint);
    }
    Ok((Lock::beside(path)?, load(path, question)?))
}

/// What the file holds, if there is one. It is closed again, since Windows cannot replace a file that is open.
fn load(path: &Path, question: &str) -> Result<Ledger, Refusal> {
    // A file that may not be written is refused before any work is done.
    let mut file = match File::options().read(true).write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Ledger::open(None)?),
        opened => opened?,
    };
    let length = file.metadata()?.len();
    if length == 0 {
        return Ok(Ledger::open(None)?);
    }
    if field(&mut file).ok().as_ref() != Some(MAGIC) {
        return Err(Refusal::NotACheckpoint);
    }
    file.rewind()?;
    let mut summed = CrcReader::new((&file).take(length - CHECKSUM_BYTES));
    while io::copy(&mut (&mut summed).take(1 << 20), &mut io::sink())? > 0 {
        spend(1 << 10);
    }
    if summed.crc().sum() != u32::from_le_bytes(field(&mut &file)?) {
        return Err(Refusal::Damaged("its checksum is wrong".into()));
    }
    file.rewind()?;
    let mut source = BufReader::new((&file).take(length - CHECKSUM_BYTES));
    field::<{ MAGIC.len() }>(&mut source)?;
    match u32::from_le_bytes(field(&mut source)?) {
        VERSION => {}
        version => return Err(Refusal::Version(version)),
    }
    let (mut own, bytes) = (String::new(), u64::from_le_bytes(field(&mut source)?).min(length));
    reserve(bytes as usize, 1);
    (&mut source).take(bytes).read_to_string(&mut own)?;
    if !gist(&own).eq(gist(question)) {
        return Err(Refusal::Question(own));
    }
    Ok(Ledger::open(Some(&mut source))?)
}

impl CheckpointFile {
    /// Reads the file, or else starts it, so that a place which cannot be written shows before any work is done.
    pub fn open(name: &Path, question: &str) -> Result<(CheckpointFile, Ledger), Error> {
        let path = resolved(name);
        let (lock, ledger) = take(&path, question).map_err(|refusal| refusal.about(name))?;
        let held = ledger.holdings();
        let changes = (held.results > 0).then_some(held.changes);
        let mut file =
            CheckpointFile { name: name.into(), path, question: question.into(), _lock: lock, changes };
        file.save(&ledger)?;
        Ok((file, ledger))
    }

    /// Writes the ledger, unless it has nothing new.
    pub fn save(&mut self, ledger: &Ledger) -> Result<(), Error> {
        let changes = Some(ledger.holdings().changes);
        if changes != self.changes {
            let failed = |error| {
                Error::invalid(format!("cannot write the checkpoint {}: {error}", self.name.display()))
            };
            replace(&self.path, Draft::Fixed, |out| self.write(out, ledger)).map_err(failed)?;
            self.changes = changes;
        }
        Ok(())
    }

    fn write(&self, file: &mut dyn Write, ledger: &Ledger) -> io::Result<()> {
        let (mut out, length) = (CrcWriter::new(file), self.question.len() as u64);
        out.write_all(
            &[MAGIC, &VERSION.to_le_bytes()[..], &length.to_le_bytes(), self.question.as_bytes()].concat(),
        )?;
        ledger.write(&mut out)?;
        let checksum = out.crc().sum();
        out.into_inner().write_all(&checksum.to_le_bytes())
    }
}

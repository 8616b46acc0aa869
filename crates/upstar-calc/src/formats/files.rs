//! The files that a command reads and writes, remembered so that it never writes over one of its own.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::replace::{Draft, replace, resolved};
use super::text::read_file;
use crate::{Error, Result};

/// The files in use. Its clones share them.
#[derive(Clone, Debug, Default)]
pub struct Files(Arc<Mutex<Used>>);

#[derive(Debug, Default)]
struct Used {
    inputs: BTreeSet<PathBuf>,
    outputs: BTreeSet<PathBuf>,
}

/// Whether `path` is one of these files, however it is spelled. A device or a pipe has no contents to lose.
fn is_among(path: &Path, others: &BTreeSet<PathBuf>) -> bool {
    match path.metadata() {
        Ok(found) => {
            let is_same =
                |other: &PathBuf| other.is_file() && same_file::is_same_file(path, other).unwrap_or(false);
            found.is_file() && others.iter().any(is_same)
        }
        Err(_) => others.contains(&resolved(path)),
    }
}

fn both_read_and_written(path: &Path) -> Error {
    Error::invalid(format!(
        "{} is an input, and writing the output would replace it; give the output another name",
        path.display()
    ))
}

impl Files {
    fn used(&self) -> MutexGuard<'_, Used> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes a file that is to be read. It is an error if it is an output.
    pub fn add_input(&self, path: &Path) -> Result<()> {
        let mut used = self.used();
        used.inputs.insert(resolved(path));
        if is_among(path, &used.outputs) { Err(both_read_and_written(path)) } else { Ok(()) }
    }

    /// Notes a file that is to be written, before the work is done. It is an error if it is already in use.
    pub fn add_output(&self, path: &Path) -> Result<()> {
        self.refuse_input(path)?;
        let mut used = self.used();
        if is_among(path, &used.outputs) {
            let path = path.display();
            return Err(Error::invalid(format!(
                "two outputs would go to {path}; each needs a file of its own"
            )));
        }
        used.outputs.insert(resolved(path));
        Ok(())
    }

    /// Ends a command. Its inputs are still remembered, because a variable may hold what was read.
    pub fn forget_outputs(&self) {
        self.used().outputs.clear();
    }

    /// The text of an input.
    pub fn read(&self, path: &Path) -> Result<String> {
        self.add_input(path).and_then(|()| read_file(path))
    }

    /// Replaces a file whole, unless it is an input.
    pub fn write(&self, path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.refuse_input(path)?;
        replace(path, Draft::Unique, write)
            .map_err(|error| Error::invalid(format!("cannot write {}: {error}", path.display())))
    }

    fn refuse_input(&self, path: &Path) -> Result<()> {
        if is_among(path, &self.used().inputs) { Err(both_read_and_written(path)) } else { Ok(()) }
    }
}

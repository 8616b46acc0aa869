//! What keeps two runs from one checkpoint. It is a file of its own, because the checkpoint is replaced at each save.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// The system releases it when the process ends, so a file that a killed run left stops nobody.
pub(super) struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    pub fn beside(checkpoint: &Path) -> io::Result<Lock> {
        let path = checkpoint.with_added_extension("upstar-lock");
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        // Any other error is that of a file system with no locks.
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let file = Handle::from_file(file)?;
        // A run that was just ending may have removed the file since it was opened.
        if is_held || Handle::from_path(&path).ok().as_ref() != Some(&file) {
            return Err(io::Error::other("another run is using it"));
        }
        Ok(Lock { path, _file: file })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

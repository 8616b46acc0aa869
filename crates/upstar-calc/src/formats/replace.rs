//! The one way in which a file is written. It is replaced whole, so a write that fails leaves the old file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

const DRAFT_SUFFIX: &str = ".upstar-draft";
/// A longer chain of links is taken for a cycle, as Linux takes it.
const MOST_LINKS: usize = 40;

/// What the draft is called until it takes the file's name.
#[derive(Clone, Copy)]
pub enum Draft {
    /// A name of its own, so that two writers never share a draft.
    Unique,
    /// The file's name with a suffix, so that what a killed run left is cleared. The writer must keep others out.
    Fixed,
}

/// Whether the path names a descriptor that is already open, as `/dev/stdout` comes to.
fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/proc") || path.starts_with("/dev/fd")
}

/// The path with its links followed. The file itself need not exist.
pub fn resolved(path: &Path) -> PathBuf {
    let in_true_folder = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        path = in_true_folder(&path).unwrap_or(path);
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = path.with_file_name("").join(target),
            _ => break,
        }
    }
    path
}

/// Gives a file the contents that `write` writes. Links and permissions stay, and a device or a pipe is written to.
pub fn replace(
    path: &Path,
    draft: Draft,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    let target = resolved(path);
    // Opening it also refuses a file that may not be written, which renaming would replace all the same.
    let permissions = match File::options().append(true).open(path) {
        Ok(old) => match old.metadata()? {
            found if found.is_file() && !is_descriptor(&target) => Some(found.permissions()),
            _ => return fill(&old),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let (Some(folder), Some(name)) = (target.parent(), target.file_name()) else {
        return Err(io::Error::other("this is not the name of a file"));
    };
    let mut naming = tempfile::Builder::new();
    naming.suffix(DRAFT_SUFFIX);
    if let Draft::Fixed = draft {
        naming.prefix(name).rand_bytes(0);
        // Usually there is none.
        _ = fs::remove_file(target.with_added_extension(&DRAFT_SUFFIX[1..]));
    }
    let (file, draft) = naming.make_in(folder, |draft| File::create_new(draft))?.into_parts();
    // Some file systems have no permissions.
    _ = permissions.map(|permissions| file.set_permissions(permissions));
    fill(&file)?;
    // Or else a power cut could leave the name on a file that is not yet written.
    file.sync_all()?;
    // Windows cannot rename a file that is open.
    drop(file);
    Ok(draft.persist(&target)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.txt");
        fs::write(&path, "old").unwrap();
        for draft in [Draft::Unique, Draft::Fixed] {
            let failing =
                |out: &mut dyn Write| out.write_all(&[0; 1 << 16]).and(Err(io::Error::other("full")));
            assert_eq!(replace(&path, draft, failing).unwrap_err().to_string(), "full");
            assert_eq!(fs::read_to_string(&path).unwrap(), "old");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_stay() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [link, file] = ["link", "file"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        replace(&link, Draft::Unique, |out| out.write_all(b"first")).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, Draft::Unique, |out| out.write_all(b"second")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "second");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}

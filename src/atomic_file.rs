//! Replacing a file whole or not at all.
//!
//! The content goes to a hidden temporary file in the same folder, which takes the real name only
//! once it is complete.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::destination::{folder_of, follow_links};

const PREFIX: &str = ".mazewing-";

/// The temporary files that are being written, for the signal handler to remove.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes a path off the [`UNFINISHED`] list when it is dropped.
struct Registration(PathBuf);

impl Drop for Registration {
    fn drop(&mut self) {
        unfinished().retain(|other| *other != self.0);
    }
}

/// A file that is written beside another and then takes its name. Dropped unfinished, it is
/// removed.
pub struct AtomicFile {
    temporary: NamedTempFile,
    target: PathBuf,
    _registration: Registration,
}

impl AtomicFile {
    /// Begins to replace `path` or, if that is a symbolic link, the file that it leads to.
    pub fn create(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        let old_permissions = fs::metadata(&target).map(|old| old.permissions()).ok();
        // Renaming needs permission for the folder only, so it would replace a read-only file.
        if old_permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "this file is read-only"));
        }
        let temporary =
            tempfile::Builder::new().prefix(PREFIX).make_in(folder_of(&target), create_listed)?;
        let registration = Registration(temporary.path().into());
        if let Some(permissions) = old_permissions {
            temporary.as_file().set_permissions(permissions)?;
        }
        Ok(Self { temporary, target, _registration: registration })
    }

    pub fn file(&self) -> &File {
        self.temporary.as_file()
    }

    /// Gives the file its real name.
    pub fn finish(self) -> io::Result<()> {
        self.temporary.persist(&self.target)?;
        Ok(())
    }
}

/// Creates a file with the usual permissions, rather than a temporary file's private ones.
fn create_listed(path: &Path) -> io::Result<File> {
    // The lock comes first, so that a signal cannot find the file made but not yet listed.
    let mut unfinished = unfinished();
    let file = File::create_new(path)?;
    unfinished.push(path.into());
    Ok(file)
}

/// From now on, a signal that ends the program first removes the temporary files. They are hidden,
/// and may be huge.
pub fn remove_if_interrupted() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        crate::interrupt::before_dying(|| {
            let unfinished = unfinished();
            for path in unfinished.iter() {
                let _ = fs::remove_file(path);
            }
            // The lock is never released, so that no other temporary file is made meanwhile.
            std::mem::forget(unfinished);
        });
    });
}

/// Removes the temporary files that killed processes have left in a folder. One that cannot be
/// removed does no harm.
pub fn remove_abandoned(folder: &Path) {
    const FAR_LONGER_THAN_ANY_WRITE: Duration = Duration::from_secs(24 * 60 * 60);
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_ours && age(&entry) > Some(FAR_LONGER_THAN_ANY_WRITE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

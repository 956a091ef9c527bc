//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".mazewing-";

/// The drafts that are being written.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A draft's place among the unfinished.
struct Entry(PathBuf);

impl Drop for Entry {
    fn drop(&mut self) {
        unfinished().retain(|other| *other != self.0);
    }
}

/// A file that is written beside another and then takes its name. Dropped unfinished, it is
/// removed.
pub struct AtomicFile {
    file: NamedTempFile,
    path: PathBuf,
    _entry: Entry,
}

impl AtomicFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        // Through a link, the file to replace is the one that it leads to.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
        // Renaming asks only the folder's leave, and would undo this protection.
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "this file is read-only"));
        }
        // Opened as any new file is, so that it gets the usual permissions rather than a temporary
        // file's.
        let create = |draft: &Path| {
            let mut unfinished = unfinished();
            File::create_new(draft).inspect(|_| unfinished.push(draft.into()))
        };
        let file = tempfile::Builder::new().prefix(PREFIX).make_in(folder_of(&path), create)?;
        let draft = Self { _entry: Entry(file.path().into()), file, path };
        permissions.map_or(Ok(()), |permissions| draft.file().set_permissions(permissions))?;
        Ok(draft)
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

/// From now on, Ctrl-C removes the unfinished drafts, which are hidden and may be huge, and then
/// ends the program as usual.
pub fn remove_if_interrupted() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGINT, SIGTERM};
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            // Without this the file is written all the same.
            let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
                return;
            };
            std::thread::spawn(move || {
                let Some(signal) = signals.forever().next() else { return };
                // Held to the end, so that no other draft is begun.
                let unfinished = unfinished();
                unfinished.iter().for_each(|draft| drop(fs::remove_file(draft)));
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            });
        });
    }
}

/// Removes the drafts that killed processes have left in a folder. One that cannot be removed does
/// no harm.
pub fn remove_abandoned(folder: &Path) {
    const FAR_LONGER_THAN_ANY_WRITE: Duration = Duration::from_secs(24 * 60 * 60);
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && age(&entry) > Some(FAR_LONGER_THAN_ANY_WRITE)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

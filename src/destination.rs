//! What the path after `-o` leads to, which decides how it may be written.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io, process};

/// Linux gives up after as many.
const MOST_LINKS: usize = 40;

#[derive(Debug, PartialEq, Eq)]
pub enum Destination {
    Stdout,
    Stderr,
    /// A device, a pipe, or a file that the shell has opened, as `/dev/fd/3` is. It can be added
    /// to, but must not be replaced.
    Stream,
    /// An ordinary file at this path, which need not exist yet.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        Ok(match descriptor_number(&target) {
            Some(number) if number == "1" => Self::Stdout,
            Some(number) if number == "2" => Self::Stderr,
            Some(_) => Self::Stream,
            None if fs::metadata(path).is_ok_and(|old| !old.is_file()) => Self::Stream,
            None => Self::File(target),
        })
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a chain of symbolic links ends. Unlike [`fs::canonicalize`], this works when the last link
/// leads to nothing yet, and it stops at a file descriptor rather than at the file behind it.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() || descriptor_number(&path).is_some() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("this symbolic link leads round in a circle"))
}

/// The `N` of `/dev/fd/N`, by whichever name the path gives that folder.
fn descriptor_number(path: &Path) -> Option<&OsStr> {
    let folder = fs::canonicalize(folder_of(path)).ok()?;
    let own_process = PathBuf::from(format!("/proc/{}", process::id()));
    let holds_descriptors = folder == Path::new("/dev/fd")
        || (folder.starts_with(own_process) && folder.ends_with("fd"));
    path.file_name().filter(|_| holds_descriptors)
}

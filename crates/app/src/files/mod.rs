//! Choosing, reading and writing the player's files.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;

use std::path::Path;
use std::sync::Arc;

use mazewing_core::Maze;
use mazewing_core::internal::Phrase;
use mazewing_files::{Format, Warning, WriteOptions};
use mazewing_game::{Backup, Job, Progress, Run};

use crate::host::{Disk, waker};
use crate::shell::{Shell, Then};

pub use platform::Picker;

/// A file that has been read.
pub struct Picked {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The content of a file to save, and what the player should know about it.
pub type FileContent = Result<(Vec<u8>, Vec<Warning>), mazewing_files::Error>;

/// A file that another refers to by name, and that belongs in the same folder.
#[derive(Clone, Copy)]
pub struct Companion {
    name: &'static str,
    content: fn() -> Vec<u8>,
    /// The message that says what it is for.
    about: &'static str,
}

const TILESET: Companion = Companion {
    name: mazewing_files::TILESET_FILE,
    content: mazewing_files::tileset_picture,
    about: "saved-tileset",
};

fn in_one_slice<T>(work: impl FnOnce() -> T) -> impl FnMut(&Progress) -> Option<T> {
    let mut work = Some(work);
    move |_| work.take().map(|work| work())
}

/// Writes the files, and gives what the window then has to say.
fn store(
    disk: Disk,
    path: &Path,
    content: FileContent,
    companion: Option<Companion>,
    saved: impl FnOnce(&mut Shell) + Send + 'static,
) -> Then {
    let path = path.to_owned();
    let (bytes, warnings) = match content {
        Ok(content) => content,
        Err(error) => {
            return Box::new(move |shell| {
                let cause = shell.file_error(&path.display().to_string(), &error);
                shell.tell(shell.say("cannot-save"), cause);
            });
        }
    };
    let write = |path: &Path, bytes: &[u8]| {
        (disk.write)(path, bytes).map_err(|cause| format!("{}: {cause}", path.display()))
    };
    let add_companion = |()| {
        let Some(Companion { name, content, .. }) = companion else { return Ok(()) };
        let beside = path.with_file_name(name);
        // One that is there may have been repainted, and stays.
        if (disk.read)(&beside).is_ok() { Ok(()) } else { write(&beside, &content()) }
    };
    let written = write(&path, &bytes).and_then(add_companion);
    Box::new(move |shell| match written {
        Ok(()) => {
            shell.tell_saved(&path, companion, &warnings);
            saved(shell);
        }
        Err(cause) => shell.tell(shell.say("cannot-save"), cause),
    })
}

impl Shell {
    /// Asks where to save a file, suggesting `name`, and makes its content off the window's thread.
    /// `saved` follows a success.
    pub fn save_file(
        &mut self,
        name: &str,
        make: impl FnOnce() -> FileContent + Send + 'static,
        saved: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        self.save_in_slices(name, None, || in_one_slice(make), saved);
    }

    /// As [`save_file`](Self::save_file), with progress. `setup` gives the work, whose last slice
    /// gives the content. Nothing is written if it is cancelled before then.
    pub fn save_in_slices<S: FnMut(&Progress) -> Option<FileContent> + 'static>(
        &mut self,
        name: &str,
        companion: Option<Companion>,
        setup: impl FnOnce() -> S + Send + 'static,
        saved: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        let disk = self.host.disk;
        self.choose_destination(name, move |shell, path| {
            let work = move || {
                let mut slice = setup();
                let mut saved = Some(saved);
                let mut content = None;
                move |progress: &Progress| {
                    // Writing is a slice of its own, so that a cancel comes before it.
                    let Some(content) = content.take() else {
                        content = slice(progress);
                        return None;
                    };
                    Some(store(disk, &path, content, companion, saved.take()?))
                }
            };
            shell.await_job(shell.say("busy-saving"), Job::with_setup(&waker(&shell.ctx), work));
        });
    }

    fn tell_saved(&mut self, path: &Path, companion: Option<Companion>, warnings: &[Warning]) {
        // A browser does not tell whether a download was kept.
        let id = if cfg!(target_arch = "wasm32") { "downloading" } else { "saved-as" };
        let title = self.say_with(id, &[("file", &path.display())]);
        let about = companion.map(|it| self.say_with(it.about, &[("file", &it.name)]));
        let warnings = warnings.iter().map(|warning| self.style.text.phrase(warning.phrase()));
        let lines: Vec<String> = about.into_iter().chain(warnings).collect();
        if lines.is_empty() {
            self.toast(title);
        } else {
            self.tell(title, lines.join("\n"));
        }
    }

    /// Asks where to save a maze. `saved` follows a save that worked.
    pub fn save_maze(
        &mut self,
        maze: Arc<Maze>,
        format: Format,
        saved: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        let make = move || {
            let mut bytes = Vec::new();
            let warnings =
                mazewing_files::write(&maze, format, &WriteOptions::default(), &mut bytes)?;
            Ok((bytes, warnings))
        };
        let name = format!("maze.{}", format.file_ending());
        let companion = (format == Format::Tiled).then_some(TILESET);
        self.save_in_slices(&name, companion, || in_one_slice(make), saved);
    }

    /// Saves a run as a file, for a friend to race.
    pub fn save_run(&mut self, run: &Run) {
        self.save_bytes(&format!("run.{}", Run::EXTENSION), run.to_bytes());
    }

    pub fn save_backup(&mut self) {
        let bytes = self.profile.backup().to_bytes();
        self.save_bytes(&format!("mazewing-{}.{}", self.today(), Backup::EXTENSION), bytes);
    }

    pub fn save_bytes(&mut self, name: &str, bytes: Vec<u8>) {
        self.save_file(name, move || Ok((bytes, Vec::new())), |_| {});
    }

    /// Asks for a file and turns it into something else, off the window's thread.
    pub fn pick_and_read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(Vec<u8>) -> Result<T, mazewing_files::Error> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.pick_file(|shell, Picked { name, bytes }| {
            shell.work_once(
                shell.say("busy-reading"),
                move || read(bytes),
                move |shell, read| match read {
                    Ok(read) => then(shell, read),
                    Err(error) => shell.cannot_open(&name, &error),
                },
            );
        });
    }

    pub fn cannot_open(&mut self, file: &str, error: &mazewing_files::Error) {
        self.tell(self.say("cannot-open"), self.file_error(file, error));
    }

    /// The file, the line and the cause.
    fn file_error(&self, file: &str, error: &mazewing_files::Error) -> String {
        let cause = self.style.text.phrase(error.phrase());
        match error.line() {
            Some(line) => self
                .say_with("file-error-at", &[("file", &file), ("line", &line), ("cause", &cause)]),
            None => format!("{file}: {cause}"),
        }
    }

    /// Sentences from the libraries, one to a line.
    pub fn sentences<'a>(&self, phrases: impl IntoIterator<Item = &'a Phrase>) -> String {
        phrases
            .into_iter()
            .map(|phrase| self.style.text.phrase(phrase))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

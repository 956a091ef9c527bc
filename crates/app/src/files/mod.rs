//! Choosing, reading and writing the player's files.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;

use std::sync::Arc;

use mazewing_core::Maze;
use mazewing_core::internal::Phrase;
use mazewing_files::{Format, Warning, WriteOptions};
use mazewing_game::{Backup, Run};

use crate::shell::Shell;

pub use platform::Picker;

/// A file that has been read.
pub struct Picked {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The content of a file to save, and what the player should know about it.
pub type FileContent = Result<(Vec<u8>, Vec<Warning>), mazewing_files::Error>;

impl Shell {
    /// Asks where to save a file, suggesting `name`, and makes its content off the window's thread.
    /// `saved` follows a success.
    pub fn save_file(
        &mut self,
        name: &str,
        make: impl FnOnce() -> FileContent + Send + 'static,
        saved: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        let write = self.host.disk.write;
        self.choose_destination(name, move |shell, path| {
            let shown = path.display().to_string();
            let work =
                move || make().map(|(bytes, warnings)| write(&path, &bytes).map(|()| warnings));
            shell.work_once(shell.say("busy-saving"), work, move |shell, result| match result {
                Ok(Ok(warnings)) => {
                    // A browser does not tell whether a download was kept.
                    let id = if cfg!(target_arch = "wasm32") { "downloading" } else { "saved-as" };
                    let title = shell.say_with(id, &[("file", &shown)]);
                    let warnings = shell.sentences(warnings.iter().map(Warning::phrase));
                    if warnings.is_empty() {
                        shell.toast(title);
                    } else {
                        shell.tell(title, warnings);
                    }
                    saved(shell);
                }
                Ok(Err(cause)) => shell.tell(shell.say("cannot-save"), format!("{shown}: {cause}")),
                Err(error) => {
                    shell.tell(shell.say("cannot-save"), shell.file_error(&shown, &error));
                }
            });
        });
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
        self.save_file(&format!("maze.{}", format.file_ending()), make, saved);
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

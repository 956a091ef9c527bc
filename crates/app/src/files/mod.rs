//! Choosing, reading and writing the player's files.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;

use std::path::{Path, PathBuf};

use mazewing_core::internal::Phrase;
use mazewing_files::Warning;

use crate::shell::Shell;

/// How files are read and replaced. An error is its cause, in words.
#[derive(Clone, Copy)]
pub struct Disk {
    /// Reads a whole file.
    pub read: fn(&Path) -> Result<Vec<u8>, String>,
    /// Replaces a file whole or not at all.
    pub write: fn(&Path, &[u8]) -> Result<(), String>,
    /// Finds system fonts that have these characters, for printing.
    pub fonts: fn(&[char]) -> Vec<mazewing_files::print::Font>,
    /// Whether to try the system's file dialogs before asking for a path.
    pub system_dialogs: bool,
}

pub struct Files {
    pub disk: Disk,
    /// A browser hands files over some frames after they are chosen.
    #[cfg(target_arch = "wasm32")]
    arrivals: platform::Arrivals,
}

impl Files {
    pub fn new(disk: Disk) -> Self {
        Self {
            disk,
            #[cfg(target_arch = "wasm32")]
            arrivals: Default::default(),
        }
    }
}

/// A file that has been read.
pub struct Picked {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The content of a file to save, and what the player should know about it.
pub type Made = Result<(Vec<u8>, Vec<Warning>), mazewing_files::Error>;

type WithPath = Box<dyn FnOnce(&mut Shell, PathBuf)>;

pub struct PathPrompt {
    pub title: String,
    pub path: String,
    pub then: WithPath,
}

impl Shell {
    /// Asks where to save a file, suggesting `name`, and makes its content off the window's thread.
    /// `saved` follows a success.
    pub fn save_file(
        &mut self,
        name: &str,
        make: impl FnOnce() -> Made + Send + 'static,
        saved: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        let write = self.files.disk.write;
        self.choose_destination(name, move |shell, path| {
            let shown = path.display().to_string();
            let work =
                move || make().map(|(bytes, warnings)| write(&path, &bytes).map(|()| warnings));
            shell.work_once(shell.say("busy-saving"), work, move |shell, result| match result {
                Ok(Ok(warnings)) => {
                    let title = shell.say_with("saved-as", &[("file", &shown)]);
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
                    shell.tell(shell.say("cannot-save"), shell.file_error(&shown, &error))
                }
            });
        });
    }

    /// The file, the line and the cause.
    pub fn file_error(&self, file: &str, error: &mazewing_files::Error) -> String {
        let cause = self.text.phrase(error.phrase());
        match error.line() {
            Some(line) => self
                .say_with("file-error-at", &[("file", &file), ("line", &line), ("cause", &cause)]),
            None => format!("{file}: {cause}"),
        }
    }

    /// Sentences from the libraries, one to a line.
    pub fn sentences<'a>(&self, phrases: impl IntoIterator<Item = &'a Phrase>) -> String {
        phrases.into_iter().map(|phrase| self.text.phrase(phrase)).collect::<Vec<_>>().join("\n")
    }
}

//! Choosing, reading and writing the player's files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::Context;
use mazewing_core::internal::Phrase;
use mazewing_files::Warning;
use web_time::Instant;

use crate::overlays::Dialog;
use crate::shell::Shell;

/// A system dialog that closes sooner than this was never shown: the desktop has none.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);

/// How files are read and replaced. An error is its cause, in words.
#[derive(Clone, Copy)]
pub struct Disk {
    /// Reads a whole file.
    pub read: fn(&Path) -> Result<Vec<u8>, String>,
    /// Replaces a file whole or not at all.
    pub write: fn(&Path, &[u8]) -> Result<(), String>,
    /// Whether to try the system's file dialogs before asking for a path.
    pub system_dialogs: bool,
}

pub struct Files {
    pub disk: Disk,
}

/// A file that has been read.
pub struct Picked {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The content of a file to save, and what the player should know about it.
pub type Made = Result<(Vec<u8>, Vec<Warning>), mazewing_files::Error>;

pub struct PathPrompt {
    pub title: String,
    pub path: String,
    pub then: Box<dyn FnOnce(&mut Shell, PathBuf)>,
}

impl Shell {
    /// Asks for a file, reads it, and hands it to `then`.
    pub fn pick_file(&mut self, then: impl FnOnce(&mut Self, Picked) + Send + 'static) {
        let title = self.say("open-file");
        self.choose_path(title, String::new(), rfd::FileDialog::pick_file, |shell, path| shell.read_file(path, then));
    }

    /// Hands any file dropped on the window to `then`.
    pub fn take_dropped_file(&mut self, ctx: &Context, then: fn(&mut Self, Picked)) {
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.read_file(path, then);
        }
    }

    fn read_file(&mut self, path: PathBuf, then: impl FnOnce(&mut Self, Picked) + Send + 'static) {
        let (read, shown) = (self.files.disk.read, path.display().to_string());
        let name = path.file_name().map_or_else(|| shown.clone(), |name| name.to_string_lossy().into_owned());
        self.work_once(self.say("busy-reading"), move || read(&path), |shell, bytes| match bytes {
            Ok(bytes) => then(shell, Picked { name, bytes }),
            Err(cause) => shell.tell(shell.say("cannot-open"), format!("{shown}: {cause}")),
        });
    }

    /// Asks where to save a file, suggesting `name`, and makes its content off the window's thread. `saved` follows a
    /// success.
    pub fn save_file(&mut self, name: &str, make: impl FnOnce() -> Made + Send + 'static, saved: impl FnOnce(&mut Self) + Send + 'static) {
        let (title, write) = (self.say("save-file"), self.files.disk.write);
        self.choose_path(title, name.into(), rfd::FileDialog::save_file, move |shell, path| {
            let shown = path.display().to_string();
            let work = move || make().map(|(bytes, warnings)| write(&path, &bytes).map(|()| warnings));
            shell.work_once(shell.say("busy-saving"), work, move |shell, result| match result {
                Ok(Ok(warnings)) => {
                    let title = shell.say_with("saved-as", &[("file", &shown)]);
                    let warnings = shell.sentences(warnings.iter().map(Warning::phrase));
                    if warnings.is_empty() { shell.toast(title) } else { shell.tell(title, warnings) }
                    saved(shell);
                }
                Ok(Err(cause)) => shell.tell(shell.say("cannot-save"), format!("{shown}: {cause}")),
                Err(error) => shell.tell(shell.say("cannot-save"), shell.file_error(&shown, &error)),
            });
        });
    }

    fn choose_path(
        &mut self,
        title: String,
        name: String,
        ask: fn(rfd::FileDialog) -> Option<PathBuf>,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        if self.files.disk.system_dialogs {
            let asked = Instant::now();
            match ask(rfd::FileDialog::new().set_title(&title).set_file_name(&name)) {
                Some(path) => return then(self, path),
                None if asked.elapsed() > QUICKER_THAN_A_PERSON => return,
                None => {}
            }
        }
        let saving = !name.is_empty();
        let confirmed = move |shell: &mut Self, path: PathBuf| {
            if !(saving && path.exists()) {
                return then(shell, path);
            }
            let (title, body) = (shell.say("replace-file"), path.display().to_string());
            let replace: Box<dyn FnOnce(&mut Self)> = Box::new(|shell| then(shell, path));
            shell.dialogs.push(Dialog::Question { title, body, answers: vec![(shell.say("replace"), replace)] });
        };
        let path = std::env::current_dir().unwrap_or_default().join(name).display().to_string();
        self.dialogs.push(Dialog::Path(PathPrompt { title, path, then: Box::new(confirmed) }));
    }

    /// The file, the line and the cause.
    pub fn file_error(&self, file: &str, error: &mazewing_files::Error) -> String {
        let cause = self.text.phrase(error.phrase());
        match error.line() {
            Some(line) => self.say_with("file-error-at", &[("file", &file), ("line", &line), ("cause", &cause)]),
            None => format!("{file}: {cause}"),
        }
    }

    /// Sentences from the libraries, one to a line.
    pub fn sentences<'a>(&self, phrases: impl IntoIterator<Item = &'a Phrase>) -> String {
        phrases.into_iter().map(|phrase| self.text.phrase(phrase)).collect::<Vec<_>>().join("\n")
    }
}

//! Choosing files on a desktop: by its dialogs or, where it has none, by a typed path.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::Picked;
use crate::overlays::{Answer, Dialog, Prompt};
use crate::shell::Shell;

/// A system dialog that closes sooner than this was never shown: the desktop has none.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);

/// The system's file dialog, with the window as its parent. With none, a path is asked for.
#[derive(Default)]
pub struct Picker(pub Option<AsyncFileDialog>);

impl Shell {
    /// Asks for a file, reads it, and hands it to `then`.
    pub fn pick_file(&mut self, then: impl FnOnce(&mut Self, Picked) + Send + 'static) {
        let title = self.say("open-file");
        let dialog = self.picker.0.clone().map(|dialog| dialog.set_title(&title).pick_file());
        self.choose_path(title, "", dialog, |shell, path, _| shell.read_file(path, then));
    }

    /// Hands any file dropped on the window to `then`.
    pub fn take_dropped_file(&mut self, ctx: &Context, then: fn(&mut Self, Picked)) {
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.read_file(path, then);
        }
    }

    fn read_file(&mut self, path: PathBuf, then: impl FnOnce(&mut Self, Picked) + Send + 'static) {
        let read = self.host.disk.read;
        let shown = path.display().to_string();
        let name = path
            .file_name()
            .map_or_else(|| shown.clone(), |name| name.to_string_lossy().into_owned());
        self.work_once(
            self.say("busy-reading"),
            move || read(&path),
            move |shell, bytes| match bytes {
                Ok(bytes) => then(shell, Picked { name, bytes }),
                Err(cause) => shell.tell(shell.say("cannot-open"), format!("{shown}: {cause}")),
            },
        );
    }

    pub(super) fn choose_destination(
        &mut self,
        name: &str,
        then: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        let title = self.say("save-file");
        let ending = Path::new(name).extension().unwrap_or_default().to_owned();
        let dialog = self
            .picker
            .0
            .clone()
            .map(|dialog| dialog.set_title(&title).set_file_name(name).save_file());
        self.choose_path(title, name, dialog, move |shell, chosen, was_typed| {
            let path = if chosen.extension().is_none() {
                chosen.with_extension(ending)
            } else {
                chosen.clone()
            };
            // The system's dialog has asked about replacing its own name, but not about one with an
            // ending added.
            if path.exists() && (was_typed || path != chosen) {
                let body = path.display().to_string();
                let replace = Answer::new(shell.say("replace"), |shell| then(shell, path));
                shell.ask(shell.say("replace-file"), body, vec![replace]);
            } else {
                then(shell, path);
            }
        });
    }

    /// `then` is also told whether the path was typed. The dialog is awaited on another thread: a
    /// blocking one would run an event loop inside the window's own, which macOS does not survive.
    fn choose_path(
        &mut self,
        title: String,
        name: &str,
        dialog: Option<impl Future<Output = Option<FileHandle>> + Send + 'static>,
        then: impl FnOnce(&mut Self, PathBuf, bool) + Send + 'static,
    ) {
        let path = std::env::current_dir().unwrap_or_default().join(name).display().to_string();
        let wait = move || {
            let asked = Instant::now();
            let chosen = dialog.and_then(pollster::block_on);
            (chosen.map(|file| file.path().to_owned()), asked.elapsed())
        };
        self.work_once(title.clone(), wait, |shell, answer| match answer {
            (Some(chosen), _) => then(shell, chosen, false),
            (None, waited) if waited > QUICKER_THAN_A_PERSON => {}
            (None, _) => {
                let then =
                    Box::new(|shell: &mut Self, path: String| then(shell, path.into(), true));
                shell.show_dialog(Dialog::Prompt(Prompt {
                    title,
                    label: shell.say("file-path"),
                    text: path,
                    then,
                }));
            }
        });
    }
}

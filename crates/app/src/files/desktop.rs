//! Choosing files on a desktop: by its dialogs or, where it has none, by a typed path.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::{PathPrompt, Picked};
use crate::overlays::Dialog;
use crate::shell::Shell;

/// A system dialog that closes sooner than this was never shown: the desktop has none.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);

impl Shell {
    /// Asks for a file, reads it, and hands it to `then`.
    pub fn pick_file(&mut self, then: impl FnOnce(&mut Self, Picked) + Send + 'static) {
        let title = self.say("open-file");
        self.choose_path(title, String::new(), rfd::FileDialog::pick_file, |shell, path| {
            shell.read_file(path, then)
        });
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
        let (read, shown) = (self.files.disk.read, path.display().to_string());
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
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        self.choose_path(self.say("save-file"), name.into(), rfd::FileDialog::save_file, then);
    }

    fn choose_path(
        &mut self,
        title: String,
        name: String,
        ask: fn(rfd::FileDialog) -> Option<PathBuf>,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        let ending = Path::new(&name).extension().unwrap_or_default().to_owned();
        let completed = move |path: PathBuf| {
            if path.extension().is_none() { path.with_extension(&ending) } else { path }
        };
        let (mut chosen, saving) = (None, !name.is_empty());
        if self.files.disk.system_dialogs {
            let asked = Instant::now();
            match ask(rfd::FileDialog::new().set_title(&title).set_file_name(&name)) {
                // The dialog has asked about replacing this very name, but not about one with an
                // ending added.
                Some(path) if completed(path.clone()) == path => return then(self, path),
                Some(path) => chosen = Some(path),
                None if asked.elapsed() > QUICKER_THAN_A_PERSON => return,
                None => {}
            }
        }
        let confirmed = move |shell: &mut Self, path: PathBuf| {
            let path = completed(path);
            if !(saving && path.exists()) {
                return then(shell, path);
            }
            let (title, body) = (shell.say("replace-file"), path.display().to_string());
            let replace: Box<dyn FnOnce(&mut Self)> = Box::new(|shell| then(shell, path));
            shell.dialogs.push(Dialog::Question {
                title,
                body,
                answers: vec![(shell.say("replace"), replace)],
            });
        };
        if let Some(path) = chosen {
            return confirmed(self, path);
        }
        let path = std::env::current_dir().unwrap_or_default().join(name).display().to_string();
        self.dialogs.push(Dialog::Path(PathPrompt { title, path, then: Box::new(confirmed) }));
    }
}

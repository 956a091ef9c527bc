//! Choosing files in a browser: by its picker or a drop. Saving is a download, which needs only a
//! name.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::Context;

use super::Picked;
use crate::browser::page;

use crate::shell::{Action, Shell};

/// What to do with each file that has been read since the last frame.
#[derive(Default)]
pub struct Picker(Rc<RefCell<Vec<Action>>>);

impl Shell {
    /// Asks for a file, reads it, and hands it to `then`.
    pub fn pick_file(&mut self, then: impl FnOnce(&mut Self, Picked) + Send + 'static) {
        self.await_file(page::pick_file(false), then);
    }

    /// Asks for a new photo.
    pub fn take_photo(&mut self, then: impl FnOnce(&mut Self, Picked) + 'static) {
        self.await_file(page::pick_file(true), then);
    }

    /// Hands any file dropped on the window to `then`, and any that has been picked to whoever
    /// asked.
    pub fn take_dropped_file(&mut self, ctx: &Context, then: fn(&mut Self, Picked)) {
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            self.await_file(
                async move { Some((file.path().display().to_string(), file.bytes_async().await)) },
                then,
            );
        }
        for arrival in self.picker.0.take() {
            arrival(self);
        }
    }

    fn await_file(
        &self,
        file: impl Future<Output = Option<(String, Result<Vec<u8>, String>)>> + 'static,
        then: impl FnOnce(&mut Self, Picked) + 'static,
    ) {
        let arrivals = self.picker.0.clone();
        let ctx = self.ctx.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let Some((name, bytes)) = file.await else { return };
            arrivals.borrow_mut().push(Box::new(move |shell| match bytes {
                Ok(bytes) => then(shell, Picked { name, bytes }),
                Err(cause) => shell.tell(shell.say("cannot-open"), format!("{name}: {cause}")),
            }));
            ctx.request_repaint();
        });
    }

    pub(super) fn choose_destination(
        &mut self,
        name: &str,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        then(self, name.into());
    }
}

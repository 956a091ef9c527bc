//! So that no work is lost: the stored draft, and the questions on coming and going.

use std::sync::Arc;

use eframe::egui::Id;
use mazewing_core::{Maze, Shape};
use mazewing_files::Format;
use mazewing_game::Draft;

use super::ground::Plan;
use super::history::History;
use super::{Edit, forms};
use crate::overlays::Dialog;
use crate::shell::{Go, Shell};

type Answer = (String, Box<dyn FnOnce(&mut Shell)>);

fn answer(shell: &Shell, id: &str, act: impl FnOnce(&mut Shell) + 'static) -> Answer {
    (shell.say(id), Box::new(act))
}

/// Where an editor leaves its history for the one that takes its place.
fn handover() -> Id {
    Id::unique("edit-handover")
}

/// Opens the editor on the stored draft or, with none, on an empty field.
pub fn open(shell: &mut Shell) {
    if let Some(draft) = shell.profile.draft() {
        return resume(shell, draft);
    }
    let window = shell.ctx.content_rect();
    let (rows, cols) = if window.height() > window.width() { (10, 9) } else { (12, 16) };
    match (Plan { shape: Shape::Square, blocks: false, rows, cols, floors: 1 }).empty() {
        Ok(maze) => shell.open(Edit::new(Arc::new(maze).into(), None, false)),
        Err(error) => shell.refuse(&error),
    }
}

/// Opens the editor on a maze. If that would put other unsaved work aside, it asks first.
pub fn open_maze(shell: &mut Shell, maze: Arc<Maze>) {
    if let Some(excess) = forms::excess(shell, maze.grid().cell_count()) {
        return shell.tell(shell.say("cannot-do"), excess);
    }
    match shell.profile.draft() {
        None => shell.open(Edit::new(maze.into(), None, true)),
        Some(draft) if draft.maze == maze => {
            shell.open(Edit::new(draft.clone(), Some(draft), true))
        }
        Some(draft) => {
            let (title, body, stored) =
                (shell.say("edit-other-title"), shell.say("edit-other-body"), draft.clone());
            let answers = vec![
                answer(shell, "edit-other-resume", |shell| resume(shell, draft)),
                answer(shell, "edit-other-replace", |shell| {
                    shell.open(Edit::new(maze.into(), Some(stored), true))
                }),
            ];
            shell.dialogs.push(Dialog::Question { title, body, answers });
        }
    }
}

fn resume(shell: &mut Shell, draft: Draft) {
    shell.toast(shell.say("edit-resumed"));
    shell.open(Edit::new(draft.clone(), Some(draft), true));
}

impl Edit {
    /// Goes on with the history of an editor that this one has replaced.
    pub(super) fn take_over(&mut self, shell: &Shell) {
        let Some(Some(mut history)) =
            shell.ctx.data_mut(|data| data.remove_temp::<Option<History>>(handover()))
        else {
            return;
        };
        if self.was_given_a_maze && history.now.maze != self.history.now.maze {
            history.start_over(self.history.now.clone());
        }
        self.history = history;
    }

    /// Stores the draft, if a change has been finished since it was last stored.
    pub(super) fn keep(&mut self, shell: &mut Shell) {
        if shell.last_saved.take().is_some_and(|saved| saved == self.history.committed().maze) {
            self.history.mark_saved(self.history.committed().clone());
        }
        if self.history.unsaved() != self.stored.as_ref() {
            self.stored = self.history.unsaved().cloned();
            shell.profile.set_draft(self.stored.clone());
        }
    }

    pub(super) fn ask_before(&mut self, shell: &mut Shell, go: Go) -> Option<Go> {
        let again: fn() -> Go = match go {
            Go::To(_) => {
                shell.ctx.data_mut(|data| data.insert_temp(handover(), Some(self.history.clone())));
                return Some(go);
            }
            Go::Back | Go::ToWork => || Go::Back,
            Go::Home => || Go::Home,
            Go::Quit => || Go::Quit,
        };
        self.keep(shell);
        if self.may_leave.take() || self.history.unsaved().is_none() {
            return Some(go);
        }
        let leave = |keeps_draft: bool| {
            let may_leave = self.may_leave.clone();
            move |shell: &mut Shell| {
                if !keeps_draft {
                    shell.profile.set_draft(None);
                }
                may_leave.set(true);
                shell.go(again());
            }
        };
        let (maze, after_saving) =
            (self.history.now.maze.clone(), move |shell: &mut Shell| shell.go(again()));
        let answers = vec![
            answer(shell, "edit-leave-keep", leave(true)),
            answer(shell, "edit-leave-save", move |shell| {
                shell.save_maze(maze, Format::Native, after_saving)
            }),
            answer(shell, "edit-leave-discard", leave(false)),
        ];
        let title = shell.say("edit-leave-title");
        // The window's close button works under a dialog too, and must not ask twice.
        shell.dialogs.retain(
            |dialog| !matches!(dialog, Dialog::Question { title: asked, .. } if *asked == title),
        );
        shell.dialogs.push(Dialog::Question { title, body: shell.say("edit-leave-body"), answers });
        shell.ctx.request_repaint();
        None
    }
}

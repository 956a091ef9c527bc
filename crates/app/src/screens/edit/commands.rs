//! What can be done to the whole drawing, from a button, a menu or a key.

use std::sync::Arc;

use eframe::egui::{Event, Key, Modifiers, Popup, Ui};
use mazewing_core::{Error, Mask, Maze};
use mazewing_files::Format;
use mazewing_game::Source;
use mazewing_game::{Draft, Origin};

use super::canvas::{Canvas, ZOOM_STEP};
use super::{Edit, forms};
use crate::navigation::Route;
use crate::reading;
use crate::shell::Shell;
use mazewing_editor::tool::Tool;
use mazewing_editor::{generate, grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Generate,
    GenerateAround,
    Open,
    Save,
    CopyCode,
    Learn,
    Print,
    Play,
}

impl Command {
    /// The name of its label in the catalogues.
    pub fn id(self) -> &'static str {
        match self {
            Self::Undo => "edit-undo",
            Self::Redo => "edit-redo",
            Self::Generate => "edit-generate-walls",
            Self::GenerateAround => "edit-generate-around-route",
            Self::Open => "edit-open",
            Self::Save => "edit-save",
            Self::CopyCode => "edit-copy-code",
            Self::Learn => "edit-learn",
            Self::Print => "edit-print",
            Self::Play => "edit-play",
        }
    }

    pub fn keys(self) -> &'static str {
        match self {
            Self::Undo => "Ctrl+Z",
            Self::Redo => "Ctrl+Y",
            Self::Generate => "Ctrl+G",
            Self::GenerateAround => "Ctrl+Shift+G",
            Self::Save => "Ctrl+S",
            Self::CopyCode => "Ctrl+C",
            Self::Play => "Ctrl+Enter",
            Self::Open | Self::Learn | Self::Print => "",
        }
    }
}

/// The result of work that was done away from the screen.
pub enum Outcome {
    Changed(Draft),
    Begun(Arc<Maze>),
    Mask(Mask),
    SavedToFile(Draft),
}

impl Edit {
    pub(super) fn can_run(&self, command: Command) -> bool {
        let draft = &self.history.now;
        match command {
            Command::Undo => self.history.can_undo(),
            Command::Redo => self.history.can_redo(),
            Command::GenerateAround => draft.route.len() > 1,
            Command::Play | Command::Learn | Command::Print => {
                draft.maze.is_open(draft.maze.start())
            }
            _ => true,
        }
    }

    pub(super) fn run(&mut self, shell: &mut Shell, command: Command) {
        self.end_stroke();
        self.resizing = None;
        self.history.commit();
        let maze = self.history.now.maze.clone();
        let style = self.style;
        let seed = shell.fresh_seed();
        let send = self.outcomes.callback();
        match command {
            _ if !self.can_run(command) => {}
            Command::Undo => self.history.undo(),
            Command::Redo => self.history.redo(),
            Command::Generate => {
                self.change_in_background(shell, move |draft| {
                    generate::refilled(draft, style, seed)
                });
            }
            Command::GenerateAround => {
                self.change_in_background(shell, move |draft| {
                    generate::around_route(draft, style, seed)
                });
            }
            Command::Open => {
                reading::pick_maze(shell, |shell, maze| send(shell, Outcome::Begun(maze)));
            }
            Command::Save => shell.save_maze(
                maze,
                Format::Native,
                self.outcomes.sending(Outcome::SavedToFile(self.history.now.clone())),
            ),
            Command::CopyCode => shell.copy_code(&maze),
            Command::Learn => shell
                .before_showing_answer(&maze.clone(), |shell| shell.open(Route::Learn(Some(maze)))),
            Command::Print => shell.open(Route::Print(Some(maze))),
            Command::Play => shell.play(Source::Maze(maze, Origin::Made)),
        }
        shell.ctx.request_repaint();
    }

    /// A change that may take a while.
    pub(super) fn change_in_background(
        &self,
        shell: &mut Shell,
        work: impl FnOnce(&Draft) -> Result<Draft, Error> + Send + 'static,
    ) {
        let draft = self.history.now.clone();
        shell.when_made(move || work(&draft).map(Outcome::Changed), self.outcomes.callback());
    }

    pub(super) fn start_over(
        &self,
        shell: &mut Shell,
        make: impl FnOnce() -> Result<Maze, Error> + Send + 'static,
    ) {
        shell
            .when_made(|| make().map(|maze| Outcome::Begun(maze.into())), self.outcomes.callback());
    }

    pub(super) fn pick_mask(&self, shell: &mut Shell) {
        shell.pick_and_read(
            |bytes| mazewing_files::read_mask(&bytes).map(Outcome::Mask),
            self.outcomes.callback(),
        );
    }

    pub(super) fn take_outcomes(&mut self, shell: &mut Shell) {
        while let Some(outcome) = self.outcomes.receive() {
            self.end_stroke();
            match outcome {
                Outcome::Changed(draft) => self.history.change(draft),
                Outcome::Begun(maze) => self.begin(shell, maze),
                Outcome::Mask(mask) => self.apply_mask(shell, mask),
                Outcome::SavedToFile(draft) => self.note_file(shell, &draft),
            }
        }
    }

    /// Goes on with a new drawing. The old one stays in My mazes, unless nothing was drawn in it.
    fn begin(&mut self, shell: &mut Shell, maze: Arc<Maze>) {
        if let Some(excess) = forms::excess(&shell.style, maze.grid().cell_count()) {
            return shell.tell(shell.say("cannot-do"), excess);
        }
        self.history.commit();
        self.autosave.update(&self.history, &mut shell.profile);
        if grid::is_blank(&self.history.now) {
            self.autosave.discard(&self.history, &mut shell.profile);
        } else if self.autosave.is_kept(&self.history) == Some(true) {
            shell.toast(shell.say("edit-earlier-kept"));
        }
        self.history.start_over(maze.into());
        self.canvas.camera = Default::default();
    }

    /// A maze file has no place for a drawn route, nor for the mask of a block maze.
    fn note_file(&mut self, shell: &mut Shell, draft: &Draft) {
        if draft.route.is_empty() && draft.stencil.is_none() {
            return self.autosave.mark_in_a_file(draft);
        }
        let id = if self.autosave.is_kept(&self.history) == Some(false) {
            "edit-guides-lost"
        } else {
            "edit-guides-kept"
        };
        shell.tell(shell.say("edit-guides-title"), shell.say(id));
    }

    pub(super) fn take_keys(&mut self, ui: &Ui, shell: &mut Shell) {
        if shell.is_covered() || Popup::is_any_open(ui.ctx()) || ui.ctx().text_edit_focused() {
            return;
        }
        let pressed =
            |modifiers, key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
        // A shortcut without Shift also answers to its key with Shift, so those with it come first.
        for (modifiers, key, command) in [
            (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Redo),
            (Modifiers::COMMAND | Modifiers::SHIFT, Key::G, Command::GenerateAround),
            (Modifiers::COMMAND, Key::Z, Command::Undo),
            (Modifiers::COMMAND, Key::Y, Command::Redo),
            (Modifiers::COMMAND, Key::G, Command::Generate),
            (Modifiers::COMMAND, Key::S, Command::Save),
            (Modifiers::COMMAND, Key::Enter, Command::Play),
        ] {
            let most =
                if matches!(command, Command::Undo | Command::Redo) { usize::MAX } else { 1 };
            for _ in 0..pressed(modifiers, key).min(most) {
                self.run(shell, command);
            }
        }
        if ui.input(|input| input.events.contains(&Event::Copy)) {
            self.run(shell, Command::CopyCode);
        }
        for (tool, name, key) in Tool::all_for(&self.history.now.maze.clone()) {
            if Key::from_name(key).is_some_and(|key| pressed(Modifiers::NONE, key) > 0) {
                self.choose_tool(tool);
                shell.announce(shell.say(&format!("edit-tool-{name}")));
                ui.memory_mut(|memory| memory.request_focus(Canvas::id()));
            }
        }
        for (key, factor) in [
            (Key::Plus, ZOOM_STEP),
            (Key::Equals, ZOOM_STEP),
            (Key::Minus, 1.0 / ZOOM_STEP),
            (Key::Num0, 1e-6),
        ] {
            if pressed(Modifiers::NONE, key) > 0 {
                self.canvas.zoom = Some(factor);
            }
        }
    }
}

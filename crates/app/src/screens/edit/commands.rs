//! What can be done to the whole drawing, from a button, a menu or a key.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use eframe::egui::{Event, Key, Modifiers, Popup, Ui};
use mazewing_core::{Error, Mask, Maze};
use mazewing_files::{Format, ReadOptions};
use mazewing_game::{Draft, Origin};

use super::canvas::{Canvas, ZOOM_STEP};
use super::tool::Tool;
use super::{Edit, fill, forms};
use crate::files::Picked;
use crate::screens::{learn, print};
use crate::shell::{Shell, fresh_seed};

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
pub enum News {
    Changed(Draft),
    Begun(Arc<Maze>),
    Mask(Mask),
}

/// Carries [`News`] back. If the editor has closed meanwhile, nobody needs it.
#[derive(Clone)]
pub struct Post(pub Sender<News>);

impl Post {
    fn send(&self, shell: &mut Shell, news: Result<News, Error>) {
        match news {
            Ok(news) => _ = self.0.send(news),
            Err(error) => shell.refuse(&error),
        }
        shell.ctx.request_repaint();
    }

    fn open(self, shell: &mut Shell, Picked { name, bytes }: Picked) {
        let read = move || mazewing_files::read(&bytes, &ReadOptions::default());
        shell.work_once(shell.say("busy-reading"), read, move |shell, reading| match reading {
            Ok(reading) => {
                let doubts = reading.warnings().iter().map(|warning| warning.phrase());
                shell.toast(shell.sentences(reading.notes().iter().chain(doubts)));
                self.send(shell, Ok(News::Begun(reading.into_maze().into())));
            }
            Err(error) => shell.tell(shell.say("cannot-open"), shell.file_error(&name, &error)),
        });
    }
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
        let (maze, style, post) = (self.history.now.maze.clone(), self.style, self.post.clone());
        match command {
            _ if !self.can_run(command) => {}
            Command::Undo => self.history.undo(),
            Command::Redo => self.history.redo(),
            Command::Generate => {
                self.rework(shell, move |draft| fill::refilled(draft, style, fresh_seed()))
            }
            Command::GenerateAround => {
                self.rework(shell, move |draft| fill::around_route(draft, style, fresh_seed()))
            }
            Command::Open => shell.pick_file(|shell, file| post.open(shell, file)),
            Command::Save => shell.save_maze(maze, Format::Native, |_| {}),
            Command::CopyCode => shell.copy_code(&maze),
            Command::Learn => learn::open_maze(shell, maze),
            Command::Print => print::open_maze(shell, maze),
            Command::Play => shell.play_maze(maze, Origin::Made),
        }
        shell.ctx.request_repaint();
    }

    /// A change that may take a while.
    pub(super) fn rework(
        &self,
        shell: &mut Shell,
        work: impl FnOnce(&Draft) -> Result<Draft, Error> + Send + 'static,
    ) {
        let (draft, post) = (self.history.now.clone(), self.post.clone());
        shell.work_once(
            shell.say("busy-making"),
            move || work(&draft).map(News::Changed),
            move |shell, news| post.send(shell, news),
        );
    }

    pub(super) fn start_over(
        &self,
        shell: &mut Shell,
        make: impl FnOnce() -> Result<Maze, Error> + Send + 'static,
    ) {
        let post = self.post.clone();
        shell.work_once(
            shell.say("busy-making"),
            || make().map(|maze| News::Begun(maze.into())),
            move |shell, news| post.send(shell, news),
        );
    }

    pub(super) fn pick_mask(&self, shell: &mut Shell) {
        let post = self.post.clone();
        shell.pick_file(move |shell, Picked { name, bytes }| {
            let read = move || mazewing_files::read_mask(&bytes);
            shell.work_once(shell.say("busy-reading"), read, move |shell, mask| match mask {
                Ok(mask) => post.send(shell, Ok(News::Mask(mask))),
                Err(error) => shell.tell(shell.say("cannot-open"), shell.file_error(&name, &error)),
            });
        });
    }

    pub(super) fn take_news(&mut self, shell: &mut Shell) {
        while let Ok(news) = self.inbox.try_recv() {
            self.end_stroke();
            match news {
                News::Changed(draft) => self.history.change(draft),
                News::Begun(maze) => match forms::excess(shell, maze.grid().cell_count()) {
                    Some(excess) => shell.tell(shell.say("cannot-do"), excess),
                    None => {
                        self.history.start_over(maze.into());
                        self.canvas.camera = Default::default();
                    }
                },
                News::Mask(mask) => self.apply_mask(shell, mask),
            }
        }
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
            (0..pressed(modifiers, key).min(most)).for_each(|_| self.run(shell, command));
        }
        if ui.input(|input| input.events.contains(&Event::Copy)) {
            self.run(shell, Command::CopyCode);
        }
        for (tool, name, key) in Tool::all_for(&self.history.now.maze.clone()) {
            if pressed(Modifiers::NONE, key) > 0 {
                self.take_up(tool);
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

//! The open screens. The start screen is at the bottom, and the one in use on top.

use std::sync::Arc;

use eframe::egui::Id;
use mazewing_core::Maze;
use mazewing_files::Format;

use crate::navigation::Go;
use crate::overlays::Answer;
use crate::screen::Screen;
use crate::screens;
use crate::shell::Shell;

pub struct OpenScreen {
    pub name: &'static str,
    /// New for each opening, so that no screen inherits another's scroll position.
    pub id: Id,
    pub screen: Box<dyn Screen>,
}

pub struct ScreenStack {
    start: OpenScreen,
    others: Vec<OpenScreen>,
    /// How many screens have been opened.
    opened: u64,
}

impl ScreenStack {
    pub fn new(shell: &mut Shell) -> Self {
        let start =
            OpenScreen { name: "start", id: Id::unique("start"), screen: screens::start(shell) };
        Self { start, others: Vec::new(), opened: 0 }
    }

    pub fn top(&self) -> &OpenScreen {
        self.others.last().unwrap_or(&self.start)
    }

    pub fn top_mut(&mut self) -> &mut OpenScreen {
        self.others.last_mut().unwrap_or(&mut self.start)
    }

    /// How many times Back would lead to another screen.
    pub fn depth(&self) -> usize {
        self.others.len()
    }

    pub fn is_over(&self, name: &str) -> bool {
        self.others.iter().rev().skip(1).any(|under| under.name == name)
    }

    pub fn unspoilt_maze(&self) -> Option<Arc<Maze>> {
        self.others.iter().find_map(|open| open.screen.unspoilt_maze()).cloned()
    }

    pub fn count_answer_as_hint(&mut self, shell: &mut Shell) {
        for open in &mut self.others {
            open.screen.count_answer_as_hint(shell);
        }
    }

    pub fn unstored_maze(&self) -> Option<Arc<Maze>> {
        self.others.iter().find_map(|open| open.screen.unstored_maze())
    }

    /// Goes somewhere, unless that would lose a drawing and `may_lose_work` is not yet so. Then it
    /// asks, and returns false.
    pub fn go(&mut self, go: Go, may_lose_work: bool, shell: &mut Shell) -> bool {
        self.top_mut().screen.hide(shell);
        let count = self.others.len();
        let place_of = |name: &str| self.others.iter().position(|open| open.name == name);
        let mut is_reused = false;
        // A screen is open once at most. A new one replaces only its namesake, so that Back still
        // leads to where the player has just been.
        let closing = match &go {
            Go::To(route) => match place_of(route.name()) {
                Some(place) if self.others[place].screen.is_reused_for(route) => {
                    is_reused = true;
                    place + 1..count
                }
                Some(place) => place..place + 1,
                None => count..count,
            },
            Go::BackTo(name) => place_of(name).map_or(count, |place| place + 1)..count,
            Go::Back => count.saturating_sub(1)..count,
            Go::Home | Go::Quit => 0..count,
        };
        let at_risk =
            self.others[closing.clone()].iter().find_map(|open| open.screen.unstored_maze());
        if let Some(maze) = at_risk.filter(|_| !may_lose_work) {
            ask_before_losing(maze, go, shell);
            return false;
        }
        match go {
            Go::To(route) if !is_reused => {
                let name = route.name();
                let Some(screen) = screens::open(route, shell) else { return false };
                self.others.drain(closing);
                self.opened += 1;
                self.others.push(OpenScreen { name, id: Id::unique((name, self.opened)), screen });
            }
            _ => {
                self.others.drain(closing);
                self.top_mut().screen.reveal(shell);
            }
        }
        true
    }
}

fn ask_before_losing(maze: Arc<Maze>, go: Go, shell: &mut Shell) {
    let after_saving = go.clone();
    let save = |shell: &mut Shell| {
        shell.save_maze(maze, Format::Native, |shell| shell.go_even_if_work_is_lost(after_saving));
    };
    let answers = vec![
        Answer::new(shell.say("edit-leave-save"), save),
        Answer::new(shell.say("edit-leave-discard"), |shell| shell.go_even_if_work_is_lost(go)),
    ];
    shell.ask(shell.say("edit-leave-title"), shell.say("edit-leave-body"), answers);
}

//! Where a screen can ask to go. These are plain values, so that no screen needs to import another.

use std::sync::Arc;

use mazewing_core::Maze;
use mazewing_draw::RouteLine;
use mazewing_game::{Game, NewGame, Run, Slot};

use crate::bot::BotCommand;
use crate::reading::DoubtfulFile;

/// A screen, with what it is to show.
#[derive(Clone)]
pub enum Route {
    Custom,
    Help,
    Journey,
    MyMazes,
    Open,
    Records,
    Settings,
    TwoPlayers,
    Play(Box<NewGame>),
    /// A run, a game in its maze, and the shortest route there.
    Watch(Run, Box<Game>, Option<RouteLine>),
    /// With no maze, Learn goes on where it was left.
    Learn(Option<Arc<Maze>>),
    /// Learn, with this bot in view.
    Bot(Arc<Maze>, BotCommand),
    Edit(ToEdit),
    /// With no maze, Print makes a book.
    Print(Option<Arc<Maze>>),
    Import(Arc<DoubtfulFile>),
}

#[derive(Clone)]
pub enum ToEdit {
    /// The drawing that was last changed, or else an empty field.
    Newest,
    Drawing(Slot),
    Maze(Arc<Maze>),
}

#[derive(Clone)]
pub enum Go {
    To(Route),
    Back,
    /// Back to the screen of this name.
    BackTo(&'static str),
    Home,
    Quit,
}

impl Route {
    /// The name of its screen.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Custom => "custom",
            Self::Help => "help",
            Self::Journey => "journey",
            Self::MyMazes => "my-mazes",
            Self::Open => "open",
            Self::Records => "records",
            Self::Settings => "settings",
            Self::TwoPlayers => "two-players",
            Self::Play(_) => "play",
            Self::Watch(..) => "watch",
            Self::Learn(_) | Self::Bot(..) => "learn",
            Self::Edit(_) => "edit",
            Self::Print(_) => "print",
            Self::Import(_) => "import",
        }
    }
}

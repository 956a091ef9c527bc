//! The screens, and the one place that knows them all.

mod custom;
mod duel;
mod edit;
mod help;
mod import;
mod journey;
mod learn;
mod my_mazes;
mod open;
mod play;
mod preferences;
mod print;
mod records;
mod start;
mod watch;

use crate::navigation::Route;
use crate::screen::Screen;
use crate::shell::Shell;

pub fn start(shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(start::Start::new(shell))
}

/// `None` if the screen cannot be opened. The player has then been told why.
pub fn open(route: Route, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Custom => Box::new(custom::Custom::new(shell)),
        Route::TwoPlayers => Box::new(duel::TwoPlayers::new(shell)),
        Route::Help => Box::new(help::Help),
        Route::Journey => Box::new(journey::JourneyMap),
        Route::MyMazes => Box::new(my_mazes::MyMazes::new(shell)),
        Route::Open => Box::new(open::Open::default()),
        Route::Records => Box::new(records::RecordList::new(shell)),
        Route::Settings => Box::new(preferences::Preferences::default()),
        Route::Play(new) => Box::new(play::Play::new(shell, *new)),
        Route::Watch(run, game, shortest) => Box::new(watch::Watch::new(run, &game, shortest)),
        Route::Learn(maze) => Box::new(learn::Learn::open(shell, maze)?),
        Route::Bot(maze, command) => Box::new(learn::Learn::with_bot(shell, maze, command)?),
        Route::Edit(subject) => Box::new(edit::Edit::open(shell, subject)?),
        Route::Print(maze) => Box::new(print::Print::new(shell, maze)),
        Route::Import(file) => Box::new(import::Import::new(shell, &file)),
    })
}

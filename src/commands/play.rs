//! `mazewing play`, and plain `mazewing`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, CommandFactory};
use mazewing_core::Maze;
use mazewing_game::{Language, Origin};

use crate::args::{Cli, MAZE_HELP, ReadArgs};
use crate::input::Input;
use crate::terminal::{self, Screen};
use crate::{Status, output};

#[derive(Args, Default)]
pub struct PlayArgs {
    #[arg(help = MAZE_HELP)]
    maze: Option<PathBuf>,
    /// Play in this terminal, even if there is a display
    #[arg(long)]
    terminal: bool,
    /// Play in this terminal with plain characters, for a font that lacks the symbols
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    read: ReadArgs,
}

impl PlayArgs {
    fn maze(&self) -> Result<Option<(Maze, Origin)>> {
        let Some(maze) = &self.maze else {
            return if self.read.is_empty() { Ok(None) } else { bail!("the flags for reading need a MAZE to read") };
        };
        let input = Input::open(maze, &self.read.options())?;
        let origin = input.origin.clone();
        Ok(Some((input.into_maze(), origin)))
    }
}

/// Plain `mazewing`. With its output in a pipe, whoever ran it wants to read, and gets the help.
pub fn run_unasked() -> Result<Status> {
    play(&PlayArgs::default(), &[Screen::Stdout])
}

pub fn run(args: &PlayArgs) -> Result<Status> {
    play(args, &[Screen::Stdout, Screen::Stderr])
}

fn play(args: &PlayArgs, screens: &[Screen]) -> Result<Status> {
    let (maze, wants_terminal) = (args.maze()?, args.terminal || args.ascii);
    let language = Language::for_locale(&sys_locale::get_locale().unwrap_or_default());
    #[cfg(feature = "gui")]
    if !wants_terminal && crate::window::has_display() {
        return crate::window::run(maze, language).map(|()| Status::Done);
    }
    if let Some(&screen) = screens.iter().find(|screen| screen.is_usable()) {
        return terminal::run(screen, maze, language, args.ascii).map(|()| Status::Done);
    }
    output::print(|out| Ok(writeln!(out, "{}", Cli::command().render_help())?))?;
    match (wants_terminal, cfg!(feature = "gui")) {
        (true, _) => bail!("there is no terminal to play in"),
        (false, true) => bail!("there is no display and no terminal to play in"),
        (false, false) => bail!("there is no terminal to play in, and this build has no window"),
    }
}

//! `mazewing play`, and plain `mazewing`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, CommandFactory};
use mazewing_game::Language;

use crate::args::{Cli, MAZE_HELP, ReadArgs};
use crate::input::Input;
use crate::{Status, output};

#[derive(Args, Default)]
pub struct PlayArgs {
    #[arg(help = MAZE_HELP)]
    maze: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &PlayArgs) -> Result<Status> {
    let input = args.maze.as_ref().map(|maze| Input::open(maze, &args.read.options())).transpose()?;
    let maze = input.map(|input| (input.origin.clone(), input.into_maze())).map(|(origin, maze)| (maze, origin));
    let language = Language::for_locale(&sys_locale::get_locale().unwrap_or_default());
    #[cfg(feature = "gui")]
    if crate::window::has_display() {
        return crate::window::run(maze, language).map(|()| Status::Done);
    }
    output::print(|out| Ok(writeln!(out, "{}", Cli::command().render_help())?))?;
    bail!("there is no display to play on")
}

//! `mazewing play`, and plain `mazewing`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;

use crate::Status;
use crate::args::{MAZE_HELP, ReadArgs};
use crate::input::Input;

#[derive(Args, Default)]
pub struct PlayArgs {
    #[arg(help = MAZE_HELP)]
    maze: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &PlayArgs) -> Result<Status> {
    let input = args.maze.as_ref().map(|maze| Input::open(maze, &args.read.options())).transpose()?;
    bail!("{:?}", input.map(|input| (input.origin.clone(), input.into_maze())))
}

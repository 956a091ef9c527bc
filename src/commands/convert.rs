//! `mazewing convert`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::Status;
use crate::args::{MAZE_HELP, OutputArgs, PageArgs, ReadArgs};
use crate::input::Input;
use crate::output::Output;

#[derive(Args)]
pub struct ConvertArgs {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    page: PageArgs,
}

pub fn run(args: &ConvertArgs) -> Result<Status> {
    let (output, options) = (Output::new(&args.output)?, args.page.options()?);
    output.write_maze(Input::open(&args.maze, &args.read.options())?.maze(), &options)?;
    Ok(Status::Done)
}

//! `mazewing convert`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use mazewing_core::{Query, Solver};
use mazewing_files::Format;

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
    args.page.warn_if_unused(output.format);
    let input = Input::open(&args.maze, &args.read.options())?;
    if output.format == Some(Format::Gif) {
        output.write_search(
            input.maze(),
            Query::new(Solver::Bfs),
            &args.page.animation(&options),
        )?;
    } else {
        output.write_converted(input.maze(), options)?;
    }
    Ok(Status::Done)
}

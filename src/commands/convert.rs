//! `mazewing convert`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use mazewing_core::Query;
use mazewing_files::Format;

use super::solve::{usual_solver, warn_that_animation_ignores};
use crate::args::{MAZE_HELP, OutputArgs, PageArgs, ReadArgs};
use crate::input::Input;
use crate::output::Output;
use crate::{Status, report};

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
    let output = Output::new(&args.output)?;
    let options = args.page.options()?;
    args.page.warn_if_unused(output.format);
    let input = Input::open(&args.maze, &args.read.options())?;
    if output.format == Some(Format::Gif) {
        if let Some(unseen) = report::unseen_by_solvers(input.maze()) {
            warn_that_animation_ignores(&unseen);
        }
        output.write_search(
            input.maze(),
            Query::new(usual_solver(input.maze())),
            &args.page.animation(&options),
        )?;
    } else {
        output.write_converted(input.maze(), options)?;
    }
    Ok(Status::Done)
}

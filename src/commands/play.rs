//! `mazewing play`, and plain `mazewing`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, CommandFactory};
use mazewing_game::{Source, next};

use crate::args::{Cli, MAZE_HELP, ReadArgs};
use crate::input::Input;
use crate::terminal::{self, OutputStream};
#[cfg(feature = "gui")]
use crate::window;
use crate::{Status, entropy, output, report};

#[derive(Args, Default)]
pub struct PlayArgs {
    #[arg(help = MAZE_HELP)]
    maze: Option<PathBuf>,
    /// Play in this terminal, even if there is a display; with no MAZE, show its menu
    #[arg(long)]
    terminal: bool,
    /// Play in this terminal with plain characters, for a font that lacks the symbols
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    read: ReadArgs,
}

impl PlayArgs {
    fn wants_terminal(&self) -> bool {
        self.terminal || self.ascii
    }

    #[cfg(feature = "gui")]
    fn opens_window(&self) -> bool {
        !self.wants_terminal() && window::has_display()
    }
}

/// Plain `mazewing`. With its output in a pipe, whoever ran it wants to read, and gets the help.
pub fn run_unasked() -> Result<Status> {
    open(None, &PlayArgs::default(), &[OutputStream::Stdout])
}

pub fn run(args: &PlayArgs) -> Result<Status> {
    #[cfg(feature = "gui")]
    if args.opens_window()
        && args.read.is_empty()
        && let Some(picture) = args.maze.as_deref().and_then(window::picture_at)
    {
        return window::run(Some(picture)).map(|()| Status::Done);
    }
    let source = match &args.maze {
        Some(maze) => {
            let mut input = Input::open(maze, &args.read.options())?;
            let origin = input.origin.clone();
            Some(match input.run.take() {
                Some(run) => Source::Run(run),
                None => Source::Maze(input.into_maze().into(), origin),
            })
        }
        None if !args.read.is_empty() => bail!("the flags for reading need a MAZE to read"),
        // Where there is a display, this is the only way to the terminal's menu.
        None if args.wants_terminal() => None,
        None => Some(next::classic(25, 25, entropy::game_seed()).into()),
    };
    open(source, args, &[OutputStream::Stdout, OutputStream::Stderr])
}

/// Opens the window, or else the first of `streams` that is a terminal.
fn open(source: Option<Source>, args: &PlayArgs, streams: &[OutputStream]) -> Result<Status> {
    #[cfg(feature = "gui")]
    if args.opens_window() {
        return window::run(source.map(mazewing_app::Opening::Game)).map(|()| Status::Done);
    }
    if matches!(source, Some(Source::Run(_))) {
        report::warn("only the window shows the ghost of a run");
    }
    if let Some(&stream) = streams.iter().find(|stream| stream.is_usable()) {
        return terminal::run(stream, source, args.ascii).map(|()| Status::Done);
    }
    output::print(|out| Ok(writeln!(out, "{}", Cli::command().render_help())?))?;
    match (args.wants_terminal(), cfg!(feature = "gui")) {
        (true, _) => bail!("there is no terminal to play in"),
        (false, true) => bail!("there is no display and no terminal to play in"),
        (false, false) => bail!("there is no terminal to play in, and this build has no window"),
    }
}

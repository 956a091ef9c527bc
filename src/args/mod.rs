//! The commands and their flags. The help, the manual page and the completions all come from here.

mod page;
mod recipe;

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use mazewing_core::Position;
use mazewing_files::{Format, ReadOptions};

pub use page::{PageArgs, PrintArgs};
pub use recipe::RecipeArgs;

use crate::commands;

const EXAMPLES: &str = "\
Examples:
  mazewing                                        open the game
  mazewing generate --size 12 --format unicode    print a maze here
  mazewing generate --shape circle -o maze.svg    draw one
  mazewing solve photo.jpg -o answer.png          solve a picture of one

Exit status: 0 done; 1 no route, or the solver gave up; 2 wrong usage, bad input or a failed write.";

/// Play, learn, print and solve mazes of every shape. With no command, opens the game.
#[derive(Parser)]
#[command(name = "mazewing", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a maze at once
    Play(commands::play::PlayArgs),
    /// Make a maze
    Generate(commands::generate::GenerateArgs),
    /// Find the way through a maze
    Solve(commands::solve::SolveArgs),
    /// Tell a maze's size, how it was read, its measures and its share code
    Info(commands::info::InfoArgs),
    /// Write a maze in another format
    Convert(commands::convert::ConvertArgs),
    /// Write a PDF of graded mazes with answers
    Book(commands::book::BookArgs),
    /// List the generators, solvers, shapes and formats
    List,
    /// Print completions for a shell
    Completions(commands::completions::CompletionsArgs),
}

pub const MAZE_HELP: &str = "A file, - for standard input, a share code, journey:N, daily or daily:YYYY-MM-DD";

/// A parser for one of a registry's choices, given with their names.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(all.iter().map(|&choice| PossibleValue::new(name(choice))));
    names
        .try_map(move |given| all.iter().copied().find(|&choice| name(choice) == given).ok_or("not one of the choices"))
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Reading")]
pub struct ReadArgs {
    /// Start here: row,col from 0 at the top left, and then the floor if there are several
    #[arg(long, value_name = "R,C")]
    start: Option<Position>,
    /// End here; repeat it for more goals, of which the nearest counts
    #[arg(long, value_name = "R,C")]
    goal: Vec<Position>,
    /// Read a block maze whose walls are these symbols
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// Read a picture as one block a pixel, with the outside of the maze closed
    #[arg(long)]
    pixels: bool,
    /// Swap wall and road in a block maze or a picture
    #[arg(long)]
    invert: bool,
}

impl ReadArgs {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.start, options.goals, options.wall) = (self.start, self.goal.clone(), self.wall.clone());
        (options.pixels, options.invert) = (self.pixels, self.invert);
        options
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Write to this file, in the format of its ending
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write in this format, whatever the ending
    #[arg(long, value_name = "NAME", value_parser = one_of(Format::ALL, Format::name))]
    pub format: Option<Format>,
}

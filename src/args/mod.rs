//! The commands and their flags. The help, the manual page and the completions all come from here.

mod examples;
mod page;
mod recipe;
mod search;
pub mod values;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use mazewing_core::Position;
use mazewing_files::{Costs, Format, ReadOptions};

pub use page::{PageArgs, PrintArgs};
pub use recipe::{RecipeArgs, read_silhouette, word_silhouettes};
pub use search::SearchArgs;
pub use values::one_of;

use crate::commands;

/// Play, learn, print and solve mazes of every shape; with no command, open the game
#[derive(Parser)]
#[command(name = "mazewing", bin_name = "mazewing", version, after_help = examples::PROGRAM, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a maze at once: the one given, or a new garden of 25 × 25 blocks
    #[command(after_help = examples::PLAY)]
    Play(commands::play::PlayArgs),
    /// Make a maze
    #[command(after_help = examples::GENERATE)]
    Generate(commands::generate::GenerateArgs),
    /// Find the way through a maze
    #[command(after_help = examples::SOLVE)]
    Solve(commands::solve::SolveArgs),
    /// Tell a maze's size, how it was read, its measures and its share code
    #[command(after_help = examples::INFO)]
    Info(commands::info::InfoArgs),
    /// Write a maze in another format
    #[command(after_help = examples::CONVERT)]
    Convert(commands::convert::ConvertArgs),
    /// Write a PDF of graded mazes with answers
    #[command(after_help = examples::BOOK, mut_arg("size", |size| size.help(BOOK_SIZE_HELP)))]
    Book(commands::book::BookArgs),
    /// Write your games, drawings, records and settings to one file, for another device
    #[command(after_help = examples::BACKUP)]
    Backup(commands::backup::BackupArgs),
    /// Add what a backup holds to your games, drawings and records
    #[command(after_help = examples::RESTORE)]
    Restore(commands::backup::RestoreArgs),
    /// Run several solvers on the same mazes, and set their results side by side
    #[command(after_help = examples::COMPARE)]
    Compare(commands::compare::CompareArgs),
    /// Judge a route: whether it is valid and the best, or else its first wrong step
    #[command(after_help = examples::CHECK)]
    Check(commands::check::CheckArgs),
    /// Write many different mazes with their answers, a line of JSON each
    #[command(after_help = examples::DATASET)]
    Dataset(commands::dataset::DatasetArgs),
    /// Run your own micromouse program on mazes, and score it
    #[command(after_help = examples::BOT)]
    Bot(commands::bot::BotArgs),
    /// List the generators, solvers, shapes, silhouettes and formats
    List,
    /// Print completions for a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions(commands::completions::CompletionsArgs),
    /// Write the manual pages, completions, desktop entry and icons into a folder
    #[command(after_help = examples::EXTRAS)]
    Extras(commands::extras::ExtrasArgs),
}

const BOOK_SIZE_HELP: &str = "Rows and columns, from 2; rings for a circle; with a mask, the rows [default: what suits each grade]";

pub const MAZE_HELP: &str =
    "A file, - for standard input, a share code, journey:N, daily[:DATE] or puzzle[:DATE]";

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Reading")]
pub struct ReadArgs {
    /// Start here: row,col from 0 at the top left, or row,col,floor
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
    /// The four corners of the maze in a photo, in pixels, if they are not found by themselves
    #[arg(long, value_name = "R,C", num_args = 4, action = clap::ArgAction::Set)]
    corners: Vec<Position>,
    /// Swap wall and road in a block maze or a picture
    #[arg(long)]
    invert: bool,
    /// Read terrain: "digits" if each digit or number is a cost and 0 is wall, or a list like
    /// '.=1,~=5'
    #[arg(long, value_name = "HOW", allow_hyphen_values = true, conflicts_with_all = ["wall", "pixels", "invert"])]
    costs: Option<Costs>,
}

impl ReadArgs {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.start = self.start;
        options.goals.clone_from(&self.goal);
        options.wall.clone_from(&self.wall);
        options.pixels = self.pixels;
        options.corners = self.corners.as_slice().try_into().ok();
        options.invert = self.invert;
        options.costs.clone_from(&self.costs);
        options
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Write to this file, in the format of its ending
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write in this format, whatever the ending; an ending such as txt names its format too
    #[arg(long, value_name = "NAME", value_parser = one_of(Format::ALL, Format::name).or(Format::from_extension))]
    pub format: Option<Format>,
}

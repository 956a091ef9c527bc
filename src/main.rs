//! The `mazewing` command.

mod animation;
mod args;
mod atomic_file;
mod bot_process;
mod commands;
#[cfg(all(windows, feature = "gui"))]
mod console;
mod destination;
mod entropy;
mod fonts;
mod input;
mod interrupt;
mod json;
mod memory;
mod output;
mod progress;
mod report;
mod storage;
mod system;
mod table;
mod terminal;
#[cfg(feature = "gui")]
mod window;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// There is no route, the solver gave up, a route is not valid, or a bot failed.
    Unsolved = 1,
}

const FAILED: u8 = 2;

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        None => commands::play::run_unasked(),
        Some(Command::Play(args)) => commands::play::run(&args),
        Some(Command::Generate(args)) => commands::generate::run(&args),
        Some(Command::Solve(args)) => commands::solve::run(&args),
        Some(Command::Info(args)) => commands::info::run(&args),
        Some(Command::Convert(args)) => commands::convert::run(&args),
        Some(Command::Book(args)) => commands::book::run(&args),
        Some(Command::Backup(args)) => commands::backup::save(&args),
        Some(Command::Restore(args)) => commands::backup::restore(&args),
        Some(Command::Compare(args)) => commands::compare::run(&args),
        Some(Command::Check(args)) => commands::check::run(&args),
        Some(Command::Dataset(args)) => commands::dataset::run(&args),
        Some(Command::Bot(args)) => commands::bot::run(&args),
        Some(Command::List) => commands::list::run(),
        Some(Command::Completions(args)) => commands::completions::run(&args),
        Some(Command::Extras(args)) => commands::extras::run(&args),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if report::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report::say(format_args!("error: {error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

//! Errors, warnings and other news, apart from a command's result.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use mazewing_core::internal::listed;
use mazewing_core::{Item, Maze, Outcome, Recipe};

static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// `text` with control characters spelt out, so that a file's name or content cannot drive the
/// terminal.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for symbol in text.to_string().chars() {
        if symbol.is_control() && symbol != '\n' {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

pub fn say(line: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

pub fn warn(warning: impl Display) {
    say(format_args!("warning: {warning}"));
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner).push(warning.to_string());
}

pub fn warn_if_slow(recipe: &Recipe) {
    if let Some(warning) = recipe.slow_warning() {
        warn(warning);
    }
}

/// The warnings so far, for a script that reads only the JSON.
pub fn warnings() -> Vec<String> {
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The word that goes with a count of moves.
pub fn moves(count: usize) -> &'static str {
    if count == 1 { "move" } else { "moves" }
}

/// A cost, with decimals only if diagonal moves have given it some.
pub fn cost(cost: f64) -> String {
    format!("{cost:.*}", if cost.fract() == 0.0 { 0 } else { 3 })
}

/// How a search ended, as JSON and tables have it.
pub fn outcome(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Solved(_) => "solved",
        Outcome::NoRoute => "no-route",
        _ => "gave-up",
    }
}

/// What is in a maze that a plain solver does not see, as a list in words.
pub fn unseen_by_solvers(maze: &Maze) -> Option<String> {
    let has = |wanted: fn(Item) -> bool| maze.items().iter().any(|&(_, item)| wanted(item));
    let things = [
        (has(|item| item == Item::Nectar), "nectar"),
        (has(|item| matches!(item, Item::Key(_))), "keys"),
        (has(|item| matches!(item, Item::Gate(_))), "gates"),
        (maze.has_ice(), "ice"),
        (!maze.portals().is_empty(), "portals"),
        (maze.spider().is_some(), "spider"),
    ];
    let names: Vec<&str> = things.iter().filter(|(is_there, _)| *is_there).map(|it| it.1).collect();
    match names.split_last()? {
        (only, []) => Some(format!("the {only}")),
        (last, others) => Some(format!("the {} and {last}", listed(others))),
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_files =
            cause.downcast_ref::<mazewing_files::Error>().map(mazewing_files::Error::kind);
        cause
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
            || from_files == Some(mazewing_files::ErrorKind::Io(io::ErrorKind::BrokenPipe))
    })
}

/// The one line that play writes to standard output, at once, for a script that is waiting for it.
pub fn win(count: u32) {
    let mut out = io::stdout().lock();
    // The game goes on, whether or not anyone still reads.
    let _ = writeln!(out, "solved in {count} {}", moves(count as usize)).and_then(|()| out.flush());
}

//! Errors, warnings and other news, apart from a command's result.

use std::fmt::Display;
use std::io::{self, Write};

/// `text` with control characters spelt out, so that a file's name or content cannot drive the terminal.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for symbol in text.to_string().chars() {
        if symbol.is_control() && symbol != '\n' { safe.extend(symbol.escape_default()) } else { safe.push(symbol) }
    }
    safe
}

pub fn say(line: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

pub fn warn(warning: impl Display) {
    say(format_args!("warning: {warning}"));
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_files = cause.downcast_ref::<mazewing_files::Error>().map(mazewing_files::Error::kind);
        cause.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
            || from_files == Some(mazewing_files::ErrorKind::Io(io::ErrorKind::BrokenPipe))
    })
}

/// The one line that play writes to standard output, at once, for a script that is waiting for it.
pub fn win(moves: u32) {
    let mut out = io::stdout().lock();
    // The game goes on, whether or not anyone still reads.
    let _ = writeln!(out, "solved in {moves} moves").and_then(|()| out.flush());
}

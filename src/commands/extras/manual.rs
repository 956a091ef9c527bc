//! The manual pages, from the same table as the help.

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::args::Cli;

/// The name and content of the program's page, and of each command's.
pub fn pages() -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    [&program].into_iter().chain(program.get_subcommands()).map(page).collect()
}

fn page(command: &Command) -> io::Result<(String, Vec<u8>)> {
    let bare = command.clone().after_help(None).after_long_help(None);
    let man = Man::new(bare)
        .source(concat!("Mazewing ", env!("CARGO_PKG_VERSION")))
        .manual("Mazewing manual");
    let mut page = Vec::new();
    man.render(&mut page)?;

    // The library would run the lines of these tables together.
    let mut tables = Roff::new();
    for line in command.get_after_help().map(ToString::to_string).unwrap_or_default().lines() {
        match line.strip_prefix("  ") {
            Some(row) => tables.text([roman(row)]),
            None if line.is_empty() => continue,
            None => tables
                .control("SH", [&*line.trim_end_matches(':').to_uppercase()])
                .control("nf", []),
        };
    }
    tables.control("SH", ["SEE ALSO"]).control("fi", []);
    tables
        .text([roman(if command.has_subcommands() { "mazewing list" } else { "mazewing(1)" })])
        .to_writer(&mut page)?;
    Ok((man.get_filename(), page))
}

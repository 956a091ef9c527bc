//! `mazewing completions`.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::args::Cli;
use crate::{Status, output};

#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: Shell,
}

/// Made in memory, since the generator panics if a write fails, as it would on a closed pipe.
pub fn script(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazewing", &mut script);
    script
}

pub fn run(args: &CompletionsArgs) -> Result<Status> {
    output::print(|out| Ok(out.write_all(&script(args.shell))?))?;
    Ok(Status::Done)
}

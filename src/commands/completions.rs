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

pub fn run(args: &CompletionsArgs) -> Result<Status> {
    // The generator panics if a write fails, as it would on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "mazewing", &mut script);
    output::print(|out| Ok(out.write_all(&script)?))?;
    Ok(Status::Done)
}

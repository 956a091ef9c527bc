//! Flags for pictures and pages.

use anyhow::Result;
use clap::Args;
use mazewing_files::WriteOptions;

#[derive(Args)]
#[command(next_help_heading = "Pictures and pages")]
pub struct PageArgs {}

impl PageArgs {
    pub fn options(&self) -> Result<WriteOptions> {
        Ok(WriteOptions::default())
    }
}

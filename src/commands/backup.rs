//! `mazewing backup` and `mazewing restore`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use mazewing_game::{Backup, Notice, Profile, Text};

use crate::storage::Folder;
use crate::{Status, input, output, report};

#[derive(Args)]
pub struct BackupArgs {
    /// The file to write, such as mine.mzbackup
    file: PathBuf,
}

#[derive(Args)]
pub struct RestoreArgs {
    /// A backup, or - for standard input
    file: PathBuf,
}

/// Warns of files that were left out, and fails if the folder could not be used.
fn report_notices(profile: &mut Profile) -> Result<()> {
    for notice in profile.take_notices() {
        match notice {
            Notice::CannotStore(cause) => bail!("{cause}"),
            Notice::Full => bail!("the disk is full"),
            notice => report::warn(notice.describe(&Text::default())),
        }
    }
    Ok(())
}

pub fn save(args: &BackupArgs) -> Result<Status> {
    let mut profile = Profile::open(Box::new(Folder::of_this_user()));
    let bytes = profile.backup().to_bytes();
    report_notices(&mut profile)?;
    output::replace_file(&args.file, |out| Ok(out.write_all(&bytes)?))
        .with_context(|| args.file.display().to_string())?;
    Ok(Status::Done)
}

pub fn restore(args: &RestoreArgs) -> Result<Status> {
    let name = || args.file.display().to_string();
    let bytes = input::read_bytes(&args.file).with_context(name)?;
    let backup = Backup::from_bytes(&bytes).with_context(name)?;
    let mut profile = Profile::open(Box::new(Folder::of_this_user()));
    let restored = profile.restore(&backup);
    report_notices(&mut profile)?;
    let Ok(restored) = restored else { bail!("the backup could not be added") };
    output::print(|out| Ok(writeln!(out, "{}", restored.describe(&Text::default()))?))?;
    Ok(Status::Done)
}

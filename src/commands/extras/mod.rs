//! `mazewing extras`: what a package installs beside the program. `cargo install` copies only the
//! program, so the program carries the rest.

mod icon;
mod manual;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use clap_complete::Shell;

use super::completions;
use crate::{Status, output, report};

const DESKTOP_ENTRY: &str = include_str!("../../../assets/mazewing.desktop");
const ICON_SIDES: [u32; 3] = [48, 128, 256];
const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions/mazewing"),
    (Shell::Fish, "fish/vendor_completions.d/mazewing.fish"),
    (Shell::Zsh, "zsh/site-functions/_mazewing"),
];

#[derive(Args)]
pub struct ExtrasArgs {
    /// A folder that is laid out like /usr/share, such as ~/.local/share
    #[arg(value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
}

pub fn run(args: &ExtrasArgs) -> Result<Status> {
    let mut files = vec![("applications/mazewing.desktop".to_owned(), DESKTOP_ENTRY.into())];
    for side in ICON_SIDES {
        files.push((format!("icons/hicolor/{side}x{side}/apps/mazewing.png"), icon::png(side)?));
    }
    files.extend(COMPLETIONS.map(|(shell, name)| (name.into(), completions::script(shell))));
    files.extend(
        manual::pages()?.into_iter().map(|(name, page)| (format!("man/man1/{name}"), page)),
    );

    let mut written = String::new();
    for (name, content) in files {
        let path = args.folder.join(name);
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            output::replace_file(&path, |out| Ok(out.write_all(&content)?))
        };
        write().with_context(|| path.display().to_string())?;
        written += &format!("{}\n", report::printable(path.display()));
    }
    output::print(|out| Ok(out.write_all(written.as_bytes())?))?;
    Ok(Status::Done)
}

//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazewing_core::Maze;
use mazewing_core::internal::listed;
use mazewing_files::{Format, Warning, WriteOptions};
use tempfile::NamedTempFile;

use crate::args::OutputArgs;
use crate::{progress, report};

const BUFFER_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub struct Output {
    /// `None` is standard output.
    pub path: Option<PathBuf>,
    /// `None` leaves it to the maze.
    pub format: Option<Format>,
}

impl Output {
    /// Refuses at once what would otherwise fail only after the work.
    pub fn new(args: &OutputArgs) -> Result<Self> {
        let path = args.output.clone().filter(|path| path != Path::new("-"));
        let format = match (args.format, path.as_deref().and_then(Path::extension)) {
            (None, Some(ending)) => Some(format_for(&ending.to_string_lossy())?),
            (format, _) => format,
        };
        match (&path, format) {
            (Some(path), _) => check_destination(path)?,
            (None, Some(format)) if !format.is_text() && io::stdout().is_terminal() => {
                bail!("{format} is not text; send it to a file with -o FILE");
            }
            _ => {}
        }
        Ok(Self { path, format })
    }

    /// The format for a maze, or `None` where a terminal could not show it.
    pub fn format_for(&self, maze: &Maze) -> Option<Format> {
        let on_a_terminal = self.path.is_none() && io::stdout().is_terminal();
        self.format.or(if Format::Blocks.holds(maze) {
            Some(Format::Blocks)
        } else {
            (!on_a_terminal).then_some(Format::Native)
        })
    }

    /// Writes a maze to `out` in the format that suits it.
    pub fn encode(&self, maze: &Maze, options: &WriteOptions, out: &mut dyn Write) -> Result<Vec<Warning>> {
        let Some(format) = self.format_for(maze) else {
            let code = maze.code()?;
            writeln!(out, "{code}\nA terminal cannot show this maze as text.")?;
            writeln!(out, "  Play it:  mazewing play {code}\n  Draw it:  mazewing convert {code} -o maze.svg")?;
            return Ok(Vec::new());
        };
        Ok(mazewing_files::write(maze, format, options, out)?)
    }

    pub fn write_maze(&self, maze: &Maze, options: &WriteOptions) -> Result<()> {
        let is_long = self.path.is_some() && progress::is_large(maze);
        let warnings =
            progress::while_spinning("Writing", is_long, || self.write(|out| self.encode(maze, options, out)))?;
        warnings.iter().for_each(report::warn);
        Ok(())
    }

    pub fn write<T>(&self, content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        match &self.path {
            Some(path) => replace_file(path, content).with_context(|| path.display().to_string()),
            None => print(content),
        }
    }
}

fn format_for(ending: &str) -> Result<Format> {
    Format::from_extension(ending).with_context(|| {
        let endings = listed(Format::ALL.iter().filter_map(|format| format.extension()));
        format!("no format has the ending .{ending}: use --format, or one of {endings}")
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn check_destination(path: &Path) -> Result<()> {
    if path.is_dir() {
        bail!("{}: this is a folder, not a file", path.display());
    } else if !folder_of(path).is_dir() {
        bail!("{}: there is no folder {}", path.display(), folder_of(path).display());
    }
    Ok(())
}

/// Writes to standard output through a buffer.
pub fn print<T>(content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    buffered(io::stdout().lock(), content)
}

fn buffered<T>(out: impl Write, content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    let result = content(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Writes a file whole, or leaves the old one as it was.
pub fn replace_file<T>(path: &Path, content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        // A device or a pipe must not be replaced.
        return buffered(File::create(path)?, content);
    }
    let draft = Draft::of(path)?;
    let result = buffered(draft.file(), content)?;
    draft.finish()?;
    Ok(result)
}

/// A file that is written beside another and then takes its name. Dropped unfinished, it is removed.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    pub fn of(path: &Path) -> io::Result<Self> {
        // Through a link, the file to replace is the one that it leads to.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // Opened as any new file is, so that it gets the usual permissions rather than a temporary file's.
        let create = |draft: &Path| File::create_new(draft);
        let file = tempfile::Builder::new().prefix(".mazewing-").make_in(folder_of(&path), create)?;
        if let Ok(old) = fs::metadata(&path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, path })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

//! From the `MAZE` argument to a maze.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazewing_core::internal::grouped;
use mazewing_core::{Cell, Maze, looks_like_code};
use mazewing_files::internal::{code_in, move_ends, reading_of_code};
use mazewing_files::limits::MAX_FILE_BYTES;
use mazewing_files::{ReadOptions, Reading};
use mazewing_game::{Backup, Origin, Run, Source};

use crate::system::today;
use crate::{memory, progress, report};

pub struct Input {
    pub origin: Origin,
    /// The run that the maze came in, unless its ends have been moved.
    pub run: Option<Run>,
    content: Content,
}

enum Content {
    Made(Box<Maze>),
    /// A picture keeps its bytes, to have the route drawn on it.
    Read(Box<Reading>, Option<Vec<u8>>),
}

/// The start and the goals. With others, a level or a day's maze is just a maze.
fn ends_of(maze: &Maze) -> Vec<Cell> {
    [&[maze.start()], maze.goals()].concat()
}

impl Input {
    pub fn open(argument: &Path, options: &ReadOptions) -> Result<Self> {
        let text = argument.to_str().unwrap_or_default();
        if let Some(origin) = Origin::parse(text, today) {
            let (maze, origin) = progress::load(Source::Origin(origin?))?;
            return Self::made(maze, origin, options);
        }
        if text.starts_with("http")
            && text.contains("://")
            && let Some(source) = Source::from_text(text, today)
        {
            let (maze, origin) =
                source.and_then(progress::load).with_context(|| shortened(text))?;
            return Self::made(maze, origin, options);
        }
        // A file may happen to have a name like a code; a true code wins, and a false one does not.
        if looks_like_code(text) {
            match progress::load(Source::Code(text.into(), Origin::Made)) {
                Err(_) if argument.exists() => {}
                loaded => {
                    let (maze, origin) = loaded.with_context(|| shortened(text))?;
                    return Self::made(maze, origin, options);
                }
            }
        }
        let name =
            if text == "-" { "standard input".into() } else { argument.display().to_string() };
        let bytes = read_bytes(argument).with_context(|| name.clone())?;
        if Backup::is_in(&bytes) {
            bail!(
                "{name}: this is a backup, not a maze; add it to your games with: mazewing restore FILE"
            );
        } else if Run::is_in(&bytes) {
            return Self::of_run(&bytes, options).context(name);
        }
        let mut origin = Origin::File(
            argument
                .file_name()
                .map_or_else(|| name.clone(), |name| name.to_string_lossy().into_owned()),
        );
        let mut named_ends = None;
        let reading = if let Some(code) = code_in(&bytes) {
            let maze;
            (maze, origin) =
                progress::load(Source::Code(code, origin)).with_context(|| name.clone())?;
            named_ends = origin.is_built_in().then(|| ends_of(&maze));
            reading_of_code(maze, options)
        } else {
            progress::while_spinning("Reading", bytes.len() > 100_000, || {
                mazewing_files::read(&bytes, options)
            })
        };
        let reading = reading.with_context(|| name.clone())?;
        for warning in reading.warnings() {
            report::warn(format_args!("{name}: {warning}"));
        }
        if named_ends.is_some_and(|ends| ends != ends_of(reading.maze())) {
            origin = Origin::Made;
        }
        let picture = reading.is_picture().then_some(bytes);
        Ok(Self { origin, run: None, content: Content::Read(reading.into(), picture) })
    }

    fn of_run(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        let run = Run::from_bytes(bytes)?;
        let (maze, origin) = progress::load(Source::Run(run.clone()))?;
        let ends = ends_of(&maze);
        let input = Self::made(maze, origin, options)?;
        let has_its_ends = ends == ends_of(input.maze());
        Ok(Self { run: has_its_ends.then_some(run), ..input })
    }

    fn made(mut maze: Maze, mut origin: Origin, options: &ReadOptions) -> Result<Self> {
        if options.wall.is_some() || options.pixels || options.invert {
            bail!("--wall, --pixels and --invert are for reading files");
        }
        if options.corners.is_some() {
            bail!("--corners is for reading photos");
        }
        if options.costs.is_some() {
            bail!("--costs is for reading files");
        }
        let ends = ends_of(&maze);
        let start = options.start.map(|start| maze.locate(start)).transpose().context("--start")?;
        let goals = options.goals.iter().map(|&goal| maze.locate(goal).context("--goal"));
        let goals = goals.collect::<Result<_>>()?;
        move_ends(&mut maze, start, goals).iter().for_each(report::warn);
        if ends != ends_of(&maze) {
            origin = Origin::Made;
        }
        Ok(Self { origin, run: None, content: Content::Made(maze.into()) })
    }

    pub fn maze(&self) -> &Maze {
        match &self.content {
            Content::Made(maze) => maze,
            Content::Read(reading, _) => reading.maze(),
        }
    }

    pub fn reading(&self) -> Option<&Reading> {
        match &self.content {
            Content::Made(_) => None,
            Content::Read(reading, _) => Some(reading),
        }
    }

    pub fn picture(&self) -> Option<(&[u8], &Reading)> {
        match &self.content {
            Content::Read(reading, Some(bytes)) => Some((bytes, reading)),
            _ => None,
        }
    }

    pub fn into_maze(self) -> Maze {
        match self.content {
            Content::Made(maze) => *maze,
            Content::Read(reading, _) => reading.into_maze(),
        }
    }
}

fn shortened(code: &str) -> String {
    code.char_indices()
        .nth(40)
        .map_or_else(|| code.to_owned(), |(end, _)| format!("{}…", &code[..end]))
}

/// The content of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let too_large =
        || anyhow::anyhow!("the file is past the limit of {} bytes", grouped(MAX_FILE_BYTES));
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => anyhow::anyhow!("there is no such file"),
            _ => error.into(),
        })?;
        let facts = file.metadata()?;
        if facts.is_dir() {
            bail!("this is a folder, not a file");
        } else if facts.len() > MAX_FILE_BYTES {
            return Err(too_large());
        }
        memory::check(facts.len())?;
        bytes.reserve_exact(facts.len() as usize);
        Box::new(file)
    };
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Those that are not hidden, in the order of their names.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.path().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// The paths, with the files of each folder in its place.
pub fn with_files_of_folders(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in paths {
        if !path.is_dir() {
            all.push(path.clone());
            continue;
        }
        let files = files_in(path).with_context(|| path.display().to_string())?;
        if files.is_empty() {
            bail!("{}: this folder has no files", path.display());
        }
        all.extend(files);
    }
    Ok(all)
}

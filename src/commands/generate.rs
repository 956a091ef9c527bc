//! `mazewing generate`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Mutex;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use mazewing_core::internal::grouped;
use mazewing_core::{Grid, Maze, Recipe, RowStream, Shape, Sizing};
use mazewing_files::print::{Artwork, MAX_VECTOR_CELLS, Silhouette};
use mazewing_files::{Animation, Format, Warning, WriteOptions, animate_generation};
use rayon::prelude::*;

use crate::args::{OutputArgs, PageArgs, RecipeArgs, values};
use crate::output::{self, Output};
use crate::progress::{self, Progress};
use crate::{Status, animation, memory, report};

/// A batch is made in rounds of about this many cells, which bounds the text that waits for its
/// turn.
const CELLS_IN_A_ROUND: u64 = 2_000_000;
/// No text format but GraphML takes more, and that one needs a file for each maze.
const MOST_TEXT_BYTES_FOR_A_CELL: u64 = 24;
/// Large enough to have a crossing, if the recipe has any.
const SAMPLE_SIDE: u32 = 41;

#[derive(Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Search for a maze of this grade, choosing the size if none is given
    #[arg(long, value_name = "1..10", value_parser = values::grade)]
    difficulty: Option<u8>,
    /// Make this many, with seeds S, S+1, …; {} in the file's name becomes 1, 2, …, padded with
    /// zeros
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    page: PageArgs,
}

struct Job<'a> {
    args: &'a GenerateArgs,
    recipe: Recipe,
    /// What gives the recipe its size, mask and ends, if it is to keep a true outline.
    silhouette: Option<Silhouette>,
    output: Output,
    options: WriteOptions,
}

enum Made {
    Held(Box<Maze>, Option<Artwork>),
    Streamed(RowStream, Format),
    /// A GIF shows the making, so the maze is made as it is written.
    Animated(Box<Recipe>),
}

pub fn run(args: &GenerateArgs) -> Result<Status> {
    let output = Output::new(&args.output)?;
    let mut options = args.page.options()?;
    let silhouette = args.recipe.silhouette(&options.page, false)?;
    let recipe = match &silhouette {
        Some(_) => args.recipe.without_mask(args.recipe.shape.unwrap_or_default())?,
        None => args.recipe.recipe(&options.page)?,
    };
    let is_a_word = silhouette
        .as_ref()
        .is_some_and(|silhouette| silhouette.text().is_some_and(|text| text.chars().count() > 2));
    if is_a_word && (output.format == Some(Format::Pdf) || options.page.is_wanted()) {
        options.page.landscape = true;
    }
    let job = Job { args, recipe, silhouette, output, options };
    match args.recipe.has_letters() {
        true => args.page.without_fonts().warn_if_unused(job.output.format),
        false => args.page.warn_if_unused(job.output.format),
    }
    job.check_format()?;
    if args.count == 1 { job.make_one() } else { job.make_many() }?;
    Ok(Status::Done)
}

impl Job<'_> {
    /// Refuses at once a large maze that would be refused after its making.
    fn check_format(&self) -> Result<()> {
        let Some(format) = self.output.format else { return Ok(()) };
        if self.cells() <= MAX_VECTOR_CELLS {
            return Ok(());
        } else if matches!(format, Format::Svg | Format::Pdf) {
            bail!("the limit for svg and pdf is {} cells; use png", grouped(MAX_VECTOR_CELLS));
        }
        let Recipe { shape, blocks, generator, weave, floors, .. } = self.recipe;
        let sample =
            Recipe::new(SAMPLE_SIDE, SAMPLE_SIDE).shape(shape).blocks(blocks).generator(generator);
        let sample = sample.weave(weave).floors(floors).seed(self.recipe.seed).generate()?;
        if !format.holds(&sample) {
            mazewing_files::write(&sample, format, &self.options, &mut io::sink())?;
        }
        Ok(())
    }

    /// The cells or blocks of each maze. A size that no grid can have is left for the recipe to
    /// refuse, or to stream.
    fn cells(&self) -> u64 {
        let Recipe { shape, rows, cols, floors, .. } = self.recipe;
        Grid::with_floors(shape, rows, cols, floors)
            .map_or(u64::from(rows) * u64::from(cols), |grid| grid.cell_count())
    }

    fn make(&self, recipe: &Recipe, alone: bool) -> Result<Made> {
        let is_animated = self.output.format == Some(Format::Gif);

        if let Some(silhouette) = &self.silhouette {
            let search =
                || silhouette.generate(recipe, self.args.recipe.rows(), self.args.difficulty);
            let (maze, artwork) = progress::while_spinning("Searching", alone, search)?;
            if let Some((wanted, found)) = self.args.difficulty.zip(maze.measure()?.difficulty)
                && wanted != found
            {
                report::warn(format_args!(
                    "these letters gave no maze of difficulty {wanted}, so this one has {found}"
                ));
            }
            let found = maze.recipe().filter(|_| is_animated).cloned();
            return Ok(found
                .map_or(Made::Held(maze.into(), artwork), |recipe| Made::Animated(recipe.into())));
        } else if let Some(grade) = self.args.difficulty {
            if alone {
                memory::check(recipe.memory_needed()?)?;
                report::warn_if_slow(recipe);
            }
            let search = || recipe.generate_graded(grade, self.args.recipe.sizing());
            let maze = progress::while_spinning("Searching", alone, search)?;
            if alone {
                self.warn_if_mask_is_spoilt(&maze);
            }
            let found = maze
                .recipe()
                .filter(|_| is_animated)
                .map(|recipe| Made::Animated(recipe.clone().into()));
            return Ok(found.unwrap_or_else(|| self.held(maze)));
        } else if is_animated {
            return Ok(Made::Animated(recipe.clone().into()));
        }
        let format = self.output.format.unwrap_or(Format::Blocks);
        let streams = format.can_stream() && (format != Format::Png || self.options.can_stream());
        match recipe.stream()?.filter(|_| streams) {
            Some(rows) => Ok(Made::Streamed(rows, format)),
            None if alone => Ok(self.held(progress::generate(recipe)?)),
            None => Ok(self.held(recipe.generate()?)),
        }
    }

    /// A maze with a picture for its mask is drawn with that picture's outline.
    fn held(&self, maze: Maze) -> Made {
        let is_drawn = matches!(
            self.output.format,
            Some(
                Format::Svg | Format::Png | Format::Pdf | Format::Stl | Format::Dxf | Format::Laser
            )
        );
        let has_outline = is_drawn && self.args.recipe.has_picture_mask();
        let artwork = has_outline.then(|| Artwork::of_mask(&maze)).flatten();
        Made::Held(maze.into(), artwork)
    }

    fn warn_if_mask_is_spoilt(&self, maze: &Maze) {
        /// With fewer rows, a star is a blob and a letter a smudge.
        const FEWEST_ROWS: u32 = 12;
        let rows = maze.grid().rows() * if maze.grid().shape() == Shape::Circle { 2 } else { 1 };
        let rows = if maze.is_blocks() { rows / 2 } else { rows };
        if self.recipe.mask.is_some()
            && self.args.recipe.sizing() == Sizing::Choose
            && rows < FEWEST_ROWS
        {
            let flag = if self.args.recipe.has_letters() { "--word" } else { "--silhouette" };
            report::warn(format_args!(
                "at this difficulty the mask gets only {} cells, too few to show its shape; {flag} keeps the shape at every grade",
                maze.open_count()
            ));
        }
    }

    fn options_with(&self, artwork: Option<Artwork>) -> WriteOptions {
        let mut options = self.options.clone();
        options.artwork = artwork;
        options
    }

    fn encode(&self, made: Made, out: &mut dyn Write) -> Result<Vec<Warning>> {
        match made {
            Made::Held(maze, artwork) => {
                self.output.encode(&maze, &self.options_with(artwork), out)
            }
            Made::Streamed(rows, format) => {
                Ok(mazewing_files::write_streamed(rows, format, &self.options, out)?)
            }
            Made::Animated(recipe) => {
                Ok(animate_generation(&recipe, &self.args.page.animation(&self.options), out)
                    .map(|()| vec![])?)
            }
        }
    }

    /// The output of the maze with this index, counted from 0.
    fn numbered(&self, index: u64) -> Output {
        let name = self
            .output
            .path
            .as_ref()
            .and_then(|path| path.to_str())
            .filter(|name| name.contains("{}"));
        // Padded, so that the names sort in order.
        let number = format!("{:01$}", index + 1, self.args.count.ilog10() as usize + 1);
        let path = name.map(|name| name.replace("{}", &number).into()).or(self.output.path.clone());
        Output { path, ..self.output }
    }

    fn make_one(&self) -> Result<()> {
        let output = self.numbered(0);
        let code = match self.make(&self.recipe, true)? {
            Made::Held(maze, artwork) => {
                output.write_maze(&maze, &self.options_with(artwork))?;
                // A terminal that cannot show the maze has been given its code already.
                output.format_for(&maze).map(|_| maze.code())
            }
            Made::Streamed(rows, format) => {
                let mut progress = Progress::new("Making").only_if(!output.is_a_terminal());
                let rows = rows.on_progress(move |share| progress.update(|| share));
                output
                    .write(|out| self.encode(Made::Streamed(rows, format), out))?
                    .iter()
                    .for_each(report::warn);
                Some(self.recipe.code())
            }
            Made::Animated(recipe) => {
                let options = self.args.page.animation(&self.options);
                output.write(|out| {
                    Ok(animation::finish(Animation::of_generation(&recipe, &options, out)?)?)
                })?;
                Some(recipe.code())
            }
        };
        if let Some(code) = code.filter(|_| self.args.recipe.seed.is_none()) {
            report::say(format_args!("share code: {}", code?));
        }
        Ok(())
    }

    fn make_many(&self) -> Result<()> {
        let count = self.args.count;
        let in_files = self.numbered(0).path != self.output.path;
        let is_one_document = |format: Format| {
            !format.is_text()
                || matches!(
                    format,
                    Format::Svg | Format::GraphMl | Format::Tiled | Format::Dxf | Format::Laser
                )
        };
        let plain = self.recipe.shape == Default::default()
            && self.recipe.floors == 1
            && self.recipe.weave == 0;
        if !in_files && self.output.format == Some(Format::Pdf) {
            bail!(
                "for one PDF of them all, use `mazewing book --count {count}`; for a file each, put {{}} in the name"
            );
        } else if !in_files
            && (self.output.path.is_some() || self.output.format.map_or(!plain, is_one_document))
        {
            bail!("these mazes need a file each: put {{}} in the name, as in -o maze-{{}}.svg");
        }
        let at_once = self.mazes_in_a_round(in_files)?;
        let warned = Mutex::new(BTreeSet::new());
        report::warn_if_slow(&self.recipe);
        let mut progress = Progress::new("Making").only_if(!self.output.is_a_terminal());
        for first in (0..count).step_by(at_once as usize) {
            let round = first..count.min(first.saturating_add(at_once));
            if at_once == 1 {
                output::print(|out| self.make_numbered(first, in_files, &warned, out))?;
            } else {
                let text_of = |index| {
                    let mut text = Vec::new();
                    self.make_numbered(index, in_files, &warned, &mut text).map(|()| text)
                };
                let texts: Vec<Result<Vec<u8>>> =
                    round.clone().into_par_iter().map(text_of).collect();
                output::print(|out| {
                    texts.into_iter().try_for_each(|text| Ok(out.write_all(&text?)?))
                })?;
            }
            progress.update(|| round.end as f32 / count as f32);
        }
        drop(progress);
        warned.into_inner().unwrap_or_default().iter().for_each(report::warn);
        if self.args.recipe.seed.is_none() {
            let code = if self.args.difficulty.is_none() && self.silhouette.is_none() {
                format!("share code of the first: {}; ", self.recipe.code()?)
            } else {
                String::new()
            };
            report::say(format_args!("{code}--seed {} makes them all again", self.recipe.seed));
        }
        Ok(())
    }

    /// As many as keep every core busy, or one if there is not the memory for more.
    fn mazes_in_a_round(&self, in_files: bool) -> Result<u64> {
        let cores = rayon::current_num_threads() as u64;
        let cells = self.cells().max(1);
        // A size that can only be streamed needs next to no memory.
        let making = self
            .recipe
            .memory_needed()
            .or_else(|error| self.recipe.stream()?.map(|_| 0).ok_or(error))?;
        memory::check(making)?;
        let waiting = if in_files { 0 } else { cells.saturating_mul(MOST_TEXT_BYTES_FOR_A_CELL) };
        // Slow mazes come in short rounds, so that the bar moves.
        let most = if in_files || self.args.difficulty.is_some() || self.recipe.has_rules() {
            16 * cores
        } else {
            1024 * cores
        };
        let fit = memory::check(making.saturating_add(waiting).saturating_mul(cores)).is_ok();
        Ok(if fit { (CELLS_IN_A_ROUND / cells).clamp(cores, most) } else { 1 })
    }

    /// Writes one maze of a batch to its file, or else to `out`. Each different warning is kept
    /// once.
    fn make_numbered(
        &self,
        index: u64,
        in_files: bool,
        warned: &Mutex<BTreeSet<String>>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let made =
            self.make(&self.recipe.clone().seed(self.recipe.seed.wrapping_add(index)), false)?;
        let warnings = if in_files {
            self.numbered(index).write(|file| self.encode(made, file))?
        } else {
            out.write_all(if index > 0 { b"\n" } else { b"" })?;
            self.encode(made, out)?
        };
        if let Ok(mut warned) = warned.lock() {
            warned.extend(warnings.iter().map(ToString::to_string));
        }
        Ok(())
    }
}

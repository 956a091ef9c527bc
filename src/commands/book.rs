//! `mazewing book`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use mazewing_core::{Shape, Sizing};
use mazewing_files::Format;
use mazewing_files::print::{Book, BookOptions, Length, PageOptions};

use crate::args::{OutputArgs, PrintArgs, RecipeArgs, one_of};
use crate::output::Output;
use crate::progress::Progress;
use crate::{Status, fonts, report};

#[derive(Args)]
#[command(next_help_heading = "Book")]
pub struct BookArgs {
    /// Write the PDF to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many mazes
    #[arg(long, value_name = "N", default_value_t = 24)]
    count: u32,
    /// One grade, or a range to rise through, within 1..10 [default: 2..8, unless a size or a mask
    /// is given]
    #[arg(long, value_name = "A..B", value_parser = parse_grades)]
    difficulty: Option<RangeInclusive<u8>>,
    /// Several shapes to take in turn, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',', conflicts_with = "shape")]
    #[arg(value_parser = one_of(Shape::ALL, Shape::name))]
    shapes: Vec<Shape>,
    /// Mazes on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: u32,
    /// Answers on a page: 1, 2, 4, 6, 9 or 12 [default: 4, 6, 9 or 12, following --per-page]
    #[arg(long, value_name = "N", conflicts_with = "no_answers")]
    answers_per_page: Option<u32>,
    /// Leave the answers out
    #[arg(long)]
    no_answers: bool,
    /// A line under the title; needs --title
    #[arg(long, value_name = "TEXT", requires = "title", conflicts_with = "no_title_page")]
    subtitle: Option<String>,
    /// A name for the title page; needs --title
    #[arg(long, value_name = "TEXT", requires = "title", conflicts_with = "no_title_page")]
    author: Option<String>,
    /// Put the title at the head of each page of puzzles, as on a worksheet
    #[arg(long)]
    no_title_page: bool,
    /// Leave the page numbers out
    #[arg(long)]
    no_page_numbers: bool,
    /// More margin on the bound side of each page, such as 10mm
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    #[command(flatten)]
    print: PrintArgs,
    #[command(flatten)]
    recipe: RecipeArgs,
}

fn parse_grades(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let (first, last) =
        text.split_once("..").or_else(|| text.split_once('-')).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..=10), Ok(last @ 1..=10)) if first <= last => Ok(first..=last),
        _ => Err("give a grade from 1 to 10, or a rising range such as 2..8"),
    }
}

impl BookArgs {
    fn contents(&self, page: &PageOptions) -> Result<BookOptions> {
        let shape = self.shapes.first().copied().or(self.recipe.shape).unwrap_or_default();
        let mut contents = BookOptions::new(self.recipe.recipe_for(shape, page)?);
        contents.sizing = self.recipe.sizing();
        // The sizes of easy grades are too small for a mask to be recognised.
        if self.difficulty.is_some()
            || contents.sizing == Sizing::Keep
            || contents.recipe.mask.is_some()
        {
            contents.difficulty.clone_from(&self.difficulty);
        }
        contents.shapes = self.shapes.clone();
        contents.count = self.count;
        contents.per_page = self.per_page;
        contents.answers = !self.no_answers;
        contents.answers_per_page = self.answers_per_page;
        contents.subtitle = self.subtitle.clone();
        contents.author = self.author.clone();
        contents.title_page = !self.no_title_page;
        contents.page_numbers = !self.no_page_numbers;
        contents.gutter = self.gutter;
        Ok(contents)
    }
}

pub fn run(args: &BookArgs) -> Result<Status> {
    let ending = args.output.as_ref().and_then(|path| path.extension()?.to_str());
    if let Some(other) =
        ending.and_then(Format::from_extension).filter(|&format| format != Format::Pdf)
    {
        bail!("a book is a PDF, not {other}; end its name with .pdf");
    }
    let output =
        Output::new(&OutputArgs { output: args.output.clone(), format: Some(Format::Pdf) })?;
    let mut options = args.print.options()?;
    let contents = args.contents(&options.page)?;
    options.page.fallback_fonts = fonts::having(&contents.missing_characters(&options.page));

    let mut book = Book::new(&contents, &options)?;
    let mut progress = Progress::new("Making");
    report::warn_if_slow(&contents.recipe);
    while book.advance()? {
        progress.update(|| book.mazes().len() as f32 / contents.count as f32);
    }
    let warnings = output.write(|out| Ok(book.write(out)?))?;
    drop(progress);
    warnings.iter().for_each(report::warn);
    if args.recipe.seed.is_none() {
        report::say(format_args!("--seed {} makes this book again", contents.recipe.seed));
    }
    Ok(Status::Done)
}

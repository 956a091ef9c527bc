//! `mazewing book`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use mazewing_core::{Shape, Sizing};
use mazewing_files::Format;
use mazewing_files::print::{
    Book, BookOptions, Colour, CoverOptions, Edition, Length, PageOptions, Silhouette, Story,
    Twist, read_words,
};

use crate::args::{OutputArgs, PrintArgs, RecipeArgs, one_of, read_silhouette, word_silhouettes};
use crate::input::read_bytes;
use crate::output::Output;
use crate::progress::Progress;
use crate::{Status, fonts, report};

#[derive(Args)]
#[command(next_help_heading = "Book")]
pub struct BookArgs {
    /// Write the PDF to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many mazes [default: 24, or one for each of --words]
    #[arg(long, value_name = "N")]
    count: Option<u32>,
    /// One grade, or a range to rise through, within 1..10 [default: 2..8, unless a size or words
    /// are given]
    #[arg(long, value_name = "A..B", value_parser = parse_grades)]
    difficulty: Option<RangeInclusive<u8>>,
    /// Several shapes to take in turn, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',', conflicts_with = "shape")]
    #[arg(value_parser = one_of(Shape::ALL, Shape::name))]
    shapes: Vec<Shape>,
    /// Silhouettes to take in turn, with commas between: all, names from `mazewing list`, or files
    #[arg(long, value_name = "NAMES", value_delimiter = ',', visible_alias = "silhouettes", conflicts_with_all = ["mask", "mask_text", "silhouette", "word", "cols"])]
    masks: Vec<PathBuf>,
    /// A maze in the letters of each line of this file, such as a class list
    #[arg(long, value_name = "FILE", conflicts_with_all = ["masks", "mask", "mask_text", "silhouette", "word", "cols"])]
    words: Option<PathBuf>,
    /// Stories to take in turn, with commas between: all, or names from `mazewing list`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', conflicts_with = "story")]
    stories: Vec<String>,
    /// Kinds of page to take in turn, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = one_of(Twist::ALL, Twist::name))]
    mix: Vec<Twist>,
    /// How mazes are chosen; 1 gives those of version 0.1.0 for the same seed
    #[arg(long, value_name = "N", default_value_t, value_parser = one_of(Edition::ALL, Edition::name))]
    edition: Edition,
    /// Mazes on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: u32,
    /// Answers on a page: 1, 2, 4, 6, 9 or 12 [default: 4, 6, 9 or 12, following --per-page]
    #[arg(long, value_name = "N", conflicts_with = "no_answers")]
    answers_per_page: Option<u32>,
    /// Leave the answers out
    #[arg(long)]
    no_answers: bool,
    /// Leave the share codes out
    #[arg(long)]
    no_codes: bool,
    /// Print the share codes of --words, which are long and otherwise left out
    #[arg(long, requires = "words", conflicts_with = "no_codes")]
    codes: bool,
    /// Leave the grades out
    #[arg(long)]
    no_grades: bool,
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
    /// Add a copyright page with this text
    #[arg(long, value_name = "TEXT")]
    copyright: Option<String>,
    /// Leave the back of each page of puzzles blank
    #[arg(long)]
    blank_backs: bool,
    /// Close with a certificate to fill in
    #[arg(long)]
    certificate: bool,
    /// Use only black and greys on the pages
    #[arg(long, alias = "grayscale")]
    greyscale: bool,
    /// Keep to Amazon KDP's rules for an interior
    #[arg(long)]
    kdp: bool,
    /// Write a wrap-around cover to this PDF; needs --title
    #[arg(long, value_name = "FILE", requires = "title")]
    cover: Option<PathBuf>,
    /// The cover's main colour, as in CSS [default: sky blue for children, navy for adults]
    #[arg(long, alias = "cover-color", value_name = "COLOUR", requires = "cover")]
    cover_colour: Option<Colour>,
    /// A paragraph for the back of the cover
    #[arg(long, value_name = "TEXT", requires = "cover")]
    blurb: Option<String>,
    /// Make the spine thick enough for cream paper rather than white
    #[arg(long, requires = "cover")]
    cream_paper: bool,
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
    fn silhouettes(&self, page: &PageOptions) -> Result<Vec<Silhouette>> {
        if let Some(path) = &self.words {
            let read = || -> Result<_> {
                let words = read_words(&read_bytes(path)?)?;
                if words.is_empty() {
                    bail!("the list has no words");
                }
                word_silhouettes(&words, page)
            };
            return read().with_context(|| path.display().to_string());
        }
        match &self.masks[..] {
            [] => Ok(self
                .recipe
                .silhouette(page, self.edition != Edition::First)?
                .into_iter()
                .collect()),
            [all] if all.as_os_str() == "all" => {
                Silhouette::NAMES.iter().map(|name| Ok(Silhouette::named(name)?)).collect()
            }
            masks => masks.iter().map(|path| read_silhouette(path)).collect(),
        }
    }

    fn stories(&self) -> Result<Vec<Story>> {
        let names: Vec<&str> = match &self.stories[..] {
            [all] if all == "all" => Story::NAMES.to_vec(),
            names => names.iter().map(String::as_str).collect(),
        };
        names
            .into_iter()
            .map(|name| self.print.with_own_parts(Story::named(name).context("--stories")?))
            .collect()
    }

    fn contents(&self, page: &PageOptions) -> Result<BookOptions> {
        let shape = self.shapes.first().copied().or(self.recipe.shape).unwrap_or_default();
        let silhouettes = self.silhouettes(page)?;
        let mut contents = BookOptions::new(match silhouettes.is_empty() {
            true => self.recipe.recipe_for(shape, page)?,
            false => self.recipe.without_mask(shape)?,
        });
        contents.sizing = self.recipe.sizing();
        // Words are easy unless a grade is asked for. A plain mask keeps its size, as the first
        // edition's easy grades are too small for one to be recognised.
        let has_words = silhouettes.iter().any(|silhouette| silhouette.text().is_some());
        let is_ungraded =
            contents.sizing == Sizing::Keep || has_words || contents.recipe.mask.is_some();
        if self.difficulty.is_some() || is_ungraded {
            contents.difficulty.clone_from(&self.difficulty);
        }
        let one_each = self.words.as_ref().map(|_| silhouettes.len() as u32);
        contents.count = self.count.or(one_each).unwrap_or(contents.count);
        if let Some(words) = one_each.filter(|&words| words > contents.count) {
            report::warn(format_args!(
                "the list has {words} words, and --count leaves out the last {}",
                words - contents.count
            ));
        }
        contents.shapes.clone_from(&self.shapes);
        contents.silhouettes = silhouettes;
        contents.stories = self.stories()?;
        contents.twists.clone_from(&self.mix);
        contents.edition = self.edition;
        contents.per_page = self.per_page;
        contents.answers = !self.no_answers;
        contents.answers_per_page = self.answers_per_page;
        // Children compare their sheets, and no name should be marked as the easier one.
        let is_a_class = self.words.is_some();
        contents.codes = if is_a_class { self.codes } else { !self.no_codes };
        contents.grades = !self.no_grades && (!is_a_class || self.difficulty.is_some());
        contents.subtitle.clone_from(&self.subtitle);
        contents.author.clone_from(&self.author);
        contents.title_page = !self.no_title_page;
        contents.page_numbers = !self.no_page_numbers;
        contents.gutter = self.gutter;
        contents.copyright.clone_from(&self.copyright);
        contents.blank_backs = self.blank_backs;
        contents.certificate = self.certificate;
        contents.greyscale = self.greyscale;
        contents.kdp = self.kdp;
        Ok(contents)
    }

    fn cover_options(&self) -> CoverOptions {
        let mut cover = CoverOptions::default();
        cover.blurb.clone_from(&self.blurb);
        cover.colour = self.cover_colour;
        cover.cream_paper = self.cream_paper;
        cover
    }
}

fn pdf_output(what: &str, path: Option<&Path>) -> Result<Output> {
    let ending = path.and_then(|path| path.extension()?.to_str());
    if let Some(other) =
        ending.and_then(Format::from_extension).filter(|&format| format != Format::Pdf)
    {
        bail!("{what} is a PDF, not {other}; end its name with .pdf");
    }
    Output::new(&OutputArgs { output: path.map(Path::to_owned), format: Some(Format::Pdf) })
}

pub fn run(args: &BookArgs) -> Result<Status> {
    let output = pdf_output("a book", args.output.as_deref())?;
    let cover_output =
        args.cover.as_deref().map(|path| pdf_output("a cover", Some(path))).transpose()?;
    let place = |output: &Output| output.path.as_ref().map(|path| std::path::absolute(path).ok());
    if cover_output.as_ref().is_some_and(|cover| place(cover) == place(&output)) {
        bail!("the book and its cover need a file each");
    }
    let mut options = args.print.options()?;
    let contents = args.contents(&options.page)?;
    let mut missing = contents.missing_characters(&options.page);
    missing.extend(options.missing_characters());
    missing.extend(options.page.missing_among(args.blurb.as_deref()));
    options.page.fallback_fonts = fonts::having(&missing);
    // A name is far wider than it is tall.
    let has_words = contents.silhouettes.iter().any(|silhouette| silhouette.text().is_some());
    options.page.landscape |= has_words && contents.per_page == 1 && !contents.kdp;

    let mut book = Book::new(&contents, &options)?;
    if cover_output.is_some() {
        book.check_cover(&args.cover_options())?;
    }
    report::warn_if_slow(&contents.recipe);
    let mut progress = Progress::new("Making");
    while book.advance()? {
        progress.update(|| book.mazes().len() as f32 / contents.count as f32);
    }
    let warnings = output.write(|out| Ok(book.write(out)?))?;
    if let Some(cover_output) = cover_output {
        cover_output.write(|out| Ok(book.write_cover(&args.cover_options(), out)?))?;
    }
    drop(progress);
    warnings.iter().for_each(report::warn);
    if args.recipe.seed.is_none() {
        report::say(format_args!("--seed {} makes this book again", contents.recipe.seed));
    }
    Ok(Status::Done)
}

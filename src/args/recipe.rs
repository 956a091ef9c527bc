//! The flags that decide a maze.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use mazewing_core::internal::listed;
use mazewing_core::{Ends, Generator, Position, Recipe, Rule, Shape, Sizing};
use mazewing_draw::SizedMask;
use mazewing_files::print::{self, PageOptions};
use mazewing_game::silhouette::Silhouette;

use super::{one_of, values};
use crate::input::read_bytes;
use crate::{entropy, fonts};

const DEFAULT_SIZE: u32 = 20;
const CONTEST_SIZE: u32 = 16;

#[derive(Args)]
#[command(next_help_heading = "Recipe")]
pub struct RecipeArgs {
    /// Rows and columns, from 2; rings for a circle; with a mask, the rows [default: 20; 16 for
    /// micromouse]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::side)]
    size: Option<u32>,
    /// Rows, in place of the size
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::side)]
    rows: Option<u32>,
    /// Columns, in place of the size
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::side)]
    cols: Option<u32>,
    /// Walls are whole blocks, and the size counts them, from 5
    #[arg(long)]
    blocks: bool,
    /// The shape of the cells [default: square]
    #[arg(long, value_name = "NAME", value_parser = one_of(Shape::ALL, Shape::name))]
    pub shape: Option<Shape>,
    /// The generator; `mazewing list` describes each
    #[arg(long, value_name = "NAME", default_value_t, value_parser = one_of(Generator::ALL, Generator::name))]
    algorithm: Generator,
    /// Which cell growing-tree grows from [default: mixed]
    #[arg(long, value_name = "NAME", value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// Any 64-bit number; the same seed gives the same maze [default: drawn at random]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::seed)]
    pub seed: Option<u64>,
    /// Percent of dead ends opened into loops [default: 0, or what suits ice, the spider or terrain]
    #[arg(long, value_name = "P", value_parser = values::percent)]
    loops: Option<u8>,
    /// How often passages cross, up to 100
    #[arg(long, value_name = "P", default_value_t = 0, value_parser = values::percent)]
    weave: u8,
    /// Floors, joined by stairs
    #[arg(long, value_name = "N", default_value_t = 1)]
    floors: u32,
    /// Cells only where this picture or SVG is dark, or this text file has #; or a silhouette that
    /// `mazewing list` names
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// Cells only where these letters lie; for a name that is easy to read, use --word
    #[arg(long, value_name = "TEXT", conflicts_with = "mask")]
    mask_text: Option<String>,
    /// A maze in a picture that keeps its outline at every grade: one that `mazewing list` names, or
    /// a file as for --mask
    #[arg(long, value_name = "NAME", conflicts_with_all = ["mask", "mask_text", "cols"])]
    silhouette: Option<PathBuf>,
    /// A maze in these letters, easy to read and by default to solve, with a route through each
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["mask", "mask_text", "silhouette", "cols"])]
    word: Option<String>,
    /// Where the start and goal go [default: corners; garden for that generator]
    #[arg(long, value_name = "NAME", value_parser = one_of(Ends::ALL, Ends::name))]
    ends: Option<Ends>,
    /// Start here: row,col from 0 at the top left, or row,col,floor
    #[arg(long, value_name = "R,C")]
    start: Option<Position>,
    /// End here
    #[arg(long, value_name = "R,C")]
    goal: Option<Position>,
    /// Drops of nectar to gather before the goal counts, up to 12
    #[arg(long, value_name = "N", default_value_t = 0)]
    nectar: u8,
    /// Keys, each with a gate on the way, up to 4
    #[arg(long, value_name = "N", default_value_t = 0)]
    keys: u8,
    /// In play, show only what is in sight
    #[arg(long)]
    night: bool,
    /// Percent of cells that are ice, on which you slide on
    #[arg(long, value_name = "P", default_value_t = 0, value_parser = values::percent)]
    ice: u8,
    /// Pairs of portals, each of which puts you on its twin, up to 8
    #[arg(long, value_name = "N", default_value_t = 0)]
    portals: u8,
    /// A spider takes two steps toward you after each move
    #[arg(long)]
    spider: bool,
    /// Percent of cells that cost from 2 to 9 to enter: grass, sand, mud and water
    #[arg(long, value_name = "P", default_value_t = 0, value_parser = values::percent)]
    terrain: u8,
}

impl RecipeArgs {
    /// Whether a search for a difficulty may choose the size.
    pub fn sizing(&self) -> Sizing {
        if self.size.or(self.rows).or(self.cols).is_some() { Sizing::Keep } else { Sizing::Choose }
    }

    pub fn has_letters(&self) -> bool {
        self.mask_text.is_some() || self.word.is_some()
    }

    /// Whether the mask is a picture, which has an outline worth drawing.
    pub fn has_picture_mask(&self) -> bool {
        self.mask.is_some()
    }

    pub fn rows(&self) -> Option<u32> {
        self.rows.or(self.size)
    }

    /// What the maze is to fill, if it is to keep its true outline. The five silhouettes of the first
    /// release stay plain masks under --mask, unless `is_for_a_book`.
    pub fn silhouette(
        &self,
        page: &PageOptions,
        is_for_a_book: bool,
    ) -> Result<Option<print::Silhouette>> {
        if let Some(text) = &self.word {
            return Ok(word_silhouettes(std::slice::from_ref(text), page).context("--word")?.pop());
        }
        let is_named = |path: &&PathBuf| {
            let is_it = |name: &str| path.as_os_str().eq_ignore_ascii_case(name);
            let is_released = Silhouette::ALL.iter().any(|shape| is_it(shape.name()));
            !path.is_file()
                && print::Silhouette::NAMES.iter().any(|name| is_it(name))
                && (is_for_a_book || !is_released)
        };
        let path = self.silhouette.as_ref().or(self.mask.as_ref().filter(is_named));
        path.map(|path| read_silhouette(path)).transpose()
    }

    /// The recipe, with a random seed if none was given. The letters of a mask are in the fonts of
    /// `page`.
    pub fn recipe(&self, page: &PageOptions) -> Result<Recipe> {
        let shape = self.shape.unwrap_or_default();
        let Some(silhouette) = self.silhouette(page, false)? else {
            return self.recipe_for(shape, page);
        };
        let (maze, _) = silhouette.generate(&self.with_mask(shape, None)?, self.rows(), None)?;
        maze.recipe().cloned().context("the maze has no recipe")
    }

    pub fn recipe_for(&self, shape: Shape, page: &PageOptions) -> Result<Recipe> {
        self.with_mask(shape, self.read_mask(page)?)
    }

    /// The recipe for a maze that gets its mask from a silhouette.
    pub fn without_mask(&self, shape: Shape) -> Result<Recipe> {
        self.with_mask(shape, None)
    }

    fn with_mask(&self, shape: Shape, mask: Option<SizedMask>) -> Result<Recipe> {
        if self.rule.is_some() && self.algorithm != Generator::GrowingTree {
            bail!("--rule is for --algorithm growing-tree");
        }
        if self.shape == Some(Shape::Circle)
            && self.cols.is_some()
            && self.rows.or(self.size).is_some()
        {
            bail!("a circle has rings and no columns: give --size alone");
        }
        let (rows, cols) = self.size(shape, mask.as_ref());
        let seed = self.seed.map_or_else(entropy::seed, Ok)?;
        let mut recipe = Recipe::new(rows, cols)
            .shape(shape)
            .blocks(self.blocks)
            .generator(self.algorithm)
            .seed(seed)
            .rule(self.rule.unwrap_or_default())
            .weave(self.weave)
            .floors(self.floors)
            .nectar(self.nectar)
            .keys(self.keys)
            .night(self.night)
            .ice(self.ice)
            .portals(self.portals)
            .spider(self.spider)
            .terrain(self.terrain)
            .with_suited_loops();
        recipe.loops = self.loops.unwrap_or(recipe.loops);
        recipe.mask = mask.map(|sized| sized.mask);
        recipe.ends = self.ends;
        recipe.start = self.start;
        recipe.goal = self.goal;
        Ok(recipe)
    }

    fn read_mask(&self, page: &PageOptions) -> Result<Option<SizedMask>> {
        if let Some(text) = &self.mask_text {
            let mut own = PageOptions::default();
            own.fonts.clone_from(&page.fonts);
            own.fallback_fonts = fonts::having(&own.missing_among([text.as_str()]));
            return Ok(Some(SizedMask::of_text(&own.font_order(), text).context("--mask-text")?));
        }
        let read = |path: &PathBuf| -> Result<_> {
            let named = Silhouette::ALL
                .into_iter()
                .find(|shape| path.as_os_str().eq_ignore_ascii_case(shape.name()));
            if let Some(silhouette) = named.filter(|_| !path.is_file()) {
                return Ok(SizedMask::of_picture(&silhouette.mask()));
            }
            check_is_a_file(path)?;
            let bytes = read_bytes(path)?;
            let mask = mazewing_files::read_mask(&bytes)?;
            Ok(if mazewing_files::is_picture(&bytes) {
                SizedMask::of_picture(&mask)
            } else {
                SizedMask::of_cells(mask)
            })
        };
        self.mask
            .as_ref()
            .map(|path| read(path).with_context(|| path.display().to_string()))
            .transpose()
    }

    fn size(&self, shape: Shape, mask: Option<&SizedMask>) -> (u32, u32) {
        let rows = self.rows.or(self.size);
        let cols = self.cols;
        let Some(mask) = mask else {
            let rings = cols.filter(|_| shape == Shape::Circle);
            let side = match self.algorithm {
                Generator::Micromouse if self.blocks => 2 * CONTEST_SIZE + 1,
                Generator::Micromouse => CONTEST_SIZE,
                _ => DEFAULT_SIZE,
            };
            return (rows.or(rings).unwrap_or(side), cols.or(self.size).unwrap_or(side));
        };
        mask.size(rows, cols, shape, self.blocks)
    }
}

/// A name with no ending that is no file was most likely meant for a silhouette.
fn check_is_a_file(path: &Path) -> Result<()> {
    if path.extension().is_none() && path.as_os_str() != "-" && !path.exists() {
        bail!(
            "there is no such file, and the silhouettes are {}",
            listed(print::Silhouette::NAMES)
        );
    }
    Ok(())
}

/// The silhouette in a file or, if there is no such file, of that name.
pub fn read_silhouette(path: &Path) -> Result<print::Silhouette> {
    let named = path
        .to_str()
        .filter(|_| !path.is_file())
        .and_then(|name| print::Silhouette::named(name).ok());
    let read = || -> Result<_> {
        check_is_a_file(path)?;
        Ok(print::Silhouette::of_mask(&mazewing_files::read_mask(&read_bytes(path)?)?))
    };
    named.map_or_else(read, Ok).with_context(|| path.display().to_string())
}

/// Each word in the fonts of `page`, or the system's.
pub fn word_silhouettes(words: &[String], page: &PageOptions) -> Result<Vec<print::Silhouette>> {
    let mut own = PageOptions::default();
    own.fonts.clone_from(&page.fonts);
    own.fallback_fonts = fonts::having(&own.missing_among(words.iter().map(String::as_str)));
    let silhouette = |word: &String| match print::Silhouette::word(word, &own) {
        // The other errors quote the word themselves.
        Err(error) if error.kind() == mazewing_files::ErrorKind::Unsupported => {
            Err(error).with_context(|| format!("\"{word}\""))
        }
        result => Ok(result?),
    };
    words.iter().map(silhouette).collect()
}

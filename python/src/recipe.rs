//! The keywords of `generate`, which mean what the command's flags do.

use mazewing_core::{self as core, Generation, Generator, Mask, Shape, Sizing};
use mazewing_draw::SizedMask;
use mazewing_files::print::{Artwork, PageOptions, Silhouette};
use mazewing_game::silhouette::Silhouette as LevelMask;
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{Error, Result, parse};
use crate::maze::Maze;
use crate::positions::{Triple, position};
use crate::worker::{self, Cancellation, UNKNOWN_CELLS};
use crate::{fonts, memory};

const DEFAULT_SIZE: u32 = 20;
const CONTEST_SIZE: u32 = 16;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Choices<'py> {
    size: Option<u32>,
    rows: Option<u32>,
    cols: Option<u32>,
    algorithm: String,
    shape: String,
    blocks: bool,
    rule: Option<String>,
    seed: u64,
    loops: Option<u8>,
    weave: u8,
    floors: u32,
    mask: Option<Picture<'py>>,
    mask_text: Option<String>,
    silhouette: Option<Picture<'py>>,
    word: Option<String>,
    ends: Option<String>,
    start: Option<Triple>,
    goal: Option<Triple>,
    nectar: u8,
    keys: u8,
    night: bool,
    ice: u8,
    portals: u8,
    spider: bool,
    terrain: u8,
}

#[derive(FromPyObject)]
enum Picture<'py> {
    Name(String),
    File(PyBackedBytes),
    Dots(PyReadonlyArray2<'py, bool>),
}

impl Picture<'_> {
    /// The mask, unless this is a name that stands only for a silhouette.
    fn mask(&self) -> Result<Option<SizedMask>> {
        Ok(match self {
            Self::Name(name) => LevelMask::ALL
                .iter()
                .find(|level| level.name().eq_ignore_ascii_case(name))
                .map(|level| SizedMask::of_picture(&level.mask())),
            Self::File(bytes) if mazewing_files::is_picture(bytes) => {
                Some(SizedMask::of_picture(&self.dots()?))
            }
            _ => Some(SizedMask::of_cells(self.dots()?)),
        })
    }

    fn silhouette(&self) -> Result<Silhouette> {
        Ok(match self {
            Self::Name(name) => Silhouette::named(name)?,
            _ => Silhouette::of_mask(&self.dots()?),
        })
    }

    fn dots(&self) -> Result<Mask> {
        Ok(match self {
            Self::Name(_) => return Err(Error::value("a name has no dots")),
            Self::File(bytes) => mazewing_files::read_mask(bytes)?,
            Self::Dots(dots) => {
                let dots = dots.as_array();
                let side = |len: usize| u32::try_from(len).unwrap_or(u32::MAX);
                let is_inside = |row, col| dots[(row as usize, col as usize)];
                Mask::from_fn(side(dots.nrows()), side(dots.ncols()), is_inside)?
            }
        })
    }
}

impl Choices<'_> {
    fn mask(&self) -> Result<Option<SizedMask>> {
        match (&self.mask_text, &self.mask) {
            (Some(text), _) => Ok(Some(SizedMask::of_text(&fonts_for(text).font_order(), text)?)),
            (None, Some(picture)) => picture.mask(),
            (None, None) => Ok(None),
        }
    }

    fn silhouette(&self) -> Result<Option<Silhouette>> {
        match &self.word {
            Some(word) => Ok(Some(Silhouette::word(word, &fonts_for(word))?)),
            None => {
                self.silhouette.as_ref().or(self.mask.as_ref()).map(Picture::silhouette).transpose()
            }
        }
    }

    fn size(&self, shape: Shape, generator: Generator, mask: Option<&SizedMask>) -> (u32, u32) {
        let rows = self.rows.or(self.size);
        if let Some(mask) = mask {
            return mask.size(rows, self.cols, shape, self.blocks);
        }
        let usual = match generator {
            Generator::Micromouse if self.blocks => 2 * CONTEST_SIZE + 1,
            Generator::Micromouse => CONTEST_SIZE,
            _ => DEFAULT_SIZE,
        };
        let rings = self.cols.filter(|_| shape == Shape::Circle);
        (rows.or(rings).unwrap_or(usual), self.cols.or(self.size).unwrap_or(usual))
    }

    fn recipe(&self, mask: Option<SizedMask>) -> Result<core::Recipe> {
        let shape = parse("shape", &self.shape)?;
        let generator = parse("algorithm", &self.algorithm)?;
        if self.rule.is_some() && generator != Generator::GrowingTree {
            return Err(Error::value("rule= is for algorithm=\"growing-tree\""));
        }
        if shape == Shape::Circle && self.cols.is_some() && self.rows.or(self.size).is_some() {
            return Err(Error::value("a circle has rings and no columns: give one size"));
        }
        let (rows, cols) = self.size(shape, generator, mask.as_ref());
        let mut recipe = core::Recipe::new(rows, cols);
        recipe.shape = shape;
        recipe.generator = generator;
        recipe.blocks = self.blocks;
        recipe.rule = self.rule.as_ref().map_or(Ok(recipe.rule), |rule| parse("rule", rule))?;
        recipe.seed = self.seed;
        recipe.weave = self.weave;
        recipe.floors = self.floors;
        recipe.mask = mask.map(|sized| sized.mask);
        recipe.ends = self.ends.as_ref().map(|ends| parse("ends", ends)).transpose()?;
        recipe.start = self.start.map(position);
        recipe.goal = self.goal.map(position);
        recipe.nectar = self.nectar;
        recipe.keys = self.keys;
        recipe.night = self.night;
        recipe.ice = self.ice;
        recipe.portals = self.portals;
        recipe.spider = self.spider;
        recipe.terrain = self.terrain;
        Ok(match self.loops {
            Some(loops) => recipe.loops(loops),
            None => recipe.with_suited_loops(),
        })
    }
}

fn fonts_for(text: &str) -> PageOptions {
    let mut page = PageOptions::default();
    page.fallback_fonts = fonts::having(&page.missing_among([text]));
    page
}

#[pyclass(frozen, module = "mazewing._engine")]
#[derive(Clone)]
pub struct Recipe {
    recipe: core::Recipe,
    /// What decides the size, the mask and the ends, if the maze is to keep a true outline.
    silhouette: Option<Silhouette>,
    chosen_rows: Option<u32>,
    sizing: Sizing,
    /// Whether drawings follow the outline of the mask.
    has_outline: bool,
}

#[pymethods]
impl Recipe {
    #[new]
    fn new(choices: Choices<'_>) -> Result<Self> {
        let mask = choices.mask()?;
        let silhouette = if mask.is_none() { choices.silhouette()? } else { None };
        let chosen_rows = choices.rows.or(choices.size);
        Ok(Self {
            recipe: choices.recipe(mask)?,
            silhouette,
            chosen_rows,
            sizing: chosen_rows.or(choices.cols).map_or(Sizing::Choose, |_| Sizing::Keep),
            has_outline: choices.mask.is_some(),
        })
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.recipe.seed
    }

    fn generate(&self, py: Python<'_>, difficulty: Option<u8>) -> Result<Maze> {
        let is_search = difficulty.is_some() || self.silhouette.is_some();
        let cells = if is_search { UNKNOWN_CELLS } else { work_in_cells(&self.recipe) };
        let own = self.clone();
        worker::run(py, cells, move |cancellation| {
            let Self { recipe, silhouette, chosen_rows, sizing, has_outline } = own;
            if let Some(silhouette) = silhouette {
                let (maze, artwork) = silhouette.generate(&recipe, chosen_rows, difficulty)?;
                return Ok(Maze { artwork, ..maze.into() });
            }
            let maze = match difficulty {
                Some(grade) => {
                    memory::check(recipe.memory_needed()?)?;
                    recipe.generate_graded(grade, sizing)?
                }
                None => generate(&recipe, cancellation)?,
            };
            let artwork = has_outline.then(|| Artwork::of_mask(&maze)).flatten();
            Ok(Maze { artwork, ..maze.into() })
        })
    }
}

impl Recipe {
    /// The engine's recipe, with the mask of its silhouette if it has one.
    pub fn for_many_seeds(&self, py: Python<'_>) -> Result<core::Recipe> {
        let recipe = match self.silhouette {
            Some(_) => self.generate(py, None)?.maze.recipe().cloned(),
            None => Some(self.recipe.clone()),
        };
        let recipe = recipe.ok_or_else(|| Error::value("this silhouette has no recipe"))?;
        recipe.check()?;
        Ok(recipe)
    }
}

pub fn generate(recipe: &core::Recipe, cancellation: &Cancellation) -> Result<core::Maze> {
    memory::check(recipe.memory_needed()?)?;
    let mut generation = Generation::new(recipe)?;
    cancellation.in_slices(|steps| generation.advance(steps))?;
    Ok(generation.finish()?)
}

/// Its cells, or as many as take the same time if it has a puzzle to compose.
pub fn work_in_cells(recipe: &core::Recipe) -> u64 {
    const CELLS_FOR_A_PUZZLE: u64 = 200_000;
    let cols =
        if recipe.shape == Shape::Circle { 3 * u64::from(recipe.rows) } else { recipe.cols.into() };
    let cells = cols.saturating_mul(u64::from(recipe.rows) * u64::from(recipe.floors));
    cells.saturating_add(if recipe.has_rules() { CELLS_FOR_A_PUZZLE } else { 0 })
}

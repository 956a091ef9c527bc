//! Recipes: everything that decides a maze.

mod braid;
mod ends;
mod generation;
mod items;
pub(crate) mod mask;
mod sites;
mod walk_time;

pub use ends::Ends;
pub use generation::Generation;
pub use mask::Mask;

use crate::error::refusal;
use crate::maze::item::{check_room_for_items, too_much_nectar};
use crate::phrase::Value;
use crate::{Error, Generator, Grid, Key, Maze, Rule, Shape, limits};

/// Everything that decides a maze. The same recipe gives the same maze on every platform, in every
/// version.
///
/// Each field but the size has a method of the same name that sets it.
///
/// ```
/// use mazewing_core::{Generator, Recipe, Shape};
///
/// let recipe = Recipe::new(12, 16).shape(Shape::Hex).generator(Generator::Wilson).seed(7);
/// assert_eq!(recipe.generate()?, Recipe::from_code(&recipe.code()?)?.generate()?);
/// # Ok::<(), mazewing_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "Config", alias = "Builder", alias = "Parameters")]
pub struct Recipe {
    /// Rows of cells, from 2; rows of blocks, from 5; or the rings of a circle.
    pub rows: u32,
    /// Columns. A circle ignores them.
    pub cols: u32,
    /// The shape of the cells.
    pub shape: Shape,
    /// Whether walls are whole blocks, which the size then counts. Some generators make nothing
    /// else.
    pub blocks: bool,
    /// The algorithm.
    pub generator: Generator,
    /// The growing tree's rule; other generators ignore it.
    pub rule: Rule,
    /// Any number.
    pub seed: u64,
    /// The percentage of dead ends to open into loops.
    #[doc(alias = "braid")]
    pub loops: u8,
    /// How often passages cross, from 0 to 100.
    pub weave: u8,
    /// Floors, joined by stairs.
    pub floors: u32,
    /// The silhouette to fill.
    pub mask: Option<Mask>,
    /// Where the start and goal go; with `None`, where the generator prefers.
    pub ends: Option<Ends>,
    /// Drops of nectar to gather before the goal counts.
    pub nectar: u8,
    /// Kinds of key, each with a gate on the way to the goal.
    pub keys: u8,
    /// Whether a player sees only what is in sight.
    pub night: bool,
}

macro_rules! setters {
    ($($field:ident: $type:ty),+) => {$(
        #[doc = concat!(
            "Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ")."
        )]
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field: $field.into(), ..self }
        }
    )+};
}

impl Recipe {
    /// A perfect square maze by the backtracker, from corner to corner, with seed 0.
    pub fn new(rows: u32, cols: u32) -> Self {
        Self {
            rows,
            cols,
            shape: Shape::Square,
            blocks: false,
            generator: Generator::Backtracker,
            rule: Rule::Mixed,
            seed: 0,
            loops: 0,
            weave: 0,
            floors: 1,
            mask: None,
            ends: None,
            nectar: 0,
            keys: 0,
            night: false,
        }
    }

    setters!(
        shape: Shape, blocks: bool, generator: Generator, rule: Rule, seed: u64, loops: u8,
        weave: u8, floors: u32, mask: Mask, ends: Ends, nectar: u8, keys: u8, night: bool
    );

    /// Makes the maze. To watch, cancel or show progress, use a [`Generation`].
    ///
    /// # Errors
    /// As for [`check`](Self::check); also if memory is short, a mask covers too little, or the
    /// items find no place.
    pub fn generate(&self) -> Result<Maze, Error> {
        Generation::new(self)?.finish()
    }

    /// Tells at once whether the choices go together.
    ///
    /// # Errors
    /// If a value is out of range or past the [`limits`], or two choices cannot work together.
    pub fn check(&self) -> Result<(), Error> {
        self.check_choices()?;
        if self.is_blocks() {
            Grid::new(Shape::Square, self.rows, self.cols)?;
        }
        let cells = self.carving_grid()?.cell_count();
        if self.nectar > 0 || self.keys > 0 {
            let blocks = u64::from(self.rows) * u64::from(self.cols);
            check_room_for_items(if self.is_blocks() { blocks } else { cells })?;
        }
        Ok(())
    }

    /// About how many bytes making the maze takes at its peak.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn memory_needed(&self) -> Result<u64, Error> {
        self.check()?;
        let grid = self.carving_grid()?;
        let planes = u64::from(grid.planes());
        let working = self.generator.info().working_bits;
        // The table is for squares. With more sides, a way takes more bits and more walls wait.
        let working =
            working + (planes - 2) * working.div_ceil(3) + u64::from(self.shape == Shape::Circle);
        // The bits for each slot that these choices add.
        let extras = [
            (self.mask.is_some(), 56),
            (self.weave > 0, 4),
            (self.floors > 1, 4),
            (self.expands(), 4),
            (self.loops > 0 || self.chosen_ends() == Ends::Farthest, 2),
            (self.nectar > 0 || self.keys > 0, if self.expands() { 640 } else { 160 }),
        ];
        let extras: u64 = extras.iter().filter(|(wanted, _)| *wanted).map(|(_, bits)| bits).sum();
        Ok(grid.slots() as u64 * (planes + working + extras) / 8)
    }

    /// Everything in [`check`](Self::check) but the number of cells.
    pub(crate) fn check_choices(&self) -> Result<(), Error> {
        let cols = if self.shape == Shape::Circle { self.rows } else { self.cols };
        limits::check_sides(self.rows, cols, if self.is_blocks() { 5 } else { 2 })?;
        limits::check_floors(self.floors)?;
        if self.loops.max(self.weave) > 100 {
            return Err(refusal!(Invalid, "bad-percent"));
        }
        if usize::from(self.nectar) > limits::MAX_NECTAR {
            return Err(too_much_nectar());
        }
        if usize::from(self.keys) > Key::ALL.len() {
            return Err(refusal!(Limit, "too-many-keys", most = Key::ALL.len()));
        }
        let layered = self.floors > 1 || self.weave > 0;
        if !self.generator.supports_any_grid()
            && (self.shape != Shape::Square || layered || self.mask.is_some())
        {
            let others = Generator::ALL.iter().filter(|other| other.supports_any_grid());
            return Err(refusal!(
                Unsupported,
                "generator-needs-squares",
                generator = Value::Algorithms(vec![self.generator.name()]),
                others = Value::Algorithms(others.map(|other| other.name()).collect())
            )
            .with_remedy("general-generator"));
        }
        if self.blocks && (self.shape != Shape::Square || layered) {
            return Err(blocks_need_squares());
        }
        if self.weave > 0 && self.shape != Shape::Square {
            return Err(refusal!(Unsupported, "weave-needs-squares"));
        }
        Ok(())
    }

    pub(crate) fn is_blocks(&self) -> bool {
        self.blocks || self.generator.makes_blocks()
    }

    /// Whether thin walls are carved first and turned into blocks afterwards.
    pub(crate) fn expands(&self) -> bool {
        self.blocks && !self.generator.makes_blocks()
    }

    pub(crate) fn chosen_ends(&self) -> Ends {
        self.ends.unwrap_or(if self.generator == Generator::Garden {
            Ends::Garden
        } else {
            Ends::Corners
        })
    }

    /// The grid that the generator works on.
    pub(crate) fn carving_grid(&self) -> Result<Grid, Error> {
        let side = |count: u32| if self.expands() { (count - 1) / 2 } else { count };
        Grid::with_floors(self.shape, side(self.rows), side(self.cols), self.floors)
    }
}

pub(crate) fn blocks_need_squares() -> Error {
    refusal!(Unsupported, "blocks-need-squares").with_remedy("thin-walls")
}

impl Maze {
    /// The recipe that made it, unless it was read from elsewhere or has been changed since.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_deref()
    }
}

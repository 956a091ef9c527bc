//! Recipes: everything that decides a maze.

mod braid;
mod ends;
mod generation;
mod items;
pub(crate) mod mask;
mod patches;
mod puzzle;
mod sites;
mod walk_time;

pub use ends::Ends;
pub use generation::Generation;
pub use mask::Mask;

use crate::error::refusal;
use crate::maze::features::{PuzzleSize, rules_need_squares, too_many_portals};
use crate::maze::item::{check_room_for_items, too_much_nectar};
use crate::maze::terrain::check_room_for_terrain;
use crate::phrase::Value;
use crate::{Error, Generator, Grid, Key, Maze, Position, Rule, Shape, limits};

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
    /// The percentage of dead ends to open into loops. With ice, the spider or terrain, a
    /// third of that percentage of the other thin walls comes down too.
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
    /// About this percentage of the cells is ice.
    pub ice: u8,
    /// Pairs of portals.
    pub portals: u8,
    /// Whether the spider gives chase.
    pub spider: bool,
    /// About this percentage of the cells costs from 2 to 9.
    pub terrain: u8,
    /// The start, in place of the one that `ends` gives.
    pub start: Option<Position>,
    /// The goal, in place of the one that `ends` gives.
    pub goal: Option<Position>,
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
            ice: 0,
            portals: 0,
            spider: false,
            terrain: 0,
            start: None,
            goal: None,
        }
    }

    setters!(
        shape: Shape, blocks: bool, generator: Generator, rule: Rule, seed: u64, loops: u8,
        weave: u8, floors: u32, mask: Mask, ends: Ends, nectar: u8, keys: u8, night: bool,
        ice: u8,
        portals: u8,
        spider: bool,
        terrain: u8,
        start: Position,
        goal: Position
    );

    /// Sets the [`loops`](#structfield.loops) that make a good puzzle of the ice, spider and terrain
    /// chosen so far: each needs more than one way to go. Any other recipe stays as it is.
    #[must_use]
    pub fn with_suited_loops(self) -> Self {
        let needs_loops = self.ice > 0 || self.spider || self.terrain > 0;
        if needs_loops { self.loops(80) } else { self }
    }

    /// Whether it asks for ice, portals or the spider.
    pub fn has_rules(&self) -> bool {
        self.ice > 0 || self.portals > 0 || self.spider
    }

    /// Makes the maze. To watch, cancel or show progress, use a [`Generation`].
    ///
    /// # Errors
    /// As for [`check`](Self::check); also if memory is short, a mask covers too little, or the
    /// items or the puzzle find no place.
    pub fn generate(&self) -> Result<Maze, Error> {
        Generation::new(self)?.finish()
    }

    /// Tells at once whether the choices go together.
    ///
    /// # Errors
    /// If a value is out of range or past the [`limits`], or two choices cannot work together.
    pub fn check(&self) -> Result<(), Error> {
        self.check_choices()?;

        let carved = self.carving_grid()?;
        let grid =
            if self.is_blocks() { Grid::new(Shape::Square, self.rows, self.cols)? } else { carved };
        let cells = grid.cell_count();
        let pickups = usize::from(self.nectar + self.keys);
        if pickups > 0 {
            check_room_for_items(cells)?;
        }
        if self.has_rules() {
            PuzzleSize { cells, has_spider: self.spider, pickups }.check()?;
        }
        if self.terrain > 0 {
            check_room_for_terrain(cells)?;
        }
        for position in [self.start, self.goal].into_iter().flatten() {
            grid.locate(position)?;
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
        let working = self.generator.working_bits(&grid);
        // The table is for squares. With more sides, a way takes more bits and more walls wait.
        let working =
            working + (planes - 2) * working.div_ceil(3) + u64::from(self.shape == Shape::Circle);
        // The bits for each slot that these choices add.
        let extras = [
            (self.mask.is_some(), 56),
            (self.weave > 0, 4),
            (self.terrain > 0, if self.expands() { 96 } else { 24 }),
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
        if self.ice.max(self.terrain) > 100 {
            return Err(refusal!(Invalid, "bad-share-of-cells"));
        }
        if usize::from(self.portals) > limits::MAX_PORTAL_PAIRS {
            return Err(too_many_portals());
        }
        for position in [self.start, self.goal].into_iter().flatten() {
            if position.row.max(position.col).max(position.floor) >= limits::MAX_SIDE {
                self.carving_grid()?.locate(position)?;
            }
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
        if (self.ice > 0 || self.spider) && (self.shape != Shape::Square || layered) {
            return Err(rules_need_squares());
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
        self.ends.unwrap_or(match self.generator {
            Generator::Garden => Ends::Garden,
            Generator::Micromouse => Ends::Centre,
            _ => Ends::Corners,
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

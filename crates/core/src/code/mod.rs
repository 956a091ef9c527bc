//! Share codes, version 1.
//!
//! A code is `MZ`, a version symbol, bits five to a symbol, and four symbols of checksum. The first
//! bit tells whether a recipe or a packed maze follows. A recipe holds every parameter: a part that
//! is left out stands for "none", never for a default that could change.

pub(crate) mod pack;
mod symbols;

pub use symbols::looks_like_code;

use crate::error::refusal;
use crate::phrase::grouped;
use crate::{Ends, Error, Generator, Mask, Maze, Recipe, Rule, Shape, limits};
use symbols::{SymbolReader, SymbolWriter, damaged, too_new};

/// Far above what [`limits::MAX_CELLS_IN_CODE`] cells pack into.
const MOST_PACKED_BYTES: usize = 4 << 20;

impl Recipe {
    /// A code that restores this recipe for ever. It has under 30 characters unless the recipe has
    /// a mask, many extras, or both a seed past 32 bits and unequal sides past 1,023.
    ///
    /// # Errors
    /// As for [`check`](Self::check), though a size that can only be [streamed](Self::stream) has a
    /// code too.
    pub fn code(&self) -> Result<String, Error> {
        self.check_choices()?;
        let mut code = SymbolWriter::new();
        code.flag(false);
        code.bits(self.generator as u64, 5);
        // Set for a later revision of the generator, whose number would follow. Every one is at its
        // first.
        code.flag(false);
        if self.generator == Generator::GrowingTree {
            code.bits(self.rule as u64, 3);
        }
        code.bits(self.shape as u64, 3);
        code.flag(self.is_blocks());
        code.bits(self.chosen_ends() as u64, 3);
        code.count(self.rows);
        if code.flag(self.cols != self.rows && self.shape != Shape::Circle) {
            code.count(self.cols);
        }
        let width = if code.flag(self.seed >> 32 != 0) { 64 } else { 32 };
        code.bits(self.seed, width);

        let amounts = [
            self.loops.into(),
            self.weave.into(),
            self.floors - 1,
            self.nectar.into(),
            self.keys.into(),
        ];
        if code.flag(amounts != [0; 5] || self.night || self.mask.is_some()) {
            for amount in amounts {
                if code.flag(amount > 0) {
                    code.bits(amount.into(), 7);
                }
            }
            code.flag(self.night);
            code.flag(self.mask.is_some());
        }
        if let Some(mask) = &self.mask {
            write_mask(&mut code, &mask.reduced_for(&self.carving_grid()?)?);
        }
        Ok(code.finish())
    }

    /// The recipe in a share code. Case, spaces and hyphens do not matter, and a link that ends in
    /// `#CODE` will do.
    ///
    /// # Errors
    /// If the code is mistyped, comes from a later version, or holds walls rather than a recipe.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let mut code = SymbolReader::new(code)?;
        if code.flag()? {
            return Err(refusal!(Unsupported, "code-has-no-recipe"));
        }
        let generator = code.choice(Generator::ALL, 5)?;
        if code.flag()? {
            return Err(too_new());
        }
        let rule = if generator == Generator::GrowingTree {
            code.choice(Rule::ALL, 3)?
        } else {
            Rule::Mixed
        };
        let (shape, blocks, ends) =
            (code.choice(Shape::ALL, 3)?, code.flag()?, code.choice(Ends::ALL, 3)?);
        let rows = code.count()?;
        let cols = if code.flag()? { code.count()? } else { rows };
        let seed_width = if code.flag()? { 64 } else { 32 };
        let mut recipe = Self::new(rows, cols)
            .generator(generator)
            .rule(rule)
            .shape(shape)
            .blocks(blocks)
            .ends(ends);
        recipe.seed = code.bits(seed_width)?;
        if code.flag()? {
            let mut amount = || Ok::<u8, Error>(if code.flag()? { code.bits(7)? as u8 } else { 0 });
            (recipe.loops, recipe.weave, recipe.floors) =
                (amount()?, amount()?, u32::from(amount()?) + 1);
            (recipe.nectar, recipe.keys) = (amount()?, amount()?);
            recipe.night = code.flag()?;
            recipe.mask = code.flag()?.then(|| read_mask(&mut code)).transpose()?;
        }
        code.finish()?;
        recipe.check_choices()?;
        Ok(recipe)
    }
}

/// Each row is stored as its difference from the row above, which leaves only the outline to
/// compress.
fn write_mask(code: &mut SymbolWriter, mask: &Mask) {
    let mut bytes = vec![0; (mask.rows() * mask.cols()).div_ceil(8) as usize];
    for dot in 0..mask.rows() * mask.cols() {
        let (row, col) = (dot / mask.cols(), dot % mask.cols());
        bytes[dot as usize / 8] |=
            u8::from(mask.contains(row, col) != mask.contains(row.wrapping_sub(1), col))
                << (dot % 8);
    }
    code.count(mask.rows());
    code.count(mask.cols());
    code.compressed(&bytes);
}

fn read_mask(code: &mut SymbolReader) -> Result<Mask, Error> {
    let (rows, cols) = (code.count()?, code.count()?);
    let bytes = code.compressed(limits::MAX_MASK_DOTS as usize / 8 + 1)?;
    if bytes.len() as u64 != (u64::from(rows) * u64::from(cols)).div_ceil(8) {
        return Err(damaged());
    }
    let mut above = vec![false; cols as usize];
    Mask::from_fn(rows, cols, |row, col| {
        let dot = (row * cols + col) as usize;
        above[col as usize] ^= bytes[dot / 8] >> (dot % 8) & 1 == 1;
        above[col as usize]
    })
}

impl Maze {
    /// A code that restores this maze for ever: its [recipe](Self::recipe) if it has one, and else
    /// its walls.
    ///
    /// # Errors
    /// If it has no recipe and more than [`limits::MAX_CELLS_IN_CODE`] cells.
    pub fn code(&self) -> Result<String, Error> {
        if let Some(recipe) = self.recipe() {
            return recipe.code();
        }
        if self.grid.cell_count() > limits::MAX_CELLS_IN_CODE {
            return Err(refusal!(
                Limit,
                "too-large-for-code",
                most = grouped(limits::MAX_CELLS_IN_CODE)
            )
            .with_remedy("save-as-file"));
        }
        let (mut code, mut bytes) = (SymbolWriter::new(), Vec::new());
        pack::pack(self, &mut bytes).map_err(|_| damaged())?;
        code.flag(true);
        code.compressed(&bytes);
        Ok(code.finish())
    }

    /// The maze in a share code. Case, spaces and hyphens do not matter, and a link that ends in
    /// `#CODE` will do.
    ///
    /// # Errors
    /// If the code is mistyped or comes from a later version, or as for [`Recipe::generate`].
    pub fn from_code(text: &str) -> Result<Self, Error> {
        let mut code = SymbolReader::new(text)?;
        if !code.flag()? {
            return Recipe::from_code(text)?.generate();
        }
        let bytes = code.compressed(MOST_PACKED_BYTES)?;
        code.finish()?;
        pack::unpack(&bytes)
    }
}

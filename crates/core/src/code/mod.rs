//! Share codes.
//!
//! A code is `MZ`, a version symbol, bits five to a symbol, and four symbols of checksum. The first
//! bit tells whether a recipe or a packed maze follows. A recipe holds every parameter: a part that
//! is left out stands for "none", never for a default that could change.
//!
//! A code has the lowest version that can hold its maze. Version 2 ends a recipe with a list of
//! [`options`], and a packed maze with a list of [`sections`]. Both lists can grow with no new
//! version: a reader that meets an unknown entry says that a later Mazewing made it.

mod options;
pub(crate) mod pack;
mod sections;
mod symbols;

pub use symbols::looks_like_code;

use crate::error::refusal;
use crate::phrase::grouped;
use crate::{Ends, Error, Generator, Mask, Maze, Recipe, Rule, Shape, limits};
use symbols::{SymbolReader, SymbolWriter, damaged, too_new};

/// Far above what [`limits::MAX_CELLS_IN_CODE`] cells pack into.
const MOST_PACKED_BYTES: usize = 4 << 20;

// The widths of fields, in bits.
const GENERATOR_BITS: u32 = 5;
const CHOICE_BITS: u32 = 3;
const AMOUNT_BITS: u32 = 7;

impl Recipe {
    /// A code that restores this recipe for ever. It has under 30 characters unless the recipe has
    /// a mask, many extras, or both a seed past 32 bits and unequal sides past 1,023.
    ///
    /// # Errors
    /// As for [`check`](Self::check), though a size that can only be [streamed](Self::stream) has a
    /// code too.
    pub fn code(&self) -> Result<String, Error> {
        self.check_choices()?;
        let options = options::of(self);
        let mut code = SymbolWriter::new(if options.is_empty() { 1 } else { 2 });
        // A recipe follows, not walls.
        code.flag(false);
        code.bits(self.generator as u64, GENERATOR_BITS);
        // This flag is set for a later revision of the generator, whose number would follow. So far
        // every generator is at its first.
        code.flag(false);
        if self.generator == Generator::GrowingTree {
            code.bits(self.rule as u64, CHOICE_BITS);
        }
        code.bits(self.shape as u64, CHOICE_BITS);
        code.flag(self.is_blocks());
        code.bits(self.chosen_ends() as u64, CHOICE_BITS);

        code.count(self.rows);
        let has_own_cols = self.cols != self.rows && self.shape != Shape::Circle;
        code.flag(has_own_cols);
        if has_own_cols {
            code.count(self.cols);
        }
        let has_long_seed = self.seed > u32::MAX.into();
        code.flag(has_long_seed);
        code.bits(self.seed, if has_long_seed { 64 } else { 32 });
        self.write_extras(&mut code)?;
        options::write(&options, &mut code);
        Ok(code.finish())
    }

    fn write_extras(&self, code: &mut SymbolWriter) -> Result<(), Error> {
        let amounts = [
            self.loops.into(),
            self.weave.into(),
            self.floors - 1,
            self.nectar.into(),
            self.keys.into(),
        ];
        let has_extras = amounts != [0; 5] || self.night || self.mask.is_some();
        code.flag(has_extras);
        if !has_extras {
            return Ok(());
        }
        for amount in amounts {
            code.flag(amount > 0);
            if amount > 0 {
                code.bits(amount.into(), AMOUNT_BITS);
            }
        }
        code.flag(self.night);
        code.flag(self.mask.is_some());
        if let Some(mask) = &self.mask {
            write_mask(code, &mask.reduced_for(&self.carving_grid()?)?);
        }
        Ok(())
    }

    /// The recipe in a share code. Case, spaces and hyphens do not matter, and a link that ends in
    /// `#CODE` will do.
    ///
    /// # Errors
    /// If the code is mistyped, comes from a later version, or holds walls rather than a recipe.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let mut code = SymbolReader::new(code)?;
        let holds_walls = code.flag()?;
        if holds_walls {
            return Err(refusal!(Unsupported, "code-has-no-recipe"));
        }
        let generator = code.choice(Generator::ALL, GENERATOR_BITS)?;
        let is_later_revision = code.flag()?;
        if is_later_revision {
            return Err(too_new());
        }
        let rule = match generator {
            Generator::GrowingTree => code.choice(Rule::ALL, CHOICE_BITS)?,
            _ => Rule::Mixed,
        };
        let shape = code.choice(Shape::ALL, CHOICE_BITS)?;
        let blocks = code.flag()?;
        let ends = Some(code.choice(Ends::ALL, CHOICE_BITS)?);

        let rows = code.count()?;
        let has_own_cols = code.flag()?;
        let cols = if has_own_cols { code.count()? } else { rows };
        let has_long_seed = code.flag()?;
        let seed = code.bits(if has_long_seed { 64 } else { 32 })?;

        let mut recipe =
            Self { generator, rule, shape, blocks, ends, seed, ..Self::new(rows, cols) };
        recipe.read_extras(&mut code)?;
        if code.version() >= 2 {
            options::read(&mut recipe, &mut code)?;
        }
        code.finish()?;
        recipe.check_choices()?;
        Ok(recipe)
    }

    fn read_extras(&mut self, code: &mut SymbolReader) -> Result<(), Error> {
        let has_extras = code.flag()?;
        if !has_extras {
            return Ok(());
        }
        self.loops = read_amount(code)?;
        self.weave = read_amount(code)?;
        self.floors = u32::from(read_amount(code)?) + 1;
        self.nectar = read_amount(code)?;
        self.keys = read_amount(code)?;
        self.night = code.flag()?;
        let has_mask = code.flag()?;
        if has_mask {
            self.mask = Some(read_mask(code)?);
        }
        Ok(())
    }
}

fn read_amount(code: &mut SymbolReader) -> Result<u8, Error> {
    let is_present = code.flag()?;
    Ok(if is_present { code.bits(AMOUNT_BITS)? as u8 } else { 0 })
}

/// Each row is stored as its difference from the row above, which leaves only the outline to
/// compress.
fn write_mask(code: &mut SymbolWriter, mask: &Mask) {
    let mut bytes = vec![0; (mask.rows() * mask.cols()).div_ceil(8) as usize];
    for dot in 0..mask.rows() * mask.cols() {
        let (row, col) = (dot / mask.cols(), dot % mask.cols());
        let differs = mask.contains(row, col) != mask.contains(row.wrapping_sub(1), col);
        bytes[dot as usize / 8] |= u8::from(differs) << (dot % 8);
    }
    code.count(mask.rows());
    code.count(mask.cols());
    code.compressed(&bytes);
}

fn read_mask(code: &mut SymbolReader) -> Result<Mask, Error> {
    let rows = code.count()?;
    let cols = code.count()?;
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
        let mut bytes = Vec::new();
        pack::pack(self, &mut bytes).map_err(|_| damaged())?;
        let mut code = SymbolWriter::new(pack::pack_version(self));
        // Walls follow, not a recipe.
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
        let holds_walls = code.flag()?;
        if !holds_walls {
            return Recipe::from_code(text)?.generate();
        }
        let bytes = code.compressed(MOST_PACKED_BYTES)?;
        code.finish()?;
        pack::unpack(&bytes)
    }
}

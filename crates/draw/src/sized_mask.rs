//! The size of the grid that suits a mask.

use mazewing_core::{Error, Mask, Shape};

use crate::geometry::cols_for_each_row;
use crate::lettering;
use crate::page::Fonts;

const PICTURE_ROWS: u32 = 40;
const ROWS_FOR_A_LINE: u32 = 20;

/// A mask, which knows how many cells show it well.
pub struct SizedMask {
    /// The mask.
    pub mask: Mask,
    /// With `None`, each dot is one cell.
    suited_rows: Option<u32>,
}

impl SizedMask {
    /// A mask that was drawn cell by cell.
    pub fn of_cells(mask: Mask) -> Self {
        Self { mask, suited_rows: None }
    }

    /// A mask with finer dots than a maze has cells.
    pub fn of_picture(mask: &Mask) -> Self {
        Self { mask: mask.trimmed(), suited_rows: Some(PICTURE_ROWS) }
    }

    /// Lines of letters.
    ///
    /// # Errors
    /// As for [`lettering::mask_in`].
    pub fn of_text(fonts: &Fonts, text: &str) -> Result<Self, Error> {
        let rows_a_line = if lettering::is_dense(text) { PICTURE_ROWS } else { ROWS_FOR_A_LINE };
        let mask = lettering::mask_in(fonts, text)?;
        Ok(Self { mask, suited_rows: Some(rows_a_line * text.lines().count() as u32) })
    }

    /// The rows and columns of a recipe: those that are given, and the rest in proportion.
    pub fn size(
        &self,
        rows: Option<u32>,
        cols: Option<u32>,
        shape: Shape,
        blocks: bool,
    ) -> (u32, u32) {
        let mask = &self.mask;
        let in_blocks = |cells: u32| if blocks { 2 * cells + 1 } else { cells };
        let side = |length: f64| length.ceil().max(2.0) as u32;
        let proportion = cols_for_each_row(mask, shape);
        let of_rows = |rows: u32| (rows, side(f64::from(rows) * proportion));
        match (rows, cols, self.suited_rows) {
            (Some(rows), Some(cols), _) => (rows, cols),
            (Some(rows), None, _) => of_rows(rows),
            (None, Some(cols), _) => (side(f64::from(cols) / proportion), cols),
            (None, None, Some(suited)) => of_rows(in_blocks(suited)),
            (None, None, None) if shape == Shape::Circle => (mask.rows().max(mask.cols()), 0),
            (None, None, None) => (in_blocks(mask.rows()), in_blocks(mask.cols())),
        }
    }
}

//! A maze that is made a row at a time, and never held.

use std::fmt;

use crate::error::refusal;
use crate::generate::row_by_row::DynRowGenerator;
use crate::phrase::grouped;
use crate::{Ends, Error, Recipe, limits};

/// A maze that is made as it is written, in the memory of one row. See [`Recipe::stream`].
pub struct RowStream {
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// The size in blocks, for a block maze.
    pub(super) blocks: Option<(u32, u32)>,
    generator: Box<dyn DynRowGenerator>,
    on_row: Option<Box<dyn FnMut(f32) + Send>>,
}

impl Recipe {
    /// The same maze as [`generate`](Self::generate), to be made while `mazewing_files` writes it.
    /// That is possible for Eller's, the sidewinder and the binary tree, from corner to corner,
    /// with nothing added; otherwise this gives `None`.
    ///
    /// # Errors
    /// As for [`check`](Self::check), but with the higher limit of [`limits::MAX_STREAMED_CELLS`].
    pub fn stream(&self) -> Result<Option<RowStream>, Error> {
        self.check_choices()?;
        let plain = self.loops + self.nectar + self.keys == 0
            && !self.night
            && !self.has_rules()
            && self.terrain == 0
            && self.start.or(self.goal).is_none()
            && self.chosen_ends() == Ends::Corners;
        let Some(begin_stream) = self.generator.begin_stream().filter(|_| plain) else {
            return Ok(None);
        };
        if u64::from(self.rows) * u64::from(self.cols) > limits::MAX_STREAMED_CELLS {
            let most = grouped(limits::MAX_STREAMED_CELLS);
            return Err(refusal!(Limit, "stream-too-large", most = most));
        }
        let (rows, cols) = if self.blocks {
            ((self.rows - 1) / 2, (self.cols - 1) / 2)
        } else {
            (self.rows, self.cols)
        };
        let blocks = self.blocks.then_some((self.rows, self.cols));
        Ok(Some(RowStream {
            rows,
            cols,
            blocks,
            generator: begin_stream(rows, cols, self.seed),
            on_row: None,
        }))
    }
}

impl RowStream {
    /// Makes the row with this index, which must be the next.
    pub(super) fn carve_row(&mut self, row: u32, east: &mut [u64], south: &mut [u64]) {
        self.generator.next_row(east, south);
        if let Some(report) = &mut self.on_row {
            report((row + 1) as f32 / self.rows as f32);
        }
    }

    /// Whether it is a block maze.
    pub fn is_blocks(&self) -> bool {
        self.blocks.is_some()
    }

    /// Has `report` called after each row, with the share that is done.
    #[must_use]
    pub fn on_progress(self, report: impl FnMut(f32) + Send + 'static) -> Self {
        Self { on_row: Some(Box::new(report)), ..self }
    }
}

impl fmt::Debug for RowStream {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "RowStream({} × {})", self.rows, self.cols)
    }
}

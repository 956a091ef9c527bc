//! A value for each cell.

use crate::Cell;

/// It takes no memory until it is written, so an algorithm pays only for the kinds of event that it
/// sends.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct CellMap<T> {
    values: Vec<T>,
    slots: usize,
}

impl<T: Copy + Default> CellMap<T> {
    pub fn new(slots: usize) -> Self {
        Self { values: Vec::new(), slots }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> T {
        self.values.get(cell.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn get_mut(&mut self, cell: Cell) -> &mut T {
        if self.values.is_empty() {
            self.values = vec![T::default(); self.slots];
        }
        &mut self.values[cell.index()]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.values[..])
    }
}

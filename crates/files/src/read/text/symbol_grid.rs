//! Rows of symbols, a byte for each, before any is known to be wall or road.

use mazewing_core::Position;

use super::symbols::{only_char, plain_char, plain_field};
use crate::Error;
use crate::error::failure;
use crate::limits;
use crate::limits::MAX_SYMBOLS;

/// An index into the names of a [`SymbolGrid`].
pub(crate) type Symbol = u8;
pub(crate) const BLANK: Symbol = 0;
const UNSEEN: Symbol = Symbol::MAX;

/// A value for each symbol.
pub(crate) type BySymbol<T> = [T; 256];

#[derive(Clone)]
pub(crate) struct SymbolGrid {
    names: Vec<String>,
    ascii: [Symbol; 128],
    /// Other spellings that were met, to save working them out again.
    spellings: Vec<(Box<str>, Symbol)>,
    cells: Vec<Symbol>,
    /// Where each row ends in `cells`, and its line in the file.
    rows: Vec<(u32, u32)>,
    overflowed: bool,
    /// Whether each symbol was a character with nothing between, so that spaces may be padding.
    pub is_packed: bool,
}

impl SymbolGrid {
    pub fn new(is_packed: bool) -> Self {
        let (names, ascii) = (vec![" ".into()], [UNSEEN; 128]);
        Self {
            names,
            ascii,
            spellings: vec![],
            cells: vec![],
            rows: vec![],
            overflowed: false,
            is_packed,
        }
    }

    #[inline]
    pub fn push_char(&mut self, symbol: char) {
        match self.ascii.get(symbol as usize) {
            Some(&known) if known != UNSEEN => self.cells.push(known),
            _ => self.push_spelling(symbol.encode_utf8(&mut [0; 4])),
        }
    }

    #[inline]
    pub fn push_field(&mut self, field: &str) {
        match field.as_bytes() {
            &[byte] => self.push_char(byte.into()),
            _ => self.push_spelling(field),
        }
    }

    fn push_spelling(&mut self, spelling: &str) {
        let known = self
            .spellings
            .iter()
            .find(|(known, _)| **known == *spelling)
            .map(|&(_, symbol)| symbol);
        let symbol = known.unwrap_or_else(|| self.learn(spelling));
        self.cells.push(symbol);
    }

    #[cold]
    fn learn(&mut self, spelling: &str) -> Symbol {
        if self.overflowed {
            return BLANK;
        }
        let name = only_char(spelling)
            .map_or_else(|| plain_field(spelling), |symbol| plain_char(symbol).into());
        let symbol = self.find(&name).unwrap_or(self.names.len() as Symbol);
        if usize::from(symbol) == MAX_SYMBOLS {
            self.overflowed = true;
            self.spellings = Vec::new();
            return BLANK;
        }
        if usize::from(symbol) == self.names.len() {
            self.names.push(name);
        }
        match spelling.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = symbol,
            _ if self.spellings.len() < MAX_SYMBOLS => {
                self.spellings.push((spelling.into(), symbol));
            }
            _ => {}
        }
        symbol
    }

    /// Closes the row that has been pushed. `line` counts from 1.
    pub fn end_row(&mut self, line: usize) {
        self.rows.push((self.cells.len() as u32, line as u32));
    }

    /// Cuts its one row into rows of `cols`.
    pub fn fold(&mut self, cols: usize) {
        let Some((len, line)) = self.rows.pop() else { return };
        self.rows = (cols..=len as usize).step_by(cols).map(|end| (end as u32, line)).collect();
    }

    /// Forgets what has been pushed since the last row.
    pub fn drop_open_row(&mut self) {
        self.cells.truncate(self.rows.last().map_or(0, |&(end, _)| end as usize));
    }

    /// Refuses a grid that lost symbols, or whose rows are too uneven to fill out to `cols`.
    pub fn check(&self, cols: usize) -> Result<(), Error> {
        if self.overflowed {
            return Err(failure!(Limit, "too-many-symbols", most = MAX_SYMBOLS));
        }
        limits::check_backed(self.row_count(), cols, self.cells.len())
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.names[usize::from(symbol)]
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.names.iter().position(|known| known == name).map(|index| index as Symbol)
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone + use<> {
        0..self.names.len() as Symbol
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, row: usize) -> &[Symbol] {
        let start = row.checked_sub(1).map_or(0, |above| self.rows[above].0);
        &self.cells[start as usize..self.rows[row].0 as usize]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Symbol]> + Clone {
        (0..self.row_count()).map(|row| self.row(row))
    }

    pub fn line_of(&self, row: usize) -> usize {
        self.rows[row].1 as usize
    }

    /// Past the end of a row, this is blank.
    pub fn at(&self, row: usize, col: usize) -> Symbol {
        self.row(row).get(col).copied().unwrap_or(BLANK)
    }

    pub fn width(&self) -> usize {
        self.rows().map(<[Symbol]>::len).max().unwrap_or(0)
    }

    pub fn counts(&self) -> BySymbol<usize> {
        // Four tallies in turn, so that a run of one symbol does not wait on a single counter.
        let mut tallies = [[0u32; 256]; 4];
        self.cells
            .iter()
            .enumerate()
            .for_each(|(at, &symbol)| tallies[at % 4][usize::from(symbol)] += 1);
        std::array::from_fn(|symbol| tallies.iter().map(|tally| tally[symbol] as usize).sum())
    }

    /// Where a symbol stands, in reading order.
    pub fn places(&self, symbol: Symbol) -> impl Iterator<Item = Position> {
        self.rows().zip(0..).flat_map(move |(cells, row)| {
            memchr::memchr_iter(symbol, cells).map(move |col| Position::new(row, col as u32))
        })
    }

    /// Puts `times` more of the first symbol of each row before it.
    pub fn repeat_first_column(&mut self, times: usize) {
        let old = self.clone();
        self.cells.clear();
        for (row, (end, _)) in old.rows().zip(&mut self.rows) {
            self.cells.extend(row.first().into_iter().cycle().take(times).chain(row));
            *end = self.cells.len() as u32;
        }
    }

    /// Keeps columns from `left` up to `right`, and makes each `pitch` of them one: the first that
    /// is not blank.
    pub fn squeeze(&mut self, left: usize, right: usize, pitch: usize) {
        let mut start = 0;
        let mut kept = 0;
        for (end, _) in &mut self.rows {
            let stop = start + right.min(*end as usize - start);
            for at in (start + left..stop).step_by(pitch) {
                let group = &self.cells[at..stop.min(at + pitch)];
                self.cells[kept] =
                    group.iter().copied().find(|&symbol| symbol != BLANK).unwrap_or(BLANK);
                kept += 1;
            }
            start = *end as usize;
            *end = kept as u32;
        }
        self.cells.truncate(kept);
    }
}

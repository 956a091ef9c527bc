//! Deciding where a route starts and ends, from the options, what the file says, and the maze
//! itself.

use mazewing_core::internal::{Phrase, Plane};
use mazewing_core::{Item, Maze, Position, phrase};

use super::reading::set_ends;
use crate::error::failure;
use crate::gaps;
use crate::gaps::Gap;
use crate::{Error, ReadOptions, Reading, Warning};

/// The start or the goals, as some rule found them. No places means that the rule says nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct End {
    pub places: Vec<Position>,
    /// Which rule it was.
    pub note: Option<Phrase>,
    /// A warning, if this is used.
    pub doubt: Option<Phrase>,
}

impl End {
    pub fn new(places: impl IntoIterator<Item = Position>, note: Phrase) -> Self {
        Self { places: places.into_iter().collect(), note: Some(note), doubt: None }
    }

    pub fn doubted(self, doubt: Option<Phrase>) -> Self {
        Self { doubt: doubt.or(self.doubt), ..self }
    }

    pub fn is_known(&self) -> bool {
        !self.places.is_empty()
    }
}

/// What one rule says about both ends.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ends {
    pub start: End,
    pub goal: End,
}

impl Ends {
    pub fn new(start: Position, goals: impl IntoIterator<Item = Position>, note: Phrase) -> Self {
        Self { start: End::new([start], note.clone()), goal: End::new(goals, note) }
    }

    pub fn doubted(self, doubt: Option<Phrase>) -> Self {
        Self { start: self.start.doubted(doubt.clone()), goal: self.goal.doubted(doubt) }
    }

    fn are_known(&self) -> bool {
        self.start.is_known() && self.goal.is_known()
    }

    /// Takes what is still unknown from a later rule.
    pub fn fill_from(&mut self, later: Self) {
        for (end, other) in [(&mut self.start, later.start), (&mut self.goal, later.goal)] {
            if !end.is_known() {
                *end = other;
            }
        }
    }

    /// Like [`fill_from`](Self::fill_from), for a rule that only finds two likely places: if one of
    /// them is an end already, the other is the other end.
    fn fill_from_pair(&mut self, mut pair: Self) {
        let overlap =
            |one: &End, other: &End| other.places.iter().any(|place| one.places.contains(place));
        if overlap(&self.start, &pair.goal) || overlap(&self.goal, &pair.start) {
            std::mem::swap(&mut pair.start, &mut pair.goal);
        }
        self.fill_from(pair);
    }
}

/// A maze whose walls are read, with the clues to its ends.
pub(crate) struct ParsedMaze {
    pub reading: Reading,
    /// Marks, coordinates, or the convention of the format.
    pub stated: Ends,
    /// Whether a header gave the rows and columns of a block maze.
    pub has_size_header: bool,
    /// The cells of a thin-walled maze that open to the outside, in reading order.
    pub openings: Vec<Position>,
    /// Symbols of no known meaning that stand only once, as messages show them, in reading order.
    pub lone_symbols: Vec<(String, Position)>,
    /// A warning for when an end has to be inferred.
    pub doubt_unless_stated: Option<Phrase>,
    /// These are placed once the ends are known, as no end may hold one.
    pub items: Vec<(Position, Item)>,
}

impl ParsedMaze {
    pub fn new(maze: Maze, note: Phrase) -> Self {
        let reading = Reading::new(maze, note);
        Self {
            reading,
            stated: Ends::default(),
            has_size_header: false,
            openings: vec![],
            lone_symbols: vec![],
            doubt_unless_stated: None,
            items: vec![],
        }
    }

    pub fn note(&mut self, note: Phrase) {
        if !self.reading.notes.contains(&note) {
            self.reading.notes.push(note);
        }
    }

    pub fn note_size_header(&mut self) {
        self.has_size_header = true;
        self.note(phrase!("read-size-header"));
    }

    pub fn warn(&mut self, warning: Phrase) {
        let warning = Warning(warning);
        if !self.reading.warnings.contains(&warning) {
            self.reading.warnings.push(warning);
        }
    }

    /// `index` is that of a line, counted from 0, where another maze seems to begin.
    pub fn warn_left_out(&mut self, index: usize) {
        self.warn(phrase!("maze-left-out", line = index + 1));
    }

    /// Sets each end by the first rule that finds it.
    pub fn finish(mut self, options: &ReadOptions) -> Result<Reading, Error> {
        let maze = &self.reading.maze;
        for &place in options.start.iter().chain(&options.goals) {
            maze.locate(place)?;
        }
        let given = phrase!("ends-given");
        let mut ends = Ends {
            start: End::new(options.start, given.clone()),
            goal: End::new(options.goals.clone(), given),
        };
        let mut stated = ends.clone();
        stated.fill_from(self.stated.clone());
        if stated.are_known() {
            ends = stated;
        } else {
            self.infer(&mut ends)?;
            let doubts = [self.doubt_unless_stated.take(), self.passed_over(&ends)];
            doubts.into_iter().flatten().for_each(|doubt| self.warn(doubt));
        }

        let maze = &mut self.reading.maze;
        let grid = *maze.grid();
        let cells =
            |end: &End| end.places.iter().filter_map(|&place| grid.cell(place)).collect::<Vec<_>>();
        set_ends(maze, cells(&ends.start).first().copied(), cells(&ends.goal));
        for (place, item) in std::mem::take(&mut self.items) {
            let maze = &mut self.reading.maze;
            if maze.locate(place).and_then(|cell| maze.place_item(cell, item)).is_err() {
                self.doubt_item(place);
            }
        }
        for End { note, doubt, .. } in [ends.start, ends.goal] {
            note.into_iter().for_each(|note| self.note(note));
            doubt.into_iter().for_each(|doubt| self.warn(doubt));
        }
        Ok(self.reading)
    }

    /// One warning is enough, however many items are lost.
    fn doubt_item(&mut self, place: Position) {
        if !self.reading.warns_of("item-left-out") {
            self.warn(phrase!("item-left-out", place = place));
        }
    }

    fn infer(&self, ends: &mut Ends) -> Result<(), Error> {
        let maze = &self.reading.maze;
        let mut own = self.stated.clone();
        let gaps = if maze.is_blocks() {
            gaps::of_blocks(maze)
        } else {
            self.openings.iter().copied().map(Gap::at).collect()
        };
        if let Some(classic) = self.classic_ends(&gaps) {
            own.fill_from_pair(classic);
        }
        self.fill_from_gaps(&mut own, &gaps);
        ends.fill_from(own);
        // An end from the options and a single gap make a pair too.
        self.fill_from_gaps(ends, &gaps);
        self.fill_from_lone_symbols(ends);
        if !ends.are_known() {
            let (first, last) =
                first_and_last_open(maze).ok_or_else(|| failure!(Malformed, "all-wall"))?;
            let doubt = match (ends.start.is_known(), ends.goal.is_known()) {
                (false, false) => phrase!("ends-guessed").with_remedy("choose-ends"),
                (false, true) => phrase!("start-guessed").with_remedy("choose-start"),
                (true, _) => phrase!("goal-guessed").with_remedy("choose-goal"),
            };
            let note = phrase!("ends-first-last");
            ends.fill_from_pair(Ends::new(first, [last], note).doubted(Some(doubt)));
        }
        Ok(())
    }

    /// A warning if a header or a gap gave an end that a lone symbol may have been meant for.
    fn passed_over(&self, ends: &Ends) -> Option<Phrase> {
        let is_end = |place: &Position| {
            ends.start.places.contains(place) || ends.goal.places.contains(place)
        };
        let (symbol, place) = self.lone_symbols.iter().find(|(_, place)| !is_end(place))?;
        (self.lone_symbols.len() <= 2).then(|| {
            phrase!("lone-symbol-passed", symbol = symbol, place = place)
                .with_remedy("choose-either-end")
        })
    }

    /// A walled-up exit still counts when the entrance is the only gap: that is how a classic file
    /// has no route.
    fn classic_ends(&self, gaps: &[Gap]) -> Option<Ends> {
        let maze = &self.reading.maze;
        let (entrance, exit) = gaps::classic_ends(maze.grid().rows(), maze.grid().cols())?;
        let is_open = |place| maze.locate(place).is_ok();
        let unmarked = !self.stated.start.is_known() && !self.stated.goal.is_known();
        let applies =
            is_open(entrance) && (is_open(exit) || (unmarked && gaps == [Gap::at(entrance)]));
        let note = phrase!("ends-classic");
        (self.has_size_header && applies).then(|| Ends::new(entrance, [exit], note))
    }

    fn fill_from_gaps(&self, ends: &mut Ends, gaps: &[Gap]) {
        if ends.are_known() || gaps.len() > 2 {
            return;
        }
        let note = phrase!("ends-gaps");
        let taken = [&ends.start, &ends.goal, &self.stated.start, &self.stated.goal];
        let is_free = |gap: &&Gap| {
            !taken.iter().flat_map(|end| &end.places).any(|&place| gap.contains(place))
        };
        let free: Vec<&Gap> = gaps.iter().filter(is_free).collect();
        match free[..] {
            [only] if ends.start.is_known() || ends.goal.is_known() => {
                ends.fill_from(Ends::new(only.first, [only.last], note));
            }
            [first, second] if gaps.len() == 2 => {
                let marked = self.stated.start.is_known() || self.stated.goal.is_known();
                let doubt = phrase!("two-gaps-one-mark").with_remedy("choose-either-end");
                ends.fill_from(
                    Ends::new(first.first, [second.last], note).doubted(marked.then_some(doubt)),
                );
            }
            _ => {}
        }
    }

    fn fill_from_lone_symbols(&self, ends: &mut Ends) {
        let as_end = |(symbol, place): &(String, Position)| {
            let doubt = phrase!("lone-symbol-end", symbol = symbol, place = place)
                .with_remedy("choose-either-end");
            End::new([*place], phrase!("ends-lone")).doubted(Some(doubt))
        };
        match &self.lone_symbols[..] {
            [only] if ends.start.is_known() != ends.goal.is_known() => {
                let taken =
                    ends.start.places.contains(&only.1) || ends.goal.places.contains(&only.1);
                if !taken {
                    ends.fill_from(Ends { start: as_end(only), goal: as_end(only) });
                }
            }
            [first, second] => {
                ends.fill_from_pair(Ends { start: as_end(first), goal: as_end(second) });
            }
            _ => {}
        }
    }
}

fn first_and_last_open(maze: &Maze) -> Option<(Position, Position)> {
    let mut words = vec![0; maze.grid().cols().div_ceil(64) as usize];
    let mut span = |row| {
        maze.read_row(Plane::Open, row, &mut words);
        let (first, last) =
            (words.iter().position(|&word| word != 0)?, words.iter().rposition(|&word| word != 0)?);
        let first = Position::new(row, first as u32 * 64 + words[first].trailing_zeros());
        Some((first, Position::new(row, last as u32 * 64 + words[last].ilog2())))
    };
    let rows = 0..maze.grid().rows();
    Some((rows.clone().find_map(&mut span)?.0, rows.rev().find_map(&mut span)?.1))
}

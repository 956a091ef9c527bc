//! What algorithms report as they work.

use crate::Cell;

/// The rule of an algorithm that one step applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Set something up: a first tree, a field of random rock, a row of it smoothed.
    Prepare,
    /// Opened a passage to a new cell.
    Carve,
    /// Stepped back the way it came.
    Backtrack,
    /// Looked for a cell to go on from.
    Hunt,
    /// Dropped a cell, or a tree, that has nothing left to offer.
    Retire,
    /// Opened a passage between two separate parts.
    Merge,
    /// Left a wall standing, since opening it would make a loop.
    Reject,
    /// Began a random walk.
    StartWalk,
    /// Moved to a neighbour.
    Walk,
    /// Moved the root of a tree.
    Shift,
    /// Opened the passage to the east.
    GoEast,
    /// Opened a passage to the south.
    GoSouth,
    /// Opened neither passage.
    Stay,
    /// Built a wall across a chamber.
    Divide,
    /// Decided on a square of the border.
    OpenBorder,
    /// Tried to place a room.
    PlaceRoom,
    /// Smoothed one row of a cave.
    Smooth,
    /// Opened a dead end into a loop.
    OpenLoop,
    /// Took a waiting cell and queued its neighbours.
    Expand,
    /// The same, in the search that began at the goal.
    ExpandBack,
    /// Moved to a neighbour with a lower number.
    Descend,
    /// Raised the numbers that new walls have proved too low.
    Reflood,
    /// Filled a dead end.
    Fill,
    /// Followed a wall.
    FollowWall,
    /// Met a cell that it knew, and turned round.
    TurnBack,
    /// Placed the ends, or came to an outcome.
    Finish,
}

/// One fact about a step. A step's first event is always [`StepResult`](Self::Step).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A step begins.
    Step(Action),
    /// This is now the current cell.
    Moved(Cell),
    /// A cell is done with, or has joined the maze.
    Visited {
        /// The cell.
        cell: Cell,
        /// Its parent, if that is news.
        from: Option<Cell>,
    },
    /// A cell joins the stack, queue, heap or frontier. A heap may hold a cell twice.
    Queued {
        /// The cell.
        cell: Cell,
        /// The cell that found it.
        from: Option<Cell>,
        /// In a heap, the lowest goes first.
        priority: Option<f64>,
    },
    /// A cell leaves the stack, queue, heap or frontier.
    Dequeued(Cell),
    /// A search has a way to this cell.
    Scored {
        /// The cell.
        cell: Cell,
        /// The length of that way, known as g.
        cost: f64,
        /// A guess at the length still to go, known as h.
        estimate: Option<f64>,
    },
    /// A cell's distance to the goal, as far as is known.
    Numbered(Cell, u32),
    /// The wall between two cells is gone.
    Carved(Cell, Cell),
    /// A wall now stands between two cells.
    Walled(Cell, Cell),
    /// The wall between two cells was considered and kept.
    Rejected(Cell, Cell),
    /// The sets of two cells are now one.
    Merged(Cell, Cell),
    /// A random walk reaches this cell. If it has been there before, the loop since then is
    /// forgotten.
    Walked(Cell),
    /// A cell's parent changes.
    #[doc(alias = "ParentChanged")]
    Pointed(Cell, Option<Cell>),
    /// The passage between two cells now bears this many marks.
    Marked(Cell, Cell, u8),
    /// A cell is ruled out.
    Filled(Cell),
}

/// Where events go. Each algorithm is compiled once for a [`Callback`] and once for [`Unwatched`],
/// whose calls vanish, so being watchable costs nothing.
pub(crate) trait Observer {
    /// For the rare event that takes work to make.
    const WATCHING: bool;

    fn emit(&mut self, event: Event);

    /// Begins a step at a cell.
    #[inline(always)]
    fn begin_step(&mut self, action: Action, cell: Cell) {
        self.emit(Event::Step(action));
        self.emit(Event::Moved(cell));
    }

    /// A passage from a cell of the maze has brought in a new one.
    #[inline(always)]
    fn carved_into(&mut self, from: Cell, cell: Cell) {
        self.emit(Event::Carved(from, cell));
        self.emit(Event::Visited { cell, from: Some(from) });
    }

    /// Begins a step that takes a waiting cell and is then done with it.
    #[inline(always)]
    fn begin_visit(&mut self, action: Action, cell: Cell) {
        self.begin_step(action, cell);
        self.emit(Event::Dequeued(cell));
        self.emit(Event::Visited { cell, from: None });
    }

    /// A search with no heuristic has a route to `cell` of this many moves.
    #[inline(always)]
    fn scored(&mut self, cell: Cell, moves: u32) {
        self.emit(Event::Scored { cell, cost: moves.into(), estimate: None });
    }

    /// A cell joins a stack, queue or frontier that has no priorities.
    #[inline(always)]
    fn queued(&mut self, cell: Cell, from: Option<Cell>) {
        self.emit(Event::Queued { cell, from, priority: None });
    }
}

pub(crate) struct Unwatched;

impl Observer for Unwatched {
    const WATCHING: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: Event) {}
}

pub(crate) type Callback<'a> = &'a mut dyn FnMut(Event);

impl Observer for Callback<'_> {
    const WATCHING: bool = true;

    fn emit(&mut self, event: Event) {
        self(event);
    }
}

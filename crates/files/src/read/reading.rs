//! What reading gives.

use mazewing_core::internal::Phrase;
use mazewing_core::{Cell, Maze, phrase};

use super::options::ReadOptions;
use super::picture::placement::Placement;
use crate::{Error, Warning};

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) maze: Maze,
    /// Clauses that together tell how the file was read.
    pub(crate) notes: Vec<Phrase>,
    pub(crate) warnings: Vec<Warning>,
    /// Where the cells lie in the picture that the maze came from.
    pub(crate) placement: Option<Placement>,
    /// The symbols of a block text that mark no end, and whether each was taken as wall.
    pub(crate) symbols: Vec<(String, bool)>,
}

impl Reading {
    pub(crate) fn new(maze: Maze, note: Phrase) -> Self {
        Self { maze, notes: vec![note], warnings: Vec::new(), placement: None, symbols: Vec::new() }
    }

    /// The reading of a maze that was stored whole, ends and all.
    pub(crate) fn of_stored(
        mut maze: Maze,
        note: Phrase,
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let start = options.start.map(|place| maze.locate(place)).transpose()?;
        let goals =
            options.goals.iter().map(|&place| maze.locate(place)).collect::<Result<_, _>>()?;
        let losses = move_ends(&mut maze, start, goals);
        let mut reading = Self::new(maze, note);
        reading.warnings.extend(losses);
        reading.warn_of_unused(options, false);
        Ok(reading)
    }

    /// A picture has no symbols that could be costs.
    pub(crate) fn warning_of_unused_costs(mut self, options: &ReadOptions) -> Self {
        let warning = Warning(phrase!("option-unused", option = "costs"));
        if options.costs.is_some() && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
        self
    }

    pub(crate) fn warns_of(&self, id: &str) -> bool {
        self.warnings.iter().any(|warning| warning.0.id == id)
    }

    /// For all but pictures. `has_symbols` is whether symbols decided the walls.
    pub(crate) fn warn_of_unused(&mut self, options: &ReadOptions, has_symbols: bool) {
        let has_costs = self.notes.iter().any(|note| note.id == "read-costs");
        let has_symbols = has_symbols && !has_costs;
        let unused = [
            ("costs", options.costs.is_some() && !has_costs),
            ("pixels", options.pixels),
            ("corners", options.corners.is_some()),
            ("wall", options.wall.is_some() && !has_symbols),
            ("invert", options.invert && !has_symbols),
        ];
        for (option, _) in unused.into_iter().filter(|&(_, is_unused)| is_unused) {
            let warning = Warning(phrase!("option-unused", option = option));
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without the rest.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// Whether the maze came from a picture, on which [`draw_on_picture`](crate::draw_on_picture)
    /// can draw its route.
    pub fn is_picture(&self) -> bool {
        self.placement.is_some()
    }

    /// Where the cells lie in the picture that the maze came from.
    #[doc(hidden)]
    pub fn placement(&self) -> Option<&Placement> {
        self.placement.as_ref()
    }

    /// How the file was read, in one line.
    pub fn description(&self) -> String {
        self.notes.iter().map(Phrase::to_string).collect::<Vec<_>>().join("; ")
    }

    /// The guesses that were made. Each names the option that would settle it.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    #[doc(hidden)]
    pub fn notes(&self) -> &[Phrase] {
        &self.notes
    }

    /// The symbols of a block text that leave a choice, and whether each was taken as wall.
    #[doc(hidden)]
    pub fn symbols(&self) -> &[(String, bool)] {
        &self.symbols
    }
}

/// Moves the ends of a maze that has its own, and warns of what they take the place of.
pub fn move_ends(maze: &mut Maze, start: Option<Cell>, goals: Vec<Cell>) -> Vec<Warning> {
    let is_taken = |cell: &Cell| {
        maze.item(*cell).is_some() || maze.is_ice(*cell) || maze.portal_twin(*cell).is_some()
    };
    let taken_by_start = start.filter(|cell| is_taken(cell) || maze.spider() == Some(*cell));
    let taken = taken_by_start.into_iter().chain(goals.iter().copied().filter(is_taken));
    let warning = |cell| Warning(phrase!("end-replaces", place = maze.grid().position(cell)));
    let losses = taken.map(warning).collect();
    set_ends(maze, start, goals);
    losses
}

pub(crate) fn set_ends(maze: &mut Maze, start: Option<Cell>, mut goals: Vec<Cell>) {
    if let Some(start) = start {
        maze.set_start(start);
    }
    goals.sort();
    if let Some((&first, others)) = goals.split_first() {
        maze.set_goal(first);
        others.iter().for_each(|&goal| maze.add_goal(goal));
    }
}

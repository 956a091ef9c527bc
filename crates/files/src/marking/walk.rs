//! Following a list of positions or moves through a maze, as far as its first fault.

use std::f64::consts::SQRT_2;

use mazewing_core::internal::Phrase;
use mazewing_core::rules::{Blocked, Move, State, Turn};
use mazewing_core::{Cell, Maze, Position, Way, phrase};

use super::Progress;
use super::listing::Listing;

pub(super) fn judge(maze: &Maze, listing: &Listing, diagonal: bool, has_route: bool) -> Progress {
    let positions = match listing {
        Listing::NoRoute => {
            return Progress {
                fault: has_route.then(|| phrase!("fault-has-route")),
                ..Progress::default()
            };
        }
        Listing::Moves(moves) => return Walker::new(maze, diagonal).follow(moves, Walker::make),
        Listing::Positions(positions) => positions,
    };
    let mut progress = follow_positions(maze, positions, diagonal);
    // Two common ways of miscounting explain more than the first wrong step does.
    let is_valid_as = |correct: fn([i64; 3]) -> [i64; 3]| {
        let corrected: Vec<_> = positions.iter().copied().map(correct).collect();
        progress.fault.is_some() && follow_positions(maze, &corrected, diagonal).fault.is_none()
    };
    if is_valid_as(|[row, col, floor]| [col, row, floor]) {
        progress.fault = Some(phrase!("fault-swapped").with_remedy("row-first"));
    } else if is_valid_as(|[row, col, floor]| [row.saturating_sub(1), col.saturating_sub(1), floor])
    {
        progress.fault = Some(phrase!("fault-counted-from-one").with_remedy("count-from-zero"));
    }
    progress
}

fn follow_positions(maze: &Maze, positions: &[[i64; 3]], diagonal: bool) -> Progress {
    let has_start =
        positions.first().is_some_and(|&first| cell_at(maze, first) == Some(maze.start()));
    let after_start = &positions[usize::from(has_start)..];
    let mut progress = Walker::new(maze, diagonal).follow(after_start, Walker::go_to);
    if let Some(&first) = positions.first().filter(|_| !has_start && progress.moves == 0) {
        let start = maze.grid().position(maze.start());
        progress.fault = Some(phrase!("fault-start", first = spelt(first), start = start));
    }
    progress
}

fn cell_at(maze: &Maze, numbers: [i64; 3]) -> Option<Cell> {
    let [row, col, floor] = numbers.map(|number| u32::try_from(number).ok());
    maze.grid().cell(Position::new(row?, col?).on_floor(floor?))
}

fn spelt([row, col, floor]: [i64; 3]) -> String {
    if floor == 0 { format!("{row},{col}") } else { format!("{row},{col},{floor}") }
}

/// Whether two cells are the opposite corners of a square of four that is open all round.
pub(super) fn is_diagonal_move(maze: &Maze, from: Cell, to: Cell) -> bool {
    let is_between =
        |way: &Way| maze.step(from, *way).is_some_and(|via| maze.way_between(via, to).is_some());
    from != to && maze.exits(from).iter().filter(is_between).count() == 2
}

struct Walker<'a> {
    maze: &'a Maze,
    diagonal: bool,
    state: State,
    progress: Progress,
}

impl<'a> Walker<'a> {
    fn new(maze: &'a Maze, diagonal: bool) -> Self {
        Self { maze, diagonal, state: State::start(maze), progress: Progress::default() }
    }

    fn follow<T: Copy>(
        mut self,
        steps: &[T],
        take: fn(&mut Self, T) -> Result<(), Phrase>,
    ) -> Progress {
        let outcome = steps.iter().try_for_each(|&step| {
            if self.state.is_won(self.maze) {
                return Err(phrase!("fault-past-goal", number = self.number()));
            }
            take(&mut self, step)
        });
        let fault = outcome.err().or_else(|| self.shortfall());
        Progress { fault, ..self.progress }
    }

    /// The number of the move that is being made.
    fn number(&self) -> usize {
        self.progress.moves + 1
    }

    fn here(&self) -> Position {
        self.maze.grid().position(self.state.player())
    }

    fn make(&mut self, action: Move) -> Result<(), Phrase> {
        let beyond = match action {
            Move::Go(way) => self.maze.grid().neighbour(self.state.player(), way),
            _ => None,
        };
        match self.state.apply(self.maze, action) {
            Ok(turn) => self.take_turn(&turn),
            Err(blocked) => Err(self.blocked(blocked, beyond)),
        }
    }

    fn go_to(&mut self, numbers: [i64; 3]) -> Result<(), Phrase> {
        let maze = self.maze;
        let here = self.state.player();
        let Some(cell) = cell_at(maze, numbers) else {
            return Err(self.blocked(Blocked::Wall, None));
        };
        let turns = self.state.moves(maze).filter_map(|action| self.state.apply(maze, action).ok());
        let arriving = turns.filter(|turn| turn.state.player() == cell);
        if let Some(turn) = arriving.min_by_key(|turn| (turn.state.is_caught(), turn.cost)) {
            return self.take_turn(&turn);
        }
        if self.diagonal && is_diagonal_move(maze, here, cell) {
            self.state = State::at(maze, cell, &[]);
            self.count(SQRT_2 * f64::from(maze.cost(cell)));
            return Ok(());
        }
        let is_toward = |&way: &Way| maze.grid().neighbour(here, way) == Some(cell);
        let toward = maze.grid().sides(here).with(Way::UP).with(Way::DOWN).iter().find(is_toward);
        let to = spelt(numbers);
        Err(match toward.map(|way| self.state.apply(maze, Move::Go(way))) {
            Some(Err(blocked)) => self.blocked(blocked, Some(cell)),
            Some(Ok(turn)) => {
                let end = maze.grid().position(turn.state.player());
                phrase!(
                    "fault-ends-elsewhere",
                    number = self.number(),
                    from = self.here(),
                    to = to,
                    end = end
                )
            }
            None if cell == here => self.blocked(Blocked::NothingToWaitFor, None),
            None => phrase!("fault-leap", number = self.number(), from = self.here(), to = to),
        })
    }

    fn take_turn(&mut self, turn: &Turn) -> Result<(), Phrase> {
        self.state = turn.state;
        if turn.state.is_caught() {
            return Err(phrase!("fault-caught", number = self.number(), at = self.here()));
        }
        self.count(turn.cost.into());
        Ok(())
    }

    fn count(&mut self, cost: f64) {
        self.progress.moves += 1;
        self.progress.cost += cost;
    }

    fn blocked(&self, blocked: Blocked, beyond: Option<Cell>) -> Phrase {
        let number = self.number();
        let from = self.here();
        match (blocked, beyond.map(|cell| self.maze.grid().position(cell))) {
            (Blocked::NothingToWaitFor, _) => phrase!("fault-stays", number = number, from = from),
            (Blocked::Gate(_), Some(to)) => {
                phrase!("fault-gate", number = number, from = from, to = to)
            }
            (_, Some(to)) => phrase!("fault-wall", number = number, from = from, to = to),
            (_, None) => phrase!("fault-outside", number = number, from = from),
        }
    }

    fn shortfall(&self) -> Option<Phrase> {
        if self.state.is_won(self.maze) {
            None
        } else if self.maze.is_goal(self.state.player()) {
            Some(phrase!("fault-nectar", count = self.state.nectar_left()))
        } else {
            Some(phrase!("fault-short", at = self.here()))
        }
    }
}

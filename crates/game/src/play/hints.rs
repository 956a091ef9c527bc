//! Hints: the shortest route, the next turn and the heat map.
//!
//! The lines run from the goal to the player, so that a move changes only their end.

use mazewing_core::{Cell, Distances, Error, Item, Maze};

use super::route_search::RouteSearch;
use crate::steering::next_turn;
use crate::{Direction, Event, Game, Job, RouteLine, Waker};

/// Up to this size a search takes a few milliseconds, and is done on the spot.
const SMALL_MAZE: u64 = 250_000;

type Found = Result<Option<RouteLine>, Error>;

struct PendingRoute {
    job: Job<Found>,
    /// The cells entered since the search began.
    entered: Vec<Cell>,
}

enum Heat {
    Hidden,
    Pending(Job<Result<Distances, Error>>),
    Shown(Distances),
}

pub(super) struct Hints {
    waker: Waker,
    shows_route: bool,
    wants_turn: bool,
    /// The first step of the route is to be told, once it is known.
    wants_direction: bool,
    /// After a step off it, this leads back the way that the player came until a search ends.
    route: Option<RouteLine>,
    is_route_shortest: bool,
    turn: Option<RouteLine>,
    pending: Option<PendingRoute>,
    heat: Heat,
}

/// Makes `line` end at `cell`. True if the move was along it.
fn follow(line: &mut RouteLine, maze: &Maze, cell: Cell) -> bool {
    let is_along = matches!(*line.cells(), [.., next, _] if next == cell);
    if is_along {
        line.truncate(line.cells().len() - 1);
    } else {
        line.push(maze, cell);
    }
    is_along
}

fn line_of(maze: &Maze, search: RouteSearch) -> Option<RouteLine> {
    let cells: Vec<Cell> = search.finish()?.cells().collect();
    Some(RouteLine::new(maze, cells.into_iter().rev()))
}

impl Hints {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            shows_route: false,
            wants_turn: false,
            wants_direction: false,
            route: None,
            is_route_shortest: false,
            turn: None,
            pending: None,
            heat: Heat::Hidden,
        }
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn clear(&mut self) {
        self.replace_route(None);
        *self = Self::new(self.waker.clone());
    }

    pub fn shows_route(&self) -> bool {
        self.shows_route
    }

    pub fn toggle_route(&mut self) {
        self.shows_route = !self.shows_route;
        self.wants_direction = self.shows_route;
        self.turn = None;
    }

    pub fn ask_for_turn(&mut self) {
        self.wants_turn = true;
        self.wants_direction = true;
    }

    pub fn line(&self) -> Option<&RouteLine> {
        if self.shows_route { self.route.as_ref() } else { self.turn.as_ref() }
    }

    pub fn shows_heat(&self) -> bool {
        !matches!(self.heat, Heat::Hidden)
    }

    pub fn heat(&self) -> Option<&Distances> {
        if let Heat::Shown(distances) = &self.heat { Some(distances) } else { None }
    }

    pub fn toggle_heat(&mut self, game: &Game) {
        let maze = game.maze().clone();
        self.heat = match self.heat {
            Heat::Hidden => {
                Heat::Pending(Job::once(&self.waker, move || Distances::new(&maze, maze.goals())))
            }
            _ => Heat::Hidden,
        };
    }

    /// Call after each move to another cell. After an undo that drops an item, the same cell has
    /// another best route.
    pub fn follow_player(&mut self, game: &Game, has_lost_an_item: bool) {
        let maze = game.maze();
        let here = game.here();
        if let Some(turn) = &mut self.turn {
            let is_along = follow(turn, maze, here);
            if !is_along || turn.cells().len() < 2 {
                self.turn = None;
            }
        }
        if let Some(route) = &mut self.route {
            self.is_route_shortest &= follow(route, maze, here);
        }
        if let Some(pending) = &mut self.pending {
            pending.entered.push(here);
        }
        if has_lost_an_item {
            self.is_route_shortest = false;
            self.pending = None;
        }
    }

    /// Starts and collects whatever work is needed.
    pub fn update(&mut self, game: &Game) -> Option<Event> {
        self.try_update(game).unwrap_or_else(|error| {
            self.clear();
            Some(Event::Failed(error))
        })
    }

    fn try_update(&mut self, game: &Game) -> Result<Option<Event>, Error> {
        if let Heat::Pending(job) = &mut self.heat
            && let Some(distances) = job.poll()
        {
            self.heat = Heat::Shown(distances?);
        }
        if !self.shows_route && !self.wants_turn {
            if !self.is_route_shortest {
                self.replace_route(None);
            }
            return Ok(None);
        }
        while !self.is_route_shortest {
            let Some(found) = self.search(game) else { return Ok(None) };
            let entered = self.pending.take().map(|pending| pending.entered).unwrap_or_default();
            let Some(mut route) = found? else {
                self.shows_route = false;
                self.wants_turn = false;
                return Ok(Some(Event::NoRoute));
            };
            self.is_route_shortest = true;
            for cell in entered {
                self.is_route_shortest &= follow(&mut route, game.maze(), cell);
            }
            self.replace_route(Some(route));
        }
        Ok(self.answer(game))
    }

    /// `None` while a large maze is being searched.
    fn search(&mut self, game: &Game) -> Option<Found> {
        if let Some(pending) = &mut self.pending {
            return pending.job.poll();
        }
        let maze = game.maze().clone();
        if maze.grid().cell_count() <= SMALL_MAZE {
            return Some(RouteSearch::new(game).map(|search| line_of(&maze, search)));
        }
        let game = game.clone();
        let mut search = None;
        let job = Job::new(&self.waker, move |_| {
            let mut current = match search.take().map_or_else(|| RouteSearch::new(&game), Ok) {
                Ok(current) => current,
                Err(error) => return Some(Err(error)),
            };
            if current.advance() {
                return Some(Ok(line_of(&maze, current)));
            }
            search = Some(current);
            None
        });
        self.pending.insert(PendingRoute { job, entered: Vec::new() }).job.poll()
    }

    /// Gives what was asked for, now that the shortest route is known.
    fn answer(&mut self, game: &Game) -> Option<Event> {
        let maze = game.maze();
        let route = self.route.as_ref()?;
        if std::mem::take(&mut self.wants_turn) {
            let mut cells = next_turn(maze, route.cells().iter().rev().copied());
            // Past something to gather, the route may double back over itself.
            let is_pickup =
                |&cell: &Cell| game.item(cell).is_some_and(|item| !matches!(item, Item::Gate(_)));
            if let Some(pickup) = cells.iter().position(is_pickup) {
                cells.truncate(pickup + 1);
            }
            self.turn = Some(RouteLine::new(maze, cells.into_iter().rev()));
        }
        let [.., next, here] = *route.cells() else { return None };
        let direction = Direction::of(maze, here, maze.way_between(here, next)?);
        std::mem::take(&mut self.wants_direction).then_some(Event::Hint(direction))
    }

    /// Giving back the memory of a huge maze's route would take longer than a frame.
    fn replace_route(&mut self, route: Option<RouteLine>) {
        let old = std::mem::replace(&mut self.route, route);
        if let Some(old) = old.filter(|old| old.cells().len() as u64 > SMALL_MAZE) {
            // Cancelled or not, the job's thread owns the route.
            drop(Job::once(&self.waker, move || drop(old)));
        }
    }
}

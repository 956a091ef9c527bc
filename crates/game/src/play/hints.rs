//! Hints: the shortest route, the next turn and the heat map.
//!
//! The lines run from the goal to the player, so that a move changes only their end.

use mazewing_core::rules::Move;
use mazewing_core::{Cell, Distances, Error, Item, Maze, Route};
use mazewing_draw::RouteLine;

use super::route_search::{FEW_CELLS, Lookup};
use crate::steering::next_turn;
use crate::{Direction, Event, Game, Job, Waker};

/// The best route, and its line.
type Found = Option<(Route, RouteLine)>;

struct PendingRoute {
    lookup: Lookup<Found>,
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
    /// With ice, portals or the spider: the best moves from here, which a line cannot tell.
    moves: Option<Route>,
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

fn with_line(maze: &Maze, route: Option<Route>) -> Found {
    let route = route?;
    let cells = if maze.has_rules() { route.runs().concat() } else { route.cells().collect() };
    Some((route, RouteLine::new(maze, cells.into_iter().rev())))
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
            moves: None,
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

    pub fn moves(&self) -> Option<&Route> {
        self.moves.as_ref().filter(|_| self.shows_route)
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

    /// Call after moves that entered these cells. After an undo that drops an item, and after any
    /// move under rules, the same cell may have another best route.
    pub fn follow_player(&mut self, maze: &Maze, entered: &[Cell], has_lost_an_item: bool) {
        for &here in entered {
            self.enter(maze, here);
        }
        if has_lost_an_item || maze.has_rules() {
            self.is_route_shortest = false;
            self.pending = None;
        }
        if maze.has_rules() {
            self.route = None;
            self.moves = None;
            self.turn = None;
        }
    }

    fn enter(&mut self, maze: &Maze, here: Cell) {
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
            let pending = self.pending.get_or_insert_with(|| PendingRoute {
                lookup: Lookup::begin(game, &self.waker, with_line),
                entered: Vec::new(),
            });
            let Some(found) = pending.lookup.poll() else { return Ok(None) };
            let entered = self.pending.take().map(|pending| pending.entered).unwrap_or_default();
            let Some((moves, mut route)) = found? else {
                self.shows_route = false;
                self.wants_turn = false;
                return Ok(Some(Event::NoRoute));
            };
            self.is_route_shortest = true;
            for cell in entered {
                self.is_route_shortest &= follow(&mut route, game.maze(), cell);
            }
            self.replace_route(Some(route));
            self.moves = Some(moves).filter(|_| game.maze().has_rules());
        }
        Ok(self.answer(game))
    }

    /// Gives what was asked for, now that the shortest route is known.
    fn answer(&mut self, game: &Game) -> Option<Event> {
        let maze = game.maze();
        let route = self.route.as_ref()?;
        if let Some(first) = self.moves.as_ref().and_then(|moves| moves.actions().next()) {
            return self.answer_with_move(game, first);
        }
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

    /// Under rules, the next turn is the next move.
    fn answer_with_move(&mut self, game: &Game, action: Move) -> Option<Event> {
        let maze = game.maze();
        if std::mem::take(&mut self.wants_turn) {
            let turn = game.state_after(game.moves()).apply(maze, action).ok()?;
            self.turn =
                Some(RouteLine::new(maze, turn.entered.into_iter().rev().chain([game.here()])));
        }
        let event = match action {
            Move::Go(way) => Event::Hint(Direction::of(maze, game.here(), way)),
            _ => Event::HintToWait,
        };
        std::mem::take(&mut self.wants_direction).then_some(event)
    }

    /// Giving back the memory of a huge maze's route would take longer than a frame.
    fn replace_route(&mut self, route: Option<RouteLine>) {
        let old = std::mem::replace(&mut self.route, route);
        if let Some(old) = old.filter(|old| old.cells().len() as u64 > FEW_CELLS) {
            // Cancelled or not, the job's thread owns the route.
            drop(Job::once(&self.waker, move || drop(old)));
        }
    }
}

//! Hints: the shortest path, the next turn and the heat map. They are worked out away from the
//! window's thread.

use std::time::Duration;

use eframe::egui::Context;
use mazewing_core::{Cell, Distances, Error, Item, Maze};
use mazewing_game::steering::next_turn;
use mazewing_game::{Direction, Game};

use crate::job::Job;
use crate::shell::Shell;
use crate::view::RouteLine;

/// A small maze is solved within the frame.
const PATIENCE: Duration = Duration::from_millis(3);
const SMALL_MAZE: u64 = 250_000;

/// A search for a route, and the cells entered since it began.
struct Search(Job<Result<Option<RouteLine>, Error>>, Vec<Cell>);

/// Its lines run from the goal to the player, so that a move changes only their end.
#[derive(Default)]
pub struct Guide {
    pub shows_route: bool,
    wants_turn: bool,
    is_owed_a_word: bool,
    route: Option<RouteLine>,
    is_shortest: bool,
    turn: Option<RouteLine>,
    search: Option<Search>,
    heat: Option<Distances>,
    heat_job: Option<Job<Result<Distances, Error>>>,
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

impl Guide {
    pub fn toggle_route(&mut self) {
        self.shows_route ^= true;
        (self.turn, self.is_owed_a_word) = (None, self.shows_route);
    }

    pub fn ask_for_turn(&mut self) {
        (self.wants_turn, self.is_owed_a_word) = (true, true);
    }

    pub fn toggle_heat(&mut self, ctx: &Context, game: &Game) {
        if self.shows_heat() {
            (self.heat, self.heat_job) = (None, None);
        } else {
            let maze = game.maze().clone();
            self.heat_job = Some(Job::once(ctx, move || Distances::new(&maze, maze.goals())));
        }
    }

    pub fn shows_heat(&self) -> bool {
        self.heat.is_some() || self.heat_job.is_some()
    }

    pub fn heat(&self) -> Option<&Distances> {
        self.heat.as_ref()
    }

    pub fn line(&self) -> Option<&RouteLine> {
        if self.shows_route { self.route.as_ref() } else { self.turn.as_ref() }
    }

    /// Call after each move to another cell.
    pub fn moved(&mut self, game: &Game, has_lost_an_item: bool) {
        let (maze, here) = (game.maze(), game.here());
        self.turn.take_if(|turn| !follow(turn, maze, here) || turn.cells().len() < 2);
        self.is_shortest &= self.route.as_mut().is_some_and(|route| follow(route, maze, here));
        self.search.iter_mut().for_each(|Search(_, since)| since.push(here));
        if has_lost_an_item {
            (self.is_shortest, self.search) = (false, None);
        }
    }

    /// Starts and collects whatever work is needed.
    pub fn update(&mut self, shell: &mut Shell, game: &Game) {
        let patience =
            if game.maze().grid().cell_count() <= SMALL_MAZE { PATIENCE } else { Duration::ZERO };
        match self.heat_job.as_mut().and_then(|job| job.wait(patience)) {
            Some(Ok(distances)) => (self.heat, self.heat_job) = (Some(distances), None),
            Some(Err(error)) => return self.give_up(shell, &error),
            None => {}
        }
        if !self.shows_route && !self.wants_turn {
            discard(&shell.ctx, self.route.take_if(|_| !self.is_shortest));
            return;
        }
        if !self.is_shortest {
            let patience = if self.search.is_none() { patience } else { Duration::ZERO };
            let Search(job, since) =
                self.search.get_or_insert_with(|| search_from(&shell.ctx, game));
            match job.wait(patience) {
                Some(Ok(Some(mut route))) => {
                    self.is_shortest = since
                        .iter()
                        .filter(|&&cell| !follow(&mut route, game.maze(), cell))
                        .count()
                        == 0;
                    discard(&shell.ctx, self.route.replace(route));
                    self.search = None;
                    shell.ctx.request_repaint();
                }
                Some(Ok(None)) => {
                    (self.shows_route, self.wants_turn, self.search) = (false, false, None);
                    shell.toast(shell.say("no-route"));
                }
                Some(Err(error)) => self.give_up(shell, &error),
                None => {}
            }
        }
        let (maze, Some(route)) = (game.maze(), self.route.as_ref().filter(|_| self.is_shortest))
        else {
            return;
        };
        if std::mem::take(&mut self.wants_turn) {
            let mut cells = next_turn(maze, route.cells().iter().rev().copied());
            // Past something to gather, the route may double back over itself.
            let is_prize =
                |&cell: &Cell| game.item(cell).is_some_and(|item| !matches!(item, Item::Gate(_)));
            cells.truncate(cells.iter().position(is_prize).map_or(usize::MAX, |prize| prize + 1));
            self.turn = Some(RouteLine::new(maze, cells.into_iter().rev()));
        }
        if let [.., next, here] = *route.cells()
            && let Some(way) =
                maze.way_between(here, next).filter(|_| std::mem::take(&mut self.is_owed_a_word))
        {
            shell.announce(shell.text.hint_toward(Direction::of(maze, here, way)));
        }
    }

    fn give_up(&mut self, shell: &mut Shell, error: &Error) {
        *self = Self::default();
        shell.refuse(error);
    }
}

/// Giving back the memory of a huge maze's route would take longer than a frame.
fn discard(ctx: &Context, route: Option<RouteLine>) {
    if let Some(route) = route.filter(|route| route.cells().len() as u64 > SMALL_MAZE) {
        // Cancelled or not, the job's thread owns the route.
        drop(Job::once(ctx, move || drop(route)));
    }
}

fn search_from(ctx: &Context, game: &Game) -> Search {
    let (maze, here, gathered) = (game.maze().clone(), game.here(), game.gathered());
    let search = move || {
        let Some(route) = maze.best_from(here, &gathered)?.into_route() else { return Ok(None) };
        Ok(Some(RouteLine::new(&maze, route.cells().collect::<Vec<_>>().into_iter().rev())))
    };
    Search(Job::once(ctx, search), Vec::new())
}

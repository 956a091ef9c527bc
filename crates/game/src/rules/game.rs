//! The rules.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, OnceLock};

use mazewing_core::internal::fingerprint;
use mazewing_core::{Cell, Error, Item, Key, Maze, Route, Way};

use crate::{Origin, sight};

/// Everything that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Leaves the cell by one way.
    Go(Way),
    /// Takes back the last step, and whatever it gathered.
    Undo,
    /// Takes that step again.
    Redo,
    /// Drops a flag here, or picks it up.
    Flag,
    /// Asks for help, which marks the run.
    Hint,
}

/// What came of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The player is in another cell, and has gathered what was there.
    Moved(Option<Item>),
    /// The player has reached the goal.
    Won,
    /// A wall is in the way.
    Wall,
    /// A gate is in the way.
    Gate(Key),
    /// There is now a flag here, or none.
    Flagged(bool),
    /// The run is now marked as hinted.
    Hinted,
    /// Nothing changed.
    Nothing,
}

/// The three stars of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    /// No hint was taken.
    pub unhinted: bool,
    /// The moves were close to par.
    pub near_par: bool,
}

impl Stars {
    /// The most moves that count as close to `par`: a fifth more, and two.
    pub fn allowance(par: u32) -> u32 {
        par + par / 5 + 2
    }

    /// From 1, for finishing, to 3.
    pub fn count(self) -> u8 {
        1 + u8::from(self.unhinted) + u8::from(self.near_par)
    }
}

/// One maze being played.
#[derive(Clone, Debug)]
pub struct Game {
    maze: Arc<Maze>,
    origin: Origin,
    par: Option<u32>,
    code: OnceLock<Option<String>>,
    fingerprint: OnceLock<u64>,
    /// From the start to the player.
    path: Vec<Cell>,
    undone: Vec<Cell>,
    /// Each thing in hand, with the length of the path when it was gathered.
    gathered: Vec<(Cell, usize)>,
    flags: BTreeSet<Cell>,
    /// At night, every cell that has been in sight.
    seen: HashSet<Cell>,
    hinted: bool,
    elapsed_ms: u32,
    log: Vec<(u32, Move)>,
}

impl Game {
    /// Begins a game, which takes as long as solving the maze.
    ///
    /// # Errors
    /// If memory is short.
    pub fn new(maze: Arc<Maze>, origin: Origin) -> Result<Self, Error> {
        let route = maze.shortest_route()?;
        Ok(Self::with_par(maze, origin, route.as_ref().map(|route| route.moves() as u32)))
    }

    /// Begins a game whose par is known.
    pub fn with_par(maze: Arc<Maze>, origin: Origin, par: Option<u32>) -> Self {
        let path = vec![maze.start()];
        let code = OnceLock::new();
        let fingerprint = OnceLock::new();
        let (undone, gathered, flags, seen, log) = Default::default();
        let mut game = Self {
            maze,
            origin,
            par,
            code,
            fingerprint,
            path,
            undone,
            gathered,
            flags,
            seen,
            hinted: false,
            elapsed_ms: 0,
            log,
        };
        game.look_round();
        game
    }

    /// The same maze from the beginning.
    #[must_use]
    pub fn restarted(&self) -> Self {
        let code = self.code.clone();
        let fingerprint = self.fingerprint.clone();
        Self {
            code,
            fingerprint,
            ..Self::with_par(self.maze.clone(), self.origin.clone(), self.par)
        }
    }

    /// Makes a move. After a win nothing changes any more.
    pub fn apply(&mut self, action: Move) -> Effect {
        let effect = match action {
            _ if self.is_won() => Effect::Nothing,
            Move::Go(way) => self.go(way),
            Move::Undo => self.undo(),
            Move::Redo => self.undone.pop().map_or(Effect::Nothing, |cell| self.enter(cell)),
            Move::Flag => {
                Effect::Flagged(!self.flags.remove(&self.here()) && self.flags.insert(self.here()))
            }
            Move::Hint if std::mem::replace(&mut self.hinted, true) => Effect::Nothing,
            Move::Hint => Effect::Hinted,
        };
        if !matches!(effect, Effect::Wall | Effect::Gate(_) | Effect::Nothing) {
            self.log.push((self.elapsed_ms, action));
        }
        effect
    }

    fn go(&mut self, way: Way) -> Effect {
        let Some(next) = self.maze.step(self.here(), way) else { return Effect::Wall };
        if let Some(key) = self.shut_gate(next) {
            return Effect::Gate(key);
        }
        self.undone.clear();
        self.enter(next)
    }

    fn enter(&mut self, cell: Cell) -> Effect {
        self.path.push(cell);
        let found = self.item(cell).filter(|item| !matches!(item, Item::Gate(_)));
        self.gathered.extend(found.map(|_| (cell, self.path.len())));
        self.look_round();
        if self.is_won() { Effect::Won } else { Effect::Moved(found) }
    }

    fn undo(&mut self) -> Effect {
        if self.moves() == 0 {
            return Effect::Nothing;
        }
        self.undone.extend(self.path.pop());
        self.gathered.retain(|&(_, length)| length <= self.path.len());
        Effect::Moved(None)
    }

    fn look_round(&mut self) {
        if self.maze.is_night() {
            self.seen.extend(sight::in_sight(&self.maze, self.here()));
        }
    }

    /// Lets time pass, unless the game is won.
    pub fn tick(&mut self, milliseconds: u32) {
        if !self.is_won() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(milliseconds);
        }
    }

    /// The maze.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// Where it came from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Its share code, unless it is too large for one.
    pub fn code(&self) -> Option<&str> {
        self.code.get_or_init(|| self.maze.code().ok()).as_deref()
    }

    /// A number that tells it from other mazes.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| fingerprint(&self.maze))
    }

    /// The fewest moves that win, unless there is no route.
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// Where the player is.
    pub fn here(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    /// Where the player was a step ago.
    pub fn came_from(&self) -> Option<Cell> {
        self.path.len().checked_sub(2).map(|before| self.path[before])
    }

    /// Every cell from the start to the player, less what was undone.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The steps of that path.
    pub fn moves(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    /// Whether there is a step to take again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The time played.
    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// Whether a hint was taken.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Every move that changed something, with its time.
    pub fn log(&self) -> &[(u32, Move)] {
        &self.log
    }

    /// The cells with a flag.
    pub fn flags(&self) -> &BTreeSet<Cell> {
        &self.flags
    }

    /// Whether a cell is known: by day all are, and at night those that have been in sight.
    pub fn has_seen(&self, cell: Cell) -> bool {
        !self.maze.is_night() || self.seen.contains(&cell)
    }

    /// At night, every cell that has been in sight.
    pub fn seen(&self) -> &HashSet<Cell> {
        &self.seen
    }

    /// The cells whose items are in hand.
    pub fn gathered(&self) -> Vec<Cell> {
        self.gathered.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether the last step picked something up.
    pub(crate) fn has_just_gathered(&self) -> bool {
        self.gathered.last().is_some_and(|&(_, length)| length == self.path.len())
    }

    /// What still lies in a cell.
    pub fn item(&self, cell: Cell) -> Option<Item> {
        self.maze.item(cell).filter(|_| self.gathered.iter().all(|&(at, _)| at != cell))
    }

    /// Whether a key is in hand.
    pub fn holds(&self, key: Key) -> bool {
        self.gathered.iter().any(|&(cell, _)| self.maze.item(cell) == Some(Item::Key(key)))
    }

    /// The missing key, if the cell has a gate that will not open.
    pub fn shut_gate(&self, cell: Cell) -> Option<Key> {
        if let Some(Item::Gate(key)) = self.maze.item(cell) {
            Some(key).filter(|&key| !self.holds(key))
        } else {
            None
        }
    }

    /// The drops of nectar still to gather.
    pub fn nectar_left(&self) -> usize {
        self.maze.items().iter().filter(|&&(cell, _)| self.item(cell) == Some(Item::Nectar)).count()
    }

    /// Whether the player is at a goal, be it open or not.
    pub fn is_at_goal(&self) -> bool {
        self.maze.goals().binary_search(&self.here()).is_ok()
    }

    /// Whether the player is at a goal with all the nectar.
    pub fn is_won(&self) -> bool {
        self.is_at_goal() && self.nectar_left() == 0
    }

    /// The stars that a win with these moves earns.
    pub fn stars(&self) -> Stars {
        Stars {
            unhinted: !self.hinted,
            near_par: self.par.is_some_and(|par| self.moves() <= Stars::allowance(par)),
        }
    }

    /// The shortest way to win from here, with what is in hand. It takes as long as solving the
    /// maze.
    ///
    /// # Errors
    /// If memory is short.
    pub fn best_route(&self) -> Result<Option<Route>, Error> {
        Ok(self.maze.best_from(self.here(), &self.gathered())?.into_route())
    }
}

//! One maze being played: the engine's rules, with undo, flags, sight and a log round them.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, OnceLock};

use mazewing_core::internal::fingerprint;
use mazewing_core::rules::{self, Blocked, State, Turn};
use mazewing_core::{Cell, Error, Item, Key, Maze, Route, Way};

use crate::{Origin, sight};

/// Everything that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Leaves the cell by one way.
    Go(Way),
    /// Stays in the cell while the spider moves.
    Wait,
    /// Takes back the last move, and whatever it gathered.
    Undo,
    /// Makes that move again.
    Redo,
    /// Drops a flag here, or picks it up.
    Flag,
    /// Asks for help, which marks the run.
    Hint,
}

impl From<rules::Move> for Move {
    fn from(action: rules::Move) -> Self {
        if let rules::Move::Go(way) = action { Self::Go(way) } else { Self::Wait }
    }
}

/// What came of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The player is in another cell, and has gathered what was there.
    Moved(Option<Item>),
    /// The player has reached the goal.
    Won,
    /// The player has stayed, and the spider has moved.
    Waited,
    /// The player and the spider have met. Only an undo goes on from here.
    Caught,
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

impl Effect {
    /// Whether the move changed anything, and so belongs in the log.
    pub fn is_a_change(self) -> bool {
        !matches!(self, Self::Wall | Self::Gate(_) | Self::Nothing)
    }
}

/// The three stars of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    /// No hint was taken.
    pub unhinted: bool,
    /// The moves, or with terrain their cost, were close to par.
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

#[derive(Clone, Debug)]
struct TakenMove {
    before: State,
    action: rules::Move,
    turn: Turn,
}

/// One maze being played.
#[derive(Clone, Debug)]
pub struct Game {
    maze: Arc<Maze>,
    origin: Origin,
    par: Option<u32>,
    code: OnceLock<Option<String>>,
    fingerprint: OnceLock<u64>,
    state: State,
    /// The moves that stand, from the first.
    taken: Vec<TakenMove>,
    undone: Vec<rules::Move>,
    path: Vec<Cell>,
    spider_path: Vec<Cell>,
    cost: u32,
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
        let par = maze.par()?.map(|par| par as u32);
        Ok(Self::with_par(maze, origin, par))
    }

    /// Begins a game whose par is known.
    pub fn with_par(maze: Arc<Maze>, origin: Origin, par: Option<u32>) -> Self {
        let mut game = Self {
            state: State::start(&maze),
            taken: Vec::new(),
            undone: Vec::new(),
            path: vec![maze.start()],
            spider_path: Vec::from_iter(maze.spider()),
            cost: 0,
            maze,
            origin,
            par,
            code: OnceLock::new(),
            fingerprint: OnceLock::new(),
            flags: BTreeSet::new(),
            seen: HashSet::new(),
            hinted: false,
            elapsed_ms: 0,
            log: Vec::new(),
        };
        game.look_round(game.here());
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
            Move::Go(way) => self.branch(rules::Move::Go(way)),
            Move::Wait => self.branch(rules::Move::Wait),
            Move::Undo => self.undo(),
            Move::Redo => self.undone.pop().map_or(Effect::Nothing, |action| self.take(action)),
            Move::Flag => self.toggle_flag(),
            Move::Hint if self.hinted => Effect::Nothing,
            Move::Hint => {
                self.hinted = true;
                Effect::Hinted
            }
        };
        if effect.is_a_change() {
            self.log.push((self.elapsed_ms, action));
        }
        effect
    }

    /// A new move, after which nothing can be redone.
    fn branch(&mut self, action: rules::Move) -> Effect {
        let effect = self.take(action);
        if effect.is_a_change() {
            self.undone.clear();
        }
        effect
    }

    fn take(&mut self, action: rules::Move) -> Effect {
        let turn = match self.state.apply(&self.maze, action) {
            Ok(turn) => turn,
            Err(Blocked::Wall) => return Effect::Wall,
            Err(Blocked::Gate(key)) => return Effect::Gate(key),
            Err(_) => return Effect::Nothing,
        };
        for &cell in turn.entered.iter().chain(&turn.jumped_to) {
            self.path.push(cell);
            self.look_round(cell);
        }
        self.spider_path.extend(&turn.spider_steps);
        self.cost = self.cost.saturating_add(turn.cost);
        let found = turn.gathered.last().map(|&(_, item)| item);
        let before = self.state;
        self.state = turn.state;
        self.taken.push(TakenMove { before, action, turn });
        match action {
            _ if self.is_caught() => Effect::Caught,
            _ if self.is_won() => Effect::Won,
            rules::Move::Wait => Effect::Waited,
            _ => Effect::Moved(found),
        }
    }

    fn undo(&mut self) -> Effect {
        let Some(TakenMove { before, action, turn }) = self.taken.pop() else {
            return Effect::Nothing;
        };
        self.state = before;
        self.path
            .truncate(self.path.len() - turn.entered.len() - usize::from(turn.jumped_to.is_some()));
        self.spider_path.truncate(self.spider_path.len() - turn.spider_steps.len());
        self.cost = self.cost.saturating_sub(turn.cost);
        self.undone.push(action);
        Effect::Moved(None)
    }

    fn toggle_flag(&mut self) -> Effect {
        let was_flagged = self.flags.remove(&self.here());
        if !was_flagged {
            self.flags.insert(self.here());
        }
        Effect::Flagged(!was_flagged)
    }

    fn look_round(&mut self, from: Cell) {
        if self.maze.is_night() {
            self.seen.extend(sight::in_sight(&self.maze, from));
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

    /// The least [`cost`](Self::cost) of a win, unless there is no route.
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// Where the player is.
    pub fn here(&self) -> Cell {
        self.state.player()
    }

    /// Where the player was a step ago.
    pub fn came_from(&self) -> Option<Cell> {
        self.path.len().checked_sub(2).map(|before| self.path[before])
    }

    /// Every cell from the start to the player, less what was undone. Each is next to the one
    /// before, or is its twin portal.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The moves that stand. A slide is one, and so is a wait.
    pub fn moves(&self) -> u32 {
        self.taken.len() as u32
    }

    /// What is compared with par: the moves or, with terrain, what they cost.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// Where the spider is.
    pub fn spider(&self) -> Option<Cell> {
        self.state.spider()
    }

    /// Every cell from the spider's start to where it is.
    pub fn spider_path(&self) -> &[Cell] {
        &self.spider_path
    }

    /// Whether the spider has the player.
    pub fn is_caught(&self) -> bool {
        self.state.is_caught()
    }

    /// All that the last move that stands did.
    pub fn last_turn(&self) -> Option<&Turn> {
        self.taken.last().map(|taken| &taken.turn)
    }

    /// The state after the first so many moves that stand.
    pub(crate) fn state_after(&self, moves: u32) -> State {
        self.taken.get(moves as usize).map_or(self.state, |next| next.before)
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
        self.state.gathered(&self.maze)
    }

    /// What still lies in a cell.
    pub fn item(&self, cell: Cell) -> Option<Item> {
        self.state.item(&self.maze, cell)
    }

    /// Whether a key is in hand.
    pub fn holds(&self, key: Key) -> bool {
        self.state.holds(key)
    }

    /// The missing key, if the cell has a gate that will not open.
    pub fn shut_gate(&self, cell: Cell) -> Option<Key> {
        self.state.shut_gate(&self.maze, cell)
    }

    /// The drops of nectar still to gather.
    pub fn nectar_left(&self) -> usize {
        self.state.nectar_left()
    }

    /// Whether the player is at a goal, be it open or not.
    pub fn is_at_goal(&self) -> bool {
        self.maze.is_goal(self.here())
    }

    /// Whether the player is at a goal with all the nectar.
    pub fn is_won(&self) -> bool {
        self.state.is_won(&self.maze)
    }

    /// The stars that a win with these moves earns.
    pub fn stars(&self) -> Stars {
        Stars {
            unhinted: !self.hinted,
            near_par: self.par.is_some_and(|par| self.cost <= Stars::allowance(par)),
        }
    }

    /// The shortest way to win from here, with what is in hand. It takes as long as solving the
    /// maze.
    ///
    /// # Errors
    /// If memory is short.
    pub fn best_route(&self) -> Result<Option<Route>, Error> {
        self.state.best_route(&self.maze)
    }
}

//! A state of play, and the function from a state and a move to the next.

use std::cmp::Ordering;

use crate::{Cell, Item, Key, Maze, Way};

const SPIDER_STEPS: usize = 2;

/// What a player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Leaves the cell by one way.
    Go(Way),
    /// Stays in the cell while the spider moves.
    Wait,
}

/// Why a [`Move`] cannot be made. It costs nothing, and the spider stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// A wall is in the way.
    Wall,
    /// A gate is in the way, and this is its key.
    Gate(Key),
    /// There is no spider to wait for.
    NothingToWaitFor,
    /// The player has won or been caught already.
    GameOver,
}

/// All that a move did, in the order in which it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The cells entered on foot or sliding: one for a step, more for a slide, none for a wait.
    pub entered: Vec<Cell>,
    /// The keys and nectar that were picked up in those cells.
    pub gathered: Vec<(Cell, Item)>,
    /// If the last of those cells is a portal, its twin.
    pub jumped_to: Option<Cell>,
    /// The cells that the spider entered: two at most.
    pub spider_steps: Vec<Cell>,
    /// What the move adds to the count that is compared with par.
    pub cost: u32,
    /// The state afterwards, which tells whether the player has won or been caught.
    pub state: State,
}

/// One part of a [`Turn`]. A search ignores them, and so allocates nothing.
pub(crate) enum TurnPart {
    Entered(Cell),
    Gathered(Cell, Item),
    Jumped(Cell),
    SpiderStepped(Cell),
}

/// All that changes in play. It belongs to one maze, which every method must be given unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    player: Cell,
    spider: Option<Cell>,
    /// A bit for each key and drop of the maze, in reading order.
    gathered: u16,
    /// A bit for each kind of key in hand. Like the next, it follows from `gathered`.
    keys: u8,
    nectar_left: u8,
}

impl State {
    /// Makes a move.
    ///
    /// # Errors
    /// If the move cannot be made.
    pub fn apply(self, maze: &Maze, action: Move) -> Result<Turn, Blocked> {
        let mut turn = Turn {
            entered: Vec::new(),
            gathered: Vec::new(),
            jumped_to: None,
            spider_steps: Vec::new(),
            cost: 0,
            state: self,
        };
        turn.cost = turn.state.play(maze, action, |part| match part {
            TurnPart::Entered(cell) => turn.entered.push(cell),
            TurnPart::Gathered(cell, item) => turn.gathered.push((cell, item)),
            TurnPart::Jumped(cell) => turn.jumped_to = Some(cell),
            TurnPart::SpiderStepped(cell) => turn.spider_steps.push(cell),
        })?;
        Ok(turn)
    }

    /// Like [`apply`](Self::apply), with only the next state and the cost. It allocates nothing.
    #[doc(hidden)]
    #[inline]
    pub fn after(mut self, maze: &Maze, action: Move) -> Result<(Self, u32), Blocked> {
        let cost = self.play(maze, action, |_| {})?;
        Ok((self, cost))
    }

    /// The rules. It returns the cost of the move, and changes nothing if that is blocked.
    #[inline(always)]
    pub(crate) fn play(
        &mut self,
        maze: &Maze,
        action: Move,
        mut report: impl FnMut(TurnPart),
    ) -> Result<u32, Blocked> {
        if self.is_caught() || self.is_won(maze) {
            return Err(Blocked::GameOver);
        }
        let terrain_cost = match action {
            Move::Go(way) => self.go(maze, way, &mut report)?,
            Move::Wait if self.spider.is_some() => maze.cost(self.player).into(),
            Move::Wait => return Err(Blocked::NothingToWaitFor),
        };
        if !self.is_won(maze) {
            self.move_spider(maze, &mut report);
        }
        Ok(if maze.has_terrain() { terrain_cost } else { 1 })
    }

    /// A step, the slide that may follow it, and the jump that may follow that. Returns the cost of
    /// the cells entered.
    #[inline(always)]
    fn go(
        &mut self,
        maze: &Maze,
        way: Way,
        report: &mut impl FnMut(TurnPart),
    ) -> Result<u32, Blocked> {
        let mut cost = self.step(maze, way, report)?;
        while maze.is_ice(self.player) && !self.is_caught() {
            let Ok(step_cost) = self.step(maze, way, report) else { break };
            cost += step_cost;
        }
        if let Some(twin) = maze.portal_twin(self.player).filter(|_| !self.is_caught()) {
            self.player = twin;
            report(TurnPart::Jumped(twin));
        }
        Ok(cost)
    }

    /// Enters the next cell, and gathers what lies there. Returns the cost of that cell.
    #[inline(always)]
    fn step(
        &mut self,
        maze: &Maze,
        way: Way,
        report: &mut impl FnMut(TurnPart),
    ) -> Result<u32, Blocked> {
        let next = maze.step(self.player, way).ok_or(Blocked::Wall)?;
        if let Some(key) = self.shut_gate(maze, next) {
            return Err(Blocked::Gate(key));
        }
        self.player = next;
        report(TurnPart::Entered(next));
        if let Some(item) = self.gather(maze, next) {
            report(TurnPart::Gathered(next, item));
        }
        Ok(maze.cost(next).into())
    }

    #[inline]
    fn move_spider(&mut self, maze: &Maze, report: &mut impl FnMut(TurnPart)) {
        let Some(spider) = &mut self.spider else { return };
        let prey = maze.grid.position(self.player);
        for _ in 0..SPIDER_STEPS {
            let at = maze.grid.position(*spider);
            let across = toward(prey.col.cmp(&at.col), Way::EAST, Way::WEST);
            let down = toward(prey.row.cmp(&at.row), Way::SOUTH, Way::NORTH);
            let step = |way: Option<Way>| maze.step(*spider, way?);
            let Some(next) = step(across).or_else(|| step(down)) else { return };
            *spider = next;
            report(TurnPart::SpiderStepped(next));
        }
    }

    /// Picks up the key or drop in a cell, if one is still there.
    #[inline]
    fn gather(&mut self, maze: &Maze, cell: Cell) -> Option<Item> {
        let item = self.item(maze, cell).filter(|item| item.is_pickup())?;
        self.gathered |= pickup_bit(maze, cell);
        match item {
            Item::Key(key) => self.keys |= 1 << key.index(),
            _ => self.nectar_left -= 1,
        }
        Some(item)
    }

    /// The state before the first move.
    pub fn start(maze: &Maze) -> Self {
        Self::at(maze, maze.start, &[])
    }

    /// The player in any cell, holding what lies there and in the cells `gathered`, with the spider
    /// where it starts.
    pub fn at(maze: &Maze, player: Cell, gathered: &[Cell]) -> Self {
        let drops = maze.items.iter().filter(|(_, item)| *item == Item::Nectar).count();
        let mut state =
            Self { player, spider: maze.spider(), gathered: 0, keys: 0, nectar_left: drops as u8 };
        for &cell in gathered.iter().chain([&player]) {
            state.gather(maze, cell);
        }
        state
    }

    /// Where the player is.
    pub fn player(self) -> Cell {
        self.player
    }

    /// Where the spider is.
    pub fn spider(self) -> Option<Cell> {
        self.spider
    }

    /// Whether the player and the spider share a cell.
    #[inline]
    pub fn is_caught(self) -> bool {
        self.spider == Some(self.player)
    }

    /// Whether the player is at a goal with all the nectar, and not caught.
    #[inline]
    pub fn is_won(self, maze: &Maze) -> bool {
        self.nectar_left == 0 && maze.is_goal(self.player) && !self.is_caught()
    }

    /// Whether a key is in hand.
    #[inline]
    pub fn holds(self, key: Key) -> bool {
        self.keys & (1 << key.index()) != 0
    }

    /// The drops of nectar still to gather.
    pub fn nectar_left(self) -> usize {
        self.nectar_left.into()
    }

    /// What still lies in a cell. A gate stays, open or shut.
    #[inline]
    pub fn item(self, maze: &Maze, cell: Cell) -> Option<Item> {
        let item = maze.item(cell)?;
        let is_in_hand = item.is_pickup() && self.gathered & pickup_bit(maze, cell) != 0;
        (!is_in_hand).then_some(item)
    }

    /// The missing key, if the cell has a gate that will not open.
    #[inline]
    pub fn shut_gate(self, maze: &Maze, cell: Cell) -> Option<Key> {
        match maze.item(cell) {
            Some(Item::Gate(key)) if !self.holds(key) => Some(key),
            _ => None,
        }
    }

    /// The cells whose keys and nectar are in hand, in reading order.
    pub fn gathered(self, maze: &Maze) -> Vec<Cell> {
        let cells = maze.items.iter().map(|&(cell, _)| cell);
        cells.filter(|&cell| self.item(maze, cell).is_none()).collect()
    }

    /// The moves that no wall blocks.
    pub fn moves(self, maze: &Maze) -> impl Iterator<Item = Move> + use<> {
        maze.exits(self.player).iter().map(Move::Go).chain(self.spider.map(|_| Move::Wait))
    }

    /// A number below [`index_bound`](Self::index_bound) that no other state of the maze has.
    #[inline]
    pub(crate) fn index(self, maze: &Maze) -> usize {
        let slots = maze.grid.slots();
        let gathered = usize::from(self.gathered);
        let others = self.spider.map_or(gathered, |spider| gathered * slots + spider.index());
        others * slots + self.player.index()
    }

    pub(crate) fn index_bound(maze: &Maze) -> usize {
        let mut size = maze.puzzle_size();
        size.cells = maze.grid.slots() as u64;
        size.states() as usize
    }
}

#[inline]
fn toward(order: Ordering, if_greater: Way, if_less: Way) -> Option<Way> {
    match order {
        Ordering::Greater => Some(if_greater),
        Ordering::Less => Some(if_less),
        Ordering::Equal => None,
    }
}

/// The bit of the key or drop in a cell.
fn pickup_bit(maze: &Maze, cell: Cell) -> u16 {
    let earlier = maze.items.iter().take_while(|&&(at, _)| at < cell);
    1 << earlier.filter(|(_, item)| item.is_pickup()).count()
}

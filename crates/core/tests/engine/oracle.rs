//! A maze as a plain graph, and textbook answers about it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};
use std::f64::consts::SQRT_2;

use mazewing_core::{Cell, Item, Maze, Position, Route, Shape};

pub struct Graph {
    /// Each open cell's neighbours, with the length of the move.
    pub links: BTreeMap<Cell, Vec<(Cell, f64)>>,
}

impl Graph {
    /// Reads the exits, and insists that each is mutual and leads to a cell that lies next to its
    /// own.
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let moves = |cell| {
            maze.exits(cell).iter().map(|way| (maze.step(cell, way).unwrap(), 1.0)).collect()
        };
        let links: BTreeMap<Cell, Vec<_>> = grid
            .cells()
            .filter(|&cell| maze.is_open(cell))
            .map(|cell| (cell, moves(cell)))
            .collect();
        for (&cell, moves) in &links {
            for &(next, _) in moves {
                let (from, to) = (grid.position(cell), grid.position(next));
                assert!(
                    lie_together(maze, from, to),
                    "{from} leads to {to} in {:?}",
                    maze.recipe()
                );
                let back = links
                    .get(&next)
                    .map_or(0, |moves| moves.iter().filter(|back| back.0 == cell).count());
                assert_eq!(back, 1, "the ways back from {to} to {from} in {:?}", maze.recipe());
            }
        }
        Self { links }
    }

    /// Adds a move across each square of four cells that are joined all round.
    pub fn with_diagonals(maze: &Maze) -> Self {
        let (straight, mut graph, grid) = (Self::of(maze), Self::of(maze), maze.grid());
        for Position { row, col, .. } in grid.cells().map(|cell| grid.position(cell)) {
            let round = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col)]
                .map(|at| grid.cell(at));
            let round: Vec<Cell> = round.into_iter().flatten().collect();
            if round.len() == 4
                && (0..4).all(|n| straight.cost(round[n], round[(n + 1) % 4]).is_some())
            {
                (0..4).for_each(|n| {
                    graph.links.get_mut(&round[n]).unwrap().push((round[(n + 2) % 4], SQRT_2));
                });
            }
        }
        graph
    }

    pub fn cost(&self, from: Cell, to: Cell) -> Option<f64> {
        self.links.get(&from)?.iter().find(|link| link.0 == to).map(|link| link.1)
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.links.keys().copied().collect()
    }

    /// Dijkstra's algorithm. The bits of floats that are not negative order as the floats do.
    pub fn distances(&self, from: Cell) -> BTreeMap<Cell, f64> {
        let (mut settled, mut waiting) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, from))]));
        while let Some(Reverse((bits, cell))) = waiting.pop() {
            if let Some(links) = self.links.get(&cell).filter(|_| !settled.contains_key(&cell)) {
                let distance = f64::from_bits(bits);
                settled.insert(cell, distance);
                waiting.extend(
                    links.iter().map(|&(next, cost)| Reverse(((distance + cost).to_bits(), next))),
                );
            }
        }
        settled
    }

    pub fn shortest(&self, from: Cell, goals: &[Cell]) -> Option<f64> {
        let distances = self.distances(from);
        goals.iter().filter_map(|goal| distances.get(goal).copied()).min_by(f64::total_cmp)
    }

    pub fn regions(&self) -> u64 {
        let mut seen = BTreeSet::new();
        let is_new = |&&cell: &&Cell| {
            !seen.contains(&cell) && (seen.extend(self.distances(cell).into_keys()), true).1
        };
        self.links.keys().filter(is_new).count() as u64
    }

    pub fn loops(&self) -> u64 {
        self.links.values().map(Vec::len).sum::<usize>() as u64 / 2 + self.regions()
            - self.links.len() as u64
    }

    pub fn count_cells(&self, with_exits: impl Fn(usize) -> bool) -> u64 {
        self.links.values().filter(|links| with_exits(links.len())).count() as u64
    }

    /// Insists that a route keeps to the links, and that it reports itself truly.
    pub fn check_route(&self, route: &Route, from: Cell, goals: &[Cell]) {
        let cells: Vec<Cell> = route.cells().collect();
        assert_eq!((cells[0], route.start(), cells.len()), (from, from, route.moves() + 1));
        assert!(
            cells.last() == Some(&route.end()) && goals.contains(&route.end()),
            "{route:?} misses the goal"
        );
        let length = cells
            .windows(2)
            .map(|pair| self.cost(pair[0], pair[1]).expect("a move through a wall"))
            .sum();
        assert!(same_length(Some(length), Some(route.length())), "{route:?} is {length} long");
    }

    /// The fewest moves that win, by breadth-first search over pairs of a cell and the items
    /// gathered.
    pub fn par(&self, maze: &Maze, from: Cell, gathered: &[Cell]) -> Option<usize> {
        let bits = |wanted: &dyn Fn(Cell, Item) -> bool| {
            maze.items()
                .iter()
                .enumerate()
                .fold(0u64, |all, (n, &(at, item))| all | u64::from(wanted(at, item)) << n)
        };
        let lying_in = |cell| bits(&|at, item| at == cell && !matches!(item, Item::Gate(_)));
        let nectar = bits(&|_, item| item == Item::Nectar);
        let first =
            (from, gathered.iter().fold(lying_in(from), |held, &cell| held | lying_in(cell)));
        let (mut seen, mut waiting) = (BTreeSet::from([first]), VecDeque::from([(first, 0)]));
        while let Some(((cell, held), moves)) = waiting.pop_front() {
            if held & nectar == nectar && maze.goals().contains(&cell) {
                return Some(moves);
            }
            for &(next, _) in &self.links[&cell] {
                let shut = matches!(maze.item(next), Some(Item::Gate(key)) if held & bits(&|_, it| it == Item::Key(key)) == 0);
                let state = (next, held | lying_in(next));
                if !shut && seen.insert(state) {
                    waiting.push_back((state, moves + 1));
                }
            }
        }
        None
    }

    pub fn without(&self, cells: &[Cell]) -> Self {
        Self {
            links: self
                .links
                .clone()
                .into_iter()
                .filter(|(cell, _)| !cells.contains(cell))
                .collect(),
        }
    }
}

pub fn same_length(a: Option<f64>, b: Option<f64>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-6)
}

/// Whether two positions share a side, stairs or a tunnel, going by the shapes as they are drawn.
fn lie_together(maze: &Maze, a: Position, b: Position) -> bool {
    let (grid, (a, b)) = (maze.grid(), (a.min(b), a.max(b)));
    let (down, across) = (b.row.abs_diff(a.row), b.col.abs_diff(a.col));
    if a.floor != b.floor {
        return (b.floor - a.floor, down, across) == (1, 0, 0);
    }
    let is_even = (a.row + a.col).is_multiple_of(2);
    match (grid.shape(), down, across) {
        (Shape::Circle, 0, _) => across == 1 || across == grid.row_len(a.row) - 1,
        (Shape::Circle, 1, _) => b.col * grid.row_len(a.row) / grid.row_len(b.row) == a.col,
        (_, 0, 1) => true,
        (Shape::Triangle, 1, 0) | (Shape::Octagon, 1, 1) => is_even,
        (_, 1, 0) => true,
        (Shape::Hex, 1, 1) => (b.col > a.col) == (a.row % 2 == 1),
        (Shape::Square, 2, 0) | (Shape::Square, 0, 2) => {
            let between =
                Position::new(a.row.midpoint(b.row), a.col.midpoint(b.col)).on_floor(a.floor);
            maze.tunnel_under(grid.cell(between).unwrap()).is_some()
        }
        _ => false,
    }
}

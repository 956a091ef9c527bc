//! The solvers, and the one table that says what each can do.
//!
//! Each solver has a file of its name, and `breadth_first.rs` is the one to read first. They are
//! written in terms of a `Graph` and a `Problem`, and `driver.rs` says what a solver must provide.
//! `search.rs` is the public face of them all.

mod a_star;
pub(crate) mod bfs_queue;
mod bidirectional;
mod breadth_first;
mod bucket_queue;
mod cost;
mod cost_queue;
mod dead_end_fill;
mod depth_first;
mod depth_map;
mod dijkstra;
mod distances;
mod driver;
mod flood_fill;
pub(crate) mod graph;
mod greedy;
mod heuristic;
mod index;
mod item_route;
mod jump_point;
mod open_set;
mod pledge;
mod problem;
mod random_mouse;
mod route;
mod search;
mod search_tree;
mod tremaux;
mod walker;
mod wall_follower;

pub use distances::Distances;
pub use heuristic::Heuristic;
pub use index::{RouteIndex, RouteSearcher};
pub(crate) use item_route::{WaypointGraph, route_with_items};
pub use route::Route;
pub use search::{Outcome, Query, Search, Solution};

use crate::error::refusal;
use crate::named_choices;
use crate::phrase::Value;
use crate::{Error, Maze};
use driver::{DynSolver, begin};
use problem::Problem;

named_choices! {
    /// A way of finding a route. Solvers see walls, and some see terrain. [`Maze::shortest_route`]
    /// also minds keys, nectar, ice, portals and the spider.
    #[doc(alias = "pathfinding")]
    pub enum Solver {
        /// Breadth-first search: the nearest cells first
        #[default]
        Bfs = "bfs",
        /// Breadth-first from both ends until they meet
        Bidirectional = "bidirectional",
        /// The cheapest cell first; weighs terrain and diagonal moves
        Dijkstra = "dijkstra",
        /// Dijkstra's, led by a guess at the distance left
        AStar = "a-star",
        /// Numbers every cell by its distance to the goal, then walks downhill
        DepthMap = "depth-map",
        /// A* that leaps across open ground; for block mazes with diagonal moves
        JumpPoint = "jump-point",
        /// Depth-first search: on until stuck, then back
        Dfs = "dfs",
        /// Always the cell that looks nearest the goal
        Greedy = "greedy",
        /// Walks the maze, marking passages with chalk
        Tremaux = "tremaux",
        /// Fills every dead end, and walks what is left
        DeadEndFill = "dead-end-fill",
        /// The micromouse method: heads downhill and learns the walls as it goes
        FloodFill = "flood-fill",
        /// Keeps its right hand on the wall
        WallFollower = "wall-follower",
        /// Holds a heading, and counts its turns while it follows a wall
        Pledge = "pledge",
        /// Turns at random at each junction
        RandomMouse = "random-mouse",
    }
}

/// What a [`Solver`] promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "optimal", alias = "complete")]
pub enum Guarantee {
    /// It finds a shortest route, if there is a route.
    Shortest,
    /// It finds a route, if there is one.
    SomeRoute,
    /// It may give up, and never concludes that there is no route.
    MayGiveUp,
}

struct SolverInfo {
    guarantee: Guarantee,
    /// Working memory, in bits for each slot of a square grid, not counting the route.
    working_bits: u64,
    begin: fn(&Problem<'_>) -> Box<dyn DynSolver>,
}

impl Solver {
    fn info(self) -> SolverInfo {
        use Guarantee::{MayGiveUp, Shortest, SomeRoute};
        let info = |guarantee, working_bits, begin| SolverInfo { guarantee, working_bits, begin };
        match self {
            Self::Bfs => info(Shortest, 4, begin::<breadth_first::BreadthFirst>),
            Self::Bidirectional => info(Shortest, 7, begin::<bidirectional::Bidirectional>),
            Self::Dijkstra => info(Shortest, 6, begin::<dijkstra::Dijkstra>),
            Self::AStar => info(Shortest, 6, begin::<a_star::AStar>),
            Self::DepthMap => info(Shortest, 34, begin::<depth_map::DepthMap>),
            Self::JumpPoint => info(Shortest, 32, jump_point::begin),
            Self::Dfs => info(SomeRoute, 4, begin::<depth_first::DepthFirst>),
            Self::Greedy => info(SomeRoute, 6, begin::<greedy::Greedy>),
            Self::Tremaux => info(SomeRoute, 6, begin::<tremaux::Tremaux>),
            Self::DeadEndFill => info(SomeRoute, 4, begin::<dead_end_fill::DeadEndFill>),
            Self::FloodFill => info(SomeRoute, 37, begin::<flood_fill::FloodFill>),
            Self::WallFollower => info(MayGiveUp, 4, begin::<wall_follower::WallFollower>),
            Self::Pledge => info(MayGiveUp, 4, begin::<pledge::Pledge>),
            Self::RandomMouse => info(MayGiveUp, 4, begin::<random_mouse::RandomMouse>),
        }
    }

    /// What it promises.
    pub fn guarantee(self) -> Guarantee {
        self.info().guarantee
    }

    /// Whether it can take diagonal moves. Jump-point search always does.
    pub fn supports_diagonals(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar | Self::Greedy | Self::JumpPoint)
    }

    /// Whether it seeks the cheapest route over terrain. The others take every cell to cost 1.
    pub fn minds_terrain(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar)
    }

    /// Whether a [`Query`] may choose its [`Heuristic`].
    pub fn takes_heuristic(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    /// Whether it works on this maze.
    pub fn supports(self, maze: &Maze) -> bool {
        self != Self::JumpPoint || maze.is_blocks()
    }

    /// Looks for a route from the maze's start to a goal. For other ends, diagonal moves or single
    /// steps, use a [`Search`].
    ///
    /// ```
    /// use mazewing_core::{Recipe, Solver};
    ///
    /// let maze = Recipe::new(30, 30).loops(50).generate()?;
    /// let breadth_first = Solver::Bfs.solve(&maze)?;
    /// let a_star = Solver::AStar.solve(&maze)?;
    /// assert_eq!(a_star.route().unwrap().moves(), breadth_first.route().unwrap().moves());
    /// assert!(a_star.visited() <= breadth_first.visited());
    /// # Ok::<(), mazewing_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it does not [support](Self::supports) the maze, or memory is short. Finding no route is
    /// not an error.
    pub fn solve(self, maze: &Maze) -> Result<Solution, Error> {
        Ok(Search::new(maze, Query::new(self))?.finish(maze))
    }

    fn check(self, maze: &Maze, diagonal: bool) -> Result<(), Error> {
        let able = || {
            let able =
                Self::ALL.iter().filter(|other| other.supports_diagonals() && other.supports(maze));
            Value::Algorithms(able.map(|other| other.name()).collect())
        };
        if diagonal && !maze.is_plain_square() {
            return Err(diagonals_need_squares());
        }
        if !self.supports(maze) {
            return Err(refusal!(
                Unsupported,
                "solver-needs-blocks",
                solver = Value::Algorithms(vec![self.name()]),
                others = able()
            )
            .with_remedy("thin-wall-solver"));
        }
        if diagonal && !self.supports_diagonals() {
            return Err(refusal!(
                Unsupported,
                "solver-without-diagonals",
                solver = Value::Algorithms(vec![self.name()]),
                others = able()
            )
            .with_remedy("diagonal-solver"));
        }
        Ok(())
    }
}

pub(crate) fn diagonals_need_squares() -> Error {
    refusal!(Unsupported, "diagonals-need-squares")
}

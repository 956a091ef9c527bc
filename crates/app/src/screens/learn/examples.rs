//! Ready lessons, each of which makes one point.

use std::sync::Arc;

use mazewing_core::playback::Algorithm;
use mazewing_core::{Error, Generator, Maze, Solver};

use super::setup::{MazePlan, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    DepthFirst,
    Greedy,
    Island,
    Guess,
    Mud,
    Weighted,
    Textures,
    Unbiased,
}

const DETOUR: &str = "\
S.........E
.#########.
.#...#...#.
.#.#.#.#.#.
.#.#.#.#.#.
.#.#.#.#.#.
.#.#.#.#.#.
...#...#...";

const LURE: &str = "\
.................
.###############.
.###############.
.#...#...#...###.
.#.#.#.#.#.#.###.
S..#.#.#.#.#.#..E
####.#.#.#.#.#.##
####...#...#...##";

const ISLAND: &str = "\
S............
.#####.#####.
.#.........#.
.#.#######.#.
.#.#.....#.#.
.#.#.###.#.#.
.#.#.#E#.#.#.
.#.#.#.#.#.#.
.#.#.....#.#.
.#.###.###.#.
.#.........#.
.###########.
.............";

const FIELD: &str = "\
.....................
.....................
.....................
.............#.......
.............#.......
.............#.......
....S........#....E..
.............#.......
.............#.......
.......#######.......
.....................
.....................
.....................";

const SWAMP: &str = "\
...................
...................
.......22222.......
.....225555522.....
....25555955552....
.S..25559995552..E.
....25555955552....
....22555555522....
.....222555222.....
.......22222.......
...................";

const MARSH: &str = "\
.....................
.....................
.....................
.....................
.........333.........
........35553........
..S.....35553.....E..
........35553........
.........333.........
.....................
.....................
.....................
.....................";

/// A block maze from rows of `#`, `.`, `S`, `E` and the digits of costs.
fn drawn(picture: &str) -> Result<Maze, Error> {
    let rows: Vec<&[u8]> = picture.lines().map(str::as_bytes).collect();
    let at = |row: u32, col: u32| rows[row as usize][col as usize];
    let mut maze = Maze::from_blocks(rows.len() as u32, rows[0].len() as u32, |row, col| {
        at(row, col) == b'#'
    })?;
    for cell in maze.grid().cells() {
        let position = maze.grid().position(cell);
        match at(position.row, position.col) {
            b'S' => maze.set_start(cell),
            b'E' => maze.set_goal(cell),
            digit @ b'2'..=b'9' => maze.set_cost(cell, digit - b'0')?,
            _ => {}
        }
    }
    Ok(maze)
}

impl Example {
    pub const ALL: [Self; 8] = [
        Self::DepthFirst,
        Self::Greedy,
        Self::Island,
        Self::Guess,
        Self::Mud,
        Self::Weighted,
        Self::Textures,
        Self::Unbiased,
    ];

    /// The name of its title in the catalogues. Its point is under the same name with `-point`.
    pub fn id(self) -> String {
        let name =
            ["depth-first", "greedy", "island", "guess", "mud", "weighted", "textures", "unbiased"]
                [self as usize];
        format!("learn-example-{name}")
    }

    pub fn arrange(self, setup: &mut Setup) -> Result<(), Error> {
        use {Generator as G, Solver as S};
        let (picture, solvers, generators): (_, &[S], &[G]) = match self {
            Self::DepthFirst => (Some(DETOUR), &[S::Bfs, S::Dfs], &[]),
            Self::Greedy => (Some(LURE), &[S::AStar, S::Greedy], &[]),
            Self::Island => (Some(ISLAND), &[S::WallFollower, S::Tremaux], &[]),
            Self::Guess => (Some(FIELD), &[S::Dijkstra, S::AStar], &[]),
            Self::Mud => (Some(SWAMP), &[S::Bfs, S::Dijkstra], &[]),
            Self::Weighted => (Some(MARSH), &[S::AStar, S::AStar], &[]),
            Self::Textures => (None, &[], &[G::Backtracker, G::Prim, G::BinaryTree]),
            Self::Unbiased => (None, &[], &[G::Wilson, G::AldousBroder]),
        };
        setup.races = true;
        setup.generates = picture.is_none();
        setup.diagonal = false;
        setup.recipe = None;
        if let Some(picture) = picture {
            setup.maze = Arc::new(drawn(picture)?);
            setup.is_planned = false;
            setup.solvers = solvers.iter().map(|&it| Algorithm::Solver(it).into()).collect();
            if self == Self::Weighted {
                setup.solvers[1].guess.weight = 5.0;
            }
        } else {
            setup.plan = MazePlan { side: 12, ..MazePlan::default() };
            setup.follow_plan()?;
            setup.generators =
                generators.iter().map(|&it| Algorithm::Generator(it).into()).collect();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use mazewing_core::playback::{Ending, Snapshot, Timeline};

    use super::*;

    fn ends(example: Example) -> Vec<Snapshot> {
        let mut setup =
            Setup::new(Arc::new(MazePlan::default().maze().unwrap()), MazePlan::default());
        example.arrange(&mut setup).unwrap();
        let end = |&method| Timeline::new(setup.begin(method).ok().unwrap()).seek(u64::MAX).clone();
        setup.methods().iter().map(end).collect()
    }

    fn length(snapshot: &Snapshot) -> f64 {
        let Some(Ending::Found(length)) = snapshot.ending() else { panic!("no route") };
        length
    }

    #[test]
    fn depth_first_and_greedy_search_go_the_long_way() {
        for example in [Example::DepthFirst, Example::Greedy] {
            let ends = ends(example);
            assert!(length(&ends[1]) > 1.5 * length(&ends[0]), "{example:?}");
        }
    }

    #[test]
    fn the_wall_follower_circles_a_goal_that_can_be_reached() {
        let ends = ends(Example::Island);
        assert_eq!(ends[0].ending(), Some(Ending::GaveUp));
        assert!(ends[0].step() > 30 && length(&ends[1]) > 0.0);
    }

    #[test]
    fn a_guess_saves_most_of_the_work() {
        let ends = ends(Example::Guess);
        assert_eq!(length(&ends[0]), length(&ends[1]));
        assert!(2 * ends[1].visited() < ends[0].visited());
    }

    #[test]
    fn breadth_first_search_wades_through_the_mud() {
        let ends = ends(Example::Mud);
        // Straight across: five cells of path, two of grass, six of mud and three of water.
        assert_eq!(length(&ends[0]), 5.0 + 2.0 * 2.0 + 6.0 * 5.0 + 3.0 * 9.0);
        // Round the top: 16 across, and four up and down.
        assert_eq!(length(&ends[1]), 24.0);
    }

    #[test]
    fn a_weighted_guess_is_quicker_and_wrong() {
        let ends = ends(Example::Weighted);
        assert_eq!(length(&ends[0]), 22.0);
        assert!(length(&ends[1]) > 22.0 && 3 * ends[1].visited() < ends[0].visited());
    }

    #[test]
    fn generators_differ_as_the_examples_say() {
        let dead_ends = |snapshot: &Snapshot| {
            snapshot
                .maze()
                .grid()
                .cells()
                .filter(|&cell| snapshot.maze().exits(cell).len() == 1)
                .count()
        };
        let textures = ends(Example::Textures);
        let unbiased = ends(Example::Unbiased);
        assert!(2 * dead_ends(&textures[0]) < dead_ends(&textures[1]));
        assert!(unbiased[0].step() < unbiased[1].step());
    }
}

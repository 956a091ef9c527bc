//! Judging a route that somebody else has found.
//!
//! | Stage | Takes | Gives |
//! |---|---|---|
//! | [`drawing`] | Marks on a copy of the maze | A [`Verdict`], if the text is such a copy |
//! | [`listing`] | Any other text | Positions or moves |
//! | [`walk`] | Those | A [`Verdict`] |

mod drawing;
mod listing;
mod walk;

use mazewing_core::internal::Phrase;
use mazewing_core::{Maze, Query, Search, Solver};

use crate::error::failure;
use crate::read::text::decode::decode;
use crate::{Error, Warning};

/// Costs with √2 in them are sums of floats, whose order may differ.
const ROUNDING: f64 = 1e-6;

/// How to judge a route.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CheckOptions<'a> {
    /// Allow diagonal moves, which cost √2 and cut no corners. Keys, nectar, ice, portals and the
    /// spider cannot be combined with them.
    pub diagonal: bool,
    /// The text that the maze was read from. With it, marks can be told from any symbols for road
    /// and terrain.
    pub original: Option<&'a [u8]>,
}

/// What a route is worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The first thing that is wrong with it. With none, it is valid.
    pub fault: Option<Warning>,
    /// Its moves, up to the fault.
    pub moves: usize,
    /// What those moves cost.
    pub cost: f64,
    /// The least cost of any route, unless the maze has none.
    pub least_cost: Option<f64>,
}

impl Verdict {
    /// Whether it wins, or rightly says that there is no route.
    pub fn is_valid(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether it is valid, and no route costs less.
    pub fn is_best(&self) -> bool {
        self.is_valid() && self.least_cost.is_none_or(|least| self.cost <= least + ROUNDING)
    }
}

/// How far a route got.
#[derive(Default)]
struct Progress {
    moves: usize,
    cost: f64,
    fault: Option<Phrase>,
}

/// Judges the route in a file, by all the rules of the maze.
///
/// The file may list positions, with or without the start; or moves, as the letters `UDLR` or
/// `NESW`, arrows, or words such as `left` and `wait`; or have marks drawn on a copy of the maze; or
/// say `none`.
///
/// ```
/// use mazewing_files::{CheckOptions, ReadOptions, check_route, read};
///
/// let maze = read(b"#####\n#S# #\n#  E#\n#####", &ReadOptions::default())?.into_maze();
/// assert!(check_route(&maze, b"DRR", &CheckOptions::default())?.is_best());
/// let verdict = check_route(&maze, b"(1,1) (1,2)", &CheckOptions::default())?;
/// assert_eq!(verdict.fault.unwrap().to_string(), "move 1, from 1,1 to 1,2, meets a wall");
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the file is no route in any of those forms, or the options do not fit the maze. A wrong route
/// is not an error.
pub fn check_route(
    maze: &Maze,
    route: &[u8],
    options: &CheckOptions<'_>,
) -> Result<Verdict, Error> {
    let best = match options.diagonal {
        false => maze.shortest_route()?,
        true if has_only_walls_and_terrain(maze) => {
            Search::new(maze, Query::new(Solver::AStar).diagonal(true))?.finish(maze).into_route()
        }
        true => return Err(failure!(Unsupported, "check-diagonal-rules")),
    };
    let least_cost = best.map(|route| route.cost(maze));
    let text = decode(route)?.text;
    let original = options.original.and_then(|bytes| decode(bytes).ok()).map(|it| it.text);
    let progress = match drawing::judge(maze, &text, original.as_deref(), options.diagonal)? {
        Some(progress) => progress,
        None => {
            walk::judge(maze, &listing::read(&text, maze)?, options.diagonal, least_cost.is_some())
        }
    };
    let Progress { moves, cost, fault } = progress;
    Ok(Verdict { fault: fault.map(Warning), moves, cost, least_cost })
}

/// The text of a file in any encoding that [`check_route`] reads, to be split into several answers.
///
/// # Errors
/// If it is not text, or is too large.
pub fn text_of(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Error> {
    Ok(decode(bytes)?.text)
}

fn has_only_walls_and_terrain(maze: &Maze) -> bool {
    maze.items().is_empty() && !maze.has_rules()
}

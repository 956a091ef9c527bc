//! The signs that the working is written in. Each has a shape of its own, so none depends on its
//! colour.

use mazewing_core::playback::Algorithm;
use mazewing_core::{Generator, Solver};

use super::AlgorithmPalette;
use crate::{Canvas, Colour, Path, Point, Rect, point};

/// One entry of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LegendSymbol {
    /// A ring round the current cell.
    Current,
    /// A square in each waiting cell.
    Frontier,
    /// A lozenge in each that waits in the search from the goal.
    FrontierFromGoal,
    /// A tint from the first visited cell to the latest.
    Visited,
    /// Another for the search from the goal.
    VisitedFromGoal,
    /// Grey where no passage leads yet.
    Uncarved,
    /// A colour, and a number, for each set.
    Sets,
    /// The route, walk or way back, as a line.
    CurrentPath,
    /// A cross where a walk was erased.
    Erased,
    /// Hatching where a dead end was filled.
    Filled,
    /// An arrow toward each cell's parent.
    Parent,
    /// Dots where a wall has just gone.
    Opened,
    /// A heavy line where a wall was just built or kept.
    Wall,
    /// One or two strokes across a passage.
    PassageMarks,
}

impl LegendSymbol {
    /// The signs in the working of a method.
    pub fn used_by(algorithm: Algorithm) -> &'static [Self] {
        use LegendSymbol::*;
        use {Generator as G, Solver as S};
        match algorithm {
            Algorithm::Generator(generator) => match generator {
                G::Backtracker => &[Current, Visited, Uncarved, CurrentPath, Opened, Parent],
                G::Garden => &[Current, Visited, CurrentPath, Parent],
                G::GrowingTree | G::Prim | G::TruePrim => {
                    &[Current, Frontier, Visited, Uncarved, Opened, Parent]
                }
                G::GrowingForest => &[Current, Sets, Uncarved, Opened, Parent],
                G::Kruskal => &[Current, Sets, Uncarved, Opened, Wall],
                G::Eller => &[Current, Sets, Uncarved, Opened],
                G::Wilson => &[Current, CurrentPath, Erased, Visited, Uncarved, Opened],
                G::AldousBroder | G::Sidewinder => {
                    &[Current, CurrentPath, Visited, Uncarved, Opened]
                }
                G::OriginShift => &[Current, Parent, Visited, Uncarved, Opened, Wall],
                G::Division => &[Current, Wall],
                G::Dungeon => &[Current, Visited, Erased],
                G::Cave => &[Current, Visited],
                _ => &[Current, Visited, Uncarved, Opened],
            },
            Algorithm::Solver(S::Bidirectional) => &[
                Current,
                Frontier,
                FrontierFromGoal,
                Visited,
                VisitedFromGoal,
                CurrentPath,
                Parent,
            ],
            Algorithm::Solver(S::DeadEndFill) => {
                &[Current, Filled, Frontier, Visited, CurrentPath, Parent]
            }
            Algorithm::Bot => &[],
            Algorithm::Solver(S::Tremaux) => &[Current, PassageMarks, Visited, CurrentPath, Parent],
            _ if algorithm.frontier_kind().is_some() => {
                &[Current, Frontier, Visited, CurrentPath, Parent]
            }
            _ => &[Current, Visited, CurrentPath, Parent],
        }
    }

    /// Draws a sample in the square of side 1 about the origin.
    pub fn draw_sample(self, palette: &AlgorithmPalette, canvas: &mut dyn Canvas) {
        let middle = Point::default();
        let east = point(1.0, 0.0);
        let mut path = Path::new();
        let mut bands = |colours: &[Colour]| {
            let width = 0.9 / colours.len() as f64;
            for (index, &colour) in colours.iter().enumerate() {
                let band = Rect::at(point(index as f64 * width - 0.45, -0.45), point(width, 0.9));
                canvas.fill(Path::new().rect(band), colour);
            }
        };
        match self {
            Self::Visited => bands(&palette.visited),
            Self::VisitedFromGoal => bands(&palette.visited_from_goal),
            Self::Sets => bands(&[1, 2, 3].map(|name| palette.set(name))),
            Self::Uncarved | Self::Filled => bands(&[palette.uncarved]),
            _ => {}
        }
        let upright = [point(0.0, -0.38), point(0.0, 0.38)];
        match self {
            Self::Current => canvas.stroke(path.circle(middle, 0.36), 0.13, palette.ink),
            Self::Frontier => canvas.fill(square(&mut path, middle, 0.8), palette.frontier),
            Self::FrontierFromGoal => {
                canvas.fill(diamond(&mut path, middle, 0.75), palette.frontier);
            }
            Self::CurrentPath => {
                canvas.stroke(path.line([east * -0.38, east * 0.38]), 0.22, palette.theme.route);
            }
            Self::Erased => canvas.stroke(cross(&mut path, middle, 0.55), 0.13, palette.refused),
            Self::Filled => {
                canvas.stroke(hatch(&mut path, middle, 1.0), 0.07, palette.ink.alpha(130));
            }
            Self::Parent => canvas.fill(arrow(&mut path, east * -0.2, east, 0.6), palette.ink),
            Self::Opened => {
                [-0.34, 0.0, 0.34].into_iter().for_each(|y| _ = path.circle(point(0.0, y), 0.12));
                canvas.fill(&path, palette.opened);
            }
            Self::Wall => canvas.stroke(path.line(upright), 0.24, palette.refused),
            Self::PassageMarks => {
                canvas.stroke(passage_marks(&mut path, middle, east, 1.6, 2), 0.11, palette.ink);
            }
            Self::Visited | Self::VisitedFromGoal | Self::Sets | Self::Uncarved => {}
        }
    }
}

pub(super) fn square(path: &mut Path, at: Point, size: f64) -> &mut Path {
    path.rounded_rect(Rect::around(at, point(size, size)), 0.24 * size)
}

pub(super) fn diamond(path: &mut Path, at: Point, size: f64) -> &mut Path {
    path.polygon(
        [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
            .map(|(x, y)| at + point(x, y) * (0.66 * size)),
    )
}

pub(super) fn cross(path: &mut Path, at: Point, size: f64) -> &mut Path {
    let arm = point(size, size) * 0.5;
    path.line([at - arm, at + arm]).line([at - arm.across(), at + arm.across()])
}

pub(super) fn hatch(path: &mut Path, at: Point, size: f64) -> &mut Path {
    let along = point(0.2, -0.2) * size;
    let apart = point(0.1, 0.1) * size;
    path.line([at - apart - along, at - apart + along])
        .line([at + apart - along, at + apart + along])
}

/// `toward` is one unit long.
pub(super) fn arrow(path: &mut Path, tail: Point, toward: Point, size: f64) -> &mut Path {
    let side = toward.across() * (0.5 * size);
    path.polygon([tail - side, tail + toward * size, tail + side])
}

/// Strokes across a passage that runs `along`.
pub(super) fn passage_marks(
    path: &mut Path,
    at: Point,
    along: Point,
    size: f64,
    count: u8,
) -> &mut Path {
    for stroke in 0..count {
        let middle = at + along * (0.18 * size * (f64::from(stroke) - f64::from(count - 1) / 2.0));
        path.line([-0.22, 0.22].map(|side| middle + along.across() * (side * size)));
    }
    path
}

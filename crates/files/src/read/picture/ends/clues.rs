//! What the marks and gaps of a picture say about its ends, as positions in its maze.

use mazewing_core::Position;

use crate::read::picture::ink::tint::Hue;
use crate::read::picture::marks::{Mark, REACH};
use crate::read::picture::plane::{Point, direction, distance, dot};

/// An arrow this many corridors from the middle of a gap is in it, on whichever side.
const IN_GAP: f64 = 0.7;
/// Farther off than this, what looks like an arrow is likelier a letter of the title.
const ARROW_REACH: f64 = 2.0;
/// Inside a maze, a figure is no longer than this many corridors, or it is an island of wall.
const LONGEST_FIGURE: f64 = 0.95;
/// A shorter one may be grain or dirt,
const LONGEST_SPECK: f64 = 0.3;
/// and a wider one a corner of wall that glare has cut off.
const WIDEST_SURE: f64 = 0.82;

/// In its own widths, even when seen from one side.
const LONGEST_BUTTERFLY: f64 = 1.9;

/// A gap in the outer wall.
pub struct Opening {
    pub cell: Position,
    /// Its middle, in pixels of the view.
    pub at: Point,
    pub inward: Point,
}

/// How much something suggests that a place is the start. Below 0, it suggests the goal.
pub type Vote = i32;
const ARROW_VOTE: Vote = 4;

/// A mark in the colour of the walls.
#[derive(Clone, Copy)]
pub struct Figure {
    pub cell: Position,
    pub is_disc: bool,
    /// Whether its size says that it may be no mark at all.
    pub is_doubtful: bool,
    /// How much it is like the letter S, up to 1.
    pub likeness_to_s: f64,
}

#[derive(Default)]
pub struct Clues {
    /// No two in one cell.
    pub spots: Vec<(Position, Hue)>,
    pub figures: Vec<Figure>,
    /// The cells at gaps in the outer wall, in reading order.
    pub gaps: Vec<Position>,
    /// An end that lies within this many cells of a gap is at that gap.
    pub gap_reach: u32,
    /// The gaps that have a mark beside them.
    pub marked_gaps: Vec<(Position, Vote)>,
    /// The middle of a room at the heart of the maze.
    pub room: Option<Position>,
}

impl Clues {
    /// `cell_at` gives the open cell under a point of the view.
    pub fn gather<'a>(
        marks: impl Iterator<Item = &'a Mark>,
        openings: &[Opening],
        corridor: f64,
        cell_at: impl Fn(Point) -> Option<Position>,
    ) -> Self {
        /// The cosine of the angle, about 50°, within which a mark faces a gap.
        const IN_FRONT: f64 = 0.6;
        let mut clues =
            Self { gaps: openings.iter().map(|opening| opening.cell).collect(), ..Self::default() };
        let marks: Vec<&Mark> = marks.collect();
        // A dark spot may be found twice: by its colour, and as a disc.
        let is_repeat = |mark: &Mark| {
            let is_same = |other: &&Mark| {
                let radius = 0.5 * other.bounds.shortest_side() as f64;
                other.hue.is_some() && distance(other.centre, mark.centre) < radius
            };
            mark.hue.is_none() && marks.iter().any(is_same)
        };
        for mark in marks.iter().copied().filter(|mark| !is_repeat(mark)) {
            let apart = |opening: &Opening| distance(opening.at, mark.centre) / corridor;
            let nearest = openings.iter().min_by(|a, b| apart(a).total_cmp(&apart(b)));
            let is_in_front = |opening: &&Opening| {
                apart(opening) < IN_GAP
                    || apart(opening) < ARROW_REACH
                        && dot(direction(mark.centre, opening.at), opening.inward) > IN_FRONT
            };
            // A gem has a tip too, but is no longer than it is wide, and a butterfly has barbs.
            let may_be_arrow = !mark.is_disc
                && match mark.hue {
                    None | Some(Hue::Green | Hue::Red) => true,
                    Some(Hue::Orange) => mark.shape.elongation() > LONGEST_BUTTERFLY,
                    Some(_) => mark.shape.is_long(),
                };
            let faced = nearest.filter(|_| may_be_arrow).filter(is_in_front);
            let arrow =
                faced.filter(|_| !is_in_crowd(mark, &marks, corridor)).and_then(|opening| {
                    let is_in_gap = apart(opening) < IN_GAP;
                    mark.shape.points_along(if is_in_gap {
                        opening.inward
                    } else {
                        direction(mark.centre, opening.at)
                    })
                });
            let is_arrow_in_gap =
                arrow.is_some() && nearest.is_some_and(|opening| apart(opening) < IN_GAP);
            match (cell_at(mark.centre).filter(|_| !is_arrow_in_gap), nearest) {
                (Some(cell), _) => clues.add_inside(mark, cell, corridor),
                (None, Some(opening)) if apart(opening) < REACH => {
                    clues.add_beside(mark, opening.cell, arrow);
                }
                _ => {}
            }
        }
        clues
    }

    fn add_spot(&mut self, cell: Position, hue: Hue) {
        if self.spots.iter().all(|known| known.0 != cell) {
            self.spots.push((cell, hue));
        }
    }

    fn add_inside(&mut self, mark: &Mark, cell: Position, corridor: f64) {
        if let Some(hue) = mark.hue {
            self.add_spot(cell, hue);
        } else if mark.is_disc || mark.bounds.shortest_side() as f64 <= LONGEST_FIGURE * corridor {
            let likeness_to_s = mark.shape.half_turn_symmetry();
            let [short, long] = [mark.bounds.shortest_side(), mark.bounds.longest_side()]
                .map(|side| side as f64 / corridor);
            let is_doubtful = !mark.is_disc && (long < LONGEST_SPECK || short > WIDEST_SURE);
            self.figures.push(Figure { cell, is_disc: mark.is_disc, is_doubtful, likeness_to_s });
        }
    }

    /// `arrow` tells whether the mark points into the maze, if it is an arrow.
    fn add_beside(&mut self, mark: &Mark, gap: Position, arrow: Option<bool>) {
        let vote = match (arrow, mark.hue) {
            (Some(true), _) => ARROW_VOTE,
            (Some(false), _) => -ARROW_VOTE,
            // Our own pages show a butterfly at the start and a blue gem at the goal.
            (None, Some(Hue::Orange)) => 1,
            (None, Some(Hue::Blue)) => -1,
            _ => 0,
        };
        self.marked_gaps.push((gap, vote));
        // Other colours outside the maze may be ornaments, or the table.
        if let Some(hue @ (Hue::Green | Hue::Red)) = mark.hue {
            self.add_spot(gap, hue);
        }
    }

    /// The sum of the votes for a place.
    pub fn votes_for(&self, cell: Position) -> Vote {
        self.marked_gaps.iter().filter(|marked| marked.0 == cell).map(|marked| marked.1).sum()
    }
}

/// Whether it lies among other figures, as a piece of a QR code or of a caption does. An arrow may
/// have one word beside it.
fn is_in_crowd(mark: &Mark, marks: &[&Mark], corridor: f64) -> bool {
    let is_neighbour = |other: &&&Mark| {
        other.hue.is_none()
            && other.centre != mark.centre
            && other.bounds.longest_side() * 2 > mark.bounds.longest_side()
            && (other.bounds.gap_to(&mark.bounds) as f64) < 0.5 * corridor
    };
    mark.hue.is_none() && marks.iter().filter(is_neighbour).count() >= 2
}

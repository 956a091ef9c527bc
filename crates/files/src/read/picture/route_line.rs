//! A route through a maze that was read, as a line on its picture.

use mazewing_core::{Maze, Position, Route};

use super::centre_line::centred;
use super::placement::Placement;
use super::plane::{Point, X, Y};

impl Placement {
    /// A route through the maze that was read, as points of the picture along the middle of its
    /// corridors.
    pub async fn line(&self, maze: &Maze, route: &Route) -> Vec<[f64; 2]> {
        if self.freehand {
            centred(maze, route.positions().map(|cell| self.centre(cell)).collect(), self.corridor)
                .await
        } else {
            through_cells(self, &route.positions().collect::<Vec<_>>(), maze.is_blocks())
        }
    }

    /// How wide that line should be, in pixels.
    pub fn line_width(&self) -> f64 {
        let widest = (self.picture[X].max(self.picture[Y]) as f64 / 40.0).max(4.0);
        (if self.freehand { 0.3 } else { 0.36 } * self.corridor).min(widest)
    }
}

/// Through the middle of each cell with rounded turns, and out through the gaps at the ends.
fn through_cells(placement: &Placement, cells: &[Position], blocks: bool) -> Vec<Point> {
    let middle = |cell: &Position| [f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5];
    let threshold = |cell: Option<&Position>| {
        let gap = placement.gaps.iter().find(|gap| Some(&gap.cell) == cell && !blocks)?;
        Some([X, Y].map(|axis| middle(&gap.cell)[axis] + 0.5 * gap.outward[axis]))
    };
    let corners: Vec<Point> = threshold(cells.first())
        .into_iter()
        .chain(cells.iter().map(middle))
        .chain(threshold(cells.last()))
        .collect();
    let mut points: Vec<Point> = corners.first().into_iter().copied().collect();
    for three in corners.windows(3) {
        let before = three[0];
        let here = three[1];
        let after = three[2];
        if (here[X] - before[X]) * (after[Y] - here[Y])
            == (here[Y] - before[Y]) * (after[X] - here[X])
        {
            points.push(here);
            continue;
        }
        let steps = (placement.corridor / 3.0).clamp(1.0, 8.0) as u32;
        points.extend((0..=steps).map(|step| {
            let along = f64::from(step) / f64::from(steps);
            let back = 0.3 * (1.0 - along).powi(2);
            let on = 0.3 * along.powi(2);
            [X, Y].map(|axis| {
                here[axis] + (before[axis] - here[axis]) * back + (after[axis] - here[axis]) * on
            })
        }));
    }
    points.extend(corners.last());
    points.into_iter().map(|point| placement.point(point)).collect()
}

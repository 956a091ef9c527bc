//! Connected patches of a plane, found a row at a time so that memory follows the width.

use super::plane::{Plane, Point, Rect, X, Y};

/// The most blobs returned. They are those with the longest outlines.
const MOST: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Blob {
    pub class: u8,
    pub bounds: Rect,
    pub area: usize,
    pub outline: usize,
    /// One of its pixels.
    pub seed: [usize; 2],
    sums: Point,
}

impl Blob {
    pub fn centre(&self) -> Point {
        self.sums.map(|sum| sum / self.area as f64)
    }

    /// Whether it fills about as much of its bounds as a disc does, or an ellipse that is a disc in
    /// perspective.
    pub fn is_round(&self) -> bool {
        /// A disc fills 0.79, a diamond 0.5 and a square 1.
        const FILLED: std::ops::Range<f64> = 0.62..0.9;
        let share = self.area as f64 / self.bounds.area() as f64;
        FILLED.contains(&share) && self.bounds.longest_side() * 2 <= self.bounds.shortest_side() * 3
    }

    pub fn absorb(&mut self, other: &Self) {
        self.bounds = self.bounds.union(&other.bounds);
        self.area += other.area;
        self.outline += other.outline;
        self.sums = [self.sums[X] + other.sums[X], self.sums[Y] + other.sums[Y]];
    }
}

struct Run {
    from: usize,
    to: usize,
    class: u8,
    blob: usize,
}

/// The patches of one class that touch at sides or corners, longest outline first. Class 0 is the
/// ground.
pub fn find(plane: &Plane, class_of: impl Fn(u8) -> u8) -> Vec<Blob> {
    let mut done = Vec::new();
    let mut open = Vec::<Blob>::new();
    let mut above = Vec::<Run>::new();
    let mut classes = Vec::new();
    for y in 0..plane.height {
        classes.clear();
        classes.extend(plane.row(y).iter().map(|&value| class_of(value)));
        let mut parents: Vec<usize> = (0..open.len()).collect();
        let mut runs = Vec::new();
        let mut to = 0;
        let mut passed = 0;
        while let Some(skipped) = classes[to..].iter().position(|&class| class != 0) {
            let from = to + skipped;
            let class = classes[to + skipped];
            to = classes[from..]
                .iter()
                .position(|&next| next != class)
                .map_or(classes.len(), |length| from + length);
            let area = to - from;
            let blob = open.len();
            let sums = [area as f64 * (from + to) as f64 / 2.0, area as f64 * (y as f64 + 0.5)];
            let bounds = Rect { from: [from, y], to: [to, y + 1] };
            open.push(Blob { class, bounds, area, outline: 2 * area + 2, seed: [from, y], sums });
            parents.push(blob);
            passed += above[passed..].iter().take_while(|run| run.to < from).count();
            for run in above[passed..]
                .iter()
                .take_while(|run| run.from <= to)
                .filter(|run| run.class == class)
            {
                let other = root(&mut parents, run.blob);
                if other != blob {
                    let joined = open[other];
                    open[blob].absorb(&joined);
                    parents[other] = blob;
                }
                open[blob].outline -= 2 * (run.to.min(to) - run.from.max(from));
            }
            runs.push(Run { from, to, class, blob });
        }
        let mut moved = vec![None; open.len()];
        let mut still_open = Vec::new();
        for run in &mut runs {
            let old = root(&mut parents, run.blob);
            run.blob = *moved[old].get_or_insert_with(|| {
                still_open.push(open[old]);
                still_open.len() - 1
            });
        }
        done.extend(
            (0..open.len())
                .filter(|&blob| parents[blob] == blob && moved[blob].is_none())
                .map(|blob| open[blob]),
        );
        if done.len() > 4 * MOST {
            keep_longest(&mut done);
        }
        open = still_open;
        above = runs;
    }
    done.append(&mut open);
    keep_longest(&mut done);
    done
}

fn keep_longest(blobs: &mut Vec<Blob>) {
    blobs.sort_by_key(|blob| std::cmp::Reverse(blob.outline));
    blobs.truncate(MOST);
}

fn root(parents: &mut [usize], mut blob: usize) -> usize {
    while parents[blob] != blob {
        parents[blob] = parents[parents[blob]];
        blob = parents[blob];
    }
    blob
}

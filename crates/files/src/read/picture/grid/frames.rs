//! Where on the page the maze may be, among titles, captions, borders and the table.

use crate::read::picture::blobs;
use crate::read::picture::blobs::Blob;
use crate::read::picture::plane::{INK, Plane, Rect, X, Y};

const SEEDS: usize = 5;

/// The separate pieces of ink on a straightened page.
pub struct Page {
    pieces: Vec<Blob>,
    bounds: Rect,
}

impl Page {
    pub fn of(ink: &Plane) -> Self {
        Self { pieces: blobs::find(ink, |value| u8::from(value >= INK)), bounds: ink.bounds() }
    }

    /// Rectangles to try, the likeliest first.
    ///
    /// Gaps cut the outer wall of a maze in pieces and loops leave islands, so each long piece is
    /// tried with several choices of its neighbours.
    pub fn frames(&self, corridor: f64) -> Vec<Rect> {
        let mut frames: Vec<Rect> = Vec::new();
        // The rim of the page may be longer than any wall, and sets no standard.
        let inner =
            self.pieces.iter().filter(|piece| piece.bounds.area() < self.bounds.area() / 10 * 8);
        let longest = inner.map(|piece| piece.outline).max().unwrap_or(0);
        for seed in self.pieces.iter().take(SEEDS).filter(|piece| piece.outline >= longest / 5) {
            let overlapping = self.grown(seed.bounds, |frame, piece| {
                frame.overlaps(piece) && !surrounds(piece, frame)
            });
            let joined = self.grown(seed.bounds, |frame, piece| {
                frame.overlaps(piece) && shared_sides(frame, piece) > 0
            });
            let paired = self.grown(joined, is_other_half);
            let ringed = self.grown(paired, is_ring);
            let near = self.grown(seed.bounds, |frame, piece| is_next_wall(frame, piece, corridor));
            let mut choices =
                [ringed, near, self.grown(overlapping, is_other_half), overlapping, paired, joined];
            choices.sort_by_key(|frame| std::cmp::Reverse(frame.area()));
            for frame in choices {
                if !frames.contains(&frame) && frame.area() >= self.bounds.area() / 100 {
                    frames.push(frame);
                }
            }
        }
        let all =
            self.pieces.iter().map(|piece| piece.bounds).reduce(|all, piece| all.union(&piece));
        frames.extend(all.filter(|all| !frames.contains(all)));
        frames
    }

    /// Whether something else, of about the size and intricacy of the maze in `frame`, lies beside
    /// it.
    pub fn has_rival(&self, frame: Rect) -> bool {
        let within = self.pieces.iter().filter(|piece| frame.contains(&piece.bounds));
        let longest = within.map(|piece| piece.outline).max().unwrap_or(0);
        self.pieces.iter().any(|piece| {
            !piece.bounds.overlaps(&frame)
                && piece.outline
                    > (longest * 2 / 5)
                        .max(2 * (piece.bounds.side(X) + piece.bounds.side(Y)) * 5 / 2)
                && [X, Y].iter().all(|&axis| piece.bounds.side(axis) > frame.side(axis) * 2 / 5)
        })
    }

    fn grown(&self, mut frame: Rect, belongs: impl Fn(&Rect, &Rect) -> bool) -> Rect {
        for _ in 0..32 {
            let before = frame;
            for piece in self
                .pieces
                .iter()
                .filter(|piece| piece.bounds.longest_side() >= before.longest_side() / 50)
            {
                if belongs(&frame, &piece.bounds) {
                    frame = frame.union(&piece.bounds);
                }
            }
            if frame == before {
                break;
            }
        }
        frame
    }
}

fn in_line(frame: &Rect, one: usize, other: usize) -> bool {
    one.abs_diff(other) <= 1 + frame.longest_side() / 60
}

fn shared_on(frame: &Rect, piece: &Rect, axis: usize) -> usize {
    usize::from(in_line(frame, frame.from[axis], piece.from[axis]))
        + usize::from(in_line(frame, frame.to[axis], piece.to[axis]))
}

fn shared_sides(frame: &Rect, piece: &Rect) -> usize {
    shared_on(frame, piece, X) + shared_on(frame, piece, Y)
}

fn surrounds(piece: &Rect, frame: &Rect) -> bool {
    piece.contains(frame) && shared_sides(frame, piece) == 0
}

/// A route that runs straight across leaves two halves side by side, a corridor apart.
fn is_other_half(frame: &Rect, piece: &Rect) -> bool {
    [X, Y].into_iter().any(|axis| {
        let across = 1 - axis;
        let gap =
            frame.union(piece).side(across).saturating_sub(frame.side(across) + piece.side(across));
        shared_on(frame, piece, axis) == 2 && gap <= frame.side(axis) * 3 / 5
    })
}

/// A piece as long as a wall, that reaches no further than a few corridors, from no further off
/// than one.
fn is_next_wall(frame: &Rect, piece: &Rect, corridor: f64) -> bool {
    /// All three are in corridors. Letters are shorter,
    const SHORTEST: f64 = 0.9;
    /// a caption lies farther off,
    const WIDEST_GAP: f64 = 1.2;
    /// and another maze adds more.
    const MOST_ADDED: f64 = 3.0;
    let both = frame.union(piece);
    piece.longest_side() as f64 > SHORTEST * corridor
        && !surrounds(piece, frame)
        && [X, Y].into_iter().all(|axis| {
            let added = both.side(axis) - frame.side(axis);
            added.saturating_sub(piece.side(axis)) as f64 <= WIDEST_GAP * corridor
                && added as f64 <= MOST_ADDED * corridor
        })
}

/// A wall that goes all round at one distance.
fn is_ring(frame: &Rect, piece: &Rect) -> bool {
    piece.contains(frame) && {
        let gaps = [X, Y]
            .map(|axis| [frame.from[axis] - piece.from[axis], piece.to[axis] - frame.to[axis]]);
        gaps.as_flattened().iter().all(|&gap| in_line(frame, gap, gaps[0][0]))
    }
}

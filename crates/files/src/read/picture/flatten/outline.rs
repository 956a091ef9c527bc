//! Finding the four corners of a maze among whatever else a photo shows.
//!
//! The edges of the walls make a few long connected pieces, whatever their colour. Some of these
//! together have a hull with four straight sides, an edge running along each, and more edges within.

use super::polygon::{self, intersection, sides};
use crate::read::picture::blobs;
use crate::read::picture::decode::Raster;
use crate::read::picture::homography::Quad;
use crate::read::picture::plane::{
    Plane, Point, Rect, X, Y, cross, difference, direction, distance, dot, middle_of, moved,
    normal, quantile, spread,
};
use crate::read::picture::slices::pause;

/// The search is made on a copy with no longer side, where a blurred wall still has sharp edges.
const LONGEST_SIDE: usize = 1100;
/// What counts as an edge, as shares of the strongest. The first parts a maze from the grain of
/// the table, and the last keeps the far side of a maze, where it is blurred and pale.
const EDGE_SHARES: [f64; 3] = [0.35, 0.16, 0.07];
/// An edge is this many times as strong as the median pixel, which shows only grain.
const OVER_GRAIN: f64 = 3.5;
/// How many of the longest pieces are combined.
const PIECES: usize = 9;
/// Gaps take some of the outer wall, so this share of it is as good as all.
const FULL_SUPPORT: f64 = 0.85;
/// A round or zigzag outline has less of its length along four lines.
const LEAST_SUPPORT: f64 = 0.66;
/// A side is looked at in this many places.
const STATIONS: usize = 32;
/// How far a wall may stray from a straight line, as a share of its length: paper bows.
const WOBBLE: f64 = 0.008;
/// How many outlines are worth reading.
const MOST_OUTLINES: usize = 3;
/// And what share of the best score they need. A code printed beside the maze has less.
const LEAST_SCORE: f64 = 0.3;

const EDGE: u8 = 255;

/// Where a maze may be, in pixels of the picture.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// From the top left.
    pub corners: Quad,
    /// The usual distance between edges inside it: about a corridor.
    pub spacing: f64,
    /// The length of the edges inside it, and how well they fill it.
    score: f64,
}

/// What the edges of a picture show.
#[derive(Default)]
pub struct Outlines {
    /// The likeliest first.
    pub found: Vec<Outline>,
    /// The angle, up to 45° either way, at which most edges are level or upright, if they agree.
    pub turn: Option<f64>,
    /// The least rectangle round the most intricate piece, whatever its shape.
    pub subject: Option<Rect>,
}

impl Outline {
    /// Whether it is a rectangle that is square to the picture, within about a degree.
    pub fn is_upright(&self) -> bool {
        /// The later stages take out this much by themselves.
        const MOST_SLOPE: f64 = 0.02;
        sides(&self.corners).all(|[from, to]| {
            let [x, y] = difference(to, from).map(f64::abs);
            x.min(y) <= 1.5 + MOST_SLOPE * x.max(y)
        })
    }

    fn overlaps(&self, other: &Self) -> bool {
        let holds = |one: &Quad, other: &Quad| polygon::contains(one, centre(other));
        holds(&self.corners, &other.corners) || holds(&other.corners, &self.corners)
    }

    fn is_like(&self, other: &Self) -> bool {
        /// As a share of the diagonal. Such outlines give the same view, near enough.
        const SLACK: f64 = 0.03;
        let slack = SLACK * distance(self.corners[0], self.corners[2]);
        self.corners.iter().zip(other.corners).all(|(&one, other)| distance(one, other) < slack)
    }
}

impl Outlines {
    /// Something else of a like size and intricacy that lies beside `outline`.
    pub fn rival_of(&self, outline: &Outline) -> Option<&Outline> {
        /// These are shares of the outline's own. A caption scores less,
        const LEAST_RIVAL_SCORE: f64 = 0.4;
        /// and a code or an answer beside the maze is smaller.
        const LEAST_RIVAL_AREA: f64 = 0.3;
        let is_like = |other: &Outline| {
            let areas = [outline, other].map(|outline| polygon::area(&outline.corners));
            other.score > LEAST_RIVAL_SCORE * outline.score
                && areas[1] > LEAST_RIVAL_AREA * areas[0]
        };
        self.found.iter().find(|other| !other.overlaps(outline) && is_like(other))
    }
}

fn centre(quad: &Quad) -> Point {
    intersection([quad[0], quad[2]], [quad[1], quad[3]])
}

pub async fn find(raster: &Raster) -> Outlines {
    /// The quantile of the edges of walls, which a few glints do not move.
    const STRONG: f64 = 0.995;
    /// That of paper or table with no edge.
    const BARE: f64 = 0.4;
    /// However heavy the grain, the strongest edges count.
    const MOST_SHARE: f64 = 0.6;
    /// How much more intricate a piece of weaker edges must be.
    const LEAD: f64 = 1.5;
    let factor = raster.width.max(raster.height).div_ceil(LONGEST_SIDE);
    let levels = if factor > 1 { raster.shrunk(factor).await.levels() } else { raster.levels() };
    if levels.bounds().shortest_side() < STATIONS {
        return Outlines::default();
    }
    let levels = levels.blurred(1);
    let strengths = edge_strengths(&levels);
    let mut some: Vec<f64> = strengths.data.iter().step_by(13).map(|&v| f64::from(v)).collect();
    let strongest = quantile(&mut some, STRONG);
    let grain = quantile(&mut some, BARE).max(1.0);

    let mut outlines = Outlines::default();
    let mut all = Vec::new();
    let mut last_least = 0;
    // What a piece must beat. Weaker edges make every piece a little longer.
    let mut intricacy = 0.0;
    for share in EDGE_SHARES {
        let least =
            (share * strongest).max(OVER_GRAIN * grain).min(MOST_SHARE * strongest).max(3.0) as u8;
        if std::mem::replace(&mut last_least, least) == least {
            continue;
        }
        pause().await;
        let edges =
            Edges::new(&levels, strengths.map(|value| if value >= least { EDGE } else { 0 }));
        all.extend(edges.outlines());
        if let Some(piece) =
            edges.most_intricate().filter(|&piece| edges.pieces[piece].intricacy > intricacy)
        {
            intricacy = LEAD * edges.pieces[piece].intricacy;
            outlines.turn = edges.turn(piece);
            let Rect { from, to } = edges.with_neighbours(piece);
            let to = [X, Y].map(|axis| (to[axis] * factor).min(raster.size()[axis]));
            outlines.subject = Some(Rect { from: from.map(|at| at * factor), to });
        }
    }
    all.sort_by(|one, other| other.score.total_cmp(&one.score));
    for mut outline in all {
        outline.corners = outline.corners.map(|corner| corner.map(|at| at * factor as f64));
        outline.spacing *= factor as f64;
        let is_new = outlines.found.iter().all(|known| !known.is_like(&outline));
        let is_minor =
            outlines.found.first().is_some_and(|best| outline.score < LEAST_SCORE * best.score);
        if is_new && !is_minor && outlines.found.len() < MOST_OUTLINES {
            outlines.found.push(outline);
        }
    }
    outlines
}

/// How sharply the brightness changes at each pixel, for the light that falls there.
fn edge_strengths(levels: &Plane) -> Plane {
    /// Added to the light, so that the grain of dark places is not magnified.
    const DARK: u32 = 60;
    let mut strengths = Plane::new(levels.width, levels.height);
    for y in 1..levels.height - 1 {
        let (above, below) = (&levels.row(y - 1)[1..], &levels.row(y + 1)[1..]);
        let out = &mut strengths.data[y * levels.width + 1..];
        for (x, three) in levels.row(y).windows(3).enumerate() {
            let (across, down) = (three[0].abs_diff(three[2]), above[x].abs_diff(below[x]));
            let change = u32::from(across.max(down)) + u32::from(across.min(down)) / 2;
            let light = u32::from(three[0].max(three[2]).max(above[x]).max(below[x]));
            out[x] = (200 * change / (light + DARK)).min(255) as u8;
        }
    }
    strengths
}

/// A connected piece of edge.
struct Piece {
    /// Its first and last pixel in some rows and columns.
    rim: Vec<Point>,
    hull: Vec<Point>,
    bounds: Rect,
    /// Its length, in times the way round its bounds.
    intricacy: f64,
}

struct Edges<'a> {
    levels: &'a Plane,
    /// For each pixel: 0, [`EDGE`], or one more than the index of its piece.
    labels: Plane,
    pieces: Vec<Piece>,
}

impl<'a> Edges<'a> {
    fn new(levels: &'a Plane, mut labels: Plane) -> Self {
        let blobs = blobs::find(&labels, |value| value);
        let least = blobs.first().map_or(0, |longest| longest.outline / 40);
        let long = blobs.iter().take(PIECES).filter(|blob| blob.outline >= least);
        let mut pieces = Vec::new();
        for (blob, label) in long.zip(1..) {
            labels.flood_diagonally(blob.seed, label);
            let mut rim = Vec::new();
            for axis in [X, Y] {
                let (from, to) = (blob.bounds.from, blob.bounds.to);
                for line in spread(from[1 - axis], to[1 - axis], 4 * STATIONS) {
                    let pixel = |at: usize| if axis == X { [at, line] } else { [line, at] };
                    let mut own = (from[axis]..to[axis])
                        .map(pixel)
                        .filter(|&[x, y]| labels.at(x, y) == label);
                    rim.extend([own.next(), own.next_back()].into_iter().flatten().map(middle_of));
                }
            }
            let intricacy =
                blob.outline as f64 / (blob.bounds.side(X) + blob.bounds.side(Y)) as f64 / 2.0;
            pieces.push(Piece {
                hull: polygon::hull(rim.clone()),
                rim,
                bounds: blob.bounds,
                intricacy,
            });
        }
        Self { levels, labels, pieces }
    }

    /// Two gaps cut the outer wall in two, so each piece and each pair is tried. More gaps leave
    /// more pieces, so the best of those is then grown by any piece that improves it.
    fn outlines(&self) -> Vec<Outline> {
        /// Any speck inside adds a little to the score.
        const LEAST_GAIN: f64 = 1.02;
        let count = self.pieces.len();
        let pairs = (0..count).flat_map(|one| (one..count).map(move |other| vec![one, other]));
        let tried = |group: Vec<usize>| Some((self.outline_of(&group)?, group));
        let mut groups: Vec<((Outline, f64), Vec<usize>)> = pairs.filter_map(tried).collect();
        groups.sort_by(|one, other| other.0.0.score.total_cmp(&one.0.0.score));
        for best in groups.iter_mut().take(MOST_OUTLINES) {
            for piece in 0..count {
                let grown = tried([&best.1[..], &[piece]].concat());
                if let Some(grown) =
                    grown.filter(|grown| grown.0.0.score > LEAST_GAIN * best.0.0.score)
                {
                    *best = grown;
                }
            }
        }
        let supported = groups.into_iter().filter(|((_, support), _)| *support >= LEAST_SUPPORT);
        supported.map(|((outline, _), _)| outline).collect()
    }

    /// The outline of some pieces, and the share of it that an edge runs along.
    fn outline_of(&self, group: &[usize]) -> Option<(Outline, f64)> {
        /// Lines that enclose less than this share of the hull follow something else.
        const LEAST_OF_HULL: f64 = 0.6;
        /// A corner may be cut off by the side of the picture, but not by much.
        const MOST_OF_PICTURE: f64 = 1.2;
        /// Three good sides do not make up for a missing one.
        const MOST_OVER_WEAKEST: f64 = 0.3;
        /// Under a half, so that adding blank margin never pays.
        const AREA_POWER: f64 = 0.35;
        let pieces = group.iter().map(|&piece| &self.pieces[piece]);
        let hull = polygon::hull(pieces.clone().flat_map(|piece| &piece.hull).copied().collect());
        let rough = polygon::enclosing_quad(hull)?;
        let rim: Vec<Point> = pieces.flat_map(|piece| &piece.rim).copied().collect();
        let lines: Vec<[Point; 2]> = sides(&rough).map(|side| outermost_line(side, &rim)).collect();
        let corners = [0, 1, 2, 3].map(|at| intersection(lines[(at + 3) % 4], lines[at]));
        let area = polygon::area(&corners);
        let is_sound = polygon::is_convex(&corners)
            && area > LEAST_OF_HULL * polygon::area(&rough)
            && area < MOST_OF_PICTURE * self.labels.data.len() as f64
            && sides(&corners).all(|[from, to]| distance(from, to) >= STATIONS as f64 / 2.0);
        if !is_sound {
            return None;
        }
        let supports: Vec<f64> = sides(&corners).map(|side| self.support(side)).collect();
        let weakest = supports.iter().copied().fold(1.0, f64::min);
        let support = (supports.iter().sum::<f64>() / 4.0).min(weakest + MOST_OVER_WEAKEST);
        let (crossings, spacing) = self.crossings(&corners);
        // The page round a maze holds the same edges, and comes second.
        let score =
            (support / FULL_SUPPORT).min(1.0).powi(4) * support * crossings * area.powf(AREA_POWER);
        Some((Outline { corners: polygon::upright(corners), spacing, score }, support))
    }

    /// The share of a side that has an edge on it which runs the same way.
    fn support(&self, [from, to]: [Point; 2]) -> f64 {
        let along = direction(from, to);
        let length = distance(from, to);
        let reach = 1 + (WOBBLE * length) as i32;
        let change = |point: Point, step: Point| {
            let [ahead, behind] = [1.5, -1.5].map(|by| self.levels.under(moved(point, step, by)));
            u32::from(ahead.abs_diff(behind))
        };
        let is_parallel_edge = |point: Point| {
            self.labels.under(point) != 0 && change(point, normal(along)) > 3 * change(point, along)
        };
        let is_supported = |&station: &usize| {
            let point = moved(from, along, length * (station as f64 + 0.5) / STATIONS as f64);
            (-reach..=reach + 1)
                .any(|aside| is_parallel_edge(moved(point, normal(along), aside.into())))
        };
        (0..STATIONS).filter(is_supported).count() as f64 / STATIONS as f64
    }

    /// How many edges a line across the inside meets on average, and the usual distance between.
    fn crossings(&self, [a, b, c, d]: &Quad) -> (f64, f64) {
        const LINES: usize = 12;
        let mut runs = Vec::new();
        for line in 0..LINES {
            let share = (line as f64 + 0.37) / LINES as f64;
            let between = |from: &Point, to: &Point| moved(*from, difference(*to, *from), share);
            for (from, to) in [(between(a, d), between(b, c)), (between(a, b), between(d, c))] {
                let step = direction(from, to);
                let is_edge = |at: usize| self.labels.under(moved(from, step, at as f64)) != 0;
                let mut last_edge = 0;
                for at in (0..distance(from, to) as usize).filter(|&at| is_edge(at)) {
                    // The two faces of a thin wall count as one edge.
                    runs.extend((at > last_edge + 3).then(|| (at - last_edge) as f64 + 3.0));
                    last_edge = at;
                }
            }
        }
        let count = runs.len() as f64 / (2 * LINES) as f64;
        // Short runs cross walls and long ones follow corridors. Weighing each by its length and
        // taking a low quantile finds those that cross corridors.
        runs.sort_by(f64::total_cmp);
        let mut left = 0.25 * runs.iter().sum::<f64>();
        let spacing = runs.into_iter().find(|run| {
            left -= run;
            left <= 0.0
        });
        ((count - 1.0).max(0.0), spacing.unwrap_or(3.0))
    }

    /// The likeliest piece of a maze.
    fn most_intricate(&self) -> Option<usize> {
        (0..self.pieces.len())
            .filter(|&piece| self.is_clear(&self.pieces[piece]))
            .max_by(|&a, &b| self.pieces[a].intricacy.total_cmp(&self.pieces[b].intricacy))
    }

    /// The bounds of a piece, and of the others of the same maze.
    fn with_neighbours(&self, piece: usize) -> Rect {
        /// As a share of the main piece's. Letters and pictures have less.
        const LEAST_INTRICACY: f64 = 0.4;
        let main = &self.pieces[piece];
        let is_neighbour = |other: &&Piece| {
            other.intricacy > LEAST_INTRICACY * main.intricacy
                && other.bounds.gap_to(&main.bounds) * 10 < main.bounds.longest_side()
                && other.bounds.area() < 2 * main.bounds.area()
                && self.is_clear(other)
        };
        self.pieces
            .iter()
            .filter(is_neighbour)
            .fold(main.bounds, |all, other| all.union(&other.bounds))
    }

    /// Whether a piece keeps clear of the sides of the picture, which the table does not.
    fn is_clear(&self, piece: &Piece) -> bool {
        let (Rect { from, to }, size) = (piece.bounds, self.labels.bounds().to);
        [X, Y].iter().all(|&axis| from[axis] > 1 && to[axis] + 1 < size[axis])
            && piece.bounds.shortest_side() >= STATIONS
    }

    /// The direction of a piece's edges, with those at right angles counted alike.
    fn turn(&self, piece: usize) -> Option<f64> {
        /// Round and hexagonal mazes come to about 0.
        const LEAST_AGREEMENT: f64 = 0.3;
        let (mut sum, mut count) = ([0.0; 2], 0.0);
        for at in memchr::memchr_iter(piece as u8 + 1, &self.labels.data).step_by(3) {
            let level = |at: usize| f64::from(self.levels.data[at]);
            let down = level(at + self.labels.width) - level(at - self.labels.width);
            let (sine, cosine) = (4.0 * down.atan2(level(at + 1) - level(at - 1))).sin_cos();
            sum = moved(sum, [cosine, sine], 1.0);
            count += 1.0;
        }
        (sum[X].hypot(sum[Y]) > LEAST_AGREEMENT * count).then(|| sum[Y].atan2(sum[X]) / 4.0)
    }
}

/// The line near `side` that most of the outermost points of `rim` lie on. Arrows and pictures
/// that touch the outer wall push the hull off it, but only in a few places.
fn outermost_line(side @ [from, to]: [Point; 2], rim: &[Point]) -> [Point; 2] {
    /// How far inside the side the line may lie, as a share of its length.
    const DEEPEST: f64 = 0.2;
    let along = direction(from, to);
    let length = distance(from, to);
    // As distances along the side and inward from it.
    let mut outermost = [None::<Point>; STATIONS];
    for &point in rim {
        let offset = difference(point, from);
        let point = [dot(along, offset), cross(along, offset)];
        let station =
            &mut outermost[((point[X] / length * STATIONS as f64) as usize).min(STATIONS - 1)];
        if point[Y] < station.map_or(DEEPEST * length, |known| known[Y]) {
            *station = Some(point);
        }
    }
    let points: Vec<Point> = outermost.into_iter().flatten().collect();
    let slack = (WOBBLE * length).max(1.5);
    let near = |[a, b]: [Point; 2]| {
        let slope = (b[Y] - a[Y]) / (b[X] - a[X]);
        points
            .iter()
            .filter(move |point| (a[Y] + slope * (point[X] - a[X]) - point[Y]).abs() < slack)
    };
    let pairs = (0..points.len())
        .flat_map(|one| (one + 5..points.len()).step_by(3).map(move |other| [one, other]));
    let Some(best) =
        pairs.map(|pair| pair.map(|at| points[at])).max_by_key(|&pair| near(pair).count())
    else {
        return side;
    };

    // A least-squares line through those points.
    let count = near(best).count() as f64;
    let mean = [X, Y].map(|axis| near(best).map(|point| point[axis]).sum::<f64>() / count);
    let moment = |axis: usize| {
        near(best).map(|point| (point[X] - mean[X]) * (point[axis] - mean[axis])).sum::<f64>()
    };
    let slope = moment(Y) / moment(X);
    [0.0, length]
        .map(|at| moved(moved(from, along, at), normal(along), mean[Y] + slope * (at - mean[X])))
}

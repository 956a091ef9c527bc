//! Areas of the plane, as polygons that can be joined, cut and grown.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::stroke::offset::StrokeOffset;
use i_overlay::mesh::float::style::{LineCap, LineJoin, OutlineStyle, StrokeStyle};
use mazewing_core::Mask;

use crate::{Path, Point, Rect, point};

/// Round corners are made of straight pieces that turn by this many radians.
const ROUND_STEP: f64 = 0.25;

type Contour = Vec<[f64; 2]>;

/// Any number of parts, each an outline and its holes. No contours cross. Outlines run clockwise
/// on the page and holes anticlockwise, so the inside is always on the right.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region(Vec<Vec<Contour>>);

fn to_contours(lines: impl IntoIterator<Item = Vec<Point>>) -> Vec<Contour> {
    lines.into_iter().map(|line| line.iter().map(|at| [at.x, at.y]).collect()).collect()
}

impl Region {
    /// What filling `path` covers, with curves cut into pieces about `step` long.
    pub fn filled(path: &Path, step: f64) -> Self {
        Self::of_polygons(path.flattened(step))
    }

    /// What these polygons cover by the non-zero rule.
    pub fn of_polygons(polygons: impl IntoIterator<Item = Vec<Point>>) -> Self {
        Self(to_contours(polygons).simplify_shape(FillRule::NonZero))
    }

    /// What a round pen of this width covers along `path`.
    pub fn stroked(path: &Path, width: f64, step: f64) -> Self {
        let style = StrokeStyle::new(width)
            .line_join(LineJoin::Round(ROUND_STEP))
            .start_cap(LineCap::Round(ROUND_STEP))
            .end_cap(LineCap::Round(ROUND_STEP));
        Self(to_contours(path.flattened(step)).stroke(style, false))
    }

    /// The dots of a mask, one unit each, with the steps of its edge smoothed away.
    pub fn traced(mask: &Mask) -> Self {
        let mut runs = Path::new();
        for row in 0..mask.rows() {
            for run in crate::walls::runs(0..mask.cols(), |col| mask.contains(row, col)) {
                let corner = point(run.start.into(), row.into());
                runs.rect(Rect::at(corner, point(run.len() as f64, 1.0)));
            }
        }
        Self::of_polygons(Self::filled(&runs, 1.0).contours().map(|steps| smoothed(&steps)))
    }

    /// Both together.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self(self.0.overlay(&other.0, OverlayRule::Union, FillRule::NonZero))
    }

    /// What both cover.
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(self.0.overlay(&other.0, OverlayRule::Intersect, FillRule::NonZero))
    }

    /// What `other` does not cover.
    #[must_use]
    pub fn minus(&self, other: &Self) -> Self {
        Self(self.0.overlay(&other.0, OverlayRule::Difference, FillRule::NonZero))
    }

    /// With a margin added all round, or taken away if it is negative.
    #[must_use]
    pub fn grown(&self, margin: f64) -> Self {
        Self(self.0.outline(&OutlineStyle::new(margin).line_join(LineJoin::Round(ROUND_STEP))))
    }

    /// With its holes filled.
    #[must_use]
    pub fn without_holes(&self) -> Self {
        Self::of_polygons(self.parts().filter_map(|part| part.contours().next()))
    }

    /// Scaled about the origin, and then moved.
    #[must_use]
    pub fn placed(&self, offset: Point, scale: f64) -> Self {
        let mut placed = self.clone();
        for [x, y] in placed.0.iter_mut().flatten().flatten() {
            *x = offset.x + *x * scale;
            *y = offset.y + *y * scale;
        }
        placed
    }

    /// The pieces that do not touch.
    pub fn parts(&self) -> impl Iterator<Item = Self> + '_ {
        self.0.iter().map(|part| Self(vec![part.clone()]))
    }

    /// The corners of each outline, followed by those of its holes.
    pub fn contours(&self) -> impl Iterator<Item = Vec<Point>> + '_ {
        self.0.iter().flatten().map(|contour| contour.iter().map(|&[x, y]| point(x, y)).collect())
    }

    /// Its contours as one path.
    pub fn path(&self) -> Path {
        let mut path = Path::new();
        for contour in self.contours() {
            path.polygon(contour);
        }
        path
    }

    /// The rectangle round it.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.contours().flatten()).unwrap_or_default()
    }

    /// Its area.
    pub fn area(&self) -> f64 {
        self.edges().map(|[from, to]| from.across().dot(to) / 2.0).sum()
    }

    fn edges(&self) -> impl Iterator<Item = [Point; 2]> + '_ {
        self.contours().flat_map(|corners| {
            (0..corners.len()).map(move |at| [corners[at], corners[(at + 1) % corners.len()]])
        })
    }
}

/// A closed line with points added, so that none is more than `step` from the next.
pub(crate) fn resampled(corners: &[Point], step: f64) -> Vec<Point> {
    let mut points = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let count = ((to - from).length() / step).ceil().max(1.0);
        points.extend((0..count as u32).map(|piece| from.toward(to, f64::from(piece) / count)));
    }
    points
}

/// A staircase of dots as a curve: each point moves to the mean of those near it.
fn smoothed(steps: &[Point]) -> Vec<Point> {
    const ROUNDS: usize = 12;
    let mut points = resampled(steps, 1.0);
    let count = points.len();
    // A speck would shrink to nothing.
    for _ in 0..ROUNDS.min(count / 8) {
        let mean = |at: usize| {
            let neighbours = points[(at + count - 1) % count].toward(points[(at + 1) % count], 0.5);
            points[at].toward(neighbours, 0.5)
        };
        points = (0..count).map(mean).collect();
    }
    points
}

/// A region's edges sorted into bands one unit high, to test many points.
pub struct RegionIndex {
    top: f64,
    bands: Vec<Vec<[Point; 2]>>,
}

impl RegionIndex {
    /// The index of a region that is measured in cells.
    pub fn new(region: &Region) -> Self {
        let bounds = region.bounds();
        let top = bounds.min.y;
        let mut bands = vec![Vec::new(); bounds.size().y as usize + 1];
        for [from, to] in region.edges() {
            let first = (from.y.min(to.y) - top) as usize;
            let last = (from.y.max(to.y) - top) as usize;
            bands[first..=last].iter_mut().for_each(|band| band.push([from, to]));
        }
        Self { top, bands }
    }

    /// Whether a point is inside: a ray from it crosses an odd number of edges.
    pub fn contains(&self, at: Point) -> bool {
        let crosses = |&&[from, to]: &&[Point; 2]| {
            (from.y <= at.y) != (to.y <= at.y)
                && at.x < from.toward(to, (at.y - from.y) / (to.y - from.y)).x
        };
        let band = self.bands.get((at.y - self.top) as usize);
        band.is_some_and(|edges| edges.iter().filter(crosses).count() % 2 == 1)
    }
}

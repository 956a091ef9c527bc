//! The garden in squares of one unit, each with the faces of its hedges and its light and shade.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use mazewing_core::{Cell, Maze};
use mazewing_draw::geometry::{Geometry, Side};
use mazewing_draw::{Point, Rect, point};
use rustc_hash::FxHashMap;

use crate::camera::{lerp, smoothstep};
use crate::light::{Exposure, SHADOW_LENGTH, TOWARD_SUN};
use crate::random::Random;
use crate::walls::{self, HALF_WIDTH, HEDGE_HEIGHT, Segment, closest_approach, distance_to};

pub(crate) const PANEL_WIDTH: f64 = 0.22;
/// The light on a panel is kept at this many steps of height, and on the ground at this many steps
/// across a patch.
pub(crate) const PANEL_STEPS: usize = 4;
pub(crate) const GROUND_STEPS: usize = 8;
/// Patches are shifted off the grid, so that no hedge or cell lies just on the edge of one.
const SHIFT: Point = point(0.0137, 0.0171);
const MOST_NEW_A_FRAME: u32 = 24;
const MOST_KEPT: usize = 3000;

pub(crate) type PatchKey = [i32; 2];

pub(crate) fn key_at(at: Point) -> PatchKey {
    [(at.x - SHIFT.x).floor() as i32, (at.y - SHIFT.y).floor() as i32]
}

pub(crate) fn area_of([x, y]: PatchKey) -> Rect {
    Rect::at(point(x.into(), y.into()) + SHIFT, point(1.0, 1.0))
}

/// A narrow upright strip of a hedge's face.
pub(crate) struct Panel {
    pub ends: [Point; 2],
    /// Outward at each end.
    pub normals: [Point; 2],
    /// At each end, from the ground up.
    pub exposure: [[Exposure; PANEL_STEPS + 1]; 2],
    /// How many panels of its side come before it.
    pub index: u32,
    /// It goes round the end or the corner of a hedge.
    pub is_corner: bool,
    pub seed: u64,
}

impl Panel {
    pub fn middle(&self) -> Point {
        self.ends[0].toward(self.ends[1], 0.5)
    }

    /// The light at a share of its height.
    pub fn exposure_at(&self, share: f64) -> Exposure {
        let steps = share.clamp(0.0, 0.999) * PANEL_STEPS as f64;
        let below = steps as usize;
        self.exposure[0][below].toward(self.exposure[1][below + 1], steps - below as f64)
    }
}

pub(crate) struct Patch {
    pub area: Rect,
    /// The hedges that touch it.
    pub segments: Vec<Segment>,
    pub panels: Vec<Panel>,
    /// The cells whose middles lie in it.
    pub cells: Vec<Cell>,
    /// By row and column.
    pub ground: [[Exposure; GROUND_STEPS + 1]; GROUND_STEPS + 1],
}

fn sunlight(segments: &[Segment], at: Point, height: f64) -> f32 {
    let to = at + TOWARD_SUN * (SHADOW_LENGTH * (HEDGE_HEIGHT - height));
    let gap = closest_approach(segments, Segment { from: at, to });
    smoothstep(HALF_WIDTH - 0.05, HALF_WIDTH + 0.05, gap) as f32
}

impl Patch {
    fn new(maze: &Maze, floor: u32, key: PatchKey) -> Self {
        let area = area_of(key);
        let sides = walls::sides_in(maze, floor, area.grown(0.7));
        let within = |margin: f64| {
            let region = area.grown(margin);
            let segments = sides.iter().flat_map(|&side| Segment::along(side));
            let is_near = |segment: &Segment| {
                let bounds = Rect::enclosing([segment.from, segment.to]).unwrap_or_default();
                bounds.grown(0.01).overlap(region).is_some()
            };
            segments.filter(is_near).collect::<Vec<_>>()
        };
        let shading = within(0.55);
        let grid = maze.grid();
        let mut cells = Vec::new();
        grid.for_cells_in(area, |cell| {
            if key_at(grid.centre(cell)) == key && grid.position(cell).floor == floor {
                cells.push(cell);
            }
        });
        let ground = std::array::from_fn(|row| {
            std::array::from_fn(|col| {
                let at = area.min + point(col as f64, row as f64) * (1.0 / GROUND_STEPS as f64);
                let gap = distance_to(&shading, at);
                let sky = lerp(0.6, 1.0, smoothstep(0.0, HALF_WIDTH + 0.14, gap)) as f32;
                Exposure { sun: sunlight(&shading, at, 0.0), sky }
            })
        });
        let is_in_a_block = |at: Point| {
            maze.is_blocks() && grid.cell_at(at).is_some_and(|cell| !maze.is_open(cell))
        };
        let mut panels = Vec::new();
        sides.iter().for_each(|&side| add_faces(side, &mut panels, area));
        add_corners(&sides, &mut panels, area);
        panels.retain_mut(|panel| {
            key_at(panel.middle()) == key && !is_in_a_block(panel.middle()) && trim(panel, &shading)
        });
        panels.iter_mut().for_each(|panel| light(panel, &shading));
        Self { area, segments: within(0.0), panels, cells, ground }
    }

    /// The light on the ground at a place in it.
    fn exposure_at(&self, at: Point) -> Exposure {
        let steps = (at - self.area.min) * GROUND_STEPS as f64;
        let [col, row] = [steps.x, steps.y].map(|steps| (steps as usize).min(GROUND_STEPS - 1));
        let [upper, lower] = [row, row + 1].map(|row| {
            self.ground[row][col].toward(self.ground[row][col + 1], steps.x - col as f64)
        });
        upper.toward(lower, steps.y - row as f64)
    }
}

fn panel(centres: [Point; 2], normals: [Point; 2], index: u32, is_corner: bool) -> Panel {
    let ends = [0, 1].map(|end| centres[end] + normals[end] * HALF_WIDTH);
    let seed = Random::seed_of(ends[0] + ends[1]);
    Panel { ends, normals, exposure: Default::default(), index, is_corner, seed }
}

fn direction_at(side: Side, share: f64) -> Point {
    (side.at(share + 1e-3) - side.at(share - 1e-3)).unit()
}

/// Both faces of a hedge, where they are near `area`.
fn add_faces(side: Side, panels: &mut Vec<Panel>, area: Rect) {
    let count = (side.length() / PANEL_WIDTH).ceil() as u32;
    if !area.grown(side.length() / 2.0 + 0.2).contains(side.at(0.5)) {
        return;
    }
    for index in 0..count {
        let shares = [index, index + 1].map(|index| f64::from(index) / f64::from(count));
        let centres = shares.map(|share| side.at(share));
        let normals = shares.map(|share| direction_at(side, share).across());
        for normals in [normals, normals.map(|normal| normal * -1.0)] {
            panels.push(panel(centres, normals, index, false));
        }
    }
}

/// Rounds the outside of each bend and free end near `area`.
fn add_corners(sides: &[Side], panels: &mut Vec<Panel>, area: Rect) {
    let mut joints: Vec<(Point, Vec<f64>)> = Vec::new();
    for (&side, share) in sides.iter().flat_map(|side| [(side, 0.0), (side, 1.0)]) {
        let at = side.at(share);
        if !area.grown(2.0 * HALF_WIDTH).contains(at) {
            continue;
        }
        let known = joints.iter().position(|(other, _)| (*other - at).length() < 1e-3);
        let index = known.unwrap_or(joints.len());
        joints.extend(known.is_none().then(|| (at, Vec::new())));
        let leaving = direction_at(side, share) * (1.0 - 2.0 * share);
        joints[index].1.extend((side.length() > 0.0).then(|| leaving.angle()));
    }
    for (at, mut angles) in joints {
        angles.sort_by(f64::total_cmp);
        angles.extend(angles.first().map(|first| first + TAU));
        let gaps = angles.windows(2).map(|pair| (pair[0] + FRAC_PI_2, pair[1] - pair[0] - PI));
        for (from, sweep) in gaps.chain(angles.is_empty().then_some((0.0, TAU))) {
            let count = (sweep / FRAC_PI_4 - 0.05).ceil() as u32;
            let normal =
                |index| Point::polar(1.0, from + sweep * f64::from(index) / f64::from(count));
            let piece = |index| panel([at; 2], [index, index + 1].map(normal), index, true);
            panels.extend((0..count).map(piece));
        }
    }
}

/// Cuts off the part of a panel that is inside another hedge. False if none is left.
fn trim(panel: &mut Panel, segments: &[Segment]) -> bool {
    // A round hedge's face comes a little nearer than its half width to the hedge's own chords.
    let is_buried = |at: Point| distance_to(segments, at) < HALF_WIDTH - 0.014;
    let buried = match panel.ends.map(is_buried) {
        [true, true] => return false,
        [false, false] => return true,
        [is_first, _] => usize::from(!is_first),
    };
    let mut free = panel.ends[1 - buried];
    for _ in 0..5 {
        match free.toward(panel.ends[buried], 0.5) {
            middle if is_buried(middle) => panel.ends[buried] = middle,
            middle => free = middle,
        }
    }
    true
}

fn light(panel: &mut Panel, segments: &[Segment]) {
    for end in 0..2 {
        let normal = panel.normals[end];
        let facing = Exposure::facing(normal).sun;
        let before = panel.ends[end] + normal * 0.07;
        let room = distance_to(segments, panel.ends[end] + normal * 0.25);
        let openness = lerp(0.72, 1.0, smoothstep(0.05, 0.35, room));
        for (step, exposure) in panel.exposure[end].iter_mut().enumerate() {
            let share = step as f64 / PANEL_STEPS as f64;
            let sun = match facing {
                _ if step == PANEL_STEPS => facing.max(0.45),
                0.0 => 0.0,
                _ => facing * sunlight(segments, before, (share + 0.1) * HEDGE_HEIGHT),
            };
            *exposure = Exposure { sun, sky: lerp(0.7 * openness, 1.0, share.powf(0.7)) as f32 };
        }
    }
}

/// The patches of one floor that have been needed. Only so many are made in a frame.
#[derive(Default)]
pub(crate) struct Patches {
    kept: FxHashMap<PatchKey, Patch>,
    floor: u32,
    allowance: u32,
    /// One was wanted in this frame that must wait for the next.
    pub is_behind: bool,
}

impl Patches {
    pub fn begin_frame(&mut self, floor: u32, player: Point, reach: f64) {
        if std::mem::replace(&mut self.floor, floor) != floor {
            self.kept.clear();
        }
        if self.kept.len() > MOST_KEPT {
            self.kept.retain(|_, patch| (patch.area.centre() - player).length() < reach + 3.0);
        }
        self.allowance = MOST_NEW_A_FRAME;
        self.is_behind = false;
    }

    pub fn get_or_make(&mut self, maze: &Maze, key: PatchKey) -> Option<&Patch> {
        if !self.kept.contains_key(&key) {
            self.is_behind |= self.allowance == 0;
            self.allowance = self.allowance.checked_sub(1)?;
        }
        Some(self.kept.entry(key).or_insert_with(|| Patch::new(maze, self.floor, key)))
    }

    pub fn get(&self, key: PatchKey) -> Option<&Patch> {
        self.kept.get(&key)
    }

    /// The light on the ground.
    pub fn exposure_at(&self, at: Point) -> Exposure {
        self.get(key_at(at)).map_or(Exposure::FULL, |patch| patch.exposure_at(at))
    }
}

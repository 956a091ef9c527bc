//! The best grid for the ink within one rectangle.

use super::edges;
use super::fit::GridFit;
use super::lattice::Lattice;
use super::pitch::{self, Pitch};
use super::plan::{self, Outline, Plan, WALL};
use super::sample::{self, FAINT, STRAY, Sampled, UNCLEAR};
use crate::read::picture::plane::{INK, Plane, Rect, X, Y};

/// How many lines each way are searched for edges.
const SCAN_LINES: usize = 400;
/// A misfit that no other pitch could better.
const NEAR_PERFECT: f64 = 0.02;

/// What each flaw adds to a misfit.
mod weight {
    /// For each place that a pitch comes behind the likeliest.
    pub const RANK: f64 = 0.02;
    /// Blocks that are small enough can copy any picture, so they must be the likeliest pitch and
    /// all but exact.
    pub const FINE: f64 = 0.06;
    pub const FINE_AND_UNLIKELY: f64 = 0.15;
    /// These three are times a share of the cells.
    pub const UNCLEAR: f64 = 2.0;
    pub const STRAY: f64 = 0.15;
    /// A grid that is too fine explains the ink as well as the true one, but leaves posts bare.
    pub const BARE_POSTS: f64 = 0.6;
    /// Times the logarithm of how far the cells are from square.
    pub const STRETCH: f64 = 0.1;
    /// Times how far the edges fall short of the agreement that they could have.
    pub const DISAGREEMENT: f64 = 0.5;
}

/// What a grid of one kind must reach.
struct Demands {
    least_agreement: f64,
    least_side: usize,
    most_unclear: f64,
    /// The most misfit with a rectangle for an outline, and with any other.
    most_misfit: [f64; 2],
}

impl Demands {
    /// Blocks fit more pictures by chance than lines do, and fine blocks more still.
    fn of(pitch: &Pitch) -> Self {
        let blocks = Self {
            least_agreement: 0.6,
            least_side: 4,
            most_unclear: 0.05,
            most_misfit: [0.15, 0.06],
        };
        if pitch.is_fine {
            Self { most_misfit: [0.01, 0.003], ..blocks }
        } else if pitch.blocks {
            blocks
        } else {
            Self {
                least_agreement: 0.35,
                least_side: 2,
                most_unclear: 0.15,
                most_misfit: [0.3, 0.2],
            }
        }
    }
}

pub fn has_margin(frame: Rect, picture: Rect) -> bool {
    [X, Y].iter().all(|&axis| frame.from[axis] > 0 && frame.to[axis] < picture.to[axis])
}

pub fn in_frame(ink: &Plane, frame: Rect) -> Option<GridFit> {
    let edges = [X, Y].map(|axis| edges::scan(ink, frame, axis, SCAN_LINES));
    let mut best: Option<GridFit> = None;
    let guesses = pitch::guesses(&edges, [X, Y].map(|axis| frame.side(axis) as f64));
    for (rank, pitch) in guesses.into_iter().enumerate() {
        let (lattice, agreement) = Lattice::fit(&edges, &pitch, frame);
        if agreement < Demands::of(&pitch).least_agreement {
            continue;
        }
        let Some(mut fit) = on_lattice(ink, lattice, &pitch, frame, agreement) else { continue };
        fit.misfit += weight::RANK * rank as f64;
        if pitch.is_fine {
            fit.misfit += weight::FINE + if rank > 0 { weight::FINE_AND_UNLIKELY } else { 0.0 };
        }
        if fit.misfit < NEAR_PERFECT {
            return Some(fit);
        }
        if best.as_ref().is_none_or(|best| fit.misfit < best.misfit) {
            best = Some(fit);
        }
    }
    best
}

fn on_lattice(
    ink: &Plane,
    mut lattice: Lattice,
    pitch: &Pitch,
    frame: Rect,
    agreement: f64,
) -> Option<GridFit> {
    /// A solution in black leaves ink in up to this share of the cells.
    const MOST_STRAYS: f64 = 0.6;
    /// Added to the count of cells, so that one flaw does not condemn a tiny maze.
    const SPARE_CELLS: usize = 8;
    /// Flattening a photo leaves about this much.
    const FREE_STRETCH: f64 = 0.1;
    /// Beyond this, the cells were meant to be oblong.
    const MOST_STRETCH: f64 = 0.3;
    /// What a clean drawing with large cells reaches.
    const CLEAN_AGREEMENT: f64 = 0.9;
    let Sampled { mut slots, mut flaws } = sample::sample(ink, &mut lattice, pitch, frame)?;
    let corridor = pitch.axes[X].corridor.min(pitch.axes[Y].corridor);
    let slots_a_cell = if pitch.blocks { 1 } else { 2 };
    let corridor_slots =
        if pitch.blocks { ((corridor / lattice.unit(X)).round() as usize).max(1) } else { 1 };
    let kept = without_clutter(&slots, slots_a_cell, corridor_slots + 2)?;
    if kept != slots.bounds() {
        slots = slots.cropped(kept);
        flaws = flaws.cropped(kept);
        lattice.start_at(kept.from.map(|slot| (slot / slots_a_cell) as f64));
    }
    let plan = Plan::new(slots, pitch.blocks, corridor_slots, has_margin(frame, ink.bounds()));

    let slots_with = |flaw: u8| -> Vec<[usize; 2]> {
        let all = memchr::memchr_iter(flaw, &flaws.data)
            .filter(|&at| plan.slots.data[at] != plan::OUTSIDE);
        all.map(|at| [at % flaws.width, at / flaws.width]).collect()
    };
    let [unclear, strays, faint] = [UNCLEAR, STRAY, FAINT].map(slots_with);
    let [cols, rows] = plan.size();
    let share = |slots: &[[usize; 2]]| slots.len() as f64 / (cols * rows + SPARE_CELLS) as f64;
    let demands = Demands::of(pitch);
    if cols.min(rows) < demands.least_side
        || share(&unclear) > demands.most_unclear
        || share(&strays) > MOST_STRAYS
    {
        return None;
    }

    let units = [X, Y].map(|axis| lattice.unit(axis));
    let stretch = ((units[X] / units[Y]).ln().abs() - FREE_STRETCH).clamp(0.0, MOST_STRETCH);
    // Whole pixels alone put edges this far off a fine grid.
    let attainable = CLEAN_AGREEMENT - 1.5 / units[X].min(units[Y]).powi(2);
    let misfit = weight::UNCLEAR * share(&unclear)
        + weight::STRAY * share(&strays)
        + weight::BARE_POSTS * if pitch.blocks { 0.0 } else { plan.bare_share() }
        + weight::STRETCH * stretch
        + weight::DISAGREEMENT * (attainable - agreement).max(0.0);
    let most_misfit = demands.most_misfit[usize::from(plan.outline != Outline::Rectangle)];
    let is_cut = plan.outline != Outline::Open && walls_go_on(ink, &lattice, &plan);
    let fit = GridFit::new(plan, lattice, corridor, frame, ink.bounds());
    (misfit < most_misfit).then_some(GridFit {
        unclear,
        strays,
        faint,
        is_cut,
        misfit,
        agreement,
        is_fine: pitch.is_fine,
        ..fit
    })
}

/// Whether walls run out from one side of a plan, as they do from a part of a larger maze.
fn walls_go_on(ink: &Plane, lattice: &Lattice, plan: &Plan) -> bool {
    /// About half of the places where a wall could be have one. A caption crosses fewer.
    const LEAST_SHARE: f64 = 0.3;
    let size = plan.size();
    let side_goes_on = |axis: usize, is_far: bool| {
        let is_inked = |along: usize, beyond: f64| {
            let mut point = [along as f64 + if plan.blocks { 0.5 } else { 0.0 }; 2];
            point[axis] = if is_far { size[axis] as f64 + beyond } else { -beyond };
            ink.under(lattice.to_pixels(point)) >= INK
        };
        // A wall reaches from the side to the next line of the grid.
        let is_wall = |&along: &usize| [0.3, 0.55, 0.8].iter().all(|&by| is_inked(along, by));
        let places = size[1 - axis] + usize::from(!plan.blocks);
        let walls = (0..places).filter(is_wall).count();
        let outer_walls_go_on = is_wall(&0) && is_wall(&(places - 1));
        // The other outer wall may have a gap there, or glare on it.
        let far: &[f64] = if plan.blocks { &[1.3] } else { &[1.3, 1.8, 2.3] };
        let goes_far = |along: &usize| is_wall(along) && far.iter().all(|&by| is_inked(*along, by));
        let many_go_on = walls >= 2 && walls as f64 >= LEAST_SHARE * places as f64;
        walls < places && (outer_walls_go_on || many_go_on || [0, places - 1].iter().any(goes_far))
    };
    [X, Y].into_iter().any(|axis| side_goes_on(axis, false) || side_goes_on(axis, true))
}

/// The slots within the outer wall, without what an arrow or a word that touches it has added.
fn without_clutter(slots: &Plane, step: usize, widest_gap: usize) -> Option<Rect> {
    /// An outer wall fills more of its line than this.
    const MOST_CLUTTER: f64 = 0.45;
    let walls_in = |rect: Rect| -> usize {
        let in_row = |y: usize| {
            slots.row(y)[rect.from[X]..rect.to[X]].iter().filter(|&&slot| slot == WALL).count()
        };
        (rect.from[Y]..rect.to[Y]).map(in_row).sum()
    };
    let peeled = |most_share: f64| {
        let mut rect = slots.bounds();
        for (axis, is_far) in [(Y, false), (Y, true), (X, false), (X, true)] {
            loop {
                let mut line = rect;
                line.from[axis] = if is_far { rect.to[axis] - 1 } else { rect.from[axis] };
                line.to[axis] = line.from[axis] + 1;
                let has_corners = slots.at(line.from[X], line.from[Y]) == WALL
                    && slots.at(line.to[X] - 1, line.to[Y] - 1) == WALL;
                if has_corners || walls_in(line) as f64 > most_share * line.area() as f64 {
                    break;
                }
                if rect.side(axis) <= step {
                    return None;
                }
                if is_far { rect.to[axis] -= step } else { rect.from[axis] += step }
            }
        }
        Some(rect)
    };
    let is_maze = |&rect: &Rect| {
        rect == slots.bounds()
            || plan::ring_gaps(slots, rect, widest_gap).is_some_and(|gaps| gaps.len() <= 3)
                && walls_in(rect) * 10 >= walls_in(slots.bounds()) * 9
    };
    peeled(MOST_CLUTTER)
        .filter(is_maze)
        .or_else(|| if step == 1 { Some(slots.bounds()) } else { peeled(0.0) })
}

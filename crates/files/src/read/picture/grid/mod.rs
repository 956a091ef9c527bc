//! The search for a square grid: which shade is the wall, which part of the page is the maze, and
//! at what pitch.

pub(crate) mod edges;
pub(crate) mod faint;
mod frames;
pub(crate) mod lattice;
pub(crate) mod pitch;
pub(crate) mod plan;
pub(crate) mod sample;
pub(crate) mod straighten;

use super::ink::Picture;
use super::plane::{INK, Plane, Rect, X, Y};
use frames::Page;
use lattice::Lattice;
use pitch::Pitch;
use plan::{Outline, Plan, ROAD, WALL};
use sample::{FAINT, STRAY, Sampled, UNCLEAR};
use straighten::Tilt;

/// A maze on a square grid.
pub struct Found {
    pub plan: Plan,
    pub lattice: Lattice,
    pub tilt: Option<Tilt>,
    /// The width of a corridor, in pixels.
    pub corridor: f64,
    pub light_walls: bool,
    /// The other shade made a maze too.
    pub shade_in_doubt: bool,
    /// Its blocks take in the margin of the picture, as wall.
    pub keeps_margin: bool,
    /// Another maze lies beside it.
    pub has_rival: bool,
    /// It is a small shape with no frame, and much of the ink lies outside it.
    pub is_fragment: bool,
    /// The slots that were neither wall nor road.
    pub unclear: Vec<[usize; 2]>,
    /// The cells with ink in them, as slots.
    pub strays: Vec<[usize; 2]>,
    /// The passages with a faint line across them, as slots.
    pub faint: Vec<[usize; 2]>,
    frame: Rect,
    fills_picture: bool,
    /// Even its narrow walls and corridors take several blocks.
    is_fine: bool,
    /// How badly it explains the ink; 0 if perfectly.
    misfit: f64,
}

impl Found {
    fn new(plan: Plan, lattice: Lattice, corridor: f64, frame: Rect, picture: Rect) -> Self {
        Self {
            plan,
            lattice,
            tilt: None,
            corridor,
            light_walls: false,
            shade_in_doubt: false,
            keeps_margin: false,
            has_rival: false,
            is_fragment: false,
            unclear: Vec::new(),
            strays: Vec::new(),
            faint: Vec::new(),
            frame,
            fills_picture: fills(frame, picture),
            is_fine: false,
            misfit: 0.0,
        }
    }

    /// Whether it is a good reading with a wall all round.
    pub fn is_whole(&self) -> bool {
        self.demerit() < 0.2
    }

    /// Whether walls stand between nearly all of its cells.
    pub fn is_graph_paper(&self) -> bool {
        let [cols, rows] = self.plan.size();
        !self.plan.blocks && self.plan.passage_count() * 3 < cols * rows
    }

    /// Whether it is what lines ruled between blocks would give: a finer grid, or thin walls with
    /// many cells filled in.
    pub fn may_be_ruled(&self) -> bool {
        self.is_fine || self.plan.outline == Outline::Open || self.plan.filled_share() > 0.15
    }

    /// Whether these blocks, found once thin lines were rubbed out, are a better reading than
    /// `first`.
    pub fn explains_ruled(&self, first: Option<&Self>) -> bool {
        let is_same_maze = |first: &Self| {
            let is_near = |axis: usize| {
                first.frame.side(axis).abs_diff(self.frame.side(axis)) * 8 < first.frame.side(axis)
            };
            let is_ruled = first.is_fine || first.plan.size() == self.plan.size();
            is_near(X) && is_near(Y) && is_ruled
        };
        let is_clean = self.plan.blocks && !self.is_fine && self.misfit < 0.06;
        let is_framed = self.plan.outline == Outline::Rectangle
            && self.plan.size().iter().all(|&side| side >= 7);
        is_clean && (is_framed && self.demerit() < 0.1 || first.is_some_and(is_same_maze))
    }

    /// How little it looks like the maze that was meant; 0 for a clean rectangle with two gaps.
    pub fn demerit(&self) -> f64 {
        self.misfit
            + match (self.plan.outline, self.plan.doors.len()) {
                (Outline::Rectangle, 2) => 0.0,
                (Outline::Rectangle, 0 | 1)
                    if self.plan.double_door.is_none() && self.plan.has_backdrop() =>
                {
                    0.11
                }
                (Outline::Rectangle, 1) if self.plan.double_door.is_some() => 0.01,
                (Outline::Rectangle, doors) => 0.04 + 0.015 * (doors.clamp(3, 12) - 3) as f64,
                (Outline::Silhouette, _) => 0.1,
                (Outline::Open, _) => 0.3,
            }
    }
}

fn has_margin(frame: Rect, picture: Rect) -> bool {
    [X, Y].iter().all(|&axis| frame.from[axis] > 0 && frame.to[axis] < picture.to[axis])
}

fn fills(frame: Rect, picture: Rect) -> bool {
    [X, Y].iter().all(|&axis| frame.side(axis) + 1 >= picture.side(axis))
}

/// The grid, with whichever shade as the wall makes the better maze.
pub fn find(picture: &Picture) -> Option<Found> {
    let likelier = picture.survey.has_light_lines();
    let first = find_with(picture, likelier);
    // A closed wall that fills the picture may be the ground that a maze of the other shade is
    // drawn on.
    if first
        .as_ref()
        .is_some_and(|found| found.demerit() < if found.fills_picture { 0.035 } else { 0.105 })
    {
        return first;
    }
    // The roads of a maze, taken for walls, often make a passable silhouette or a smaller
    // rectangle.
    let is_credible = |found: &Found| {
        let least = if found.plan.blocks { 5 } else { 2 };
        let fits_outline = found.plan.outline == Outline::Rectangle && found.plan.doors.len() <= 2;
        let is_clean = likelier || found.misfit < 0.04 && found.demerit() < 0.1;
        is_clean
            && found.plan.size().iter().all(|&side| side >= least)
            && (fits_outline || likelier && !found.fills_picture)
    };
    match (first, find_with(picture, !likelier).filter(is_credible)) {
        (Some(first), Some(second)) if second.demerit() + 0.02 < first.demerit() => {
            if first.is_whole() && !first.fills_picture && !likelier {
                return Some(first);
            }
            let is_small = second.plan.size().iter().any(|&side| side < 9);
            Some(Found {
                shade_in_doubt: first.is_whole() && is_small && second.plan.doors.is_empty(),
                ..second
            })
        }
        (first, second) => first.or(second),
    }
}

/// The grid, with one shade as the wall.
pub fn find_with(picture: &Picture, light_walls: bool) -> Option<Found> {
    let ink = picture.ink(light_walls);
    let found = if is_one_block_a_pixel(picture) {
        of_pixels(ink, 1)
    } else {
        let (ink, tilt) = match straighten::straighten(&ink) {
            Some((straight, tilt)) => (straight, Some(tilt)),
            None => (ink, None),
        };
        let corridor = picture.survey.roles(light_walls).1.width;
        let found = on_page(&ink, corridor).map(|found| Found { tilt, ..found });
        // A cave or a map, drawn one block a pixel, has no pitch but that.
        let is_map = || {
            tilt.is_none()
                && corridor < 8.0
                && ink.data.iter().all(|&tone| !(32..224).contains(&tone))
        };
        match found {
            None if is_map() => of_pixels(ink, corridor as usize)
                .filter(|map| map.plan.outline == Outline::Rectangle),
            found => found,
        }
    };
    found.map(|found| Found { light_walls, ..found })
}

pub fn is_one_block_a_pixel(picture: &Picture) -> bool {
    let (dark, light) = (picture.survey.dark, picture.survey.light);
    dark.width.max(light.width) < 1.35 && dark.contrast > 0.4
}

/// One block a pixel. The margin stays, as wall, so that positions are those of the picture.
fn of_pixels(mut ink: Plane, corridor: usize) -> Option<Found> {
    let (frame, picture) = (ink.ink_bounds()?, ink.bounds());
    ink.data.iter_mut().for_each(|tone| *tone = if *tone >= INK { WALL } else { ROAD });
    if frame == picture {
        return Some(Found::new(
            Plan::new(ink, true, corridor, false),
            Lattice::of_pixels(),
            1.0,
            frame,
            picture,
        ));
    }
    let margin = has_margin(frame, picture);
    let mut plan = Plan::new(ink.cropped(frame), true, corridor, margin);
    if plan.outline != Outline::Open {
        ink.data.fill(plan::OUTSIDE);
        for y in 0..frame.side(Y) {
            let at = ink.index([frame.from[X], frame.from[Y] + y]);
            ink.data[at..][..frame.side(X)].copy_from_slice(plan.slots.row(y));
        }
        for door in &mut plan.doors {
            door.cell.row += frame.from[Y] as u32;
            door.cell.col += frame.from[X] as u32;
        }
    }
    let keeps_margin = plan.outline != Outline::Open;
    Some(Found {
        keeps_margin,
        ..Found::new(Plan { slots: ink, ..plan }, Lattice::of_pixels(), 1.0, frame, picture)
    })
}

fn on_page(ink: &Plane, corridor: f64) -> Option<Found> {
    let page = Page::of(ink);
    let mut best: Option<Found> = None;
    for frame in page.frames(corridor) {
        // A small part of a maze, or a code printed beside it, is no better reading than the maze.
        let is_minor = best.as_ref().is_some_and(|best| frame.area() < best.frame.area() / 2);
        if best.as_ref().is_some_and(|best| {
            is_minor && best.demerit() < 0.09 || frame.area() < best.frame.area() / 16
        }) {
            continue;
        }
        let Some(found) = in_frame(ink, frame) else { continue };
        if is_minor
            && best.as_ref().is_some_and(|best| best.is_whole() && best.misfit < 0.02)
            && found.demerit() > 0.045
        {
            continue;
        }
        let is_better = |best: &Found| {
            // Of two fair readings, the one that takes in more of the page.
            let lead = if frame.contains(&best.frame) { -0.005 } else { 0.015 };
            found.demerit() + lead < best.demerit()
        };
        if best.as_ref().is_none_or(is_better) {
            best = Some(found);
        }
        if best.as_ref().is_some_and(|best| best.demerit() < 0.015) {
            break;
        }
    }
    // With no outer wall, only being the main thing on the page makes a grid the maze.
    let all = ink.ink_bounds()?;
    let best = best
        .filter(|best| best.plan.outline != Outline::Open || best.frame.area() > all.area() / 2)?;
    let best = if best.plan.outline == Outline::Open { widened(ink, best) } else { best };
    let ([cols, rows], is_minor) = (best.plan.size(), best.frame.area() < all.area() / 3 * 2);
    let is_fragment = is_minor && best.plan.outline == Outline::Silhouette && cols * rows < 100;
    Some(Found { has_rival: page.has_rival(best.frame), is_fragment, ..best })
}

/// Blocks with no wall round them may end in rows of road. They go on as far as leaves an even
/// margin, if that is near and on the grid.
fn widened(ink: &Plane, found: Found) -> Found {
    let (Rect { from, to }, sides) = (found.frame, ink.bounds().to);
    let margins = [from[X], from[Y], sides[X] - to[X], sides[Y] - to[Y]];
    let margin = margins.into_iter().min().unwrap_or(0);
    let frame = Rect { from: [margin; 2], to: sides.map(|side| side - margin) };
    let corners =
        [frame.from, frame.to].map(|corner| found.lattice.to_grid(corner.map(|at| at as f64)));
    let on_grid = corners.as_flattened().iter().all(|line| (line - line.round()).abs() < 0.15);
    let is_near = margin == 0
        || margins.iter().all(|other| ((other - margin) as f64) < 2.5 * found.lattice.unit(X));
    if found.plan.blocks && on_grid && is_near && frame != found.frame {
        in_frame(ink, frame).unwrap_or(found)
    } else {
        found
    }
}

fn in_frame(ink: &Plane, frame: Rect) -> Option<Found> {
    let edges = [X, Y].map(|axis| edges::scan(ink, frame, axis, 400));
    let mut best: Option<Found> = None;
    let guesses = pitch::guesses(&edges, [X, Y].map(|axis| frame.side(axis) as f64));
    for (rank, pitch) in guesses.into_iter().enumerate() {
        let (lattice, agreement) = Lattice::fit(&edges, &pitch, frame);
        if agreement < if pitch.blocks { 0.6 } else { 0.35 } {
            continue;
        }
        let found = on_lattice(ink, lattice, &pitch, frame, agreement);
        let Some(mut found) = found else { continue };
        // Blocks that are small enough can copy any picture.
        found.misfit += 0.02 * rank as f64
            + if pitch.is_fine { 0.06 + 0.15 * f64::from(rank > 0) } else { 0.0 };
        let is_near_perfect = found.misfit < 0.02;
        if best.as_ref().is_none_or(|best| found.misfit < best.misfit) {
            best = Some(found);
        }
        if is_near_perfect {
            break;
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
) -> Option<Found> {
    let Sampled { mut slots, mut flaws } = sample::sample(ink, &mut lattice, pitch, frame)?;
    let corridor = pitch.axes[X].corridor.min(pitch.axes[Y].corridor);
    let per_cell = if pitch.blocks { 1 } else { 2 };
    let corridor_slots =
        if pitch.blocks { ((corridor / lattice.unit(X)).round() as usize).max(1) } else { 1 };
    let kept = without_clutter(&slots, per_cell, corridor_slots + 2)?;
    if kept != slots.bounds() {
        (slots, flaws) = (slots.cropped(kept), flaws.cropped(kept));
        lattice.start_at(kept.from.map(|slot| (slot / per_cell) as f64));
    }
    let plan = Plan::new(slots, pitch.blocks, corridor_slots, has_margin(frame, ink.bounds()));
    let [cols, rows] = plan.size();
    // One flaw does not condemn a tiny maze.
    let cells = (cols * rows + 8) as f64;
    let marked = |flaw: u8| -> Vec<[usize; 2]> {
        let all = memchr::memchr_iter(flaw, &flaws.data)
            .filter(|&at| plan.slots.data[at] != plan::OUTSIDE);
        all.map(|at| [at % flaws.width, at / flaws.width]).collect()
    };
    let (unclear, strays, faint) = (marked(UNCLEAR), marked(STRAY), marked(FAINT));
    let (unclear_share, stray_share) = (unclear.len() as f64 / cells, strays.len() as f64 / cells);
    let least = if pitch.blocks { 4 } else { 2 };
    if cols.min(rows) < least
        || unclear_share > if pitch.blocks { 0.05 } else { 0.15 }
        || stray_share > 0.6
    {
        return None;
    }
    // A grid that is too fine explains the ink as well as the true one, but leaves much of itself
    // unused.
    let waste = if pitch.blocks { 0.0 } else { 0.6 * plan.bare_share() };
    let stretch = ((lattice.unit(X) / lattice.unit(Y)).ln().abs() - 0.1).max(0.0);
    // Whole pixels alone put edges this far off a fine grid.
    let attainable = 0.9 - 1.5 / lattice.unit(X).min(lattice.unit(Y)).powi(2);
    let misfit = 2.0 * unclear_share
        + 0.15 * stray_share
        + waste
        + 0.1 * stretch.min(0.3)
        + 0.5 * (attainable - agreement).max(0.0);
    let found = Found {
        unclear,
        strays,
        faint,
        misfit,
        is_fine: pitch.is_fine,
        ..Found::new(plan, lattice, corridor, frame, ink.bounds())
    };
    let most = match found.plan.outline {
        Outline::Rectangle if pitch.is_fine => 0.01,
        Outline::Rectangle if pitch.blocks => 0.15,
        Outline::Rectangle => 0.3,
        _ if pitch.is_fine => 0.003,
        _ if pitch.blocks => 0.06,
        _ => 0.2,
    };
    (misfit < most).then_some(found)
}

/// The slots within the outer wall, without what an arrow or a word that touches it has added.
fn without_clutter(slots: &Plane, step: usize, widest_gap: usize) -> Option<Rect> {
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
    peeled(0.45)
        .filter(is_maze)
        .or_else(|| if step == 1 { Some(slots.bounds()) } else { peeled(0.0) })
}

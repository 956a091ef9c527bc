//! The fourth stage: a view's [`Tones`] to a [`GridFit`], if its maze is on a square grid.
//!
//! For each shade that may be the wall, the ink is [`straighten`]ed and searched for [`frames`]
//! that may hold the maze. In a frame, the [`edges`] of the walls give a [`pitch`] and a
//! [`lattice`], and a [`sample`] at each wall gives a [`plan`]. The fit with the least penalty wins.

mod edges;
pub mod faint;
pub mod fit;
mod frames;
mod in_frame;
pub mod lattice;
mod pitch;
pub mod plan;
mod sample;
pub mod second_look;
mod straighten;

use super::homography::Homography;
use super::ink::Tones;
use super::ink::survey::Survey;
use super::marks::{self, coloured, dark};
use super::plane::{INK, Plane, Point, Rect, X, Y, moved, spread};
use super::slices::pause;
use fit::{GridFit, as_good_as};
use frames::Page;
use in_frame::{has_margin, in_frame};
use lattice::Lattice;
use plan::{Outline, Plan, ROAD, Surround, WALL};

/// How much better the less likely shade must do to be believed.
const LEAD_OF_OTHER_SHADE: f64 = 0.02;
/// How much better a smaller frame must do than a larger one.
const LEAD_OF_SMALLER_FRAME: f64 = 0.015;
/// A misfit that leaves nothing to explain, and one that leaves little.
const NEAR_PERFECT: f64 = 0.02;
const CLEAN: f64 = 0.04;
/// Of a maze's road. A caption that touches a maze adds less to it.
const MOST_ROAD_IN_PART: f64 = 0.85;
/// An outer wall with more gaps may be a maze's outermost roads.
const MOST_GAPS: usize = 4;
/// The widest corridor, in pixels, of a map that is drawn one block a pixel.
const WIDEST_MAP_CORRIDOR: f64 = 8.0;

/// How far the edges within `subject` run in two directions at right angles, up to 1.
pub fn squareness(tones: &Tones, subject: Rect) -> f64 {
    let Survey { dark, light } = tones.survey;
    if dark.width.max(light.width) < marks::LEAST_CORRIDOR || subject.shortest_side() < 8 {
        return 1.0;
    }
    let level = |x: usize, y: usize| f64::from(tones.levels.at(x, y));
    let (mut sum, mut weight) = ([0.0; 2], 0.0);
    for y in spread(subject.from[Y] + 1, subject.to[Y] - 1, 150) {
        for x in subject.from[X] + 1..subject.to[X] - 1 {
            let falling = level(x + 1, y + 1) - level(x - 1, y - 1);
            let rising = level(x + 1, y - 1) - level(x - 1, y + 1);
            let across = falling + rising + 3.0 * (level(x + 1, y) - level(x - 1, y));
            let down = falling - rising + 3.0 * (level(x, y + 1) - level(x, y - 1));
            // Squaring the gradient twice, as a complex number, counts right angles alike.
            let [re, im] = [across * across - down * down, 2.0 * across * down];
            sum = moved(sum, [re * re - im * im, 2.0 * re * im], 1.0);
            weight += re * re + im * im;
        }
    }
    if weight > 0.0 { sum[X].hypot(sum[Y]) / weight } else { 1.0 }
}

/// The grid, with whichever shade as the wall makes the better maze.
pub async fn find(tones: &Tones) -> Option<GridFit> {
    let has_light_lines = tones.survey.has_light_lines();
    let first = find_with(tones, has_light_lines).await;
    // A closed wall that fills the picture may be the ground that a maze of the other shade is
    // drawn on.
    let is_settled = |fit: &GridFit| {
        fit.penalty()
            < if fit.fills_picture { as_good_as::TWO_GAPS } else { as_good_as::SILHOUETTE }
    };
    if first.as_ref().is_some_and(is_settled) {
        return first;
    }
    // The roads of a maze, taken for walls, often make a passable silhouette or a smaller
    // rectangle. Light walls need more evidence than dark ones.
    let is_credible = |fit: &GridFit| {
        let least_side = if fit.plan.blocks { 5 } else { 2 };
        let is_plain = fit.plan.outline == Outline::Rectangle && fit.plan.gaps.len() <= 2;
        let is_clean = fit.misfit < CLEAN && fit.penalty() < as_good_as::RECTANGLE + 0.01;
        (has_light_lines || is_clean)
            && fit.plan.size().iter().all(|&side| side >= least_side)
            && (is_plain || has_light_lines && !fit.fills_picture)
    };
    match (first, find_with(tones, !has_light_lines).await.filter(is_credible)) {
        (Some(first), Some(second)) if second.penalty() + LEAD_OF_OTHER_SHADE < first.penalty() => {
            let may_be_inverted = first.fills_picture
                || first.surround() == Some(Surround::Ground)
                || first.plan.gaps.len() > MOST_GAPS;
            if first.is_whole() && !may_be_inverted && !has_light_lines {
                return Some(first);
            }
            let is_small = second.plan.size().iter().any(|&side| side < 9);
            let shade_in_doubt = first.is_whole() && is_small && second.plan.gaps.is_empty();
            Some(GridFit { shade_in_doubt, ..second })
        }
        (first, second) => first.or(second),
    }
}

/// The grid, with one shade as the wall.
pub async fn find_with(tones: &Tones, light_walls: bool) -> Option<GridFit> {
    let mut ink = tones.ink(light_walls);
    pause().await;
    if tones.survey.is_one_block_a_pixel() {
        return of_pixels(ink, 1).map(|fit| GridFit { light_walls, ..fit });
    }
    let (wall, road) = tones.survey.roles(light_walls);
    let mut dark_marks = marks::lift(tones, light_walls, false, &mut ink);
    pause().await;
    let straightened = straighten::straighten(&ink).await;
    pause().await;
    let to_view = straightened.as_ref().map(|(_, to_view)| *to_view);
    let to_page = to_view.unwrap_or(Homography::IDENTITY).inverse();
    let spots = coloured::likely_spots(tones.colour.as_ref(), road.width);
    let spots: Vec<Point> = spots.map(|spot| to_page.apply(spot)).collect();
    let page = straightened.as_ref().map_or(&ink, |(ink, _)| ink);
    let Some(fit) = on_page(page, road.width, &spots).await else {
        // A cave or a map, drawn one block a pixel, has no pitch but that.
        let is_crisp = || ink.data.iter().all(|&tone| !(INK / 4..INK / 4 * 7).contains(&tone));
        let is_map = to_view.is_none() && road.width < WIDEST_MAP_CORRIDOR && is_crisp();
        let map = is_map.then(|| of_pixels(ink, road.width as usize))??;
        return (map.plan.outline == Outline::Rectangle).then_some(GridFit { light_walls, ..map });
    };
    dark_marks.extend(dark::figures(&ink, wall.width, fit.corridor));
    Some(GridFit { to_view, light_walls, dark_marks, ..fit })
}

/// One block a pixel. The margin stays, as wall, so that positions are those of the picture.
fn of_pixels(mut ink: Plane, corridor: usize) -> Option<GridFit> {
    let frame = ink.ink_bounds()?;
    let picture = ink.bounds();
    let fit_of = |plan| GridFit::new(plan, Lattice::of_pixels(), 1.0, frame, picture);
    ink.data.iter_mut().for_each(|tone| *tone = if *tone >= INK { WALL } else { ROAD });
    if frame == picture {
        return Some(fit_of(Plan::new(ink, true, corridor, false)));
    }
    let mut plan = Plan::new(ink.cropped(frame), true, corridor, has_margin(frame, picture));
    let keeps_margin = plan.outline != Outline::Open;
    if keeps_margin {
        ink.data.fill(plan::OUTSIDE);
        for y in 0..frame.side(Y) {
            let at = ink.index([frame.from[X], frame.from[Y] + y]);
            ink.data[at..][..frame.side(X)].copy_from_slice(plan.slots.row(y));
        }
        for gap in &mut plan.gaps {
            gap.cell.row += frame.from[Y] as u32;
            gap.cell.col += frame.from[X] as u32;
        }
    }
    Some(GridFit { keeps_margin, ..fit_of(Plan { slots: ink, ..plan }) })
}

/// The best fit in any of the frames on a page.
async fn on_page(ink: &Plane, corridor: f64, spots: &[Point]) -> Option<GridFit> {
    let page = Page::of(ink);
    let mut best: Option<GridFit> = None;
    // The frame and the road of each fit in a silhouette, as glare leaves of a rectangle.
    let mut silhouettes: Vec<(Rect, f64)> = Vec::new();
    for frame in page.frames(corridor) {
        // A small part of a maze, or a code printed beside it, is no better reading than the maze.
        let larger = best.as_ref().filter(|best| frame.area() < best.frame.area() / 2);
        if larger.is_some_and(|best| {
            best.penalty() < as_good_as::RECTANGLE || frame.area() < best.frame.area() / 16
        }) {
            continue;
        }
        pause().await;
        let Some(fit) = in_frame(ink, frame).map(|fit| fit.with_spots(spots)) else { continue };
        if fit.is_whole() && fit.plan.outline == Outline::Silhouette {
            silhouettes.push((frame, fit.road_area()));
        }
        let is_plain = fit.penalty() <= as_good_as::TWO_GAPS + 0.01;
        if !is_plain && larger.is_some_and(|best| best.is_whole() && best.misfit < NEAR_PERFECT) {
            continue;
        }
        let is_better = |best: &GridFit| {
            // Of two fair readings, the one that takes in more of the page.
            let lead = if frame.contains(&best.frame) { -0.005 } else { LEAD_OF_SMALLER_FRAME };
            fit.penalty() + lead < best.penalty()
        };
        if best.as_ref().is_none_or(is_better) {
            best = Some(fit);
        }
        if best.as_ref().is_some_and(|best| best.penalty() < LEAD_OF_SMALLER_FRAME) {
            break;
        }
    }
    // With no outer wall, only being the main thing on the page makes a grid the maze.
    let all = ink.ink_bounds()?;
    let best = best
        .filter(|best| best.plan.outline != Outline::Open || best.frame.area() > all.area() / 2)?;
    let best = if best.plan.outline == Outline::Open { widened(ink, best) } else { best };
    let [cols, rows] = best.plan.size();
    let is_minor = best.frame.area() < all.area() / 3 * 2;
    let is_part = |(frame, road): &(Rect, f64)| {
        frame.contains(&best.frame) && best.road_area() < MOST_ROAD_IN_PART * road
    };
    // Two mazes side by side make one silhouette too.
    let has_rival = page.has_rival(best.frame);
    let is_fragment = is_minor && best.plan.outline == Outline::Silhouette && cols * rows < 100
        || !has_rival && silhouettes.iter().any(is_part);
    Some(GridFit { has_rival, is_fragment, ..best })
}

/// Blocks with no wall round them may end in rows of road. They go on as far as leaves an even
/// margin, if that is near and on the grid.
fn widened(ink: &Plane, fit: GridFit) -> GridFit {
    /// In blocks.
    const OFF_GRID: f64 = 0.15;
    const MOST_ADDED: f64 = 2.5;
    let Rect { from, to } = fit.frame;
    let sides = ink.bounds().to;
    let margins = [from[X], from[Y], sides[X] - to[X], sides[Y] - to[Y]];
    let margin = margins.into_iter().min().unwrap_or(0);
    let frame = Rect { from: [margin; 2], to: sides.map(|side| side - margin) };
    let corners =
        [frame.from, frame.to].map(|corner| fit.lattice.to_grid(corner.map(|at| at as f64)));
    let is_on_grid =
        corners.as_flattened().iter().all(|line| (line - line.round()).abs() < OFF_GRID);
    let is_near = margin == 0
        || margins.iter().all(|other| ((other - margin) as f64) < MOST_ADDED * fit.lattice.unit(X));
    if fit.plan.blocks && is_on_grid && is_near && frame != fit.frame {
        in_frame(ink, frame).unwrap_or(fit)
    } else {
        fit
    }
}

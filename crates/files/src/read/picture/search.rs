//! Trying one view of a picture after another, until a reading is sure or none is left.

use mazewing_core::internal::Phrase;
use mazewing_core::phrase;

use super::candidate::{
    Candidate, DOUBT_ON_PIXELS, FEW_CELLS, NO_ROUTE, POOR_GRID, blank, outside_warning,
    size_warning,
};
use super::decode::Raster;
use super::flatten::View;
use super::flatten::filters::{self, Filter};
use super::flatten::outline;
use super::grid::fit::as_good_as;
use super::grid::{self, second_look};
use super::ink::Tones;
use super::ink::survey::Survey;
use super::plane::{Point, Rect, middle_of, pixel, position_at};
use super::slices::pause;
use super::{cells, pixels};
use crate::error::failure;
use crate::{Error, ReadOptions, Reading};

/// A larger picture is read at a smaller size, if its lines can bear it.
const MOST_PIXELS: usize = 3_300_000;
/// What they must keep, in pixels.
const LEAST_WALL: f64 = 2.5;
const LEAST_CORRIDOR: f64 = 14.0;
/// Up to this turn, in radians, straightening the ink is enough.
const SLIGHT_TURN: f64 = 0.14;
/// The most penalty of blocks with no wall round them that fit well.
const CLEAN_AND_OPEN: f64 = 0.33;
/// How many flattened views are read on their pixels.
const MOST_PIXEL_VIEWS: usize = 2;
/// What it costs to do without a grid that is poor but not forced.
const PIXELS: f64 = 0.14;
/// How much better a later view must do than an earlier one.
const LEAD: f64 = 0.01;

pub async fn read(raster: Raster, options: &ReadOptions) -> Result<Reading, Error> {
    let mut search = Search {
        options,
        picture: raster.size(),
        grid: None,
        pixels: None,
        is_one_block_a_pixel: false,
        is_confirmed: false,
        glare: None,
        glare_on_pixels: None,
        routes: Vec::new(),
        outside: None,
    };
    let mut original = View::whole(raster);
    if let Some(corners) = options.corners {
        let corners = corners.map(pixel);
        let is_near = |corner: &[usize; 2]| {
            corner.iter().zip(search.picture).all(|(&at, side)| at <= side + side / 4)
        };
        let view = if corners.iter().all(is_near) {
            original.within(corners.map(middle_of)).await
        } else {
            None
        };
        original = view.ok_or_else(|| failure!(Invalid, "picture-bad-corners"))?;
    }
    let survey = Survey::of(&original.raster);
    search.is_one_block_a_pixel = survey.is_some_and(|survey| survey.is_one_block_a_pixel());
    if search.is_one_block_a_pixel {
        search.fit_grid(&original).await;
        if search.grid.as_ref().is_some_and(|grid| options.pixels || grid.penalty < 1.0) {
            return search.finish();
        }
    }
    let factor = survey
        .filter(|_| original.maze.is_none())
        .map_or(1, |survey| reduction(&original.raster, &survey));
    let whole = original.shrunk(factor).await;

    let mut pixel_views = Vec::new();
    for filter in [Filter::Plain, Filter::Smooth, Filter::Hue] {
        let filtered = filter.apply(&whole.raster).map(|raster| whole.repainted(raster));
        let (sharp, whole) = match &filtered {
            Some(filtered) => (filtered, filtered),
            None if filter == Filter::Plain => (&original, &whole),
            None => continue,
        };
        pause().await;
        let views = if options.pixels && filters::is_drawing(&whole.raster) {
            vec![whole.clone()]
        } else {
            search.try_grids(sharp, whole).await
        };
        if search.is_settled() {
            break;
        }
        // A sure reading of the picture as it is spares the filters.
        if filter == Filter::Plain
            && search.grid.as_ref().is_none_or(|grid| grid.is_forced)
            && search.try_pixels(&views).await
        {
            break;
        }
        if filter != Filter::Plain || search.pixels.is_none() {
            pixel_views.extend(views);
        }
    }
    if search.needs_pixels() && !is_sure(&search.pixels) {
        search.try_pixels(&pixel_views).await;
    }
    search.finish()
}

/// This spares mazes of other shapes the long search for a grid.
async fn may_be_square(tones: &Tones, view: &View) -> bool {
    /// Seen from above, a square maze comes to over 0.6, and the others to under 0.1.
    const LEAST: f64 = 0.2;
    /// Perspective brings either kind below this, where one quick look decides.
    const PLAIN: f64 = 0.5;
    match grid::squareness(tones, view.subject.unwrap_or(tones.levels.bounds())) {
        ..LEAST => false,
        PLAIN.. => true,
        _ => {
            let fit = grid::find_with(tones, tones.survey.has_light_lines()).await;
            fit.is_some_and(|fit| fit.is_whole() || fit.plan.blocks)
        }
    }
}

/// The factor by which a picture can be shrunk without harm.
fn reduction(raster: &Raster, survey: &Survey) -> usize {
    let widths = [survey.dark.width, survey.light.width];
    let bearable =
        (widths[0].min(widths[1]) / LEAST_WALL).min(widths[0].max(widths[1]) / LEAST_CORRIDOR);
    let wanted = (raster.data.len() / raster.channels).div_ceil(MOST_PIXELS) as f64;
    (wanted.sqrt().ceil().min(bearable) as usize).max(1)
}

struct Search<'a> {
    options: &'a ReadOptions,
    /// The width and height of the picture.
    picture: [usize; 2],
    /// Whether the picture seems so before any view is made of it.
    is_one_block_a_pixel: bool,
    /// The best reading of each kind so far.
    grid: Option<Candidate>,
    pixels: Option<Candidate>,
    /// Whether a second view has given the same maze as the best grid.
    is_confirmed: bool,
    /// Where any fair reading found that glare may hide a wall.
    glare: Option<Point>,
    /// The same for readings on pixels. Another view may miss the glare, but has lost the wall too.
    glare_on_pixels: Option<Point>,
    /// The route of each reading on pixels that had one.
    routes: Vec<Vec<Point>>,
    /// Which of them ran round the outside of the maze, as another view may not show that.
    outside: Option<usize>,
}

fn is_sure(best: &Option<Candidate>) -> bool {
    best.as_ref().is_some_and(|best| best.is_sure)
}

fn guesses_ends(candidate: &Candidate) -> bool {
    candidate.warns_of("picture-ends-guessed")
}

/// For a reading on pixels.
fn is_fair(candidate: &&Candidate) -> bool {
    candidate.penalty <= DOUBT_ON_PIXELS && !guesses_ends(candidate)
}

fn routes_warning(place: Point) -> Phrase {
    phrase!("picture-routes-differ", position = position_at(place)).with_remedy("clearer-picture")
}

fn lacks_only_a_route(candidate: &Candidate) -> bool {
    candidate.penalty == NO_ROUTE
}

/// Keeps `next` if it is better, and tells whether the best is now sure.
fn keep_better(best: &mut Option<Candidate>, next: Candidate) -> bool {
    let is_better = |best: &Candidate| {
        next.penalty + LEAD < best.penalty || next.is_sure && next.penalty < best.penalty + LEAD
    };
    if best.as_ref().is_none_or(is_better) {
        *best = Some(next);
    }
    is_sure(best)
}

impl Search<'_> {
    /// Whether no other view is worth a search for a grid. Any view would give blocks with no wall
    /// round them a wall, and swap wall and road in its own way.
    fn is_settled(&self) -> bool {
        self.grid.as_ref().is_some_and(|grid| {
            grid.is_sure
                || self.is_confirmed
                || self.options.invert
                || has_no_border(grid) && grid.penalty < CLEAN_AND_OPEN
        })
    }

    /// Tries the views that may show a square grid, until that is settled. Gives those that are
    /// worth reading on their pixels. `whole` may have fewer pixels than `sharp`.
    async fn try_grids(&mut self, sharp: &View, whole: &View) -> Vec<View> {
        if whole.maze.is_some() {
            self.try_flat(whole).await;
            return vec![whole.clone()];
        }
        // A drawing, or what is upright already, is best read on its own pixels.
        let is_drawing = filters::is_drawing(&whole.raster);
        if is_drawing && self.try_grid(whole).await {
            return Vec::new();
        }
        let outlines = outline::find(&sharp.raster).await;
        let is_upright = outlines.found.first().is_none_or(|outline| outline.is_upright());
        if is_upright && !is_drawing {
            self.try_grid(whole).await;
        }
        let mut views = Vec::new();
        for outline in &outlines.found {
            if self.is_settled() {
                return views;
            }
            let view = sharp.of_outline(outline).await;
            let before = self.grid.as_ref().map(|best| best.penalty);
            self.try_flat(&view).await;
            if before != self.grid.as_ref().map(|best| best.penalty)
                && let Some(rival) = outlines.rival_of(outline)
            {
                self.warn_if_maze(&sharp.of_outline(rival).await).await;
            }
            views.push(view);
        }
        if !is_upright && !is_drawing && !self.is_settled() {
            self.try_grid(whole).await;
        }
        // A maze in a silhouette has no corners to find, but its walls tell how it is turned.
        if let Some(turn) =
            outlines.turn.filter(|turn| turn.abs() > SLIGHT_TURN && !self.is_settled())
        {
            self.try_grid(&whole.turned(turn).await).await;
        }

        let factor = sharp.raster.width.div_ceil(whole.raster.width);
        let subject = outlines.subject.map(|Rect { from, to }| Rect {
            from: from.map(|at| at / factor),
            to: to.map(|at| at / factor),
        });
        views.truncate(MOST_PIXEL_VIEWS);
        views.insert(0, View { subject, ..whole.clone() });
        views
    }

    async fn try_flat(&mut self, view: &View) -> bool {
        let survey = view.maze.and_then(|maze| Survey::of(&view.raster.cropped(maze)));
        let walled = survey.and_then(|survey| {
            let (wall, road) = survey.roles(survey.has_light_lines());
            view.with_surroundings_as_wall(
                [wall.colour, road.colour],
                wall.width.round().max(2.0) as usize,
            )
        });
        match walled {
            Some(walled) => self.try_grid(&walled).await || self.try_grid(view).await,
            None => self.try_grid(view).await,
        }
    }

    async fn try_grid(&mut self, view: &View) -> bool {
        !self.options.pixels && self.fit_grid(view).await
    }

    /// Tells whether that settles the search.
    async fn fit_grid(&mut self, view: &View) -> bool {
        let Some(tones) = Tones::of(&view.raster, view.subject) else { return false };
        pause().await;
        // Resampling or a filter leaves no pixel a block of its own.
        if tones.survey.is_one_block_a_pixel() && !self.is_one_block_a_pixel {
            return false;
        }
        if !may_be_square(&tones, view).await {
            return false;
        }
        let Some(fitted) = second_look::best_fit(&view.raster, tones, self.options.invert).await
        else {
            return false;
        };
        pause().await;
        let candidate = cells::read(view, fitted, self.picture, self.options).await;
        self.weigh(candidate);
        self.is_settled()
    }

    /// Trying view after view would in the end find one with no warning, be it right or wrong. So
    /// a doubt outlives its reading, and a part of a maze never takes the place of the whole.
    fn weigh(&mut self, mut next: Candidate) {
        let best = self.grid.as_ref().filter(|best| best.penalty < POOR_GRID);
        let fragment = self.grid.as_ref().filter(|best| best.warns_of("picture-fragment"));
        if best.or(fragment).is_some_and(|larger| next.is_part_of(larger)) {
            return;
        }
        if next.cell_count() <= FEW_CELLS && best.is_some_and(|best| best.counts_differently(&next))
        {
            next.warn(size_warning(), None);
        }
        self.is_confirmed = best.is_some_and(|best| best.has_same_maze(&next));
        if fragment.is_some_and(|fragment| fragment.has_same_maze(&next)) {
            return;
        }
        self.glare = self.glare.or(next.glare.filter(|_| next.penalty < POOR_GRID));
        keep_better(&mut self.grid, next);
    }

    /// Warns if a view beside the one that was read shows a maze too.
    async fn warn_if_maze(&mut self, view: &View) {
        let Some(tones) = Tones::of(&view.raster, view.subject) else { return };
        if grid::find(&tones).await.is_some_and(|fit| fit.is_whole())
            && let Some(grid) = &mut self.grid
        {
            grid.warn(phrase!("picture-several").with_remedy("crop"), None);
        }
    }

    fn needs_pixels(&self) -> bool {
        self.grid.as_ref().is_none_or(|grid| grid.is_forced || grid.penalty > POOR_GRID)
    }

    /// Reads views on their pixels until one is sure, or two find no fault but that there is no
    /// route. Tells whether that came.
    async fn try_pixels(&mut self, views: &[View]) -> bool {
        for view in views {
            let mut candidate = pixels::read(view, self.picture, self.options).await;
            self.glare_on_pixels = self.glare_on_pixels.or(candidate.glare);
            if let Some((warning, place)) = self.dispute(&candidate) {
                candidate.warn(warning, Some(place));
                candidate.is_sure = false;
                candidate.penalty += DOUBT_ON_PIXELS;
            }
            if candidate.warns_of("picture-route-outside") {
                self.outside = Some(self.routes.len());
            }
            self.routes.extend(Some(candidate.route.clone()).filter(|route| !route.is_empty()));

            // A route between guessed ends does not mend the lack of one between the true ends.
            let best_has_no_route = self.pixels.as_ref().is_some_and(lacks_only_a_route);
            if best_has_no_route && guesses_ends(&candidate) {
                return true;
            }
            self.pixels.take_if(|best| guesses_ends(best) && lacks_only_a_route(&candidate));
            let is_confirmed = lacks_only_a_route(&candidate) && best_has_no_route;
            if keep_better(&mut self.pixels, candidate) || is_confirmed {
                return true;
            }
        }
        false
    }

    /// What earlier readings say against the route of `next`, and where. As with grids, a view with
    /// no warning does not cancel the doubt of another: it must agree with a fair reading, or else
    /// with any before it.
    fn dispute(&self, next: &Candidate) -> Option<(Phrase, Point)> {
        let middle = *next.route.get(next.route.len() / 2)?;
        let differ = |place: Point| (routes_warning(place), place);
        // A route that parts from this one may only go round the other way.
        if let Some(outside) = self.outside.map(|at| &self.routes[at]) {
            let follows = (outside_warning(position_at(middle)), middle);
            return Some(next.parting_from(outside).map_or(follows, differ));
        }

        let place = match self.pixels.as_ref().filter(is_fair) {
            Some(fair) => next.parting_from(&fair.route)?,
            None if next.is_sure => {
                let partings = self.routes.iter().map(|route| next.parting_from(route));
                partings.collect::<Option<Vec<Point>>>()?.pop()?
            }
            None => return None,
        };
        Some(differ(place))
    }

    fn finish(mut self) -> Result<Reading, Error> {
        let walled = self.grid.as_ref().filter(|grid| grid.penalty < as_good_as::WALLED);
        let glare_on_pixels = self.glare_on_pixels.or(walled.and_then(|grid| grid.glare));
        for (best, glare) in [(&mut self.grid, self.glare), (&mut self.pixels, glare_on_pixels)] {
            if let (Some(best), Some(place)) = (best, glare) {
                best.warn_of_glare(place);
            }
        }
        if let (Some(grid), Some(pixels)) = (&mut self.grid, self.pixels.as_ref().filter(is_fair))
            && let Some(place) = grid.parting_from(&pixels.route).filter(|_| !grid.is_sure)
        {
            grid.warn(routes_warning(place), Some(place));
        }
        let needs_pixels = self.needs_pixels();
        let is_grid_in_doubt =
            self.grid.as_ref().is_some_and(|grid| grid.penalty > NO_ROUTE + as_good_as::SILHOUETTE);
        match (self.grid, self.pixels) {
            // A poor grid that shows no ends has a route only by chance.
            (Some(grid), Some(pixels))
                if needs_pixels && guesses_ends(&grid) && lacks_only_a_route(&pixels) =>
            {
                pixels.outcome
            }
            // The ends that were given are not in a grid that was in doubt anyway.
            (
                Some(Candidate { outcome: Err(_), .. }),
                Some(Candidate { outcome: Ok(reading), .. }),
            ) if needs_pixels && is_grid_in_doubt => Ok(reading),
            (Some(grid), Some(pixels))
                if needs_pixels
                    && pixels.outcome.is_ok()
                    && !has_no_border(&grid)
                    && pixels.penalty + PIXELS
                        < grid.penalty + if grid.is_forced { PIXELS } else { 0.0 } =>
            {
                pixels.outcome
            }
            (Some(best), _) | (None, Some(best)) => best.outcome,
            (None, None) => Err(blank()),
        }
    }
}

/// Blocks with no wall round them have a high penalty, but no inside for pixels to do better with.
fn has_no_border(grid: &Candidate) -> bool {
    grid.outcome
        .as_ref()
        .is_ok_and(|reading| reading.maze.is_blocks() && reading.warns_of("picture-no-border"))
}

//! Trying sizes and seeds until a maze has the grade and the length that are wanted.
//!
//! The search goes in rounds. Each makes a batch of mazes of one size and keeps the best so far.
//! What the batch was typically like then steers the size of the next.

use mazewing_core::internal::{Effort, mix};
use mazewing_core::{ErrorKind, Maze, Recipe};
use mazewing_draw::page::Subject;

use super::flaws::Judge;
use super::{Puzzle, Template, TemplateOutline};
use crate::Error;
use crate::error::failure;
use crate::write::print::{Artwork, Silhouette};

const ROUNDS: u32 = 14;
/// Once a maze with no grave flaw is in hand, the search ends after this many.
const ROUNDS_TO_POLISH: u32 = 5;
/// Or after this many for a large maze, whose flaws are seldom seen and whose grading is slow.
const ROUNDS_IF_LARGE: u32 = 2;
const LARGE: f64 = 4_000.0;
/// A batch has about this many cells in all, within the bounds below.
const CELLS_IN_A_BATCH: f64 = 54_000.0;
const BATCH: std::ops::RangeInclusive<f64> = 1.0..=64.0;
/// Ice and portals are composed by a search of their own, which is this many times as slow.
const COST_OF_RULES: f64 = 60.0;
/// Likewise for making and solving a maze with keys or crossings.
const COST_OF_KEYS_OR_CROSSINGS: f64 = 2.5;
/// Grading is most of the work, so beyond these few only the promising are graded.
const ALWAYS_GRADED: usize = 3;
const GOOD_ENOUGH: f64 = 0.3;
const ACCEPTABLE: f64 = 5.0;
/// For each grade that a maze is off by. It outweighs all flaws together.
const WRONG_GRADE: f64 = 100.0;
/// The search chooses no size past this many cells.
const MOST_CELLS: f64 = 160_000.0;
/// Larger puzzles of ice and portals are slower to make, and no harder.
const MOST_CELLS_WITH_RULES: f64 = 1_200.0;
/// A route's length grows as about this power of the number of cells.
const ROUTE_GROWTH: f64 = 0.75;

/// What is wanted of a maze.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    /// A maze of another grade will not do.
    pub grade: Option<u8>,
    /// Unless this is set, for a word: its letters allow only some grades, and it has no stand-in.
    pub takes_nearest_grade: bool,
    /// The points within that grade to come near.
    pub points: Option<f64>,
    /// The length of route to come near.
    pub length: Option<f64>,
    /// A shorter route would be a step back.
    pub least_length: usize,
    /// The size to try first.
    pub cells: f64,
    /// Whether to try no other.
    pub keeps_size: bool,
}

impl Target {
    /// The points `share` of the way through a grade.
    pub fn points_at(grade: u8, share: f64) -> f64 {
        let least = if grade <= 1 { 3.0 } else { Effort::start_of_grade(grade) as f64 };
        least * (Effort::start_of_grade(grade + 1) as f64 / least).powf(share)
    }

    pub fn for_silhouette(
        silhouette: &Silhouette,
        recipe: &Recipe,
        rows: Option<u32>,
        grade: Option<u8>,
    ) -> Self {
        let points = grade.map(|grade| Self::points_at(grade, 0.5));
        let rows = rows.map(|rows| if recipe.blocks { rows / 2 } else { rows });
        let floors = f64::from(recipe.floors);
        let cells = match (rows, points) {
            (Some(rows), _) => floors * silhouette.cells_in_rows(recipe.shape, rows),
            (None, Some(points)) => 2.0 * points,
            (None, None) => floors * silhouette.usual_cells(recipe.shape),
        };
        // A word's route should wander through its letters, past few deep dead ends.
        let is_easy_word = silhouette.text().is_some() && grade.is_none();
        Self {
            grade,
            takes_nearest_grade: silhouette.text().is_some(),
            points: points.or(is_easy_word.then_some(cells / 12.0)),
            length: is_easy_word.then_some(0.42 * cells),
            least_length: 0,
            cells,
            keeps_size: rows.is_some() || grade.is_none(),
        }
    }

    pub fn not_found(&self) -> Error {
        match self.grade {
            Some(grade) => failure!(GradeNotFound, "puzzle-not-found", grade = grade)
                .with_remedy("other-grade"),
            None => failure!(Unsupported, "book-no-route"),
        }
    }

    fn penalty_for_length(&self, length: usize) -> f64 {
        let step_back = if length < self.least_length { 0.35 } else { 0.0 };
        step_back + 5.0 * misfit(length as f64, self.length)
    }
}

/// How far apart two amounts are, as the size of the logarithm of their ratio.
fn misfit(found: f64, wanted: Option<f64>) -> f64 {
    wanted.map_or(0.0, |wanted| (found.max(1.0) / wanted).ln().abs())
}

fn median(values: &[f64]) -> Option<f64> {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).map(|value| value.max(1.0))
}

pub(crate) struct Search<'a> {
    pub seed: u64,
    /// False for a maze that the book has already.
    pub is_new: &'a dyn Fn(&Maze) -> bool,
    /// How many times as wide as they must be a maze's corridors would print.
    pub room: &'a dyn Fn(Subject<'_>) -> f64,
}

/// What one round found.
#[derive(Default)]
struct Batch {
    lengths: Vec<f64>,
    points: Vec<f64>,
    /// Set if the mazes were too fine for the page, and so not looked at.
    lack_of_room: Option<f64>,
    error: Option<mazewing_core::Error>,
}

/// The best maze so far, and its penalty.
type Best = Option<(f64, Puzzle)>;

/// The size and the loops of the next batch.
struct Steering {
    cells: f64,
    fewest: f64,
    most: f64,
    loops: u8,
    /// Loops make a silhouette easier once it can be no smaller.
    may_open_loops: bool,
}

impl Steering {
    fn new(template: &Template, target: &Target) -> Self {
        let keeps_size = target.keeps_size || matches!(template.outline, TemplateOutline::Fixed);
        let fewest = if keeps_size { target.cells } else { template.fewest_cells() };
        let limit = if template.recipe.has_rules() { MOST_CELLS_WITH_RULES } else { MOST_CELLS };
        let most = if keeps_size { fewest } else { limit.max(fewest) };
        Self {
            cells: target.cells.clamp(fewest, most),
            fewest,
            most,
            loops: template.recipe.loops,
            may_open_loops: target.grade.is_some()
                && matches!(template.outline, TemplateOutline::Silhouette(_)),
        }
    }

    /// Learns from a batch, and tells whether another could do better.
    fn steer(&mut self, batch: &Batch, target: &Target, round: u32, has_found: bool) -> bool {
        if let Some(room) = batch.lack_of_room {
            self.most = 0.97 * self.cells * room * room;
            self.cells = self.most;
            return self.most >= self.fewest;
        }
        let Some(length) = median(&batch.lengths) else {
            // Too small for its keys or its puzzle.
            self.cells = self.most.min(1.5 * self.cells);
            return true;
        };
        let too_hard =
            median(&batch.points).zip(target.points).map_or(1.0, |(found, wanted)| found / wanted);
        let is_hopeless = self.cells >= self.most && too_hard < 0.25 && round > 2;
        if !has_found && is_hopeless {
            return false;
        }
        if !has_found && self.may_open_loops && self.cells <= self.fewest && too_hard > 1.5 {
            self.loops = (self.loops + 20).min(100);
        }
        // The grade is a must and the length a wish, which is dropped if it stands in the way.
        let too_large = match target.length.filter(|_| has_found || round < 3) {
            Some(wanted) => ((length / wanted).powf(1.0 / ROUTE_GROWTH) * too_hard).sqrt(),
            None => too_hard,
        };
        let wanted = self.cells / too_large.powf(0.7).clamp(0.5, 2.0);
        // Laying a new grid over a silhouette is slow, and not worth a small change.
        if misfit(self.cells, Some(wanted)) > 0.08 {
            self.cells = wanted.clamp(self.fewest, self.most);
        }
        true
    }
}

impl Search<'_> {
    /// `None` if no maze of the grade turns up that has room on the page.
    pub fn run(&self, template: &Template, target: &Target) -> Result<Option<Puzzle>, Error> {
        let mut steering = Steering::new(template, target);
        let mut sized = template.sized(steering.cells)?;
        let mut best: Best = None;
        let mut refusal = None;
        for round in 0..ROUNDS {
            let cells = steering.cells;
            let recipe = sized.0.clone().loops(steering.loops);
            let batch =
                self.try_batch(&recipe, sized.1.as_ref(), target, cells, round, &mut best)?;
            let rounds = if cells > LARGE { ROUNDS_IF_LARGE } else { ROUNDS_TO_POLISH };
            let will_do = if cells > MOST_CELLS {
                f64::INFINITY
            } else if recipe.has_rules() || cells > CELLS_IN_A_BATCH || round + 1 >= rounds {
                ACCEPTABLE
            } else {
                GOOD_ENOUGH
            };
            let is_done = best.as_ref().is_some_and(|(penalty, _)| *penalty < will_do);
            let has_found = best.as_ref().is_some_and(|(penalty, _)| *penalty < WRONG_GRADE);
            if is_done || !steering.steer(&batch, target, round, has_found) {
                break;
            }
            if steering.cells != cells {
                sized = template.sized(steering.cells)?;
            }
            refusal = batch.error.filter(|_| batch.lengths.is_empty());
        }
        match (best, refusal) {
            (Some((_, puzzle)), _) => Ok(Some(Puzzle { code: puzzle.maze.code().ok(), ..puzzle })),
            (None, Some(error)) => Err(error.into()),
            (None, None) => Ok(None),
        }
    }

    /// Portals are slow to place, and add little to the points of the walls that they stand among.
    /// So with them, this is the first of a few seeds whose walls come near the grade.
    fn promising_seed(&self, recipe: &Recipe, target: &Target, attempt: u64) -> u64 {
        const CANDIDATES: u64 = 12;
        const POINTS_FOR_A_PAIR: u64 = 45;
        // Seeds of 32 bits keep the codes short.
        let seed =
            |candidate: u64| mix(mix(self.seed).wrapping_add(candidate << 32 | attempt)) >> 32;
        let Some(grade) = target.grade.filter(|_| recipe.portals > 0 && recipe.ice == 0) else {
            return seed(0);
        };
        let gain = POINTS_FOR_A_PAIR * u64::from(recipe.portals);
        let least = Effort::start_of_grade(grade).saturating_sub(gain);
        let suitable = least..Effort::start_of_grade(grade + 1) * 3 / 4;
        let promises = |&seed: &u64| {
            let walls = recipe.clone().portals(0).seed(seed).generate();
            let effort = walls.and_then(|maze| maze.effort());
            effort.is_ok_and(|effort| effort.is_some_and(|it| suitable.contains(&it.points)))
        };
        (0..CANDIDATES).map(seed).find(promises).unwrap_or(seed(0))
    }

    fn try_batch(
        &self,
        recipe: &Recipe,
        artwork: Option<&Artwork>,
        target: &Target,
        cells: f64,
        round: u32,
        best: &mut Best,
    ) -> Result<Batch, Error> {
        let cost = if recipe.has_rules() {
            COST_OF_RULES * cells
        } else if recipe.keys > 0 || recipe.weave > 0 {
            COST_OF_KEYS_OR_CROSSINGS * cells
        } else {
            cells
        };
        let count = (CELLS_IN_A_BATCH / cost).clamp(*BATCH.start(), *BATCH.end()) as u64;
        let mut batch = Batch::default();
        let mut judge = None;
        for attempt in 0..count {
            let seed = self.promising_seed(recipe, target, u64::from(round) << 16 | attempt);
            let maze = match recipe.clone().seed(seed).generate() {
                Ok(maze) => maze,
                Err(error)
                    if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Invalid) =>
                {
                    batch.error = Some(error);
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            if judge.is_none() {
                let artwork = artwork.map(|artwork| &*artwork.0);
                let room = (self.room)(Subject { artwork, ..Subject::from(&maze) });
                if room < 1.0 {
                    batch.lack_of_room = Some(room);
                    break;
                }
            }
            let judge = judge.get_or_insert_with(|| Judge::new(&maze));
            let Some(route) = maze.shortest_route()? else { continue };
            let length = route.steps().count();
            batch.lengths.push(length as f64);

            let to_beat = best.as_ref().map_or(f64::INFINITY, |best| best.0);
            let mut penalty = target.penalty_for_length(length);
            if penalty < to_beat {
                penalty += judge.penalty(&maze, &route);
            }
            let is_sample = batch.points.len() < ALWAYS_GRADED;
            if penalty >= to_beat && !is_sample {
                continue;
            }
            let Some(effort) = maze.effort()? else { continue };
            if is_sample || to_beat >= WRONG_GRADE {
                batch.points.push(effort.points as f64);
            }
            penalty += 0.4 * misfit(effort.points as f64, target.points);
            let grades_off = target.grade.map_or(0, |grade| grade.abs_diff(effort.grade()));
            penalty += WRONG_GRADE * f64::from(grades_off);
            if (grades_off == 0 || target.takes_nearest_grade)
                && penalty < to_beat
                && (self.is_new)(&maze)
            {
                let artwork = artwork.cloned();
                let (grade, points) = (effort.grade(), effort.points);
                *best = Some((penalty, Puzzle { maze, artwork, route, grade, points, code: None }));
                if penalty < GOOD_ENOUGH || (recipe.has_rules() && penalty < ACCEPTABLE) {
                    break;
                }
            }
        }
        Ok(batch)
    }
}

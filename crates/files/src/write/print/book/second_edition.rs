//! Mazes that rise smoothly through a book.
//!
//! A buyer sees the length of a route, not its grade. So each maze is given a length to come near,
//! on a curve through the lengths that this book's recipe typically has where each grade begins.

use mazewing_core::internal::mix;
use mazewing_core::{Grid, Maze, Recipe, Shape, Sizing, phrase};
use mazewing_draw::page::{Subject, floors_in_a_row};
use mazewing_draw::point;

use super::first_edition;
use super::layout::Layout;
use super::limits::check_cells;
use super::options::{BookOptions, Twist, in_turn};
use crate::error::failure;
use crate::write::print::length::POINTS_IN_A_MM;
use crate::write::print::puzzle::{Puzzle, Search, Target, Template, TemplateOutline};
use crate::write::print::setup::PENCIL;
use crate::write::print::{Artwork, Silhouette};
use crate::{Error, Warning};

/// The corridors of the first grades, in millimetres: a crayon in a small hand needs more room.
const CRAYON_WIDTHS: [f64; 3] = [6.0, 5.0, 3.5];
/// Keys and portals must be large enough to tell apart.
const WIDTH_FOR_ITEMS: f64 = 3.5 * POINTS_IN_A_MM;
/// Mazes of ice past this grade are too rare to search for.
const HARDEST_ICE: u8 = 8;
/// Each grade's routes are at least this many times as long as those of the grade before.
const LEAST_RISE: f64 = 1.25;

/// The size and the length of route that are typical at some number of points.
#[derive(Clone, Copy)]
struct Typical {
    cells: f64,
    length: f64,
}

/// What the choice of one maze passes on to the next.
#[derive(Clone, Default)]
pub(super) struct Chooser {
    /// Where each grade begins, from 1, and where 10 ends. Each is measured when first needed.
    grade_starts: [Option<Typical>; 11],
    /// The numbers of the mazes that had to do without their silhouette or their twist.
    simplified: Vec<usize>,
    /// The numbers of the words that have another grade than was asked.
    off_grade: Vec<usize>,
}

impl Chooser {
    pub fn next(
        &mut self,
        contents: &BookOptions,
        layout: &Layout,
        earlier: &[Puzzle],
    ) -> Result<Puzzle, Error> {
        let index = earlier.len();
        let choices = choices_for(contents, layout, index);
        let cells_so_far: u64 = earlier.iter().map(|puzzle| puzzle.maze.grid().cell_count()).sum();
        if let TemplateOutline::Fixed = choices[0].template.outline {
            let cells = cells_of(&choices[0].template.recipe)?;
            check_cells(cells, cells * u64::from(contents.count))?;
        }

        // The corridor that would be best, then the least for a pencil, then any.
        let best_width = match contents
            .grade_of(index)
            .and_then(|grade| CRAYON_WIDTHS.get(usize::from(grade) - 1))
        {
            Some(width) => width * POINTS_IN_A_MM,
            None => PENCIL,
        };
        let mut widths =
            if contents.keeps_size() { vec![0.0] } else { vec![best_width, PENCIL, 0.0] };
        widths.dedup();
        // What was asked for matters more than the width of a crayon, but less than that of a pencil.
        let mut attempts: Vec<_> = widths
            .iter()
            .flat_map(|&width| choices.iter().map(move |choice| (width, choice)))
            .collect();
        attempts.sort_by_key(|&(width, choice)| (width == 0.0, choice.is_simplified));

        let is_new = |maze: &Maze| earlier.iter().all(|puzzle| puzzle.maze != *maze);
        let mut target = None;
        for (width, choice) in attempts {
            let Template { recipe, outline } = &choice.template;
            let has_items = recipe.keys > 0 || recipe.portals > 0;
            let width = if has_items && width > 0.0 { width.max(WIDTH_FOR_ITEMS) } else { width };
            // The slack is for ends that differ from maze to maze.
            let room = |subject: Subject<'_>| layout.corridor(index, subject) / (1.01 * width);
            let seed = mix(contents.recipe.seed).wrapping_add(index as u64);
            let target = target.insert(self.target(contents, layout, &choice.template, earlier)?);
            let search = Search { seed, is_new: &is_new, room: &room };
            let Some(mut puzzle) = search.run(&choice.template, target)? else { continue };
            if let TemplateOutline::Fixed = outline {
                puzzle.artwork = Artwork::of_mask(&puzzle.maze);
            }
            let cells = puzzle.maze.grid().cell_count();
            check_cells(cells, cells + cells_so_far)?;
            self.simplified.extend(choice.is_simplified.then_some(index + 1));
            let is_off_grade = target.grade.is_some_and(|grade| grade != puzzle.grade);
            self.off_grade.extend(is_off_grade.then_some(index + 1));
            return Ok(puzzle);
        }
        if contents.silhouettes.is_empty() && contents.twists.is_empty() {
            // A grade that is rare at this size takes more seeds, and leaves no choice among them.
            return first_edition::next(contents, layout, earlier);
        }
        match target.filter(|target| target.grade.is_some()) {
            Some(target) if index == 0 || contents.grade_of(index - 1) != target.grade => {
                Err(target.not_found())
            }
            _ => {
                Err(failure!(Unsupported, "book-runs-out", found = index)
                    .with_remedy("fewer-mazes"))
            }
        }
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let simplified = self.simplified.first().map(|first| {
            phrase!("book-simplified", count = self.simplified.len(), first = first)
                .with_remedy("fewer-on-a-page")
        });
        let off_grade = self
            .off_grade
            .first()
            .map(|first| phrase!("book-off-grade", count = self.off_grade.len(), first = first));
        simplified.into_iter().chain(off_grade).map(Warning)
    }

    fn target(
        &mut self,
        contents: &BookOptions,
        layout: &Layout,
        template: &Template,
        earlier: &[Puzzle],
    ) -> Result<Target, Error> {
        let index = earlier.len();
        let grade = contents.grade_of(index);
        let takes_nearest_grade = is_a_word(template);
        if contents.keeps_size() {
            let recipe = &template.recipe;
            return Ok(match &template.outline {
                TemplateOutline::Silhouette(silhouette) => {
                    let rows = (contents.sizing == Sizing::Keep).then_some(recipe.rows);
                    Target::for_silhouette(silhouette, recipe, rows, grade)
                }
                _ => Target {
                    grade,
                    takes_nearest_grade,
                    points: grade
                        .map(|grade| Target::points_at(grade, share_of_grade(contents, index))),
                    length: None,
                    least_length: 0,
                    cells: cells_of(recipe)? as f64,
                    keeps_size: true,
                },
            });
        }
        let grade = grade.unwrap_or(1);
        let share = share_of_grade(contents, index);
        if template.recipe.has_rules() {
            // Ice and portals are hard for their ideas, with routes far shorter than a plain maze's.
            let grade = if template.recipe.ice > 0 { grade.min(HARDEST_ICE) } else { grade };
            let points = Target::points_at(grade, 0.5);
            // Fitted to the grades of sample mazes from 6 to 26 cells a side.
            let cells =
                if template.recipe.ice > 0 { 5.5 * points.powf(0.65) } else { 40.0 + 1.2 * points };
            return Ok(Target {
                grade: Some(grade),
                takes_nearest_grade,
                points: Some(points),
                length: None,
                least_length: 0,
                cells,
                keeps_size: false,
            });
        }
        let from = self.start_of(grade, contents, layout)?;
        let to = self.start_of(grade + 1, contents, layout)?;
        let between = |from: f64, to: f64| from * (to / from).powf(share);
        Ok(Target {
            grade: Some(grade),
            takes_nearest_grade,
            points: Some(Target::points_at(grade, 0.1 + 0.8 * share)),
            length: Some(between(from.length, to.length)),
            least_length: earlier
                .iter()
                .rev()
                .find(|puzzle| !puzzle.maze.has_rules())
                .map_or(0, Puzzle::length),
            cells: between(from.cells, to.cells),
            keeps_size: false,
        })
    }

    fn start_of(
        &mut self,
        grade: u8,
        contents: &BookOptions,
        layout: &Layout,
    ) -> Result<Typical, Error> {
        let slot = usize::from(grade) - 1;
        if let Some(typical) = self.grade_starts[slot] {
            return Ok(typical);
        }
        let mut typical = measure(contents, layout, Target::points_at(grade, 0.0))?;
        if let Some(before) = self.grade_starts[..slot].iter().flatten().last() {
            typical.length = typical.length.max(LEAST_RISE * before.length);
        }
        self.grade_starts[slot] = Some(typical);
        Ok(typical)
    }
}

/// How far through its grade the maze at `index` is, from 0 to 1.
fn share_of_grade(contents: &BookOptions, index: usize) -> f64 {
    let is_alike = |&other: &usize| contents.grade_of(other) == contents.grade_of(index);
    let before = (0..index).rev().take_while(is_alike).count();
    let after = (index + 1..contents.count as usize).take_while(is_alike).count();
    (before as f64 + 0.5) / (before + 1 + after) as f64
}

fn is_a_word(template: &Template) -> bool {
    matches!(&template.outline, TemplateOutline::Silhouette(silhouette) if silhouette.text().is_some())
}

fn cells_of(recipe: &Recipe) -> Result<u64, Error> {
    Ok(Grid::with_floors(recipe.shape, recipe.rows, recipe.cols, recipe.floors)?.cell_count())
}

/// Finds by trial the size at which the book's shapes typically earn these points.
fn measure(contents: &BookOptions, layout: &Layout, points: f64) -> Result<Typical, Error> {
    const ROUNDS: u64 = 4;
    const SAMPLES: usize = 15;
    const MOST_CELLS: f64 = 30_000.0;

    let mut typical = Typical { cells: 2.0 * points + 16.0, length: 14.0 };
    for round in 0..ROUNDS {
        let mut efforts = Vec::new();
        for sample in 0..SAMPLES {
            let template =
                in_a_frame(contents.recipe.clone().shape(contents.shape_of(sample)), layout);
            let recipe = template.sized(typical.cells.max(template.fewest_cells()))?.0;
            // A size too small for the recipe's items is a sample less.
            let Ok(maze) = recipe.seed(mix(round << 8 | sample as u64)).generate() else {
                continue;
            };
            let length = maze.shortest_route()?.map(|route| route.steps().count());
            efforts.extend(maze.effort()?.zip(length));
        }
        // Both amounts scatter by factors, so their geometric means are what is typical.
        let mean = |amount: fn(&(mazewing_core::internal::Effort, usize)) -> f64| {
            let logarithms = efforts.iter().map(|effort| amount(effort).max(1.0).ln());
            (logarithms.sum::<f64>() / efforts.len().max(1) as f64).exp()
        };
        let growth = (points / mean(|(effort, _)| effort.points as f64)).powf(0.7).clamp(0.4, 2.5);
        let cells = (typical.cells * growth).clamp(20.0, MOST_CELLS);
        let length = mean(|&(_, length)| length as f64) * (cells / typical.cells).powf(0.75);
        typical = Typical { cells, length: length.max(12.0) };
    }
    Ok(typical)
}

/// One way to make a maze of the book.
struct Choice {
    template: Template,
    /// Whether it lacks the silhouette or the twist that was asked for.
    is_simplified: bool,
}

/// The ways to make the maze at `index`, best first.
fn choices_for(contents: &BookOptions, layout: &Layout, index: usize) -> Vec<Choice> {
    let twist = in_turn(&contents.twists, index).copied().unwrap_or_default();
    let grade = contents.grade_of(index).unwrap_or(4);
    let own_shape = contents.shape_of(index);
    let mask = contents.recipe.mask.as_ref().filter(|_| !contents.keeps_size());
    let silhouette =
        in_turn(&contents.silhouettes, index).cloned().or(mask.map(Silhouette::of_mask));
    let is_word = silhouette.as_ref().is_some_and(|silhouette| silhouette.text().is_some());

    let choice = |shape: Shape, silhouette: Option<&Silhouette>, twist: Twist, is_simplified| {
        let shape = if is_word && shape == Shape::Circle { Shape::Square } else { shape };
        let recipe = twist.added_to(contents.recipe.clone().shape(shape), grade);
        let template = match silhouette {
            Some(silhouette) => {
                Template { recipe, outline: TemplateOutline::Silhouette(silhouette.clone()) }
            }
            None if contents.keeps_size() => {
                let sized = first_edition::recipe_for(contents, layout, recipe.shape);
                Template { recipe: twist.added_to(sized, grade), outline: TemplateOutline::Fixed }
            }
            None => in_a_frame(recipe, layout),
        };
        Choice { template, is_simplified }
    };
    if contents.keeps_size() {
        return vec![choice(own_shape, silhouette.as_ref(), twist, false)];
    }
    let mut fallbacks = vec![(silhouette.as_ref(), twist)];
    if !is_word {
        fallbacks.push((None, twist));
    }
    fallbacks.push((silhouette.as_ref().filter(|_| is_word), Twist::Plain));
    fallbacks.dedup();
    let mut choices: Vec<Choice> = Vec::new();
    for (rank, &(silhouette, twist)) in fallbacks.iter().enumerate() {
        let mut shapes = Vec::new();
        // Squares and hexagons fit most maze into a frame for the width of their corridors.
        for shape in [own_shape, Shape::Square, Shape::Hex] {
            let choice = choice(shape, silhouette, twist, rank > 0);
            let recipe = &choice.template.recipe;
            if !shapes.contains(&recipe.shape) && (shapes.is_empty() || recipe.check().is_ok()) {
                shapes.push(recipe.shape);
                choices.push(choice);
            }
        }
    }
    choices
}

/// `recipe` in the proportions of a frame, or of each floor's part of one.
fn in_a_frame(mut recipe: Recipe, layout: &Layout) -> Template {
    let room = layout.room_within_marks(recipe.shape);
    let across = floors_in_a_row(recipe.floors, point(24.0, 24.0), room);
    let aspect =
        (room.x / f64::from(across)) / (room.y / f64::from(recipe.floors.div_ceil(across)));
    recipe.mask = None;
    Template { recipe, outline: TemplateOutline::Frame(aspect.clamp(0.25, 4.0)) }
}

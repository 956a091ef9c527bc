//! The grader, and the search for a grade.

use mazewing_core::internal::{Rng, Stream};
use mazewing_core::{ErrorKind, Generator, Maze, Recipe, Shape, Sizing};

fn mean_grade(recipe: &Recipe) -> f64 {
    let grade =
        |seed| recipe.clone().seed(seed).generate().unwrap().measure().unwrap().difficulty.unwrap();
    (0..20).map(|seed| f64::from(grade(seed))).sum::<f64>() / 20.0
}

#[test]
fn a_binary_tree_grades_well_below_a_backtracker() {
    for side in [15, 30, 60] {
        let plain = Recipe::new(side, side);
        let (easy, hard) =
            (mean_grade(&plain.clone().generator(Generator::BinaryTree)), mean_grade(&plain));
        assert!(easy + 2.0 <= hard, "{easy} and {hard} at {side}");
    }
}

#[test]
fn size_alone_earns_nothing() {
    let field = Maze::from_blocks(80, 80, |_, _| false).unwrap();
    let snake = Maze::from_blocks(81, 81, |row, col| {
        row % 2 == 1 && col != if row % 4 == 1 { 80 } else { 0 }
    })
    .unwrap();
    assert_eq!([field, snake].map(|maze| maze.measure().unwrap().difficulty), [Some(1); 2]);
}

#[test]
fn blocks_grade_like_the_thin_walls_that_they_stand_for() {
    let (thin, blocks) =
        (mean_grade(&Recipe::new(20, 20)), mean_grade(&Recipe::new(41, 41).blocks(true)));
    assert!((thin - blocks).abs() < 0.6, "{thin} and {blocks}");
}

#[test]
fn every_grade_is_reached_on_every_shape() {
    let shapes = Shape::ALL.iter().map(|&shape| Recipe::new(20, 20).shape(shape));
    let others = [
        Recipe::new(21, 31).blocks(true),
        Recipe::new(20, 20).generator(Generator::Kruskal).floors(2),
    ];
    for (recipe, grade) in
        shapes.chain(others).flat_map(|it| (1..=10).map(move |grade| (it.clone(), grade)))
    {
        let maze = recipe
            .generate_graded(grade, Sizing::Choose)
            .unwrap_or_else(|error| panic!("{error}: {recipe:?}"));
        assert_eq!(maze.measure().unwrap().difficulty, Some(grade));
        assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
    }
}

#[test]
fn a_kept_size_is_kept_or_the_grade_is_refused() {
    let maze = Recipe::new(14, 19).generate_graded(5, Sizing::Keep).unwrap();
    assert_eq!(
        (maze.grid().rows(), maze.grid().cols(), maze.measure().unwrap().difficulty),
        (14, 19, Some(5))
    );
    let refusal =
        |grade| Recipe::new(4, 4).generate_graded(grade, Sizing::Keep).unwrap_err().kind();
    assert_eq!(
        [10, 0, 11].map(refusal),
        [ErrorKind::GradeNotFound, ErrorKind::Invalid, ErrorKind::Invalid]
    );
}

/// The search skips mazes by bounds on their par, which must never skip one of the grade.
#[test]
fn with_items_the_search_finds_the_first_maze_that_has_the_grade() {
    for (size, keys, nectar, loops) in [(6, 1, 7, 0), (9, 2, 8, 30), (12, 0, 9, 100), (8, 3, 0, 0)]
    {
        let recipe = Recipe::new(size, size).keys(keys).nectar(nectar).loops(loops).seed(5);
        let mut seeds = Rng::new(recipe.seed, Stream::Search);
        let mut next = recipe.clone();
        let mut grades_met = Vec::new();
        for _ in 0..40 {
            if let Ok(maze) = next.generate() {
                let grade = maze.measure().unwrap().difficulty.unwrap();
                if !grades_met.contains(&grade) {
                    grades_met.push(grade);
                    assert_eq!(recipe.generate_graded(grade, Sizing::Keep).unwrap(), maze);
                }
            }
            next.seed = seeds.word() >> 32;
        }
        assert!(grades_met.len() > 1, "{recipe:?}");
    }
}

#[test]
fn a_grade_far_beyond_a_small_maze_full_of_items_is_refused_with_the_grades_met() {
    let recipe = Recipe::new(10, 10).nectar(12).keys(4).seed(1);
    let error = recipe.generate_graded(10, Sizing::Keep).unwrap_err();
    assert!(error.to_string().contains("these choices gave 4 to 6"), "{error}");
}

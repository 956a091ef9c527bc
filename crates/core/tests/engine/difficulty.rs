//! The grader, and the search for a grade.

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

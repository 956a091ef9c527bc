//! Sets of mazes with answers.

use std::collections::BTreeSet;

use mazewing_core::{Dataset, Ends, Maze, Recipe, Shape};

use crate::oracle::Graph;

#[test]
fn examples_differ_have_true_answers_and_come_back_from_their_codes() {
    let recipes = [
        Recipe::new(6, 6),
        Recipe::new(13, 13).blocks(true).loops(50),
        Recipe::new(7, 7).shape(Shape::Hex).loops(100).ends(Ends::Random),
    ];
    for recipe in recipes {
        let mut codes = BTreeSet::new();
        let mut unsolvable = 0;
        for example in Dataset::new(recipe).moves(6..=12).unsolvable(25).take(200) {
            let example = example.unwrap();
            let maze = &example.maze;
            let moves = example.route.map(|route| route.moves() as f64);
            assert_eq!(moves, Graph::of(maze).shortest(maze.start(), maze.goals()));
            assert!(moves.is_none_or(|moves| (6.0..=12.0).contains(&moves)));
            assert_eq!(&Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
            assert!(codes.insert(maze.code().unwrap()));
            unsolvable += usize::from(moves.is_none());
        }
        assert!((30..70).contains(&unsolvable), "{unsolvable}");
    }
}

#[test]
fn what_cannot_be_had_is_refused() {
    // Two cells by two have four perfect mazes.
    let mut tiny = Dataset::new(Recipe::new(2, 2));
    assert!(tiny.by_ref().take(4).all(|example| example.is_ok()));
    assert_eq!(tiny.next().unwrap().unwrap_err().phrase().id, "dataset-exhausted");
    let error = Dataset::new(Recipe::new(3, 3)).moves(20..=30).next().unwrap().unwrap_err();
    assert_eq!(error.phrase().id, "dataset-moves-unreachable");
}

//! Share codes restore the same mazes for ever.

use std::collections::HashSet;

use mazewing_core::internal::fingerprint;
use mazewing_core::{Ends, Generator, Item, Key, Maze, Recipe, Rule, Shape, Sizing};

/// The words before the arrow, and the hash after it.
fn entries() -> impl Iterator<Item = (Vec<&'static str>, &'static str)> {
    let lines = include_str!("../golden.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| line.split_once(" -> ").unwrap())
        .map(|(left, hash)| (left.split(' ').collect(), hash))
}

fn recipes() -> Vec<Recipe> {
    entries().filter_map(|(words, _)| Recipe::from_code(words[0]).ok()).collect()
}

#[test]
fn every_code_gives_the_maze_that_it_always_gave() {
    let mut unfinished = String::new();
    for (words, hash) in entries() {
        let graded = |code, grade: &str, sizing| {
            Recipe::from_code(code)?.generate_graded(grade.parse().unwrap(), sizing)
        };
        let maze = match words[..] {
            [code] => Maze::from_code(code),
            [code, "difficulty", grade, "keep"] => graded(code, grade, Sizing::Keep),
            [code, "difficulty", grade, "choose"] => graded(code, grade, Sizing::Choose),
            _ => panic!("{words:?} is no entry"),
        };
        let found = format!("{:016x}", fingerprint(&maze.unwrap()));
        match hash {
            "?" => unfinished += &format!("{} -> {found}\n", words.join(" ")),
            _ => assert_eq!(found, hash, "{words:?}"),
        }
    }
    assert!(unfinished.is_empty(), "complete these lines of golden.txt:\n{unfinished}");
}

#[test]
fn every_choice_has_an_entry() {
    let recipes = recipes();
    let pairs: HashSet<_> = recipes.iter().map(|recipe| (recipe.generator, recipe.shape)).collect();
    let mut missing = String::new();
    for (&generator, &shape) in
        Generator::ALL.iter().flat_map(|it| Shape::ALL.iter().map(move |shape| (it, shape)))
    {
        if pairs.contains(&(generator, shape)) {
            assert!(generator.supports(shape), "{generator} on {shape}");
        } else if generator.supports(shape) {
            let code = Recipe::new(9, 9).generator(generator).shape(shape).code().unwrap();
            missing += &format!("{code} -> ?\n");
        }
    }
    assert!(missing.is_empty(), "append these lines to golden.txt, and run again:\n{missing}");
    assert!(Rule::ALL.iter().all(|&rule| recipes.iter().any(|recipe| recipe.rule == rule)));
    assert!(Ends::ALL.iter().all(|&ends| recipes.iter().any(|recipe| recipe.ends == Some(ends))));
}

#[test]
fn codes_mean_what_they_always_meant() {
    let recipe =
        Recipe::new(12, 16).shape(Shape::Hex).generator(Generator::Wilson).loops(20).seed(7);
    assert_eq!(recipe.code().unwrap(), "MZ13H0EA0000000Z5009FXS");

    let rows = ["  #  ", "#   #", "  #  "];
    let mut maze =
        Maze::from_blocks(3, 5, |row, col| rows[row as usize].as_bytes()[col as usize] == b'#')
            .unwrap();
    maze.add_goal(maze.locate((0, 4)).unwrap());
    maze.place_item(maze.locate((2, 0)).unwrap(), Item::Key(Key::Star)).unwrap();
    maze.place_item(maze.locate((1, 2)).unwrap(), Item::Gate(Key::Star)).unwrap();
    assert_eq!(
        Maze::from_code("MZ1MRRV0CSJP8S30C1G64R30C5G64RB2C1JE403JV0CT9YD4047N9D").unwrap(),
        maze
    );
}

//! The mazes that a seed gives to a book, a silhouette and a word.

use mazewing_core::internal::fingerprint;
use mazewing_core::{Maze, Recipe, Shape};
use mazewing_files::WriteOptions;
use mazewing_files::print::{Book, BookOptions, PageOptions, Silhouette, Story, Twist};

fn book(kind: &str, recipe: Recipe) -> Vec<Maze> {
    let mut contents = BookOptions::new(recipe);
    contents.count = 5;
    contents.difficulty = Some(1..=5);
    match kind {
        "plain" => {}
        "shapes" => contents.shapes = Shape::ALL.to_vec(),
        "twists" => contents.twists = Twist::ALL.to_vec(),
        "stories" => contents.stories = vec![Story::named("bee").unwrap()],
        name => contents.silhouettes = vec![Silhouette::named(name).unwrap()],
    }
    let mut book = Book::new(&contents, &WriteOptions::default()).unwrap();
    while book.advance().unwrap() {}
    book.mazes().cloned().collect()
}

fn hashes(name: &str) -> String {
    let recipe = Recipe::new(20, 20).seed(1);
    let filling = |silhouette: Silhouette| silhouette.generate(&recipe, None, None).unwrap().0;
    let mazes = match name.split_once(':').unwrap() {
        ("book", kind) => book(kind, recipe),
        ("word", text) => vec![filling(Silhouette::word(text, &PageOptions::default()).unwrap())],
        (_, name) => vec![filling(Silhouette::named(name).unwrap())],
    };
    mazes.iter().map(|maze| format!("{:016x}", fingerprint(maze))).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_line_still_holds() {
    let lines = include_str!("../golden.txt").lines().filter(|line| !line.starts_with('#'));
    let changed: Vec<String> = lines
        .filter_map(|line| line.split_once(" -> "))
        .map(|(name, expected)| (name, expected, hashes(name)))
        .filter(|(_, expected, found)| expected != found)
        .map(|(name, _, found)| format!("{name} -> {found}"))
        .collect();
    assert!(changed.is_empty(), "these now differ:\n{}", changed.join("\n"));
}

//! Every recipe gives the maze that it promises.

use mazewing_core::internal::BlockRows;
use mazewing_core::{Ends, ErrorKind, Generator, Mask, Maze, Position, Recipe, Shape};

use crate::oracle::Graph;
use crate::samples::{any, rng, structures};

fn check(recipe: &Recipe) -> (Maze, Graph) {
    let maze = recipe.generate().unwrap_or_else(|error| panic!("{error}: {recipe:?}"));
    let graph = Graph::of(&maze);
    assert_eq!(graph.regions(), 1, "{recipe:?}");
    let is_for_contests = recipe.generator == Generator::Micromouse;
    assert!(
        recipe.loops > 0
            || recipe.generator.makes_blocks()
            || is_for_contests
            || graph.loops() == 0,
        "loops in {recipe:?}"
    );
    assert!(maze.goals().len() == 1 || is_for_contests, "{recipe:?}");
    let goal = maze.goals()[0];
    assert!(
        maze.is_open(maze.start()) && maze.is_open(goal) && goal != maze.start(),
        "the ends of {recipe:?}"
    );
    assert_eq!(maze.grid().rows(), recipe.rows);
    assert!(recipe.shape == Shape::Circle || maze.grid().cols() == recipe.cols);
    assert!(
        recipe.mask.is_some()
            || maze.is_blocks()
            || graph.links.len() as u64 == maze.grid().cell_count()
    );
    (maze, graph)
}

#[test]
fn every_combination_is_in_one_piece_and_perfect_unless_loops_are_asked_for() {
    let mut rng = rng(1);
    for &ends in Ends::ALL {
        for recipe in structures(&mut rng) {
            let (_, perfect) = check(&recipe.clone().ends(ends));
            let (_, braided) = check(&recipe.clone().ends(ends).loops(any(&mut rng, &[40, 100])));
            assert!(braided.loops() >= perfect.loops(), "{recipe:?}");
        }
    }
}

#[test]
fn the_smallest_sizes_work() {
    let mut rng = rng(2);
    for structure in structures(&mut rng).into_iter().filter(|recipe| recipe.mask.is_none()) {
        let least = if structure.blocks || structure.generator.makes_blocks() { 5 } else { 2 };
        for (rows, cols) in [(0, 0), (0, 1), (1, 0), (1, 1), (0, 9), (4, 0)] {
            let mut recipe = structure.clone().seed(rng.word()).ends(any(&mut rng, Ends::ALL));
            (recipe.rows, recipe.cols, recipe.loops) =
                (least + rows, least + cols, any(&mut rng, &[0, 100]));
            check(&recipe);
        }
    }
}

#[test]
fn block_generators_are_in_one_piece_at_every_small_size() {
    let mut rng = rng(3);
    for &generator in Generator::ALL.iter().filter(|generator| generator.makes_blocks()) {
        for (rows, cols) in (5..14).flat_map(|rows| (5..14).map(move |cols| (rows, cols))) {
            for &ends in Ends::ALL {
                check(&Recipe::new(rows, cols).generator(generator).ends(ends).seed(rng.word()));
            }
        }
    }
}

#[test]
fn any_mask_gives_one_piece_or_a_refusal() {
    let mut rng = rng(4);
    for mut recipe in structures(&mut rng).into_iter().filter(|recipe| recipe.mask.is_some()) {
        let (rows, cols, percent) =
            (1 + rng.below(14), 1 + rng.below(14), any(&mut rng, &[5, 30, 70]));
        recipe.mask =
            Mask::from_fn(rows, cols, |row, col| rng.chance(percent) || row + col == 0).ok();
        recipe.ends = Some(any(&mut rng, Ends::ALL));
        match recipe.generate() {
            Ok(_) => drop(check(&recipe)),
            Err(error) => assert_eq!(error.phrase().id, "mask-too-fine"),
        }
    }
}

#[test]
fn a_mask_of_the_grids_size_keeps_exactly_its_dots() {
    let ring = |row, col| !((2..5).contains(&row) && (2..7).contains(&col));
    let maze = Recipe::new(7, 9).mask(Mask::from_fn(7, 9, ring).unwrap()).generate().unwrap();
    for cell in maze.grid().cells() {
        let Position { row, col, .. } = maze.grid().position(cell);
        assert_eq!(maze.is_open(cell), ring(row, col));
    }
}

#[test]
fn a_pair_that_cannot_work_is_refused_with_those_that_can() {
    for (&generator, &shape) in
        Generator::ALL.iter().flat_map(|it| Shape::ALL.iter().map(move |shape| (it, shape)))
    {
        let result = Recipe::new(9, 9).generator(generator).shape(shape).generate();
        assert_eq!(result.is_ok(), generator.supports(shape));
        if let Err(error) = result {
            assert!(
                error.kind() == ErrorKind::Unsupported && error.to_string().contains("kruskal")
            );
        }
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for &shape in Shape::ALL {
        for side in [0, 1, 100_000, 10_000_000, u32::MAX] {
            let error = Recipe::new(side, side).shape(shape).floors(2).generate().unwrap_err();
            assert_eq!(error.kind(), if side < 2 { ErrorKind::Invalid } else { ErrorKind::Limit });
        }
    }
}

#[test]
fn farthest_ends_span_the_longest_route() {
    for mut recipe in
        structures(&mut rng(5)).into_iter().filter(|recipe| recipe.generator == Generator::Prim)
    {
        // An even number of blocks stretches one line of passages after the ends are placed.
        (recipe.rows, recipe.cols) = (recipe.rows | 1, recipe.cols | 1);
        let (maze, graph) = check(&recipe.ends(Ends::Farthest));
        let longest = graph
            .cells()
            .into_iter()
            .flat_map(|cell| graph.distances(cell).into_values())
            .reduce(f64::max);
        assert_eq!(graph.shortest(maze.start(), maze.goals()), longest);
    }
}

#[test]
fn block_mazes_have_just_the_two_classic_gaps() {
    let mut rng = rng(6);
    for &generator in
        Generator::ALL.iter().filter(|it| !matches!(it, Generator::Garden | Generator::Micromouse))
    {
        for (rows, cols) in
            [(5, 5), (6, 6), (7, 8), (20, 21), (9, 128), (6, 129), (8, 130), (5, 258)]
        {
            let (maze, graph) =
                check(&Recipe::new(rows, cols).generator(generator).blocks(true).seed(rng.word()));
            let roads = graph.cells().into_iter().map(|cell| maze.grid().position(cell));
            let gaps: Vec<_> =
                roads.filter(|at| at.row % (rows - 1) == 0 || at.col % (cols - 1) == 0).collect();
            assert_eq!(
                gaps,
                [Position::new(1, 0), Position::new(rows - 2, cols - 1)],
                "{generator}"
            );
            assert_eq!(
                [maze.start(), maze.goals()[0]].map(|end| maze.grid().position(end)),
                gaps[..]
            );
        }
    }
}

#[test]
fn streamed_rows_are_those_of_the_held_maze() {
    let lines = |mut rows: BlockRows<'_>| {
        std::iter::from_fn(|| rows.next_row().map(<[u64]>::to_vec)).collect::<Vec<_>>()
    };
    let mut rng = rng(7);
    for generator in [Generator::Eller, Generator::Sidewinder, Generator::BinaryTree] {
        for cols in [5, 6, 31, 32, 63, 64, 65, 127, 128, 129, 130, 200, 257] {
            for blocks in [false, true] {
                let recipe = Recipe::new(5 + rng.below(6), cols)
                    .generator(generator)
                    .blocks(blocks)
                    .seed(rng.word());
                let (maze, _) = check(&recipe);
                let streamed = BlockRows::from_stream(recipe.stream().unwrap().unwrap());
                assert_eq!(lines(streamed), lines(BlockRows::from_maze(&maze)), "{recipe:?}");
            }
        }
    }
    assert!(Recipe::new(9, 9).stream().unwrap().is_none());
    assert!(Recipe::new(9, 9).generator(Generator::Eller).loops(1).stream().unwrap().is_none());
}

#[test]
fn blocks_are_the_thin_walls_drawn_thick() {
    for cols in [2, 31, 32, 33, 64, 70] {
        let (thin, graph) =
            check(&Recipe::new(4, cols).loops(50).ends(Ends::Random).seed(cols.into()));
        let blocks = thin.to_blocks().unwrap();
        let place = |cell| thin.grid().position(cell);
        let mut expected = std::collections::BTreeSet::new();
        for (&cell, links) in &graph.links {
            let (here, others) = (place(cell), links.iter().map(|link| place(link.0)));
            expected.extend(
                others
                    .chain([here])
                    .map(|to| Position::new(here.row + to.row + 1, here.col + to.col + 1)),
            );
        }
        assert!(
            Graph::of(&blocks)
                .cells()
                .into_iter()
                .map(|block| blocks.grid().position(block))
                .eq(expected)
        );
    }
}

//! Whatever is written reads back.

use mazewing_core::{Generator, Grid, Maze, Recipe, Shape, Solver, Way};
use mazewing_files::{Format, WriteOptions, to_text, write, write_streamed};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::model::*;

const BLOCK_FORMATS: [Format; 3] = [Format::Blocks, Format::Csv, Format::Json];
const THIN_FORMATS: [Format; 3] = [Format::Lines, Format::Unicode, Format::Micromouse];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any walls at all, as blocks or thin, with any ends or those at the corners.
fn any_maze() -> impl Strategy<Value = Maze> {
    let size = (2..9u32, prop_oneof![8 => 2..9u32, 1 => 30..70u32]);
    let ends = (any::<Index>(), prop::collection::vec(any::<Index>(), 0..4));
    (size, 0..3usize, 0..=10u8, prop::collection::vec(0..10u8, 1200), ends).prop_map(
        |((rows, cols), kind, density, rolls, ends)| {
            let grid = Grid::new(Shape::Square, rows, cols).unwrap();
            let mut maze =
                if kind == 0 { Maze::solid(rows, cols) } else { Maze::walled(grid) }.unwrap();
            let cells: Vec<_> = grid.cells().collect();
            for (&cell, roll) in cells.iter().zip(rolls.chunks(2)) {
                maze.set_wall(cell, Way::EAST, roll[0] < density);
                maze.set_wall(cell, Way::SOUTH, roll[1] < density);
            }
            for (&cell, &roll) in cells.iter().zip(&rolls) {
                maze.set_solid(cell, [roll < density, false, roll == 0][kind]);
            }
            if let (start, [first, others @ ..]) = (ends.0, &ends.1[..]) {
                maze.set_start(*start.get(&cells));
                maze.set_goal(*first.get(&cells));
                others.iter().for_each(|goal| maze.add_goal(*goal.get(&cells)));
            } else if kind == 0 {
                maze.set_start(grid.cell((1, 0)).unwrap());
                maze.set_goal(grid.cell((rows - 2, cols - 1)).unwrap());
            }
            [&[maze.start()], maze.goals()]
                .concat()
                .into_iter()
                .for_each(|end| maze.set_solid(end, false));
            maze
        },
    )
}

fn written(maze: &Maze, format: Format, options: &WriteOptions) -> (Vec<u8>, bool) {
    let mut bytes = Vec::new();
    let warned = !write(maze, format, options, &mut bytes).unwrap().is_empty();
    (bytes, warned)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn walls_and_ends_read_back_with_or_without_a_route(maze in any_maze(), with_route: bool) {
        let (blocks, start_is_goal) = (maze.to_blocks().unwrap(), maze.goals().contains(&maze.start()));
        for format in [&BLOCK_FORMATS[..], &THIN_FORMATS, &[Format::Native]].concat() {
            let mut options = WriteOptions::default();
            if with_route && matches!(format, Format::Blocks | Format::Lines | Format::Unicode) {
                options.route = Solver::Bfs.solve(&maze).unwrap().into_route();
            }
            if format.holds(&maze) {
                let (bytes, warned) = written(&maze, format, &options);
                prop_assert_eq!(warned, start_is_goal && matches!(format, Format::Csv | Format::Json));
                let expected = if BLOCK_FORMATS.contains(&format) { &blocks } else { &maze };
                prop_assert!(warned || &sure(&bytes) == expected, "\n{}", String::from_utf8_lossy(&bytes));
            }
        }
    }

    #[test]
    fn movingai_keeps_the_walls_and_warns_of_the_ends(maze in any_maze()) {
        let (bytes, warned) = written(&maze, Format::MovingAi, &WriteOptions::default());
        let (reading, blocks) = (read_with(&bytes, &options(|_| {})), maze.to_blocks().unwrap());
        prop_assert_eq!(blocks_of(reading.maze()), blocks_of(&blocks));
        prop_assert!(warned || sure(&bytes) == blocks);
    }

    /// A title sends the same rows past the quick reader, to the general one.
    #[test]
    fn both_readers_of_plain_blocks_agree(maze in any_maze(), with_header: bool) {
        let text = to_text(&maze, Format::Blocks, &WriteOptions::default()).unwrap();
        let text = if with_header { &text } else { text.split_once('\n').unwrap().1 };
        let outcome = |text: &str| mazewing_files::read(text.as_bytes(), &options(|_| {})).ok().map(|it| (it.description(), it.into_maze()));
        if with_header || text.starts_with("##") {
            prop_assert_eq!(outcome(text), outcome(&format!("My title\n{text}")), "\n{}", text);
        }
    }
}

#[test]
fn generated_mazes_read_back() {
    for &generator in Generator::ALL {
        for seed in 0..12 {
            let recipe = Recipe::new(15 + seed as u32, 20)
                .generator(generator)
                .seed(seed)
                .blocks(seed % 2 == 0);
            let Ok(maze) = recipe.generate() else { continue };
            for format in BLOCK_FORMATS {
                assert_eq!(
                    sure(written(&maze, format, &WriteOptions::default()).0),
                    maze.to_blocks().unwrap()
                );
            }
        }
    }
}

#[test]
fn a_stream_gives_the_bytes_of_the_whole_maze() {
    for generator in [Generator::Eller, Generator::Sidewinder, Generator::BinaryTree] {
        for (rows, cols, blocks) in
            [(2, 2, false), (5, 64, false), (7, 131, false), (8, 130, true), (9, 9, true)]
        {
            let recipe = Recipe::new(rows, cols).generator(generator).blocks(blocks).seed(3);
            let (maze, options) = (recipe.generate().unwrap(), WriteOptions::default());
            for &format in Format::ALL.iter().filter(|&&format| format != Format::Png) {
                let mut bytes = Vec::new();
                match write_streamed(
                    recipe.stream().unwrap().unwrap(),
                    format,
                    &options,
                    &mut bytes,
                ) {
                    Ok(warnings) => {
                        assert_eq!((bytes, !warnings.is_empty()), written(&maze, format, &options));
                    }
                    Err(_) => {
                        assert!(bytes.is_empty() && !(format.can_stream() && format.holds(&maze)));
                    }
                }
            }
        }
    }
}

#[test]
fn a_walled_up_exit_reads_back() {
    let text = "4 5\n#####\n    #\n#   #\n#####\n";
    assert_eq!(
        written(&sure(text), Format::Blocks, &WriteOptions::default()),
        (text.into(), false)
    );
    assert!(written(&sure(text), Format::Csv, &WriteOptions::default()).1);
}

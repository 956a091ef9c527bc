//! Whatever is written reads back.

use mazewing_core::{Ends, Generator, Grid, Maze, Recipe, Shape, Solver, Way};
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
    let warnings = write(maze, format, options, &mut bytes).unwrap();
    // A maze that breaks the rules of a contest loses nothing by that.
    let warned = warnings.iter().any(|warning| !warning.phrase().id.starts_with("contest-"));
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

/// Every generator at small sizes, where a file has the least to go by, with every kind of ends.
fn generated_mazes(seeds: u64) -> impl Iterator<Item = Maze> {
    let sizes =
        [(2, 2), (2, 3), (3, 3), (4, 4), (5, 5), (5, 8), (6, 6), (7, 7), (11, 11), (16, 16)];
    let recipes = Generator::ALL.iter().flat_map(move |&generator| {
        sizes.map(|(rows, cols)| Recipe::new(rows, cols).generator(generator))
    });
    let varied = move |recipe: Recipe| {
        (0..seeds).map(move |seed| {
            let ends = Ends::ALL[seed as usize % Ends::ALL.len()];
            recipe
                .clone()
                .seed(seed)
                .ends(ends)
                .blocks(seed % 3 == 2)
                .loops([0, 60][seed as usize % 2])
        })
    };
    recipes.flat_map(varied).filter_map(|recipe| recipe.generate().ok())
}

/// What a maze should be once it has been through a format.
fn through(format: Format, maze: &Maze) -> Maze {
    let is_blocks = BLOCK_FORMATS.contains(&format) || format == Format::MovingAi;
    if is_blocks { maze.to_blocks().unwrap() } else { maze.clone() }
}

fn text_formats() -> Vec<Format> {
    [&BLOCK_FORMATS[..], &THIN_FORMATS, &[Format::MovingAi]].concat()
}

#[test]
fn generated_mazes_read_back_from_every_format() {
    let mut wrong = Vec::new();
    for maze in generated_mazes(30) {
        for format in text_formats().into_iter().chain([Format::Native]) {
            if !format.holds(&maze) {
                continue;
            }
            let (bytes, drops_ends) = written(&maze, format, &WriteOptions::default());
            let expected = through(format, &maze);
            let is_right =
                mazewing_files::read(&bytes, &options(|_| {})).is_ok_and(
                    |reading| match drops_ends {
                        true => blocks_of(reading.maze()) == blocks_of(&expected),
                        false => reading.maze() == &expected && reading.warnings().is_empty(),
                    },
                );
            if !is_right {
                wrong.push(format!(
                    "{format} {}\n{}",
                    maze.code().unwrap(),
                    String::from_utf8_lossy(&bytes)
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn a_garden_with_a_path_round_its_edge_is_not_taken_for_a_framed_maze() {
    let mut ambiguous = 0;
    for side in 5..=13 {
        for seed in 0..300 {
            let ends = Ends::ALL[seed as usize % Ends::ALL.len()];
            let recipe = Recipe::new(side, side).generator(Generator::Garden).ends(ends).seed(seed);
            let maze = recipe.generate().unwrap();
            for format in [Format::Csv, Format::Json] {
                let text = to_text(&maze, format, &WriteOptions::default()).unwrap();
                let reading = read_with(&text, &options(|_| {}));
                if reading.maze() != &maze {
                    // Its very bytes are a sound maze with 0 for wall too, and the reader says so.
                    let has_route = reading.maze().shortest_route().unwrap().is_some();
                    assert!(has_route && warnings(&reading).contains("--wall"), "{text}");
                    assert!(ends != Ends::Garden && side <= 7, "{ends}\n{text}");
                    ambiguous += 1;
                }
            }
        }
    }
    assert!(ambiguous <= 8, "{ambiguous} of 5400");
}

#[test]
fn a_maze_that_has_0_for_wall_is_still_swapped_when_it_marks_its_ends() {
    for seed in 0..60 {
        let (last, cells) = (10, classic(5, 5, seed));
        // In the gaps, beside them, and with gaps at the corners.
        for (start, goal) in [((1, 0), (9, last)), ((1, 1), (9, 9)), ((0, 0), (last, last))] {
            let mut rows: Vec<Vec<_>> = cells
                .iter()
                .map(|row| row.iter().map(|&wall| if wall { "0" } else { "1" }).collect())
                .collect();
            rows[start.0][start.1] = "2";
            rows[goal.0][goal.1] = "3";
            let text: String = rows.iter().map(|row| row.join(",") + "\n").collect();
            assert!(doubted(&text, "against the usual").shortest_route().unwrap().is_some());
        }
    }
}

#[test]
fn of_several_mazes_in_one_file_the_first_is_read_with_a_warning() {
    let mut wrong = Vec::new();
    for maze in generated_mazes(5) {
        let recipe = maze.recipe().unwrap();
        let Ok(second) = recipe.clone().seed(recipe.seed + 1).generate() else { continue };
        for format in text_formats().into_iter().filter(|format| format.holds(&maze)) {
            let [first, second] = [&maze, &second]
                .map(|maze| to_text(maze, format, &WriteOptions::default()).unwrap());
            let text = format!("{first}\n{second}\n{second}");
            let is_right =
                mazewing_files::read(text.as_bytes(), &options(|_| {})).is_ok_and(|reading| {
                    blocks_of(reading.maze()) == blocks_of(&through(format, &maze))
                        && warnings(&reading).contains("another maze")
                });
            if !is_right {
                wrong.push(format!("{format}\n{text}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn a_second_maze_in_an_array_draws_a_warning_and_a_route_does_not() {
    let maze = "[[1,1,1,1],\n[2,0,0,3],\n[1,1,1,1],\n[1,1,1,1]]";
    for text in [format!("[{maze},\n{maze}]"), format!("{{\"a\": {maze},\n\"b\": {maze}}}")] {
        doubted(text, "line 5 looks like part of another maze");
    }
    sure(format!("{{\"maze\": {maze},\n\"path\": [[1,0],[1,1],[1,2],[1,3]]}}"));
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
                        assert_eq!(
                            (
                                bytes,
                                warnings
                                    .iter()
                                    .any(|warning| !warning.phrase().id.starts_with("contest-"))
                            ),
                            written(&maze, format, &options)
                        );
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

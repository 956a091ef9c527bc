//! Judging routes.

use mazewing_core::{Generator, Item, Key, Maze, Recipe, Shape, Solver};
use mazewing_files::{CheckOptions, Format, ReadOptions, WriteOptions, check_route, read, to_text};

const SMALL: &str = "5 7\n#######\n      #\n# ### #\n#      \n#######\n";

fn small() -> Maze {
    read(SMALL.as_bytes(), &ReadOptions::default()).unwrap().into_maze()
}

/// "best", "valid", the fault, or the error.
fn judged_with(maze: &Maze, route: &str, options: CheckOptions<'_>) -> String {
    match check_route(maze, route.as_bytes(), &options) {
        Ok(verdict) if verdict.is_best() => "best".into(),
        Ok(verdict) => verdict.fault.map_or("valid".into(), |fault| fault.to_string()),
        Err(error) => format!("error: {}", error.phrase().id),
    }
}

fn judged(maze: &Maze, route: &str) -> String {
    judged_with(maze, route, CheckOptions::default())
}

#[test]
fn one_route_is_the_best_however_it_is_written() {
    let routes = [
        "RDDRRRRR",
        "e s s e e e e e\r\n",
        "Path: right -> down -> down -> right -> right -> right -> right -> right",
        "['East', 'South', 'South', 'East', 'East', 'East', 'East', 'East']",
        "→↓↓→→→→→",
        ">vv>>>>>",
        "R↓↓RRRRR",
        "RDD→→→→→",
        "right → down → down → right → right → right → right → right",
        "R => D => D => R => R => R => R => R",
        "right→down↓ down↓ RRRRR",
        "Path: R D D R R R R R\nCost: 8\nSteps: 8",
        "RDDRRRRR (8 moves, cost 8)",
        "1,1 2,1 3,1 3,2 3,3 3,4 3,5 3,6\nTotal cost = 8",
        "1,0 1,1 2,1 3,1 3,2 3,3 3,4 3,5 3,6",
        "1 1\n2 1\n3 1\n3 2\n3 3\n3 4\n3 5\n3 6\n",
        "1. (1, 0)\n2. (1, 1)\n3. (2, 1)\n4. (3, 1)\n5. (3, 2)\n6. (3, 3)\n7. (3, 4)\n8. (3, 5)\n9. (3, 6)",
        r#"{"moves": 8, "path": [[1,0],[1,1],[2,1],[3,1],[3,2],[3,3],[3,4],[3,5],[3,6]]}"#,
        "My answer\n#######\nS*    #\n#*### #\n#*****E\n#######\n",
        "1,1,1,1,1,1,1\n2,2,0,0,0,0,1\n1,2,1,1,1,0,1\n1,2,2,2,2,2,2\n1,1,1,1,1,1,1\n",
    ];
    for route in routes {
        let mut options = CheckOptions::default();
        let csv = to_text(&small(), Format::Csv, &WriteOptions::default()).unwrap();
        options.original = Some(csv.as_bytes());
        assert_eq!(judged_with(&small(), route, options), "best", "{route}");
    }
}

#[test]
fn the_first_wrong_step_is_named() {
    let cases = [
        ("RRLDDRRRRR", "valid"),
        ("RRD", "move 3, from 1,2 to 2,2, meets a wall"),
        ("L", "move 1, from 1,0, leaves the maze"),
        ("RDD", "the route ends at 3,1, short of the goal"),
        ("RDDRRRRRL", "move 9 goes on after the goal was reached"),
        ("(1,0) (1,1) (3,1)", "move 2 goes from 1,1 to 3,1, which no one move can"),
        ("(1,0) (1,0)", "move 1 stays at 1,0, with no spider to wait for"),
        ("(3,6) (3,5)", "the route begins at 3,6, but the start is 1,0"),
        ("No path.", "it says that there is no route, but there is one"),
        ("#######\n....  #\n# #.# #\n#  ....\n#######\n", "the marks go through the wall at 2,3"),
        (
            "#######\n... ..#\n# ###.#\n#    ..\n#######\n",
            "the marks from the start stop at 1,2, short of the goal",
        ),
        ("#######\n......#\n#.###.#\n#    ..\n#######\n", "valid"),
        ("No path found!", "it says that there is no route, but there is one"),
        ("RDDRRRRR↑", "move 9 goes on after the goal was reached"),
        ("Sure", "error: route-unreadable"),
        ("RDX", "error: route-unreadable"),
        ("1,0 1", "error: route-bad-position"),
    ];
    for (route, expected) in cases {
        assert_eq!(judged(&small(), route), expected, "{route}");
    }
    let swapped = judged(&small(), "0,1 1,1 1,2 1,3 2,3 3,3 4,3 5,3 6,3");
    assert!(swapped.ends_with("write the row first, then the column"), "{swapped}");
}

#[test]
fn our_own_answers_pass_in_every_text_format() {
    for seed in 0..10 {
        let maze = Recipe::new(4, 7)
            .generator(Generator::Kruskal)
            .loops(60)
            .seed(seed)
            .generate()
            .unwrap();
        for solver in [Solver::Bfs, Solver::Dfs] {
            let mut options = WriteOptions::default();
            options.route = solver.solve(&maze).unwrap().into_route();
            let moves = options.route.as_ref().unwrap().moves();
            for format in [Format::Blocks, Format::Lines, Format::Unicode] {
                let text = to_text(&maze, format, &options).unwrap();
                let verdict =
                    check_route(&maze, text.as_bytes(), &CheckOptions::default()).unwrap();
                assert_eq!((&verdict.fault, verdict.moves), (&None, moves), "{text}");
            }
        }
    }
}

#[test]
fn marks_on_terrain_are_told_from_its_symbols() {
    let pond = "#######\n#S~~~E#\n#.....#\n#######\n";
    let mut reading = ReadOptions::default();
    reading.costs = Some(".=1,~=5".parse().unwrap());
    let maze = read(pond.as_bytes(), &reading).unwrap().into_maze();
    let mut options = CheckOptions::default();
    options.original = Some(pond.as_bytes());
    assert_eq!(judged_with(&maze, "#######\n#S~~~E#\n#*****#\n#######\n", options), "best");
    assert_eq!(judged_with(&maze, "#######\n#S***E#\n#.....#\n#######\n", options), "valid");
    options.diagonal = true;
    assert_eq!(judged_with(&maze, "(2,2) (2,3) (2,4) (1,5)", options), "best");
}

#[test]
fn every_rule_is_minded() {
    let mut maze = small();
    let grid = *maze.grid();
    let at = |row, col| grid.cell((row, col)).unwrap();
    maze.place_item(at(2, 1), Item::Gate(Key::Star)).unwrap();
    assert_eq!(judged(&maze, "RD"), "move 2, from 1,1 to 2,1, meets a gate without its key");
    maze.set_ice(at(1, 2), true).unwrap();
    assert_eq!(judged(&maze, "1,1 1,2"), "move 2, from 1,1 toward 1,2, ends at 1,3");
    assert_eq!(judged(&maze, "RRRRDDR"), "best");
    maze.set_spider(Some(at(1, 5))).unwrap();
    assert_eq!(judged(&maze, "R wait"), "the spider catches you at 1,1, in move 2");
    assert_eq!(judged(&maze, "none"), "best");
    assert_eq!(judged(&maze, SMALL), "error: route-needs-order");
    let hexagons = Recipe::new(4, 4).shape(Shape::Hex).generate().unwrap();
    assert_eq!(judged(&hexagons, "RRD"), "error: route-needs-positions");
}

#[test]
fn no_text_makes_it_panic() {
    const PIECES: [&str; 20] = [
        "#",
        " ",
        ".",
        "\n",
        "\n",
        "(",
        ")",
        "[",
        ",",
        "1",
        "-",
        "99999999999999999999",
        "R",
        "│",
        "+",
        "等",
        ":",
        "S",
        "\t",
        "#######\n",
    ];
    let mut rng = mazewing_core::internal::Rng::new(1, mazewing_core::internal::Stream::Search);
    let one_row = Maze::from_blocks(1, 3, |_, _| false).unwrap();
    let mazes = [small(), Recipe::new(2, 2).generate().unwrap(), one_row];
    let mut judged = 0;
    for _ in 0..3000 {
        let text: String = (0..rng.below(40)).map(|_| PIECES[rng.index(PIECES.len())]).collect();
        let mut options = CheckOptions::default();
        options.original = rng.chance(50).then_some(SMALL.as_bytes());
        judged += mazes
            .iter()
            .filter(|maze| check_route(maze, text.as_bytes(), &options).is_ok())
            .count();
        let mut reading = ReadOptions::default();
        reading.costs = ["digits", ".=2,1=3"][rng.index(2)].parse().ok();
        judged += usize::from(read(text.as_bytes(), &reading).is_ok());
    }
    assert!(judged > 100, "{judged}");
}

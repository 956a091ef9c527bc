//! Grids of costs.

use mazewing_core::{Maze, Position};
use mazewing_files::{Error, ReadOptions, Reading, read};

fn with_costs(text: &str, costs: &str) -> Result<Reading, Error> {
    let mut options = ReadOptions::default();
    options.costs = Some(costs.parse()?);
    read(text.as_bytes(), &options)
}

/// Row after row, with 0 for wall.
fn costs(maze: &Maze) -> Vec<u8> {
    maze.grid().cells().map(|cell| if maze.is_open(cell) { maze.cost(cell) } else { 0 }).collect()
}

#[test]
fn one_grid_of_numbers_reads_the_same_however_it_is_saved() {
    let texts = [
        "190\n352\n",
        "\u{feff}190\r\n352",
        "2 3\n190\n352\n",
        "2 3\n1 9 0\n3 5 2\n",
        "# costs of the field\n1\t9\t0\n3\t5\t2\n\n",
        "1,9,0\n3,5,2\n",
        "Survey of the marsh,,\n,,\n1,9,0\n3,5,2\n,,\n",
        "sep=;\n1;9;0\n3;5;2\n",
        "```text\n190\n352\n```\n",
        "1; 9; #;\n3; 5; 2;\n",
        "1.0e+00 9.0e+00 inf\n3.0e+00 5.0e+00 2.0e+00\n",
        "[[1, 9, -1], [3, 5, 2]]",
        "grid = [\"190\",\n  \"352\"]",
    ];
    for text in texts {
        let reading = with_costs(text, "digits").unwrap();
        let maze = reading.maze();
        assert_eq!(costs(maze), [1, 9, 0, 3, 5, 2], "{text}");
        let ends = [maze.start(), maze.goals()[0]].map(|end| maze.grid().position(end));
        assert_eq!(ends, [Position::new(0, 0), Position::new(1, 2)], "{text}");
        assert_eq!(reading.warnings(), [], "{text}");
    }
    assert_eq!(costs(with_costs("inf inf\n2 3", "digits").unwrap().maze()), [0, 0, 2, 3]);
    assert_eq!(costs(with_costs("2 255\n12 1", "digits").unwrap().maze()), [2, 255, 12, 1]);
}

#[test]
fn listed_symbols_are_road_and_others_are_wall() {
    let reading = with_costs("#E~,\n# .\nT=.S\n", ".=1, ~=5,,=2,==3").unwrap();
    assert_eq!(costs(reading.maze()), [0, 1, 5, 2, 0, 1, 1, 1, 0, 3, 1, 1]);
    assert_eq!(reading.maze().par().unwrap(), Some(4));
    assert!(reading.warnings()[0].to_string().contains('T'));
    let map = "type octile\nheight 2\nwidth 3\nmap\n.S@\n.W.\n";
    assert_eq!(costs(with_costs(map, ".=1,S=3,W=9,@=0").unwrap().maze()), [1, 3, 0, 1, 9, 1]);
}

#[test]
fn what_is_no_cost_is_refused_with_its_line() {
    for (text, line) in [("1 2\n3 2.5", 2), ("1 256\n1 1", 1), ("123\n12\n123", 2), ("1?\n11", 1)] {
        assert_eq!(with_costs(text, "digits").unwrap_err().line(), Some(line), "{text}");
    }
    for costs in ["", "~", "~=", "~=300", "~=5,mud"] {
        assert_eq!(with_costs("~~\n~~", costs).unwrap_err().phrase().id, "bad-costs", "{costs}");
    }
}

#[test]
fn a_grid_of_costs_with_no_option_gets_a_message_that_names_it() {
    let texts = [
        "1163751742\n1381373672\n2136511328\n3694931569\n7463417111\n1319128137\n",
        "1,1,5,5,1,1\n1,0,9,5,1,1\n1,0,9,9,0,1\n1,1,5,1,1,1\n",
        "[[1, 3, 1, 4], [1, 5, 1, 5], [4, 2, 1, 3]]",
        "#######\n#S~~~E#\n#.^^..#\n#######\n",
    ];
    for text in texts {
        let said = match read(text.as_bytes(), &ReadOptions::default()) {
            Ok(reading) => reading.warnings().iter().map(ToString::to_string).collect(),
            Err(error) => error.to_string(),
        };
        assert!(said.contains("--costs"), "{text}: {said}");
    }
}

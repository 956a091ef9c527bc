//! Micromouse, pyamaze and MovingAI.

use mazewing_core::{Maze, Position, Way};
use mazewing_files::{Format, WriteOptions, read_scenarios, to_text};

use crate::model::*;

/// North, east, south and west, as 1 for a wall.
fn sides(blocks: &Blocks, row: usize, col: usize) -> [u8; 4] {
    let (row, col) = (2 * row + 1, 2 * col + 1);
    [blocks[row - 1][col], blocks[row][col + 1], blocks[row + 1][col], blocks[row][col - 1]]
        .map(u8::from)
}

fn num(blocks: &Blocks) -> String {
    let (rows, cols) = (blocks.len() / 2, blocks[0].len() / 2);
    let line = |at: usize| {
        let [north, east, south, west] = sides(blocks, rows - 1 - at % rows, at / rows);
        format!("{} {} {north} {east} {south} {west}\n", at / rows, at % rows)
    };
    (0..rows * cols).map(line).collect()
}

#[test]
fn micromouse_runs_from_the_bottom_left_to_the_centre() {
    for side in [16, 32] {
        let blocks = blocks_of(&thin_maze(side, side, 2));
        let (half, count) = (side / 2, side as usize);
        let ends = (
            (side - 1, 0),
            vec![(half - 1, half - 1), (half - 1, half), (half, half - 1), (half, half)],
        );
        let byte = |at: usize| {
            sides(&blocks, count - 1 - at % count, at / count)
                .iter()
                .rfold(0, |bits, side| bits << 1 | side)
        };
        let binary: Vec<u8> = (0..count * count).map(byte).collect();
        let visited = binary.iter().map(|byte| byte | 0xf0).collect();
        for content in [num(&blocks).into_bytes(), binary, visited] {
            let maze = sure(content);
            assert_eq!((blocks_of(&maze), ends_of(&maze)), (blocks.clone(), ends.clone()));
        }
    }
    assert_eq!(
        ends_of(&sure(num(&blocks_of(&thin_maze(3, 2, 1))))),
        ((2, 0), vec![(1, 0), (1, 1)])
    );
    assert_eq!(
        ends_of(&sure(
            "o---o---o---o\n|           |\no   o   o   o\n|   |       |\no---o---o---o\n"
        ))
        .0,
        (1, 0)
    );
}

#[test]
fn text_of_the_binary_size_is_still_text() {
    for (wall, road) in [("o", " "), ("#", " "), ("/", ".")] {
        let blocks = classic(7, 7, 1);
        let text = spelled(&blocks, wall, road, "", "{}");
        assert_classic(format!("{text:256}"), &blocks);
    }
}

#[test]
fn a_list_of_cells_must_be_whole() {
    let text = num(&blocks_of(&thin_maze(6, 6, 1)));
    assert!(refusal(text.split_once('\n').unwrap().1).to_string().contains("only 35"));
    assert_eq!(refusal(format!("{text}2 2 1 1\n")).line(), Some(37));
    assert!(
        refusal(format!("{text}4000000000 4000000000 1 1 1 1\n")).to_string().contains("only 37")
    );
    doubted("0 0 0 1 1 1\n0 1 1 0 1 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n", "disagree");
}

#[test]
fn pyamaze() {
    let blocks = blocks_of(&thin_maze(4, 5, 1));
    let line = |at: usize| {
        let [north, east, south, west] = sides(&blocks, at % 4, at / 4).map(|wall| 1 - wall);
        format!("\"({}, {})\",{east},{west},{north},{south}\r\n", at % 4 + 1, at / 4 + 1)
    };
    let maze = sure(format!("  cell  ,E,W,N,S\r\n{}", (0..20).map(line).collect::<String>()));
    assert_eq!((blocks_of(&maze), ends_of(&maze)), (blocks, ((3, 4), vec![(0, 0)])));
}

#[test]
fn movingai_terrain() {
    let maze = doubted("type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n", "--start");
    assert_eq!(blocks_of(&maze), [[false; 4], [true; 4]]);
    assert_eq!(refusal("type octile\nheight 2\nwidth 4\nmap\n....\n...\n").line(), Some(6));
    assert_eq!(refusal("type octile\nheight 2\nwidth 2\nmap\n.?\n..\n").line(), Some(5));
    assert!(
        refusal("type octile\nheight 9000000000\nwidth 2\nmap\n..\n")
            .to_string()
            .contains("9,000,000,000")
    );
}

#[test]
fn scenarios_put_the_column_first() {
    let text = "version 1\r\n0\tmy maps/a.map\t40\t30\t1\t2\t3\t4\t2.82843\r\n\r\n7 a.map 40 30 5 6 7 8 3\r\n";
    let scenarios = read_scenarios(text.as_bytes()).unwrap();
    let [first, second] = scenarios[..] else { panic!("{scenarios:?}") };
    assert_eq!((first.start(), first.goal()), (Position::new(2, 1), Position::new(4, 3)));
    assert_eq!((first.map_size(), first.stated_length(), second.line()), ((30, 40), 2.82843, 4));
    assert_eq!(read_scenarios(b"version 1\n0 a.map 4 4 1 -1 2 2 1\n").unwrap_err().line(), Some(2));
    assert!(read_scenarios(b"version 2\n").is_err() && read_scenarios(b"").is_err());
    assert!(refusal(text).to_string().contains("--scenarios"));
}

#[test]
fn a_closed_drawing_of_contest_size_is_micromouse() {
    let mut maze = thin_maze(16, 16, 1);
    let drawn = |maze: &Maze| {
        let text = to_text(maze, Format::Micromouse, &WriteOptions::default()).unwrap();
        text.replace('o', "+").replace(['S', 'G'], " ")
    };
    assert_eq!(ends_of(&doubted(drawn(&maze), "micromouse")).0, (15, 0));
    let opened = [
        ((7, 7), Way::EAST),
        ((7, 7), Way::SOUTH),
        ((8, 8), Way::WEST),
        ((8, 8), Way::NORTH),
        ((15, 0), Way::NORTH),
    ];
    for (place, way, is_wall) in opened
        .into_iter()
        .map(|(place, way)| (place, way, false))
        .chain([((15, 0), Way::EAST, true)])
    {
        maze.set_wall(maze.locate(place).unwrap(), way, is_wall);
    }
    assert_eq!(ends_of(&sure(drawn(&maze))), ((15, 0), vec![(7, 7), (7, 8), (8, 7), (8, 8)]));
}

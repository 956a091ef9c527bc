//! Mazes in JSON and in source code.

use crate::model::*;

#[test]
fn lists_in_any_language() {
    #[rustfmt::skip]
    let styles = [
        ("[\n", "[{}],", "]", "1", "0", ","),
        ("maze = [  # it's a maze [1, 2]\n", "    [{}],  # a row", "]\nprint(maze[0][1])\n", "1", "0", ", "),
        ("static final int[][] MAZE = {\n", "  {{}}, // a row", "};\n", "1", "0", ","),
        ("/* A \"maze\" { */\nchar maze[9][9] = {\n", "{{}},", "};", "'#'", "' '", ", "),
        ("grid = np.array([", "({}),", "], dtype=bool)", "True", "False", ", "),
        ("[", " [{}]", "]", "1.", "0.", " "),
        ("", "[{}]", "", "#", " ", ", "),
        ("{\"name\": \"one\", \"size\": [9, 9], \"maze\": [", "[{}],", "], \"bonus\": [[1, 2], [3, 4]]}", "\"#\"", "\" \"", ","),
        ("{\"rows\": [", "{\"row\": [{}]},", "]}", "\"wall\"", "\"path\"", ","),
        ("[\n", "  \"{}\",", "]", "#", " ", ""),
        ("[\n", "  \"{}\",", "]", "1", "0", ""),
        ("String[] maze = {\n", "  \"{}\".toCharArray(),", "};", "██", "  ", ""),
        ("maze = [\n", "  list('{}'),", "]", "X", ".", ""),
        ("", "\"{}\"", "", "#", " ", ""),
        ("MAZE = \"\"\"\n", "{}", "\"\"\"\nprint(solve(MAZE))\n", "#", " ", ""),
    ];
    for (rows, cols) in [(2, 2), (3, 5), (8, 40)] {
        let blocks = classic(rows, cols, 5);
        for (before, row, after, wall, road, between) in styles {
            assert_classic(
                format!("{before}{}{after}", spelled(&blocks, wall, road, between, row)),
                &blocks,
            );
        }
        assert_classic(
            format!("[{}]", spelled(&blocks, "1", "0", ",", "[{}],").replace('\n', "")),
            &blocks,
        );
    }
}

#[test]
fn named_coordinates() {
    let maze = r#""maze": [[0, 0, 0, 1], [1, 1, 0, 0]]"#;
    let ends = ((0, 0), vec![(1, 3)]);
    assert_eq!(ends_of(&sure(format!(r#"{{"start": [0, 0], "end": [1, 3], {maze}}}"#))), ends);
    assert_eq!(
        ends_of(&sure(format!(
            r#"{{{maze}, "start": {{"x": 0, "y": 0}}, "goal": {{"x": 3, "y": 1}}}}"#
        ))),
        ends
    );
}

#[test]
fn thin_walls_in_strings() {
    let maze = sure("[\n\"+--+--+\",\n\"|S |E |\",\n\"+  +  +\",\n\"|     |\",\n\"+--+--+\"\n]");
    assert!(!maze.is_blocks());
    assert_eq!(ends_of(&maze), ((0, 0), vec![(0, 1)]));
}

#[test]
fn damage_is_refused_with_its_line() {
    let error = refusal("[\n[1,1,1,1],\n[0,0,0],\n[1,1,0,0],\n[1,1,1,1]\n]");
    assert_eq!((error.line(), error.to_string().contains("has 3 blocks")), (Some(3), true));
    assert!(refusal("[\n[1,1,1,1],\n[0,0,0,0],\n[1,1,").to_string().contains("ends before"));
}

#[test]
fn rows_in_string_literals() {
    for (rows, cols) in [(3, 5), (8, 40)] {
        let blocks = classic(rows, cols, 7);
        let text = |row| spelled(&blocks, "#", " ", "", row);
        let plain = text("{}");
        for file in [
            format!("maze = \"\"\"{}\"\"\"\n", plain.trim_end_matches('\n')),
            format!("maze = '''\\\n{}'''.splitlines()\n", plain.trim_end_matches('\n')),
            format!("const maze = `{plain}`;\n"),
            format!("let maze = \"\\\n{plain}\";\n"),
            format!("String maze =\n{}    \"\";\n", text("    \"{}\\n\" +")),
            format!("const char *maze =\n{};\n", text("    \"{}\\n\"")),
            format!("{{\"level\": 1, \"maze\": {plain:?}}}"),
            format!("{plain:?}"),
        ] {
            assert_classic(file, &blocks);
        }
    }
}

#[test]
fn one_long_list_is_folded() {
    let blocks = classic(4, 6, 2);
    let (lines, matlab) =
        (spelled(&blocks, "1", "0", ",", "{},"), spelled(&blocks, "1", "0", " ", "{};"));
    assert_classic(format!("int maze[9 * 13] = {{\n{lines}}};\n"), &blocks);
    assert_classic(format!("maze = [{matlab}];\n"), &blocks);
    assert_classic(format!("[{}]", matlab.replace('\n', " ")), &blocks);
    let flat = lines.replace('\n', "");
    let json = |width| {
        format!(r#"{{"height": 9, "data": [{}], "width": {width}}}"#, flat.trim_end_matches(','))
    };
    assert_classic(json(13), &blocks);
    refusal(json(14));
}

#[test]
fn coordinates_under_longer_names() {
    let maze = r#""maze": [[0, 0, 0, 1], [1, 1, 0, 0]]"#;
    for names in [
        r#""startPos": [0, 1], "end_position": [1, 3]"#,
        r#""start_row": 0, "start_col": 1, "end_row": 1, "end_col": 3"#,
        r#""startX": 1, "startY": 0, "goalX": 3, "goalY": 1"#,
    ] {
        assert_eq!(
            ends_of(&sure(format!("{{{names}, {maze}}}"))),
            ((0, 1), vec![(1, 3)]),
            "{names}"
        );
    }
}

#[test]
fn cells_with_their_four_sides() {
    let (maze, blocks) = (thin_maze(6, 9, 3), classic(6, 9, 3));
    type Spell = fn(usize, usize, [bool; 4]) -> String;
    let cell = |spell: Spell, row: usize, col: usize| {
        let (y, x) = (2 * row + 1, 2 * col + 1);
        spell(row, col, [blocks[y - 1][x], blocks[y][x + 1], blocks[y + 1][x], blocks[y][x - 1]])
    };
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let placed: Spell = |y, x, [n, e, s, w]| {
        format!(r#"{{"x": {x}, "y": {y}, "walls": {{"N": {n}, "E": {e}, "S": {s}, "W": {w}}}}}"#)
    };
    let spells: [Spell; 4] = [
        placed,
        |_, _, [n, e, s, w]| {
            format!(r#"{{"topWall": {n}, "rightWall": {e}, "bottomWall": {s}, "leftWall": {w}}}"#)
        },
        |_, _, [n, e, s, w]| {
            format!(r#"{{"up": {}, "down": {}, "left": {}, "right": {}}}"#, !n, !s, !w, !e)
        },
        |_, _, sides| format!("{:?}", sides.map(u8::from)),
    ];
    for spell in spells {
        assert_eq!(
            sure(list(
                (0..6).map(|row| list((0..9).map(|col| cell(spell, row, col)).collect())).collect()
            )),
            maze
        );
    }
    let by_columns =
        list((0..9).map(|col| list((0..6).map(|row| cell(placed, row, col)).collect())).collect());
    assert_eq!(sure(format!(r#"{{"cells": {by_columns}}}"#)), maze);
    assert_eq!(sure(list((0..54).rev().map(|at| cell(placed, at / 9, at % 9)).collect())), maze);
}

#[test]
fn a_missing_value_costs_no_row_and_is_named() {
    let blocks = classic(4, 4, 1);
    let rows = spelled(&blocks, "1", "0", ",", "[{}],");
    for (old, new, words) in [
        ("[1,", "[\"n/a\",", "n/a"),
        ("1],", "\"n/a\"],", "n/a"),
        ("[1,", "[null,", "line 1 lacks"),
    ] {
        assert_eq!(doubted(format!("[{}]", rows.replacen(old, new, 1)), words).grid().rows(), 9);
    }
    doubted(spelled(&blocks, "1", "0", ",", "{}").replacen("1,0,", "1,,", 1), "lacks a value");
}

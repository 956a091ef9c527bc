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
            assert_classic(format!("{before}{}{after}", spelled(&blocks, wall, road, between, row)), &blocks);
        }
        assert_classic(format!("[{}]", spelled(&blocks, "1", "0", ",", "[{}],").replace('\n', "")), &blocks);
    }
}

#[test]
fn named_coordinates() {
    let maze = r#""maze": [[0, 0, 0, 1], [1, 1, 0, 0]]"#;
    let ends = ((0, 0), vec![(1, 3)]);
    assert_eq!(ends_of(&sure(format!(r#"{{"start": [0, 0], "end": [1, 3], {maze}}}"#))), ends);
    assert_eq!(ends_of(&sure(format!(r#"{{{maze}, "start": {{"x": 0, "y": 0}}, "goal": {{"x": 3, "y": 1}}}}"#))), ends);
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

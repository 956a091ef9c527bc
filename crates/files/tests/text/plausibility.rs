//! Files that are no grid of blocks, and their neighbours that are.

use crate::model::{
    assert_classic, blocks_of, classic, doubted, ends_of, options, read_with, refusal, spelled,
    sure,
};

#[track_caller]
fn assert_seems(text: &str, words: &str) {
    let error = refusal(text).to_string();
    assert!(error.contains("seem") && error.contains(words), "{error}\n{text}");
}

/// Each cell of a 4 × 5 grid in `entry`, which names `{r}`, `{c}`, the next column `{d}`, and the
/// numbers `{n}` and `{m}` of the two cells.
fn entries(entry: &str, between: &str, whole: &str) -> String {
    let spell = |n: usize| {
        let values =
            [("{r}", n / 5), ("{c}", n % 5), ("{d}", n % 5 + 1), ("{n}", n), ("{m}", n + 1)];
        values
            .iter()
            .fold(entry.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()))
    };
    whole.replace("...", &(0..20).map(spell).collect::<Vec<_>>().join(between))
}

#[test]
fn lists_are_named() {
    for (entry, between, whole, words) in [
        ("[{r}, {c}]", ", ", r#"{"width": 5, "walls": [...]}"#, "positions"),
        ("({r}, {c})", ",\n", "walls = [...]", "positions"),
        ("{r},{c}", "\n", "x,y\n...\n", "positions"),
        ("{r} {c}", "\n", "...", "positions"),
        (r#"{"x": {c}, "y": {r}}"#, ", ", "[...]", "positions"),
        ("[[{r}, {c}], [{r}, {d}]]", ", ", "[...]", "edges"),
        ("{r} {c} {r} {d}", "\n", "4 5\n...", "edges"),
        ("{n} {m} 1", "\n", "...", "edges"),
        (r#"{"from": {n}, "to": {m}}"#, ",\n", r#"{"edges": [...]}"#, "edges"),
        (r#""n{n}": ["n{m}", "n0"]"#, ",\n", "{...}", "edges"),
        (r#""{r},{c}": {"open": [true, false, true, true]}"#, ",\n", "{...}", "keyed"),
        ("({r}, {c}): {'E': 1, 'W': 0, 'N': 0, 'S': 1}", ", ", "{...}", "keyed"),
    ] {
        assert_seems(&entries(entry, between, whole), words);
    }
}

#[test]
fn an_adjacency_matrix_is_named() {
    let row = |row: usize| (0..9).map(|col| row.abs_diff(col) == 1).collect();
    assert_seems(&spelled(&(0..9).map(row).collect(), "1", "0", ",", "{}"), "adjacency");
}

#[test]
fn keys_and_portals_are_named_unless_the_walls_are() {
    let keys = "#########\n#S.k.K.E#\n#########\n";
    let portals = "#########\n#S.1q#q.#\n#####z###\n#z.....E#\n#########\n";
    assert_seems(keys, "keys");
    assert_seems(portals, "portals");
    assert_seems("   A\n   A\n  #.###\nCD..#..CD\n  ###.#\n     Z\n     Z\n", "portals");
    let maze = read_with(keys, &options(|options| options.wall = Some("#".into()))).into_maze();
    assert_eq!(ends_of(&maze), ((1, 1), vec![(1, 7)]));
    // Two coins are no portal.
    doubted("#########\n#S.C.C.E#\n#########\n", "taken as road");
}

#[test]
fn floors_share_their_ends_and_mazes_do_not() {
    let floor = |first: char, last: char| {
        format!("#######\n#{first}    #\n# ### #\n#    {last}#\n#######\n")
    };
    assert_seems(&format!("{}\n{}", floor('S', ' '), floor(' ', 'E')), "floors");
    doubted(format!("{}\n{}", floor('S', 'E'), floor('S', 'E')), "another maze");
}

#[test]
fn a_maze_may_have_its_route_beside_it() {
    let blocks = classic(3, 3, 1);
    let rows = spelled(&blocks, "1", "0", ", ", "[{}],");
    assert_classic(
        entries("[{r}, {c}]", ", ", &format!("maze = [\n{rows}]\npath = [...]")),
        &blocks,
    );
}

#[test]
fn a_header_with_a_typing_error_is_named() {
    let blocks = classic(2, 3, 1);
    for (wall, road, between) in [("#", " ", ""), ("#", ".", ""), ("1", "0", " ")] {
        let rows = spelled(&blocks, wall, road, between, "{}");
        for header in ["5 x", "5 9", "5 7o", "5 -7", "x 7", "5, 7?", "5 77"] {
            assert_eq!(refusal(format!("{header}\n{rows}")).line(), Some(1), "{header}\n{rows}");
        }
        for title in ["5 7", "Level 5", "Maze 7"] {
            assert_classic(format!("{title}\n{rows}"), &blocks);
        }
    }
}

#[test]
fn a_field_has_no_walls() {
    for row in ["0 0 0 0\n", "0000\n", "....\n", "0,0,0,0\n"] {
        assert_eq!(blocks_of(&doubted(row.repeat(3), "no start")), vec![vec![false; 4]; 3]);
    }
}

#[test]
fn a_drawn_frame_is_wall() {
    let mut blocks = classic(3, 4, 2);
    blocks[1][0] = true;
    blocks[5][8] = true;
    let framed = |wall: &str, road: &str, [top, side, bottom]: [&str; 3]| {
        let level = &top[top.ceil_char_boundary(1)..top.floor_char_boundary(top.len() - 1)];
        let rule = |ends: &str| ends.replace(level, &level.repeat(9 * wall.chars().count()));
        let rows = spelled(&blocks, wall, road, "", &format!("{side}{{}}{side}"));
        format!("{}\n{rows}{}\nstart: 2,2\nend: 6,8\n", rule(top), rule(bottom))
    };
    for frame in [["┌─┐", "│", "└─┘"], ["+-+", "|", "+-+"]] {
        for (wall, road) in [("█", " "), ("#", "."), ("██", "  ")] {
            let read = blocks_of(&sure(framed(wall, road, frame)));
            let inner: Vec<Vec<bool>> =
                read[1..8].iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
            assert_eq!(inner, blocks, "{}", framed(wall, road, frame));
        }
    }
}

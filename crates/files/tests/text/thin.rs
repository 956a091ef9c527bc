//! Thin walls, drawn and numbered.

use crate::model::*;

/// Draws blocks as thin walls, with a cell `inner` characters wide and `tall` lines high.
fn drawn(blocks: &Blocks, [post, level, upright]: [&str; 3], inner: usize, tall: usize) -> String {
    let line =
        |(row, walls): (usize, &Vec<bool>)| {
            let symbol = |(col, &is_wall): (usize, &bool)| match (row % 2, col % 2) {
                (0, 0) => post.to_owned(),
                (0, _) => if is_wall { level } else { " " }.repeat(inner),
                (_, 0) => if is_wall { upright } else { " " }.to_owned(),
                _ => " ".repeat(inner),
            };
            (walls.iter().enumerate().map(symbol).collect::<String>() + "\n")
                .repeat(if row % 2 == 0 { 1 } else { tall })
        };
    blocks.iter().enumerate().map(line).collect()
}

fn underscored(blocks: &Blocks, inner: usize) -> String {
    let line = |row: usize| {
        let symbol = |col: usize| match col % 2 {
            0 => if row > 0 && blocks[row - 1][col] { "|" } else { " " }.to_owned(),
            _ => if blocks[row][col] { "_" } else { " " }.repeat(inner),
        };
        (0..blocks[0].len()).map(symbol).collect::<String>() + "\n"
    };
    (0..blocks.len()).step_by(2).map(line).collect()
}

#[test]
fn any_pitch_and_any_post() {
    let pens = [
        ["+", "-", "|"],
        ["o", "-", "|"],
        [" ", "-", "|"],
        [".", "=", "|"],
        ["*", "-", "|"],
        ["┼", "─", "│"],
    ];
    for (rows, cols, seed) in [(4, 4, 1), (5, 9, 2), (8, 5, 3), (4, 70, 4)] {
        let (maze, blocks) = (thin_maze(rows, cols, seed), classic(rows, cols, seed));
        for pen in pens {
            for (inner, tall) in [(1, 1), (2, 1), (3, 1), (5, 2), (7, 3)] {
                let text = drawn(&blocks, pen, inner, tall);
                assert_eq!(sure(&text), maze, "\n{text}");
                let trimmed: String =
                    text.lines().map(|line| format!("   {}\r\n", line.trim_end())).collect();
                assert_eq!(
                    sure(format!("My maze\n-------\n\n{rows} {cols}\n{trimmed}Good luck!\n")),
                    maze,
                    "\n{text}"
                );
            }
        }
        assert_eq!(sure(drawn(&blocks, [":", "-", "I"], 2, 1)), maze);
        for inner in 1..=3 {
            assert_eq!(sure(format!("# A comment\n{}", underscored(&blocks, inner))), maze);
        }
    }
}

#[test]
fn box_drawing_with_no_line_for_cells() {
    let plain = sure("+--+--+--+\n      |  |\n+  +--+  +\n|         \n+--+--+--+\n");
    assert_eq!(sure("╶───┬─┐\n╷ ╶─┘ ╵\n└─────╴\n"), plain);
    assert_eq!(sure("╶─┬┐\n╷╶┘╵\n└──╴\n"), plain);
}

#[test]
fn box_drawing_two_columns_wide() {
    let plain = sure("+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n");
    assert_eq!(sure("┌─┬─┐\n│S │E │\n│  │  │\n│      │\n└───┘\n"), plain);
}

#[test]
fn marks_in_cells_walls_and_margins() {
    let ends = |text: &str| ends_of(&sure(text));
    assert_eq!(ends("+--+--+\n|g |  |\n+  +  +\n|    p|\n+--+--+\n"), ((1, 1), vec![(0, 0)]));
    assert_eq!(ends("+--+--+\ne  |  |\n+  +  +\n|     s\n+--+--+\n"), ((1, 1), vec![(0, 0)]));
    assert_eq!(
        ends("+  +--+\n|  |  |\n+  +  +\n|     |\n+--+  +\n    S\n"),
        ((1, 1), vec![(0, 0)])
    );
    assert_eq!(ends("      ___\n     | | |End\nStart|___|\n"), ((1, 0), vec![(0, 1)]));
    assert_eq!(
        ends("   +--+--+\n->    |  |\n   +  +  +\n   |      ->\n   +--+--+\n"),
        ((0, 0), vec![(1, 1)])
    );
}

#[test]
fn damaged_drawings_draw_a_warning() {
    let text = drawn(&classic(6, 6, 1), ["+", "-", "|"], 2, 1);
    doubted(text.lines().take(8).collect::<Vec<_>>().join("\n"), "cut short");
    assert!(doubted(text.replacen("  |", " |", 1), "regular grid").is_blocks());
    assert_eq!(doubted(format!("{text}\n{text}"), "line 15"), sure(&text));
}

#[test]
fn a_number_for_each_cell_in_any_order_of_bits() {
    let blocks = blocks_of(&thin_maze(6, 9, 4));
    for bits in [[1, 2, 4, 8], [1, 4, 2, 8], [8, 4, 2, 1]] {
        for set_is_wall in [true, false] {
            let code = |row: usize, col: usize| {
                let sides = [
                    blocks[row - 1][col],
                    blocks[row][col + 1],
                    blocks[row + 1][col],
                    blocks[row][col - 1],
                ];
                sides
                    .iter()
                    .zip(bits)
                    .filter(|&(&is_wall, _)| is_wall == set_is_wall)
                    .map(|side| side.1)
                    .sum::<u8>()
            };
            let rows = |spell: fn(u8) -> String| -> String {
                (0..6)
                    .map(|row| {
                        (0..9).map(|col| spell(code(2 * row + 1, 2 * col + 1))).collect::<String>()
                            + "\n"
                    })
                    .collect()
            };
            let hexadecimal = sure(rows(|code| format!("{code:X}")) + "\n1,0\n8,5\nEESSWN\n");
            assert_eq!(
                (blocks_of(&hexadecimal), ends_of(&hexadecimal)),
                (blocks.clone(), ((0, 1), vec![(5, 8)]))
            );
            assert_eq!(blocks_of(&doubted(rows(|code| format!("{code} ")), "--start")), blocks);
        }
    }
}

#[test]
fn older_bars_floors_between_posts_and_double_spacing() {
    for (rows, cols, seed) in [(4, 4, 1), (5, 9, 2)] {
        let (maze, blocks) = (thin_maze(rows, cols, seed), classic(rows, cols, seed));
        for pen in [["+", "-", "!"], ["+", "-", ":"], ["+", "_", "|"], [".", "_", "|"]] {
            for inner in 1..=3 {
                assert_eq!(sure(drawn(&blocks, pen, inner, 1)), maze, "{pen:?} {inner}");
            }
        }
        assert_eq!(sure(drawn(&blocks, ["+", "-", "|"], 3, 1).replace('\n', "\n\n")), maze);
    }
}

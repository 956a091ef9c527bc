//! One block maze, saved in the ways that people save them.

use crate::model::*;

/// Sizes on both sides of a word of bits, and the smallest.
fn samples() -> impl Iterator<Item = Blocks> {
    let sizes = [(2, 2), (2, 5), (5, 2), (3, 3), (4, 7), (9, 6), (5, 31), (6, 32), (3, 70)];
    sizes.into_iter().flat_map(|(rows, cols)| (0..4).map(move |seed| classic(rows, cols, seed)))
}

fn hashes(blocks: &Blocks) -> String {
    spelled(blocks, "#", " ", "", "{}")
}

fn header(blocks: &Blocks, between: &str) -> String {
    format!("{}{between}{}\n", blocks.len(), blocks[0].len())
}

#[test]
fn any_symbols_with_any_separator() {
    #[rustfmt::skip]
    let symbols = [
        ("#", " "), ("#", "."), ("#", "-"), ("1", "0"), ("1", " "), ("X", " "), ("x", "_"), ("*", "0"), ("%", " "),
        ("@", "."), ("█", " "), ("█", "░"), ("■", "□"), ("#", "\u{a0}"), ("＃", "\u{3000}"), ("🧱", "⬜"), ("H", " "),
        ("0", " "), ("W", "o"), ("B", "."), ("墙", "路"),
    ];
    for blocks in samples() {
        for (wall, road) in symbols {
            for between in ["", " ", "  ", ",", ", ", ";", "\t"] {
                let text = spelled(&blocks, wall, road, between, "{}");
                assert_classic(&text, &blocks);
                assert_classic(header(&blocks, " ") + &text, &blocks);
            }
        }
    }
}

#[test]
fn longer_fields() {
    let fields = [
        ("1.0", "0.0"),
        ("1.000e+00", "0.000e+00"),
        ("True", "False"),
        ("\"1\"", "\"0\""),
        ("-1", "0"),
    ];
    for blocks in samples() {
        for (wall, road) in fields {
            for between in [" ", ",", ";", "\t"] {
                assert_classic(spelled(&blocks, wall, road, between, "{}"), &blocks);
            }
        }
        assert_classic(spelled(&blocks, "1,0", "0,0", ";", "{}"), &blocks);
        assert_classic(spelled(&blocks, "x", "", ",", "{}"), &blocks);
    }
}

#[test]
fn wide_blocks_and_indents() {
    let symbols = [
        ("██", "  "),
        ("##", "  "),
        ("###", "   "),
        ("[]", "  "),
        ("■", "  "),
        ("⬛\u{fe0f}", "⬜"),
    ];
    for blocks in samples() {
        for (wall, road) in symbols.into_iter().chain([
            ("#", " "),
            ("\x1b[7m  \x1b[0m", "  "),
            ("\x1b[31m#\x1b[m", " "),
        ]) {
            for row in ["{}", "    {}", "{} ", "\t{}"] {
                let text = spelled(&blocks, wall, road, "", row);
                assert_classic(&text, &blocks);
                assert_classic(header(&blocks, " ") + &text, &blocks);
            }
        }
    }
}

#[test]
fn a_maze_drawn_large_both_ways_keeps_its_characters() {
    let large = |blocks: Blocks| {
        blocks
            .iter()
            .flat_map(|row| vec![row.iter().flat_map(|&wall| [wall; 2]).collect(); 2])
            .collect()
    };
    let blocks: Blocks = large(classic(4, 5, 1));
    assert_eq!(blocks_of(&sure(hashes(&blocks))), blocks);
}

#[test]
fn line_ends_and_stray_space() {
    for blocks in samples() {
        for text in [
            hashes(&blocks),
            header(&blocks, " ") + &hashes(&blocks),
            spelled(&blocks, "1", "0", ",", "{},"),
        ] {
            for ending in ["\r\n", "\r", "\r\r\n", "\n\n", " \n"] {
                assert_classic(text.replace('\n', ending), &blocks);
            }
            assert_classic(text.trim_end(), &blocks);
            assert_classic(format!("\n\n{text}\n\n\n\x1a"), &blocks);
            assert_classic(text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"), &blocks);
        }
    }
}

#[test]
fn tabs_in_place_of_spaces() {
    let maze = sure("###########\n#S\t  #\n######### #\n#E\t  #\n###########\n");
    assert_eq!(maze, sure("###########\n#S        #\n######### #\n#E        #\n###########\n"));
}

#[test]
fn encodings() {
    let blocks = classic(5, 6, 1);
    let text = format!("迷宫 one\n{}", spelled(&blocks, "■", "\u{3000}", "", "{}"));
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{text}");
        assert_classic(&text, &blocks);
        assert_classic(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &blocks);
        assert_classic(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), &blocks);
    }
    let gbk = encoding_rs::GBK.encode(&text).0;
    assert_classic(&gbk, &blocks);
    assert!(read_with(&gbk, &options(|_| {})).description().contains("GBK"));
    let dos: Vec<u8> =
        hashes(&blocks).bytes().map(|byte| if byte == b'#' { 0xdb } else { byte }).collect();
    assert_classic(dos, &blocks);
}

#[test]
fn titles_headers_and_footers() {
    for blocks in samples() {
        let (rows, cols) = (blocks.len(), blocks[0].len());
        let above = [
            header(&blocks, "\t"),
            header(&blocks, ","),
            header(&blocks, "\n"),
            header(&blocks, "x"),
            header(&blocks, " ") + "\n",
            format!("{cols} {rows}\n"),
            format!("1\n{rows} {cols}\n"),
            format!("{} {}\n", rows / 2, cols / 2),
            format!("Level 3\n{rows} {cols}\n"),
            format!("rows: {rows}\ncols: {cols}\n"),
            "0\n".into(),
            "# A maze (easy), by Ann's robot\n#\n".into(),
            "The garden\n================================\n\n".into(),
            "```\n".into(),
        ];
        for body in [
            hashes(&blocks),
            spelled(&blocks, "1", "0", " ", "{}"),
            spelled(&blocks, "1", "0", "", "{}"),
        ] {
            above.iter().for_each(|above| assert_classic(format!("{above}{body}"), &blocks));
            for below in ["Solved in 12 moves\n", "\nPath: [(1, 0), (1, 1), (1, 2)]\n", "```\n"] {
                assert_classic(format!("{body}{below}"), &blocks);
            }
        }
    }
}

#[test]
fn spreadsheet_margins_and_numbered_edges() {
    for blocks in samples() {
        let cols = blocks[0].len();
        let text = spelled(&blocks, "1", "0", ",", "{}");
        let numbers = (0..cols).map(|col| col.to_string()).collect::<Vec<_>>().join(",");
        let numbered: String =
            text.lines().enumerate().map(|(row, line)| format!("{row},{line}\n")).collect();
        assert_classic(format!("{numbers}\n{text}"), &blocks);
        assert_classic(format!(",{numbers}\n{numbered}"), &blocks);
        let empty = ",".repeat(cols + 2);
        assert_classic(
            format!("{empty}\n{}{empty}\n", spelled(&blocks, "1", "0", ",", ",{},,")),
            &blocks,
        );
    }
}

#[test]
fn short_and_blank_rows_within_the_header_are_road() {
    let full = sure("5 6\n######\n      \n#     \n      \n######\n");
    for title in ["", "A title\n"] {
        assert_eq!(sure(format!("{title}5 6\n######\n\n#\n\n######\n")), full);
        assert_eq!(
            blocks_of(&sure(format!("{title}3 4\n\n S#E\n\n")))[1],
            [false, false, true, false]
        );
    }
}

#[test]
fn a_label_beside_a_row_is_not_a_column() {
    let blocks = classic(4, 4, 1);
    let text = hashes(&blocks).replacen("#\n", "#  <- top\n", 1);
    assert_classic(text, &blocks);
}

#[test]
fn zero_as_wall_is_noticed_and_can_be_settled() {
    let blocks = classic(6, 7, 3);
    let text = spelled(&blocks, "0", "1", " ", "{}");
    assert_eq!(blocks_of(&doubted(&text, "--wall")), blocks);
    let settled = read_with(&text, &options(|options| options.wall = Some("0".into())));
    assert_eq!((blocks_of(settled.maze()), warnings(&settled)), (blocks, String::new()));

    let both_on_ones = options(|options| {
        (options.start, options.goals) = (Some((0, 0).into()), vec![(2, 2).into()]);
    });
    let reading = read_with("1 0 0\n1 1 0\n0 1 1\n", &both_on_ones);
    assert!(
        warnings(&reading).contains("--wall")
            && blocks_of(reading.maze())[0] == [false, true, true]
    );
}

#[test]
fn invert_swaps_wall_and_road_but_not_marks() {
    let reading = read_with("S##\n  #\nE##\n", &options(|options| options.invert = true));
    assert_eq!(blocks_of(reading.maze()), [[false; 3], [true, true, false], [false; 3]]);
    assert_eq!(ends_of(reading.maze()), ((0, 0), vec![(2, 0)]));
}

#[test]
fn wall_option_names_several_symbols_or_a_longer_field() {
    let walls = |text: &str, wall: &str| {
        blocks_of(read_with(text, &options(|o| o.wall = Some(wall.into()))).maze())
    };
    assert_eq!(walls("+-+\n|.|\n", "+-|"), [[true; 3], [true, false, true]]);
    assert_eq!(walls("-1,1,0\n0,-1,1\n", "-1"), [[true, false, false], [false, true, false]]);
}

#[test]
fn unknown_symbols_and_further_mazes_draw_a_warning() {
    doubted("#####\n#S~~#\n# ~E#\n#####\n", "\"~\"");
    let (first, second) = (classic(4, 4, 1), classic(4, 4, 2));
    let text = [&first, &second].map(|blocks| header(blocks, " ") + &hashes(blocks)).join("\n");
    assert_eq!(blocks_of(&doubted(text, "line 13")), first);
}

#[test]
fn a_blank_line_inside_the_frame_is_skipped_but_one_below_it_parts_mazes() {
    let blocks = classic(5, 9, 1);
    for text in [
        hashes(&blocks),
        spelled(&blocks, "1", "0", ",", "{}"),
        spelled(&blocks, "1", "0", " ", "{}"),
    ] {
        for rows_above in [1, 4] {
            let cut = text.match_indices('\n').nth(rows_above - 1).unwrap().0;
            assert_classic(format!("{}\n{}", &text[..cut], &text[cut..]), &blocks);
        }
        assert_eq!(blocks_of(&doubted(format!("{text}\n{text}"), "line 13")), blocks);
    }
}

#[test]
fn no_row_or_symbol_is_lost_silently() {
    let blocks = classic(4, 4, 1);
    let csv = spelled(&blocks, "1", "0", ",", "{}");
    assert_eq!(doubted(csv.replacen('1', "#VALUE!", 1), "#VALUE!").grid().rows(), 9);
    doubted("######\n#S ?E#\n######\n", "\"?\"");
    doubted("maze = \"\"\"#######\n#S#   #\n#   #E#\n#######\n", "line 1");
}

#[test]
fn numbers_rulers_and_quoting_are_no_part_of_the_maze() {
    let blocks = classic(7, 8, 4);
    let plain = spelled(&blocks, "#", " ", "", "{}");
    let labelled = |label: fn(usize, &str) -> String| -> String {
        plain.lines().enumerate().map(|(row, line)| label(row, line) + "\n").collect()
    };
    let labels: [fn(usize, &str) -> String; 7] = [
        |row, line| format!("{row:2} {line}"),
        |row, line| format!("{row:<2} {line}"),
        |row, line| format!("{}: {line}", row + 1),
        |row, line| format!("{row:02}|{line}"),
        |row, line| format!("{line} {row}"),
        |_, line| format!("> {line}"),
        |_, line| format!("// {line}"),
    ];
    for label in labels {
        assert_classic(labelled(label), &blocks);
    }
    assert_classic(format!("01234567890123456\n{plain}"), &blocks);
    assert_classic(format!("   01234567890123456\n{}", labelled(labels[0])), &blocks);

    let csv = spelled(&blocks, "1", "0", ",", "{}");
    let heads: [fn(u8) -> String; 2] =
        [|col| format!("\"V{}\"", col + 1), |col| char::from(b'A' + col).into()];
    for head in heads {
        assert_classic(
            format!("{}\n{csv}", (0..17).map(head).collect::<Vec<_>>().join(",")),
            &blocks,
        );
    }
}

#[test]
fn an_option_that_does_not_apply_is_named() {
    let thin = "+--+--+\n|S   E|\n+--+--+\n";
    assert!(
        warnings(&read_with(thin, &options(|options| options.invert = true)))
            .contains("--invert does not apply")
    );
    let blocks = spelled(&classic(3, 3, 1), "#", " ", "", "{}");
    assert!(
        warnings(&read_with(blocks, &options(|options| options.pixels = true)))
            .contains("--pixels does not apply")
    );
}

#[test]
fn a_frame_of_its_own_stays_wall_when_the_rest_is_swapped() {
    let text = "4 4 4 4 4\n4 2 1 0 4\n4 0 1 0 4\n4 0 1 3 4\n4 4 4 4 4\n";
    let maze = read_with(text, &options(|options| options.invert = true)).into_maze();
    assert_eq!(
        spelled(&blocks_of(&maze), "#", " ", "", "{}"),
        "#####\n#  ##\n## ##\n##  #\n#####\n"
    );
}

#[test]
fn a_blank_line_below_the_top_wall_is_a_slip_even_above_a_long_corridor() {
    let maze = sure("1,1,1,1,1,1\n\n0,0,0,0,0,1\n1,1,1,1,0,1\n1,0,0,0,0,0\n1,1,1,1,1,1\n");
    assert_eq!(ends_of(&maze), ((1, 0), vec![(3, 5)]));
}

#[test]
fn trailing_spaces_count_toward_the_width_that_a_header_gives() {
    let maze = sure("2 7\nS #    \n#   #  \ngoal at row 0, column 0\ngoal at row 1, column 3\n");
    assert_eq!(spelled(&blocks_of(&maze), "#", ".", "", "{}"), "..#....\n#...#..\n");
}

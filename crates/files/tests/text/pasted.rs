//! Mazes that were pasted from other programs, or damaged on the way.

use mazewing_files::{Format, ReadOptions, WriteOptions, read, to_text};

use crate::model::*;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn squeezed(line: &str) -> String {
    let mut symbols: Vec<char> = line.chars().collect();
    symbols.dedup_by(|next, last| *next == ' ' && *last == ' ');
    symbols.into_iter().collect()
}

fn texts() -> impl Iterator<Item = String> {
    (0..12).flat_map(|seed| {
        let text = |format| {
            to_text(&thin_maze(4 + seed, 8, seed.into()), format, &WriteOptions::default()).unwrap()
        };
        let blocks = text(Format::Blocks);
        let bare = blocks.split_once('\n').unwrap().1.to_owned();
        [bare.replace('#', "X"), bare, blocks, text(Format::Lines), text(Format::Unicode)]
    })
}

#[test]
fn lost_trailing_spaces_do_no_harm() {
    for text in texts() {
        assert_eq!(sure(each_line(&text, |line| line.trim_end().into())), sure(&text));
    }
}

#[test]
fn other_lost_spaces_never_pass_in_silence() {
    let damages: [fn(&str) -> String; 4] = [
        |line| line.trim_start().into(),
        |line| line.trim().into(),
        squeezed,
        |line| squeezed(line.trim()),
    ];
    for (text, damage) in texts().flat_map(|text| damages.map(|damage| (text.clone(), damage))) {
        let damaged = each_line(&text, damage);
        if let Ok(reading) = read(damaged.as_bytes(), &ReadOptions::default()) {
            assert!(
                !reading.warnings().is_empty() || *reading.maze() == sure(&text),
                "\n{damaged}"
            );
        }
    }
    doubted("#######\n#S    #\n# ### #\n#  #E#\n#######\n", "line 4 stops short");
}

#[test]
fn the_labels_of_a_small_data_frame_are_no_blocks() {
    for (rows, cols) in (2..7).flat_map(|rows| (2..7).map(move |cols| (rows, cols))) {
        let blocks: Blocks =
            (0..rows).map(|row| (0..cols).map(|col| (row + 2 * col) % 3 == 1).collect()).collect();
        for between in [",", "\t", "  "] {
            let labels = (0..cols).map(|col| col.to_string()).collect::<Vec<_>>().join(between);
            let body = spelled(&blocks, "1", "0", between, "{}");
            let indexed: String = body
                .lines()
                .enumerate()
                .map(|(row, line)| format!("{row}{between}{line}\n"))
                .collect();
            let corner = if between == "  " { "   " } else { between };
            let unindexed = (cols >= 4).then(|| format!("{labels}\n{body}"));
            for text in unindexed.into_iter().chain([format!("{corner}{labels}\n{indexed}")]) {
                assert_eq!(
                    blocks_of(read_with(&text, &ReadOptions::default()).maze()),
                    blocks,
                    "\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_yaml_list_of_rows() {
    let blocks = classic(2, 3, 1);
    for (road, row) in [(" ", "  - \"{}\""), (" ", "- '{}'"), (".", "    - {}")] {
        let rows = spelled(&blocks, "X", road, "", row);
        assert_classic(
            format!(
                "name: The first level of many\nauthor: Somebody with a long name\nmap:\n{rows}"
            ),
            &blocks,
        );
    }
}

#[test]
fn a_frozen_lake_has_holes_for_walls() {
    let holes = [[0, 0, 0, 0], [0, 1, 0, 1], [0, 0, 0, 1], [1, 0, 0, 0]]
        .map(|row| row.map(|hole| hole == 1).to_vec());
    for text in ["SFFF\nFHFH\nFFFH\nHFFG\n", r#"desc = ["SFFF", "FHFH", "FFFH", "HFFG"]"#] {
        let maze = sure(text);
        assert_eq!((blocks_of(&maze), ends_of(&maze)), (holes.to_vec(), ((0, 0), vec![(3, 3)])));
    }
}

//! `generate` and `info`.

use crate::oracle::Blocks;
use crate::shell::Folder;

#[test]
fn every_generator_makes_a_maze_that_info_measures_truly() {
    let folder = Folder::new();
    // A contest maze has loops, and ends of its own.
    for (name, about) in folder.listed("Generators").into_iter().filter(|it| it.0 != "micromouse") {
        let text = folder
            .ok(&format!("generate --algorithm {name} --blocks --rows 31 --cols 44 --seed 7"))
            .out;
        let blocks = Blocks::read(&text);
        assert_eq!(
            (blocks.size, blocks.distances(blocks.start).len()),
            ((31, 44), blocks.roads.len()),
            "{name}"
        );
        assert!(about.starts_with("blocks") || blocks.loops() == 0, "{name}");

        folder.write("maze.txt", text);
        let info = folder.ok("info maze.txt --json").json();
        let figures = ["rows", "cols", "cells", "regions", "loops", "moves"]
            .map(|figure| info[figure].as_u64().unwrap());
        assert_eq!(
            figures,
            [31, 44, blocks.roads.len(), 1, blocks.loops(), blocks.moves()].map(|it| it as u64),
            "{name}"
        );
    }
}

#[test]
fn the_default_is_twenty_cells_a_side_with_the_classic_gaps() {
    let ran = Folder::new().ok("generate --seed 1");
    let blocks = Blocks::read(&ran.out);
    assert_eq!((blocks.size, blocks.loops(), &*ran.err), ((41, 41), 0, ""));
    assert!(
        blocks.roads.contains(&(1, 0))
            && blocks.roads.contains(&(39, 40))
            && !ran.out.contains(['S', 'E'])
    );
}

#[test]
fn with_no_seed_the_code_that_is_reported_restores_the_maze() {
    let folder = Folder::new();
    let kinds = [
        "",
        "--algorithm eller",
        "--shape circle --floors 2",
        "--weave 40 --keys 2",
        "--mask-text Y",
        "--difficulty 3",
    ];
    for kind in kinds {
        let made = folder.ok(&format!("generate {kind}"));
        let code = made.err.trim().strip_prefix("share code: ").unwrap();
        assert_eq!(
            folder.ok(&format!("convert {}", code.to_lowercase())).bytes,
            made.bytes,
            "{kind}: {code}"
        );
    }
}

#[test]
fn a_seed_decides_the_bytes_of_every_format() {
    let folder = Folder::new();
    for (format, _) in folder.listed("Formats") {
        let made = |seed: &str| {
            let size = if format == "maz" { 16 } else { 4 };
            folder.ok(&format!("generate --size {size} --format {format} --seed {seed}")).bytes
        };
        assert_eq!(made("-1"), made("18446744073709551615"), "{format}");
        assert_ne!(made("-1"), made("2"), "{format}");
    }
}

#[test]
fn a_difficulty_is_met_with_or_without_a_size() {
    let folder = Folder::new();
    for (flags, grade) in [("", 2), ("--shape hex", 5), ("--size 20", 6)] {
        folder.ok(&format!("generate {flags} --difficulty {grade} --seed 1 -o maze.mzw"));
        assert_eq!(folder.ok("info maze.mzw --json").json()["difficulty"], grade, "{flags}");
    }
    assert_eq!(folder.ok("info maze.mzw --json").json()["rows"], 20);
}

#[test]
fn a_text_mask_with_no_size_is_one_cell_a_character() {
    let folder = Folder::new();
    folder.write("mask.txt", "#####\n##   \n#####\n");
    folder.ok("generate --mask mask.txt --seed 1 -o maze.mzw");
    let info = folder.ok("info maze.mzw --json").json();
    assert_eq!(["rows", "cols", "cells"].map(|figure| info[figure].as_u64().unwrap()), [3, 5, 12]);
}

#[test]
fn names_forgive_case_hyphens_and_spelling() {
    let folder = Folder::new();
    let made = |flags: &str| folder.ok(&format!("generate --seed 1 {flags}")).out;
    assert_eq!(
        made("--algorithm Hunt_and_Kill --ends center --format CSV"),
        made("--algorithm hunt-and-kill --ends centre --format csv")
    );
    assert_eq!(
        folder.ok("solve journey:3 --algorithm A*").out,
        folder.ok("solve journey:3 --algorithm a-star").out
    );
}

#[test]
fn info_reads_as_it_did() {
    let folder = Folder::new();
    folder.write("maze.txt", "#####\n#S  #\n# # #\n#  E#\n#####\n");
    insta::assert_snapshot!("info-text", folder.ok("info maze.txt").out);
    insta::assert_snapshot!("info-json", folder.ok("info maze.txt --json").out);
}

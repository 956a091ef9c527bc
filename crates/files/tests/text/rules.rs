//! Ice, portals, the spider, terrain and contest mazes in files.

use mazewing_core::{Generator, Maze, Recipe};
use mazewing_files::{ErrorKind, Format, ReadOptions, WriteOptions, read, write};

/// The bytes, and the ids of the warnings.
fn written(maze: &Maze, format: Format) -> (Vec<u8>, Vec<&'static str>) {
    let mut bytes = Vec::new();
    let warnings = write(maze, format, &WriteOptions::default(), &mut bytes).unwrap();
    (bytes, warnings.iter().map(|warning| warning.phrase().id).collect())
}

fn reread(bytes: &[u8]) -> Maze {
    read(bytes, &ReadOptions::default()).unwrap().into_maze()
}

fn puzzle() -> Maze {
    let mut maze = Recipe::new(3, 4).seed(1).generate().unwrap();
    let grid = *maze.grid();
    let at = |row, col| grid.cell((row, col)).unwrap();
    maze.set_ice(at(0, 2), true).unwrap();
    maze.add_portals(at(1, 0), at(1, 3)).unwrap();
    maze.set_spider(Some(at(2, 1))).unwrap();
    maze.set_cost(at(1, 1), 200).unwrap();
    maze
}

#[test]
fn a_format_keeps_every_rule_or_warns_of_each() {
    let maze = puzzle();
    for &format in Format::ALL.iter().filter(|it| it.holds(&maze)) {
        let (bytes, warnings) = written(&maze, format);
        match format {
            Format::Native | Format::Png | Format::Gif => assert_eq!(reread(&bytes), maze),
            Format::GraphMl | Format::Svg | Format::Pdf => assert_eq!(warnings, [""; 0]),
            _ => {
                let dropped = ["drops-ice", "drops-portals", "drops-spider", "drops-terrain"];
                assert!(dropped.iter().all(|id| warnings.contains(id)), "{format}: {warnings:?}");
            }
        }
    }
}

#[test]
fn graphml_declares_a_rule_only_where_it_is_used() {
    let graphml = |maze: &Maze| String::from_utf8(written(maze, Format::GraphMl).0).unwrap();
    for (key, value, count) in
        [("ice", "true", 1), ("portal", "1", 2), ("spider", "true", 1), ("cost", "200", 1)]
    {
        assert_eq!(
            graphml(&puzzle()).matches(&format!(r#"<data key="{key}">{value}<"#)).count(),
            count
        );
        assert!(
            !graphml(&puzzle().without_rules().without_terrain()).contains(&format!("\"{key}\""))
        );
    }
}

#[test]
fn a_native_file_of_version_2_opens_and_a_later_one_says_so() {
    let stored = include_bytes!("../fixtures/version-2.mzw");
    assert_eq!((stored[4], reread(stored)), (2, puzzle()));
    assert_eq!(written(&puzzle().without_rules().without_terrain(), Format::Native).0[4], 1);
    let mut later = stored.to_vec();
    later[4] = 3;
    assert_eq!(read(&later, &ReadOptions::default()).unwrap_err().kind(), ErrorKind::TooNew);
}

#[test]
fn a_contest_maze_comes_back_from_each_contest_format_and_from_c() {
    for side in [16, 32] {
        let maze =
            Recipe::new(side, side).generator(Generator::Micromouse).seed(4).generate().unwrap();
        for format in [Format::Micromouse, Format::Maz, Format::Num] {
            let (bytes, warnings) = written(&maze, format);
            assert_eq!((reread(&bytes), warnings), (maze.clone(), vec![]), "{format}");
        }
        let bytes = written(&maze, Format::Maz).0;
        assert_eq!(bytes[0], 0x0e, "the start has walls to the east, south and west");
        let line =
            |column: &[u8]| column.iter().map(|byte| format!("0x{byte:02X}, ")).collect::<String>();
        let lines: Vec<String> = bytes.chunks(16).map(line).collect();
        let source = format!(
            "/* a maze */\nconst char maze[{}] = {{\n{}\n}};\n",
            bytes.len(),
            lines.join("\n")
        );
        assert_eq!(reread(source.as_bytes()), maze);
    }
}

#[test]
fn an_unlawful_maze_in_a_contest_format_draws_warnings() {
    let (_, warnings) = written(&Recipe::new(16, 16).generate().unwrap(), Format::Maz);
    assert_eq!(warnings, ["drops-ends", "contest-start", "contest-wall-follower"]);
    let small = Recipe::new(8, 8).generate().unwrap();
    let refusal = write(&small, Format::Maz, &WriteOptions::default(), Vec::new()).unwrap_err();
    assert_eq!(refusal.phrase().id, "cannot-hold-size");
}

#[test]
fn a_png_from_a_later_version_is_not_read_from_its_pixels() {
    let mut png = written(&puzzle(), Format::Png).0;
    let find = |png: &[u8], mark: &[u8]| png.windows(4).rposition(|bytes| bytes == mark).unwrap();
    let chunk = find(&png, b"mzWG");
    let version = find(&png, b"\x89MZW") + 4;
    png[version] = 3;
    let end = find(&png, b"IEND") - 8;
    let checksum = crc32fast::hash(&png[chunk..end]);
    png[end..end + 4].copy_from_slice(&checksum.to_be_bytes());
    assert_eq!(read(&png, &ReadOptions::default()).unwrap_err().kind(), ErrorKind::TooNew);
}

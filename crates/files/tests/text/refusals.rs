//! Input that is no maze, is damaged, or is past a limit.

use mazewing_files::{ErrorKind, Format, WriteOptions, read, to_text};
use proptest::prelude::*;

use crate::model::*;

#[track_caller]
fn assert_refused(content: impl AsRef<[u8]>, kind: ErrorKind, words: &str) {
    let error = refusal(content);
    assert!(
        error.kind() == kind && error.to_string().contains(words),
        "{:?}: {error}",
        error.kind()
    );
}

#[test]
fn what_is_no_maze() {
    for empty in ["", " \r\n\n", "\u{feff}"] {
        assert_refused(empty, ErrorKind::Malformed, "empty");
    }
    let others = [
        "Dear all,\nthe meeting has moved to Friday.\nBest wishes\n",
        "name,age\nAnn,31\nBob,45\n",
        "12.5,31.2,7.7\n18.1,40.9,3.3\n11.4,22.8,9.6\n",
        "{\"name\": \"maze\", \"tags\": [\"small\", \"easy\"], \"rows\": 3}",
        "| name | age |\n|---|---|\n| one | two |\n",
        "fn main() {\n    println!(\"hello\");\n}\n",
        "#####\n",
        "7\n",
        "0 9\n,,,\n,,,\n",
        "[\n  [\n    {\n      \"top\": true\n    }\n  ],\n  [\n    {\n      \"top\": false\n    }\n  ]\n]\n",
    ];
    others.iter().for_each(|text| assert_refused(text, ErrorKind::Malformed, "maze"));
    assert_refused(b"PK\x03\x04\x14\0\0\0\x08\0", ErrorKind::Malformed, "neither text");
    assert_refused("###\n###\n", ErrorKind::Malformed, "all wall");
}

#[test]
fn other_formats_are_named_with_the_way_round() {
    let graph = to_text(&thin_maze(3, 3, 1), Format::GraphMl, &WriteOptions::default()).unwrap();
    assert_refused(graph, ErrorKind::Unsupported, "export only");
    assert_refused("<html><body><svg></svg></body></html>", ErrorKind::Unsupported, "SVG");
    assert_refused(
        b"%PDF-1.7\n\x80\x81",
        ErrorKind::Unsupported,
        "PDF, which cannot be read; give",
    );
    assert_refused(b"PK\x03\x04\0\0xl/workbook.xml", ErrorKind::Unsupported, "as CSV");
    assert_refused(b"PK\x03\x04\0\0arr_0.npy", ErrorKind::Unsupported, "numpy.save");
}

#[test]
fn a_header_that_disagrees() {
    assert_refused(
        "9 5\n#####\n     \n#####\n",
        ErrorKind::Malformed,
        "line 1: the header promises a maze of 9 rows",
    );
    assert_refused("2000000000 2000000000\n###\n# #\n###\n", ErrorKind::Malformed, "2,000,000,000");
    assert_refused("3 2000000000\n###\n# #\n###\n", ErrorKind::Malformed, "2,000,000,000");
    assert_refused("5 5\n", ErrorKind::Malformed, "5 rows");
    assert_refused("3 5\n#####\n     ##\n#####\n", ErrorKind::Malformed, "line 3");
    assert_refused("3 5\n1,1,1,1\n0,0,0,0\n1,1,1,1\n", ErrorKind::Malformed, "is 5 blocks wide");
    doubted("3 5\n#####\n    #\n#   #\n#    \n#####\n", "line 1");
}

#[test]
fn rows_that_disagree() {
    assert_refused("1,1,1,1\n0,0,0\n1,1,0,0\n1,1,1,1\n", ErrorKind::Malformed, "line 2");
    doubted("11111\n0000\n11100\n11111\n", "line 2");
}

#[test]
fn limits() {
    assert_refused("[".repeat(200_000), ErrorKind::Limit, "nest");
    assert_refused(
        format!("{}\n{}", "#".repeat(40_000), "# #\n##\n".repeat(20_000)),
        ErrorKind::Malformed,
        "far more",
    );
    let symbols: String = ('\u{2800}'..'\u{2900}').collect();
    assert_refused(format!("{symbols}\n{symbols}\n"), ErrorKind::Limit, "255");
    assert_refused(format!("{}\n", "#E ".repeat(1000)).repeat(1001), ErrorKind::Limit, "1,000,000");
}

proptest! {
    #![proptest_config(crate::round_trip::seeded(2000))]

    #[test]
    fn nothing_panics_and_no_control_character_is_echoed(
        text in r##"([#01 .SE,;|+_\n\t"\[\]█┌─│x9\u{7}\u{1b}\u{85}\u{9b}-]|\+--|\n###|3 3\n|1,0,|start 1 1){0,60}"##,
        invert: bool,
    ) {
        let said = match read(text.as_bytes(), &options(|options| options.invert = invert)) {
            Ok(reading) => reading.description() + &warnings(&reading).replace('\n', ""),
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.contains(char::is_control), "{said:?}");
    }
}

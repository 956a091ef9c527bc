//! Wrong usage, bad input and limits.

use crate::shell::Folder;

#[test]
fn sizes_past_a_limit_are_refused_before_any_work() {
    let folder = Folder::new();
    for (flags, cause) in [
        ("--size 1", "start at 2"),
        ("--size 4 --blocks", "start at 5"),
        ("--size -3", "give a whole number"),
        ("--size 10x20", "use --rows and --cols"),
        ("--size 99999999999", "past the limit of 10,000,000"),
        ("--rows 10000001 --cols 2", "past the limit of 10,000,000"),
        ("--size 100000", "10,000,000,000 cells, past the limit of 2,000,000,000"),
        ("--size 100000 --count 2", "past the limit"),
        ("--size 100000 --difficulty 5", "past the limit"),
        ("--size 100000 --algorithm eller --theme garden -o a.png", "past the limit"),
        ("--size 1000000 --algorithm eller", "the limit for streaming"),
        ("--size 20000 --shape hex", "past the limit of 200,000,000"),
        ("--size 4294967295 --shape circle", "past the limit"),
        ("--size 40000 --algorithm aldous-broder -o a.svg", "use png"),
        ("--size 40000 --algorithm aldous-broder -o a.gif", "for a GIF"),
        ("--size 14000 --algorithm aldous-broder --shape hex -o a.csv", "these can hold this maze"),
        ("--size 2000 --keys 1", "with nectar or keys"),
        ("--floors 65", "limit of 64"),
        ("--nectar 13", "limit is 12"),
    ] {
        folder.refuses(&format!("generate {flags}"), cause);
    }
    assert_eq!(folder.names(), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn work_that_needs_more_memory_than_can_be_had_is_refused_with_the_amount() {
    for flags in ["", "--count 2"] {
        let mut limited = std::process::Command::new("sh");
        let line = format!(
            r#"ulimit -d 200000; exec "$0" generate --size 44000 --algorithm kruskal {flags}"#
        );
        limited.args(["-c", &line, env!("CARGO_BIN_EXE_mazewing")]).env("RAYON_NUM_THREADS", "2");
        let ran = crate::shell::Ran::of(limited, b"");
        assert!(ran.status == Some(2) && ran.err.contains("GB of memory"), "{ran:?}");
    }
}

#[test]
fn choices_that_do_not_go_together_are_explained() {
    let folder = Folder::new();
    for (words, cause) in [
        ("generate --algorithm eller --shape hex", "backtracker"),
        ("generate --algorithm kruskall", "a similar value exists: 'kruskal'"),
        ("generate --rule oldest", "--algorithm growing-tree"),
        ("generate --shape circle --rows 5 --cols 0", "no columns"),
        ("generate --size 3 --difficulty 10", "no maze of difficulty 10"),
        ("generate --seed 1.5", "give a whole number"),
        ("generate --count 2 -o maze.txt", "put {} in the name"),
        ("generate --count 2 --format svg", "put {} in the name"),
        ("generate --count 2 -o mazes.pdf", "mazewing book --count 2"),
        ("generate --difficulty 2..5", "a range is for `mazewing book`"),
        ("generate --difficulty 11", "a grade from 1 to 10"),
        ("generate --loops 101%", "from 0 to 100"),
        ("generate --paper 5x7 -o maze.pdf", "as in 5x7in"),
        ("generate --mask hart", "the silhouettes are cat, rocket"),
        ("generate --mask-text \u{10fffd}", "no font here has"),
        ("generate -o maze.doc", "no format has the ending .doc"),
        ("generate -o maze.JPG", "pictures are written as .png, .svg"),
        ("generate -o missing/maze.txt", "there is no folder missing"),
        ("generate -o .", "this is a folder"),
        ("solve journey:1 --json --format svg", "both write to standard output"),
        ("solve journey:1 --wall #", "for reading files"),
        ("solve journey:1 --start 99,0", "--start: 99,0 is outside the maze"),
        ("solve journey:1 --goal 1", "not a position"),
        ("play --start 1,1", "need a MAZE"),
        ("book -o book.svg", "a book is a PDF"),
        ("book --difficulty 8..2 -o book.pdf", "a rising range"),
    ] {
        folder.refuses(words, cause);
    }
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn every_command_names_the_maze_that_it_cannot_read() {
    let folder = Folder::new();
    folder.write("short.txt", "5 5\n#####\n    #\n");
    folder.write("empty.txt", "");
    let code = folder.ok("info journey:1 --json").json()["code"].as_str().unwrap().to_owned();
    let mistyped =
        format!("{}{}", &code[..code.len() - 1], if code.ends_with('2') { '3' } else { '2' });
    for command in ["play", "solve", "info", "convert"] {
        for (maze, cause) in [
            ("missing.txt", "missing.txt: there is no such file"),
            (".", "this is a folder"),
            ("short.txt", "short.txt: line "),
            ("empty.txt", "empty.txt: "),
            ("-", "standard input: "),
            (&mistyped, "code"),
            ("journey:101", "journey:1 to journey:100"),
            ("daily:2027-02-30", "is not a date"),
        ] {
            folder.refuses(&format!("{command} {maze}"), cause);
        }
    }
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    Folder::new().refuses("solve \x1b[2Jgone", "\\u{1b}[2Jgone");
}

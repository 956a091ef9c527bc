//! The pages of the manual that walk through a job, followed as a reader would.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::shell::{Folder, Ran};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name)).unwrap()
}

/// The content of each fenced block in this language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

/// Runs a page's commands, none of which may complain, and returns what they print.
fn follow(page: &str) -> String {
    let script =
        format!("mazewing() {{ \"$0\" \"$@\"; }}{}", blocks(page, "sh").collect::<String>());
    let folder = Folder::new();
    let ran = Ran::of(folder.shell(&script), b"");
    assert!(ran.err.lines().all(|line| line.starts_with("share code: ")), "{}", ran.err);
    ran.out
}

#[test]
fn the_assignment_gives_the_tables_that_it_shows() {
    let page = page("classroom.md");
    let printed = follow(&page);
    for line in blocks(&page, "text").flat_map(str::lines) {
        // A time may end the line.
        let line =
            line.trim_end_matches(|letter: char| letter.is_ascii_digit() || ". ".contains(letter));
        assert!(printed.contains(line), "{line}\n{printed}");
    }
}

#[test]
fn the_examples_of_the_rules_work() {
    assert!(follow(&page("rules.md")).contains("solved in"));
}

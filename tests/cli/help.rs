//! The help, which is a promise, and the examples in it and in the manual.

use std::fs;

use crate::shell::Folder;

/// Every command that the help names.
pub fn commands(folder: &Folder) -> Vec<String> {
    let help = folder.ok("--help").out;
    let lines = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    lines
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .map(str::to_owned)
        .collect()
}

/// Runs each line that begins with the program's name, but for those that play or write outside the
/// folder.
fn run_examples(folder: &Folder, text: &str) -> usize {
    let examples = text.lines().filter_map(|line| line.trim().strip_prefix("mazewing "));
    let examples = examples.filter_map(|example| example.split('#').next()).map(str::trim);
    let is_safe = |words: &&str| {
        !words.is_empty() && !words.starts_with("play") && !words.contains(['~', '|', '>'])
    };
    examples
        .filter(is_safe)
        .map(|words| assert!(!folder.ok(words).err.contains("warning"), "{words}"))
        .count()
}

fn folder_with_mazes() -> Folder {
    let folder = Folder::new();
    folder.ok("generate --seed 1 -o maze.txt");
    folder.ok("generate --seed 1 -o maze.png");
    folder
}

#[test]
fn each_page_is_as_it_was() {
    let folder = Folder::new();
    // The widest that the help gets.
    let page = |words: &str| {
        let mut command = folder.command(words);
        command.env("COLUMNS", "110");
        crate::shell::Ran::of(command, b"").out
    };
    insta::assert_snapshot!("mazewing", page("--help"));
    insta::assert_snapshot!("lists", page("list"));
    for command in commands(&folder) {
        insta::assert_snapshot!(&*command, page(&format!("{command} --help")));
    }
}

#[test]
fn the_examples_in_the_help_work() {
    let folder = folder_with_mazes();
    let pages: Vec<String> =
        commands(&folder).iter().map(|name| folder.ok(&format!("{name} --help")).out).collect();
    assert!(run_examples(&folder, &(folder.ok("--help").out + &pages.concat())) > 15);
}

#[test]
fn the_examples_in_the_manual_work() {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/command-line.md")).unwrap();
    assert!(run_examples(&Folder::new(), &manual) > 8);
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        Folder::new().ok("--version").out,
        format!("mazewing {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn with_no_display_and_no_terminal_the_help_is_printed_with_the_reason() {
    let folder = Folder::new();
    for words in ["", "play", "play --terminal", "play journey:1"] {
        let ran = folder.run(words);
        assert!(
            ran.out.contains("Usage: mazewing") && ran.err.contains("no terminal to play in"),
            "{ran:?}"
        );
        assert_eq!((ran.status, ran.err.lines().count()), (Some(2), 1));
    }
    assert_eq!(folder.names(), [""; 0]);
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn a_window_that_cannot_open_says_what_to_install() {
    let folder = Folder::new();
    let mut command = folder.command("");
    command.env("WAYLAND_DISPLAY", folder.path("no-desktop-here"));
    let ran = crate::shell::Ran::of(command, b"");
    assert_eq!(ran.status, Some(2), "{ran:?}");
    assert!(ran.err.contains("apt install") && ran.err.contains("play --terminal"), "{}", ran.err);
    assert!(!ran.err.contains("panicked") && !ran.err.contains(".rs:"), "{}", ran.err);
}

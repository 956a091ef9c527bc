//! What the other commands do only on a terminal.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use mazewing_core::{Generator, Recipe};
use rustix::process::Signal;

use crate::terminal::{Home, Terminal};

#[test]
fn long_work_shows_a_bar_and_leaves_no_file_when_it_is_ended() {
    let stream = "generate --rows 10000000 --cols 1000 --algorithm eller -o maze.png";
    for (words, signal) in [
        ("generate --size 20000 --algorithm aldous-broder -o maze.mzw", Signal::TERM),
        ("generate --size 100 --count 100000000 >/dev/null", Signal::TERM),
        (stream, Signal::TERM),
        (stream, Signal::INT),
        (stream, Signal::HUP),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::run(home.shell(&format!(r#"exec "$MAZEWING" {words}"#)));
        terminal.sees("Making").sees("%").signal(signal);
        assert_eq!(terminal.ends().signal(), Some(signal.as_raw()), "{words}");
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1, "{words}");
    }
}

#[test]
fn a_maze_that_text_cannot_show_gets_a_code_that_restores_it() {
    let home = Home::new();
    let mut terminal = Terminal::run(home.mazewing("generate --shape hex --seed 1"));
    assert!(terminal.ends().success());
    let text = terminal.sees("Draw it").text();
    let code = text.lines().next().unwrap();
    assert_eq!(
        home.output(&format!("convert {code} --format svg")),
        home.output("generate --shape hex --seed 1 --format svg")
    );
}

#[test]
fn binary_formats_are_kept_off_the_screen() {
    let home = Home::new();
    for words in ["generate --format png", "convert small.txt --format native", "book"] {
        let mut terminal = Terminal::run(home.mazewing(words));
        assert_eq!(terminal.ends().code(), Some(2));
        terminal.sees("send it to a file with -o FILE");
    }
}

#[test]
fn a_slow_recipe_is_warned_of_first_however_it_is_asked_for() {
    let strip = "--algorithm wilson --rows 2 --cols 1000000";
    let code = Recipe::new(2, 1_000_000).generator(Generator::Wilson).code().unwrap();
    for words in [
        format!("generate {strip} -o maze.mzw"),
        format!("generate {strip} --count 2"),
        format!("generate {strip} --difficulty 3"),
        format!("info {code}"),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::run(home.mazewing(&words));
        terminal.sees("warning: wilson is slow in a long, thin maze").signal(Signal::TERM);
        terminal.ends();
    }
}

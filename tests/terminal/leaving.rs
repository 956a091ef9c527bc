//! The terminal is given back as it was.

use rustix::process::Signal;

use crate::terminal::{Home, Terminal};

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    let keys = ["q", "\x03", "\x04"].map(Ok);
    for way_out in
        keys.into_iter().chain([Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT].map(Err))
    {
        let home = Home::new();
        let mut game = home.play("small.txt");
        game.press("ss").sees("2 moves");
        assert!(game.screen().alternate_screen() && game.screen().hide_cursor());
        match way_out {
            Ok(key) => game.press(key),
            Err(signal) => game.signal(signal),
        };
        assert!(game.ends().success(), "{way_out:?}");
        game.sees("Your game is saved").assert_restored();
        home.menu().sees("> ").press("\r").sees("2 moves");
    }
}

#[test]
fn keys_left_over_do_not_reach_the_shell() {
    let home = Home::new();
    let mut shell = Terminal::run(
        home.shell(r#""$MAZEWING" play small.txt; echo prompt; read -r line; echo "got [$line]""#),
    );
    shell.sees("? Help").press(&format!("q{}", "\x1b[Cleft over\r".repeat(200)));
    shell.sees("prompt").press("ls\r").sees("got [ls]");
}

#[test]
fn ctrl_z_lends_the_terminal_to_the_shell() {
    let home = Home::new();
    let line = r#"set -m; "$MAZEWING" play small.txt; echo prompt; read -r line; fg"#;
    let mut shell = Terminal::run(home.shell(line));
    shell.sees("? Help").press("s").sees("1 move ").press("\x1a").sees("prompt").assert_restored();
    shell.press("\r").sees("Paused").press("s").sees("2 moves");
}

#[test]
fn a_terminal_that_cannot_be_drawn_on_gets_the_help() {
    let home = Home::new();
    for command in [home.mazewing("").env("TERM", "dumb"), home.shell(r#""$MAZEWING" | cat"#)] {
        let mut terminal = Terminal::of_size(command, 60, 120);
        terminal.ends();
        terminal.sees("Usage: mazewing").sees("no terminal to play in").assert_restored();
    }
}

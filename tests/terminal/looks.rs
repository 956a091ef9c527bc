//! Colour, symbols and language.

use pty_process::blocking::Command;
use vt100::Color;

use crate::terminal::{Home, Terminal};

fn in_colour(home: &Home, words: &str, term: &str, colorterm: &str) -> Command {
    home.mazewing(words).env_remove("NO_COLOR").envs([
        ("LANG", "en_GB.UTF-8"),
        ("TERM", term),
        ("COLORTERM", colorterm),
    ])
}

fn colours(game: &Terminal) -> Vec<Color> {
    let cells = game
        .places("")
        .into_iter()
        .filter_map(|(row, col)| game.screen().cell(row as u16, col as u16));
    cells
        .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
        .filter(|&colour| colour != Color::Default)
        .collect()
}

#[test]
fn colour_is_as_deep_as_the_terminal_allows() {
    let home = Home::new();
    type IsAllowed = fn(&Color) -> bool;
    let depths: [(_, _, IsAllowed); 3] = [
        ("xterm-256color", "truecolor", |colour| {
            matches!(colour, Color::Rgb(..) | Color::Idx(..16))
        }),
        ("xterm-256color", "", |colour| matches!(colour, Color::Idx(_))),
        ("xterm", "", |colour| matches!(colour, Color::Idx(..16))),
    ];
    for (term, colorterm, is_allowed) in depths {
        let mut game = Terminal::run(in_colour(&home, "play small.txt", term, colorterm));
        assert!(colours(game.sees("? Help")).iter().all(is_allowed), "{term} {colorterm}");
        let (row, col) = game.places(if term == "xterm" { "@@" } else { "🦋" })[0];
        let paper = |down: i32, right: i32| {
            game.screen().cell((row + down) as u16, (col + right) as u16).unwrap().bgcolor()
        };
        let butterfly = paper(0, 0);
        let road = paper(0, 2);
        let wall = paper(0, 4);
        assert!(
            butterfly != road && road != wall && wall != butterfly && wall == paper(-1, 0),
            "{term} {colorterm}"
        );
    }
}

#[test]
fn the_trail_stands_out_in_every_theme_with_only_256_colours() {
    for look in ["garden", "classic", "dark", "high-contrast"] {
        let home = Home::new();
        std::fs::create_dir(home.path("player")).unwrap();
        home.write("player/settings", &format!("mazewing settings 1\n{{\"look\": \"{look}\"}}"));
        let mut game = Terminal::run(in_colour(&home, "play small.txt", "xterm-256color", ""));
        let (row, col) = game.sees("? Help").press("s").sees("1 move ").places("🦋")[0];
        let paper = |(down, right)| {
            game.screen().cell((row + down) as u16, (col + right) as u16).unwrap().bgcolor()
        };
        let [trail, road, wall] = [(-1, 0), (1, 0), (0, 2)].map(paper);
        assert!(trail != road && trail != wall && road != wall, "{look}");
    }
}

#[test]
fn no_color_leaves_no_colour_on_any_screen() {
    let home = Home::new();
    let mut game = Terminal::run(
        in_colour(&home, "play journey:40", "xterm-256color", "truecolor").env("NO_COLOR", "1"),
    );
    for (keys, text) in
        [("", "██"), (" ", "⠰⠆"), ("?", "junction"), ("m", "Other size"), ("4?\r", "Type rows")]
    {
        assert_eq!(colours(game.press(keys).sees(text)), [], "{}", game.text());
    }
}

#[test]
fn ascii_sends_nothing_else() {
    let home = Home::new();
    let mut game =
        Terminal::run(in_colour(&home, "play journey:60 --ascii", "xterm-256color", "truecolor"));
    game.sees("? Help")
        .press(" ?")
        .sees("junction")
        .press("m")
        .sees("Other size")
        .press("q")
        .ends();
    assert!(
        game.bytes.is_ascii(),
        "{}",
        String::from_utf8_lossy(&game.bytes).replace(|symbol: char| symbol.is_ascii(), "")
    );
}

#[test]
fn tab_zooms_out_until_the_diamond_is_in_view() {
    let home = Home::new();
    home.output("generate --size 22 --seed 1 -o maze.txt");
    let mut game = Terminal::run(in_colour(&home, "play maze.txt", "xterm-256color", "truecolor"));
    game.sees("💎 ↘").press("\t").sees("▄").sees_no("💎 ↘").press("\t").sees("🦋");
}

#[test]
fn the_language_follows_the_locale_until_one_is_chosen() {
    let home = Home::new();
    let chinese = || Terminal::run(home.mazewing("").env("LANG", "zh_CN.UTF-8"));
    if cfg!(target_os = "linux") {
        chinese()
            .sees("迷宫游戏之酒醉的蝴蝶")
            .press("1")
            .sees("标准步数")
            .press("?")
            .sees("飞到下一个路口");
    }
    home.menu().press("ww\r").sees("简体中文").sees("退出").press("\r").sees("Quit");
    chinese().sees("Fly the butterfly");
}

#[test]
fn the_name_of_a_file_cannot_drive_the_terminal() {
    let home = Home::new();
    let name = "a\x1b]0;title\x07b.txt";
    home.write(name, crate::SMALL);
    let mut game = Terminal::run(home.mazewing("play").arg(name));
    game.sees("a]0;titleb.txt");
    assert!(!game.bytes.contains(&7));
}

//! The rules, by keyboard.

use std::fs::File;

use mazewing_core::internal::mix;
use rustix::process::Signal;

use crate::THROUGH_SMALL;
use crate::reader::{BUTTERFLY, DIAMOND, keys_for};
use crate::terminal::{Home, Terminal};

const ESC: &str = "\x1b";

#[test]
fn every_set_of_direction_keys_wins_and_a_bump_is_no_move() {
    let arrows = "\x1b[A\x1b[D\x1b[B\x1b[B\x1b[C\x1b[C\x1b[C\x1b[C";
    for keys in [arrows, "wassdddd", "ijkkllll", "84226666"] {
        let home = Home::new();
        let mut game = home.play("small.txt");
        game.press(keys).sees("You reached the diamond!").sees("6 moves - par 6").sees("*  *  *");
        assert!(game.press("q").ends().success());
        assert_eq!(game.text().trim(), "solved in 6 moves");
    }
}

#[test]
fn the_screen_shows_the_file_block_for_block() {
    let home = Home::new();
    let tile = |block| match block {
        'S' => BUTTERFLY.into(),
        'E' => DIAMOND.into(),
        block => format!("{block}{block}"),
    };
    let expected: Vec<String> = crate::SMALL
        .lines()
        .map(|row| row.chars().map(tile).collect::<Vec<_>>().concat())
        .collect();
    assert_eq!(home.play("small.txt").corner(5, 7), expected);
}

#[test]
fn no_key_of_a_long_burst_is_lost() {
    let home = Home::new();
    let keys = "\x1b[C\x1b[D".repeat(1000) + THROUGH_SMALL;
    home.play("small.txt").press(&keys).sees("2006 moves - par 6").sees("*  *  .");
}

#[test]
fn an_arrow_whose_bytes_are_parted_is_still_that_arrow() {
    let home = Home::new();
    let mut game = home.play("small.txt");
    game.press(ESC).sees("Paused").press("[C").sees("1 move ");
    game.press(ESC).sees("Paused").press("[D").sees("2 moves");
    game.press(ESC).sees("Paused").press("[1;2B").sees("7 moves");
}

#[test]
fn undo_and_redo_retrace_the_steps() {
    let home = Home::new();
    let mut game = home.play("small.txt");
    let (row, col) = game.butterfly();
    game.press("ssd").sees("3 moves");
    assert_eq!(game.tile((row + 1, col)), "..");
    assert_eq!(game.press("zz").sees("1 move ").butterfly(), (row + 1, col));
    assert_eq!(game.press("y").sees("2 moves").butterfly(), (row + 2, col));
    assert_eq!(game.press("r").sees(" 0 moves").butterfly(), (row, col));
}

#[test]
fn shift_flies_to_the_next_junction() {
    let home = Home::new();
    for fly_down in ["S", "\x1b[1;2B"] {
        home.play("small.txt").press(fly_down).sees("5 moves").press("d").sees("6 moves - par 6");
    }
}

#[test]
fn the_route_follows_the_butterfly_and_costs_a_star() {
    let home = Home::new();
    let mut game = home.play("small.txt");
    game.press(" ").sees("oooooooo<>");
    assert_eq!(game.corner(4, 7)[1..], ["##@@  ##    ##", "##oo####  ####", "##oooooooo<>##"]);
    assert_eq!(game.press("d").sees("1 move ").corner(2, 7)[1], "##oo@@##    ##");
    assert_eq!(
        game.press("ass").sees("4 moves").corner(4, 7)[2..],
        ["##..####  ####", "##@@oooooo<>##"]
    );
    game.press(" ").sees_no("oo");
    game.press("dddd").sees("*  *  .").sees("take no hints");
}

#[test]
fn hints_alone_lead_through_a_maze_with_keys_nectar_crossings_and_floors() {
    let home = Home::new();
    home.output("generate --size 6 --floors 2 --weave 100 --keys 2 --nectar 2 --loops 20 --seed 3 -o all.mzw");
    let par = keys_for(&home.output("solve all.mzw --json")).len();
    let mut game = home.play("all.mzw");
    for moves in 1..=par {
        let text = game.press("h").sees("Hint: go ").text();
        let ways = [
            ("up.", "w"),
            ("down.", "s"),
            ("left.", "a"),
            ("right.", "d"),
            ("upstairs.", "f"),
            ("downstairs.", "v"),
        ];
        let (_, key) =
            ways.iter().find(|(way, _)| text.contains(&format!("Hint: go {way}"))).unwrap();
        game.press(key).sees(&format!(" {moves} move"));
    }
    game.sees(&format!("{par} moves - par {par}"));
}

#[test]
fn each_kind_of_square_maze_is_won_by_its_solution() {
    let home = Home::new();
    let kinds = [
        "",
        "--weave 100",
        "--floors 3",
        "--night",
        "--mask-text O",
        "--algorithm cave",
        "--ends centre --keys 4",
    ];
    for kind in kinds {
        home.output(&format!("generate --size 14 --seed 5 {kind} -o maze.mzw"));
        let keys = keys_for(&home.output("solve maze.mzw --json"));
        home.play("maze.mzw").press(&keys).sees(&format!("{0} moves - par {0}", keys.len()));
    }
}

#[test]
fn thin_walls_are_shown_as_their_expansion_into_blocks() {
    let home = Home::new();
    for seed in 0..5 {
        home.output(&format!(
            "generate --rows 9 --cols 17 --loops 30 --ends random --seed {seed} -o thin.mzw"
        ));
        let is_wall = |row: &str, step| {
            row.chars().step_by(step).map(|symbol| symbol == '#').collect::<Vec<_>>()
        };
        let blocks = home.output("convert thin.mzw");
        let shown = home.play("thin.mzw").corner(19, 35);
        assert!(
            shown
                .iter()
                .map(|row| is_wall(row, 2))
                .eq(blocks.lines().skip(1).map(|row| is_wall(row, 1))),
            "{shown:#?}"
        );
    }
}

#[test]
fn night_hides_what_has_not_been_seen() {
    let home = Home::new();
    home.output("generate --size 10 --seed 1 --night -o night.mzw");
    let keys = keys_for(&home.output("solve night.mzw --json"));
    let mut game = home.play("night.mzw");
    let dark_at_first = game.places("::").len();
    assert!(dark_at_first > 21 * 21, "{}", game.text());
    game.press(&keys[..keys.len() - 1]).sees(&format!(" {} moves", keys.len() - 1));
    assert!(game.places("::").len() < dark_at_first);
}

#[test]
fn a_pause_hides_the_maze_and_a_direction_resumes_as_a_move() {
    for pause in [ESC, "\x1b[O"] {
        let home = Home::new();
        let mut game = home.play("small.txt");
        game.press("s").sees("1 move ").press(pause).sees("Paused").sees_no("##");
        game.press("s").sees("2 moves").sees(BUTTERFLY);
    }
}

#[test]
fn the_clock_runs_by_itself_and_help_names_the_keys() {
    let home = Home::new();
    let mut game = home.play("small.txt");
    game.sees_no("0:00").sees(" 0 moves");
    game.press("?").sees("Fly on to the next junction").press(ESC).sees_no("junction");
}

#[test]
fn a_maze_with_no_route_says_so_and_can_be_explored() {
    let home = Home::new();
    home.write("shut.txt", "######\n#S #E#\n######\n");
    let mut game = Terminal::run(home.mazewing("play shut.txt"));
    game.sees("no route")
        .press("d")
        .sees("1 move ")
        .sees_no("no route")
        .press(" ")
        .sees("no way to the diamond");
}

#[test]
fn the_view_follows_the_butterfly_through_a_maze_larger_than_the_screen() {
    let home = Home::new();
    home.output("generate --size 40 --algorithm kruskal --seed 2 -o large.txt");
    let keys = keys_for(&home.output("solve large.txt --json"));
    let mut game = Terminal::of_size(home.mazewing("play large.txt"), 14, 60);
    let mut moves = 0;
    game.sees(BUTTERFLY).sees("<> \\");
    for some in keys.as_bytes()[..keys.len() - 1].chunks(7) {
        moves += some.len();
        game.press(str::from_utf8(some).unwrap()).sees(&format!(" {moves} moves"));
        assert_eq!(game.places(BUTTERFLY).len(), 1, "{}", game.text());
    }
    game.sees("@@<>");
}

#[test]
fn any_size_of_screen_will_do_and_a_resize_redraws() {
    let home = Home::new();
    let mut game = home.play("journey:40");
    let without_clock =
        |text: String| text.lines().filter(|line| !line.contains(" par ")).collect::<String>();
    let before = without_clock(game.text());
    for (rows, cols) in [(2, 2), (3, 5), (2, 80), (40, 3), (9, 21)] {
        let frames = game.bytes.clone();
        let count = |bytes: &[u8]| bytes.windows(4).filter(|it| it == b"\x1b[2J").count();
        game.resize(rows, cols).until("a redraw", |game| count(&game.bytes) > count(&frames));
    }
    game.resize(60, 200).until("the whole maze", |game| {
        game.places(DIAMOND).len() == 1 && !game.text().contains("<> \\")
    });
    game.resize(30, 100).until("the first screen", |game| without_clock(game.text()) == before);
}

#[test]
fn a_maze_may_come_from_a_pipe_and_the_win_go_to_one() {
    let home = Home::new();
    let command =
        home.mazewing("play - --terminal").stdin(File::open(home.path("small.txt")).unwrap());
    let mut game = Terminal::run(command.stdout(File::create(home.path("said")).unwrap()));
    game.sees(BUTTERFLY).press(THROUGH_SMALL).sees("You reached the diamond!");
    assert_eq!(home.read("said"), "solved in 6 moves\n");
}

#[test]
fn other_shapes_are_refused_with_what_to_do() {
    let home = Home::new();
    let mut game = Terminal::run(home.mazewing("play journey:21"));
    assert_eq!(game.ends().code(), Some(2));
    game.sees("square and block mazes only").assert_restored();
}

#[test]
fn keys_and_flying_are_as_set_in_the_window() {
    let home = Home::new();
    std::fs::create_dir(home.path("player")).unwrap();
    let settings = r#"{"fly_by_default": true, "keys": {"down": ["Q"], "undo": ["Slash"]}}"#;
    home.write("player/settings", &format!("mazewing settings 1\n{settings}"));
    let mut game = home.play("small.txt");
    game.sees("Slash Undo")
        .press("sq")
        .sees("5 moves")
        .press("//z")
        .sees("3 moves")
        .press("D")
        .sees("4 moves");
    assert!(!game.text().contains("Quit"));
    assert!(game.press("p").sees("Q Quit").press("q").ends().success());
}

#[test]
fn no_keys_at_any_size_upset_the_game() {
    let keys: Vec<&str> = "w a s d W A S D f v z y g h n r p m ? \t \r \x0c \x1b[Z \x1bOP é 1 5"
        .split(' ')
        .chain([" "])
        .collect();
    for (seed, (rows, cols)) in
        (0..).zip([(2, 2), (2, 9), (3, 3), (4, 30), (7, 12), (24, 80), (50, 5), (61, 203)])
    {
        let home = Home::new();
        let command = home.mazewing(["play journey:60", "play journey:49"][seed as usize / 2 % 2]);
        let command = if seed % 2 == 0 {
            command
        } else {
            command.env_remove("NO_COLOR").env("LANG", "zh_CN.UTF-8")
        };
        let mut game = Terminal::of_size(command, rows, cols);
        game.until("the first frame", |game| game.screen().alternate_screen());
        for press in 0..300 {
            // Enter may fall on Quit.
            if !game.answers(keys[mix(seed * 1000 + press) as usize % keys.len()]) {
                break;
            }
        }
        game.signal(Signal::TERM);
        assert!(
            game.ends().success(),
            "seed {seed}: {}",
            String::from_utf8_lossy(&game.bytes[game.bytes.len() - 300..])
        );
    }
}

#[test]
fn the_spider_is_drawn_catches_one_who_waits_and_undo_steps_back() {
    let home = Home::new();
    let mut maze = mazewing_core::Maze::from_blocks(2, 5, |row, col| row == 1 && col > 0).unwrap();
    let grid = *maze.grid();
    maze.set_goal(grid.cell((1, 0)).unwrap());
    maze.set_spider(grid.cell((0, 4))).unwrap();
    let mut game = home.play(&maze.code().unwrap());
    game.sees("}{").press("tt").sees("}@").sees("Z steps back.");
    game.press("z").sees_no("}@").press("s").sees("2 moves - par 1");
}

#[test]
fn a_level_of_any_garden_is_that_level_by_name_by_code_and_in_a_file() {
    let home = Home::new();
    for level in [2, 61, 90, 91] {
        let code = mazewing_game::journey::maze(level).unwrap().code().unwrap();
        home.write("level.txt", &code);
        for maze in [&format!("journey:{level}"), &code, "level.txt"] {
            home.play(maze).sees(&format!("Level {level}"));
        }
    }
}
